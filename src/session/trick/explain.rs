//! `explain` on a trick: for every pick, or for one.

use super::{Outcome, read, survey};
use crate::budget::Budget;
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::session::Context;
use crate::syntax::tree::File;
use crate::trick::{Polynomial, Survey, Trace, Trick};

/// A table shows every pick up to this many. Of more it shows only a few.
const ALL_ROWS: usize = 200;
const SOME_ROWS: usize = 20;

pub struct Explanation {
    pub survey: Survey,
    /// After the start and after each step, for as long as algebra can follow.
    pub formulas: Vec<Polynomial>,
    /// The smallest picks, or all of them, where algebra does not tell the whole story.
    pub table: Vec<Trace>,
    pub is_whole_table: bool,
    /// A pick from among the others.
    pub example: Option<Trace>,
}

/// With the words that followed it, which give a value for each pick.
pub fn explain(context: &mut Context, file: &File, what: Option<&str>) -> Fallible<Outcome> {
    let trick = read(context, file)?;
    if let Some(what) = what.filter(|_| !trick.picks.is_empty()) {
        let trace = trick.trace(&picked(&trick, what, &context.budget)?, &context.budget)?;
        return Ok(Outcome::Followed(trick.into(), trace));
    }
    let (survey, budget) = (survey(context, &trick)?, &context.budget);
    let formulas = trick.formulas(budget)?;
    let needs_looking_up = survey.revealed.len() > survey.readings.len() && trick.cards.is_none();
    let needs_table = formulas.len() < trick.steps().count() || needs_looking_up;
    let (picks, is_whole_table) =
        if needs_table { trick.smallest_picks(ALL_ROWS, budget)? } else { Default::default() };
    let rows = picks.iter().take(if is_whole_table { ALL_ROWS } else { SOME_ROWS });
    let table = rows.map_while(|picked| trick.trace(picked, budget).ok()).collect();
    let example = trick.trace(&trick.typical(budget)?, budget).ok();
    Ok(Outcome::Explained(
        trick.into(),
        Explanation { survey, formulas, table, is_whole_table, example }.into(),
    ))
}

/// Reads `12 25`, `12, 25` or `day = 25, month = 12`.
fn picked(trick: &Trick, what: &str, budget: &Budget) -> Fallible<Vec<i64>> {
    let example = message!("tricking-for-example", picks = trick.naming(&trick.typical(budget)?));
    let unclear =
        || Diagnostic::error(message!("tricking-not-a-value-each", typed = what)).help(example.clone());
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
            let error = Diagnostic::error(message!("tricking-not-its-value", pick = &pick.name, value));
            return Err(error.help(message!("tricking-not-its-value-help", value = pick.typical())).into());
        }
        values[place] = Some(value);
    }
    let picked: Vec<i64> = values.into_iter().collect::<Option<_>>().ok_or_else(unclear)?;
    if !trick.allows(&picked, budget)? {
        let error = Diagnostic::error(message!("tricking-not-allowed", picks = trick.naming(&picked)));
        return Err(error.help(example).into());
    }
    Ok(picked)
}
