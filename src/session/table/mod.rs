//! `table`: which positions are won and which are lost.

mod piles;
mod window;

use serde_json::{Value, json};

use super::game::{self, Choice, Verdict};
use super::{Context, Facts};
use crate::budget::Budget;
use crate::failure::Fallible;
use crate::game::{Move, Walk};
use crate::judge::{Family, Member};
use crate::rules::{Fault, Names, Position};
use crate::solve::{Outcome as Worth, Solver};
use crate::syntax::tree::File;
pub use window::Window;

/// How many members or positions are shown without `--window`.
const ROWS: usize = 100;
/// The most cells in any table.
const MOST_CELLS: usize = 10_000;

#[derive(Debug, Default)]
pub struct Options {
    pub window: Option<Window>,
}

pub struct Outcome {
    pub title: Option<String>,
    pub names: Names,
    pub scoring: bool,
    pub shape: Shape,
    pub cells: Vec<Cell>,
    /// What is shown, if that is not everything.
    pub window: Option<Window>,
}

pub enum Shape {
    /// One pile, ascending.
    Strip,
    /// Two piles, row by row. A position that play never reaches has no cell.
    Grid { rows: Vec<i64>, columns: Vec<i64> },
    /// Nearest to the start first.
    Positions,
    /// The start of each member, with the names that are varied.
    Family(Vec<String>),
}

pub struct Cell {
    pub member: Vec<i64>,
    pub piles: Vec<i64>,
    pub position: String,
    /// The moves that lead here, as `--after` reads them, where the piles alone cannot say it.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the web page reads it"))]
    pub after: String,
    pub verdict: Verdict,
    /// The winning moves, quickest first; in a scoring game, the best ones.
    pub best: Vec<String>,
}

type Laid = (Shape, Vec<Cell>, Option<Window>);

pub fn run(context: &mut Context, file: &File, options: &Options) -> Fallible<Outcome> {
    let family = game::open(context, file)?;
    of_family(&family, options.window.as_ref(), &context.budget)
}

pub fn of_family(family: &Family, window: Option<&Window>, budget: &Budget) -> Fallible<Outcome> {
    let (shape, cells, window) = if family.free_names().is_empty() {
        let member = family.first(budget)?;
        match member.start.piles.len() {
            1 | 2 if member.game().is_only_piles() => piles::lay_out(&member, window, budget)?,
            _ => by_positions(&member, window, budget)?,
        }
    } else {
        by_members(family, window, budget)?
    };
    let program = &family.program;
    let (title, names, scoring) =
        (program.title.clone(), program.names().clone(), program.rules.is_scoring());
    Ok(Outcome { title, names, scoring, shape, cells, window })
}

fn by_members(family: &Family, window: Option<&Window>, budget: &Budget) -> Result<Laid, Fault> {
    let range = window.map_or(i64::MIN..=i64::MAX, |window| window.range(0));
    let mut wanted = game::free_values(family, *range.start()).take_while(|values| values[0] <= *range.end());
    let mut cells = Vec::new();
    for values in wanted.by_ref().take(if window.is_some() { MOST_CELLS } else { ROWS }) {
        let member = game::member(family, &values, budget)?;
        cells.push(Cell { member: values, ..cell(&member.solver, &member.start, budget)? });
    }
    let ends = cells.first().zip(cells.last()).filter(|_| wanted.next().is_some());
    let shown = ends.map(|(first, last)| Window(vec![first.member[0]..=last.member[0]]));
    let varied = family.free_names().iter().map(|(_, varied)| varied.name.clone()).collect();
    Ok((Shape::Family(varied), cells, shown))
}

/// Rows are counted from 1.
fn by_positions(member: &Member, window: Option<&Window>, budget: &Budget) -> Result<Laid, Fault> {
    let range = window.map_or(1..=ROWS as i64, |window| window.range(0));
    let (mut walk, mut cells) = (Walk::from(member.game(), &member.start, budget)?, Vec::new());
    while let Some(index) = walk.next()?.map(|visit| visit.index) {
        let row = index as i64 + 1;
        if row > *range.end() || cells.len() == MOST_CELLS {
            return Ok((Shape::Positions, cells, Some(Window(vec![*range.start()..=row - 1]))));
        }
        if range.contains(&row) {
            let way = walk.replay(&member.start, &walk.way_to(index))?;
            let mut position = way.last().map_or(&member.start, |last| &last.after).clone();
            // A row stands for every way to it, whatever was scored on the way.
            position.scores = [0, 0];
            let after = way.iter().map(|made| member.game().describe(made)).collect::<Vec<_>>().join(", ");
            let shown = remembering(member, &position, &way);
            cells.push(Cell { position: shown, after, ..cell(&member.solver, &position, budget)? });
        }
    }
    Ok((Shape::Positions, cells, None))
}

/// Where the game remembers moves, the piles alone do not tell its positions apart.
fn remembering(member: &Member, position: &Position, way: &[Move]) -> String {
    let shown = member.game().show(position);
    let rules = &member.game().rules;
    let recalled = if rules.limits_uses() { way.len() } else { 2 * usize::from(rules.forbids_repeats()) };
    let labels: Vec<&str> =
        way[way.len().saturating_sub(recalled)..].iter().map(|made| &*made.label).collect();
    if labels.is_empty() { shown } else { format!("{shown} after {}", labels.join(" ")) }
}

fn cell(solver: &Solver, position: &Position, budget: &Budget) -> Result<Cell, Fault> {
    let verdict = Verdict::of(solver, position, budget)?;
    let mut best = match verdict.margin {
        Some(_) => Choice::keeping(solver, position, &verdict, budget)?,
        None => Choice::winning(solver, position, budget)?,
    };
    best.sort_by_key(|choice| choice.verdict.plies);
    let best = best.into_iter().map(|choice| choice.described).collect();
    Ok(Cell {
        member: Vec::new(),
        after: String::new(),
        piles: position.piles.clone(),
        position: solver.game.show(position),
        verdict,
        best,
    })
}

impl Facts for Outcome {
    fn json(&self) -> Value {
        let cells = self.cells.iter().map(|cell| {
            let result = match cell.verdict.outcome() {
                Worth::Win => "W",
                Worth::Loss => "L",
                Worth::Draw => "D",
            };
            json!({
                "member": cell.member,
                "piles": cell.piles,
                "position": cell.position,
                "result": result,
                "in": cell.verdict.wins_in(),
                "margin": cell.verdict.margin,
                "over": cell.verdict.over,
                "best_moves": cell.best,
            })
        });
        json!({ "kind": "game", "cells": cells.collect::<Value>() })
    }
}
