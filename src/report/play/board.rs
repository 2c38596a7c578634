//! The position and the moves on offer.

use crate::game::{Move, Sample};
use crate::report::{Align, Document, Table, Text, code, faint, quoted, strong, text};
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
        let mut state = match &position.piles[..] {
            [total] if position.vars.is_empty() => text!["The total is ", strong(total), "."],
            _ => text!["The position is ", strong(self.shown(position)), "."],
        };
        if self.game().rules.is_scoring() {
            state.push(format!(" Scores: {}.", self.scores()));
        }
        if self.computer.is_none() {
            state.push(format!(" {} is to move.", self.name(position.player())));
        }
        for row in self.piles().unwrap_or_default() {
            document.line(row);
        }
        match self.in_a_line() {
            Some(moves) => document.line(text![state, " ", moves]),
            None => self.menu(SHORT_MENU, document.line(state)),
        };
        document
    }

    pub(super) fn scores(&self) -> String {
        let score = |player: Player| {
            format!("{} {}", self.name(player), self.standing.position.scores[player as usize])
        };
        format!("{}, {}", score(Player::First), score(Player::Second))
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
        let name = |pile| self.game().names().pile(pile);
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
    fn in_a_line(&self) -> Option<Text> {
        let (standing, game) = (&self.standing, self.game());
        let (menu, position) = (&standing.menu, &standing.position);
        let is_short = |each: &Move| each.score == 0 && !standing.line_for(game, each).starts_with('#');
        if position.piles.len() != 1 || !game.rules.keeps_pile_count() || !menu.moves.iter().all(is_short) {
            return None;
        }
        let follows = |a: &Move, b: &Move| matches!((&a.values[..], &b.values[..]), ([x], [y]) if a.rule == b.rule && x.checked_add(1) == Some(*y));
        let runs = menu.moves.chunk_by(follows).flat_map(|run| match run {
            [first, _, _, _, .., last] => vec![text![self.said(first), " to ", self.said(last)]],
            _ => run.iter().map(|each| self.said(each)).collect(),
        });
        let runs: Vec<Text> = runs.collect();
        let lead = match menu.moves.len() {
            _ if !menu.is_all => "There are too many moves to list, such as ",
            1 => "The only move is ",
            _ => "The moves are ",
        };
        (runs.len() <= SHORT_MENU).then(|| text![lead, Text::series(runs, "and"), "."])
    }

    /// At most so many of the moves.
    pub(super) fn menu<'d>(&self, most: usize, document: &'d mut Document) -> &'d mut Document {
        let menu = &self.standing.menu;
        let shown = Sample::spread(menu.moves.clone(), most);
        document.line(match (menu.is_all, shown.len() < menu.moves.len()) {
            (true, false) => "The moves are:".into(),
            (true, true) => {
                quoted(&format!("Some of the {} moves (`moves` lists them all):", menu.moves.len()))
            }
            (false, _) => {
                "There are too many moves to list. Here are some, and you can type any other:".into()
            }
        });
        document.table(self.choices(&shown))
    }

    pub(super) fn choices(&self, moves: &[Move]) -> Table {
        let mut table = Table::new([Align::Right, Align::Left]);
        for each in moves {
            let number = self.standing.number_of(each).map(|number| format!("#{number}")).unwrap_or_default();
            let points = if each.score == 0 { String::new() } else { format!(", scoring {}", each.score) };
            table.row([
                code(number),
                self.said(each),
                faint(format!("→ {}{points}", self.shown(&each.after))),
            ]);
        }
        table
    }

    pub(super) fn how_to_move(&self) -> Text {
        let Some(example) = self.standing.menu.moves.last() else { return Text::default() };
        let (position, piles) = (&self.standing.position, &example.after.piles);
        let example = text!["Type a move, such as ", self.said(example)];
        match (&position.piles[..], &piles[..]) {
            ([_], [_]) if self.in_a_line().is_some() => {
                text![example, ". A bare number is the new total."]
            }
            ([_, _, ..], [_, _, ..]) if piles.len() <= DRAWN_PILES => {
                let piles: Vec<_> = piles.iter().map(i64::to_string).collect();
                text![
                    example,
                    ", the piles that it leaves, ",
                    code(piles.join(" ")),
                    ", or a menu number, ",
                    code("#1"),
                    "."
                ]
            }
            _ => text![example, ", or a menu number, such as ", code("#1"), "."],
        }
    }
}
