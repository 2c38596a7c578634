//! Who wins: the start of one game, or each member of a family.

use super::case::{Case, Scope};
use super::cases::Reach;
use super::{Family, Member, landmarks};
use crate::budget::Budget;
use crate::game::Move;
use crate::rules::{Evaluator, Fault, Player, Term, attempt};
use crate::solve::{Outcome, Value};

/// The steps spent on what nobody asked for: for one game about a fifth of a second, and for a family far less.
const GAME_TRIAL: u64 = 50_000_000;
const FAMILY_TRIAL: u64 = 1_500_000;
/// The steps spent on listing landmarks.
const LANDMARK_TRIAL: u64 = 400_000_000;
/// The same where only a theorem gives the winner, so that play can reach no end of positions.
const VAST_LANDMARK_TRIAL: u64 = 500_000;
/// How many members of a family with no upper end are looked at.
const OPEN_MEMBERS: usize = 200;

#[derive(Clone, Debug)]
pub enum Overview {
    Game(Analysis),
    Family(Tally),
    /// The file has questions of its own, and the game is too large to solve in passing.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub to_move: Player,
    /// For the player to move.
    pub value: Value,
    pub is_over: bool,
    pub margin: Option<i64>,
    pub winning_moves: Vec<Move>,
    /// False in an endless or a huge game, if only the quickest wins or some of them could be told.
    pub has_all_winning_moves: bool,
    pub landmarks: Option<Vec<i64>>,
}

#[derive(Clone, Debug)]
pub struct Tally {
    /// The family's free names.
    pub names: Vec<String>,
    /// The values of those names and the winner, for each member that is not over at the start.
    pub members: Vec<(Vec<i64>, Option<Player>)>,
    /// False if a name has no upper end, so that these are only the first members.
    pub is_whole: bool,
}

impl Analysis {
    /// Whether the winner is known though the length is out of reach.
    pub fn is_vast(&self) -> bool {
        self.value.plies.is_none() && self.margin.is_none() && self.value.outcome != Outcome::Draw
    }

    pub fn winner(&self) -> Option<Player> {
        self.value.outcome.winner(self.to_move)
    }
}

/// Call it after the file's questions, whose work it can use. With `details`, winning moves and landmarks are found too.
pub fn overview(family: &Family, details: bool, budget: &Budget) -> Result<Overview, Fault> {
    let program = &family.program;
    if family.free_names().is_empty() {
        let member = family.first(budget)?;
        let mut claimed =
            program.claims.iter().flat_map(|claim| claim.kind.terms()).flat_map(Term::questions);
        let looks_ahead = claimed.any(|(question, _)| question.is_bounded())
            && (!details || member.game().may_be_endless());
        let in_passing = looks_ahead || !program.asks.is_empty();
        match member
            .solver
            .value(&member.start, &if in_passing { budget.trial(GAME_TRIAL) } else { budget.clone() })
        {
            Err(fault) if in_passing && fault.is_too_much(budget) => Ok(Overview::Unknown),
            other => other.and_then(|_| analysis(&member, details, budget)).map(Overview::Game),
        }
    } else if !program.asks.is_empty() || (!details && !program.claims.is_empty()) {
        Ok(attempt(budget, FAMILY_TRIAL, |trial| tally(family, trial))?
            .map_or(Overview::Unknown, Overview::Family))
    } else {
        tally(family, budget).map(Overview::Family)
    }
}

fn analysis(member: &Member, details: bool, budget: &Budget) -> Result<Analysis, Fault> {
    let (solver, start, game) = (&member.solver, &member.start, member.game());
    let mut analysis = Analysis {
        to_move: start.player(),
        value: solver.value(start, budget)?,
        is_over: game.end(start, budget)?.is_some(),
        margin: game.rules.is_scoring().then(|| solver.margin(start, budget)).transpose()?,
        winning_moves: Vec::new(),
        has_all_winning_moves: details && !solver.samples_moves(start),
        landmarks: None,
    };
    if !details {
        return Ok(analysis);
    }
    let patience = if solver.is_partial() { budget.trial(GAME_TRIAL) } else { budget.clone() };
    analysis.winning_moves = match (solver.winning_moves(start, &patience), analysis.value.plies) {
        (Err(fault), Some(plies @ 1..)) if solver.is_partial() && fault.is_too_much(budget) => {
            analysis.has_all_winning_moves = false;
            game.moves_where(start, usize::MAX, budget, |arrival| {
                solver.ends_within(arrival.after, Outcome::Loss, plies - 1, budget)
            })?
        }
        (Err(fault), None) if solver.is_partial() && fault.is_too_much(budget) => {
            analysis.has_all_winning_moves = false;
            solver.best_moves(start, 1, budget)?
        }
        (moves, _) => moves?,
    };
    if !solver.is_partial() {
        let steps = if analysis.is_vast() { VAST_LANDMARK_TRIAL } else { LANDMARK_TRIAL };
        analysis.landmarks = attempt(budget, steps, |trial| landmarks(member, trial))?.flatten();
    }
    Ok(analysis)
}

fn tally(family: &Family, budget: &Budget) -> Result<Tally, Fault> {
    let (scope, free) = (Scope { skips_finished: true, ..Scope::whole(family) }, family.free_names());
    let is_whole = scope.open_name().is_none();
    let (mut members, mut room) = (Vec::new(), budget.room());
    scope.each(Reach::Usual, budget, |case: &Case, _: &mut Evaluator| {
        let member = case.member()?;
        let values = free.iter().map(|&(place, _)| case.values[place]).collect();
        members.push((values, member.solver.winner(&member.start, budget)?));
        room.resize(0, 96 * members.len() as u64)?;
        Ok(is_whole || members.len() < OPEN_MEMBERS)
    })?;
    Ok(Tally { names: free.iter().map(|(_, varied)| varied.name.clone()).collect(), members, is_whole })
}
