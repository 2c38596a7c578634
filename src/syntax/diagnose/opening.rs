//! Lines that do not begin as a statement does.

use super::vocabulary::OTHER_OPENINGS;
use super::{Fault, Scene};
use crate::diagnostic::{Diagnostic, nearest};
use crate::syntax::grammar::Rule;
use crate::syntax::mistake::Mistake;
use crate::syntax::words::{STATEMENT_WORDS, among};

impl Scene<'_> {
    pub(super) fn unknown_opening(&self) -> Option<Diagnostic> {
        let first = self.tokens.first().filter(|_| self.rule == Rule::statement && self.word().is_empty())?;
        if first.is_any(&["//", "/", "%"]) || self.passage.text().starts_with("--") {
            return self.report(Fault::OtherComment, first);
        }
        if first.rule == Rule::unclosed_quote {
            return None;
        }
        let typed = first.text;
        let fits = |word: &&str| self.mended(0..1, word).is_some();
        let slip = nearest(typed, STATEMENT_WORDS.iter().copied().filter(fits));
        let meant = same_meaning(typed).filter(fits).or(slip);
        if let Some(diagnostic) = meant.and_then(|meant| self.meant_opening(meant)) {
            return Some(diagnostic);
        }
        if first.is_any(&["where", "from", "and", "or", "if", "then", "else", "exactly"]) {
            return self.report(Fault::Continuation { typed }, first);
        }
        let word_end = typed.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
        if let Some(word) = among(STATEMENT_WORDS, &typed[..word_end]) {
            let fixed = &self.draft(0..1, &format!("{word} {}", &typed[word_end..])).line();
            return self.report(Fault::MissingSpace { word, fixed }, first);
        }
        let meant = same_meaning(typed).or_else(|| nearest(typed, STATEMENT_WORDS.iter().copied()));
        (meant.and_then(|meant| self.meant_opening(meant)))
            .or_else(|| self.missing_opening())
            .or_else(|| self.report(Fault::UnknownOpening { typed }, first))
    }

    fn meant_opening(&self, meant: &str) -> Option<Diagnostic> {
        let first = self.tokens.first()?;
        let fixed = &self.draft(0..1, meant).line();
        self.report(Fault::MisspeltOpening { typed: first.text, meant, fixed }, first)
    }

    /// A line such as `N = 21` or `First wins`.
    fn missing_opening(&self) -> Option<Diagnostic> {
        let first = self.tokens.first()?;
        let claims = self.tokens.iter().any(|token| token.is_any(&["wins", "could"]));
        let word = match self.tokens.get(1) {
            _ if claims => "expect",
            _ if first.rule == Rule::quoted => "game",
            _ if first.rule == Rule::sign => "moves",
            Some(second) if second.is("=") && first.rule == Rule::number => "answer",
            Some(second) if second.is("=") => "let",
            _ => "vary",
        };
        let fixed = &self.mended(0..0, word)?;
        self.report(
            if word == "moves" { Fault::StrayMoves { fixed } } else { Fault::NoOpening { word, fixed } },
            first,
        )
    }

    /// `move +1, +2`, or `moves for k in 1..3: …`.
    pub(super) fn other_kind_of_move(&self) -> Option<Diagnostic> {
        let first = self.tokens.first()?;
        match self.word() {
            "move" => self.report(Fault::ShortAsLong { fixed: &self.mended(0..1, "moves")? }, first),
            "moves" => self.report(Fault::LongAsShort { fixed: &self.mended(0..1, "move")? }, first),
            _ => None,
        }
    }

    pub(super) fn two_statements(&self) -> Option<Diagnostic> {
        let mut places = (2..self.tokens.len()).take_while(|&place| place <= self.at && self.is_short());
        let second = places.find(|&place| {
            let first_end = if self.tokens[place - 1].rule == Rule::comma { place - 1 } else { place };
            let rest = self.tokens[place..].iter().skip(1).position(|token| token.statement_word().is_some());
            let mut ends = [self.tokens.len()].into_iter().chain(rest.map(|length| place + 1 + length));
            self.tokens[place].statement_word().is_some()
                && !self.tokens[place - 1].is("winning")
                && self.reads(self.text(0, first_end))
                && ends.any(|end| self.reads(self.text(place, end).trim_end_matches([',', ';'])))
        })?;
        let word = self.passage.span_of(&self.tokens[second]);
        Some(Mistake::TwoStatements { word: word.text() }.at(&word))
    }
}

fn same_meaning(typed: &str) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    OTHER_OPENINGS.iter().find(|(_, others)| others.contains(&typed.as_str())).map(|&(word, _)| word)
}
