//! Which parts of a position tell it from others.

use num_integer::Integer;

use crate::rules::{Fold, Function, Input, On, Op, Place, Rules, Term};
use crate::syntax::tree::Arithmetic;

#[derive(Clone, Debug)]
pub struct Layout {
    /// Whether the order of the piles makes a new position.
    pub ordered: bool,
    /// Whether splitting leaves no empty piles behind.
    pub drops_empty: bool,
    /// Whether a position with an empty pile is the same as one without it.
    pub ignores_empty: bool,
    /// How much of `played`, and so of whose turn it is, matters.
    pub clock: Periodicity,
    pub step: bool,
    pub lead: bool,
    pub vars: usize,
    pub has_lists: bool,
    pub uses: bool,
    pub recent: bool,
}

/// How terms depend on a count that starts at 0: exactly below `settled`, and from there with this period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Periodicity {
    pub settled: i64,
    pub period: i64,
}

impl Periodicity {
    pub const NONE: Periodicity = Periodicity { settled: 0, period: 1 };
    pub const PARITY: Periodicity = Periodicity { settled: 0, period: 2 };
    pub const EXACT: Periodicity = Periodicity { settled: i64::MAX, period: 1 };

    /// Of a lowered term, on the count that `is_count` picks out.
    pub fn of(term: &Term, is_count: &impl Fn(&Term) -> bool) -> Periodicity {
        let below = |limit: i64| Periodicity { settled: limit.saturating_add(1).max(0), period: 1 };
        let Term::Apply(op, arguments, _) = term else {
            return if is_count(term) { Periodicity::EXACT } else { Periodicity::NONE };
        };
        let numbers = || arguments.iter().filter_map(Term::as_number);
        match (op, &**arguments) {
            _ if is_count(term) => Periodicity::EXACT,
            (Op::Compare(_) | Op::Chain(_), _)
                if arguments.iter().filter(|part| is_count(part)).count() == 1
                    && numbers().count() + 1 == arguments.len() =>
            {
                below(numbers().max().unwrap_or(0))
            }
            (Op::In, [count, values])
                if is_count(count)
                    && let Some(runs) = values.as_runs() =>
            {
                below(runs.last().map_or(0, |run| run.1))
            }
            (Op::Function(Function::Even | Function::Odd), [sum]) if is_linear(sum, is_count) => {
                Periodicity::PARITY
            }
            (Op::Arithmetic(Arithmetic::Mod), [sum, Term::Number(period @ 1..)])
                if is_linear(sum, is_count) =>
            {
                Periodicity { settled: 0, period: *period }
            }
            _ => arguments
                .iter()
                .fold(Periodicity::NONE, |so_far, part| so_far.and(Periodicity::of(part, is_count))),
        }
    }

    pub fn and(self, other: Periodicity) -> Periodicity {
        match (self.period / self.period.gcd(&other.period)).checked_mul(other.period) {
            Some(period) => Periodicity { settled: self.settled.max(other.settled), period },
            None => Periodicity::EXACT,
        }
    }

    /// The smallest count that the terms cannot tell from this one.
    #[inline]
    pub fn reduce(self, count: i64) -> i64 {
        if count <= self.settled { count } else { self.settled + (count - self.settled) % self.period }
    }
}

/// Whether a term is the count itself, perhaps with fixed numbers added, taken or multiplied.
fn is_linear(term: &Term, is_count: &impl Fn(&Term) -> bool) -> bool {
    match term {
        _ if is_count(term) => true,
        Term::Apply(
            Op::Arithmetic(Arithmetic::Add | Arithmetic::Subtract | Arithmetic::Multiply),
            parts,
            _,
        ) => {
            matches!(&**parts, [Term::Number(_), rest] | [rest, Term::Number(_)] if is_linear(rest, is_count))
        }
        _ => false,
    }
}

impl Layout {
    pub fn of(rules: &Rules) -> Layout {
        let by_place = |place: &Place| match place {
            Place::Pile(_) | Place::PileAt(_) => true,
            // Only the piles that have changed jump, and that is told place by place.
            Place::Piles => !rules.jumps.is_empty(),
            _ => false,
        };
        let uses_piles = rules.terms().any(|term| term.reads(Input::Piles))
            || rules.effects().any(|effect| matches!(effect.place, Place::Piles | Place::PileAt(_)));
        let counts_apart = rules.moves.iter().any(|rule| rule.uses.as_ref().is_some_and(|uses| uses.each));
        let mut layout = Layout {
            ordered: rules.moves.iter().any(|rule| matches!(rule.on, On::Pile(_)))
                || rules.effects().any(|effect| by_place(&effect.place)),
            ignores_empty: false,
            drops_empty: rules.splits_piles() && !uses_piles,
            clock: if counts_apart { Periodicity::PARITY } else { Periodicity::NONE },
            step: false,
            lead: false,
            vars: rules.names.vars.len(),
            has_lists: rules.names.vars.iter().any(|(_, kind)| kind.has_items()),
            uses: rules.limits_uses(),
            recent: rules.forbids_repeats(),
        };
        for rule in &rules.moves {
            // The order of a move's choices, and of new piles, matters no more than that of the old ones.
            let new_piles =
                rule.effects().iter().filter(|effect| matches!(effect.place, Place::Piles | Place::Split));
            let unordered = Vec::from_iter(rule.choices().chain(new_piles.map(|effect| &effect.value)));
            for term in rule.terms() {
                layout.include(term, unordered.iter().any(|other| std::ptr::eq(*other, term)));
            }
        }
        layout.seeing(rules.end_terms())
    }

    /// A finer layout, which also tells apart what these lowered terms can.
    pub fn seeing<'a>(&self, terms: impl IntoIterator<Item = &'a Term>) -> Layout {
        let mut layout = self.clone();
        terms.into_iter().for_each(|term| layout.include(term, false));
        layout
    }

    /// A finer layout, which knows whose turn it is.
    pub fn with_turn(&self) -> Layout {
        Layout { clock: self.clock.and(Periodicity::PARITY), ..self.clone() }
    }

    /// Whether the piles are the whole position.
    pub fn is_plain(&self) -> bool {
        self.vars == 0
            && self.clock == Periodicity::NONE
            && !(self.step || self.lead || self.uses || self.recent)
    }

    fn include(&mut self, term: &Term, in_any_order: bool) {
        self.ordered |= sees_order(term, Input::Piles, in_any_order);
        self.ignores_empty &= !counts_piles(term);
        self.step |= term.reads(Input::Step);
        self.clock = self.clock.and(Periodicity::of(term, &|part| matches!(part, Term::Read(Input::Played))));
        if term.reads(Input::Player) || term.reads(Input::Mover) {
            self.clock = self.clock.and(Periodicity::PARITY);
        }
    }
}

/// Whether a term can tell how many piles there are.
pub(super) fn counts_piles(term: &Term) -> bool {
    term.parts().any(|part| matches!(part, Term::Read(Input::Piles) | Term::Apply(Op::OnlyPile, ..)))
}

/// Whether a term can tell two orders of a list apart, when its own items may be taken `in_any_order`.
pub fn sees_order(term: &Term, list: Input, in_any_order: bool) -> bool {
    match term {
        Term::Read(Input::Pile(_)) => list == Input::Piles,
        Term::Read(read) => *read == list && !in_any_order,
        Term::Apply(op, arguments, _) => {
            let in_any_order = match op {
                Op::Fold(Fold::Number) => false,
                Op::Fold(_) | Op::In | Op::Sorted | Op::Distinct => true,
                Op::Gather | Op::For(_) | Op::If | Op::Reversed | Op::Difference => in_any_order,
                Op::SameItems => arguments.iter().any(Term::is_empty_list),
                _ => false,
            };
            arguments.iter().any(|argument| sees_order(argument, list, in_any_order))
        }
        _ => false,
    }
}
