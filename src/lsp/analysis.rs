//! What a document's text comes to: at a glance after each key, and then by solving it aside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::document::Document;
use crate::budget::{Progress, Stop, Watcher};
use crate::catalogue::{Language, message};
use crate::diagnostic::{Diagnostic, Severity};
use crate::failure::{Failure, Fallible};
use crate::report::check::lines::complaint;
use crate::report::{Terminal, claims, solve};
use crate::session::{Claim, Context, Flags, InMemory, game, in_reading_order, inspect, judge};
use crate::source::Span;
use crate::syntax::tree::{File, FileKind, Statement, StatementKind};

/// A millisecond or two.
pub const GLANCE_STEPS: u64 = 300_000;
/// About a second, for the claims and again for the questions.
const SOLVING_STEPS: u64 = 300_000_000;
const MEGABYTES: u64 = 300;
const LONGEST_HINT: usize = 80;

#[derive(Default)]
pub struct Analysis {
    pub diagnostics: Vec<Diagnostic>,
    pub hints: Vec<Hint>,
}

pub struct Hint {
    pub after: Span,
    pub label: String,
    pub detail: Option<String>,
}

pub struct Job {
    file: File,
    language: Language,
    pub(super) is_stale: Arc<AtomicBool>,
    pub steps: u64,
}

/// The mistakes that can be seen without playing.
pub fn at_a_glance(file: &File) -> Analysis {
    let (inspected, mut diagnostics) = within(&InMemory::holding(b"", GLANCE_STEPS), file, inspect);
    match inspected {
        Err(Failure::Wrong(mistakes)) => diagnostics.extend(mistakes),
        _ => diagnostics.extend(file.diagnostics.clone()),
    }
    Analysis { diagnostics: in_reading_order(diagnostics), hints: Vec::new() }
}

impl Job {
    pub(super) fn of(document: &Document) -> Job {
        let (file, is_stale) = (document.file.clone(), Arc::clone(&document.is_stale));
        Job { file, language: Language::in_use(), is_stale, steps: SOLVING_STEPS }
    }

    /// On any thread. It ends early once the document has changed.
    pub fn run(&self) -> Analysis {
        if self.is_stale.load(Relaxed) { Analysis::default() } else { self.language.during(|| self.solve()) }
    }

    fn solve(&self) -> Analysis {
        let host = InMemory::holding(b"", self.steps).watched_by(Arc::<AtomicBool>::clone(&self.is_stale));
        let (judged, mut diagnostics) = within(&host, &self.file, judge);
        let mut hints = Vec::new();
        let heading = self.file.statements.first().map(|first| &first.span);
        match judged {
            Ok(findings) => {
                // The phrases after a game's first are its answers, which have hints of their own.
                let mut summary = findings.summary.clone();
                summary.0.truncate(if self.file.kind() == FileKind::Game { 1 } else { usize::MAX });
                hints.extend(heading.map(|after| Hint::new(after, &summary.phrase().plain(), None)));
                hints.extend(self.answers(&host));
                hints.extend(findings.claims.iter().map(verdict));
                diagnostics.extend(findings.claims.iter().filter_map(refutation));
            }
            Err(Failure::Wrong(mistakes)) => diagnostics.extend(mistakes),
            Err(Failure::Stopped(_)) => {
                hints.extend(heading.map(|after| Hint::new(after, &message!("lsp-too-large").plain(), None)));
                diagnostics.extend(at_a_glance(&self.file).diagnostics);
            }
        }
        hints.retain(|hint| !hint.label.is_empty());
        Analysis { diagnostics: in_reading_order(diagnostics), hints }
    }

    fn answers(&self, host: &InMemory) -> Vec<Hint> {
        let is_ask = |statement: &&Statement| matches!(statement.kind, StatementKind::Ask(_));
        let asks: Vec<&Statement> = self.file.statements.iter().filter(is_ask).collect();
        if asks.is_empty() || self.file.kind() != FileKind::Game {
            return Vec::new();
        }
        let (answers, _) = within(host, &self.file, |context, file| {
            let family = game::open(context, file)?;
            let answers =
                family.program.asks.iter().map(|ask| game::Answer::to(&family, ask, &context.budget));
            Ok(answers.map(Result::ok).collect::<Vec<_>>())
        });
        let hints = asks.iter().zip(answers.unwrap_or_default()).filter_map(|(ask, answer)| {
            let shown = Terminal::PLAIN.draw(&solve::values(&answer?));
            Some(Hint::new(&ask.span, &format!("→ {}", shown.lines().next()?.trim()), Some(shown.clone())))
        });
        hints.collect()
    }
}

impl Hint {
    fn new(after: &Span, words: &str, detail: Option<String>) -> Hint {
        let mut label: String = words.chars().take(LONGEST_HINT).collect();
        label.extend((label.len() < words.len()).then_some('…'));
        Hint { after: after.clone(), label, detail }
    }
}

/// The result, and the warnings.
fn within<T>(
    host: &InMemory,
    file: &File,
    work: impl FnOnce(&mut Context, &File) -> Fallible<T>,
) -> (Fallible<T>, Vec<Diagnostic>) {
    let mut context = Context::new(host, Flags { max_memory: Some(MEGABYTES), ..Flags::default() });
    (work(&mut context, file), context.diagnostics)
}

fn verdict(claim: &Claim) -> Hint {
    Hint::new(&claim.span, &claims::mark(claim.status).plain(), claim.account().map(|why| why.plain()))
}

/// The file can still be used, so it is no error here. An undecided claim has its hint.
fn refutation(claim: &Claim) -> Option<Diagnostic> {
    let refuted = complaint(claim).filter(Diagnostic::is_error)?;
    Some(Diagnostic { severity: Severity::Warning, ..refuted })
}

/// Work stops once the flag is set.
impl Watcher for AtomicBool {
    fn poll(&self, _: Progress) -> Result<(), Stop> {
        if self.load(Relaxed) { Err(Stop::Cancelled) } else { Ok(()) }
    }
}
