//! Finds the row of headings, and what each column holds.

use super::grid::{Grid, Row};
use crate::catalogue::message;

/// The headings are looked for among so many rows, below any title.
const MOST_TITLE_ROWS: usize = 30;

#[derive(Debug, Default)]
pub struct Columns {
    /// The place of the headings among the grid's rows.
    pub row: usize,
    /// A surname and a first name may have a column each.
    pub names: Vec<usize>,
    pub variants: Vec<usize>,
    /// For each question, the columns that are headed as it is.
    pub questions: Vec<Vec<usize>>,
    /// Those headed as a question that the key does not have.
    pub strangers: Vec<usize>,
}

impl Columns {
    /// The row that has the most headings, if one has those of a name and of something more.
    pub fn find(grid: &Grid, labels: &[String]) -> Option<Columns> {
        let rows = grid.rows.iter().take(MOST_TITLE_ROWS).enumerate();
        let found = rows.map(|(place, row)| Columns { row: place, ..Columns::headed(row, labels) });
        let found = found.filter(|columns| !columns.names.is_empty() && columns.known() > 0);
        found.rev().max_by_key(Columns::known)
    }

    /// How many things besides the name have a column.
    pub fn known(&self) -> usize {
        self.questions.iter().chain([&self.variants]).filter(|columns| !columns.is_empty()).count()
    }

    fn headed(row: &Row, labels: &[String]) -> Columns {
        let (mut columns, mut others) = (Columns::default(), Vec::new());
        let labels: Vec<String> = labels.iter().map(|label| bare(label)).collect();
        for (column, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let (heading, words) = (bare(&cell.text), words(&cell.text.replace('.', "")));
            if labels.contains(&heading) {
                others.push((column, heading));
            } else if words.iter().any(|word| message!("cell-word-variant").is_spelt(word)) {
                columns.variants.push(column);
            } else if words.iter().any(|word| message!("cell-word-name").is_spelt(word))
                && !words.iter().any(|word| message!("cell-word-not-name").is_spelt(word))
            {
                columns.names.push(column);
            } else {
                others.push((column, heading));
            }
        }
        // Tasks 19, 20 and 21 may also be headed 1, 2 and 3, but not some in each way.
        let is_labelled = others.iter().any(|(_, heading)| labels.contains(heading));
        let wanted =
            if is_labelled { labels } else { (1..=labels.len()).map(|place| place.to_string()).collect() };
        let headed_so =
            |label: &String| others.iter().filter(|each| each.1 == *label).map(|each| each.0).collect();
        columns.questions = wanted.iter().map(headed_so).collect();
        others.retain(|(_, heading)| heading.parse::<u32>().is_ok() && !wanted.contains(heading));
        columns.strangers = others.into_iter().map(|(column, _)| column).collect();
        columns
    }
}

/// In lower case. Letters and digits that touch are two words, as in `Q19`.
fn words(heading: &str) -> Vec<String> {
    let characters: Vec<char> = heading.to_lowercase().chars().collect();
    let runs = characters
        .chunk_by(|a, b| (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric()));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// `Task №19` and `19.0` are `19`.
fn bare(heading: &str) -> String {
    let whole = heading.strip_suffix(".0").or(heading.strip_suffix(",0")).unwrap_or(heading);
    let mut kept = words(whole);
    if kept.len() > 1 {
        kept.retain(|word| {
            !word.starts_with(char::is_alphabetic) || !message!("cell-word-question").is_spelt(word)
        });
    }
    if kept.is_empty() { heading.to_lowercase() } else { kept.join(" ") }
}

/// `A` for the first.
pub fn letters(column: usize) -> String {
    let letter = |place: usize| char::from(b'A' + (place % 26) as u8);
    (column / 26).checked_sub(1).map(letter).into_iter().chain([letter(column)]).collect()
}
