//! Terms that give a number or a truth value.

use super::{Constant, Lowerer};
use crate::prove::automaton::Predicate;
use crate::prove::formula::{Atom, Derived, Formula, Number};
use crate::prove::{Obstacle, Provable};
use crate::rules::{Fold, Function, Input, Op, Term, calculate};
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison};

impl Number {
    /// 1 or 0.
    pub fn of_truth(condition: Formula) -> Provable<Number> {
        Number::derived(Derived::If(condition, 1.into(), 0.into()))
    }

    fn as_truth(&self) -> Option<&Formula> {
        let ([(Atom::Derived(derived, _), 1)], 0) = (&self.parts[..], self.constant) else { return None };
        let Derived::If(condition, then, otherwise) = &**derived else { return None };
        ((then.as_constant(), otherwise.as_constant()) == (Some(1), Some(0))).then_some(condition)
    }

    pub(super) fn is_true(&self) -> Formula {
        self.as_truth().cloned().unwrap_or_else(|| self.clone().is(Predicate::Zero).not())
    }

    pub(super) fn as_i64(&self) -> Option<i64> {
        self.as_constant()?.try_into().ok()
    }
}

impl Lowerer<'_> {
    pub fn condition(&mut self, term: &Term) -> Provable<Formula> {
        Ok(self.number(term)?.is_true())
    }

    pub fn number(&mut self, term: &Term) -> Provable<Number> {
        self.budget.spend(50)?;
        match term {
            Term::Number(number) => Ok((*number).into()),
            Term::Local(slot) => Ok(self.locals[*slot].clone()),
            Term::Constant { index, .. } => match &self.constants[*index] {
                Constant::Varied(number) => Ok(number.clone()),
                Constant::Defined(term) => self.apart(|lowerer| lowerer.number(term)),
            },
            Term::Read(input) => self.input(*input),
            Term::Items(_) => Err(Obstacle::Lists.into()),
            Term::Apply(op, arguments, span) => match self.test(op, arguments)? {
                Some(condition) => Number::of_truth(condition),
                None => self.operation(op, arguments, span)?.ok_or(Obstacle::Arithmetic(span.clone()).into()),
            },
        }
    }

    /// A `let` numbers its own `for` names from 0.
    pub(super) fn apart<T>(&mut self, lower: impl FnOnce(&mut Self) -> Provable<T>) -> Provable<T> {
        let outer = std::mem::take(&mut self.locals);
        let lowered = lower(self);
        self.locals = outer;
        lowered
    }

    fn input(&self, input: Input) -> Provable<Number> {
        let parts = &self.parts;
        let (number, obstacle) = match input {
            Input::Pile(index) => (parts.piles.get(index).cloned(), Obstacle::MayFail),
            Input::ThisPile => (parts.piles.get(self.pile).cloned(), Obstacle::MayFail),
            Input::Total => (Some(Number::sum(parts.piles.clone())), Obstacle::MayFail),
            Input::Var(index) => (parts.vars.get(index).cloned(), Obstacle::MayFail),
            Input::Player => (parts.turn.as_ref().map(|turn| turn.plus(&1.into())), Obstacle::Memory),
            Input::Mover => (parts.turn.as_ref().map(|turn| Number::from(2).minus(turn)), Obstacle::Memory),
            Input::Played => (parts.played.clone(), Obstacle::Memory),
            Input::Step => (parts.step.clone(), Obstacle::Memory),
            Input::Piles | Input::ListVar(_) => (None, Obstacle::Lists),
        };
        Ok(number.ok_or(obstacle)?)
    }

    /// `None` if the operation is not one that gives a truth value here.
    fn test(&mut self, op: &Op, arguments: &[Term]) -> Provable<Option<Formula>> {
        Ok(Some(match (op, arguments) {
            (Op::Not, [a]) => self.condition(a)?.not(),
            (Op::And, [a, b]) => {
                let a = self.condition(a)?;
                self.given(a.clone(), |lowerer| lowerer.condition(b)).map(|b| a.and(b))?
            }
            (Op::Or, [a, b]) => {
                let a = self.condition(a)?;
                self.given(a.clone().not(), |lowerer| lowerer.condition(b)).map(|b| a.or(b))?
            }
            (Op::Compare(sign @ (Comparison::Equal | Comparison::Unequal)), [remainder, Term::Number(0)])
                if let Term::Apply(Op::Arithmetic(Arithmetic::Mod), sides, _) = remainder
                    && let Term::Number(modulus @ 1..) = sides[1] =>
            {
                let is_multiple = self.is_multiple(&sides[0], modulus)?;
                if *sign == Comparison::Equal { is_multiple } else { is_multiple.not() }
            }
            (Op::Compare(sign), [a, b]) => {
                let (a, b) = (self.number(a)?, self.number(b)?);
                match (sign, a.as_truth().zip(b.as_truth())) {
                    (Comparison::Equal, Some((a, b))) => a.clone().differs_from(b.clone()).not(),
                    _ => a.compared(*sign, &b),
                }
            }
            (Op::Chain(signs), [first, rest @ ..]) => {
                let (mut left, mut so_far) = (self.number(first)?, Formula::Truth(true));
                for (sign, term) in signs.iter().zip(rest) {
                    let right = self.given(so_far.clone(), |lowerer| lowerer.number(term))?;
                    (so_far, left) = (so_far.and(left.compared(*sign, &right)), right);
                }
                so_far
            }
            (Op::Function(Function::Even), [a]) => self.is_multiple(a, 2)?,
            (Op::Function(Function::Odd), [a]) => self.is_multiple(a, 2)?.not(),
            (Op::In, [item, list]) => {
                let item = self.number(item)?;
                self.has(list, &item)?
            }
            (Op::Fold(Fold::Any), [list]) => self.some_item(list, Number::is_true)?,
            (Op::Fold(Fold::All), [list]) => self.some_item(list, |item| item.is_true().not())?.not(),
            (Op::SameItems, [a, b]) => {
                let (a, b) = (self.list(a)?, self.list(b)?);
                Formula::all(a.iter().zip(&b).map(|(a, b)| a.equals(b)))
                    .and(Formula::Truth(a.len() == b.len()))
            }
            _ => return Ok(None),
        }))
    }

    /// Automata cannot work out a gcd or a product, but they can tell what divides it.
    fn is_multiple(&mut self, term: &Term, modulus: i64) -> Provable<Formula> {
        let is_multiple = |number: Number| number.is(Predicate::MultipleOf(modulus.into()));
        Ok(match term {
            Term::Apply(Op::Fold(Fold::Gcd), lists, _) => {
                Formula::all(self.lists(lists)?.into_iter().map(is_multiple))
            }
            Term::Apply(Op::Fold(Fold::Product) | Op::Arithmetic(Arithmetic::Multiply), lists, _)
                if Function::Prime.of(modulus) == Ok(1) =>
            {
                Formula::any(self.lists(lists)?.into_iter().map(is_multiple))
            }
            _ => is_multiple(self.number(term)?),
        })
    }

    /// `None` if it is beyond automata.
    fn operation(&mut self, op: &Op, arguments: &[Term], span: &Span) -> Provable<Option<Number>> {
        Ok(match (op, arguments) {
            (Op::Arithmetic(sign), [a, b]) => {
                let (a, b) = (self.number(a)?, self.number(b)?);
                self.arithmetic(*sign, a, b)?
            }
            (Op::If, [condition, then, otherwise]) => Some(match self.condition(condition)? {
                Formula::Truth(truth) => self.number(if truth { then } else { otherwise })?,
                condition => {
                    let then = self.given(condition.clone(), |lowerer| lowerer.number(then))?;
                    let otherwise =
                        self.given(condition.clone().not(), |lowerer| lowerer.number(otherwise))?;
                    Number::derived(Derived::If(condition, then, otherwise))?
                }
            }),
            (Op::Function(Function::Abs), [a]) => Some(self.number(a)?.abs()?),
            (Op::Function(Function::Isqrt), [a]) if let Some(root) = five_squares_root(a) => {
                // √5 is 2φ − 1.
                let size = self.number(root)?.abs()?;
                Some(Number::derived(Derived::Golden(size.times(2)?))?.minus(&size))
            }
            (Op::Function(function), [a]) => {
                let constant = self.number(a).ok().and_then(|a| a.as_i64());
                constant.and_then(|a| function.of(a).ok()).map(Number::from)
            }
            (Op::Fold(fold), _) => self.fold(*fold, arguments)?,
            (Op::Index, [list, place]) => {
                let (place, list) = (self.number(place)?, self.list(list)?);
                Some(self.item_at(list, &place)?)
            }
            (Op::OnlyPile, _) if let [pile] = &self.parts.piles[..] => Some(pile.clone()),
            (Op::Question(question), _) => {
                let moves = arguments.first().map_or(Ok(0.into()), |moves| self.number(moves))?.as_i64();
                let answer = self.answers.zip(moves).map(|(answer, moves)| answer(*question, moves));
                Some(answer.unwrap_or(Err(Obstacle::Arithmetic(span.clone()).into()))?)
            }
            _ => None,
        })
    }

    pub(super) fn arithmetic(&mut self, sign: Arithmetic, a: Number, b: Number) -> Provable<Option<Number>> {
        if let (Some(a), Some(b)) = (a.as_i64(), b.as_i64()) {
            let result = calculate(sign, a, b);
            self.fails_if(Formula::Truth(result.is_err()));
            return Ok(Some(result.unwrap_or(0).into()));
        }
        Ok(Some(match (sign, a.as_constant(), b.as_constant()) {
            (Arithmetic::Add, ..) => a.plus(&b),
            (Arithmetic::Subtract, ..) => a.minus(&b),
            (Arithmetic::Multiply, Some(factor), _) => b.times(factor)?,
            (Arithmetic::Multiply, _, Some(factor)) => a.times(factor)?,
            (Arithmetic::Div, _, Some(divisor @ 1..)) => Number::derived(Derived::Quotient(a, divisor))?,
            (Arithmetic::Divide, _, Some(divisor @ 1..)) => {
                self.fails_if(a.clone().is(Predicate::MultipleOf(divisor)).not());
                Number::derived(Derived::Quotient(a, divisor))?
            }
            (Arithmetic::Mod, _, Some(divisor @ 1..)) => Number::derived(Derived::Remainder(a, divisor))?,
            (Arithmetic::Mod, _, None) => return self.varied_remainder(&a, &b),
            _ => return Ok(None),
        }))
    }

    /// By a varied modulus, from the kept remainder of the number that is most like this one.
    fn varied_remainder(&mut self, number: &Number, modulus: &Number) -> Provable<Option<Number>> {
        let kept =
            self.parts.remainders.iter().filter(|kept| kept.modulus.minus(modulus) == Number::default());
        let congruent = kept.flat_map(|kept| {
            [number.minus(&kept.of).plus(&kept.value), number.plus(&kept.of).minus(&kept.value)]
        });
        let Some(near) = congruent.min_by_key(|number| number.parts.len()) else { return Ok(None) };
        self.wrapped(near, modulus).map(Some)
    }

    /// The remainder of a number that is at most one modulus away from it.
    pub fn wrapped(&mut self, near: Number, modulus: &Number) -> Provable<Number> {
        let (above, below) = (near.plus(modulus), near.minus(modulus));
        self.fails_if(above.is_negative().or(below.at_least(modulus)));
        let unless_negative = Number::derived(Derived::If(near.at_least(modulus), below, near.clone()))?;
        Number::derived(Derived::If(near.is_negative(), above, unless_negative))
    }
}

/// The `x` of `5 × x^2`.
fn five_squares_root(term: &Term) -> Option<&Term> {
    let Term::Apply(Op::Arithmetic(Arithmetic::Multiply), factors, _) = term else { return None };
    let ([Term::Number(5), square] | [square, Term::Number(5)]) = &**factors else { return None };
    let Term::Apply(Op::Arithmetic(Arithmetic::Power), sides, _) = square else { return None };
    (sides[1].as_number() == Some(2)).then_some(&sides[0])
}
