//! Moves as they are told: “take 1, 2 or 3”, “add up to 10 or double”, “Dad moves 1-3”.

use super::idea::{Idea, Idea::*, has_any, without};
use super::sentence::{Test, test};

#[derive(Clone, Debug)]
pub struct ToldMoves {
    /// The one player who has them.
    pub player: Option<String>,
    /// Whether they are said to come on top of other moves.
    pub are_extra: bool,
    pub groups: Vec<Group>,
}

/// Amounts that share a verb or a sign.
#[derive(Clone, Debug)]
pub struct Group {
    pub verb: Verb,
    /// Each is a number, a name, a range or `any`.
    pub amounts: Vec<String>,
    /// As it is written after a move: `once each`.
    pub uses: Option<String>,
    pub guard: Option<Test>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// Adding or taking, as the rest of the file suggests.
    Unsaid,
    Add,
    Take,
    Multiply,
    /// With the word for its rounding, if there is one.
    Divide(Option<&'static str>),
    Pass,
}

pub fn read(ideas: &[Idea]) -> Option<ToldMoves> {
    let player = ideas.iter().find(|idea| **idea != Moves)?.player().map(str::to_owned);
    // “1 or 2 each turn” gives moves, but “10 moves” and “at most 10 moves” do not.
    let first_value = ideas.iter().position(|idea| matches!(idea, Value(_))).unwrap_or(0);
    let has_a_choice = matches!(ideas, [Value(_), Comma | Or | To | Minus, ..]) && ideas.contains(&Moves);
    let may_lack_a_verb =
        has_any(&ideas[..first_value], &[Moves]) || has_a_choice || matches!(ideas, [Reach, ..]);
    let plain = without(ideas, &[Moves, Things, Also, Total, Pile, OnePile]);
    let plain = without_ellipsis(plain)?;
    let mut rest = &plain[usize::from(player.is_some())..];
    if let [Reach | Exactly, after @ ..] = rest {
        rest = after;
    }
    let mut groups: Vec<Group> = Vec::new();
    loop {
        let group = group(&mut rest)?;
        if group.verb == Verb::Unsaid && !(groups.is_empty() && may_lack_a_verb) {
            return None;
        }
        let verb = group.verb;
        groups.push(group);
        rest = match rest {
            [] => break,
            [Comma, Or, after @ ..] | [Comma | Or, after @ ..] => after,
            // “Add 1 and double” may be one move.
            [And, after @ ..] if self::group(&mut &after[..])?.verb == verb => after,
            [Plus, ..] if verb == Verb::Add => rest,
            _ => return None,
        };
    }
    // “Add the total” and “take a pile” are not about a fixed amount, and “take the stones” has none.
    let has_a_lost_amount =
        ideas.windows(3).any(|three| matches!(three, [Plus | Minus | Times, Total | Pile, _]));
    (!has_a_lost_amount).then_some(ToldMoves { player, are_extra: ideas.contains(&Also), groups })
}

/// “+1, +2, …, +10” is “+1 to 10”. Nothing is made of any other gap, such as that of “2, 4, … 10”.
fn without_ellipsis(ideas: Vec<Idea>) -> Option<Vec<Idea>> {
    let Some(gap) = ideas.windows(2).position(|pair| pair == [Comma, To]) else { return Some(ideas) };
    let first = ideas.iter().position(|idea| matches!(idea, Value(_))).filter(|&first| first < gap)?;
    let idle = match ideas[..first].last() {
        Some(sign @ (Plus | Minus)) => vec![Comma, sign.clone()],
        _ => vec![Comma],
    };
    let number = |idea: &Idea| if let Value(value) = idea { value.parse::<i64>().ok() } else { None };
    let listed: Vec<i64> = without(&ideas[first..gap], &idle).iter().map(number).collect::<Option<_>>()?;
    let counts_on = listed.len() > 1 && listed.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    let last = without(&ideas[gap + 2..], &idle);
    (counts_on && last.len() == 1).then(|| [&ideas[..=first], &[To], &last].concat())
}

fn group(rest: &mut &[Idea]) -> Option<Group> {
    let is_signed = matches!(rest, [Plus | Minus, ..]);
    let two = || Some(vec!["2".to_owned()]);
    let (mut verb, mut amounts, after) = match *rest {
        [Increase, Value(factor), Times, after @ ..] => (Verb::Multiply, Some(vec![factor.clone()]), after),
        [Decrease, Value(factor), Times, after @ ..] => {
            (Verb::Divide(None), Some(vec![factor.clone()]), after)
        }
        [Halve, after @ ..] => (Verb::Divide(None), two(), after),
        [Pass, ExtraTurn, after @ ..] | [Pass, after @ ..] => (Verb::Pass, Some(Vec::new()), after),
        [Plus | Add | Increase | Up, after @ ..] => (Verb::Add, None, after),
        [Minus | Take | Decrease | Down, after @ ..] | [Go, Down, after @ ..] => (Verb::Take, None, after),
        [Times, after @ ..] => (Verb::Multiply, None, after),
        [Divide, after @ ..] => (Verb::Divide(None), None, after),
        after => (Verb::Unsaid, None, after),
    };
    *rest = after;
    if amounts.is_none() {
        amounts = Some(list(rest, verb, is_signed)?);
    }
    let rounding = match *rest {
        [Down, after @ ..] | [Comma, Down, after @ ..] => Some(("down", after)),
        [Up, after @ ..] | [Comma, Up, after @ ..] => Some(("up", after)),
        [Exactly, after @ ..] => Some(("exactly", after)),
        _ => None,
    };
    if let (Verb::Divide(_), Some((word, after))) = (verb, rounding) {
        (verb, *rest) = (Verb::Divide(Some(word)), after);
    }
    let (uses, guard) = (uses(rest), guard(rest));
    if let (Verb::Divide(None), Some(Test::Function("even") | Test::MultipleOf(_))) = (verb, &guard) {
        verb = Verb::Divide(Some("exactly"));
    }
    Some(Group { verb, amounts: amounts?, uses, guard })
}

fn list(rest: &mut &[Idea], verb: Verb, is_signed: bool) -> Option<Vec<String>> {
    let mut amounts = vec![amount(rest, verb, is_signed)?];
    loop {
        let mut after = match *rest {
            // In “double or 1” and “×2, 3” the second amount may not be a factor.
            _ if !matches!(verb, Verb::Unsaid | Verb::Add | Verb::Take) => return Some(amounts),
            [Comma, Or | And, after @ ..] | [Comma | Or | And, after @ ..] => after,
            // `1/2` alone is a half.
            [Divide, after @ ..]
                if verb == Verb::Unsaid && (amounts.len() > 1 || matches!(after, [_, Divide, ..])) =>
            {
                after
            }
            [Value(_), Times, ..] => return Some(amounts),
            [Value(next), ..] if next.parse::<u8>().is_ok_and(|next| next < 100) => *rest,
            _ => return Some(amounts),
        };
        let Some(next) = amount(&mut after, verb, is_signed) else { return Some(amounts) };
        amounts.push(next);
        *rest = after;
    }
}

fn amount(rest: &mut &[Idea], verb: Verb, is_signed: bool) -> Option<String> {
    let rises = |low: &str, high: &str| matches!((low.parse::<i64>(), high.parse::<i64>()), (Ok(low), Ok(high)) if low < high);
    let unspecific = if let [Any, after @ ..] = *rest { after } else { *rest };
    let (amount, after) = match unspecific {
        [From, Value(low), To | And | AtMost, Value(high), after @ ..]
        | [AtLeast, Value(low), And | Comma, AtMost, Value(high), after @ ..]
        | [AtLeast, Value(low), AtMost, Value(high), after @ ..]
        | [Value(low), To | AtMost, Value(high), after @ ..] => (format!("{low}..{high}"), after),
        [Value(low), To | AtMost, Plus, Value(high), after @ ..] if verb == Verb::Add => {
            (format!("{low}..{high}"), after)
        }
        // After a sign, `+1-4` may be two moves.
        [Value(low), Minus, Value(high), after @ ..] | [From, Value(low), Minus, Value(high), after @ ..]
            if !is_signed && rises(low, high) =>
        {
            (format!("{low}..{high}"), after)
        }
        [AtMost | To, Value(high), after @ ..] => (format!("1..{high}"), after),
        [Value(one), OrMore, after @ ..] | [AtLeast, Value(one), after @ ..]
            if one == "1" && verb == Verb::Take =>
        {
            ("any".into(), after)
        }
        after if matches!(rest, [Any, ..]) => (verb == Verb::Take).then(|| ("any".into(), after))?,
        [Value(value), after @ ..] | [Exactly, Value(value), after @ ..] => (value.clone(), after),
        _ => return None,
    };
    *rest = after;
    Some(amount)
}

fn uses(rest: &mut &[Idea]) -> Option<String> {
    let (times, after) = match *rest {
        [Once, after @ ..] => ("once".to_owned(), after),
        [Value(times), Times, after @ ..] => (format!("{times} times"), after),
        _ => return None,
    };
    let each = after.strip_prefix(&[Each]);
    *rest = each.unwrap_or(after);
    Some(if each.is_some() { times + " each" } else { times })
}

/// It runs to the end of the line, or to the next move.
fn guard(rest: &mut &[Idea]) -> Option<Test> {
    let ([If, after @ ..] | [Comma, If, after @ ..]) = *rest else { return None };
    let (guard, length) =
        (1..=after.len()).rev().find_map(|length| Some((test(&after[..length])?, length)))?;
    *rest = &after[length..];
    Some(guard)
}
