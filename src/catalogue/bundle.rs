//! The catalogue's files. Each is parsed when a message in it is first wanted.

use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use rustc_hash::FxHashMap;

use super::Language;
use super::markup::slot;

/// The language, the name and the text of each file.
const FILES: &[(&str, &str, &str)] = &include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// Fluent's numbers are floats, and ours must stay exact. So it chooses a plural form by a stand-in: this
/// much, plus a thousand times the slot of the real number, plus its last three digits.
const STAND_IN: i128 = 1_000_000_000_000;

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static PARSED: RefCell<FxHashMap<usize, Rc<Bundle>>> = RefCell::default();
}

/// The words of a message, with their markup. `None` if the language in use has no such message.
pub fn format(id: &str, attribute: Option<&str>, arguments: &FluentArgs) -> Option<String> {
    let bundle = holding(id)?;
    let message = bundle.get_message(id)?;
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute)?.value(),
        None => message.value()?,
    };
    let mut errors = Vec::new();
    let words = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(words.into_owned())
}

pub fn attributes(id: &str) -> Vec<String> {
    let bundle = holding(id);
    let message = bundle.as_ref().and_then(|bundle| bundle.get_message(id));
    message.iter().flat_map(|message| message.attributes()).map(|each| each.id().to_owned()).collect()
}

/// A number for Fluent, whose written form is in this slot.
pub fn number(number: i128, slot: usize) -> FluentValue<'static> {
    let is_small = (0..1000).contains(&number);
    (if is_small { number } else { STAND_IN + slot as i128 * 1000 + (number % 1000).abs() }).into()
}

fn write_stand_in<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let excess = usize::try_from(number.value as i128 - STAND_IN).ok()?;
    Some(slot(excess / 1000).to_string())
}

fn holding(id: &str) -> Option<Rc<Bundle>> {
    let (code, name) = (Language::in_use().code(), id.split('-').next()?);
    let place = FILES.iter().position(|file| (file.0, file.1) == (code, name))?;
    let parsed = || Rc::new(parse(code, FILES[place].2));
    Some(PARSED.with_borrow_mut(|all| Rc::clone(all.entry(place).or_insert_with(parsed))))
}

/// The tests make sure that every file parses, so errors are not looked at here.
fn parse(code: &str, text: &str) -> Bundle {
    let mut bundle = Bundle::new(code.parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(write_stand_in));
    let _ = bundle.add_builtins();
    bundle.add_resource_overriding(FluentResource::try_new(text.into()).unwrap_or_else(|(most, _)| most));
    bundle
}
