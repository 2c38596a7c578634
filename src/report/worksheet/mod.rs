//! A worksheet as one HTML file: the sheets to hand out, then the key on pages of its own.

mod key;
mod sheet;

use super::words::count;
use super::{Align, Document, Output, Report, Table, Text, html, strong, table, text};
use crate::session;
use crate::session::table::Shape;
use crate::session::worksheet::Outcome;
use crate::tutor::quiz::Topic;

const STYLE: &str = include_str!("print.css");
/// Members in one length of a strip.
const STRIP_LENGTH: usize = 20;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        match (&self.output, self.variants.len()) {
            (None, _) => document.verbatim(self.page()),
            (_, 1) => document.paragraph("The worksheet is ready to open in a browser and print."),
            (_, several) => document.paragraph(format!(
                "{} are ready to open in a browser and print.",
                count(several, "variant")
            )),
        };
        document
    }

    fn files(&self) -> Vec<Output> {
        self.output.iter().map(|path| Output { path: path.clone(), contents: self.page().into() }).collect()
    }
}

impl Outcome {
    fn page(&self) -> String {
        let sheets =
            self.variants.iter().enumerate().map(|(place, each)| ("sheet", sheet::sheet(self, place, each)));
        let cards = sheet::cards(self).map(|cards| ("sheet", cards));
        let mut document = Document::new();
        for (class, body) in sheets.chain(cards).chain(key::pages(self).into_iter().map(|page| ("key", page)))
        {
            if !document.is_empty() {
                document.page_break();
            }
            document.section(class, body);
        }
        html::page(self.heading(), &document, STYLE)
    }

    fn heading(&self) -> &str {
        self.title.as_deref().unwrap_or(match self.topic {
            Some(Topic::Race) => "A race",
            Some(Topic::Exam) => "Tasks 19 to 21",
            Some(Topic::Nim) => "Nim",
            Some(Topic::Puzzles) => "Number puzzles",
            None => "Worksheet",
        })
    }

    /// With the number of the variant in this place, if there are several.
    fn heading_of(&self, place: usize) -> Text {
        let variant = (self.variants.len() > 1).then(|| format!(", variant {}", place + 1));
        text![self.heading(), variant.unwrap_or_default()]
    }
}

/// With `blank`, for the pupil to fill in.
fn tables(outcome: &session::table::Outcome, blank: bool) -> Document {
    let (class, tables) = match &outcome.shape {
        Shape::Family(names) if names.len() == 1 => {
            let strips = outcome.cells.chunks(STRIP_LENGTH).map(|cells| {
                let values = cells.iter().map(|cell| strong(cell.member[0]));
                let results = cells
                    .iter()
                    .map(|cell| if blank { Text::default() } else { table::result(&cell.verdict) });
                let mut strip = Table::grid(Align::Centre, Align::Centre)
                    .header([text![&names[0]]].into_iter().chain(values));
                strip.row([Text::default()].into_iter().chain(results));
                strip
            });
            ("members", strips.collect())
        }
        Shape::Strip => ("totals", table::tables(outcome, blank)),
        Shape::Grid { .. } => ("piles", table::tables(outcome, blank)),
        Shape::Family(_) | Shape::Positions => ("positions", table::tables(outcome, blank)),
    };
    let (mut document, mut body) = (Document::new(), Document::new());
    for table in tables {
        body.table(table);
    }
    document.section(class, body);
    document
}
