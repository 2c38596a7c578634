//! A game file once it is checked: the rules and start of each member, the questions and the claims.

use std::sync::Arc;

use super::checker::{Checked, Checker, Context};
use super::family::{Declarations, Varied};
use super::lower::Lowering;
use super::mistake::Mistake;
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::rules::{Clause, Evaluator, Fault, MoveRule, Names, Player, Position, Rules, Scene, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{self, Expr};

/// Its terms hold no constants but those that depend on the member.
#[derive(Clone, Debug)]
pub struct Program {
    pub title: Option<String>,
    /// The rules in the author's own words.
    pub told: Option<String>,
    pub rules: Rules,
    /// The same before anything is worked out or simplified, for telling them to people.
    pub written: Rules,
    /// The list of piles at the start.
    pub piles: Option<Clause>,
    pub vars: Vec<Clause>,
    pub asks: Vec<Ask>,
    /// Every claim but those of `ask … expect`.
    pub claims: Vec<Claim>,
    /// What every command warns of.
    pub warnings: Vec<Diagnostic>,
    /// What only `check` warns of.
    pub unused: Vec<Span>,
    /// Each `First wins if C` with its `C`. In the rules it is a `win` and a `lose` with this same span.
    pub named_winners: Vec<(Player, Clause)>,
    pub declarations: Declarations,
    pub(super) checker: Checker,
}

#[derive(Clone, Debug)]
pub struct Ask {
    pub label: Option<String>,
    pub gather: Gather,
    /// The value asked for, or the parts of a pair. A plain `count` has none.
    pub terms: Vec<Term>,
    pub kind: Type,
    pub members: Members,
    /// A list: pairs stand one after another.
    pub expected: Option<Clause>,
    pub question: Span,
    pub span: Span,
}

/// How the values of the members make one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gather {
    All,
    Min(usize),
    Max(usize),
    MinAndMax,
    Sum,
    Product,
    Count,
    Each,
}

/// `from` and `where`.
#[derive(Clone, Debug, Default)]
pub struct Members {
    pub from: Option<Clause>,
    pub filter: Option<Clause>,
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub kind: ClaimKind,
    pub members: Members,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ClaimKind {
    Start(Term),
    EveryPosition(Term),
    WinningMoves(Term),
    WinningLabels(Vec<String>),
    Landmarks(Term),
    Strategy(Strategy),
}

#[derive(Clone, Debug)]
pub struct Strategy {
    pub player: Player,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug)]
pub enum Choice {
    Move(MoveRule),
    Reach(Clause),
}

impl Members {
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.from.iter().chain(&self.filter).map(|clause| &clause.term)
    }
}

impl Strategy {
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.choices.iter().flat_map(|choice| match choice {
            Choice::Move(rule) => rule.terms(),
            Choice::Reach(goal) => vec![&goal.term],
        })
    }
}

impl ClaimKind {
    pub fn terms(&self) -> Vec<&Term> {
        use ClaimKind::*;
        match self {
            Start(term) | EveryPosition(term) | WinningMoves(term) | Landmarks(term) => vec![term],
            WinningLabels(_) => Vec::new(),
            Strategy(strategy) => strategy.terms().collect(),
        }
    }
}

impl Program {
    pub fn names(&self) -> &Names {
        &self.rules.names
    }

    pub fn varied(&self) -> &[Varied] {
        &self.declarations.varied
    }

    /// Bit `i` says whether any of the terms depends on `varied()[i]`.
    pub fn needs<'a>(&self, terms: impl IntoIterator<Item = &'a Term>) -> u32 {
        terms.into_iter().fold(0, |needs, term| needs | self.declarations.needs_of(term))
    }

    /// The values of the constants. One that depends on the member stands for itself until `set_member`.
    pub fn constants(&self) -> &[Term] {
        &self.declarations.values
    }

    /// The `let`s that depend on the member, by their places among the constants, each after those that it uses.
    pub fn derived(&self) -> &[(usize, Clause)] {
        &self.declarations.derived
    }

    /// Fills in the constants for one value of each varied name, as far as they depend on the `needed` ones alone.
    pub fn set_member(
        &self,
        member: &[i64],
        needed: u32,
        constants: &mut [Term],
        evaluator: &mut Evaluator,
    ) -> Result<(), Fault> {
        self.declarations.set_member(member, needed, constants, evaluator)
    }

    /// Fails unless each of the `needed` names has a value that goes with those of the others.
    pub fn admit(&self, member: &[i64], needed: u32, evaluator: &mut Evaluator) -> Result<(), Fault> {
        let Some(place) = self.declarations.misfit(member, needed, evaluator)? else { return Ok(()) };
        let name = &self.varied()[place].span;
        Err(Mistake::NotAMember(name.clone(), member[place]).diagnostic(name).into())
    }

    /// The rules of one member.
    pub fn lower(&self, constants: &[Term], budget: &Budget) -> Result<Rules, Fault> {
        let mut rules = self.rules.clone();
        Lowering::new(constants, budget).rules(&mut rules)?;
        Ok(rules)
    }

    /// The start of one member, with its own piles or with others.
    pub fn start(
        &self,
        from: Option<&Clause>,
        constants: &[Term],
        evaluator: &mut Evaluator,
    ) -> Result<Position, Fault> {
        let mut start = Position::default();
        if let Some(Clause { term, span }) = from.or(self.piles.as_ref()) {
            start.piles = evaluator.items(term, &Scene::of_constants(constants, span))?;
            let (named, given) = (self.names().piles.len(), start.piles.len());
            if let Some(&pile) = start.piles.iter().find(|&&pile| pile < 0 && !self.rules.allows_negatives) {
                let is_in_file = Arc::ptr_eq(span.source(), self.rules.ending_span.source());
                return Err(Mistake::NegativePile { pile, is_in_file }.diagnostic(span).into());
            } else if named > 0 && given != named {
                return Err(crate::rules::FaultKind::NamedPilesCount { named, given }.at(span));
            }
        }
        for Clause { term, span } in &self.vars {
            let items = evaluator.items(term, &Scene { constants, ..Scene::at(&start, span) })?;
            start.vars.push(items);
        }
        Ok(start)
    }

    /// Checks piles that were given outside the file.
    pub fn check_piles(&self, piles: &[Expr], span: &Span) -> Fallible<Clause> {
        self.check_more(|checker| checker.other_piles(piles, span))
    }

    /// Checks a claim that was made outside the file.
    pub fn check_claim(&self, statement: &tree::Statement) -> Fallible<Claim> {
        self.check_more(|checker| checker.claim(statement))
    }

    /// Checks a condition that can use the names of a position. Work it out with a member's constants in the scene.
    pub fn check_condition(&self, condition: &Expr) -> Fallible<Term> {
        self.check_more(|checker| {
            checker.within(Context::PositionClaim, |checker| checker.condition(condition))
        })
    }

    pub(super) fn check_more<T>(&self, check: impl FnOnce(&mut Checker) -> Checked<T>) -> Fallible<T> {
        let mut checker = self.checker.clone();
        let checked = check(&mut checker);
        Ok(checker.conclude(checked)?.0)
    }
}
