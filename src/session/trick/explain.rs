//! `explain` on a trick: for every pick, or for one.

use super::{Outcome, read, survey};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::session::Context;
use crate::syntax::tree::File;
use crate::trick::{Polynomial, Survey, Trace, Trick};

/// A table shows every pick up to this many. Of more it shows only a few.
const ALL_ROWS: u128 = 200;
const SOME_ROWS: usize = 20;

pub struct Explanation {
    pub survey: Survey,
    /// After the start and after each step, for as long as algebra can follow.
    pub formulas: Vec<Polynomial>,
    /// The smallest picks, or all of them, where algebra does not tell the whole story.
    pub table: Vec<Trace>,
    /// A pick from among the others.
    pub example: Option<Trace>,
}

/// With the words that followed it, which give a value for each pick.
pub fn explain(context: &mut Context, file: &File, what: Option<&str>) -> Fallible<Outcome> {
    let trick = read(context, file)?;
    if let Some(what) = what.filter(|_| !trick.picks.is_empty()) {
        let trace = trick.trace(&picked(&trick, what)?, &context.budget)?;
        return Ok(Outcome::Followed(trick.into(), trace));
    }
    let (survey, budget) = (survey(context, &trick)?, &context.budget);
    let formulas = trick.formulas(budget)?;
    let needs_looking_up = survey.revealed.len() > survey.readings.len() && trick.cards.is_none();
    let rows = match trick.count() {
        _ if formulas.len() == trick.steps().count() && !needs_looking_up => 0,
        Some(count @ ..=ALL_ROWS) => count as usize,
        _ => SOME_ROWS,
    };
    let table =
        trick.smallest_picks().take(rows).map_while(|picked| trick.trace(&picked, budget).ok()).collect();
    let example =
        trick.trace(&trick.picks.iter().map(|pick| pick.typical()).collect::<Vec<_>>(), budget).ok();
    Ok(Outcome::Explained(trick.into(), Explanation { survey, formulas, table, example }.into()))
}

/// Reads `12 25`, `12, 25` or `day = 25, month = 12`.
fn picked(trick: &Trick, what: &str) -> Result<Vec<i64>, Diagnostic> {
    let unclear = || {
        let example: Vec<i64> = trick.picks.iter().map(|pick| pick.typical()).collect();
        Diagnostic::error(format!("`{what}` does not give one whole number for each pick."))
            .help(format!("Write, for example, `{}`.", trick.naming(&example)))
    };
    let mut values = vec![None; trick.picks.len()];
    let mut words = what.split([' ', ',', ';', '=']).filter(|word| !word.is_empty());
    while let Some(word) = words.next() {
        let (place, number) = match trick.pick_named(word) {
            Some(place) => (Some(place), words.next()),
            None => (values.iter().position(Option::is_none), Some(word)),
        };
        let (place, value) = place.zip(number.and_then(crate::tutor::trick::number)).ok_or_else(unclear)?;
        let pick = &trick.picks[place];
        if !pick.allows(value) {
            return Err(Diagnostic::error(format!("`{}` cannot be {value} in this trick.", pick.name))
                .help(format!("Choose one of its values, such as {}.", pick.typical())));
        }
        values[place] = Some(value);
    }
    values.into_iter().collect::<Option<_>>().ok_or_else(unclear)
}
