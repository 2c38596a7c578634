//! The flags that every command takes.

use std::ffi::OsString;

use super::given::{Given, flag, option};
use crate::catalogue::{Language, Message, message};
use crate::session::{Colouring, Flags, Setting};

const COLOURINGS: [(&str, Colouring); 3] =
    [("auto", Colouring::Auto), ("always", Colouring::Always), ("never", Colouring::Never)];

pub fn read(given: &mut Given) -> Flags {
    let languages = Language::ALL.iter().map(|&language| (language.code(), language));
    Flags {
        settings: given.values(option("set", "SETTING"), setting),
        at: given.text(option("at", "PILES")),
        after: given.text(option("after", "MOVES")),
        json: given.switch(flag("json")),
        max_positions: given.value(option("max-positions", "N"), amount),
        max_memory: given.value(option("max-memory", "MB"), amount),
        timeout: given.value(option("timeout", "SECONDS"), seconds),
        seed: given.number(option("seed", "N"), 0..=u64::MAX),
        color: given.choice(option("color", "WHEN"), COLOURINGS),
        language: given.choice(option("lang", "LANGUAGE"), languages),
    }
}

/// The flags that say how to show things. They count even in a line that is wrong, or that asks for help.
pub fn of_display(words: &[OsString]) -> Flags {
    let words = words.iter().filter_map(|word| word.to_str()).take_while(|word| *word != "--");
    let words: Vec<&str> = words.flat_map(|word| word.splitn(2, '=')).collect();
    let value_of = |name: &str| words.windows(2).rfind(|pair| pair[0] == name).map(|pair| pair[1]);
    let colouring = COLOURINGS.iter().find(|(name, _)| Some(*name) == value_of("--color"));
    Flags {
        json: words.contains(&"--json"),
        color: colouring.map(|&(_, colouring)| colouring),
        language: value_of("--lang").and_then(Language::of),
        ..Flags::default()
    }
}

fn setting(typed: &str) -> Result<Setting, Message> {
    Setting::parse(typed).ok_or_else(|| message!("arguments-wanted-setting"))
}

/// `1000000`, `1_000_000` or `10^6`.
fn amount(typed: &str) -> Result<u64, Message> {
    let digits = typed.replace('_', "");
    let (base, power) = digits.split_once('^').unwrap_or((&digits, "1"));
    let value =
        base.parse::<u64>().ok().zip(power.parse().ok()).and_then(|(base, power)| base.checked_pow(power));
    value.filter(|&value| value > 0).ok_or_else(|| message!("arguments-wanted-amount"))
}

fn seconds(typed: &str) -> Result<f64, Message> {
    let value = typed.parse().ok().filter(|value: &f64| value.is_finite() && *value >= 0.0);
    value.ok_or_else(|| message!("arguments-wanted-seconds"))
}
