//! Lowers the rule of a move: its choices, and what a position has to remember of it.

use super::super::call::{Call, Part};
use super::super::condition::Condition;
use super::super::dimension::Dimension;
use super::super::expr::Expr;
use super::super::extent::{Extent, Extents};
use super::super::moves::Move;
use super::super::simplify::FEW_VALUES;
use super::super::variable::{SPARE_CHOICES, Variable};
use super::lists::List;
use super::{Lowered, Lowering, Unsuited};
use crate::game::Periodicity;
use crate::rules::{Action, Change, LongMove, MoveRule, On, Op, Player, Term, Uses};
use crate::syntax::tree::{Arithmetic, Rounding};

/// The longest range whose values can each get a move.
const MOST_UNROLLED: i128 = 1 << 12;

/// Goes on with one value of a list.
type Visit<'a, 'g> = dyn FnMut(&mut Lowering<'g>, Expr) -> Lowered<()> + 'a;

impl<'g> Lowering<'g> {
    pub(super) fn rule(&mut self, index: usize, rule: &'g MoveRule) -> Lowered<()> {
        let piles = match (self.dimensions.piles, rule.on) {
            (None, On::Pile(_)) => return Err(Unsuited),
            (piles, on) => on.piles(piles.unwrap_or(1)),
        };
        for pile in piles {
            (self.span, self.pile, self.unrolls) = (&rule.span, pile, false);
            let (moves, faults) = (self.moves.len(), self.faults.len());
            if self.on_pile(index, rule).is_err() {
                // A set or a count of uses needs to know which number it is.
                self.moves.truncate(moves);
                self.faults.truncate(faults);
                self.unrolls = true;
                self.on_pile(index, rule)?;
            }
        }
        Ok(())
    }

    fn on_pile(&mut self, index: usize, rule: &MoveRule) -> Lowered<()> {
        let MoveRule { action, guard, on: _, uses: _, span: _ } = rule;
        let blank = || Move::standing_still(index, Condition::ALWAYS);
        match action {
            Action::Pass => self.guarded(guard, |this| this.arrive(blank())),
            Action::Short(change, amounts) => self.guarded(guard, |this| {
                this.each(amounts, &mut |this, amount| {
                    let mut made = blank();
                    // A pile that becomes one given value has no amount to tell one such move from another.
                    made.values
                        .extend((*change != Change::Become || amounts.has_items()).then(|| amount.clone()));
                    let (pile, divides) = this.changed(*change, amount)?;
                    made.guard = divides.and(!Condition::zero(pile.clone() - Expr::dimension(this.pile)));
                    made.changes.push((this.pile, pile));
                    this.arrive(made)
                })
            }),
            Action::Long(LongMove { loops, effects, name: _ }) => self.looped(loops, 0, &mut |this| {
                this.guarded(guard, |this| {
                    let made = Move { values: this.locals[..loops.len()].to_vec(), ..blank() };
                    let made = this.with_effects(made, effects)?;
                    this.arrive(made)
                })
            }),
        }
    }

    fn guarded(&mut self, guard: &Option<Term>, then: impl FnOnce(&mut Self) -> Lowered<()>) -> Lowered<()> {
        let guard = guard.as_ref().map_or(Ok(Condition::ALWAYS), |guard| self.condition(guard))?;
        self.given(guard, then).map(drop)
    }

    /// What the pile becomes, and where it can.
    fn changed(&mut self, change: Change, amount: Expr) -> Lowered<(Expr, Condition)> {
        let (pile, mut divides) = (Expr::dimension(self.pile), Condition::ALWAYS);
        let changed = match change {
            Change::Add => pile + amount,
            Change::Take => pile - amount,
            Change::Multiply => pile.product(amount),
            Change::Become => amount,
            Change::Divide(Rounding::Up) => -self.arithmetic(Arithmetic::Div, -pile, amount)?,
            Change::Divide(Rounding::Down) => self.arithmetic(Arithmetic::Div, pile, amount)?,
            Change::Divide(Rounding::Exactly) => {
                divides = Condition::zero(pile.clone().remainder(amount.clone()));
                self.arithmetic(Arithmetic::Div, pile, amount)?
            }
        };
        Ok((changed, divides))
    }

    fn looped(
        &mut self,
        loops: &[(String, Term)],
        depth: usize,
        body: &mut dyn FnMut(&mut Self) -> Lowered<()>,
    ) -> Lowered<()> {
        let Some((_, values)) = loops.get(depth) else { return body(self) };
        self.each(values, &mut |this, value| {
            this.set_local(depth, value);
            this.looped(loops, depth + 1, body)
        })
    }

    /// Visits the values of a list, in any order. One visit can stand for a whole range of them.
    fn each(&mut self, term: &Term, visit: &mut Visit<'_, 'g>) -> Lowered<()> {
        match term {
            Term::Apply(Op::Gather, parts, _) => {
                return parts.iter().try_for_each(|part| self.each(part, visit));
            }
            Term::Apply(Op::Sorted | Op::Distinct | Op::Reversed, parts, _) => {
                return self.each(&parts[0], visit);
            }
            Term::Apply(Op::For(slot), parts, _) => {
                return self.each(&parts[0], &mut |this, value| {
                    this.set_local(*slot, value);
                    this.each(&parts[1], visit)
                });
            }
            Term::Apply(Op::If, parts, _) if term.has_items() => {
                let condition = self.condition(&parts[0])?;
                self.given(condition.clone(), |this| this.each(&parts[1], visit))?;
                return self.given(!condition, |this| this.each(&parts[2], visit)).map(drop);
            }
            _ => {}
        }
        let faults = self.faults.len();
        match self.list(term) {
            Ok(list) if let Some(runs) = list.runs() => runs
                .into_iter()
                .try_for_each(|(low, high)| self.range(Expr::number(low), Expr::number(high), visit)),
            Ok(List::Range(low, high)) => self.range(low, high, visit),
            Ok(List::Items(items)) => items
                .into_iter()
                .try_for_each(|(there, item)| self.given(there, |this| this.visit(item, visit)).map(drop)),
            Ok(List::Slice(table, from, to)) => self
                .range(from, to.plus(-1), &mut |this, place| visit(this, Expr::item(table.clone(), place))),
            Err(Unsuited) => {
                self.faults.truncate(faults);
                let (function, arguments) = self.function(term)?;
                let call = |part, more: Option<Expr>| {
                    Expr::call(
                        Call { function: function.clone(), part },
                        arguments.iter().cloned().chain(more).collect(),
                    )
                };
                let last = call(Part::Size, None).plus(-1);
                self.range(Expr::default(), last, &mut |this, place| {
                    visit(this, call(Part::Item, Some(place)))
                })
            }
        }
    }

    /// The rest of a move uses the same locals as the `for` of a list that it chooses from.
    fn visit(&mut self, value: Expr, visit: &mut Visit<'_, 'g>) -> Lowered<()> {
        let locals = self.locals.clone();
        let visited = self.spend(4).and_then(|()| visit(self, value));
        self.locals = locals;
        visited
    }

    fn range(&mut self, low: Expr, high: Expr, visit: &mut Visit<'_, 'g>) -> Lowered<()> {
        let extents = Extents::of(self.dimensions.extents.clone());
        let all = Extent::new(extents.extent(&low).low, extents.extent(&high).high);
        let mut visit_one = |this: &mut Self, value: Expr| {
            let within = Condition::between(low.clone(), &value, high.clone());
            this.given(within, |this| this.visit(value, visit)).map(drop)
        };
        if all.width() <= if self.unrolls { MOST_UNROLLED } else { FEW_VALUES } {
            return (all.low..=all.high).try_for_each(|value| visit_one(self, Expr::number(value)));
        } else if self.choices == SPARE_CHOICES.start {
            return Err(Unsuited);
        }
        self.choices += 1;
        let visited = visit_one(self, Variable::Choice(self.choices - 1).into());
        self.choices -= 1;
        visited
    }

    /// Adds what every move does: the jumps, the clock, and the memory of moves.
    fn arrive(&mut self, mut made: Move) -> Lowered<()> {
        self.jump(&mut made)?;
        made.guard = Condition::all(self.path.iter().cloned()).and(made.guard);
        let Periodicity { settled, period } = self.game.layout.clock;
        if self.game.layout.clock != Periodicity::NONE {
            let clock = self.clock()?;
            let later = Expr::dimension(clock).plus(1);
            let wraps =
                Condition::not_negative(later.clone().plus(-i128::from(settled) - i128::from(period)));
            made.changes.push((
                clock,
                match (settled, period) {
                    (i64::MAX, _) => later,
                    (0, 2) => (-later).plus(2),
                    _ => Expr::either(wraps, Expr::number(settled), later),
                },
            ));
        }
        if self.game.layout.recent {
            self.remember(&mut made)?;
        }
        let players: &[Player] = match &self.game.rules.moves[made.rule].uses {
            Some(Uses { each: true, times: _ }) => &[Player::First, Player::Second],
            _ => &[Player::First],
        };
        for &player in players {
            let mut made = made.clone();
            self.use_up(&mut made, player)?;
            made.changes.retain(|(dimension, value)| *value != Expr::dimension(*dimension));
            made.changes.sort();
            self.spend(20)?;
            self.moves.push(made);
        }
        Ok(())
    }

    fn remember(&mut self, made: &mut Move) -> Lowered<()> {
        let number = self.game.move_number(made.rule, &known(&made.values)?).map_err(|_| Unsuited)?;
        let (rules, mut later) = (&self.game.rules, Expr::number(number));
        let bans = [rules.never_repeat_opponent, rules.never_repeat_own];
        for (ago, &is_banned) in bans[..1 + usize::from(rules.never_repeat_own)].iter().enumerate() {
            let recent = self.dimension(Dimension::Recent(ago), Extent::new(0, u32::MAX))?;
            if is_banned {
                made.guard =
                    made.guard.clone().and(!Condition::zero(Expr::dimension(recent) - Expr::number(number)));
            }
            made.changes.push((recent, std::mem::replace(&mut later, Expr::dimension(recent))));
        }
        Ok(())
    }

    fn use_up(&mut self, made: &mut Move, player: Player) -> Lowered<()> {
        let Some(Uses { times, each }) = &self.game.rules.moves[made.rule].uses else { return Ok(()) };
        let count = Dimension::UsesLeft { rule: made.rule, values: known(&made.values)?, player };
        let count = self.dimension(count, Extent::new(0, times.as_number().ok_or(Unsuited)?.max(0)))?;
        let left = Expr::dimension(count).plus(-1);
        let is_turn =
            if *each { Condition::zero(self.turn()?.plus(1 - player.number())) } else { Condition::ALWAYS };
        made.guard = Condition::all([made.guard.clone(), is_turn, Condition::not_negative(left.clone())]);
        made.changes.push((count, left));
        Ok(())
    }
}

fn known(values: &[Expr]) -> Lowered<Vec<i64>> {
    values.iter().map(|value| value.as_number()?.try_into().ok()).collect::<Option<_>>().ok_or(Unsuited)
}
