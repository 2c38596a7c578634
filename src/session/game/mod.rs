//! A game file made ready for a command, and what several commands want to know of it.

mod answer;
pub(super) mod counterexample;
mod findings;
mod members;
mod note;
mod verdict;

pub use answer::{Answer, work_out};
pub use counterexample::in_words;
pub use findings::{check, examine, questions};
pub use members::{free_values, member};
pub use note::Note;
pub use verdict::{Choice, Verdict, letter};

use super::Context;
use crate::budget::Budget;
use crate::catalogue::message;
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
    let last_solved = context.last_solved.clone();
    last_solved.iter().for_each(|last| last.turn_to(file, context.budget.limits()));
    Ok(Family::new(program, Setup { at: at.transpose()?, after, last_solved, ..Setup::default() }))
}

/// The family's only game, for a command that cannot work on several.
pub fn only_member(family: &Family, budget: &Budget) -> Fallible<Member> {
    let free = family.free_names();
    let Some((_, first)) = free.first() else { return Ok(family.first(budget)?) };
    let needed = free.iter().fold(0, |needed, (place, _)| needed | 1 << place);
    let named = family.program.declarations.named_values(&family.first_values(), needed);
    // A shell would take a set's braces and spaces apart.
    let flags = named.iter().map(|(name, value)| match value.contains('{') {
        true => format!("--set \"{name}={value}\""),
        false => format!("--set {name}={value}"),
    });
    Err(Diagnostic::error(message!("solve-one-game-needed"))
        .label(&first.span, message!("solve-many-values-here"))
        .help(message!("solve-pick-one", flags = flags.collect::<Vec<_>>().join(" ")))
        .into())
}
