//! The rule for the losing positions.

use super::condition::{self, Wording};
use super::{any_of, strength};
use crate::catalogue::{Message, and, commas, count, message, or, player};
use crate::explain::formula::{Condition, Measure, Pattern};
use crate::explain::{Cuts, DeadEnds, FixedLength, FullBoard, MexPairs, Reason, Repetition, Rule, Theory};
use crate::report::{Align, Document, Table, Text, code, strong, words};

const MOST_LISTED: usize = 15;
const MOST_PAIRS: usize = 7;

pub fn dead_ends(theory: &Theory) -> Document {
    let mut document = Document::new();
    if let Some(DeadEnds { positions, are_lost, are_the_only_ends }) = &theory.dead_ends {
        let positions = any_of(positions);
        document.paragraph(message!(
            "explain-dead-ends",
            positions,
            lost = *are_lost,
            only = *are_the_only_ends
        ));
    }
    document
}

pub fn fixed_length(theory: &Theory, reason: &Reason) -> Document {
    let mut document = Document::new();
    let (Some(length), Some(winner)) = (theory.fixed_length, reason.position.winner()) else {
        return document;
    };
    let winner = player(&reason.players[winner as usize]);
    document.paragraph(match length {
        FixedLength::Exactly(moves) => message!("explain-fixed-length", moves = count(moves), winner),
        FixedLength::Parity { odd } => message!("explain-fixed-parity", odd, winner),
    });
    if let Some(board @ FullBoard { given, full, divisor }) = &theory.board {
        let (listed, all) = (words::abridged(full, MOST_PAIRS), count(full.len()));
        document.paragraph(match divisor {
            Some(divisor) => message!(
                "explain-board-of-multiples",
                divisor,
                given = and(given.iter().take(MOST_LISTED)),
                listed,
                all
            ),
            None => message!("explain-board", listed, all),
        });
        let (given, moves) = (count(given.len()), board.moves());
        document.line(message!("explain-board-count", given, moves = count(moves), odd = moves % 2 == 1));
    } else if let Some(position) = &theory.only_end {
        document.line(message!("explain-only-end", position));
    }
    document
}

pub fn rule(theory: &Theory, landmarks: Option<&[i64]>, players: &[String; 2]) -> Document {
    let mut document = Document::new();
    document.subheading(message!("explain-rule")).append(in_words(theory, landmarks, players));
    if let Some(rule) = &theory.rule {
        document.preformatted([code(&rule.offered)]);
    }
    document.append(strength::strength(theory, players));
    if let (None, Some(Repetition { twin: Some([far, near]), .. })) = (&theory.rule, theory.repetition) {
        document.line(message!("explain-twins", far, near));
    }
    document
}

/// The landmarks and the rule, without its code or its proof.
pub fn in_words(theory: &Theory, landmarks: Option<&[i64]>, players: &[String; 2]) -> Document {
    let (mut document, wording) = (Document::new(), Wording::of(theory, players));
    if let Some(landmarks) = landmarks.filter(|all| !all.is_empty()) {
        document
            .paragraph(message!("explain-landmarks", landmarks = words::abridged(landmarks, MOST_LISTED)));
    }
    match &theory.rule {
        Some(Rule { condition: Condition::Always(lost), .. }) => {
            _ = document.paragraph(message!("explain-always", lost = *lost))
        }
        Some(Rule { condition, cuts, .. }) => {
            document.append(stated(message!("explain-claim-loses"), condition, cuts.as_ref(), wording));
            if let Some(remark) = remark(condition, cuts.as_ref(), theory.target) {
                document.line(remark);
            }
        }
        None if theory.mex_pairs.is_some() => {}
        None => _ = document.paragraph(no_rule(theory)),
    }
    if let Some(MexPairs { pairs, growth }) = &theory.mex_pairs {
        let pairs = commas(pairs.iter().take(MOST_PAIRS).map(|[low, high]| format!("({low}, {high})")));
        document.paragraph(message!("explain-pairs", pairs, growth));
    }
    if let Some(draws) = theory.draws.as_ref().filter(|draws| !matches!(draws, Condition::Always(_))) {
        document.append(stated(message!("explain-claim-drawn"), draws, None, wording));
    }
    document
}

fn no_rule(theory: &Theory) -> Message {
    if theory.repetition.is_some() {
        message!("explain-no-rule-long-period")
    } else if theory.is_sum {
        message!("explain-no-rule-but-columns")
    } else if theory.positions.is_some() || theory.automaton.is_some() {
        message!("explain-no-rule")
    } else {
        message!("explain-no-rule-too-large")
    }
}

/// How a rule of one band relates to the target.
fn remark(condition: &Condition, cuts: Option<&Cuts>, target: Option<i64>) -> Option<Message> {
    let (Condition::Along(Measure::Total, pattern), target) = (condition, target?) else { return None };
    if let Some(Cuts { divisors, .. }) = cuts.filter(|_| pattern.parts() == 1) {
        return Some(message!("explain-stops-below", target, divisor = divisors[0][1]?));
    }
    let band = pattern.only_period().filter(|band| band.modulus > 2 && band.residues != [0])?;
    (band.residues == [target.rem_euclid(band.modulus)])
        .then(|| message!("explain-distance", target, modulus = band.modulus))
}

/// `… exactly when …`, with a table if there are several bands.
pub fn stated(claim: Message, condition: &Condition, cuts: Option<&Cuts>, wording: Wording) -> Document {
    let mut document = Document::new();
    match condition {
        Condition::Along(measure, pattern) if pattern.parts() > 1 => {
            document.paragraph(message!(
                "explain-exactly-when-rows",
                claim,
                subject = wording.subject(measure)
            ));
            document.table(bands(pattern, cuts));
            if let Some(Cuts { target, .. }) = cuts {
                document.paragraph(message!("explain-cuts", target));
            }
        }
        _ => {
            _ = document.paragraph(message!(
                "explain-exactly-when",
                claim,
                condition = wording.clause(condition)
            ))
        }
    }
    match condition {
        Condition::Sequence(.., law) => document.line(condition::law(*law)),
        Condition::NimSum(sum) if sum.misere => document.line(message!("explain-misere-end")),
        _ => &mut document,
    };
    document
}

fn bands(pattern: &Pattern, cuts: Option<&Cuts>) -> Table {
    let mut rows: Vec<(Option<i64>, Vec<Text>)> = Vec::new();
    for (index, band) in pattern.bands.iter().enumerate() {
        let extent = strong(condition::extent(band).unwrap_or_else(|| message!("explain-anywhere")).plain());
        let period = condition::period(band).map(|period| message!("explain-and-period", period).text());
        let cut = cuts.map(|Cuts { target, divisors }| match divisors[index] {
            [Some(low), Some(high)] => message!("explain-cut-between", target, low, high).text(),
            [Some(low), None] => message!("explain-cut-from", target, low).text(),
            [None, Some(high)] => message!("explain-cut-below", target, high).text(),
            [None, None] => Text::default(),
        });
        rows.push((band.low, [extent, period.unwrap_or_default()].into_iter().chain(cut).collect()));
    }
    if let Some(&first) = pattern.loose.first() {
        rows.push((Some(first), vec![strong(or(&pattern.loose).text().plain())]));
    }
    rows.sort_by_key(|(low, _)| *low);
    Table { rows: rows.into_iter().map(|(_, row)| row).collect(), ..Table::new([Align::Left]) }
}
