//! The sheets of an `.xlsx` or `.ods` file. Its size is known before any of it is kept.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::grid::{Cell, Grid, MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Row};
use super::mistake::Mistake;

/// Those of the rectangles that hold each sheet's values, in a whole `.ods` file.
const MOST_CELLS: u64 = 2_000_000;

pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, Mistake> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The sizes that an archive states need not be true.
    let mut room = MOST_BYTES as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Mistake::TooLarge)?;
    }
    let Ok(content) = archive.by_name("content.xml") else { return xlsx(bytes) };
    check_repeats(&io::read_to_string(content).map_err(damaged)?)?;
    ods(bytes)
}

fn damaged<E>(_: E) -> Mistake {
    Mistake::NotATable
}

/// The cells so far, by row, and how much text the whole workbook holds.
#[derive(Default)]
struct Cells {
    rows: BTreeMap<usize, Vec<Cell>>,
    earlier_rows: usize,
    bytes: usize,
}

impl Cells {
    fn put(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), Mistake> {
        let is_date = matches!(value, Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_));
        let (cell, column) = (Cell { is_date, ..Cell::of(&value.to_string()) }, column as usize);
        if cell.is_empty() || column >= MOST_COLUMNS {
            return Ok(());
        }
        self.bytes += cell.text.len();
        let cells = self.rows.entry(row as usize + 1).or_default();
        cells.resize(cells.len().max(column + 1), Cell::default());
        cells[column] = cell;
        if self.earlier_rows + self.rows.len() > MOST_ROWS {
            return Err(Mistake::TooManyRows);
        }
        if self.bytes > MOST_BYTES { Err(Mistake::TooLarge) } else { Ok(()) }
    }

    fn take_grid(&mut self, name: String) -> Grid {
        self.earlier_rows += self.rows.len();
        let rows = std::mem::take(&mut self.rows).into_iter().map(|(number, cells)| Row { number, cells });
        Grid { name: Some(name), rows: rows.collect(), open_quote: None }
    }
}

fn shown_sheets<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = book.sheets_metadata().iter();
    let shown =
        sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    shown.map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, as one value in a far corner would make the whole range huge.
fn xlsx(bytes: &[u8]) -> Result<Vec<Grid>, Mistake> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut grids, mut cells) = (Vec::new(), Cells::default());
    for name in shown_sheets(&book) {
        let mut reader = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            cells.put(cell.get_position(), &cell.get_value().clone().into())?;
        }
        grids.push(cells.take_grid(name));
    }
    Ok(grids)
}

fn ods(bytes: &[u8]) -> Result<Vec<Grid>, Mistake> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut grids, mut cells) = (Vec::new(), Cells::default());
    for name in shown_sheets(&book) {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.put((top + row as u32, left + column as u32), value)?;
        }
        grids.push(cells.take_grid(name));
    }
    Ok(grids)
}

/// In `.ods` a few bytes can repeat a cell a million times, and calamine would make every copy.
fn check_repeats(content: &str) -> Result<(), Mistake> {
    let (mut cells, mut bytes) = (0_u64, 0_u64);
    for sheet in content.split("<table:table ").skip(1) {
        let (mut rows, mut height, mut width) = (0_u64, 0, 0);
        for row in elements(sheet, "table-row") {
            let (copies, mut columns) = (repeats(row, "table:number-rows-repeated"), 0_u64);
            rows += copies;
            for cell in elements(row, "table-cell") {
                let across = repeats(cell, "table:number-columns-repeated");
                columns += across;
                if ["value", "formula", "<text:"].iter().any(|sign| cell.contains(sign)) {
                    (height, width) = (rows, width.max(columns));
                    bytes = bytes.saturating_add((copies * across - 1).saturating_mul(cell.len() as u64));
                }
            }
        }
        cells = cells.saturating_add(height.saturating_mul(width));
    }
    if cells > MOST_CELLS || bytes > MOST_BYTES as u64 { Err(Mistake::TooLarge) } else { Ok(()) }
}

/// What follows each opening tag whose name ends so, up to the next.
fn elements<'a>(xml: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let opens = move |&at: &usize| xml[..at].ends_with("<table:") || xml[..at].ends_with("<table:covered-");
    let starts: Vec<usize> =
        xml.match_indices(name).map(|(at, _)| at).filter(opens).chain([xml.len()]).collect();
    (1..starts.len()).map(move |next| &xml[starts[next - 1]..starts[next]])
}

fn repeats(element: &str, attribute: &str) -> u64 {
    let tag = element.split('>').next().unwrap_or_default();
    let value = tag.split_once(attribute).and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
    value.map_or(1, |value| value.parse().unwrap_or(u32::MAX).max(1).into())
}
