//! The rules of a game, as an arena. Every part of a rule is named here, so that a new one cannot be overlooked.

use super::lists::Item;
use super::{Constant, Lowerer, Parts};
use crate::budget::Budget;
use crate::prove::arena::{Arena, MOST_COORDINATES, Remainder, Steps, Transition};
use crate::prove::automaton::{Predicate, Track};
use crate::prove::formula::{Derived, Formula, Number};
use crate::prove::{Obstacle, Provable};
use crate::rules::{
    Action, Change, Effect, Fold, Input, Jump, LongMove, MoveRule, Op, Place, Rules, Target, Term,
};
use crate::syntax::tree::{Comparison, Ending, Rounding, Verdict};

/// No arena has more moves, once each pile and each written-out `for` value has its own.
const MOST_MOVES: usize = 256;

/// A move as it is written, before the rules that every move obeys.
pub struct Proposal {
    /// Its value is the amount of a short move.
    pub item: Item,
    /// The amount, or the values of the `for` names.
    pub values: Vec<Number>,
    pub after: Parts,
}

impl Proposal {
    /// When it can leave a pile of this size.
    pub fn leaves(&self, pile: usize, size: &Number) -> Formula {
        self.item.condition.clone().and(self.after.piles[pile].equals(size)).for_some(&self.item.choices)
    }
}

impl Arena {
    /// `parameters` are the tracks of the varied names that the rules read.
    pub fn of(
        rules: &Rules,
        piles: usize,
        (constants, parameters): (&[Constant], Vec<Track>),
        keeps_remainders: bool,
        budget: &Budget,
    ) -> Provable<Arena> {
        let Rules {
            names,
            moves,
            requires,
            verdicts: _,
            targets,
            ending,
            ending_span: _,
            never_repeat_opponent,
            never_repeat_own,
            allows_negatives,
            jumps: _,
        } = rules;
        let stuck_loses = match ending {
            _ if *never_repeat_opponent || *never_repeat_own => return Err(Obstacle::Memory.into()),
            _ if *allows_negatives => return Err(Obstacle::Negatives.into()),
            _ if names.vars.iter().any(|(_, kind)| kind.has_items()) => return Err(Obstacle::Lists.into()),
            Ending::HighestScoreWins => return Err(Obstacle::Scores.into()),
            Ending::LastMoveWins => true,
            Ending::LastMoveLoses => false,
        };
        let reads_turn = rules.terms().any(|term| term.reads(Input::Player) || term.reads(Input::Mover));
        let mut arena =
            Arena { piles, vars: names.vars.len(), reads_turn, parameters, stuck_loses, ..Arena::default() };
        if arena.coordinates().len() > MOST_COORDINATES {
            return Err(Obstacle::TooLarge.into());
        }
        let mut lowerer = Lowerer::new(constants, arena.parts(), budget);
        for Target { watched, sign, goal, span: _ } in targets {
            let (watched, goal) = (lowerer.number(watched)?, lowerer.number(goal)?);
            if *sign == Comparison::Equal {
                arena.limits.extend([goal.at_least(&watched), watched.at_least(&goal)]);
            }
            arena.targets.push((watched, goal));
        }
        if keeps_remainders {
            arena.steps = moves.iter().find_map(|rule| lowerer.varied_steps(rule, &arena));
            lowerer.parts = arena.parts();
        }
        for require in requires {
            arena.limits.push(Lowerer::new(constants, arena.parts(), budget).condition(&require.term)?);
        }
        (arena.ended, arena.ended_lost) = lowerer.ends(rules)?;
        for (index, rule) in moves.iter().enumerate() {
            for pile in rule.on.piles(piles) {
                let lower = |lowerer: &mut Lowerer| lowerer.moves(rules, (index, pile), &arena);
                let lowered =
                    lowerer.given(arena.ended.clone().not(), |lowerer| lowerer.with_loops(lower))?;
                arena.moves.extend(lowered);
            }
            if arena.moves.len() > MOST_MOVES {
                return Err(Obstacle::TooLarge.into());
            }
        }
        Ok(Arena { faults: lowerer.faults, ..arena })
    }
}

impl Lowerer<'_> {
    /// When a rule ends the game, and when the player to move has then lost.
    fn ends(&mut self, rules: &Rules) -> Provable<(Formula, Formula)> {
        let (mut ended, mut lost) = (Formula::Truth(false), Vec::new());
        let mut add = |lowerer: &mut Self, verdict, lower: &dyn Fn(&mut Self) -> Provable<Formula>| {
            let applies = lowerer.given(ended.clone().not(), lower)?;
            match verdict {
                Verdict::Win => lost.push(ended.clone().not().and(applies.clone())),
                Verdict::Lose => {}
                Verdict::Draw => return Err(Obstacle::Draws.into()),
            }
            ended = ended.clone().or(applies);
            Provable::Ok(())
        };
        for (verdict, condition) in &rules.verdicts {
            add(self, *verdict, &|lowerer| lowerer.condition(&condition.term))?;
        }
        for Target { watched, sign, goal, span: _ } in &rules.targets {
            add(self, rules.last_move(), &|lowerer| {
                Ok(lowerer.number(watched)?.compared(*sign, &lowerer.number(goal)?))
            })?;
        }
        Ok((ended, Formula::any(lost)))
    }

    /// A range of steps whose longest is varied, as in `+1..K`.
    fn varied_steps(&mut self, rule: &MoveRule, arena: &Arena) -> Option<Steps> {
        let range = match &rule.action {
            Action::Short(_, amounts) => amounts,
            Action::Long(long) => &long.loops.first()?.1,
            Action::Pass => return None,
        };
        let Term::Apply(Op::Range, ends, _) = range else { return None };
        let longest = match &ends[1] {
            Term::Apply(Op::Fold(Fold::Min), limits, _) => {
                limits.iter().find(|limit| !limit.reads_position())?
            }
            longest => longest,
        };
        let (shortest, longest) = (self.number(&ends[0]).ok()?, self.number(longest).ok()?);
        let modulus = shortest.plus(&longest);
        (modulus.as_constant().is_none() && arena.is_fixed(&modulus)).then_some(Steps { shortest, modulus })
    }

    fn moves(
        &mut self,
        rules: &Rules,
        (rule, pile): (usize, usize),
        arena: &Arena,
    ) -> Provable<Vec<Transition>> {
        let mut moves = Vec::new();
        for Proposal { item, values, after } in self.proposals(&rules.moves[rule], pile)? {
            let (before, is_pass) = (self.parts.clone(), matches!(rules.moves[rule].action, Action::Pass));
            let pairs = before.piles.iter().zip(&after.piles).chain(before.vars.iter().zip(&after.vars));
            let changes =
                Formula::any(pairs.map(|(old, new)| old.equals(new).not())).or(Formula::Truth(is_pass));
            let after_jumps = self.jumped(after.clone(), &rules.jumps)?;
            let floors = [&after, &after_jumps].map(|after| {
                let changed = after.piles.iter().zip(&before.piles).filter(|(new, old)| new != old);
                Formula::all(changed.map(|(pile, _)| pile.is_negative().not()))
            });
            let fits = Formula::all([
                changes,
                floors[0].clone(),
                floors[usize::from(!rules.jumps.is_empty())].clone(),
            ]);
            let mut after =
                Parts { turn: before.turn.map(|turn| Number::from(1).minus(&turn)), ..after_jumps };
            let allowed = self
                .given(item.is_there().and(fits.clone()), |lowerer| lowerer.allows(rules, &after, arena))?;
            let legal = Formula::all([item.condition.clone(), fits, allowed]);
            self.given(item.is_there().and(legal.clone()), |lowerer| {
                // A `var` may go below 0, but no track can hold it there.
                after.vars.iter().for_each(|var| lowerer.fails_if(var.is_negative()));
                for (kept, of) in after.remainders.iter_mut().zip(arena.distances(&after.piles)) {
                    let change = of.minus(&kept.of);
                    if change != Number::default() {
                        *kept = Remainder {
                            of,
                            value: lowerer.wrapped(kept.value.plus(&change), &kept.modulus)?,
                            ..kept.clone()
                        };
                    }
                }
                Ok(())
            })?;
            let next =
                after.numbers().into_iter().enumerate().filter(|(track, new)| *new != Number::on(*track));
            moves.push(Transition { rule, pile, choices: item.choices, values, legal, next: next.collect() });
        }
        Ok(moves)
    }

    fn jumped(&mut self, mut after: Parts, jumps: &[Jump]) -> Provable<Parts> {
        for (landing, before) in after.piles.iter_mut().zip(self.parts.piles.clone()) {
            let landed = landing.clone();
            for Jump { from, to, span: _ } in jumps.iter().rev() {
                let jumps = landed.equals(&before).not().and(landed.equals(&self.number(from)?));
                *landing = Number::derived(Derived::If(jumps, self.number(to)?, landing.clone()))?;
            }
        }
        Ok(after)
    }

    /// What `require` and the exact targets ask of the position after a move.
    fn allows(&mut self, rules: &Rules, after: &Parts, arena: &Arena) -> Provable<Formula> {
        self.at(after.clone(), |lowerer| {
            let mut allowed = Formula::Truth(true);
            for require in &rules.requires {
                allowed =
                    allowed.clone().and(lowerer.given(allowed, |lowerer| lowerer.condition(&require.term))?);
            }
            let exact = rules
                .targets
                .iter()
                .zip(&arena.targets)
                .filter(|(target, _)| target.sign == Comparison::Equal);
            for (target, (watched, goal)) in exact {
                let gap = |lowerer: &mut Self| {
                    Ok(lowerer.number(&target.goal)?.minus(&lowerer.number(&target.watched)?))
                };
                let (before, after) = (goal.minus(watched), lowerer.given(allowed.clone(), gap)?);
                let crosses =
                    |before: &Number, after: &Number| before.negated().is_negative().and(after.is_negative());
                allowed = allowed
                    .and(crosses(&before, &after).or(crosses(&before.negated(), &after.negated())).not());
            }
            Ok(allowed)
        })
    }

    /// What a rule does when it is tried on one pile.
    pub fn proposals(&mut self, rule: &MoveRule, pile: usize) -> Provable<Vec<Proposal>> {
        let MoveRule { action, on: _, guard, uses: None, span } = rule else {
            return Err(Obstacle::Memory.into());
        };
        let (change, amounts) = match action {
            Action::Long(long) => {
                self.pile = pile;
                return self.long(long, guard.as_ref(), &Item::of(0.into()), Vec::new());
            }
            Action::Pass => (Change::Add, &Term::Number(0)),
            Action::Short(change, amounts) => (*change, amounts),
        };
        let allowed = Item { condition: self.guard(rule, pile)?, ..Item::of(0.into()) };
        let mut proposals = Vec::new();
        for mut item in self.items_inside(&allowed, amounts)? {
            let mut after = self.parts.clone();
            if let Some(pile) = after.piles.get_mut(pile) {
                let (changed, divides) =
                    changed(change, pile, &item.value)?.ok_or(Obstacle::Arithmetic(span.clone()))?;
                (*pile, item.condition) = (changed, item.condition.and(divides));
            }
            proposals.push(Proposal { values: vec![item.value.clone()], item, after });
        }
        Ok(proposals)
    }

    /// Of a short move.
    pub fn guard(&mut self, rule: &MoveRule, pile: usize) -> Provable<Formula> {
        self.pile = pile;
        rule.guard.as_ref().map_or(Ok(Formula::Truth(true)), |guard| self.condition(guard))
    }

    /// `values` are those of the loops that are already open.
    fn long(
        &mut self,
        long: &LongMove,
        guard: Option<&Term>,
        outer: &Item,
        values: Vec<Number>,
    ) -> Provable<Vec<Proposal>> {
        let LongMove { name: _, loops, effects } = long;
        let Some((_, list)) = loops.get(values.len()) else {
            let holds = guard.map(|guard| self.given(outer.is_there(), |lowerer| lowerer.condition(guard)));
            let condition = outer.condition.clone().and(holds.unwrap_or(Ok(Formula::Truth(true)))?);
            if condition == Formula::Truth(false) {
                return Ok(Vec::new());
            }
            let item = Item { condition, ..outer.clone() };
            let after = self.given(item.is_there(), |lowerer| lowerer.effects(effects))?;
            return Ok(vec![Proposal { item, values, after }]);
        };
        let mut proposals = Vec::new();
        for item in self.items_inside(outer, list)? {
            self.bind(values.len(), item.value.clone());
            proposals.extend(self.long(
                long,
                guard,
                &item,
                [&values[..], std::slice::from_ref(&item.value)].concat(),
            )?);
            if proposals.len() > MOST_MOVES {
                return Err(Obstacle::TooLarge.into());
            }
        }
        Ok(proposals)
    }

    fn effects(&mut self, effects: &[Effect]) -> Provable<Parts> {
        let (mut after, mut written) = (self.parts.clone(), Vec::new());
        for Effect { place, value, span } in effects {
            let pile = match place {
                Place::Pile(index) => *index,
                Place::ThisPile => self.pile,
                Place::PileAt(place) => {
                    let place = self.number(place)?.as_i64().ok_or(Obstacle::Arithmetic(span.clone()))?;
                    usize::try_from(place.saturating_sub(1)).unwrap_or(usize::MAX)
                }
                Place::Var(index) => {
                    after.vars[*index] = self.number(value)?;
                    continue;
                }
                Place::Piles => {
                    after.piles = self.list(value)?;
                    if after.piles.len() != self.parts.piles.len() {
                        return Err(Obstacle::Lists.into());
                    }
                    continue;
                }
                Place::Split | Place::VarAt(..) => return Err(Obstacle::Lists.into()),
                Place::Score => return Err(Obstacle::Scores.into()),
            };
            if pile >= after.piles.len() || written.contains(&pile) {
                self.fails_if(Formula::Truth(true));
                continue;
            }
            written.push(pile);
            after.piles[pile] = self.number(value)?;
        }
        Ok(after)
    }
}

/// What a short move makes of a pile, and when it can. `None` if that is beyond automata.
fn changed(change: Change, pile: &Number, amount: &Number) -> Provable<Option<(Number, Formula)>> {
    let quotient = |number: Number, divisor| Number::derived(Derived::Quotient(number, divisor));
    let changed = match (change, amount.as_constant()) {
        (Change::Add, _) => pile.plus(amount),
        (Change::Take, _) => pile.minus(amount),
        (Change::Become, _) => amount.clone(),
        (Change::Multiply, Some(factor)) => pile.times(factor)?,
        (Change::Divide(Rounding::Up), Some(divisor @ 1..)) => {
            quotient(pile.plus(&Number::constant(divisor - 1)), divisor)?
        }
        (Change::Divide(Rounding::Down), Some(divisor @ 1..)) => quotient(pile.clone(), divisor)?,
        (Change::Divide(Rounding::Exactly), Some(divisor @ 1..)) => {
            return Ok(Some((
                quotient(pile.clone(), divisor)?,
                pile.clone().is(Predicate::MultipleOf(divisor)),
            )));
        }
        (Change::Multiply | Change::Divide(_), _) => return Ok(None),
    };
    Ok(Some((changed, Formula::Truth(true))))
}
