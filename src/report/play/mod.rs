//! What is said while a game is played.

mod advice;
mod board;
mod review;

use super::{Align, Document, Report, Table, Text, bad, code, faint, quoted, rules, strong, text, words};
use crate::game::Move;
use crate::rules::{Player, Position};
use crate::session::play::{Opening, Outcome};
use crate::tutor::play::{Event, Level, Refusal};

/// A line that is quoted back is cut to this length.
const LONGEST_ECHO: usize = 40;

impl Report for Outcome {
    fn document(&self) -> Document {
        let mut document = self.opening.as_ref().map(|opening| self.introduce(opening)).unwrap_or_default();
        let mut turn = Document::new();
        self.events.iter().for_each(|event| self.tell(event, &mut turn));
        document.append(turn);
        document
    }
}

impl Outcome {
    fn tell(&self, event: &Event, document: &mut Document) {
        match event {
            Event::Moved { from, made } => document.line(self.moved(from, made)),
            Event::Waiting => document.section("menu", self.board()),
            Event::Repeated => document.line(quoted(
                "This position has come up before, and neither side can force a win. Type `draw` to stop.",
            )),
            Event::Refused(refusal) => document.append(self.refused(refusal)),
            Event::Hint(moves) => document.paragraph(self.hint(moves)),
            Event::Why(reason) => document.append(self.why(reason.as_deref())),
            Event::TookBack(moves) => document.line(text![
                "Took back ",
                Text::series(moves.iter().map(|each| self.said(each)), "and"),
                "."
            ]),
            Event::NothingToTakeBack => document.line("There is no move to take back."),
            Event::DrawDeclined => document.line("The computer turns down a draw: it can force a win."),
            Event::Moves => self.menu(usize::MAX, document),
            Event::Log if self.record.plies.is_empty() => document.line("No move has been made yet."),
            Event::Log => document.table(self.log(&[])),
            Event::Help => document.append(self.help()),
            Event::Ended(end, review) => document.append(self.ended(*end, review)),
            Event::Left => {
                document.line(format!("The game was left at {}.", self.shown(&self.standing.position)))
            }
        };
    }

    fn introduce(&self, opening: &Opening) -> Document {
        let mut document = Document::new();
        if let Some(title) = opening.file.title() {
            document.heading(title);
        }
        document.append(rules::restate(&opening.file, &opening.settings));
        let (start, names) = (&self.record.start, self.game().names());
        let mut sentences = Vec::new();
        if !opening.moves.is_empty() {
            let moves: Vec<_> = opening.moves.iter().map(|each| self.game().describe(each)).collect();
            sentences.push(format!(
                "After {}, play goes on from {}.",
                words::abridged(&moves, 9),
                self.shown(start)
            ));
        } else if opening.is_moved {
            sentences.push(format!("This time play starts from {}.", self.shown(start)));
        }
        if let Some((side, level)) = self.computer {
            let you = names.player(side.other());
            sentences.push(format!(
                "You are {you}, and {}",
                match (level, self.adviser.is_perfect()) {
                    (Level::Perfect, true) => "the computer plays perfectly.",
                    (Level::Perfect, false) => "the computer plays as well as it can.",
                    (Level::Medium, _) => "the computer will slip now and then.",
                    (Level::Easy, _) => "the computer will take it easy.",
                }
            ));
        }
        if !self.adviser.is_perfect() {
            sentences.push(
                "This game has too many positions to solve them all, so the computer looks ahead as far as it can."
                    .into(),
            );
        }
        if !sentences.is_empty() {
            document.paragraph(sentences.join(" "));
        }
        if self.standing.end.is_none() {
            let mut how = Document::new();
            how.line(self.how_to_move())
                .line(quoted("You can also type `hint`, `why`, `undo`, `resign` or `help`."));
            document.section("menu", how);
        }
        document
    }

    fn moved(&self, from: &Position, made: &Move) -> Text {
        let who = self.does(from.player(), "play", "plays");
        let points = match made.score {
            0 => String::new(),
            score => format!(" and {} {score}", if self.is_you(from.player()) { "score" } else { "scores" }),
        };
        let change = match from.vars.is_empty() {
            true => text![format!(": {} → ", self.shown(from)), strong(self.shown(&made.after))],
            false => text![", leaving ", strong(self.shown(&made.after))],
        };
        text![capital(who), " ", self.said(made), points, change, "."]
    }

    fn refused(&self, refusal: &Refusal) -> Document {
        let (mut document, position) = (Document::new(), &self.standing.position);
        let sentence = match refusal {
            Refusal::Ambiguous { entry, fits } => {
                document.line(text![echo(entry), " could be more than one move. Say which:"]);
                document.table(self.choices(fits));
                return document;
            }
            Refusal::NotLegal(entry) => text![echo(entry), " is not a legal move here."],
            Refusal::NotOnMenu(entry) => text![echo(entry), " is not on the menu."],
            Refusal::NumberAlone(number) => quoted(&format!(
                "`{number}` is not a move here. For that line of the menu, type `#{number}`."
            )),
            Refusal::NoSuchTotal { total, meant } => {
                let pile = position.piles[0];
                let guess = meant.as_ref().map(|meant| {
                    let line = code(self.standing.line_for(self.game(), meant));
                    text![" Did you mean ", line, format!(", which makes {}?", self.shown(&meant.after))]
                });
                let rule =
                    format!("A bare number is the new total, and no move goes from {pile} to {total}.");
                text![rule, guess.unwrap_or_default()]
            }
        };
        document.line(text![bad("Not played."), " ", sentence]).section("menu", self.board());
        document
    }

    fn help(&self) -> Document {
        let mut table = Table::new([Align::Left]);
        for (word, meaning) in [
            ("moves", "List the legal moves, each with a number such as #1."),
            ("hint", "Name the best move."),
            ("why", "Say who can force a win from here, and why."),
            ("undo", "Take back your last move."),
            ("log", "Show the moves so far."),
            ("draw", "Offer a draw."),
            ("resign", "Give up, and see the review."),
            ("quit", "Leave the game."),
        ] {
            table.row([code(word), meaning.into()]);
        }
        let mut document = Document::new();
        document.line(self.how_to_move()).line(faint("You can also type:")).table(table);
        document
    }

    fn shown(&self, position: &Position) -> String {
        self.game().show(position)
    }

    fn said(&self, made: &Move) -> Text {
        code(self.game().describe(made))
    }

    fn is_you(&self, player: Player) -> bool {
        self.is_computer(player.other())
    }

    /// "you", "the computer" or a name.
    fn who(&self, player: Player) -> &str {
        match self.computer {
            Some((side, _)) if side == player => "the computer",
            Some(_) => "you",
            None => self.name(player),
        }
    }

    /// "you play" or "Petya plays".
    fn does(&self, player: Player, yours: &str, theirs: &str) -> String {
        format!("{} {}", self.who(player), if self.is_you(player) { yours } else { theirs })
    }
}

/// For a sentence that starts with "you" or "the computer". A name stays as it was written.
fn capital(words: impl Into<String>) -> String {
    let words = words.into();
    let starts = [("you ", "You "), ("the computer ", "The computer ")];
    starts
        .iter()
        .find_map(|(small, big)| Some(format!("{big}{}", words.strip_prefix(small)?)))
        .unwrap_or(words)
}

fn echo(entry: &str) -> Text {
    let more = if entry.chars().count() > LONGEST_ECHO { "…" } else { "" };
    code(format!("`{}{more}`", entry.chars().take(LONGEST_ECHO).collect::<String>()))
}
