//! The commands on a puzzle.

mod check;
mod find;
mod json;

use std::sync::Arc;

use super::{Context, limit_reached};
use crate::budget::{Budget, Stop};
use crate::catalogue::{Message, message, parted};
use crate::compile::Constants;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::puzzle::{AllWays, Marking, Proposal, Puzzle, Sheet, Solved, Status, Suggestion};
use crate::puzzle::{Attempt, Expression, MAX_TARGETS, Nearest, Wanted, read_target};
use crate::source::Source;
use crate::syntax::{self, tree::File};
use crate::tutor::puzzle::{Event, Round};
pub use check::{check, check_the_rest, sentences};
pub use find::{FindOptions, find};

/// How many targets `explain` works out when it is not told which.
const EXPLAINED: usize = 3;

pub enum Outcome {
    /// One for each member of a family, or for a plain file just one.
    Solved(Vec<Solution>),
    Explained(Box<Explanation>),
    Played(Vec<Event>),
    /// A line of the REPL that is a constant and not a puzzle's arithmetic, such as `N + 1`.
    Value(i64),
}

pub struct Solution {
    pub sheet: Sheet,
    pub search: Search,
    /// With `--all`: for the targets that were found, in their order.
    pub all: Option<AllWays>,
    /// With `--verbose`.
    pub seconds: Option<f64>,
}

/// What became of some targets.
pub struct Search {
    pub solved: Solved,
    pub suggestions: Vec<Suggestion>,
    /// For a single target that was missed.
    pub nearest: Option<Nearest>,
    /// See [`Puzzle::has_roots`].
    pub has_roots: bool,
}

pub struct Explanation {
    /// The whole puzzle, where no one thing in it was asked about.
    pub sheet: Option<Sheet>,
    pub worked: Vec<Worked>,
    /// Where the expressions are the search's own.
    pub search: Option<Search>,
}

pub enum Worked {
    /// The search's own, which needs no verdict.
    Found(Marking),
    Marked(Marking),
}

/// Finds the file's mistakes without solving it. Only here can the file have unread statements.
pub fn inspect(context: &mut Context, file: &File) -> Fallible<()> {
    read_family(context, file, usize::MAX).map(drop)
}

/// `solve`.
pub fn solve(context: &mut Context, file: &File, all: bool, verbose: bool) -> Fallible<Outcome> {
    let family = read_family(context, file, usize::MAX)?;
    Ok(solve_family(context, family, all, verbose))
}

/// `explain`, with the words that followed it: a target or an expression.
pub fn explain(context: &mut Context, file: &File, what: Option<&str>) -> Fallible<Outcome> {
    let sheet = read(context, file)?;
    let explanation = match what {
        Some(what) => explain_typed(context, &sheet, "explain", what)?,
        None => explain_sheet(context, sheet)?,
    };
    Ok(Outcome::Explained(explanation.into()))
}

/// A REPL line that is neither a command nor a statement.
pub fn answer(context: &mut Context, file: &File, line: &Arc<Source>) -> Fallible<Outcome> {
    if let (Err(_), Ok(expression)) = (Proposal::read(&line.name, &line.text), syntax::parse_expression(line))
    {
        return Ok(Outcome::Value(constants(context, file)?.number(&expression)?));
    }
    let sheet = read(context, file)?;
    Ok(Outcome::Explained(explain_typed(context, &sheet, &line.name, &line.text)?.into()))
}

pub fn play(context: &mut Context, file: &File) -> Fallible<Outcome> {
    let round = Round::new(read(context, file)?, context.seed());
    context.converse(round, |_, events, _| Outcome::Played(events))
}

/// The puzzle of a file, under `--set`: of a family, the first member. Its warnings go to the context.
pub fn read(context: &mut Context, file: &File) -> Fallible<Sheet> {
    let mut family = read_family(context, file, 2)?;
    let mut sheet = family.remove(0);
    if let Some(other) = family.first() {
        let note = Diagnostic::note(message!("puzzle-first-member", member = sheet.member.to_string()));
        let settings =
            other.member.0.iter().map(|(name, value)| format!("--set {name}={}", value.replace(' ', "")));
        context.warn([note.help(message!("puzzle-first-member-help", settings = parted(" ", settings)))]);
    }
    if sheet.wants == Wanted::All {
        let made = sheet.puzzle.solve_all(&context.budget);
        made.stop.map_or(Ok(()), Err)?;
        sheet.targets = made.attempts.iter().map(|attempt| attempt.target).take(MAX_TARGETS).collect();
    }
    Ok(sheet)
}

/// No more than `most` of its members, and at least one.
fn read_family(context: &mut Context, file: &File, most: usize) -> Fallible<Vec<Sheet>> {
    let family = Sheet::family(file, &context.settings()?, most, &context.budget)?;
    context.warn(family[0].warnings.clone());
    if context.flags.at.is_some() || context.flags.after.is_some() {
        context.warn([Diagnostic::warning(message!("puzzle-flags-for-games"))]);
    }
    Ok(family)
}

fn constants(context: &Context, file: &File) -> Fallible<Constants> {
    Constants::of(file, &context.settings()?, &context.budget)
}

fn solve_family(context: &mut Context, family: Vec<Sheet>, all: bool, verbose: bool) -> Outcome {
    let is_alone = family.len() == 1;
    Outcome::Solved(
        family.into_iter().map(|sheet| solve_sheet(context, sheet, is_alone, all, verbose)).collect(),
    )
}

fn solve_sheet(context: &mut Context, sheet: Sheet, is_alone: bool, all: bool, verbose: bool) -> Solution {
    let began = context.host.clock();
    let solved = match sheet.wants {
        Wanted::All => sheet.puzzle.solve_all(&context.budget),
        _ => sheet.puzzle.solve(&sheet.targets, &context.budget),
    };
    let mut search = Search::of(context, &sheet.puzzle, solved);
    if is_alone {
        search.follow_up(&sheet.puzzle, &context.budget);
    }
    let all = all.then(|| match search.solved.stop {
        Some(stop) => AllWays { stop: Some(stop), ..AllWays::default() },
        None => sheet.puzzle.all_ways(&search.solved.targets(Status::is_found), &context.budget),
    });
    context.warn(all.as_ref().and_then(|all| all.stop).map(limit_reached));
    if all.as_ref().is_some_and(|all| all.left_out.narrowed) {
        context
            .warn([Diagnostic::error(message!("puzzle-too-many-ways"))
                .help(message!("puzzle-too-many-ways-help"))]);
    }
    let seconds = verbose.then(|| context.host.clock() - began);
    Solution { sheet, search, all, seconds }
}

fn search(context: &mut Context, puzzle: &Puzzle, targets: &[i64]) -> Search {
    let mut search = Search::of(context, puzzle, puzzle.solve(targets, &context.budget));
    search.follow_up(puzzle, &context.budget);
    search
}

impl Search {
    fn of(context: &mut Context, puzzle: &Puzzle, solved: Solved) -> Search {
        context.warn(solved.stop.map(limit_reached));
        Search { solved, suggestions: Vec::new(), nearest: None, has_roots: puzzle.has_roots() }
    }

    /// Looks into the targets that were missed. That is an extra, so a limit that cuts it short is no failure.
    fn follow_up(&mut self, puzzle: &Puzzle, budget: &Budget) {
        let missed = self.solved.targets(|status| !status.is_found() && self.solved.stop.is_none());
        if let (&[target], 1) = (&missed[..], self.solved.attempts.len()) {
            self.nearest = puzzle.nearest(target, budget).ok().flatten();
        }
        self.suggestions = puzzle.suggest(&missed, budget);
    }
}

fn explain_typed(context: &mut Context, sheet: &Sheet, name: &str, typed: &str) -> Fallible<Explanation> {
    let puzzle = &sheet.puzzle;
    if let Some(target) = read_target(typed) {
        let search = search(context, puzzle, &[target]);
        let worked = work_out(&search.solved.attempts, &context.budget)?;
        return Ok(Explanation { sheet: None, worked, search: Some(search) });
    }
    let Proposal { target, formula } = Proposal::read(name, typed)?;
    let listed = if sheet.wants == Wanted::Listed { &sheet.targets[..] } else { &[] };
    let targets = target.as_ref().map_or(listed, std::slice::from_ref);
    let marking = puzzle.mark_among(&formula, targets, &context.budget)?;
    Ok(Explanation { sheet: None, worked: vec![Worked::Marked(marking)], search: None })
}

/// The file's own answers if it has any, and else its first few targets.
fn explain_sheet(context: &mut Context, sheet: Sheet) -> Fallible<Explanation> {
    let mut worked = Vec::new();
    for (target, formula) in sheet.answers() {
        worked.push(Worked::Marked(sheet.puzzle.mark(formula, Some(target), &context.budget)?));
    }
    let first = &sheet.targets[..sheet.targets.len().min(EXPLAINED)];
    let search = worked.is_empty().then(|| search(context, &sheet.puzzle, first));
    if let Some(search) = &search {
        worked = work_out(&search.solved.attempts, &context.budget)?;
    }
    Ok(Explanation { sheet: Some(sheet), worked, search })
}

fn work_out(attempts: &[Attempt], budget: &Budget) -> Result<Vec<Worked>, Stop> {
    let found = attempts.iter().filter_map(Attempt::expression);
    found.map(|expression| Marking::of_found(expression, budget).map(Worked::Found)).collect()
}

impl Solution {
    pub fn lists_everything(&self) -> bool {
        self.sheet.wants == Wanted::All
    }

    /// Where roots are allowed, what is left unsaid by "impossible" or by a full list.
    pub fn caveat(&self) -> Option<Message> {
        let has_impossible = self.search.solved.attempts.iter().any(|each| each.status == Status::Impossible);
        let is_called_for = has_impossible || self.lists_everything() || self.all.is_some();
        (is_called_for && self.search.has_roots).then(|| message!("puzzle-only-fractions"))
    }

    /// Each attempt with its list of ways, if `--all` got as far as that.
    pub fn results(&self) -> impl Iterator<Item = (&Attempt, Option<&[Expression]>)> {
        let mut lists = self.all.iter().flat_map(|all| &all.lists);
        self.search.solved.attempts.iter().map(move |attempt| match attempt.status {
            // A target that needs an irrational step has no list of its own.
            Status::Found(ref found) => (
                attempt,
                lists.next().map(|ways| if ways.is_empty() { std::slice::from_ref(found) } else { ways }),
            ),
            _ => (attempt, Some(&[][..])),
        })
    }
}
