//! The built-in examples, and a file just made from a template.

use super::{Align, Document, Report, Table, code, text};
use crate::session::{examples::Outcome, new};
use crate::syntax::tree::FileKind;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        let all = match self {
            Outcome::One(example) => return document.verbatim(example.text).clone(),
            Outcome::List(all) => all,
        };
        let width = all.iter().map(|example| example.name.len()).max().unwrap_or(0);
        for (kind, heading) in
            [(FileKind::Game, "Games"), (FileKind::Puzzle, "Puzzles"), (FileKind::Trick, "Tricks")]
        {
            let mut table = Table::new([Align::Left]);
            for example in all.iter().filter(|example| example.kind == kind) {
                table.row([code(format!("{:width$}", example.name)), text![&example.title]]);
            }
            document.subheading(heading).table(table);
        }
        document.paragraph(text!["Use a name wherever a file would do:  ", code("numgame solve race21")]);
        document.line(text!["To read one:                          ", code("numgame examples race21")]);
        document
    }
}

impl Report for new::Outcome {
    fn document(&self) -> Document {
        let path = self.path.display();
        let mut document = Document::new();
        document.paragraph(text!["Made ", code(&path), ". Change it in any text editor, then try:"]);
        document.preformatted(
            ["solve", "check", "play"].map(|command| code(format!("numgame {command} {path}"))),
        );
        document
    }
}
