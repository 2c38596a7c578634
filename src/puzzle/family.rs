//! A puzzle with `vary`: one sheet for each member.
//!
//! Each varied name in turn is rewritten as a `let`, so a member is read just as a plain file is.

use std::fmt;

use super::Sheet;
use crate::budget::Budget;
use crate::catalogue::{count, message};
use crate::compile::{Constants, Setting};
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::syntax::tree::{Domain, Expr, ExprKind, File, Name, Statement, StatementKind};

/// The most members in a family, and the most targets in all of them together.
const MAX_MEMBERS: usize = 50_000;
const MAX_TARGETS: usize = 1_000_000;

/// The value of each varied name. It displays as `N = 3, M = 5`, and is empty for a plain file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Member(pub Vec<(String, i64)>);

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values: Vec<String> = self.0.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        f.write_str(&values.join(", "))
    }
}

impl Sheet {
    /// The members in order, but no more than `most`. There is at least one.
    pub fn family(file: &File, settings: &[Setting], most: usize, budget: &Budget) -> Fallible<Vec<Sheet>> {
        let mut family = Family { settings, budget, most, sheets: Vec::new(), targets: 0 };
        family.add(file, Member::default())?;
        if family.sheets.is_empty() {
            return Err(Diagnostic::error(message!("puzzle-no-members")).at(&file.span).into());
        }
        Ok(family.sheets)
    }
}

struct Family<'a> {
    settings: &'a [Setting],
    budget: &'a Budget,
    most: usize,
    sheets: Vec<Sheet>,
    targets: usize,
}

impl Family<'_> {
    /// This recurses once for each varied name, of which a file has only a few.
    fn add(&mut self, file: &File, member: Member) -> Fallible<()> {
        self.budget.spend(20_000)?;
        let mut constants = Constants::of(file, self.settings, self.budget)?;
        let Some((place, name, domain)) = first_varied(file) else {
            let sheet = Sheet::read(file, &mut constants).map_err(|failure| within(&member, failure))?;
            self.targets += sheet.targets.len();
            self.sheets.push(Sheet { member, ..sheet });
            return Ok(());
        };
        for value in self.values(name, domain, &mut constants)? {
            if self.sheets.len() >= self.most {
                break;
            }
            if self.sheets.len() >= MAX_MEMBERS || self.targets >= MAX_TARGETS {
                let limits = message!("puzzle-large-family", members = count(MAX_MEMBERS), targets = count(MAX_TARGETS));
                return Err(Diagnostic::error(limits).at(&name.0).with_own_help().into());
            }
            let values = [&member.0[..], &[(name.text().to_owned(), value)]].concat();
            self.add(&fixed(file, place, name, value), Member(values))?;
        }
        Ok(())
    }

    fn values(&self, name: &Name, domain: &Domain, constants: &mut Constants) -> Fallible<Box<dyn Iterator<Item = i64>>> {
        // A setting may be typed in another case, unless that is another name.
        let picks = |setting: &&Setting| match constants.declaration(&setting.name) {
            Some(declared) => *declared == name.0,
            None => setting.name.to_lowercase() == name.text().to_lowercase(),
        };
        if let Some(setting) = self.settings.iter().rfind(picks) {
            return Ok(Box::new(std::iter::once(constants.number(&setting.value)?)));
        }
        Ok(match domain {
            Domain::Values(values) => Box::new(indexmap::IndexSet::<i64>::from_iter(constants.values(values)?).into_iter()),
            Domain::Between(low, Some(high)) => {
                let first = constants.number(&low.value)?.saturating_add((!low.included).into());
                Box::new(first..=constants.number(&high.value)?.saturating_sub((!high.included).into()))
            }
            Domain::Between(_, None) => {
                let endless = Diagnostic::error(message!("puzzle-endless-family", name = name.text()));
                return Err(endless.at(&name.0).with_own_help().into());
            }
        })
    }
}

fn first_varied(file: &File) -> Option<(usize, &Name, &Domain)> {
    file.statements.iter().enumerate().find_map(|(place, statement)| match &statement.kind {
        StatementKind::Vary(names, domain) => Some((place, names.first()?, domain)),
        _ => None,
    })
}

/// The file with one value for the first name of the `vary` at that place.
fn fixed(file: &File, place: usize, name: &Name, value: i64) -> File {
    let mut file = file.clone();
    if let StatementKind::Vary(names, _) = &mut file.statements[place].kind {
        names.remove(0);
    }
    let kind = StatementKind::Let(name.clone(), Expr { kind: ExprKind::Number(value), span: name.0.clone() });
    file.statements.insert(place, Statement { kind, span: name.0.clone() });
    file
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
