//! A number that can be read off a position.

use std::fmt::{self, Display};

use num_integer::Integer;

use crate::rules::{Position, calculate};
use crate::syntax::tree::Arithmetic;

/// What a rule can see of a position.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub piles: &'a [i64],
    pub vars: &'a [Vec<i64>],
    pub played: i64,
}

impl<'a> View<'a> {
    pub fn of(position: &'a Position) -> View<'a> {
        View { piles: &position.piles, vars: &position.vars, played: position.played }
    }

    pub fn of_piles(piles: &'a [i64]) -> View<'a> {
        View { piles, vars: &[], played: 0 }
    }

    pub fn fill(self, position: &mut Position) {
        self.piles.clone_into(&mut position.piles);
        self.vars.clone_into(&mut position.vars);
        position.played = self.played;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Measure {
    Number(i64),
    Total,
    /// By its place, and the expression that gives it.
    Pile(usize, String),
    Var(usize, String),
    Played,
    /// The one to move: 1 or 2.
    Player,
    OfPiles(Aggregate),
    /// Of a `var` that is a list or a set.
    OfVar(Aggregate, usize, String),
    /// Of the numbers that stand as the piles, by their names.
    OfNames(Aggregate, String),
    /// How far apart two numbers are.
    Gap(Box<[Measure; 2]>),
    DigitSum(Box<Measure>),
    Apply(Arithmetic, Box<[Measure; 2]>),
    Scaled(Surd, Box<Measure>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aggregate {
    Min,
    Max,
    Sum,
    Product,
    Gcd,
    Size,
    /// How many of the numbers are odd.
    Odd,
}

/// The factor (`whole` + √`root`) / `divisor`. What it scales is rounded down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surd {
    pub whole: i64,
    pub root: i64,
    pub divisor: i64,
}

impl Aggregate {
    fn of(self, items: &[i64]) -> Option<i64> {
        let mut each = items.iter().copied();
        match self {
            Aggregate::Min => each.min(),
            Aggregate::Max => each.max(),
            Aggregate::Sum => each.try_fold(0, i64::checked_add),
            Aggregate::Product => each.try_fold(1, i64::checked_mul),
            Aggregate::Gcd => each.try_fold(0, |gcd: i64, item| Some(gcd.gcd(&item.checked_abs()?))),
            Aggregate::Size => items.len().try_into().ok(),
            Aggregate::Odd => each.filter(Integer::is_odd).count().try_into().ok(),
        }
    }

    fn write(self, list: &str, f: &mut fmt::Formatter) -> fmt::Result {
        let function = match self {
            Aggregate::Min => "min",
            Aggregate::Max => "max",
            Aggregate::Sum => "sum",
            Aggregate::Product => "product",
            Aggregate::Gcd => "gcd",
            Aggregate::Size => "size",
            Aggregate::Odd => return write!(f, "count(odd(p) for p in {list})"),
        };
        write!(f, "{function}({list})")
    }
}

impl Measure {
    pub fn apply(self, sign: Arithmetic, other: Measure) -> Measure {
        Measure::Apply(sign, Box::new([self, other]))
    }

    /// `None` where the language would give an error.
    pub fn of(&self, view: View) -> Option<i64> {
        match self {
            Measure::Number(number) => Some(*number),
            Measure::Total => Aggregate::Sum.of(view.piles),
            Measure::Pile(index, _) => view.piles.get(*index).copied(),
            Measure::Var(index, _) => view.vars.get(*index)?.first().copied(),
            Measure::Played => Some(view.played),
            Measure::Player => Some(view.played % 2 + 1),
            Measure::OfPiles(summary) | Measure::OfNames(summary, _) => summary.of(view.piles),
            Measure::OfVar(summary, index, _) => summary.of(view.vars.get(*index)?),
            Measure::Gap(ends) => ends[0].of(view)?.checked_sub(ends[1].of(view)?)?.checked_abs(),
            Measure::DigitSum(inner) => {
                let number = inner.of(view).filter(|&number| number >= 0);
                let heads = std::iter::successors(number, |head| (*head > 9).then_some(head / 10));
                number.map(|_| heads.map(|head| head % 10).sum())
            }
            Measure::Apply(sign, sides) => calculate(*sign, sides[0].of(view)?, sides[1].of(view)?).ok(),
            Measure::Scaled(Surd { whole, root, divisor }, inner) => {
                let number = inner.of(view)?;
                let irrational = number.checked_mul(number)?.checked_mul(*root)?.isqrt();
                Some((whole * number + irrational).div_euclid(*divisor))
            }
        }
    }

    /// How hard it is to read.
    pub fn weight(&self) -> u32 {
        match self {
            Measure::Number(_) | Measure::Total | Measure::Pile(..) | Measure::Var(..) => 1,
            Measure::OfPiles(summary) | Measure::OfVar(summary, ..) | Measure::OfNames(summary, _) => {
                match summary {
                    Aggregate::Min | Aggregate::Max | Aggregate::Sum | Aggregate::Size => 2,
                    Aggregate::Product | Aggregate::Gcd | Aggregate::Odd => 4,
                }
            }
            Measure::Played | Measure::Player | Measure::Gap(_) => 3,
            Measure::DigitSum(inner) => 3 + inner.weight(),
            Measure::Apply(_, sides) => 1 + sides[0].weight() + sides[1].weight(),
            Measure::Scaled(_, inner) => 6 + inner.weight(),
        }
    }

    /// In brackets, if an operator beside it could take it apart.
    pub fn operand(&self) -> String {
        match self {
            Measure::Apply(..) | Measure::Scaled(..) => format!("({self})"),
            _ => self.to_string(),
        }
    }
}

impl Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Measure::Number(number) => write!(f, "{number}"),
            Measure::Total => f.write_str("total"),
            Measure::Pile(_, name) | Measure::Var(_, name) => f.write_str(name),
            Measure::Played => f.write_str("played"),
            Measure::Player => f.write_str("player"),
            Measure::OfPiles(summary) => summary.write("piles", f),
            Measure::OfVar(summary, _, name) | Measure::OfNames(summary, name) => summary.write(name, f),
            Measure::Gap(ends) => write!(f, "abs({} - {})", ends[0], ends[1]),
            Measure::DigitSum(inner) => write!(f, "sum(digits({inner}))"),
            Measure::Apply(sign, sides) => {
                let [a, b] = &**sides;
                match sign {
                    Arithmetic::Multiply => write!(f, "{}×{}", a.operand(), b.operand()),
                    Arithmetic::Add | Arithmetic::Subtract => {
                        let is_product = matches!(b, Measure::Apply(Arithmetic::Multiply, _));
                        let sign = if *sign == Arithmetic::Add { '+' } else { '-' };
                        write!(f, "{a} {sign} {}", if is_product { b.to_string() } else { b.operand() })
                    }
                    Arithmetic::Mod => write!(f, "{} mod {}", a.operand(), b.operand()),
                    _ => write!(f, "{} div {}", a.operand(), b.operand()),
                }
            }
            Measure::Scaled(Surd { whole, root, divisor }, inner) => {
                let number = inner.operand();
                let mut sum = format!("isqrt({root}×{number}^2)");
                if *whole != 0 {
                    let times = if whole.abs() == 1 { String::new() } else { format!("{}×", whole.abs()) };
                    sum = format!("{sum} {} {times}{number}", if *whole > 0 { '+' } else { '-' });
                }
                if *divisor == 1 { f.write_str(&sum) } else { write!(f, "({sum}) div {divisor}") }
            }
        }
    }
}
