//! The explanation of a family: its questions, and a rule for who wins each member.

use super::answers::{ModelAnswer, model_answers};
use super::formula::{Condition, View};
use super::reason::reason;
use super::replies::{Plan, Replies, Strategist};
use super::search::{self, Case, Vocabulary};
use super::theory::{Theorist, Theory, WORTH_OF_A_PROOF};
use super::{PATIENT, QUICK, attempt, verify};
use crate::budget::Budget;
use crate::game::Mover;
use crate::judge::{self, Family, Member, Overview, Tally};
use crate::prove::{self, Finding, Obstacle, Subject};
use crate::rules::{Evaluator, Fault, Player, Position};

/// No more starts than this are surveyed.
const MOST_STARTS: usize = 20_000;
/// Of a larger family only a sample is solved: so many values of one name, or of each of two, three or four.
const MOST_MEMBERS: u128 = 1_000_000;
const SAMPLED_VALUES: [usize; 4] = [200, 30, 12, 6];
const MOST_RULES: usize = 4;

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
    pub reach: Reach,
    /// As a line for the file.
    pub offered: String,
}

/// How far a rule about the members is known to hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Reach {
    /// Proved, and so it would be if no range had an upper end.
    EverySize,
    /// Proved for the ranges of the file.
    EveryMember,
    /// Only for the members of the tally. With why it is not proved, if the prover could tell.
    Tally(Option<Obstacle>),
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
    let Some(tally) = tally(family, budget)? else { return Ok(explanation) };
    explanation.winners = winners(family, &tally, budget)?;
    if let Some(members) = sharing_a_game(family, &tally, budget)? {
        let starts: Vec<Position> = members.iter().map(|member| member.start.clone()).collect();
        let (theory, evidence) =
            Theorist { family, member: &members[0], starts: &starts, budget }.theory()?;
        let length =
            |member: &&Member| member.solver.value(&member.start, budget).ok().and_then(|value| value.plies);
        if let Some(member) = members.iter().filter(|_| theory.is_one_pile).max_by_key(length) {
            let reason = reason(&member.solver, &member.start, budget)?;
            let strategist =
                Strategist { family, member, reason: &reason, theory: &theory, evidence: &evidence, budget };
            explanation.replies = strategist.replies()?.filter(|replies| replies.plan != Plan::Reach);
        }
        // Only a proof speaks for the members that were not looked at.
        explanation.theory =
            Some(theory).filter(|theory| tally.is_whole || theory.is_proved() || theory.automaton.is_some());
    }
    explanation.tally = Some(tally);
    Ok(explanation)
}

/// Of every member, or of the smallest if they are too many.
fn tally(family: &Family, budget: &Budget) -> Result<Option<Tally>, Fault> {
    let free = family.free_names();
    let size = free.iter().fold(1, |size, (_, varied)| varied.domain.size().saturating_mul(size));
    if size <= MOST_MEMBERS {
        return Ok(if let Overview::Family(tally) = judge::overview(family, true, budget)? {
            Some(tally)
        } else {
            None
        });
    }
    let side = SAMPLED_VALUES.get(free.len() - 1).copied().unwrap_or(2);
    let sample = |budget: &Budget| {
        let mut picks = vec![family.first_values()];
        for (place, varied) in &free {
            let values = || varied.domain.runs.iter().cloned().flatten().take(side);
            let with = |pick: &Vec<i64>, value| [&pick[..*place], &[value], &pick[place + 1..]].concat();
            picks = picks
                .iter()
                .flat_map(|pick| values().map(move |value| with(pick, value)))
                .take(MOST_STARTS)
                .collect();
        }
        let mut members = Vec::new();
        for values in picks {
            let needed = family.game_needs(None);
            if family.program.declarations.misfit(&values, needed, &mut Evaluator::new(budget))?.is_some() {
                continue;
            }
            let Member { solver, start, .. } = family.member(&values, needed, None, budget)?;
            if Mover::new(&solver.game, budget).verdict(&start)?.is_none() {
                members.push((
                    free.iter().map(|(place, _)| values[*place]).collect(),
                    solver.winner(&start, budget)?,
                ));
            }
        }
        Ok(Tally {
            names: free.iter().map(|(_, varied)| varied.name.clone()).collect(),
            members,
            is_whole: false,
        })
    };
    if family.program.asks.is_empty() { sample(budget).map(Some) } else { attempt(budget, QUICK, sample) }
}

/// A member for which the prover refutes a rule joins the evidence for the next, even one past the file's ranges.
fn winners(family: &Family, tally: &Tally, budget: &Budget) -> Result<Option<MemberRule>, Fault> {
    let is_decisive = tally.members.iter().all(|(_, winner)| winner.is_some());
    let (mut members, mut vocabulary) = (tally.members.clone(), Vocabulary::of_names(&tally.names));
    if !tally.is_whole {
        vocabulary = vocabulary.with_powers();
    }
    // The simplest rule for the file's own members, which stands unless one for every size is found.
    let mut own: Option<(Condition, Reach)> = None;
    for _ in (0..MOST_RULES).filter(|_| !tally.members.is_empty()) {
        let cases = members.iter().map(|(values, winner)| Case {
            view: View::of_piles(values),
            holds: *winner == Some(Player::Second),
        });
        let heaviest = own.as_ref().map_or(u32::MAX, |(own, _)| own.weight() + 2 * WORTH_OF_A_PROOF);
        let found = search::simplest(&cases.collect::<Vec<_>>(), &vocabulary, budget)?;
        let Some(condition) = found.filter(|found| found.weight() <= heaviest) else { break };
        let finding = match decided(family, &condition, true, budget)? {
            Ok(Finding::Holds) => {
                own = Some((condition, Reach::EverySize));
                break;
            }
            beyond if tally.is_whole => {
                own.get_or_insert((condition, Reach::Tally(beyond.as_ref().err().cloned())));
                beyond
            }
            _ => match decided(family, &condition, false, budget)? {
                refuted @ Ok(Finding::FailsFor { first_wins: Some(_), .. }) => refuted,
                other => {
                    let holds = matches!(other, Ok(Finding::Holds));
                    own =
                        Some((condition, if holds { Reach::EveryMember } else { Reach::Tally(other.err()) }));
                    break;
                }
            },
        };
        let Ok(Finding::FailsFor { member, first_wins: Some(first_wins) }) = finding else { break };
        let values = family.free_names().iter().map(|(place, _)| member[*place]).collect();
        members.push((values, Some(if first_wins { Player::First } else { Player::Second })));
    }
    Ok(own.map(|(condition, reach)| {
        let second = &family.program.names().players[1];
        let offered = verify::offered(&format!("expect {second} wins exactly when {condition}"), family);
        MemberRule { condition, is_decisive, reach, offered }
    }))
}

fn decided(
    family: &Family,
    second_wins: &Condition,
    beyond_ranges: bool,
    budget: &Budget,
) -> Result<Result<Finding, Obstacle>, Fault> {
    let claim = verify::claim(&format!("expect Second wins exactly when {second_wins}"), family);
    // Beside a file's own questions, a rule that a table has shown for every member is enough.
    let is_wanted = family.setup.after.is_none() && (family.program.asks.is_empty() || !beyond_ranges);
    let Some(claim) = claim.filter(|_| is_wanted) else { return Ok(Err(Obstacle::Question)) };
    let (program, start) = (&family.program, family.setup.at.as_ref());
    let subject = Subject {
        program,
        needed: family.game_needs(None),
        start,
        filter: None,
        skips_finished: true,
        beyond_ranges,
    };
    Ok(prove::within(budget, 2 * PATIENT, |trial| subject.decide(&claim.kind, None, trial))?)
}

impl FamilyExplanation {
    /// The rule for who wins, if it is known for every member.
    pub fn second_wins(&self) -> Option<&MemberRule> {
        let is_whole = self.tally.as_ref().is_some_and(|tally| tally.is_whole);
        self.winners.as_ref().filter(|rule| is_whole || !matches!(rule.reach, Reach::Tally(_)))
    }

    /// Whether the rule for who wins would hold if no range had an upper end.
    pub fn is_for_every_size(&self) -> bool {
        self.winners.as_ref().is_some_and(|rule| rule.reach == Reach::EverySize)
    }

    /// Whether the rule for who wins holds for every member, by more than a table.
    pub fn is_proved(&self) -> bool {
        let has_theory = self.theory.as_ref().is_some_and(Theory::is_proved);
        self.second_wins().is_some_and(|rule| has_theory || !matches!(rule.reach, Reach::Tally(_)))
    }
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
