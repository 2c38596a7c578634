//! A puzzle with `vary`: one sheet for each member.

use std::fmt;

use super::Sheet;
use crate::budget::Budget;
use crate::catalogue::{count, message};
use crate::compile::{Constants, Setting};
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::syntax::tree::File;

/// The most members in a family, and the most targets in all of them together.
const MAX_MEMBERS: usize = 50_000;
const MAX_TARGETS: usize = 1_000_000;

/// Each varied name and its value. It displays as `N = 3, M = 5`, and is empty for a plain file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Member(pub Vec<(String, String)>);

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values: Vec<String> = self.0.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        f.write_str(&values.join(", "))
    }
}

impl Sheet {
    /// The members in order, but no more than `most`. There is at least one.
    pub fn family(file: &File, settings: &[Setting], most: usize, budget: &Budget) -> Fallible<Vec<Sheet>> {
        let constants = Constants::of(file, settings, budget)?;
        if let Some(open) = constants.varied().iter().find(|varied| varied.domain.open) {
            let endless = Diagnostic::error(message!("puzzle-endless-family", name = &open.name));
            return Err(endless.at(&open.span).with_own_help().into());
        }
        let (mut sheets, mut targets) = (Vec::new(), 0);
        let at_vary =
            |error: Diagnostic| error.at(constants.varied().first().map_or(&file.span, |first| &first.span));
        for member in constants.members().take(most) {
            if sheets.len() >= MAX_MEMBERS || targets >= MAX_TARGETS {
                let limits = message!(
                    "puzzle-large-family",
                    members = count(MAX_MEMBERS),
                    targets = count(MAX_TARGETS)
                );
                return Err(at_vary(Diagnostic::error(limits).with_own_help()).into());
            }
            let (values, mut filled) = member?;
            let member = Member(values.into_iter().map(|(name, value)| (name.to_owned(), value)).collect());
            let sheet = Sheet::read(file, &mut filled).map_err(|failure| within(&member, failure))?;
            targets += sheet.targets.len();
            sheets.push(Sheet { member, ..sheet });
        }
        if sheets.is_empty() {
            return Err(at_vary(Diagnostic::error(message!("puzzle-no-members"))).into());
        }
        Ok(sheets)
    }
}

/// A mistake that one member has may be no mistake in the others, so the member is named.
fn within(member: &Member, failure: Failure) -> Failure {
    match failure {
        Failure::Wrong(mut diagnostics) if !member.0.is_empty() => {
            diagnostics.push(Diagnostic::note(message!("puzzle-of-member", member = member.to_string())));
            Failure::Wrong(diagnostics)
        }
        other => other,
    }
}
