//! A worksheet as HTML: the sheets to hand out, and the key after them or in a file of its own.

mod key;
mod sheet;

use super::spreadsheet::{Field, Spreadsheet};
use super::{Align, Block, Document, Output, Report, Table, Text, html, strong, table, text};
use crate::catalogue::message;
use crate::session;
use crate::session::table::Shape;
use crate::session::worksheet::Outcome;
use crate::tutor::quiz::Topic;

const STYLE: &str = include_str!("print.css");
/// Members in one length of a strip.
const STRIP_LENGTH: usize = 20;
/// In the table of answers, in characters.
const NAME_WIDTH: usize = 30;
const ANSWER_WIDTH: usize = 12;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        match self.output {
            None => document.verbatim(self.handout()),
            Some(_) => document.paragraph(message!("worksheet-ready", variants = self.variants.len())),
        };
        document
    }

    fn files(&self) -> Vec<Output> {
        let handout = self.output.clone().map(|path| Output { path, contents: self.handout().into() });
        let key = self.key.clone().map(|path| Output { path, contents: self.page(Vec::new(), true).into() });
        let table = self.answers.as_ref().map(|path| self.empty_table().output(path));
        [handout, key, table].into_iter().flatten().collect()
    }
}

impl Outcome {
    fn handout(&self) -> String {
        let sheets = self.variants.iter().enumerate().map(|(place, each)| sheet::sheet(self, place, each));
        self.page(sheets.chain(sheet::cards(self)).collect(), self.key.is_none())
    }

    fn page(&self, sheets: Vec<Document>, with_key: bool) -> String {
        let key = if with_key { key::pages(self) } else { Vec::new() };
        let title = if sheets.is_empty() {
            message!("worksheet-key", heading = self.heading()).text()
        } else {
            self.heading()
        };
        let mut document = Document::new();
        for (class, body) in
            sheets.into_iter().map(|each| ("sheet", each)).chain(key.into_iter().map(|each| ("key", each)))
        {
            if !document.is_empty() {
                document.page_break();
            }
            document.section(class, kept_together(body));
        }
        let page = html::page(&title.plain(), &document, STYLE);
        if with_key { page.replacen("</body>", &(self.answer_key().element() + "</body>"), 1) } else { page }
    }

    fn heading(&self) -> Text {
        self.titled(self.title.as_deref())
    }

    fn titled(&self, title: Option<&str>) -> Text {
        let usual = || message!("worksheet-titles").entry(self.topic.map_or("other", Topic::name)).text();
        title.map_or_else(usual, Text::from)
    }

    /// With the number of the variant in this place, if there are several. Its title quotes its own numbers.
    fn heading_of(&self, place: usize) -> Text {
        let heading =
            self.variants[place].file().map_or_else(|| self.heading(), |file| self.titled(file.title()));
        match self.variants.len() {
            1 => heading,
            _ => message!("worksheet-variant", heading, number = place + 1).text(),
        }
    }

    /// For the teacher to type the pupils' answers in.
    fn empty_table(&self) -> Spreadsheet {
        let labels = self.answer_key().labels;
        let headings = [message!("mark-heading-name"), message!("mark-heading-variant")].map(Field::Fixed);
        let headings = headings.into_iter().chain(labels.iter().map(|label| Field::label(label)));
        let mut table = Spreadsheet::new(message!("worksheet-answers-sheet"), headings);
        let row =
            |variant| [vec![Field::Empty, Field::Number(variant)], vec![Field::Empty; labels.len()]].concat();
        table.rows = (1..=self.variants.len()).map(row).collect();
        table.to_fill_in = [(0, NAME_WIDTH)]
            .into_iter()
            .chain((2..2 + labels.len()).map(|column| (column, ANSWER_WIDTH)))
            .collect();
        table
    }
}

/// Firefox and Safari ignore `break-after: avoid`. So a heading, or the words that lead to a table or a list,
/// share a box with what follows, and no page may end inside the box.
fn kept_together(document: Document) -> Document {
    let mut reversed: Vec<Block> = Vec::new();
    for block in document.blocks.into_iter().rev() {
        let leads_on = match (&block, reversed.last()) {
            (Block::Heading(_) | Block::Subheading(_), Some(_)) => true,
            (Block::Paragraph(_), Some(next)) => {
                matches!(next, Block::Table(_) | Block::List { .. } | Block::Preformatted(_))
            }
            _ => false,
        };
        let block = match (block, reversed.pop_if(|_| leads_on)) {
            (block, Some(next)) => {
                Block::Section { class: "together", body: Document { blocks: vec![block, next] } }
            }
            (Block::Section { class, body }, None) => Block::Section { class, body: kept_together(body) },
            (block, None) => block,
        };
        reversed.push(block);
    }
    reversed.reverse();
    Document { blocks: reversed }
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
