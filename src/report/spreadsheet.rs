//! A table for a spreadsheet, as `.xlsx` or as CSV. Text stays text in both.

use std::path::Path;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use super::{Output, harmless};
use crate::catalogue::{Language, Message, message};

/// Without this Excel does not take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const LONGEST_CELL: usize = 2000;
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";
/// In characters.
const COLUMN_WIDTHS: (usize, usize) = (7, 70);

#[derive(Clone)]
pub enum Field {
    Empty,
    Text(String),
    Number(usize),
    /// Words that a program may rely on: in CSV they are English in every language.
    Fixed(Message),
    /// So many out of so many, as a percentage.
    Share(usize, usize),
}

pub struct Spreadsheet {
    pub name: Message,
    pub headings: Vec<Field>,
    pub rows: Vec<Vec<Field>>,
    /// Rows that sum the others up, below an empty one. CSV goes without, to stay one plain table.
    pub totals: Vec<Vec<Field>>,
    /// The columns that people will type in, and their width. What is typed there stays text.
    pub to_fill_in: Vec<(usize, usize)>,
}

impl Spreadsheet {
    pub fn new(name: Message, headings: impl IntoIterator<Item = Field>) -> Spreadsheet {
        let (rows, totals, to_fill_in) = Default::default();
        Spreadsheet { name, headings: headings.into_iter().collect(), rows, totals, to_fill_in }
    }

    /// CSV if the name ends so, or else a workbook.
    pub fn output(&self, path: &Path) -> Output {
        let is_csv =
            path == Path::new("-") || path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
        // Its cells are few and short enough, and it is written to memory, so that cannot fail.
        Output {
            path: path.into(),
            contents: if is_csv { self.csv() } else { self.xlsx().unwrap_or_default() },
        }
    }

    pub fn csv(&self) -> Vec<u8> {
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder.terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in [&self.headings].into_iter().chain(&self.rows) {
            // Rows of one length, written to memory, cannot fail.
            let _ = writer.write_record(row.iter().map(Field::field));
        }
        writer.into_inner().unwrap_or_default()
    }

    fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let (mut book, mut sheet) = (Workbook::new(), Worksheet::new());
        sheet.set_name(self.name.plain())?.set_freeze_panes(1, 1)?;
        sheet.set_paper_size(9).set_print_fit_to_pages(1, 0).set_repeat_rows(0, 0)?;
        let (gap, bold) = (Vec::new(), Format::new().set_bold());
        let rows = [&self.headings].into_iter().chain(&self.rows).chain([&gap]).chain(&self.totals);
        let mut widths = vec![COLUMN_WIDTHS.0; self.headings.len()];
        let has_numbers =
            |column: u16| self.rows.iter().any(|row| matches!(row[usize::from(column)], Field::Number(_)));
        let is_centred: Vec<bool> = (0..self.headings.len() as u16).map(has_numbers).collect();
        for (row, cells) in (0..).zip(rows) {
            let format = if row == 0 || row as usize > self.rows.len() { &bold } else { &Format::new() };
            for ((column, cell), width) in (0..).zip(cells).zip(&mut widths) {
                let align =
                    if is_centred[usize::from(column)] { FormatAlign::Center } else { FormatAlign::Left };
                cell.write(&mut sheet, row, column, &format.clone().set_align(align))?;
                *width = cell.words().width().max(*width);
            }
        }
        for &(column, width) in &self.to_fill_in {
            sheet.set_column_format(column as u16, &Format::new().set_num_format("@"))?;
            widths[column] = widths[column].max(width);
        }
        for (column, width) in (0..).zip(widths) {
            sheet.set_column_width(column, width.min(COLUMN_WIDTHS.1) as f64 + 2.0)?;
        }
        // With a fixed date, the same marks make the same file.
        book.set_properties(
            &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
        );
        book.push_worksheet(sheet);
        book.save_to_buffer()
    }
}

impl Field {
    fn words(&self) -> String {
        match self {
            Field::Empty | Field::Share(_, 0) => String::new(),
            Field::Text(words) => harmless(&cut(words, LONGEST_CELL)),
            Field::Number(number) => number.to_string(),
            Field::Fixed(words) => words.plain(),
            Field::Share(part, whole) => percentage(*part as f64, *whole as f64),
        }
    }

    fn field(&self) -> String {
        match self {
            Field::Text(_) => guarded(&self.words()),
            _ => Language::ENGLISH.during(|| self.words()),
        }
    }

    fn write(&self, sheet: &mut Worksheet, row: u32, column: u16, format: &Format) -> Result<(), XlsxError> {
        match *self {
            Field::Empty | Field::Share(_, 0) => return Ok(()),
            Field::Number(number) => sheet.write_number_with_format(row, column, number as f64, format),
            Field::Share(part, whole) => {
                let format = format.clone().set_num_format("0%");
                sheet.write_number_with_format(row, column, part as f64 / whole as f64, &format)
            }
            Field::Text(_) | Field::Fixed(_) => {
                sheet.write_string_with_format(row, column, self.words(), format)
            }
        }?;
        Ok(())
    }

    /// A label such as `19` is a number, so that CSV need not guard it.
    pub fn label(label: &str) -> Field {
        let number = label.parse::<u16>().ok().filter(|number| number.to_string() == label);
        number.map_or_else(|| Field::Text(label.into()), |number| Field::Number(number.into()))
    }
}

pub fn percentage(part: f64, whole: f64) -> String {
    format!("{:.0}%", 100.0 * part / whole.max(1.0))
}

pub fn cut(words: &str, most: usize) -> String {
    match words.chars().nth(most) {
        Some(_) => words.chars().take(most - 1).chain(['…']).collect(),
        None => words.to_owned(),
    }
}

/// An apostrophe goes before whatever a spreadsheet could take for a formula or a value. That holds after a
/// semicolon too, where a spreadsheet in many countries begins a new cell.
fn guarded(words: &str) -> String {
    let pieces = words.split(';').map(|piece| {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let needs_guard = start.starts_with(|c| FORMULA_SIGNS.contains(c)) || could_be_a_value(start);
        if needs_guard { format!("'{piece}") } else { piece.to_owned() }
    });
    pieces.collect::<Vec<_>>().join(";")
}

/// A number, a date, a time, a price, a truth value or an error: `1E3`, `March 21`, `5 pm`, `100 руб.`, `TRUE`.
fn could_be_a_value(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let may_be_part_of_one = |word: &str| {
        message!("cell-word-month").is_spelt(word) || message!("cell-word-in-a-value").is_spelt(word)
    };
    text.starts_with('#')
        || message!("cell-word-truth").is_spelt(text)
        || text.contains(char::is_numeric) && words.all(may_be_part_of_one)
}

#[cfg(test)]
mod tests {
    use super::guarded;

    #[test]
    fn whatever_a_spreadsheet_would_convert_is_guarded() {
        let values = "March 21|21 марта|Sept 3, 2026|1-Mar|1E3|2e-5|5 PM|3/4|12:30|50%|$5|100 руб.|TRUE|ложь|#N/A\
            |2026-03-21T10:00|Sat, 21 Mar 2026|21 марта 2026 г.|(5)|=1+1";
        for value in values.split('|') {
            assert_eq!(guarded(value), format!("'{value}"));
        }
        for text in ["Race to 21", "March", "Марта и 21 камень", "True story", "7b/ann.game", ""]
        {
            assert_eq!(guarded(text), text);
        }
    }
}
