//! The W/L table: a strip, a grid, or a row for each position or member.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Align, Document, Report, Style, Table, Text, code, faint, strong, text};
use crate::catalogue::{Message, commas, count, message, player};
use crate::rules::Names;
use crate::session::game::Verdict;
use crate::session::table::{Cell, Outcome, Shape};
use crate::solve;

/// A cell of a strip names no more moves than this, and a row no more than that.
const MOVES_IN_A_STRIP: usize = 3;
const MOVES_IN_A_ROW: usize = 6;
/// A page cannot fold a strip as a terminal does, so every strip is cut into lengths.
const STRIP_LENGTH: usize = 11;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        if let Some(title) = &self.title {
            document.heading(title);
        }
        if self.cells.is_empty() {
            return document.paragraph(message!("table-empty-window")).clone();
        }
        for table in tables(self, false) {
            document.table(table);
        }
        document.append(legend(self));
        if let Some(window) = &self.window {
            document.paragraph(message!("table-part", window = window.to_string()));
        }
        document
    }
}

/// With `blank`, the results and the moves are left for a pupil to fill in.
pub fn tables(outcome: &Outcome, blank: bool) -> Vec<Table> {
    let layout = Layout { outcome, blank };
    match &outcome.shape {
        Shape::Strip => outcome.cells.chunks(STRIP_LENGTH).map(|cells| layout.strip(cells)).collect(),
        Shape::Grid { rows, columns } => {
            let sides =
                [0, 1].map(|pile| pile_name(&outcome.names, pile).unwrap_or(format!("#{}", pile + 1)));
            vec![layout.grid(&sides, rows, columns, |cell| &cell.piles)]
        }
        Shape::Family(varied) if varied.len() == 2 => {
            let [rows, columns] = sides_of_family(outcome);
            vec![layout.grid(varied, &rows, &columns, |cell| &cell.member)]
        }
        Shape::Family(varied) => vec![layout.members(varied)],
        Shape::Positions => vec![layout.positions()],
    }
}

struct Layout<'a> {
    outcome: &'a Outcome,
    blank: bool,
}

impl Layout<'_> {
    fn shown(&self, text: Text) -> Text {
        if self.blank { Text::default() } else { text }
    }

    fn strip(&self, cells: &[Cell]) -> Table {
        let row = |name: Text, part: &dyn Fn(&Cell) -> Text| -> Vec<Text> {
            std::iter::once(faint(name.plain())).chain(cells.iter().map(part)).collect()
        };
        let mut table = Table::grid(Align::Left, Align::Right);
        let width = self.outcome.cells.iter().map(|cell| cell.position.len()).max().unwrap_or(0).max(4);
        table.row(row(message!("table-total").text(), &|cell| strong(format!("{:>width$}", cell.position))));
        for (place, heading) in self.findings_headings().into_iter().enumerate() {
            table.row(row(heading.text(), &|cell| self.findings(cell).swap_remove(place)));
        }
        let depth = cells.iter().map(|cell| cell.best.len().min(MOVES_IN_A_STRIP)).max().unwrap_or(0);
        for line in 0..if self.blank { 1 } else { depth.max(1) } {
            let name = if line == 0 { message!("table-move").text() } else { Text::default() };
            table.row(row(name, &|cell| self.shown(nth_move(cell, line))));
        }
        table
    }

    fn grid(&self, sides: &[String], rows: &[i64], columns: &[i64], place: fn(&Cell) -> &[i64]) -> Table {
        let cells: FxHashMap<&[i64], &Cell> =
            self.outcome.cells.iter().map(|cell| (place(cell), cell)).collect();
        let header = std::iter::once(sides.join(" \\ ").into()).chain(columns.iter().map(strong));
        let mut table = Table::grid(Align::Right, Align::Right).header::<Text>(header);
        for &row in rows {
            let marks = columns.iter().map(|&column| match cells.get(&[row, column][..]) {
                Some(cell) => self.findings(cell).pop().unwrap_or_default(),
                None => faint("·"),
            });
            table.row(std::iter::once(strong(row)).chain(marks));
        }
        table
    }

    fn positions(&self) -> Table {
        let headings = [message!("table-position"), message!("table-to-move")].into_iter();
        let headings = headings.chain(self.findings_headings()).chain([self.moves_heading()]);
        let mut table = Table::new([Align::Left]).header(headings);
        for cell in &self.outcome.cells {
            let given = [cell.caption.text(), player(self.outcome.names.player(cell.verdict.mover)).text()];
            table.row(given.into_iter().chain(self.findings(cell)).chain([self.shown(moves(cell))]));
        }
        table
    }

    fn members(&self, varied: &[String]) -> Table {
        let headings = [message!("table-start")].into_iter().chain(self.findings_headings());
        let headings = headings.chain([message!("table-winner"), self.moves_heading()]).map(Text::from);
        let aligns = varied.iter().map(|_| Align::Right).chain([Align::Left]);
        let mut table = Table::new(aligns).header(varied.iter().map(Text::from).chain(headings));
        for cell in &self.outcome.cells {
            let given = cell.member.iter().map(strong).chain([text![&cell.position]]);
            let how = [winner(&self.outcome.names, &cell.verdict), moves(cell)].map(|text| self.shown(text));
            table.row(given.chain(self.findings(cell)).chain(how));
        }
        table
    }

    /// The result, and then the Grundy value if that was asked for.
    fn findings(&self, cell: &Cell) -> Vec<Text> {
        let grundy =
            cell.grundy.map(|value| Text::styled(if value == 0 { Style::Loss } else { Style::Win }, value));
        [result(&cell.verdict)].into_iter().chain(grundy).map(|text| self.shown(text)).collect()
    }

    fn findings_headings(&self) -> Vec<Message> {
        let result = if self.outcome.scoring { message!("table-lead") } else { message!("table-result") };
        [result].into_iter().chain(has_grundy(self.outcome).then(|| message!("table-grundy"))).collect()
    }

    fn moves_heading(&self) -> Message {
        if self.outcome.scoring { message!("table-best-moves") } else { message!("table-winning-moves") }
    }
}

fn has_grundy(outcome: &Outcome) -> bool {
    outcome.cells.iter().any(|cell| cell.grundy.is_some())
}

fn pile_name(names: &Names, pile: usize) -> Option<String> {
    names.piles.get(pile).cloned().flatten()
}

/// The values that each of two varied names takes.
pub fn sides_of_family(outcome: &Outcome) -> [Vec<i64>; 2] {
    [0, 1].map(|side| {
        let values: BTreeSet<i64> = outcome.cells.iter().map(|cell| cell.member[side]).collect();
        values.into_iter().collect()
    })
}

/// `W2`, `L1`, `D`, `over`, or the mover's lead.
pub fn result(verdict: &Verdict) -> Text {
    let style = match verdict.outcome() {
        solve::Outcome::Win => Style::Win,
        solve::Outcome::Loss => Style::Loss,
        solve::Outcome::Draw => Style::Draw,
    };
    match verdict.movers_lead() {
        _ if verdict.over => faint(message!("table-over").plain()),
        Some(0) => Text::styled(style, 0),
        Some(lead) => Text::styled(style, format!("{lead:+}")),
        None => Text::styled(style, mark(verdict.outcome(), verdict.wins_in())),
    }
}

/// `W2`, `L` or `D`, in the letters of the language in use.
pub fn mark(outcome: solve::Outcome, moves: Option<u64>) -> String {
    let letter = match outcome {
        solve::Outcome::Win => message!("table-letter-win"),
        solve::Outcome::Loss => message!("table-letter-loss"),
        solve::Outcome::Draw => message!("table-letter-draw"),
    };
    letter.plain() + &moves.map(|moves| moves.to_string()).unwrap_or_default()
}

fn winner(names: &Names, verdict: &Verdict) -> Text {
    verdict
        .winner
        .map_or_else(|| message!("table-nobody").text(), |winner| player(names.player(winner)).text())
}

fn nth_move(cell: &Cell, line: usize) -> Text {
    match cell.captions.get(line) {
        Some(_) if line + 1 == MOVES_IN_A_STRIP && cell.best.len() > MOVES_IN_A_STRIP => faint("…"),
        Some(caption) => code(caption.plain()),
        None => Text::default(),
    }
}

fn moves(cell: &Cell) -> Text {
    let moves = commas(cell.captions.iter().take(MOVES_IN_A_ROW).map(|caption| code(caption.plain())));
    match cell.best.len().saturating_sub(MOVES_IN_A_ROW) {
        0 => moves.text(),
        more => message!("table-more-moves", moves, more = count(more)).text(),
    }
}

/// Explains only the marks that the table has.
pub fn legend(outcome: &Outcome) -> Document {
    let unfinished = || outcome.cells.iter().map(|cell| &cell.verdict).filter(|verdict| !verdict.over);
    let mut sides = Vec::new();
    match &outcome.shape {
        Shape::Grid { rows, columns } => {
            let [down, across] = [0, 1].map(|pile| match pile_name(&outcome.names, pile) {
                Some(name) => message!("table-named-pile", name),
                None => message!("table-pile", place = pile + 1),
            });
            sides.push(message!("table-sides", down, across));
            sides.extend(
                (outcome.cells.len() < rows.len() * columns.len()).then(|| message!("table-dot-position")),
            );
        }
        Shape::Family(varied) if let [down, across] = &varied[..] => {
            let [rows, columns] = sides_of_family(outcome);
            sides.push(message!("table-sides", down, across));
            sides.extend(
                (outcome.cells.len() < rows.len() * columns.len()).then(|| message!("table-dot-member")),
            );
        }
        Shape::Strip | Shape::Positions | Shape::Family(_) => {}
    }
    let mut document = Document::new();
    // A grid has room for one mark in a cell.
    if sides.is_empty() || !has_grundy(outcome) {
        document.line(match unfinished().any(|verdict| verdict.plies.is_some()) {
            _ if outcome.scoring => message!("table-key-lead"),
            true => message!("table-key-counted"),
            false => message!("table-key"),
        });
        if !outcome.scoring && unfinished().any(|verdict| verdict.winner.is_none()) {
            document.line(message!("table-key-draw"));
        }
    }
    for line in has_grundy(outcome).then(|| message!("table-key-grundy")).into_iter().chain(sides) {
        document.line(line);
    }
    document
}
