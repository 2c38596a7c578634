//! Lowers the rules to the normal form, by working them out on expressions in place of numbers.

mod calls;
mod effects;
mod lists;
mod moves;
mod numbers;
mod orderless;

use super::condition::Condition;
use super::dimension::{Dimension, Dimensions, Shape};
use super::expr::Expr;
use super::extent::Extent;
use super::moves::Move;
use super::variable::MOST_DIMENSIONS;
use super::{Form, Status, View};
use crate::budget::{Budget, Stop};
use crate::game::Game;
use crate::rules::{Clause, Evaluator, Op, Place, Position, Rules, Scene, Target, Term, Type};
use crate::source::Span;
use crate::syntax::tree::Comparison;

/// Rules that take more work than this to lower are left to the general methods.
const MOST_WORK: usize = 200_000;
/// No key has room for the subsets of more numbers.
const MOST_MEMBERS: usize = 60;

/// The rules do something that rows of numbers cannot.
struct Unsuited;

type Lowered<T> = Result<T, Unsuited>;

struct Lowering<'g> {
    game: &'g Game,
    origin: &'g Position,
    dimensions: Dimensions,
    /// The rule being lowered, and the pile that it is tried on.
    span: &'g Span,
    pile: usize,
    locals: Vec<Expr>,
    /// What holds wherever the present part of the rule is reached.
    path: Vec<Condition>,
    choices: usize,
    /// Whether each value of a range gets a move of its own.
    unrolls: bool,
    /// Whether `piles` is wanted only for which sizes it holds, not for how many of each or where.
    is_sampling_piles: bool,
    /// Where working out the present rule is a fault.
    faults: Vec<Condition>,
    moves: Vec<Move>,
    functions: usize,
    work: usize,
}

pub fn lower(game: &Game, origin: &Position, view: View, budget: &Budget) -> Result<Option<Form>, Stop> {
    if let form @ Some(_) = lower_with(game, (&[], &game.rules), origin, view, budget)? {
        return Ok(form);
    }
    let Some((sets, rules)) = orderless::orderless_lists(&game.rules) else { return Ok(None) };
    lower_with(game, (&sets, &rules), origin, view, budget)
}

/// By rules that mean the same as the game's, with some of the lists taken as sets.
fn lower_with(
    game: &Game,
    (sets, rules): (&[usize], &Rules),
    origin: &Position,
    view: View,
    budget: &Budget,
) -> Result<Option<Form>, Stop> {
    let Ok(dimensions) = first_dimensions(rules, sets, origin, view) else { return Ok(None) };
    let mut lowering = Lowering {
        game,
        origin,
        dimensions,
        span: &game.rules.ending_span,
        pile: 0,
        locals: Vec::new(),
        path: Vec::new(),
        choices: 0,
        unrolls: false,
        is_sampling_piles: false,
        faults: Vec::new(),
        moves: Vec::new(),
        functions: 0,
        work: 0,
    };
    // A move may put a new number in a set, which the rules before it should have been able to find there.
    let form = loop {
        let members = lowering.members();
        match lowering.form(rules, budget) {
            Ok(_) if (members + 1..=MOST_MEMBERS).contains(&lowering.members()) => {}
            form => break form.ok().filter(|_| lowering.members() <= MOST_MEMBERS),
        }
    };
    budget.spend(20 * lowering.work as u64)?;
    Ok(form)
}

/// The piles, and the numbers that the sets hold at first. The rest are added as the rules turn out to need them.
fn first_dimensions(rules: &Rules, sets: &[usize], origin: &Position, view: View) -> Lowered<Dimensions> {
    let (piles, all) = match view {
        View::Whole if rules.splits_piles() || origin.piles.len() > MOST_DIMENSIONS / 2 => {
            return Err(Unsuited);
        }
        View::Whole => (Some(origin.piles.len()), (0..origin.piles.len()).map(Dimension::Pile).collect()),
        View::OnePile => (None, vec![Dimension::Pile(0), Dimension::OtherPile, Dimension::OtherTotal]),
    };
    let extents = vec![Extent::new(rules.floor(), i64::MAX); all.len()];
    let mut dimensions = Dimensions { all, extents, piles, shapes: Vec::new() };
    for (var, (items, (_, kind))) in origin.vars.iter().zip(&rules.names.vars).enumerate() {
        let sets_it = |place: &Place| matches!(*place, Place::Var(set) | Place::VarAt(set, _) if set == var);
        let effects = || rules.effects().filter(|effect| sets_it(&effect.place));
        let cuts =
            |term: &Term| term.parts().any(|part| matches!(part, Term::Apply(Op::Slice | Op::Without, ..)));
        dimensions.shapes.push(match if sets.contains(&var) { Type::Set } else { *kind } {
            _ if effects().next().is_none() => Shape::Unread,
            Type::Set if items.len() > MOST_MEMBERS => return Err(Unsuited),
            Type::Set => Shape::Set,
            Type::List if effects().any(|effect| effect.value.has_items() && cuts(&effect.value)) => {
                Shape::SliceOf(items.clone())
            }
            Type::Number | Type::Truth | Type::List => Shape::Items(items.len()),
        });
        for &number in items.iter().filter(|_| dimensions.shapes[var] == Shape::Set).collect::<Vec<_>>() {
            dimensions.number(Dimension::Member { var, number }, Extent::new(0, 1));
        }
    }
    Ok(dimensions)
}

impl<'g> Lowering<'g> {
    fn form(&mut self, rules: &'g Rules, budget: &Budget) -> Lowered<Form> {
        let Rules {
            moves,
            requires,
            verdicts,
            targets,
            allows_negatives,
            // These are lowered with each move.
            jumps: _,
            never_repeat_opponent: _,
            never_repeat_own: _,
            // This is `last_move`.
            ending: _,
            ending_span: _,
            names: _,
        } = rules;
        let mut failures = Vec::new();
        for (index, rule) in moves.iter().enumerate() {
            self.rule(index, rule)?;
            failures.extend(self.faults.drain(..).map(|guard| Move::standing_still(index, guard)));
        }
        let mut ends = vec![(!self.floor(*allows_negatives)?, Status::Illegal)];
        let mut invariant = Condition::ALWAYS;
        for Clause { term, span } in requires {
            ends.extend(self.end(span, Status::Illegal, |this| Ok(!this.condition(term)?))?);
        }
        for target in targets.iter().filter(|target| target.sign == Comparison::Equal) {
            // Play stays on the side of an exact target that it starts on.
            let far_side = self.far_side(target, budget)?;
            let barred = self.end(&target.span, Status::Illegal, |this| this.compared(target, far_side))?;
            invariant = invariant.and(!barred[1].0.clone());
            ends.extend(barred);
        }
        for (verdict, Clause { term, span }) in verdicts {
            ends.extend(self.end(span, Status::Over(*verdict), |this| this.condition(term))?);
        }
        for target in targets {
            let status = Status::Over(rules.last_move());
            ends.extend(self.end(&target.span, status, |this| this.compared(target, target.sign))?);
        }
        let (dimensions, moves) = (self.dimensions.clone(), std::mem::take(&mut self.moves));
        Ok(Form { dimensions, kept: Vec::new(), moves, failures, ends, stuck: rules.last_move(), invariant })
    }

    /// No pile is below 0, and no slice has a size below 0.
    fn floor(&mut self, allows_negatives: bool) -> Lowered<Condition> {
        let piles = if allows_negatives { 0 } else { self.dimensions.piles.unwrap_or(1) };
        let mut sizes: Vec<Expr> = (0..piles).map(Expr::dimension).collect();
        for var in 0..self.dimensions.shapes.len() {
            if let Shape::SliceOf(_) = self.dimensions.shapes[var] {
                sizes.push(self.var(var)?.size());
            }
        }
        Ok(Condition::all(sizes.into_iter().map(Condition::not_negative)))
    }

    /// Where an end rule fails, and then where it applies.
    fn end(
        &mut self,
        span: &'g Span,
        status: Status,
        lower: impl FnOnce(&mut Self) -> Lowered<Condition>,
    ) -> Lowered<[(Condition, Status); 2]> {
        self.span = span;
        let condition = lower(self)?;
        Ok([(Condition::any(self.faults.drain(..)), Status::Fails), (condition, status)])
    }

    fn compared(&mut self, target: &Target, sign: Comparison) -> Lowered<Condition> {
        let Target { watched, goal, sign: _, span: _ } = target;
        Ok(Condition::compare(self.number(watched)?, sign, self.number(goal)?))
    }

    fn far_side(&self, target: &Target, budget: &Budget) -> Lowered<Comparison> {
        let mut evaluator = Evaluator::new(budget);
        let mut number =
            |term| evaluator.number(term, &Scene::at(self.origin, &target.span)).map_err(|_| Unsuited);
        Ok(if number(&target.watched)? < number(&target.goal)? {
            Comparison::Greater
        } else {
            Comparison::Less
        })
    }

    fn set_local(&mut self, slot: usize, value: Expr) {
        self.locals.resize(self.locals.len().max(slot + 1), Expr::default());
        self.locals[slot] = value;
    }

    fn members(&self) -> usize {
        self.dimensions.all.iter().filter(|dimension| matches!(dimension, Dimension::Member { .. })).count()
    }

    fn dimension(&mut self, dimension: Dimension, extent: Extent) -> Lowered<usize> {
        Some(self.dimensions.number(dimension, extent))
            .filter(|&number| number < MOST_DIMENSIONS)
            .ok_or(Unsuited)
    }

    fn spend(&mut self, work: usize) -> Lowered<()> {
        self.work += work;
        if self.work > MOST_WORK { Err(Unsuited) } else { Ok(()) }
    }

    /// Lowers something that is reached only where a condition holds. `None` if that is nowhere.
    fn given<T>(
        &mut self,
        condition: Condition,
        lower: impl FnOnce(&mut Self) -> Lowered<T>,
    ) -> Lowered<Option<T>> {
        if condition == Condition::NEVER {
            return Ok(None);
        }
        self.path.push(condition);
        let lowered = lower(self);
        self.path.pop();
        lowered.map(Some)
    }

    fn fail_if(&mut self, condition: Condition) {
        if condition != Condition::NEVER {
            self.faults.push(Condition::all(self.path.iter().cloned()).and(condition));
        }
    }
}
