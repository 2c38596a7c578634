//! Whether a game with a target can end for want of a move, which its players would not expect.

use super::case::{Case, Scope};
use super::cases::Reach;
use super::{Family, Member};
use crate::budget::Budget;
use crate::game::{Game, Mover, Walk};
use crate::rules::{Action, Change, Evaluator, Fault, Input, MoveRule, On, Position, Rules, Target, Term};
use crate::syntax::tree::{Comparison, Rounding};

/// The steps spent on looking for a position with no move: about a millisecond.
const TRIAL: u64 = 200_000;
/// The members of a family that stand for the rest.
const MEMBERS: u64 = 64;

/// Whether the game has a target or an end rule, yet is over here only because no move is legal.
pub fn is_stuck(game: &Game, position: &Position, budget: &Budget) -> Result<bool, Fault> {
    let has_goal = !(game.rules.targets.is_empty() && game.rules.verdicts.is_empty());
    let mut mover = Mover::new(game, budget);
    Ok(has_goal && mover.verdict(position)?.is_none() && mover.end(position)?.is_some())
}

/// In doubt it is true: the rule for being stuck holds in every game, so to say it is never wrong.
pub fn may_get_stuck(family: &Family, budget: &Budget) -> bool {
    let (mut seen, mut is_safe) = (0, true);
    let searched =
        Scope::whole(family).each(Reach::Usual, &budget.trial(TRIAL), |case: &Case, _: &mut Evaluator| {
            let member = case.member()?;
            is_safe = always_has_a_move(member) || !gets_stuck(member, case.budget)?;
            seen += 1;
            Ok(is_safe && seen < MEMBERS)
        });
    searched.is_err() || !is_safe
}

fn gets_stuck(member: &Member, budget: &Budget) -> Result<bool, Fault> {
    let mut walk = Walk::from(member.game(), &member.start, budget)?;
    while let Some(visit) = walk.next()? {
        if visit.end.is_some() && is_stuck(member.game(), visit.position, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// By the rules alone: some move is legal until the total meets the one target.
fn always_has_a_move(member: &Member) -> bool {
    let rules = &member.game().rules;
    let Rules {
        moves,
        requires,
        targets,
        never_repeat_opponent,
        never_repeat_own,
        jumps,
        allows_negatives,
        // These only end the game sooner, or say who has won.
        verdicts: _,
        ending: _,
        ending_span: _,
        names: _,
    } = rules;
    let [Target { watched: Term::Read(Input::Total), sign, goal: Term::Number(goal), span: _ }] = targets[..]
    else {
        return false;
    };
    let (Some(total), piles @ 1..) = (member.start.total(), member.start.piles.len() as i64) else {
        return false;
    };
    if !requires.is_empty() || !jumps.is_empty() || !rules.keeps_pile_count() {
        return false;
    }
    // The least that the largest pile can hold while the game goes on.
    let is_falling =
        matches!(sign, Comparison::Less | Comparison::AtMost | Comparison::Equal) && total > goal;
    let last = goal.saturating_sub((sign == Comparison::Less).into());
    let largest = if is_falling && last >= 0 { last / piles + 1 } else { 0 };
    let always_legal = moves.iter().map(|rule| {
        let MoveRule { action, on, guard: None, uses: None, span: _ } = rule else { return 0 };
        let held = if *on == On::EachPile || piles == 1 { largest } else { 0 };
        let spare = if *allows_negatives { i64::MAX } else { held };
        let Action::Short(change, amounts) = action else { return matches!(action, Action::Pass).into() };
        let (least, most) = match (change, sign) {
            (Change::Add, Comparison::Equal) if total < goal => (1, 1),
            (Change::Take, Comparison::Equal) if total > goal => (1, spare.min(1)),
            (_, Comparison::Equal) => return 0,
            (Change::Add, _) => (1, i64::MAX),
            (Change::Take, _) => (1, spare),
            (Change::Divide(Rounding::Down | Rounding::Up), _) if held > 1 => (2, i64::MAX),
            (Change::Multiply | Change::Divide(_) | Change::Become, _) => return 0,
        };
        let runs = amounts.as_runs().unwrap_or_default().into_iter();
        runs.map(|(low, high)| (low.max(least)..=high.min(most)).take(3).count()).sum()
    });
    always_legal.sum::<usize>() > usize::from(*never_repeat_opponent) + usize::from(*never_repeat_own)
}
