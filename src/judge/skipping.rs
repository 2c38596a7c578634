//! Passes over whole stretches of a family in which a `where` is surely false, as it is far from any end.

use super::case::Scope;
use crate::rules::{Action, Bounds, Change, Interval, MoveRule, Op, Place, Question, Rules, Standing, Term};
use crate::syntax::tree::{Arithmetic, Rounding};

/// A shorter stretch is quicker tried member by member.
const SHORTEST: i64 = 16;
const LONGEST_PAUSE: i64 = 4096;
/// Questions that look further ahead are not bounded here.
const MAX_MOVES: i64 = 8;

/// Tries longer stretches while it succeeds, and less often while it fails.
pub struct Skipper {
    width: i64,
    pause: i64,
    resume_at: i64,
}

impl Skipper {
    pub fn starting_at(low: i64) -> Skipper {
        Skipper { width: SHORTEST, pause: SHORTEST, resume_at: low.saturating_add(SHORTEST) }
    }

    /// The end of a stretch of this constant's values, from `low` to at most `high`, in which no member is kept.
    pub fn skip(
        &mut self,
        scope: &Scope,
        constants: &[Term],
        constant: usize,
        low: i64,
        high: i64,
    ) -> Option<i64> {
        if low < self.resume_at {
            return None;
        }
        while self.width >= SHORTEST {
            let end = low.saturating_add(self.width).min(high);
            if keeps_none(scope, constants, (constant, Interval::new(low, end))) == Some(true) {
                (self.width, self.pause) = (self.width.saturating_mul(2), SHORTEST);
                return Some(end);
            }
            self.width /= 2;
        }
        (self.width, self.resume_at) = (SHORTEST, low.saturating_add(self.pause));
        self.pause = LONGEST_PAUSE.min(2 * self.pause);
        None
    }
}

fn keeps_none(scope: &Scope, constants: &[Term], stretch: (usize, Interval)) -> Option<bool> {
    let (family, filter) = (scope.family, scope.filter?);
    let (program, mut loose) = (&family.program, vec![stretch]);
    for (index, clause) in
        program.derived().iter().filter(|(_, clause)| program.needs([&clause.term]) & !scope.needed == 0)
    {
        loose.push((*index, Bounds { constants, loose: &loose, ..Bounds::default() }.of(&clause.term)?));
    }
    let bounds = Bounds { constants, loose: &loose, ..Bounds::default() };
    let is_false = |question: Question, moves: i64| {
        let start = scope.from.or(family.setup.at.as_ref()).or(program.piles.as_ref());
        let piles = start.and_then(|start| piles_of(&start.term, &bounds));
        let is_plain = family.setup.after.is_none() && !program.rules.is_scoring() && moves <= MAX_MOVES;
        let calm = piles.filter(|_| is_plain && question.is_bounded());
        calm.and_then(|piles| stays_live(&program.rules, piles, &bounds, 2 * moves.max(0) + 1)).is_some()
    };
    Some(Bounds { is_false: Some(&is_false), ..bounds }.of(&filter.term)? == Interval::FALSE)
}

fn piles_of(term: &Term, bounds: &Bounds) -> Option<Vec<Interval>> {
    match term {
        Term::Apply(Op::Gather, parts, _) => {
            Some(parts.iter().map(|part| piles_of(part, bounds)).collect::<Option<Vec<_>>>()?.concat())
        }
        _ => Some(vec![bounds.of(term).filter(|pile| pile.low >= 0)?]),
    }
}

/// `Some` if no game from these piles can end within so many plies.
fn stays_live(rules: &Rules, mut piles: Vec<Interval>, bounds: &Bounds, plies: i64) -> Option<()> {
    let barred = rules.barred_sides(&Bounds { piles: &piles, ..*bounds })?;
    // `never repeat` can forbid two moves at once.
    let moves_needed = 1 + usize::from(rules.never_repeat_opponent) + usize::from(rules.never_repeat_own);
    for _ in 0..=plies {
        let here = Bounds { piles: &piles, ..*bounds };
        let is_sure = |rule: &&MoveRule| {
            rule.on
                .piles(piles.len())
                .any(|pile| is_always_legal(rule, &Bounds { pile, ..here }) == Some(true))
        };
        if rules.moves.iter().filter(is_sure).count() < moves_needed {
            return None;
        }
        let mut next = piles.clone();
        for rule in &rules.moves {
            rule.on
                .piles(piles.len())
                .try_for_each(|pile| widen(&mut next, rule, &Bounds { pile, ..here }))?;
        }
        piles = next;
    }
    (rules.standing(&Bounds { piles: &piles, ..*bounds }, &barred)? == Standing::Live).then_some(())
}

/// As long as it leads to a live position.
fn is_always_legal(rule: &MoveRule, bounds: &Bounds) -> Option<bool> {
    let Action::Short(change, amounts) = &rule.action else { return None };
    let (pile, amount) = (
        *bounds.piles.get(bounds.pile)?,
        match amounts {
            Term::Apply(Op::Range, ends, _) => bounds
                .of(&ends[0])
                .filter(|first| bounds.of(&ends[1]).is_some_and(|last| first.high <= last.low))?,
            _ => bounds.of_items(amounts).filter(|_| !matches!(amounts, Term::Apply(Op::Gather, ..)))?,
        },
    );
    let changes = match change {
        Change::Add => amount.low >= 1,
        Change::Take => amount.low >= 1 && amount.high <= pile.low,
        Change::Multiply | Change::Divide(Rounding::Down | Rounding::Up) => amount.low >= 2 && pile.low >= 2,
        Change::Divide(Rounding::Exactly) | Change::Become => false,
    };
    let allowed = rule.guard.as_ref().is_none_or(|guard| bounds.of(guard) == Some(Interval::TRUE));
    Some(changes && allowed && rule.uses.is_none())
}

/// Makes room in `next` for whatever the move can do to the piles.
fn widen(next: &mut [Interval], rule: &MoveRule, bounds: &Bounds) -> Option<()> {
    let mut locals = Vec::new();
    if let Action::Long(long) = &rule.action {
        for (_, values) in &long.loops {
            locals.push(Bounds { locals: &locals, ..*bounds }.of_items(values)?);
        }
    }
    let bounds = Bounds { locals: &locals, ..*bounds };
    if rule.guard.as_ref().map_or(Some(Interval::TRUE), |guard| bounds.of(guard))? == Interval::FALSE {
        return Some(());
    }
    let mut include = |pile: usize, value: Interval| {
        next.get_mut(pile).map(|pile| *pile = pile.hull(Interval::new(value.low.max(0), value.high.max(0))))
    };
    if let Action::Short(change, amounts) = &rule.action {
        let (pile, amount) = (*bounds.piles.get(bounds.pile)?, bounds.of_items(amounts)?);
        let changed = match change {
            Change::Add => pile.calculate(Arithmetic::Add, amount)?,
            Change::Take => pile.calculate(Arithmetic::Subtract, amount)?,
            Change::Multiply => pile.calculate(Arithmetic::Multiply, amount)?,
            Change::Divide(_) => {
                pile.calculate(Arithmetic::Div, amount)?.calculate(Arithmetic::Add, Interval::new(0, 1))?
            }
            Change::Become => amount,
        };
        include(bounds.pile, changed)?;
    }
    rule.effects().iter().try_for_each(|effect| match effect.place {
        Place::Pile(pile) => include(pile, bounds.of(&effect.value)?),
        Place::ThisPile => include(bounds.pile, bounds.of(&effect.value)?),
        Place::Var(_) => bounds.of(&effect.value).map(drop),
        _ => None,
    })
}
