//! The commands on a puzzle.

mod check;
mod find;
mod json;

use std::sync::Arc;

use super::{Context, limit_reached, solve};
use crate::budget::{Budget, Stop};
use crate::compile::Constants;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::puzzle::{AllWays, Claim, Marking, Proposal, Puzzle, Sheet, Solved, Status, Suggestion};
use crate::puzzle::{Attempt, Expression, Working, read_target};
use crate::source::Source;
use crate::syntax::{self, tree::File};
use crate::tutor::puzzle::{Event, Round};
pub use check::check;
pub use find::{FindOptions, find};

/// How many targets `explain` works out when it is not told which.
const EXPLAINED: usize = 3;

pub enum Outcome {
    Solved(Box<Solution>),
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
}

pub struct Explanation {
    /// The whole puzzle, where no one thing in it was asked about.
    pub sheet: Option<Sheet>,
    pub worked: Vec<Worked>,
    /// Where the expressions are the search's own.
    pub search: Option<Search>,
}

pub enum Worked {
    Found(Expression, Working),
    Marked(Marking),
}

/// Finds the file's mistakes without solving it. Only here can the file have unread statements.
pub fn inspect(context: &mut Context, file: &File) -> Fallible<()> {
    read(context, file).map(drop)
}

/// `solve`.
pub fn solve(context: &mut Context, file: &File, options: &solve::Options) -> Fallible<Outcome> {
    let sheet = read(context, file)?;
    Ok(solve_sheet(context, sheet, options.all, options.verbose))
}

/// `explain`, with the words that followed it: a target or an expression.
pub fn explain(context: &mut Context, file: &File, what: Option<&str>) -> Fallible<Outcome> {
    let sheet = read(context, file)?;
    let explanation = match what {
        Some(what) => explain_typed(context, &sheet.puzzle, "explain", what)?,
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
    Ok(Outcome::Explained(explain_typed(context, &sheet.puzzle, &line.name, &line.text)?.into()))
}

pub fn play(context: &mut Context, file: &File) -> Fallible<Outcome> {
    let round = Round::new(read(context, file)?, context.seed());
    context.converse(round, |_, events, _| Outcome::Played(events))
}

/// The puzzle of a file, under `--set`. Its warnings go to the context.
pub fn read(context: &mut Context, file: &File) -> Fallible<Sheet> {
    let sheet = Sheet::read(file, &mut constants(context, file)?)?;
    context.warn(sheet.warnings.clone());
    if context.flags.at.is_some() || context.flags.after.is_some() {
        context.warn([Diagnostic::warning(
            "`--at` and `--after` are for games, so they do nothing to a puzzle.",
        )]);
    }
    Ok(sheet)
}

fn constants(context: &Context, file: &File) -> Fallible<Constants> {
    Constants::of(file, &context.settings()?, &context.budget)
}

fn solve_sheet(context: &mut Context, sheet: Sheet, all: bool, verbose: bool) -> Outcome {
    let began = context.host.clock();
    let search = search(context, &sheet.puzzle, &sheet.targets);
    let all = all.then(|| match search.solved.stop {
        Some(stop) => AllWays { stop: Some(stop), ..AllWays::default() },
        None => sheet.puzzle.all_ways(&search.solved.targets(Status::is_found), &context.budget),
    });
    context.warn(all.as_ref().and_then(|all| all.stop).map(limit_reached));
    if all.as_ref().is_some_and(|all| all.left_out.narrowed) {
        let problem = Diagnostic::error("This puzzle has too many expressions for `--all` to go through.");
        context.warn([problem.help("Try fewer numbers or fewer operations.")]);
    }
    let seconds = verbose.then(|| context.host.clock() - began);
    Outcome::Solved(Solution { sheet, search, all, seconds }.into())
}

fn search(context: &mut Context, puzzle: &Puzzle, targets: &[i64]) -> Search {
    let solved = puzzle.solve(targets, &context.budget);
    context.warn(solved.stop.map(limit_reached));
    let missed = solved.targets(|status| !status.is_found() && solved.stop.is_none());
    Search { suggestions: puzzle.suggest(&missed, &context.budget), solved }
}

fn explain_typed(context: &mut Context, puzzle: &Puzzle, name: &str, typed: &str) -> Fallible<Explanation> {
    if let Some(target) = read_target(typed) {
        let search = search(context, puzzle, &[target]);
        let worked = work_out(&search.solved.attempts, &context.budget)?;
        return Ok(Explanation { sheet: None, worked, search: Some(search) });
    }
    let Proposal { target, formula } = Proposal::read(name, typed)?;
    let marking = puzzle.mark(&formula, target, &context.budget)?;
    Ok(Explanation { sheet: None, worked: vec![Worked::Marked(marking)], search: None })
}

/// The file's own answers if it has any, and else its first few targets.
fn explain_sheet(context: &mut Context, sheet: Sheet) -> Fallible<Explanation> {
    let mut worked = Vec::new();
    for (_, claim) in &sheet.claims {
        if let Claim::Answer(target, formula) = claim {
            worked.push(Worked::Marked(sheet.puzzle.mark(formula, Some(*target), &context.budget)?));
        }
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
    found.map(|expression| Ok(Worked::Found(expression.clone(), expression.work_out(budget)?))).collect()
}

impl Solution {
    /// Each attempt with its list of ways, if `--all` got as far as that.
    pub fn results(&self) -> impl Iterator<Item = (&Attempt, Option<&[Expression]>)> {
        let mut lists = self.all.iter().flat_map(|all| &all.lists);
        self.search.solved.attempts.iter().map(move |attempt| match attempt.status {
            Status::Found(_) => (attempt, lists.next().map(Vec::as_slice)),
            _ => (attempt, Some(&[][..])),
        })
    }
}
