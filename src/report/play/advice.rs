//! `hint` and `why`.

use super::capital;
use crate::game::Move;
use crate::report::words::count;
use crate::report::{Align, Document, Table, Text, code, draw, faint, loss, text, win};
use crate::rules::{Player, Position};
use crate::session::play::Outcome;
use crate::solve;
use crate::tutor::play::{Line, Prospect};

impl Outcome {
    pub(super) fn hint(&self, moves: &[Move]) -> Text {
        let (prospect, player) = (self.standing.prospect, self.standing.position.player());
        let lines = moves.iter().map(|each| match self.standing.line_for(self.game(), each) {
            line if line.starts_with('#') => text![code(line), " (", self.said(each), ")"],
            line => code(line),
        });
        let moves = Text::series(lines, "or");
        match prospect.outcome_for(player) {
            None => text!["No win is in sight for either side. Try ", moves, "."],
            Some(_) if self.game().rules.is_scoring() => {
                text!["Play ", moves, format!(". With best play {}.", self.result(prospect))]
            }
            Some(solve::Outcome::Win) => text!["Play ", moves, " to win."],
            Some(solve::Outcome::Draw) => text!["No move forces a win. Play ", moves, " to hold the draw."],
            Some(solve::Outcome::Loss) => {
                text![
                    "Every move loses against best play. To hold out, and hope for a slip, play ",
                    moves,
                    "."
                ]
            }
        }
    }

    pub(super) fn why(&self, lines: &[Line], is_all: bool) -> Document {
        let (mut document, position) = (Document::new(), &self.standing.position);
        let (prospect, player, here) = (self.standing.prospect, position.player(), self.shown(position));
        let (who, which) = (self.who(player), if is_all { "each move" } else { "some of the moves" });
        document.paragraph(match (prospect, prospect.outcome_for(player), lines) {
            (Prospect::Unknown { seen: 0 }, ..) => format!("It is not known who wins from {here}.").into(),
            (Prospect::Unknown { seen }, ..) => format!(
                "It is not known who wins from {here}: looking {} ahead settles nothing.",
                count(seen, "move")
            )
            .into(),
            _ if self.game().rules.is_scoring() => {
                format!("With best play {}. Here is where {which} would lead:", self.result(prospect)).into()
            }
            (_, Some(solve::Outcome::Win), [line]) => {
                let start = text![format!("{here} is "), win("won"), format!(" for {who}: "), self.said(&line.ply.made)];
                let (after, other) = (&line.ply.made.after, self.who(player.other()));
                let speed = prospect.moves(player).map(|moves| {
                    format!(" {} in {}.", capital(self.does(player, "win", "wins")), count(moves, "move"))
                });
                match line.reply {
                    None => text![start, " wins on the spot."],
                    Some(_) => text![
                        start,
                        format!(" leaves {}, where every move loses for {other}.", self.shown(after)),
                        speed.unwrap_or_default()
                    ],
                }
            }
            (_, Some(solve::Outcome::Loss), _) => text![
                format!("{here} is "),
                loss("lost"),
                format!(" for {who}: whatever the move, {}. ", self.does(player.other(), "win", "wins")),
                format!("Here is the answer to {which}:")
            ],
            _ => text![
                format!("{here} is "),
                draw("drawn"),
                format!(": no move forces a win, but one at least does not lose. Here is where {which} would lead:")
            ],
        });
        if lines.len() > 1 || prospect.outcome_for(player) != Some(solve::Outcome::Win) {
            document.table(self.lines(lines));
        }
        document
    }

    fn lines(&self, lines: &[Line]) -> Table {
        let mut table = Table::new([Align::Left]);
        for Line { ply, reply } in lines {
            let step = |made: &Move| text![self.said(made), faint(self.arrow(&made.after))];
            let reply = reply.as_ref().map_or("ends the game".into(), |reply| text!["then ", step(reply)]);
            table.row([step(&ply.made), reply, self.result(ply.prospect).into()]);
        }
        table
    }

    /// Where a move leads, if that can be said briefly.
    fn arrow(&self, after: &Position) -> String {
        if after.vars.is_empty() { format!(" → {}", self.shown(after)) } else { String::new() }
    }

    /// "you win", "the computer wins by 2", "it is a draw".
    pub(super) fn result(&self, prospect: Prospect) -> String {
        match prospect {
            Prospect::Known { winner: Some(winner), .. } => {
                let lead = prospect.lead_for(Player::First).map(|lead| format!(" by {}", lead.abs()));
                self.does(winner, "win", "wins") + &lead.unwrap_or_default()
            }
            Prospect::Known { winner: None, .. } => "it is a draw".into(),
            Prospect::Unknown { .. } => "the result is not known".into(),
        }
    }
}
