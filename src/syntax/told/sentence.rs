//! What a sentence says about a game. Every idea in it must be accounted for, or it says nothing.

use super::idea::{Idea, Idea::*, has_any, without};
use super::moves::{self, ToldMoves};
use crate::syntax::tree::{Comparison, Verdict, Whose};

#[derive(Clone, Debug)]
pub enum Sentence {
    Start(Vec<String>),
    Vary { name: String, low: String, high: String },
    Moves(ToldMoves),
    Goal(Goal),
    NamedWinner(String, Test),
    LastMove { wins: bool },
    Ban(Test),
    Jump { from: String, to: Landing },
    NeverRepeat(Option<Whose>),
}

/// A number that ends the game, and what reaching it gives the player, if that is said.
#[derive(Clone, Debug)]
pub struct Goal {
    pub test: Test,
    pub verdict: Option<Verdict>,
    /// Whether it is all but written as `win if total …`.
    pub is_rule: bool,
}

/// Something that a number may be.
#[derive(Clone, Debug)]
pub enum Test {
    /// With no sign for a bare number.
    Compare(Option<Comparison>, String),
    OneOf(Vec<String>),
    MultipleOf(String),
    Function(&'static str),
    Written(String),
}

#[derive(Clone, Debug)]
pub enum Landing {
    On(String),
    TheStart,
}

/// One sentence may say two things, as “count from 0 to 21” does.
pub fn read(ideas: &[Idea]) -> Option<Vec<Sentence>> {
    let readers = [ending, ban, repeat, jump, told_moves, family];
    readers.iter().find_map(|reader| reader(ideas)).map(|sentence| vec![sentence]).or_else(|| start(ideas))
}

pub fn test(ideas: &[Idea]) -> Option<Test> {
    let below_zero = |value: &str| format!("-{value}");
    Some(match ideas {
        [Condition(text)] => Test::Written(text.clone()),
        [Value(value)] => Test::Compare(None, value.clone()),
        [Minus, Value(value)] => Test::Compare(None, below_zero(value)),
        [Multiple, Value(value)] => Test::MultipleOf(value.clone()),
        [Even] => Test::Function("even"),
        [Odd] => Test::Function("odd"),
        [Prime] => Test::Function("prime"),
        [sign @ (Exactly | AtLeast | AtMost | Above | Below), Value(value)]
        | [Value(value), sign @ (Exactly | OrMore | OrLess)]
        | [Exactly, Value(value), sign @ (OrMore | OrLess)] => {
            Test::Compare(sign.comparison(), value.clone())
        }
        [Value(value), Plus] => Test::Compare(Some(Comparison::AtLeast), value.clone()),
        [Above, Or, Exactly, Value(value)] => Test::Compare(Some(Comparison::AtLeast), value.clone()),
        [Below, Or, Exactly, Value(value)] => Test::Compare(Some(Comparison::AtMost), value.clone()),
        _ => Test::OneOf(values(&without(ideas, &[Or, And])).filter(|values| values.len() > 1)?),
    })
}

fn values(ideas: &[Idea]) -> Option<Vec<String>> {
    ideas.iter().map(|idea| if let Value(value) = idea { Some(value.clone()) } else { None }).collect()
}

/// “First to 21 wins”, “the goal is 50”, “whoever takes the last stone loses”.
fn ending(ideas: &[Idea]) -> Option<Sentence> {
    let verdicts = [(Win, Verdict::Win), (Lose, Verdict::Lose), (Draw, Verdict::Draw)];
    let mut said = verdicts.iter().filter(|(idea, _)| ideas.contains(idea)).map(|&(_, verdict)| verdict);
    let (verdict, None) = (said.next(), said.next()) else { return None };
    let idle = [Win, Lose, Draw, If, Comma, Things, Reach, To, Target, Total, Pile, First];
    if let Some(verdict @ (Verdict::Win | Verdict::Lose)) = verdict {
        let wins = verdict == Verdict::Win;
        match without(&without(ideas, &idle), &[Moves, Take, Go])[..] {
            [Last] => return Some(Sentence::LastMove { wins }),
            [Not] if has_any(ideas, &[Moves, Take, Go]) => return Some(Sentence::LastMove { wins: !wins }),
            _ => {}
        }
    }
    // In “First wins if …” and «первый выигрывает, если …», the first is a player.
    if let [player, Win, rest @ ..] = ideas
        && let Some(name) = player.player().or((*player == First).then_some("First"))
    {
        let idle = [If, Comma, Things, Total, Pile];
        return Some(Sentence::NamedWinner(name.into(), test(&without(rest, &idle))?));
    }
    let opens_as_a_goal = matches!(ideas, [Reach, ..] | [First, To | Reach, ..] | [To, Value(_)]);
    if (verdict.is_none() && !opens_as_a_goal && !ideas.contains(&Target))
        || matches!(ideas, [First, Lose, ..])
    {
        return None;
    }
    // “Stop at 21” is a goal, but “say 1, 2 or 3” gives moves, and “21 stones in the first pile” neither.
    let test = test(&without(&without(ideas, &idle), &[Go]))?;
    let is_clear = verdict.is_some() || matches!(test, Test::Compare(..));
    let is_rule = matches!(ideas, [Win | Lose | Draw, ..]) && has_any(ideas, &[Total, Pile]);
    let names_a_pile = ideas.windows(2).any(|pair| pair == [First, Pile]);
    (is_clear && !names_a_pile).then_some(Sentence::Goal(Goal { test, verdict, is_rule }))
}

fn told_moves(ideas: &[Idea]) -> Option<Sentence> {
    moves::read(ideas).map(Sentence::Moves)
}

/// “You can't say 13”, “13 is forbidden”.
fn ban(ideas: &[Idea]) -> Option<Sentence> {
    let rest = without(ideas, &[Reach, Go, To, Total, Pile, Things, Comma]);
    let ([Not, tested @ ..] | [tested @ .., Not]) = &rest[..] else { return None };
    // “No even numbers” may be about the moves.
    let test = test(tested)?;
    let is_of_the_total = has_any(ideas, &[Reach, Go, Total]) || matches!(test, Test::Compare(None, _));
    is_of_the_total.then_some(Sentence::Ban(test))
}

fn repeat(ideas: &[Idea]) -> Option<Sentence> {
    let whose = match without(ideas, &[Moves, Last, Reach, Take, Add])[..] {
        [Not, Repeat] => None,
        [Not, Repeat, Opponent] => Some(Whose::Opponent),
        [Not, Repeat, Own] => Some(Whose::Own),
        _ => return None,
    };
    Some(Sentence::NeverRepeat(whose))
}

/// “If you land on 5 go to 12”, “a ladder from 5 to 12”, “on 19 go back 3”.
fn jump(ideas: &[Idea]) -> Option<Sentence> {
    let is_jump = ideas.contains(&Jump)
        || (matches!(ideas.first()?, If | Reach | Value(_)) && has_any(ideas, &[Go, Down, Add]));
    let rest = without(ideas, &[If, Reach, Comma, Go, Jump, From, Total, Exactly]);
    let [Value(from), rest @ ..] = &rest[..] else { return None };
    let moved = |by: &str, sign: i64| {
        Some(from.parse::<i64>().ok()?.checked_add(sign * by.parse::<i64>().ok()?)?.to_string())
    };
    let to = match rest {
        [To | AtMost, Value(to)] | [Down | Up | Add, To, Value(to)] => Landing::On(to.clone()),
        [To, Start] | [Down, To, Start] | [Start] => Landing::TheStart,
        // «На 12» is “to 12” after a word for going, and “by 12” after a word for the way.
        [Value(to)]
            if !has_any(ideas, &[Down, Add])
                && has_any(ideas, &[Go, Jump])
                && ideas.contains(&If) == ideas.contains(&Go) =>
        {
            Landing::On(to.clone())
        }
        [Down, Value(by)] => Landing::On(moved(by, -1)?),
        [Add | Up, Value(by)] if ideas[0] == If => Landing::On(moved(by, 1)?),
        _ => return None,
    };
    is_jump.then(|| Sentence::Jump { from: from.clone(), to })
}

/// “S from 1 to 28”, “1 ≤ S ≤ 28”.
fn family(ideas: &[Idea]) -> Option<Sentence> {
    let ([Value(name), From | Exactly, Value(low), To | And | Minus, Value(high)]
    | [Value(name), Value(low), To | Minus, Value(high)]
    | [Value(low), AtMost, Value(name), AtMost, Value(high)]) = ideas
    else {
        return None;
    };
    name.starts_with(char::is_alphabetic).then(|| Sentence::Vary {
        name: name.clone(),
        low: low.clone(),
        high: high.clone(),
    })
}

/// “There are 21 sticks”, “two piles of 5 and 7”, “three piles of 4”.
fn start(ideas: &[Idea]) -> Option<Vec<Sentence>> {
    let rest = without(ideas, &[Start, Things, Total, Exactly, Each]);
    let listed = |ideas: &[Idea]| {
        let piles = values(&without(ideas, &[Pile, Comma, And, From]))?;
        // `2 500` may be one number, and `2 S` a product.
        let is_unclear = |pair: &[Idea]| matches!(pair, [Value(_), Value(next)] if next.len() > 2 || next.parse::<u8>().is_err());
        (!piles.is_empty() && !ideas.windows(2).any(is_unclear)).then_some(piles)
    };
    let piles = match &rest[..] {
        _ if !has_any(ideas, &[Start, Pile, Things]) => return None,
        [Value(from), To, Value(to)] if ideas[0] == Start && ideas.len() == 4 && from == "0" => {
            let goal = Goal { test: Test::Compare(None, to.clone()), verdict: None, is_rule: false };
            return Some(vec![Sentence::Start(vec![from.clone()]), Sentence::Goal(goal)]);
        }
        [Pile, Value(name), Comma, range @ ..] | [Value(name), Comma, range @ ..]
            if family(range).is_some() =>
        {
            return Some(vec![family(range)?, Sentence::Start(vec![name.clone()])]);
        }
        // “Pile 1 has 5” numbers the pile.
        [Pile, Value(place), Value(_)] | [Value(place), Value(_)]
            if matches!(&place[..], "1" | "2" | "3") =>
        {
            return None;
        }
        // “21 stones in a pile”, but not “2 piles”.
        [Value(size), Pile] if ideas.contains(&Things) => vec![size.clone()],
        [Value(count), Pile, sizes @ ..] => match (count.parse::<usize>().ok()?, listed(sizes)?) {
            (count @ 1..=20, sizes) if sizes.len() == 1 => vec![sizes[0].clone(); count],
            (count, sizes) => (count == sizes.len()).then_some(sizes)?,
        },
        _ if ideas.contains(&Each) => return None,
        sizes => listed(sizes)?,
    };
    Some(vec![Sentence::Start(piles)])
}
