//! What is said while a game is played.

mod advice;
mod board;
mod review;

use super::{Align, Document, Report, Table, Text, code, rules, words};
use crate::catalogue::{Argument, Message, and, choice, message, player};
use crate::game::Move;
use crate::rules::{Player, Position};
use crate::session::play::{Opening, Outcome};
use crate::tutor::play::{Command, Event, Level, Refusal};

/// A line that is quoted back is cut to this length.
const LONGEST_ECHO: usize = 40;

impl Report for Outcome {
    fn document(&self) -> Document {
        let (mut document, mut turn) = (Document::new(), Document::new());
        if let Some(opening) = &self.opening {
            if let Some(title) = &opening.rulebook.title {
                document.heading(title);
            }
            document.append(opening.rules()).append(self.introduction(opening));
            if self.standing.end.is_none() {
                let mut how = Document::new();
                how.line(self.how_to_move()).line(message!("play-also-type"));
                document.section("menu", how);
            }
        }
        for event in &self.events {
            self.tell(event, &mut turn);
            match event {
                Event::Waiting => turn.section("menu", self.board()),
                Event::Refused(refusal) if !matches!(refusal, Refusal::Ambiguous { .. }) => {
                    turn.section("menu", self.board())
                }
                Event::Ended(end, review) => {
                    turn.append(self.closing_log(review)).append(self.remarks(*end, review))
                }
                _ => &mut turn,
            };
        }
        document.append(turn);
        document
    }
}

impl Opening {
    pub fn rules(&self) -> Document {
        rules::for_pupils(&self.rulebook)
    }
}

impl Outcome {
    /// The turn without the rules, the board and the log, for a page that draws those itself.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn news(&self) -> Document {
        let mut document =
            self.opening.as_ref().map(|opening| self.introduction(opening)).unwrap_or_default();
        for event in &self.events {
            self.tell(event, &mut document);
            if let Event::Ended(end, review) = event {
                document.append(self.remarks(*end, review));
            }
        }
        document
    }

    fn tell(&self, event: &Event, document: &mut Document) {
        match event {
            Event::Moved { from, made } => document.line(self.moved(from, made)),
            Event::Waiting => document,
            Event::Repeated => document.line(message!("play-repeated")),
            Event::Refused(refusal) => document.append(self.refused(refusal)),
            Event::Hint(moves) => document.paragraph(self.hint(moves)),
            Event::Why(reason) => document.append(self.why(reason.as_deref())),
            Event::TookBack(moves) => document
                .line(message!("play-took-back", moves = and(moves.iter().map(|each| self.said(each))))),
            Event::Resumed => document.line(message!("play-resumed")),
            Event::NothingToTakeBack => document.line(message!("play-nothing-to-take-back")),
            Event::NoSuchMove(number) => document.line(message!("play-no-such-move", number)),
            Event::OpponentChanged => document.line(self.opponent().unwrap_or(message!("play-two-people"))),
            Event::DrawDeclined => document.line(message!("play-draw-declined")),
            Event::Moves => self.menu(usize::MAX, document),
            Event::Log if self.record.plies.is_empty() => document.line(message!("play-no-moves-yet")),
            Event::Log => document.table(self.log(&[])),
            Event::Help => document.append(self.help()),
            Event::Ended(end, _) => document.paragraph(self.ended(*end)),
            Event::Left => {
                document.line(message!("play-left", position = self.shown(&self.standing.position)))
            }
        };
    }

    fn introduction(&self, opening: &Opening) -> Document {
        let position = self.shown(&self.record.start);
        let moves: Vec<_> = opening.moves.iter().map(|each| self.game().caption(each).plain()).collect();
        let start = match moves.is_empty() {
            true => opening.is_moved.then(|| message!("play-starts-from", position)),
            false => Some(message!("play-goes-on-from", moves = words::abridged(&moves, 9), position)),
        };
        let unsolved = (!self.adviser.is_perfect()).then(|| message!("play-unsolved"));
        let sentences: Vec<Message> = [start, self.opponent(), unsolved].into_iter().flatten().collect();
        let mut document = Document::new();
        if !sentences.is_empty() {
            document.paragraph(Text::join(sentences, " "));
        }
        document
    }

    fn opponent(&self) -> Option<Message> {
        let (side, level) = self.computer?;
        let level = match level {
            Level::Perfect if self.adviser.is_perfect() => "perfect",
            Level::Perfect => "best",
            Level::Medium => "medium",
            Level::Easy => "easy",
        };
        Some(message!("play-opponent", you = self.player(side.other()), level = choice(level)))
    }

    fn moved(&self, from: &Position, made: &Move) -> Message {
        message!(
            "play-moved",
            who = self.who(from.player()),
            player = self.player(from.player()),
            made = self.said(made),
            points = made.score,
            plain = from.vars.is_empty(),
            from = self.shown(from),
            to = self.shown(&made.after),
        )
    }

    fn refused(&self, refusal: &Refusal) -> Document {
        let mut document = Document::new();
        let sentences = match refusal {
            Refusal::Ambiguous { entry, fits } => {
                document.line(message!("play-ambiguous", entry = echo(entry))).table(self.choices(fits));
                return document;
            }
            Refusal::NotLegal(entry) => vec![message!("play-not-legal", entry = echo(entry))],
            Refusal::NotOnMenu(entry) => vec![message!("play-not-on-menu", entry = echo(entry))],
            Refusal::NumberAlone(number) => vec![message!("play-number-alone", number)],
            Refusal::NoSuchTotal { total, meant } => {
                let guess = meant.iter().map(|meant| {
                    message!(
                        "play-did-you-mean",
                        line = self.typed(meant),
                        position = self.shown(&meant.after)
                    )
                });
                let pile = self.standing.position.piles[0];
                [message!("play-no-such-total", pile, total)].into_iter().chain(guess).collect()
            }
        };
        document.line(Text::join([message!("play-not-played")].into_iter().chain(sentences), " "));
        document
    }

    fn help(&self) -> Document {
        let mut table = Table::new([Align::Left]);
        for (command, meaning) in [
            (Command::Moves, message!("play-help-moves")),
            (Command::Hint, message!("play-help-hint")),
            (Command::Why, message!("play-help-why")),
            (Command::Undo(None), message!("play-help-undo")),
            (Command::Log, message!("play-help-log")),
            (Command::Against(None), message!("play-help-against")),
            (Command::Draw, message!("play-help-draw")),
            (Command::Resign, message!("play-help-resign")),
            (Command::Quit, message!("play-help-quit")),
        ] {
            table.row([code(command.word().spelling()), meaning.text()]);
        }
        let mut document = Document::new();
        document.line(self.how_to_move()).line(message!("play-help")).table(table);
        document
    }

    fn shown(&self, position: &Position) -> String {
        self.game().show(position)
    }

    fn said(&self, made: &Move) -> Text {
        code(self.game().caption(made).plain())
    }

    /// What a person types for a move.
    fn typed(&self, made: &Move) -> Text {
        let number = self.standing.number_needed_by(self.game(), made);
        number.map_or_else(|| self.said(made), |number| code(format!("#{number}")))
    }

    fn is_you(&self, player: Player) -> bool {
        self.is_computer(player.other())
    }

    /// How a sentence speaks of a player: as `you`, as the `computer`, or by `name`.
    fn who(&self, player: Player) -> Argument {
        choice(match self.computer {
            Some((side, _)) if side == player => "computer",
            Some(_) => "you",
            None => "name",
        })
    }

    fn player(&self, side: Player) -> Argument {
        player(self.game().names().player(side))
    }

    /// As the head of a column.
    pub fn name(&self, side: Player) -> Message {
        message!("play-name", who = self.who(side), player = self.player(side))
    }
}

fn echo(entry: &str) -> String {
    let more = if entry.chars().count() > LONGEST_ECHO { "…" } else { "" };
    entry.chars().take(LONGEST_ECHO).chain(more.chars()).collect()
}
