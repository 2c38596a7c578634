//! The W/L table: a strip, a grid, or a row for each position or member.

use super::{Align, Document, Report, Style, Table, Text, code, faint, strong, text, words};
use crate::rules::Names;
use crate::session::game::Verdict;
use crate::session::table::{Cell, Outcome, Shape};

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
            return document.paragraph("There is nothing in this window.").clone();
        }
        for table in tables(self, false) {
            document.table(table);
        }
        document.append(legend(self));
        if let Some(window) = &self.window {
            document.paragraph(text![
                "This is a part of the table. To move it, change ",
                code(format!("--window {window}")),
                "."
            ]);
        }
        document
    }
}

/// With `blank`, the results and the moves are left for a pupil to fill in.
pub fn tables(outcome: &Outcome, blank: bool) -> Vec<Table> {
    let shown = |text: Text| if blank { Text::default() } else { text };
    let moves_heading = if outcome.scoring { "best moves" } else { "winning moves" };
    let result_heading = if outcome.scoring { "lead" } else { "result" };
    let names = &outcome.names;
    match &outcome.shape {
        Shape::Strip => {
            let strips = outcome.cells.chunks(STRIP_LENGTH).map(|cells| {
                let row = |name: &str, part: &dyn Fn(&Cell) -> Text| -> Vec<Text> {
                    std::iter::once(faint(name)).chain(cells.iter().map(part)).collect()
                };
                let mut table = Table::grid(Align::Left, Align::Right);
                let width = outcome.cells.iter().map(|cell| cell.position.len()).max().unwrap_or(0).max(4);
                table.row(row("total", &|cell| strong(format!("{:>width$}", cell.position))));
                table.row(row(result_heading, &|cell| shown(result(&cell.verdict))));
                let depth = cells.iter().map(|cell| cell.best.len().min(MOVES_IN_A_STRIP)).max().unwrap_or(0);
                for line in 0..if blank { 1 } else { depth.max(1) } {
                    let name = if line == 0 { "move" } else { "" };
                    table.row(row(name, &|cell| shown(nth_move(cell, line))));
                }
                table
            });
            strips.collect()
        }
        Shape::Grid { rows, columns } => {
            let corner = format!("{} \\ {}", names.pile(0), names.pile(1)).replace("pile ", "#");
            let header = std::iter::once(corner.into()).chain(columns.iter().map(strong));
            let mut table = Table::grid(Align::Right, Align::Right).header::<Text>(header);
            for &row in rows {
                let cells = columns.iter().map(|&column| {
                    let cell = outcome.cells.iter().find(|cell| cell.piles == [row, column]);
                    cell.map_or_else(|| faint("·"), |cell| shown(result(&cell.verdict)))
                });
                table.row(std::iter::once(strong(row)).chain(cells));
            }
            vec![table]
        }
        Shape::Positions => {
            let mut table =
                Table::new([Align::Left]).header(["position", "to move", result_heading, moves_heading]);
            for cell in &outcome.cells {
                let mover = names.player(cell.verdict.mover).into();
                table.row([text![&cell.position], mover, shown(result(&cell.verdict)), shown(moves(cell))]);
            }
            vec![table]
        }
        Shape::Family(varied) => {
            let aligns = varied.iter().map(|_| Align::Right).chain([Align::Left]);
            let headings =
                varied.iter().map(String::as_str).chain(["start", result_heading, "winner", moves_heading]);
            let mut table = Table::new(aligns).header(headings);
            for cell in &outcome.cells {
                let found = [result(&cell.verdict), winner(names, &cell.verdict), moves(cell)].map(shown);
                table.row(cell.member.iter().map(strong).chain([text![&cell.position]]).chain(found));
            }
            vec![table]
        }
    }
}

/// `W2`, `L1`, `D`, `over`, or the mover's lead.
pub fn result(verdict: &Verdict) -> Text {
    let (style, letter) = match verdict.winner {
        Some(winner) if winner == verdict.mover => (Style::Win, "W"),
        Some(_) => (Style::Loss, "L"),
        None => (Style::Draw, "D"),
    };
    match (verdict.movers_lead(), verdict.wins_in()) {
        _ if verdict.over => faint("over"),
        (Some(0), _) => Text::styled(style, 0),
        (Some(lead), _) => Text::styled(style, format!("{lead:+}")),
        (None, Some(moves)) => Text::styled(style, format!("{letter}{moves}")),
        (None, None) => Text::styled(style, letter),
    }
}

fn winner(names: &Names, verdict: &Verdict) -> Text {
    verdict.winner.map_or("nobody", |winner| names.player(winner)).into()
}

fn nth_move(cell: &Cell, line: usize) -> Text {
    match cell.best.get(line) {
        Some(_) if line + 1 == MOVES_IN_A_STRIP && cell.best.len() > MOVES_IN_A_STRIP => faint("…"),
        Some(label) => code(label),
        None => Text::default(),
    }
}

fn moves(cell: &Cell) -> Text {
    let named = Text::join(cell.best.iter().take(MOVES_IN_A_ROW).map(code), ", ");
    match cell.best.len().saturating_sub(MOVES_IN_A_ROW) {
        0 => named,
        more => text![named, faint(format!(" and {} more", words::grouped(more)))],
    }
}

/// Explains only the marks that the table has.
pub fn legend(outcome: &Outcome) -> Document {
    let going = || outcome.cells.iter().map(|cell| &cell.verdict).filter(|verdict| !verdict.over);
    let mut document = Document::new();
    if outcome.scoring {
        document.line("The lead is how many more points the player to move gains from here on.");
    } else {
        let (win, loss) = if going().any(|verdict| verdict.plies.is_some()) {
            ("W2: the player to move wins, in 2 moves.", "L2: the other player wins, in 2.")
        } else {
            ("W: the player to move wins.", "L: the other player wins.")
        };
        document.line(faint(format!("{win} {loss}")));
        if going().any(|verdict| verdict.winner.is_none()) {
            document.line(faint("D: neither player can force a win."));
        }
    }
    if let Shape::Grid { rows, columns } = &outcome.shape {
        let (down, across) = (outcome.names.pile(0), outcome.names.pile(1));
        document.line(faint(format!("Down the side is {down}, and along the top is {across}.")));
        if outcome.cells.len() < rows.len() * columns.len() {
            document.line(faint("A dot is a position that play never reaches."));
        }
    }
    document
}
