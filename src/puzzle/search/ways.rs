//! Every way to make a value, counting once those that only reorder or regroup a sum or a product.

use std::rc::Rc;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::fill::Chain;
use super::{Meter, Search};
use crate::budget::{Room, Stop};
use crate::puzzle::expression::Term;
use crate::puzzle::fraction::Fraction;
use crate::puzzle::inverse::{self, Partners, Side};
use crate::puzzle::parts::{PartId, Split};
use crate::puzzle::value::Value;
use crate::puzzle::{cost, numeral};
use crate::syntax::tree::Operation::{self, *};

/// A generous measure of a way, its form, its expression and its line of output.
const BYTES_PER_WAY: u64 = 800;

type FormId = usize;

/// What two ways have in common if they count as one.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    Numeral(Arc<str>),
    /// Sorted terms, each with whether it is subtracted. A lone term always is.
    Sum(Vec<(bool, FormId)>),
    /// Sorted factors, each with whether it divides. A minus sign belongs to the whole product.
    Product(Vec<(bool, FormId)>),
    Unary(Operation, FormId),
    Binary(Operation, FormId, FormId),
}

#[derive(Clone)]
struct Way {
    form: FormId,
    cost: u32,
    term: Arc<Term>,
}

/// The simplest way of each form.
type Distinct = IndexMap<FormId, Way, FxBuildHasher>;

/// Needs a search of `Pass::Tabled`.
pub struct Ways<'a> {
    search: &'a Search<'a, Fraction>,
    forms: IndexSet<Form, FxBuildHasher>,
    /// By part, value and the one-operand steps that will follow.
    known: FxHashMap<(PartId, Fraction, Chain), Rc<[Way]>>,
    held: u64,
    room: Room,
    meter: Meter<'a>,
}

impl<'a> Ways<'a> {
    pub fn new(search: &'a Search<'a, Fraction>) -> Ways<'a> {
        let (forms, known, held) = Default::default();
        Ways { search, forms, known, held, room: search.budget.room(), meter: Meter::new(search.budget) }
    }

    /// Simplest first.
    pub fn to(&mut self, target: i64) -> Result<Vec<Term>, Stop> {
        let mut distinct = Distinct::default();
        for &part in &self.search.grammar.answers {
            for way in self.of(part, Fraction::whole(target), Chain::default())?.iter() {
                self.keep(&mut distinct, way.clone())?;
            }
        }
        let mut ways: Vec<Way> = distinct.into_values().collect();
        let is_numeral = |text: &str| numeral::value(text) == Ok(Fraction::whole(target));
        if self.search.puzzle.needs_operation {
            ways.retain(|way| !way.term.lone_numeral().is_some_and(is_numeral));
        }
        ways.sort_by_key(|way| way.cost);
        Ok(ways.iter().map(|way| Term::clone(&way.term)).collect())
    }

    fn of(&mut self, id: PartId, value: Fraction, chain: Chain) -> Result<Rc<[Way]>, Stop> {
        self.meter.tick(1)?;
        if let Some(ways) = self.known.get(&(id, value, chain)) {
            return Ok(Rc::clone(ways));
        }
        let (part, table) = (&self.search.grammar.parts[id], &self.search.tables[id]);
        if self.lacks(id, value) {
            return Ok(Rc::default());
        }
        let mut distinct = Distinct::default();
        self.meter.tick(table.numerals.len() as u64 / 16)?;
        for numeral in table.numerals.iter().filter(|numeral| numeral.value == value) {
            let text: Arc<str> = numeral.text.as_str().into();
            let form = self.form(Form::Numeral(Arc::clone(&text)));
            self.keep(&mut distinct, Way { form, cost: numeral.cost, term: Term::Numeral(text).into() })?;
        }
        for include in &part.includes {
            let operand = if include.negated { value.negated() } else { value };
            for way in self.of(include.part, operand, Chain::default())?.iter() {
                let way = if include.negated { self.unary(Negate, way, value) } else { way.clone() };
                self.keep(&mut distinct, way)?;
            }
        }
        if self.search.puzzle.admits(value) {
            for split in &part.splits {
                self.through(split, value, &mut distinct)?;
            }
            for operation in part.unary.iter() {
                let Some(longer) = chain.after(operation) else { continue };
                let Some(operand) = inverse::operand(operation, value) else { continue };
                // `−(a × b)` is met as `−a × b`.
                let is_new =
                    |way: &&Way| operation != Negate || !matches!(way.term.last(), Some(Multiply | Divide));
                for way in self.of(id, operand, longer)?.iter().filter(is_new) {
                    let way = self.unary(operation, way, value);
                    self.keep(&mut distinct, way)?;
                }
            }
        }
        let ways: Rc<[Way]> = distinct.into_values().collect();
        self.known.insert((id, value, chain), Rc::clone(&ways));
        Ok(ways)
    }

    fn lacks(&self, id: PartId, value: Fraction) -> bool {
        let table = &self.search.tables[id];
        table.is_full() && table.place(value).is_none()
    }

    fn through(&mut self, split: &Split, value: Fraction, distinct: &mut Distinct) -> Result<(), Stop> {
        let search = self.search;
        let side = search.shorter_side(split);
        let (own, other) = side.arrange(split.left, split.right);
        for known in search.tables[own].entries.iter().map(|entry| entry.value) {
            for operation in split.operations.iter() {
                let mut partners: Vec<Fraction> = match inverse::partners(operation, side, known, value) {
                    Partners::These(partners) => partners.into_iter().flatten().collect(),
                    Partners::Many => search.tables[other].entries.iter().map(|entry| entry.value).collect(),
                };
                self.meter.tick(1 + partners.len() as u64)?;
                partners.retain(|&partner| !self.lacks(other, partner));
                for (left, right) in partners.into_iter().map(|partner| side.arrange(known, partner)) {
                    if left.binary(operation, right) != Ok(value) {
                        continue;
                    }
                    let (lefts, rights) = (
                        self.of(split.left, left, Chain::default())?,
                        self.of(split.right, right, Chain::default())?,
                    );
                    for (left, right) in
                        lefts.iter().flat_map(|left| rights.iter().map(move |right| (left, right)))
                    {
                        let way = self.binary(operation, left, right, value);
                        self.keep(distinct, way)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn keep(&mut self, distinct: &mut Distinct, way: Way) -> Result<(), Stop> {
        match distinct.get_mut(&way.form) {
            Some(old) if way.cost < old.cost => *old = way,
            Some(_) => {}
            None => {
                distinct.insert(way.form, way);
                self.held += 1;
            }
        }
        if self.meter.tick(8)? { self.room.resize(self.held, self.held * BYTES_PER_WAY) } else { Ok(()) }
    }

    fn unary(&mut self, operation: Operation, operand: &Way, value: Fraction) -> Way {
        let form = match operation {
            Negate if !self.search.puzzle.no_brackets => self.sum(self.terms(operand.form, true)),
            _ => self.form(Form::Unary(operation, operand.form)),
        };
        let cost = operand.cost + cost::of_unary(operation, operand.term.last(), value);
        Way { form, cost, term: Term::Unary(operation, Arc::clone(&operand.term)).into() }
    }

    fn binary(&mut self, operation: Operation, left: &Way, right: &Way, value: Fraction) -> Way {
        let operation = if operation == ZeroPower { Power } else { operation };
        let form = match operation {
            _ if operation == Power || self.search.puzzle.no_brackets => {
                self.form(Form::Binary(operation, left.form, right.form))
            }
            Add | Subtract => self
                .sum([self.terms(left.form, false), self.terms(right.form, operation == Subtract)].concat()),
            _ => self.product(left.form, right.form, operation == Divide),
        };
        let placed = |way: &Way, side| way.cost + cost::of_placing(way.term.last(), operation, side);
        let step = cost::of_operation(operation) + cost::of_value(value);
        let cost = placed(left, Side::Left) + placed(right, Side::Right) + step;
        Way {
            form,
            cost,
            term: Term::Binary(operation, Arc::clone(&left.term), Arc::clone(&right.term)).into(),
        }
    }

    fn terms(&self, form: FormId, subtracted: bool) -> Vec<(bool, FormId)> {
        match &self.forms[form] {
            Form::Sum(terms) => flipped(terms, subtracted),
            _ => vec![(subtracted, form)],
        }
    }

    fn sum(&mut self, mut terms: Vec<(bool, FormId)>) -> FormId {
        terms.sort_unstable();
        if let [(false, lone)] = terms[..] { lone } else { self.form(Form::Sum(terms)) }
    }

    fn product(&mut self, left: FormId, right: FormId, divides: bool) -> FormId {
        let (mut factors, mut negative) = (Vec::new(), false);
        for (mut form, divides) in [(left, false), (right, divides)] {
            if matches!(&self.forms[form], Form::Sum(terms) if terms.iter().all(|term| term.0)) {
                (form, negative) = (self.sum(self.terms(form, true)), !negative);
            }
            match &self.forms[form] {
                Form::Product(inner) => factors.extend(flipped(inner, divides)),
                _ => factors.push((divides, form)),
            }
        }
        factors.sort_unstable();
        let product = self.form(Form::Product(factors));
        self.sum(vec![(negative, product)])
    }

    fn form(&mut self, form: Form) -> FormId {
        self.forms.insert_full(form).0
    }
}

fn flipped(members: &[(bool, FormId)], flip: bool) -> Vec<(bool, FormId)> {
    members.iter().map(|&(inverse, form)| (inverse != flip, form)).collect()
}
