//! A text that two files share when they are the same apart from names, order and spelling.
//!
//! It is made from the lowered rules, so files with one likeness are one game. The converse does not hold.

use super::canonical::{Canonical, digest, sorted};
use crate::budget::Budget;
use crate::compile::{Lowering, Program};
use crate::game::Layout;
use crate::puzzle::Sheet;
use crate::rules::{Input, Op, Place, Term};
use crate::session::{Context, game, puzzle, trick};
use crate::syntax::tree::{File, FileKind};
use crate::trick::{Repeat, Trick, Written};

/// A file whose constants are made of more parts than this is not compared.
const MOST_PARTS: usize = 200;
const STEPS: u64 = 20_000_000;

pub fn of(context: &mut Context, file: &File) -> Option<String> {
    context.budget = context.budget.trial(STEPS);
    match file.kind() {
        FileKind::Game => of_game(&game::compile(context, file).ok()?, &context.budget),
        FileKind::Puzzle => Some(of_puzzle(puzzle::read(context, file).ok()?)),
        FileKind::Trick => of_trick(&trick::read(context, file).ok()?),
    }
}

fn of_puzzle(Sheet { mut puzzle, mut targets, .. }: Sheet) -> String {
    if !puzzle.in_order {
        puzzle.numbers.sort_unstable();
    }
    targets.sort_unstable();
    format!("{puzzle:?} {:?}", Term::Items(targets.into()).as_runs())
}

fn of_trick(trick: &Trick) -> Option<String> {
    let picks: Vec<_> = trick.picks.iter().map(|pick| pick.runs()).collect();
    let spelt = |written: &Written| Canonical::default().term(&written.term);
    let conditions = sorted(trick.conditions.iter().map(spelt));
    let steps = trick.steps().map(|step| {
        let repeat = step.repeat.as_ref().map(|repeat| match repeat {
            Repeat::Times(times) => ("times", spelt(times)),
            Repeat::Until(goal) => ("until", spelt(goal)),
        });
        (step.change, spelt(&step.amount), repeat)
    });
    let steps: Vec<_> = steps.collect();
    let lists = trick
        .cards
        .iter()
        .flat_map(|cards| (0..cards.lists.len()).map(|place| digest(&cards.numbers_on(place))));
    (!picks.is_empty()).then(|| format!("trick {picks:?} {conditions} {steps:?} {}", sorted(lists)))
}

fn of_game(program: &Program, budget: &Budget) -> Option<String> {
    let mut constants = program.constants().to_vec();
    for (index, clause) in program.derived() {
        let mut term = clause.term.clone();
        Lowering::new(&constants, budget).term(&mut term).ok()?;
        constants[*index] = Some(term).filter(|term| term.parts().count() <= MOST_PARTS)?;
    }
    let (rules, mut lowering) = (program.lower(&constants, budget).ok()?, Lowering::new(&constants, budget));
    let mut starts: Vec<Term> =
        program.vars.iter().chain(&program.piles).map(|each| each.term.clone()).collect();
    starts.iter_mut().try_for_each(|term| lowering.term(term)).ok()?;
    let piles = match starts.get(program.vars.len()) {
        Some(Term::Items(piles)) => piles.iter().copied().map(Term::Number).collect(),
        Some(Term::Apply(Op::Gather, piles, _)) => piles.to_vec(),
        other => other.into_iter().cloned().collect(),
    };
    let mut canonical = Canonical::default();
    for (place, varied) in program.varied().iter().enumerate() {
        let alike = program.varied()[..place].iter().filter(|other| other.domain.runs == varied.domain.runs);
        canonical.varied.insert(varied.constant, format!("{:?}#{}", varied.domain.runs, alike.count()));
    }
    canonical.one_pile = matches!(&piles[..], [pile] if !pile.has_items()) && rules.keeps_pile_count();
    let vars = &starts[..program.vars.len()];
    let by_place = |term: &Term| term.reads(Input::Piles);
    let sees_places = Layout::of(&rules).ordered && rules.terms().any(by_place)
        || rules.effects().any(|effect| matches!(effect.place, Place::PileAt(_)))
        || Layout::of(&rules).ordered && (!rules.keeps_pile_count() || piles.iter().any(Term::has_items))
        || vars.iter().any(by_place);
    let (pile_ranks, piles) = ranked(piles.iter().map(|pile| canonical.term(pile)).collect(), !sees_places);
    canonical.piles = pile_ranks;
    let kinds = rules.names.vars.iter().map(|(_, kind)| kind);
    let vars = kinds.zip(vars).map(|(kind, start)| format!("{kind:?} {}", canonical.term(start))).collect();
    let (var_ranks, vars) = ranked(vars, true);
    canonical.vars = var_ranks;
    Some(format!("{piles:?} {vars:?} {} {}", canonical.moves(&rules), canonical.ends(&rules)))
}

/// The new place of each part, and the parts in their new order.
fn ranked(parts: Vec<String>, may_sort: bool) -> (Vec<usize>, Vec<String>) {
    let mut order: Vec<usize> = (0..parts.len()).collect();
    if may_sort {
        order.sort_by_key(|&place| &parts[place]);
    }
    let mut ranks = vec![0; parts.len()];
    order.iter().enumerate().for_each(|(rank, &place)| ranks[place] = rank);
    (ranks, order.into_iter().map(|place| parts[place].clone()).collect())
}
