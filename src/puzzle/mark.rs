//! Marking a pupil's expression: its value, its numbers and its operations.

use super::expression::Expression;
use super::fault::Fault;
use super::numeral::has_leading_zero;
use super::tally::{self, Written};
use super::working::{Snag, Working};
use super::{Operations, Puzzle};
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::source::Source;
use crate::syntax;
use crate::syntax::tree::Operation::{Decimal, Negate, Recurring, Sqrt};
use crate::syntax::tree::{Formula, FormulaKind};

/// An expression that was typed, and the target that it was said to make.
pub struct Proposal {
    pub target: Option<i64>,
    pub formula: Formula,
}

#[derive(Clone, Debug)]
pub struct Marking {
    pub expression: Expression,
    pub working: Working,
    /// Empty if the expression is right.
    pub faults: Vec<Fault>,
}

impl Marking {
    pub fn is_right(&self) -> bool {
        self.faults.is_empty()
    }

    /// Nothing is known to be wrong, but it is too large to work out.
    pub fn is_undecided(&self) -> bool {
        matches!(self.faults[..], [Fault::NoValue(_, Snag::TooBig)])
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
        let expression = Expression::from(formula);
        let working = expression.work_out(budget)?;
        let mut faults = match (&working.value, target) {
            (Err(snag), _) => vec![Fault::NoValue(snag.0.clone(), snag.1)],
            (Ok(value), Some(target)) if value.whole() != Some(target) => {
                vec![Fault::WrongValue(value.clone(), target)]
            }
            _ => Vec::new(),
        };
        let mut survey = Survey::default();
        survey.take_in(formula);
        let of_numbers = tally::faults(self, &survey.numerals, budget)?;
        faults.extend(if survey.malformed.is_empty() { of_numbers } else { survey.malformed });
        faults.extend(survey.used.iter().filter(|&used| !self.allowed.has(used)).map(Fault::NotAllowed));
        faults.extend(survey.needs_brackets.filter(|_| self.no_brackets));
        let broken = working.steps.iter().find(|(_, value)| self.whole_steps && !value.is_counting_number());
        faults.extend(broken.map(|(step, value)| Fault::NotWhole(step.clone(), value.clone())));
        Ok(Marking { expression, working, faults })
    }
}

/// What is written in a formula.
#[derive(Default)]
struct Survey {
    /// From left to right.
    numerals: Vec<Written>,
    /// But for `join`, which depends on the numbers.
    used: Operations,
    malformed: Vec<Fault>,
    /// The first thing that `no brackets` would forbid.
    needs_brackets: Option<Fault>,
}

impl Survey {
    fn take_in(&mut self, whole: &Formula) {
        let mut waiting = vec![whole];
        while let Some(formula) = waiting.pop() {
            match &formula.kind {
                FormulaKind::Numeral { whole, decimals, recurring } => {
                    self.numeral(Expression::from(formula).to_string(), whole, decimals, *recurring);
                }
                FormulaKind::Brackets(inner) => {
                    self.needs_brackets.get_or_insert(Fault::Brackets);
                    waiting.push(inner);
                }
                FormulaKind::Unary(operation, operand) => {
                    // The brackets of `sqrt(4)` are part of its spelling.
                    let operand = match &operand.kind {
                        FormulaKind::Brackets(inner) if *operation == Sqrt => inner,
                        _ => operand,
                    };
                    let is_in_place = match (operation, &operand.kind) {
                        (Negate, _) => self.numerals.is_empty() && !self.used.has(Negate),
                        (_, FormulaKind::Unary(inner, _)) => inner == operation,
                        (_, kind) => matches!(kind, FormulaKind::Numeral { .. } | FormulaKind::Brackets(_)),
                    };
                    if !is_in_place {
                        self.needs_brackets.get_or_insert(Fault::Misplaced(*operation));
                    }
                    self.used = self.used.with(*operation);
                    waiting.push(operand);
                }
                FormulaKind::Binary(operation, left, right) => {
                    self.used = self.used.with(*operation);
                    waiting.extend([&**right, &**left]);
                }
            }
        }
    }

    fn numeral(&mut self, text: String, whole: &str, decimals: &str, recurring: Option<char>) {
        let digits: String = whole.chars().chain(decimals.chars()).chain(recurring).collect();
        if has_leading_zero(whole) {
            self.malformed.push(Fault::LeadingZero(text.clone()));
        } else if recurring.is_some() && digits.len() > 1 {
            self.malformed.push(Fault::LongRecurring(text.clone()));
        }
        if recurring.is_some() || !decimals.is_empty() {
            self.used = self.used.with(if recurring.is_some() { Recurring } else { Decimal });
        }
        self.numerals.push(Written { text, digits, is_single: recurring.is_some() });
    }
}
