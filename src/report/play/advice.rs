//! `hint` and `why`.

use crate::catalogue::{Message, choice, count, message, or};
use crate::explain::Reason;
use crate::game::Move;
use crate::report::{Document, Text, explain, text};
use crate::rules::Player;
use crate::session::play::Outcome;
use crate::solve;
use crate::tutor::play::Prospect;

impl Outcome {
    pub(super) fn hint(&self, moves: &[Move]) -> Text {
        let (prospect, player) = (self.standing.prospect, self.standing.position.player());
        let moves = or(moves.iter().map(|each| match self.standing.number_needed_by(self.game(), each) {
            Some(_) => text![self.typed(each), " (", self.said(each), ")"],
            None => self.said(each),
        }));
        match prospect.outcome_for(player) {
            None => message!("play-hint-unknown", moves).text(),
            Some(_) if self.game().rules.is_scoring() => {
                Text::join([message!("play-hint-points", moves), self.result("best", prospect)], " ")
            }
            Some(solve::Outcome::Win) => message!("play-hint-win", moves).text(),
            Some(solve::Outcome::Draw) => message!("play-hint-draw", moves).text(),
            Some(solve::Outcome::Loss) => message!("play-hint-loss", moves).text(),
        }
    }

    pub(super) fn why(&self, reason: Option<&Reason>) -> Document {
        let (mut document, position) = (Document::new(), &self.standing.position);
        match (reason, self.standing.prospect) {
            (Some(reason), _) => {
                if self.computer.is_some() {
                    document.line(message!("play-you-are", you = self.player(position.player())));
                }
                document.append(explain::reason(reason))
            }
            (_, Prospect::Unknown { seen }) => document.line(message!(
                "play-not-known",
                position = self.shown(position),
                moves = count(seen)
            )),
            (_, known) => document.line(self.result("ahead", known)),
        };
        document
    }

    /// Who wins from here. The sentence is told `best` for a hint, `ahead` after looking ahead, or `soon`.
    pub(super) fn result(&self, occasion: &'static str, prospect: Prospect) -> Message {
        let winner = if let Prospect::Known { winner, .. } = prospect { winner } else { None };
        message!(
            "play-result",
            occasion = choice(occasion),
            position = self.shown(&self.standing.position),
            who = winner.map_or(choice("nobody"), |winner| self.who(winner)),
            player = self.player(winner.unwrap_or(Player::First)),
            lead = prospect.lead_for(Player::First).map_or(0, i128::abs),
        )
    }
}
