//! Sets of operations, and what each is called.

use crate::catalogue::{Message, message};
use crate::syntax::tree::Operation::{self, *};

/// In the order in which lists of operations are shown.
const EVERY: [Operation; 14] = [
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Join,
    Decimal,
    Recurring,
    Negate,
    Sqrt,
    Factorial,
    DoubleFactorial,
    Percent,
    ZeroPower,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Operations(u16);

impl Operations {
    pub const PLAIN: Operations = Operations::of(&[Add, Subtract, Multiply, Divide]);
    pub const UNARY: Operations = Operations::of(&[Negate, Sqrt, Factorial, DoubleFactorial, Percent]);

    pub const fn of(operations: &[Operation]) -> Operations {
        match operations {
            [] => Operations(0),
            [first, rest @ ..] => Operations::of(rest).with(*first),
        }
    }

    pub const fn with(self, operation: Operation) -> Operations {
        Operations(self.0 | 1 << operation as u16)
    }

    pub fn without(self, operation: Operation) -> Operations {
        Operations(self.0 & !(1 << operation as u16))
    }

    pub fn has_any(self, operations: &[Operation]) -> bool {
        self.among(Operations::of(operations)).count() > 0
    }

    pub fn has(self, operation: Operation) -> bool {
        self.0 & 1 << operation as u16 != 0
    }

    /// Those that are in both sets.
    pub fn among(self, others: Operations) -> Operations {
        Operations(self.0 & others.0)
    }

    pub fn count(self) -> u64 {
        self.0.count_ones().into()
    }

    pub fn iter(self) -> impl Iterator<Item = Operation> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let next = EVERY.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*next)
        })
    }
}

/// What `allow` takes for an operation, in the language in use.
pub fn called(operation: Operation) -> Message {
    match name(operation) {
        word if word.starts_with(char::is_alphabetic) => message!("puzzle-operations").entry(word),
        sign => message!("puzzle-sign", sign),
    }
}

/// The sign or the English word for an operation.
pub fn name(operation: Operation) -> &'static str {
    match operation {
        Add => "+",
        Subtract => "−",
        Multiply => "×",
        Divide => "÷",
        Power => "^",
        Join => "join",
        Decimal => "decimal",
        Recurring => "recurring",
        Negate => "negate",
        Sqrt => "sqrt",
        Factorial => "factorial",
        DoubleFactorial => "!!",
        Percent => "%",
        ZeroPower => "0^0",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_gives_back_what_was_put_in() {
        for operation in EVERY {
            assert!(Operations::of(&[operation]).iter().eq([operation]));
        }
    }
}
