//! A tree in one line, with every grouping shown.

use crate::syntax::tree::*;

fn group(head: impl AsRef<str>, parts: impl IntoIterator<Item = String>) -> String {
    let parts: String = parts.into_iter().map(|part| format!(" {part}")).collect();
    format!("({}{parts})", head.as_ref())
}

fn all(values: &[Expr]) -> Vec<String> {
    values.iter().map(expression).collect()
}

fn names(names: &[Name]) -> Vec<String> {
    names.iter().map(|name| name.text().to_owned()).collect()
}

fn flag(on: bool, word: &str) -> Option<String> {
    on.then(|| word.to_owned())
}

pub fn expression(tree: &Expr) -> String {
    let head = match &tree.kind {
        ExprKind::Number(number) => return number.to_string(),
        ExprKind::Name(name) => return name.text().to_owned(),
        ExprKind::Arithmetic(sign, ..) => format!("{sign:?}"),
        ExprKind::Logic(word, ..) => format!("{word:?}"),
        ExprKind::Compare(_, links) => links.iter().map(|(sign, _)| format!("{sign:?}")).collect(),
        ExprKind::Call(name, _) => name.text().to_owned(),
        ExprKind::Comprehension(inner) => {
            let bound: Vec<_> = inner.bindings.iter().map(|binding| binding.name.text()).collect();
            format!("{:?}For:{}", inner.brackets, bound.join(":"))
        }
        ExprKind::Wins { player, pace } => {
            let (within, own) = pace.as_ref().map_or((false, false), |pace| (pace.within, pace.own));
            format!(
                "Wins{}{} {}",
                if within { "Within" } else { "" },
                if own { "Own" } else { "" },
                player.text()
            )
        }
        ExprKind::CouldWin { player, .. } => format!("CouldWin {}", player.text()),
        other => variant(other),
    };
    group(head, tree.parts().into_iter().map(expression))
}

fn variant(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

pub fn formula(tree: &Formula) -> String {
    match &tree.kind {
        FormulaKind::Numeral { whole, decimals, recurring } => {
            format!("{whole}|{decimals}|{}", String::from_iter(recurring)).trim_end_matches('|').to_owned()
        }
        FormulaKind::Brackets(inner) => format!("[{}]", formula(inner)),
        FormulaKind::Unary(operation, only) => group(variant(operation), [formula(only)]),
        FormulaKind::Binary(operation, a, b) => group(variant(operation), [formula(a), formula(b)]),
    }
}

fn uses(uses: &Uses) -> String {
    group("uses", uses.times.iter().map(expression).chain(flag(uses.each, "each")))
}

fn guard(condition: &Expr) -> String {
    group("if", [expression(condition)])
}

fn short_move(tree: &ShortMove) -> String {
    let mut parts = match &tree.step {
        Step::Add(amount) | Step::Take(amount) | Step::Multiply(amount) | Step::To(amount) => {
            vec![expression(amount)]
        }
        Step::Divide(amount, rounding) => {
            [expression(amount)].into_iter().chain(rounding.iter().map(variant)).collect()
        }
        Step::TakeAny | Step::Pass => Vec::new(),
    };
    parts.extend(tree.uses.iter().map(uses).chain(tree.guard.iter().map(guard)));
    parts.extend(flag(tree.bracketed, "bracketed"));
    group(variant(&tree.step), parts)
}

fn long_move(tree: &LongMove) -> Vec<String> {
    let mut parts: Vec<_> = tree.name.iter().cloned().chain(tree.uses.iter().map(uses)).collect();
    parts.extend(tree.bindings.iter().map(|each| group(each.name.text(), [expression(&each.values)])));
    parts.extend(tree.guard.iter().map(guard));
    parts.extend(tree.effects.iter().map(|effect| match &effect.kind {
        EffectKind::Assign { name, index, sign, value } => {
            group(format!("{sign:?} {}", name.text()), index.iter().chain([value]).map(expression))
        }
        EffectKind::Score(value) => group("Score", [expression(value)]),
    }));
    parts
}

fn members(members: &Members) -> Vec<String> {
    let from = members.from.iter().map(|from| group("from", all(&from.piles)));
    from.chain(members.filter.iter().map(|filter| group("where", [expression(filter)]))).collect()
}

fn ask(tree: &Ask) -> Vec<String> {
    use What::*;
    let what = match &tree.what {
        Min(count, value) | Max(count, value) => vec![count.to_string(), expression(value)],
        All(value) | MinAndMax(value) | Sum(value) | Product(value) | Each(value) => vec![expression(value)],
        Count(value) => value.iter().map(expression).collect(),
    };
    let parts = tree.label.iter().cloned().chain([group(variant(&tree.what), what)]);
    parts
        .chain(members(&tree.members))
        .chain(tree.expected.iter().map(|values| group("expect", all(values))))
        .collect()
}

fn claim(tree: &Claim) -> String {
    let parts = match tree {
        Claim::Condition(condition, kept) => [vec![expression(condition)], members(kept)].concat(),
        Claim::WinningMoves(values, kept) | Claim::Landmarks(values, kept) => {
            [all(values), members(kept)].concat()
        }
        Claim::WinningLabels(labels, kept) => [labels.clone(), members(kept)].concat(),
        Claim::Possible(values) | Claim::Impossible(values) => all(values),
        Claim::Reveals(secrets, _) => all(secrets),
    };
    group(variant(tree), parts)
}

fn domain(tree: &Domain) -> Vec<String> {
    let bound =
        |bound: &Bound| group(if bound.included { "with" } else { "without" }, [expression(&bound.value)]);
    match tree {
        Domain::Values(values) => all(values),
        Domain::Between(lower, upper) => [lower].into_iter().chain(upper).map(bound).collect(),
    }
}

pub fn statement(tree: &Statement) -> String {
    use StatementKind::*;
    let parts: Vec<String> = match &tree.kind {
        Heading(kind, title) => [variant(kind)].into_iter().chain(title.clone()).collect(),
        Function(own) => {
            [vec![own.name.text().to_owned()], names(&own.parameters), vec![expression(&own.body)]].concat()
        }
        Jumps(leaps) => {
            leaps.iter().map(|leap| group("to", [expression(&leap.from), expression(&leap.to)])).collect()
        }
        Let(name, value) | Var(name, value) | NamedWinner(name, value) => {
            vec![name.text().to_owned(), expression(value)]
        }
        Expect(inner) => vec![claim(inner)],
        Start(piles) => {
            let name = |pile: &StartPile| {
                pile.name.as_ref().map_or(String::new(), |name| format!("{}=", name.text()))
            };
            piles.iter().map(|pile| name(pile) + &expression(&pile.value)).collect()
        }
        Players(first, second) => names(&[first.clone(), second.clone()]),
        Vary(varied, values) => [names(varied), domain(values)].concat(),
        Moves { on, moves } => [names(on.as_slice()), moves.iter().map(short_move).collect()].concat(),
        Move(inner) => long_move(inner),
        Require(condition) => vec![expression(condition)],
        NeverRepeat(whose) => vec![variant(whose)],
        EndIf(verdict, condition) => vec![variant(verdict), expression(condition)],
        Target { watched, sign, goal } => {
            [all(watched.as_slice()), vec![variant(sign), expression(goal)]].concat()
        }
        Ending(ending) => vec![variant(ending)],
        Ask(inner) => ask(inner),
        Strategy(inner) => {
            let choices = inner.choices.iter().map(|choice| match choice {
                Choice::Move(one) => short_move(one),
                Choice::Reach(condition) => group("Reach", [expression(condition)]),
            });
            inner.name.iter().cloned().chain([inner.player.text().to_owned()]).chain(choices).collect()
        }
        Use { numbers, in_order, some } => {
            let given = match numbers {
                Given::Numbers(values) => all(values),
                Given::Digits(digits) => vec![format!("{digits:?}")],
            };
            given.into_iter().chain(flag(*in_order, "ordered")).chain(flag(*some, "some")).collect()
        }
        Allow(operations) => operations.iter().map(variant).collect(),
        NoBrackets | AllowNegatives | NeedsOperation => Vec::new(),
        WholeSteps(least) => vec![least.to_string()],
        Make(values) | Cards(values) => all(values),
        Answer { target, formula: written } => vec![expression(target), formula(written)],
        Pick(pick) => [names(&pick.names), all(pick.values.as_deref().unwrap_or_default())].concat(),
        Steps { steps, .. } => steps.iter().map(|step| short_move(&step.short)).collect(),
        Patter(_, patter) | Told(patter) => vec![patter.clone()],
        List(name, values) => [vec![name.text().to_owned()], all(values)].concat(),
    };
    [vec![variant(&tree.kind)], parts].concat().join(" ")
}

/// Checks each line of a table: texts parted by ` | `, then ` ⇒ ` and the outline that they all have.
pub fn check(table: &str, outline: impl Fn(&str) -> String) {
    let mut wrong = Vec::new();
    for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (texts, expected) = line.split_once(" ⇒ ").unwrap();
        for text in texts.split(" | ") {
            let found = outline(&text.replace('⏎', "\n"));
            if found != expected {
                wrong.push(format!("{text}\n    is  {found}\n    not {expected}"));
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
