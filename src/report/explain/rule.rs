//! The rule for the losing positions, and how sure it is.

use super::english;
use crate::explain::formula::{Condition, Measure, Pattern};
use crate::explain::{Cuts, Fate, Ladder, MemberRule, Proof, Reason, Repetition, Rule, Theory};
use crate::judge::Tally;
use crate::report::{Align, Document, Table, Text, code, doubt, good, strong, text, words};
use crate::rules::Player;

const MOST_LISTED: usize = 15;
const MOST_PAIRS: usize = 7;

pub fn fate(theory: &Theory, reason: &Reason) -> Document {
    let mut document = Document::new();
    let (Some(fate), Some(winner)) = (theory.fate, reason.spot.winner()) else { return document };
    let winner = &reason.players[winner as usize];
    let length = match fate {
        Fate::Length(moves) => format!("exactly {}", words::count(moves, "move")),
        Fate::Parity { odd } => format!("an {} number of moves", if odd { "odd" } else { "even" }),
    };
    document.paragraph(text![
        strong("The choices do not matter."),
        format!(" However the two play, the whole game takes {length}, and {winner} wins."),
        theory.only_end.as_ref().map(|end| format!(" It always ends at {end}.")).unwrap_or_default(),
    ]);
    document
}

pub fn rule(theory: &Theory, landmarks: Option<&[i64]>, players: &[String; 2]) -> Document {
    let mut document = Document::new();
    document.subheading("The rule").append(in_words(theory, landmarks, players));
    if let Some(rule) = &theory.rule {
        document.preformatted([code(format!("expect losing exactly when {}", rule.written))]);
    }
    if let Some(strength) = strength(theory) {
        document.paragraph(strength);
    }
    if let (None, Some(Repetition { twin: Some([far, near]), .. })) = (&theory.rule, theory.repetition) {
        document.line(format!("So {far} is won or lost just as {near} is."));
    }
    document
}

/// The landmarks and the rule, without its code or its proof.
pub fn in_words(theory: &Theory, landmarks: Option<&[i64]>, players: &[String; 2]) -> Document {
    let mut document = Document::new();
    if let Some(landmarks) = landmarks.filter(|all| !all.is_empty()) {
        let listed = strong(words::abridged(landmarks, MOST_LISTED));
        document.paragraph(text!["Landmarks: ", listed, ". Whoever moves to one can force a win."]);
    }
    match &theory.rule {
        Some(Rule { condition: Condition::Always(lost), .. }) => {
            document.paragraph(match lost {
                true => "Until the game is over, every position is lost for the player to move.",
                false => "Until the game is over, no position is lost for the player to move.",
            });
        }
        Some(Rule { condition, cuts, .. }) => {
            document.append(stated("The player to move loses", condition, cuts.as_ref(), players));
            if let Some(remark) = remark(condition, cuts.as_ref(), theory.target) {
                document.line(remark);
            }
        }
        None if theory.ladder.is_some() => {}
        None if theory.repetition.is_some() => {
            document.paragraph(
                "No short rule found: the losing totals repeat, but their pattern is too long to write out.",
            );
        }
        None if theory.is_sum => {
            document.paragraph("No short rule found, but the binary columns below decide every position.");
        }
        None if theory.positions.is_some() => {
            document.paragraph("No short rule found for the losing positions.");
        }
        None => {
            document.paragraph("No short rule found: the game has too many positions to search for one.");
        }
    }
    if let Some(Ladder { pairs, growth }) = &theory.ladder {
        let pairs: Vec<String> =
            pairs.iter().take(MOST_PAIRS).map(|[low, high]| format!("({low}, {high})")).collect();
        document.paragraph(text!["The losing pairs begin ", strong(words::commas(pairs)), "."]).line(format!(
            "Each starts with the smallest number that no earlier pair has used, and the difference grows by {growth} each time."
        ));
    }
    if let Some(draws) = theory.draws.as_ref().filter(|draws| !matches!(draws, Condition::Always(_))) {
        document.append(stated("It is a draw", draws, None, players));
    }
    document
}

/// How a rule of one band relates to the target.
fn remark(condition: &Condition, cuts: Option<&Cuts>, target: Option<i64>) -> Option<String> {
    let (Condition::Along(Measure::Total, pattern), target) = (condition, target?) else { return None };
    if let Some(Cuts { divisors, .. }) = cuts.filter(|_| pattern.parts() == 1) {
        let divisor = divisors[0][1]?;
        return Some(format!(
            "That stops just below {target}/{divisor}, where multiplying starts to decide the game."
        ));
    }
    let band = english::only_period(pattern).filter(|band| band.modulus > 2 && band.residues != [0])?;
    (band.residues == [target.rem_euclid(band.modulus)])
        .then(|| format!("Put another way, its distance from {target} is a multiple of {}.", band.modulus))
}

/// `… exactly when …`, with a table if there are several bands.
fn stated(claim: &str, condition: &Condition, cuts: Option<&Cuts>, players: &[String; 2]) -> Document {
    let mut document = Document::new();
    match condition {
        Condition::Along(measure, pattern) if pattern.parts() > 1 => {
            let subject = english::subject(measure);
            document.paragraph(format!("{claim} exactly when {subject} fits one of these rows:"));
            document.table(bands(pattern, cuts));
            if let Some(Cuts { target, .. }) = cuts {
                document.paragraph(format!("The pattern changes at these parts of {target}, because past each of them a multiplication lands in another band."));
            }
        }
        _ => {
            document.paragraph(text![
                format!("{claim} exactly when "),
                strong(english::clause(condition, players)),
                "."
            ]);
        }
    }
    match condition {
        Condition::Sequence(.., law) => document.line(english::law(*law)),
        Condition::Balanced(balance) if balance.misere => document.line(
            "The end is different, because the last move loses: once nothing is above 1, an odd number of 1s loses instead.",
        ),
        _ => &mut document,
    };
    document
}

fn bands(pattern: &Pattern, cuts: Option<&Cuts>) -> Table {
    let mut rows: Vec<(Option<i64>, Vec<Text>)> = Vec::new();
    for (index, band) in pattern.bands.iter().enumerate() {
        let extent = english::extent(band).unwrap_or_else(|| "anywhere".to_owned());
        let period = english::period(band).map(|period| format!("and {period}")).unwrap_or_default();
        let cut = cuts.map(|Cuts { target, divisors }| match divisors[index] {
            [Some(low), Some(high)] => format!("(between {target}/{low} and {target}/{high})"),
            [Some(low), None] => format!("(from {target}/{low})"),
            [None, Some(high)] => format!("(below {target}/{high})"),
            [None, None] => String::new(),
        });
        rows.push((
            band.low,
            [strong(extent), strong(period)].into_iter().chain(cut.map(Text::from)).collect(),
        ));
    }
    if let Some(&first) = pattern.loose.first() {
        rows.push((Some(first), vec![strong(words::or(&pattern.loose))]));
    }
    rows.sort_by_key(|(low, _)| *low);
    Table { rows: rows.into_iter().map(|(_, row)| row).collect(), ..Table::new([Align::Left]) }
}

fn strength(theory: &Theory) -> Option<Text> {
    let proof = match (&theory.rule, theory.repetition) {
        (Some(rule), _) => rule.proof,
        (None, Some(_)) => Some(Proof::Repetition),
        (None, None) if theory.is_sum => theory.is_proved().then_some(Proof::Sum),
        (None, None) => theory.ladder.as_ref().map(|_| None)?,
    };
    Some(match (proof, theory.repetition) {
        (Some(Proof::Repetition), Some(repetition)) => text![good("Proved"), repeats(repetition)],
        (Some(_), _) => text![
            good("Proved"),
            ": each move changes one pile and nothing else, so the theorem on sums of piles applies. Every move \
             from a position that fits the rule breaks it, and from any other position some move restores it.",
        ],
        (None, _) if theory.is_sum && theory.positions.is_none() => text![
            doubt("Checked"),
            " for piles up to this size: their worths were worked out one by one, and no pattern in them is proved.",
        ],
        (None, _) => text![
            doubt("Checked"),
            format!(" on all {} that can be reached. ", words::count(theory.positions?, "position")),
            "That does not prove it for another start or target.",
        ],
    })
}

fn repeats(Repetition { period, preperiod, window, .. }: Repetition) -> String {
    let after = match preperiod {
        0 => String::new(),
        _ => format!(", apart from the {} nearest the end", words::count(preperiod, "total")),
    };
    let nearer =
        if window == 1 { "the next one".to_owned() } else { format!("the next {}", words::grouped(window)) };
    format!(
        ": the moves are fixed steps, so whether a total wins depends only on {nearer} towards the end. The same \
         results come round again {} later, so the pattern repeats however far back you go{after}.",
        words::count(period, "total")
    )
}

/// Who wins each member of a family.
pub fn winners(tally: &Tally, rule: Option<&MemberRule>, players: &[String; 2]) -> Document {
    let mut document = Document::new();
    document.subheading("Who wins");
    let [first, second] = players;
    let game = if tally.is_whole { "game" } else { "game that was looked at" };
    let games = words::count(tally.members.len(), "game");
    match rule {
        _ if tally.members.is_empty() => {
            document.paragraph("Every game of the family is over before it starts.");
            return document;
        }
        Some(MemberRule { condition: Condition::Always(true), .. }) => {
            document.paragraph(strong(format!("{second} wins every {game}.")));
        }
        Some(MemberRule { condition: Condition::Always(false), is_decisive }) => {
            document.paragraph(strong(if *is_decisive {
                format!("{first} wins every {game}.")
            } else {
                format!("{second} wins no {game}.")
            }));
        }
        Some(MemberRule { condition, is_decisive }) => {
            document.append(stated(&format!("{second} wins"), condition, None, players));
            document.line(if *is_decisive {
                format!("{first} wins the others.")
            } else {
                "Of the others, some are draws.".to_owned()
            });
            document.preformatted([code(format!("expect {second} wins exactly when {condition}"))]);
        }
        None => {
            let won = tally.members.iter().filter(|(_, winner)| *winner == Some(Player::Second));
            let listed = super::answers::members(
                &tally.names,
                &won.map(|(values, _)| values.clone()).collect::<Vec<_>>(),
            );
            document.paragraph(text![
                "No short rule found. ",
                format!("{second} wins when "),
                strong(listed),
                "."
            ]);
        }
    }
    let scope = if tally.is_whole { format!(" on all {games}.") } else { format!(" on the first {games}.") };
    document.paragraph(text![doubt("Checked"), scope]);
    document
}
