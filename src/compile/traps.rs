//! Finds the things that are allowed, and usually not what their author meant.

use super::program::{Members, Program};
use super::warning::Warning;
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::rules::{Action, Change, Evaluator, Input, MoveRule, Op, Place, Question, Scene, Target, Term};
use crate::source::Span;
use crate::syntax::tree::{
    Arithmetic, Comparison, Domain, Expr, ExprKind, File, ShortMove, StatementKind, Step,
};

pub fn find(file: &File, program: &Program, budget: &Budget) -> Vec<Diagnostic> {
    let mut traps: Vec<(Warning, Span)> = Vec::new();
    for statement in &file.statements {
        match &statement.kind {
            StatementKind::Moves { moves, .. } => {
                traps.extend(lone_qualifier(moves));
                traps.extend(moves.iter().filter_map(|written| match &written.step {
                    Step::Add(amount) | Step::Take(amount) => dash_for_range(amount),
                    _ => None,
                }));
                traps.extend(moves.iter().filter_map(|written| match &written.step {
                    Step::Divide(amount, None) => Some((
                        Warning::BareDivision { amount: amount.span.text().into() },
                        written.span.clone(),
                    )),
                    _ => None,
                }));
            }
            StatementKind::Vary(_, Domain::Values(values)) => {
                traps.extend(values.iter().filter_map(dash_for_range))
            }
            StatementKind::Target { watched, sign: Comparison::Equal, goal }
                if goes_both_ways(&program.rules.moves) =>
            {
                let watched = watched.as_ref().map_or("total", |watched| watched.span.text()).into();
                traps.push((
                    Warning::NoJumps { watched, goal: goal.span.text().into() },
                    statement.span.clone(),
                ));
            }
            _ => {}
        }
    }
    let out_of_reach =
        program.rules.targets.iter().filter(|target| is_below_the_floor(target, program, budget));
    traps.extend(out_of_reach.map(|target| (Warning::TargetBelowZero, target.span.clone())));
    for rule in &program.rules.moves {
        if rule.guard.as_ref().is_some_and(|guard| tests_the_start(guard, program)) {
            traps.push((Warning::TestsTheStart, rule.span.clone()));
        }
    }
    let members = || {
        program.asks.iter().map(|ask| &ask.members).chain(program.claims.iter().map(|claim| &claim.members))
    };
    if program.rules.remembers_moves() {
        traps.extend(
            members()
                .filter_map(|members| Some((Warning::NothingUsedUp, members.from.as_ref()?.span.clone()))),
        );
    }
    if program.rules.can_lose_by_moving() {
        let asked = program
            .asks
            .iter()
            .flat_map(|ask| &ask.terms)
            .chain(program.claims.iter().flat_map(|claim| claim.kind.terms()));
        let mut questions: Vec<_> =
            asked.chain(members().flat_map(Members::terms)).flat_map(Term::questions).collect();
        questions.sort_by_key(|(_, span)| span.bytes().start);
        let wins_in =
            questions.iter().find(|(question, _)| matches!(question, Question::WinsIn { own: false, .. }));
        let could_win = questions.iter().find(|(question, _)| matches!(question, Question::CouldWin(_)));
        traps.extend(
            wins_in
                .into_iter()
                .chain(could_win)
                .map(|&(question, span)| (Warning::Counting(question), span.clone())),
        );
    }
    traps.iter().map(|(trap, span)| trap.diagnostic(span)).collect()
}

/// The only `if` or `once` of a list of moves, where it could be read as applying to those before it too.
fn lone_qualifier(moves: &[ShortMove]) -> Option<(Warning, Span)> {
    let only = |has: fn(&ShortMove) -> bool| {
        let index = moves.iter().position(has)?;
        (index > 0 && !moves[index].bracketed && !moves[index + 1..].iter().any(has)).then_some(index)
    };
    let (words, index) =
        match (only(|written| written.guard.is_some()), only(|written| written.uses.is_some())) {
            (Some(index), _) => (guard_words(&moves[index])?, index),
            (_, Some(index)) => (moves[index].uses.as_ref()?.span.text().to_owned(), index),
            _ => return None,
        };
    let signed = moves[..=index].iter().map(|written| match &written.step {
        Step::Add(amount) => Some(('+', amount)),
        Step::Take(amount) => Some(('-', amount)),
        Step::Multiply(amount) => Some(('×', amount)),
        _ => None,
    });
    let is_plain = |amount: &Expr| matches!(amount.kind, ExprKind::Number(_) | ExprKind::Range(..));
    let together = signed.collect::<Option<Vec<_>>>().and_then(|signed| {
        let amounts: Vec<&str> = signed.iter().map(|(_, amount)| amount.span.text()).collect();
        let alike = signed.iter().all(|(sign, amount)| *sign == signed[0].0 && is_plain(amount));
        alike.then(|| format!("{}[{}]", signed[0].0, amounts.join(", ")))
    });
    Some((Warning::OnlyOneMove { words, together }, moves[index].span.clone()))
}

fn dash_for_range(values: &Expr) -> Option<(Warning, Span)> {
    let ExprKind::Arithmetic(Arithmetic::Subtract, low, high) = &values.kind else { return None };
    let (ExprKind::Number(low), ExprKind::Number(high)) = (&low.kind, &high.kind) else { return None };
    (low < high).then(|| (Warning::DashForRange { range: format!("{low}..{high}") }, values.span.clone()))
}

/// A guard with its `if`, in whatever spelling.
fn guard_words(written: &ShortMove) -> Option<String> {
    let guard = &written.guard.as_ref()?.span;
    let before = guard.source().text[..guard.bytes().start].trim_end();
    Some(format!("{} {}", before.rsplit(|c: char| !c.is_alphabetic()).next()?, guard.text()))
}

fn is_below_the_floor(target: &Target, program: &Program, budget: &Budget) -> bool {
    let is_of_piles =
        matches!(target.watched, Term::Read(Input::Total | Input::Pile(_)) | Term::Apply(Op::OnlyPile, ..));
    let highest = match target.sign {
        Comparison::Equal | Comparison::AtMost => -1,
        Comparison::Less => 0,
        _ => return false,
    };
    let is_fixed = program.needs([&target.goal]) == 0 && !target.goal.reads_position();
    let goal = || {
        Evaluator::new(budget).number(&target.goal, &Scene::of_constants(program.constants(), &target.span))
    };
    is_of_piles && is_fixed && !program.rules.allows_negatives && goal().is_ok_and(|goal| goal <= highest)
}

fn goes_both_ways(moves: &[MoveRule]) -> bool {
    let goes_up = |rule: &MoveRule| match &rule.action {
        Action::Short(Change::Add | Change::Multiply, _) => Some(true),
        Action::Short(Change::Take | Change::Divide(_), _) => Some(false),
        _ => {
            let on_piles = rule
                .effects()
                .iter()
                .filter(|effect| !matches!(effect.place, Place::Var(_) | Place::VarAt(..) | Place::Score));
            let mut ways = on_piles.map(|effect| match &effect.value {
                Term::Apply(Op::Arithmetic(Arithmetic::Add | Arithmetic::Multiply), ..) => Some(true),
                Term::Apply(
                    Op::Arithmetic(Arithmetic::Subtract | Arithmetic::Div | Arithmetic::Divide),
                    ..,
                ) => Some(false),
                _ => None,
            });
            ways.next()?.filter(|&first| ways.all(|way| way == Some(first)))
        }
    };
    [true, false].iter().all(|&up| moves.iter().any(|rule| goes_up(rule) == Some(up)))
}

/// Whether some part of a condition looks at a starting pile's constant and at nothing that changes.
fn tests_the_start(condition: &Term, program: &Program) -> bool {
    if let Term::Apply(Op::And | Op::Or | Op::Not, parts, _) = condition {
        return parts.iter().any(|part| tests_the_start(part, program));
    }
    let piles = program.piles.iter().flat_map(|piles| piles.term.arguments());
    let piles = piles.flat_map(|pile| {
        if let Term::Apply(Op::Gather, items, _) = pile { items } else { std::slice::from_ref(pile) }
    });
    let mut starts =
        piles.filter_map(|pile| if let Term::Constant { index, .. } = pile { Some(*index) } else { None });
    let changes = |part: &Term| matches!(part, Term::Local(_) | Term::Read(_));
    !condition.parts().any(changes) && starts.any(|start| condition.constants().any(|index| index == start))
}
