//! `+1 to 10` is a range of moves, though the grammar reads it as `+1` and `to 10`.
//!
//! Only the whole file can tell the two apart: a range has no comma, and its end is a constant.

use super::mistake::Mistake;
use super::spelling::Spelling;
use super::spellings::{fold, spells};
use super::token::scan;
use super::tree::{Choice, Expr, ExprKind, ShortMove, Statement, StatementKind, Step};
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::Span;

const PARTS_OF_A_POSITION: [&str; 7] = ["pile", "piles", "total", "player", "mover", "played", "step"];

pub struct Ranges<'a> {
    spelling: &'a Spelling,
    constants: Vec<String>,
    /// The named piles and the `var`s.
    variables: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Ranges<'a> {
    pub fn new(statements: &[Statement], spelling: &'a Spelling) -> Ranges<'a> {
        let (mut constants, mut variables) = (Vec::new(), Vec::new());
        for statement in statements {
            match &statement.kind {
                StatementKind::Let(name, _) => constants.push(name.text().to_owned()),
                StatementKind::Vary(names, _) => {
                    constants.extend(names.iter().map(|name| name.text().to_owned()))
                }
                StatementKind::Var(name, _) => variables.push(name.text().to_owned()),
                StatementKind::Start(piles) => {
                    variables
                        .extend(piles.iter().flat_map(|pile| &pile.name).map(|name| name.text().to_owned()));
                }
                _ => {}
            }
        }
        Ranges { spelling, constants, variables, warnings: Vec::new() }
    }

    /// The steps of a trick come one after another, so there `+1 to 10` stays two.
    pub fn join(&mut self, statement: &mut StatementKind) -> Result<(), Diagnostic> {
        match statement {
            StatementKind::Moves { moves, .. } => self.join_among(moves, |one| Some(one)),
            StatementKind::Strategy(strategy) => {
                self.join_among(&mut strategy.choices, |choice| match choice {
                    Choice::Move(one) => Some(one),
                    Choice::Reach(_) => None,
                })
            }
            _ => Ok(()),
        }
    }

    fn join_among<T>(
        &mut self,
        items: &mut Vec<T>,
        as_move: fn(&mut T) -> Option<&mut ShortMove>,
    ) -> Result<(), Diagnostic> {
        for mut item in std::mem::take(items) {
            let is_joined = match (items.last_mut().and_then(as_move), as_move(&mut item)) {
                (Some(first), Some(second)) => self.extend(first, second)?,
                _ => false,
            };
            if !is_joined {
                items.push(item);
            }
        }
        Ok(())
    }

    /// Makes the second move the end of the first one's range, if that is what it is.
    fn extend(&mut self, first: &mut ShortMove, second: &ShortMove) -> Result<bool, Diagnostic> {
        let Step::To(end) = &second.step else { return Ok(false) };
        let between = &first.span.source().text[first.span.bytes().end..second.span.bytes().start];
        let is_bare = first.uses.is_none() && first.guard.is_none() && !first.bracketed && !second.bracketed;
        if !is_bare || !scan(between).is_empty() {
            return Ok(false);
        }
        let (whole, both) = (first.span.to(&second.span), first.span.to(&end.span));
        let two = format!(
            "{}, {}",
            first.span.text(),
            &both.text()[second.span.bytes().start - both.bytes().start..]
        );
        let range = format!("{}..({})", first.span.text(), end.span.text());
        let unclear = Mistake::RangeOrTwoMoves { typed: both.text(), range: &range, two: &two }.at(&both);
        let (is_worded, takes) = (first.worded, matches!(first.step, Step::Take(_)));
        let Some(start) = last_amount(&mut first.step, is_worded).filter(|start| is_single(start)) else {
            return Ok(false);
        };
        if self.changes(end) || !is_single(end) {
            if is_worded {
                return Err(unclear);
            }
            self.warnings.push(Diagnostic { severity: Severity::Warning, ..unclear });
            return Ok(false);
        }
        *start = self.range(start, end, takes, &both)?;
        (first.uses, first.guard, first.span) = (second.uses.clone(), second.guard.clone(), whole);
        Ok(true)
    }

    /// `-1 to -3` and `-3 to -1` are `-1..3`, but `-3 to 3` may well mean both ways.
    fn range(&self, start: &Expr, end: &Expr, takes: bool, both: &Span) -> Result<Expr, Diagnostic> {
        let is_signed = end.span.text().starts_with('+');
        let (low, high) = match (&start.kind, &end.kind) {
            (_, ExprKind::Negate(amount)) if takes => match (&start.kind, &amount.kind) {
                (ExprKind::Number(a), ExprKind::Number(b)) if a > b => (&**amount, start),
                _ => (start, &**amount),
            },
            (_, ExprKind::Negate(_)) => return Err(self.both_ways(both)),
            _ if takes && (is_signed || start.span.text() == end.span.text()) => {
                return Err(self.both_ways(both));
            }
            _ => (start, end),
        };
        Ok(Expr {
            kind: ExprKind::Range(low.clone().into(), high.clone().into()),
            span: start.span.to(&end.span),
        })
    }

    fn both_ways(&self, span: &Span) -> Diagnostic {
        Mistake::RangeBothWays { example: &self.spelling.spell("moves -1..3, +1..3") }.at(span)
    }

    /// Whether a value depends on the position. A name that is not declared yet counts as a constant.
    fn changes(&self, value: &Expr) -> bool {
        let ExprKind::Name(name) = &value.kind else {
            return value.parts().into_iter().any(|part| self.changes(part));
        };
        let exactly = |names: &[String]| names.iter().any(|each| each == name.text());
        let loosely = |names: &[String]| names.iter().any(|each| fold(each) == fold(name.text()));
        match (exactly(&self.variables), exactly(&self.constants)) {
            (false, false) if loosely(&self.variables) => true,
            (false, false) if loosely(&self.constants) => false,
            (false, false) => PARTS_OF_A_POSITION.iter().any(|part| spells(name.text(), part)),
            (is_variable, _) => is_variable,
        }
    }
}

/// In `take 1, 3 to 5` the range starts at the last amount.
fn last_amount(step: &mut Step, is_worded: bool) -> Option<&mut Expr> {
    let (Step::Add(amount)
    | Step::Take(amount)
    | Step::Multiply(amount)
    | Step::Divide(amount, _)
    | Step::To(amount)) = step
    else {
        return None;
    };
    if !is_worded || !matches!(amount.kind, ExprKind::List(_)) {
        return Some(amount);
    }
    if let ExprKind::List(amounts) = &mut amount.kind { amounts.last_mut() } else { None }
}

fn is_single(amount: &Expr) -> bool {
    !matches!(
        amount.kind,
        ExprKind::Range(..) | ExprKind::List(_) | ExprKind::Set(_) | ExprKind::Comprehension(_)
    )
}
