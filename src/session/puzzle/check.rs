//! `check` on a puzzle: marking its answers and testing its claims.

use rustc_hash::FxHashMap;

use super::read;
use crate::budget::{Budget, Stop};
use crate::failure::Fallible;
use crate::puzzle::{self, Attempt, Marking, Sheet, Solved};
use crate::session::{Claim, Context, Findings, Status, limit_in_a_line};
use crate::syntax::tree::File;

/// The most targets that one sentence lists.
const LISTED: usize = 10;

/// Tests every claim. Warnings go to the context.
pub fn check(context: &mut Context, file: &File) -> Fallible<Findings> {
    let (sheet, budget) = (read(context, file)?, &context.budget);
    // The answers come first and the summary last, so that a limit takes as little as it can.
    let marks: Vec<_> = sheet.claims.iter().map(|(_, claim)| mark(&sheet, claim, budget)).collect();
    let known = Known::of(&sheet, &marks, budget);
    let claims = sheet.claims.iter().zip(&marks).map(|((span, claim), marking)| {
        let (status, reason) = match claim {
            puzzle::Claim::Possible(targets) => known.possible(targets),
            puzzle::Claim::Impossible(targets) => known.impossible(targets),
            puzzle::Claim::Answer(..) => verdict(marking),
        };
        Claim::new(span, status, reason)
    });
    let claims = claims.collect();
    let unclaimed: Vec<i64> =
        sheet.targets.iter().copied().filter(|target| known.status(*target).is_none()).collect();
    let rest = sheet.puzzle.solve(&unclaimed, budget);
    if [known.search.stop, rest.stop].contains(&Some(Stop::Cancelled)) {
        return Err(Stop::Cancelled.into());
    }
    let statuses = sheet.targets.iter().filter_map(|&target| known.status(target));
    let summary =
        summary(&sheet.targets, statuses.chain(rest.attempts.iter().map(|each| &each.status)).collect());
    Ok(Findings { summary, claims })
}

type Mark = Option<Result<Marking, Stop>>;
type Verdict = (Status, Option<String>);

fn mark(sheet: &Sheet, claim: &puzzle::Claim, budget: &Budget) -> Mark {
    let puzzle::Claim::Answer(target, formula) = claim else { return None };
    Some(sheet.puzzle.mark(formula, Some(*target), budget))
}

fn verdict(mark: &Mark) -> Verdict {
    match mark {
        Some(Ok(marking)) if marking.is_right() => (Status::Holds, None),
        Some(Ok(marking)) => {
            let faults: Vec<String> = marking.faults.iter().map(ToString::to_string).collect();
            (if marking.is_undecided() { Status::Undecided } else { Status::Refuted }, Some(faults.join(" ")))
        }
        Some(Err(stop)) => (Status::Undecided, Some(limit_in_a_line(*stop))),
        None => (Status::Undecided, None),
    }
}

fn summary(targets: &[i64], statuses: Vec<&puzzle::Status>) -> String {
    let made = statuses.iter().filter(|status| status.is_found()).count();
    let is_sure = !statuses.contains(&&puzzle::Status::NotFound);
    match (targets, made, is_sure) {
        ([target], 1, _) => format!("makes {target}"),
        ([target], _, true) => format!("{target} is impossible"),
        ([target], _, false) => format!("{target} is not found"),
        (_, _, true) => format!("makes {made} of {} targets", targets.len()),
        (_, _, false) => format!("makes at least {made} of {} targets", targets.len()),
    }
}

/// What is known of the targets that the claims name.
struct Known {
    search: Solved,
    statuses: FxHashMap<i64, puzzle::Status>,
}

impl Known {
    fn of(sheet: &Sheet, marks: &[Mark], budget: &Budget) -> Known {
        let mut targets = Vec::new();
        for (_, claim) in &sheet.claims {
            if let puzzle::Claim::Possible(named) | puzzle::Claim::Impossible(named) = claim {
                targets.extend(named);
            }
        }
        targets.sort_unstable();
        targets.dedup();
        let mut search = sheet.puzzle.solve(&targets, budget);
        let attempts = std::mem::take(&mut search.attempts).into_iter();
        let mut statuses: FxHashMap<_, _> =
            attempts.map(|Attempt { target, status }| (target, status)).collect();
        // A right answer may use values that are too large for the search.
        for ((_, claim), mark) in sheet.claims.iter().zip(marks) {
            if let (puzzle::Claim::Answer(target, _), Some(Ok(marking))) = (claim, mark)
                && marking.is_right()
                && !statuses.get(target).is_some_and(puzzle::Status::is_found)
            {
                statuses.insert(*target, puzzle::Status::Found(marking.expression.clone()));
            }
        }
        Known { search, statuses }
    }

    fn status(&self, target: i64) -> Option<&puzzle::Status> {
        self.statuses.get(&target)
    }

    /// Ascending, each once.
    fn those(&self, targets: &[i64], test: impl Fn(&puzzle::Status) -> bool) -> Vec<i64> {
        let mut chosen: Vec<i64> =
            targets.iter().copied().filter(|&each| self.status(each).is_some_and(&test)).collect();
        chosen.sort_unstable();
        chosen.dedup();
        chosen
    }

    fn possible(&self, targets: &[i64]) -> Verdict {
        let impossible = self.those(targets, |status| *status == puzzle::Status::Impossible);
        if impossible.is_empty() {
            return self.unless_not_found(targets);
        }
        (Status::Refuted, Some(format!("No expression makes {}: every one was tried.", listed(&impossible))))
    }

    fn impossible(&self, targets: &[i64]) -> Verdict {
        let made = self.those(targets, puzzle::Status::is_found);
        let Some((&first, puzzle::Status::Found(expression))) =
            made.first().zip(made.first().and_then(|&n| self.status(n)))
        else {
            return self.unless_not_found(targets);
        };
        let others = if made.len() > 1 {
            format!(" There is a way to {} too.", listed(&made[1..]))
        } else {
            String::new()
        };
        (Status::Refuted, Some(format!("{first} = {expression}.{others}")))
    }

    fn unless_not_found(&self, targets: &[i64]) -> Verdict {
        let open = self.those(targets, |status| *status == puzzle::Status::NotFound);
        if open.is_empty() {
            return (Status::Holds, None);
        }
        let why = self.search.stop.map_or_else(|| self.search.left_out.reasons().join(" "), limit_in_a_line);
        (
            Status::Undecided,
            Some(format!("No way to {} was found, but there may be one. {why}", listed(&open))),
        )
    }
}

fn listed(targets: &[i64]) -> String {
    let shown: Vec<String> = targets.iter().take(LISTED).map(i64::to_string).collect();
    match targets.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
