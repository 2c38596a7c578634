//! Why the grammar could not read a passage.
//!
//! Known mistakes are looked for in turn. Most fixes are tried on the grammar before they are offered.

mod habits;
mod marks;
mod opening;
mod repair;
mod vocabulary;

pub use vocabulary::{VERBS, model};

use super::grammar::{Rule, Stuck};
use super::mistake::Mistake;
use super::passage::Passage;
use super::token::Token;
use crate::diagnostic::Diagnostic;

/// A passage, and the point at which the grammar stopped.
struct Scene<'a> {
    passage: Passage<'a>,
    tokens: &'a [Token<'a>],
    rule: Rule,
    /// The place of the token that did not fit. It is past the last if the passage ended too soon.
    at: usize,
    wanted: &'a [Rule],
}

pub fn explain(passage: Passage, rule: Rule, stuck: &Stuck) -> Diagnostic {
    let byte = passage.bytes().start + stuck.at;
    let at = passage.tokens.partition_point(|token| token.end() <= byte);
    let scene = Scene { passage, tokens: passage.tokens, rule, at, wanted: &stuck.wanted };
    let searches = [
        Scene::look_alike_letters,
        Scene::unknown_opening,
        Scene::unclosed_quote,
        Scene::missing_quotes,
        Scene::other_comment,
        Scene::foreign_mark,
        Scene::unmatched_bracket,
        Scene::trailing_comma,
        Scene::reserved_name,
        Scene::word_touching_number,
        Scene::other_kind_of_move,
        Scene::can_win,
        Scene::other_word,
        Scene::misspelt_word,
        Scene::two_statements,
        Scene::filler_word,
        Scene::move_without_effects,
        Scene::move_habit,
        Scene::expression_habit,
        Scene::player_names,
        Scene::missing_piece,
        Scene::extra_piece,
    ];
    searches.iter().find_map(|search| search(&scene)).unwrap_or_else(|| scene.anything_else())
}

impl<'a> Scene<'a> {
    /// The token that did not fit.
    fn found(&self) -> Option<&'a Token<'a>> {
        self.tokens.get(self.at)
    }

    /// The last token that did.
    fn previous(&self) -> Option<&'a Token<'a>> {
        self.tokens.get(self.at.checked_sub(1)?)
    }

    /// The first word of a statement, in lower case, or nothing.
    fn word(&self) -> &'static str {
        let first = self.tokens.first().filter(|_| self.rule == Rule::statement);
        first.and_then(Token::statement_word).unwrap_or_default()
    }

    /// The text from the token at one place up to that at another.
    fn text(&self, from: usize, to: usize) -> &'a str {
        self.passage.part(from..to).text()
    }

    fn report(&self, mistake: Mistake, token: &Token) -> Option<Diagnostic> {
        Some(mistake.at(&self.passage.span_of(token)))
    }

    /// With a fix that puts `new` in the place of the token.
    fn report_with_fix(&self, mistake: Mistake, token: &Token, new: &str) -> Option<Diagnostic> {
        let span = self.passage.span_of(token);
        Some(mistake.at(&span).fix(&span, new))
    }

    fn anything_else(&self) -> Diagnostic {
        let example = &vocabulary::model(self.rule, self.word());
        match (self.found(), self.previous()) {
            (Some(found), _) => {
                Mistake::OutOfPlace { found: found.text, example }.at(&self.passage.span_of(found))
            }
            (None, Some(last)) => {
                Mistake::EndsEarly { last: last.text, example }.at(&self.passage.span_of(last))
            }
            (None, None) => Mistake::Nothing { example }.at(&self.passage.span()),
        }
    }
}
