//! `table`: which positions are won and which are lost.

mod members;
mod piles;
mod window;

use serde::Serialize;

use super::game::{self, Choice, Verdict};
use super::{Context, Facts};
use crate::budget::Budget;
use crate::catalogue::{Message, message};
use crate::failure::Fallible;
use crate::game::{Move, Walk};
use crate::judge::{Family, Member};
use crate::rules::{Fault, Names, Position};
use crate::solve::Solver;
use crate::syntax::tree::File;
pub use window::Window;

/// How many members or positions are shown without `--window`.
const ROWS: usize = 100;
/// The most cells in any table.
const MOST_CELLS: usize = 10_000;

#[derive(Debug, Default)]
pub struct Options {
    pub window: Option<Window>,
    pub grundy: bool,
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
    /// The same in every language.
    pub position: String,
    /// The position for people.
    pub caption: Message,
    at: Position,
    /// The moves that lead here, as `--after` reads them, where the piles alone cannot say it.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the web page reads it"))]
    pub after: String,
    pub verdict: Verdict,
    /// The winning moves, quickest first; in a scoring game, the best ones.
    pub best: Vec<String>,
    /// The same moves for people.
    pub captions: Vec<Message>,
    pub grundy: Option<i64>,
}

type Contents = (Shape, Vec<Cell>, Option<Window>);

pub fn run(context: &mut Context, file: &File, options: &Options) -> Fallible<Outcome> {
    let family = game::open(context, file)?;
    let mut table = of_family(&family, options.window.as_ref(), &context.budget)?;
    if options.grundy {
        add_grundy_values(&family, &mut table.cells, &context.budget)?;
    }
    Ok(table)
}

pub fn of_family(family: &Family, window: Option<&Window>, budget: &Budget) -> Fallible<Outcome> {
    let (shape, cells, window) = if family.free_names().is_empty() {
        let member = family.first(budget)?;
        match member.start.piles.len() {
            1 | 2 if member.game().is_only_piles() => piles::lay_out(&member, window, budget)?,
            _ => by_positions(&member, window, budget)?,
        }
    } else {
        members::lay_out(family, window, budget)?
    };
    let program = &family.program;
    let (title, names, scoring) =
        (program.title.clone(), program.names().clone(), program.rules.is_scoring());
    Ok(Outcome { title, names, scoring, shape, cells, window })
}

fn add_grundy_values(family: &Family, cells: &mut [Cell], budget: &Budget) -> Result<(), Fault> {
    for cell in cells {
        let solver = game::member(family, &cell.member, budget)?.solver;
        cell.grundy = Some(solver.grundy(&cell.at, &family.program.rules.ending_span, budget)?);
    }
    Ok(())
}

/// Rows are counted from 1.
fn by_positions(member: &Member, window: Option<&Window>, budget: &Budget) -> Result<Contents, Fault> {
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
            let cell = Cell { after, ..cell(&member.solver, &position, budget)? };
            cells.push(remembering(member, cell, &way));
        }
    }
    Ok((Shape::Positions, cells, None))
}

/// Where the game remembers moves, the piles alone do not tell its positions apart.
fn remembering(member: &Member, cell: Cell, way: &[Move]) -> Cell {
    let rules = &member.game().rules;
    let recalled = if rules.limits_uses() { way.len() } else { 2 * usize::from(rules.forbids_repeats()) };
    let recalled = &way[way.len().saturating_sub(recalled)..];
    if recalled.is_empty() {
        return cell;
    }
    let joined = |name: fn(&Move) -> &str| recalled.iter().map(name).collect::<Vec<_>>().join(" ");
    Cell {
        caption: message!(
            "table-position-after",
            position = &cell.position,
            recalls = true,
            moves = joined(Move::name)
        ),
        position: format!("{} after {}", cell.position, joined(|made| &made.label)),
        ..cell
    }
}

fn cell(solver: &Solver, position: &Position, budget: &Budget) -> Result<Cell, Fault> {
    let verdict = Verdict::of(solver, position, budget)?;
    let mut best = match verdict.margin {
        Some(_) => Choice::keeping(solver, position, &verdict, usize::MAX, budget)?,
        None => Choice::winning(solver, position, budget)?,
    };
    best.sort_by_key(|choice| choice.verdict.plies);
    let (best, captions) = best.into_iter().map(|choice| (choice.described, choice.caption)).unzip();
    let shown = solver.game.show(position);
    Ok(Cell {
        member: Vec::new(),
        after: String::new(),
        piles: position.piles.clone(),
        caption: message!("table-position-after", position = &shown, recalls = false, moves = ""),
        position: shown,
        at: position.clone(),
        verdict,
        best,
        captions,
        grundy: None,
    })
}

#[derive(Serialize)]
struct Json<'a> {
    kind: &'static str,
    cells: Vec<CellJson<'a>>,
}

#[derive(Serialize)]
struct CellJson<'a> {
    member: &'a [i64],
    piles: &'a [i64],
    position: &'a str,
    result: &'static str,
    r#in: Option<u64>,
    margin: Option<i64>,
    over: bool,
    best_moves: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<i64>,
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        let cells = self.cells.iter().map(|cell| CellJson {
            member: &cell.member,
            piles: &cell.piles,
            position: &cell.position,
            result: game::letter(cell.verdict.outcome()),
            r#in: cell.verdict.wins_in(),
            margin: cell.verdict.margin,
            over: cell.verdict.over,
            best_moves: &cell.best,
            grundy: cell.grundy,
        });
        Json { kind: "game", cells: cells.collect() }
    }
}
