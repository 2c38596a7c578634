//! Answers questions about any position of one game, choosing the method and keeping what it learns.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use super::dense::Dense;
use super::general::General;
use super::horizon::{Goal, Horizon};
use super::period::Need;
use super::proofs::{Proofs, positions_below, sorted_positions, within};
use super::sum::xor;
use super::value::{Outcome, Rank, Value};
use crate::budget::Budget;
use crate::catalogue::{Message, message};
use crate::diagnostic::Diagnostic;
use crate::game::{Game, Mover};
use crate::rules::{Fault, FaultKind, Input, Player, Position};
use crate::source::Span;
use crate::syntax::tree::{Ending, Verdict};

/// The steps given to a search that may be in vain: about a tenth of a second.
pub(super) const TRIAL: u64 = 20_000_000;
/// Up to this many plies ahead, a bounded question never tries to solve the whole game.
const SHALLOW: u64 = 8;
/// Where a theorem gives the winner, the length is sought only among so many positions in a table, or hashed.
const WORTH_TABLING: f64 = 2e7;
const WORTH_HASHING: f64 = 2e5;

/// Which methods a solver may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Approach {
    #[default]
    Best,
    /// Only those that suit any game.
    General,
    /// Plain retrograde analysis, for the others to be tested against.
    #[cfg(test)]
    Retrograde,
    /// Arrays wherever they can be used, however small the game.
    #[cfg(test)]
    Arrays,
}

impl Approach {
    pub(super) fn allows_arrays(self) -> bool {
        match self {
            Approach::Best => true,
            #[cfg(test)]
            Approach::Arrays => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    Retrograde,
    Horizon,
    Score,
    Grundy,
    Period,
    Sweep,
    DenseRetrograde,
}

#[derive(Clone, Debug, Default)]
pub struct Effort {
    pub methods: BTreeSet<Method>,
    pub positions: u64,
}

pub struct Solver {
    pub game: Game,
    pub(super) approach: Approach,
    pub(super) general: RefCell<General>,
    pub(super) proofs: Proofs,
    pub(super) dense: Dense,
    horizon: RefCell<Horizon>,
    methods: RefCell<BTreeSet<Method>>,
    /// Whether some value came from looking ahead, because the positions seemed to have no end.
    looked_ahead: Cell<bool>,
    /// Whether a try at the whole game has been in vain.
    too_large: Cell<bool>,
    /// The fewest positions among which the length of a sum has been sought in vain.
    too_many: Cell<f64>,
}

impl Method {
    /// For people.
    pub fn title(self) -> Message {
        message!("method-names").entry(self.name().to_lowercase().replace(' ', "-"))
    }

    /// For JSON.
    pub fn name(self) -> &'static str {
        match self {
            Method::Retrograde => "retrograde",
            Method::Horizon => "horizon",
            Method::Score => "score",
            Method::Grundy => "Grundy",
            Method::Period => "period",
            Method::Sweep => "sweep",
            Method::DenseRetrograde => "dense retrograde",
        }
    }
}

impl Solver {
    pub fn new(game: Game, approach: Approach, budget: &Budget) -> Solver {
        let is_unusual = approach == Approach::Best && !game.rules.has_plain_piles();
        let approach = if is_unusual { Approach::General } else { approach };
        let mut general = General::new(&game, budget);
        general.has_cycles = !matches!(approach, Approach::Best | Approach::General);
        let (general, horizon) = (RefCell::new(general), RefCell::new(Horizon::new(&game, budget)));
        let (proofs, dense, methods, looked_ahead, too_large) = Default::default();
        let too_many = Cell::new(f64::INFINITY);
        Solver { game, approach, general, proofs, dense, horizon, methods, looked_ahead, too_large, too_many }
    }

    pub fn effort(&self) -> Effort {
        let positions = (self.general.borrow().size() + self.proofs.size() + self.dense.size()) as u64
            + self.horizon.borrow().visited;
        Effort { methods: self.methods.borrow().clone(), positions }
    }

    /// Whether some positions may be beyond it, though it has valued others.
    pub fn is_partial(&self) -> bool {
        self.looked_ahead.get()
    }

    /// The cheapest question. In a scoring game, the scores so far count.
    pub fn outcome(&self, position: &Position, budget: &Budget) -> Result<Outcome, Fault> {
        Ok(self.valued(position, Need::Outcome, budget)?.outcome)
    }

    pub fn winner(&self, position: &Position, budget: &Budget) -> Result<Option<Player>, Fault> {
        Ok(self.outcome(position, budget)?.winner(position.player()))
    }

    /// The outcome, with the length unless the game is so large that only a theorem gives the outcome.
    pub fn value(&self, position: &Position, budget: &Budget) -> Result<Value, Fault> {
        self.valued(position, Need::Value, budget)
    }

    /// The outcome with the length, whatever that costs.
    pub fn full_value(&self, position: &Position, budget: &Budget) -> Result<Value, Fault> {
        self.valued(position, Need::Length, budget)
    }

    fn valued(&self, position: &Position, need: Need, budget: &Budget) -> Result<Value, Fault> {
        if self.game.rules.is_scoring() {
            let winner = Player::ahead_by(self.margin(position, budget)?);
            return Ok(Value { outcome: Outcome::for_player(position.player(), winner), plies: None });
        }
        if let Some(value) = self.known(position)? {
            return Ok(value);
        }
        if let Some(verdict) = self.verdict(position, budget)? {
            return Ok(Rank::ended(verdict).into());
        }
        if let Some(value) = self.by_period(position, need, budget)? {
            return Ok(value);
        }
        if need != Need::Length
            && let Some(value) = self.by_sum(position, budget)?
        {
            let with_length = if need == Need::Value { self.length_of_sum(position, budget)? } else { None };
            return Ok(with_length.unwrap_or(value));
        }
        self.searched(position, budget)
    }

    fn known(&self, position: &Position) -> Result<Option<Value>, Fault> {
        match self.proofs.known(position).or_else(|| self.dense.known(&self.game, position).map(Value::from))
        {
            None => Ok(self.general.borrow_mut().known_rank(position)?.map(Value::from)),
            known => Ok(known),
        }
    }

    /// Unless there are too many positions.
    fn length_of_sum(&self, position: &Position, budget: &Budget) -> Result<Option<Value>, Fault> {
        let (game, largest) = (&self.game, position.piles.iter().copied().max().unwrap_or(0));
        let all = positions_below(game, position);
        let (tabled, hashed) = match (game.rules.splits_piles(), game.layout.ordered) {
            (true, _) => (f64::INFINITY, all),
            (false, true) => (all, all),
            (false, false) => (all, sorted_positions(position.piles.len(), largest)),
        };
        if all >= self.too_many.get() || (tabled > WORTH_TABLING && hashed > WORTH_HASHING) {
            return Ok(None);
        }
        let value = within(budget, self.searched(position, &budget.trial(2 * TRIAL)).map(Some))?;
        if value.is_none() {
            self.too_many.set(all);
        }
        Ok(value)
    }

    fn searched(&self, position: &Position, budget: &Budget) -> Result<Value, Fault> {
        if let Some(value) = self.known(position)? {
            return Ok(value);
        }
        if let Some(rank) = self.by_array(position, budget)? {
            return Ok(rank.into());
        }
        if self.game.may_be_endless() {
            let trial = budget.trial(if self.is_partial() { TRIAL / 100 } else { TRIAL });
            let fault = match self.ranked(position, &trial) {
                Err(fault) if fault.is_too_much(budget) => fault,
                other => return other.map(Value::from),
            };
            match self.looking_ahead(position, &budget.trial(TRIAL)) {
                Err(again) if again.is_too_much(budget) && fault.is_growth() => return Err(fault),
                Err(again) if again.is_too_much(budget) => {}
                other => return other,
            }
        }
        self.ranked(position, budget).map(Value::from)
    }

    pub(super) fn verdict(&self, position: &Position, budget: &Budget) -> Result<Option<Verdict>, Fault> {
        Mover::new(&self.game, budget).verdict(position)
    }

    pub(super) fn using(&self, method: Method) {
        self.methods.borrow_mut().insert(method);
    }

    pub(super) fn ranked(&self, position: &Position, budget: &Budget) -> Result<Rank, Fault> {
        let rank = self.general.borrow_mut().rank(&self.game, position, budget)?;
        self.using(Method::Retrograde);
        Ok(rank)
    }

    /// Looks further and further ahead until one player is seen to win.
    fn looking_ahead(&self, position: &Position, budget: &Budget) -> Result<Value, Fault> {
        let mut plies = 0;
        loop {
            budget.spend(50)?;
            for (outcome, goal) in [(Outcome::Win, Goal::Win), (Outcome::Loss, Goal::Loss)] {
                if self.look(position, goal, plies, budget)? {
                    self.looked_ahead.set(true);
                    return Ok(Value { outcome, plies: Some(plies) });
                }
            }
            plies += 1;
        }
    }

    fn look(&self, position: &Position, goal: Goal, plies: u64, budget: &Budget) -> Result<bool, Fault> {
        self.using(Method::Horizon);
        self.horizon.borrow_mut().search(&self.game, position, goal, plies, budget)
    }

    /// Whether the player to move wins, or loses, within so many plies. Not for scoring games.
    pub fn ends_within(
        &self,
        position: &Position,
        outcome: Outcome,
        plies: u64,
        budget: &Budget,
    ) -> Result<bool, Fault> {
        let fits =
            |value: Value| value.outcome == outcome && value.plies.is_some_and(|length| length <= plies);
        if let Some(value) = self.known(position)? {
            return Ok(fits(value));
        }
        if plies > SHALLOW && !self.too_large.get() {
            // The further the question looks, the more it is worth to solve the game outright.
            match self.full_value(position, &budget.trial(plies.saturating_mul(TRIAL / 50))) {
                Err(fault) if fault.is_too_much(budget) => self.too_large.set(true),
                other => return other.map(fits),
            }
        }
        self.look(position, Goal::of(outcome), plies, budget)
    }

    /// Whether in some game, however badly played, exactly that ply ends it and wins for whoever makes it.
    pub fn could_win_at(&self, position: &Position, ply: u64, budget: &Budget) -> Result<bool, Fault> {
        self.look(position, Goal::WinningEnd, ply, budget)
    }

    /// First's lead at the end of a scoring game, with the scores so far.
    pub fn margin(&self, position: &Position, budget: &Budget) -> Result<i64, Fault> {
        let lead = match self.verdict(position, budget)? {
            Some(_) => 0,
            None => self.general.borrow_mut().lead(&self.game, position, budget)?,
        };
        self.using(Method::Score);
        let so_far = i128::from(position.scores[0]) - i128::from(position.scores[1]);
        let margin = so_far + if position.player() == Player::First { lead } else { -lead };
        i64::try_from(margin).map_err(|_| FaultKind::Overflow.at(&self.game.rules.ending_span))
    }

    /// `asked` is blamed if the game has no Grundy values.
    pub fn grundy(&self, position: &Position, asked: &Span, budget: &Budget) -> Result<i64, Fault> {
        let refusal = |reason: Message| -> Fault {
            Diagnostic::error(reason).at(asked).help(message!("method-no-grundy-help")).into()
        };
        if let Some(reason) = self.why_no_grundy_values() {
            return Err(refusal(reason));
        }
        if self.verdict(position, budget)?.is_some() {
            return Ok(0);
        }
        self.using(Method::Grundy);
        if let Some(values) = self.pile_values(position, budget)? {
            return Ok(xor(&values));
        }
        let value = self.general.borrow_mut().grundy(&self.game, position, budget)?;
        value.map(i64::from).map_err(|round| refusal(message!("method-no-grundy-loopy", round)))
    }

    /// Why the rules allow no Grundy values, if they do not.
    pub fn why_no_grundy_values(&self) -> Option<Message> {
        let rules = &self.game.rules;
        let counts_apart = rules.moves.iter().any(|rule| rule.uses.as_ref().is_some_and(|uses| uses.each));
        if rules.ending != Ending::LastMoveWins
            || rules.has_verdict(Verdict::Lose)
            || rules.has_verdict(Verdict::Draw)
        {
            Some(message!("method-no-grundy-ending"))
        } else if counts_apart
            || rules.never_repeat_own
            || rules.terms().any(|term| term.reads(Input::Player) || term.reads(Input::Mover))
        {
            Some(message!("method-no-grundy-partisan"))
        } else {
            None
        }
    }
}
