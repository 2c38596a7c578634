//! Warnings about a game's design, which take some play to find.

use num_integer::Integer;

use super::case::{Case, Scope};
use super::cases::Reach;
use super::cycles::Edges;
use super::weakness::Weakness;
use super::{Answer, Family, Member, Overview};
use crate::budget::Budget;
use crate::compile::{Gather, Program};
use crate::diagnostic::Diagnostic;
use crate::game::{Game, Walk};
use crate::rules::{
    Action, Bounds, Change, Evaluator, Fault, Input, Interval, MoveRule, Position, Rules, Scene, Standing,
    Target, Term, attempt, compare,
};
use crate::solve::Outcome;
use crate::source::Span;
use crate::syntax::tree::Comparison;

/// The steps spent on looking round a game. What they do not settle is not warned of.
const SURVEY_TRIAL: u64 = 3_000_000;
/// The same for `solve`, which was not asked for warnings, and for a game too large to see whole: about a millisecond.
const GLANCE_TRIAL: u64 = 150_000;
const SURVEYED_STARTS: usize = 2000;

/// What has been seen of the family's games.
struct Survey {
    moves_made: Vec<bool>,
    /// The `win`, `lose` and `draw` rules, and then the targets.
    ends_met: Vec<bool>,
    /// A position that can come back.
    repeats: Option<String>,
    may_grow: bool,
}

pub fn design_warnings(
    family: &Family,
    answers: &[Answer],
    overview: &Overview,
    budget: &Budget,
) -> Result<Vec<Diagnostic>, Fault> {
    let program = &family.program;
    let mut warnings: Vec<Diagnostic> = program.unused.iter().map(|name| Weakness::Unused.at(name)).collect();
    let expects_nothing =
        |answer: &Answer| answer.ask.expected.is_some() && answer.ask.gather != Gather::Each;
    let unanswered = answers.iter().filter(|answer| answer.coverage.kept == 0 && !expects_nothing(answer));
    warnings.extend(unanswered.map(|answer| Weakness::NoAnswer.at(&answer.ask.question)));

    let is_vast = matches!(overview, Overview::Game(game) if game.is_vast());
    let steps = if is_vast { GLANCE_TRIAL } else { SURVEY_TRIAL };
    if family.free_names().is_empty() {
        let weakness = attempt(budget, steps, |trial| opening(&family.first(budget)?, trial))?.flatten();
        let is_over = matches!(weakness, Some(Weakness::OverAtStart));
        warnings.extend(weakness.map(|weakness| weakness.at(start_of(program))));
        if is_over {
            return Ok(warnings);
        }
    }

    warnings.extend(surveyed(family, steps, budget)?.into_iter().map(|(weakness, span)| weakness.at(span)));
    warnings.sort_by_key(|warning| warning.span().map(|span| span.bytes().start));
    Ok(warnings)
}

/// Those that change how the answer of `solve` reads: a rule that plays no part, or endless play behind a draw.
pub fn warnings_about_the_answer(
    family: &Family,
    has_draws: bool,
    budget: &Budget,
) -> Result<Vec<Diagnostic>, Fault> {
    let found = surveyed(family, GLANCE_TRIAL, budget)?.into_iter().filter(|(weakness, _)| match weakness {
        Weakness::Repeats(_) => has_draws,
        other => matches!(other, Weakness::NeverLegal | Weakness::NeverMet),
    });
    Ok(found.map(|(weakness, span)| weakness.at(span)).collect())
}

fn start_of(program: &Program) -> &Span {
    program.piles.iter().chain(&program.vars).next().map_or(&program.rules.ending_span, |start| &start.span)
}

/// What so many steps of looking round the family's games can find.
fn surveyed<'a>(family: &'a Family, steps: u64, budget: &Budget) -> Result<Vec<(Weakness, &'a Span)>, Fault> {
    let (program, rules) = (&family.program, &family.program.rules);
    let verdicts = rules.verdicts.iter().map(|(_, rule)| &rule.span);
    let ends: Vec<&Span> = verdicts.chain(rules.targets.iter().map(|target| &target.span)).collect();
    let mut survey = Survey {
        moves_made: vec![false; rules.moves.len()],
        ends_met: vec![false; ends.len()],
        repeats: None,
        may_grow: false,
    };
    let is_whole = attempt(budget, steps, |trial| survey.of_family(family, trial))? == Some(true);
    let asked = program.asks.iter().map(|ask| &ask.members);
    let mut members = asked.chain(program.claims.iter().map(|claim| &claim.members));
    let mut found = Vec::new();
    if is_whole && members.all(|members| members.from.is_none()) {
        let unmade = rules.moves.iter().zip(survey.moves_made).filter(|(_, made)| !made);
        found.extend(unmade.map(|(rule, _)| (Weakness::NeverLegal, &rule.span)));
        let unmet = ends.iter().zip(survey.ends_met).filter(|(_, met)| !met);
        found.extend(unmet.map(|(end, _)| (Weakness::NeverMet, *end)));
    }
    if !is_whole && family.free_names().is_empty() {
        let member = family.first(budget)?;
        let lowered = member.game().rules.targets.iter().zip(&rules.targets);
        let unmet = lowered.filter(|(target, _)| is_out_of_reach(target, &member));
        found.extend(unmet.map(|(_, target)| (Weakness::NeverMet, &target.span)));
    }
    let grows = (survey.may_grow && !is_whole).then_some(Weakness::Grows);
    let place = ends.first().copied().unwrap_or(start_of(program));
    found.extend(survey.repeats.map(Weakness::Repeats).or(grows).map(|weakness| (weakness, place)));
    Ok(found)
}

fn opening(member: &Member, budget: &Budget) -> Result<Option<Weakness>, Fault> {
    let (game, start) = (member.game(), &member.start);
    if game.end(start, budget)?.is_some() {
        return Ok(Some(Weakness::OverAtStart));
    }
    let at_once = !game.rules.is_scoring() && member.solver.ends_within(start, Outcome::Win, 1, budget)?;
    Ok(at_once.then(|| Weakness::WonAtOnce(game.names().player(start.player()).to_owned())))
}

/// Whether a target lies below a total that only goes up, or between the totals that fixed steps can make.
fn is_out_of_reach(target: &Target, member: &Member) -> bool {
    let Rules {
        moves,
        jumps,
        allows_negatives,
        // These only forbid moves, or end the game sooner.
        requires: _,
        verdicts: _,
        targets: _,
        never_repeat_opponent: _,
        never_repeat_own: _,
        ending: _,
        ending_span: _,
        names: _,
    } = &member.game().rules;
    let (Target { watched: Term::Read(Input::Total), sign, goal: Term::Number(goal), span: _ }, Some(total)) =
        (target, member.start.total())
    else {
        return false;
    };
    let (mut only_up, mut unit) = (!allows_negatives, 0u64);
    for MoveRule { action, on: _, guard: _, uses: _, span: _ } in moves {
        let (change, runs) = match action {
            Action::Short(change, amounts) if let Some(runs) = amounts.as_runs() => (*change, runs),
            Action::Pass => continue,
            Action::Short(..) | Action::Long(_) => return false,
        };
        for (low, high) in runs {
            only_up &= matches!(change, Change::Add | Change::Multiply) && low > 0;
            let is_one_step = matches!(change, Change::Add | Change::Take) && low == high;
            unit = if is_one_step { unit.gcd(&low.unsigned_abs()) } else { 1 };
        }
    }
    let is_behind = only_up && total > *goal && !compare(*sign, total, *goal);
    let is_between = *sign == Comparison::Equal && !total.abs_diff(*goal).is_multiple_of(unit);
    jumps.is_empty() && (is_behind || is_between)
}

/// Whether some move always adds to a pile, and no rule is seen to stop play once the piles are huge.
fn grows_unchecked(game: &Game, start: &Position) -> bool {
    let rules = &game.rules;
    let always_adds = |rule: &MoveRule| {
        matches!(rule.action, Action::Short(Change::Add | Change::Multiply, _))
            && rule.guard.is_none()
            && rule.uses.is_none()
    };
    let is_live_near = |size: i64| {
        let piles = vec![Interval::new(size, 2 * size); start.piles.len()];
        matches!(
            rules.standing(&Bounds { piles: &piles, ..Bounds::default() }, &[]),
            None | Some(Standing::Live)
        )
    };
    game.may_be_endless()
        && rules.moves.iter().any(always_adds)
        && is_live_near(1 << 28)
        && is_live_near(1 << 58)
}

impl Survey {
    /// Says whether every member was seen.
    fn of_family(&mut self, family: &Family, budget: &Budget) -> Result<bool, Fault> {
        let scope = Scope::whole(family);
        let (shared, mut starts) = (family.rules_need == 0, Vec::new());
        let coverage = scope.each(Reach::Usual, budget, |case: &Case, _: &mut Evaluator| {
            let member = case.member()?;
            if shared {
                starts.push(member.start.clone());
            } else {
                self.of_game(member.game(), std::slice::from_ref(&member.start), budget)?;
            }
            Ok(starts.len() < SURVEYED_STARTS)
        })?;
        if shared {
            self.of_game(family.first(budget)?.game(), &starts, budget)?;
        }
        Ok(coverage.searched_to.is_none() && starts.len() < SURVEYED_STARTS)
    }

    fn of_game(&mut self, game: &Game, starts: &[Position], budget: &Budget) -> Result<(), Fault> {
        let (mut walk, mut edges) = (Walk::new(game, game.layout.clone(), budget), Edges::new(budget));
        starts.iter().try_for_each(|start| walk.add(start))?;
        let walked = self.follow(game, &mut walk, &mut edges, budget);
        self.may_grow |= walked
            .as_ref()
            .is_err_and(|fault| fault.is_growth() || starts.iter().any(|start| grows_unchecked(game, start)));
        if self.repeats.is_none() {
            self.repeats = edges.cycle().map(|round| game.show(&walk.position(round[0])));
        }
        walked
    }

    fn follow(
        &mut self,
        game: &Game,
        walk: &mut Walk,
        edges: &mut Edges,
        budget: &Budget,
    ) -> Result<(), Fault> {
        let (rules, mut evaluator) = (&game.rules, Evaluator::new(budget));
        while let Some(visit) = walk.next()? {
            edges.add(visit.successors)?;
            visit.rules.iter().for_each(|&rule| self.moves_made[rule] = true);
            if visit.end.is_none() {
                continue;
            }
            let scene = Scene::at(visit.position, &rules.ending_span);
            // A rule that an earlier one shields from an error is not met.
            let mut number = |term| evaluator.number(term, &scene).ok();
            let mut met: Vec<bool> =
                rules.verdicts.iter().map(|(_, rule)| number(&rule.term) == Some(1)).collect();
            met.extend(rules.targets.iter().map(|target| {
                number(&target.watched)
                    .zip(number(&target.goal))
                    .is_some_and(|(watched, goal)| compare(target.sign, watched, goal))
            }));
            self.ends_met.iter_mut().zip(met).for_each(|(ever, now)| *ever |= now);
        }
        Ok(())
    }
}
