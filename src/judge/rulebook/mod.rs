//! The rules of a checked program as facts that can be told, with every name looked up and every type known.

mod moves;
mod quantity;

pub use moves::{Consequence, Deed, MoveKind, UseLimit, Which};
pub use quantity::{Amount, Quantity};

use super::{Family, stuck};
use crate::budget::Budget;
use crate::compile::{Definition, Domain, Program};
use crate::rules::{Clause, Evaluator, Input, Jump, Rules, Scene, Target, Term, Type};
use crate::syntax::tree::{Comparison, Ending, Verdict};
use quantity::{Glossary, listed};

/// A longer list of piles or values is shown as it was written.
const MOST_SPELT_OUT: usize = 12;

#[derive(Clone, Debug)]
pub struct Rulebook {
    pub title: Option<String>,
    /// The rules in the author's own words.
    pub told: Option<String>,
    /// Unless they are called First and Second.
    pub players: Option<[String; 2]>,
    /// Each `let` and varied name, with the values that it can have.
    pub constants: Vec<(String, Vec<Amount>)>,
    pub start: Start,
    pub vars: Vec<(String, Quantity)>,
    /// Whether there is one pile, from the start to the end.
    pub has_one_pile: bool,
    pub moves: Vec<MoveKind>,
    /// Each from one number to another.
    pub jumps: Vec<[Quantity; 2]>,
    pub allows_negatives: bool,
    pub requires: Vec<Quantity>,
    pub never_repeat_opponent: bool,
    pub never_repeat_own: bool,
    pub verdicts: Vec<(Award, Quantity)>,
    pub goals: Vec<Goal>,
    pub ending: Ending,
    /// Whether the game has a target, and yet may end for want of a move.
    pub says_stuck: bool,
}

#[derive(Clone, Debug)]
pub enum Start {
    /// Each with its name, if it has one.
    Piles(Vec<(Option<String>, Quantity)>),
    /// Too many to spell out, or as many as the member of the family says.
    List(Quantity),
}

/// What an end rule gives, and to whom.
#[derive(Clone, Debug)]
pub enum Award {
    ToMover(Verdict),
    WinFor(String),
}

/// A target.
#[derive(Clone, Debug)]
pub struct Goal {
    /// Unless it is the total.
    pub watched: Option<Quantity>,
    pub sign: Comparison,
    pub value: Quantity,
}

impl Rulebook {
    pub fn of(family: &Family, budget: &Budget) -> Rulebook {
        let program = &family.program;
        let Rules {
            names,
            moves: _,
            requires,
            verdicts,
            targets,
            ending,
            ending_span: _,
            never_repeat_opponent,
            never_repeat_own,
            allows_negatives,
            jumps,
        } = &program.written;
        let glossary = Glossary { program, loops: &[] };
        let condition = |clause: &Clause| glossary.quantity(&clause.term, Type::Truth);
        let goal = |Target { watched, sign, goal, span: _ }: &Target| Goal {
            watched: (!matches!(watched, Term::Read(Input::Total))).then(|| glossary.number(watched)),
            sign: *sign,
            value: glossary.number(goal),
        };
        // `First wins if C` is two of the rules, and is told once.
        let award = |(verdict, rule): &(Verdict, Clause)| match program
            .named_winners
            .iter()
            .find(|(_, named)| named.span == rule.span)
        {
            Some((player, named)) => (*verdict == Verdict::Win)
                .then(|| (Award::WinFor(names.player(*player).into()), condition(named))),
            None => Some((Award::ToMover(*verdict), condition(rule))),
        };
        let vars = names.vars.iter().zip(&program.vars);
        let start = Start::of(program, budget);
        Rulebook {
            title: program.title.clone(),
            told: program.told.clone(),
            players: Some(names.players.clone()).filter(|players| players != &["First", "Second"]),
            constants: (0..program.constants().len()).filter_map(|index| constant(program, index)).collect(),
            has_one_pile: matches!(&start, Start::Piles(piles) if piles.len() == 1)
                && program.written.keeps_pile_count(),
            start,
            vars: vars.map(|((name, _), first)| (name.clone(), value_of(first, glossary))).collect(),
            moves: moves::kinds(program),
            jumps: jumps
                .iter()
                .map(|Jump { from, to, span: _ }| [from, to].map(|end| glossary.number(end)))
                .collect(),
            allows_negatives: *allows_negatives,
            requires: requires.iter().map(condition).collect(),
            never_repeat_opponent: *never_repeat_opponent,
            never_repeat_own: *never_repeat_own,
            verdicts: verdicts.iter().filter_map(award).collect(),
            goals: targets.iter().map(goal).collect(),
            ending: *ending,
            says_stuck: !targets.is_empty() && stuck::may_get_stuck(family, budget),
        }
    }
}

impl Start {
    fn of(program: &Program, budget: &Budget) -> Start {
        let Some(Clause { term, span }) = &program.piles else { return Start::Piles(Vec::new()) };
        let (glossary, mut piles) = (Glossary { program, loops: &[] }, Vec::new());
        for part in listed(term).iter().flat_map(listed) {
            if !part.has_items() {
                piles.push(glossary.number(part));
                continue;
            }
            let scene = Scene::of_constants(program.constants(), span);
            match (program.needs([part]) == 0).then(|| Evaluator::new(budget).items(part, &scene)) {
                Some(Ok(items)) if items.len() <= MOST_SPELT_OUT => {
                    piles.extend(items.into_iter().map(Quantity::Number))
                }
                _ => return Start::List(Quantity::written(span)),
            }
        }
        let names = program.names().piles.iter().cloned().chain(std::iter::repeat(None));
        Start::Piles(names.zip(piles).collect())
    }
}

/// What was written, since `true` and a player's name are numbers by now.
fn value_of(clause: &Clause, glossary: Glossary) -> Quantity {
    match clause.term {
        Term::Number(_) if clause.span.text().starts_with(char::is_alphabetic) => {
            Quantity::written(&clause.span)
        }
        _ => glossary.number(&clause.term),
    }
}

fn constant(program: &Program, index: usize) -> Option<(String, Vec<Amount>)> {
    let (name, definition) = program.constant(index)?;
    let values = match definition {
        Definition::Let(clause) => vec![Amount::One(value_of(clause, Glossary { program, loops: &[] }))],
        Definition::Among(values) => vec![Amount::Among(Quantity::written(&values))],
        Definition::Subsets { size, of } => vec![Amount::Set(size, Quantity::written(of))],
        Definition::Vary(domain) => values_in(domain),
    };
    Some((name.to_owned(), values))
}

fn values_in(domain: &Domain) -> Vec<Amount> {
    if domain.runs.len() > MOST_SPELT_OUT {
        let first = domain.runs.iter().cloned().flatten().take(MOST_SPELT_OUT);
        let first: Vec<String> = first.map(|value| value.to_string()).collect();
        return vec![Amount::Among(Quantity::Code(format!("{}, …", first.join(", "))))];
    }
    let amounts =
        domain.runs.iter().map(|run| match (Quantity::Number(*run.start()), Quantity::Number(*run.end())) {
            (low, _) if domain.open => Amount::From(low),
            (low, high) if low == high => Amount::One(low),
            (low, high) => Amount::Range(low, high),
        });
    amounts.collect()
}
