//! The end of a game: the result, the log, and the moves that decided it.

use crate::catalogue::{Message, choice, count, message};
use crate::report::{Align, Block, Document, Table, Text, faint};
use crate::rules::Player;
use crate::session::play::Outcome;
use crate::solve::Outcome::{Draw, Win};
use crate::tutor::play::{End, Prospect, Review, Slip};

/// Of a longer game, the log shows the end and the slips.
const LONGEST_LOG: usize = 60;

impl Outcome {
    pub(super) fn ended(&self, end: End) -> Text {
        let to_move = self.standing.position.player();
        let reason = match end {
            End::ByRule(_) | End::Stuck(_) if self.record.plies.is_empty() => {
                Some(message!("play-over-at-once"))
            }
            End::Stuck(_) => {
                Some(message!("play-stuck", who = self.who(to_move), player = self.player(to_move)))
            }
            End::Resigned(loser) => {
                Some(message!("play-resigned", who = self.who(loser), player = self.player(loser)))
            }
            End::ByRule(_) | End::DrawAgreed => None,
        };
        let result = match end.winner() {
            Some(winner) => message!("play-won", who = self.who(winner), player = self.player(winner)),
            None => message!("play-drawn", agreed = end == End::DrawAgreed),
        };
        Text::join([reason, self.scores(), Some(result)].into_iter().flatten(), " ")
    }

    pub(super) fn closing_log(&self, review: &Review) -> Document {
        let (mut document, mut log) = (Document::new(), Document::new());
        if !self.record.plies.is_empty() {
            log.table(self.log(&review.slips));
            document.section("menu", log);
        }
        document
    }

    pub(super) fn log(&self, slips: &[Slip]) -> Table {
        let (is_scoring, plies) = (self.game().rules.is_scoring(), &self.record.plies);
        let position = message!("play-log-position", total = self.game().is_one_pile(&self.record.start));
        let headings = [message!("play-log-player"), message!("play-log-move"), position];
        let headings = headings.into_iter().chain(is_scoring.then(|| message!("play-log-scores")));
        let header = std::iter::once(Text::default()).chain(headings.map(Text::from));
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
            table.row(
                cells.into_iter().chain(scores).chain(is_slip.then(|| message!("play-log-slip").text())),
            );
        }
        table
    }

    pub(super) fn remarks(&self, end: End, review: &Review) -> Document {
        let mut remarks: Vec<Text> = review.slips.iter().map(|slip| self.slip(slip)).collect();
        if review.earlier > 0 {
            remarks.push(message!("play-earlier-slips", slips = count(review.earlier)).text());
        }
        let prospect = self.standing.prospect;
        if let (End::Resigned(_) | End::DrawAgreed, Prospect::Known { winner, .. }) = (end, prospect)
            && winner != end.winner()
        {
            remarks.push(self.result("soon", prospect).text());
        }
        if !review.is_complete {
            remarks.push(message!("play-not-judged").text());
        } else if remarks.is_empty() && !self.record.plies.is_empty() {
            remarks.push(self.faultless(end.winner()).text());
        }
        Document { blocks: Vec::from_iter((!remarks.is_empty()).then_some(Block::Paragraph(remarks))) }
    }

    /// For a game that went as best play would have it.
    fn faultless(&self, winner: Option<Player>) -> Message {
        match winner {
            None => message!("play-faultless-draw"),
            Some(winner) if self.is_you(winner) => message!("play-faultless-win"),
            Some(winner) if self.is_computer(winner) => {
                message!("play-faultless-loss", second = winner == self.record.start.player())
            }
            Some(winner) => message!("play-faultless", winner = self.player(winner)),
        }
    }

    fn slip(&self, slip: &Slip) -> Text {
        let (side, after) = (slip.ply.player(), slip.ply.prospect);
        let (was, is) = (slip.before.outcome_for(side), after.outcome_for(side));
        let points = slip.before.lead_for(side).zip(after.lead_for(side)).map(|(was, is)| was - is);
        let lost = match was {
            Some(Win) if is != was => "win",
            Some(Draw) => "draw",
            _ => "points",
        };
        let what = message!(
            "play-slip",
            number = slip.place + 1,
            who = self.who(side),
            player = self.player(side),
            loss = message!("play-thrown-away", lost = choice(lost), points = count(points.unwrap_or(0))),
            made = self.said(&slip.ply.made),
            position = self.shown(&slip.from),
        );
        let better = slip.better.iter().map(|better| {
            let (plain, position) = (better.after.vars.is_empty(), self.shown(&better.after));
            message!("play-better", better = self.said(better), plain, position)
        });
        Text::join([what].into_iter().chain(better), " ")
    }
}
