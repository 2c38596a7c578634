//! Why the answer is what it is.

use super::Task;
use crate::budget::Budget;
use crate::compile::{Ask, Gather};
use crate::explain::{self, Explanation, ModelAnswer, Reason};
use crate::failure::Fallible;
use crate::judge::{self, Member};
use crate::puzzle;
use crate::rules::{Fault, Op, Player, Question, Term, attempt};
use crate::solve::Outcome;

/// The steps that an explanation may take. An answer is better without one than late.
const TRIAL: u64 = 60_000_000;

pub enum Working {
    Position(Box<Reason>),
    Game(Box<Explanation>),
    Model(Box<ModelAnswer>),
    Steps(puzzle::Working),
    /// The task holds all that can be shown, or the game is too large to show more.
    Nothing,
}

impl Task {
    /// With the rule that decides the game, where there is one to find.
    pub fn working(&self, budget: &Budget) -> Fallible<Working> {
        match attempt(budget, TRIAL, |trial| self.ruled(trial))?.flatten() {
            Some(explanation) => Ok(Working::Game(explanation.into())),
            None => {
                let mut working = self.brief_working(budget)?;
                if let Working::Model(model) = &mut working {
                    keep_later_answers_back(model);
                }
                Ok(working)
            }
        }
    }

    /// The game at the position asked about, or the one game of a family that a player wins.
    fn ruled(&self, budget: &Budget) -> Result<Option<Explanation>, Fault> {
        let Some(family) = self.source().map(|source| &source.family) else { return Ok(None) };
        let member = match (self, self.situation()) {
            (_, Some(situation)) => {
                Member { start: situation.position().clone(), ..situation.member.clone() }
            }
            (Task::Ask(_, index, values), _)
                if values.len() == 1 && asks_who_wins(&family.program.asks[*index]) =>
            {
                let answer = judge::answer(family, &family.program.asks[*index], budget)?;
                family.member(&answer.witnesses[0], answer.needed, None, budget)?
            }
            _ => return Ok(None),
        };
        explain::game(family, &member, budget).map(Some)
    }

    /// Of this question alone, for a key that explains the game elsewhere.
    pub fn brief_working(&self, budget: &Budget) -> Fallible<Working> {
        Ok(attempt(budget, TRIAL, |trial| self.worked(trial))?.unwrap_or(Working::Nothing))
    }

    fn worked(&self, budget: &Budget) -> Result<Working, Fault> {
        Ok(match self {
            Task::Winner(situation, _)
            | Task::Move(situation, ..)
            | Task::Length(situation, _)
            | Task::Margin(situation, _) => Working::Position(
                explain::reason(&situation.member.solver, situation.position(), budget)?.into(),
            ),
            Task::Ask(source, index, _) => {
                let family = &source.family;
                Working::Model(explain::model_answer(family, &family.program.asks[*index], budget)?.into())
            }
            Task::Make(_, _, expression) => Working::Steps(expression.work_out(budget)?),
            Task::Landmarks { .. } | Task::Result(..) | Task::Pick(..) => Working::Nothing,
        })
    }
}

/// A layers goes as deep as any question of the file. That of task 19 would show the answers to 20 and 21.
fn keep_later_answers_back(model: &mut ModelAnswer) {
    let plies = |outcome: Outcome, moves: i64| outcome.plies_within(moves, false);
    let ask = &model.answer.ask;
    let depths =
        ask.terms.iter().chain(ask.members.terms()).flat_map(Term::parts).filter_map(|part| match part {
            Term::Apply(Op::Question(Question::WinsIn { player, .. }), moves, _) => {
                plies(Outcome::for_player(Player::First, Some(*player)), moves.first()?.as_number()?)
            }
            _ => None,
        });
    let deepest = depths.max();
    model.by_layer = model.by_layer.take().filter(|_| deepest.is_some());
    if let Some(layers) = &mut model.by_layer {
        layers.layers.layers.items.retain(|layer| plies(layer.outcome, layer.moves as i64) <= deepest);
    }
}

fn asks_who_wins(ask: &Ask) -> bool {
    let filter = ask.members.filter.as_ref().map(|filter| &filter.term);
    let is_plain = ask.gather == Gather::All && ask.members.from.is_none();
    is_plain && matches!(filter, Some(Term::Apply(Op::Question(Question::Wins(_)), ..)))
}
