//! The table as data, so that the page can make a button of each cell.

use std::collections::BTreeMap;

use super::{Html, class, digits, html};
use crate::catalogue::Message;
use crate::report::table;
use crate::session::table::{self as session, Outcome};

for_the_page! {
    pub struct Chart {
        shape: Shape,
        /// The values down the side and along the top of a grid.
        rows: Vec<String>,
        columns: Vec<String>,
        cells: Vec<Cell>,
        legend: Html,
        /// The part that is shown, if it is not the whole.
        window: Option<String>,
    }

    #[serde(rename_all = "lowercase")]
    pub enum Shape {
        Strip,
        Grid,
        List,
    }

    pub struct Cell {
        name: String,
        /// Its row and column in a grid.
        place: Vec<String>,
        /// `W2`, `L1`, `D`, a lead, or that the game is over.
        result: String,
        style: String,
        grundy: Option<String>,
        is_over: bool,
        moves: Vec<String>,
        /// The values that pick its game out of a family.
        member: BTreeMap<String, String>,
        /// The flags that lead a command from the start of that game to this position.
        flags: Vec<String>,
    }
}

impl Chart {
    pub fn of(outcome: &Outcome) -> Chart {
        let (shape, [rows, columns]) = match &outcome.shape {
            session::Shape::Family(varied) if varied.len() == 2 => {
                (Shape::Grid, table::sides_of_family(outcome))
            }
            session::Shape::Strip | session::Shape::Family(_) => (Shape::Strip, Default::default()),
            session::Shape::Grid { rows, columns } => (Shape::Grid, [rows.clone(), columns.clone()]),
            session::Shape::Positions => (Shape::List, Default::default()),
        };
        Chart {
            shape,
            rows: digits(&rows),
            columns: digits(&columns),
            cells: outcome.cells.iter().map(|each| cell(&outcome.shape, each)).collect(),
            legend: html(table::legend(outcome)),
            window: outcome.window.as_ref().map(ToString::to_string),
        }
    }
}

fn cell(shape: &session::Shape, cell: &session::Cell) -> Cell {
    let result = table::result(&cell.verdict);
    let mut shown = Cell {
        name: cell.caption.plain(),
        place: digits(&cell.piles),
        style: result.0.first().map(|run| class(run.style)).unwrap_or_default(),
        result: result.plain(),
        grundy: cell.grundy.map(|value| value.to_string()),
        is_over: cell.verdict.over,
        moves: cell.captions.iter().map(Message::plain).collect(),
        member: BTreeMap::new(),
        flags: Vec::new(),
    };
    match shape {
        session::Shape::Family(varied) => {
            let member: Vec<_> = varied.iter().cloned().zip(digits(&cell.member)).collect();
            shown.name =
                member.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ");
            shown.place = digits(&cell.member);
            shown.member = member.into_iter().collect();
        }
        session::Shape::Positions if cell.after.is_empty() => {}
        session::Shape::Positions => shown.flags.push(format!("--after={}", cell.after)),
        _ => shown.flags.push(format!("--at={}", shown.place.join(","))),
    }
    shown
}
