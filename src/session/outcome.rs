//! What a command gives back.

use std::process::ExitCode;

use serde::{Serialize, Serializer};

use super::{Flags, tree, trick, worksheet};
use super::{
    check, examples, explain, export, graph, limit_reached, mark, new, play, puzzle, quiz, solve, table,
};
use crate::catalogue::{Language, Message};
use crate::diagnostic::{Diagnostic, Severity};
use crate::failure::{Failure, Fallible};

/// How a command ended. The greater is the worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Done,
    /// A limit stopped the work, or left a claim undecided.
    Stopped,
    Refuted,
    Wrong,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Exit::Done => 0,
            Exit::Refuted => 1,
            Exit::Wrong => 2,
            Exit::Stopped => 3,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> ExitCode {
        exit.code().into()
    }
}

/// What a program can learn from an outcome. People get its `report::Report`.
pub trait Facts {
    /// An object. The reply's diagnostics are added to it.
    fn json(&self) -> impl Serialize;

    fn exit(&self) -> Exit {
        Exit::Done
    }
}

/// Declares [`Outcome`], with a way in for each kind and one way out for all of them.
macro_rules! outcomes {
    ($($kind:ident($inner:ty)),* $(,)?) => {
        pub enum Outcome {
            $($kind(Box<$inner>)),*
        }

        $(impl From<$inner> for Outcome {
            fn from(inner: $inner) -> Outcome {
                Outcome::$kind(Box::new(inner))
            }
        })*

        macro_rules! with_each_outcome {
            ($outcome:expr, $name:ident => $result:expr) => {
                match $outcome {
                    $(Outcome::$kind($name) => $result),*
                }
            };
        }
        pub(crate) use with_each_outcome;
    };
}

outcomes! {
    Solve(solve::Outcome),
    Table(table::Outcome),
    Explain(explain::Outcome),
    Play(play::Outcome),
    Check(check::Outcome),
    Tree(tree::Outcome),
    Graph(graph::Outcome),
    Quiz(quiz::Outcome),
    Worksheet(worksheet::Outcome),
    Mark(mark::Outcome),
    Export(export::Outcome),
    Puzzle(puzzle::Outcome),
    Trick(trick::Outcome),
    Special(super::special::Outcome),
    Examples(examples::Outcome),
    New(new::Outcome),
    Failed(Failure),
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_each_outcome!(self, inner => inner.json().serialize(serializer))
    }
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        self
    }

    fn exit(&self) -> Exit {
        with_each_outcome!(self, inner => inner.exit())
    }
}

impl Facts for Failure {
    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json {
            status: &'static str,
        }
        Json { status: if self.exit() == Exit::Wrong { "error" } else { "stopped" } }
    }

    fn exit(&self) -> Exit {
        match self {
            Failure::Wrong(_) => Exit::Wrong,
            Failure::Stopped(_) => Exit::Stopped,
        }
    }
}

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

pub fn diagnostics_of(failure: &Failure) -> Vec<Diagnostic> {
    match failure {
        Failure::Wrong(diagnostics) => diagnostics.clone(),
        Failure::Stopped(stop) => vec![limit_reached(*stop)],
    }
}

/// Each diagnostic once: those with a place from the top of the file down, then the rest.
pub fn in_reading_order(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let place = |each: &Diagnostic| each.span().map(|span| (span.source().name.clone(), span.bytes().start));
    diagnostics
        .sort_by_cached_key(|each| (each.span().is_none(), place(each), format!("{:?}", each.message)));
    diagnostics.dedup();
    diagnostics
}

#[derive(Clone, Serialize)]
pub struct DiagnosticJson {
    line: usize,
    column: usize,
    message: Message,
    help: Option<Message>,
    file: Option<String>,
    code: &'static str,
    fix: Option<FixJson>,
}

#[derive(Clone, Serialize)]
struct FixJson {
    line: usize,
    /// The whole line as it should be.
    text: String,
}

/// The errors, or else the warnings and notes. One that has no place is put at the very start.
pub fn diagnostics_json(diagnostics: &[Diagnostic], severity: Severity) -> Vec<DiagnosticJson> {
    let chosen = diagnostics.iter().filter(|each| each.is_error() == (severity == Severity::Error));
    let objects = chosen.map(|each| DiagnosticJson {
        line: each.span().map_or(1, |span| span.line()),
        column: each.span().map_or(1, |span| span.column()),
        message: each.message.clone(),
        help: each.help.clone(),
        file: each.span().map(|span| span.source().name.clone()),
        code: each.message.id(),
        fix: each.fix.as_ref().map(|fix| FixJson { line: fix.span.line(), text: fix.line_text() }),
    });
    objects.collect()
}
