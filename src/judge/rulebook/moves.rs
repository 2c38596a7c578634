//! What a player may do in one move.

use super::quantity::{Amount, Glossary, Quantity};
use crate::compile::Program;
use crate::rules::{Action, Change, Effect, Input, LongMove, MoveRule, On, Op, Place, Term, Type, Uses};
use crate::syntax::tree::{Arithmetic, Assignment};

/// One move of the file, or several that differ only in their amounts.
#[derive(Clone, Debug)]
pub struct MoveKind {
    pub deed: Deed,
    pub on: Which,
    pub limit: Option<UseLimit>,
    pub guard: Option<Quantity>,
}

#[derive(Clone, Debug)]
pub enum Deed {
    Change(Change, Vec<Amount>),
    TakeAny,
    Pass,
    Long { name: Option<String>, choices: Vec<(String, Quantity)>, results: Vec<Consequence> },
}

/// The piles that a move can be made on.
#[derive(Clone, Debug, PartialEq)]
pub enum Which {
    Any,
    Named(String),
    /// It is not made on one pile.
    None,
}

#[derive(Clone, Debug)]
pub struct UseLimit {
    pub times: Quantity,
    pub for_each_player: bool,
    /// Whether the move has several amounts or choices, each with a count of its own.
    pub has_several_counts: bool,
}

/// One effect of a long move.
#[derive(Clone, Debug)]
pub enum Consequence {
    Score(Quantity),
    Split(Quantity),
    /// With no place, it changes the pile that the move is made on.
    Assign {
        place: Option<Quantity>,
        sign: Assignment,
        value: Quantity,
        has_items: bool,
    },
}

pub fn kinds(program: &Program) -> Vec<MoveKind> {
    let mut kinds: Vec<MoveKind> = Vec::new();
    for kind in program.written.moves.iter().map(|rule| MoveKind::of(rule, program)) {
        if !kinds.last_mut().is_some_and(|last| last.absorb(&kind)) {
            kinds.push(kind);
        }
    }
    kinds
}

impl MoveKind {
    fn of(rule: &MoveRule, program: &Program) -> MoveKind {
        let MoveRule { action, on, guard, uses, span: _ } = rule;
        let mut glossary = Glossary { program, loops: &[] };
        let (deed, has_several_counts) = match action {
            Action::Pass => (Deed::Pass, false),
            Action::Short(Change::Take, Term::Apply(Op::Range, ends, _))
                if matches!(**ends, [Term::Number(1), Term::Read(Input::ThisPile)]) =>
            {
                (Deed::TakeAny, true)
            }
            Action::Short(change, amounts) => {
                let varies = *change != Change::Become && amounts.reads_position();
                (Deed::Change(*change, glossary.amounts(amounts)), amounts.has_items() || varies)
            }
            Action::Long(LongMove { name, loops, effects }) => {
                glossary.loops = loops;
                let choices =
                    loops.iter().map(|(name, values)| (name.clone(), glossary.number(values))).collect();
                let results = effects.iter().map(|effect| Consequence::of(effect, glossary)).collect();
                (Deed::Long { name: name.clone(), choices, results }, !loops.is_empty())
            }
        };
        let limit = uses.as_ref().map(|Uses { times, each }| UseLimit {
            times: glossary.number(times),
            for_each_player: *each,
            has_several_counts,
        });
        let on = match *on {
            On::EachPile => Which::Any,
            On::Pile(pile) => Which::Named(program.names().pile(pile)),
            On::Position => Which::None,
        };
        MoveKind { deed, on, limit, guard: guard.as_ref().map(|guard| glossary.quantity(guard, Type::Truth)) }
    }

    /// Takes in the amounts of the next move, if it differs in nothing else.
    fn absorb(&mut self, next: &MoveKind) -> bool {
        let is_bare = |kind: &MoveKind| kind.limit.is_none() && kind.guard.is_none();
        let is_alike = is_bare(self) && is_bare(next) && self.on == next.on;
        match (&mut self.deed, &next.deed) {
            (Deed::Change(change, amounts), Deed::Change(same, more)) if is_alike && change == same => {
                amounts.extend_from_slice(more);
                true
            }
            _ => false,
        }
    }
}

impl Consequence {
    fn of(Effect { place, value, span: _ }: &Effect, glossary: Glossary) -> Consequence {
        let (input, item) = match place {
            Place::Score => return Consequence::Score(glossary.number(value)),
            Place::Split => return Consequence::Split(glossary.number(value)),
            Place::Pile(pile) => (Input::Pile(*pile), None),
            Place::ThisPile => (Input::ThisPile, None),
            Place::Piles => (Input::Piles, None),
            Place::PileAt(item) => (Input::Piles, Some(item)),
            Place::Var(var) if value.has_items() => (Input::ListVar(*var), None),
            Place::Var(var) => (Input::Var(*var), None),
            Place::VarAt(var, item) => (Input::ListVar(*var), Some(item)),
        };
        let spelt = |quantity: Quantity| match quantity {
            Quantity::Number(number) => number.to_string(),
            Quantity::Name(words) | Quantity::Code(words) => words,
        };
        let is_place = |term: &Term| match (term, item) {
            (Term::Read(read), None) => *read == input,
            (Term::Apply(Op::Index, parts, _), Some(item)) => {
                matches!(parts[0], Term::Read(read) if read == input)
                    && glossary.number(&parts[1]) == glossary.number(item)
            }
            _ => false,
        };
        let (sign, given) = as_change(value)
            .filter(|(_, [old, _])| is_place(old))
            .map_or((Assignment::Set, value), |(sign, [_, given])| (sign, given));
        let index = item.map(|item| format!("[{}]", spelt(glossary.number(item)))).unwrap_or_default();
        let kind =
            if let Input::Var(var) = input { glossary.program.names().vars[var].1 } else { Type::Number };
        Consequence::Assign {
            place: (input != Input::ThisPile).then(|| Quantity::Code(spelt(glossary.input(input)) + &index)),
            sign,
            value: glossary.quantity(given, kind),
            has_items: value.has_items(),
        }
    }
}

/// The sign and the two sides of a sum, a difference or a product.
fn as_change(value: &Term) -> Option<(Assignment, &[Term; 2])> {
    let Term::Apply(op, sides, _) = value else { return None };
    let sign = match op {
        Op::Distinct => return as_change(&sides[0]),
        Op::Arithmetic(Arithmetic::Add) | Op::Gather => Assignment::Add,
        Op::Arithmetic(Arithmetic::Subtract) | Op::Difference => Assignment::Subtract,
        Op::Arithmetic(Arithmetic::Multiply) => Assignment::Multiply,
        _ => return None,
    };
    Some((sign, (**sides).try_into().ok()?))
}
