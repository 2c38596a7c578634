//! The position and the moves on offer.

use crate::catalogue::{Message, and, count, message};
use crate::game::{Move, Sample};
use crate::report::{Align, Document, Table, Text, code, faint, text};
use crate::rules::Player;
use crate::session::play::Outcome;

/// Piles are drawn while there are at most so many, of at most this size.
const DRAWN_PILES: usize = 8;
const DRAWN_COUNTERS: i64 = 50;
/// The most moves that are shown unasked.
const SHORT_MENU: usize = 12;

impl Outcome {
    pub(super) fn board(&self) -> Document {
        let (mut document, position) = (Document::new(), &self.standing.position);
        let mut sentences = vec![match &position.piles[..] {
            [total] if position.vars.is_empty() => message!("play-total", total),
            _ => message!("play-position", position = self.shown(position)),
        }];
        sentences.extend(self.scores());
        if self.computer.is_none() {
            sentences.push(message!("play-to-move", player = self.player(position.player())));
        }
        for row in self.piles().unwrap_or_default() {
            document.line(row);
        }
        let moves = self.in_a_line();
        let needs_menu = moves.is_none();
        document.line(Text::join(sentences.into_iter().chain(moves), " "));
        if needs_menu {
            self.menu(SHORT_MENU, &mut document);
        }
        document
    }

    /// In a game for points.
    pub(super) fn scores(&self) -> Option<Message> {
        let ([first, second], [first_score, second_score]) =
            ([Player::First, Player::Second].map(|side| self.name(side)), self.standing.position.scores);
        self.game()
            .rules
            .is_scoring()
            .then(|| message!("play-scores", first, first_score, second, second_score))
    }

    pub fn pile_name(&self, pile: usize) -> String {
        let given = self.game().names().piles.get(pile).cloned().flatten();
        given.unwrap_or_else(|| message!("play-pile", number = pile + 1).plain())
    }

    /// A row of counters for each pile. The way that is left to a target is dotted.
    fn piles(&self) -> Option<Vec<Text>> {
        let piles = &self.standing.position.piles;
        let target = self.game().target().filter(|_| piles.len() == 1).unwrap_or(0);
        let mut sizes = piles.iter().chain(&self.record.start.piles).chain([&target]);
        if piles.is_empty()
            || piles.len() > DRAWN_PILES
            || sizes.any(|size| !(0..=DRAWN_COUNTERS).contains(size))
        {
            return None;
        }
        let name = |pile| self.pile_name(pile);
        let width = (0..piles.len()).map(|pile| name(pile).chars().count()).max()?;
        let rows = piles.iter().enumerate().map(|(pile, &size)| {
            let counter = |place: i64| {
                let gap = if place % 5 == 4 { " " } else { "" };
                if place < size { text!["●", gap] } else { text![faint("·"), gap] }
            };
            let counters = Text::join((0..size.max(target)).map(counter), "");
            if piles.len() == 1 {
                counters
            } else {
                text![faint(format!("{:width$}", name(pile))), ": ", counters]
            }
        });
        Some(rows.collect())
    }

    /// The moves in one sentence, where each is a short word that changes the only pile.
    fn in_a_line(&self) -> Option<Message> {
        let (standing, game) = (&self.standing, self.game());
        let (menu, position) = (&standing.menu, &standing.position);
        let is_short = |each: &Move| each.score == 0 && standing.number_needed_by(game, each).is_none();
        if position.piles.len() != 1 || !game.rules.keeps_pile_count() || !menu.moves.iter().all(is_short) {
            return None;
        }
        let follows = |a: &Move, b: &Move| matches!((&a.values[..], &b.values[..]), ([x], [y]) if a.rule == b.rule && x.checked_add(1) == Some(*y));
        let runs = menu.moves.chunk_by(follows).flat_map(|run| match run {
            [first, _, _, _, .., last] => {
                vec![message!("play-run", first = self.said(first), last = self.said(last)).text()]
            }
            _ => run.iter().map(|each| self.said(each)).collect(),
        });
        let runs: Vec<Text> = runs.collect();
        (runs.len() <= SHORT_MENU).then(|| match menu.moves.len() {
            _ if !menu.is_all => message!("play-moves-such-as", moves = and(runs)),
            1 => message!("play-only-move", moves = and(runs)),
            _ => message!("play-moves", moves = and(runs)),
        })
    }

    /// At most so many of the moves.
    pub(super) fn menu<'d>(&self, most: usize, document: &'d mut Document) -> &'d mut Document {
        let menu = &self.standing.menu;
        let shown = Sample::spread(menu.moves.clone(), most);
        document.line(match (menu.is_all, shown.len() < menu.moves.len()) {
            (true, false) => message!("play-menu"),
            (true, true) => message!("play-menu-some", moves = count(menu.moves.len())),
            (false, _) => message!("play-menu-too-many"),
        });
        document.table(self.choices(&shown))
    }

    pub(super) fn choices(&self, moves: &[Move]) -> Table {
        let mut table = Table::new([Align::Right, Align::Left]);
        for each in moves {
            let number = self.standing.number_of(each).map(|number| format!("#{number}")).unwrap_or_default();
            let after = message!("play-menu-after", position = self.shown(&each.after), points = each.score);
            table.row([code(number), self.said(each), after.text()]);
        }
        table
    }

    pub(super) fn how_to_move(&self) -> Text {
        let Some(example) = self.standing.menu.moves.last() else { return Text::default() };
        let (position, piles) = (&self.standing.position, &example.after.piles);
        let example = self.said(example);
        let how = match (&position.piles[..], &piles[..]) {
            ([_], [_]) if self.in_a_line().is_some() => message!("play-how-total", example),
            ([_, _, ..], [_, _, ..]) if piles.len() <= DRAWN_PILES => {
                message!("play-how-piles", example, piles = Text::join(piles.iter().map(i64::to_string), " "))
            }
            _ => message!("play-how-menu", example),
        };
        how.text()
    }
}
