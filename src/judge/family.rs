//! A game file with its members: each is one game with one start.

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexMap;

use super::LastSolved;
use crate::budget::Budget;
use crate::compile::{Program, Varied};
use crate::game::{Game, Move};
use crate::rules::{Clause, Evaluator, Fault, Position, Term};
use crate::solve::{Approach, Effort, Solver};
use crate::source::Span;

/// Solvers of the first members are kept while there are no more of them, and of their positions, than this.
const KEPT_SOLVERS: usize = 256;
const KEPT_POSITIONS: u64 = 1 << 21;

/// How the command line changes the game.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// From `Program::check_piles`.
    pub at: Option<Clause>,
    /// The text of `--after`.
    pub after: Option<Span>,
    pub approach: Approach,
    /// Where the first solver is looked for, and kept.
    pub last_solved: Option<Rc<LastSolved>>,
}

/// A file without `vary` is a family of one.
pub struct Family {
    pub program: Program,
    pub setup: Setup,
    /// The varied names that the rules use, as `Program::needs` gives them.
    pub(super) rules_need: u32,
    /// By the values of those names: members that differ only in their start share a solver.
    solvers: RefCell<IndexMap<Vec<i64>, Rc<Solver>>>,
    /// Of the solvers that are no longer kept.
    past_effort: RefCell<Effort>,
}

#[derive(Clone)]
pub struct Member {
    /// A value for each of the program's varied names.
    pub values: Vec<i64>,
    /// Which of those matter here, as `Program::needs` gives them.
    pub needed: u32,
    /// For the scene of a term that the program has checked.
    pub constants: Vec<Term>,
    pub solver: Rc<Solver>,
    /// The position asked about: the start, or where the moves of `--after` lead.
    pub start: Position,
    /// The moves of `--after`.
    pub opening: Vec<Move>,
}

impl Member {
    pub fn game(&self) -> &Game {
        &self.solver.game
    }
}

impl Family {
    pub fn new(program: Program, setup: Setup) -> Family {
        let (solvers, past_effort) = Default::default();
        Family { rules_need: program.needs(program.rules.terms()), program, setup, solvers, past_effort }
    }

    /// The varied names that the game uses when it starts from these piles, or else from its own.
    pub fn game_needs(&self, from: Option<&Clause>) -> u32 {
        let piles = from.or(self.setup.at.as_ref()).or(self.program.piles.as_ref());
        self.rules_need
            | self.program.needs(piles.into_iter().chain(&self.program.vars).map(|clause| &clause.term))
    }

    /// The names among `needed`, with their places in `Member::values`.
    pub fn names(&self, needed: u32) -> impl Iterator<Item = (usize, &Varied)> {
        self.program.varied().iter().enumerate().filter(move |(place, _)| needed >> place & 1 == 1)
    }

    /// The names that tell the games of the family apart. With none, it is one game.
    pub fn free_names(&self) -> Vec<(usize, &Varied)> {
        self.names(self.game_needs(None)).filter(|(_, varied)| varied.domain.size() > 1).collect()
    }

    /// `K = 3, S = 5`. Empty if no name is needed.
    pub fn label(&self, values: &[i64], needed: u32) -> String {
        let named = self.program.declarations.named_values(values, needed);
        named.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    }

    pub fn first_values(&self) -> Vec<i64> {
        self.program.declarations.first_member.clone()
    }

    /// The only member, if there are no free names.
    pub fn first(&self, budget: &Budget) -> Result<Member, Fault> {
        self.member(&self.first_values(), self.game_needs(None), None, budget)
    }

    /// `needed` must hold `game_needs(from)`.
    pub fn member(
        &self,
        values: &[i64],
        needed: u32,
        from: Option<&Clause>,
        budget: &Budget,
    ) -> Result<Member, Fault> {
        let (mut evaluator, mut constants) = (Evaluator::new(budget), self.program.constants().to_vec());
        budget.spend(30 + constants.len() as u64)?;
        self.program.admit(values, needed, &mut evaluator)?;
        self.program.set_member(values, needed, &mut constants, &mut evaluator)?;
        let start = self.program.start(from.or(self.setup.at.as_ref()), &constants, &mut evaluator)?;
        let solver = self.solver(values, &constants, budget)?;
        let opening = match &self.setup.after {
            Some(moves) if from.is_none() => solver.game.play_out(&start, moves, budget)?,
            _ => Vec::new(),
        };
        let start = opening.last().map_or(start, |last| last.after.clone());
        Ok(Member { values: values.to_vec(), needed, constants, solver, start, opening })
    }

    fn solver(&self, values: &[i64], constants: &[Term], budget: &Budget) -> Result<Rc<Solver>, Fault> {
        let key: Vec<i64> = self.names(self.rules_need).map(|(place, _)| values[place]).collect();
        let mut solvers = self.solvers.borrow_mut();
        if let Some(solver) = solvers.get(&key) {
            return Ok(Rc::clone(solver));
        }
        let last_solved = self.setup.last_solved.as_ref().filter(|_| solvers.is_empty());
        let is_large =
            |solver: &Rc<Solver>| solver.effort().positions * solvers.len() as u64 > KEPT_POSITIONS;
        let kept = if solvers.last().is_some_and(|(_, solver)| is_large(solver)) { 0 } else { KEPT_SOLVERS };
        if solvers.len() > kept {
            solvers
                .drain(kept..)
                .for_each(|(_, solver)| add(&mut self.past_effort.borrow_mut(), solver.effort()));
        }
        budget.spend(400 * self.program.rules.moves.len() as u64)?;
        let (rules, approach) = (self.program.lower(constants, budget)?, self.setup.approach);
        let new = |rules| Ok(Rc::new(Solver::new(Game::new(rules, budget)?, approach, budget)));
        let solver = match last_solved {
            Some(last_solved) => last_solved.solver(rules, approach, new)?,
            None => new(rules)?,
        };
        solvers.insert(key, Rc::clone(&solver));
        Ok(solver)
    }

    pub fn effort(&self) -> Effort {
        let mut effort = self.past_effort.borrow().clone();
        self.solvers.borrow().values().for_each(|solver| add(&mut effort, solver.effort()));
        effort
    }
}

fn add(effort: &mut Effort, more: Effort) {
    effort.methods.extend(more.methods);
    effort.positions += more.positions;
}
