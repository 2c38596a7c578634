//! A checked expression. Truth is 0 or 1, and a set is a sorted list without repeats.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Player;
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    Truth,
    List,
    Set,
}

impl Type {
    pub fn has_items(self) -> bool {
        matches!(self, Type::List | Type::Set)
    }
}

#[derive(Clone, Debug)]
pub enum Term {
    Number(i64),
    Items(Arc<[i64]>),
    /// A `let` or a varied name. Lowering puts its value in its place.
    Constant {
        index: usize,
        has_items: bool,
    },
    /// The variable of a `for`, numbered from the outermost.
    Local(usize),
    Read(Input),
    Apply(Op, Box<[Term]>, Span),
}

/// A part of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A named pile.
    Pile(usize),
    /// The pile that a move is being tried on.
    ThisPile,
    Piles,
    Total,
    Var(usize),
    ListVar(usize),
    Player,
    Mover,
    Played,
    Step,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Arithmetic(Arithmetic),
    Compare(Comparison),
    Chain(Arc<[Comparison]>),
    Not,
    And,
    Or,
    If,
    Function(Function),
    /// Of every number and every item among its arguments.
    Fold(Fold),
    In,
    Index,
    SameItems,
    /// The one item of a list of piles.
    OnlyPile,
    Question(Question),

    Range,
    /// Its arguments' numbers and items, one after another.
    Gather,
    /// The items of the second argument, for each value of the first in that local.
    For(usize),
    Slice,
    Without,
    Difference,
    Sorted,
    Distinct,
    Reversed,
    Digits,
    Divisors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Abs,
    Isqrt,
    Even,
    Odd,
    Prime,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Min,
    Max,
    Sum,
    Product,
    Gcd,
    Xor,
    Size,
    Number,
    Any,
    All,
}

/// What only a solver can tell. A number of moves is the operation's one argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Wins(Player),
    WinsIn { player: Player, within: bool, own: bool },
    CouldWin(Player),
    Draw,
    Winner,
    Margin,
    WinningMoves,
    Plies,
    Grundy,
    Losing,
    Winning,
}

impl Question {
    /// Whether it looks only so many moves ahead.
    pub fn is_bounded(self) -> bool {
        matches!(self, Question::WinsIn { .. } | Question::CouldWin(_))
    }
}

impl Term {
    pub fn apply(op: Op, arguments: impl Into<Box<[Term]>>, span: &Span) -> Term {
        Term::Apply(op, arguments.into(), span.clone())
    }

    pub fn has_items(&self) -> bool {
        match self {
            Term::Number(_) | Term::Local(_) => false,
            Term::Items(_) => true,
            Term::Constant { has_items, .. } => *has_items,
            Term::Read(input) => matches!(input, Input::Piles | Input::ListVar(_)),
            Term::Apply(Op::If, arguments, _) => arguments[1].has_items(),
            Term::Apply(op, ..) => matches!(
                op,
                Op::Range
                    | Op::Gather
                    | Op::For(_)
                    | Op::Slice
                    | Op::Without
                    | Op::Difference
                    | Op::Sorted
                    | Op::Distinct
                    | Op::Reversed
                    | Op::Digits
                    | Op::Divisors
                    | Op::Question(Question::WinningMoves)
            ),
        }
    }

    pub fn arguments(&self) -> &[Term] {
        match self {
            Term::Apply(_, arguments, _) => arguments,
            _ => &[],
        }
    }

    /// This term and every term inside it, outermost first.
    pub fn parts(&self) -> impl Iterator<Item = &Term> {
        let mut waiting = SmallVec::<[&Term; 8]>::from_elem(self, 1);
        std::iter::from_fn(move || {
            let term = waiting.pop()?;
            waiting.extend(term.arguments().iter().rev());
            Some(term)
        })
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.parts().filter_map(|part| if let Term::Read(input) = part { Some(*input) } else { None })
    }

    pub fn constants(&self) -> impl Iterator<Item = usize> {
        self.parts()
            .filter_map(|part| if let Term::Constant { index, .. } = part { Some(*index) } else { None })
    }

    pub fn questions(&self) -> impl Iterator<Item = (Question, &Span)> {
        self.parts().filter_map(|part| match part {
            Term::Apply(Op::Question(question), _, span) => Some((*question, span)),
            _ => None,
        })
    }

    pub fn reads(&self, input: Input) -> bool {
        self.inputs().any(|read| read == input)
    }

    pub fn reads_position(&self) -> bool {
        self.inputs().next().is_some()
    }

    pub fn is_empty_list(&self) -> bool {
        matches!(self, Term::Items(items) if items.is_empty())
    }

    pub fn as_number(&self) -> Option<i64> {
        if let Term::Number(number) = self { Some(*number) } else { None }
    }

    /// The values of a lowered term that needs no position, as ascending runs that do not touch.
    pub fn as_runs(&self) -> Option<Vec<(i64, i64)>> {
        let runs = match self {
            Term::Number(number) => vec![(*number, *number)],
            Term::Items(items) => items.iter().map(|&item| (item, item)).collect(),
            Term::Apply(Op::Range, ends, _) => vec![(ends[0].as_number()?, ends[1].as_number()?)],
            _ => return None,
        };
        Some(Term::merge_runs(runs))
    }

    pub fn merge_runs(mut runs: Vec<(i64, i64)>) -> Vec<(i64, i64)> {
        runs.retain(|(low, high)| low <= high);
        runs.sort_unstable();
        runs.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1.saturating_add(1);
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        runs
    }
}
