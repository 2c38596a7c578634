//! A term as it can stand in a sentence.

use crate::compile::Program;
use crate::rules::{Input, Names, Op, Term, Type};
use crate::source::Span;
use crate::syntax::Spelling;

#[derive(Clone, Debug, PartialEq)]
pub enum Quantity {
    Number(i64),
    Name(String),
    /// Anything longer, as it was written.
    Code(String),
}

/// One of the values that can be chosen, or a run or list of them.
#[derive(Clone, Debug, PartialEq)]
pub enum Amount {
    One(Quantity),
    Range(Quantity, Quantity),
    From(Quantity),
    Among(Quantity),
    /// Any set of so many of these.
    Set(usize, Quantity),
}

/// What the names in a term stand for.
#[derive(Clone, Copy)]
pub struct Glossary<'a> {
    pub program: &'a Program,
    /// The `for` variables of the move that the term is in.
    pub loops: &'a [(String, Term)],
}

impl Quantity {
    pub fn written(span: &Span) -> Quantity {
        Quantity::Code(span.text().split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

impl Glossary<'_> {
    pub fn number(self, term: &Term) -> Quantity {
        self.quantity(term, Type::Number)
    }

    pub fn quantity(self, term: &Term, kind: Type) -> Quantity {
        let name = |name: Option<&str>| Quantity::Name(name.unwrap_or_default().to_owned());
        match term {
            Term::Number(number) if kind == Type::Truth => Quantity::Code(Names::value(kind, &[*number])),
            Term::Number(number) => Quantity::Number(*number),
            Term::Items(items) => Quantity::Code(Names::value(Type::List, items)),
            Term::Constant { index, .. } => name(self.program.constant(*index).map(|(name, _)| name)),
            Term::Local(slot) => name(self.loops.get(*slot).map(|(name, _)| &name[..])),
            Term::Read(input) => self.input(*input),
            Term::Apply(_, _, span) => Quantity::written(span),
        }
    }

    pub fn input(self, input: Input) -> Quantity {
        let names = self.program.names();
        let keyword = match input {
            Input::Pile(pile) => return Quantity::Name(names.pile(pile)),
            Input::Var(var) | Input::ListVar(var) => return Quantity::Name(names.vars[var].0.clone()),
            Input::ThisPile => "pile",
            Input::Piles => "piles",
            Input::Total => "total",
            Input::Player => "player",
            Input::Mover => "mover",
            Input::Played => "played",
            Input::Step => "step",
        };
        Quantity::Code(Spelling::of(self.program.rules.ending_span.source()).spell(keyword))
    }

    pub fn amounts(self, term: &Term) -> Vec<Amount> {
        let amount = |term: &Term| match term {
            Term::Apply(Op::Range, ends, _) => Amount::Range(self.number(&ends[0]), self.number(&ends[1])),
            _ if term.has_items() => Amount::Among(self.number(term)),
            _ => Amount::One(self.number(term)),
        };
        listed(term).iter().map(amount).collect()
    }
}

/// The items of a list or a set that is written out, or else the term itself.
pub fn listed(term: &Term) -> &[Term] {
    match term {
        Term::Apply(Op::Gather, items, _) if !items.is_empty() => items,
        Term::Apply(Op::Distinct, set, _) if matches!(set[0], Term::Apply(Op::Gather, ..)) => listed(&set[0]),
        _ => std::slice::from_ref(term),
    }
}
