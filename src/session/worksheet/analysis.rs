//! What a worksheet shows of a game besides its questions: the table, the reasons and the strategy tree.

use crate::budget::Budget;
use crate::explain::{self, Explanation};
use crate::failure::Fallible;
use crate::judge::{self, Family, Member};
use crate::rules::{Fault, attempt};
use crate::session::table::{self, Shape, Window};
use crate::session::tree::Tree;
use crate::syntax::tree::Comparison;
use crate::tutor::quiz::{Question, Task};

/// The steps for each part. A sheet goes without a part that needs more.
const TRIAL: u64 = 100_000_000;
/// The most cells in a strip of members, and the most rows in a table that has one for each position.
const MOST_MEMBERS: i64 = 140;
const MOST_ROWS: usize = 30;
/// The rows that are kept of a longer table.
const SOME_ROWS: usize = 10;
/// The most cells in a strip of totals.
const MOST_TOTALS: i64 = 44;

pub struct Analysis {
    pub table: Option<table::Outcome>,
    /// Only of a single game.
    pub explanation: Option<Explanation>,
    /// With the member that it is for, as in `S = 12`, if there are several.
    pub tree: Option<(Tree, String)>,
}

impl Analysis {
    /// The questions are all about one file.
    pub fn of(questions: &[Question], budget: &Budget) -> Fallible<Option<Analysis>> {
        let Some(source) = questions.first().and_then(|first| first.task.source()) else { return Ok(None) };
        let (family, is_single) = (&source.family, source.family.free_names().is_empty());
        let table = attempt(budget, TRIAL, |budget| table(family, budget))?;
        let explained = |budget: &Budget| explain::game(family, &family.first(budget)?, budget);
        let explanation = if is_single { attempt(budget, TRIAL, explained)? } else { None };
        let tree = attempt(budget, TRIAL, |budget| {
            let member =
                if is_single { family.first(budget)? } else { telling_member(family, questions, budget)? };
            let label = if is_single { String::new() } else { family.label(&member.values, member.needed) };
            Ok((Tree::strategy(&member, budget)?, label))
        })?;
        Ok(Some(Analysis { table, explanation, tree }))
    }
}

/// No larger than leaves room for the questions, and at the end of the game, from which one works back.
fn table(family: &Family, budget: &Budget) -> Result<table::Outcome, Fault> {
    let window = match family.free_names()[..] {
        [(_, varied)] => {
            let (runs, targets) = (&varied.domain.runs, &family.program.rules.targets);
            let ends_above =
                targets.iter().any(|each| matches!(each.sign, Comparison::AtLeast | Comparison::Greater));
            let low =
                match runs.iter().map(|run| *run.end()).max().filter(|_| ends_above && !varied.domain.open) {
                    Some(high) => high.saturating_sub(MOST_MEMBERS - 1),
                    None => varied.domain.first(),
                };
            Some(Window(vec![low..=low.saturating_add(MOST_MEMBERS - 1)]))
        }
        _ => None,
    };
    let mut table = table::of_family(family, window.as_ref(), budget)?;
    match &table.shape {
        Shape::Family(names) if names.len() == 1 => {}
        Shape::Family(_) | Shape::Positions if table.cells.len() > MOST_ROWS => {
            table.cells.truncate(SOME_ROWS)
        }
        Shape::Strip if table.cells.len() > MOST_TOTALS as usize => {
            let window = Window::fitting(&family.first(budget)?, MOST_TOTALS);
            table = table::of_family(family, Some(&window), budget)?;
        }
        _ => {}
    }
    Ok(table)
}

/// The member that answers the last `ask`, or else one that a question is about.
fn telling_member(family: &Family, questions: &[Question], budget: &Budget) -> Result<Member, Fault> {
    let mut asks = questions.iter().filter_map(|each| match each.task {
        Task::Ask(_, index, _) => Some(&family.program.asks[index]).filter(|ask| ask.members.from.is_none()),
        _ => None,
    });
    let witness = match asks.next_back() {
        Some(ask) => judge::answer(family, ask, budget)?.witnesses.into_iter().next(),
        None => questions.iter().find_map(|each| Some(each.task.situation()?.member.values.clone())),
    };
    family.member(&witness.unwrap_or_else(|| family.first_values()), family.game_needs(None), None, budget)
}
