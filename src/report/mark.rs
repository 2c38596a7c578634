//! The marks of a class: a row for each pupil, and how the class did on each question.

use super::spreadsheet::{Field, Spreadsheet, percentage};
use super::{Align, Document, Output, Report, Table, Text, bad, doubt, faint, good, strong};
use crate::catalogue::{count, message};
use crate::session::mark::{Grade, Outcome, Pupil, QuestionScore};

impl Report for Outcome {
    fn document(&self) -> Document {
        let labels = self.questions.iter().map(|question| Text::from(&question.label));
        let headings = [message!("mark-heading-name"), message!("mark-heading-variant")].map(Text::from);
        let headings = headings.into_iter().chain(labels).chain([message!("mark-heading-total").into()]);
        let mut pupils = Table::new([Align::Left, Align::Right]).header(headings);
        for pupil in &self.pupils {
            let variant = pupil.variant.map_or_else(|| unmarked(pupil), |variant| variant.to_string().into());
            let marks =
                (0..self.questions.len()).map(|place| pupil.marks.get(place).map(sign).unwrap_or_default());
            let total = pupil.right.map_or_else(|| unmarked(pupil), strong);
            pupils.row([Text::from(&pupil.name), variant].into_iter().chain(marks).chain([total]));
        }
        let headings = [
            message!("mark-heading-question"),
            message!("mark-heading-right"),
            message!("mark-heading-share"),
        ];
        let mut questions = Table::new([Align::Left, Align::Right]).header(headings);
        for QuestionScore { label, right, pupils } in &self.questions {
            questions.row([
                label.clone(),
                format!("{right}/{pupils}"),
                percentage(*right as f64, *pupils as f64),
            ]);
        }
        let marked = self.pupils.iter().filter(|pupil| !pupil.marks.is_empty()).count();
        let mut document = Document::new();
        document.table(pupils).table(questions);
        document.paragraph(message!("mark-summary", marked = count(marked), all = count(self.pupils.len())));
        if !self.queries.is_empty() {
            document.line(message!("mark-queries", queries = count(self.queries.len())));
        }
        document
    }

    fn files(&self) -> Vec<Output> {
        self.output.iter().map(|path| self.spreadsheet().output(path)).collect()
    }
}

fn sign(grade: &Grade) -> Text {
    match grade {
        Grade::Right => good("✓"),
        Grade::Wrong => bad("✗"),
        Grade::Blank => faint("–"),
        Grade::Unreadable => doubt("?"),
    }
}

/// A pupil with no query against the row was away.
fn unmarked(pupil: &Pupil) -> Text {
    if pupil.queries.is_empty() { faint("–") } else { doubt("?") }
}

impl Outcome {
    fn spreadsheet(&self) -> Spreadsheet {
        let before = [message!("mark-heading-name"), message!("mark-heading-variant")].map(Field::Fixed);
        let after = [message!("mark-heading-total"), message!("mark-heading-note")].map(Field::Fixed);
        let labels = self.questions.iter().map(|question| Field::label(&question.label));
        let mut sheet =
            Spreadsheet::new(message!("mark-sheet"), before.into_iter().chain(labels).chain(after));
        sheet.rows = self.pupils.iter().map(|pupil| self.row(pupil)).collect();
        let total = |name, cell: fn(&QuestionScore) -> Field| {
            [Field::Fixed(name), Field::Empty].into_iter().chain(self.questions.iter().map(cell)).collect()
        };
        sheet.totals = vec![
            total(message!("mark-heading-right"), |question| Field::Number(question.right)),
            total(message!("mark-heading-share"), |question| Field::Share(question.right, question.pupils)),
        ];
        sheet
    }

    fn row(&self, pupil: &Pupil) -> Vec<Field> {
        let number = |number: Option<usize>| number.map_or(Field::Empty, Field::Number);
        let marks = (0..self.questions.len()).map(|place| match pupil.marks.get(place) {
            Some(Grade::Right) => Field::Number(1),
            Some(Grade::Wrong | Grade::Blank) => Field::Number(0),
            Some(Grade::Unreadable) => Field::Text("?".into()),
            None => Field::Empty,
        });
        let notes: Vec<String> =
            self.queries[pupil.queries.clone()].iter().map(|each| each.message().plain()).collect();
        let (before, after) = (
            [Field::Text(pupil.name.clone()), number(pupil.variant)],
            [number(pupil.right), Field::Text(notes.join(" "))],
        );
        before.into_iter().chain(marks).chain(after).collect()
    }
}
