//! Why a trick works.

use super::{as_in_file, gives, heading, instruction, reveals, rules, sentences, think};
use crate::catalogue::{and, commas, message};
use crate::report::{Align, Document, Table, Text, code, strong};
use crate::session::trick::Explanation;
use crate::trick::{Cards, Gives, Reading, Recipe, Remainder, Trace, Trick, Value};

pub fn in_general(document: &mut Document, trick: &Trick, explanation: &Explanation) {
    let Explanation { survey, example, .. } = explanation;
    if trick.steps().next().is_some() {
        step_by_step(document, trick, explanation);
    } else {
        document.append(rules(trick));
        gives(document, trick, &survey.gives);
        reveals(document, trick, survey);
        if let Some(cards) = trick.cards.as_ref().filter(|_| !survey.revealed.is_empty()) {
            why_the_lists_work(document, cards);
            example.iter().for_each(|trace| on_the_lists(document, trick, cards, trace));
        }
    }
    if !trick.secret.is_empty() {
        document.paragraph(trick.secret.join(" "));
    }
}

fn step_by_step(document: &mut Document, trick: &Trick, explanation: &Explanation) {
    let Explanation { survey, formulas, table, is_whole_table, example } = explanation;
    let is_followed = formulas.len() == trick.steps().count();
    document.append(heading(trick)).paragraph(Text::join(think(trick), " "));
    if formulas.len() > 1 || is_followed {
        algebra(document, trick, explanation);
    }
    if !table.is_empty() {
        let why = (!is_followed).then(|| message!("trick-no-one-formula"));
        document.paragraph(sentences(
            why.into_iter().chain([message!("trick-table", is_whole = *is_whole_table)]),
        ));
        pick_by_pick(document, trick, table);
    }
    gives(document, trick, &survey.gives);
    if matches!(survey.gives, Gives::Always(..)) && table.is_empty() {
        document.line(message!("trick-cancels-out"));
    }
    reveals(document, trick, survey);
    if !survey.readings.is_empty() {
        let readings = survey.readings.iter().map(|each| reading(trick, each));
        document.line(message!("trick-to-read")).numbered(readings);
    } else if !survey.revealed.is_empty() {
        document.line(message!("trick-look-it-up"));
    }
    if let Some(Trace { picked, result: Ok(result), .. }) = example.as_ref().filter(|_| table.is_empty()) {
        document.paragraph(message!(
            "trick-for-example",
            picks = trick.naming(picked),
            result = result.to_string()
        ));
    }
}

fn algebra(document: &mut Document, trick: &Trick, explanation: &Explanation) {
    let letters = trick.initials().into_iter().flatten().zip(&trick.picks);
    let letters: Vec<_> = letters
        .filter(|(_, pick)| pick.name.chars().count() > 1)
        .map(|(letter, pick)| message!("trick-letter", letter, name = &pick.name))
        .collect();
    let mut table = Table::new([Align::Left]);
    for (label, formula) in labels(trick).zip(&explanation.formulas) {
        table.row([code(label), trick.abbreviated(formula).into()]);
    }
    document
        .paragraph(message!("trick-follow", has_letters = !letters.is_empty(), letters = and(letters)))
        .table(table);
}

/// For the start and each step.
fn labels(trick: &Trick) -> impl Iterator<Item = String> {
    let steps = trick.steps().skip(1).map(|step| as_in_file(step, &step.label()));
    std::iter::once(message!("trick-start-label").plain()).chain(steps)
}

/// A longer step does not head its column, but is numbered and listed under the table.
const LONGEST_HEADING: usize = 24;

fn pick_by_pick(document: &mut Document, trick: &Trick, traces: &[Trace]) {
    let starts_as_picked =
        |trace: &Trace| trace.values.first().and_then(Value::as_number) == trace.picked.first().copied();
    let skipped = usize::from(traces.iter().all(starts_as_picked));
    let mut headings = vec![commas(trick.picks.iter().map(|pick| &pick.name)).text()];
    let mut legend = Vec::new();
    for (place, (label, step)) in labels(trick).zip(trick.steps()).enumerate().skip(skipped) {
        if label.chars().count() <= LONGEST_HEADING {
            headings.push(label.into());
        } else {
            headings.push(message!("trick-step-number", place).into());
            let words = step.words.as_ref().filter(|words| !words.is_empty()).map_or(code(label), Text::from);
            legend.push(message!("trick-step-is", place, words));
        }
    }
    let mut table = Table::grid(Align::Right, Align::Right).header(headings);
    for Trace { picked, values, result } in traces {
        let values = values.iter().skip(skipped).map(|value| value.to_string().into());
        let failure = result.is_err().then(|| message!("trick-cell-fails").into());
        table.row([strong(commas(picked).text().plain())].into_iter().chain(values).chain(failure));
    }
    document.table(table);
    for line in legend {
        document.line(line);
    }
}

fn reading(trick: &Trick, reading: &Reading) -> Text {
    let equation = trick.equation(reading);
    let equation = trick.steps().next().map(|step| as_in_file(step, &equation)).unwrap_or(equation);
    let sentence = match &reading.recipe {
        Recipe::Divide(_) => message!("trick-read-exactly", equation),
        Recipe::RoundDown(size) => message!("trick-read-rounding", equation, size = size.to_string()),
        Recipe::Residue { modulus, .. } => {
            message!("trick-read-remainder", equation, modulus = modulus.to_string())
        }
    };
    sentence.into()
}

fn why_the_lists_work(document: &mut Document, cards: &Cards) {
    let Some(mut keys) = cards.keys() else {
        document.line(message!("trick-no-keys"));
        return;
    };
    keys.sort_unstable();
    let smaller = |place: usize| keys[..place].iter().copied().map(i128::from).sum::<i128>();
    let is_forced = (0..keys.len()).all(|place| i128::from(keys[place]) > smaller(place));
    document.paragraph(message!("trick-sums-of-keys"));
    document.line(if is_forced { message!("trick-one-sum") } else { message!("trick-one-of-the-sums") });
}

fn on_the_lists(document: &mut Document, trick: &Trick, cards: &Cards, trace: &Trace) {
    let Ok(result @ Value::Number(held)) = &trace.result else { return };
    let Some((many, lists)) = trick.labels().lists_of(result) else { return };
    let keys: Vec<String> = cards.chosen(*held).filter_map(|card| Some(card.key?.to_string())).collect();
    let picks = trick.naming(&trace.picked);
    document.paragraph(match keys.is_empty() {
        true => message!("trick-on-lists", picks, many, lists),
        false => message!(
            "trick-on-keys",
            picks,
            many,
            lists,
            sum = keys.join(" + "),
            number = commas(&trace.picked)
        ),
    });
}

pub fn for_one(document: &mut Document, trick: &Trick, trace: &Trace) {
    if let Some(cards) = &trick.cards {
        return on_the_lists(document, trick, cards, trace);
    }
    let mut table = Table::new([Align::Right, Align::Left]);
    let cues = trick.script.iter().filter(|cue| !cue.is_patter());
    for (place, (cue, value)) in cues.zip(&trace.values).enumerate() {
        let unsaid = || if place == 0 { message!("trick-start").into() } else { Text::default() };
        table.row([strong(value), instruction(trick, cue).unwrap_or_else(unsaid)]);
    }
    let ending = match &trace.result {
        Ok(result) => message!("trick-result", result = result.to_string()),
        Err(Remainder { dividend, divisor }) => message!("trick-fails", dividend, divisor),
    };
    document
        .paragraph(message!("trick-with", picks = trick.naming(&trace.picked)))
        .table(table)
        .paragraph(ending);
}
