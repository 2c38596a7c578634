//! The explanation of a family: its questions, and a rule for who wins each member.

use super::answers::{ModelAnswer, model_answers};
use super::formula::{Balance, Condition, View};
use super::reason::reason;
use super::replies::{Coach, Plan, Replies};
use super::search::{self, Case, Vocabulary};
use super::theory::{Theorist, Theory};
use crate::budget::Budget;
use crate::game::Game;
use crate::judge::{self, Family, Member, Overview, Tally};
use crate::rules::{Fault, Player, Position};

/// No more starts than this are surveyed.
const MOST_STARTS: usize = 20_000;

#[derive(Clone, Debug)]
pub struct FamilyExplanation {
    pub players: [String; 2],
    pub answers: Vec<ModelAnswer>,
    /// `None` if the family is too large to solve in passing.
    pub tally: Option<Tally>,
    pub winners: Option<MemberRule>,
    /// Of the game that the members share, if they differ only in their start.
    pub theory: Option<Theory>,
    pub replies: Option<Replies>,
}

/// For which members Second wins.
#[derive(Clone, Debug)]
pub struct MemberRule {
    pub condition: Condition,
    /// Whether First wins all the others.
    pub is_decisive: bool,
}

pub fn family(family: &Family, budget: &Budget) -> Result<FamilyExplanation, Fault> {
    let mut explanation = FamilyExplanation {
        players: family.program.names().players.clone(),
        answers: model_answers(family, budget)?,
        tally: None,
        winners: None,
        theory: None,
        replies: None,
    };
    let Overview::Family(tally) = judge::overview(family, true, budget)? else { return Ok(explanation) };
    explanation.winners = winners(&tally, budget)?;
    if let Some(members) = sharing_a_game(family, &tally, budget)? {
        let starts: Vec<Position> = members.iter().map(|member| member.start.clone()).collect();
        let (theory, evidence) =
            Theorist { family, member: &members[0], starts: &starts, budget }.theory()?;
        let length =
            |member: &&Member| member.solver.value(&member.start, budget).ok().and_then(|value| value.plies);
        if let Some(member) = members.iter().filter(|_| theory.is_one_pile).max_by_key(length) {
            let reason = reason(&member.solver, &member.start, budget)?;
            let coach =
                Coach { family, member, reason: &reason, theory: &theory, evidence: &evidence, budget };
            explanation.replies = coach.replies()?.filter(|replies| replies.plan != Plan::Reach);
        }
        // Only a proof speaks for the members that were not looked at.
        explanation.theory =
            Some(theory).filter(|theory| tally.is_whole || holds_for_any_size(theory, members[0].game()));
    }
    explanation.tally = Some(tally);
    Ok(explanation)
}

fn holds_for_any_size(theory: &Theory, game: &Game) -> bool {
    theory.is_proved() && theory.balance.as_ref().map_or(game.ends_at_the_edge(), Balance::is_endless)
}

fn winners(tally: &Tally, budget: &Budget) -> Result<Option<MemberRule>, Fault> {
    let cases = tally.members.iter().map(|(values, winner)| Case {
        view: View::of_piles(values),
        holds: *winner == Some(Player::Second),
    });
    let condition =
        search::simplest(&cases.collect::<Vec<_>>(), &Vocabulary::of_names(&tally.names), budget)?;
    let is_decisive = tally.members.iter().all(|(_, winner)| winner.is_some());
    Ok(condition.filter(|_| !tally.members.is_empty()).map(|condition| MemberRule { condition, is_decisive }))
}

/// The members, if there are some and they are all positions of one game without scores.
fn sharing_a_game(family: &Family, tally: &Tally, budget: &Budget) -> Result<Option<Vec<Member>>, Fault> {
    let (program, free) = (&family.program, family.free_names());
    let in_rules = program.needs(program.rules.terms());
    let is_shared = free.iter().all(|(place, _)| in_rules >> place & 1 == 0);
    if !is_shared
        || program.rules.is_scoring()
        || family.setup.after.is_some()
        || tally.members.len() > MOST_STARTS
    {
        return Ok(None);
    }
    let members = tally.members.iter().map(|(picked, _)| {
        let mut values = family.first_values();
        free.iter().zip(picked).for_each(|((place, _), &value)| values[*place] = value);
        family.member(&values, family.game_needs(None), None, budget)
    });
    let members = members.collect::<Result<Vec<_>, _>>()?;
    let are_alike = members.windows(2).all(|pair| pair[0].start.piles.len() == pair[1].start.piles.len());
    Ok((are_alike && !members.is_empty()).then_some(members))
}
