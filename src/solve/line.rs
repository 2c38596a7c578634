//! Works out a term for many values of one pile or `for` variable at once, as far as it stays linear in it.

use std::cmp::Ordering;

use crate::budget::Budget;
use crate::rules::{Evaluator, Fault, Fold, Function, Input, Op, Position, Scene, Term, compare};
use crate::syntax::tree::{Arithmetic, Comparison};

/// The numbers `first`, `first + slope`, `first + 2 × slope` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub first: i64,
    pub slope: i64,
}

impl Line {
    fn level(first: i64) -> Line {
        Line { first, slope: 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Varying {
    Pile(usize),
    Local(usize),
}

/// The scene and the locals give the first value of what varies. All that is traced holds for `length` values.
pub struct Tracer {
    pub evaluator: Evaluator,
    pub length: i64,
    varying: Varying,
    slope: i64,
}

impl Tracer {
    pub fn new(budget: &Budget) -> Tracer {
        Tracer { evaluator: Evaluator::new(budget), length: 1, varying: Varying::Local(0), slope: 1 }
    }

    pub fn begin(&mut self, varying: Varying, slope: i64, length: i64) {
        (self.varying, self.slope, self.length) = (varying, slope, length);
    }

    pub fn holds(&mut self, term: &Term, scene: &Scene) -> Result<bool, Fault> {
        Ok(self.line(term, scene)?.first != 0)
    }

    pub fn line(&mut self, term: &Term, scene: &Scene) -> Result<Line, Fault> {
        if self.length > 1 && self.varies(term, scene) {
            match self.varying_line(term, scene)? {
                Some(line) => return Ok(line),
                None => self.length = 1,
            }
        }
        Ok(Line::level(self.evaluator.number(term, scene)?))
    }

    pub fn compare(&mut self, sign: Comparison, a: Line, b: Line) -> bool {
        let (gap, slope) =
            (i128::from(a.first) - i128::from(b.first), i128::from(a.slope) - i128::from(b.slope));
        if !matches!(sign, Comparison::AtMost | Comparison::Greater) {
            self.stop_where_sign_changes(gap, slope);
        }
        if !matches!(sign, Comparison::Less | Comparison::AtLeast) {
            self.stop_where_sign_changes(gap - 1, slope);
        }
        compare(sign, a.first, b.first)
    }

    pub fn is_negative(&mut self, line: Line) -> bool {
        self.compare(Comparison::Less, line, Line::level(0))
    }

    fn stop_where_sign_changes(&mut self, first: i128, slope: i128) {
        let same = match (first < 0, slope.cmp(&0)) {
            (true, Ordering::Greater) => (-first - 1) / slope + 1,
            (false, Ordering::Less) => first / -slope + 1,
            _ => return,
        };
        self.length = same.min(self.length.into()) as i64;
    }

    fn varies(&self, term: &Term, scene: &Scene) -> bool {
        match (term, self.varying) {
            (Term::Apply(_, arguments, _), _) => arguments.iter().any(|part| self.varies(part, scene)),
            (Term::Local(slot), Varying::Local(varying)) => *slot == varying,
            (Term::Read(Input::Pile(pile)), Varying::Pile(varying)) => *pile == varying,
            (Term::Read(Input::ThisPile), Varying::Pile(varying)) => scene.pile == varying,
            (Term::Read(Input::Piles | Input::Total), Varying::Pile(_)) => true,
            _ => false,
        }
    }

    /// `None` if it is not linear, or if its first value is a fault.
    fn varying_line(&mut self, term: &Term, scene: &Scene) -> Result<Option<Line>, Fault> {
        let Term::Apply(op, arguments, _) = term else {
            let first = self.evaluator.number(term, scene)?;
            return Ok(self.within_range(Some(first), Some(self.slope)));
        };
        let truth = match (op, &**arguments) {
            (Op::Arithmetic(sign), [a, b]) => {
                let (a, b) = (self.line(a, scene)?, self.line(b, scene)?);
                return Ok(self.calculate(*sign, a, b));
            }
            (Op::If, [condition, then, otherwise]) => {
                let branch = if self.holds(condition, scene)? { then } else { otherwise };
                return self.line(branch, scene).map(Some);
            }
            (Op::Function(Function::Abs), [a]) => {
                let a = self.line(a, scene)?;
                let sign = if self.is_negative(a) { Arithmetic::Subtract } else { Arithmetic::Add };
                return Ok(self.calculate(sign, Line::level(0), a));
            }
            (Op::OnlyPile, [total]) if scene.position.piles.len() == 1 => {
                return self.line(total, scene).map(Some);
            }
            (Op::Fold(fold), _) => return self.fold(*fold, arguments, scene),
            (Op::Not, [a]) => !self.holds(a, scene)?,
            (Op::And, [a, b]) => self.holds(a, scene)? && self.holds(b, scene)?,
            (Op::Or, [a, b]) => self.holds(a, scene)? || self.holds(b, scene)?,
            (Op::Compare(sign), _) => self.chain(&[*sign], arguments, scene)?,
            (Op::Chain(signs), _) => self.chain(signs, arguments, scene)?,
            (Op::In, [item, values]) if let Some(runs) = values.as_runs() => {
                let item = self.line(item, scene)?;
                runs.iter().any(|&(low, high)| {
                    self.compare(Comparison::AtLeast, item, Line::level(low))
                        && self.compare(Comparison::AtMost, item, Line::level(high))
                })
            }
            _ => return Ok(None),
        };
        Ok(Some(Line::level(truth.into())))
    }

    fn chain(&mut self, signs: &[Comparison], terms: &[Term], scene: &Scene) -> Result<bool, Fault> {
        let mut left = self.line(&terms[0], scene)?;
        for (&sign, term) in signs.iter().zip(&terms[1..]) {
            let right = self.line(term, scene)?;
            if !self.compare(sign, left, right) {
                return Ok(false);
            }
            left = right;
        }
        Ok(true)
    }

    fn fold(&mut self, fold: Fold, arguments: &[Term], scene: &Scene) -> Result<Option<Line>, Fault> {
        let Position { piles, .. } = scene.position;
        let of_piles = matches!(arguments, [Term::Read(Input::Piles)]);
        if !of_piles && arguments.iter().any(Term::has_items) {
            return Ok(None);
        }
        let mut so_far = None;
        for index in 0..if of_piles { piles.len() } else { arguments.len() } {
            let pile = Term::Read(Input::Pile(index));
            let item = self.line(arguments.get(index).filter(|_| !of_piles).unwrap_or(&pile), scene)?;
            so_far = match (fold, so_far) {
                (Fold::Min | Fold::Max | Fold::Sum | Fold::Product, None) => Some(item),
                (Fold::Min | Fold::Max, Some(best)) => {
                    let less = self.compare(Comparison::Less, item, best);
                    Some(if less == (fold == Fold::Min) { item } else { best })
                }
                (Fold::Sum, Some(sum)) => self.calculate(Arithmetic::Add, sum, item),
                (Fold::Product, Some(product)) => self.calculate(Arithmetic::Multiply, product, item),
                _ => None,
            };
            if so_far.is_none() {
                break;
            }
        }
        Ok(so_far)
    }

    fn calculate(&mut self, sign: Arithmetic, a: Line, b: Line) -> Option<Line> {
        let (first, slope) = match sign {
            Arithmetic::Add => (a.first.checked_add(b.first), a.slope.checked_add(b.slope)),
            Arithmetic::Subtract => (a.first.checked_sub(b.first), a.slope.checked_sub(b.slope)),
            Arithmetic::Multiply if a.slope == 0 => {
                (a.first.checked_mul(b.first), a.first.checked_mul(b.slope))
            }
            Arithmetic::Multiply if b.slope == 0 => {
                (a.first.checked_mul(b.first), a.slope.checked_mul(b.first))
            }
            Arithmetic::Mod | Arithmetic::Div if b.slope == 0 && b.first > 0 => {
                // Until the remainder wraps round, it is linear and the quotient stays.
                let rest = Line { first: a.first.rem_euclid(b.first), slope: a.slope };
                self.is_negative(rest);
                self.compare(Comparison::Less, rest, b);
                return Some(if sign == Arithmetic::Mod {
                    rest
                } else {
                    Line::level(a.first.div_euclid(b.first))
                });
            }
            _ => return None,
        };
        self.within_range(first, slope)
    }

    /// Stops before the line overflows.
    fn within_range(&mut self, first: Option<i64>, slope: Option<i64>) -> Option<Line> {
        let (first, slope) = (first?, slope?);
        if slope.checked_mul(self.length - 1).and_then(|rise| rise.checked_add(first)).is_none() {
            let limit = if slope > 0 { i128::from(i64::MAX) + 1 } else { i64::MIN.into() };
            self.stop_where_sign_changes(i128::from(first) - limit, slope.into());
        }
        Some(Line { first, slope })
    }
}
