//! What the REPL says.

use super::{Align, Document, Output, Report, Table, Text, claims, code, faint, quoted, solve, strong, text};
use crate::arguments::help::Described;
use crate::repl::help::{Group, TOPICS, Topic};
use crate::repl::{Change, Outcome};

/// `undo` lists no more lines than this.
const MOST_UNDONE: usize = 4;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = Document::new();
        match self {
            Outcome::Nothing => &mut document,
            Outcome::Ran(outcome) => return outcome.document(),
            Outcome::Printed(text) => document.verbatim(text),
            Outcome::Changed(change) => return changed(change),
            Outcome::Answered { answers, claims } => {
                for answer in answers {
                    document.append(solve::values(answer));
                }
                claims.iter().for_each(|claim| claims::verdict(&mut document, claim));
                &mut document
            }
            Outcome::Value(answer) => return solve::value(answer),
            Outcome::Loaded { name, title, covers_unsaved } => {
                let title = title.as_ref().map(|title| text![": ", strong(title)]).unwrap_or_default();
                document.line(text!["Loaded ", code(name), title, "."]);
                if *covers_unsaved {
                    document.line(quoted("The game before it was not saved. `undo` brings it back."));
                }
                &mut document
            }
            Outcome::Shown { text, .. } if text.trim().is_empty() => {
                document.line(quoted("Nothing yet. Type a rule such as `start 0`, or `load race21`."))
            }
            Outcome::Shown { text, settings } => {
                let notes = settings.iter().map(|each| format!("\n# with set {}={}", each.name, each.value));
                document.verbatim(text.trim_end().to_string() + &notes.collect::<String>())
            }
            Outcome::Picked(setting) => document.line(text![
                "Now ",
                code(format!("{} = {}", setting.name, setting.value)),
                quoted(". `undo` takes that back.")
            ]),
            Outcome::Undone { gone, back } if gone.len() + back.len() <= MOST_UNDONE => {
                for line in gone {
                    document.line(text!["Removed:  ", code(line)]);
                }
                for line in back {
                    document.line(text!["Restored: ", code(line)]);
                }
                if document.is_empty() { document.line("Undone.") } else { &mut document }
            }
            Outcome::Undone { .. } => {
                document.line(quoted("Undone. `show` prints the game as it now stands."))
            }
            Outcome::Reset => document.line(quoted("Cleared. `undo` brings it back.")),
            Outcome::Saved(path) => document.line(text!["Saved ", code(path), "."]),
            Outcome::WouldOverwrite(path) => {
                document.line(text![code(path), " is there already. Overwrite it? (yes or no)"])
            }
            Outcome::NotSaved(path) => {
                document.line(text!["Nothing was saved: ", code(path), " is as it was."])
            }
            Outcome::Overview => return overview(),
            Outcome::Help { topic, options } => return help(topic, options),
        };
        document
    }

    fn files(&self) -> Vec<Output> {
        if let Outcome::Ran(outcome) = self { outcome.files() } else { Vec::new() }
    }
}

/// The first screen.
pub fn welcome(with_game: bool) -> Document {
    let mut document = Document::new();
    let name = strong(concat!("numgame ", env!("CARGO_PKG_VERSION")));
    document.paragraph(text![name, ": solve, explain and play number games."]);
    if !with_game {
        document.paragraph("Type the rules of a game, one to a line, and then ask. For example:");
        document.preformatted(["start 0", "moves +1, +2, +3", "target = 21", "solve"].map(code));
    }
    let mut next = Table::new([Align::Left]);
    if with_game {
        next.row([
            Text::join(["solve", "table", "explain", "play"].map(code), ", "),
            "ask about this game".into(),
        ]);
        next.row([code("show"), "see its rules; type a rule again to change it".into()]);
    } else {
        next.row([
            Text::join(["table", "explain", "play"].map(code), ", "),
            "go further with your game".into(),
        ]);
        next.row([Text::join(["examples", "load race21"].map(code), ", "), "use a ready-made one".into()]);
    }
    next.row([Text::join(["help", "quit"].map(code), ", "), "see everything, or leave".into()]);
    document.table(next);
    document
}

/// Said at the end: where the copy is, or else its text.
pub fn unsaved(text: &str, copy: Option<&std::path::Path>) -> Document {
    let mut document = Document::new();
    match copy {
        Some(path) => document
            .line("Your game was not saved, so a copy has been kept:")
            .preformatted([code(path.display())]),
        None => document.line("Your game was not saved. Here it is, to copy:").preformatted(text.lines()),
    };
    document
}

fn changed(change: &Change) -> Document {
    let mut document = Document::new();
    if change.began_again {
        document.line(quoted("That begins a new file. `undo` brings the old one back."));
    }
    for old in &change.replaced {
        document.line(text![faint("Replaced: "), code(old)]);
    }
    for old in &change.set_aside {
        document.line(text![faint("No longer fits, and is now a comment: "), code(old)]);
    }
    for name in &change.undefined {
        document.line(text![code(name), " has no meaning yet. Give it one in a later line."]);
    }
    document
}

fn overview() -> Document {
    let groups = [
        (Group::Rules, "The rules of a game (typing one again replaces it)"),
        (Group::Puzzles, "Puzzles"),
        (Group::Tricks, "Tricks"),
        (Group::Questions, "Questions and claims"),
        (Group::Commands, "Commands"),
        (Group::Editing, "Keeping your work"),
    ];
    let mut document = Document::new();
    for (group, heading) in groups {
        let mut table = Table::new([Align::Left]);
        for topic in TOPICS.iter().filter(|topic| topic.group == group) {
            table.row([code(topic.examples[0]), quoted(topic.meaning)]);
        }
        document.subheading(heading).table(table);
    }
    document.paragraph(quoted(
        "Type `*` for ×, `/` for ÷ and `>=` for ≥. Tab completes. Ctrl-C stops long work.",
    ));
    document
}

fn help(topic: &Topic, options: &[Described]) -> Document {
    let mut document = Document::new();
    document.line(quoted(topic.meaning)).line("For example:").preformatted(topic.examples.iter().map(code));
    if !options.is_empty() {
        document.paragraph("Options:").table(super::help::arguments(options));
    }
    document
}
