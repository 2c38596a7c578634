//! Setting out what the search found as a teacher would, with the same numbers and signs.
//!
//! Nothing here brings in a fraction or a negative value, so `whole steps` still holds afterwards.

use std::cmp::Ordering;
use std::sync::Arc;

use super::expression::{Expression, Term};
use super::fraction::{Fraction, Outcome};
use super::value::Value;
use super::{Puzzle, numeral};
use crate::syntax::tree::Operation::{self, *};

impl Puzzle {
    pub(super) fn tidied(&self, term: &Term) -> Expression {
        let term = if !self.can_regroup() {
            term.clone()
        } else if self.in_order || self.no_brackets {
            regrouped(term)
        } else {
            sorted(&regrouped(term))
        };
        Expression { term, bare: self.no_brackets, has_double: self.allowed.has(DoubleFactorial) }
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

/// With large terms and factors first, and what is added before what is taken away: `100 + 25 − 6 × 3`.
fn sorted(term: &Term) -> Term {
    let links: &[Operation] = match term {
        Term::Numeral(_) => return term.clone(),
        Term::Unary(operation, operand) => return Term::unary(*operation, sorted(operand)),
        Term::Binary(Add | Subtract, ..) => &[Add, Subtract],
        Term::Binary(Multiply, ..) => &[Multiply],
        Term::Binary(operation, left, right) => return Term::binary(*operation, sorted(left), sorted(right)),
    };
    let (mut first, mut chain) = (term, Vec::new());
    while let Term::Binary(operation, left, right) = first
        && links.contains(operation)
    {
        chain.push((*operation, &**right));
        first = left;
    }
    // Further right, either of these would need brackets.
    let stays_first = first.starts_with_minus() || (links == [Multiply] && first.last() == Some(Divide));
    chain.push((links[0], first));
    let valued = |(operation, term): (Operation, &Term)| {
        (operation, value(term).unwrap_or(Fraction::ZERO), sorted(term))
    };
    let mut chain: Vec<_> = chain.into_iter().rev().map(valued).collect();
    chain[usize::from(stays_first)..].sort_by(|a, b| a.0.cmp(&b.0).then_with(|| by_size(b.1, a.1)));
    let (_, _, first) = chain.remove(0);
    chain.into_iter().fold(first, |left, (operation, _, right)| Term::binary(operation, left, right))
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
