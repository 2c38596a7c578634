//! A sentence as lines of the language, in English keywords.

use super::clues::Clues;
use super::moves::{Group, ToldMoves, Verb};
use super::sentence::{Goal, Landing, Sentence, Test};
use crate::syntax::tree::{Comparison, Verdict, Whose};

pub enum Reading {
    One(String),
    /// The likelier first. `is_settled` if the rest of the file speaks for it.
    Two {
        doubt: Doubt,
        first: String,
        second: String,
        is_settled: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Doubt {
    AddOrTake,
    ExactOrBeyond,
    Rounding,
    WhoseMove,
}

pub fn reading(sentence: &Sentence, clues: &Clues) -> Option<Reading> {
    Some(Reading::One(match sentence {
        Sentence::Start(piles) => format!("start {}", piles.join(", ")),
        Sentence::Vary { name, low, high } => format!("vary {name} in {low}..{high}"),
        Sentence::Moves(moves) => return moves_reading(moves, clues),
        Sentence::Goal(goal) if is_below_zero(goal, clues) && !clues.allows_negatives => {
            let allowing = |lines: String| format!("allow negatives\n{lines}");
            return Some(match goal_reading(goal, clues)? {
                Reading::One(only) => Reading::One(allowing(only)),
                Reading::Two { doubt, first, second, is_settled } => {
                    Reading::Two { doubt, first: allowing(first), second: allowing(second), is_settled }
                }
            });
        }
        // In a race with no other end, “don't say 21” is how it is lost.
        Sentence::Ban(test @ Test::Compare(None, _))
            if clues.goals.is_empty() && clues.direction() == Some(Verb::Add) =>
        {
            return goal_reading(
                &Goal { test: test.clone(), verdict: Some(Verdict::Lose), is_rule: false },
                clues,
            );
        }
        Sentence::Goal(goal) => return goal_reading(goal, clues),
        Sentence::NamedWinner(name, test) => format!("{name} wins if {}", condition(test, "total")),
        Sentence::LastMove { wins: true } => "last move wins".into(),
        Sentence::LastMove { wins: false } => "last move loses".into(),
        Sentence::Ban(test) => format!("require {}", opposite(test)),
        Sentence::Jump { from, to: Landing::On(to) } => format!("jump {from} to {to}"),
        Sentence::Jump { from, to: Landing::TheStart } => match &clues.start[..] {
            [start] => format!("jump {from} to {start}"),
            _ => return None,
        },
        Sentence::NeverRepeat(Some(Whose::Opponent)) => "never repeat opponent".into(),
        Sentence::NeverRepeat(Some(Whose::Own)) => "never repeat own".into(),
        Sentence::NeverRepeat(None) => {
            let (first, second) = ("never repeat opponent".into(), "never repeat own".into());
            return Some(Reading::Two { doubt: Doubt::WhoseMove, first, second, is_settled: false });
        }
    }))
}

fn moves_reading(moves: &ToldMoves, clues: &Clues) -> Option<Reading> {
    // Beside moves for both, “Dad moves +1” may mean that he has no others.
    if moves.player.is_some() && clues.has_common_moves && !moves.are_extra {
        return None;
    }
    // And beside them, “biggest move 3” is a limit.
    if clues.has_common_moves
        && !moves.are_extra
        && moves.groups.iter().any(|group| group.verb == Verb::Unsaid)
    {
        return None;
    }
    let line = |unsaid: Verb, rounding: &'static str| {
        let written = moves.groups.iter().flat_map(|group| {
            let verb = match group.verb {
                Verb::Unsaid => unsaid,
                Verb::Divide(None) => Verb::Divide(Some(rounding)),
                verb => verb,
            };
            short_moves(group, verb, moves)
        });
        format!("moves {}", written.collect::<Vec<_>>().join(", "))
    };
    let has = |verb: Verb| moves.groups.iter().any(|group| group.verb == verb);
    let direction = clues.direction();
    let (way, other_way) =
        if direction == Some(Verb::Take) { (Verb::Take, Verb::Add) } else { (Verb::Add, Verb::Take) };
    let first = line(way, "down");
    Some(if has(Verb::Divide(None)) {
        Reading::Two { doubt: Doubt::Rounding, first, second: line(way, "exactly"), is_settled: false }
    } else if has(Verb::Unsaid) {
        Reading::Two {
            doubt: Doubt::AddOrTake,
            first,
            second: line(other_way, "down"),
            is_settled: direction.is_some(),
        }
    } else {
        Reading::One(first)
    })
}

fn short_moves(group: &Group, verb: Verb, moves: &ToldMoves) -> Vec<String> {
    let (sign, rounding) = match verb {
        Verb::Add | Verb::Unsaid => ("+", None),
        Verb::Take => ("-", None),
        Verb::Multiply => ("×", None),
        Verb::Divide(rounding) => ("÷", rounding),
        Verb::Pass => ("pass", None),
    };
    let conditions = group.guard.iter().map(|test| condition(test, "pile"));
    let conditions: Vec<String> =
        conditions.chain(moves.player.iter().map(|name| format!("player = {name}"))).collect();
    let guard = (!conditions.is_empty()).then(|| format!("if {}", conditions.join(" and ")));
    let is_qualified = guard.is_some() || group.uses.is_some();
    let amounts = match &group.amounts[..] {
        [] => vec![String::new()],
        [_, _, ..] if is_qualified => vec![format!("[{}]", group.amounts.join(", "))],
        amounts => amounts.to_vec(),
    };
    let written = amounts.iter().map(|amount| {
        let step = format!("{sign}{amount}");
        let parts = [Some(&step[..]), rounding, group.uses.as_deref(), guard.as_deref()];
        let whole = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        // Among moves of its own kind it stays bare, and a warning then asks whether all of them were meant.
        let stands_out = moves.groups.len() > 1
            && moves.groups.iter().filter(|other| other.verb == group.verb).count() == 1;
        if is_qualified && stands_out { format!("({whole})") } else { whole }
    });
    written.collect()
}

/// As in “whoever goes below 0 loses”.
fn is_below_zero(goal: &Goal, clues: &Clues) -> bool {
    let Test::Compare(sign, number) = &goal.test else { return false };
    match sign {
        Some(Comparison::Less) => clues.value(number).is_some_and(|number| number <= 0),
        None | Some(Comparison::Equal | Comparison::AtMost) => {
            clues.value(number).is_some_and(|number| number < 0)
        }
        _ => false,
    }
}

fn goal_reading(goal: &Goal, clues: &Clues) -> Option<Reading> {
    let word = match goal.verdict {
        Some(Verdict::Lose) => "lose",
        Some(Verdict::Draw) => "draw",
        _ => "win",
    };
    let rule = Some(Reading::One(format!("{word} if {}", condition(&goal.test, "total"))));
    let (Test::Compare(said, number), None | Some(Verdict::Win | Verdict::Lose)) = (&goal.test, goal.verdict)
    else {
        return rule;
    };
    let is_exact = matches!(said, None | Some(Comparison::Equal));
    let is_same = |other: &&Goal| matches!(&other.test, Test::Compare(sign, goal) if goal == number && (said.is_none() || sign == said));
    // The target is there, and this line says only what reaching it gives.
    if goal.verdict.is_some() && clues.goals.iter().filter(is_same).any(|other| other.verdict.is_none()) {
        return Some(Reading::One(format!("last move {word}s")));
    }
    let goes_up = clues.has_verb(|verb| matches!(verb, Verb::Add | Verb::Multiply));
    let goes_down = clues.has_verb(|verb| matches!(verb, Verb::Take | Verb::Divide(_)));
    // A target gives whatever the last move does, and when it is exact it forbids jumping over.
    let needs_a_rule = match goal.verdict {
        Some(Verdict::Lose) => !clues.goals.is_empty() || (clues.has_gaps && !clues.verbs.is_empty()),
        Some(_) => {
            clues.last_move_loses || clues.goals.iter().any(|other| other.verdict != Some(Verdict::Lose))
        }
        None => false,
    };
    let is_written_so = goal.is_rule && (!is_exact || goes_down);
    if needs_a_rule || is_written_so || (goes_up && goes_down && is_exact && goal.verdict.is_some()) {
        return rule.filter(|_| !clues.has_gaps || goal.is_rule || !clues.goals.is_empty());
    }
    let ending = if word == "lose" { "\nlast move loses" } else { "" };
    let target = |comparison: Comparison| format!("target {} {number}{ending}", sign(comparison));
    if let Some(said) = said {
        return Some(Reading::One(target(*said)));
    }
    let falls = goes_down || (!goes_up && clues.value(number) == Some(0));
    let (exact, beyond) =
        (target(Comparison::Equal), target(if falls { Comparison::AtMost } else { Comparison::AtLeast }));
    // A race is to the very number, and an exam task with its leaps is to that number or beyond.
    let leaps = clues.has_verb(|verb| matches!(verb, Verb::Multiply | Verb::Divide(_)))
        && clues.value(number) != Some(0);
    let goes_both_ways = goes_up && goes_down;
    let is_settled = !clues.verbs.is_empty() && !goes_both_ways && (!leaps || clues.is_family);
    let (first, second) = if leaps { (beyond, exact) } else { (exact, beyond) };
    Some(Reading::Two { doubt: Doubt::ExactOrBeyond, first, second, is_settled })
}

fn condition(test: &Test, of: &str) -> String {
    match test {
        Test::Compare(comparison, value) => {
            format!("{of} {} {value}", sign(comparison.unwrap_or(Comparison::Equal)))
        }
        Test::OneOf(values) => format!("{of} in [{}]", values.join(", ")),
        Test::MultipleOf(value) => format!("{of} mod {value} = 0"),
        Test::Function(name) => format!("{name}({of})"),
        Test::Written(text) => text.clone(),
    }
}

fn opposite(test: &Test) -> String {
    use Comparison::*;
    match test {
        Test::Compare(comparison, value) => {
            let other = match comparison.unwrap_or(Equal) {
                Equal => Unequal,
                Unequal => Equal,
                Less => AtLeast,
                AtMost => Greater,
                Greater => AtMost,
                AtLeast => Less,
            };
            format!("total {} {value}", sign(other))
        }
        Test::OneOf(values) => format!("total not in [{}]", values.join(", ")),
        Test::MultipleOf(value) => format!("total mod {value} ≠ 0"),
        Test::Function(name) => format!("not {name}(total)"),
        Test::Written(text) => format!("not ({text})"),
    }
}

fn sign(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "=",
        Comparison::Unequal => "≠",
        Comparison::Less => "<",
        Comparison::AtMost => "≤",
        Comparison::Greater => ">",
        Comparison::AtLeast => "≥",
    }
}
