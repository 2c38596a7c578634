//! Games that are sums of their piles: the xor of the piles' Grundy values tells who wins.

use super::heap::{Heap, Pattern};
use super::region::bare;
use super::steps::{Tried, keep_only};
use super::value::Outcome;
use crate::budget::Budget;
use crate::game::Game;
use crate::rules::{Action, Fault, Input, MoveRule, On, Place, Position, Target, Term};
use crate::syntax::tree::{Comparison, Ending};

/// A position as a sum, where the theorem's conditions hold.
#[derive(Clone, Debug)]
pub struct Sum {
    /// Whether the last move loses, so that it plays like misère Nim on the values.
    pub misere: bool,
    /// One for each pile.
    pub patterns: Vec<Pattern>,
}

pub fn xor(values: &[i64]) -> i64 {
    values.iter().fold(0, |xor, value| xor ^ value)
}

pub fn outcome(values: &[i64], misere: bool) -> Outcome {
    let losing = i64::from(misere && values.iter().all(|&value| value <= 1));
    if xor(values) == losing { Outcome::Loss } else { Outcome::Win }
}

pub struct Sums {
    /// One for each named pile if their moves differ, or else one for all.
    heaps: Vec<Heap>,
    misere: bool,
}

impl Sums {
    /// `None` unless each move reads and changes one pile, and play ends only when no move is left.
    pub fn of(game: &Game, budget: &Budget) -> Result<Option<Sums>, Fault> {
        let (rules, misere) = (&game.rules, game.rules.ending == Ending::LastMoveLoses);
        let only_runs_out = rules.requires.is_empty()
            && rules.verdicts.is_empty()
            && rules.targets.iter().all(is_empty_board);
        if !game.layout.is_plain() || !only_runs_out || rules.is_scoring() || (misere && rules.splits_piles())
        {
            return Ok(None);
        }
        let count = if game.layout.ordered { rules.names.piles.len().max(1) } else { 1 };
        let mut moves = vec![Vec::new(); count];
        // Unless the piles are named, there may be any number of them.
        let piles = if rules.names.piles.is_empty() { usize::MAX } else { rules.names.piles.len() };
        for tried in Tried::all(&rules.moves, count) {
            let Some(pile) = (Tried { piles, ..tried }).only_pile() else { return Ok(None) };
            moves[pile].push(on_its_own(tried.rule));
        }
        let heap = |moves| Ok(Heap::new(bare(game, moves, budget)?, budget));
        Ok(Some(Sums { heaps: moves.into_iter().map(heap).collect::<Result<_, Fault>>()?, misere }))
    }

    pub fn size(&self) -> usize {
        self.heaps.iter().map(Heap::size).sum()
    }

    fn place(&self, pile: usize) -> usize {
        pile.min(self.heaps.len() - 1)
    }

    /// The most values that some pile's table lacks.
    pub fn missing(&self, position: &Position) -> i64 {
        let piles = position.piles.iter().enumerate();
        piles.map(|(index, &pile)| self.heaps[self.place(index)].missing(pile)).max().unwrap_or(0)
    }

    pub fn values(&mut self, position: &Position, budget: &Budget) -> Result<Option<Vec<i64>>, Fault> {
        let value = |(index, &pile): (usize, &i64)| {
            let place = self.place(index);
            let heap = &mut self.heaps[place];
            Ok(heap.value(pile, budget)?.filter(|_| !self.misere || heap.is_tame_up_to(pile)))
        };
        position.piles.iter().enumerate().map(value).collect()
    }

    pub fn sum(&mut self, position: &Position, budget: &Budget) -> Result<Option<Sum>, Fault> {
        let Some(values) = self.values(position, budget)? else { return Ok(None) };
        let largest = position.piles.iter().copied().max().unwrap_or(0);
        let (mut patterns, mut room) = (Vec::new(), budget.room());
        for index in 0..values.len() {
            let heap = &self.heaps[self.place(index)];
            room.resize(0, 4 * (index as u64 + 1) * heap.size() as u64)?;
            patterns.push(heap.pattern(largest));
        }
        Ok(Some(Sum { misere: self.misere, patterns }))
    }

    /// The game with its ranges of amounts cut down to those that may win from a position with these values.
    pub fn narrowed(&self, game: &Game, values: &[i64], budget: &Budget) -> Result<Game, Fault> {
        let (mut rules, all) = (game.rules.clone(), xor(values));
        for rule in &mut rules.moves {
            let amounts = |tried: Tried| {
                let pile = tried.only_pile()?;
                let (most, value) = (self.heaps[self.place(pile)].takes_up_to()?, values[pile]);
                let steps = tried.steps()?;
                let reaching = |goal: i64| match value - goal {
                    amount if amount < 0 && goal <= most => {
                        most.checked_add(amount + 1).filter(|_| most < i64::MAX)
                    }
                    amount => Some(amount),
                };
                let allowed = |amount: &i64| steps.iter().any(|&(low, high)| (low..=high).contains(&-amount));
                Some([value ^ all, 0, 1].into_iter().filter_map(reaching).filter(allowed).collect::<Vec<_>>())
            };
            let tried = Tried::all(std::slice::from_ref(rule), values.len());
            let Some(amounts) = tried.map(amounts).collect::<Option<Vec<_>>>() else { continue };
            let mut amounts = amounts.concat();
            amounts.sort_unstable();
            amounts.dedup();
            keep_only(rule, &amounts);
        }
        Game::new(rules, budget)
    }
}

/// Whether a target is met only when every pile is empty, and so no move is left anyway.
fn is_empty_board(target: &Target) -> bool {
    let goal = (target.sign, target.goal.as_number());
    matches!(target.watched, Term::Read(Input::Total))
        && matches!(goal, (Comparison::Equal | Comparison::AtMost, Some(0)) | (Comparison::Less, Some(1)))
}

/// A move of one pile, for a game that has no other.
fn on_its_own(rule: &MoveRule) -> MoveRule {
    fn rename(term: &mut Term) {
        match term {
            Term::Read(_) => *term = Term::Read(Input::ThisPile),
            Term::Apply(_, arguments, _) => arguments.iter_mut().for_each(rename),
            _ => {}
        }
    }
    let mut rule = MoveRule { on: On::EachPile, ..rule.clone() };
    rule.terms_mut().into_iter().for_each(rename);
    if let Action::Long(long) = &mut rule.action
        && let place @ Place::Pile(_) = &mut long.effects[0].place
    {
        *place = Place::ThisPile;
    }
    rule
}
