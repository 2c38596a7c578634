//! Tells from the rules that a move takes a fixed amount and leaves at most two piles, as in Kayles.

use std::ops::RangeInclusive;

use crate::rules::{Action, Change, Effect, Input, LongMove, MoveRule, On, Op, Place, Term};
use crate::syntax::tree::{Arithmetic, Comparison};

/// The most cuts that one move can stand for, and the largest number in any of them.
const MOST_CUTS: usize = 256;
const LARGEST: i64 = 1 << 12;

/// So many times each of two unknowns, and a number.
type Linear = [i64; 3];
const PILE: Linear = [1, 0, 0];
/// The one `for` name whose values depend on the pile.
const CHOICE: Linear = [0, 1, 0];

/// Takes some stones and leaves two parts, either of which may be empty.
pub struct Cut {
    pub taken: i64,
    /// In terms of the two parts. None of them may be below 0.
    limits: Vec<Linear>,
}

impl Cut {
    /// `None` unless the theorem of Guy and Smith holds of the move.
    pub fn all(rule: &MoveRule) -> Option<Vec<Cut>> {
        let MoveRule { action, on: On::EachPile, guard, uses: None, span: _ } = rule else { return None };
        let mut cuts = Vec::new();
        match action {
            Action::Short(Change::Take, amounts) => {
                for amount in few(amounts)?.into_iter().filter(|&amount| amount != 0) {
                    let parts = [number(0)?, sum(PILE, number(amount)?, -1)?];
                    cuts.push(Cut::of(parts, guarded(guard, &[], Vec::new())?)?);
                }
            }
            Action::Long(LongMove { loops, effects, name: _ }) => {
                let [Effect { place: Place::Split | Place::ThisPile, value, span: _ }] = &effects[..] else {
                    return None;
                };
                for (locals, limits) in choices(loops)? {
                    let parts = match value {
                        Term::Apply(Op::Gather, parts, _) if let [one, other] = &**parts => {
                            [linear(one, &locals)?, linear(other, &locals)?]
                        }
                        Term::Apply(Op::Gather, parts, _) if let [only] = &**parts => {
                            [number(0)?, linear(only, &locals)?]
                        }
                        Term::Items(items) if items.len() <= 2 => {
                            let part = |place: usize| number(items.get(place).copied().unwrap_or(0));
                            [part(0)?, part(1)?]
                        }
                        only => [number(0)?, linear(only, &locals)?],
                    };
                    let limits = guarded(guard, &locals, limits)?;
                    match parts {
                        [[0, 0, _], [0, 0, _]] => cuts.extend(Cut::to_fixed_parts(parts, &limits)?),
                        _ => cuts.push(Cut::of(parts, limits)?),
                    }
                }
            }
            Action::Short(..) | Action::Pass => return None,
        }
        Some(cuts)
    }

    /// The parts and the limits are in terms of the pile and the choice.
    fn of(mut parts: [Linear; 2], given: Vec<Linear>) -> Option<Cut> {
        let [1, 0, left @ ..=0] = sum(parts[0], parts[1], 1)? else { return None };
        if parts[0][..2] == [1, 0] {
            parts.reverse();
        }
        // To leave the pile whole is no move.
        let least = -i64::from(left == 0);
        let (pile, mut limits) = ([1, 1, -left], vec![[1, 0, least], [0, 1, least]]);
        let choice = match parts[0] {
            [piles, sign @ (1 | -1), more] => sum([0; 3], sum([1, 0, -more], pile, -piles)?, sign)?,
            [0, 0, fixed] if given.iter().all(|limit| limit[1] == 0) => {
                limits.extend([[1, 0, -fixed], [-1, 0, fixed]]);
                [0; 3]
            }
            _ => return None,
        };
        for [piles, choices, more] in given {
            limits.push(sum(sum([0, 0, more], pile, piles)?, choice, choices)?);
        }
        // A limit may bound one part or the pile, or put the parts in order, which loses no way to split.
        let is_order = |&&[one, other, more]: &&Linear| one == -other && (0..one.abs()).contains(&more);
        let is_bound = |&[one, other, _]: &Linear| one == 0 || other == 0 || one == other;
        let mut orders = limits.iter().filter(is_order).map(|limit| limit[0].signum());
        let is_one_order = orders.next().is_none_or(|first| orders.all(|order| order == first));
        (is_one_order && limits.iter().all(|limit| is_bound(limit) || is_order(&limit)))
            .then_some(Cut { taken: -left, limits })
    }

    /// A move such as `if pile ≤ 2: pile = []` is a cut for each of the few piles that it can be made on.
    fn to_fixed_parts([one, other]: [Linear; 2], given: &[Linear]) -> Option<Vec<Cut>> {
        let upper = given.iter().filter(|limit| limit[0] < 0 && limit[1] == 0);
        let largest =
            upper.map(|limit| limit[2] / -limit[0]).min().filter(|&largest| largest <= MOST_CUTS as i64)?;
        let cuts = (i64::from(one[2] + other[2] == 0)..=largest).map(|pile| {
            let only = [[1, 0, -pile], [-1, 0, pile]];
            Cut::of([one, sum(other, only[0], 1)?], [given, &only].concat())
        });
        cuts.collect()
    }

    /// From this size on, no limit tells one part or pile from a larger one.
    pub fn settled(&self) -> i64 {
        self.limits.iter().map(|limit| limit[2].abs()).fold(0, i64::max) + 1
    }

    /// What the first part can be.
    pub fn first_parts(&self, pile: i64) -> RangeInclusive<i64> {
        let left = pile - self.taken;
        let (mut low, mut high) = (0, left);
        for &[one, other, more] in &self.limits {
            match (one - other, other * left + more) {
                (0, ..0) => high = -1,
                (0, _) => {}
                (rising @ 1.., rest) => low = low.max(-rest.div_euclid(rising)),
                (falling, rest) => high = high.min(rest.div_euclid(-falling)),
            }
        }
        low..=high
    }
}

fn number(number: i64) -> Option<Linear> {
    (-LARGEST..=LARGEST).contains(&number).then_some([0, 0, number])
}

/// The one, and so many times the other.
fn sum(one: Linear, other: Linear, times: i64) -> Option<Linear> {
    let sum: Linear = std::array::from_fn(|place| one[place] + times * other[place]);
    sum.iter().all(|factor| factor.abs() <= LARGEST).then_some(sum)
}

fn linear(term: &Term, locals: &[Linear]) -> Option<Linear> {
    match term {
        Term::Number(value) => number(*value),
        Term::Local(slot) => locals.get(*slot).copied(),
        Term::Read(Input::ThisPile) => Some(PILE),
        Term::Apply(Op::Arithmetic(sign), parts, _) => {
            match (sign, linear(&parts[0], locals)?, linear(&parts[1], locals)?) {
                (Arithmetic::Add, one, other) => sum(one, other, 1),
                (Arithmetic::Subtract, one, other) => sum(one, other, -1),
                (Arithmetic::Multiply, [0, 0, times], other)
                | (Arithmetic::Multiply, other, [0, 0, times]) => sum([0; 3], other, times),
                _ => None,
            }
        }
        _ => None,
    }
}

fn few(values: &Term) -> Option<Vec<i64>> {
    let values: Vec<i64> =
        values.as_runs()?.into_iter().flat_map(|(low, high)| low..=high).take(MOST_CUTS + 1).collect();
    (values.len() <= MOST_CUTS).then_some(values)
}

/// What the `for` names can stand for, each way with the limits of the choice.
fn choices(loops: &[(String, Term)]) -> Option<Vec<(Vec<Linear>, Vec<Linear>)>> {
    let mut ways = vec![(Vec::new(), Vec::new())];
    for (_, values) in loops {
        let mut longer = Vec::new();
        for (locals, limits) in ways {
            let with = |local: Linear| [&locals[..], &[local]].concat();
            match values {
                _ if let Some(fixed) = few(values) => fixed.into_iter().try_for_each(|value| {
                    number(value).map(|value| longer.push((with(value), limits.clone())))
                })?,
                Term::Apply(Op::Range, ends, _) if !locals.contains(&CHOICE) => {
                    let low = sum(CHOICE, linear(&ends[0], &locals)?, -1)?;
                    longer.push((with(CHOICE), vec![low, at_most(CHOICE, &ends[1], &locals)?]));
                }
                _ => return None,
            }
        }
        ways = Some(longer).filter(|ways| ways.len() <= MOST_CUTS)?;
    }
    Some(ways)
}

/// What is not below 0 when the one is at most the other, which may be rounded down as in `pile div 2`.
fn at_most(one: Linear, other: &Term, locals: &[Linear]) -> Option<Linear> {
    match other {
        Term::Apply(Op::Arithmetic(Arithmetic::Div), parts, _)
            if let Term::Number(by @ 1..=LARGEST) = parts[1] =>
        {
            sum(linear(&parts[0], locals)?, one, -by)
        }
        _ => sum(linear(other, locals)?, one, -1),
    }
}

fn guarded(guard: &Option<Term>, locals: &[Linear], mut limits: Vec<Linear>) -> Option<Vec<Linear>> {
    guard.iter().try_for_each(|guard| add_limits(guard, locals, &mut limits))?;
    Some(limits)
}

fn add_limits(condition: &Term, locals: &[Linear], limits: &mut Vec<Linear>) -> Option<()> {
    let Term::Apply(op, parts, _) = condition else { return None };
    let mut ordered = |less: usize, gap: i64| {
        limits.push(at_most(sum(linear(&parts[less], locals)?, [0, 0, gap], 1)?, &parts[1 - less], locals)?);
        Some(())
    };
    match op {
        Op::Compare(Comparison::AtMost) => ordered(0, 0),
        Op::Compare(Comparison::Less) => ordered(0, 1),
        Op::Compare(Comparison::AtLeast) => ordered(1, 0),
        Op::Compare(Comparison::Greater) => ordered(1, 1),
        Op::Compare(Comparison::Equal) => ordered(0, 0).and(ordered(1, 0)),
        Op::And => parts.iter().try_for_each(|part| add_limits(part, locals, limits)),
        _ => None,
    }
}
