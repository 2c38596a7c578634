//! `find`: a puzzle without a file.

use clap::Args;

use super::{Outcome, solve_sheet};
use crate::compile::Constants;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::puzzle::Sheet;
use crate::session::Context;
use crate::source::Source;
use crate::syntax;

#[derive(Args, Debug)]
pub struct FindOptions {
    /// The numbers to use: `4 4 4 4`, `1..9` or `digits 1993`
    #[arg(required = true, allow_negative_numbers = true)]
    numbers: Vec<String>,

    /// The targets: `24`, `24,36` or `0..20` [default: 0..100]
    #[arg(long, value_name = "TARGETS", allow_hyphen_values = true)]
    make: Option<String>,

    /// Any of + - × ÷ ^ join decimal recurring negate sqrt factorial [default: "+ - × ÷"]
    #[arg(long, value_name = "OPERATIONS", allow_hyphen_values = true)]
    allow: Option<String>,

    /// Keep the numbers in the order given
    #[arg(long)]
    in_order: bool,

    /// Use any one or more of the numbers, rather than all
    #[arg(long)]
    some: bool,

    /// Only put signs between the numbers
    #[arg(long)]
    no_brackets: bool,

    /// Every step must give a whole number above 0
    #[arg(long)]
    whole_steps: bool,

    /// List every way to make each target
    #[arg(long)]
    all: bool,
}

/// The options are written out as a file, so that they are read, and their mistakes shown, as a file's are.
pub fn find(context: &mut Context, options: &FindOptions) -> Fallible<Outcome> {
    let file = syntax::parse_file(&Source::new("find", &options.as_file()?));
    let sheet = Sheet::read(&file, &mut Constants::of(&file, &[], &context.budget)?)?;
    context.warn(sheet.warnings.clone());
    Ok(solve_sheet(context, sheet, options.all, false))
}

impl FindOptions {
    fn as_file(&self) -> Result<String, Diagnostic> {
        let words =
            self.numbers.iter().flat_map(|word| word.split([',', ';', ' '])).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.collect();
        let is_digits = words.first().is_some_and(|word| word.eq_ignore_ascii_case("digits"));
        let numbers = words.join(if is_digits { " " } else { ", " });
        let (some, in_order) =
            (if self.some { "some of " } else { "" }, if self.in_order { " in order" } else { "" });
        let lines = [
            Some("puzzle".into()),
            Some(format!("use {some}{numbers}{in_order}")),
            self.allow.as_ref().map(|operations| format!("allow {operations}")),
            self.make.as_ref().map(|targets| format!("make {targets}")),
            self.no_brackets.then(|| "no brackets".into()),
            self.whole_steps.then(|| "whole steps".into()),
        ];
        let lines: Vec<String> = lines.into_iter().flatten().collect();
        // Either would end the statement early, and the rest would be lost or taken for something else.
        if lines.iter().any(|line| line.contains(['#', '\n', '\r'])) {
            return Err(Diagnostic::error(
                "The numbers, targets and operations cannot hold a `#` or a line break.",
            )
            .help("Write them as in `find 4 4 4 4 --make 0..20 --allow \"+ - sqrt\"`."));
        }
        Ok(lines.join("\n"))
    }
}
