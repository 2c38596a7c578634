//! An outcome with its diagnostics, and how it is to be shown.

use serde::{Serialize, Serializer};

use super::diagnostics::{DiagnosticJson, diagnostics_json, diagnostics_of, in_reading_order};
use super::{Exit, Facts, Flags, Outcome};
use crate::catalogue::Language;
use crate::diagnostic::{Diagnostic, Severity};
use crate::failure::{Failure, Fallible};

pub struct Reply<O = Outcome> {
    pub outcome: O,
    /// Errors, warnings and notes, for standard error.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether `--json` was given.
    pub wants_json: bool,
    pub language: Language,
}

impl Reply {
    pub fn failed(failure: impl Into<Failure>) -> Reply {
        Reply::of(Err(failure.into()), Vec::new(), &Flags::default())
    }
}

impl<O: From<Failure>> Reply<O> {
    pub fn of(done: Fallible<O>, mut diagnostics: Vec<Diagnostic>, flags: &Flags) -> Reply<O> {
        diagnostics.extend(done.as_ref().err().into_iter().flat_map(diagnostics_of));
        Reply {
            outcome: done.unwrap_or_else(O::from),
            diagnostics: in_reading_order(diagnostics),
            wants_json: flags.json,
            language: flags.language(),
        }
    }
}

impl<O: Facts> Reply<O> {
    pub fn map<P>(self, wrap: impl FnOnce(O) -> P) -> Reply<P> {
        let Reply { outcome, diagnostics, wants_json, language } = self;
        Reply { outcome: wrap(outcome), diagnostics, wants_json, language }
    }

    pub fn exit(&self) -> Exit {
        self.outcome.exit()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }
}

/// The outcome's keys, and then its diagnostics.
impl<O: Facts> Serialize for Reply<O> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<T> {
            #[serde(flatten)]
            facts: T,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            errors: Vec<DiagnosticJson>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            warnings: Vec<DiagnosticJson>,
        }
        let [errors, warnings] = [Severity::Error, Severity::Warning]
            .map(|severity| diagnostics_json(&self.diagnostics, severity));
        Json { facts: self.outcome.json(), errors, warnings }.serialize(serializer)
    }
}
