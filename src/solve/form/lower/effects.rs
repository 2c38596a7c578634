//! Lowers what a long move does, and the jumps that follow any move.

use super::super::condition::Condition;
use super::super::dimension::{Dimension, Shape};
use super::super::expr::Expr;
use super::super::extent::Extent;
use super::super::moves::Move;
use super::super::variable::Variables;
use super::lists::List;
use super::{Lowered, Lowering, MOST_MEMBERS, Unsuited};
use crate::rules::{Effect, Input, Jump, Op, Place, Term, Type};

/// More jumps than this would make too deep an expression.
const MOST_JUMPS: usize = 100;

impl Lowering<'_> {
    pub(super) fn with_effects(&mut self, mut made: Move, effects: &[Effect]) -> Lowered<Move> {
        // The single places that are set: the first dimension of the list, and the place in it.
        let mut written: Vec<(usize, Expr)> = Vec::new();
        let mut splits = Condition::NEVER;
        for Effect { place, value, span: _ } in effects {
            let piles: Vec<usize> = (0..self.dimensions.piles.unwrap_or(1)).collect();
            let (list, index) = match (place, self.dimensions.piles) {
                (Place::ThisPile, _) => (piles, Expr::number(self.pile as i128)),
                (Place::Pile(pile), Some(_)) => (piles, Expr::number(*pile as i128)),
                (Place::PileAt(at), Some(_)) => (piles, self.number(at)?.plus(-1)),
                (Place::VarAt(var, at), _) => {
                    let Shape::Items(size) = self.dimensions.shapes[*var] else { return Err(Unsuited) };
                    (self.places(*var, size)?, self.number(at)?.plus(-1))
                }
                (Place::Piles, Some(_)) => {
                    self.set_all(&mut made, piles, value)?;
                    continue;
                }
                (Place::Var(var), _) => {
                    self.set_var(&mut made, *var, value)?;
                    continue;
                }
                (Place::Split, None) => {
                    splits = self.split(&mut made, value)?;
                    continue;
                }
                (Place::Score, _) => {
                    made.score = self.number(value)?;
                    continue;
                }
                (Place::Pile(_) | Place::PileAt(_) | Place::Piles, None) | (Place::Split, Some(_)) => {
                    return Err(Unsuited);
                }
            };
            if index.reads().meets(Variables::CHOICES) && !self.unrolls && matches!(place, Place::VarAt(..)) {
                // A move for each place is plainer than one that may change any.
                return Err(Unsuited);
            }
            let first = *list.first().ok_or(Unsuited)?;
            self.fail_if(!Condition::between(Expr::default(), &index, Expr::number(list.len() as i128 - 1)));
            for (_, earlier) in written.iter().filter(|(other, _)| *other == first) {
                self.fail_if(Condition::zero(earlier.clone() - index.clone()));
            }
            let value = self.number(value)?;
            for (place, dimension) in list.into_iter().enumerate() {
                let is_here = Condition::zero(index.clone().plus(-(place as i128)));
                let new = Expr::either(is_here, value.clone(), made.after(dimension));
                made.changes.retain(|(changed, _)| *changed != dimension);
                made.changes.push((dimension, new));
            }
            written.push((first, index));
        }
        let changes = Condition::any([self.changes_something(&made), splits]);
        let is_list_as_set = |effect: &Effect| {
            matches!(effect.place, Place::Var(var)
                if self.dimensions.shapes[var] == Shape::Set && self.game.names().vars[var].1 == Type::List)
        };
        if effects.iter().any(is_list_as_set) {
            // It may have changed the order, which is a move.
            self.fail_if(!changes.clone());
        }
        made.guard = made.guard.clone().and(changes);
        if effects.iter().any(|effect| matches!(effect.place, Place::Split)) {
            let first = if made.parts.is_empty() { Expr::default() } else { made.parts.remove(0) };
            made.changes.push((0, first));
        }
        Ok(made)
    }

    fn changes_something(&self, made: &Move) -> Condition {
        let differences = made.changes.iter().map(|&(dimension, _)| match self.dimensions.all[dimension] {
            // A slice of itself is the same list if it has the same size. Its end comes just after its beginning.
            Dimension::SliceEnd { is_first: true, .. } => made.change(dimension + 1) - made.change(dimension),
            Dimension::SliceEnd { is_first: false, .. } => Expr::default(),
            _ => made.change(dimension),
        });
        Condition::any(differences.chain([made.score.clone()]).map(Expr::into_condition))
    }

    fn set_all(&mut self, made: &mut Move, dimensions: Vec<usize>, value: &Term) -> Lowered<()> {
        let items = Some(self.list(value)?.certain()?).filter(|items| items.len() == dimensions.len());
        made.changes.extend(dimensions.into_iter().zip(items.ok_or(Unsuited)?));
        Ok(())
    }

    fn set_var(&mut self, made: &mut Move, var: usize, value: &Term) -> Lowered<()> {
        match self.dimensions.shapes[var].clone() {
            Shape::Unread | Shape::Fixed(_) => return Err(Unsuited),
            Shape::Items(size) => {
                let places = self.places(var, size)?;
                self.set_all(made, places, value)?;
            }
            Shape::SliceOf(whole) => {
                let (true, List::Slice(_, from, to)) = (is_slice_of(var, value), self.list(value)?) else {
                    return Err(Unsuited);
                };
                made.changes.extend(self.slice_ends(var, whole.len())?.into_iter().zip([from, to]));
            }
            Shape::Set => {
                let items = self.list(value)?.items()?;
                for (place, (there, item)) in items.iter().enumerate() {
                    let twins = items[..place].iter().filter(|(_, earlier)| earlier == item);
                    self.spend(place / 16)?;
                    self.fail_if(Condition::any(twins.map(|(there, _)| there.clone())).and(there.clone()));
                }
                let mut members = List::Items(items).members()?;
                for &number in members.keys() {
                    self.dimension(Dimension::Member { var, number }, Extent::new(0, 1))?;
                }
                if self.members() > MOST_MEMBERS {
                    return Err(Unsuited);
                }
                for (number, dimension) in self.dimensions.members(var) {
                    let there = members.remove(&number).unwrap_or(Condition::NEVER);
                    if there != Condition::not_negative(Expr::dimension(dimension).plus(-1)) {
                        made.changes.push((dimension, Expr::truth(there)));
                    }
                }
            }
        }
        Ok(())
    }

    /// Keeps all the parts, and gives where they are not just the pile again.
    fn split(&mut self, made: &mut Move, value: &Term) -> Lowered<Condition> {
        let (parts, pile) = (self.list(value)?.certain()?, Expr::dimension(0));
        if self.game.rules.allows_negatives {
            return Err(Unsuited);
        }
        let not_negative = |part: &Expr| Condition::not_negative(part.clone());
        made.guard = Condition::all(parts.iter().map(not_negative));
        let is_whole = |part: &Expr| Condition::zero(pile.clone() - part.clone());
        let changes = match (Expr::sum(parts.iter().cloned()) - pile.clone()).as_number() {
            _ if !self.game.layout.drops_empty && parts.len() != 1 => Condition::ALWAYS,
            Some(0) => {
                Condition::all(parts.iter().map(|part| not_negative(&(pile.clone() - part.clone()).plus(-1))))
            }
            Some(_) => Condition::ALWAYS,
            None => {
                let one_is_whole = parts
                    .is_empty()
                    .then_some(Condition::ALWAYS)
                    .into_iter()
                    .chain(parts.iter().map(is_whole));
                !Condition::any(one_is_whole).and(is_whole(&Expr::sum(parts.iter().cloned())))
            }
        };
        made.parts = parts;
        Ok(changes)
    }

    pub(super) fn jump(&mut self, made: &mut Move) -> Lowered<()> {
        let rules = &self.game.rules;
        if rules.jumps.len() > MOST_JUMPS || (rules.splits_piles() && !rules.jumps.is_empty()) {
            return Err(Unsuited);
        }
        let piles = self.dimensions.piles.unwrap_or(1);
        for (pile, value) in
            made.changes.iter_mut().filter(|(pile, _)| *pile < piles && !rules.jumps.is_empty())
        {
            let (landed, has_moved) =
                (value.clone(), !Condition::zero(value.clone() - Expr::dimension(*pile)));
            for Jump { from, to, span: _ } in rules.jumps.iter().rev() {
                let (from, to) = from.as_number().zip(to.as_number()).ok_or(Unsuited)?;
                let jumps = Condition::zero(landed.clone() - Expr::number(from)).and(has_moved.clone());
                *value = Expr::either(jumps, Expr::number(to), value.clone());
            }
            if !rules.allows_negatives {
                made.guard = made.guard.clone().and(Condition::not_negative(landed));
            }
        }
        Ok(())
    }
}

fn is_slice_of(var: usize, term: &Term) -> bool {
    match term {
        Term::Read(input) => *input == Input::ListVar(var),
        Term::Apply(Op::Slice | Op::Without, parts, _) => is_slice_of(var, &parts[0]),
        Term::Apply(Op::If, parts, _) => parts[1..].iter().all(|part| is_slice_of(var, part)),
        _ => false,
    }
}
