//! `hint` and `why`.

use crate::explain::Reason;
use crate::game::Move;
use crate::report::words::count;
use crate::report::{Document, Text, code, explain, faint, text};
use crate::rules::Player;
use crate::session::play::Outcome;
use crate::solve;
use crate::tutor::play::Prospect;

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

    pub(super) fn why(&self, reason: Option<&Reason>) -> Document {
        let (mut document, position) = (Document::new(), &self.standing.position);
        let here = self.shown(position);
        match (reason, self.standing.prospect) {
            (Some(reason), _) => {
                if self.computer.is_some() {
                    document
                        .line(faint(format!("You are {}.", self.game().names().player(position.player()))));
                }
                document.append(explain::reason(reason))
            }
            (_, Prospect::Unknown { seen: 0 }) => {
                document.line(format!("It is not known who wins from {here}."))
            }
            (_, Prospect::Unknown { seen }) => document.line(format!(
                "It is not known who wins from {here}: looking {} ahead settles nothing.",
                count(seen, "move")
            )),
            (_, known) => {
                document.line(format!("Looking ahead from {here} shows that {}.", self.result(known)))
            }
        };
        document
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
