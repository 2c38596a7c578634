//! Reads back what is about to be shown, as if it had been pasted into the file, and tests that.

use super::formula::Condition;
use super::search::Case;
use crate::budget::Budget;
use crate::compile::{Claim, Varied};
use crate::judge::{self, Family, Member, Status};
use crate::rules::{Clause, Evaluator, Fault, Op, Position, Scene, Term};
use crate::source::{Source, Span};
use crate::syntax::{self, Spelling, tree::Comparison};

/// The condition as text that means, in this file, what it should in every case.
pub fn written(
    condition: &Condition,
    cases: &[Case],
    (family, member): (&Family, &Member),
    budget: &Budget,
) -> Result<Option<String>, Fault> {
    let usual = condition.to_string();
    // The file may have given the word `total` a meaning of its own.
    let spelt_out = usual.contains("total").then(|| usual.replace("total", "sum(piles)"));
    for text in [usual].into_iter().chain(spelt_out) {
        if fits(&text, cases, family, member, budget)? {
            return Ok(Some(text));
        }
    }
    Ok(None)
}

/// A condition that speaks of the position and of nothing else.
pub fn read(text: &str, family: &Family) -> Option<(Term, Span)> {
    let source = Source::new("rule", text);
    let term =
        syntax::parse_expression(&source).and_then(|rule| family.program.check_condition(&rule)).ok()?;
    let is_of_position = term.reads_position() || ["true", "false"].contains(&text);
    (is_of_position && term.constants().next().is_none()).then(|| (term, Span::whole(&source)))
}

/// A line for the file, in the language of its keywords.
pub fn offered(line: &str, family: &Family) -> String {
    Spelling::of(family.program.rules.ending_span.source()).spell(line)
}

pub fn claim(text: &str, family: &Family) -> Option<Claim> {
    family.program.check_claim(syntax::parse_file(&Source::new("claim", text)).statements.first()?).ok()
}

fn fits(
    text: &str,
    cases: &[Case],
    family: &Family,
    member: &Member,
    budget: &Budget,
) -> Result<bool, Fault> {
    let Some((term, span)) = read(text, family) else { return Ok(false) };
    let (mut evaluator, mut position) = (Evaluator::new(budget), Position::default());
    for case in cases {
        case.view.fill(&mut position);
        match evaluator.holds(&term, &Scene { constants: &member.constants, ..Scene::at(&position, &span) }) {
            Ok(holds) if holds == case.holds => {}
            Err(fault) if fault.stop().is_some() => return Err(fault),
            _ => return Ok(false),
        }
    }
    Ok(true)
}

/// Whether the strategy checker accepts a `strategy` statement for this member.
pub fn wins(strategy: &str, (family, member): (&Family, &Member), budget: &Budget) -> Result<bool, Fault> {
    let Some(mut claim) = claim(strategy, family) else { return Ok(false) };
    let span = claim.span.clone();
    let is_this = |(place, varied): (usize, &Varied)| {
        let name = Term::Constant { index: varied.constant, has_items: false };
        Term::apply(Op::Compare(Comparison::Equal), [name, Term::Number(member.values[place])], &span)
    };
    let picks =
        family.free_names().into_iter().map(is_this).reduce(|a, b| Term::apply(Op::And, [a, b], &span));
    claim.members.filter = picks.map(|term| Clause { term, span: span.clone() });
    match judge::claim(family, &claim, budget) {
        Ok(judgement) => Ok(matches!(judgement.status, Status::Holds)),
        Err(fault) if fault.stop().is_some() => Err(fault),
        Err(_) => Ok(false),
    }
}
