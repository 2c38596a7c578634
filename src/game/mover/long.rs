//! Long moves: loops, a guard and effects.

use super::{Arrival, Attempt, GoesOn, Mover};
use crate::rules::{Evaluator, Fault, FaultKind, LongMove, MAX_ITEMS, Place, Term};

impl Mover<'_> {
    pub(super) fn long(
        &mut self,
        attempt: &Attempt,
        long: &LongMove,
        depth: usize,
        visit: &mut impl FnMut(Arrival) -> GoesOn,
    ) -> GoesOn {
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
        visit: &mut impl FnMut(Arrival) -> GoesOn,
    ) -> GoesOn {
        if !self.is_allowed(attempt)? {
            return Ok(true);
        }
        let (mut changes, mut fits) = (false, true);
        for effect in &long.effects {
            if let Place::Pile(index) = effect.place {
                let pile = self.evaluator.new_pile(&effect.value, &attempt.scene)?;
                (changes, fits) = (
                    changes | (pile != attempt.scene.position.piles[index]),
                    fits & (pile >= self.game.rules.floor()),
                );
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
        visit: &mut impl FnMut(Arrival) -> GoesOn,
    ) -> GoesOn {
        if !self.is_allowed(attempt)? {
            return Ok(true);
        }
        let here = attempt.scene.position;
        self.evaluator.meter.tick(self.weight)?;
        let score = self.apply_effects(attempt, long)?;
        let same_piles = self.next.piles.len() == here.piles.len() && self.next.piles.iter().eq(&here.piles);
        let changes = !same_piles || score != 0 || self.next.vars != here.vars;
        let legal = changes && self.next.piles.iter().all(|&pile| pile >= self.game.rules.floor());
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
                Evaluator::index(evaluator.number(place, scene)?, size).map_err(|kind| kind.at(&effect.span))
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
                        return Err(FaultKind::NamedPilesCount { named, given }.at(&effect.span));
                    }
                    continue;
                }
            };
            if self.written.contains(&(var, index)) {
                return Err(FaultKind::PlaceSetTwice.at(&effect.span));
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
            if next.piles.len() > MAX_ITEMS {
                return Err(FaultKind::TooManyItems.at(&attempt.rule.span));
            }
        }
        Ok(score)
    }
}
