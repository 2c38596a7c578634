//! Questions about any game, found by playing it for a while.

use std::rc::Rc;

use super::{GameFile, Occasion, Situation, Task};
use crate::budget::Budget;
use crate::compile::Gather;
use crate::dice::Dice;
use crate::game::{Move, Walk};
use crate::judge::{self, Member};
use crate::rules::{Evaluator, Fault, Type};
use crate::solve::Outcome;
use crate::syntax::tree::Verdict;

/// Tries at a question that takes some thought, before an easy one will do.
const TRIES: usize = 4;
/// The most numbers in an answer.
const MOST_VALUES: usize = 12;
/// The most moves played before a question, and the most where they all have to be told.
const LONGEST_PLAY: usize = 40;
const LONGEST_HISTORY: usize = 6;
/// A position with more moves than this is not asked for its best one.
const MOST_MOVES: usize = 500;
/// Only the first so many values of a varied name are used.
const MOST_MEMBERS: usize = 200;
/// The steps that one question may take, where the game may be beyond the solver.
const TRIAL: u64 = 30_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    WinnerAtStart,
    Winner,
    Move(Occasion),
    Landmarks,
    Length,
    Margin,
    Ask(usize),
}

/// The kinds of question that may suit a game, in a good order for asking.
pub fn kinds(source: &Rc<GameFile>, budget: &Budget) -> Result<Vec<Kind>, Fault> {
    let program = &source.family.program;
    let mut kinds = Vec::new();
    for index in 0..program.asks.len() {
        kinds.extend(ask(source, index, budget)?.map(|_| Kind::Ask(index)));
    }
    let allowance = if kinds.is_empty() { budget.clone() } else { budget.trial(TRIAL) };
    let member = source.family.first(budget)?;
    match member.solver.outcome(&member.start, &allowance) {
        Err(fault) if !kinds.is_empty() && fault.is_too_much(budget) => return Ok(kinds),
        other => other?,
    };
    let figure = if program.rules.is_scoring() { Kind::Margin } else { Kind::Length };
    kinds.extend([Kind::WinnerAtStart, Kind::Move(Occasion::Opening), Kind::Move(Occasion::Reply)]);
    kinds.extend([Kind::Landmarks, Kind::Move(Occasion::Mistake), Kind::Winner, figure]);
    Ok(kinds)
}

/// `None` if chance has led to a place where this kind of question has no one good answer.
pub fn task(
    source: &Rc<GameFile>,
    kind: Kind,
    dice: &mut Dice,
    budget: &Budget,
) -> Result<Option<Task>, Fault> {
    if let Kind::Ask(index) = kind {
        return ask(source, index, budget);
    }
    let mut easy = None;
    for _ in 0..TRIES {
        let member = any_member(source, dice, budget)?;
        let allowance = if member.game().may_be_endless() { budget.trial(TRIAL) } else { budget.clone() };
        let situation = Situation { source: Rc::clone(source), moves: member.opening.clone(), member };
        match at(situation, kind, dice, &allowance) {
            Ok(Some(task)) if !is_easy(&task, budget)? => return Ok(Some(task)),
            Ok(task) => easy = task.or(easy),
            Err(fault) if fault.is_too_much(budget) => break,
            Err(fault) => return Err(fault),
        }
    }
    Ok(easy)
}

/// Whether the player to move has no choice, or can win at once.
fn is_easy(task: &Task, budget: &Budget) -> Result<bool, Fault> {
    let Some(situation) = task.situation() else { return Ok(false) };
    let (game, moves) = (situation.game(), legal(situation, budget)?);
    for each in &moves {
        if game.end(&each.after, budget)?.is_some_and(|verdict| verdict != Verdict::Lose) {
            return Ok(true);
        }
    }
    Ok(moves.len() < 2)
}

/// The question of an `ask` line, if its answer is a few numbers in no special order.
pub fn ask(source: &Rc<GameFile>, index: usize, budget: &Budget) -> Result<Option<Task>, Fault> {
    let ask = &source.family.program.asks[index];
    if ask.gather == Gather::Each || ask.terms.len() > 1 || ask.kind != Type::Number {
        return Ok(None);
    }
    let values = judge::answer(&source.family, ask, budget)?.values;
    Ok((1..=MOST_VALUES).contains(&values.len()).then(|| Task::Ask(Rc::clone(source), index, values)))
}

pub fn any_member(source: &GameFile, dice: &mut Dice, budget: &Budget) -> Result<Member, Fault> {
    let family = &source.family;
    let (mut values, mut evaluator) = (family.first_values(), Evaluator::new(budget));
    for (place, _) in family.free_names() {
        let runs = family.program.declarations.values_at(place, &values, &mut evaluator)?;
        let Some(value) = dice.choice(Vec::from_iter(runs.into_iter().flatten().take(MOST_MEMBERS))) else {
            // The values picked so far leave this name none.
            return family.first(budget);
        };
        values[place] = value;
    }
    family.member(&values, family.game_needs(None), None, budget)
}

fn at(start: Situation, kind: Kind, dice: &mut Dice, budget: &Budget) -> Result<Option<Task>, Fault> {
    let situations = match kind {
        Kind::Move(Occasion::Reply) => played_well(start, dice, budget)?,
        Kind::Move(Occasion::Mistake) => after_mistakes(start, dice, budget)?,
        Kind::Winner | Kind::Length | Kind::Margin => played(start, false, dice, budget)?,
        _ if start.game().end(start.position(), budget)?.is_some() => Vec::new(),
        _ => vec![start],
    };
    let Some(situation) = dice.choice(situations) else { return Ok(None) };
    let (solver, position) = (&situation.member.solver, situation.position());
    Ok(match kind {
        Kind::WinnerAtStart | Kind::Winner => {
            let winner = solver.winner(position, budget)?;
            Some(Task::Winner(situation, winner))
        }
        Kind::Move(occasion) => {
            only_winning_move(&situation, budget)?.map(|best| Task::Move(situation, occasion, best))
        }
        Kind::Length => {
            let plies = solver.value(position, budget)?.plies.filter(|plies| (2..=12).contains(plies));
            plies.map(|plies| Task::Length(situation, plies))
        }
        Kind::Margin => {
            let margin = solver.margin(position, budget)?;
            (margin != 0).then_some(Task::Margin(situation, margin))
        }
        Kind::Landmarks => landmarks(situation, budget)?,
        Kind::Ask(_) => None,
    })
}

fn legal(situation: &Situation, budget: &Budget) -> Result<Vec<Move>, Fault> {
    situation.game().moves_where(situation.position(), MOST_MOVES, budget, |_| Ok(true))
}

/// Those legal moves that win, or else those that do not.
fn moves_that(win: bool, situation: &Situation, budget: &Budget) -> Result<Vec<Move>, Fault> {
    let mut kept = Vec::new();
    for each in legal(situation, budget)? {
        if (situation.member.solver.outcome(&each.after, budget)? == Outcome::Loss) == win {
            kept.push(each);
        }
    }
    Ok(kept)
}

fn after(situation: &Situation, made: Move) -> Situation {
    let mut next = situation.clone();
    next.moves.push(made);
    next
}

/// The unfinished moments of one game, played at random, or `well` wherever a player can win.
fn played(start: Situation, well: bool, dice: &mut Dice, budget: &Budget) -> Result<Vec<Situation>, Fault> {
    let longest = if start.needs_history() { LONGEST_HISTORY } else { LONGEST_PLAY };
    let (mut situations, mut situation) = (Vec::new(), start);
    while situations.len() < longest {
        let winning = if well { moves_that(true, &situation, budget)? } else { Vec::new() };
        let moves = if winning.is_empty() { legal(&situation, budget)? } else { winning };
        let Some(made) = dice.choice(moves) else { break };
        let next = after(&situation, made);
        situations.push(std::mem::replace(&mut situation, next));
    }
    Ok(situations)
}

/// The winner's turns in a game that is played well.
fn winners_turns(start: Situation, dice: &mut Dice, budget: &Budget) -> Result<Vec<Situation>, Fault> {
    let mut turns = Vec::new();
    for situation in played(start, true, dice, budget)? {
        if situation.member.solver.outcome(situation.position(), budget)? == Outcome::Win {
            turns.push(situation);
        }
    }
    Ok(turns)
}

fn played_well(start: Situation, dice: &mut Dice, budget: &Budget) -> Result<Vec<Situation>, Fault> {
    let mut turns = winners_turns(start, dice, budget)?;
    turns.retain(|situation| !situation.moves.is_empty());
    Ok(turns)
}

/// Where the winner may stand after throwing the win away at one turn.
fn after_mistakes(start: Situation, dice: &mut Dice, budget: &Budget) -> Result<Vec<Situation>, Fault> {
    let turns = winners_turns(start, dice, budget)?;
    let Some(situation) = dice.choice(turns) else { return Ok(Vec::new()) };
    Ok(moves_that(false, &situation, budget)?.into_iter().map(|made| after(&situation, made)).collect())
}

/// The winning move, if there is just one and it is not the only legal move.
fn only_winning_move(situation: &Situation, budget: &Budget) -> Result<Option<Move>, Fault> {
    let (game, legal) = (situation.game(), legal(situation, budget)?);
    if legal.len() == MOST_MOVES || game.distinct(legal, budget)?.len() < 2 {
        return Ok(None);
    }
    let mut winning = game.distinct(moves_that(true, situation, budget)?, budget)?;
    Ok(winning.pop().filter(|_| winning.is_empty()))
}

fn landmarks(situation: Situation, budget: &Budget) -> Result<Option<Task>, Fault> {
    let found = judge::landmarks(&situation.member, &budget.trial(TRIAL))?;
    let Some(landmarks) = found.filter(|all| (3..=MOST_VALUES).contains(&all.len())) else { return Ok(None) };
    let (mut walk, mut optional) = (Walk::from(situation.game(), situation.position(), budget)?, Vec::new());
    while let Some(visit) = walk.next()? {
        let may_be_left_out = visit.index == 0 || visit.end.is_some();
        if may_be_left_out && situation.member.solver.outcome(visit.position, budget)? == Outcome::Loss {
            optional.push(visit.position.piles[0]);
        }
    }
    drop(walk);
    Ok(Some(Task::Landmarks { situation, landmarks, optional }))
}
