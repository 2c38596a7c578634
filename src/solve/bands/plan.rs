//! The rules of a game that bands can solve, laid along a line on which every move leads down.

use num_integer::Integer;

use super::ramp::{LONGEST_PERIOD, Ramp};
use crate::budget::Budget;
use crate::game::Game;
use crate::rules::{
    Action, Change, Clause, Effect, Evaluator, Function, LongMove, MoveRule, Op, Place, Position, Rules,
    Scene, Target, Term, compare,
};
use crate::solve::value::Outcome;
use crate::syntax::tree::{Arithmetic, Comparison, Rounding, Verdict};

/// The longest step, and the most moves.
const LONGEST_STEP: i128 = 1 << 12;
const MOST_MOVES: usize = u64::BITS as usize;
/// The most phases in all the zones together.
const MOST_PHASES: i128 = 1 << 14;

/// For the player to move. `None` where no move may lead.
pub type Cell = Option<Outcome>;

pub struct Plan {
    /// A pile times this is its place on the line.
    pub direction: i128,
    pub moves: Vec<Shift>,
    /// The longest step.
    pub reach: usize,
    /// Ascending. The first has no live place, and reaches down for ever.
    pub zones: Vec<Zone>,
    pub stuck: Outcome,
}

#[derive(Clone)]
pub enum Shift {
    /// Down by any amount from the one to the other.
    Step(i128, i128),
    /// To this place, which is never lower for a higher start.
    Leap(Ramp),
}

/// A stretch in which the rules go round in the same few phases.
pub struct Zone {
    pub start: i128,
    pub phases: Vec<Phase>,
}

#[derive(Clone, Copy)]
pub enum Phase {
    Ended(Cell),
    /// With a bit for each move whose guard holds.
    Live(u64),
}

/// A move as the rules have it, with the values of its `for` names. Its shift is one of piles, not yet of places.
struct Guarded<'a> {
    shift: Shift,
    rule: &'a MoveRule,
    locals: Vec<i64>,
    /// The pile must be a multiple of this.
    divisor: i64,
}

/// The piles at which some condition changes, and the period with which they all repeat between those.
struct Marks {
    piles: Vec<i128>,
    period: i128,
}

impl Plan {
    /// `None` unless the game has steps that all go one way, and some move that is no step.
    pub fn of(game: &Game, origin: i64, budget: &Budget) -> Option<Plan> {
        let Rules {
            moves,
            requires,
            verdicts,
            targets,
            jumps,
            allows_negatives: false,
            never_repeat_opponent: false,
            never_repeat_own: false,
            // This is `last_move`.
            ending: _,
            ending_span: _,
            names: _,
        } = &game.rules
        else {
            return None;
        };
        let moves =
            moves.iter().map(guarded).collect::<Option<Vec<_>>>()?.into_iter().flatten().collect::<Vec<_>>();
        let steps = || {
            moves.iter().filter_map(|each| {
                if let Shift::Step(low, high) = each.shift { Some([low, high]) } else { None }
            })
        };
        let (least, most) = (steps().flatten().min()?, steps().flatten().max()?);
        let (direction, reach) = if least > 0 { (-1, most) } else { (1, -least) };
        let is_suited = (least > 0 || most < 0) && reach <= LONGEST_STEP && steps().count() < moves.len();
        if !is_suited || !jumps.is_empty() || moves.len() > MOST_MOVES {
            return None;
        }
        let mut marks = Marks { piles: vec![0], period: 1 };
        for Guarded { rule, locals, divisor, shift: _ } in &moves {
            marks.repeat(i128::from(*divisor))?;
            rule.guard.iter().try_for_each(|guard| marks.condition(guard, locals))?;
        }
        let mut conditions = requires.iter().chain(verdicts.iter().map(|(_, condition)| condition));
        conditions.try_for_each(|condition| marks.condition(&condition.term, &[]))?;
        targets.iter().try_for_each(|target| marks.comparison(&target.watched, &target.goal, &[]))?;
        let mut referee =
            Probe { rules: &game.rules, moves: &moves, origin, evaluator: Evaluator::new(budget) };
        let zones = marks.zones(direction, |pile| referee.phase(pile))?;
        let moves = moves.iter().map(|each| each.shift.along(direction)).collect::<Option<_>>()?;
        Some(Plan { direction, moves, reach: reach as usize, zones, stuck: outcome(game.rules.last_move()) })
    }
}

impl Zone {
    pub fn phase(&self, place: i128) -> Phase {
        match self.phases[..] {
            [only] => only,
            _ => self.phases[(place - self.start).rem_euclid(self.phases.len() as i128) as usize],
        }
    }
}

impl Shift {
    fn along(&self, direction: i128) -> Option<Shift> {
        Some(match self {
            Shift::Step(low, high) => Shift::Step(low.abs().min(high.abs()), low.abs().max(high.abs())),
            Shift::Leap(ramp) => {
                let ramp = Ramp::new(ramp.period(), |place| direction * ramp.at(direction * place))?;
                Shift::Leap(Some(ramp).filter(Ramp::never_falls)?)
            }
        })
    }
}

/// For the player who is left with the end of the game.
fn outcome(verdict: Verdict) -> Outcome {
    match verdict {
        Verdict::Win => Outcome::Loss,
        Verdict::Lose => Outcome::Win,
        Verdict::Draw => Outcome::Draw,
    }
}

/// Each value of a fixed list, if they are few.
fn few(values: &Term) -> Option<Vec<i64>> {
    let values: Vec<i64> =
        values.as_runs()?.into_iter().flat_map(|(low, high)| low..=high).take(MOST_MOVES + 1).collect();
    (values.len() <= MOST_MOVES).then_some(values)
}

fn guarded(rule: &MoveRule) -> Option<Vec<Guarded<'_>>> {
    let MoveRule { action, uses: None, on: _, guard: _, span: _ } = rule else { return None };
    let to = |after: Ramp, locals: Vec<i64>, divisor: i64| {
        let is_step = after.period() == 1 && after.rise == 1;
        let shift = if is_step { Shift::Step(after.at(0), after.at(0)) } else { Shift::Leap(after) };
        Guarded { shift, rule, locals, divisor }
    };
    match action {
        Action::Pass => None,
        Action::Short(change @ (Change::Add | Change::Take), amounts)
            if let Some(runs) = amounts.as_runs() =>
        {
            let sign = if *change == Change::Add { 1 } else { -1 };
            let step = |(low, high): (i64, i64)| Shift::Step(sign * i128::from(low), sign * i128::from(high));
            Some(
                runs.into_iter()
                    .map(|run| Guarded { shift: step(run), rule, locals: Vec::new(), divisor: 1 })
                    .collect(),
            )
        }
        Action::Short(change, amounts) => {
            let amounts = if amounts.has_items() {
                few(amounts)?.into_iter().map(Term::Number).collect()
            } else {
                vec![amounts.clone()]
            };
            let each = amounts.iter().map(|amount| {
                let divisor =
                    if *change == Change::Divide(Rounding::Exactly) { amount.as_number()? } else { 1 };
                Some(to(changed(*change, &Ramp::of(amount, &[])?)?, Vec::new(), divisor))
            });
            each.collect()
        }
        Action::Long(LongMove { loops, effects, name: _ }) => {
            let [Effect { place: Place::ThisPile | Place::Pile(_), value, span: _ }] = &effects[..] else {
                return None;
            };
            let choices = match &loops[..] {
                [] => vec![Vec::new()],
                [(_, values)] => few(values)?.into_iter().map(|value| vec![value]).collect(),
                _ => return None,
            };
            choices.into_iter().map(|locals| Some(to(Ramp::of(value, &locals)?, locals, 1))).collect()
        }
    }
}

fn changed(change: Change, amount: &Ramp) -> Option<Ramp> {
    let pile = Ramp::pile()?;
    match change {
        Change::Add => pile.calculate(Arithmetic::Add, amount),
        Change::Take => pile.calculate(Arithmetic::Subtract, amount),
        Change::Multiply => pile.calculate(Arithmetic::Multiply, amount),
        Change::Divide(Rounding::Down | Rounding::Exactly) => pile.calculate(Arithmetic::Div, amount),
        Change::Divide(Rounding::Up) => {
            let below = pile.calculate(Arithmetic::Subtract, &Ramp::fixed(1)?)?;
            below.calculate(Arithmetic::Div, amount)?.calculate(Arithmetic::Add, &Ramp::fixed(1)?)
        }
        Change::Become => Some(amount.clone()),
    }
}

impl Marks {
    fn repeat(&mut self, period: i128) -> Option<()> {
        self.period = self.period.lcm(&period);
        (1..=LONGEST_PERIOD).contains(&self.period).then_some(())
    }

    fn condition(&mut self, condition: &Term, locals: &[i64]) -> Option<()> {
        let Term::Apply(op, parts, _) = condition else { return condition.as_number().map(drop) };
        match op {
            Op::Not | Op::And | Op::Or => parts.iter().try_for_each(|part| self.condition(part, locals)),
            Op::Compare(_) | Op::Chain(_) => {
                parts.windows(2).try_for_each(|pair| self.comparison(&pair[0], &pair[1], locals))
            }
            Op::Function(Function::Even | Function::Odd) => {
                self.repeat(2 * Ramp::of(&parts[0], locals)?.period())
            }
            Op::In => {
                let mut ends = parts[1].as_runs()?.into_iter().flat_map(<[i64; 2]>::from);
                ends.try_for_each(|end| self.comparison(&parts[0], &Term::Number(end), locals))
            }
            _ => None,
        }
    }

    fn comparison(&mut self, one: &Term, other: &Term, locals: &[i64]) -> Option<()> {
        let difference = Ramp::of(one, locals)?.calculate(Arithmetic::Subtract, &Ramp::of(other, locals)?)?;
        self.piles.extend(difference.crossings(0));
        self.repeat(difference.period()).filter(|()| self.piles.len() as i128 <= MOST_PHASES)
    }

    /// Each marked pile is a zone of its own, and so is each stretch between two of them.
    fn zones(self, direction: i128, mut phase: impl FnMut(i128) -> Option<Phase>) -> Option<Vec<Zone>> {
        let mut starts: Vec<i128> =
            self.piles.iter().flat_map(|pile| [direction * pile, direction * pile + 1]).collect();
        starts.sort_unstable();
        starts.dedup();
        starts.insert(0, starts[0] - self.period);
        (self.period * starts.len() as i128 <= MOST_PHASES).then_some(())?;
        let ends = starts[1..].iter().copied().chain([i128::MAX]);
        let zones = starts.iter().zip(ends).map(|(&start, end)| {
            let places = start..end.min(start + self.period);
            Some(Zone { start, phases: places.map(|place| phase(direction * place)).collect::<Option<_>>()? })
        });
        let has_bottom =
            |zones: &Vec<Zone>| zones[0].phases.iter().all(|phase| matches!(phase, Phase::Ended(_)));
        zones.collect::<Option<_>>().filter(has_bottom)
    }
}

/// Tries the rules on single piles.
struct Probe<'a> {
    rules: &'a Rules,
    moves: &'a [Guarded<'a>],
    /// A live pile. Play keeps to its side of an exact target.
    origin: i64,
    evaluator: Evaluator,
}

impl Probe<'_> {
    /// `None` if a rule fails there.
    fn phase(&mut self, pile: i128) -> Option<Phase> {
        if pile < 0 {
            return Some(Phase::Ended(None));
        }
        let (rules, pile) = (self.rules, i64::try_from(pile).ok()?);
        let (here, origin) = (Position::of_piles([pile]), Position::of_piles([self.origin]));
        let mut number = |term: &Term, position: &Position, locals: &[i64]| {
            self.evaluator.locals[..locals.len()].copy_from_slice(locals);
            self.evaluator.number(term, &Scene::at(position, &rules.ending_span)).ok()
        };
        let mut verdict = None;
        for Clause { term, span: _ } in &rules.requires {
            if number(term, &here, &[])? == 0 {
                return Some(Phase::Ended(None));
            }
        }
        for (given, Clause { term, span: _ }) in &rules.verdicts {
            verdict = verdict.or((number(term, &here, &[])? != 0).then_some(*given));
        }
        for Target { watched, sign, goal, span: _ } in &rules.targets {
            let mut sides = |position| Some((number(watched, position, &[])?, number(goal, position, &[])?));
            let ((now, wanted), (first, first_wanted)) = (sides(&here)?, sides(&origin)?);
            if *sign == Comparison::Equal && now.cmp(&wanted) == first_wanted.cmp(&first) {
                return Some(Phase::Ended(None));
            }
            verdict = verdict.or(compare(*sign, now, wanted).then_some(rules.last_move()));
        }
        if let Some(verdict) = verdict {
            return Some(Phase::Ended(Some(outcome(verdict))));
        }
        let mut allowed = 0;
        for (bit, Guarded { rule, locals, divisor, shift: _ }) in self.moves.iter().enumerate() {
            let holds = rule.guard.as_ref().map_or(Some(1), |guard| number(guard, &here, locals))? != 0;
            allowed |= u64::from(holds && pile % divisor == 0) << bit;
        }
        Some(Phase::Live(allowed))
    }
}
