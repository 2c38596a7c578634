//! Games in which play need not end: the rules can show that no one is ever forced to lose, or that no one can win.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::MethodName;
use super::form::{Extents, Form, Status};
use super::method::{Method, Need};
use super::solver::Solver;
use super::value::{Outcome, Value};
use crate::budget::Budget;
use crate::game::Mover;
use crate::rules::{Action, Fault, FaultKind, Position, attempt};
use crate::syntax::tree::Verdict;

/// A game that is solved in so many steps, among so many positions, is not worth a look at its rules,
/// unless it has a pass.
const SMALL: u64 = 25_000;
const FEW_POSITIONS: usize = 500;
const DRAW: Value = Value { outcome: Outcome::Draw, plies: None };

#[derive(Default)]
pub struct Unending {
    is_large: Cell<bool>,
    /// The last form in which some play may end.
    ending: RefCell<Option<Rc<Form>>>,
}

impl Method for Unending {
    fn value(
        &self,
        solver: &Solver,
        position: &Position,
        _: Need,
        budget: &Budget,
    ) -> Result<Option<Value>, Fault> {
        let has_pass = solver.game.rules.moves.iter().any(|rule| matches!(rule.action, Action::Pass));
        if !has_pass && !self.is_large.get() && solver.general.borrow().size() < FEW_POSITIONS {
            if let Some(rank) = attempt(budget, SMALL, |trial| solver.ranked(position, trial))? {
                return Ok(Some(rank.into()));
            }
            self.is_large.set(true);
        }
        let Some((form, coordinates)) = solver.form(position, budget)? else { return Ok(None) };
        let is_new = self.ending.borrow().as_ref().is_none_or(|ending| !Rc::ptr_eq(ending, &form));
        let never_ends = if is_new { form.never_ends(&coordinates) } else { None };
        if is_new && never_ends.is_none() {
            self.ending.replace(Some(Rc::clone(&form)));
        }
        let value = match never_ends {
            Some(true) => {
                let rules = &solver.game.rules;
                let (span, has_target) =
                    rules.targets.first().map_or((&rules.ending_span, false), |target| (&target.span, true));
                return Err(FaultKind::NeverEnds { has_target }.at(span));
            }
            Some(false) => DRAW,
            None if form.can_always_pass()
                && form.status(&Extents::at(&coordinates)) == Some(Status::Live) =>
            {
                if is_new
                    && form.volume(&form.reach(&Extents::at(&coordinates))) > budget.limits().positions as f64
                {
                    solver.mark_partial();
                }
                with_free_pass(solver, &form, position, budget)?
            }
            None => return Ok(None),
        };
        solver.using(MethodName::Horizon);
        Ok(Some(value))
    }
}

/// Whoever can pass never loses, so the only win is a move that wins at once.
fn with_free_pass(
    solver: &Solver,
    form: &Form,
    position: &Position,
    budget: &Budget,
) -> Result<Value, Fault> {
    let here = form
        .coordinates(&solver.game, position)
        .map_or_else(|| form.extents(), |coordinates| Extents::at(&coordinates));
    let wins = form.ends.iter().filter(|(_, status)| *status == Status::Over(Verdict::Win));
    let may_win = |after: Extents| wins.clone().any(|(end, _)| after.truth(end) != Some(false));
    let wins_at_once = form.moves.iter().filter_map(|each| form.after(each, &here)).any(may_win)
        && !Mover::new(&solver.game, budget)
            .each(position, |arrival| Ok(arrival.end != Some(Verdict::Win)))?;
    Ok(if wins_at_once { Value { outcome: Outcome::Win, plies: Some(1) } } else { DRAW })
}
