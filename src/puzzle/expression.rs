//! Expressions, and how they are written so that they read back in one way only.

use std::fmt;
use std::sync::Arc;

use super::inverse::Side;
use super::operations::{Operations, name};
use crate::syntax::tree::Operation::{self, *};
use crate::syntax::tree::{Formula, FormulaKind};

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// As it is written: `44`, `.4`, `.(4)`.
    Numeral(Arc<str>),
    Unary(Operation, Arc<Term>),
    Binary(Operation, Arc<Term>, Arc<Term>),
}

/// It displays as a teacher would write it: `44 ÷ 4 + √4`.
#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    pub(super) term: Term,
    /// In a puzzle with `no brackets`, those that would only make it clearer are left out too.
    pub(super) bare: bool,
}

impl Term {
    pub fn unary(operation: Operation, operand: Term) -> Term {
        Term::Unary(operation, Arc::new(operand))
    }

    pub fn binary(operation: Operation, left: Term, right: Term) -> Term {
        Term::Binary(operation, Arc::new(left), Arc::new(right))
    }

    /// The step that is done last.
    pub fn last(&self) -> Option<Operation> {
        match self {
            Term::Numeral(_) => None,
            Term::Unary(operation, _) | Term::Binary(operation, ..) => Some(*operation),
        }
    }

    pub fn starts_with_minus(&self) -> bool {
        match self {
            Term::Binary(Multiply | Divide, left, _) => left.starts_with_minus(),
            _ => self.last() == Some(Negate),
        }
    }
}

impl From<&Formula> for Term {
    fn from(formula: &Formula) -> Term {
        match &formula.kind {
            FormulaKind::Numeral { whole, decimals, recurring } => {
                let point = if decimals.is_empty() && recurring.is_none() { "" } else { "." };
                let recurring = recurring.map(|digit| format!("({digit})")).unwrap_or_default();
                Term::Numeral(format!("{whole}{point}{decimals}{recurring}").into())
            }
            FormulaKind::Brackets(inner) => Term::from(&**inner),
            FormulaKind::Unary(operation, operand) => Term::unary(*operation, Term::from(&**operand)),
            FormulaKind::Binary(operation, left, right) => {
                Term::binary(*operation, Term::from(&**left), Term::from(&**right))
            }
        }
    }
}

/// Whether an operand whose last step is `last` is bracketed on that side of an operation. Beyond what
/// precedence demands, `(√4)!`, `√(4!)`, `(√4)^4` and `(3!)!` are, as people read them in two ways.
#[inline]
pub fn needs_brackets(last: Option<Operation>, operation: Operation, side: Side) -> bool {
    let Some(last) = last else { return false };
    match (operation, side) {
        (Add | Subtract, Side::Left) => false,
        (Add | Subtract, Side::Right) | (Negate, _) => matches!(last, Add | Subtract | Negate),
        (Multiply | Divide, Side::Left) => matches!(last, Add | Subtract),
        (Multiply | Divide, Side::Right) => matches!(last, Add | Subtract | Multiply | Divide | Negate),
        (Power, Side::Left) => last != Factorial,
        (Power, Side::Right) => matches!(last, Add | Subtract | Multiply | Divide),
        (Sqrt, _) => last != Sqrt,
        _ => true,
    }
}

impl Expression {
    /// As JSON has it: `44/4 + sqrt(4)`.
    pub fn ascii(&self) -> String {
        Writer { text: String::new(), ascii: true, bare: self.bare }.finish(&self.term)
    }

    /// The numerals, sorted so as not to give their order away, and the signs.
    pub fn ingredients(&self) -> (Vec<String>, Operations) {
        let (mut numerals, mut signs, mut waiting) = (Vec::new(), Operations::default(), vec![&self.term]);
        while let Some(term) = waiting.pop() {
            signs = term.last().map_or(signs, |operation| signs.with(operation));
            match term {
                Term::Numeral(text) => numerals.push(text.to_string()),
                Term::Unary(_, operand) => waiting.push(operand),
                Term::Binary(_, left, right) => waiting.extend([&**left, &**right]),
            }
        }
        numerals.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        (numerals, signs)
    }
}

impl From<&Formula> for Expression {
    fn from(formula: &Formula) -> Expression {
        Expression { term: formula.into(), bare: false }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Writer { text: String::new(), ascii: false, bare: self.bare }.finish(&self.term))
    }
}

struct Writer {
    text: String,
    ascii: bool,
    bare: bool,
}

impl Writer {
    fn finish(mut self, term: &Term) -> String {
        self.term(term);
        self.text
    }

    fn term(&mut self, term: &Term) {
        match term {
            Term::Numeral(text) => self.text.push_str(text),
            Term::Unary(Factorial, operand) => {
                self.operand(operand, Factorial, Side::Left);
                self.text.push('!');
            }
            Term::Unary(Sqrt, operand) if self.ascii && !self.bare => {
                self.text.push_str("sqrt");
                self.bracketed(operand);
            }
            Term::Unary(operation, operand) => {
                self.sign(*operation);
                self.operand(operand, *operation, Side::Right);
            }
            Term::Binary(operation, left, right) => {
                self.operand(left, *operation, Side::Left);
                self.sign(*operation);
                self.operand(right, *operation, Side::Right);
            }
        }
    }

    fn operand(&mut self, operand: &Term, operation: Operation, side: Side) {
        let last = operand.last();
        let two_signs = side == Side::Right && operation != Power && operand.starts_with_minus();
        let minus_product = operation == Negate && matches!(last, Some(Multiply | Divide));
        let closed = self.bare || (self.ascii && last == Some(Sqrt));
        if !closed && (two_signs || minus_product || needs_brackets(last, operation, side)) {
            self.bracketed(operand);
        } else {
            self.term(operand);
        }
    }

    fn bracketed(&mut self, term: &Term) {
        self.text.push('(');
        self.term(term);
        self.text.push(')');
    }

    fn sign(&mut self, operation: Operation) {
        match (operation, self.ascii) {
            (Subtract, true) => self.text.push_str(" - "),
            (Multiply, true) => self.text.push('*'),
            (Divide, true) => self.text.push('/'),
            (Negate, true) => self.text.push('-'),
            (Negate, false) => self.text.push('−'),
            (Sqrt, true) => self.text.push_str("sqrt "),
            (Sqrt, false) => self.text.push('√'),
            (Power, _) => self.text.push('^'),
            _ => self.text.extend([" ", name(operation), " "]),
        }
    }
}
