//! Checks short and long moves.

use super::checker::{Checked, Checker, Context, Meaning, Reported};
use super::mistake::Mistake;
use super::names::{BuiltIn, Found};
use crate::rules::{Action, Change, Effect, Input, LongMove, MoveRule, On, Op, Place, Term, Type, Uses};
use crate::source::Span;
use crate::syntax::tree::{
    self, Arithmetic, Assignment, EffectKind, Expr, ExprKind, Name, Rounding, ShortMove, Step,
};

impl Checker {
    /// The pile of `moves on a: …`.
    pub fn named_pile(&mut self, name: &Name) -> Checked<usize> {
        if let Found::Global(index) = self.resolve(name)?
            && let Meaning::Pile(pile) = self.globals[index].meaning
        {
            return Ok(pile);
        }
        Err(self.report(Mistake::NotAPile, &name.0))
    }

    pub fn short_move(&mut self, written: &ShortMove, on: On) -> Checked<MoveRule> {
        let span = &written.span;
        let action = match &written.step {
            Step::Pass => Ok(Action::Pass),
            _ if !self.has_piles => Err(self.report(Mistake::NoPiles, span)),
            Step::Add(amount) => self.change(Change::Add, amount),
            Step::Take(amount) => self.change(Change::Take, amount),
            Step::Multiply(amount) => self.change(Change::Multiply, amount),
            Step::Divide(amount, rounding) => {
                self.change(Change::Divide(rounding.unwrap_or(Rounding::Exactly)), amount)
            }
            Step::To(value) => self.change(Change::Become, value),
            Step::TakeAny => Ok(Action::Short(
                Change::Take,
                Term::apply(Op::Range, [Term::Number(1), Term::Read(Input::ThisPile)], span),
            )),
        };
        let (guard, uses) = (self.guard(written.guard.as_ref()), self.uses(written.uses.as_ref()));
        let (action, guard) = (action?, guard?);
        let needs_no_pile =
            matches!(action, Action::Pass) && !guard.iter().any(|guard| guard.reads(Input::ThisPile));
        Ok(MoveRule {
            action,
            on: if needs_no_pile { On::Position } else { on },
            guard,
            uses: uses?,
            span: span.clone(),
        })
    }

    fn change(&mut self, change: Change, amount: &Expr) -> Checked<Action> {
        if let ExprKind::Range(low, high) = &amount.kind
            && let (ExprKind::Number(low), ExprKind::Number(high)) = (&low.kind, &high.kind)
            && low > high
        {
            return Err(self.report(Mistake::BackwardRange(*low, *high), &amount.span));
        }
        Ok(Action::Short(change, self.number_or_items(amount)?))
    }

    fn guard(&mut self, guard: Option<&Expr>) -> Checked<Option<Term>> {
        guard.map(|guard| self.condition(guard)).transpose()
    }

    fn uses(&mut self, uses: Option<&tree::Uses>) -> Checked<Option<Uses>> {
        let Some(uses) = uses else { return Ok(None) };
        let times = match &uses.times {
            Some(times) => self.within(Context::Constant, |checker| checker.number(times))?,
            None => Term::Number(1),
        };
        Ok(Some(Uses { times, each: uses.each }))
    }

    pub fn long_move(&mut self, written: &tree::LongMove, span: &Span) -> Checked<MoveRule> {
        let uses = self.uses(written.uses.as_ref());
        let (loops, guard) = (self.loops(&written.bindings), self.guard(written.guard.as_ref()));
        let effects = self.each(&written.effects, Checker::effect)?;
        self.distinct_places(&effects)?;
        let names = written.bindings.iter().map(|binding| binding.name.text().to_owned());
        let loops = names.zip(loops?.into_iter().map(|(_, values)| values)).collect();
        let action = Action::Long(LongMove { name: written.name.clone(), loops, effects });
        let mut rule = MoveRule { action, on: On::Position, guard: guard?, uses: uses?, span: span.clone() };
        let sets_pile =
            rule.effects().iter().any(|effect| matches!(effect.place, Place::ThisPile | Place::Split));
        if sets_pile || rule.terms().iter().any(|term| term.reads(Input::ThisPile)) {
            rule.on = On::EachPile;
        }
        Ok(rule)
    }

    fn effect(&mut self, effect: &tree::Effect) -> Checked<Effect> {
        let span = &effect.span;
        let (name, index, sign, value) = match &effect.kind {
            EffectKind::Score(points) => {
                return Ok(Effect { place: Place::Score, value: self.number(points)?, span: span.clone() });
            }
            EffectKind::Assign { name, index, sign, value } => (name, index, sign, value),
        };
        let (place, given) = (self.place(name, index.as_ref(), span), self.expr(value));
        let ((mut place, present), given) = (place?, given?);
        let wanted = present.1;
        if matches!(place, Place::Piles) && given.1 == Type::Number {
            return Err(self.change_of_every_pile(name, *sign, value, span));
        }
        let mut combine =
            |sign| self.combine(sign, (present.clone(), &name.0), (given.clone(), &value.span), span);
        let (term, found) = match sign {
            Assignment::Set => given,
            Assignment::Add => combine(Arithmetic::Add)?,
            Assignment::Subtract => combine(Arithmetic::Subtract)?,
            Assignment::Multiply => combine(Arithmetic::Multiply)?,
        };
        if matches!(place, Place::ThisPile) && found == Type::List {
            if self.globals.values().any(|declared| matches!(declared.meaning, Meaning::Pile(_))) {
                return Err(self.report(Mistake::SplitNamedPile, span));
            }
            place = Place::Split;
        } else if found != wanted {
            return Err(self.report(Mistake::WrongType { wanted, found }, &value.span));
        }
        Ok(Effect { place, value: term, span: span.clone() })
    }

    /// The place, and the term that reads what it holds.
    fn place(&mut self, name: &Name, index: Option<&Expr>, span: &Span) -> Checked<(Place, (Term, Type))> {
        let changeable = match self.resolve(name)? {
            Found::Global(index) => {
                matches!(self.globals[index].meaning, Meaning::Pile(_) | Meaning::Var(..))
            }
            found => matches!(found, Found::BuiltIn(BuiltIn::Read(Input::ThisPile | Input::Piles))),
        };
        if !changeable {
            return Err(self.report(Mistake::NotAPlace, &name.0));
        }
        let (whole, kind) = self.name(name)?;
        let Term::Read(input) = whole else { return Err(Reported) };
        let Some(index) = index else {
            let place = match input {
                Input::Pile(pile) => Place::Pile(pile),
                Input::Var(var) | Input::ListVar(var) => Place::Var(var),
                Input::Piles => Place::Piles,
                _ => Place::ThisPile,
            };
            return Ok((place, (whole, kind)));
        };
        if kind != Type::List {
            return Err(self.report(Mistake::WrongType { wanted: Type::List, found: kind }, &name.0));
        }
        let at = self.number(index)?;
        let item = (Term::apply(Op::Index, [whole, at.clone()], span), Type::Number);
        Ok((if let Input::ListVar(var) = input { Place::VarAt(var, at) } else { Place::PileAt(at) }, item))
    }

    /// Clashes that depend on the position are found in play.
    fn distinct_places(&mut self, effects: &[Effect]) -> Checked<()> {
        use Place::*;
        let same = |a: &Term, b: &Term| a.as_number().is_some() && a.as_number() == b.as_number();
        let covers = |a: &Place, b: &Place| match (a, b) {
            (Score, Score) | (ThisPile | Split, ThisPile | Split) => true,
            (Piles, Piles | Pile(_) | ThisPile | Split | PileAt(_)) => true,
            (Pile(a), Pile(b)) | (Var(a), Var(b) | VarAt(b, _)) => a == b,
            (PileAt(i), PileAt(j)) => same(i, j),
            (VarAt(a, i), VarAt(b, j)) => a == b && same(i, j),
            _ => false,
        };
        for (index, later) in effects.iter().enumerate() {
            let clash =
                |first: &&Effect| covers(&first.place, &later.place) || covers(&later.place, &first.place);
            if let Some(first) = effects[..index].iter().find(clash) {
                return Err(self.report(Mistake::PlaceSetTwice(first.span.clone()), &later.span));
            }
        }
        Ok(())
    }
}
