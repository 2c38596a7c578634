//! One member as a question sees it. Its game is built only if the question needs it.

use std::cell::{Cell, OnceCell};

use super::mistake::Mistake;
use super::{Family, Member};
use crate::budget::{Budget, Stop};
use crate::game::Mover;
use crate::rules::{Clause, Evaluator, Fault, Oracle, Position, Question, Scene, Term};
use crate::solve::Outcome;
use crate::source::Span;

/// Which members a question or claim is about.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub family: &'a Family,
    /// As `Program::needs` gives them.
    pub needed: u32,
    pub from: Option<&'a Clause>,
    pub filter: Option<&'a Clause>,
    /// Whether members that a rule has ended at the start are left out.
    pub skips_finished: bool,
}

pub struct Case<'a> {
    pub scope: &'a Scope<'a>,
    pub values: &'a [i64],
    pub constants: &'a [Term],
    pub budget: &'a Budget,
    member: OnceCell<Member>,
    left_out: Cell<bool>,
}

/// A case, when the claim is about one of its positions and not its start.
pub struct AtPosition<'a>(pub &'a Case<'a>, pub &'a Position);

impl<'a> Scope<'a> {
    pub fn new(
        family: &'a Family,
        members: &'a crate::compile::Members,
        terms: impl IntoIterator<Item = &'a Term>,
    ) -> Scope<'a> {
        let (from, filter) = (members.from.as_ref(), members.filter.as_ref());
        let needed = family.game_needs(from) | family.program.needs(terms.into_iter().chain(members.terms()));
        Scope { family, needed, from, filter, skips_finished: needed != 0 }
    }

    /// Every game of the family.
    pub fn whole(family: &'a Family) -> Scope<'a> {
        Scope { family, needed: family.game_needs(None), from: None, filter: None, skips_finished: false }
    }
}

impl<'a> Case<'a> {
    pub fn new(scope: &'a Scope, values: &'a [i64], constants: &'a [Term], budget: &'a Budget) -> Case<'a> {
        Case { scope, values, constants, budget, member: OnceCell::new(), left_out: Cell::new(false) }
    }

    pub fn label(&self) -> String {
        self.scope.family.label(self.values, self.scope.needed)
    }

    /// If the member is to be left out, this fails so as to end the work on it, and `is_left_out` says why.
    pub fn member(&self) -> Result<&Member, Fault> {
        if let Some(member) = self.member.get() {
            return Ok(member);
        }
        let Scope { family, needed, from, skips_finished, .. } = *self.scope;
        let member = family.member(self.values, needed, from, self.budget)?;
        if skips_finished && Mover::new(member.game(), self.budget).verdict(&member.start)?.is_some() {
            self.left_out.set(true);
            return Err(Stop::Cancelled.into());
        }
        Ok(self.member.get_or_init(|| member))
    }

    pub fn is_left_out(&self) -> bool {
        self.left_out.get()
    }

    pub fn scene(&'a self, rule: &'a Span) -> Scene<'a> {
        Scene { oracle: Some(self), ..Scene::of_constants(self.constants, rule) }
    }

    pub fn is_kept(&self, evaluator: &mut Evaluator) -> Result<bool, Fault> {
        if let Some(filter) = self.scope.filter
            && !evaluator.holds(&filter.term, &self.scene(&filter.span))?
        {
            return Ok(false);
        }
        if self.scope.skips_finished {
            self.member()?;
        }
        Ok(true)
    }

    fn answer_at(
        &self,
        position: &Position,
        question: Question,
        moves: i64,
        span: &Span,
    ) -> Result<i64, Fault> {
        let (solver, budget) = (&self.member()?.solver, self.budget);
        let is = |outcome: Outcome| Ok((solver.outcome(position, budget)? == outcome).into());
        let wins = |player| Outcome::for_player(position.player(), Some(player));
        match (question, solver.game.rules.is_scoring()) {
            (Question::Wins(player), _) => is(wins(player)),
            (Question::Winning, _) => is(Outcome::Win),
            (Question::Losing, _) => is(Outcome::Loss),
            (Question::Draw, _) => is(Outcome::Draw),
            (Question::Winner, _) => Ok(solver.winner(position, budget)?.map_or(0, |winner| winner.number())),
            (Question::Grundy, _) => solver.grundy(position, span, budget),
            (Question::Margin, true) => solver.margin(position, budget),
            (Question::Margin, false) => Err(Mistake::MarginWithoutScores.at(span)),
            (_, true) => Err(Mistake::LengthOfScoringGame.at(span)),
            (Question::WinsIn { player, within, own }, _) => {
                let wins_within = |moves: i64| match wins(player).plies_within(moves, own) {
                    Some(plies) => solver.ends_within(position, wins(player), plies, budget),
                    None => Ok(false),
                };
                Ok((wins_within(moves)? && (within || !wins_within(moves - 1)?)).into())
            }
            (Question::CouldWin(_), _) if moves < 1 => Ok(0),
            (Question::CouldWin(player), _) => {
                let ply = 2 * moves as u64 - u64::from(player == position.player());
                Ok(solver.could_win_at(position, ply, budget)?.into())
            }
            (Question::Plies | Question::WinningMoves, _) => match solver.full_value(position, budget)?.plies
            {
                Some(plies) => Ok(plies as i64),
                None => Err(Mistake::PliesOfDraw.at(span)),
            },
        }
    }
}

impl Oracle for Case<'_> {
    fn answer(&self, question: Question, moves: i64, span: &Span) -> Result<i64, Fault> {
        self.answer_at(&self.member()?.start, question, moves, span)
    }

    fn winning_moves(&self) -> Result<Vec<i64>, Fault> {
        let Member { solver, start, .. } = self.member()?;
        let mut moves = solver.winning_moves(start, self.budget)?;
        // Here two ways to one position count once, whatever they score.
        moves.iter_mut().for_each(|winning| winning.score = 0);
        let moves = solver.game.distinct(moves, self.budget)?;
        let mut changes: Vec<i64> = moves.iter().map(|winning| start.change_to(&winning.after)).collect();
        changes.sort_unstable();
        Ok(changes)
    }
}

impl Oracle for AtPosition<'_> {
    fn answer(&self, question: Question, moves: i64, span: &Span) -> Result<i64, Fault> {
        match question {
            Question::Losing | Question::Winning | Question::Grundy | Question::Plies => {
                self.0.answer_at(self.1, question, moves, span)
            }
            _ => self.0.answer(question, moves, span),
        }
    }

    fn winning_moves(&self) -> Result<Vec<i64>, Fault> {
        self.0.winning_moves()
    }
}
