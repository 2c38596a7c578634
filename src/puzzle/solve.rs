//! Which passes of the search to run, and what their results prove.

use super::expression::{Expression, Term};
use super::fraction::Fraction;
use super::parts::Grammar;
use super::search::{Goal, Halt, LeftOut, Pass, Search, Ways};
use super::surd::Surd;
use super::value::Value;
use super::{ALWAYS_WHOLE, Operations, Puzzle};
use crate::budget::{Budget, Stop};
use crate::syntax::tree::Operation::{DoubleFactorial, Factorial, Percent, Power};

/// Amounts of work, in operations tried. About twenty million take a second.
pub const SHORT: u64 = 16_000_000;
pub const LONG: u64 = 64_000_000;
/// Worth it only where a proof is in sight. The time limit will usually come first.
const LAST: u64 = 20_000_000_000;
/// Each narrow pass is this many times as wide as the one before.
pub const WIDENING: u64 = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Found(Expression),
    /// With steps that are fractions: see [`Puzzle::has_roots`].
    Impossible,
    NotFound,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub target: i64,
    pub status: Status,
}

#[derive(Clone, Debug, Default)]
pub struct Solved {
    /// One for each target, in their order.
    pub attempts: Vec<Attempt>,
    /// Why the targets that are not found may yet be possible, unless the search was stopped.
    pub left_out: LeftOut,
    /// The limit that ended the search early. What it had found by then is kept.
    pub stop: Option<Stop>,
    /// The most values that were held at one time.
    pub values: u64,
}

/// Every way to make some targets, simplest first.
#[derive(Clone, Debug, Default)]
pub struct AllWays {
    /// One list for each target, as far as the work got.
    pub lists: Vec<Vec<Expression>>,
    /// If anything, there may be more ways than these. If `narrowed`, there are no lists at all.
    pub left_out: LeftOut,
    pub stop: Option<Stop>,
}

impl Status {
    pub fn is_found(&self) -> bool {
        matches!(self, Status::Found(_))
    }
}

impl Attempt {
    pub fn expression(&self) -> Option<&Expression> {
        if let Status::Found(expression) = &self.status { Some(expression) } else { None }
    }

    /// The one target that does not fit in 63 bits is never looked for, and so never impossible.
    fn is_open(&self) -> bool {
        !self.status.is_found() && self.target != i64::MIN
    }
}

impl Solved {
    /// The targets whose status passes the test.
    pub fn targets(&self, test: impl Fn(&Status) -> bool) -> Vec<i64> {
        self.attempts.iter().filter(|attempt| test(&attempt.status)).map(|attempt| attempt.target).collect()
    }

    pub fn made(&self) -> usize {
        self.attempts.iter().filter_map(Attempt::expression).count()
    }
}

impl Puzzle {
    /// Finds the simplest expression for each target. The result depends on no clock and no thread,
    /// unless the budget runs out.
    pub fn solve(&self, targets: &[i64], budget: &Budget) -> Solved {
        self.solve_up_to(targets, Effort::Proof, budget)
    }

    pub(super) fn solve_briefly(&self, targets: &[i64], budget: &Budget) -> Solved {
        self.solve_up_to(targets, Effort::Brief, budget)
    }

    fn solve_up_to(&self, targets: &[i64], effort: Effort, budget: &Budget) -> Solved {
        let mut run = Run::new(targets, budget);
        // Fewer operations give simpler expressions, and are far quicker to search.
        let mut fewer = vec![self.allowed.among(Operations::PLAIN), self.allowed.without(Percent)];
        fewer.dedup();
        let mut simpler = fewer.into_iter().filter(|&allowed| allowed != self.allowed);
        let searched = simpler
            .try_for_each(|allowed| {
                run.search::<Fraction>(&Puzzle { allowed, ..self.clone() }, Effort::Brief)
            })
            .and_then(|()| run.search::<Fraction>(self, effort));
        run.conclude(searched.err());
        if searched.is_ok() && self.goes_beyond_fractions() {
            // This search proves nothing, so a limit that ends it takes nothing from what is said.
            let left_out = run.solved.left_out;
            let stop = run.search::<Surd>(self, effort.min(Effort::Long)).err();
            (run.solved.left_out, run.solved.stop) = (left_out, stop.filter(|&stop| stop == Stop::Cancelled));
        }
        run.solved
    }

    /// One whole pass, or nothing if that would be more work than `allowance`.
    pub(super) fn solve_within(&self, targets: &[i64], allowance: u64, budget: &Budget) -> Solved {
        let mut run = Run::new(targets, budget);
        let stop = run.pass::<Fraction>(self, &Grammar::of(self), Pass::Whole(allowance)).err();
        run.conclude(stop);
        run.solved
    }

    /// Only those whose steps are fractions.
    pub fn all_ways(&self, targets: &[i64], budget: &Budget) -> AllWays {
        let (grammar, mut all) = (Grammar::of(self), AllWays::default());
        match Search::prepare(self, &grammar, Pass::Tabled(LONG), Goal::Targets(&[]), budget) {
            Err(Halt::TooMuch) => all.left_out.narrowed = true,
            Err(Halt::Stopped(stop)) => all.stop = Some(stop),
            Ok(search) => {
                let mut ways = Ways::new(&search);
                all.left_out = search.left_out();
                let listed = targets.iter().try_for_each(|&target| {
                    budget.report(all.lists.len() as u64, targets.len() as u64);
                    all.lists.push(ways.to(target)?.iter().map(|term| self.tidied(term)).collect());
                    Ok(())
                });
                all.stop = listed.err();
            }
        }
        all
    }
}

/// How long to go on while targets are missing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effort {
    Brief,
    Long,
    /// Until the time limit, if a proof is in sight.
    Proof,
}

/// The width of the first narrow pass.
pub fn narrowest(grammar: &Grammar) -> u64 {
    let splits: u64 = grammar.parts.iter().map(|part| part.splits.len() as u64).sum();
    (SHORT / 512 / splits.max(1)).max(4)
}

struct Run<'a> {
    solved: Solved,
    budget: &'a Budget,
    /// The last pass tried everything that it could hold, so a longer one would find no more.
    is_settled: bool,
}

impl<'a> Run<'a> {
    fn new(targets: &[i64], budget: &'a Budget) -> Run<'a> {
        let attempts = targets.iter().map(|&target| Attempt { target, status: Status::NotFound }).collect();
        let left_out = LeftOut::NARROWED;
        Run { solved: Solved { attempts, left_out, stop: None, values: 0 }, budget, is_settled: false }
    }

    /// Whole passes that are allowed ever more work, with narrow ones between them to thin out the targets.
    fn search<V: Value>(&mut self, puzzle: &Puzzle, effort: Effort) -> Result<(), Stop> {
        (self.is_settled, self.solved.left_out) = (false, LeftOut::NARROWED);
        if self.is_done() {
            return Ok(());
        }
        let grammar = Grammar::of(puzzle);
        let mut width = narrowest(&grammar);
        let is_small = puzzle.numbers.len() <= ALWAYS_WHOLE && V::ROOTS == 0 && !puzzle.allowed.has(Percent);
        let first = if is_small { u64::MAX } else { SHORT };
        for allowance in if effort > Effort::Brief { vec![first, LONG] } else { vec![first] } {
            self.pass::<V>(puzzle, &grammar, Pass::Whole(allowance))?;
            while let Some(work) = self.pass::<V>(puzzle, &grammar, Pass::Narrow(width))? {
                width = width.saturating_mul(WIDENING);
                if work.saturating_mul(WIDENING) > allowance.min(LONG) / 2 || width > LONG {
                    break;
                }
            }
        }
        if effort == Effort::Proof && !puzzle.allowed.has_any(&[Power, Factorial, DoubleFactorial, Percent]) {
            self.pass::<V>(puzzle, &grammar, Pass::Whole(LAST))?;
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.is_settled || self.missing().is_empty()
    }

    fn missing(&self) -> Vec<i64> {
        self.solved
            .attempts
            .iter()
            .filter(|attempt| attempt.is_open())
            .map(|attempt| attempt.target)
            .collect()
    }

    fn open(&mut self) -> impl Iterator<Item = &mut Attempt> {
        self.solved.attempts.iter_mut().filter(|attempt| attempt.is_open())
    }

    /// Gives the work done, or `None` if the pass was needless or too much.
    fn pass<V: Value>(
        &mut self,
        puzzle: &Puzzle,
        grammar: &Grammar,
        pass: Pass,
    ) -> Result<Option<u64>, Stop> {
        if self.is_done() {
            return Ok(None);
        }
        let targets = self.missing();
        let search = match Search::<V>::prepare(puzzle, grammar, pass, Goal::Targets(&targets), self.budget) {
            Ok(search) => search,
            Err(Halt::TooMuch) => return Ok(None),
            Err(Halt::Stopped(stop)) => return Err(stop),
        };
        self.solved.values = self.solved.values.max(search.values());
        self.record(puzzle, search.answer(&targets))?;
        let (left_out, work, needs_more_tables) =
            (search.left_out(), search.work(), search.needs_more_tables());
        drop(search);
        self.solved.left_out = left_out;
        if let (Pass::Whole(allowance), true) = (pass, needs_more_tables) {
            self.pass::<V>(puzzle, grammar, Pass::Tabled(allowance.min(LONG)))?;
        }
        self.is_settled = !matches!(pass, Pass::Narrow(_)) || !left_out.narrowed;
        Ok(Some(work))
    }

    fn record(&mut self, puzzle: &Puzzle, answers: Vec<Result<Option<Term>, Stop>>) -> Result<(), Stop> {
        let mut outcome = Ok(());
        for (attempt, answer) in self.open().zip(answers) {
            match answer {
                Ok(Some(term)) => attempt.status = Status::Found(puzzle.tidied(&term)),
                Ok(None) => {}
                Err(stop) => outcome = Err(stop),
            }
        }
        outcome
    }

    fn conclude(&mut self, stop: Option<Stop>) {
        self.solved.stop = stop;
        if stop.is_some() {
            // A stop is reason enough, and what a finished search would have left out is not known.
            self.solved.left_out = LeftOut::default();
        } else if self.solved.left_out.is_nothing() {
            self.open().for_each(|attempt| attempt.status = Status::Impossible);
        }
    }
}
