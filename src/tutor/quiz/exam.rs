//! Games in the manner of tasks 19, 20 and 21 of the Russian informatics exam.

use std::rc::Rc;

use super::positions::ask;
use super::{GameFile, Task};
use crate::budget::Budget;
use crate::dice::Dice;
use crate::failure::Fallible;
use crate::judge::{Family, Rulebook};
use crate::rules::{Action, Change, Fold, Input, MoveRule, On, Op, Rules, Target, Term};
use crate::syntax::tree::{Arithmetic, Comparison, Ending, Rounding, Verdict};

/// More would not read as one sentence.
const MOST_MOVES: usize = 6;

/// Rules that an exam paper could have: piles of stones, a few plain moves and a bound that ends the game.
#[derive(Clone, Debug)]
pub struct ExamRules {
    pub players: [String; 2],
    /// `None` stands for the varied name.
    pub piles: Vec<Option<i64>>,
    pub name: String,
    pub lowest: i64,
    pub highest: Option<i64>,
    pub moves: Vec<(Change, i64)>,
    pub watched: Watched,
    /// The game ends at this number or beyond it.
    pub target: i64,
    pub shrinks: bool,
    /// A move that leaves more than this loses.
    pub ceiling: Option<i64>,
    pub never_repeat_opponent: bool,
    pub never_repeat_own: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watched {
    Total,
    Product,
    Largest,
}

impl ExamRules {
    pub fn of(family: &Family, rulebook: &Rulebook) -> Option<ExamRules> {
        let program = &family.program;
        let Rules {
            names,
            moves,
            requires,
            verdicts,
            targets,
            ending,
            ending_span: _,
            never_repeat_opponent,
            never_repeat_own,
            allows_negatives,
            jumps,
        } = &program.rules;
        let is_plain = requires.is_empty() && jumps.is_empty() && !allows_negatives && names.vars.is_empty();
        let is_untold =
            rulebook.told.is_none() && !rulebook.says_stuck && !questions_use_a_let(family, rulebook);
        let ([varied], [target]) = (program.varied(), &targets[..]) else { return None };
        let ([run], Term::Apply(Op::Gather, piles, _)) =
            (&varied.domain.runs[..], &program.piles.as_ref()?.term)
        else {
            return None;
        };
        let piles = piles.iter().map(|pile| match pile {
            Term::Constant { index, .. } if *index == varied.constant => Some(None),
            _ => pile.as_number().map(Some),
        });
        let piles: Vec<Option<i64>> = piles.collect::<Option<_>>()?;
        let moves = moves.iter().map(plain_moves).collect::<Option<Vec<_>>>()?.concat();
        let (watched, target, shrinks) = bound(target, piles.len())?;
        let ceiling = match &verdicts[..] {
            [] => None,
            [(Verdict::Lose, clause)] if watched == Watched::Total && !shrinks => {
                Some(ceiling(&clause.term).filter(|ceiling| *ceiling >= target)?)
            }
            _ => return None,
        };
        let fits = is_plain
            && is_untold
            && *ending == Ending::LastMoveWins
            && piles.len() <= 3
            && moves.len() <= MOST_MOVES;
        let is_a_task = !program.asks.is_empty() && run.start() < run.end() && family.setup.at.is_none();
        (fits && is_a_task).then(|| ExamRules {
            players: names.players.clone(),
            piles,
            name: varied.name.clone(),
            lowest: *run.start(),
            highest: (!varied.domain.open).then_some(*run.end()),
            moves,
            watched,
            target,
            shrinks,
            ceiling,
            never_repeat_opponent: *never_repeat_opponent,
            never_repeat_own: *never_repeat_own,
        })
    }
}

/// An exam paper gives numbers, so a question could not speak of their names.
fn questions_use_a_let(family: &Family, rulebook: &Rulebook) -> bool {
    let is_varied = |name: &String| family.program.varied().iter().any(|varied| varied.name == *name);
    let lets = || rulebook.constants.iter().map(|(name, _)| name).filter(|name| !is_varied(name));
    let mut words = family
        .program
        .asks
        .iter()
        .flat_map(|ask| ask.question.text().split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.any(|word| lets().any(|name| name.to_lowercase() == word.to_lowercase()))
}

fn plain_moves(rule: &MoveRule) -> Option<Vec<(Change, i64)>> {
    let MoveRule {
        action: Action::Short(change, amounts), on: On::EachPile, guard: None, uses: None, ..
    } = rule
    else {
        return None;
    };
    let least = match change {
        Change::Add | Change::Take => 1,
        Change::Multiply | Change::Divide(_) => 2,
        Change::Become => return None,
    };
    let amounts = amounts.as_runs()?.into_iter().flat_map(|(low, high)| low..=high).take(MOST_MOVES + 1);
    amounts.map(|amount| (amount >= least).then_some((*change, amount))).collect()
}

/// What is watched, the first number at which the game ends, and whether it ends below that.
fn bound(target: &Target, piles: usize) -> Option<(Watched, i64, bool)> {
    use Term::{Apply, Read};
    let watched = match (&target.watched, target.watched.arguments()) {
        (Read(Input::Total), _) => Watched::Total,
        (Apply(Op::Fold(Fold::Product), ..), [Read(Input::Piles)]) => Watched::Product,
        (Apply(Op::Fold(Fold::Max), ..), [Read(Input::Piles)]) => Watched::Largest,
        (Apply(Op::Arithmetic(Arithmetic::Multiply), ..), [Read(Input::Pile(a)), Read(Input::Pile(b))])
            if piles == 2 && a != b =>
        {
            Watched::Product
        }
        _ => return None,
    };
    let goal = target.goal.as_number()?;
    let (goal, shrinks) = match target.sign {
        Comparison::AtLeast => (goal, false),
        Comparison::Greater => (goal.checked_add(1)?, false),
        Comparison::AtMost => (goal, true),
        Comparison::Less => (goal.checked_sub(1)?, true),
        Comparison::Equal | Comparison::Unequal => return None,
    };
    (watched == Watched::Total || !shrinks && piles > 1).then_some((watched, goal, shrinks))
}

fn ceiling(condition: &Term) -> Option<i64> {
    match (condition, condition.arguments()) {
        (Term::Apply(Op::Compare(Comparison::Greater), ..), [Term::Read(Input::Total), most]) => {
            most.as_number()
        }
        _ => None,
    }
}

/// The text of a new game with its three tasks.
fn random_text(two_piles: bool, dice: &mut Dice) -> String {
    let (small, factor) = (dice.number(1..=3), dice.number(2..=3));
    let (middle, has_three) = (small + dice.number(1..=3), !two_piles && dice.toss());
    let other_pile = two_piles.then(|| dice.number(3..=15));
    let shrinks = !two_piles && dice.small(..3) == 0;
    let (changes, sign, target, low, high) = if shrinks {
        let target = dice.number(8..=if factor == 2 { 33 } else { 14 });
        let high = ((target + 10) * factor * factor).min(target + 140);
        ([Change::Take, Change::Divide(Rounding::Down)], "≤", target, target + 1, high)
    } else {
        let target = dice.number(if two_piles { 40..=130 } else { 25..=130 });
        ([Change::Add, Change::Multiply], "≥", target, 1, target - 1 - other_pile.unwrap_or(0))
    };
    let mut moves = vec![changes[0].label(small)];
    moves.extend(has_three.then(|| changes[0].label(middle)));
    moves.push(changes[1].label(factor) + if shrinks { " down" } else { "" });
    let is_unlucky = two_piles || !shrinks && dice.toss();
    format!(
        "players Petya, Vanya\nvary S in {low}..{high}\nstart {}S\nmoves {}\ntarget {sign} {target}\n\
         ask \"19\": min S where Vanya {} in 1\n\
         ask \"20\": {} S where Petya wins in 2\n\
         ask \"21\": {} S where Vanya wins in 2\n",
        other_pile.map(|pile| format!("{pile}, ")).unwrap_or_default(),
        moves.join(", "),
        if is_unlucky { "could win" } else { "wins" },
        if dice.toss() { "min 2" } else { "min and max" },
        if dice.small(..4) == 0 { "max" } else { "min" },
    )
}

/// Tasks 19, 20 and 21 on one new game.
pub fn tasks(two_piles: bool, dice: &mut Dice, budget: &Budget) -> Fallible<Vec<Task>> {
    loop {
        let source = Rc::new(GameFile::written(&random_text(two_piles, dice), budget)?);
        let mut tasks = Vec::new();
        for (index, wanted) in [1, 2, 1].into_iter().enumerate() {
            match ask(&source, index, budget)? {
                Some(task) if is_fair(&task, wanted) => tasks.push(task),
                _ => break,
            }
        }
        if tasks.len() == 3 {
            return Ok(tasks);
        }
    }
}

/// As many different values as the wording promises, and none that is only the end of the range.
fn is_fair(task: &Task, wanted: usize) -> bool {
    let Task::Ask(source, _, values) = task else { return false };
    let is_inside =
        |rules: &ExamRules| values.iter().all(|&value| value != rules.lowest && Some(value) != rules.highest);
    values.len() == wanted && values.is_sorted_by(|a, b| a < b) && source.exam.as_ref().is_some_and(is_inside)
}
