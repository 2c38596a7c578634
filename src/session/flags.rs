//! The flags that every command takes.

use crate::budget::Limits;
use crate::catalogue::Language;

const DEFAULT_SECONDS: f64 = 12.0;

#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub settings: Vec<Setting>,
    pub at: Option<String>,
    pub after: Option<String>,
    pub json: bool,
    pub max_positions: Option<u64>,
    pub max_memory: Option<u64>,
    pub timeout: Option<f64>,
    pub seed: Option<u64>,
    pub color: Option<Colouring>,
    pub language: Option<Language>,
}

/// `N=22`. The value is an expression that has not been read yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: String,
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub fn language(&self) -> Language {
        self.language.unwrap_or_else(Language::in_use)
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
            language: self.language.or(standing.language),
        }
    }
}

impl Setting {
    pub fn parse(typed: &str) -> Option<Setting> {
        let (name, value) = typed.split_once('=').map(|(name, value)| (name.trim(), value.trim()))?;
        (!name.is_empty() && !value.is_empty()).then(|| Setting { name: name.into(), value: value.into() })
    }
}
