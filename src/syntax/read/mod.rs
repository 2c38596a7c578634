//! The grammar's matches as the typed tree.

mod expression;
mod formula;
mod moves;
mod number;
mod parting;
mod question;
mod statement;
mod trick;

use super::grammar::{Pair, Rule};
use super::mistake::Mistake;
use super::passage::Passage;
use super::translation::Translation;
use super::tree::{Expr, Name};
use super::{diagnose, limits};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

pub type Read<T> = Result<T, Diagnostic>;

pub struct Reader<'a> {
    passage: Passage<'a>,
    translation: &'a Translation,
}

/// Matches all of a passage against a rule, and builds the tree.
pub fn whole<T>(passage: Passage, rule: Rule, build: fn(&Reader, Pair) -> Read<T>) -> Read<T> {
    limits::check(&passage)?;
    let translation = &passage.translated(rule);
    let mut pairs = translation.parse(rule).map_err(|stuck| diagnose::explain(passage, rule, &stuck))?;
    let pair = pairs.next().ok_or_else(|| Mistake::Unreadable.at(&passage.span()))?;
    build(&Reader { passage, translation }, pair)
}

fn children<'a>(pair: &Pair<'a>, rule: Rule) -> impl Iterator<Item = Pair<'a>> + use<'a> {
    pair.clone().into_inner().filter(move |child| child.as_rule() == rule)
}

fn child<'a>(pair: &Pair<'a>, rule: Rule) -> Option<Pair<'a>> {
    children(pair, rule).next()
}

fn has(pair: &Pair, rule: Rule) -> bool {
    child(pair, rule).is_some()
}

fn is_expression(pair: &Pair) -> bool {
    use Rule::*;
    matches!(
        pair.as_rule(),
        expression | range_or_value | arithmetic | value | move_expression | amount | amounts | parted_change
    )
}

/// The text between the quotes of a pair's title, label or name.
fn quoted(pair: &Pair) -> Option<String> {
    child(pair, Rule::quoted).map(|quoted| unquoted(&quoted))
}

fn unquoted(quoted: &Pair) -> String {
    let mut characters = quoted.as_str().chars();
    characters.next();
    characters.next_back();
    characters.as_str().to_owned()
}

impl Reader<'_> {
    /// A match may end in spaces and comments, which its span leaves out.
    fn span(&self, pair: &Pair) -> Span {
        let Passage { source, tokens, .. } = self.passage;
        let offset = self.passage.bytes().start;
        let [start, end] = [pair.as_span().start(), pair.as_span().end()]
            .map(|byte| offset + self.translation.original(byte));
        let last = tokens[..tokens.partition_point(|token| token.start < end)].last();
        Span::new(source, start..last.map_or(end, |last| last.end().clamp(start, end)))
    }

    /// For a match of a shape that the grammar does not give.
    fn unreadable(&self, pair: &Pair) -> Diagnostic {
        Mistake::Unreadable.at(&self.span(pair))
    }

    fn need<'p>(&self, pair: &Pair<'p>, rule: Rule) -> Read<Pair<'p>> {
        child(pair, rule).ok_or_else(|| self.unreadable(pair))
    }

    fn name(&self, pair: &Pair) -> Read<Name> {
        Ok(Name(self.span(&self.need(pair, Rule::name)?)))
    }

    fn names(&self, pair: &Pair) -> Vec<Name> {
        children(pair, Rule::name).map(|name| Name(self.span(&name))).collect()
    }

    /// The expressions directly inside a match.
    fn values(&self, pair: &Pair) -> Read<Vec<Expr>> {
        pair.clone().into_inner().filter(is_expression).map(|value| self.expression(value)).collect()
    }

    fn optional_value(&self, pair: &Pair) -> Read<Option<Expr>> {
        pair.clone().into_inner().find(is_expression).map(|value| self.expression(value)).transpose()
    }

    fn value(&self, pair: &Pair) -> Read<Expr> {
        self.optional_value(pair)?.ok_or_else(|| self.unreadable(pair))
    }

    /// The expression in a clause that may be absent.
    fn clause(&self, pair: &Pair, rule: Rule) -> Read<Option<Expr>> {
        child(pair, rule).map(|clause| self.value(&clause)).transpose()
    }
}
