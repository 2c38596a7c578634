//! The names of a trick, and what its expressions mean.

use super::rename::renamed;
use super::{Cards, Step};
use crate::compile::Constants;
use crate::failure::Fallible;
use crate::rules::{Change, Term, Type};
use crate::source::{Source, Span};
use crate::syntax::parse_expression;
use crate::syntax::tree::{Expr, ExprKind, Name};

pub struct Scope {
    pub constants: Constants,
    /// The picks, and then `result`.
    inputs: Vec<Name>,
    /// In a card trick, the name of each list and the number that stands for it.
    lists: Vec<(String, i64)>,
}

fn made_up(word: &str) -> Name {
    Name(Span::whole(&Source::new("", word)))
}

/// The place of the name that is spelt so, or else of the only one that differs just in case.
pub fn find<'a>(typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    names.clone().position(|name| name == typed).or_else(|| {
        let mut alike = names.enumerate().filter(|(_, name)| name.to_lowercase() == typed.to_lowercase());
        alike.next().filter(|_| alike.next().is_none()).map(|(place, _)| place)
    })
}

impl Scope {
    pub fn new(constants: Constants, mut picks: Vec<Name>) -> Scope {
        picks.push(made_up("result"));
        Scope { constants, inputs: picks, lists: Vec::new() }
    }

    /// From now on `result` is a set of lists. A list is its key, or its place if the keys do not tell them apart.
    pub fn add_lists(&mut self, cards: &Cards) {
        let is_distinct =
            |keys: &Vec<i64>| (0..keys.len()).all(|place| !keys[..place].contains(&keys[place]));
        let numbers =
            cards.keys().filter(is_distinct).unwrap_or_else(|| (1..).take(cards.lists.len()).collect());
        self.lists = cards.lists.iter().map(|card| card.name.clone()).zip(numbers).collect();
    }

    /// An expression that is worked out after the steps.
    pub fn term(&mut self, expr: &Expr, kind: Type) -> Fallible<Term> {
        if self.lists.is_empty() {
            return self.constants.term(expr, &self.inputs, kind);
        }
        // The local holds a bit for each list.
        let numbers: Vec<i64> = self.lists.iter().map(|list| list.1).collect();
        let set =
            format!("{{{numbers:?}[bit + 1] for bit in 0..{} if odd(result div 2^bit)}}", numbers.len() - 1);
        let set = parse_expression(&Source::new("result", &set))?.kind;
        let expr = renamed(expr, &mut |name| match name.text() {
            typed if typed.eq_ignore_ascii_case("result") => Some(set.clone()),
            typed if self.is_declared(typed) => None,
            typed => self.lists.iter().find(|list| list.0 == typed).map(|list| ExprKind::Number(list.1)),
        });
        self.constants.term(&expr, &self.inputs, kind)
    }

    pub fn start(&mut self, value: &Expr) -> Fallible<Step> {
        let amount = self.constants.term(value, &self.inputs[..self.inputs.len() - 1], Type::Number)?;
        Ok(Step { change: Change::Become, written: self.written(value), amount, span: value.span.clone() })
    }

    /// As in any short move, `pile` is the number that is being changed.
    pub fn step(&mut self, change: Change, amount: &Expr, span: &Span) -> Fallible<Step> {
        let is_pile = |typed: &str| typed.eq_ignore_ascii_case("pile") && !self.is_declared(typed);
        let plain =
            renamed(amount, &mut |name| is_pile(name.text()).then(|| ExprKind::Name(made_up("result"))));
        let term = self.constants.term(&plain, &self.inputs, Type::Number)?;
        let written = term.as_number().map_or_else(|| self.written(amount), |number| number.to_string());
        Ok(Step { change, amount: term, written, span: span.clone() })
    }

    fn is_declared(&self, typed: &str) -> bool {
        let spellings = [typed.to_owned(), typed.to_lowercase(), typed.to_uppercase()];
        self.inputs.iter().any(|input| input.text().to_lowercase() == spellings[1])
            || spellings.iter().any(|spelling| self.constants.declaration(spelling).is_some())
    }

    /// The text of an expression, as someone who has not seen the file can follow it.
    fn written(&mut self, expr: &Expr) -> String {
        let mut changes = Vec::new();
        renamed(expr, &mut |name| {
            if name.text().eq_ignore_ascii_case("pile") && !self.is_declared(name.text()) {
                changes.push((name.0.bytes(), "result".to_owned()));
            } else if self.inputs.iter().all(|input| input.text() != name.text())
                && let Ok(value) =
                    self.constants.number(&Expr { kind: ExprKind::Name(name.clone()), span: name.0.clone() })
            {
                changes
                    .push((name.0.bytes(), if value < 0 { format!("({value})") } else { value.to_string() }));
            }
            None
        });
        changes.sort_by_key(|(place, _)| std::cmp::Reverse(place.start));
        let (mut text, offset) = (expr.span.text().to_owned(), expr.span.bytes().start);
        for (place, words) in changes {
            text.replace_range(place.start - offset..place.end - offset, &words);
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
