//! The rules of a game, restated in plain sentences.

use super::{Document, Text, code, text, words};
use crate::session::Setting;
use crate::syntax::tree::*;

/// More kinds of move than this are set out as a list.
const MOST_IN_A_SENTENCE: usize = 3;

/// A paragraph or two. `settings` are the values given to `let` and `vary` names.
pub fn restate(file: &File, settings: &[Setting]) -> Document {
    let statements: Vec<&StatementKind> = file.statements.iter().map(|statement| &statement.kind).collect();
    let one_pile =
        statements.iter().any(|statement| matches!(statement, StatementKind::Start(piles) if is_one(piles)));
    let mut before: Vec<Text> = statements.iter().filter_map(|each| players(each)).collect();
    before.extend(statements.iter().filter_map(|each| constant(each, settings)));
    before.extend(statements.iter().filter_map(|each| opening(each)));
    let mut after: Vec<Text> = statements.iter().filter_map(|each| restriction(each)).collect();
    after.extend(ends(&statements));

    let mut document = Document::new();
    let any_pile =
        !one_pile && statements.iter().any(|each| matches!(each, StatementKind::Moves { on: None, .. }));
    let simple = statements
        .iter()
        .all(|each| !matches!(each, StatementKind::Move(_) | StatementKind::Moves { on: Some(_), .. }));
    let choices = choices(&statements, if any_pile && !simple { "on any one pile, " } else { "" });
    let lead = if any_pile && simple {
        "In one move a player picks a pile and may"
    } else {
        "In one move a player may"
    };
    if simple && choices.len() <= MOST_IN_A_SENTENCE {
        let with_commas = choices.len() > 1 && choices.iter().any(|choice| choice.plain().contains(" or "));
        let choices = if with_commas { Text::join(choices, ", or ") } else { Text::series(choices, "or") };
        before.push(text![lead, " ", choices, "."]);
        before.extend(after);
        document.paragraph(Text::join(before, " "));
    } else {
        before.push(text![lead, ":"]);
        document.paragraph(Text::join(before, " ")).list(choices).paragraph(Text::join(after, " "));
    }
    document
}

fn is_one(piles: &[StartPile]) -> bool {
    matches!(piles, [pile] if !is_many(&pile.value))
}

fn is_many(value: &Expr) -> bool {
    use ExprKind::*;
    matches!(value.kind, List(_) | Set(_) | Range(..) | Comprehension(_) | Slice { .. })
}

/// A number or a name as a word of the sentence; anything longer as code.
fn shown(value: &Expr) -> Text {
    let written = value.span.text().split_whitespace().collect::<Vec<_>>().join(" ");
    if matches!(value.kind, ExprKind::Number(_) | ExprKind::Name(_)) { written.into() } else { code(written) }
}

fn players(statement: &StatementKind) -> Option<Text> {
    let StatementKind::Players(first, second) = statement else { return None };
    Some(format!("{0} and {1} take turns, and {0} goes first.", first.text(), second.text()).into())
}

fn opening(statement: &StatementKind) -> Option<Text> {
    let pile = |pile: &StartPile| match &pile.name {
        Some(name) => text![name.text(), " = ", shown(&pile.value)],
        None => shown(&pile.value),
    };
    Some(match statement {
        StatementKind::Start(piles) if is_one(piles) => text!["The game starts from ", pile(&piles[0]), "."],
        StatementKind::Start(piles) => {
            text!["The piles start as ", Text::series(piles.iter().map(pile), "and"), "."]
        }
        StatementKind::Var(name, value) => text!["At first ", code(name.text()), " is ", shown(value), "."],
        _ => return None,
    })
}

fn constant(statement: &StatementKind, settings: &[Setting]) -> Option<Text> {
    let set = |name: &Name| {
        let mut found = settings.iter().rev();
        let setting = found.clone().find(|each| each.name == name.text());
        let setting =
            setting.or_else(|| found.find(|each| each.name.to_lowercase() == name.text().to_lowercase()));
        setting.map(|setting| Text::from(&setting.value))
    };
    let sentences: Vec<Text> = match statement {
        StatementKind::Let(name, value) => {
            vec![text![name.text(), " is ", set(name).unwrap_or(shown(value)), "."]]
        }
        StatementKind::Vary(names, values) => {
            let sentence = |name: &Name| text![name.text(), " is ", set(name).unwrap_or(domain(values)), "."];
            names.iter().map(sentence).collect()
        }
        _ => return None,
    };
    Some(Text::join(sentences, " "))
}

fn domain(domain: &Domain) -> Text {
    match domain {
        Domain::Values(values) => amounts(&values.iter().collect::<Vec<_>>()),
        Domain::Between(low, high) => {
            let end = match high {
                Some(high) if high.included => text![" up to ", shown(&high.value)],
                Some(high) => text![", below ", shown(&high.value)],
                None if low.included => " up".into(),
                None => Text::default(),
            };
            text![if low.included { "any number from " } else { "any number above " }, shown(&low.value), end]
        }
    }
}

/// "1, 2 or 3", "any number from 1 to 10".
fn amounts(values: &[&Expr]) -> Text {
    let each = values.iter().flat_map(|value| match &value.kind {
        ExprKind::List(items) | ExprKind::Set(items) if !items.is_empty() => items.iter().collect(),
        _ => vec![*value],
    });
    let each = each.map(|value| match &value.kind {
        ExprKind::Range(low, high) => text!["any number from ", shown(low), " to ", shown(high)],
        ExprKind::Call(name, _) if name.text().eq_ignore_ascii_case("divisors") => {
            text!["one of ", shown(value)]
        }
        _ if is_many(value) => text!["one of ", shown(value)],
        _ => shown(value),
    });
    Text::series(each, "or")
}

/// What a player may do, each as the end of a sentence.
fn choices(statements: &[&StatementKind], on_any: &str) -> Vec<Text> {
    let alike = |a: &ShortMove, b: &ShortMove| {
        let bare = [a, b].iter().all(|each| each.guard.is_none() && each.uses.is_none());
        bare && matches!(
            (&a.step, &b.step),
            (Step::Add(_), Step::Add(_))
                | (Step::Take(_), Step::Take(_))
                | (Step::Multiply(_), Step::Multiply(_))
        )
    };
    let choices = statements.iter().flat_map(|statement| match statement {
        StatementKind::Moves { on, moves } => {
            let on = on.as_ref().map(|name| format!("on pile {}, ", name.text())).unwrap_or(on_any.into());
            moves.chunk_by(alike).map(|group| text![&on, short_moves(group)]).collect()
        }
        StatementKind::Move(long) => vec![long_move(long)],
        _ => Vec::new(),
    });
    choices.collect()
}

/// One short move, or several that differ only in their amounts.
fn short_moves(group: &[ShortMove]) -> Text {
    let values = group.iter().filter_map(|each| match &each.step {
        Step::Add(value)
        | Step::Take(value)
        | Step::Multiply(value)
        | Step::Divide(value, _)
        | Step::To(value) => Some(value),
        Step::TakeAny | Step::Pass => None,
    });
    let amounts = amounts(&values.collect::<Vec<_>>());
    let ShortMove { step, uses, guard, .. } = &group[0];
    let action = match step {
        Step::Add(_) => text!["add ", amounts],
        Step::Take(_) => text!["take ", amounts],
        Step::TakeAny => "take any number".into(),
        Step::Multiply(_) => text!["multiply by ", amounts],
        Step::Divide(_, Some(Rounding::Down)) => text!["divide by ", amounts, " (rounding down)"],
        Step::Divide(_, Some(Rounding::Up)) => text!["divide by ", amounts, " (rounding up)"],
        Step::Divide(..) => text!["divide by ", amounts, " (if it divides exactly)"],
        Step::To(_) => text!["change the pile to ", amounts],
        Step::Pass => "pass".into(),
    };
    let several =
        group.iter().any(|each| matches!(&each.step, Step::Add(value) | Step::Take(value) if is_many(value)));
    text![action, provisos(uses.as_ref(), guard.as_ref(), if several { "each amount " } else { "" })]
}

fn long_move(long: &LongMove) -> Text {
    let effects = long.effects.iter().map(|effect| match &effect.kind {
        EffectKind::Score(points) => text!["score ", shown(points)],
        EffectKind::Assign { name, index, sign, value } => {
            let index = index.as_ref().map(|index| format!("[{}]", index.span.text())).unwrap_or_default();
            let (place, value) = (code(format!("{}{index}", name.text())), shown(value));
            match sign {
                Assignment::Set => text!["change ", place, " to ", value],
                Assignment::Add => text!["add ", value, " to ", place],
                Assignment::Subtract => text!["take ", value, " from ", place],
                Assignment::Multiply => text!["multiply ", place, " by ", value],
            }
        }
    });
    let name = long.name.as_ref().map(|name| format!("“{name}”: ")).unwrap_or_default();
    let chosen =
        long.bindings.iter().map(|each| text![each.name.text(), " in ", code(each.values.span.text())]);
    let chosen = if long.bindings.is_empty() {
        text![]
    } else {
        text!["choose ", Text::series(chosen, "and"), ", then "]
    };
    let counted = if long.bindings.is_empty() { "" } else { "each choice " };
    text![
        name,
        chosen,
        Text::series(effects, "and"),
        provisos(long.uses.as_ref(), long.guard.as_ref(), counted)
    ]
}

/// " (once in the game, only if …)".
fn provisos(uses: Option<&Uses>, guard: Option<&Expr>, counted: &str) -> Text {
    let uses = uses.map(|uses| {
        let often =
            uses.times.as_ref().map_or("once".into(), |times| text!["at most ", shown(times), " times"]);
        text![counted, often, if uses.each { " for each player" } else { " in the game" }]
    });
    let provisos: Vec<Text> =
        uses.into_iter().chain(guard.map(|guard| text!["only if ", shown(guard)])).collect();
    if provisos.is_empty() { text![] } else { text![" (", Text::join(provisos, ", "), ")"] }
}

fn restriction(statement: &StatementKind) -> Option<Text> {
    Some(match statement {
        StatementKind::Require(condition) => text!["Every move must leave ", shown(condition), "."],
        StatementKind::NeverRepeat(Whose::Opponent) => {
            "A player may not repeat the opponent's last move.".into()
        }
        StatementKind::NeverRepeat(Whose::Own) => "A player may not repeat their own last move.".into(),
        _ => return None,
    })
}

fn ends(statements: &[&StatementKind]) -> Vec<Text> {
    let (mut ending, mut sentences, mut targets, mut exact) =
        (Ending::default(), Vec::new(), Vec::new(), Vec::new());
    for statement in statements {
        match statement {
            StatementKind::Ending(given) => ending = *given,
            StatementKind::EndIf(verdict, condition) => sentences.push(match verdict {
                Verdict::Win => text!["A move that leaves ", shown(condition), " wins."],
                Verdict::Lose => text!["A move that leaves ", shown(condition), " loses."],
                Verdict::Draw => text!["A move that leaves ", shown(condition), " ends the game in a draw."],
            }),
            StatementKind::Target { watched, sign, goal } => {
                let (before, after) = match sign {
                    Comparison::Equal => ("exactly ", ""),
                    Comparison::Unequal => ("anything but ", ""),
                    Comparison::Less => ("less than ", ""),
                    Comparison::Greater => ("more than ", ""),
                    Comparison::AtMost => ("", " or less"),
                    Comparison::AtLeast => ("", " or more"),
                };
                targets.push(text![
                    watched.as_ref().map_or("the total".into(), shown),
                    " ",
                    before,
                    shown(goal),
                    after
                ]);
                exact.extend((*sign == Comparison::Equal).then(|| goal.span.text()));
            }
            _ => {}
        }
    }
    let has_target = !targets.is_empty();
    let targets = Text::join(targets, ", or ");
    sentences.push(match (ending, has_target) {
        (Ending::LastMoveWins, true) => text!["Whoever makes ", targets, " wins."],
        (Ending::LastMoveLoses, true) => text!["Whoever makes ", targets, " loses."],
        (Ending::HighestScoreWins, true) => text!["When a move makes ", targets, ", the higher score wins."],
        (Ending::LastMoveWins, false) => "When no move is left, whoever moved last wins.".into(),
        (Ending::LastMoveLoses, false) => "When no move is left, whoever moved last loses.".into(),
        (Ending::HighestScoreWins, false) => "When no move is left, the higher score wins.".into(),
    });
    if !exact.is_empty() {
        sentences.push(format!("No move may jump past {}.", words::or(exact)).into());
    }
    sentences
}
