//! Works out terms that give a number or a truth value.

use super::numbers::{calculate, compare};
use super::{Fault, FaultKind, Fold, Input, Op, Position, Question, Term};
use crate::budget::{Budget, Meter};
use crate::source::Span;
use crate::syntax::tree::Arithmetic;

/// How many `for` variables can be in use at once.
pub const MAX_LOCALS: usize = 32;

/// Answers the questions in a claim.
pub trait Oracle {
    fn answer(&self, question: Question, moves: i64, span: &Span) -> Result<i64, Fault>;
    fn winning_moves(&self) -> Result<Vec<i64>, Fault>;
}

/// What a term can see.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub position: &'a Position,
    /// Which pile is `pile`.
    pub pile: usize,
    /// Values, as `Number` and `Items` terms. Lowered terms need none.
    pub constants: &'a [Term],
    pub oracle: Option<&'a dyn Oracle>,
    /// The rule to blame for a fault that has no place of its own.
    pub rule: &'a Span,
}

static NOWHERE: Position = Position {
    piles: Vec::new(),
    vars: Vec::new(),
    used: Vec::new(),
    recent: [0; 2],
    played: 0,
    step: 0,
    scores: [0; 2],
};

impl<'a> Scene<'a> {
    #[inline]
    pub fn at(position: &'a Position, rule: &'a Span) -> Scene<'a> {
        Scene { position, pile: 0, constants: &[], oracle: None, rule }
    }

    /// For terms that do not read a position.
    pub fn of_constants(constants: &'a [Term], rule: &'a Span) -> Scene<'a> {
        Scene { constants, ..Scene::at(&NOWHERE, rule) }
    }

    pub(super) fn oracle(&self) -> &'a dyn Oracle {
        self.oracle.expect("the compiler allows questions only where there is an oracle")
    }
}

pub struct Evaluator {
    pub locals: [i64; MAX_LOCALS],
    /// Lists are built here, so that nothing is allocated once it has grown.
    pub(super) stack: Vec<i64>,
    pub meter: Meter,
}

impl Evaluator {
    pub fn new(budget: &Budget) -> Evaluator {
        Evaluator { locals: [0; MAX_LOCALS], stack: Vec::new(), meter: Meter::new(budget) }
    }

    #[inline]
    pub fn holds(&mut self, term: &Term, scene: &Scene) -> Result<bool, Fault> {
        Ok(self.number(term, scene)? != 0)
    }

    #[inline(always)]
    pub fn number(&mut self, term: &Term, scene: &Scene) -> Result<i64, Fault> {
        match term {
            _ if let Some(number) = self.at_hand(term, scene) => Ok(number),
            Term::Apply(Op::Arithmetic(sign), arguments, span) if let [a, b] = &**arguments => {
                self.arithmetic(*sign, a, b, span, scene)
            }
            _ => self.compound(term, scene),
        }
    }

    /// The same, but quicker for what most effects are, such as `a - k`. It is too long to use everywhere.
    #[inline(always)]
    pub fn new_pile(&mut self, term: &Term, scene: &Scene) -> Result<i64, Fault> {
        if let Term::Apply(Op::Arithmetic(sign @ (Arithmetic::Add | Arithmetic::Subtract)), arguments, _) =
            term
            && let [a, b] = &**arguments
            && let (Some(a), Some(b)) = (self.at_hand(a, scene), self.at_hand(b, scene))
            && let Ok(pile) = calculate(*sign, a, b)
        {
            return Ok(pile);
        }
        self.number(term, scene)
    }

    /// A number that needs no working out.
    #[inline(always)]
    fn at_hand(&self, term: &Term, scene: &Scene) -> Option<i64> {
        match term {
            Term::Number(number) => Some(*number),
            Term::Local(slot) => Some(self.locals[*slot]),
            Term::Read(Input::Pile(index)) => Some(scene.position.piles[*index]),
            Term::Read(Input::ThisPile) => Some(scene.position.piles[scene.pile]),
            _ => None,
        }
    }

    #[inline(never)]
    fn arithmetic(
        &mut self,
        sign: Arithmetic,
        a: &Term,
        b: &Term,
        span: &Span,
        scene: &Scene,
    ) -> Result<i64, Fault> {
        self.meter.tick(1)?;
        let (a, b) = (self.number(a, scene)?, self.number(b, scene)?);
        calculate(sign, a, b).map_err(|kind| kind.at(span))
    }

    /// The value of any term, as a `Number` or `Items` term.
    pub fn value(&mut self, term: &Term, scene: &Scene) -> Result<Term, Fault> {
        Ok(match term {
            Term::Constant { index, .. } => scene.constants[*index].clone(),
            _ if term.has_items() => Term::Items(self.items(term, scene)?.into()),
            _ => Term::Number(self.number(term, scene)?),
        })
    }

    fn compound(&mut self, term: &Term, scene: &Scene) -> Result<i64, Fault> {
        let position = scene.position;
        let (op, arguments, span) = match term {
            Term::Apply(op, arguments, span) => (op, &**arguments, span),
            Term::Constant { index, .. } => return self.number(&scene.constants[*index], scene),
            Term::Read(Input::Total) => {
                return position.total().ok_or_else(|| FaultKind::Overflow.at(scene.rule));
            }
            Term::Read(Input::Var(index)) => return Ok(position.vars[*index][0]),
            Term::Read(Input::Player) => return Ok(position.player().number()),
            Term::Read(Input::Mover) => return Ok(position.player().other().number()),
            Term::Read(Input::Played) => return Ok(position.played),
            Term::Read(Input::Step) => return Ok(position.step),
            _ => unreachable!("the compiler checked that this is a number"),
        };
        self.meter.tick(1)?;
        Ok(match (op, arguments) {
            (Op::Compare(sign), [a, b]) => {
                compare(*sign, self.number(a, scene)?, self.number(b, scene)?).into()
            }
            (Op::Not, [a]) => (!self.holds(a, scene)?).into(),
            (Op::And, [a, b]) => (self.holds(a, scene)? && self.holds(b, scene)?).into(),
            (Op::Or, [a, b]) => (self.holds(a, scene)? || self.holds(b, scene)?).into(),
            (Op::If, [condition, then, otherwise]) => {
                let branch = if self.holds(condition, scene)? { then } else { otherwise };
                self.number(branch, scene)?
            }
            (Op::Function(function), [a]) => {
                function.of(self.number(a, scene)?).map_err(|kind| kind.at(span))?
            }
            (Op::Fold(fold), _) => self.fold(*fold, arguments, span, scene)?,
            _ => self.rare(op, arguments, span, scene)?,
        })
    }

    #[inline(never)]
    fn rare(&mut self, op: &Op, arguments: &[Term], span: &Span, scene: &Scene) -> Result<i64, Fault> {
        match (op, arguments) {
            (Op::Chain(signs), [first, rest @ ..]) => {
                self.meter.tick(signs.len() as u64)?;
                let mut left = self.number(first, scene)?;
                for (sign, term) in signs.iter().zip(rest) {
                    let right = self.number(term, scene)?;
                    if !compare(*sign, left, right) {
                        return Ok(0);
                    }
                    left = right;
                }
                Ok(1)
            }
            (Op::In, [item, Term::Apply(Op::Range, ends, _)]) => {
                let item = self.number(item, scene)?;
                Ok((self.number(&ends[0], scene)?..=self.number(&ends[1], scene)?).contains(&item).into())
            }
            (Op::In, [item, list]) => {
                let item = self.number(item, scene)?;
                let (found, size) =
                    self.with_items(list, scene, |items| (items.contains(&item), items.len()))?;
                self.meter.tick(size as u64 / 8)?;
                Ok(found.into())
            }
            (Op::Index, [list, place]) => {
                let place = self.number(place, scene)?;
                let item =
                    self.with_items(list, scene, |items| Ok(items[Self::index(place, items.len())?]))?;
                item.map_err(|kind: FaultKind| kind.at(span))
            }
            (Op::SameItems, [a, b]) => Ok((self.items(a, scene)? == self.items(b, scene)?).into()),
            (Op::OnlyPile, _) => match scene.position.piles[..] {
                [pile] => Ok(pile),
                ref piles => Err(FaultKind::NotOnePile(piles.len()).at(span)),
            },
            (Op::Question(question), _) => {
                let moves = arguments.first().map_or(Ok(0), |moves| self.number(moves, scene))?;
                scene.oracle().answer(*question, moves, span)
            }
            _ => unreachable!("the compiler checked that this is a number"),
        }
    }

    /// Turns a place, counted from 1, into an index.
    pub fn index(place: i64, size: usize) -> Result<usize, FaultKind> {
        let index = usize::try_from(place).ok().and_then(|place| place.checked_sub(1));
        index.filter(|&index| index < size).ok_or(FaultKind::NoSuchPlace { place, size })
    }

    fn fold(&mut self, fold: Fold, arguments: &[Term], span: &Span, scene: &Scene) -> Result<i64, Fault> {
        if let (Fold::Size, [list]) = (fold, arguments)
            && let Some(items) = Self::stored(list, scene)
        {
            return Ok(items.len() as i64);
        }
        let mut so_far = fold.empty();
        for argument in arguments {
            self.stream(argument, scene, &mut |item| {
                let next = so_far.map_or(Ok(item), |so_far| fold.with(so_far, item));
                so_far = Some(next.map_err(|kind| kind.at(span))?);
                Ok(!matches!((fold, item), (Fold::Any, 1) | (Fold::All, 0)))
            })?;
        }
        so_far.ok_or_else(|| FaultKind::NoItems.at(span))
    }
}
