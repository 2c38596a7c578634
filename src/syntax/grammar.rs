//! The parser that pest makes from `grammar/`.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/tokens.pest"]
#[grammar = "../grammar/keywords.pest"]
#[grammar = "../grammar/expressions.pest"]
#[grammar = "../grammar/moves.pest"]
#[grammar = "../grammar/statements.pest"]
#[grammar = "../grammar/games.pest"]
#[grammar = "../grammar/puzzles.pest"]
#[grammar = "../grammar/tricks.pest"]
struct Grammar;

pub type Pair<'a> = pest::iterators::Pair<'a, Rule>;
pub type Pairs<'a> = pest::iterators::Pairs<'a, Rule>;

/// The furthest byte that the grammar reached, and what it would have taken there.
pub struct Stuck {
    pub at: usize,
    pub wanted: Vec<Rule>,
}

pub fn parse(rule: Rule, text: &str) -> Result<Pairs<'_>, Stuck> {
    Grammar::parse(rule, text).map_err(|error| {
        let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
        match error.variant {
            ErrorVariant::ParsingError { positives, .. } => Stuck { at, wanted: positives },
            ErrorVariant::CustomError { .. } => Stuck { at, wanted: Vec::new() },
        }
    })
}

/// Whether all of `text` is one `rule`.
pub fn is(rule: Rule, text: &str) -> bool {
    parse(rule, text).is_ok_and(|pairs| pairs.as_str().len() == text.len())
}
