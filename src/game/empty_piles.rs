//! Whether an empty pile still matters in a game that splits piles.

use super::{Game, Layout, Mover};
use crate::budget::Budget;
use crate::rules::{Action, Fault, Input, On, Place, Position, Rules, Term};

/// The steps given to trying the moves.
const TRIAL: u64 = 100_000;

impl Game {
    /// True too if that cannot be told.
    pub(super) fn can_move_on_empty_pile(&self, budget: &Budget) -> Result<bool, Fault> {
        let reads_more = |term: &Term| term.inputs().any(|input| input != Input::ThisPile);
        let mut moves = self.rules.moves.clone();
        moves.retain(|rule| rule.on != On::Position);
        for rule in &mut moves {
            // To leave a condition out can only allow more moves.
            rule.guard.take_if(|guard| reads_more(guard));
            rule.uses = None;
            let sets_more = |place: &Place| !matches!(place, Place::ThisPile | Place::Split);
            if let Action::Long(long) = &mut rule.action {
                for effect in long.effects.iter_mut().filter(|effect| sets_more(&effect.place)) {
                    (effect.place, effect.value) = (Place::Score, Term::Number(1));
                }
            }
            if rule.terms().into_iter().any(reads_more) {
                return Ok(true);
            }
        }
        let (requires, verdicts, targets) = Default::default();
        let rules = Rules { moves, requires, verdicts, targets, ..self.rules.clone() };
        let layout = Layout { drops_empty: true, ..Layout::of(&rules) };
        let game = Game::with_layout(layout, rules, budget)?;
        match Mover::new(&game, &budget.trial(TRIAL)).end(&Position::of_piles([0])) {
            Err(fault) if fault.stop().is_some_and(|stop| !budget.outlasts(stop)) => Err(fault),
            end => Ok(!matches!(end, Ok(Some(_)))),
        }
    }
}
