//! Applies the end rules, and the rules that forbid a position.

use std::cmp::Ordering;

use super::Game;
use crate::budget::Budget;
use crate::rules::{Evaluator, Fault, Input, Position, Scene, Target, Term, compare};
use crate::syntax::tree::{Comparison, Verdict};

pub struct Referee<'g> {
    game: &'g Game,
    /// The end rules have `for` variables of their own.
    evaluator: Evaluator,
    /// Each exact target, and the side of it that no move may reach.
    barred: Vec<(&'g Target, Ordering)>,
    has_rules: bool,
    /// Totals at which no rule can apply, both ends left out. Most games have only a target for the total.
    quiet: (i64, i64),
}

impl<'g> Referee<'g> {
    pub fn new(game: &'g Game, budget: &Budget) -> Referee<'g> {
        let has_rules = game.rules.end_terms().next().is_some();
        Referee { game, evaluator: Evaluator::new(budget), barred: Vec::new(), has_rules, quiet: (0, 0) }
    }

    /// What the player who has just moved gets, if a rule ends the game here.
    pub fn verdict(&mut self, position: &Position) -> Result<Option<Verdict>, Fault> {
        self.evaluator.reset();
        self.first_verdict(position).map_err(|fault| self.game.met_at(fault, position))
    }

    /// Gets ready for the moves from a position.
    #[inline]
    pub fn prepare(&mut self, here: &Position) -> Result<(), Fault> {
        let rules = &self.game.rules;
        self.evaluator.reset();
        self.barred.clear();
        let (mut low, mut high) = (i64::MIN, i64::MAX);
        for target in &rules.targets {
            let mut is_above = matches!(target.sign, Comparison::AtLeast | Comparison::Greater);
            if target.sign == Comparison::Equal {
                let (watched, goal) = sides(target, &mut self.evaluator, here)?;
                self.barred.push((target, goal.cmp(&watched)));
                is_above = goal > watched;
            }
            match (&target.watched, &target.goal) {
                (Term::Read(Input::Total), &Term::Number(goal)) if is_above => high = high.min(goal),
                (Term::Read(Input::Total), &Term::Number(goal)) => low = low.max(goal),
                _ => low = i64::MAX,
            }
        }
        self.quiet =
            if rules.requires.is_empty() && rules.verdicts.is_empty() { (low, high) } else { (0, 0) };
        Ok(())
    }

    /// The most that the total can rise, or else fall, without jumping over an exact target.
    #[inline]
    pub fn room_to_move(&self, here: &Position, rises: bool) -> i64 {
        let far_side = if rises { Ordering::Greater } else { Ordering::Less };
        let gaps = self.barred.iter().filter_map(|&(target, side)| match (&target.watched, &target.goal) {
            (Term::Read(Input::Total), Term::Number(goal)) if side == far_side => {
                goal.checked_sub(here.total()?)?.checked_abs()
            }
            _ => None,
        });
        gaps.min().unwrap_or(i64::MAX)
    }

    /// Whether a move may surely lead here, and play go on.
    #[inline(always)]
    pub fn is_quiet(&self, after: &Position) -> bool {
        !self.has_rules || after.total().is_some_and(|total| self.quiet.0 < total && total < self.quiet.1)
    }

    /// The most that the total can rise, or else fall, with every total on the way quiet.
    #[inline]
    pub fn quiet_room(&self, here: &Position, rises: bool) -> i64 {
        match here.total() {
            Some(total) if self.quiet.0 < total && total < self.quiet.1 => {
                (if rises { self.quiet.1.saturating_sub(total) } else { total.saturating_sub(self.quiet.0) })
                    - 1
            }
            _ => 0,
        }
    }

    /// `None` if no move may lead here, or else the verdict, if there is one.
    pub fn judge(&mut self, after: &Position) -> Result<Option<Option<Verdict>>, Fault> {
        let judged = match self.allows(after) {
            Ok(true) => self.first_verdict(after).map(Some),
            other => other.map(|_| None),
        };
        judged.map_err(|fault| self.game.met_at(fault, after))
    }

    #[inline]
    fn allows(&mut self, after: &Position) -> Result<bool, Fault> {
        for require in &self.game.rules.requires {
            if !self.evaluator.holds(&require.term, &Scene::at(after, &require.span))? {
                return Ok(false);
            }
        }
        for (target, far_side) in &self.barred {
            let (watched, goal) = sides(target, &mut self.evaluator, after)?;
            if watched.cmp(&goal) == *far_side {
                return Ok(false);
            }
        }
        Ok(true)
    }

    #[inline]
    fn first_verdict(&mut self, position: &Position) -> Result<Option<Verdict>, Fault> {
        let rules = &self.game.rules;
        for (verdict, condition) in &rules.verdicts {
            if self.evaluator.holds(&condition.term, &Scene::at(position, &condition.span))? {
                return Ok(Some(*verdict));
            }
        }
        for target in &rules.targets {
            let (watched, goal) = sides(target, &mut self.evaluator, position)?;
            if compare(target.sign, watched, goal) {
                return Ok(Some(rules.last_move()));
            }
        }
        Ok(None)
    }
}

#[inline]
fn sides(target: &Target, evaluator: &mut Evaluator, position: &Position) -> Result<(i64, i64), Fault> {
    let scene = Scene::at(position, &target.span);
    Ok((evaluator.number(&target.watched, &scene)?, evaluator.number(&target.goal, &scene)?))
}
