//! Mistakes in single characters: letters, quotes, brackets, commas and signs.

use super::Scene;
use super::vocabulary::{latin_twin, native_sign};
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::syntax::grammar::Rule;
use crate::syntax::mistake::Mistake;
use crate::syntax::token::Token;
use crate::syntax::words::{KEYWORDS, STATEMENT_WORDS, among};

/// How many tokens a title or label typed without quotes is taken to have, at most.
const LONGEST_LABEL: usize = 8;

impl Scene<'_> {
    pub(super) fn look_alike_letters(&self) -> Option<Diagnostic> {
        let read = self.tokens.iter().take(self.at + 1);
        read.filter(|token| token.rule == Rule::word && token.english.is_none()).find_map(|token| {
            let letter = token.text.chars().find(|&letter| latin_twin(letter).is_some())?;
            let latin: String =
                token.text.chars().map(|letter| latin_twin(letter).unwrap_or(letter)).collect();
            let word = among(STATEMENT_WORDS, &latin).or_else(|| among(KEYWORDS, &latin))?;
            self.report_with_fix(Mistake::LookAlike { letter, word }, token, word)
        })
    }

    pub(super) fn unclosed_quote(&self) -> Option<Diagnostic> {
        let token = self.tokens.iter().find(|token| token.rule == Rule::unclosed_quote)?;
        let closing = if token.text.starts_with('«') { "»" } else { "\"" };
        self.report_with_fix(
            Mistake::UnclosedQuote { closing },
            token,
            &format!("{}{closing}", token.text.trim_end()),
        )
    }

    /// `game Race to 21`, `ask 19: …` or `say 'Hello'`.
    pub(super) fn missing_quotes(&self) -> Option<Diagnostic> {
        let first = if self.tokens.get(1)?.is(":") { 2 } else { 1 };
        let mut ends = match self.word() {
            "game" | "puzzle" | "trick" | "say" | "rules" => self.tokens.len()..=self.tokens.len(),
            "ask" | "move" | "strategy" => first + 1..=(self.tokens.len() - 1).min(first + LONGEST_LABEL),
            _ => return None,
        };
        ends.find_map(|end| {
            let label = self.passage.part(first..end);
            let is_syntax =
                |token: &Token| token.rule == Rule::quoted || token.is_any(&["for", "if", "where"]);
            let is_bounded = match self.tokens.get(end) {
                Some(next) => next.is_any(&[":", "for", "if"]) && !label.tokens.iter().any(is_syntax),
                None => !label.tokens.is_empty() && label.tokens[0].rule != Rule::quoted,
            };
            let words = is_bounded.then(|| label.text().trim_matches(['\'', '‘', '’', '`']))?;
            let fixed = &self.mended(first..end, &format!("\"{words}\""))?;
            let mistake = Mistake::MissingQuotes { fixed }.at(&label.span());
            // In quotes, a rule that is meant to count would become mere words.
            Some(if self.word() == "rules" { Diagnostic { fix: None, ..mistake } } else { mistake })
        })
    }

    pub(super) fn other_comment(&self) -> Option<Diagnostic> {
        let mut read = self.tokens.iter().enumerate().take(self.at + 1);
        let (place, slashes) = read.rfind(|(_, token)| token.is("//"))?;
        let words = self.tokens.get(place + 1..place + 3)?.iter().all(|token| token.rule == Rule::word);
        self.report_with_fix(Mistake::OtherComment, slashes, "#")
            .filter(|_| words && self.reads(self.text(0, place)))
    }

    pub(super) fn foreign_mark(&self) -> Option<Diagnostic> {
        let found = self.found()?;
        let (typed, in_formula) = (found.text, self.rule == Rule::lone_formula || self.word() == "answer");
        let after_value =
            self.previous().is_some_and(|token| matches!(token.rule, Rule::number | Rule::closing));
        let is_last = self.at + 1 == self.tokens.len();
        let mistake = match (typed, native_sign(typed)) {
            ("!", _) if in_formula || (is_last && !after_value) => return None,
            ("!" | "√", _) if after_value || typed == "√" => Mistake::PuzzleSign { typed },
            (_, Some(meant)) => Mistake::ForeignSign {
                typed,
                meant: &self.passage.spell(meant),
                fixed: &self.draft(self.at..self.at + 1, meant),
            },
            (":", _) if self.text(self.at, self.at + 2) == ":=" => Mistake::ForeignSign {
                typed: ":=",
                meant: "=",
                fixed: &self.mended(self.at..self.at + 2, "=")?,
            },
            _ if is_western_sign(typed) => Mistake::WesternEncoding,
            ("/=" | "÷=", _) => Mistake::DivideAssign { typed },
            ("|", _) => Mistake::Bar,
            (".", _) if !in_formula && self.is_fraction_point() => Mistake::FractionPoint,
            ("." | "?", _) if is_last || typed == "." => return None,
            _ if found.rule == Rule::stray => Mistake::Stray { character: &describe(typed) },
            _ => return None,
        };
        self.report(mistake, found)
    }

    /// The point of `×.5`.
    fn is_fraction_point(&self) -> bool {
        let digits_follow = self.tokens.get(self.at + 1).is_some_and(|token| token.rule == Rule::number);
        digits_follow && self.previous().is_some_and(|token| token.rule != Rule::number)
    }

    pub(super) fn unmatched_bracket(&self) -> Option<Diagnostic> {
        let unclosed = |open: &Token| {
            Mistake::UnclosedBracket { open: open.text, close: partner(open.text) }
                .at(&self.passage.span_of(open))
        };
        let mut waiting = Vec::new();
        for token in self.tokens {
            match token.rule {
                Rule::opening => waiting.push(token),
                Rule::closing => match waiting.pop() {
                    Some(open) if partner(open.text) == token.text => {}
                    Some(open) => {
                        return Some(
                            unclosed(open)
                                .label(&self.passage.span_of(token), message!("syntax-other-bracket")),
                        );
                    }
                    None => {
                        let mistake =
                            Mistake::UnopenedBracket { open: partner(token.text), close: token.text };
                        return self.report(mistake, token);
                    }
                },
                _ => {}
            }
        }
        waiting.pop().map(unclosed)
    }

    pub(super) fn trailing_comma(&self) -> Option<Diagnostic> {
        let comma = self.previous().filter(|last| last.rule == Rule::comma && self.found().is_none())?;
        self.report_with_fix(Mistake::TrailingComma { comma: comma.text }, comma, "")
    }
}

/// The `×2` or `÷2` of a Windows-1252 file, when it is read as Windows-1251.
fn is_western_sign(word: &str) -> bool {
    word.strip_prefix(['Ч', 'ч']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn partner(bracket: &str) -> &'static str {
    match bracket {
        "(" => ")",
        ")" => "(",
        "[" => "]",
        "]" => "[",
        "{" => "}",
        _ => "{",
    }
}

/// A character as it looks and, unless it is on every keyboard, by its number.
fn describe(character: &str) -> String {
    match character.chars().next() {
        Some(c) if c.is_control() => format!("U+{:04X}", u32::from(c)),
        Some(c) if !c.is_ascii() => format!("`{c}` (U+{:04X})", u32::from(c)),
        _ => format!("`{character}`"),
    }
}
