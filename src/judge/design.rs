//! Warnings about a game's design, which take some play to find.

use super::case::{Case, Scope};
use super::cases::Reach;
use super::cycles::Edges;
use super::{Answer, Family, Member};
use crate::budget::Budget;
use crate::compile::Gather;
use crate::diagnostic::Diagnostic;
use crate::game::{Game, Walk};
use crate::rules::{
    Action, Bounds, Change, Evaluator, Fault, Input, Interval, MoveRule, Position, Scene, Standing, Target,
    Term, attempt, compare,
};
use crate::solve::Outcome;
use crate::source::Span;

/// The steps spent on looking round a game. What they do not settle is not warned of.
const SURVEY_TRIAL: u64 = 3_000_000;
const SURVEYED_STARTS: usize = 2000;

enum Weakness {
    NeverLegal,
    NeverMet,
    OverAtStart,
    WonAtOnce(String),
    /// With a position that can come back.
    Repeats(String),
    Grows,
    Unused,
    NoAnswer,
}

impl Weakness {
    fn at(self, span: &Span) -> Diagnostic {
        let (message, help) = match self {
            Weakness::NeverLegal => {
                ("This move is never legal.".into(), "Check its amount and its `if`, or take it out.")
            }
            Weakness::NeverMet => {
                ("Play can never reach this.".into(), "Check that the moves can reach it from the start.")
            }
            Weakness::OverAtStart => (
                "The game is over before the first move.".into(),
                "Check the start against the target and the moves.",
            ),
            Weakness::WonAtOnce(player) => (
                format!("{player} can win with the very first move."),
                "For a longer game, start further from the end.",
            ),
            Weakness::Repeats(position) => (
                format!("Play may never end: it can come back to {position}."),
                "That counts as a draw. To rule it out, make every move bring the end nearer.",
            ),
            Weakness::Grows => (
                "Play may never end: no last position was found.".into(),
                "Add a `target`, or keep the piles within bounds with `require total ≤ 100`.",
            ),
            Weakness::Unused => {
                (format!("`{}` is never used.", span.text()), "Use it, or take its line out.")
            }
            Weakness::NoAnswer => {
                ("Nothing matches this question.".into(), "Check its `where`, and the range of its `vary`.")
            }
        };
        Diagnostic::warning(message).at(span).help(help)
    }
}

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
    budget: &Budget,
) -> Result<Vec<Diagnostic>, Fault> {
    let (program, rules) = (&family.program, &family.program.rules);
    let mut warnings: Vec<Diagnostic> = program.unused.iter().map(|name| Weakness::Unused.at(name)).collect();
    let expects_nothing =
        |answer: &Answer| answer.ask.expected.is_some() && answer.ask.gather != Gather::Each;
    let unanswered = answers.iter().filter(|answer| answer.coverage.kept == 0 && !expects_nothing(answer));
    warnings.extend(unanswered.map(|answer| Weakness::NoAnswer.at(&answer.ask.question)));

    let start =
        program.piles.iter().chain(&program.vars).next().map_or(&rules.ending_span, |start| &start.span);

    if family.free_names().is_empty() {
        let weakness =
            attempt(budget, SURVEY_TRIAL, |trial| opening(&family.first(budget)?, trial))?.flatten();
        let is_over = matches!(weakness, Some(Weakness::OverAtStart));
        warnings.extend(weakness.map(|weakness| weakness.at(start)));
        if is_over {
            return Ok(warnings);
        }
    }

    let ends: Vec<&Span> = rules
        .verdicts
        .iter()
        .map(|(_, rule)| &rule.span)
        .chain(rules.targets.iter().map(|target| &target.span))
        .collect();
    let mut survey = Survey {
        moves_made: vec![false; rules.moves.len()],
        ends_met: vec![false; ends.len()],
        repeats: None,
        may_grow: false,
    };
    let is_whole = attempt(budget, SURVEY_TRIAL, |trial| survey.of_family(family, trial))? == Some(true);
    let members =
        program.asks.iter().map(|ask| &ask.members).chain(program.claims.iter().map(|claim| &claim.members));
    if is_whole && members.into_iter().all(|members| members.from.is_none()) {
        let unmade = rules.moves.iter().zip(survey.moves_made).filter(|(_, made)| !made);
        warnings.extend(unmade.map(|(rule, _)| Weakness::NeverLegal.at(&rule.span)));
        warnings.extend(
            ends.iter()
                .zip(survey.ends_met)
                .filter(|(_, met)| !met)
                .map(|(end, _)| Weakness::NeverMet.at(end)),
        );
    }
    if !is_whole && family.free_names().is_empty() {
        warnings
            .extend(left_behind(&family.first(budget)?).map(|target| Weakness::NeverMet.at(&target.span)));
    }
    let endless =
        survey.repeats.map(Weakness::Repeats).or((survey.may_grow && !is_whole).then_some(Weakness::Grows));
    warnings.extend(endless.map(|weakness| weakness.at(ends.first().copied().unwrap_or(start))));
    warnings.sort_by_key(|warning| warning.span().map(|span| span.bytes().start));
    Ok(warnings)
}

fn opening(member: &Member, budget: &Budget) -> Result<Option<Weakness>, Fault> {
    let (game, start) = (member.game(), &member.start);
    if game.end(start, budget)?.is_some() {
        return Ok(Some(Weakness::OverAtStart));
    }
    let at_once = !game.rules.is_scoring() && member.solver.ends_within(start, Outcome::Win, 1, budget)?;
    Ok(at_once.then(|| Weakness::WonAtOnce(game.names().player(start.player()).to_owned())))
}

/// The targets that lie below the start of a game that only goes up.
fn left_behind(member: &Member) -> impl Iterator<Item = &Target> {
    let rules = &member.game().rules;
    let only_up = rules.moves.iter().all(|rule| match &rule.action {
        Action::Short(Change::Add | Change::Multiply, amounts) => {
            amounts.as_runs().is_some_and(|runs| runs.iter().all(|run| run.0 > 0))
        }
        other => matches!(other, Action::Pass),
    });
    rules.targets.iter().filter(move |target| {
        let is_below = target.goal.as_number().is_some_and(|goal| member.start.total() > Some(goal));
        only_up && is_below && matches!(target.watched, Term::Read(Input::Total))
    })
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
