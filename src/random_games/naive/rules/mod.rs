//! One game: its start, its names and its ends.

mod moves;

use std::cmp::Ordering;
use std::collections::BTreeMap;

pub use moves::{Move, short_move};

use super::expression::{Scope, Value, World, compare};
use super::{Answered, Unanswered, need};
use crate::syntax::tree::{Comparison, Ending, Expr, File, Name, StatementKind, Verdict};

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
    /// The order of the piles counts if a rule names one, looks at a place in `piles`, or sets them all in
    /// a game with jumps.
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
        let jumps_by_place = rules.contains("piles =") && mentions(&rules, "jump");
        let is_ordered = jumps_by_place
            || rules.contains("piles[")
            || pile_names.iter().any(|name| mentions(&rules, name));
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
