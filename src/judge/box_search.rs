//! The horizon search for a whole box of starts at once. Each answer is true, false, or either.

use std::cmp::Ordering;

use crate::rules::{
    Action, Bounds, Change, Effect, Input, Interval, LongMove, MoveRule, Op, Place, Rules, Standing, Term,
};
use crate::solve::Goal;
use crate::syntax::tree::{Arithmetic, Rounding};

const MAX_DEPTH: u64 = 16;
const MAX_BOXES: usize = 3000;
/// More amounts than this are taken together, as one move with a wide result.
const FEW: i64 = 12;

pub struct BoxSearch<'a> {
    rules: &'a Rules,
    start: Bounds<'a>,
    barred: Vec<Option<Ordering>>,
    boxes_left: usize,
}

/// Where a move leads, and whether it can be made from every position of the box, as far as the move itself goes.
type Successor = (Vec<Interval>, bool);

impl<'a> BoxSearch<'a> {
    /// The rules need not be lowered. `None` unless the game is surely not over at the start.
    pub fn new(rules: &'a Rules, start: Bounds<'a>) -> Option<BoxSearch<'a>> {
        let Rules {
            // The search follows these itself, and takes a limited or a repeated move as one that may be illegal.
            moves: _,
            never_repeat_opponent: _,
            never_repeat_own: _,
            allows_negatives: _,
            // These give the standing of a box.
            requires: _,
            verdicts: _,
            targets: _,
            ending: _,
            jumps,
            ending_span: _,
            names: _,
        } = rules;
        if !jumps.is_empty() {
            return None;
        }
        let barred = rules.barred_sides(&start).filter(|_| !rules.is_scoring())?;
        (rules.standing(&start, &barred)? == Standing::Live).then_some(BoxSearch {
            rules,
            start,
            barred,
            boxes_left: MAX_BOXES,
        })
    }

    /// `None` if the search is too long, or a rule might be an error.
    pub fn ask(&mut self, goal: Goal, depth: u64) -> Option<Interval> {
        (depth <= MAX_DEPTH).then(|| self.live(self.start.piles, goal, depth))?
    }

    fn live(&mut self, piles: &[Interval], goal: Goal, depth: u64) -> Option<Interval> {
        let if_stuck = Interval::point(goal.is_met(self.rules.last_move(), depth).into());
        if depth == 0 && if_stuck == Interval::FALSE {
            return Some(if_stuck);
        }
        let settled = Interval::point(goal.settled_by().into());
        // What the answer is if there is a move, and none settles it.
        let mut answer = Interval::point((depth > 0 && !goal.settled_by()).into());
        let mut can_move = false;
        for rule in self.rules.moves.iter().rev() {
            for pile in rule.on.piles(piles.len()) {
                for (after, mut is_sure) in
                    steps(rule, self.rules.floor(), &Bounds { piles, pile, ..self.start })?
                {
                    self.boxes_left = self.boxes_left.checked_sub(1)?;
                    let standing = self.rules.standing(&Bounds { piles: &after, ..self.start }, &self.barred);
                    is_sure &= standing.is_some() && !self.rules.forbids_repeats();
                    let next = match standing {
                        Some(Standing::Illegal) => continue,
                        _ if depth == 0 && is_sure => return Some(Interval::FALSE),
                        _ if depth == 0 => continue,
                        Some(Standing::Over(verdict)) => {
                            Interval::point(goal.next().is_met(verdict, depth - 1).into())
                        }
                        Some(Standing::Live) => self.live(&after, goal.next(), depth - 1)?,
                        None => Interval::EITHER,
                    };
                    if is_sure && next == settled {
                        return Some(settled);
                    }
                    (answer, can_move) = (answer.hull(next), can_move || is_sure);
                }
            }
        }
        Some(if can_move { answer } else { answer.hull(if_stuck) })
    }
}

fn steps(rule: &MoveRule, floor: i64, bounds: &Bounds) -> Option<Vec<Successor>> {
    let MoveRule { action, guard, uses, on: _, span: _ } = rule;
    let mut locals = Vec::new();
    if let Action::Long(LongMove { loops, effects: _, name: _ }) = action {
        for (_, values) in loops {
            locals.push(Bounds { locals: &locals, ..*bounds }.of_items(values)?);
        }
    }
    let bounds = Bounds { locals: &locals, ..*bounds };
    let allowed = guard.as_ref().map_or(Some(Interval::TRUE), |guard| bounds.of(guard))?;
    let steps = match action {
        _ if allowed == Interval::FALSE => Vec::new(),
        Action::Pass => vec![(bounds.piles.to_vec(), true)],
        Action::Short(change, amounts) => {
            let steps = amounts_of(amounts, &bounds)?
                .into_iter()
                .map(|(amount, exists)| short(*change, amount, exists, &bounds));
            steps.collect::<Option<_>>()?
        }
        Action::Long(long) => vec![long_step(&long.effects, locals.is_empty(), &bounds)?],
    };
    let possible = steps.into_iter().filter(|(after, _)| after.iter().all(|pile| pile.high >= floor));
    let clipped = possible.map(|(after, is_sure)| {
        let is_allowed = allowed == Interval::TRUE && uses.is_none();
        let is_sure = is_sure && is_allowed && after.iter().all(|pile| pile.low >= floor);
        (after.into_iter().map(|pile| Interval::new(pile.low.max(floor), pile.high)).collect(), is_sure)
    });
    Some(clipped.collect())
}

/// Bounds on each amount, and whether there surely is one within them.
fn amounts_of(amounts: &Term, bounds: &Bounds) -> Option<Vec<(Interval, bool)>> {
    let each = |amount: i64| (Interval::point(amount), true);
    Some(match amounts {
        Term::Items(items) if items.len() as i64 <= FEW => items.iter().copied().map(each).collect(),
        Term::Apply(Op::Range, ends, _) => match (bounds.of(&ends[0])?, bounds.of(&ends[1])?) {
            (first, last)
                if first.low == first.high
                    && last.low == last.high
                    && last.low.saturating_sub(first.low) < FEW =>
            {
                (first.low..=last.low).map(each).collect()
            }
            (first, last) => vec![(first.hull(last), first.high <= last.low)],
        },
        _ => vec![(bounds.of_items(amounts)?, !amounts.has_items())],
    })
}

fn short(change: Change, amount: Interval, exists: bool, bounds: &Bounds) -> Option<Successor> {
    let pile = *bounds.piles.get(bounds.pile)?;
    let scales = amount.low >= 2 && pile.low >= 2;
    let (changed, changes) = match change {
        Change::Add => (pile.calculate(Arithmetic::Add, amount)?, amount.low >= 1),
        Change::Take => (pile.calculate(Arithmetic::Subtract, amount)?, amount.low >= 1),
        Change::Multiply => (pile.calculate(Arithmetic::Multiply, amount)?, scales),
        Change::Divide(Rounding::Up) => {
            let one = Interval::point(1);
            let below = pile.calculate(Arithmetic::Subtract, one)?.calculate(Arithmetic::Div, amount)?;
            (below.calculate(Arithmetic::Add, one)?, scales)
        }
        Change::Divide(rounding) => {
            (pile.calculate(Arithmetic::Div, amount)?, scales && rounding == Rounding::Down)
        }
        Change::Become => (amount, amount.high < pile.low || amount.low > pile.high),
    };
    let mut after = bounds.piles.to_vec();
    after[bounds.pile] = changed;
    Some((after, exists && changes))
}

fn long_step(effects: &[Effect], exists: bool, bounds: &Bounds) -> Option<Successor> {
    let (mut after, mut changes) = (bounds.piles.to_vec(), false);
    for effect in effects {
        let value = bounds.of(&effect.value)?;
        match effect.place {
            Place::Pile(pile) => {
                *after.get_mut(pile)? = value;
                changes |= matches!(&effect.value, Term::Apply(Op::Arithmetic(Arithmetic::Add | Arithmetic::Subtract), parts, _)
                    if matches!(**parts, [Term::Read(Input::Pile(read)), Term::Number(1..)] if read == pile));
            }
            Place::ThisPile if effects.len() == 1 => *after.get_mut(bounds.pile)? = value,
            Place::Var(_) => {}
            Place::ThisPile
            | Place::Split
            | Place::Piles
            | Place::PileAt(_)
            | Place::VarAt(..)
            | Place::Score => {
                return None;
            }
        }
    }
    Some((after, exists && changes))
}
