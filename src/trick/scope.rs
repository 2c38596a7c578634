//! The names of a trick, and what its expressions mean.

use super::limits::MAX_LIST_STEPS;
use super::mistake::Mistake;
use super::rename::renamed;
use super::{Cards, Repeat, Step, Written};
use crate::compile::Constants;
use crate::failure::Fallible;
use crate::rules::{Change, Term, Type};
use crate::source::{Source, Span};
use crate::syntax::tree::{Expr, ExprKind, Name};
use crate::syntax::{parse_expression, spells};

const MAX_LIST_PARTS: usize = 200;

pub struct Scope {
    pub constants: Constants,
    /// The picks, and then `result`.
    inputs: Vec<Name>,
    /// In a card trick, the name of each list and the number that stands for it.
    lists: Vec<(String, i64)>,
    /// A local holds one number. So a `result` that is a list or a set stands for this expression of that local.
    items: Option<ExprKind>,
    list_steps: usize,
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
        Scope { constants, inputs: picks, lists: Vec::new(), items: None, list_steps: 0 }
    }

    /// From now on `result` is a set of lists. A list is its key, or its place if the keys do not tell them apart.
    pub fn add_lists(&mut self, cards: &Cards) -> Fallible<()> {
        let is_distinct =
            |keys: &Vec<i64>| (0..keys.len()).all(|place| !keys[..place].contains(&keys[place]));
        let numbers =
            cards.keys().filter(is_distinct).unwrap_or_else(|| (1..).take(cards.lists.len()).collect());
        // The local holds a bit for each list.
        let set =
            format!("{{{numbers:?}[bit + 1] for bit in 0..{} if odd(result div 2^bit)}}", numbers.len() - 1);
        self.items = Some(parse_expression(&Source::new("result", &set))?.kind);
        self.lists = cards.lists.iter().map(|card| card.name.clone()).zip(numbers).collect();
        Ok(())
    }

    /// An expression that is worked out after the steps so far. With no `kind`, it can be of any.
    pub fn term(&mut self, expr: &Expr, kind: Option<Type>) -> Fallible<Term> {
        let expr = self.expanded(expr, false);
        self.constants.term(&expr, &self.inputs, kind)
    }

    pub fn written(&mut self, expr: &Expr, kind: Option<Type>) -> Fallible<Written> {
        Ok(Written { term: self.term(expr, kind)?, text: self.text(expr), span: expr.span.clone() })
    }

    /// As in any short move, `pile` is the number that is being changed.
    pub fn in_step(&mut self, expr: &Expr, kind: Option<Type>) -> Fallible<Written> {
        let term = self.constants.term(&self.expanded(expr, true), &self.inputs, kind)?;
        let number = term.as_number().filter(|_| kind != Some(Type::Truth));
        let text = number.map_or_else(|| self.text(expr), |number| number.to_string());
        Ok(Written { term, text, span: expr.span.clone() })
    }

    /// An expression that is worked out before the steps.
    pub fn of_picks(&mut self, expr: &Expr, kind: Type) -> Fallible<Written> {
        let term = self.constants.term(expr, &self.inputs[..self.inputs.len() - 1], Some(kind))?;
        Ok(Written { term, text: self.text(expr), span: expr.span.clone() })
    }

    pub fn of_first_picks(&mut self, expr: &Expr, picks: usize) -> Fallible<Term> {
        self.constants.term(expr, &self.inputs[..picks], None)
    }

    pub fn uses_picks(&self, expr: &Expr) -> bool {
        let (picks, mut uses) = (&self.inputs[..self.inputs.len() - 1], false);
        renamed(expr, &mut |name| {
            let is_constant = self.constants.declaration(name.text()).is_some();
            uses |= !is_constant && find(name.text(), picks.iter().map(Name::text)).is_some();
            None
        });
        uses
    }

    pub fn step(
        &mut self,
        change: Change,
        amount: &Expr,
        repeat: Option<Repeat>,
        span: &Span,
    ) -> Fallible<Step> {
        let kind = (change != Change::Become).then_some(Type::Number);
        if self.items.is_some() && (change != Change::Become || repeat.is_some()) {
            return Err(Mistake::ArithmeticOnList.at(span).into());
        }
        let written = Written { span: span.clone(), ..self.in_step(amount, kind)? };
        if !written.term.has_items() {
            self.in_step(amount, Some(Type::Number))?;
            (self.items, self.list_steps) = (None, 0);
        } else if repeat.is_some() {
            return Err(Mistake::RepeatedList.at(span).into());
        } else if self.list_steps == MAX_LIST_STEPS
            || self.list_steps > 0 && written.term.parts().count() > MAX_LIST_PARTS
        {
            return Err(Mistake::TooManyListSteps.at(span).into());
        } else {
            (self.items, self.list_steps) = (Some(self.expanded(amount, true).kind), self.list_steps + 1);
        }
        Ok(Step { change, amount: written, repeat, words: None })
    }

    /// A copy in which `result` and the names of lists are what they stand for.
    fn expanded(&self, expr: &Expr, is_in_step: bool) -> Expr {
        renamed(expr, &mut |name| match name.text() {
            typed if spells(typed, "result") || is_in_step && self.is_pile(typed) => {
                let is_plain = typed.eq_ignore_ascii_case("result");
                let is_own = !is_plain && spells(typed, "result") && self.is_declared(typed);
                (!is_own).then(|| self.items.clone().unwrap_or_else(|| ExprKind::Name(made_up("result"))))
            }
            typed if self.is_declared(typed) => None,
            typed => self.lists.iter().find(|list| list.0 == typed).map(|list| ExprKind::Number(list.1)),
        })
    }

    fn is_pile(&self, typed: &str) -> bool {
        spells(typed, "pile") && !self.is_declared(typed)
    }

    fn is_declared(&self, typed: &str) -> bool {
        let spellings = [typed.to_owned(), typed.to_lowercase(), typed.to_uppercase()];
        self.inputs.iter().any(|input| input.text().to_lowercase() == spellings[1])
            || spellings.iter().any(|spelling| self.constants.declaration(spelling).is_some())
    }

    /// The text of an expression, as someone who has not seen the file can follow it.
    pub fn text(&mut self, expr: &Expr) -> String {
        let mut changes = Vec::new();
        renamed(expr, &mut |name| {
            if self.is_pile(name.text()) {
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
