//! Lowers terms that give a number or a truth value.

use super::super::call::{Call, Part};
use super::super::condition::Condition;
use super::super::dimension::Dimension;
use super::super::expr::Expr;
use super::super::extent::Extent;
use super::super::variable::Variables;
use super::lists::List;
use super::{Lowered, Lowering, Unsuited};
use crate::game::Periodicity;
use crate::rules::{Fold, Function, Input, Op, Term};
use crate::syntax::tree::{Arithmetic, Comparison};

/// These keep every sum and product of expressions far from the ends of their own numbers.
const LARGEST_FACTOR: i128 = 1 << 40;
const LARGEST_CONSTANT: i128 = 1 << 64;
/// A higher power is left to a call.
const HIGHEST_POWER: i128 = 4;
/// So is the `gcd` or the `xor` of more numbers.
const MOST_JOINED: usize = 8;

impl Lowering<'_> {
    pub(super) fn number(&mut self, term: &Term) -> Lowered<Expr> {
        let faults = self.faults.len();
        let expr = match term {
            Term::Number(number) => Expr::number(*number),
            Term::Local(slot) => self.locals[*slot].clone(),
            Term::Read(input) => self.input(*input)?,
            Term::Items(_) | Term::Constant { .. } => return Err(Unsuited),
            Term::Apply(op, arguments, _) => {
                self.operation(op, arguments, term).or_else(|Unsuited| self.called(term, faults))?
            }
        };
        let mut size = 0;
        let is_tame = expr.all(&mut |part| {
            size += 1 + part.terms.len();
            part.constant.abs() <= LARGEST_CONSTANT
                && part.terms.iter().all(|term| term.1.abs() <= LARGEST_FACTOR)
        });
        self.spend(size)?;
        if is_tame { Ok(expr) } else { Err(Unsuited) }
    }

    fn input(&mut self, input: Input) -> Lowered<Expr> {
        Ok(match (input, self.dimensions.piles) {
            (Input::ThisPile, _) => Expr::dimension(self.pile),
            (Input::Pile(pile), Some(_)) => Expr::dimension(pile),
            (Input::Total, Some(piles)) => Expr::sum((0..piles).map(Expr::dimension)),
            (Input::Total, None) => {
                Expr::dimension(0)
                    + Expr::dimension(self.dimension(Dimension::OtherTotal, Extent::default())?)
            }
            (Input::Var(var), _) => self.var(var)?.certain()?.pop().ok_or(Unsuited)?,
            (Input::Played, _) => Expr::dimension(self.clock()?),
            (Input::Player, _) => self.turn()?.plus(1),
            (Input::Mover, _) => (-self.turn()?).plus(2),
            (Input::Pile(_), None) | (Input::Piles | Input::ListVar(_) | Input::Step, _) => {
                return Err(Unsuited);
            }
        })
    }

    pub(super) fn clock(&mut self) -> Lowered<usize> {
        let Periodicity { settled, period } = self.game.layout.clock;
        self.dimension(Dimension::Clock, Extent::new(0, settled.saturating_add(period - 1)))
    }

    /// 0 when First is to move, and else 1.
    pub(super) fn turn(&mut self) -> Lowered<Expr> {
        let clock = Expr::dimension(self.clock()?);
        Ok(if self.game.layout.clock == Periodicity::PARITY {
            clock
        } else {
            clock.remainder(Expr::number(2))
        })
    }

    fn operation(&mut self, op: &Op, arguments: &[Term], whole: &Term) -> Lowered<Expr> {
        match (op, arguments) {
            (Op::Arithmetic(sign), [a, b]) => {
                let (a, b) = (self.number(a)?, self.number(b)?);
                self.arithmetic(*sign, a, b)
            }
            (Op::If, [condition, then, otherwise]) => {
                let condition = self.condition(condition)?;
                let then = self.given(condition.clone(), |this| this.number(then))?;
                let otherwise = self.given(!condition.clone(), |this| this.number(otherwise))?;
                Ok(Expr::either(condition, then.unwrap_or_default(), otherwise.unwrap_or_default()))
            }
            (Op::Function(Function::Abs), [a]) => self.number(a).map(|a| Expr::greatest(vec![-a.clone(), a])),
            (Op::Fold(Fold::Sum), [Term::Read(Input::Piles)]) => self.input(Input::Total),
            (
                Op::Fold(
                    fold @ (Fold::Min
                    | Fold::Max
                    | Fold::Sum
                    | Fold::Product
                    | Fold::Size
                    | Fold::Gcd
                    | Fold::Xor),
                ),
                _,
            ) => self.fold(*fold, arguments),
            (Op::Index, [list, place]) => {
                let (place, list) = (self.number(place)?, self.list(list)?);
                self.fail_if(!Condition::between(Expr::number(1), &place, list.size()));
                list.item(place.plus(-1))
            }
            (Op::OnlyPile, _) if self.dimensions.piles == Some(1) => Ok(Expr::dimension(0)),
            _ => self.logic(whole)?.map(Expr::truth).ok_or(Unsuited),
        }
    }

    pub(super) fn arithmetic(&mut self, sign: Arithmetic, a: Expr, b: Expr) -> Lowered<Expr> {
        if matches!(sign, Arithmetic::Divide | Arithmetic::Div | Arithmetic::Mod) {
            self.fail_if(Condition::zero(b.clone()));
        }
        if sign == Arithmetic::Divide {
            self.fail_if(!Condition::zero(a.clone().remainder(b.clone())));
        }
        Ok(match sign {
            Arithmetic::Add => a + b,
            Arithmetic::Subtract => a - b,
            Arithmetic::Multiply => a.product(b),
            Arithmetic::Divide | Arithmetic::Div => a.quotient(b),
            Arithmetic::Mod => a.remainder(b),
            Arithmetic::Power => {
                let power =
                    b.as_number().filter(|power| (0..=HIGHEST_POWER).contains(power)).ok_or(Unsuited)?;
                (0..power).fold(Expr::number(1), |product, _| product.product(a.clone()))
            }
        })
    }

    fn fold(&mut self, fold: Fold, arguments: &[Term]) -> Lowered<Expr> {
        let list = self.folded(matches!(fold, Fold::Min | Fold::Max), arguments)?;
        match fold {
            Fold::Size => Ok(list.size()),
            Fold::Sum => list.sum(),
            Fold::Gcd | Fold::Xor => {
                let items = Some(list.certain()?).filter(|items| (2..=MOST_JOINED).contains(&items.len()));
                let join = if fold == Fold::Gcd { Expr::gcd } else { Expr::xor };
                items.into_iter().flatten().reduce(join).ok_or(Unsuited)
            }
            Fold::Product => Ok(list.certain()?.into_iter().fold(Expr::number(1), Expr::product)),
            _ => {
                let items = Some(list.certain()?).filter(|items| !items.is_empty()).ok_or(Unsuited)?;
                Ok(if fold == Fold::Min { Expr::least(items) } else { Expr::greatest(items) })
            }
        }
    }

    /// The arguments of a fold, as one list. A fold that `ignores_repeats` can do with a sample of the piles.
    fn folded(&mut self, ignores_repeats: bool, arguments: &[Term]) -> Lowered<List> {
        let counts = |part: &Term| match part {
            Term::Apply(Op::Gather | Op::For(_) | Op::If, ..) => false,
            Term::Apply(op, ..) => {
                part.has_items() || matches!(op, Op::Fold(_) | Op::Index | Op::In | Op::SameItems)
            }
            _ => false,
        };
        self.is_sampling_piles = ignores_repeats && !arguments.iter().flat_map(Term::parts).any(counts);
        let list = self.gathered(arguments);
        self.is_sampling_piles = false;
        list
    }

    pub(super) fn condition(&mut self, term: &Term) -> Lowered<Condition> {
        let faults = self.faults.len();
        match self.logic(term) {
            Ok(Some(condition)) => self.spend(condition.parts().len()).map(|()| condition),
            Ok(None) => Ok(self.number(term)?.into_condition()),
            Err(Unsuited) => Ok(self.called(term, faults)?.into_condition()),
        }
    }

    /// Leaves a term to the evaluator, and forgets the faults that were noted in trying to lower it.
    fn called(&mut self, term: &Term, earlier_faults: usize) -> Lowered<Expr> {
        self.faults.truncate(earlier_faults);
        let (function, arguments) = self.function(term)?;
        Ok(Expr::call(Call { function, part: Part::First }, arguments))
    }

    /// `None` if it is not made of comparisons.
    fn logic(&mut self, term: &Term) -> Lowered<Option<Condition>> {
        let Term::Apply(op, arguments, _) = term else { return Ok(None) };
        let mut branch = |given: &Condition, term: &Term| {
            let found = self.given(given.clone(), |this| this.condition(term))?;
            Ok(found.map_or(Condition::NEVER, |found| given.clone().and(found)))
        };
        Ok(Some(match (op, &**arguments) {
            (Op::Not, [a]) => !branch(&Condition::ALWAYS, a)?,
            (Op::And, [a, b]) => branch(&Condition::ALWAYS, a).and_then(|a| branch(&a, b))?,
            (Op::If, [condition, then, otherwise]) => {
                let condition = branch(&Condition::ALWAYS, condition)?;
                Condition::any([branch(&condition, then)?, branch(&!condition, otherwise)?])
            }
            (Op::Or, [a, b]) => {
                let a = self.condition(a)?;
                Condition::any(self.given(!a.clone(), |this| this.condition(b))?.into_iter().chain([a]))
            }
            (Op::Compare(sign), _) => self.chain(&[*sign], arguments)?,
            (Op::Chain(signs), _) => self.chain(signs, arguments)?,
            (Op::Function(parity @ (Function::Even | Function::Odd)), [a]) => {
                let even = Condition::zero(self.number(a)?.remainder(Expr::number(2)));
                if *parity == Function::Even { even } else { !even }
            }
            (Op::In, [item, list]) => {
                let (item, faults) = (self.number(item)?, self.faults.len());
                match self.list(list) {
                    Err(Unsuited) if item.reads().meets(Variables::CHOICES) => {
                        self.faults.truncate(faults);
                        let (function, mut arguments) = self.function(list)?;
                        arguments.push(item);
                        Expr::call(Call { function, part: Part::Holds }, arguments).into_condition()
                    }
                    list => list?.holds(&item)?,
                }
            }
            (Op::SameItems, [list, empty] | [empty, list]) if empty.is_empty_list() => {
                Condition::zero(self.list(list)?.size())
            }
            (Op::Fold(fold @ (Fold::Any | Fold::All)), _) => {
                let is = |(there, truth): (Condition, Expr)| {
                    let holds = truth.into_condition();
                    there.and(if *fold == Fold::Any { holds } else { !holds })
                };
                let found = Condition::any(self.folded(true, arguments)?.items()?.into_iter().map(is));
                if *fold == Fold::Any { found } else { !found }
            }
            _ => return Ok(None),
        }))
    }

    fn chain(&mut self, signs: &[Comparison], terms: &[Term]) -> Lowered<Condition> {
        let (mut left, mut all) = (self.number(&terms[0])?, Condition::ALWAYS);
        for (&sign, term) in signs.iter().zip(&terms[1..]) {
            let right = self.given(all.clone(), |this| this.number(term))?.unwrap_or_default();
            all = all.and(Condition::compare(std::mem::replace(&mut left, right.clone()), sign, right));
        }
        Ok(all)
    }
}
