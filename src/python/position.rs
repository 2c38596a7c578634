//! A position as the arguments of `moves` and `f`.

use super::code::{Code, commas};
use super::names::Identifiers;
use crate::judge::Family;
use crate::rules::{Input, Op, Place, Term};

#[derive(Clone, Debug)]
pub enum Piles {
    /// Each is an argument.
    Apart(Vec<Code>),
    /// They are many, or their number or places can change.
    Together(Code),
}

/// A part that the rules never look at is `None`.
#[derive(Clone, Debug)]
pub struct Arguments {
    pub piles: Piles,
    pub vars: Vec<Code>,
    pub played: Option<Code>,
    /// The last move, and the one before it.
    pub last: Option<Code>,
    pub earlier: Option<Code>,
    /// The limited moves that have been made.
    pub used: Option<Code>,
    /// The varied names that the rules use.
    pub constants: Vec<Code>,
}

impl Piles {
    pub fn get(&self, place: usize) -> Code {
        match self {
            Piles::Apart(piles) => piles[place].clone(),
            Piles::Together(piles) => piles.part(place),
        }
    }

    pub fn tuple(&self) -> Code {
        match self {
            Piles::Apart(piles) => Code::tuple(piles),
            Piles::Together(piles) => piles.clone(),
        }
    }

    pub fn total(&self) -> Code {
        match self {
            Piles::Apart(piles) => Code::joined(piles.clone(), "+").unwrap_or(Code::number(0)),
            Piles::Together(piles) => Code::call("sum", std::slice::from_ref(piles)),
        }
    }

    pub fn parts(&self) -> &[Code] {
        match self {
            Piles::Apart(piles) => piles,
            Piles::Together(piles) => std::slice::from_ref(piles),
        }
    }
}

impl Arguments {
    pub fn parameters(family: &Family, names: &Identifiers) -> Arguments {
        let (program, rules) = (&family.program, &family.program.rules);
        let atoms = |names: &[String]| names.iter().map(Code::atom).collect::<Vec<_>>();
        let piles = match pile_count(family) {
            Some(count) => Piles::Apart(atoms(&names.piles[..count])),
            None => Piles::Together(Code::atom("piles")),
        };
        let mut inputs = rules.terms().flat_map(Term::inputs);
        let counts_moves = inputs.any(|input| matches!(input, Input::Played | Input::Player | Input::Mover))
            || rules.moves.iter().any(|rule| rule.uses.as_ref().is_some_and(|uses| uses.each));
        let constants = family.names(program.needs(rules.terms()));
        Arguments {
            piles,
            vars: atoms(&names.vars),
            played: counts_moves.then(|| Code::atom("played")),
            last: rules.forbids_repeats().then(|| Code::atom("last")),
            earlier: rules.never_repeat_own.then(|| Code::atom("earlier")),
            used: rules.limits_uses().then(|| Code::atom("used")),
            constants: constants.map(|(place, _)| Code::atom(&names.varied[place])).collect(),
        }
    }

    /// All but the piles.
    pub fn rest(&self) -> Vec<Code> {
        let history = [&self.played, &self.last, &self.earlier, &self.used].into_iter().flatten();
        self.vars.iter().chain(history).chain(&self.constants).cloned().collect()
    }

    pub fn parts(&self) -> Vec<Code> {
        [self.piles.parts(), &self.rest()].concat()
    }

    /// `a, b`.
    pub fn arguments(&self) -> String {
        commas(&self.parts())
    }

    /// As an item of the list that `moves` gives.
    pub fn item(&self) -> Code {
        match &self.parts()[..] {
            [only] => only.clone(),
            parts => Code::tuple(parts),
        }
    }
}

/// The piles of a start one by one, if their number is plain to see.
pub fn each_pile(start: &Term) -> Option<Vec<Term>> {
    match start {
        Term::Items(piles) => Some(piles.iter().copied().map(Term::Number).collect()),
        Term::Apply(Op::Gather, parts, _) => {
            Some(parts.iter().map(each_pile).collect::<Option<Vec<_>>>()?.concat())
        }
        _ => (!start.has_items()).then(|| vec![start.clone()]),
    }
}

/// The number of piles, if it is small and the same in every game that is asked about.
fn pile_count(family: &Family) -> Option<usize> {
    let program = &family.program;
    let moves_places = |place: &Place| matches!(place, Place::Split | Place::Piles | Place::PileAt(_));
    if program.rules.effects().any(|effect| moves_places(&effect.place)) {
        return None;
    }
    let Some(own) = family.setup.at.as_ref().or(program.piles.as_ref()) else { return Some(0) };
    let count = each_pile(&own.term)?.len();
    let mut others = program.asks.iter().filter_map(|ask| ask.members.from.as_ref());
    let is_fixed = others.all(|from| each_pile(&from.term).is_some_and(|piles| piles.len() == count));
    (is_fixed && count <= Identifiers::MOST_PILES).then_some(count)
}
