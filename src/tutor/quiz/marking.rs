//! Is an answer right, and if not, what is wrong with it?

use std::collections::BTreeSet;

use super::{Spot, Task, reading};
use crate::budget::Budget;
use crate::failure::{Failure, Fallible};
use crate::game::{EntryMistake, Move};
use crate::puzzle::{self, Proposal, Sheet};
use crate::rules::Fault;

pub enum Mark {
    Right,
    Wrong(Option<Remark>),
    /// It costs nothing, and the question is asked again.
    Unclear(Unclear),
}

/// What is wrong with the very answer that was given.
pub enum Remark {
    NotLegal,
    /// The move, and the opponent's winning reply to it if there is one.
    Poor(Box<Move>, Option<Box<Move>>),
    /// How many of the numbers are right.
    Partly(usize),
    Faults(Vec<puzzle::Mistake>),
}

pub enum Unclear {
    /// It is not the kind of thing that was asked for.
    Form,
    /// The moves that it could mean, described.
    Ambiguous(Vec<String>),
}

impl Task {
    pub(super) fn mark(&self, line: &str, budget: &Budget) -> Fallible<Mark> {
        Ok(match self {
            Task::Winner(spot, winner) => match reading::winner(line, spot.game().names()) {
                Some(named) if named == *winner => Mark::Right,
                Some(_) => Mark::Wrong(None),
                None => Mark::Unclear(Unclear::Form),
            },
            Task::Move(spot, _, best) => mark_move(spot, best, line, budget)?,
            Task::Length(_, plies) => mark_numbers(&[*plies as i64], &[], line),
            Task::Margin(_, margin) => mark_numbers(&[margin.saturating_abs()], &[], line),
            Task::Landmarks { landmarks, optional, .. } => mark_numbers(landmarks, optional, line),
            Task::Ask(_, _, values) => mark_numbers(values, &[], line),
            Task::Make(sheet, target, _) => mark_expression(sheet, *target, line, budget)?,
            Task::Result(_, _, result) => mark_numbers(&[*result], &[], line),
            Task::Pick(_, trace, _) => match reading::numbers(line) {
                given if given == trace.picked => Mark::Right,
                given if given.len() == trace.picked.len() => Mark::Wrong(None),
                _ => Mark::Unclear(Unclear::Form),
            },
        })
    }
}

fn mark_numbers(right: &[i64], optional: &[i64], line: &str) -> Mark {
    let given = reading::numbers(line);
    let counted =
        |all: &[i64]| all.iter().copied().filter(|each| !optional.contains(each)).collect::<BTreeSet<_>>();
    // On an exam's answer form, two numbers are written with nothing between them.
    let run_together = right.iter().map(i64::to_string).collect::<String>();
    if given.is_empty() {
        return Mark::Unclear(Unclear::Form);
    } else if counted(&given) == counted(right) || line == run_together {
        return Mark::Right;
    }
    let found = given.iter().collect::<BTreeSet<_>>().into_iter().filter(|each| right.contains(each)).count();
    Mark::Wrong((found > 0).then_some(Remark::Partly(found)))
}

fn mark_move(spot: &Spot, best: &Move, line: &str, budget: &Budget) -> Result<Mark, Fault> {
    let game = spot.game();
    let mut meant = game.distinct(readings(spot, line, budget)?, budget)?;
    if meant.len() > 1 {
        return Ok(Mark::Unclear(Unclear::Ambiguous(meant.iter().map(|each| game.describe(each)).collect())));
    }
    let Some(given) = meant.pop() else {
        let is_a_try =
            !reading::numbers(line).is_empty() && !reading::as_a_move(line).starts_with(char::is_alphabetic);
        return Ok(if is_a_try { Mark::Wrong(Some(Remark::NotLegal)) } else { Mark::Unclear(Unclear::Form) });
    };
    if game.distinct(vec![given.clone(), best.clone()], budget)?.len() == 1 {
        return Ok(Mark::Right);
    }
    let reply = spot.member.solver.winning_moves(&given.after, budget)?.into_iter().next();
    Ok(Mark::Wrong(Some(Remark::Poor(given.into(), reply.map(Box::new)))))
}

/// The legal moves that a line could mean. A bare number may be the new total, or the amount.
fn readings(spot: &Spot, line: &str, budget: &Budget) -> Result<Vec<Move>, Fault> {
    let (game, position) = (spot.game(), spot.position());
    let find = |entry: &str| -> Result<Vec<Move>, Fault> {
        Ok(match game.find_move(position, entry, budget)? {
            Ok(found) => vec![found],
            Err(EntryMistake::Ambiguous(fits)) => fits,
            Err(_) => Vec::new(),
        })
    };
    let mut found = find(line)?;
    if found.is_empty() {
        found = find(&reading::as_a_move(line))?;
    }
    if line.bytes().all(|byte| byte.is_ascii_digit()) {
        found.extend(find(&format!("+{line}"))?);
        found.extend(find(&format!("-{line}"))?);
    }
    let sorted = |piles: &[i64]| {
        let mut piles: Vec<i64> = piles.iter().copied().filter(|&pile| pile != 0).collect();
        piles.sort_unstable();
        piles
    };
    let is_a_list =
        line.contains([' ', ',']) && line.chars().all(|c| c.is_ascii_digit() || " ,;()[]".contains(c));
    if found.is_empty() && !game.layout.ordered && is_a_list {
        let left = sorted(&reading::numbers(line));
        let is_meant = |after: &[i64]| !left.is_empty() && sorted(after) == left;
        found = game.moves_where(position, 2, budget, |arrival| Ok(is_meant(&arrival.after.piles)))?;
    }
    Ok(found)
}

fn mark_expression(sheet: &Sheet, target: i64, line: &str, budget: &Budget) -> Fallible<Mark> {
    let proposal = match Proposal::read("your answer", line) {
        Err(Failure::Wrong(_)) => return Ok(Mark::Unclear(Unclear::Form)),
        other => other?,
    };
    let marking = sheet.puzzle.mark(&proposal.formula, Some(target), budget)?;
    Ok(if marking.is_right() { Mark::Right } else { Mark::Wrong(Some(Remark::Faults(marking.mistakes))) })
}
