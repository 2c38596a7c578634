//! One pile with steps and leaps, such as `+1` and `×2`. While each leap lands in a stretch whose outcomes repeat, the
//! outcomes repeat too, so a few hundred such bands reach from the end of the game to any start.

mod line;
mod plan;
mod ramp;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::MethodName;
use super::form::Form;
use super::horizon::Goal;
use super::method::{Method, Need, TRIAL, within};
use super::solver::Solver;
use super::value::{Outcome, Value};
use crate::budget::Budget;
use crate::rules::{Fault, Position, attempt};
use line::Bands;
use plan::{Phase, Plan, Shift};

/// So near the end, a table is as quick.
const NEAR: i128 = 256;
/// Bands give no lengths. Where play takes so few steps to the end, they are worth a search.
const FEW_STEPS: i128 = 1 << 21;
/// Elsewhere, the steps spent on a length in passing, and how far ahead a quick end is looked for.
const GLANCE: u64 = 100_000;
const SOON: u64 = 4;

/// With the form that says which positions they speak of.
type Planned = (Bands, Rc<Form>);

#[derive(Default)]
pub struct Banded {
    /// Not yet looked for, or whether the game has bands.
    bands: RefCell<Option<Option<Planned>>>,
    has_sought_length: Cell<bool>,
}

impl Method for Banded {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        need: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        if need == Need::Length || position.piles.len() != 1 {
            return Ok(None);
        }
        let mut all = self.bands.borrow_mut();
        if all.is_none() {
            let form = solver.form(position, budget)?.map(|(form, _)| form);
            *all = Some(form.and_then(|form| Some((Bands::new(Plan::of(&form)?, budget), form))));
        }
        let fits = |(_, form): &&mut Planned| form.coordinates(&solver.game, position).is_some();
        let Some((bands, _)) = all.iter_mut().flatten().find(fits) else { return Ok(None) };
        let place = bands.plan.direction * i128::from(position.piles[0]);
        let Some(distance @ NEAR..) = distance(&bands.plan, place) else { return Ok(None) };
        if need == Need::Value
            && let Some(value) = self.with_length(solver, position, (&bands.plan, distance), budget)?
        {
            return Ok(Some(value));
        }
        let found = within(budget, bands.outcome(place, &budget.trial(5 * TRIAL)).map_err(Fault::from))?;
        let Some(outcome) = found else {
            *all = Some(None);
            return Ok(None);
        };
        solver.using(MethodName::Bands);
        let plies = if need == Need::Value { ends_soon(solver, position, outcome, budget)? } else { None };
        Ok(Some(Value { outcome, plies }))
    }

    fn size(&self) -> usize {
        self.bands.try_borrow().ok().and_then(|bands| Some(bands.as_ref()?.as_ref()?.0.size())).unwrap_or(0)
    }
}

impl Banded {
    /// By the other methods, if they are within reach.
    fn with_length(
        &self,
        solver: &Solver,
        position: &Position,
        (plan, distance): (&Plan, i128),
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        let steps = plan
            .moves
            .iter()
            .filter_map(|shift| if let Shift::Step(low, _) = shift { Some(*low) } else { None });
        let trial = match steps.min() {
            _ if distance <= budget.limits().positions.into() => budget.clone(),
            _ if self.has_sought_length.get() => return Ok(None),
            Some(least) if distance / least <= FEW_STEPS => budget.trial(5 * TRIAL),
            _ => budget.trial(GLANCE),
        };
        let value = match solver.full_value(position, &trial) {
            Err(fault) if fault.is_too_much(budget) => None,
            other => Some(other?),
        };
        self.has_sought_length.set(value.is_none());
        Ok(value)
    }
}

/// From the first live place. `None` on the far side of an exact target, or where a `require` fails.
fn distance(plan: &Plan, place: i128) -> Option<i128> {
    let is_live = |phase: &Phase| matches!(phase, Phase::Live(_));
    let first = plan.zones.iter().find(|zone| zone.phases.iter().any(is_live))?;
    let own = plan.zones.iter().rfind(|zone| zone.start <= place)?;
    is_live(&own.phase(place)).then_some(place - first.start)
}

fn ends_soon(
    solver: &Solver,
    position: &Position,
    outcome: Outcome,
    budget: &Budget,
) -> Result<Option<u64>, Fault> {
    let first = |trial: &Budget| {
        for plies in (0..=SOON).filter(|_| outcome != Outcome::Draw) {
            if solver.look(position, Goal::of(outcome), plies, trial)? {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    };
    Ok(attempt(budget, GLANCE, first)?.flatten())
}
