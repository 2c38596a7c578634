//! Fresh races, games of Nim and puzzles.

use std::rc::Rc;

use super::PuzzleFile;
use super::positions::{self, Kind};
use super::{GameFile, Occasion, Task};
use crate::budget::Budget;
use crate::dice::Dice;
use crate::failure::Fallible;

const RACE_KINDS: [Kind; 5] = [
    Kind::WinnerAtStart,
    Kind::Move(Occasion::Opening),
    Kind::Move(Occasion::Reply),
    Kind::Landmarks,
    Kind::Move(Occasion::Mistake),
];

/// The kinds of question come round in order as `turn` goes up.
pub fn race(turn: usize, dice: &mut Dice, budget: &Budget) -> Fallible<Task> {
    until_one_suits(RACE_KINDS[turn % RACE_KINDS.len()], dice, budget, race_text)
}

pub fn race_text(dice: &mut Dice) -> String {
    let step = dice.number(2..=9);
    // Left to chance, Second would hardly ever win.
    let rest = if dice.toss() { dice.number(0..=1) } else { dice.number(0..=step) };
    let length = (step + 1) * dice.number(3..=(42 / (step + 1)).min(7)) + rest;
    let steps = |sign: char| match step {
        2 => format!("{sign}1, {sign}2"),
        3 => format!("{sign}1, {sign}2, {sign}3"),
        _ => format!("{sign}1..{step}"),
    };
    match dice.small(..5) {
        0 => format!("start {length}\nmoves {}\n", steps('-')),
        1 => format!("start 0\nmoves {}\ntarget = {length}\nlast move loses\n", steps('+')),
        _ => format!("start 0\nmoves {}\ntarget = {length}\n", steps('+')),
    }
}

pub fn nim(turn: usize, dice: &mut Dice, budget: &Budget) -> Fallible<Task> {
    let kind = [Kind::WinnerAtStart, Kind::Move(Occasion::Opening), Kind::Ask(0)][turn % 3];
    until_one_suits(kind, dice, budget, |dice| {
        let most = if dice.toss() { 7 } else { 12 };
        let (a, b) = (dice.number(1..=most), dice.number(1..=most));
        // Left to chance, Second would hardly ever win.
        let c = if a != b && dice.toss() { a ^ b } else { dice.number(1..=most) };
        let ending = if dice.small(..4) == 0 { "last move loses\n" } else { "" };
        match kind {
            Kind::Ask(_) => {
                format!(
                    "vary S in 1..15\nstart {a}, {b}, S\nmoves -any\n{ending}ask all S where Second wins\n"
                )
            }
            _ => format!("start {a}, {b}, {c}\nmoves -any\n{ending}"),
        }
    })
}

fn until_one_suits(
    kind: Kind,
    dice: &mut Dice,
    budget: &Budget,
    write: impl Fn(&mut Dice) -> String,
) -> Fallible<Task> {
    loop {
        let source = Rc::new(GameFile::written(&write(dice), budget)?);
        if let Some(task) = positions::task(&source, kind, dice, budget)? {
            return Ok(task);
        }
    }
}

/// A target that can be made in just one way, apart from the order of sums and products.
pub fn puzzle(turn: usize, dice: &mut Dice, budget: &Budget) -> Fallible<Task> {
    let (count, manner, targets) =
        [(3, "", "10..60"), (4, " in order\nno brackets", "1..50"), (4, "", "24")][turn % 3];
    loop {
        let numbers: Vec<String> = (0..count).map(|_| dice.small(2..=9).to_string()).collect();
        let text = format!("puzzle\nuse {}{manner}\nmake {targets}\n", numbers.join(", "));
        let puzzle = PuzzleFile::written(&text, budget)?;
        let sheet = &puzzle.sheet;
        let ways = sheet.puzzle.all_ways(&sheet.targets, budget);
        if let Some(stop) = ways.stop {
            return Err(stop.into());
        }
        let lone = sheet.targets.iter().zip(ways.lists).filter(|(_, ways)| ways.len() == 1);
        if let Some((&target, mut ways)) = dice.choice(lone.collect::<Vec<_>>()) {
            return Ok(Task::Make(Rc::new(puzzle), target, ways.remove(0)));
        }
    }
}
