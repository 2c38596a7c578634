//! How the winner answers, in the simplest form that the strategy checker accepts.

use std::collections::BTreeMap;

use super::formula::{Band, Condition, Measure, NimSum, Pattern, PileValues};
use super::reason::{Justification, Ply, Reason};
use super::search::{self, Case, Point};
use super::theorems::Progression;
use super::theory::{Evidence, Theory};
use super::{PATIENT, QUICK, attempt, verify};
use crate::budget::Budget;
use crate::judge::{Family, Member};
use crate::rules::{Action, Change, Fault, MoveRule, Player, Position, Term};
use crate::solve::{Outcome, Period};

/// No table of replies is longer.
const MOST_ROWS: usize = 12;
const LARGEST_MODULUS: i64 = 30;
const PAIRED_PILES: &str = "all(even(count(q = p for q in piles)) for p in piles if p > 0)";

#[derive(Clone, Debug)]
pub struct Replies {
    pub player: Player,
    pub plan: Plan,
    /// A `strategy` statement.
    pub written: String,
    /// The same in the keywords of the file.
    pub offered: String,
    /// Its first move, if that is another winning move than the quickest.
    pub slower_opening: Option<Ply>,
}

/// Moves are given as changes in the total.
#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    /// Each move and its reply together make this change. With the sizes of the moves, as runs.
    Sum(i64, Vec<(i64, i64)>),
    /// Make the same move, which adds (1) or takes (-1).
    Copy(i64),
    ByMove(Vec<(i64, i64)>),
    /// For each move, the remainders of the total at which it is made.
    ByRemainder(Vec<(i64, Band)>),
    /// Leave the piles in equal pairs.
    Mirror,
    /// Move to where the rule holds.
    Reach,
}

/// For each case, the moves that win whenever it arises.
#[derive(Default)]
struct Choices(BTreeMap<i64, Vec<i64>>);

impl Choices {
    /// False if no move is left for the case.
    fn narrow(&mut self, case: i64, winning: Vec<i64>) -> bool {
        let kept = self.0.entry(case).or_insert_with(|| winning.clone());
        kept.retain(|change| winning.contains(change));
        !kept.is_empty()
    }
}

pub struct Strategist<'a> {
    pub family: &'a Family,
    pub member: &'a Member,
    pub reason: &'a Reason,
    pub theory: &'a Theory,
    pub evidence: &'a Evidence,
    pub budget: &'a Budget,
}

impl Strategist<'_> {
    pub fn replies(&self) -> Result<Option<Replies>, Fault> {
        let Some(player) = self.reason.position.winner().filter(|_| !self.reason.position.over) else {
            return Ok(None);
        };
        let statement =
            |choices: String| format!("strategy for {}: {choices}", self.reason.players[player as usize]);
        let wins = |written: &str| {
            let judge = |trial: &Budget| verify::wins(written, (self.family, self.member), trial);
            Ok::<_, Fault>(attempt(self.budget, PATIENT / 2, judge)? == Some(true))
        };
        let tables = attempt(self.budget, 2 * QUICK, |trial| self.tables(trial))?.unwrap_or_default();
        for plan in tables {
            let written = statement(self.choices(&plan));
            // A table that was drawn from a whole period needs no more proof.
            if !self.evidence.is_whole || wins(&written)? {
                return Ok(Some(Replies {
                    player,
                    slower_opening: self.slower_opening(&plan)?,
                    plan,
                    offered: verify::offered(&written, self.family),
                    written,
                }));
            }
        }
        for (plan, choices) in self.goals()? {
            let written = statement(choices);
            if wins(&written)? {
                return Ok(Some(Replies {
                    player,
                    slower_opening: self.slower_opening(&plan)?,
                    plan,
                    offered: verify::offered(&written, self.family),
                    written,
                }));
            }
        }
        Ok(None)
    }

    fn slower_opening(&self, plan: &Plan) -> Result<Option<Ply>, Fault> {
        let (Member { solver, start, .. }, budget) = (self.member, self.budget);
        let Justification::Win { best, .. } = &self.reason.justification else { return Ok(None) };
        let follows = |piles: &[i64]| match plan {
            Plan::ByRemainder(rows) => rows
                .iter()
                .any(|(change, band)| band.holds(start.piles[0]) && piles[0] - start.piles[0] == *change),
            Plan::Mirror => piles
                .iter()
                .all(|&pile| pile == 0 || piles.iter().filter(|&&twin| twin == pile).count() % 2 == 0),
            Plan::Sum(..) | Plan::Copy(_) | Plan::ByMove(_) | Plan::Reach => true,
        };
        if follows(&best.to.piles) {
            return Ok(None);
        }
        let opening =
            solver.winning_moves(start, budget)?.into_iter().find(|made| follows(&made.after.piles));
        opening
            .map(|made| Ply::new(&solver.game, &made, solver.value(&made.after, budget)?, budget))
            .transpose()
    }

    /// The sizes of the moves, as runs, and their sign, if all are fixed steps one way.
    fn steps(&self) -> Option<(Vec<(i64, i64)>, i64)> {
        let rules = &self.member.game().rules.moves;
        let all = |wanted: Change| {
            // Guards and limits on use only take moves away, and a plan is played out, or drawn from the legal moves.
            let runs =
                rules.iter().map(|MoveRule { action, on: _, guard: _, uses: _, span: _ }| match action {
                    Action::Short(change, amounts) if *change == wanted => amounts.as_runs(),
                    Action::Short(..) | Action::Pass | Action::Long(_) => None,
                });
            Some(Term::merge_runs(runs.collect::<Option<Vec<_>>>()?.concat()))
        };
        let (runs, sign) =
            all(Change::Add).map(|runs| (runs, 1)).or_else(|| Some((all(Change::Take)?, -1)))?;
        (runs.first()?.0 > 0 && self.member.game().rules.has_plain_piles()).then_some((runs, sign))
    }

    /// Enough open totals to stand for all, and whether each is lost.
    fn totals(&self) -> Box<dyn Iterator<Item = Point> + '_> {
        let surveyed = self.evidence.survey.iter().flat_map(|survey| {
            survey.open().map(|node| (survey.view(node).piles[0], node.value.outcome == Outcome::Loss))
        });
        match &self.evidence.line {
            Some(line) if !self.evidence.is_whole => Box::new(surveyed.chain(line.points(line.span()))),
            _ => Box::new(surveyed),
        }
    }

    fn winning_changes(&self, position: &Position, budget: &Budget) -> Result<Vec<i64>, Fault> {
        let moves = self.member.solver.winning_moves(position, budget)?;
        Ok(moves.iter().map(|made| position.change_to(&made.after)).collect())
    }

    /// Plans that name the moves, the simplest first.
    fn tables(&self, budget: &Budget) -> Result<Vec<Plan>, Fault> {
        let Some((runs, sign)) = self.steps() else { return Ok(Vec::new()) };
        let has_proof = self.theory.rule.is_some() && self.evidence.line.is_some();
        if self.member.start.piles.len() != 1 || !(self.evidence.is_whole || has_proof) {
            return Ok(Vec::new());
        }
        let usual = Plan::Sum(sign * runs[0].0.saturating_add(runs[runs.len() - 1].1), runs.clone());
        // With every step from 1 up, and one landmark in each period, there is no other way to the next one.
        let is_race = |line: &Progression| {
            let Period { steps, preperiod, period, .. } = &line.pattern;
            *steps == runs && runs == [(1, *period as i64 - 1)] && *preperiod == 0 && *period > 2
        };
        let is_race =
            self.evidence.line.as_ref().is_some_and(|line| is_race(line) && line.pattern.ends_at_edge);
        if is_race || !self.theory.is_one_pile {
            return Ok(vec![usual]);
        }
        let mut plans = Vec::new();
        if let Some(Choices(replies)) = self.by_move(budget)?.filter(|choices| choices.0.len() > 1) {
            let always =
                |reply: &dyn Fn(i64) -> i64| replies.iter().all(|(&made, all)| all.contains(&reply(made)));
            let sums =
                replies.iter().take(1).flat_map(|(made, all)| all.iter().map(move |reply| made + reply));
            let sizes = Term::merge_runs(replies.keys().map(|made| (made.abs(), made.abs())).collect());
            plans.extend(
                sums.filter(|sum| always(&|made| sum - made)).map(|sum| Plan::Sum(sum, sizes.clone())),
            );
            plans.extend(always(&|made| made).then_some(Plan::Copy(sign)));
            let mut pairs: Vec<(i64, i64)> = replies.iter().map(|(&made, all)| (made, all[0])).collect();
            pairs.sort_by_key(|(made, _)| made.abs());
            plans.extend((pairs.len() <= MOST_ROWS).then_some(Plan::ByMove(pairs)));
        }
        if plans.is_empty() {
            plans.extend(self.by_remainder(budget)?);
        }
        Ok(plans)
    }

    /// The replies to each move from a lost total.
    fn by_move(&self, budget: &Budget) -> Result<Option<Choices>, Fault> {
        let (game, mut choices) = (self.member.game(), Choices::default());
        for (total, lost) in self.totals() {
            budget.spend(1)?;
            if !lost {
                continue;
            }
            let here = Position::of_piles([total]);
            for made in game.moves(&here, budget)? {
                let is_open = game.end(&made.after, budget)?.is_none();
                if is_open
                    && !choices
                        .narrow(here.change_to(&made.after), self.winning_changes(&made.after, budget)?)
                {
                    return Ok(None);
                }
            }
        }
        Ok(Some(choices))
    }

    fn by_remainder(&self, budget: &Budget) -> Result<Option<Plan>, Fault> {
        let Some(Condition::Along(_, pattern)) = self.theory.rule.as_ref().map(|rule| &rule.condition) else {
            return Ok(None);
        };
        let line = self.evidence.line.as_ref().filter(|_| !self.evidence.is_whole);
        let repeats = |modulus: &i64| line.is_none_or(|line| line.cycle() % *modulus as u64 == 0);
        let moduli = pattern.bands.iter().map(|band| band.modulus).filter(repeats);
        let Some(modulus) = moduli.max().filter(|modulus| (2..=LARGEST_MODULUS).contains(modulus)) else {
            return Ok(None);
        };
        let mut choices = Choices::default();
        for (total, _) in self.totals().filter(|&(_, lost)| !lost) {
            let winning = self.winning_changes(&Position::of_piles([total]), budget)?;
            if !winning.is_empty() && !choices.narrow(total % modulus, winning) {
                return Ok(None);
            }
        }
        let mut rows = BTreeMap::<(i64, i64), Vec<i64>>::new();
        for (residue, changes) in choices.0 {
            rows.entry((changes[0].abs(), changes[0])).or_default().push(residue);
        }
        let rows = rows.into_iter().map(|((_, change), residues)| (change, Band::endless(modulus, residues)));
        Ok(Some(rows.collect::<Vec<_>>())
            .filter(|rows| (1..=MOST_ROWS).contains(&rows.len()))
            .map(Plan::ByRemainder))
    }

    /// A table of moves as the choices of a strategy.
    fn choices(&self, plan: &Plan) -> String {
        let sign = |change: &i64| if *change < 0 { '-' } else { '+' };
        let replies: Vec<String> = match plan {
            Plan::Sum(sum, _) => vec![format!("{}({} - step)", sign(sum), sum.abs())],
            Plan::Copy(way) => vec![format!("{}step", sign(way))],
            Plan::ByMove(pairs) => {
                pairs.iter().map(|(made, reply)| format!("{reply:+} if step = {}", made.abs())).collect()
            }
            Plan::ByRemainder(rows) => {
                let row = |(change, band): &(i64, Band)| {
                    format!("{change:+} if {}", Pattern::of(band.clone()).written(&Measure::Total))
                };
                return rows.iter().map(row).collect::<Vec<_>>().join(", ");
            }
            Plan::Mirror | Plan::Reach => Vec::new(),
        };
        let opening = match &self.reason.justification {
            Justification::Win { best, .. } => {
                Some(format!("{} if played = {}", best.label, self.member.start.played))
            }
            _ => None,
        };
        opening.into_iter().chain(replies).collect::<Vec<_>>().join(", ")
    }

    /// Plans that say where to go, with their choices.
    fn goals(&self) -> Result<Vec<(Plan, String)>, Fault> {
        let Some(survey) = self.evidence.whole() else { return Ok(Vec::new()) };
        let (mut goals, rule) = (Vec::new(), self.theory.rule.as_ref());
        let is_even_handed =
            matches!(self.theory.balance, Some(NimSum { worths: PileValues::Alike(_), misere: false }));
        if self.theory.is_sum
            && is_even_handed
            && !self.member.game().layout.ordered
            && !self.theory.is_one_pile
        {
            goals.push((Plan::Mirror, format!("reach {PAIRED_PILES}")));
        }
        let Some(rule) = rule else { return Ok(goals) };
        // A rule says nothing of finished games, so it may take in the wrong ones and leave out the right ones.
        let describe = |cases: Vec<Case>, wanted: bool| {
            let is_needed =
                cases.iter().any(|case| case.holds && rule.condition.holds(case.view) != Some(wanted));
            match is_needed {
                true => search::simplest(&cases, &self.evidence.vocabulary, self.budget),
                false => Ok(None),
            }
        };
        let won = describe(survey.endings(|outcome| outcome == Outcome::Loss), true)?;
        let not_won = describe(survey.endings(|outcome| outcome != Outcome::Loss), false)?;
        let goal = match not_won {
            Some(end) => {
                let open = end.negated().map_or(format!("not ({end})"), |open| open.operand());
                format!("reach {} and {open}", rule.condition.operand())
            }
            None => format!("reach {}", rule.written),
        };
        let finish = won.map(|won| format!("reach {won}"));
        let goal = (rule.condition != Condition::Always(false)).then_some(goal);
        goals.push((Plan::Reach, finish.into_iter().chain(goal).collect::<Vec<_>>().join(", ")));
        Ok(goals)
    }
}
