//! The flags that every command takes.

use clap::{Args, ValueEnum};

use crate::budget::Limits;

const DEFAULT_SECONDS: f64 = 12.0;

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Options for every command")]
pub struct Flags {
    /// Override a `let`, or pick one member of a `vary`
    #[arg(long = "set", global = true, value_name = "NAME=VALUE", value_parser = setting)]
    pub settings: Vec<Setting>,

    /// Start from other piles: --at 5,3,1
    #[arg(long, global = true, value_name = "PILES", allow_hyphen_values = true)]
    pub at: Option<String>,

    /// Look at the position after some moves: --after "+3, +2"
    #[arg(long, global = true, value_name = "MOVES", allow_hyphen_values = true)]
    pub after: Option<String>,

    /// Print one JSON document, and nothing else
    #[arg(long, global = true)]
    pub json: bool,

    /// Hold at most this many positions [default: 250000000]
    #[arg(long, global = true, value_name = "N", value_parser = amount)]
    pub max_positions: Option<u64>,

    /// Use at most this much memory for positions [default: 1500]
    #[arg(long, global = true, value_name = "MB", value_parser = amount)]
    pub max_memory: Option<u64>,

    /// Stop after this long; 0 never stops [default: 12]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<f64>,

    /// Make the same choices again in play, quiz and worksheet
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,

    /// When to use colour [default: auto]
    #[arg(long, global = true, value_name = "WHEN")]
    pub color: Option<Colouring>,
}

/// `N=22`. The value is an expression that has not been read yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: String,
    pub value: String,
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    Auto,
    Always,
    Never,
}

impl Flags {
    pub fn limits(&self) -> Limits {
        let usual = Limits::default();
        Limits {
            positions: self.max_positions.unwrap_or(usual.positions),
            bytes: self.max_memory.map_or(usual.bytes, |megabytes| megabytes.saturating_mul(1 << 20)),
            ..usual
        }
    }

    pub fn seconds(&self) -> Option<f64> {
        Some(self.timeout.unwrap_or(DEFAULT_SECONDS)).filter(|&seconds| seconds > 0.0)
    }

    /// These flags, with the standing ones wherever these say nothing.
    pub fn over(self, standing: &Flags) -> Flags {
        let standing = standing.clone();
        let mut settings = standing.settings;
        settings.retain(|old| self.settings.iter().all(|new| new.name != old.name));
        settings.extend(self.settings);
        Flags {
            settings,
            at: self.at.or(standing.at),
            after: self.after.or(standing.after),
            json: self.json || standing.json,
            max_positions: self.max_positions.or(standing.max_positions),
            max_memory: self.max_memory.or(standing.max_memory),
            timeout: self.timeout.or(standing.timeout),
            seed: self.seed.or(standing.seed),
            color: self.color.or(standing.color),
        }
    }
}

pub fn setting(typed: &str) -> Result<Setting, &'static str> {
    match typed.split_once('=').map(|(name, value)| (name.trim(), value.trim())) {
        Some((name, value)) if !name.is_empty() && !value.is_empty() => {
            Ok(Setting { name: name.into(), value: value.into() })
        }
        _ => Err("write a name and its value, such as N=22"),
    }
}

/// `1000000`, `1_000_000` or `10^6`.
fn amount(typed: &str) -> Result<u64, &'static str> {
    let digits = typed.replace('_', "");
    let (base, power) = digits.split_once('^').unwrap_or((&digits, "1"));
    let value =
        base.parse::<u64>().ok().zip(power.parse().ok()).and_then(|(base, power)| base.checked_pow(power));
    value.filter(|&value| value > 0).ok_or("write a whole number above 0, such as 5000 or 10^9")
}

fn seconds(typed: &str) -> Result<f64, &'static str> {
    let value = typed.parse().ok().filter(|value: &f64| value.is_finite() && *value >= 0.0);
    value.ok_or("write a number of seconds, such as 60 or 0.5")
}
