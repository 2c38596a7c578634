//! An `ask` line as facts that can be put as a question.

use super::GameFile;
use crate::compile::Gather;
use crate::rules::{Op, Player, Question, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{Expr, ExprKind, StatementKind, What};

pub struct AskFacts {
    pub label: Option<String>,
    /// Other piles to start from.
    pub from: Vec<Written>,
    pub gather: Gather,
    /// What is asked for. A plain `count` may have nothing.
    pub value: Option<Written>,
    pub is_truth: bool,
    /// All of these must hold.
    pub conditions: Vec<Condition>,
}

/// An expression as the file has it.
pub struct Written {
    pub text: String,
    /// A name or a number, which can stand in a sentence as a word.
    pub is_word: bool,
}

pub enum Condition {
    Wins(Player),
    WinsIn {
        player: Player,
        moves: i64,
        within: bool,
    },
    CouldWin {
        player: Player,
        moves: i64,
    },
    /// The player cannot be sure of winning within so many moves.
    CannotWin {
        player: Player,
        moves: i64,
    },
    Either(Vec<Condition>),
    Other(Written),
}

impl Written {
    fn of(value: &Expr) -> Written {
        Written {
            is_word: matches!(value.kind, ExprKind::Name(_) | ExprKind::Number(_)),
            ..Written::at(&value.span)
        }
    }

    fn at(span: &Span) -> Written {
        Written { text: span.text().split_whitespace().collect::<Vec<_>>().join(" "), is_word: false }
    }
}

impl GameFile {
    pub fn ask(&self, index: usize) -> AskFacts {
        let mut asks = self.file.statements.iter().filter_map(|statement| match &statement.kind {
            StatementKind::Ask(ask) => Some(ask),
            _ => None,
        });
        let (written, ask) = (asks.nth(index), &self.family.program.asks[index]);
        let value = written.filter(|_| !ask.terms.is_empty()).and_then(|written| match &written.what {
            What::All(value) | What::Each(value) | What::Min(_, value) | What::Max(_, value) => Some(value),
            What::MinAndMax(value) | What::Sum(value) | What::Product(value) => Some(value),
            What::Count(value) => value.as_ref(),
        });
        let from = written.and_then(|written| written.members.from.as_ref());
        let conditions = ask.members.filter.iter().flat_map(|filter| {
            let parts = operands(&filter.term, &Op::And).into_iter().map(|part| self.condition(part));
            parts.collect::<Option<_>>().unwrap_or_else(|| vec![Condition::Other(Written::at(&filter.span))])
        });
        AskFacts {
            label: ask.label.clone(),
            from: from.iter().flat_map(|from| &from.piles).map(Written::of).collect(),
            gather: ask.gather,
            value: value.map(Written::of),
            is_truth: ask.kind == Type::Truth,
            conditions: conditions.collect(),
        }
    }

    /// `None` for a term that has lost its place in the file.
    fn condition(&self, term: &Term) -> Option<Condition> {
        let Term::Apply(op, arguments, span) = term else { return None };
        let moves = arguments.first().and_then(Term::as_number).filter(|moves| *moves > 0);
        let other = || Condition::Other(Written::at(span));
        Some(match (op, moves) {
            (Op::Question(Question::Wins(player)), _) => Condition::Wins(*player),
            (&Op::Question(Question::CouldWin(player)), Some(moves)) => Condition::CouldWin { player, moves },
            (&Op::Question(Question::WinsIn { player, within, .. }), Some(moves)) => {
                Condition::WinsIn { player, moves, within }
            }
            (Op::Not, _) => match self.condition(&arguments[0])? {
                Condition::WinsIn { player, moves, within } if within || moves == 1 => {
                    Condition::CannotWin { player, moves }
                }
                _ => other(),
            },
            (Op::Or, _) => Condition::Either(
                operands(term, op).into_iter().map(|part| self.condition(part)).collect::<Option<_>>()?,
            ),
            _ => other(),
        })
    }
}

/// The parts of `a and b and c`.
fn operands<'a>(term: &'a Term, joiner: &Op) -> Vec<&'a Term> {
    match term {
        Term::Apply(op, parts, _) if op == joiner => {
            parts.iter().flat_map(|part| operands(part, joiner)).collect()
        }
        _ => vec![term],
    }
}
