//! What can be told from the rules without playing.

use super::{Game, Periodicity};
use crate::rules::{Action, Change, Input, Op, Place, Target, Term};
use crate::syntax::tree::{Arithmetic, Comparison};

impl Game {
    /// The number that the total has to reach, if the game has one target and it is that simple.
    pub fn target(&self) -> Option<i64> {
        match &self.rules.targets[..] {
            [Target { watched: Term::Read(Input::Total), goal, .. }] => goal.as_number(),
            _ => None,
        }
    }

    /// A guess, which only decides what is tried first: something can grow, and no rule seems to stop it.
    pub fn may_be_endless(&self) -> bool {
        let rules = &self.rules;
        let shrinks = |value: &Term| {
            matches!(
                value,
                Term::Number(_)
                    | Term::Apply(
                        Op::Arithmetic(Arithmetic::Subtract | Arithmetic::Div) | Op::Slice | Op::Without,
                        ..
                    )
            )
        };
        let grows = rules.moves.iter().filter(|rule| rule.uses.is_none()).any(|rule| match &rule.action {
            Action::Short(change, _) => !matches!(change, Change::Take | Change::Divide(_)),
            Action::Pass => false,
            Action::Long(long) => long.effects.iter().any(|effect| match effect.place {
                Place::Split | Place::Score => false,
                Place::Var(_) | Place::VarAt(..) => {
                    let chooses_freely = long.loops.iter().all(|(_, values)| has_fixed_range(values));
                    effect.value.reads_position()
                        && !only_strikes_off(&effect.value)
                        && !(chooses_freely
                            && only_mixes_sets(&effect.value, rule.guard.as_ref().is_some_and(asks_for_new)))
                }
                _ => !shrinks(&effect.value),
            }),
        });
        let capped =
            rules.targets.iter().any(|target| !matches!(target.sign, Comparison::Less | Comparison::AtMost));
        (grows && !capped)
            || rules.allows_negatives
            || self.layout.clock.settled == Periodicity::EXACT.settled
    }
}

/// Whether a list or a set is some of the items of a `var`.
fn only_strikes_off(items: &Term) -> bool {
    let is_own = |slot: usize, kept: &Term| {
        let is_plain = |part: &Term| match part {
            Term::Apply(op, ..) => *op == Op::Gather,
            Term::Items(items) => items.is_empty(),
            other => matches!(other, Term::Local(local) if *local == slot),
        };
        matches!(kept, Term::Apply(Op::If, parts, _) if parts[1..].iter().flat_map(Term::parts).all(is_plain))
    };
    match items {
        Term::Read(input) => matches!(input, Input::ListVar(_)),
        Term::Apply(Op::Difference | Op::Slice | Op::Without | Op::Distinct, parts, _) => {
            only_strikes_off(&parts[0])
        }
        Term::Apply(Op::Gather, parts, _) => matches!(&parts[..], [only] if only_strikes_off(only)),
        Term::Apply(Op::For(slot), parts, _) => only_strikes_off(&parts[0]) && is_own(*slot, &parts[1]),
        _ => false,
    }
}

/// Whether the position can only strike items off a fixed list.
fn has_fixed_range(values: &Term) -> bool {
    match values {
        Term::Apply(Op::Difference, sets, _) => has_fixed_range(&sets[0]),
        Term::Apply(Op::If, parts, _) => parts[1..].iter().all(has_fixed_range),
        Term::Apply(Op::For(_) | Op::Distinct | Op::Gather | Op::Sorted, parts, _) => {
            parts.iter().all(has_fixed_range)
        }
        _ => !values.reads_position(),
    }
}

/// Whether a set is made of the position's sets and of numbers that do not depend on the position. A list that
/// `takes_only_new` items is as good.
fn only_mixes_sets(set: &Term, takes_only_new: bool) -> bool {
    fn mixes(part: &Term) -> bool {
        match part {
            Term::Apply(Op::Distinct | Op::Gather, parts, _) => parts.iter().all(mixes),
            Term::Apply(Op::Difference, sets, _) => mixes(&sets[0]),
            _ => matches!(part, Term::Read(Input::ListVar(_))) || !part.reads_position(),
        }
    }
    let is_set =
        matches!(set, Term::Read(Input::ListVar(_)) | Term::Apply(Op::Distinct | Op::Difference, ..));
    (is_set || takes_only_new) && mixes(set)
}

/// Whether a guard has a part such as `k not in used`.
fn asks_for_new(guard: &Term) -> bool {
    guard.parts().any(|part| match (part, part.arguments()) {
        (Term::Apply(Op::Not, ..), [Term::Apply(Op::In, parts, _)]) => {
            matches!(parts[1], Term::Read(Input::ListVar(_)))
        }
        _ => false,
    })
}
