//! `find`: a puzzle without a file.

use super::{Outcome, solve_family};
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::puzzle::Sheet;
use crate::session::Context;
use crate::source::Source;
use crate::syntax;

#[derive(Debug)]
pub struct FindOptions {
    pub numbers: Vec<String>,
    pub make: Option<String>,
    pub allow: Option<String>,
    pub in_order: bool,
    pub some: bool,
    pub no_brackets: bool,
    pub whole_steps: bool,
    pub whole_steps_from_0: bool,
    pub needs_operation: bool,
    pub all: bool,
}

/// The options are written out as a file, so that they are read, and their mistakes shown, as a file's are.
pub fn find(context: &mut Context, options: &FindOptions) -> Fallible<Outcome> {
    let file = syntax::parse_file(&Source::new("find", &options.as_file()?));
    let family = Sheet::family(&file, &[], 1, &context.budget)?;
    context.warn(family[0].warnings.clone());
    Ok(solve_family(context, family, options.all, false))
}

impl FindOptions {
    fn as_file(&self) -> Result<String, Diagnostic> {
        let words =
            self.numbers.iter().flat_map(|word| word.split([',', ';', ' '])).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.collect();
        let is_digits = words.first().is_some_and(|word| syntax::spells(word, "digits"));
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
            self.whole_steps_from_0.then(|| "whole steps from 0".into()),
            self.needs_operation.then(|| "at least one operation".into()),
        ];
        let lines: Vec<String> = lines.into_iter().flatten().collect();
        // Either would end the statement early, and the rest would be lost or taken for something else.
        if lines.iter().any(|line| line.contains(['#', '\n', '\r'])) {
            return Err(
                Diagnostic::error(message!("puzzle-find-breaks")).help(message!("puzzle-find-breaks-help"))
            );
        }
        Ok(lines.join("\n"))
    }
}
