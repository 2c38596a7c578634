//! The end of a game: the result, the log, and the moves that decided it.

use super::capital;
use crate::report::words::count;
use crate::report::{Align, Block, Document, Table, Text, bad, faint, good, quoted, strong, text};
use crate::rules::Player;
use crate::session::play::Outcome;
use crate::solve::Outcome::{Draw, Win};
use crate::tutor::play::{End, Prospect, Review, Slip};

/// Of a longer game, the log shows the end and the slips.
const LONGEST_LOG: usize = 60;

impl Outcome {
    pub(super) fn ended(&self, end: End, review: &Review) -> Document {
        let (mut document, to_move) = (Document::new(), self.standing.position.player());
        let mut reason = match end {
            End::ByRule(_) | End::Stuck(_) if self.record.plies.is_empty() => {
                "The game is over before it begins. ".to_owned()
            }
            End::Stuck(_) => format!("{} no move left. ", capital(self.does(to_move, "have", "has"))),
            End::Resigned(loser) => format!("{}. ", capital(self.does(loser, "resign", "resigns"))),
            End::ByRule(_) | End::DrawAgreed => String::new(),
        };
        if self.game().rules.is_scoring() {
            reason += &format!("Scores: {}. ", self.scores());
        }
        let result = match end.winner() {
            Some(winner) if self.is_you(winner) => good("You win!"),
            Some(winner) => strong(format!("{}.", capital(self.does(winner, "win", "wins")))),
            None if end == End::DrawAgreed => strong("A draw is agreed."),
            None => strong("It is a draw."),
        };
        document.paragraph(text![reason, result]);
        if !self.record.plies.is_empty() {
            let mut log = Document::new();
            log.table(self.log(&review.slips));
            document.section("menu", log);
        }
        let remarks = self.remarks(end, review);
        if !remarks.is_empty() {
            document.push(Block::Paragraph(remarks));
        }
        document
    }

    pub(super) fn log(&self, slips: &[Slip]) -> Table {
        let (is_scoring, plies) = (self.game().rules.is_scoring(), &self.record.plies);
        let position = if self.game().is_one_pile(&self.record.start) { "Total" } else { "Position" };
        let header = ["", "Player", "Move", position].into_iter().chain(is_scoring.then_some("Scores"));
        let mut table = Table::new([Align::Right, Align::Left]).header(header);
        let mut is_after_gap = false;
        for (place, ply) in plies.iter().enumerate() {
            let is_slip = slips.iter().any(|slip| slip.place == place);
            if !is_slip && place + LONGEST_LOG < plies.len() {
                if !std::mem::replace(&mut is_after_gap, true) {
                    table.row([faint("…")]);
                }
                continue;
            }
            is_after_gap = false;
            let (made, [first, second]) = (&ply.made, ply.made.after.scores);
            let cells = [
                faint(place + 1),
                self.name(ply.player()).into(),
                self.said(made),
                self.shown(&made.after).into(),
            ];
            let scores = is_scoring.then(|| format!("{first} : {second}").into());
            table.row(cells.into_iter().chain(scores).chain(is_slip.then(|| bad("← slip"))));
        }
        table
    }

    fn remarks(&self, end: End, review: &Review) -> Vec<Text> {
        let mut remarks: Vec<Text> = review.slips.iter().map(|slip| self.slip(slip)).collect();
        if review.earlier > 0 {
            remarks.push(format!("Before those came {}.", count(review.earlier, "other slip")).into());
        }
        let prospect = self.standing.prospect;
        if let (End::Resigned(_) | End::DrawAgreed, Prospect::Known { winner, .. }) = (end, prospect)
            && winner != end.winner()
        {
            let result = self.result(prospect);
            remarks.push(format!("It was too soon to stop: from here, with best play, {result}.").into());
        }
        if !review.is_complete {
            remarks.push("Some moves could not be judged, because the game has not been solved.".into());
        } else if remarks.is_empty() && !self.record.plies.is_empty() {
            remarks.push(self.faultless(end.winner()));
        }
        remarks
    }

    /// For a game that went as best play would have it.
    fn faultless(&self, winner: Option<Player>) -> Text {
        match winner {
            None => "Nobody slipped: with best play this game is a draw.".into(),
            Some(winner) if self.is_you(winner) => "You never let the win go.".into(),
            Some(winner) if self.is_computer(winner) => quoted(if winner == self.record.start.player() {
                "You threw nothing away: the game was lost from the start. Try moving first, without `--second`."
            } else {
                "You threw nothing away: the game was lost from the start. Try `--second`, so that the computer begins."
            }),
            Some(winner) => format!("Nobody slipped: {} had a win from the start.", self.name(winner)).into(),
        }
    }

    fn slip(&self, slip: &Slip) -> Text {
        let (player, after) = (slip.ply.player(), slip.ply.prospect);
        let (was, is) = (slip.before.outcome_for(player), after.outcome_for(player));
        let points = slip
            .before
            .lead_for(player)
            .zip(after.lead_for(player))
            .map(|(was, is)| count(was - is, "point"));
        let loss = match (was, points) {
            (Some(Win), Some(points)) if is != was => format!("the win, and {points},"),
            (Some(Draw), Some(points)) => format!("the draw, and {points},"),
            (_, Some(points)) => points,
            (Some(Win), None) => "the win".into(),
            (_, None) => "the draw".into(),
        };
        let what = text![
            format!("Move {}: {} threw away {loss} with ", slip.place + 1, self.who(player)),
            self.said(&slip.ply.made),
            format!(" at {}.", self.shown(&slip.from))
        ];
        let better = slip.better.as_ref().map(|better| {
            let leaving = if better.after.vars.is_empty() {
                format!(", to {}", self.shown(&better.after))
            } else {
                String::new()
            };
            text![" Better was ", self.said(better), leaving, "."]
        });
        text![what, better.unwrap_or_default()]
    }
}
