//! A puzzle file: the rules, the targets and the claims, with every mistake in them reported.

use indexmap::IndexSet;

use super::{MAX_NUMBERS, MAX_NUMBERS_IN_ORDER, MAX_TARGETS, Member, Operations, Puzzle};
use crate::catalogue::{count, message};
use crate::compile::Constants;
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::source::Span;
use crate::syntax::tree::Operation::{Add, Divide, Join, Multiply, Power, Subtract, ZeroPower};
use crate::syntax::tree::{self, Arithmetic, Expr, ExprKind, File, Formula, Given, Statement, StatementKind};
use crate::syntax::{Spelling, spells};

#[derive(Clone, Debug)]
pub struct Sheet {
    pub title: Option<String>,
    pub member: Member,
    pub puzzle: Puzzle,
    /// As they were written, each once.
    pub targets: Vec<i64>,
    pub wants: Wanted,
    /// Each with the span of its statement.
    pub claims: Vec<(Span, Claim)>,
    pub warnings: Vec<Diagnostic>,
}

/// What the file's `make` lines ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    /// There are none, so the targets are 0 to 100.
    #[default]
    Usual,
    Listed,
    /// Every whole number that can be made. The targets are the usual ones until those are known.
    All,
}

#[derive(Clone, Debug)]
pub enum Claim {
    Answer(i64, Formula),
    Possible(Vec<i64>),
    Impossible(Vec<i64>),
}

struct Reader<'a> {
    constants: &'a mut Constants,
    puzzle: Puzzle,
    use_line: Option<Span>,
    /// Where the `use` line has one number and nothing else.
    lone_number: Option<Span>,
    allow_line: Option<Span>,
    targets: IndexSet<i64>,
    wants: Wanted,
    /// How many targets the claims name in all.
    claimed: usize,
    claims: Vec<(Span, Claim)>,
}

impl Sheet {
    /// Each with its target.
    pub fn answers(&self) -> impl Iterator<Item = (i64, &Formula)> {
        self.claims.iter().filter_map(|(_, claim)| match claim {
            Claim::Answer(target, formula) => Some((*target, formula)),
            _ => None,
        })
    }

    /// Making the constants has shown that each statement belongs in a puzzle, and that `use` is not repeated.
    pub fn read(file: &File, constants: &mut Constants) -> Fallible<Sheet> {
        let (use_line, lone_number, allow_line, targets, wants, claimed, claims) = Default::default();
        let puzzle = Puzzle::new(Vec::new());
        let mut reader =
            Reader { constants, puzzle, use_line, lone_number, allow_line, targets, wants, claimed, claims };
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
        let warnings = [reader.warnings(), reader.constants.warnings.clone()].concat();
        let Reader { puzzle, targets, wants, claims, .. } = reader;
        let targets = if targets.is_empty() { (0..=100).collect() } else { targets.into_iter().collect() };
        Ok(Sheet {
            title: file.title().map(String::from),
            member: Member::default(),
            puzzle,
            targets,
            wants,
            claims,
            warnings,
        })
    }
}

impl Reader<'_> {
    fn statement(&mut self, Statement { kind, span }: &Statement) -> Fallible<()> {
        match kind {
            StatementKind::Use { numbers, in_order, some } => {
                self.use_line = Some(span.clone());
                (self.puzzle.in_order, self.puzzle.some) = (*in_order, *some);
                self.puzzle.numbers = self.numbers(numbers, span)?;
            }
            StatementKind::Allow(operations) => {
                let is_first = self.allow_line.replace(span.clone()).is_none();
                let before = if is_first { Operations::default() } else { self.puzzle.allowed };
                let implied = operations.contains(&ZeroPower).then_some(Power);
                self.puzzle.allowed =
                    operations.iter().copied().chain(implied).fold(before, Operations::with);
            }
            StatementKind::NoBrackets => self.puzzle.no_brackets = true,
            StatementKind::WholeSteps(least) => self.puzzle.whole_steps = Some(*least),
            StatementKind::NeedsOperation => self.puzzle.needs_operation = true,
            StatementKind::Make(targets) if self.is_all(targets) => self.wants = Wanted::All,
            StatementKind::Make(targets) => {
                let targets = self.targets(targets, self.targets.len(), span)?;
                self.targets.extend(targets);
                self.wants = self.wants.max(Wanted::Listed);
            }
            StatementKind::Answer { target, formula } => {
                self.claims
                    .push((span.clone(), Claim::Answer(self.constants.number(target)?, formula.clone())));
            }
            StatementKind::Expect(tree::Claim::Possible(targets)) => {
                self.claim(Claim::Possible, targets, span)?
            }
            StatementKind::Expect(tree::Claim::Impossible(targets)) => {
                self.claim(Claim::Impossible, targets, span)?
            }
            _ => {}
        }
        Ok(())
    }

    /// `all` is no keyword here, so that a constant of that name keeps its meaning.
    fn is_all(&self, targets: &[Expr]) -> bool {
        let [Expr { kind: ExprKind::Name(name), .. }] = targets else { return false };
        spells(name.text(), "all") && self.constants.clone().values(targets).is_err()
    }

    fn claim(&mut self, kind: fn(Vec<i64>) -> Claim, targets: &[Expr], span: &Span) -> Fallible<()> {
        let targets = self.targets(targets, self.claimed, span)?;
        self.claimed += targets.len();
        self.claims.push((span.clone(), kind(targets)));
        Ok(())
    }

    fn numbers(&mut self, given: &Given, span: &Span) -> Fallible<Vec<u64>> {
        let mut numbers = Vec::new();
        match given {
            Given::Digits(digits) => numbers.extend(digits.iter().map(|&digit| u64::from(digit))),
            Given::Numbers(expressions) => {
                if let [Expr { kind: ExprKind::Number(_), span }] = &expressions[..] {
                    self.lone_number = Some(span.clone());
                }
                for expression in expressions {
                    for value in self.values(std::slice::from_ref(expression))? {
                        numbers.push(
                            value.try_into().map_err(|_| Mistake::Negative(value).at(&expression.span))?,
                        );
                    }
                    if numbers.len() > MAX_NUMBERS_IN_ORDER {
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
    fn targets(&mut self, expressions: &[Expr], already: usize, span: &Span) -> Fallible<Vec<i64>> {
        let targets = self.values(expressions)?;
        match targets.len() {
            0 => Err(Mistake::NoTargets.at(span).into()),
            count if already + count > MAX_TARGETS => Err(Mistake::TooManyTargets.at(span).into()),
            _ => Ok(targets),
        }
    }

    /// Among a puzzle's numbers `0-20` is how people write `0..20`, and nobody's way to write −20.
    fn values(&mut self, expressions: &[Expr]) -> Fallible<Vec<i64>> {
        let mut expressions = expressions.to_vec();
        for Expr { kind, span } in &mut expressions {
            if let ExprKind::Arithmetic(Arithmetic::Subtract, low, high) = kind
                && let (&ExprKind::Number(first), &ExprKind::Number(last)) = (&low.kind, &high.kind)
                && first < last
                && !span.text().starts_with('(')
            {
                let range = format!("{first}..{last}");
                let note =
                    Diagnostic::note(message!("puzzle-dash-as-range", typed = span.text(), range = &range));
                self.constants.warnings.push(note.at(span).fix(span, range));
                *kind = ExprKind::Range(low.clone(), high.clone());
            }
        }
        self.constants.values(&expressions)
    }

    fn warnings(&self) -> Vec<Diagnostic> {
        let combines =
            self.puzzle.allowed.among(Operations::of(&[Add, Subtract, Multiply, Divide, Power, Join]));
        let warning = match (&self.puzzle.numbers[..], &self.lone_number, &self.allow_line) {
            (&[lone], Some(span), _) if lone >= 10 => {
                let warning = Diagnostic::warning(message!("puzzle-one-number", number = lone)).at(span);
                let instead = Spelling::of(span.source()).spell(&format!("digits {lone}"));
                warning.help(message!("puzzle-one-number-help", instead = &instead)).fix(span, instead)
            }
            ([_, _, ..], _, Some(span)) if combines.count() == 0 => {
                let warning = Diagnostic::warning(message!("puzzle-nothing-combines")).at(span);
                warning.help(message!("puzzle-nothing-combines-help"))
            }
            _ => return Vec::new(),
        };
        vec![warning]
    }
}

enum Mistake<'a> {
    NoNumbers,
    EmptyUse,
    Negative(i64),
    TooManyNumbers(&'a Puzzle),
    NoTargets,
    TooManyTargets,
}

impl Mistake<'_> {
    fn at(self, span: &Span) -> Diagnostic {
        let (problem, help) = match self {
            Mistake::NoNumbers => (message!("puzzle-no-numbers"), message!("puzzle-no-numbers-help")),
            Mistake::EmptyUse => {
                (message!("puzzle-empty-use"), message!("puzzle-range-help", range = "1..4"))
            }
            Mistake::Negative(number) => {
                (message!("puzzle-negative", number), message!("puzzle-negative-help"))
            }
            Mistake::TooManyNumbers(puzzle) => (
                message!("puzzle-too-many-numbers", most = puzzle.most_numbers()),
                message!("puzzle-too-many-numbers-help", most = MAX_NUMBERS, in_order = MAX_NUMBERS_IN_ORDER),
            ),
            Mistake::NoTargets => {
                (message!("puzzle-no-targets"), message!("puzzle-range-help", range = "0..100"))
            }
            Mistake::TooManyTargets => (
                message!("puzzle-too-many-targets", most = count(MAX_TARGETS)),
                message!("puzzle-too-many-targets-help"),
            ),
        };
        Diagnostic::error(problem).at(span).help(help)
    }
}
