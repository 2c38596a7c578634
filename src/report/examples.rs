//! The built-in examples, and a file just made from a template.

use super::{Align, Document, Report, Table, code, text};
use crate::catalogue::message;
use crate::session::{examples::Outcome, new};
use crate::syntax::tree::FileKind;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        let all = match self {
            Outcome::One { text, .. } => return document.verbatim(text).clone(),
            Outcome::List { examples } => examples,
        };
        let width = all.iter().map(|example| example.name.len()).max().unwrap_or(0);
        for (kind, heading) in [
            (FileKind::Game, message!("examples-games")),
            (FileKind::Puzzle, message!("examples-puzzles")),
            (FileKind::Trick, message!("examples-tricks")),
        ] {
            let mut table = Table::new([Align::Left]);
            for example in all.iter().filter(|example| example.kind == kind) {
                table.row([code(format!("{:width$}", example.name)), text![&example.title]]);
            }
            document.subheading(heading).table(table);
        }
        document.paragraph(message!("examples-how-to-use")).line(message!("examples-how-to-read"));
        document
    }
}

impl Report for new::Outcome {
    fn document(&self) -> Document {
        let path = &self.path;
        let mut document = Document::new();
        document.paragraph(message!("examples-made", path));
        document.preformatted(
            ["solve", "check", "play"].map(|command| code(format!("numgame {command} {path}"))),
        );
        document
    }
}
