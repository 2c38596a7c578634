//! Things that parse, and are usually not what their author meant.

use super::program::{Members, Program};
use crate::diagnostic::Diagnostic;
use crate::rules::{Action, Change, MoveRule, Op, Place, Question, Term};
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison, Expr, ExprKind, File, ShortMove, StatementKind, Step};

pub enum Trap {
    /// The `if` or `once` of one move, and the moves before it written as one, if they can be.
    OnlyOneMove {
        words: String,
        together: Option<String>,
    },
    BareDivision(String),
    TestsTheStart,
    NoJumps {
        watched: String,
        goal: String,
    },
    NothingUsedUp,
    Counting(Question),
    HiddenBuiltIn(String),
}

impl Trap {
    pub fn diagnostic(&self, span: &Span) -> Diagnostic {
        let text = span.text();
        let diagnostic = match self {
            Trap::OnlyOneMove { words, together } => {
                let all = match together {
                    Some(together) => format!("For all of them, write `{together} {words}`."),
                    None => format!("For all of them, write `{words}` after each."),
                };
                Diagnostic::warning(format!("`{words}` applies to this one move, not to the moves before it."))
                    .help(format!("{all} If you mean only this one, put it in brackets: `({text})`."))
            }
            Trap::BareDivision(amount) => {
                Diagnostic::warning(format!("`÷{amount}` is legal only when the pile divides with no remainder.")).help(
                    format!("Say which you mean: `÷{amount} exactly`, `÷{amount} down` or `÷{amount} up`."),
                )
            }
            Trap::TestsTheStart => Diagnostic::warning("This tests the pile as it was at the start, so it never changes.")
                .help("Write `pile` for the pile as it is now."),
            Trap::NoJumps { watched, goal } => {
                Diagnostic::warning(format!("The moves go both up and down, and this forbids any jump over {goal}."))
                    .help(format!("If a move may jump over it, write `win if {watched} = {goal}`."))
            }
            Trap::NothingUsedUp => Diagnostic::warning("With `from` the game starts afresh: no move has been used up.")
                .help("To look at a game in progress, give its moves with `--after`."),
            Trap::Counting(Question::WinsIn { .. }) => Diagnostic::note(
                "A player can lose by moving here. When that ends the game, `wins in` counts the winner as having replied.",
            )
            .help("To count only the moves that the winner really makes, write `wins in 2 own moves`."),
            Trap::Counting(_) => Diagnostic::note(
                "A player can lose by moving here. `could win in` counts only games that the winner's own move ends.",
            )
            .help("A win that comes from the other player's losing move does not count."),
            Trap::HiddenBuiltIn(name) => {
                Diagnostic::warning(format!("`{text}` means your `{name}` here, not the built-in `{}`.", text.to_lowercase()))
                    .help(format!("Give `{name}` another name if you need the built-in one."))
            }
        };
        diagnostic.at(span)
    }
}

pub fn find(file: &File, program: &Program) -> Vec<Diagnostic> {
    let mut traps: Vec<(Trap, Span)> = Vec::new();
    for statement in &file.statements {
        match &statement.kind {
            StatementKind::Moves { moves, .. } => {
                traps.extend(lone_qualifier(moves));
                traps.extend(moves.iter().filter_map(|written| match &written.step {
                    Step::Divide(amount, None) => {
                        Some((Trap::BareDivision(amount.span.text().into()), written.span.clone()))
                    }
                    _ => None,
                }));
            }
            StatementKind::Target { watched, sign: Comparison::Equal, goal }
                if goes_both_ways(&program.rules.moves) =>
            {
                let watched = watched.as_ref().map_or("total", |watched| watched.span.text()).into();
                traps
                    .push((Trap::NoJumps { watched, goal: goal.span.text().into() }, statement.span.clone()));
            }
            _ => {}
        }
    }
    for rule in &program.rules.moves {
        if rule.guard.as_ref().is_some_and(|guard| tests_the_start(guard, program)) {
            traps.push((Trap::TestsTheStart, rule.span.clone()));
        }
    }
    let members = || {
        program.asks.iter().map(|ask| &ask.members).chain(program.claims.iter().map(|claim| &claim.members))
    };
    if program.rules.remembers_moves() {
        traps.extend(
            members().filter_map(|members| Some((Trap::NothingUsedUp, members.from.as_ref()?.span.clone()))),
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
                .map(|&(question, span)| (Trap::Counting(question), span.clone())),
        );
    }
    traps.iter().map(|(trap, span)| trap.diagnostic(span)).collect()
}

/// The only `if` or `once` of a list of moves, where it could be read as applying to those before it too.
fn lone_qualifier(moves: &[ShortMove]) -> Option<(Trap, Span)> {
    let only = |has: fn(&ShortMove) -> bool| {
        let index = moves.iter().position(has)?;
        (index > 0 && !moves[index].bracketed && !moves[index + 1..].iter().any(has)).then_some(index)
    };
    let (words, index) =
        match (only(|written| written.guard.is_some()), only(|written| written.uses.is_some())) {
            (Some(index), _) => (format!("if {}", moves[index].guard.as_ref()?.span.text()), index),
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
    Some((Trap::OnlyOneMove { words, together }, moves[index].span.clone()))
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
