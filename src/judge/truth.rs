//! What is true instead, where a claim about one position is false.

use super::Values;
use super::case::Case;
use super::counterexample::{Part, Refutation, TrueResult};
use crate::rules::{Evaluator, Fault, Op, Question, Scene, Term, Type};
use crate::source::Span;

/// The steps spent on saying who really wins.
const DETAIL_TRIAL: u64 = 5_000_000;

/// `None` if the claim holds of the start.
pub fn refute_start(
    case: &Case,
    claim: &Term,
    span: &Span,
    evaluator: &mut Evaluator,
) -> Result<Option<Refutation>, Fault> {
    let scene = case.scene(span);
    if evaluator.holds(claim, &scene)? {
        return Ok(None);
    }
    let is_result = |question| {
        matches!(question, Question::Wins(_) | Question::WinsIn { .. } | Question::Draw | Question::Winner)
    };
    let result = claim.questions().any(|(question, _)| is_result(question)).then(|| result(case)).flatten();
    let parts = parts_of(claim, evaluator, &scene, |question| result.is_some() && is_result(question));
    Ok(Some(Refutation::Start { result, parts }))
}

fn result(case: &Case) -> Option<TrueResult> {
    let member = case.member().ok()?;
    let value = member.solver.value(&member.start, &case.budget.trial(DETAIL_TRIAL)).ok()?;
    let winner = value
        .outcome
        .winner(member.start.player())
        .map(|winner| member.game().names().player(winner).to_owned());
    let own_moves = value.plies.map(|plies| value.outcome.own_moves_in(plies));
    Some(TrueResult { winner, moves: value.moves(), own_moves })
}

/// The values of the questions and conditions that a false claim is made of, but for those already `told`.
pub fn parts_of(
    claim: &Term,
    evaluator: &mut Evaluator,
    scene: &Scene,
    told: impl Fn(Question) -> bool,
) -> Vec<Part> {
    let (mut facts, mut waiting) = (Vec::new(), vec![(claim, true)]);
    while let Some((part, is_condition)) = waiting.pop().filter(|_| facts.len() < 4) {
        let Term::Apply(op, arguments, span) = part else { continue };
        let kind = match op {
            Op::Question(question) if told(*question) => continue,
            Op::Question(Question::WinningMoves) => Type::List,
            Op::Question(Question::Winner | Question::Plies | Question::Margin | Question::Grundy) => {
                Type::Number
            }
            Op::Question(_) => Type::Truth,
            Op::For(_) => continue,
            _ if part.questions().next().is_some() => {
                let of_conditions =
                    matches!(op, Op::And | Op::Or | Op::Not) || arguments.iter().any(is_truth_question);
                waiting.extend(arguments.iter().rev().map(|argument| (argument, of_conditions)));
                continue;
            }
            _ if is_condition => Type::Truth,
            _ => continue,
        };
        evaluator.reset();
        if let Ok(items) = evaluator.items(part, scene) {
            let fact = Part { text: span.text().to_owned(), value: Values::of(kind, items) };
            facts.extend(Some(fact).filter(|fact| !facts.contains(fact)));
        }
    }
    facts
}

fn is_truth_question(term: &Term) -> bool {
    use Question::*;
    matches!(
        term,
        Term::Apply(
            Op::Question(Wins(_) | WinsIn { .. } | CouldWin(_) | Draw | Losing | Winning)
                | Op::Not
                | Op::And
                | Op::Or,
            ..
        )
    )
}
