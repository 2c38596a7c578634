//! What is said while a trick is performed.

use super::{heading, instruction, numbers_in_rows, think};
use crate::catalogue::{Argument, Message, and, message};
use crate::report::{Document, Text, strong, text};
use crate::trick::Trick;
use crate::tutor::trick::Event;

pub fn tell(document: &mut Document, trick: &Trick, event: &Event) {
    let is_list = trick.gives_a_list();
    let words = match event {
        Event::Began => {
            document.append(heading(trick));
            return;
        }
        Event::Think => return lines(document, think(trick)),
        Event::Spoken(places) => {
            return lines(
                document,
                trick.script[places.clone()].iter().filter_map(|cue| instruction(trick, cue)),
            );
        }
        Event::AskList(place) => return ask_about(document, trick, *place),
        Event::Pause => message!("patter-pause"),
        Event::Foretold(result) => message!("patter-foretold", result = result.to_string()),
        Event::AskResult => message!("patter-ask-result"),
        Event::NotANumber => message!("patter-not-a-result", is_list),
        Event::NotYesOrNo => message!("patter-not-yes-or-no"),
        Event::Named { secrets, .. } if !secrets.is_empty() => {
            message!("patter-named", picks = equations(secrets.iter().map(|(name, value)| (name, value))))
        }
        Event::Named { picked, certain, rival, .. } => named(trick, picked, certain, rival.as_deref()),
        Event::Impossible(result) | Event::Baffled(result)
            if let Some((many, lists)) = trick.labels().lists_of(result) =>
        {
            message!("patter-no-such-lists", many, lists)
        }
        Event::Impossible(result) => message!("patter-impossible", result = result.to_string()),
        Event::Baffled(result) => message!("patter-baffled", result = result.to_string()),
        Event::Left => message!("patter-left"),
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
    document.paragraph(message!("patter-ask-list", list = &cards.lists[place].name));
    let rows = numbers_in_rows(cards, place);
    document.preformatted(if rows.is_empty() { vec![message!("patter-empty-list").plain()] } else { rows });
}

fn equations<'a>(values: impl Iterator<Item = (&'a String, &'a i64)>) -> Argument {
    and(values.map(|(name, value)| text![name, " = ", strong(value)]))
}

fn named(trick: &Trick, picked: &[i64], certain: &[bool], rival: Option<&[i64]>) -> Message {
    let values = |only_certain: bool| match picked {
        [only] => strong(only).into(),
        _ => {
            let shown = (0..picked.len()).filter(|&place| certain[place] || !only_certain);
            equations(shown.map(|place| (&trick.picks[place].name, &picked[place])))
        }
    };
    let Some(rival) = rival else {
        return match certain.contains(&false) {
            true => message!("patter-unsure", picks = values(false)),
            false => message!("patter-named", picks = values(false)),
        };
    };
    let (first, second) = (bracketed(trick, picked), bracketed(trick, rival));
    match certain.contains(&true) {
        true => message!("patter-named-some", picks = values(true), first, second),
        false => message!("patter-named-none", first, second),
    }
}

fn bracketed(trick: &Trick, picked: &[i64]) -> String {
    if let [only] = picked { only.to_string() } else { format!("({})", trick.naming(picked)) }
}
