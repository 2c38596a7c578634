//! The rules of a game, restated in plain sentences.

mod amounts;
mod moves;

use super::{Document, code};
use crate::catalogue::{Message, and, choice, commas, message, or, parted, player};
use crate::judge::rulebook::{Amount, Award, Deed, Goal, MoveKind, Rulebook, Start, Which};
use crate::syntax::tree::{Comparison, Ending, Verdict};
use amounts::{Unit, any_of, counted, either};
use moves::Piles;

/// More kinds of move than this are set out as a list.
const MOST_IN_A_SENTENCE: usize = 3;

/// The author's own words if there are any, with the values that they may speak of. Else the restated rules.
pub fn for_pupils(rulebook: &Rulebook) -> Document {
    let Some(told) = &rulebook.told else { return restate(rulebook) };
    let mut document = Document::new();
    document.paragraph(told);
    let words: Vec<&str> = told.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let values = rulebook.constants.iter().filter(|(name, _)| words.contains(&&name[..])).map(constant);
    let values: Vec<Message> = values.collect();
    if !values.is_empty() {
        document.line(parted(" ", values));
    }
    document
}

/// A paragraph or two.
pub fn restate(rulebook: &Rulebook) -> Document {
    let (mut before, after) = (opening(rulebook), [restrictions(rulebook), ends(rulebook)].concat());
    let is_short = |kind: &MoveKind| !matches!(kind.deed, Deed::Long { .. });
    let is_simple = rulebook.moves.iter().all(|kind| is_short(kind) && !matches!(kind.on, Which::Named(_)));
    let piles = match rulebook.has_one_pile {
        true => Piles::One,
        false if is_simple && rulebook.moves.iter().all(|kind| kind.on == Which::Any) => Piles::Picked,
        false => Piles::Several,
    };
    let (picks, numbers) = (piles == Piles::Picked, rulebook.allows_negatives);
    let kinds = rulebook.moves.iter().map(|kind| moves::kind(kind, piles, numbers));
    let mut document = Document::new();
    if is_simple && piles != Piles::Several && rulebook.moves.len() <= MOST_IN_A_SENTENCE {
        let has_or = |kind: &MoveKind| matches!(&kind.deed, Deed::Change(_, amounts) if amounts.len() > 1);
        let moves = if rulebook.moves.iter().any(has_or) { either(kinds) } else { or(kinds) };
        before.push(message!("rules-moves", picks, numbers, moves));
        document.paragraph(parted(" ", [before, after].concat()));
    } else {
        before.push(message!("rules-moves-listed", picks, numbers));
        document.paragraph(parted(" ", before)).list(kinds).paragraph(parted(" ", after));
    }
    document
}

fn constant((name, values): &(String, Vec<Amount>)) -> Message {
    let is_one = matches!(values[..], [Amount::One(_)]);
    message!("rules-constant", name, value = any_of(values, Unit::None), fixed = is_one)
}

fn opening(rulebook: &Rulebook) -> Vec<Message> {
    let players = rulebook.players.iter();
    let mut sentences: Vec<Message> = players
        .map(|[first, second]| message!("rules-players", first = player(first), second = player(second)))
        .collect();
    sentences.extend(rulebook.constants.iter().map(constant));
    sentences.extend(start(&rulebook.start, rulebook.allows_negatives));
    sentences
        .extend(rulebook.vars.iter().map(|(name, value)| message!("rules-var", name = code(name), value)));
    sentences
}

fn start(start: &Start, numbers: bool) -> Option<Message> {
    let sized = |size| counted(size, Unit::Stones.unless(numbers));
    let piles = match start {
        Start::List(list) => return Some(message!("rules-start-list", list)),
        Start::Piles(piles) => piles,
    };
    Some(match &piles[..] {
        [] => return None,
        [(None, size)] => message!("rules-start", size = sized(size), numbers),
        [(Some(name), size)] => message!("rules-start-named", name, size = sized(size), numbers),
        _ => {
            let each = piles.iter().zip(1usize..).map(|((name, size), place)| match name {
                Some(name) => message!("rules-named-pile", name, size = sized(size), numbers),
                None => message!("rules-pile", place, size = sized(size), numbers),
            });
            message!(
                "rules-start-piles",
                count = piles.len(),
                numbers,
                piles = and(each.clone()),
                listed = commas(each)
            )
        }
    })
}

fn restrictions(rulebook: &Rulebook) -> Vec<Message> {
    let requires = rulebook.requires.iter().map(|condition| message!("rules-require", condition));
    let opponent = rulebook.never_repeat_opponent.then(|| message!("rules-never-repeat-opponent"));
    let own = rulebook.never_repeat_own.then(|| message!("rules-never-repeat-own"));
    let leaps = rulebook.jumps.iter().map(|[from, to]| message!("rules-jump", from, to));
    let jumps = (!rulebook.jumps.is_empty()).then(|| message!("rules-jumps", jumps = and(leaps)));
    let negatives = rulebook.allows_negatives.then(|| message!("rules-negatives"));
    jumps.into_iter().chain(negatives).chain(requires).chain(opponent).chain(own).collect()
}

fn ends(rulebook: &Rulebook) -> Vec<Message> {
    let verdicts = rulebook.verdicts.iter().map(|(verdict, condition)| match verdict {
        Award::WinFor(winner) => message!("rules-named-winner", winner = player(winner), condition),
        Award::ToMover(Verdict::Win) => message!("rules-win-if", condition),
        Award::ToMover(Verdict::Lose) => message!("rules-lose-if", condition),
        Award::ToMover(Verdict::Draw) => message!("rules-draw-if", condition),
    });
    let mut sentences: Vec<Message> = verdicts.collect();
    let targets = either(rulebook.goals.iter().map(|goal| target(goal, rulebook)));
    sentences.push(match (rulebook.ending, rulebook.goals.is_empty()) {
        (Ending::LastMoveWins, false) => message!("rules-target-wins", targets),
        (Ending::LastMoveLoses, false) => message!("rules-target-loses", targets),
        (Ending::HighestScoreWins, false) => message!("rules-target-scores", targets),
        (Ending::LastMoveWins, true) => message!("rules-last-move-wins"),
        (Ending::LastMoveLoses, true) => message!("rules-last-move-loses"),
        (Ending::HighestScoreWins, true) => message!("rules-highest-score-wins"),
    });
    let exact = rulebook.goals.iter().filter(|goal| goal.sign == Comparison::Equal);
    if exact.clone().next().is_some() {
        sentences.push(message!("rules-no-jumping", targets = or(exact.map(|goal| &goal.value))));
    }
    sentences.extend(rulebook.says_stuck.then(|| match rulebook.ending {
        Ending::LastMoveWins => message!("rules-stuck-loses"),
        Ending::LastMoveLoses => message!("rules-stuck-wins"),
        Ending::HighestScoreWins => message!("rules-stuck-scores"),
    }));
    sentences
}

fn target(Goal { watched, sign, value }: &Goal, rulebook: &Rulebook) -> Message {
    let sign = choice(match sign {
        Comparison::Equal => "equal",
        Comparison::Unequal => "unequal",
        Comparison::Less => "less",
        Comparison::Greater => "greater",
        Comparison::AtMost => "at-most",
        Comparison::AtLeast => "at-least",
    });
    match watched {
        Some(watched) => message!("rules-watched-reaches", watched, sign, value),
        None if rulebook.allows_negatives => {
            let watched = message!("rules-the-total", alone = rulebook.has_one_pile);
            message!("rules-watched-reaches", watched, sign, value)
        }
        None => message!("rules-total-reaches", sign, value, alone = rulebook.has_one_pile),
    }
}
