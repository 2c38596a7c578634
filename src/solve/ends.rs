//! Where the end rules apply, for a stretch of one pile at a time.

use super::line::{Line, Tracer, Varying};
use super::value::Rank;
use crate::budget::Budget;
use crate::rules::{Fault, Position, Rules, Scene};
use crate::syntax::tree::{Comparison, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No rule ends the game here.
    Live,
    Over(Verdict),
    /// No move may lead here.
    Illegal,
}

impl Status {
    /// As a successor, unless it is live.
    pub fn rank(self) -> Option<Rank> {
        match self {
            Status::Live => None,
            Status::Over(verdict) => Some(Rank::ended(verdict)),
            Status::Illegal => Some(Rank::NONE),
        }
    }
}

/// Play stays on the side of each exact target that it starts on, so the other side is simply illegal.
pub struct Ends<'g> {
    rules: &'g Rules,
    /// Each exact target, and how it compares on the far side.
    barred: Vec<(usize, Comparison)>,
    pub tracer: Tracer,
    here: Position,
}

impl<'g> Ends<'g> {
    pub fn from(rules: &'g Rules, start: &Position, budget: &Budget) -> Result<Ends<'g>, Fault> {
        let (mut tracer, mut barred) = (Tracer::new(budget), Vec::new());
        for (index, target) in rules.targets.iter().enumerate() {
            if target.sign == Comparison::Equal {
                let mut number = |term| tracer.evaluator.number(term, &Scene::at(start, &target.span));
                let below = number(&target.watched)? < number(&target.goal)?;
                barred.push((index, if below { Comparison::Greater } else { Comparison::Less }));
            }
        }
        Ok(Ends { rules, barred, tracer, here: start.clone() })
    }

    pub fn status(&mut self, piles: &[i64]) -> Result<Status, Fault> {
        let Some((&last, leading)) = piles.split_last() else { return Ok(Status::Illegal) };
        Ok(self.stretch(leading, last, 1, 1)?.0)
    }

    /// The status where the last pile is `last`, and for how many steps of `slope` it surely stays so, up to `most`.
    pub fn stretch(
        &mut self,
        leading: &[i64],
        last: i64,
        slope: i64,
        most: i64,
    ) -> Result<(Status, i64), Fault> {
        self.here.piles.clear();
        self.here.piles.extend(leading.iter().copied().chain([last]));
        self.tracer.begin(Varying::Pile(leading.len()), slope, most);
        self.tracer.evaluator.meter.tick(8)?;
        let status = self.trace(Line { first: last, slope })?;
        Ok((status, self.tracer.length))
    }

    fn trace(&mut self, last: Line) -> Result<Status, Fault> {
        let Ends { rules, barred, tracer, here } = self;
        if tracer.is_negative(last) {
            return Ok(Status::Illegal);
        }
        for require in &rules.requires {
            if !tracer.holds(&require.term, &Scene::at(here, &require.span))? {
                return Ok(Status::Illegal);
            }
        }
        let compare = |tracer: &mut Tracer, index: usize, sign: Comparison| {
            let target = &rules.targets[index];
            let scene = Scene::at(here, &target.span);
            let (watched, goal) = (tracer.line(&target.watched, &scene)?, tracer.line(&target.goal, &scene)?);
            Ok::<_, Fault>(tracer.compare(sign, watched, goal))
        };
        for &(index, far_side) in &*barred {
            if compare(tracer, index, far_side)? {
                return Ok(Status::Illegal);
            }
        }
        for (verdict, condition) in &rules.verdicts {
            if tracer.holds(&condition.term, &Scene::at(here, &condition.span))? {
                return Ok(Status::Over(*verdict));
            }
        }
        for (index, target) in rules.targets.iter().enumerate() {
            if compare(tracer, index, target.sign)? {
                return Ok(Status::Over(rules.last_move()));
            }
        }
        Ok(Status::Live)
    }
}
