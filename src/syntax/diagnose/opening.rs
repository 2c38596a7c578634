//! Lines that do not begin as a statement does.

use super::Scene;
use super::vocabulary::OTHER_OPENINGS;
use crate::catalogue::Language;
use crate::diagnostic::{Diagnostic, nearest};
use crate::source::Span;
use crate::syntax::grammar::Rule;
use crate::syntax::mistake::Mistake;
use crate::syntax::spellings::spellings;
use crate::syntax::token::{Token, scan};
use crate::syntax::words::{STATEMENT_WORDS, words};

impl Scene<'_> {
    pub(super) fn unknown_opening(&self) -> Option<Diagnostic> {
        let first = self.tokens.first().filter(|_| self.rule == Rule::statement && self.word().is_empty())?;
        if first.is_any(&["//", "%"]) {
            return self.report_with_fix(Mistake::OtherComment, first, "#");
        }
        if first.is("/") || self.passage.text().starts_with("--") {
            return self.report(Mistake::OtherComment, first);
        }
        // `First wins if …` is the one statement that begins with a name.
        let names_a_winner = self.at > 1
            && self.tokens.len() > 2
            && self.tokens[1].is("wins")
            && self.tokens[2].is_any(&["if", "when"]);
        if first.rule == Rule::unclosed_quote || names_a_winner {
            return None;
        }
        if let Some(title) = self.bare_title() {
            return Some(title);
        }
        let typed = first.text;
        let fits = |word: &&str| self.mended(0..1, word).is_some();
        let slip = nearest(typed, openings().filter(|word| nearest(typed, [*word]).is_some()).filter(fits));
        let meant = same_meaning(typed).filter(fits).or(slip);
        if let Some(diagnostic) = meant.and_then(|meant| self.meant_opening(meant)) {
            return Some(diagnostic);
        }
        if first.is_any(&["where", "from", "and", "or", "if", "then", "else", "exactly"]) {
            return self.report(Mistake::Continuation { typed }, first);
        }
        let word_end = typed.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
        if let Some(word) = openings().find(|word| *word == typed[..word_end].to_lowercase()) {
            let fixed = &self.draft(0..1, &format!("{word} {}", &typed[word_end..]));
            return self.report(Mistake::MissingSpace { word, fixed }, first);
        }
        let meant = same_meaning(typed).or_else(|| nearest(typed, openings()));
        (meant.and_then(|meant| self.meant_opening(meant)))
            .or_else(|| self.missing_opening())
            .or_else(|| self.report(Mistake::UnknownOpening { typed }, first))
    }

    fn meant_opening(&self, meant: &str) -> Option<Diagnostic> {
        let first = self.tokens.first()?;
        let (fixed, meant) = (&self.draft(0..1, meant), &self.passage.spell(meant));
        self.report(Mistake::MisspeltOpening { typed: first.text, meant, fixed }, first)
    }

    /// `Sam's game`, at the top.
    fn bare_title(&self) -> Option<Diagnostic> {
        let is_at_the_top = scan(&self.passage.source.text[..self.passage.bytes().start]).is_empty();
        let is_title =
            self.tokens.last()?.is("game") && self.tokens.iter().all(|token| token.rule != Rule::number);
        let fixed = &self.mended(0..self.tokens.len(), &format!("game \"{}\"", self.passage.text()))?;
        let mistake = Mistake::NoOpening { word: &self.passage.spell("game"), fixed };
        self.report(mistake, self.tokens.first()?).filter(|_| is_at_the_top && is_title)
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
        if word == "moves" {
            return self.report(Mistake::StrayMoves { fixed }, first);
        }
        let mistake = self.report(Mistake::NoOpening { word: &self.passage.spell(word), fixed }, first)?;
        // `limit = 21` may be meant as a rule, and as a name that nothing uses it would be lost without a word.
        let is_lost = matches!(word, "let" | "vary") && !self.declares_a_needed_name();
        Some(if is_lost { Diagnostic { fix: None, ..mistake } } else { mistake })
    }

    /// Whether the line's first name also stands in another line, and has no meaning yet.
    fn declares_a_needed_name(&self) -> bool {
        let Some(name) = self.tokens.iter().find(|token| token.rule == Rule::word) else { return false };
        let is_built_in = words(Language::ENGLISH).iter().any(|word| name.is(word.english));
        let is_elsewhere =
            |token: &Token| token.is(name.text) && !self.passage.bytes().contains(&token.start);
        !is_built_in && scan(&self.passage.source.text).iter().any(is_elsewhere)
    }

    /// `move +1, +2`, or `moves for k in 1..3: …`.
    pub(super) fn other_kind_of_move(&self) -> Option<Diagnostic> {
        let first = self.tokens.first()?;
        match self.word() {
            "move" => self.report(Mistake::ShortAsLong { fixed: &self.mended(0..1, "moves")? }, first),
            "moves" => self.report(Mistake::LongAsShort { fixed: &self.mended(0..1, "move")? }, first),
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
        let before = &self.tokens[second - 1];
        let gap = if before.rule == Rule::comma { before.start } else { before.end() }..word.bytes().start;
        Some(Mistake::TwoStatements { word: word.text() }.at(&word).fix(&Span::new(word.source(), gap), "\n"))
    }
}

/// The first words of statements, in every spelling.
fn openings() -> impl Iterator<Item = &'static str> {
    STATEMENT_WORDS.iter().flat_map(|word| spellings(word))
}

fn same_meaning(typed: &str) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    OTHER_OPENINGS.iter().find(|(_, others)| others.contains(&typed.as_str())).map(|&(word, _)| word)
}
