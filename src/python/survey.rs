//! What the solver can tell of the games asked about: which tests the program needs, and how far it must look.

use super::Mistake;
use crate::budget::Budget;
use crate::compile::{Ask, Gather};
use crate::failure::Fallible;
use crate::game::{Layout, Mover};
use crate::judge::{self, Family, Member};
use crate::rules::{Fault, Question, Term, Type};

/// A loop in Python over more games than this would take minutes.
const MOST_MEMBERS: u128 = 1_000_000;
/// A range with no upper end is searched at least this far.
const LEAST_REACH: i64 = 1000;

pub struct Survey {
    /// One for each `ask`.
    pub sweeps: Vec<Sweep>,
    /// The smallest pile at any start.
    pub least_pile: i64,
    /// Whether a game that is not left out is ended at its start by a rule.
    pub may_start_finished: bool,
    /// The same, or because there is no move.
    pub may_start_over: bool,
    /// The most moves in a game with best play, among those whose winner is asked for.
    pub longest: u64,
    pub is_ordered: bool,
    pub drops_empty: bool,
    pub ignores_empty: bool,
}

/// The members that one question goes through.
#[derive(Clone, Default)]
pub struct Sweep {
    /// From the outermost loop in: the place of each varied name, and the runs of its values.
    pub names: Vec<(usize, Vec<(i64, i64)>)>,
    /// The name with no upper end, and the last value that is tried.
    pub cut: Option<(usize, i64)>,
    /// Whether some are over at the start, and so do not count.
    pub leaves_some_out: bool,
}

impl Survey {
    pub fn of(family: &Family, budget: &Budget) -> Fallible<Survey> {
        let (program, layout) = (&family.program, Layout::of(&family.program.rules));
        let mut survey = Survey {
            sweeps: Vec::new(),
            least_pile: i64::MAX,
            may_start_finished: false,
            may_start_over: false,
            longest: 0,
            is_ordered: layout.ordered,
            drops_empty: layout.drops_empty,
            ignores_empty: layout.ignores_empty,
        };
        let answers = program.asks.iter().map(|ask| judge::answer(family, ask, budget));
        let answers = answers.collect::<Result<Vec<_>, _>>()?;
        let mut reach = LEAST_REACH;
        for answer in &answers {
            reach = reach.max(reach_for(family, answer, budget)?);
        }
        for answer in &answers {
            let sweep = survey.sweep(family, &answer.ask, answer.needed, reach, budget)?;
            survey.sweeps.push(sweep);
        }
        if answers.is_empty() && family.free_names().is_empty() {
            survey.see(&family.first(budget)?, &[Question::Winner], budget)?;
        }
        Ok(survey)
    }

    fn sweep(
        &mut self,
        family: &Family,
        ask: &Ask,
        needed: u32,
        reach: i64,
        budget: &Budget,
    ) -> Fallible<Sweep> {
        let mut sweep = Sweep::default();
        for (place, varied) in family.names(needed) {
            let runs: Vec<_> = varied.domain.runs.iter().map(|run| (*run.start(), *run.end())).collect();
            if varied.domain.open {
                sweep.cut = Some((place, reach));
                sweep.names.insert(0, (place, vec![(varied.domain.first(), reach)]));
            } else {
                sweep.names.push((place, runs));
            }
        }
        let terms = ask.terms.iter().chain(ask.members.terms());
        let questions: Vec<Question> =
            terms.flat_map(Term::questions).map(|(question, _)| question).collect();
        let skips_finished = needed != 0 && (ask.gather != Gather::Each || ask.members.filter.is_some());
        let members =
            sweep.members(family).ok_or_else(|| Mistake::TooManyMembers(MOST_MEMBERS).at(&ask.span))?;
        for values in members {
            let seen = family.member(&values, needed, ask.members.from.as_ref(), budget).and_then(|member| {
                if skips_finished && Mover::new(member.game(), budget).verdict(&member.start)?.is_some() {
                    sweep.leaves_some_out = true;
                    return Ok(());
                }
                self.see(&member, &questions, budget)
            });
            // Any other fault is in a game that the question's own condition keeps from being played.
            if let Some(stop) = seen.err().and_then(|fault| fault.stop()) {
                return Err(stop.into());
            }
        }
        Ok(sweep)
    }

    fn see(&mut self, member: &Member, questions: &[Question], budget: &Budget) -> Result<(), Fault> {
        let Member { solver, start, .. } = member;
        let mut mover = Mover::new(member.game(), budget);
        self.least_pile = start.piles.iter().copied().fold(self.least_pile, i64::min);
        self.may_start_finished |= mover.verdict(start)?.is_some();
        self.may_start_over |= mover.end(start)?.is_some();
        let mut decided = Vec::new();
        if questions.iter().any(|question| !question.is_bounded()) {
            decided.push(start.clone());
        }
        if questions.contains(&Question::WinningMoves) {
            decided.extend(solver.winning_moves(start, budget)?.into_iter().map(|winning| winning.after));
        }
        for position in decided {
            self.longest = self.longest.max(solver.full_value(&position, budget)?.plies.unwrap_or(0));
        }
        Ok(())
    }
}

impl Sweep {
    /// A value for every varied name, for each member. `None` if they are too many.
    fn members(&self, family: &Family) -> Option<Vec<Vec<i64>>> {
        let mut members = vec![family.first_values()];
        for (place, runs) in &self.names {
            let size: u128 = runs.iter().map(|(low, high)| u128::from(high.abs_diff(*low)) + 1).sum();
            if size * members.len() as u128 > MOST_MEMBERS {
                return None;
            }
            let values = runs.iter().flat_map(|&(low, high)| low..=high);
            let with = |member: &[i64], value| [&member[..*place], &[value], &member[place + 1..]].concat();
            members =
                members.iter().flat_map(|member| values.clone().map(|value| with(member, value))).collect();
        }
        Some(members)
    }
}

/// A round number well past every member that bears on the answer, in a range with no upper end.
fn reach_for(family: &Family, answer: &judge::Answer, budget: &Budget) -> Fallible<i64> {
    let Some((place, varied)) = family.names(answer.needed).find(|(_, varied)| varied.domain.open) else {
        return Ok(0);
    };
    let last = match answer.ask.gather {
        Gather::Min(_) => answer.witnesses.iter().map(|values| values[place]).max(),
        _ => {
            let terms = vec![Term::Constant { index: varied.constant, has_items: false }];
            let largest = Ask { gather: Gather::Max(1), terms, kind: Type::Number, ..answer.ask.clone() };
            let last = judge::answer(family, &largest, budget)?.values.first().copied();
            if last.is_some_and(|last| last.saturating_sub(varied.domain.first()) > MOST_MEMBERS as i64 / 20)
            {
                return Err(Mistake::EndlessAnswer.at(&answer.ask.span).into());
            }
            last
        }
    };
    let past = last.unwrap_or(0).max(varied.domain.first()).max(1).saturating_mul(2);
    let unit = 10_i64.pow(past.ilog10());
    Ok((past / unit + 1).saturating_mul(unit))
}
