//! Why a trick works.

use super::{gives, heading, instruction, reveals, rules, think};
use crate::report::words::{and, commas};
use crate::report::{Align, Document, Table, Text, bad, code, strong, text};
use crate::session::trick::Explanation;
use crate::trick::{Cards, Gives, Line, Reading, Recipe, Remainder, Trace, Trick};

pub fn in_general(document: &mut Document, trick: &Trick, explanation: &Explanation) {
    let Explanation { survey, formulas, table, example } = explanation;
    if trick.steps().next().is_none() {
        document.append(rules(trick));
        gives(document, trick, &survey.gives);
        reveals(document, trick, survey);
        if let Some(cards) = trick.cards.as_ref().filter(|_| !survey.revealed.is_empty()) {
            why_the_lists_work(document, cards);
            example.iter().for_each(|trace| on_the_lists(document, trick, cards, trace));
        }
        return;
    }
    document.append(heading(trick)).paragraph(Text::join(think(trick), " "));
    if formulas.len() > 1 || formulas.len() == trick.steps().count() {
        algebra(document, trick, explanation);
    }
    if !table.is_empty() {
        let is_all = trick.count() == Some(table.len() as u128);
        let why =
            if formulas.len() < trick.steps().count() { "No one formula follows every step. " } else { "" };
        document.paragraph(format!(
            "{why}Here {}:",
            if is_all { "is every pick" } else { "are the smallest picks" }
        ));
        document.table(pick_by_pick(trick, table));
    }
    gives(document, trick, &survey.gives);
    if matches!(survey.gives, Gives::Number(..)) && table.is_empty() {
        document.line("What was picked has cancelled out, so it makes no difference.");
    }
    reveals(document, trick, survey);
    if !survey.readings.is_empty() {
        document
            .line("To read the result:")
            .numbered(survey.readings.iter().map(|each| reading(trick, each)));
    } else if !survey.revealed.is_empty() {
        document.line("To read a result, look for it in the last column of such a table.");
    }
    if let Some(Trace { picked, result: Ok(result), .. }) = example.as_ref().filter(|_| table.is_empty()) {
        document.paragraph(format!("For example, {} gives {result}.", trick.naming(picked)));
    }
}

fn algebra(document: &mut Document, trick: &Trick, explanation: &Explanation) {
    let letters = trick.initials().into_iter().flatten().zip(&trick.picks);
    let letters: Vec<String> = letters
        .filter(|(_, pick)| pick.name.chars().count() > 1)
        .map(|(letter, pick)| format!("{letter} for {}", pick.name))
        .collect();
    let legend = if letters.is_empty() { String::new() } else { format!(", with {}", and(letters)) };
    let mut table = Table::new([Align::Left]);
    for (label, formula) in labels(trick).zip(&explanation.formulas) {
        table.row([code(label), trick.abbreviated(formula).into()]);
    }
    document.paragraph(format!("Follow the number through the steps{legend}:")).table(table);
}

/// For the start and each step.
fn labels(trick: &Trick) -> impl Iterator<Item = String> {
    std::iter::once("start".into()).chain(trick.steps().skip(1).map(|step| step.label()))
}

fn pick_by_pick(trick: &Trick, traces: &[Trace]) -> Table {
    let repeats_a_pick =
        trick.picks.len() == 1 && traces.iter().all(|trace| trace.values.first() == trace.picked.first());
    let skipped = usize::from(repeats_a_pick);
    let names = commas(trick.picks.iter().map(|pick| &pick.name));
    let mut table = Table::grid(Align::Right, Align::Right)
        .header([names].into_iter().chain(labels(trick).skip(skipped)));
    for Trace { picked, values, result } in traces {
        let values = values.iter().skip(skipped).map(|value| value.to_string().into());
        table.row(
            [strong(commas(picked))].into_iter().chain(values).chain(result.err().map(|_| bad("fails"))),
        );
    }
    table
}

fn reading(trick: &Trick, reading: &Reading) -> Text {
    let reason = match &reading.recipe {
        Recipe::Divide(_) => ".".into(),
        Recipe::RoundDown(size) => {
            format!(", as the rest adds less than {size}, and rounding down drops it.")
        }
        Recipe::Residue { modulus, .. } => {
            format!(", as the rest makes no difference to the remainder on dividing by {modulus}.")
        }
    };
    text![code(trick.equation(reading)), reason]
}

fn why_the_lists_work(document: &mut Document, cards: &Cards) {
    let Some(mut keys) = cards.keys() else {
        document.line("Their smallest numbers do not add up to it, so look for the one number that is on just those lists.");
        return;
    };
    keys.sort_unstable();
    let smaller = |place: usize| keys[..place].iter().copied().map(i128::from).sum::<i128>();
    let is_forced = (0..keys.len()).all(|place| i128::from(keys[place]) > smaller(place));
    document.paragraph("Each number is written as a sum of keys, and is put on the lists of just those keys. Two different numbers cannot have the same sum, so they are never on the same lists.");
    document.line(match is_forced {
        true => "Each key is more than all the smaller keys together, so a number has only one such sum: take the largest key that fits, and go on with what is left.",
        false => "Where keys can make a number in more than one way, only one of the ways is used.",
    });
}

fn on_the_lists(document: &mut Document, trick: &Trick, cards: &Cards, trace: &Trace) {
    let Ok(held) = trace.result else { return };
    let keys: Vec<String> = cards.chosen(held).filter_map(|card| Some(card.key?.to_string())).collect();
    let sum = match keys.len() {
        0 => String::new(),
        1 => format!(", whose key is {}", keys[0]),
        _ => format!(", and {} = {}", keys.join(" + "), commas(&trace.picked)),
    };
    document.paragraph(format!("{} is on {}{sum}.", trick.naming(&trace.picked), cards.naming(held)));
}

pub fn for_one(document: &mut Document, trick: &Trick, trace: &Trace) {
    if let Some(cards) = &trick.cards {
        return on_the_lists(document, trick, cards, trace);
    }
    let mut table = Table::new([Align::Right, Align::Left]);
    let steps = trick.script.iter().filter(|line| !matches!(line, Line::Say(_)));
    for (line, value) in steps.zip(&trace.values) {
        table.row([strong(value), instruction(trick, line).unwrap_or_else(|| "Start.".into())]);
    }
    document.paragraph(format!("With {}:", trick.naming(&trace.picked))).table(table).paragraph(match trace
        .result
    {
        Ok(result) => text!["The result is ", strong(result), "."],
        Err(Remainder { dividend, divisor }) => {
            text![bad("The trick fails:"), format!(" {dividend} ÷ {divisor} leaves a remainder.")]
        }
    });
}
