//! Whole numbers, and what people type in their place.

use num_integer::Integer;

use super::{Read, Reader};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::grammar::{self, Rule};
use crate::syntax::mistake::Mistake;
use crate::syntax::spellings::spells;
use crate::syntax::token::Token;
use crate::syntax::words::KEYWORDS;

impl Reader<'_> {
    pub(super) fn number(&self, span: &Span) -> Read<i64> {
        let typed = span.text();
        let length = typed.find(|c: char| !c.is_ascii_digit() && c != '_').unwrap_or(typed.len());
        let (digits, rest) = typed.split_at(length);
        if let Some(decimals) = rest.strip_prefix('.') {
            return Err(self.fraction(span, digits, decimals));
        }
        if !rest.is_empty() {
            let parted = &parted(digits, rest);
            return Err(Mistake::NumberTouchesName { parted }.at(span).fix(span, parted));
        }
        if digits.split('_').any(str::is_empty) {
            return Err(Mistake::MisplacedUnderscore.at(span));
        }
        if digits.len() > 1 && digits.starts_with('0') {
            return Err(self.leading_zero(span));
        }
        digits.replace('_', "").parse().map_err(|_| Mistake::HugeNumber.at(span))
    }

    /// The tokens before the one in which a span begins, and those from it on.
    fn tokens_around(&self, span: &Span) -> (&[Token<'_>], &[Token<'_>]) {
        let tokens = self.passage.tokens;
        tokens.split_at(tokens.partition_point(|token| token.end() <= span.bytes().start))
    }

    fn leading_zero(&self, span: &Span) -> Diagnostic {
        let (before, _) = self.tokens_around(span);
        let tokens = self.passage.tokens;
        // Whether the token at a place is the `000` of `1,000`.
        let is_group = |place: usize| match tokens.get(place.saturating_sub(2)..=place) {
            Some([left, comma, group]) => {
                let numbers = left.rule == Rule::number && group.rule == Rule::number;
                numbers && comma.is(",") && left.end() + 1 == group.start && group.text.len() == 3
            }
            _ => false,
        };
        if !is_group(before.len()) {
            let plain = span.text().trim_start_matches(['0', '_']);
            let plain = if plain.is_empty() { "0" } else { plain };
            return Mistake::LeadingZero { plain }.at(span).fix(span, plain);
        }
        let (mut first, mut last) = (before.len(), before.len());
        while is_group(first) {
            first -= 2;
        }
        while is_group(last + 2) {
            last += 2;
        }
        let number = self.passage.part(first..last + 1);
        let joined = &number.text().replace(',', "_");
        Mistake::Thousands { joined }.at(&number.span()).fix(&number.span(), joined)
    }

    fn fraction(&self, span: &Span, whole: &str, decimals: &str) -> Diagnostic {
        let (before, from) = self.tokens_around(span);
        let in_moves = self.passage.tokens.first().is_some_and(|first| first.is_any(&["moves", "steps"]));
        // In `x1.5` the sign is the start of a word.
        let sign = match from.first() {
            Some(token) if token.start < span.bytes().start => "×",
            _ => before.last().map_or("", |token| token.text),
        };
        let multiplies = grammar::is(Rule::times, sign) || grammar::is(Rule::letter_x, sign);
        let divides = grammar::is(Rule::divide, sign) || sign == ":";
        match ratio(whole, decimals) {
            Some((top, bottom)) if in_moves && (multiplies || divides) => {
                let (top, bottom) = if divides { (bottom, top) } else { (top, bottom) };
                let pile = self.pile_word();
                let scaled = if top == 1 { pile.to_owned() } else { format!("{top}×{pile}") };
                let (sign, rewritten) =
                    (format!("{sign}{}", span.text()), format!("to {scaled} div {bottom}"));
                Mistake::FractionInMove { sign: &sign, rewritten: &self.passage.spell(&rewritten) }.at(span)
            }
            _ => Mistake::Fraction.at(span),
        }
    }

    /// What this statement's moves call the number that they change.
    pub(super) fn pile_word(&self) -> &'static str {
        if self.passage.tokens.first().is_some_and(|first| first.is("steps")) { "result" } else { "pile" }
    }
}

/// A decimal as a fraction in lowest terms.
fn ratio(whole: &str, decimals: &str) -> Option<(u64, u64)> {
    let top: u64 = format!("{whole}{decimals}").parse().ok().filter(|&top| top > 0)?;
    let bottom = 10u64.checked_pow(decimals.len().try_into().ok()?)?;
    let common = top.gcd(&bottom);
    Some((top / common, bottom / common))
}

/// What was probably meant by `2S`, `2x3`, `1e6` or `4times`.
fn parted(digits: &str, word: &str) -> String {
    let (first, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
    let number_follows = rest.starts_with(|c: char| c.is_ascii_digit());
    if KEYWORDS.iter().any(|keyword| spells(word, keyword)) {
        format!("{digits} {word}")
    } else if number_follows && grammar::is(Rule::letter_x, first) {
        format!("{digits}×{rest}")
    } else if number_follows && first.eq_ignore_ascii_case("e") {
        if digits == "1" { format!("10^{rest}") } else { format!("{digits}×10^{rest}") }
    } else if word.chars().all(|c| "oOоО0".contains(c)) {
        format!("{digits}{}", "0".repeat(word.chars().count()))
    } else {
        format!("{digits}×{word}")
    }
}
