//! What is said while a trick is performed.

use super::{heading, instruction, numbers_in_rows, think};
use crate::report::{Document, Text, code, strong, text};
use crate::trick::Trick;
use crate::tutor::trick::Event;

pub fn tell(document: &mut Document, trick: &Trick, event: &Event) {
    let words = match event {
        Event::Began => {
            document.append(heading(trick));
            return;
        }
        Event::Think => return lines(document, think(trick)),
        Event::Spoken(places) => {
            return lines(document, trick.script[places.clone()].iter().filter_map(|line| instruction(trick, line)));
        }
        Event::AskList(place) => return ask_about(document, trick, *place),
        Event::Pause => "Press Enter when you are ready.".into(),
        Event::Foretold(result) => text!["The steps left you with ", strong(result), "."],
        Event::AskResult => "What did you get?".into(),
        Event::NotANumber => text!["Type the whole number that you ended with, or ", code("quit"), "."],
        Event::NotYesOrNo => text!["Type ", code("yes"), " or ", code("no"), ", or ", code("quit"), "."],
        Event::Named { picked, certain, rival } => named(trick, picked, certain, rival.as_deref()),
        Event::Impossible(held) | Event::Baffled(held) if let Some(cards) = &trick.cards => format!(
            "Hmm, no number is on {}. It is easy to overlook one: look again, and we can start afresh.",
            if *held == 0 { "none of the lists".into() } else { cards.naming(*held) }
        )
        .into(),
        Event::Impossible(result) => format!(
            "Hmm, these steps never give {result}. A slip is easily made: go through them again, and tell me \
             what you get."
        )
        .into(),
        Event::Baffled(result) => format!(
            "You have beaten me: none of the picks that I tried gives {result}. Go through the steps again, or \
             try smaller numbers."
        )
        .into(),
        Event::Left => "Your secret is safe.".into(),
    };
    document.paragraph(words);
}

fn lines(document: &mut Document, lines: impl IntoIterator<Item = Text>) {
    for line in lines {
        document.line(line);
    }
}

fn ask_about(document: &mut Document, trick: &Trick, place: usize) {
    let Some(cards) = &trick.cards else { return };
    document.paragraph(text!["Is it on list ", strong(&cards.lists[place].name), "? Look carefully:"]);
    let rows = numbers_in_rows(cards, place);
    document.preformatted(if rows.is_empty() { vec!["(no numbers)".into()] } else { rows });
}

fn named(trick: &Trick, picked: &[i64], certain: &[bool], rival: Option<&[i64]>) -> Text {
    let values = |only_certain: bool| {
        let shown = (0..picked.len()).filter(|&place| certain[place] || !only_certain);
        let values = shown.map(|place| match picked {
            [only] => strong(only),
            _ => text![&trick.picks[place].name, " = ", strong(picked[place])],
        });
        Text::series(values, "and")
    };
    let Some(rival) = rival else {
        return match certain.contains(&false) {
            true => text!["I cannot be sure, but I think that you thought of ", values(false), "."],
            false => text!["You thought of ", values(false), "."],
        };
    };
    let both = format!("both {} and {} fit.", bracketed(trick, picked), bracketed(trick, rival));
    match certain.contains(&true) {
        true => text!["You thought of ", values(true), ". The rest I cannot tell: ", both],
        false => text!["This trick cannot tell me what you thought of: ", both],
    }
}

fn bracketed(trick: &Trick, picked: &[i64]) -> String {
    if let [only] = picked { only.to_string() } else { format!("({})", trick.naming(picked)) }
}
