//! Answers questions about any position of one game, choosing the method and keeping what it learns.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use super::MethodName;
use super::form::{Form, View};
use super::general::General;
use super::horizon::{Goal, Horizon};
use super::method::{Method, Need, TRIAL};
use super::value::{Outcome, Rank, Value};
use crate::budget::Budget;
use crate::catalogue::{Message, message};
use crate::diagnostic::Diagnostic;
use crate::game::{Game, Mover};
use crate::rules::{Fault, FaultKind, Input, Player, Position};
use crate::source::Span;
use crate::syntax::tree::{Ending, Verdict};

/// A form, and the coordinates of a position in it.
type Placed = (Rc<Form>, Vec<i64>);

/// Up to this many plies ahead, a bounded question never tries to solve the whole game.
const SHALLOW: u64 = 8;
/// A family whose members each need a form of their own is left to the general search after so many.
const MOST_FORMS: usize = 64;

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
    /// The general search, with the rules compiled however small the game.
    #[cfg(test)]
    Packed,
}

impl Approach {
    pub(super) fn is_plain_retrograde(self) -> bool {
        #[cfg(test)]
        return matches!(self, Approach::Retrograde | Approach::Arrays);
        #[cfg(not(test))]
        false
    }

    pub(super) fn packs_at_once(self) -> bool {
        #[cfg(test)]
        return self == Approach::Packed;
        #[cfg(not(test))]
        false
    }
}

#[derive(Clone, Debug, Default)]
pub struct Effort {
    pub methods: BTreeSet<MethodName>,
    pub positions: u64,
}

pub struct Solver {
    pub game: Game,
    pub(super) approach: Approach,
    methods: Vec<Box<dyn Method>>,
    /// The last that was made, and how many have been.
    form: RefCell<(Option<Rc<Form>>, usize)>,
    pub(super) general: RefCell<General>,
    horizon: RefCell<Horizon>,
    used: RefCell<BTreeSet<MethodName>>,
    is_partial: Cell<bool>,
    /// Whether a try at the whole game has been in vain.
    too_large: Cell<bool>,
}

impl Solver {
    pub(super) fn with(
        methods: Vec<Box<dyn Method>>,
        game: Game,
        approach: Approach,
        budget: &Budget,
    ) -> Solver {
        let general = General::new(&game, approach, budget);
        let (general, horizon) = (RefCell::new(general), RefCell::new(Horizon::new(&game, budget)));
        let (form, used, is_partial, too_large) = Default::default();
        Solver { game, approach, methods, form, general, horizon, used, is_partial, too_large }
    }

    /// The method of this type, if the approach allows it.
    pub(super) fn method<M: Method>(&self) -> Option<&M> {
        self.methods.iter().find_map(|method| (&**method as &dyn Any).downcast_ref())
    }

    /// The normal form that speaks of a live position, and the position in it.
    pub(super) fn form(&self, position: &Position, budget: &Budget) -> Result<Option<Placed>, Fault> {
        let (form, made) = &mut *self.form.borrow_mut();
        let fitting = |form: &Rc<Form>| Some((Rc::clone(form), form.coordinates(&self.game, position)?));
        if let found @ Some(_) = form.as_ref().and_then(fitting) {
            return Ok(found);
        } else if *made >= MOST_FORMS {
            return Ok(None);
        }
        let new = Form::of(&self.game, position, View::Whole, budget)?.map(Rc::new);
        *made += if new.is_some() { 1 } else { MOST_FORMS / 2 };
        Ok(new.and_then(|new| fitting(form.insert(new))))
    }

    pub fn effort(&self) -> Effort {
        let held =
            self.general.borrow().size() + self.methods.iter().map(|method| method.size()).sum::<usize>();
        Effort { methods: self.used.borrow().clone(), positions: held as u64 + self.horizon.borrow().visited }
    }

    /// Whether some positions may be beyond it, though it has valued others.
    pub fn is_partial(&self) -> bool {
        self.is_partial.get()
    }

    pub(super) fn mark_partial(&self) {
        self.is_partial.set(true);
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
        let found = self.first(|method| method.value(self, position, need, budget))?;
        found.map_or_else(|| self.ranked(position, budget).map(Value::from), Ok)
    }

    /// The answer of the first method that has one.
    pub(super) fn first<T>(
        &self,
        ask: impl Fn(&dyn Method) -> Result<Option<T>, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.methods.iter().find_map(|method| ask(&**method).transpose()).transpose()
    }

    fn known(&self, position: &Position) -> Result<Option<Value>, Fault> {
        match self.methods.iter().find_map(|method| method.known(&self.game, position)) {
            None => Ok(self.general.borrow_mut().known_rank(&self.game, position)?.map(Value::from)),
            known => Ok(known),
        }
    }

    pub(super) fn verdict(&self, position: &Position, budget: &Budget) -> Result<Option<Verdict>, Fault> {
        Mover::new(&self.game, budget).verdict(position)
    }

    pub(super) fn using(&self, method: MethodName) {
        self.used.borrow_mut().insert(method);
    }

    /// By the general search.
    pub(super) fn ranked(&self, position: &Position, budget: &Budget) -> Result<Rank, Fault> {
        let rank = self.general.borrow_mut().rank(self, position, budget)?;
        self.using(MethodName::Retrograde);
        Ok(rank)
    }

    pub(super) fn look(
        &self,
        position: &Position,
        goal: Goal,
        plies: u64,
        budget: &Budget,
    ) -> Result<bool, Fault> {
        self.using(MethodName::Horizon);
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
            None => match self.first(|method| method.lead(self, position, budget))? {
                Some(lead) => lead,
                None => self.general.borrow_mut().lead(self, position, budget)?,
            },
        };
        self.using(MethodName::Score);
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
        self.using(MethodName::Grundy);
        if let Some(value) = self.first(|method| method.grundy(self, position, budget))? {
            return Ok(value);
        }
        let value = self.general.borrow_mut().grundy(self, position, budget)?;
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
