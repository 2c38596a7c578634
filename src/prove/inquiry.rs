//! A family as the prover sees it, with its losing positions if they are asked about.

use std::rc::Rc;

use super::arena::{Arena, SPARE};
use super::assignment::Assignment;
use super::automaton::{Automaton, Numeration, Track};
use super::formula::{Formula, Number};
use super::graph::Graph;
use super::lower::{Lowerer, MemberSpace, Parts};
use super::prover::{LosingSet, Prover};
use super::region::{Extent, Starts};
use super::{Halt, Obstacle, Provable, guesses, within};
use crate::budget::Budget;
use crate::compile::Program;
use crate::rules::{Clause, Player, Question, Term};

/// The steps given to a guess. A wrong one can take any number.
const GUESS_STEPS: u64 = 120_000_000;
/// No question that looks further ahead is worked out move by move.
const MOST_MOVES: i64 = 12;

/// The members that a claim or a question is about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub program: &'a Program,
    /// As `Program::needs` gives them.
    pub needed: u32,
    /// Other piles to start from than the program's own.
    pub start: Option<&'a Clause>,
    pub filter: Option<&'a Clause>,
    /// Whether members that a rule has ended at the start are left out.
    pub skips_finished: bool,
    /// Whether each range is taken to have no upper end.
    pub beyond_ranges: bool,
}

pub struct Inquiry<'a> {
    pub subject: Subject<'a>,
    pub members: MemberSpace,
    pub prover: Prover,
    pub graph: Rc<Graph>,
    pub solution: Option<LosingSet>,
    pub budget: &'a Budget,
}

impl<'a> Inquiry<'a> {
    pub fn open(subject: Subject<'a>, keeps_remainders: bool, budget: &'a Budget) -> Provable<Inquiry<'a>> {
        let members = MemberSpace::of(subject, budget)?;
        let names = (&members.constants[..], members.parameter_tracks());
        let arena = Arena::of(&subject.program.rules, members.piles.len(), names, keeps_remainders, budget)?;
        if keeps_remainders && arena.steps.is_none() {
            return Err(Obstacle::NoRule.into());
        }
        // No remainder is plausible by a modulus below 1, so such a member would be passed over.
        let no_modulus = arena.steps.as_ref().map(|steps| steps.modulus.minus(&1.into()).is_negative());
        for fault in members.faults.iter().chain(&no_modulus) {
            if fault.decide(Numeration::Binary, budget)?.allows(&members.domain, budget)? {
                return Err(Obstacle::MayFail.into());
            }
        }
        let prover = Prover::new(arena, Starts::OfMembers(std::rc::Rc::new(members.clone())));
        Ok(Inquiry {
            subject,
            members,
            graph: prover.graph(Numeration::Binary, budget)?,
            prover,
            solution: None,
            budget,
        })
    }

    pub fn arena(&self) -> &Arena {
        &self.prover.arena
    }

    /// Gets ready for terms that ask these questions.
    pub fn prepare<'t>(
        &mut self,
        terms: impl IntoIterator<Item = &'t Term>,
        guesses: Vec<Formula>,
    ) -> Provable<()> {
        let filter = self.subject.filter.map(|filter| &filter.term);
        let is_deep = |term: &Term| term.questions().any(|(question, _)| !question.is_bounded());
        if terms.into_iter().any(is_deep) || filter.is_some_and(is_deep) {
            return self.solve(guesses);
        }
        self.prover.in_widest(Extent::FromTheStarts, |_| Ok(()), self.budget)
    }

    /// Finds the losing positions: one of the guesses, or else what can be learned.
    pub fn solve(&mut self, guesses: Vec<Formula>) -> Provable<()> {
        let (prover, budget) = (&self.prover, self.budget);
        prover.finite_play(Extent::FromTheStarts, budget)?;
        let mut solution = Err(Obstacle::NoRule);
        for guess in guesses::by_remainders(self.arena())?.into_iter().chain(guesses) {
            if solution.is_err() {
                solution =
                    within(budget, GUESS_STEPS, |trial| prover.prove(&guess, Extent::FromTheStarts, trial))?;
            }
        }
        let solution = match solution {
            Err(_) if self.arena().steps.is_none() => prover.learn(Extent::FromTheStarts, budget)?,
            guessed => guessed?,
        };
        (self.graph, self.solution) = (Rc::clone(&solution.graph), Some(solution));
        Ok(())
    }

    pub fn solution(&self) -> Provable<&LosingSet> {
        Ok(self.solution.as_ref().ok_or(Obstacle::NoRule)?)
    }

    /// Where a claim would hold if the position were lost, and fail if it were won.
    pub fn said_to_be_lost(&self, claim: &Term, parts: &Parts) -> Provable<Option<Automaton>> {
        let supposing = |lost: bool| {
            let answer = |question, _| outcome(question, Formula::Truth(lost));
            let mut lowerer = Lowerer::new(&self.members.constants, parts.clone(), self.budget);
            lowerer.answers = Some(&answer);
            lowerer.condition(claim)
        };
        let said = (|| supposing(true)?.and(supposing(false)?.not()).decide_somehow(self.budget))();
        Ok(Halt::unless_stopped(said)?.ok())
    }

    /// Lowers terms that look at a position, and makes sure that none of them can fail `among` these tuples.
    pub fn lower<T>(
        &self,
        parts: Parts,
        among: &Automaton,
        lower: impl FnOnce(&mut Lowerer) -> Provable<T>,
    ) -> Provable<T> {
        // The tracks of the remainders cannot serve both the start and a later position.
        let sees_start =
            self.arena().steps.is_none() || parts.numbers() == self.members.start(self.arena()).numbers();
        let answer = |question, moves| match question {
            Question::Losing | Question::Winning => outcome(question, self.solution()?.losing.clone().into()),
            _ if sees_start => self.at_start(question, moves),
            _ => Err(Obstacle::Question.into()),
        };
        let mut lowerer = Lowerer::new(&self.members.constants, parts.clone(), self.budget);
        lowerer.answers = Some(&answer);
        let lowered = lower(&mut lowerer)?;
        for fault in &lowerer.faults {
            if among.allows(fault, self.budget)? {
                return Err(Obstacle::MayFail.into());
            }
        }
        Ok(lowered)
    }

    pub fn starting_in(&self, positions: &Automaton) -> Provable<Automaton> {
        self.members.at_start(self.arena(), positions, self.budget)
    }

    fn at_start(&self, question: Question, moves: i64) -> Provable<Number> {
        let (graph, budget) = (&self.graph, self.budget);
        let none = || Ok(Automaton::constant(graph.numeration, false));
        let positions = match question {
            _ if moves > MOST_MOVES => return Err(Obstacle::Question.into()),
            Question::WinsIn { player, within, own } => {
                let wins_within = |moves: i64| {
                    let plies = 2 * moves.max(-1) - i64::from(player == Player::First) + i64::from(own);
                    let plies = u64::try_from(plies).ok().filter(|_| moves >= 0);
                    plies.map_or_else(none, |plies| {
                        graph.decided_within(player == Player::First, plies, budget)
                    })
                };
                let sooner = if within { none()? } else { wins_within(moves.saturating_sub(1))? };
                wins_within(moves)?.without(&sooner, budget)?
            }
            Question::CouldWin(_) if moves < 1 => none()?,
            Question::CouldWin(player) => {
                graph.could_win_at(2 * moves as u64 - u64::from(player == Player::First), budget)?
            }
            _ => return outcome(question, self.starting_in(&self.solution()?.losing)?.into()),
        };
        Number::of_truth(self.starting_in(&positions)?.into())
    }

    /// The members that are kept, but with none of the `ceilings`.
    pub fn kept(&self) -> Provable<Automaton> {
        let (start, budget) = (self.members.start(self.arena()), self.budget);
        let plausible = start.remainders.iter().map(|kept| kept.is_plausible());
        let mut kept = Formula::all(plausible.chain([self.members.domain.clone()]))
            .decide(self.graph.numeration, budget)?;
        if let Some(filter) = self.subject.filter {
            kept = kept
                .such_that(&self.lower(start, &kept, |lowerer| lowerer.condition(&filter.term))?, budget)?;
        }
        if self.subject.skips_finished {
            kept.and(&self.starting_in(&self.graph.live)?, budget)
        } else {
            Ok(kept)
        }
    }

    /// Applies the `ceilings`, and drops each of their tracks that is not `wanted` at once.
    pub fn below_ceilings(&self, members: &Automaton, wanted: &[Track]) -> Provable<Automaton> {
        self.members.ceilings.iter().try_fold(members.clone(), |members, &(track, ceiling)| {
            let members =
                members.such_that(&Number::constant(ceiling).at_least(&Number::on(track)), self.budget)?;
            members.for_some([track].into_iter().filter(|track| !wanted.contains(track)), self.budget)
        })
    }

    /// The smallest member of a set: by the sum of the names with no upper end, and then by each name in turn.
    pub fn first(&self, members: &Automaton) -> Provable<Option<Assignment>> {
        let open = self.members.names.iter().filter(|name| name.last().is_none());
        let size = Number::on(SPARE[0]).equals(&Number::sum(open.map(|name| Number::on(name.track))));
        let order: Vec<Track> =
            [SPARE[0]].into_iter().chain(self.members.tracks()).chain(self.arena().remainders()).collect();
        let first = |members: &Automaton| {
            let numbers = members.such_that(&size, self.budget)?.first(&order, self.budget)?;
            Provable::Ok(numbers.map(|numbers| Assignment::of(&order, numbers)))
        };
        match first(members)? {
            Some(values)
                if self.members.ceilings.iter().any(|&(track, ceiling)| values.get(track) > ceiling) =>
            {
                first(&self.below_ceilings(members, &order)?)
            }
            within => Ok(within),
        }
    }

    /// The values of the program's varied names. It is an obstacle if the remainders are only plausible.
    pub fn member(&self, values: &mut Assignment) -> Provable<Vec<i64>> {
        for kept in self.members.start(self.arena()).remainders {
            if values.number(&kept.of).checked_rem_euclid(values.number(&kept.modulus))
                != Some(values.number(&kept.value))
            {
                return Err(Obstacle::Reach.into());
            }
        }
        self.members.values_of(values)
    }
}

/// The answer to a question about a position in which First is to move, if it is enough to know who wins.
fn outcome(question: Question, is_lost: Formula) -> Provable<Number> {
    match question {
        Question::Losing | Question::Wins(Player::Second) => Number::of_truth(is_lost),
        Question::Winning | Question::Wins(Player::First) => Number::of_truth(is_lost.not()),
        Question::Winner => Ok(Number::of_truth(is_lost)?.plus(&1.into())),
        Question::Draw => Ok(0.into()),
        _ => Err(Obstacle::Question.into()),
    }
}
