//! The numbers of a task that its variants change, and the ranges that have to follow them.

use std::ops::RangeInclusive;

use super::Vary;
use super::text::{self, Edit};
use crate::budget::Budget;
use crate::catalogue::{commas, message};
use crate::diagnostic::Diagnostic;
use crate::game::Mover;
use crate::judge::Family;
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison, Domain, Expr, ExprKind, File, Statement, StatementKind};

/// A smaller bound, as in `total = 0`, is the nature of the game and not a number to change.
const LEAST_BOUND: i64 = 3;

/// A number as the file writes it.
#[derive(Clone, PartialEq)]
struct Literal {
    span: Span,
    value: i64,
}

/// One thing that changes. All its literals move by the same amount.
pub struct Parameter {
    literals: Vec<Literal>,
    pub kind: ParameterKind,
}

#[derive(Clone, PartialEq)]
pub enum ParameterKind {
    Target,
    Pile,
    Given(RangeInclusive<i64>),
}

/// A varied name whose range ends near where the game is over at once.
pub struct Follower {
    /// Among the program's varied names.
    place: usize,
    edge: Edge,
    low: Option<Literal>,
    high: Option<Literal>,
}

/// The least value on the far side from 0 of where the game begins to be over at its start, or stops being so.
#[derive(Clone, Copy)]
struct Edge {
    value: i64,
    is_over_above: bool,
}

impl Parameter {
    /// Its value in the file.
    pub fn value(&self) -> i64 {
        self.literals[0].value
    }

    pub fn edits(&self, value: i64) -> impl Iterator<Item = Edit> {
        self.changes(value).map(|(literal, new)| (literal.span.clone(), new.to_string()))
    }

    fn changes(&self, value: i64) -> impl Iterator<Item = (&Literal, i64)> {
        self.literals.iter().map(move |literal| (literal, value.saturating_add(literal.value - self.value())))
    }

    /// The `let`s of `--vary`. Of two for one name, the later counts.
    pub fn given(file: &File, varies: &[Vary]) -> Result<Vec<Parameter>, Diagnostic> {
        let mut parameters: Vec<Parameter> = Vec::new();
        for Vary { name, range } in varies {
            let Some((_, Statement { kind: StatementKind::Let(_, value), .. })) =
                text::declaration(file, name)
            else {
                return Err(no_such_let(file, name));
            };
            let literal = number(value).unwrap_or(Literal { span: value.span.clone(), value: 0 });
            parameters.retain(|earlier| earlier.literals[0] != literal);
            parameters.push(Parameter { literals: vec![literal], kind: ParameterKind::Given(range.clone()) });
        }
        Ok(parameters)
    }

    /// The target, with every other bound of the end, and each fixed pile.
    pub fn usual(file: &File) -> Vec<Parameter> {
        let (mut ends, mut guards, mut parameters) = (Vec::new(), Vec::new(), Vec::new());
        for statement in &file.statements {
            match &statement.kind {
                StatementKind::Target { goal, .. } => {
                    ends.splice(..0, literal_in(file, goal));
                }
                StatementKind::EndIf(_, condition) | StatementKind::Require(condition) => {
                    ends.extend(bounds(file, condition))
                }
                StatementKind::Moves { moves, .. } => guards
                    .extend(moves.iter().flat_map(|each| &each.guard).flat_map(|guard| bounds(file, guard))),
                StatementKind::Start(piles) => {
                    let piles: Vec<&Expr> = piles.iter().map(|pile| &pile.value).collect();
                    parameters.extend(fixed_piles(file, &piles));
                }
                _ => {}
            }
        }
        ends.retain(|literal| literal.value >= LEAST_BOUND);
        // `+1 if pile < 42` speaks of the target of `win if total = 42`.
        guards.retain(|guard| ends.iter().any(|end| end.value == guard.value));
        ends.extend(guards);
        let is_apart = |pile: &Parameter| !ends.contains(&pile.literals[0]);
        parameters.retain(is_apart);
        parameters
            .extend((!ends.is_empty()).then_some(Parameter { literals: ends, kind: ParameterKind::Target }));
        parameters
    }
}

fn no_such_let(file: &File, name: &str) -> Diagnostic {
    let lets = file.statements.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Let(name, _) => Some(name.text()),
        _ => None,
    });
    let lets: Vec<&str> = lets.collect();
    let help = match lets.is_empty() {
        true => message!("worksheet-no-lets-help"),
        false => message!("worksheet-lets-help", names = commas(lets)),
    };
    Diagnostic::error(message!("worksheet-no-such-let", name)).help(help)
}

fn number(value: &Expr) -> Option<Literal> {
    if let ExprKind::Number(number) = value.kind {
        Some(Literal { span: value.span.clone(), value: number })
    } else {
        None
    }
}

/// A number, or that of a `let` which the moves do not use.
fn literal(file: &File, value: &Expr) -> Option<Literal> {
    let ExprKind::Name(name) = &value.kind else { return number(value) };
    let StatementKind::Let(name, value) = &text::declaration(file, name.text())?.1.kind else { return None };
    let moves = file
        .statements
        .iter()
        .filter(|each| matches!(each.kind, StatementKind::Moves { .. } | StatementKind::Move(_)));
    let mut words = moves.flat_map(|each| each.span.text().split(|c: char| !c.is_alphanumeric() && c != '_'));
    number(value).filter(|_| !words.any(|word| word.to_lowercase() == name.text().to_lowercase()))
}

/// The largest in an expression such as `2×N + 1`.
fn literal_in(file: &File, value: &Expr) -> Option<Literal> {
    let inside =
        || value.parts().into_iter().filter_map(|part| literal_in(file, part)).max_by_key(|each| each.value);
    literal(file, value).or_else(inside)
}

/// The numbers that a condition compares something with, unless that is a remainder.
fn bounds(file: &File, condition: &Expr) -> Vec<Literal> {
    let is_remainder = |side: &&Expr| matches!(side.kind, ExprKind::Arithmetic(Arithmetic::Mod, ..));
    match (&condition.kind, condition.parts()) {
        (ExprKind::Compare(..), sides) if !sides.iter().any(is_remainder) => {
            sides.into_iter().filter_map(|side| literal(file, side)).collect()
        }
        (ExprKind::Logic(..) | ExprKind::Not(_), parts) => {
            parts.into_iter().flat_map(|part| bounds(file, part)).collect()
        }
        _ => Vec::new(),
    }
}

/// A question that starts `from` the same pile keeps doing so.
fn fixed_piles(file: &File, piles: &[&Expr]) -> Vec<Parameter> {
    let starts = file.statements.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Ask(ask) => ask.members.from.as_ref(),
        _ => None,
    });
    let parameter = |(place, pile): (usize, &&Expr)| {
        let own = literal(file, pile).filter(|own| own.value > 0)?;
        let same = starts
            .clone()
            .filter_map(|from| number(from.piles.get(place)?))
            .filter(|each| each.value == own.value);
        Some(Parameter {
            literals: [own.clone()].into_iter().chain(same).collect(),
            kind: ParameterKind::Pile,
        })
    };
    piles.iter().enumerate().filter_map(parameter).collect()
}

/// The title and the author's own rules may quote the numbers. Where it is not sure which they mean, they go.
pub fn reworded(file: &File, parameters: &[Parameter], values: &[i64], numbers: &[Edit]) -> Vec<Edit> {
    let changes = parameters.iter().zip(values).flat_map(|(parameter, &value)| parameter.changes(value));
    let changes: Vec<(i64, i64)> = changes.map(|(literal, new)| (literal.value, new)).collect();
    let is_words =
        |each: &&Statement| matches!(each.kind, StatementKind::Heading(_, Some(_)) | StatementKind::Told(_));
    // A title may as well quote the label of a question, as `Tasks 19 to 21` does.
    let quotable = file.statements.iter().filter(|each| !is_words(each)).flat_map(|each| match &each.kind {
        StatementKind::Ask(ask) => {
            numerals(&Span::new(each.span.source(), each.span.bytes().start..ask.question.bytes().start))
        }
        StatementKind::Expect(_) | StatementKind::Strategy(_) => Vec::new(),
        _ => numerals(&each.span),
    });
    let (changed, unchanged): (Vec<Literal>, Vec<Literal>) = quotable.partition(|numeral| {
        numbers.iter().any(|(span, _)| span.bytes().contains(&numeral.span.bytes().start))
    });
    let reworded = file.statements.iter().filter(is_words).map(|statement| {
        let quoted = numerals(&statement.span)
            .into_iter()
            .filter(|each| changed.iter().any(|old| old.value == each.value));
        let edits = quoted.map(|Literal { span, value }| {
            let mut meant = changes.iter().filter(|(old, _)| *old == value).map(|(_, new)| *new);
            let new = meant.next().filter(|new| meant.all(|other| other == *new))?;
            unchanged.iter().all(|other| other.value != value).then(|| (span, new.to_string()))
        });
        let edits = edits.collect::<Option<Vec<Edit>>>();
        // Rules that quote none of the numbers may have them in words.
        let is_title = matches!(statement.kind, StatementKind::Heading(..));
        let covers_all = |edits: &Vec<Edit>| {
            changes
                .iter()
                .all(|(old, new)| old == new || edits.iter().any(|(span, _)| span.text() == old.to_string()))
        };
        let edits = edits.filter(|edits| is_title || covers_all(edits));
        (statement.span.clone(), edits.map(|edits| text::edited(&statement.span, &edits)).unwrap_or_default())
    });
    reworded.collect()
}

/// Every run of digits.
fn numerals(span: &Span) -> Vec<Literal> {
    let (mut start, mut found) = (span.bytes().start, Vec::new());
    for run in span.text().as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let span = Span::new(span.source(), start..start + run.len());
        start += run.len();
        found.extend(
            span.text().parse().ok().filter(|_| run[0].is_ascii_digit()).map(|value| Literal { span, value }),
        );
    }
    found
}

impl Follower {
    pub fn all(file: &File, family: &Family, budget: &Budget) -> Vec<Follower> {
        let follower = |statement: &Statement| {
            let StatementKind::Vary(names, domain) = &statement.kind else { return None };
            let (low, high) = match domain {
                Domain::Between(low, high) => (&low.value, high.as_ref().map(|high| &high.value)),
                Domain::Values(values) => match &values[..] {
                    [Expr { kind: ExprKind::Range(low, high), .. }] => (&**low, Some(&**high)),
                    _ => return None,
                },
            };
            let varied = family.program.varied().iter().enumerate();
            let mut places = varied.filter(|(_, varied)| names.iter().any(|name| name.0 == varied.span));
            let (place, edge) =
                places.find_map(|(place, _)| Some((place, Edge::of(family, place, budget)?)))?;
            Some(Follower { place, edge, low: number(low), high: high.and_then(number) })
        };
        file.statements.iter().filter_map(follower).collect()
    }

    /// The range keeps its distance from the edge, which the new numbers have moved.
    pub fn edits(&self, family: &Family, budget: &Budget) -> Option<Vec<Edit>> {
        let (old, new) = (self.edge.value, Edge::of(family, self.place, budget)?.value);
        let shifted =
            |end: &Literal| (end.span.clone(), end.value.saturating_add(new - old).max(0).to_string());
        if self.edge.is_over_above {
            return Some(self.high.iter().map(shifted).collect());
        }
        // Where the piles shrink, the answers lie at some multiple of the target.
        let widened = self.high.iter().filter(|_| new > old).map(|end| {
            let scaled = (end.value.saturating_mul(new) / old).max(1);
            let unit = 10_i64.pow(scaled.ilog10().saturating_sub(1));
            (end.span.clone(), (scaled / unit + 1).saturating_mul(unit).to_string())
        });
        Some(self.low.iter().map(shifted).chain(widened).collect())
    }
}

impl Edge {
    /// A value of the varied name that is far beyond any task's.
    const FAR: i64 = 1 << 30;

    fn of(family: &Family, place: usize, budget: &Budget) -> Option<Edge> {
        let is_over = |value: i64| {
            let mut values = family.first_values();
            values[place] = value;
            let member = family.member(&values, family.game_needs(None), None, budget).ok()?;
            let (game, total) = (member.game(), member.start.total());
            let is_exact = game.rules.targets.iter().any(|target| target.sign == Comparison::Equal);
            let is_past = is_exact && game.target().is_some_and(|target| target > 0 && total > Some(target));
            Some(is_past || Mover::new(game, budget).verdict(&member.start).ok()?.is_some())
        };
        let (mut near, mut far, is_over_above) = (0, Edge::FAR, is_over(Edge::FAR)?);
        if is_over(near)? == is_over_above {
            return None;
        }
        while far - near > 1 {
            let middle = near.midpoint(far);
            *(if is_over(middle)? == is_over_above { &mut far } else { &mut near }) = middle;
        }
        Some(Edge { value: far, is_over_above })
    }
}
