//! Turns checked terms and rules into formulas. This is the only part of the prover that reads them.

mod lists;
mod members;
mod rules;
mod terms;

pub use members::MemberSpace;

use super::Provable;
use super::arena::{FIRST_CHOICE, Remainder};
use super::automaton::Track;
use super::formula::{Counter, Formula, Number};
use crate::budget::Budget;
use crate::rules::{Question, Term};

/// What a name that is not part of the position stands for.
#[derive(Clone)]
pub enum Constant {
    Varied(Number),
    Defined(Term),
}

/// A position, as numbers on tracks.
#[derive(Clone, Default)]
pub struct Parts {
    pub piles: Vec<Number>,
    pub vars: Vec<Number>,
    /// 0 when First is to move, and 1 when Second is.
    pub turn: Option<Number>,
    pub played: Option<Number>,
    pub step: Option<Number>,
    pub remainders: Vec<Remainder>,
}

/// The value of a question, given the number of moves that it names.
pub type Answers<'a> = &'a dyn Fn(Question, i64) -> Provable<Number>;

pub struct Lowerer<'a> {
    constants: &'a [Constant],
    pub parts: Parts,
    pub answers: Option<Answers<'a>>,
    /// Where one of these holds, working out some term is an error.
    pub faults: Vec<Formula>,
    /// Which pile is `pile`.
    pile: usize,
    locals: Vec<Number>,
    /// What holds whenever the present term is worked out.
    path: Vec<Formula>,
    /// Whether short fixed ranges are written out, so that their `for` names are constants.
    unrolls: bool,
    unused: Track,
    budget: &'a Budget,
}

impl<'a> Lowerer<'a> {
    pub fn new(constants: &'a [Constant], parts: Parts, budget: &'a Budget) -> Lowerer<'a> {
        let (faults, locals, path) = Default::default();
        let unused = FIRST_CHOICE;
        Lowerer {
            constants,
            parts,
            answers: None,
            faults,
            pile: 0,
            locals,
            path,
            unrolls: false,
            unused,
            budget,
        }
    }

    /// Lowers what is worked out only where a condition holds.
    pub fn given<T>(
        &mut self,
        condition: Formula,
        lower: impl FnOnce(&mut Self) -> Provable<T>,
    ) -> Provable<T> {
        self.path.push(condition);
        let lowered = lower(self);
        self.path.pop();
        lowered
    }

    /// Lowers what looks at another position.
    pub fn at<T>(&mut self, parts: Parts, lower: impl FnOnce(&mut Self) -> Provable<T>) -> Provable<T> {
        let own = std::mem::replace(&mut self.parts, parts);
        let lowered = lower(self);
        self.parts = own;
        lowered
    }

    /// A track for each `for` name is cheapest. Failing that, `piles[i]` or `k × pile` may work for each `k` in turn.
    fn with_loops<T>(&mut self, lower: impl Fn(&mut Self) -> Provable<T>) -> Provable<T> {
        let faults = self.faults.len();
        lower(self).or_else(|halt| {
            if self.unrolls {
                return Err(halt);
            }
            self.faults.truncate(faults);
            self.unrolled(lower)
        })
    }

    fn unrolled<T>(&mut self, lower: impl FnOnce(&mut Self) -> Provable<T>) -> Provable<T> {
        let before = std::mem::replace(&mut self.unrolls, true);
        let lowered = lower(self);
        self.unrolls = before;
        lowered
    }

    fn fails_if(&mut self, condition: Formula) {
        let fault = Formula::all(self.path.iter().cloned().chain([condition]));
        self.faults.extend(Some(fault).filter(|fault| *fault != Formula::Truth(false)));
    }

    fn choice(&mut self, most: Number) -> Counter {
        self.unused += 1;
        Counter { track: self.unused - 1, most }
    }

    fn bind(&mut self, slot: usize, value: Number) {
        self.locals.resize(self.locals.len().max(slot + 1), Number::default());
        self.locals[slot] = value;
    }
}
