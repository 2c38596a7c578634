//! Snakes and ladders: a pile that a move leaves on one number goes on to another.

use super::{Arrival, Attempt, GoesOn, Mover};
use crate::rules::{Fault, Place, Scene};

impl Mover<'_> {
    /// A pile that the move left alone stays where it is, and no pile jumps twice.
    #[inline(never)]
    pub(super) fn arrive_by_jumps(
        &mut self,
        attempt: &Attempt,
        amount: Option<i64>,
        loops: usize,
        score: i64,
        visit: &mut impl FnMut(Arrival) -> GoesOn,
    ) -> GoesOn {
        self.landed.clone_from(&self.next.piles);
        let before = &attempt.scene.position.piles;
        let splits = attempt.rule.effects().iter().any(|effect| matches!(effect.place, Place::Split));
        let parts = attempt.scene.pile..attempt.scene.pile + self.landed.len() + 1;
        for index in 0..self.landed.len() {
            let is_new = match self.landed.len() == before.len() {
                true => self.landed[index] != before[index],
                false => !splits || (parts.start..parts.end - before.len()).contains(&index),
            };
            if is_new {
                self.next.piles[index] = self.after_jump(self.landed[index])?;
            }
        }
        let floor = self.game.rules.floor();
        let fits = self.next.piles.iter().all(|&pile| pile >= floor);
        let going = !fits || self.judge(attempt, amount, loops, score, visit)?;
        self.next.piles.clone_from(&self.landed);
        Ok(going)
    }

    fn after_jump(&mut self, pile: i64) -> Result<i64, Fault> {
        for jump in &self.game.rules.jumps {
            let scene = Scene::of_constants(&[], &jump.span);
            if self.evaluator.number(&jump.from, &scene)? == pile {
                return self.evaluator.number(&jump.to, &scene);
            }
        }
        Ok(pile)
    }
}
