//! Judging a puzzle's claims: its answers, and what it says is possible or impossible.

use rustc_hash::FxHashMap;

use super::{Attempt, Claim, Expression, LeftOut, Marking, Member, Sheet, Solved, Status, Wanted};
use crate::budget::{Budget, Stop};

/// What is known of a claim. Lists of targets are ascending, each once.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// There is no more to say.
    Holds,
    Marked(Box<Marking>),
    /// These are impossible with steps that are fractions, and other steps are allowed.
    HoldsOfFractions,
    Impossible {
        targets: Vec<i64>,
        has_roots: bool,
    },
    Made {
        target: i64,
        expression: Expression,
        others: Vec<i64>,
    },
    NotFound {
        targets: Vec<i64>,
        left_out: LeftOut,
        stop: Option<Stop>,
    },
    Stopped(Stop),
    /// The member of a family that refutes a claim, or leaves it undecided.
    OfMember(Member, Box<Finding>),
    /// It holds for so many members, which is all of them. With the first finding that has more to say.
    OfAll(usize, Box<Finding>),
}

/// How many of a puzzle's targets are made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    pub made: usize,
    pub targets: usize,
    /// Whether the others are known to be impossible.
    pub is_sure: bool,
}

impl Finding {
    /// `None` if the claim is undecided.
    pub fn holds(&self) -> Option<bool> {
        match self {
            Finding::Holds | Finding::HoldsOfFractions => Some(true),
            Finding::Marked(marking) => (!marking.is_undecided()).then(|| marking.is_right()),
            Finding::Impossible { .. } | Finding::Made { .. } => Some(false),
            Finding::NotFound { .. } | Finding::Stopped(_) => None,
            Finding::OfMember(_, finding) | Finding::OfAll(_, finding) => finding.holds(),
        }
    }

    /// Of two findings on one claim, the greater is the one to report.
    fn weight(&self) -> u8 {
        match self.holds() {
            Some(true) => u8::from(*self == Finding::HoldsOfFractions),
            None => 2,
            Some(false) => 3,
        }
    }
}

/// A finding for each claim, which must hold for every member. The targets of all of them are counted.
pub fn judge(family: &[Sheet], budget: &Budget) -> Result<(Vec<Finding>, Count), Stop> {
    let mut worst: Vec<(&Member, Finding)> = Vec::new();
    let mut all = Count { is_sure: true, ..Count::default() };
    for sheet in family {
        let (findings, count) = sheet.judge(budget)?;
        all = Count {
            made: all.made + count.made,
            targets: all.targets + count.targets,
            is_sure: all.is_sure && count.is_sure,
        };
        for (place, finding) in findings.into_iter().enumerate() {
            match worst.get_mut(place) {
                Some(kept) if finding.weight() > kept.1.weight() => *kept = (&sheet.member, finding),
                Some(_) => {}
                None => worst.push((&sheet.member, finding)),
            }
        }
    }
    let findings = worst.into_iter().map(|(member, finding)| match finding.holds() {
        _ if family.len() == 1 => finding,
        Some(true) => Finding::OfAll(family.len(), finding.into()),
        _ => Finding::OfMember(member.clone(), finding.into()),
    });
    Ok((findings.collect(), all))
}

impl Sheet {
    /// A finding for each claim. Only cancelling ends the work: any other limit leaves claims undecided.
    fn judge(&self, budget: &Budget) -> Result<(Vec<Finding>, Count), Stop> {
        // The answers come first and the count last, so that a limit takes as little as it can.
        let marks: Vec<Mark> =
            self.answers().map(|(target, formula)| self.puzzle.mark(formula, Some(target), budget)).collect();
        let known = Known::of(self, &marks, budget);
        let mut marks = marks.into_iter();
        let findings = self.claims.iter().filter_map(|(_, claim)| match claim {
            Claim::Answer(..) => marks
                .next()
                .map(|mark| mark.map_or_else(Finding::Stopped, |each| Finding::Marked(each.into()))),
            Claim::Possible(targets) => Some(known.possible(targets)),
            Claim::Impossible(targets) => Some(known.impossible(targets)),
        });
        let findings = findings.collect();
        let (count, stop) = self.count(&known, budget);
        if [known.search.stop, stop].contains(&Some(Stop::Cancelled)) {
            return Err(Stop::Cancelled);
        }
        Ok((findings, count))
    }

    fn count(&self, known: &Known, budget: &Budget) -> (Count, Option<Stop>) {
        if self.wants == Wanted::All {
            let all = self.puzzle.solve_all(budget);
            let is_sure = all.stop.is_none() && all.left_out.is_nothing();
            return (Count { made: all.made(), targets: all.made(), is_sure }, all.stop);
        }
        let unclaimed: Vec<i64> =
            self.targets.iter().copied().filter(|target| !known.statuses.contains_key(target)).collect();
        let rest = self.puzzle.solve(&unclaimed, budget);
        let claimed = self.targets.iter().filter_map(|target| known.statuses.get(target));
        let statuses: Vec<&Status> = claimed.chain(rest.attempts.iter().map(|each| &each.status)).collect();
        let made = statuses.iter().filter(|status| status.is_found()).count();
        let is_sure = !statuses.contains(&&Status::NotFound);
        (Count { made, targets: self.targets.len(), is_sure }, rest.stop)
    }
}

type Mark = Result<Marking, Stop>;

/// What is known of the targets that the claims name.
struct Known {
    search: Solved,
    statuses: FxHashMap<i64, Status>,
    has_roots: bool,
}

impl Known {
    fn of(sheet: &Sheet, marks: &[Mark], budget: &Budget) -> Known {
        let mut targets = Vec::new();
        for (_, claim) in &sheet.claims {
            if let Claim::Possible(named) | Claim::Impossible(named) = claim {
                targets.extend(named);
            }
        }
        targets.sort_unstable();
        targets.dedup();
        let mut search = sheet.puzzle.solve(&targets, budget);
        let attempts = std::mem::take(&mut search.attempts).into_iter();
        let mut statuses: FxHashMap<_, _> =
            attempts.map(|Attempt { target, status }| (target, status)).collect();
        // A right answer may go through values that the search cannot hold.
        for ((target, _), mark) in sheet.answers().zip(marks) {
            if let Ok(marking) = mark
                && marking.is_right()
                && !statuses.get(&target).is_some_and(Status::is_found)
            {
                statuses.insert(target, Status::Found(marking.expression.clone()));
            }
        }
        Known { search, statuses, has_roots: sheet.puzzle.has_roots() }
    }

    fn those(&self, targets: &[i64], test: impl Fn(&Status) -> bool) -> Vec<i64> {
        let mut chosen: Vec<i64> =
            targets.iter().copied().filter(|each| self.statuses.get(each).is_some_and(&test)).collect();
        chosen.sort_unstable();
        chosen.dedup();
        chosen
    }

    fn possible(&self, claimed: &[i64]) -> Finding {
        let targets = self.those(claimed, |status| *status == Status::Impossible);
        if targets.is_empty() {
            return self.not_found(claimed).unwrap_or(Finding::Holds);
        }
        Finding::Impossible { targets, has_roots: self.has_roots }
    }

    fn impossible(&self, claimed: &[i64]) -> Finding {
        if let [target, others @ ..] = &self.those(claimed, Status::is_found)[..]
            && let Some(Status::Found(expression)) = self.statuses.get(target)
        {
            return Finding::Made { target: *target, expression: expression.clone(), others: others.into() };
        }
        self.not_found(claimed).unwrap_or(if self.has_roots {
            Finding::HoldsOfFractions
        } else {
            Finding::Holds
        })
    }

    fn not_found(&self, claimed: &[i64]) -> Option<Finding> {
        let targets = self.those(claimed, |status| *status == Status::NotFound);
        let Solved { left_out, stop, .. } = self.search;
        (!targets.is_empty()).then_some(Finding::NotFound { targets, left_out, stop })
    }
}
