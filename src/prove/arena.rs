//! A game as arithmetic: a position is a few numbers, and each move and each end is a formula.

use std::ops::Range;

use super::Provable;
use super::assignment::Assignment;
use super::automaton::Track;
use super::formula::{Counter, Formula, Number};
use super::lower::Parts;
use crate::budget::Meter;
use crate::rules::Position;

/// The first tracks hold the piles, the `var`s, the turn if a rule reads it, and any kept remainders.
pub const MOST_COORDINATES: usize = 7;
/// So far on from each of them is the same after a move.
pub const NEXT: Track = 14;
/// For numbers that are worked out from a position or a member.
pub const SPARE: [Track; 2] = [30, 31];
/// Then come the varied names, and the `for` names.
pub const FIRST_NAME: Track = 32;
pub const FIRST_CHOICE: Track = 64;

#[derive(Clone, Default)]
pub struct Arena {
    pub piles: usize,
    pub vars: usize,
    pub reads_turn: bool,
    /// With these, a position keeps a remainder for each pile.
    pub steps: Option<Steps>,
    /// The varied names that the rules read. No move changes them.
    pub parameters: Vec<Track>,
    pub moves: Vec<Transition>,
    /// When a rule ends the game, and when the player to move has then lost.
    pub ended: Formula,
    pub ended_lost: Formula,
    /// Whether a player who cannot move has lost.
    pub stuck_loses: bool,
    /// What each target watches, and its goal.
    pub targets: Vec<(Number, Number)>,
    /// What the rules themselves may keep true: each `require`, and each side of an exact target.
    pub limits: Vec<Formula>,
    /// Where one of these holds, the formulas do not say what the rules do.
    pub faults: Vec<Formula>,
}

/// One rule on one pile.
#[derive(Clone)]
pub struct Transition {
    pub rule: usize,
    pub pile: usize,
    pub choices: Vec<Counter>,
    /// The amount, or the values of the `for` names.
    pub values: Vec<Number>,
    /// Given that no rule has ended the game, and that the choices are in range.
    pub legal: Formula,
    /// The coordinates that it can change.
    pub next: Vec<(Track, Number)>,
}

/// A range of steps with a varied end.
#[derive(Clone)]
pub struct Steps {
    pub shortest: Number,
    /// The shortest and the longest together.
    pub modulus: Number,
}

/// `of mod modulus` for a varied modulus. No automaton can work that out, but one can follow it from move to move.
#[derive(Clone)]
pub struct Remainder {
    pub of: Number,
    pub modulus: Number,
    pub value: Number,
}

impl Remainder {
    /// True of every real remainder, and of some false ones. What holds of them all holds of the real ones.
    pub fn is_plausible(&self) -> Formula {
        let Remainder { of, modulus, value } = self;
        let multiple = of.minus(value);
        let is_no_fraction =
            [of.equals(value), multiple.at_least(modulus), multiple.negated().at_least(modulus)];
        value.at_least(modulus).not().and(Formula::any(is_no_fraction))
    }
}

impl Parts {
    /// In the order of their tracks.
    pub fn numbers(&self) -> Vec<Number> {
        let remainders = self.remainders.iter().map(|kept| &kept.value);
        self.piles.iter().chain(&self.vars).chain(&self.turn).chain(remainders).cloned().collect()
    }
}

impl Arena {
    pub fn coordinates(&self) -> Range<Track> {
        0..self.remainders().end
    }

    pub fn remainders(&self) -> Range<Track> {
        let first = self.piles + self.vars + usize::from(self.reads_turn);
        first..first + if self.steps.is_some() { self.piles } else { 0 }
    }

    /// The tracks that a position's outcome depends on.
    pub fn tracks(&self) -> Vec<Track> {
        self.coordinates().chain(self.parameters.iter().copied()).collect()
    }

    /// Any position.
    pub fn parts(&self) -> Parts {
        let numbers = |tracks: Range<Track>| tracks.map(Number::on).collect();
        let turn = self.reads_turn.then(|| Number::on(self.piles + self.vars));
        self.parts_of(numbers(0..self.piles), numbers(self.piles..self.piles + self.vars), turn)
    }

    /// The remainders stay on their own tracks.
    pub fn parts_of(&self, piles: Vec<Number>, vars: Vec<Number>, turn: Option<Number>) -> Parts {
        let remainder = |(track, of)| {
            Some(Remainder { of, modulus: self.steps.as_ref()?.modulus.clone(), value: Number::on(track) })
        };
        let remainders = self.remainders().zip(self.distances(&piles)).filter_map(remainder).collect();
        Parts { piles, vars, turn, remainders, ..Parts::default() }
    }

    pub fn total(&self) -> Number {
        Number::sum((0..self.piles).map(Number::on))
    }

    /// Whether a number stays the same all through a game.
    pub fn is_fixed(&self, number: &Number) -> bool {
        number
            .as_linear()
            .is_some_and(|weights| weights.iter().all(|(track, _)| self.parameters.contains(track)))
    }

    /// The fixed number that the total has to reach, if that is the only target.
    pub fn goal(&self) -> Option<&Number> {
        let [(watched, goal)] = &self.targets[..] else { return None };
        (*watched == self.total() && self.is_fixed(goal)).then_some(goal)
    }

    /// How far each pile is past the goal, if it is alone, or else above 0.
    pub fn distances(&self, piles: &[Number]) -> Vec<Number> {
        match (self.goal(), piles) {
            (Some(goal), [pile]) => vec![pile.minus(goal)],
            _ => piles.to_vec(),
        }
    }

    /// A position's coordinates, but for any remainders.
    pub fn numbers_of(&self, position: &Position) -> Vec<i128> {
        let turn = self.reads_turn.then_some(position.played % 2);
        position
            .piles
            .iter()
            .chain(position.vars.iter().flatten())
            .chain(&turn)
            .map(|&number| number.into())
            .collect()
    }

    /// `None` if a number is too large for a position.
    pub fn position_of(&self, numbers: &[i128]) -> Option<Position> {
        let numbers: Vec<i64> =
            numbers.iter().map(|&number| number.try_into().ok()).collect::<Option<_>>()?;
        let vars = numbers[self.piles..][..self.vars].iter().map(|&var| vec![var]).collect();
        let played = if self.reads_turn { numbers[self.piles + self.vars] } else { 0 };
        Some(Position { vars, played, ..Position::of_piles(&numbers[..self.piles]) })
    }

    /// Shows `visit` each position that a legal move leaves, while it says true. Positions are given by `tracks`.
    pub fn each_move(
        &self,
        position: &[i128],
        (values, meter): (&mut Assignment, &mut Meter),
        visit: &mut dyn FnMut(&[i128]) -> bool,
    ) -> Provable<bool> {
        let mut walk = MoveWalk { values, meter, after: position.to_vec(), visit };
        for made in &self.moves {
            if !walk.from(made, &made.choices)? {
                return Ok(false);
            }
            walk.after.copy_from_slice(position);
        }
        Ok(true)
    }
}

struct MoveWalk<'a> {
    /// Holds the position moved from.
    values: &'a mut Assignment,
    meter: &'a mut Meter,
    after: Vec<i128>,
    visit: &'a mut dyn FnMut(&[i128]) -> bool,
}

impl MoveWalk<'_> {
    fn from(&mut self, made: &Transition, choices: &[Counter]) -> Provable<bool> {
        self.meter.tick(8 + 2 * std::mem::take(&mut self.values.steps))?;
        let Some((choice, inner)) = choices.split_first() else {
            if !self.values.holds(&made.legal) {
                return Ok(true);
            }
            made.next.iter().for_each(|(track, number)| self.after[*track] = self.values.number(number));
            return Ok((self.visit)(&self.after));
        };
        for number in 0..=self.values.number(&choice.most) {
            self.values.set(choice.track, number);
            if !self.from(made, inner)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
