//! A move in the normal form: some choices, a guard, and new values for some dimensions.

use super::call::{Call, Part};
use super::condition::Condition;
use super::expr::{Atom, Expr, Operation, Rewrite};
use super::extent::{Extent, Extents};
use super::variable::{Variable, Variables};
use crate::rules::Term;

/// Whole numbers, as ascending runs that do not touch.
pub type Runs = Vec<(i64, i64)>;

/// The most amounts of a range with a stride that are listed one by one.
const MOST_LISTED: i128 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    /// Outermost first.
    pub choices: Vec<Choice>,
    pub guard: Condition,
    /// Ascending by dimension. The others keep their values.
    pub changes: Vec<(usize, Expr)>,
    /// The piles that a split adds.
    pub parts: Vec<Expr>,
    pub score: Expr,
    /// The rule that it comes from, and the amount or the `for` values as that rule counts them.
    pub rule: usize,
    pub values: Vec<Expr>,
}

/// A range of whole numbers. Each limit is linear in the variable, and must not be negative.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub variable: Variable,
    pub limits: Vec<Expr>,
    /// Those that only keep the move from leading to an illegal position.
    pub implied: Vec<Expr>,
}

impl Choice {
    pub fn all_limits(&self) -> impl Iterator<Item = &Expr> + Clone {
        self.limits.iter().chain(&self.implied)
    }

    /// What these limits make the variable at least, and what at most.
    pub fn ends<'a>(&self, limits: impl IntoIterator<Item = &'a Expr>) -> (Vec<Expr>, Vec<Expr>) {
        let (mut lows, mut highs) = (Vec::new(), Vec::new());
        for (factor, rest) in limits.into_iter().filter_map(|limit| limit.split(self.variable)) {
            let end = rest.quotient(Expr::number(factor.abs()));
            if factor > 0 { lows.push(-end) } else { highs.push(end) }
        }
        (lows, highs)
    }

    /// Where some value is within these limits.
    pub fn is_open<'a>(&self, limits: impl IntoIterator<Item = &'a Expr>) -> Condition {
        let (lows, highs) = self.ends(limits);
        let pairs = lows.iter().flat_map(|low| highs.iter().map(|high| high.clone() - low.clone()));
        Condition::all(pairs.map(Condition::not_negative))
    }

    pub fn extent<'a>(&self, limits: impl IntoIterator<Item = &'a Expr>, extents: &Extents) -> Extent {
        let ((lows, highs), any) = (self.ends(limits), Extent::default());
        let low = lows.iter().map(|low| extents.extent(low).low).fold(any.low, i128::max);
        Extent::new(low, highs.iter().map(|high| extents.extent(high).high).fold(any.high, i128::min))
    }
}

impl Move {
    pub fn standing_still(rule: usize, guard: Condition) -> Move {
        let (choices, changes, parts, score, values) = Default::default();
        Move { choices, guard, changes, parts, score, rule, values }
    }

    pub fn after(&self, dimension: usize) -> Expr {
        let change = self.changes.iter().find(|(changed, _)| *changed == dimension);
        change.map_or_else(|| Expr::dimension(dimension), |(_, value)| value.clone())
    }

    pub fn change(&self, dimension: usize) -> Expr {
        self.after(dimension) - Expr::dimension(dimension)
    }

    /// Where it leads to a position that meets a condition.
    pub fn leads_to(&self, condition: &Condition) -> Condition {
        condition.rewritten(&mut |atom| {
            let is_it =
                |(changed, _): &&(usize, Expr)| *atom == Atom::Variable(Variable::Dimension(*changed));
            self.changes.iter().find(is_it).map(|(_, value)| value.clone())
        })
    }

    /// Whether its amounts are looked up.
    pub fn has_table(&self) -> bool {
        let is_item = |(operation, ..): (&Operation, i128, Expr)| {
            matches!(operation, Operation::Item(..) | Operation::Call(Call { part: Part::Item, .. }, _))
        };
        self.values.iter().flat_map(Expr::operations).any(is_item)
    }

    /// The guard with the limits of the choices.
    pub fn whole_guard(&self) -> Condition {
        let limits = self.choices.iter().flat_map(|choice| &choice.limits).cloned();
        Condition::all(limits.map(Condition::not_negative)).and(self.guard.clone())
    }

    /// What decides whether it can be made, and what it scores.
    pub fn depends_on(&self) -> Variables {
        let more = self.parts.iter().chain([&self.score]).map(Expr::reads);
        let limits = self.choices.iter().flat_map(|choice| &choice.limits).map(Expr::reads);
        more.chain(limits).chain([self.guard.reads()]).collect()
    }

    /// Its limits go back into its guard, to be simplified again.
    pub fn rewritten(&self, rewrite: &mut Rewrite) -> Move {
        let Move { choices: _, guard: _, changes, parts, score, rule, values } = self;
        Move {
            choices: Vec::new(),
            guard: self.whole_guard().rewritten(rewrite),
            changes: changes
                .iter()
                .map(|(dimension, value)| (*dimension, value.rewritten(rewrite)))
                .collect(),
            parts: parts.iter().map(|part| part.rewritten(rewrite)).collect(),
            score: score.rewritten(rewrite),
            rule: *rule,
            values: values.iter().map(|value| value.rewritten(rewrite)).collect(),
        }
    }

    /// Bounds its choices. False if one of them has no value.
    pub fn choose_within(&self, extents: &mut Extents) -> bool {
        self.choices.iter().all(|choice| {
            extents[choice.variable] = choice.extent(choice.all_limits(), extents);
            extents[choice.variable].width() > 0
        })
    }

    /// What must hold of a position for the move to lead from it to one that is `legal`, and whether that is enough.
    pub fn needs(&self, legal: &Condition) -> (Condition, bool) {
        let (mut needs, mut is_enough) = (self.whole_guard().and(self.leads_to(legal)).conjuncts(), true);
        for choice in self.choices.iter().rev() {
            let mut limits = Vec::new();
            for need in needs.extract_if(.., |need| need.reads().has(choice.variable)) {
                match need {
                    Condition::NotNegative(limit) if limit.split(choice.variable).is_some() => {
                        limits.push(limit)
                    }
                    _ => is_enough = false,
                }
            }
            needs.extend(choice.is_open(&limits).conjuncts());
        }
        (Condition::all(needs), is_enough)
    }

    /// What it can add to the one dimension that it changes, if that is the same wherever its guard holds.
    /// A range that only the floor ends reaches to `i64::MAX`, or to minus that.
    pub fn steps(&self) -> Option<Runs> {
        let Move { choices, guard, changes, parts, score, rule: _, values: _ } = self;
        let ([(dimension, _)], [], Some(0)) = (&changes[..], &parts[..], score.as_number()) else {
            return None;
        };
        let (factor, rest, range) = match &choices[..] {
            [] => (1, self.change(*dimension), Extent::point(0)),
            [choice] if !guard.reads().meets(Variables::CHOICES) => {
                let own = Variables::only(choice.variable);
                choice.limits.iter().all(|limit| limit.reads() == own).then_some(())?;
                let (factor, rest) = self.change(*dimension).split(choice.variable)?;
                (factor, rest, choice.extent(&choice.limits, &Extents::of(Vec::new())))
            }
            _ => return None,
        };
        let rest = rest.as_number()?;
        let step = |chosen: i128| {
            let is_unlimited = chosen.abs() >= i64::MAX.into();
            let step = if is_unlimited {
                (factor * chosen).signum() * i128::from(i64::MAX)
            } else {
                factor * chosen + rest
            };
            i64::try_from(step).ok().filter(|&step| step != i64::MIN)
        };
        let run =
            |first: i128, last: i128| Some((step(first)?.min(step(last)?), step(first)?.max(step(last)?)));
        let runs = match factor.abs() {
            0 | 1 => vec![run(range.low, range.high)?],
            _ if range.width() > MOST_LISTED => return None,
            _ => (range.low..=range.high).map(|chosen| run(chosen, chosen)).collect::<Option<_>>()?,
        };
        Some(Term::merge_runs(runs))
    }

    /// Of a move with `steps`: the amounts, as its rule counts them, that might make one of these steps from a pile.
    pub fn amounts_for(&self, steps: &[i64], pile: i64) -> Option<Vec<i64>> {
        let dimension = self.changes.first()?.0;
        let own = Variables::only(Variable::Dimension(dimension)).and(Variables::CHOICES);
        let amounts_at = |chosen: Option<i128>| {
            let mut extents = Extents::at(&vec![pile; dimension + 1]);
            self.choices
                .iter()
                .zip(chosen)
                .for_each(|(choice, chosen)| extents[choice.variable] = Extent::point(chosen));
            let amount = |value: &Expr| {
                value.reads().is_within(own).then_some(())?;
                i64::try_from(extents.extent(value).as_point()?).ok()
            };
            self.values.iter().map(amount).collect::<Option<Vec<i64>>>()
        };
        let Some(choice) = self.choices.first() else { return amounts_at(None) };
        let (factor, rest) = self.change(dimension).split(choice.variable)?;
        let amounts =
            steps.iter().map(|&step| amounts_at((i128::from(step) - rest.constant).checked_div(factor)));
        Some(amounts.collect::<Option<Vec<_>>>()?.concat())
    }
}

/// Whether steps all go up, and their sizes, unless they go both ways. A step of 0 is no move.
pub fn one_way(steps: Runs) -> Option<(bool, Runs)> {
    let up = Term::merge_runs(steps.iter().map(|&(low, high)| (low.max(1), high)).collect());
    let down = Term::merge_runs(steps.iter().map(|&(low, high)| ((-high).max(1), -low)).collect());
    match (up.is_empty(), down.is_empty()) {
        (false, true) => Some((true, up)),
        (true, false) => Some((false, down)),
        _ => None,
    }
}
