//! One game: its start, its legal moves and its ends.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::expression::{Scope, Value, World, calculate, compare, index};
use super::{Answered, Unanswered, need};
use crate::syntax::tree::{
    Arithmetic, Assignment, Comparison, EffectKind, Ending, Expr, File, LongMove, Name, Rounding, ShortMove,
    StatementKind, Step, Uses, Verdict, Whose,
};

/// A move's statement, its place in that, and its amount or `for` values.
type MoveName = (usize, usize, Vec<i64>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub piles: Vec<i64>,
    vars: Vec<Value>,
    /// Kept small by [`Game::count_move`].
    pub played: i64,
    /// By the move, and by the player if each counts apart.
    uses: BTreeMap<(MoveName, i64), i64>,
    /// The last two moves, where a rule forbids repeating one.
    recent: [Option<MoveName>; 2],
}

impl Position {
    pub fn total(&self) -> i64 {
        self.piles.iter().sum()
    }

    /// The one to move: 1 or 2.
    pub fn player(&self) -> i64 {
        1 + self.played % 2
    }

    pub fn is_only_piles(&self) -> bool {
        self.vars.is_empty() && self.uses.is_empty() && self.recent == [None, None]
    }
}

pub struct Move {
    pub after: Position,
    pub score: i64,
}

#[derive(Clone)]
pub struct Game<'f> {
    statements: Vec<&'f StatementKind>,
    /// The varied names, with this member's values.
    member: Vec<(&'f str, Value)>,
    pile_names: Vec<&'f str>,
    var_names: Vec<&'f str>,
    pub ending: Ending,
    /// In a game that splits piles, empty ones do not count, unless a rule uses `piles`.
    drops_empty: bool,
    /// The order of the piles counts if a rule names one, or looks at a place in `piles`.
    is_ordered: bool,
    reads_played: bool,
}

/// The names that a rule can use.
pub struct Scene<'a> {
    pub game: &'a Game<'a>,
    pub position: &'a Position,
    pub pile: usize,
}

impl World for Scene<'_> {
    fn name(&self, name: &str) -> Answered<Value> {
        let Scene { game, position, pile } = *self;
        if let Some((_, value)) = game.member.iter().find(|(varied, _)| *varied == name) {
            return Ok(value.clone());
        } else if let Some(place) = game.pile_names.iter().position(|each| *each == name) {
            return Ok(Value::Number(position.piles[place]));
        } else if let Some(place) = game.var_names.iter().position(|each| *each == name) {
            return need(position.vars.get(place).cloned());
        }
        for statement in &game.statements {
            match statement {
                StatementKind::Let(constant, value) if constant.text() == name => {
                    return Scope::of(self).value(value);
                }
                StatementKind::Players(first, _) if first.text() == name => return Ok(Value::Number(1)),
                StatementKind::Players(_, second) if second.text() == name => return Ok(Value::Number(2)),
                _ => {}
            }
        }
        Ok(Value::Number(match name {
            "piles" => return Ok(Value::List(position.piles.clone())),
            "pile" => *need(position.piles.get(pile))?,
            "total" => position.total(),
            "played" => position.played,
            "player" => position.player(),
            "mover" => 3 - position.player(),
            "First" => 1,
            "Second" => 2,
            _ => return Err(Unanswered),
        }))
    }

    fn function(&self, name: &str) -> Option<(Vec<&str>, &Expr)> {
        self.game.statements.iter().find_map(|statement| match statement {
            StatementKind::Function(own) if own.name.text() == name => {
                Some((own.parameters.iter().map(Name::text).collect(), &own.body))
            }
            _ => None,
        })
    }
}

fn mentions(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|each| each == word)
}

impl<'f> Game<'f> {
    pub fn new(file: &'f File, member: Vec<(&'f str, Value)>) -> Game<'f> {
        let (mut pile_names, mut var_names, mut ending) = (Vec::new(), Vec::new(), Ending::LastMoveWins);
        // Whether a rule uses a name is told from its text.
        let mut rules = String::new();
        for statement in &file.statements {
            match &statement.kind {
                StatementKind::Start(piles) => {
                    pile_names.extend(piles.iter().flat_map(|p| &p.name).map(|n| n.text()))
                }
                StatementKind::Var(name, _) => var_names.push(name.text()),
                StatementKind::Ending(given) => ending = *given,
                StatementKind::Ask(_) | StatementKind::Expect(_) | StatementKind::Strategy(_) => {}
                _ => rules += &format!("{}\n", statement.span.text()),
            }
        }
        let statements = file.statements.iter().map(|statement| &statement.kind).collect();
        let drops_empty = rules.contains("pile = [") && !mentions(&rules, "piles");
        let is_ordered = rules.contains("piles[") || pile_names.iter().any(|name| mentions(&rules, name));
        let reads_played = mentions(&rules, "played");
        Game { statements, member, pile_names, var_names, ending, drops_empty, is_ordered, reads_played }
    }

    /// The same game, for a claim that asks how many moves have been made.
    pub fn counting_moves(&self) -> Game<'f> {
        Game { reads_played: true, ..self.clone() }
    }

    /// The same game, with every varied number so much larger.
    pub fn beyond(&self, more: i64) -> Game<'f> {
        let mut game = self.clone();
        for (_, value) in &mut game.member {
            if let Value::Number(number) = value {
                *number += more;
            }
        }
        game
    }

    pub fn is_member(&self) -> bool {
        !self.member.is_empty()
    }

    /// Brings piles that make the same position into the same form.
    pub fn tidy(&self, piles: &[i64]) -> Vec<i64> {
        let mut piles = Vec::from_iter(piles.iter().copied().filter(|&pile| pile != 0 || !self.drops_empty));
        if !self.is_ordered {
            piles.sort_unstable();
        }
        piles
    }

    pub fn scene<'a>(&'a self, position: &'a Position) -> Scene<'a> {
        Scene { game: self, position, pile: 0 }
    }

    /// The file's own start, or these piles in place of its own.
    pub fn start(&self, piles: Option<Vec<i64>>) -> Answered<Position> {
        let mut start = Position::default();
        for statement in &self.statements {
            if let StatementKind::Start(own) = statement {
                start.piles = Scope::of(&self.scene(&start)).spread(own.iter().map(|pile| &pile.value))?;
            }
        }
        start.piles = piles.unwrap_or(start.piles);
        for statement in &self.statements {
            if let StatementKind::Var(_, first) = statement {
                let value = Scope::of(&self.scene(&start)).value(first)?;
                start.vars.push(value);
            }
        }
        need(self.has_room_for(&start).then_some(start))
    }

    /// What a rule gives the player who has just moved.
    pub fn verdict(&self, position: &Position) -> Answered<Option<Verdict>> {
        let scene = self.scene(position);
        for statement in &self.statements {
            match statement {
                StatementKind::EndIf(verdict, condition) if Scope::of(&scene).holds(condition)? => {
                    return Ok(Some(*verdict));
                }
                StatementKind::NamedWinner(winner, condition) if Scope::of(&scene).holds(condition)? => {
                    let has_just_moved = scene.name(winner.text())? == scene.name("mover")?;
                    return Ok(Some(if has_just_moved { Verdict::Win } else { Verdict::Lose }));
                }
                _ => {}
            }
        }
        let is_reached =
            self.targets(position)?.iter().any(|&(sign, side)| compare(sign, side, Ordering::Equal));
        Ok(is_reached.then(|| self.last_move()))
    }

    pub fn last_move(&self) -> Verdict {
        match self.ending {
            Ending::LastMoveWins => Verdict::Win,
            Ending::LastMoveLoses => Verdict::Lose,
            Ending::HighestScoreWins => Verdict::Draw,
        }
    }

    /// Each target's sign, and the side of its goal that the position is on.
    pub fn targets(&self, position: &Position) -> Answered<Vec<(Comparison, Ordering)>> {
        let (scene, mut targets) = (self.scene(position), Vec::new());
        let scope = Scope::of(&scene);
        for statement in &self.statements {
            if let StatementKind::Target { watched, sign, goal } = statement {
                let watched =
                    watched.as_ref().map_or(Ok(position.total()), |watched| scope.number(watched))?;
                targets.push((*sign, watched.cmp(&scope.number(goal)?)));
            }
        }
        Ok(targets)
    }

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
                                        Move { after, score: 0 },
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
        let mut made = Move { after: scene.position.clone(), score: 0 };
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

    pub fn holds(&self, condition: &Expr, position: &Position) -> Answered<bool> {
        Scope::of(&self.scene(position)).holds(condition)
    }

    pub fn meets_requirements(&self, position: &Position) -> Answered<bool> {
        for statement in &self.statements {
            if let StatementKind::Require(condition) = statement
                && !self.holds(condition, position)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn has_room_for(&self, position: &Position) -> bool {
        let has_no_floor =
            self.statements.iter().any(|statement| matches!(statement, StatementKind::AllowNegatives));
        has_no_floor || position.piles.iter().all(|&pile| pile >= 0)
    }

    /// Random games compare `played` only with numbers below 6, and take its remainders by 2 and 3.
    fn count_move(&self, played: i64) -> i64 {
        match played + 1 {
            played if !self.reads_played => played % 2,
            12 => 6,
            played => played,
        }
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
