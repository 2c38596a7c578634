//! The legal moves of a position.

use super::super::Answered;
use super::super::expression::{Scope, Value, calculate, index};
use super::{Game, MoveName, Position, Scene, mentions};
use crate::syntax::tree::{
    Arithmetic, Assignment, Comparison, EffectKind, Expr, LongMove, Rounding, ShortMove, StatementKind, Step,
    Uses, Whose,
};

pub struct Move {
    pub after: Position,
    /// The piles before any of them jumped.
    pub landed: Vec<i64>,
    pub score: i64,
}

impl Game<'_> {
    pub fn moves(&self, here: &Position) -> Answered<Vec<Move>> {
        let mut moves = Vec::new();
        for (line, statement) in self.statements.iter().enumerate() {
            match statement {
                StatementKind::Moves { on, moves: shorts } => {
                    let only =
                        on.as_ref().and_then(|on| self.pile_names.iter().position(|name| *name == on.text()));
                    for (place, short) in shorts.iter().enumerate() {
                        for pile in (0..here.piles.len()).filter(|&pile| only.is_none_or(|only| only == pile))
                        {
                            let scene = Scene { game: self, position: here, pile };
                            let tried = short_move(short, &Scope::of(&scene))?.unwrap_or_default();
                            for (amount, becomes) in tried {
                                let mut after = here.clone();
                                after.piles[pile] = becomes;
                                if after != *here || matches!(short.step, Step::Pass) {
                                    let name = (line, place, amount.into_iter().collect());
                                    moves.extend(self.finish(
                                        here,
                                        Move { after, landed: Vec::new(), score: 0 },
                                        name,
                                        &short.uses,
                                    )?);
                                }
                            }
                        }
                    }
                }
                StatementKind::Move(long) => {
                    let on_each = long.guard.iter().chain(long.bindings.iter().map(|each| &each.values));
                    let mut texts =
                        on_each.map(|each| &each.span).chain(long.effects.iter().map(|each| &each.span));
                    let piles =
                        if texts.any(|span| mentions(span.text(), "pile")) { here.piles.len() } else { 1 };
                    for pile in 0..piles {
                        let scene = Scene { game: self, position: here, pile };
                        for scope in Scope::of(&scene).each(&long.bindings)? {
                            if scope.allows(long.guard.as_ref())? {
                                let made = self.long_move(long, &scene, &scope)?;
                                if made.score != 0 || self.differ(&made.after, here) {
                                    let values =
                                        scope.locals.into_iter().flat_map(|(_, value)| value.items());
                                    moves.extend(self.finish(
                                        here,
                                        made,
                                        (line, 0, values.collect()),
                                        &long.uses,
                                    )?);
                                }
                            }
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(moves)
    }

    fn differ(&self, one: &Position, other: &Position) -> bool {
        let counts = |pile: &&i64| **pile != 0 || !self.drops_empty;
        one.vars != other.vars || !one.piles.iter().filter(counts).eq(other.piles.iter().filter(counts))
    }

    fn long_move(&self, long: &LongMove, scene: &Scene, scope: &Scope) -> Answered<Move> {
        let mut made = Move { after: scene.position.clone(), landed: Vec::new(), score: 0 };
        for effect in &long.effects {
            let (name, place, sign, value) = match &effect.kind {
                EffectKind::Assign { name, index, sign, value } => {
                    (name.text(), index, sign, scope.value(value)?)
                }
                EffectKind::Score(points) => {
                    made.score += scope.number(points)?;
                    continue;
                }
            };
            let changed = |old: Value| match sign {
                Assignment::Set => Ok(value.clone()),
                Assignment::Add => calculate(Arithmetic::Add, old, value.clone()),
                Assignment::Subtract => calculate(Arithmetic::Subtract, old, value.clone()),
                Assignment::Multiply => calculate(Arithmetic::Multiply, old, value.clone()),
            };
            let var = self.var_names.iter().position(|each| *each == name);
            let new = match place {
                None => changed(scope.name(name)?)?,
                Some(place) => {
                    let mut list =
                        var.map_or(made.after.piles.clone(), |var| made.after.vars[var].clone().items());
                    let place = index(scope.number(place)?, &list)?;
                    list[place] = changed(Value::Number(list[place]))?.items()[0];
                    Value::List(list)
                }
            };
            let pile = self.pile_names.iter().position(|each| *each == name).unwrap_or(scene.pile);
            match var {
                Some(var) => made.after.vars[var] = new,
                None if name == "piles" => made.after.piles = new.items(),
                None => drop(made.after.piles.splice(pile..=pile, new.items())),
            }
        }
        Ok(made)
    }

    /// Applies what holds for every move. `None` if that makes it illegal.
    fn finish(
        &self,
        here: &Position,
        mut made: Move,
        name: MoveName,
        uses: &Option<Uses>,
    ) -> Answered<Option<Move>> {
        let after = &mut made.after;
        if !self.has_room_for(after) {
            return Ok(None);
        }
        made.landed = after.piles.clone();
        self.jump(here, after)?;
        if !self.has_room_for(after) {
            return Ok(None);
        }
        after.piles.retain(|&pile| pile != 0 || !self.drops_empty);
        after.played = self.count_move(here.played);
        if let Some(Uses { times, each, .. }) = uses {
            let most = times.as_ref().map_or(Ok(1), |times| Scope::of(&self.scene(here)).number(times))?;
            let used = after.uses.entry((name.clone(), if *each { here.player() } else { 0 })).or_default();
            *used += 1;
            if *used > most {
                return Ok(None);
            }
        }
        for statement in &self.statements {
            if let StatementKind::NeverRepeat(whose) = statement {
                if here.recent[usize::from(*whose == Whose::Own)].as_ref() == Some(&name) {
                    return Ok(None);
                }
                after.recent = [Some(name.clone()), here.recent[0].clone()];
            }
        }
        if !self.meets_requirements(after)? {
            return Ok(None);
        }
        let mut sides = self.targets(here)?.into_iter().zip(self.targets(after)?);
        let jumps_over =
            sides.any(|((sign, from), (_, to))| sign == Comparison::Equal && from == to.reverse());
        Ok((!jumps_over).then_some(made))
    }

    /// Each pile that the move has changed jumps at most once. Random games with jumps keep their number of piles.
    fn jump(&self, before: &Position, after: &mut Position) -> Answered<()> {
        let scene = self.scene(before);
        let leaps = self.statements.iter().flat_map(|statement| match statement {
            StatementKind::Jumps(leaps) => &leaps[..],
            _ => &[],
        });
        let leaps = leaps
            .map(|leap| Ok((Scope::of(&scene).number(&leap.from)?, Scope::of(&scene).number(&leap.to)?)));
        let leaps: Vec<(i64, i64)> = leaps.collect::<Answered<_>>()?;
        for (pile, _) in after.piles.iter_mut().zip(&before.piles).filter(|(now, was)| now != was) {
            *pile = leaps.iter().find(|leap| leap.0 == *pile).map_or(*pile, |leap| leap.1);
        }
        Ok(())
    }
}

/// The amount of a short move, if it has one, and what the pile becomes.
type Change = (Option<i64>, i64);

/// What a short move can do to the scope's pile. `None` if its `if` does not hold.
pub fn short_move(short: &ShortMove, scope: &Scope) -> Answered<Option<Vec<Change>>> {
    if !scope.allows(short.guard.as_ref())? {
        return Ok(None);
    }
    let pile = scope.name("pile")?.items()[0];
    let by = |amounts: &Expr, change: &dyn Fn(i64) -> Option<i64>| -> Answered<Vec<_>> {
        Ok(scope
            .items(amounts)?
            .into_iter()
            .filter_map(|amount| Some((Some(amount), change(amount)?)))
            .collect())
    };
    Ok(Some(match &short.step {
        Step::Pass => vec![(None, pile)],
        Step::TakeAny => (1..=pile).map(|amount| (Some(amount), pile - amount)).collect(),
        Step::Add(amounts) => by(amounts, &|amount| Some(pile + amount))?,
        Step::Take(amounts) => by(amounts, &|amount| Some(pile - amount))?,
        Step::Multiply(amounts) => by(amounts, &|amount| pile.checked_mul(amount))?,
        Step::Divide(amounts, rounding) => by(amounts, &|amount| match rounding {
            Some(Rounding::Down) => Some(pile.div_euclid(amount)),
            Some(Rounding::Up) => Some((pile + amount - 1).div_euclid(amount)),
            Some(Rounding::Exactly) | None => (pile % amount == 0).then(|| pile / amount),
        })?,
        Step::To(values) => match scope.value(values)? {
            Value::Number(becomes) => vec![(None, becomes)],
            _ => by(values, &Some)?,
        },
    }))
}
