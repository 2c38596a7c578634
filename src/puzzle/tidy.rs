//! Setting out what the search found as a teacher would, with the same numbers and signs.
//!
//! Nothing here brings in a fraction or a negative value, so `whole steps` still holds afterwards.

use std::cmp::Ordering;
use std::sync::Arc;

use super::expression::{Expression, Term};
use super::fraction::{Fraction, Outcome};
use super::{Puzzle, numeral};
use crate::syntax::tree::Operation::{self, *};

impl Puzzle {
    pub(super) fn tidied(&self, term: &Term) -> Expression {
        // Regrouping `0 + (0 + 1)` would make a step that is not above 0.
        let term = if self.whole_steps && self.numbers.contains(&0) {
            term.clone()
        } else if self.in_order || self.no_brackets {
            regrouped(term)
        } else {
            sorted(&regrouped(term))
        };
        Expression { term, bare: self.no_brackets }
    }
}

/// With fewer brackets: `a + (b − c)` as `a + b − c`, and `−(a × b)` as `−a × b`.
fn regrouped(term: &Term) -> Term {
    match term {
        Term::Numeral(_) => term.clone(),
        Term::Unary(Negate, operand) => negated(&regrouped(operand)),
        Term::Unary(operation, operand) => Term::unary(*operation, regrouped(operand)),
        Term::Binary(operation, left, right) => chained(*operation, regrouped(left), &regrouped(right)),
    }
}

fn negated(term: &Term) -> Term {
    match term {
        Term::Binary(operation @ (Multiply | Divide), left, right) => {
            Term::Binary(*operation, Arc::new(negated(left)), Arc::clone(right))
        }
        _ => Term::unary(Negate, term.clone()),
    }
}

fn chained(operation: Operation, left: Term, right: &Term) -> Term {
    match (operation, right) {
        (Add, Term::Binary(last @ (Add | Subtract), first, rest))
        | (Multiply, Term::Binary(last @ (Multiply | Divide), first, rest)) => {
            Term::Binary(*last, Arc::new(chained(operation, left, first)), Arc::clone(rest))
        }
        _ => Term::binary(operation, left, right.clone()),
    }
}

/// Each sum with what is added before what is taken away, and large terms first: `100 + 25 − 6 × 3`.
fn sorted(term: &Term) -> Term {
    let (mut first, mut rest) = (term, Vec::new());
    while let Term::Binary(operation @ (Add | Subtract), left, right) = first {
        rest.push((*operation, sorted(right)));
        first = left;
    }
    let first = match first {
        Term::Numeral(_) => first.clone(),
        Term::Unary(operation, operand) => Term::unary(*operation, sorted(operand)),
        Term::Binary(operation, left, right) => Term::binary(*operation, sorted(left), sorted(right)),
    };
    if rest.is_empty() {
        return first;
    }
    let keeps_order = first.starts_with_minus();
    let valued = |(operation, term)| (operation, value(&term).unwrap_or(Fraction::ZERO), term);
    let mut terms: Vec<_> = [(Add, first)].into_iter().chain(rest.into_iter().rev()).map(valued).collect();
    if !keeps_order {
        terms.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| by_size(b.1, a.1)));
    }
    let chain = terms.into_iter().map(|(operation, _, term)| (operation, term));
    let sum = chain.reduce(|(_, sum), (operation, term)| (Add, Term::binary(operation, sum, term)));
    sum.map_or_else(|| term.clone(), |(_, sum)| sum)
}

fn by_size(a: Fraction, b: Fraction) -> Ordering {
    (i128::from(a.num) * i128::from(b.den)).cmp(&(i128::from(b.num) * i128::from(a.den)))
}

fn value(term: &Term) -> Outcome {
    match term {
        Term::Numeral(text) => numeral::value(text),
        Term::Unary(operation, operand) => value(operand)?.unary(*operation),
        Term::Binary(operation, left, right) => value(left)?.binary(*operation, value(right)?),
    }
}
