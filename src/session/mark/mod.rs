//! `mark`: a table of the pupils' answers against the key of their worksheet.

mod cell;
mod columns;
mod grid;
mod mistake;
mod workbook;

use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::worksheet::{AnswerKey, KeyMistake};
use super::{Context, Facts, files};
use crate::budget::Budget;
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::tutor::quiz::Marker;
use cell::Doubt;
pub use cell::Grade;
use columns::Columns;
use grid::{Grid, Grids, Row};
use mistake::Mistake;

const MOST_KEY_BYTES: usize = 256 << 20;
/// A message quotes no more of a cell than this.
const MOST_QUOTED: usize = 40;

#[derive(Debug)]
pub struct Options {
    pub key: PathBuf,
    pub answers: PathBuf,
    pub output: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct Outcome {
    pub pupils: Vec<Pupil>,
    pub questions: Vec<QuestionScore>,
    pub queries: Vec<Query>,
    #[serde(skip)]
    pub output: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct Pupil {
    pub name: String,
    /// `None` if it is not given, or is not in the key.
    pub variant: Option<usize>,
    /// `None` if the work could not be marked, or the pupil has neither a variant nor answers.
    pub right: Option<usize>,
    /// One for each question that has a column. Empty if the work is not marked.
    pub marks: Vec<Grade>,
    /// The places of this row's among the outcome's queries.
    #[serde(skip)]
    pub queries: std::ops::Range<usize>,
}

/// How the class did on one question.
#[derive(Serialize)]
pub struct QuestionScore {
    pub label: String,
    pub right: usize,
    /// The pupils whose work is marked.
    pub pupils: usize,
}

/// A cell that the teacher should look at.
#[derive(Serialize)]
pub struct Query {
    /// Only if several sheets are marked.
    pub sheet: Option<String>,
    pub row: usize,
    pub column: String,
    pub cell: String,
    #[serde(flatten)]
    pub doubt: Doubt,
}

pub fn run(context: &mut Context, options: &Options) -> Fallible<Outcome> {
    let (key, name) = (read_key(context, &options.key)?, options.answers.display().to_string());
    let bytes = read(context, &options.answers, grid::MOST_BYTES + 1)?;
    let grids = grid::read(&name, &bytes, &context.budget)?;
    let tables = tables(grids, &key).map_err(|mistake| mistake.of(&name))?;

    let has_column = |&place: &usize| tables.iter().any(|(_, columns)| !columns.questions[place].is_empty());
    let (asked, missing): (Vec<usize>, Vec<usize>) = (0..key.labels.len()).partition(has_column);
    let missing = missing.into_iter().map(|place| message!("mark-no-column", label = &key.labels[place]));
    context.warn(missing.map(Diagnostic::warning));

    let (markers, pupils, queries) = Default::default();
    let mut marking = Marking { key: &key, asked, markers, sheet: None, pupils, queries };
    for (grid, columns) in &tables {
        marking.sheet = grid.name.clone().filter(|_| tables.len() > 1);
        marking.table(grid, columns, &context.budget)?;
    }
    if marking.pupils.is_empty() {
        return Err(Mistake::NoPupils.of(&name).into());
    }
    context.warn(marking.queries.iter().map(|query| Diagnostic::warning(query.message())));
    let questions = marking.questions();
    Ok(Outcome {
        pupils: marking.pupils,
        questions,
        queries: marking.queries,
        output: options.output.clone(),
    })
}

fn read(context: &Context, path: &Path, most: usize) -> Result<Vec<u8>, Diagnostic> {
    context.host.read(path, most).map_err(|error| files::cannot_read(path, &error))
}

fn read_key(context: &Context, path: &Path) -> Result<AnswerKey, Diagnostic> {
    let page = read(context, path, MOST_KEY_BYTES)?;
    AnswerKey::on_page(&String::from_utf8_lossy(&page)).map_err(|mistake| {
        let mistake = if mistake == KeyMistake::Newer { Mistake::NewerKey } else { Mistake::NotAKey };
        mistake.of(&path.display().to_string())
    })
}

/// Every sheet that has the headings, or the one way of cutting a text that shows most of them.
fn tables(grids: Grids, key: &AnswerKey) -> Result<Vec<(Grid, Columns)>, Mistake> {
    let headed = |grid: Grid| Columns::find(&grid, &key.labels).map(|columns| (grid, columns));
    let mut tables: Vec<(Grid, Columns)> = match grids {
        Grids::Workbook(sheets) => sheets.into_iter().filter_map(headed).collect(),
        Grids::Text(cuts) => {
            Vec::from_iter(cuts.into_iter().filter_map(headed).max_by_key(|each| each.1.known()))
        }
    };
    tables.retain(|(_, columns)| columns.questions.iter().any(|found| !found.is_empty()));
    for (grid, columns) in &tables {
        if let Some(row) = grid.open_quote {
            return Err(Mistake::OpenQuote(row));
        } else if columns.variants.is_empty() && key.variants.len() > 1 {
            return Err(Mistake::NoVariants);
        }
        for found in columns.questions.iter().chain([&columns.variants]) {
            if let [first, second, ..] = found[..] {
                return Err(Mistake::Twice(grid.rows[columns.row].cell(first).text.clone(), first, second));
            }
        }
    }
    if tables.is_empty() { Err(Mistake::NoHeadings(key.labels.clone())) } else { Ok(tables) }
}

struct Marking<'a> {
    key: &'a AnswerKey,
    /// The places of the questions that have a column.
    asked: Vec<usize>,
    /// By variant and question. Some have a game to solve, so each is made once.
    markers: FxHashMap<(usize, usize), Marker>,
    sheet: Option<String>,
    pupils: Vec<Pupil>,
    queries: Vec<Query>,
}

impl Marking<'_> {
    fn table(&mut self, grid: &Grid, columns: &Columns, budget: &Budget) -> Fallible<()> {
        let headings = &grid.rows[columns.row];
        columns.strangers.iter().for_each(|&column| self.query(headings, column, Doubt::UnknownQuestion));
        // A comma in an answer that has no quotation marks round it makes two cells of one.
        let width = if grid.name.is_none() { headings.cells.len() } else { usize::MAX };
        for row in grid.rows[columns.row + 1..].iter().filter(|row| row.cells != headings.cells) {
            budget.spend(1000)?;
            self.row(row, columns, width, budget)?;
        }
        Ok(())
    }

    fn row(&mut self, row: &Row, columns: &Columns, width: usize, budget: &Budget) -> Fallible<()> {
        let name = columns.names.iter().flat_map(|&column| row.cell(column).text.split_whitespace());
        let (name, first_query) = (name.collect::<Vec<_>>().join(" "), self.queries.len());
        let has_answers = columns.questions.iter().flatten().any(|&column| !cell::is_blank(row.cell(column)));
        match (!name.contains(char::is_alphanumeric), has_answers) {
            _ if message!("cell-word-total").is_spelt(name.trim_end_matches(':')) => return Ok(()),
            (true, false) => return Ok(()),
            (true, true) => self.query(row, columns.names[0], Doubt::NoName),
            _ => {}
        }
        let variant = self.variant(row, columns, has_answers);
        let extra = (width..row.cells.len()).find(|&column| !row.cell(column).is_empty());
        let marks = match (variant, extra) {
            (_, Some(column)) => {
                self.query(row, column, Doubt::ExtraCell);
                Vec::new()
            }
            (Some(variant), None) => self.marks(row, columns, variant, budget)?,
            (None, None) => Vec::new(),
        };
        let right = marks.iter().filter(|&&grade| grade == Grade::Right).count();
        let (right, queries) =
            (Some(right).filter(|_| extra.is_none() && variant.is_some()), first_query..self.queries.len());
        self.pupils.push(Pupil { name, variant, right, marks, queries });
        Ok(())
    }

    /// Counted from 1.
    fn variant(&mut self, row: &Row, columns: &Columns, has_answers: bool) -> Option<usize> {
        let variants = self.key.variants.len();
        let Some(&column) = columns.variants.first() else { return Some(1) };
        let cell = row.cell(column);
        let variant = cell::variant_number(cell).filter(|number| (1..=variants).contains(number));
        match variant {
            None if cell::is_blank(cell) && variants == 1 && has_answers => return Some(1),
            None if !cell::is_blank(cell) => self.query(row, column, Doubt::UnknownVariant { variants }),
            None if has_answers => self.query(row, column, Doubt::NoVariant),
            _ => {}
        }
        variant
    }

    fn marks(
        &mut self,
        row: &Row,
        columns: &Columns,
        variant: usize,
        budget: &Budget,
    ) -> Fallible<Vec<Grade>> {
        let mut marks = Vec::new();
        for place in self.asked.clone() {
            let expected = self.key.variants[variant - 1].get(place);
            let Some((expected, &column)) = expected.zip(columns.questions[place].first()) else {
                marks.push(Grade::Blank);
                continue;
            };
            let marker = match self.markers.entry((variant, place)) {
                Entry::Occupied(made) => made.into_mut(),
                Entry::Vacant(room) => room.insert(expected.marker(budget)?),
            };
            let (grade, doubt) = cell::grade(row.cell(column), marker, budget)?;
            doubt.into_iter().for_each(|doubt| self.query(row, column, doubt));
            marks.push(grade);
        }
        Ok(marks)
    }

    fn query(&mut self, row: &Row, column: usize, doubt: Doubt) {
        let cell = row.cell(column).text.chars().take(MOST_QUOTED).collect();
        let (sheet, column) = (self.sheet.clone(), columns::letters(column));
        self.queries.push(Query { sheet, row: row.number, column, cell, doubt });
    }

    fn questions(&self) -> Vec<QuestionScore> {
        let tally = |(column, &place): (usize, &usize)| {
            let grades = || self.pupils.iter().filter_map(|pupil| pupil.marks.get(column));
            let right = grades().filter(|&&grade| grade == Grade::Right).count();
            QuestionScore { label: self.key.labels[place].clone(), right, pupils: grades().count() }
        };
        self.asked.iter().enumerate().map(tally).collect()
    }
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        self
    }
}
