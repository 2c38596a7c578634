//! Moves as values that can be kept, shown and played.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Arrival, Game, Mover};
use crate::budget::Budget;
use crate::rules::{Action, Fault, FaultKind, On, Position};
use crate::syntax::tree::Verdict;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// `+3`, `×2`, `left`, `both 4`.
    pub label: String,
    /// What it does, for a long move with no name whose label does not tell that.
    pub effect: Option<String>,
    /// The pile that it is made on, where there is a choice of piles.
    pub pile: Option<usize>,
    pub rule: usize,
    /// The amount, or the values of the `for` variables.
    pub values: Vec<i64>,
    /// With the piles in the user's order, and the scores and `step` brought up to date.
    pub after: Position,
    pub score: i64,
    /// What the mover gets, if a rule ends the game. Leaving no move is not seen here: ask `Game::end`.
    pub end: Option<Verdict>,
}

impl Game {
    /// Every legal move, in the order of the rules; none if the game is over.
    pub fn moves(&self, position: &Position, budget: &Budget) -> Result<Vec<Move>, Fault> {
        self.moves_where(position, usize::MAX, budget, |_| Ok(true))
    }

    /// The first so many legal moves that are `wanted`. A position can have more moves than anyone could list.
    pub fn moves_where(
        &self,
        position: &Position,
        most: usize,
        budget: &Budget,
        mut wanted: impl FnMut(&Arrival) -> Result<bool, Fault>,
    ) -> Result<Vec<Move>, Fault> {
        let (mut mover, mut room) = (Mover::new(self, budget), budget.room());
        let mut moves: IndexSet<Move, FxBuildHasher> = IndexSet::default();
        if most > 0 && mover.verdict(position)?.is_none() {
            mover.each(position, |arrival| {
                if wanted(&arrival)? {
                    budget.spend(20 + arrival.after.bytes() / 32)?;
                    room.resize(
                        0,
                        (moves.len() as u64 + 1) * (2 * size_of::<Move>() as u64 + arrival.after.bytes()),
                    )?;
                    moves.insert(self.keep(position, &arrival)?);
                }
                Ok(moves.len() < most)
            })?;
        }
        Ok(moves.into_iter().collect())
    }

    pub fn keep(&self, before: &Position, arrival: &Arrival) -> Result<Move, Fault> {
        let rule = &self.rules.moves[arrival.rule];
        let mut after = arrival.after.clone();
        self.settle(before, arrival, &mut after)?;
        let has_choice =
            before.piles.len() > 1 && rule.on != On::Position && !matches!(rule.action, Action::Pass);
        let (pile, values) = (has_choice.then_some(arrival.pile), arrival.values.to_vec());
        let label = self.label(before, arrival);
        let is_unnamed = matches!(&rule.action, Action::Long(long) if long.name.is_none());
        let effect =
            if is_unnamed && !label.starts_with(['+', '-']) { self.effect(before, &after) } else { None };
        Ok(Move {
            label,
            effect,
            pile,
            rule: arrival.rule,
            values,
            after,
            score: arrival.score,
            end: arrival.end,
        })
    }

    /// Brings the `step` and the scores of a copy of `arrival.after` up to date.
    pub fn settle(&self, before: &Position, arrival: &Arrival, after: &mut Position) -> Result<(), Fault> {
        after.step = before.change_to(after).abs();
        let score = &mut after.scores[before.player() as usize];
        *score = score
            .checked_add(arrival.score)
            .ok_or_else(|| FaultKind::Overflow.at(&self.rules.moves[arrival.rule].span))?;
        Ok(())
    }

    /// The label, and the pile if there is a choice: `+1 on pile 2`, `×2 on a`.
    pub fn describe(&self, chosen: &Move) -> String {
        match chosen.pile {
            Some(pile) => format!("{} on {}", chosen.label, self.names().pile(pile)),
            None => chosen.label.clone(),
        }
    }

    fn label(&self, before: &Position, arrival: &Arrival) -> String {
        let long = match &self.rules.moves[arrival.rule].action {
            Action::Pass => return "pass".to_owned(),
            Action::Short(change, _) => {
                return change.label(arrival.values.first().copied().unwrap_or(arrival.landed[arrival.pile]));
            }
            Action::Long(long) => long,
        };
        let values = long.loops.iter().zip(arrival.values);
        if let Some(name) = &long.name {
            return values.fold(name.clone(), |label, (_, value)| format!("{label} {value}"));
        }
        let unnamed = self
            .rules
            .moves
            .iter()
            .filter(|rule| matches!(&rule.action, Action::Long(long) if long.name.is_none()));
        let (alone, change) = (unnamed.count() == 1, before.change_to(&Position::of_piles(arrival.landed)));
        let values =
            values.map(|((name, _), value)| format!("{name} = {value}")).collect::<Vec<_>>().join(" and ");
        let one_pile = before.piles.len() == 1 && self.rules.keeps_pile_count();
        let told_by_change = one_pile && long.loops.len() <= 1 && (alone || before.vars.is_empty());
        match (alone, values.is_empty()) {
            _ if told_by_change && change != 0 => format!("{change:+}"),
            (true, false) => values,
            (false, false) => format!("move {} with {values}", arrival.rule + 1),
            (_, true) => format!("move {}", arrival.rule + 1),
        }
    }
}
