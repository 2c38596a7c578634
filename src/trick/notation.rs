//! Polynomials written out: as in a textbook, as in a file, and as terms.

use std::cmp::Reverse;

use num_bigint::BigInt;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::polynomial::{Polynomial, Powers, degree, variables_of};
use super::{Reading, Recipe, Trick};
use crate::rules::{Fold, Op, Term};
use crate::source::Span;
use crate::syntax::tree::Arithmetic;

impl Polynomial {
    /// The terms of the polynomial times its denominator: highest first, but not beginning with a minus.
    fn whole_terms(&self) -> Vec<(&Powers, BigInt)> {
        let scale = self.denominator();
        let mut terms: Vec<_> =
            self.terms().rev().map(|(powers, number)| (powers, (number * &scale).to_integer())).collect();
        terms.sort_by_key(|(powers, _)| Reverse(degree(powers)));
        if let Some(first) = terms.iter().position(|(_, number)| number.is_positive()) {
            terms[..=first].rotate_right(1);
        }
        terms
    }

    fn written(&self, times: &str, factor: impl Fn(usize, u8) -> String) -> String {
        let mut text = String::new();
        for (powers, number) in self.whole_terms() {
            text += match (text.is_empty(), number.is_negative()) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            let size = (!number.abs().is_one() || degree(powers) == 0).then(|| number.abs().to_string());
            let factors = variables_of(powers).map(|variable| factor(variable, powers[variable]));
            text += &size.into_iter().chain(factors).collect::<Vec<_>>().join(times);
        }
        match (self.size(), self.denominator()) {
            (0, _) => "0".into(),
            (_, denominator) if denominator.is_one() => text,
            (_, denominator) => format!("({text})/{denominator}"),
        }
    }

    /// The polynomial times its denominator, with locals for its variables, if its numbers fit in a term.
    pub(super) fn numerator_term(&self, span: &Span) -> Option<Term> {
        let products = self.whole_terms().into_iter().map(|(powers, number)| {
            let factors = variables_of(powers).map(|variable| {
                let operands = [Term::Local(variable), Term::Number(powers[variable].into())];
                Term::apply(Op::Arithmetic(Arithmetic::Power), operands, span)
            });
            let factors: Vec<Term> = factors.chain([Term::Number(number.to_i64()?)]).collect();
            Some(Term::apply(Op::Fold(Fold::Product), factors, span))
        });
        let products: Vec<Term> = products.chain([Some(Term::Number(0))]).collect::<Option<_>>()?;
        Some(Term::apply(Op::Fold(Fold::Sum), products, span))
    }
}

impl Trick {
    /// `100×month + day`, as it can be typed.
    pub fn spelt(&self, formula: &Polynomial) -> String {
        formula.written("×", |variable, power| {
            let name = self.picks.get(variable).map_or("result", |pick| &pick.name);
            if power == 1 { name.into() } else { format!("{name}^{power}") }
        })
    }

    /// The first letter of each pick, if no two are the same.
    pub fn initials(&self) -> Option<Vec<char>> {
        let initials: Vec<char> = self.picks.iter().filter_map(|pick| pick.name.chars().next()).collect();
        let is_fit = |(place, initial): (usize, &char)| {
            initial.is_alphabetic() && !initials[..place].contains(initial)
        };
        initials.iter().enumerate().all(is_fit).then_some(initials)
    }

    /// `100m + d`, where the picks have initials of their own.
    pub fn abbreviated(&self, formula: &Polynomial) -> String {
        let Some(initials) = self.initials() else { return self.spelt(formula) };
        formula.written("", |variable, power| {
            let digits = if power == 1 { String::new() } else { power.to_string() };
            let raised =
                digits.bytes().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0')));
            std::iter::once(initials[variable]).chain(raised).collect()
        })
    }

    /// `month = result div 100`, as it can be claimed.
    pub fn equation(&self, reading: &Reading) -> String {
        let from = self.spelt(&reading.from);
        let operand =
            if reading.from.size() > 1 || from.starts_with('-') { format!("({from})") } else { from.clone() };
        let value = match &reading.recipe {
            Recipe::Divide(divisor) if divisor.is_one() => from,
            Recipe::Divide(divisor) => format!("{operand} / {divisor}"),
            Recipe::RoundDown(divisor) => format!("{operand} div {divisor}"),
            Recipe::Residue { divisor, factor, modulus, least } => {
                let part = |sign: &str, number: &BigInt| {
                    if number.is_one() { String::new() } else { format!(" {sign} {number}") }
                };
                let scaled = format!("{operand}{}{}", part("/", divisor), part("×", factor));
                let (down, up) = if least.is_negative() { ('+', '-') } else { ('-', '+') };
                if least.is_zero() {
                    format!("{scaled} mod {modulus}")
                } else {
                    format!("({scaled} {down} {0}) mod {modulus} {up} {0}", least.abs())
                }
            }
        };
        format!("{} = {value}", self.picks[reading.pick].name)
    }
}
