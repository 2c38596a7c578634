//! Tells from the rules that a game only fills a board.
//!
//! A move may ask that its own item is not there yet. Apart from that, whatever allows it on one board must allow it
//! on every fuller one.

use crate::rules::{
    Action, Effect, Fold, Function, Input, LongMove, MoveRule, On, Op, Place, Rules, Term, Type,
};
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison, Ending};

pub struct Filling {
    pub var: usize,
    pub additions: Vec<Addition>,
}

/// A move, without the test that its item is new.
pub struct Addition {
    pub loops: Vec<Term>,
    pub conditions: Vec<Term>,
    pub item: Term,
    pub span: Span,
}

impl Filling {
    pub fn of(rules: &Rules) -> Option<Filling> {
        let Rules {
            names,
            moves,
            // These may read only how full the board is.
            requires: _,
            verdicts: _,
            targets: _,
            ending: Ending::LastMoveWins | Ending::LastMoveLoses,
            never_repeat_opponent: false,
            never_repeat_own: false,
            // No move changes a pile.
            allows_negatives: _,
            jumps: _,
            ending_span: _,
        } = rules
        else {
            return None;
        };
        let var = rules.effects().find_map(|effect| match effect.place {
            Place::Var(var) if effect.value.has_items() => Some(var),
            _ => None,
        })?;
        rules.end_terms().all(|term| reads_only_size(term, var)).then_some(())?;
        let is_set = names.vars[var].1 == Type::Set;
        let additions = moves.iter().map(|rule| Addition::of(rule, var, is_set)).collect::<Option<_>>()?;
        Some(Filling { var, additions })
    }
}

impl Addition {
    fn of(rule: &MoveRule, var: usize, is_set: bool) -> Option<Addition> {
        let MoveRule { action: Action::Long(long), on: On::Position, guard, uses: None, span } = rule else {
            return None;
        };
        let LongMove { loops, effects, name: _ } = long;
        let (notes, changes): (Vec<_>, Vec<_>) = effects.iter().partition(|effect| is_note(effect));
        let [Effect { place: Place::Var(changed), value, span: _ }] = changes[..] else { return None };
        let mut read = rule.choices().chain(guard).chain([value]).flat_map(Term::inputs);
        read.all(|input| input == Input::ListVar(var)).then_some(())?;
        let item = added_item(value).filter(|_| *changed == var)?.clone();
        let mut addition = Addition {
            loops: loops.iter().map(|(_, values)| values.clone()).collect(),
            conditions: guard.iter().flat_map(conjuncts).cloned().collect(),
            item,
            span: span.clone(),
        };
        // To add to a set what it has is no move, but a list has to be told so, as has a move that does more.
        let is_new = addition.drop_tests_of_newness() || (is_set && notes.is_empty());
        (is_new && addition.loops.iter().all(grows) && addition.conditions.iter().all(stays_true))
            .then_some(addition)
    }

    /// Says whether there was one.
    fn drop_tests_of_newness(&mut self) -> bool {
        let mut has_test = false;
        // Where the item is the last `for` name, its values are opened out into loops and conditions of the move's own.
        while let (Term::Local(slot), Some(values)) = (&self.item, self.loops.last())
            && slot + 1 == self.loops.len()
        {
            let (last, is_read) =
                (*slot, self.conditions.iter().any(|condition| reads_local(condition, *slot)));
            match values.clone() {
                Term::Apply(Op::Difference, sets, _) if is_board(&sets[1]) => {
                    (self.loops[last], has_test) = (sets[0].clone(), true)
                }
                Term::Apply(Op::Distinct | Op::Sorted, items, _) => self.loops[last] = items[0].clone(),
                built @ Term::Apply(Op::For(slot), ..) if slot == last && !is_read => {
                    if !self.open_out(&built) {
                        break;
                    }
                }
                _ => break,
            }
        }
        let (item, count) = (&self.item, self.conditions.len());
        self.conditions.retain(|condition| !says_new(condition, item));
        has_test || self.conditions.len() < count
    }

    /// Puts the loops, the filter and the item of `[E for … if C]` in place of the last `for` name, if they fit.
    fn open_out(&mut self, mut built: &Term) -> bool {
        let (mut loops, mut filter) = (self.loops[..self.loops.len() - 1].to_vec(), Vec::new());
        while let Term::Apply(Op::For(slot), parts, _) = built
            && *slot == loops.len()
        {
            loops.push(parts[0].clone());
            built = &parts[1];
        }
        if let Term::Apply(Op::If, parts, _) = built
            && parts[2].is_empty_list()
        {
            (filter, built) = (conjuncts(&parts[0]), &parts[1]);
        }
        // The move's own conditions could use the places of the new names for names of their own.
        let binds = |term: &Term| term.parts().any(|part| matches!(part, Term::Apply(Op::For(_), ..)));
        let Some(item) = only_item(built).filter(|_| !self.conditions.iter().any(binds)) else {
            return false;
        };
        self.conditions.splice(..0, filter.into_iter().cloned());
        (self.loops, self.item) = (loops, item.clone());
        true
    }
}

/// Whether it only keeps a number, such as a count or the last item, by sums that no rule goes on to read.
fn is_note(effect: &Effect) -> bool {
    let is_sum = |part: &Term| match part {
        Term::Apply(op, ..) => {
            matches!(op, Op::Arithmetic(Arithmetic::Add | Arithmetic::Subtract) | Op::Function(Function::Abs))
        }
        _ => !part.has_items(),
    };
    // A sum of two of them could double with every move, and overflow.
    let grows_slowly = effect.value.inputs().count() <= 1;
    matches!(effect.place, Place::Var(_)) && grows_slowly && effect.value.parts().all(is_sum)
}

fn reads_only_size(term: &Term, var: usize) -> bool {
    match term {
        Term::Apply(Op::Fold(Fold::Size), parts, _) if matches!(parts[..], [Term::Read(Input::ListVar(read))] if read == var) => {
            true
        }
        Term::Read(_) => false,
        _ => term.arguments().iter().all(|part| reads_only_size(part, var)),
    }
}

fn is_board(term: &Term) -> bool {
    matches!(term, Term::Read(Input::ListVar(_)))
}

fn reads_local(term: &Term, slot: usize) -> bool {
    term.parts().any(|part| matches!(part, Term::Local(read) if *read == slot))
}

/// The `E` of `board + {E}`.
fn added_item(value: &Term) -> Option<&Term> {
    match value {
        Term::Apply(Op::Distinct, union, _) => added_item(&union[0]),
        Term::Apply(Op::Gather, parts, _) => match &**parts {
            [board, added] | [added, board] if is_board(board) => only_item(added),
            _ => None,
        },
        _ => None,
    }
}

/// The `E` of `{E}` or `[E]`, if it does not depend on the board.
fn only_item(items: &Term) -> Option<&Term> {
    match items {
        Term::Apply(Op::Distinct | Op::Gather, parts, _) if parts.len() == 1 => only_item(&parts[0]),
        _ => Some(items).filter(|item| !item.has_items() && !item.reads_position()),
    }
}

fn conjuncts(condition: &Term) -> Vec<&Term> {
    match condition {
        Term::Apply(Op::And, parts, _) => parts.iter().flat_map(conjuncts).collect(),
        _ => vec![condition],
    }
}

/// Whether a condition is `item not in board`.
fn says_new(condition: &Term, item: &Term) -> bool {
    let Term::Apply(Op::Not, denied, _) = condition else { return false };
    matches!(&denied[0], Term::Apply(Op::In, parts, _) if is_board(&parts[1]) && is_same(&parts[0], item))
}

fn is_same(one: &Term, other: &Term) -> bool {
    let alike = |(one, other): (&Term, &Term)| match (one, other) {
        (Term::Number(a), Term::Number(b)) => a == b,
        (Term::Items(a), Term::Items(b)) => a == b,
        (Term::Local(a), Term::Local(b)) => a == b,
        (Term::Apply(a, these, _), Term::Apply(b, those, _)) => a == b && these.len() == those.len(),
        _ => false,
    };
    one.parts().zip(other.parts()).all(alike)
}

/// Whether a list keeps all its items when the board gains some.
fn grows(items: &Term) -> bool {
    let Term::Apply(op, parts, _) = items else { return is_board(items) || !items.reads_position() };
    match op {
        _ if !items.reads_position() => true,
        Op::Gather | Op::For(_) | Op::Distinct | Op::Sorted | Op::Reversed => parts.iter().all(grows),
        Op::Difference => grows(&parts[0]) && !parts[1].reads_position(),
        Op::If => stays_true(&parts[0]) && grows(&parts[1]) && parts[2].is_empty_list(),
        Op::Range => never_rises(&parts[0]) && never_falls(&parts[1]),
        _ => false,
    }
}

/// Whether a condition that holds goes on holding when the board gains items.
fn stays_true(condition: &Term) -> bool {
    let Term::Apply(op, parts, _) = condition else { return !condition.reads_position() };
    match op {
        _ if !condition.reads_position() => true,
        Op::And | Op::Or => parts.iter().all(stays_true),
        Op::In => !parts[0].reads_position() && grows(&parts[1]),
        Op::Fold(Fold::Any) => parts.iter().all(keeps_a_truth),
        Op::Compare(Comparison::Less | Comparison::AtMost) => {
            never_rises(&parts[0]) && never_falls(&parts[1])
        }
        Op::Compare(Comparison::Greater | Comparison::AtLeast) => {
            never_falls(&parts[0]) && never_rises(&parts[1])
        }
        _ => false,
    }
}

/// The same for "one of these is true".
fn keeps_a_truth(truths: &Term) -> bool {
    match truths {
        Term::Apply(Op::For(_), parts, _) => grows(&parts[0]) && keeps_a_truth(&parts[1]),
        Term::Apply(Op::If, parts, _) if parts[2].is_empty_list() => {
            stays_true(&parts[0]) && keeps_a_truth(&parts[1])
        }
        Term::Apply(Op::Gather, parts, _) => parts.iter().all(stays_true),
        _ => !truths.reads_position(),
    }
}

fn never_falls(number: &Term) -> bool {
    !number.reads_position()
        || matches!(number, Term::Apply(Op::Fold(Fold::Max), parts, _) if parts.iter().all(grows))
}

fn never_rises(number: &Term) -> bool {
    !number.reads_position()
        || matches!(number, Term::Apply(Op::Fold(Fold::Min), parts, _) if parts.iter().all(grows))
}
