//! An open file, and what is known of it in the editor's terms: lines from 0, and columns in UTF-16 units.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use lsp_types::{self as lsp, Position, Range, Uri};

use super::analysis::{self, Analysis, Hint};
use crate::catalogue::message;
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::{Source, Span};
use crate::syntax::{self, tree::File};

/// Finding a diagnostic's place takes a pass over the text, and nobody reads more than these.
const MOST_DIAGNOSTICS: usize = 200;

pub struct Document {
    pub uri: Uri,
    pub version: i32,
    pub source: Arc<Source>,
    pub file: File,
    pub analysis: Analysis,
    pub is_solved: bool,
    /// Set by the next edit, so that solving gives way.
    pub is_stale: Arc<AtomicBool>,
}

impl Document {
    pub fn new(uri: Uri, version: i32, text: &str) -> Document {
        let source = Source::new(uri.as_str(), text);
        let file = syntax::parse_file(&source);
        let analysis = analysis::at_a_glance(&file);
        Document { uri, version, source, file, analysis, is_solved: false, is_stale: Arc::default() }
    }

    pub fn diagnostics(&self) -> Vec<lsp::Diagnostic> {
        self.analysis.diagnostics.iter().take(MOST_DIAGNOSTICS).map(|each| self.diagnostic(each)).collect()
    }

    /// The fixes of the diagnostics on some lines.
    pub fn fixes(&self, lines: Range) -> Vec<lsp::CodeAction> {
        let actions = self.analysis.diagnostics.iter().take(MOST_DIAGNOSTICS).filter_map(|each| {
            let (fix, diagnostic) = (each.fix.as_ref()?, self.diagnostic(each));
            let edit = lsp::TextEdit::new(range(&fix.span), fix.text.clone());
            let mended = fix.line_text().lines().map(str::trim).collect::<Vec<_>>().join(" ⏎ ");
            let title =
                if mended.is_empty() { message!("lsp-fix-delete") } else { message!("lsp-fix", mended) };
            share_a_line(diagnostic.range, lines).then(|| lsp::CodeAction {
                title: title.plain(),
                kind: Some(lsp::CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![diagnostic]),
                edit: Some(lsp::WorkspaceEdit::new([(self.uri.clone(), vec![edit])].into())),
                is_preferred: Some(true),
                ..lsp::CodeAction::default()
            })
        });
        actions.collect()
    }

    pub fn hints(&self, lines: Range) -> Vec<lsp::InlayHint> {
        let hints = self.analysis.hints.iter().map(|Hint { after, label, detail }| lsp::InlayHint {
            position: range(after).end,
            label: label.clone().into(),
            tooltip: detail.clone().map(Into::into),
            padding_left: Some(true),
            padding_right: None,
            kind: None,
            text_edits: None,
            data: None,
        });
        hints.filter(|hint| share_a_line(Range::new(hint.position, hint.position), lines)).collect()
    }

    pub fn location(&self, span: &Span) -> lsp::Location {
        lsp::Location::new(self.uri.clone(), range(span))
    }

    fn diagnostic(&self, diagnostic: &Diagnostic) -> lsp::Diagnostic {
        let mut places =
            diagnostic.labels.iter().filter(|(span, _)| Arc::ptr_eq(span.source(), &self.source));
        let main = places.next().map(|(span, _)| range(span)).unwrap_or_default();
        let others = places.map(|(span, words)| lsp::DiagnosticRelatedInformation {
            location: self.location(span),
            message: words.clone().unwrap_or_else(|| message!("diagnostic-here")).plain(),
        });
        let sentences = [Some(&diagnostic.message), diagnostic.help.as_ref()].into_iter().flatten();
        lsp::Diagnostic {
            range: main,
            severity: Some(match diagnostic.severity {
                Severity::Error => lsp::DiagnosticSeverity::ERROR,
                Severity::Warning => lsp::DiagnosticSeverity::WARNING,
                Severity::Note => lsp::DiagnosticSeverity::INFORMATION,
            }),
            code: Some(lsp::NumberOrString::String(diagnostic.message.id().into())),
            source: Some("numgame".into()),
            message: sentences.map(|sentence| sentence.plain()).collect::<Vec<_>>().join("\n"),
            related_information: Some(others.collect()),
            ..lsp::Diagnostic::default()
        }
    }
}

/// The text after a change: of a range, or else of the whole.
pub fn edited(mut text: String, change: lsp::TextDocumentContentChangeEvent) -> String {
    let Some(Range { start, end }) = change.range else { return change.text };
    let start = byte_at(&text, start);
    text.replace_range(start..byte_at(&text, end).max(start), &change.text);
    text
}

/// A place beyond a line or the text is taken for its end.
pub fn byte_at(text: &str, Position { line, character }: Position) -> usize {
    let start: usize = text.split_inclusive('\n').take(line as usize).map(str::len).sum();
    let mut passed = 0;
    let before = text[start..].chars().take_while(|&c| {
        passed += c.len_utf16();
        c != '\n' && passed <= character as usize
    });
    start + before.map(char::len_utf8).sum::<usize>()
}

pub fn range(span: &Span) -> Range {
    let position = |byte: usize| {
        let before = &span.source().text[..byte];
        Position::new(
            before.matches('\n').count() as u32,
            units(before.rsplit('\n').next().unwrap_or_default()),
        )
    };
    Range::new(position(span.bytes().start), position(span.bytes().end))
}

pub fn units(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

fn share_a_line(one: Range, other: Range) -> bool {
    one.start.line <= other.end.line && other.start.line <= one.end.line
}
