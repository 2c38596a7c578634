//! What a lowered move does to the piles, where that is simple enough to name.

use crate::rules::{Action, Change, Effect, Fold, Input, MoveRule, On, Op, Place, Term};
use crate::syntax::tree::Arithmetic;

/// Whole numbers, as ascending runs that do not touch.
pub type Runs = Vec<(i64, i64)>;

/// A move as it is tried on one pile. One that is tried only once counts as on pile 0.
#[derive(Clone, Copy)]
pub struct Tried<'a> {
    pub rule: &'a MoveRule,
    pub pile: usize,
    /// How many piles there are.
    pub piles: usize,
}

impl<'a> Tried<'a> {
    pub fn all(moves: &'a [MoveRule], piles: usize) -> impl Iterator<Item = Tried<'a>> {
        moves.iter().flat_map(move |rule| rule.on.piles(piles).map(move |pile| Tried { rule, pile, piles }))
    }

    /// The same move, tried on no other pile.
    pub fn alone(self) -> MoveRule {
        MoveRule { on: On::Pile(self.pile), ..self.rule.clone() }
    }

    /// Whether its guard reads one of its `for` names.
    pub fn guards_its_choices(self) -> bool {
        let MoveRule { action, guard, on: _, uses: _, span: _ } = self.rule;
        let (Action::Long(long), Some(guard)) = (action, guard) else { return false };
        guard.parts().any(|part| matches!(part, Term::Local(slot) if *slot < long.loops.len()))
    }

    /// The pile that a term is, if it is nothing more.
    fn pile_of(self, term: &Term) -> Option<usize> {
        match term {
            Term::Read(Input::Pile(pile)) => Some(*pile),
            Term::Read(Input::ThisPile) => Some(self.pile),
            Term::Read(Input::Total) | Term::Apply(Op::OnlyPile, ..) if self.piles == 1 => Some(0),
            _ => None,
        }
    }

    fn pile_set_by(self, effect: &Effect) -> Option<usize> {
        match effect.place {
            Place::Pile(pile) => Some(pile),
            Place::ThisPile | Place::Split => Some(self.pile),
            _ => None,
        }
    }

    /// The one pile that it reads and changes.
    pub fn only_pile(self) -> Option<usize> {
        let pile = match &self.rule.action {
            Action::Short(..) => self.pile,
            Action::Long(long) if let [effect] = &long.effects[..] => self.pile_set_by(effect)?,
            _ => return None,
        };
        let mut inputs = self.rule.terms().into_iter().flat_map(Term::inputs);
        inputs.all(|input| self.pile_of(&Term::Read(input)) == Some(pile)).then_some(pile)
    }

    /// Whether it does the same whatever this pile holds, but perhaps for adding to it or taking from it.
    pub fn ignores(self, pile: usize) -> bool {
        let reads = |term: &Term| {
            term.inputs().any(|input| self.pile_of(&Term::Read(input)).is_none_or(|read| read == pile))
        };
        let ignoring = |effect: &Effect| match self.pile_set_by(effect) {
            Some(set) if set == pile => self.shift(effect).is_some_and(|(_, _, amount)| !reads(amount)),
            set => set.is_some() && !reads(&effect.value),
        };
        !self.rule.guard.as_ref().is_some_and(reads)
            && match &self.rule.action {
                Action::Short(_, amounts) => self.pile != pile && !reads(amounts),
                Action::Pass => false,
                Action::Long(long) => {
                    !long.loops.iter().any(|(_, values)| reads(values)) && long.effects.iter().all(ignoring)
                }
            }
    }

    /// Of `a += E` or `a -= E`: the pile, the sign and `E`.
    fn shift(self, effect: &Effect) -> Option<(usize, i64, &Term)> {
        let pile = self.pile_set_by(effect)?;
        let Term::Apply(Op::Arithmetic(sign), parts, _) = &effect.value else { return None };
        let sign = match sign {
            Arithmetic::Add => 1,
            Arithmetic::Subtract => -1,
            _ => return None,
        };
        (self.pile_of(&parts[0]) == Some(pile)).then(|| (pile, sign, &parts[1]))
    }

    /// The piles that all gain (1) or lose (-1) the same amount, and the amounts. The guard is left aside.
    fn shifts(self) -> Option<(Vec<usize>, i64, &'a Term)> {
        let long = match &self.rule.action {
            Action::Short(Change::Add, amounts) => return Some((vec![self.pile], 1, amounts)),
            Action::Short(Change::Take, amounts) => return Some((vec![self.pile], -1, amounts)),
            Action::Long(long) => long,
            _ => return None,
        };
        let shifts: Vec<_> = long.effects.iter().map(|effect| self.shift(effect)).collect::<Option<_>>()?;
        let &(_, sign, amount) = shifts.first()?;
        let in_step = |&(_, other, by): &(usize, i64, &Term)| other == sign && matches!(by, Term::Local(0));
        let amounts = match &long.loops[..] {
            [] if shifts.len() == 1 => amount,
            [(_, values)] if shifts.iter().all(in_step) => values,
            _ => return None,
        };
        let mut piles: Vec<usize> = shifts.iter().map(|shift| shift.0).collect();
        piles.sort_unstable();
        piles.is_sorted_by(|a, b| a < b).then_some((piles, sign, amounts))
    }

    /// The piles from which it takes any one amount, as `-any` does from one pile.
    pub fn ray(self) -> Option<Vec<usize>> {
        let (piles, -1, Term::Apply(Op::Range, ends, _)) = self.shifts()? else { return None };
        let limits = match &ends[1] {
            Term::Apply(Op::Fold(Fold::Min), limits, _) => limits,
            limit => std::slice::from_ref(limit),
        };
        let unlimited =
            limits.iter().all(|limit| self.pile_of(limit).is_some_and(|pile| piles.contains(&pile)));
        (unlimited && ends[0].as_number() == Some(1) && self.rule.guard.is_none()).then_some(piles)
    }

    /// The changes that it makes to its one pile, if they are fixed. The guard is left aside.
    pub fn steps(self) -> Option<Runs> {
        let (piles, sign, amounts) = self.shifts()?;
        if piles.len() != 1 {
            return None;
        }
        let runs = if self.ray().is_some() { vec![(1, i64::MAX)] } else { amounts.as_runs()? };
        let signed = |(low, high): (i64, i64)| {
            let opposite = (high.checked_neg()?, low.checked_neg()?);
            Some(if sign < 0 { opposite } else { (low, high) })
        };
        runs.into_iter().map(signed).collect()
    }
}

/// Whether changes all go up, and their sizes, unless they go both ways. A change of 0 is no move.
pub fn one_way(changes: Runs) -> Option<(bool, Runs)> {
    let up = Term::merge_runs(changes.iter().map(|&(low, high)| (low.max(1), high)).collect());
    let down = Term::merge_runs(changes.iter().map(|&(low, high)| ((-high).max(1), -low)).collect());
    match (up.is_empty(), down.is_empty()) {
        (false, true) => Some((true, up)),
        (true, false) => Some((false, down)),
        _ => None,
    }
}

/// Cuts the range of a move with fixed steps down to these ascending amounts, which must be within it.
pub fn keep_only(rule: &mut MoveRule, amounts: &[i64]) {
    let written = match &mut rule.action {
        Action::Short(_, written) => Some(written),
        Action::Long(long) => long.loops.first_mut().map(|(_, written)| written),
        Action::Pass => None,
    };
    // A range that starts below 0 is one of changes, not of their sizes.
    if let Some(written) = written
        && let Term::Apply(Op::Range, ends, _) = &*written
        && ends[0].as_number().is_some_and(|low| low > 0)
    {
        *written = Term::Items(amounts.into());
    }
}
