//! Leads from the errors of a file to what was meant. A fix is offered only once it has been checked.

use std::ops::Range;

use super::mistake::Mistake;
use crate::diagnostic::{Diagnostic, Fix};
use crate::failure::{Failure, Fallible};
use crate::source::{Source, Span};
use crate::syntax::tree::{File, FileKind};
use crate::syntax::{self, Retelling};

/// Each fix costs a check of the whole file, so a file longer than this gets none.
const LONGEST_FILE: usize = 20_000;
/// The steps that checking one fix may take.
pub const FIX_STEPS: u64 = 5_000_000;
/// How many mistakes of one line a single fix may mend.
const MOST_ROUNDS: usize = 3;

/// The errors of a file, with their fixes unchecked, or `None` if a limit came first.
pub trait Errors: Fn(&File) -> Option<Vec<Diagnostic>> {}
impl<F: Fn(&File) -> Option<Vec<Diagnostic>>> Errors for F {}

pub fn errors_in<T>(result: Fallible<T>) -> Option<Vec<Diagnostic>> {
    match result {
        Ok(_) => Some(Vec::new()),
        Err(Failure::Wrong(diagnostics)) => {
            Some(diagnostics.into_iter().filter(Diagnostic::is_error).collect())
        }
        Err(Failure::Stopped(_)) => None,
    }
}

pub fn with_fixes<T>(result: Fallible<T>, file: &File, errors_of: impl Errors) -> Fallible<T> {
    let Err(Failure::Wrong(mut diagnostics)) = result else { return result };
    if file.span.text().len() > LONGEST_FILE {
        diagnostics.iter_mut().for_each(|diagnostic| diagnostic.fix = None);
        return Err(Failure::Wrong(diagnostics));
    }
    let advice = Advice::of(file, &diagnostics);
    let mut improved: Vec<Diagnostic> = Vec::new();
    for diagnostic in diagnostics {
        let better = if diagnostic.is_error() { advice.best(diagnostic, &errors_of) } else { diagnostic };
        // Several errors of one line may have one cause.
        if !improved.contains(&better) {
            improved.push(better);
        }
    }
    Err(Failure::Wrong(improved))
}

struct Advice<'a> {
    file: &'a File,
    /// Of a game.
    retelling: Option<Retelling<'a>>,
}

impl<'a> Advice<'a> {
    fn of(file: &'a File, diagnostics: &[Diagnostic]) -> Advice<'a> {
        let mut faulty: Vec<Span> =
            diagnostics.iter().filter_map(|error| statement_of(file, error)).cloned().collect();
        faulty.dedup();
        Advice { file, retelling: (file.kind() == FileKind::Game).then(|| Retelling::of(file, &faulty)) }
    }

    fn best(&self, error: Diagnostic, errors_of: &impl Errors) -> Diagnostic {
        let Some(statement) = statement_of(self.file, &error) else { return error };
        let is_unread = self.file.unread.contains(statement);
        let lack = self.retelling.as_ref().and_then(|retelling| retelling.lack(statement));
        if let Some(lack) = lack.filter(|_| is_unread || Mistake::is_unknown_word(&error)) {
            return lack;
        }
        for mut candidate in self.candidates(&error) {
            // It names two readings, and so has no fix.
            let Some(fix) = candidate.fix.take() else {
                if is_unread || Mistake::is_unknown_word(&error) {
                    return candidate;
                }
                continue;
            };
            // Words that have been put in or left out by guesswork are no ground for retelling the line.
            let only_opens =
                candidate.span().is_some_and(|span| span.bytes().start == statement.bytes().start);
            let may_retell =
                (only_opens && syntax::opens_a_rule(&fix.line_text())) || fix.text.contains('\n');
            let Some(mended) = mended(&fix, may_retell, errors_of) else {
                continue;
            };
            if mended.text == fix.line_text() {
                return Diagnostic { fix: Some(fix), ..candidate };
            }
            return syntax::rewritten(candidate, mended);
        }
        match error.fix {
            Some(_) if is_unread => syntax::withdrawn(error, statement),
            _ => Diagnostic { fix: None, ..error },
        }
    }

    /// The line retold, and then the error's own fix. Where the two agree, the error says more exactly what is wrong.
    fn candidates(&self, error: &Diagnostic) -> Vec<Diagnostic> {
        let retold = statement_of(self.file, error).and_then(|statement| {
            let retold = self.retelling.as_ref()?.retold(statement)?;
            if self.file.unread.contains(statement) {
                return Some(Diagnostic { labels: error.labels.clone(), ..retold });
            }
            // Any other mistake in a line that could be read is a real one, and other words would hide it.
            let is_in_words = Mistake::is_of_types(error) && !statement.text().contains(['{', '[']);
            (Mistake::is_unknown_word(error) || is_in_words).then_some(retold)
        });
        let line = |diagnostic: &Diagnostic| diagnostic.fix.as_ref().map(|fix| fix.line_text());
        let retold = retold.filter(|retold| error.fix.is_none() || line(retold) != line(error));
        retold.into_iter().chain(Some(error.clone()).filter(|error| error.fix.is_some())).collect()
    }
}

fn statement_of<'a>(file: &'a File, error: &Diagnostic) -> Option<&'a Span> {
    let place = error.span().filter(|_| error.is_error() && !Mistake::is_of_whole_file(error))?;
    let mut statements = file.unread.iter().chain(file.statements.iter().map(|statement| &statement.span));
    statements.find(|statement| touches(place, statement.source(), &statement.bytes()))
}

fn touches(span: &Span, source: &Source, bytes: &Range<usize>) -> bool {
    std::ptr::eq(&**span.source(), source)
        && span.bytes().start <= bytes.end
        && bytes.start <= span.bytes().end
}

/// The fix as one for its whole line, with any others that the line then needs, if they leave it with no error.
fn mended(fix: &Fix, may_retell: bool, errors_of: &impl Errors) -> Option<Fix> {
    let (source, line) = (fix.span.source(), fix.span.whole_line());
    let (before, after) = (&source.text[..line.bytes().start], &source.text[line.bytes().end..]);
    let mut text = fix.line_text();
    for _ in 0..MOST_ROUNDS {
        let draft = Source::new(&source.name, &[before, &text, after].concat());
        let (file, new) = (syntax::parse_file(&draft), before.len()..before.len() + text.len());
        let errors = errors_of(&file)?;
        let is_new = |error: &&Diagnostic| {
            !Mistake::is_of_whole_file(error)
                && error.labels.iter().any(|(span, _)| touches(span, &draft, &new))
        };
        let Some(error) = errors.iter().find(is_new) else { return Some(Fix { span: line, text }) };
        let next = if may_retell {
            Advice::of(&file, &errors).candidates(error).into_iter().next()?.fix
        } else {
            error.fix.clone()
        }?;
        let bytes = next.span.bytes();
        if bytes.start < new.start || new.end < bytes.end {
            return None;
        }
        text.replace_range(bytes.start - new.start..bytes.end - new.start, &next.text);
    }
    None
}
