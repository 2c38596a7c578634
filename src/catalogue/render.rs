//! A message as words, in the language in use.

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Serialize, Serializer};

use super::message::Joiner;
use super::text::Text;
use super::{Argument, Message, bundle, markup, message};

impl Message {
    pub fn text(&self) -> Text {
        self.find().unwrap_or_else(|| {
            debug_assert!(false, "{self:?} is not in the catalogue");
            self.id.into()
        })
    }

    /// The words without their styles.
    pub fn plain(&self) -> String {
        self.text().plain()
    }

    /// For an [`entry`](Message::entry) that its table may lack.
    pub fn find(&self) -> Option<Text> {
        let (mut values, mut slots, mut nested) = (FluentArgs::new(), Vec::new(), Vec::new());
        for (name, argument) in &self.arguments {
            let value = match argument {
                Argument::Choice(key) => FluentValue::from(*key),
                Argument::Number(number) | Argument::Count(number) => bundle::number(*number, slots.len()),
                _ => markup::slot(slots.len()).to_string().into(),
            };
            values.set(*name, value);
            if let Argument::Message(inner) = argument {
                nested.push((slots.len(), inner));
            }
            slots.push(argument.text());
            if let Argument::Player(player) = argument {
                for case in bundle::attributes(UNDECLINED) {
                    values.set(format!("{name}-{case}"), markup::slot(slots.len()).to_string());
                    slots.push(declined(player, Some(&case)));
                }
            }
        }
        let mut words = bundle::format(self.id, self.attribute.as_deref(), &values)?;
        if let Some(first) = words.chars().next().filter(|_| self.is_capitalised) {
            words.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
            if let Some(&(place, inner)) = nested.iter().find(|(place, _)| markup::slot(*place) == first) {
                slots[place] = inner.clone().capitalised().text();
            }
        }
        Some(markup::read(&words, &slots))
    }

    /// The keys of the table that this message is.
    pub fn keys(&self) -> Vec<String> {
        bundle::attributes(self.id)
    }
}

impl Argument {
    pub fn text(&self) -> Text {
        match self {
            Argument::Number(number) => number.to_string().into(),
            Argument::Count(amount) => grouped(*amount).into(),
            Argument::Choice(key) => (*key).into(),
            Argument::Player(name) => declined(name, None),
            Argument::Text(text) => text.clone(),
            Argument::Message(message) => message.text(),
            Argument::List(joiner, items) => joined(*joiner, items),
        }
    }
}

/// The forms of a name that the language does not know.
const UNDECLINED: &str = "names-other";

fn declined(name: &str, case: Option<&str>) -> Text {
    let known = bundle::format("names-known", None, &FluentArgs::new()).unwrap_or_default();
    let mut ids = known.split_whitespace().map(|key| format!("names-{key}"));
    let is_spelt_so = |id: &String| {
        let spellings = bundle::format(id, Some("spellings"), &FluentArgs::new()).unwrap_or_default();
        spellings.split_whitespace().any(|spelling| spelling.to_lowercase() == name.to_lowercase())
    };
    let id = ids.find(is_spelt_so).unwrap_or_else(|| UNDECLINED.into());
    let values = FluentArgs::from_iter([("name", markup::slot(0).to_string())]);
    bundle::format(&id, case, &values)
        .map_or_else(|| name.into(), |words| markup::read(&words, &[name.into()]))
}

fn grouped(amount: i128) -> String {
    let mut written = amount.to_string();
    let sign = usize::from(amount < 0);
    for place in (sign + 1..written.len().saturating_sub(2)).rev().step_by(3) {
        written.insert_str(place, &message!("words-between-thousands").plain());
    }
    written
}

fn joined(joiner: Joiner, items: &[Argument]) -> Text {
    let commas = |items: &[Argument]| Text::join(items.iter().map(Argument::text), ", ");
    match (joiner, items) {
        (Joiner::Mark(mark), _) => Text::join(items.iter().map(Argument::text), mark),
        (_, [] | [_]) => commas(items),
        (Joiner::And, [most @ .., last]) => {
            message!("words-and", most = commas(most), last = last.text()).text()
        }
        (Joiner::Or, [most @ .., last]) => {
            message!("words-or", most = commas(most), last = last.text()).text()
        }
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Text {
        message.text()
    }
}

impl From<&Message> for Text {
    fn from(message: &Message) -> Text {
        message.text()
    }
}

impl From<Argument> for Text {
    fn from(argument: Argument) -> Text {
        argument.text()
    }
}

/// In JSON a message is its words.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.plain())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::text::{Style, code};
    use crate::catalogue::{Language, and, count, or, player};

    fn russian<T>(work: impl FnOnce() -> T) -> T {
        Language::of("ru_RU.UTF-8").unwrap().during(work)
    }

    #[test]
    fn plurals_follow_the_last_digits_of_exact_numbers() {
        let moves = |amount: i64| message!("words-moves", moves = count(amount)).plain();
        assert_eq!([1, 2, 1001].map(moves), ["1 move", "2 moves", "1,001 moves"]);
        assert_eq!(
            russian(|| [1, 2, 5, 11, 21].map(moves)),
            ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]
        );
        let huge = russian(|| moves(250_000_000_000_000_001));
        assert_eq!(huge.replace('\u{a0}', " "), "250 000 000 000 000 001 ход");
    }

    #[test]
    fn lists_are_joined_by_the_language() {
        let lists = || [and([1]), and([1, 2]), or([1, 2, -3000])].map(|list| list.text().plain());
        assert_eq!(lists(), ["1", "1 and 2", "1, 2 or -3000"]);
        assert_eq!(russian(lists), ["1", "1 и 2", "1, 2 или -3000"]);
    }

    #[test]
    fn known_names_decline_and_others_stay_as_typed() {
        let genitive = |name| declined(name, Some("genitive")).plain();
        assert_eq!(russian(|| ["Ваня", "First", "Маша"].map(genitive)), ["Вани", "Первого", "игрока Маша"]);
        assert_eq!(russian(|| player("Petya").text().plain()), "Петя");
        assert_eq!(player("Петя").text().plain(), "Петя");
    }

    #[test]
    fn arguments_are_never_markup() {
        let typed = "<strong>`{ $last }\u{e001}";
        let text = and([typed.into(), code("+1")]).text();
        assert_eq!(text.plain(), format!("{typed} and +1"));
        assert_eq!(text.0.iter().map(|run| run.style).collect::<Vec<_>>(), [Style::Plain, Style::Code]);
    }
}
