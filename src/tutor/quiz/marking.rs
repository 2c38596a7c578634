//! Is an answer right, and if not, what is wrong with it?

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::told::ToldMove;
use super::{PuzzleFile, Situation, Task, reading};
use crate::budget::Budget;
use crate::catalogue::message;
use crate::compile::Gather;
use crate::failure::{Failure, Fallible};
use crate::game::{EntryMistake, Move};
use crate::puzzle::{self, Proposal};
use crate::rules::{Fault, Player, Type};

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
    Mistakes(Vec<puzzle::Mistake>),
}

pub enum Unclear {
    /// It is not the kind of thing that was asked for.
    Form,
    /// The moves that it could mean.
    Ambiguous(Vec<Move>),
}

/// All that it takes to mark the answer to one question.
pub enum Marker {
    Plain(PlainAnswer),
    /// The only move that wins.
    Move(Box<Situation>, Box<Move>),
    /// A target, and whether a way to make it is known.
    Make(Rc<PuzzleFile>, i64, bool),
}

/// One that can be marked without its game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlainAnswer {
    /// In any order, in groups of `width`. The `optional` ones may be given or left out.
    Set {
        values: Vec<i64>,
        width: usize,
        optional: Vec<i64>,
    },
    Sequence(Vec<i64>),
    Truth(bool),
    /// The winner is 1 or 2, or `None` for a draw.
    Winner {
        players: [String; 2],
        winner: Option<i64>,
    },
}

impl Task {
    pub(super) fn marker(&self) -> Marker {
        let set = |values: &[i64], width, optional: &[i64]| PlainAnswer::Set {
            values: values.to_vec(),
            width,
            optional: optional.to_vec(),
        };
        Marker::Plain(match self {
            Task::Move(situation, _, best) => {
                return Marker::Move(situation.clone().into(), best.clone().into());
            }
            Task::Make(puzzle, target, _) => return Marker::Make(Rc::clone(puzzle), *target, true),
            Task::Winner(situation, winner) => PlainAnswer::Winner {
                players: situation.game().names().players.clone(),
                winner: winner.map(Player::number),
            },
            Task::Length(_, plies) => set(&[*plies as i64], 1, &[]),
            Task::Margin(_, margin) => set(&[margin.saturating_abs()], 1, &[]),
            Task::Landmarks { landmarks, optional, .. } => set(landmarks, 1, optional),
            Task::Ask(source, index, values) => match (&source.family.program.asks[*index], &values[..]) {
                (ask, [truth]) if ask.kind == Type::Truth => PlainAnswer::Truth(*truth != 0),
                (ask, _) if ask.gather == Gather::Each => PlainAnswer::Sequence(values.clone()),
                _ => set(values, self.width(), &[]),
            },
            Task::Result(_, _, result) => set(&[*result], 1, &[]),
            Task::Pick(_, trace, _) => PlainAnswer::Sequence(trace.picked.clone()),
        })
    }
}

impl Marker {
    pub fn mark(&self, line: &str, budget: &Budget) -> Fallible<Mark> {
        Ok(match self {
            Marker::Plain(answer) => answer.mark(line).unwrap_or(Mark::Unclear(Unclear::Form)),
            Marker::Move(situation, best) => mark_move(situation, best, line, budget)?,
            Marker::Make(_, _, is_possible) if message!("answer-word-impossible").is_spelt(line) => {
                plainly(!is_possible)
            }
            Marker::Make(puzzle, target, _) => mark_expression(puzzle, *target, line, budget)?,
        })
    }
}

fn plainly(is_right: bool) -> Mark {
    if is_right { Mark::Right } else { Mark::Wrong(None) }
}

impl PlainAnswer {
    /// `None` if the line cannot be read.
    fn mark(&self, line: &str) -> Option<Mark> {
        match self {
            PlainAnswer::Set { values, .. } | PlainAnswer::Sequence(values)
                if is_run_together(line, values) =>
            {
                Some(Mark::Right)
            }
            PlainAnswer::Set { values, width, optional } => mark_set(values, *width, optional, line),
            PlainAnswer::Sequence(values) => reading::numbers(line)
                .filter(|given| given.len() == values.len())
                .map(|given| plainly(given == *values)),
            PlainAnswer::Truth(truth) => Some(plainly(reading::truth(line)? == *truth)),
            PlainAnswer::Winner { players, winner } => {
                Some(plainly(reading::winner(line, players)?.map(Player::number) == *winner))
            }
        }
    }
}

/// On an exam's answer form, two numbers are written with nothing between them. One may have its digits in threes.
fn is_run_together(line: &str, values: &[i64]) -> bool {
    let groups: Vec<&str> = line.split(|c: char| c == ',' || c.is_whitespace()).collect();
    let is_one_number =
        groups.len() == 1 || values.len() == 1 && groups[1..].iter().all(|group| group.len() == 3);
    is_one_number && groups.concat() == values.iter().map(i64::to_string).collect::<String>()
}

fn mark_set(right: &[i64], width: usize, optional: &[i64], line: &str) -> Option<Mark> {
    let counted = |all: &[i64]| {
        let items = all.chunks(width.max(1)).filter(|item| !optional.contains(&item[0]));
        items.map(<[i64]>::to_vec).collect::<BTreeSet<_>>()
    };
    let given = reading::numbers(line)?;
    // `36-40` is two numbers to some, and five to others.
    let spread =
        reading::numbers(&line.replace(['-', '–'], "..")).filter(|spread| spread.len() > given.len());
    if counted(&given) == counted(right) || spread.is_some_and(|spread| counted(&spread) == counted(right)) {
        return Some(Mark::Right);
    }
    let found = given.iter().collect::<BTreeSet<_>>().into_iter().filter(|each| right.contains(each)).count();
    Some(Mark::Wrong((found > 0 && width == 1).then_some(Remark::Partly(found))))
}

fn mark_move(situation: &Situation, best: &Move, line: &str, budget: &Budget) -> Result<Mark, Fault> {
    let game = situation.game();
    let mut meant = readings(situation, line, budget)?;
    if meant.is_empty() {
        let told = ToldMove::read(line, game.names());
        let Some((entry, told)) = told.and_then(|told| Some((told.entry()?, told))) else {
            return Ok(Mark::Unclear(Unclear::Form));
        };
        meant = readings(situation, &entry, budget)?;
        if meant.is_empty() {
            return Ok(Mark::Wrong(Some(Remark::NotLegal)));
        }
        meant.retain(|made| told.agrees_with(situation.position(), made));
    }
    let mut meant = game.distinct(meant, budget)?;
    if meant.len() > 1 {
        return Ok(Mark::Unclear(Unclear::Ambiguous(meant)));
    }
    let Some(given) = meant.pop() else { return Ok(Mark::Unclear(Unclear::Form)) };
    if game.distinct(vec![given.clone(), best.clone()], budget)?.len() == 1 {
        return Ok(Mark::Right);
    }
    let reply = situation.member.solver.winning_moves(&given.after, budget)?.into_iter().next();
    Ok(Mark::Wrong(Some(Remark::Poor(given.into(), reply.map(Box::new)))))
}

/// The legal moves that an entry could mean. A bare number may be the new total, or the amount.
fn readings(situation: &Situation, entry: &str, budget: &Budget) -> Result<Vec<Move>, Fault> {
    let (game, position) = (situation.game(), situation.position());
    let is_bare = entry.bytes().all(|byte| byte.is_ascii_digit());
    let mut found = Vec::new();
    for sign in if is_bare { &["", "+", "-"][..] } else { &[""] } {
        match game.find_move(position, &format!("{sign}{entry}"), budget)? {
            Ok(only) => found.push(only),
            Err(EntryMistake::Ambiguous(fits)) => found.extend(fits),
            Err(_) => {}
        }
    }
    Ok(found)
}

fn mark_expression(puzzle: &PuzzleFile, target: i64, line: &str, budget: &Budget) -> Fallible<Mark> {
    let proposal = match Proposal::read("", line) {
        Err(Failure::Wrong(_)) => return Ok(Mark::Unclear(Unclear::Form)),
        other => other?,
    };
    let marking = puzzle.sheet.puzzle.mark(&proposal.formula, Some(target), budget)?;
    Ok(match (marking.is_right(), marking.is_undecided()) {
        (true, _) => Mark::Right,
        (_, true) => Mark::Unclear(Unclear::Form),
        _ => Mark::Wrong(Some(Remark::Mistakes(marking.mistakes))),
    })
}
