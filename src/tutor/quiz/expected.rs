//! A right answer as a printed key keeps it, so that the pupils' work can be marked on another day.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::marking::PlainAnswer;
use super::{GameFile, Marker, PuzzleFile, Situation, Task, parse};
use crate::budget::Budget;
use crate::catalogue::message;
use crate::compile;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::game::Move;
use crate::judge::{Family, Setup};
use crate::source::{Source, Span};
use crate::syntax;

/// Keys that have been printed hold this as JSON, so what it can read must not shrink.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expected {
    Plain(PlainAnswer),
    /// The last of the moves is the answer. Those before it lead to the question, from the start or from `at`.
    Move {
        game: String,
        at: Option<String>,
        member: Vec<i64>,
        moves: Vec<KeptMove>,
    },
    Make {
        puzzle: String,
        target: i64,
        is_possible: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptMove {
    rule: usize,
    values: Vec<i64>,
    leaves: Vec<i64>,
}

impl KeptMove {
    fn of(made: &Move) -> KeptMove {
        KeptMove { rule: made.rule, values: made.values.clone(), leaves: made.after.piles.clone() }
    }
}

impl Expected {
    /// `text` stands for that of the task's own file, if `--set` has changed it.
    pub fn of(task: &Task, text: Option<&str>) -> Expected {
        match task.marker() {
            Marker::Plain(answer) => Expected::Plain(answer),
            Marker::Move(situation, best) => Expected::Move {
                game: text.unwrap_or(situation.source.file.span.text()).into(),
                at: situation.source.family.setup.at.as_ref().map(|at| at.span.text().into()),
                member: situation.member.values.clone(),
                moves: situation.moves.iter().chain([&*best]).map(KeptMove::of).collect(),
            },
            Marker::Make(puzzle, target, is_possible) => {
                Expected::Make { puzzle: text.unwrap_or(puzzle.file.span.text()).into(), target, is_possible }
            }
        }
    }

    pub fn marker(&self, budget: &Budget) -> Fallible<Marker> {
        Ok(match self {
            Expected::Plain(answer) => Marker::Plain(answer.clone()),
            Expected::Move { game, at, member, moves } => {
                let mut situation = replayed(reopened(game, at.as_deref(), budget)?, member, moves, budget)?;
                let best = situation.moves.pop().ok_or_else(damaged)?;
                Marker::Move(situation.into(), best.into())
            }
            Expected::Make { puzzle, target, is_possible } => {
                Marker::Make(PuzzleFile::written(puzzle, budget)?.into(), *target, *is_possible)
            }
        })
    }
}

fn damaged() -> Diagnostic {
    Diagnostic::error(message!("mark-damaged-key")).with_own_help()
}

fn reopened(text: &str, at: Option<&str>, budget: &Budget) -> Fallible<GameFile> {
    let file = parse(text);
    let program = compile::compile(&file, &[], budget)?;
    let at = at.map(|piles| Source::new("--at", piles));
    let at = at
        .map(|piles| program.check_piles(&syntax::parse_piles(&piles)?, &Span::whole(&piles)))
        .transpose()?;
    Ok(GameFile::new(file, Family::new(program, Setup { at, ..Setup::default() }), budget))
}

fn replayed(source: GameFile, values: &[i64], moves: &[KeptMove], budget: &Budget) -> Fallible<Situation> {
    let family = &source.family;
    if values.len() != family.program.varied().len() {
        return Err(damaged().into());
    }
    let member = family.member(values, family.game_needs(None), None, budget)?;
    let mut situation = Situation { source: Rc::new(source), member, moves: Vec::new() };
    for kept in moves {
        let mut found = situation.game().moves_where(situation.position(), 1, budget, |arrival| {
            Ok((arrival.rule, arrival.values, &arrival.after.piles)
                == (kept.rule, &kept.values[..], &kept.leaves))
        })?;
        situation.moves.push(found.pop().ok_or_else(damaged)?);
    }
    Ok(situation)
}
