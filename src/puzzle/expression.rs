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
    /// In a puzzle that allows `!!`, two factorials in a row must be kept apart.
    pub(super) has_double: bool,
}

impl Term {
    pub fn unary(operation: Operation, operand: Term) -> Term {
        Term::Unary(operation, Arc::new(operand))
    }

    pub fn binary(operation: Operation, left: Term, right: Term) -> Term {
        let operation = if operation == ZeroPower { Power } else { operation };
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

impl Term {
    /// `has_double` if `!!` is the double factorial.
    fn of(formula: &Formula, has_double: bool) -> Term {
        let of = |formula| Term::of(formula, has_double);
        match &formula.kind {
            FormulaKind::Numeral { whole, decimals, recurring } => {
                let point = if decimals.is_empty() && recurring.is_none() { "" } else { "." };
                let recurring = recurring.map(|digit| format!("({digit})")).unwrap_or_default();
                Term::Numeral(format!("{whole}{point}{decimals}{recurring}").into())
            }
            FormulaKind::Brackets(inner) => of(inner),
            FormulaKind::Unary(operation, operand) => {
                let (operation, operand) = unary_step(formula, has_double).unwrap_or((*operation, operand));
                Term::unary(operation, of(operand))
            }
            FormulaKind::Binary(operation, left, right) => Term::binary(*operation, of(left), of(right)),
        }
    }

    /// The numeral, if there is only one.
    pub fn lone_numeral(&self) -> Option<&str> {
        match self {
            Term::Numeral(text) => Some(text),
            Term::Unary(_, operand) => operand.lone_numeral(),
            Term::Binary(..) => None,
        }
    }
}

/// The last step of a formula and its operand, if it has just one. Signs pair up from the left, so with
/// `has_double`, `3!!!` is `(3!!)!`.
pub fn unary_step(formula: &Formula, has_double: bool) -> Option<(Operation, &Formula)> {
    let FormulaKind::Unary(operation, operand) = &formula.kind else { return None };
    let signs = formula.span.text().chars().rev().take_while(|&sign| sign == '!').count();
    Some(match &operand.kind {
        FormulaKind::Unary(Factorial, inner) if has_double && *operation == Factorial && signs % 2 == 0 => {
            (DoubleFactorial, inner)
        }
        _ => (*operation, operand),
    })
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
        (Power | ZeroPower, Side::Left) => !matches!(last, Factorial | DoubleFactorial),
        (Power | ZeroPower, Side::Right) => matches!(last, Add | Subtract | Multiply | Divide),
        (Sqrt, _) => last != Sqrt,
        _ => true,
    }
}

impl Expression {
    /// `has_double` if `!!` is the double factorial.
    pub(super) fn of(formula: &Formula, has_double: bool) -> Expression {
        Expression { term: Term::of(formula, has_double), bare: false, has_double }
    }

    /// As JSON has it: `44/4 + sqrt(4)`.
    pub fn ascii(&self) -> String {
        self.written(true)
    }

    fn written(&self, ascii: bool) -> String {
        let mut writer = Writer { text: String::new(), ascii, bare: self.bare, has_double: self.has_double };
        writer.term(&self.term);
        writer.text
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

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.written(false))
    }
}

struct Writer {
    text: String,
    ascii: bool,
    bare: bool,
    has_double: bool,
}

impl Writer {
    fn term(&mut self, term: &Term) {
        match term {
            Term::Numeral(text) => self.text.push_str(text),
            Term::Unary(operation @ (Factorial | DoubleFactorial | Percent), operand) => {
                self.operand(operand, *operation, Side::Left);
                if self.has_double && self.text.ends_with('!') {
                    self.text.push(' ');
                }
                self.text.push_str(if *operation == Factorial { "!" } else { name(*operation) });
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
