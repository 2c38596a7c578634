//! The rules of an exam task, as an exam paper tells them.

use crate::report::words::{count, or};
use crate::tutor::quiz::exam::{Rules, Step};

pub fn rules(rules: &Rules) -> String {
    let steps = or(rules.steps.iter().map(|step| match *step {
        Step::Add(amount) => format!("add {}", count(amount, "stone")),
        Step::Take(amount) => format!("take {}", count(amount, "stone")),
        Step::Multiply(2) => "double the pile".into(),
        Step::Multiply(amount) => format!("make the pile {amount} times as large"),
        Step::Divide(amount) => format!("divide the pile by {amount}, rounding down"),
    }));
    let (target, low, high) = (rules.target, rules.range.start(), rules.range.end());
    let bound = if rules.shrinks() { "at most" } else { "at least" };
    let (piles, choice, holds, start) = match rules.other_pile {
        Some(other) => (
            "two piles",
            "picks one pile and may",
            "the two piles together have",
            format!("the first pile has {other} stones and the second has S"),
        ),
        None => ("a pile", "may", "the pile has", "the pile has S stones".into()),
    };
    format!(
        "Petya and Vanya play with {piles} of stones. They take turns, and Petya goes first. In one move a \
         player {choice} {steps}. The game ends when {holds} {bound} {target} stones, and whoever made the \
         last move wins. At the start {start}, where {low} ≤ S ≤ {high}."
    )
}
