//! Works out terms as polynomials that are right for every pick of a region.
//!
//! Every polynomial here is whole at each point of the region. A truth value is the constant 0 or 1.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::polynomial::{Polynomial, ratio};
use super::region::{Region, Split};
use super::{Repeat, Step, Trick};
use crate::budget::{Budget, Stop};
use crate::rules::{Change, Evaluator, Fold, Function, Op, Scene, Term, compare};
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison, Rounding};

/// The most values or remainders of one pick that are worth taking as cases of their own.
const MAX_CASES: u64 = 1024;
/// The most rounds of a repeated step that are followed.
const MAX_ROUNDS: i64 = 100;
/// The budget's steps for handling one term of a polynomial.
const TERM_COST: u64 = 100;

/// Why no one polynomial serves the whole region.
pub enum Obstacle {
    /// Its parts may do better.
    Split(Split),
    /// An exact division leaves a remainder for each of its picks.
    Remainder,
    /// Algebra cannot follow this.
    Opaque,
    Stopped(Stop),
}

pub type Found<T> = Result<T, Obstacle>;

pub struct Algebra<'a> {
    region: &'a Region,
    /// The picks, and then `result`.
    locals: Vec<Polynomial>,
    evaluator: Evaluator,
}

impl<'a> Algebra<'a> {
    pub fn new(region: &'a Region, budget: &Budget) -> Algebra<'a> {
        let mut locals = region.picks();
        locals.push(Polynomial::default());
        Algebra { region, locals, evaluator: Evaluator::new(budget) }
    }

    pub fn perform(&mut self, trick: &Trick) -> Found<()> {
        if trick.cards.is_some() {
            return Err(Obstacle::Opaque);
        }
        trick.steps().try_for_each(|step| self.step(step).map(drop))
    }

    /// Changes `result`, and gives its new value.
    pub fn step(&mut self, step: &Step) -> Found<Polynomial> {
        let (rounds, goal) = match &step.repeat {
            _ if step.amount.term.has_items() => return Err(Obstacle::Opaque),
            None => (1, None),
            Some(Repeat::Times(times)) => {
                let times = self.value(&times.term)?;
                (times.as_number().ok_or_else(|| self.cases_of(&times))?, None)
            }
            Some(Repeat::Until(goal)) => (i64::MAX, Some(&goal.term)),
        };
        for round in 0..rounds {
            if goal.map_or(Ok(false), |goal| self.holds(goal))? {
                break;
            } else if round == MAX_ROUNDS {
                return Err(Obstacle::Opaque);
            }
            self.round(step)?;
        }
        Ok(self.locals[self.locals.len() - 1].clone())
    }

    fn round(&mut self, step: &Step) -> Found<()> {
        let slot = self.locals.len() - 1;
        let (amount, before) = (self.value(&step.amount.term)?, self.locals[slot].clone());
        self.locals[slot] = match step.change {
            Change::Become => amount,
            Change::Add => self.calculate(Arithmetic::Add, &before, &amount)?,
            Change::Take => self.calculate(Arithmetic::Subtract, &before, &amount)?,
            Change::Multiply => self.times(&before, &amount)?,
            Change::Divide(Rounding::Exactly) => self.calculate(Arithmetic::Divide, &before, &amount)?,
            Change::Divide(Rounding::Down) => self.quotient(&before, &amount)?,
            Change::Divide(Rounding::Up) => self.quotient(&before.negated(), &amount)?.negated(),
        };
        Ok(())
    }

    pub fn holds(&mut self, term: &Term) -> Found<bool> {
        Ok(self.value(term)?.size() > 0)
    }

    pub fn value(&mut self, term: &Term) -> Found<Polynomial> {
        self.spend(1)?;
        match term {
            Term::Number(number) => Ok(Polynomial::number(*number)),
            Term::Local(slot) => Ok(self.locals[*slot].clone()),
            Term::Apply(Op::Arithmetic(sign), operands, _) => {
                let (a, b) = (self.value(&operands[0])?, self.value(&operands[1])?);
                self.calculate(*sign, &a, &b)
            }
            Term::Apply(Op::If, parts, _) => {
                let branch = if self.holds(&parts[0])? { &parts[1] } else { &parts[2] };
                self.value(branch)
            }
            Term::Apply(Op::Function(Function::Abs), operands, _) => {
                let value = self.value(&operands[0])?;
                Ok(if self.is(&value, Comparison::AtLeast)? { value } else { value.negated() })
            }
            Term::Apply(
                Op::Fold(fold @ (Fold::Min | Fold::Max | Fold::Sum | Fold::Product)),
                operands,
                _,
            ) if !operands.iter().any(Term::has_items) => self.fold(*fold, operands),
            Term::Apply(op, operands, span) => match self.truth(op, operands)? {
                Some(truth) => Ok(Polynomial::number(u8::from(truth))),
                None => self.by_arithmetic(term, span),
            },
            _ => Err(Obstacle::Opaque),
        }
    }

    /// `None` if this is not a condition that algebra knows.
    fn truth(&mut self, op: &Op, operands: &[Term]) -> Found<Option<bool>> {
        Ok(Some(match (op, operands) {
            (Op::Not, [a]) => !self.holds(a)?,
            (Op::And, [a, b]) => self.holds(a)? && self.holds(b)?,
            (Op::Or, [a, b]) => self.holds(a)? || self.holds(b)?,
            (Op::Compare(sign), _) => self.chain(&[*sign], operands)?,
            (Op::Chain(signs), _) => self.chain(signs, operands)?,
            (Op::Function(parity @ (Function::Even | Function::Odd)), [a]) => {
                let value = self.value(a)?;
                let rest = self.calculate(Arithmetic::Mod, &value, &Polynomial::number(2))?;
                self.is(&rest, Comparison::Equal)? == (*parity == Function::Even)
            }
            (Op::In, [item, list]) => return self.is_in(item, list),
            _ => return Ok(None),
        }))
    }

    fn chain(&mut self, signs: &[Comparison], operands: &[Term]) -> Found<bool> {
        let mut left = self.value(&operands[0])?;
        for (sign, operand) in signs.iter().zip(&operands[1..]) {
            let right = self.value(operand)?;
            if !self.is(&left.minus(&right), *sign)? {
                return Ok(false);
            }
            left = right;
        }
        Ok(true)
    }

    fn is_in(&mut self, item: &Term, list: &Term) -> Found<Option<bool>> {
        let item = self.value(item)?;
        let mut runs = Vec::new();
        if !self.runs(list, &mut runs)? {
            return Ok(None);
        }
        for (low, high) in runs {
            if self.is(&item.minus(&low), Comparison::AtLeast)?
                && self.is(&item.minus(&high), Comparison::AtMost)?
            {
                return Ok(Some(true));
            }
        }
        Ok(Some(false))
    }

    /// Adds the ends of each range or single item of a list, and says whether it is made only of those.
    fn runs(&mut self, list: &Term, runs: &mut Vec<(Polynomial, Polynomial)>) -> Found<bool> {
        match list {
            Term::Apply(Op::Range, ends, _) => runs.push((self.value(&ends[0])?, self.value(&ends[1])?)),
            Term::Items(items) => {
                self.spend(items.len())?;
                let known = list.as_runs().unwrap_or_default().into_iter();
                runs.extend(known.map(|(low, high)| (Polynomial::number(low), Polynomial::number(high))));
            }
            Term::Apply(Op::Gather | Op::Distinct, parts, _) => {
                return parts.iter().try_fold(true, |known, part| Ok(known && self.runs(part, runs)?));
            }
            _ if list.has_items() => return Ok(false),
            _ => runs.push(self.value(list).map(|item| (item.clone(), item))?),
        }
        Ok(true)
    }

    fn fold(&mut self, fold: Fold, operands: &[Term]) -> Found<Polynomial> {
        let mut so_far = self.value(&operands[0])?;
        for operand in &operands[1..] {
            let next = self.value(operand)?;
            so_far = match fold {
                Fold::Sum => self.calculate(Arithmetic::Add, &so_far, &next)?,
                Fold::Product => self.times(&so_far, &next)?,
                Fold::Min if self.is(&so_far.minus(&next), Comparison::AtMost)? => so_far,
                Fold::Max if self.is(&so_far.minus(&next), Comparison::AtLeast)? => so_far,
                _ => next,
            };
        }
        Ok(so_far)
    }

    /// Any term can be worked out once everything that it reads is a plain number.
    fn by_arithmetic(&mut self, term: &Term, span: &Span) -> Found<Polynomial> {
        for part in term.parts() {
            if let Term::Local(slot) = *part
                && let Some(value) = self.locals.get(slot)
            {
                self.evaluator.locals[slot] = value.as_number().ok_or_else(|| self.cases_of(value))?;
            }
        }
        let number = self.evaluator.number(term, &Scene::of_constants(&[], span));
        number
            .map(Polynomial::number)
            .map_err(|fault| fault.stop().map_or(Obstacle::Opaque, Obstacle::Stopped))
    }

    /// A step towards making a value constant, if it depends on few picks.
    fn cases_of(&self, value: &Polynomial) -> Obstacle {
        let is_short = |&variable: &usize| self.region.last(variable).is_some_and(|last| last < MAX_CASES);
        if value.variables().iter().all(is_short) { self.narrowing(value) } else { Obstacle::Opaque }
    }

    fn narrowing(&self, value: &Polynomial) -> Obstacle {
        self.region
            .widest(value)
            .map_or(Obstacle::Opaque, |variable| Obstacle::Split(Split::Halves(variable)))
    }

    /// How a value compares with 0, if that is the same throughout the region.
    pub fn is(&mut self, value: &Polynomial, sign: Comparison) -> Found<bool> {
        self.spend(value.size())?;
        let (low, high) = self.region.bounds(value);
        let low = low.into_iter().chain(value.least_by_squares()).max();
        let high = high.into_iter().chain(value.negated().least_by_squares().map(|least| -least)).min();
        let (low, high) = (low.map(|low| low.ceil()), high.map(|high| high.floor()));
        let may_be_zero = !low.as_ref().is_some_and(Signed::is_positive)
            && !high.as_ref().is_some_and(Signed::is_negative)
            && !misses_zero(value);
        let signs = [
            (-1, low.is_none_or(|low| low.is_negative())),
            (0, may_be_zero),
            (1, high.is_none_or(|high| high.is_positive())),
        ];
        let mut answers =
            signs.iter().filter(|(_, possible)| *possible).map(|&(side, _)| compare(sign, side, 0));
        let first = answers.next().ok_or(Obstacle::Opaque)?;
        if answers.all(|answer| answer == first) { Ok(first) } else { Err(self.narrowing(value)) }
    }

    fn calculate(&mut self, sign: Arithmetic, a: &Polynomial, b: &Polynomial) -> Found<Polynomial> {
        self.spend(a.size() + b.size())?;
        match sign {
            Arithmetic::Add => a.plus(b).checked().ok_or(Obstacle::Opaque),
            Arithmetic::Subtract => a.minus(b).checked().ok_or(Obstacle::Opaque),
            Arithmetic::Multiply => self.times(a, b),
            Arithmetic::Power => self.power(a, b),
            Arithmetic::Div => self.quotient(a, b),
            Arithmetic::Mod | Arithmetic::Divide => {
                let quotient = self.quotient(a, b)?;
                let rest = a.minus(&self.times(&quotient, b)?);
                match sign {
                    Arithmetic::Mod => Ok(rest),
                    _ if self.is(&rest, Comparison::Equal)? => Ok(quotient),
                    _ => Err(Obstacle::Remainder),
                }
            }
        }
    }

    fn times(&mut self, a: &Polynomial, b: &Polynomial) -> Found<Polynomial> {
        self.spend(a.size() * b.size())?;
        a.times(b).ok_or(Obstacle::Opaque)
    }

    fn power(&mut self, base: &Polynomial, exponent: &Polynomial) -> Found<Polynomial> {
        let exponent = exponent.as_number().ok_or_else(|| self.cases_of(exponent))?;
        if !(0..=MAX_CASES as i64).contains(&exponent) {
            return Err(Obstacle::Opaque);
        }
        (0..exponent).try_fold(Polynomial::number(1), |so_far, _| self.times(&so_far, base))
    }

    /// Rounded down.
    fn quotient(&mut self, a: &Polynomial, b: &Polynomial) -> Found<Polynomial> {
        self.spend(a.size() * (a.size() + b.size()))?;
        if b.is_constant() && b.size() > 0 {
            let divisor = b.constant_term();
            return self.floor(&a.map(|coefficient| coefficient / &divisor));
        }
        let exact = a.over(b).ok_or_else(|| self.cases_of(b))?;
        if self.is(b, Comparison::Unequal)? { self.floor(&exact) } else { Err(Obstacle::Opaque) }
    }

    /// Takes out a part that is always whole. What is left must stay between two neighbouring whole numbers.
    fn floor(&mut self, value: &Polynomial) -> Found<Polynomial> {
        let varying: Polynomial =
            value.varying_terms().map(|(powers, number)| (*powers, number.clone())).collect();
        if varying.is_always_whole() {
            return Ok(varying.plus(&Polynomial::number(value.constant_term().floor().to_integer())));
        }
        let mut spread = None;
        for rounding in [BigRational::floor, BigRational::trunc, BigRational::round] {
            let whole = value.map(rounding);
            if let (Some(low), Some(high)) = self.region.bounds(&value.minus(&whole)) {
                if low.floor() == high.floor() {
                    return Ok(whole.plus(&Polynomial::number(low.floor().to_integer())));
                }
                spread = Some(high - low);
            }
        }
        let fractions = varying.minus(&varying.map(BigRational::round));
        let variable = self.region.widest(&fractions).ok_or(Obstacle::Opaque)?;
        let own = fractions.terms().filter(|(powers, _)| powers[variable] > 0);
        let period = own.fold(BigInt::one(), |period, (_, fraction)| period.lcm(fraction.denom()));
        if spread.is_some_and(|spread| spread < ratio(period.clone())) {
            return Err(Obstacle::Split(Split::Halves(variable)));
        }
        let factor = (2..=MAX_CASES).find(|&factor| (&period % factor).is_zero()).ok_or(Obstacle::Opaque)?;
        Err(Obstacle::Split(Split::Residues(variable, factor)))
    }

    fn spend(&mut self, terms: usize) -> Found<()> {
        self.evaluator.meter.tick(TERM_COST * terms as u64).map_err(Obstacle::Stopped)
    }
}

/// Whether the varying terms share a factor that the constant term lacks, as in `2a - 2b + 1`.
fn misses_zero(value: &Polynomial) -> bool {
    let scale = value.denominator();
    let factor = value
        .varying_terms()
        .fold(BigInt::zero(), |factor, (_, number)| factor.gcd(&(number * &scale).to_integer()));
    !factor.is_zero() && !(value.constant_term() * &scale).to_integer().is_multiple_of(&factor)
}
