//! Marking a pupil's expression: its value, its numbers and its operations.

use num_bigint::BigInt;

use super::expression::{Expression, unary_step};
use super::mistake::Mistake;
use super::numeral::{self, has_leading_zero};
use super::real::{Fault, Real, Reckoner, Unfinished};
use super::tally::{self, Written};
use super::value::Value;
use super::working::{Exact, Working};
use super::{Operations, Puzzle};
use crate::budget::{Budget, Stop};
use crate::catalogue::{Message, count, message};
use crate::failure::Fallible;
use crate::source::Source;
use crate::syntax;
use crate::syntax::tree::Operation::{Decimal, DoubleFactorial, Negate, Recurring, Sqrt, ZeroPower};
use crate::syntax::tree::{Formula, FormulaKind};

/// An expression that was typed, and the target that it was said to make.
pub struct Proposal {
    pub target: Option<i64>,
    pub formula: Formula,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub expression: Expression,
    pub working: Working,
    /// Empty if the expression is right.
    pub mistakes: Vec<Mistake>,
    pub method: Method,
}

/// How an expression's value was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Fractions,
    /// Some steps are irrational or huge, and the laws of powers settled them exactly.
    Algebra,
    /// By intervals, with so many decimal digits.
    Intervals(u64),
}

impl Method {
    fn of(working: &Working, reckoner: &Reckoner) -> Method {
        match reckoner.deciding_digits() {
            Some(digits) => Method::Intervals(digits),
            None if working.steps.iter().all(|(_, value)| value.is_fraction()) => Method::Fractions,
            None => Method::Algebra,
        }
    }
}

impl Marking {
    /// Of an expression that the search found, and so keeps to the rules.
    pub fn of_found(expression: &Expression, budget: &Budget) -> Result<Marking, Stop> {
        let mut reckoner = Reckoner::new(budget);
        let working = expression.work_out_with(&mut reckoner, true, budget)?;
        let method = Method::of(&working, &reckoner);
        Ok(Marking { expression: expression.clone(), working, mistakes: Vec::new(), method })
    }

    pub fn is_right(&self) -> bool {
        self.mistakes.is_empty()
    }

    /// Nothing is known to be wrong, but its value cannot be told.
    pub fn is_undecided(&self) -> bool {
        !self.is_right() && self.mistakes.iter().all(Mistake::is_doubt)
    }

    /// Where the verdict rests on a value whose steps are not all fractions.
    pub fn how_decided(&self) -> Option<Message> {
        let is_of_value = self.mistakes.iter().any(|mistake| matches!(mistake, Mistake::WrongValue { .. }));
        match self.method {
            _ if !is_of_value && !self.is_right() => None,
            Method::Fractions => None,
            Method::Algebra => Some(message!("marking-by-algebra")),
            Method::Intervals(digits) => Some(message!("marking-by-intervals", digits = count(digits))),
        }
    }

    pub fn whole(&self) -> Option<i64> {
        self.working.value.as_ref().ok()?.whole()
    }
}

impl Proposal {
    /// Reads `44/4 - 4` or `7 = 44/4 - 4`, or the same the other way round.
    pub fn read(name: &str, line: &str) -> Fallible<Proposal> {
        let (target, formula) = match line.split_once('=') {
            Some((left, right)) if read_target(left).is_some() => (read_target(left), right),
            Some((left, right)) if read_target(right).is_some() => (read_target(right), left),
            _ => (None, line),
        };
        Ok(Proposal { target, formula: syntax::parse_formula(&Source::new(name, formula.trim()))? })
    }
}

/// A whole number on its own.
pub fn read_target(typed: &str) -> Option<i64> {
    typed.trim().replace('−', "-").parse().ok()
}

impl Puzzle {
    /// With no target, any value will do.
    pub fn mark(&self, formula: &Formula, target: Option<i64>, budget: &Budget) -> Result<Marking, Stop> {
        let has_double = self.allowed.has(DoubleFactorial);
        let (expression, mut reckoner) = (Expression::of(formula, has_double), Reckoner::new(budget));
        let working = expression.work_out_with(&mut reckoner, self.allowed.has(ZeroPower), budget)?;
        let mut mistakes = Vec::from_iter(match (&working.value, target) {
            (Err(failed), _) => Some(Mistake::NoValue(failed.0.clone(), failed.1)),
            (Ok(value), Some(target)) => miss(value, target, &mut reckoner)?,
            (Ok(_), None) => None,
        });
        let mut survey = Survey { has_double, ..Survey::default() };
        survey.take_in(formula);
        let of_numbers = tally::mistakes(self, &survey.numerals, budget)?;
        mistakes.extend(if survey.malformed.is_empty() { of_numbers } else { survey.malformed });
        mistakes.extend(survey.used.iter().filter(|&used| !self.allowed.has(used)).map(Mistake::NotAllowed));
        mistakes.extend(survey.needs_brackets.filter(|_| self.no_brackets));
        mistakes.extend(self.broken_step(&working));
        mistakes
            .extend((self.needs_operation && is_bare(&expression, &working)).then_some(Mistake::NoOperation));
        let method = Method::of(&working, &reckoner);
        Ok(Marking { expression, working, mistakes, method })
    }

    /// For an expression that was said to make no one target. It must make one of these, if there are any.
    pub fn mark_among(&self, formula: &Formula, targets: &[i64], budget: &Budget) -> Result<Marking, Stop> {
        if let [target] = targets {
            return self.mark(formula, Some(*target), budget);
        }
        let mut marking = self.mark(formula, None, budget)?;
        let is_target = targets.is_empty() || marking.whole().is_some_and(|value| targets.contains(&value));
        if let (Ok(value), false) = (&marking.working.value, is_target) {
            marking.mistakes.insert(0, Mistake::NotATarget(value.clone()));
        }
        Ok(marking)
    }

    /// The first step that `whole steps` forbids.
    fn broken_step(&self, working: &Working) -> Option<Mistake> {
        let least = self.whole_steps?;
        let first =
            |verdict| working.steps.iter().find(|(_, value)| value.is_whole_from(least) == verdict).cloned();
        let broken = first(Some(false)).map(|(step, value)| Mistake::NotWhole { step, value, least });
        broken.or_else(|| first(None).map(|(step, _)| Mistake::NoValue(step, Fault::TooBig)))
    }
}

fn miss(value: &Exact, target: i64, reckoner: &mut Reckoner) -> Result<Option<Mistake>, Stop> {
    Ok(match Unfinished::part(reckoner.equals(&value.real, &target.into()))? {
        Ok(true) => None,
        Ok(false) => {
            let difference = value.real.plus(&Real::whole(-BigInt::from(target))).ok();
            let miss = difference.filter(|_| !value.is_fraction()).map(|each| reckoner.approximation(&each));
            let miss = miss.map(Unfinished::part).transpose()?.and_then(Result::ok);
            Some(Mistake::WrongValue { value: value.clone(), target, miss: miss.map(|miss| miss.size()) })
        }
        Err(_) => Some(Mistake::TooClose(target)),
    })
}

/// Whether it is one numeral, perhaps with signs that leave it as it was: `124`, `−(−124)`, `√1`.
fn is_bare(expression: &Expression, working: &Working) -> bool {
    let written = expression.term.lone_numeral().and_then(|text| numeral::value(text).ok()?.as_whole());
    written.is_some() && written == working.value.as_ref().ok().and_then(Exact::whole)
}

/// What is written in a formula.
#[derive(Default)]
struct Survey {
    /// Whether `!!` is the double factorial.
    has_double: bool,
    /// From left to right.
    numerals: Vec<Written>,
    /// But for `join`, which depends on the numbers.
    used: Operations,
    malformed: Vec<Mistake>,
    /// The first thing that `no brackets` would forbid.
    needs_brackets: Option<Mistake>,
}

impl Survey {
    fn take_in(&mut self, whole: &Formula) {
        let mut waiting = vec![whole];
        while let Some(formula) = waiting.pop() {
            match &formula.kind {
                FormulaKind::Numeral { whole, decimals, recurring } => {
                    self.numeral(Expression::of(formula, false).to_string(), whole, decimals, *recurring);
                }
                FormulaKind::Brackets(inner) => {
                    self.needs_brackets.get_or_insert(Mistake::Brackets);
                    waiting.push(inner);
                }
                FormulaKind::Unary(..) => waiting.extend(self.unary(formula)),
                FormulaKind::Binary(operation, left, right) => {
                    self.used = self.used.with(*operation);
                    waiting.extend([&**right, &**left]);
                }
            }
        }
    }

    /// Gives the step's operand.
    fn unary<'a>(&mut self, formula: &'a Formula) -> Option<&'a Formula> {
        let (operation, operand) = unary_step(formula, self.has_double)?;
        // The brackets of `sqrt(4)` are part of its spelling.
        let operand = match &operand.kind {
            FormulaKind::Brackets(inner) if operation == Sqrt => inner,
            _ => operand,
        };
        let is_in_place = match (operation, &operand.kind) {
            (Negate, _) => self.numerals.is_empty() && !self.used.has(Negate),
            // A number takes signs before it or after it, but not both.
            (_, FormulaKind::Unary(inner, _)) => *inner != Negate && (*inner == Sqrt) == (operation == Sqrt),
            (_, kind) => matches!(kind, FormulaKind::Numeral { .. } | FormulaKind::Brackets(_)),
        };
        if !is_in_place {
            self.needs_brackets.get_or_insert(Mistake::Misplaced(operation));
        }
        self.used = self.used.with(operation);
        Some(operand)
    }

    fn numeral(&mut self, text: String, whole: &str, decimals: &str, recurring: Option<char>) {
        let digits: String = whole.chars().chain(decimals.chars()).chain(recurring).collect();
        if has_leading_zero(whole) {
            self.malformed.push(Mistake::LeadingZero(text.clone()));
        } else if recurring.is_some() && digits.len() > 1 {
            self.malformed.push(Mistake::LongRecurring(text.clone()));
        }
        if recurring.is_some() || !decimals.is_empty() {
            self.used = self.used.with(if recurring.is_some() { Recurring } else { Decimal });
        }
        self.numerals.push(Written { text, digits, is_single: recurring.is_some() });
    }
}
