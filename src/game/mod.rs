//! The state graph of a game, implicit: a position, its successors and its end.

mod caption;
mod empty_piles;
mod entry;
mod facts;
mod keys;
mod layout;
mod ledger;
mod mover;
mod moves;
mod referee;
mod walk;

use std::cell::RefCell;
use std::rc::Rc;

pub use entry::{EntryMistake, Sample};
pub use keys::{Key, Keys};
pub use layout::{Layout, Periodicity, sees_order};
pub use mover::{Arrival, Mover};
pub use moves::Move;
pub use referee::Referee;
pub use walk::Walk;

use crate::budget::Budget;
use crate::rules::{Fault, Names, Occasion, Player, Position, Rules};
use crate::syntax::tree::Verdict;
use ledger::Ledger;

/// The lowered rules of one member. The start is not part of it, so a family can share one.
#[derive(Debug)]
pub struct Game {
    pub rules: Rules,
    pub layout: Layout,
    ledger: Rc<RefCell<Ledger>>,
}

impl Game {
    pub fn new(rules: Rules, budget: &Budget) -> Result<Game, Fault> {
        let mut game = Game::with_layout(Layout::of(&rules), rules, budget)?;
        game.layout.ignores_empty = game.layout.drops_empty
            && !game.rules.terms().any(layout::counts_piles)
            && !game.can_move_on_empty_pile(budget)?;
        Ok(game)
    }

    fn with_layout(layout: Layout, rules: Rules, budget: &Budget) -> Result<Game, Fault> {
        Ok(Game { layout, ledger: Rc::new(RefCell::new(Ledger::new(&rules, budget)?)), rules })
    }

    pub fn names(&self) -> &Names {
        &self.rules.names
    }

    /// `17`, `(7, 31)` or `12, last = 3`.
    pub fn show(&self, position: &Position) -> String {
        self.names().position(position)
    }

    /// Says at which position a rule failed.
    #[cold]
    pub fn met_at(&self, fault: Fault, position: &Position) -> Fault {
        fault.met(|| Occasion::Position(self.show(position)))
    }

    /// Whether a position is one pile and nothing else.
    pub fn is_one_pile(&self, position: &Position) -> bool {
        position.piles.len() == 1 && self.is_only_piles()
    }

    /// Whether a position is a fixed number of piles and nothing else.
    pub fn is_only_piles(&self) -> bool {
        self.layout.is_plain() && self.rules.keeps_pile_count()
    }

    /// What the player who has just moved gets, if the game is over: by a rule, or because no move is left.
    pub fn end(&self, position: &Position, budget: &Budget) -> Result<Option<Verdict>, Fault> {
        Mover::new(self, budget).end(position)
    }

    /// Who has won a game that ended here with this verdict; `None` is a draw.
    pub fn winner(&self, position: &Position, verdict: Verdict) -> Option<Player> {
        match verdict {
            _ if self.rules.is_scoring() => Player::ahead_by(position.lead()),
            Verdict::Win => Some(position.player().other()),
            Verdict::Lose => Some(position.player()),
            Verdict::Draw => None,
        }
    }
}
