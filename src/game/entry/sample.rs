//! Some of the moves of a position that has more than anyone could list.

use std::rc::Rc;

use indexmap::IndexMap;

use crate::budget::Budget;
use crate::game::{Game, Move};
use crate::rules::{Action, Fault, Op, Position, Term};
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison};

/// A typed move is looked for among all the amounts of a range up to this long.
const LONG_RANGE: i64 = 300;
/// The steps given to going through every move, legal or not.
const LISTING: u64 = 20_000_000;
/// A sample is drawn from at most this many moves.
const CANDIDATES: usize = 5000;

#[derive(Clone, Debug, Default)]
pub struct Sample {
    /// In the order of the rules.
    pub moves: Vec<Move>,
    pub is_all: bool,
}

impl Game {
    /// Every legal move, or else at most so many: some of each rule on each pile. Of a long range of
    /// amounts, its ends and these `amounts` are tried.
    pub fn sample(
        &self,
        position: &Position,
        most: usize,
        amounts: &[i64],
        budget: &Budget,
    ) -> Result<Sample, Fault> {
        let first = match self.moves_where(position, most + 1, &budget.trial(LISTING), |_| Ok(true)) {
            Ok(moves) if moves.len() <= most => return Ok(Sample { moves, is_all: true }),
            Ok(moves) => moves,
            Err(fault) if fault.stop().is_some() && fault.is_too_much(budget) => Vec::new(),
            Err(fault) => return Err(fault),
        };
        let mut moves = self.narrowed(4, amounts).moves_where(position, CANDIDATES, budget, |_| Ok(true))?;
        if moves.is_empty() {
            moves =
                if first.is_empty() { self.moves_where(position, 1, budget, |_| Ok(true))? } else { first };
        }
        Ok(Sample { moves: Sample::spread(moves, most), is_all: false })
    }

    /// The legal moves that are `wanted`. Of a long range of amounts, only its ends and these are tried.
    pub fn moves_trying(
        &self,
        position: &Position,
        amounts: &[i64],
        budget: &Budget,
        wanted: impl Fn(&Move) -> bool,
    ) -> Result<Vec<Move>, Fault> {
        let among = |game: &Game, budget: &Budget| {
            game.moves_where(position, usize::MAX, budget, |arrival| {
                budget.spend(100)?;
                Ok(wanted(&self.keep(position, arrival)?))
            })
        };
        match among(self, &budget.trial(LISTING / 4)) {
            Err(fault) if fault.is_too_much(budget) => among(&self.narrowed(LONG_RANGE, amounts), budget),
            found => found,
        }
    }

    /// The same game, with fewer amounts in each range that is longer than this.
    fn narrowed(&self, longest: i64, amounts: &[i64]) -> Game {
        self.with_amounts(longest, |_| Some(amounts.to_vec()))
    }

    /// The same for each rule that is given amounts of its own.
    pub fn with_amounts(&self, longest: i64, amounts: impl Fn(usize) -> Option<Vec<i64>>) -> Game {
        let mut rules = self.rules.clone();
        for (index, rule) in rules.moves.iter_mut().enumerate() {
            let Some(amounts) = amounts(index) else { continue };
            let choices = match &mut rule.action {
                Action::Short(_, amounts) => vec![amounts],
                Action::Long(long) => long.loops.iter_mut().map(|(_, values)| values).collect(),
                Action::Pass => Vec::new(),
            };
            for range in choices {
                if let Term::Apply(Op::Range, ..) = range {
                    *range = narrowed(range, longest, &amounts, &rule.span);
                }
            }
        }
        Game { rules, layout: self.layout.clone(), ledger: Rc::clone(&self.ledger) }
    }
}

/// The whole of a range if it is short, or else its first two, those of the amounts that are in it, and its last.
fn narrowed(range: &Term, longest: i64, amounts: &[i64], span: &Span) -> Term {
    let term = |op: Op, arguments: &[Term]| Term::apply(op, arguments, span);
    let (low, high) = (range.arguments()[0].clone(), range.arguments()[1].clone());
    let plus = |amount| term(Op::Arithmetic(Arithmetic::Add), &[low.clone(), Term::Number(amount)]);
    let is_short = term(Op::Compare(Comparison::Less), &[high.clone(), plus(longest)]);
    let if_inside = |&amount: &i64| {
        let inside = term(Op::In, &[Term::Number(amount), range.clone()]);
        term(Op::If, &[inside, Term::Items([amount].into()), Term::Items([].into())])
    };
    let some: Vec<Term> =
        [low.clone(), plus(1)].into_iter().chain(amounts.iter().map(if_inside)).chain([high]).collect();
    term(Op::If, &[is_short, range.clone(), term(Op::Gather, &some)])
}

impl Sample {
    /// At most so many of the moves, taken from each rule and pile in turn, and kept in their order.
    pub fn spread(moves: Vec<Move>, most: usize) -> Vec<Move> {
        let mut seen: IndexMap<(usize, Option<usize>), usize> = IndexMap::new();
        let mut turns: Vec<(usize, usize, Move)> = Vec::new();
        for (place, chosen) in moves.into_iter().enumerate() {
            let turn = seen.entry((chosen.rule, chosen.pile)).or_default();
            *turn += 1;
            turns.push((*turn, place, chosen));
        }
        turns.sort_by_key(|&(turn, place, _)| (turn, place));
        turns.truncate(most);
        turns.sort_by_key(|&(_, place, _)| place);
        turns.into_iter().map(|(_, _, chosen)| chosen).collect()
    }
}
