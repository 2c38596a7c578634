//! Makes every legal move from a position, without allocating.

use super::Game;
use super::referee::{Referee, met};
use crate::budget::Budget;
use crate::rules::{
    Action, Change, Evaluator, Fault, LongMove, MoveRule, Place, Position, Problem, Scene, Term,
};
use crate::syntax::tree::Verdict;

/// A legal move, as it is made.
pub struct Arrival<'a> {
    pub rule: usize,
    /// The pile that the move was tried on, if it needs one.
    pub pile: usize,
    /// The amount, or the values of the `for` variables.
    pub values: &'a [i64],
    /// Its `step` and `scores` are those of the position before.
    pub after: &'a Position,
    pub score: i64,
    /// What the mover gets, if a rule ends the game here.
    pub end: Option<Verdict>,
}

/// `Ok(false)` means that the visitor has seen enough.
type Going = Result<bool, Fault>;

pub struct Mover<'g> {
    game: &'g Game,
    evaluator: Evaluator,
    referee: Referee<'g>,
    /// Between moves, the same as the position moved from, but one move later.
    next: Position,
    /// The single places that the present long move has set: the `var`, if it is not a pile, and the index.
    written: Vec<(Option<usize>, usize)>,
    /// The steps that a move costs for the size of the position.
    weight: u64,
}

/// The move being tried.
struct Attempt<'a> {
    index: usize,
    rule: &'a MoveRule,
    scene: Scene<'a>,
}

impl<'g> Mover<'g> {
    pub fn new(game: &'g Game, budget: &Budget) -> Mover<'g> {
        let (evaluator, referee) = (Evaluator::new(budget), Referee::new(game, budget));
        Mover { game, evaluator, referee, next: Position::default(), written: Vec::new(), weight: 0 }
    }

    /// What the player who has just moved gets, if a rule ends the game here.
    pub fn verdict(&mut self, position: &Position) -> Result<Option<Verdict>, Fault> {
        self.referee.verdict(position)
    }

    /// The same, or because no move is left.
    pub fn end(&mut self, position: &Position) -> Result<Option<Verdict>, Fault> {
        match self.verdict(position)? {
            None => Ok(self.each(position, |_| Ok(false))?.then(|| self.game.rules.last_move())),
            ended => Ok(ended),
        }
    }

    /// Shows `visit` each legal move, while it says true, from a position that no rule has ended.
    pub fn each(&mut self, here: &Position, mut visit: impl FnMut(Arrival) -> Going) -> Going {
        self.each_of(0..self.game.rules.moves.len(), here, &mut visit)
    }

    /// The same for some of the rules.
    pub fn each_of(
        &mut self,
        rules: impl Iterator<Item = usize>,
        here: &Position,
        visit: &mut impl FnMut(Arrival) -> Going,
    ) -> Going {
        self.try_rules(rules, here, visit).map_err(|fault| met(fault, self.game, here))
    }

    fn try_rules(
        &mut self,
        rules: impl Iterator<Item = usize>,
        here: &Position,
        visit: &mut impl FnMut(Arrival) -> Going,
    ) -> Going {
        let game = self.game;
        self.prepare(here)?;
        for index in rules {
            let rule = &game.rules.moves[index];
            for pile in rule.on.piles(here.piles.len()) {
                let attempt = Attempt { index, rule, scene: Scene { pile, ..Scene::at(here, &rule.span) } };
                let going = match &rule.action {
                    Action::Long(long) => self.long(&attempt, long, 0, visit)?,
                    _ if !self.is_allowed(&attempt)? => true,
                    Action::Short(change, amounts) => self.short(&attempt, *change, amounts, visit)?,
                    Action::Pass => self.arrive(&attempt, None, 0, 0, visit)?,
                };
                if !going {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn prepare(&mut self, here: &Position) -> Result<(), Fault> {
        self.evaluator.reset();
        self.weight = here.bytes() / 256 * 4;
        self.evaluator.meter.tick(2 + self.weight + self.game.rules.moves.len() as u64)?;
        self.next.copy_from(here);
        self.next.played += 1;
        self.referee.prepare(here)
    }

    #[inline]
    fn is_allowed(&mut self, attempt: &Attempt) -> Going {
        attempt.rule.guard.as_ref().map_or(Ok(true), |guard| self.evaluator.holds(guard, &attempt.scene))
    }

    #[inline]
    fn short(
        &mut self,
        attempt: &Attempt,
        change: Change,
        amounts: &Term,
        visit: &mut impl FnMut(Arrival) -> Going,
    ) -> Going {
        let index = attempt.scene.pile;
        let pile = attempt.scene.position.piles[index];
        // A pile that becomes one given value has no amount to tell one such move from another.
        let nameless = change == Change::Become && !amounts.has_items();
        let mut cursor = self.evaluator.open(amounts, &attempt.scene)?;
        match change {
            Change::Add => cursor.stop_at(self.referee.room_to_move(attempt.scene.position, true)),
            Change::Take => {
                cursor.stop_at(self.referee.room_to_move(attempt.scene.position, false).min(pile))
            }
            _ => {}
        }
        while let Some(amount) = self.evaluator.next(&mut cursor)? {
            let changed = change.of(pile, amount).map_err(|problem| problem.at(&attempt.rule.span))?;
            if let Some(changed) = changed.filter(|&changed| changed >= 0 && changed != pile) {
                self.next.piles[index] = changed;
                if !self.arrive(attempt, (!nameless).then_some(amount), 0, 0, visit)? {
                    return Ok(false);
                }
            }
        }
        self.evaluator.close(cursor);
        self.next.piles[index] = pile;
        Ok(true)
    }

    fn long(
        &mut self,
        attempt: &Attempt,
        long: &LongMove,
        depth: usize,
        visit: &mut impl FnMut(Arrival) -> Going,
    ) -> Going {
        let Some((_, values)) = long.loops.get(depth) else {
            return self.long_with_values(attempt, long, visit);
        };
        let sets_named_piles = depth + 1 == long.loops.len()
            && long.effects.iter().all(|effect| matches!(effect.place, Place::Pile(_)));
        let mut cursor = self.evaluator.open(values, &attempt.scene)?;
        while let Some(value) = self.evaluator.next(&mut cursor)? {
            self.evaluator.locals[depth] = value;
            let going = if sets_named_piles {
                self.on_named_piles(attempt, long, visit)?
            } else {
                self.long(attempt, long, depth + 1, visit)?
            };
            if !going {
                return Ok(false);
            }
        }
        if sets_named_piles {
            self.next.piles.clone_from(&attempt.scene.position.piles);
        }
        self.evaluator.close(cursor);
        Ok(true)
    }

    /// The commonest long move, made quickly: each try sets the same piles, so none has to be undone.
    #[inline(always)]
    fn on_named_piles(
        &mut self,
        attempt: &Attempt,
        long: &LongMove,
        visit: &mut impl FnMut(Arrival) -> Going,
    ) -> Going {
        if !self.is_allowed(attempt)? {
            return Ok(true);
        }
        let (mut changes, mut fits) = (false, true);
        for effect in &long.effects {
            if let Place::Pile(index) = effect.place {
                let pile = self.evaluator.number(&effect.value, &attempt.scene)?;
                (changes, fits) =
                    (changes | (pile != attempt.scene.position.piles[index]), fits & (pile >= 0));
                self.next.piles[index] = pile;
            }
        }
        Ok(!(changes && fits) || self.arrive(attempt, None, long.loops.len(), 0, visit)?)
    }

    #[inline]
    fn long_with_values(
        &mut self,
        attempt: &Attempt,
        long: &LongMove,
        visit: &mut impl FnMut(Arrival) -> Going,
    ) -> Going {
        if !self.is_allowed(attempt)? {
            return Ok(true);
        }
        let here = attempt.scene.position;
        self.evaluator.meter.tick(self.weight)?;
        let score = self.apply_effects(attempt, long)?;
        let same_piles = self.next.piles.len() == here.piles.len() && self.next.piles.iter().eq(&here.piles);
        let changes = !same_piles || score != 0 || self.next.vars != here.vars;
        let legal = changes && self.next.piles.iter().all(|&pile| pile >= 0);
        let going = !legal || self.arrive(attempt, None, long.loops.len(), score, visit)?;
        if !same_piles {
            self.next.piles.clear();
            self.next.piles.extend(here.piles.iter().copied());
        }
        for effect in &long.effects {
            if let Place::Var(var) | Place::VarAt(var, _) = effect.place {
                self.next.vars[var].clone_from(&here.vars[var]);
            }
        }
        Ok(going)
    }

    /// Gives the points scored.
    #[inline]
    fn apply_effects(&mut self, attempt: &Attempt, long: &LongMove) -> Result<i64, Fault> {
        let (scene, here) = (&attempt.scene, attempt.scene.position);
        let (evaluator, next) = (&mut self.evaluator, &mut self.next);
        let (mut score, mut split) = (0, None);
        self.written.clear();
        for effect in &long.effects {
            let mut index = |place: &Term, size: usize| {
                Evaluator::index(evaluator.number(place, scene)?, size)
                    .map_err(|problem| problem.at(&effect.span))
            };
            let (var, index) = match &effect.place {
                Place::Pile(index) => (None, *index),
                Place::ThisPile | Place::Split => (None, scene.pile),
                Place::PileAt(place) => (None, index(place, here.piles.len())?),
                Place::VarAt(var, place) => (Some(*var), index(place, here.vars[*var].len())?),
                Place::Score => {
                    score = evaluator.number(&effect.value, scene)?;
                    continue;
                }
                Place::Var(var) => {
                    evaluator
                        .with_items(&effect.value, scene, |items| items.clone_into(&mut next.vars[*var]))?;
                    continue;
                }
                Place::Piles => {
                    evaluator.with_items(&effect.value, scene, |items| items.clone_into(&mut next.piles))?;
                    let (named, given) = (self.game.names().piles.len(), next.piles.len());
                    if named > 0 && given != named {
                        return Err(Problem::NamedPilesCount { named, given }.at(&effect.span));
                    }
                    continue;
                }
            };
            if self.written.contains(&(var, index)) {
                return Err(Problem::PlaceSetTwice.at(&effect.span));
            }
            self.written.push((var, index));
            match (var, &effect.place) {
                (_, Place::Split) => split = Some(&effect.value),
                (Some(var), _) => next.vars[var][index] = evaluator.number(&effect.value, scene)?,
                (None, _) => next.piles[index] = evaluator.number(&effect.value, scene)?,
            }
        }
        if let Some(parts) = split {
            let (drops_empty, pile) = (self.game.layout.drops_empty, here.piles[scene.pile]);
            evaluator.with_items(parts, scene, |parts| {
                let kept = parts.iter().copied().filter(|&part| part != 0 || !drops_empty);
                // To drop a pile that was already empty is no change.
                if !drops_empty || pile != 0 || kept.clone().next().is_some() {
                    next.piles.splice(scene.pile..=scene.pile, kept);
                }
            })?;
            if next.piles.len() > crate::rules::MAX_ITEMS {
                return Err(Problem::TooManyItems.at(&attempt.rule.span));
            }
        }
        Ok(score)
    }

    /// `self.next` has the move's effects. The move is told by its amount, or by so many `for` values.
    #[inline(always)]
    fn arrive(
        &mut self,
        attempt: &Attempt,
        amount: Option<i64>,
        loops: usize,
        score: i64,
        visit: &mut impl FnMut(Arrival) -> Going,
    ) -> Going {
        let (game, here) = (self.game, attempt.scene.position);
        if self.weight > 0 {
            self.evaluator.meter.tick(self.weight)?;
        }
        let values = if amount.is_some() { amount.as_slice() } else { &self.evaluator.locals[..loops] };
        if game.layout.recent {
            let number = game.ledger.borrow_mut().number(attempt.index, values)?;
            let (opponent, own) = (game.rules.never_repeat_opponent, game.rules.never_repeat_own);
            if (opponent && number == here.recent[0]) || (own && number == here.recent[1]) {
                return Ok(true);
            }
            self.next.recent = [number, if own { here.recent[0] } else { 0 }];
        }
        let mut tally = None;
        if attempt.rule.uses.is_some() {
            let Some((word, one)) = game.ledger.borrow_mut().tally(attempt.index, values, here)? else {
                return Ok(true);
            };
            if self.next.used.len() <= word {
                self.next.used.resize(word + 1, 0);
            }
            self.next.used[word] += one;
            tally = Some((word, one));
        }
        let judged =
            if self.referee.is_quiet(&self.next) { Some(None) } else { self.referee.judge(&self.next)? };
        let going = match judged {
            Some(end) => visit(Arrival {
                rule: attempt.index,
                pile: attempt.scene.pile,
                values,
                after: &self.next,
                score,
                end,
            })?,
            None => true,
        };
        if let Some((word, one)) = tally {
            self.next.used[word] -= one;
            self.next.used.truncate(here.used.len());
        }
        Ok(going)
    }
}
