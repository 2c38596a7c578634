//! Tells from the form that a move takes a fixed amount and leaves at most two piles, as in Kayles.

use std::ops::RangeInclusive;

use crate::solve::form::{Atom, Condition, Expr, Move, Operation, Variable, Variables, putting};

/// The most cuts that one move can stand for, and the largest number in any of them.
const MOST_CUTS: usize = 256;
const LARGEST: i64 = 1 << 12;

/// So many times each of two unknowns, and a number.
type Linear = [i64; 3];

/// Takes some stones and leaves two parts, either of which may be empty.
pub struct Cut {
    pub taken: i64,
    /// In terms of the two parts. None of them may be below 0.
    limits: Vec<Linear>,
}

impl Cut {
    /// `None` unless the theorem of Guy and Smith holds of the move.
    pub fn all(each: &Move) -> Option<Vec<Cut>> {
        let Move { choices: _, guard: _, changes, parts, score: _, rule: _, values: _ } = each;
        if parts.len() > 1 || changes.iter().any(|(dimension, _)| *dimension != 0) {
            return None;
        }
        let parts = [each.after(0), parts.first().cloned().unwrap_or_default()];
        let (mut waiting, mut cuts) = (vec![Case { parts, guard: each.whole_guard() }], Vec::new());
        for _ in 0..4 * MOST_CUTS {
            let Some(case) = waiting.pop() else { return Some(cuts) };
            match case.simpler() {
                Some(cases) => waiting.extend(cases),
                None => match case.linear()? {
                    (parts @ [[0, 0, _], [0, 0, _]], limits) => {
                        cuts.extend(Cut::to_fixed_parts(parts, &limits)?)
                    }
                    (parts, limits) => cuts.push(Cut::of(parts, limits)?),
                },
            }
        }
        None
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

/// The one, and so many times the other.
fn sum(one: Linear, other: Linear, times: i64) -> Option<Linear> {
    let sum: Linear = std::array::from_fn(|place| one[place] + times * other[place]);
    sum.iter().all(|factor| factor.abs() <= LARGEST).then_some(sum)
}

/// A move, or those of its choices and piles that meet a further condition.
struct Case {
    parts: [Expr; 2],
    guard: Condition,
}

impl Case {
    /// Cases that together do the same, unless it is as simple as it gets.
    fn simpler(&self) -> Option<Vec<Case>> {
        if self.guard == Condition::NEVER {
            return Some(Vec::new());
        }
        self.by_value().or_else(|| self.by_alternative()).or_else(|| self.by_least())
    }

    fn rewritten(&self, rewrite: &mut impl FnMut(&Atom) -> Option<Expr>) -> Case {
        let parts = self.parts.each_ref().map(|part| part.rewritten(rewrite));
        Case { parts, guard: self.guard.rewritten(rewrite) }
    }

    /// One for each value of a choice whose limits are a short way apart.
    fn by_value(&self) -> Option<Vec<Case>> {
        let limits = Vec::from_iter(self.guard.clone().conjuncts().into_iter().flat_map(|part| match part {
            Condition::NotNegative(limit) => vec![limit],
            Condition::Zero(limit) => vec![-limit.clone(), limit],
            _ => Vec::new(),
        }));
        let ranges = limits.iter().filter_map(|low| {
            let choice = low.reads().last_choice()?;
            let (1, rest) = low.split(choice)? else { return None };
            Some((
                limits.iter().filter_map(|high| (low.clone() + high.clone()).as_number()).min()?,
                choice,
                rest,
            ))
        });
        let (gap, choice, rest) = ranges.min().filter(|(gap, ..)| *gap < MOST_CUTS as i128)?;
        Some(
            (0..=gap).map(|past| self.rewritten(&mut putting(choice, &(-rest.clone()).plus(past)))).collect(),
        )
    }

    /// One for each way to meet a condition that is no plain limit.
    fn by_alternative(&self) -> Option<Vec<Case>> {
        let mut conditions = self.guard.clone().conjuncts();
        let place = conditions.iter().position(|part| !matches!(part, Condition::NotNegative(_)))?;
        let sides =
            |expr: Expr, gap: i128| [-expr.clone(), expr].map(|side| Condition::not_negative(side.plus(gap)));
        let alternatives = match conditions.remove(place) {
            Condition::Zero(expr) => vec![Condition::all(sides(expr, 0))],
            Condition::NotZero(expr) => sides(expr, -1).into(),
            Condition::Any(alternatives) => alternatives,
            Condition::NotNegative(_) | Condition::All(_) => return None,
        };
        let others = Condition::all(conditions);
        let with = |alternative| Case { parts: self.parts.clone(), guard: others.clone().and(alternative) };
        Some(alternatives.into_iter().map(with).collect())
    }

    /// One for each option of a part such as `max(0, k - 1)`.
    fn by_least(&self) -> Option<Vec<Case>> {
        let (operation @ Operation::Min(options), ..) =
            self.parts.iter().flat_map(Expr::operations).next()?
        else {
            return None;
        };
        let with = |option: &Expr| {
            let is_least =
                options.iter().map(|other| Condition::not_negative(other.clone() - option.clone()));
            let is_it = |atom: &Atom| matches!(atom, Atom::Operation(other) if **other == *operation);
            let case = self.rewritten(&mut |atom| is_it(atom).then(|| option.clone()));
            Case { guard: case.guard.and(Condition::all(is_least)), ..case }
        };
        Some(options.iter().map(with).collect())
    }

    /// The parts and the limits in terms of the pile and one choice.
    fn linear(&self) -> Option<([Linear; 2], Vec<Linear>)> {
        let reads: Variables = self.parts.iter().map(Expr::reads).chain([self.guard.reads()]).collect();
        let linear = |expr: &Expr| {
            let (piles, rest) = expr.split(Variable::Dimension(0))?;
            let (choices, rest) =
                reads.last_choice().map_or(Some((0, rest.clone())), |choice| rest.split(choice))?;
            let factors = [piles, choices, rest.as_number()?];
            factors
                .iter()
                .all(|factor| factor.abs() <= LARGEST.into())
                .then(|| factors.map(|factor| factor as i64))
        };
        let limits = self.guard.parts().into_iter().map(linear).collect::<Option<_>>()?;
        Some(([linear(&self.parts[0])?, linear(&self.parts[1])?], limits))
    }
}
