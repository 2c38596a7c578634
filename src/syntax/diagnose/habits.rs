//! Ways of writing that are natural, but not this language's.

use super::Scene;
use super::vocabulary::VERBS;
use crate::diagnostic::Diagnostic;
use crate::syntax::grammar::{self, Rule};
use crate::syntax::mistake::Mistake;
use crate::syntax::token::Token;
use crate::syntax::translation::try_text;
use crate::syntax::words::{KEYWORDS, among};

impl Scene<'_> {
    pub(super) fn reserved_name(&self) -> Option<Diagnostic> {
        (self.at.saturating_sub(1).max(1)..=self.at).find_map(|place| {
            let token = self.tokens.get(place).filter(|token| token.is_reserved())?;
            let declares = matches!(self.word(), "players" | "vary" | "pick" | "list")
                || self.tokens[place - 1].is_any(&["for", "on"])
                || self.tokens.get(place + 1).is_some_and(|next| next.is_any(&["=", "+=", "-="]));
            self.mended(place..place + 1, "a_name").filter(|_| declares)?;
            self.report(Mistake::Reserved { word: token.text }, token)
        })
    }

    /// `4times`, or `2N` as a name.
    pub(super) fn word_touching_number(&self) -> Option<Diagnostic> {
        let found = self.found().filter(|found| found.rule == Rule::number)?;
        let (digits, word) = found.text.split_at(found.text.find(char::is_alphabetic)?);
        if among(KEYWORDS, word).is_some() {
            let fixed = &self.draft(self.at..self.at + 1, &format!("{digits} {word}"));
            return self.report(Mistake::MissingSpace { word: digits, fixed }, found);
        }
        self.mended(self.at..self.at + 1, "a_name")?;
        self.report(Mistake::NameFromDigit { name: &format!("{word}{digits}") }, found)
    }

    pub(super) fn can_win(&self) -> Option<Diagnostic> {
        let found = self.found().filter(|found| found.is("can"))?;
        self.report(Mistake::CanWin, found).filter(|_| self.text(self.at + 1, self.at + 2) == "win")
    }

    pub(super) fn player_names(&self) -> Option<Diagnostic> {
        let token = self.found().or(self.previous()).filter(|_| self.word() == "players")?;
        let commas = self.tokens.iter().filter(|token| token.rule == Rule::comma).count();
        match token.rule {
            _ if commas > 1 || self.found().is_none() => self.report(Mistake::TwoPlayers, token),
            Rule::word if commas == 0 => None,
            _ => self.report(Mistake::PlayerName, token),
        }
    }

    pub(super) fn move_without_effects(&self) -> Option<Diagnostic> {
        let last = self.previous().filter(|_| self.word() == "move" && self.found().is_none())?;
        self.mended(self.at..self.at, if last.is(":") { "a = 1" } else { ": a = 1" })?;
        self.report(Mistake::NoEffects, last)
    }

    pub(super) fn move_habit(&self) -> Option<Diagnostic> {
        let in_moves = matches!(self.word(), "moves" | "steps" | "strategy")
            || VERBS.contains(&self.word())
            || self.rule == Rule::lone_step;
        let found = self.found().filter(|_| in_moves)?;
        let pile = if self.word() == "steps" { "result" } else { "pile" };
        let move_start = self.move_start();
        let this_move = self.passage.part(move_start..self.move_end());
        let guarded = self.tokens[move_start..self.at].iter().any(|token| token.is("if"));
        let counts = found.is("once") || self.tokens.get(self.at + 1).is_some_and(|next| next.is("times"));
        let after_sign = self.previous().is_some_and(|token| token.rule == Rule::sign && !token.is(":"));
        let is_amount = matches!(found.rule, Rule::number | Rule::word | Rule::opening);
        match found.text {
            "," | ";" if self.tokens[move_start].is("(") => self.report(Mistake::MovesInBrackets, found),
            _ if guarded && counts => self.report(Mistake::UsesAfterGuard, found),
            _ if guarded && found.is("else") => self.report(Mistake::ElseInMove, found),
            _ if guarded => None,
            _ if found.is_any(&["and", "then"]) && self.word() != "steps" => {
                self.report(Mistake::MovesWithoutComma, found)
            }
            _ if found.is("each") => self.report(Mistake::EachAlone, found),
            "^" if self.at == move_start => self.report(
                Mistake::NoSuchMove {
                    rewritten: &self.passage.spell(&format!("to {pile}{}", this_move.text())),
                },
                found,
            ),
            _ if found.is_any(&["div", "mod", "%"]) && self.at > move_start + 1 => {
                let end = (self.at + 2).min(self.tokens.len());
                let fixed =
                    &self.mended(move_start + 1..end, &format!("({})", self.text(move_start + 1, end)))?;
                self.report(Mistake::AmountNeedsBrackets { fixed }, found)
            }
            _ if after_sign && self.at > move_start && is_plus_or_minus(found) => self.second_sign(found),
            _ if is_amount && !found.is_reserved() => self.unsigned_move(found),
            _ => None,
        }
    }

    /// `-1..-3` or `×-1`.
    fn second_sign(&self, sign: &Token) -> Option<Diagnostic> {
        if self.previous().is_some_and(|token| grammar::is(Rule::dots, token.text)) {
            return self.report(Mistake::SignInRange { fixed: &self.draft(self.at..self.at + 1, "") }, sign);
        }
        let amount = format!("({})", self.text(self.at, self.at + 2));
        let fixed = &self
            .mended(self.at..self.at + 2, &amount)
            .filter(|_| sign.text != "+" && !is_plus_or_minus(&self.tokens[self.at - 1]))?;
        self.report(Mistake::AmountNeedsBrackets { fixed }, sign)
    }

    fn unsigned_move(&self, found: &Token) -> Option<Diagnostic> {
        let places = self.at..self.move_end();
        let typed = self.passage.part(places.clone());
        let is_sum = |token: &Token| token.rule == Rule::sign && !grammar::is(Rule::dots, token.text);
        let begins = self.at == self.move_start();
        if begins && typed.tokens.iter().take_while(|token| !token.is("if")).any(is_sum) {
            let (rewritten, span) = (&self.passage.spell(&format!("to {}", typed.text())), &typed.span());
            let mistake = try_text(Rule::lone_step, rewritten)
                .ok()
                .map(|()| Mistake::NoSuchMove { rewritten }.at(span))?;
            // Without the pile in it, `1-4` or `2×` is no formula for the pile.
            let has_pile = typed.tokens.iter().any(|token| token.is_any(&["pile", "result"]));
            return has_pile.then(|| mistake.fix(span, rewritten));
        }
        if !self.may_be_a_value(found) {
            return None;
        }
        let (adding, taking) = (&self.with_inserted("+")?, &self.with_inserted("-")?);
        self.report(Mistake::UnsignedMove { typed: found.text, adding, taking }, found)
    }

    /// The place at which the short move that did not fit begins.
    fn move_start(&self) -> usize {
        let mut depth = 0;
        let is_boundary = |place: usize, token: &Token| {
            token.rule == Rule::comma
                || (token.is(":") && self.tokens[place.saturating_sub(1)].rule == Rule::word)
                || (place == 1 && token.is("="))
                || (place == 0 && self.rule == Rule::statement)
        };
        let mut before = self.tokens[..self.at].iter().enumerate();
        let boundary = before.rfind(|&(place, token)| {
            depth += depth_change(token);
            depth >= 0 && is_boundary(place, token)
        });
        boundary.map_or(0, |(place, _)| place + 1)
    }

    fn move_end(&self) -> usize {
        let mut depth = 0;
        let length = self.tokens[self.at..].iter().position(|token| {
            depth += depth_change(token);
            depth <= 0 && token.rule == Rule::comma
        });
        length.map_or(self.tokens.len(), |length| self.at + length)
    }

    pub(super) fn expression_habit(&self) -> Option<Diagnostic> {
        let last = |word: &str| self.tokens[..self.at].iter().rfind(|token| token.is(word));
        let has = |word: &str| self.tokens.iter().any(|token| token.is(word));
        let wants = |rule| self.wanted.contains(&rule);
        let found = self.found();
        let value_ends = found.is_none_or(|token| !matches!(token.rule, Rule::number | Rule::opening));
        if wants(Rule::kw_else) && value_ends && self.mended(self.at..self.at, "else").is_none() {
            return self.report(Mistake::MissingElse, last("if")?);
        }
        let found = found?;
        let after_comma = self.previous().is_some_and(|token| token.rule == Rule::comma);
        match found.text {
            _ if found.is_any(&["if", "else"]) && has("else") && !has("then") => {
                self.report(Mistake::ValueBeforeIf, found)
            }
            _ if after_comma
                && last("for").is_some()
                && (wants(Rule::binding) || self.wanted == [Rule::name]) =>
            {
                self.report(Mistake::ForOverSeveral, found)
            }
            _ if found.is_any(&["loses", "lose"]) && matches!(self.word(), "ask" | "expect") => {
                self.report(Mistake::Loses, found)
            }
            _ if self.word() == "expect"
                && last("winning").is_some()
                && after_comma
                && found.rule == Rule::sign =>
            {
                Some(Mistake::WinningMoveAsStep.at(&self.passage.span_of(found)))
            }
            _ => None,
        }
    }
}

fn is_plus_or_minus(token: &Token) -> bool {
    token.is("+") || grammar::is(Rule::minus, token.text)
}

fn depth_change(token: &Token) -> isize {
    match token.rule {
        Rule::opening => 1,
        Rule::closing => -1,
        _ => 0,
    }
}
