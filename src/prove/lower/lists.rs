//! Terms that give a list: ranges, the piles and comprehensions.

use super::{Constant, Lowerer};
use crate::prove::formula::{Counter, Derived, Formula, Number};
use crate::prove::{Obstacle, Provable};
use crate::rules::{Fold, Input, Op, Term};
use crate::syntax::tree::Comparison;

/// No longer range is written out, and no list has more parts.
const LONGEST_UNROLLED: i128 = 64;
const MOST_ITEMS: usize = 256;

/// The list has this value, for each way of making the choices in which the condition holds.
#[derive(Clone)]
pub struct Item {
    pub choices: Vec<Counter>,
    pub condition: Formula,
    pub value: Number,
}

impl Item {
    pub fn of(value: Number) -> Item {
        Item { choices: Vec::new(), condition: Formula::Truth(true), value }
    }

    pub fn is_there(&self) -> Formula {
        Formula::all(self.choices.iter().map(Counter::is_in_range).chain([self.condition.clone()]))
    }

    /// This item of a list that is worked out for an outer item.
    pub fn inside(self, outer: &Item) -> Item {
        let choices = [outer.choices.clone(), self.choices].concat();
        Item { choices, condition: outer.condition.clone().and(self.condition), value: self.value }
    }
}

impl Lowerer<'_> {
    /// A number counts as a list of one.
    pub(super) fn items(&mut self, term: &Term) -> Provable<Vec<Item>> {
        if !term.has_items() {
            return Ok(vec![Item::of(self.number(term)?)]);
        }
        let items = match term {
            Term::Items(items) => {
                let runs = items.chunk_by(|a, b| a.checked_add(1) == Some(*b)).take(MOST_ITEMS + 1);
                runs.flat_map(|run| self.range(run[0].into(), run[run.len() - 1].into())).collect()
            }
            Term::Constant { index, .. } if let Constant::Defined(term) = &self.constants[*index] => {
                self.apart(|lowerer| lowerer.items(term))?
            }
            Term::Read(Input::Piles) => self.parts.piles.iter().cloned().map(Item::of).collect(),
            Term::Apply(op, arguments, span) => {
                self.built(op, arguments)?.ok_or(Obstacle::Arithmetic(span.clone()))?
            }
            _ => return Err(Obstacle::Lists.into()),
        };
        self.budget.spend(100 * items.len() as u64)?;
        if items.len() > MOST_ITEMS { Err(Obstacle::TooLarge.into()) } else { Ok(items) }
    }

    /// `None` if it is beyond automata.
    fn built(&mut self, op: &Op, arguments: &[Term]) -> Provable<Option<Vec<Item>>> {
        let mut items = Vec::new();
        match (op, arguments) {
            (Op::Range, [low, high]) => {
                let (low, high) = (self.number(low)?, self.number(high)?);
                items = self.range(low, high);
            }
            (Op::Gather, _) => {
                for argument in arguments {
                    items.extend(self.items(argument)?);
                }
            }
            (Op::If, [condition, then, otherwise]) => {
                let condition = self.condition(condition)?;
                for (condition, branch) in [(condition.clone(), then), (condition.not(), otherwise)] {
                    if condition != Formula::Truth(false) {
                        items.extend(self.items_inside(&Item { condition, ..Item::of(0.into()) }, branch)?);
                    }
                }
            }
            (Op::For(slot), [values, body]) => {
                for outer in self.items(values)? {
                    self.bind(*slot, outer.value.clone());
                    items.extend(self.items_inside(&outer, body)?);
                }
            }
            (Op::Sorted, [list]) => items.extend(sorted(self.list(list)?)?.into_iter().map(Item::of)),
            (Op::Reversed, [list]) => items.extend(self.list(list)?.into_iter().rev().map(Item::of)),
            _ => return Ok(None),
        }
        Ok(Some(items))
    }

    pub(super) fn items_inside(&mut self, outer: &Item, list: &Term) -> Provable<Vec<Item>> {
        let items = self.given(outer.is_there(), |lowerer| lowerer.items(list))?;
        Ok(items.into_iter().map(|item| item.inside(outer)).collect())
    }

    fn range(&mut self, low: Number, high: Number) -> Vec<Item> {
        let most = high.minus(&low);
        match most.as_constant() {
            Some(most) if most <= 0 || (self.unrolls && most < LONGEST_UNROLLED) => {
                (0..=most).map(|offset| Item::of(low.plus(&Number::constant(offset)))).collect()
            }
            _ => {
                let choice = self.choice(most);
                let value = low.plus(&Number::on(choice.track));
                vec![Item { choices: vec![choice], ..Item::of(value) }]
            }
        }
    }

    /// The items of a list whose length is the same in every position.
    pub fn list(&mut self, term: &Term) -> Provable<Vec<Number>> {
        self.lists(std::slice::from_ref(term))
    }

    pub(super) fn lists(&mut self, terms: &[Term]) -> Provable<Vec<Number>> {
        let value = |item: Item| (item.condition == Formula::Truth(true)).then_some(item.value);
        let values: Option<Vec<Number>> = self.written_out(terms)?.into_iter().map(value).collect();
        Ok(values.ok_or(Obstacle::Lists)?)
    }

    /// Items that need no choice.
    fn written_out(&mut self, terms: &[Term]) -> Provable<Vec<Item>> {
        let mut items = Vec::new();
        for term in terms {
            items.extend(self.unrolled(|lowerer| lowerer.items(term))?);
        }
        if items.iter().all(|item| item.choices.is_empty()) { Ok(items) } else { Err(Obstacle::Lists.into()) }
    }

    pub(super) fn has(&mut self, list: &Term, wanted: &Number) -> Provable<Formula> {
        self.some_item(list, |item| item.equals(wanted))
    }

    pub(super) fn some_item(&mut self, list: &Term, test: impl Fn(&Number) -> Formula) -> Provable<Formula> {
        let passes = |item: Item| item.condition.and(test(&item.value)).for_some(&item.choices);
        Ok(Formula::any(self.with_loops(|lowerer| lowerer.items(list))?.into_iter().map(passes)))
    }

    /// `None` if it is beyond automata.
    pub(super) fn fold(&mut self, fold: Fold, lists: &[Term]) -> Provable<Option<Number>> {
        let mut numbers = Vec::new();
        match fold {
            Fold::Sum | Fold::Size | Fold::Xor => {
                for Item { condition, value, .. } in self.written_out(lists)? {
                    let value = if fold == Fold::Size { 1.into() } else { value };
                    numbers.push(Number::derived(Derived::If(condition, value, 0.into()))?);
                }
            }
            Fold::Min | Fold::Max => numbers = self.lists(lists)?,
            Fold::Product | Fold::Gcd | Fold::Number | Fold::Any | Fold::All => return Ok(None),
        }
        if fold == Fold::Xor {
            numbers.iter().for_each(|number| self.fails_if(number.is_negative()));
        }
        let mut numbers = numbers.into_iter();
        let Some(first) = numbers.next() else { return Ok(fold.empty().map(Number::from)) };
        let join = |so_far: Number, number: Number| match fold {
            Fold::Min => Number::derived(Derived::Min(so_far, number)),
            Fold::Max => so_far.max(&number),
            Fold::Xor => Number::derived(Derived::Xor(so_far, number)),
            _ => Ok(so_far.plus(&number)),
        };
        numbers.try_fold(first, join).map(Some)
    }

    /// Places count from 1.
    pub(super) fn item_at(&mut self, list: Vec<Number>, place: &Number) -> Provable<Number> {
        let last = Number::constant(list.len() as i128);
        self.fails_if(
            place.compared(Comparison::Less, &1.into()).or(place.compared(Comparison::Greater, &last)),
        );
        list.into_iter().zip(1..).try_fold(Number::default(), |otherwise, (item, index)| {
            Number::derived(Derived::If(place.equals(&index.into()), item, otherwise))
        })
    }
}

/// By insertion, with a `min` and a `max` for each exchange.
fn sorted(mut numbers: Vec<Number>) -> Provable<Vec<Number>> {
    for end in 1..numbers.len() {
        for place in (0..end).rev() {
            let (a, b) = (numbers[place].clone(), numbers[place + 1].clone());
            (numbers[place + 1], numbers[place]) = (a.max(&b)?, Number::derived(Derived::Min(a, b))?);
        }
    }
    Ok(numbers)
}
