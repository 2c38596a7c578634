//! A game file made ready for a command, and what several commands want to know of it.

mod findings;
mod verdict;
mod winners;

pub use findings::{check, claims, work_out};
pub use verdict::{Choice, Verdict};
pub use winners::{Winners, free_values, member};

use super::Context;
use crate::budget::Budget;
use crate::compile::{self, Program};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::judge::{Family, Member, Setup};
use crate::rules::Fault;
use crate::source::{Source, Span};
use crate::syntax::{self, tree::File};

/// Checks a game file with the values of `--set`. Its warnings go to the context.
pub fn compile(context: &mut Context, file: &File) -> Fallible<Program> {
    let program = compile::compile(file, &context.settings()?, &context.budget)?;
    context.warn(program.warnings.clone());
    Ok(program)
}

/// The file's family, with `--set`, `--at` and `--after` applied.
pub fn open(context: &mut Context, file: &File) -> Fallible<Family> {
    let program = compile(context, file)?;
    let at = context.flags.at.as_ref().map(|piles| {
        let source = Source::new("--at", piles);
        program.check_piles(&syntax::parse_piles(&source)?, &Span::whole(&source))
    });
    let after = context.flags.after.as_ref().map(|moves| Span::whole(&Source::new("--after", moves)));
    Ok(Family::new(program, Setup { at: at.transpose()?, after, ..Setup::default() }))
}

/// The family's only game, for a command that cannot work on several.
pub fn only_member(family: &Family, budget: &Budget) -> Fallible<Member> {
    let free = family.free_names();
    let Some((_, first)) = free.first() else { return Ok(family.first(budget)?) };
    let flags = free.iter().map(|(_, varied)| format!("--set {}={}", varied.name, varied.domain.first()));
    Err(Diagnostic::error("This is a family of games, and one game is needed here.")
        .label(&first.span, "this has many values")
        .help(format!("Pick one: add `{}`.", flags.collect::<Vec<_>>().join(" ")))
        .into())
}

/// Work that is worth so many steps but no longer wait. `None` if it needs more.
pub fn briefly<T>(
    budget: &Budget,
    steps: u64,
    work: impl FnOnce(&Budget) -> Result<T, Fault>,
) -> Result<Option<T>, Fault> {
    match work(&budget.trial(steps)) {
        Err(fault) if fault.is_too_much(budget) => Ok(None),
        other => other.map(Some),
    }
}

/// Who wins, as far as that is known.
pub enum Overview {
    One(Member, Verdict),
    Family(Winners),
    Unknown,
}

impl Overview {
    /// The steps given to it in a file that asks other things: one game, and one that may be endless or a family.
    const PATIENT: u64 = 300_000_000;
    const HASTY: u64 = 10_000_000;

    pub fn of(family: &Family, budget: &Budget) -> Result<Overview, Fault> {
        if !family.free_names().is_empty() {
            return Ok(Overview::Family(Winners::of(family, budget)?));
        }
        let member = family.first(budget)?;
        let verdict = Verdict::of(&member.solver, &member.start, budget)?;
        Ok(Overview::One(member, verdict))
    }

    /// For a file whose questions can be answered even if its game cannot be solved.
    pub fn in_passing(family: &Family, budget: &Budget) -> Result<Overview, Fault> {
        let hasty = !family.free_names().is_empty() || family.first(budget)?.game().may_be_endless();
        let steps = if hasty { Overview::HASTY } else { Overview::PATIENT };
        Ok(briefly(budget, steps, |budget| Overview::of(family, budget))?.unwrap_or(Overview::Unknown))
    }
}
