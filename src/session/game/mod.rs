//! A game file made ready for a command, and what several commands want to know of it.

mod answer;
mod findings;
mod members;
mod verdict;

pub use answer::{Answer, work_out};
pub use findings::{check, examine, questions};
pub use members::{free_values, member};
pub use verdict::{Choice, Verdict};

use super::Context;
use crate::budget::Budget;
use crate::compile::{self, Program};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::judge::{Family, Member, Setup};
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
