//! The cells of a table, from a workbook or from CSV as spreadsheets save it.

use std::borrow::Cow;

use encoding_rs::{UTF_8, WINDOWS_1251};

use super::mistake::Mistake;
use super::workbook;
use crate::budget::Budget;
use crate::failure::Fallible;

/// Of a file, and of a workbook once it is unpacked.
pub const MOST_BYTES: usize = 32 << 20;
pub const MOST_ROWS: usize = 20_000;
pub const MOST_COLUMNS: usize = 256;
const DELIMITERS: [u8; 3] = [b';', b'\t', b','];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// Trimmed. A number has a decimal point.
    pub text: String,
    /// The spreadsheet has made a date or a time of what was typed.
    pub is_date: bool,
}

/// A row that is not empty.
#[derive(Debug, Default)]
pub struct Row {
    /// Counted from 1, as a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Default)]
pub struct Grid {
    /// Of a worksheet.
    pub name: Option<String>,
    pub rows: Vec<Row>,
    /// The row of a quotation mark that is never closed, and so takes in the rest of the file.
    pub open_quote: Option<usize>,
}

pub enum Grids {
    /// Each sheet may hold a class.
    Workbook(Vec<Grid>),
    /// One text, cut at each delimiter in turn. The headings show which is right.
    Text(Vec<Grid>),
}

impl Cell {
    pub fn of(text: &str) -> Cell {
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}');
        Cell { text: text.trim_matches(is_padding).to_owned(), is_date: false }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &Cell {
        static EMPTY: Cell = Cell { text: String::new(), is_date: false };
        self.cells.get(column).unwrap_or(&EMPTY)
    }
}

pub fn read(name: &str, bytes: &[u8], budget: &Budget) -> Fallible<Grids> {
    if bytes.len() > MOST_BYTES {
        return Err(Mistake::TooLarge.of(name).into());
    } else if bytes.starts_with(b"PK") && bytes.get(2).is_some_and(u8::is_ascii_control) {
        return Ok(Grids::Workbook(workbook::read(bytes).map_err(|mistake| mistake.of(name))?));
    }
    let text = decoded(bytes).replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') {
        return Err(Mistake::NotATable.of(name).into());
    }
    let mut grids = Vec::new();
    for delimiter in DELIMITERS {
        budget.spend(text.len() as u64)?;
        grids.push(cut(&text, delimiter).map_err(|mistake| mistake.of(name))?);
    }
    Ok(Grids::Text(grids))
}

/// By its byte-order mark, or as UTF-8, or else as Russian Excel saves it.
fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1251 };
    encoding.decode(bytes).0
}

fn cut(text: &str, delimiter: u8) -> Result<Grid, Mistake> {
    let mut reader = csv::ReaderBuilder::new();
    let mut reader =
        reader.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut grid, mut record) = (Grid::default(), csv::StringRecord::new());
    let (mut number, mut start) = (0, 0);
    while reader.read_record(&mut record).map_err(|_| Mistake::NotATable)? {
        let written = &text[start..reader.position().byte() as usize];
        start += written.len();
        // The reader passes over empty lines, which a spreadsheet shows as rows.
        number += 1 + written.len() - written.trim_start_matches('\n').len();
        if written.matches('"').count() % 2 == 1 && written.trim().contains('\n') {
            grid.open_quote.get_or_insert(number);
        }
        let cells: Vec<Cell> = record.iter().take(MOST_COLUMNS).map(unquoted).collect();
        if !cells.iter().all(Cell::is_empty) {
            grid.rows.push(Row { number, cells });
        }
        if grid.rows.len() > MOST_ROWS {
            return Err(Mistake::TooManyRows);
        }
    }
    Ok(grid)
}

/// Without what keeps a spreadsheet from reading text as a number: `'31,34` or `="31,34"`.
fn unquoted(field: &str) -> Cell {
    let field = field.trim();
    let formula = field.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    Cell::of(formula.or(field.strip_prefix('\'')).unwrap_or(field))
}
