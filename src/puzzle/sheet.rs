//! A puzzle file: the rules, the targets and the claims, with every mistake in them reported.

use indexmap::IndexSet;

use super::{MAX_NUMBERS, MAX_NUMBERS_IN_ORDER, MAX_TARGETS, Operations, Puzzle};
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::source::Span;
use crate::syntax::tree::Operation::{Add, Divide, Join, Multiply, Power, Subtract};
use crate::syntax::tree::{self, Expr, File, Formula, Given, Statement, StatementKind};

#[derive(Clone, Debug)]
pub struct Sheet {
    pub title: Option<String>,
    pub puzzle: Puzzle,
    /// As they were written, each once.
    pub targets: Vec<i64>,
    /// Each with the span of its statement.
    pub claims: Vec<(Span, Claim)>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub enum Claim {
    Answer(i64, Formula),
    Possible(Vec<i64>),
    Impossible(Vec<i64>),
}

/// Gives the numbers that a list of constant expressions stands for, with its ranges spread.
pub type Values<'a> = &'a dyn Fn(&[Expr]) -> Fallible<Vec<i64>>;

struct Reader<'a> {
    values: Values<'a>,
    puzzle: Puzzle,
    use_line: Option<Span>,
    allow_line: Option<Span>,
    targets: IndexSet<i64>,
    /// How many targets the claims name in all.
    claimed: usize,
    claims: Vec<(Span, Claim)>,
}

impl Sheet {
    /// Statements of games and tricks are passed over: the compiler reports those.
    pub fn read(file: &File, values: Values) -> Fallible<Sheet> {
        let (use_line, allow_line, targets, claimed, claims) = Default::default();
        let puzzle = Puzzle::new(Vec::new());
        let mut reader = Reader { values, puzzle, use_line, allow_line, targets, claimed, claims };
        let mut errors = Vec::new();
        for statement in &file.statements {
            match reader.statement(statement) {
                Err(Failure::Wrong(more)) => errors.extend(more),
                other => other?,
            }
        }
        if reader.use_line.is_none() && file.unread.is_empty() {
            errors.push(Mistake::NoNumbers.at(&file.span));
        }
        if !errors.is_empty() || reader.use_line.is_none() {
            return Err(Failure::Wrong(errors));
        }
        let warnings = reader.warnings();
        let Reader { puzzle, targets, claims, .. } = reader;
        let targets = if targets.is_empty() { (0..=100).collect() } else { targets.into_iter().collect() };
        Ok(Sheet { title: file.title().map(String::from), puzzle, targets, claims, warnings })
    }
}

impl Reader<'_> {
    fn statement(&mut self, Statement { kind, span }: &Statement) -> Fallible<()> {
        match kind {
            StatementKind::Use { numbers, in_order, some } => {
                if let Some(first) = self.use_line.replace(span.clone()) {
                    return Err(Mistake::SecondUse.at(span).label(&first, "the first is here").into());
                }
                (self.puzzle.in_order, self.puzzle.some) = (*in_order, *some);
                self.puzzle.numbers = self.numbers(numbers, span)?;
            }
            StatementKind::Allow(operations) => {
                let is_first = self.allow_line.replace(span.clone()).is_none();
                let before = if is_first { Operations::default() } else { self.puzzle.allowed };
                self.puzzle.allowed = operations.iter().copied().fold(before, Operations::with);
            }
            StatementKind::NoBrackets => self.puzzle.no_brackets = true,
            StatementKind::WholeSteps => self.puzzle.whole_steps = true,
            StatementKind::Make(targets) => {
                let targets = self.targets(targets, self.targets.len(), span)?;
                self.targets.extend(targets);
            }
            StatementKind::Answer { target, formula } => {
                match self.targets(std::slice::from_ref(target), 0, span)?[..] {
                    [value] => self.claims.push((span.clone(), Claim::Answer(value, formula.clone()))),
                    _ => return Err(Mistake::SeveralAnswered.at(&target.span).into()),
                }
            }
            StatementKind::Expect(claim) => {
                let (targets, make): (_, fn(_) -> _) = match claim {
                    tree::Claim::Possible(targets) => (targets, Claim::Possible),
                    tree::Claim::Impossible(targets) => (targets, Claim::Impossible),
                    _ => return Err(Mistake::OtherClaim.at(span).into()),
                };
                let targets = self.targets(targets, self.claimed, span)?;
                self.claimed += targets.len();
                self.claims.push((span.clone(), make(targets)));
            }
            _ => {}
        }
        Ok(())
    }

    fn numbers(&self, given: &Given, span: &Span) -> Fallible<Vec<u64>> {
        let mut numbers = Vec::new();
        match given {
            Given::Digits(digits) => numbers.extend(digits.iter().map(|&digit| u64::from(digit))),
            Given::Numbers(expressions) => {
                for expression in expressions {
                    for value in (self.values)(std::slice::from_ref(expression))? {
                        numbers.push(
                            value.try_into().map_err(|_| Mistake::Negative(value).at(&expression.span))?,
                        );
                    }
                    if numbers.len() > MAX_TARGETS {
                        break;
                    }
                }
            }
        }
        match numbers.len() {
            0 => Err(Mistake::EmptyUse.at(span).into()),
            count if count > self.puzzle.most_numbers() => {
                Err(Mistake::TooManyNumbers(&self.puzzle).at(span).into())
            }
            _ => Ok(numbers),
        }
    }

    /// `already` of the limit has been taken by earlier lines.
    fn targets(&self, expressions: &[Expr], already: usize, span: &Span) -> Fallible<Vec<i64>> {
        let targets = (self.values)(expressions)?;
        match targets.len() {
            0 => Err(Mistake::NoTargets.at(span).into()),
            count if already + count > MAX_TARGETS => Err(Mistake::TooManyTargets.at(span).into()),
            _ => Ok(targets),
        }
    }

    fn warnings(&self) -> Vec<Diagnostic> {
        let combines =
            self.puzzle.allowed.among(Operations::of(&[Add, Subtract, Multiply, Divide, Power, Join]));
        let warning = match (&self.puzzle.numbers[..], &self.use_line, &self.allow_line) {
            (&[lone], Some(span), _) if lone >= 10 => {
                Diagnostic::warning(format!("This puzzle has one number, {lone}."))
                    .at(span)
                    .help(format!("To use its digits one by one, write `digits {lone}`."))
            }
            ([_, _, ..], _, Some(span)) if combines.count() == 0 => {
                Diagnostic::warning("Nothing that is allowed here can combine two numbers.")
                    .at(span)
                    .help("`allow` replaces the usual operations, so name those too: `+ - × ÷`.")
            }
            _ => return Vec::new(),
        };
        vec![warning]
    }
}

enum Mistake<'a> {
    NoNumbers,
    EmptyUse,
    SecondUse,
    Negative(i64),
    TooManyNumbers(&'a Puzzle),
    NoTargets,
    TooManyTargets,
    SeveralAnswered,
    OtherClaim,
}

impl Mistake<'_> {
    fn at(self, span: &Span) -> Diagnostic {
        let said = |problem: &str, fix: &str| Diagnostic::error(problem).at(span).help(fix);
        match self {
            Mistake::NoNumbers => {
                said("This puzzle does not say which numbers to use.", "Add a line such as `use 4, 4, 4, 4`.")
            }
            Mistake::EmptyUse => said("There are no numbers here.", "A range runs upwards, as in `1..4`."),
            Mistake::SecondUse => {
                said("A puzzle has only one `use` line.", "Put all the numbers on one line.")
            }
            Mistake::Negative(value) => said(
                &format!("A puzzle's numbers cannot be negative, and this is {value}."),
                "Leave out the minus sign. To let a number take one, add `negate` to the `allow` line.",
            ),
            Mistake::TooManyNumbers(puzzle) => said(
                &format!("This is more than the limit of {} numbers.", puzzle.most_numbers()),
                &format!(
                    "A puzzle may have {MAX_NUMBERS} numbers, or {MAX_NUMBERS_IN_ORDER} if it uses them all `in order`."
                ),
            ),
            Mistake::NoTargets => said("There are no targets here.", "A range runs upwards, as in `0..100`."),
            Mistake::TooManyTargets => said(
                &format!("This is more than the limit of {MAX_TARGETS} targets."),
                "Take a shorter range.",
            ),
            Mistake::SeveralAnswered => said(
                "An answer is for one target.",
                "Write one line for each, such as `answer 2 = 4/4 + 4/4`.",
            ),
            Mistake::OtherClaim => said(
                "This is not a claim about a puzzle.",
                "Write `expect possible 0..9`, `expect impossible 10` or `answer 2 = 4/4 + 4/4`.",
            ),
        }
    }
}
