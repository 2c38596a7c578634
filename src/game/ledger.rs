//! Numbers the moves that a position has to remember, and counts their uses.

use std::borrow::Cow;
use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::Game;
use crate::budget::{Budget, Room, Stop};
use crate::rules::{Evaluator, Fault, Player, Position, Rules, Scene};

/// Amounts below this are looked up without hashing.
const SMALL: usize = 256;

pub struct Ledger {
    /// For `never repeat`.
    moves: Numbering,
    /// For `once` and `times`. A move that each player counts apart has two.
    counts: Numbering,
    /// For each rule, how often it may be used, and whether by each player.
    allowances: Vec<Option<(u64, bool)>>,
    /// The bits of one count: a power of two, so that no count straddles two words.
    width: usize,
}

struct Numbering {
    all: IndexSet<(usize, SmallVec<[i64; 2]>), FxBuildHasher>,
    /// By kind and amount. 0 is not yet numbered.
    small: Vec<Vec<u32>>,
    room: Room,
}

/// Where in `Position::used` a move's count is: the word, and the value of one use.
pub type Tally = (usize, u64);

impl Numbering {
    fn new(kinds: usize, budget: &Budget) -> Numbering {
        Numbering { all: IndexSet::default(), small: vec![Vec::new(); kinds], room: budget.room() }
    }

    /// Numbers start from 1.
    #[inline(always)]
    fn number(&mut self, kind: usize, values: &[i64]) -> Result<u32, Stop> {
        let small = match *values {
            [] => Some(0),
            [amount] => usize::try_from(amount).ok().filter(|&amount| amount < SMALL),
            _ => None,
        };
        match small.and_then(|amount| self.small[kind].get(amount)) {
            Some(&number) if number > 0 => Ok(number),
            _ => self.look_up(kind, values, small),
        }
    }

    /// The numbers of a range of amounts.
    #[inline]
    fn numbers(&mut self, kind: usize, amounts: Range<i64>) -> Result<Cow<'_, [u32]>, Stop> {
        let places = amounts.start.try_into().unwrap_or(SMALL)..amounts.end.try_into().unwrap_or(usize::MAX);
        if self.small[kind].get(places.clone()).is_some_and(|numbers| !numbers.contains(&0)) {
            return Ok(Cow::Borrowed(&self.small[kind][places]));
        }
        amounts.map(|amount| self.number(kind, &[amount])).collect()
    }

    #[inline(never)]
    fn look_up(&mut self, kind: usize, values: &[i64], small: Option<usize>) -> Result<u32, Stop> {
        if self.all.len() == self.all.capacity() {
            self.room.resize(0, self.all.len() as u64 * (160 + 16 * values.len() as u64))?;
        }
        let number = self.all.insert_full((kind, values.into())).0 as u32 + 1;
        if let Some(amount) = small {
            self.small[kind].resize(SMALL, 0);
            self.small[kind][amount] = number;
        }
        Ok(number)
    }
}

impl Ledger {
    pub fn new(rules: &Rules, budget: &Budget) -> Result<Ledger, Fault> {
        let (mut evaluator, mut allowances) = (Evaluator::new(budget), Vec::new());
        for rule in &rules.moves {
            allowances.push(match &rule.uses {
                Some(uses) => {
                    let times = evaluator.number(&uses.times, &Scene::of_constants(&[], &rule.span))?;
                    Some((times.max(0) as u64, uses.each))
                }
                None => None,
            });
        }
        let most = allowances.iter().flatten().map(|&(times, _)| times).max().unwrap_or(0);
        let width = (most.max(1).ilog2() as usize + 1).next_power_of_two();
        let kinds = if rules.remembers_moves() { rules.moves.len() } else { 0 };
        Ok(Ledger {
            moves: Numbering::new(kinds, budget),
            counts: Numbering::new(2 * kinds, budget),
            allowances,
            width,
        })
    }

    #[inline]
    pub fn number(&mut self, rule: usize, values: &[i64]) -> Result<u32, Stop> {
        self.moves.number(rule, values)
    }

    /// The count of a limited move, or `None` if the player to move has used it up.
    #[inline(always)]
    pub fn tally(&mut self, rule: usize, values: &[i64], position: &Position) -> Result<Option<Tally>, Stop> {
        let (left, tally) = self.count(rule, values, position.player(), position)?;
        Ok((left > 0).then_some(tally))
    }

    /// Lists the amounts of a limited short move that the player to move has not used up, and counts them.
    #[inline(never)]
    pub fn usable(
        &mut self,
        rule: usize,
        amounts: Range<i64>,
        position: &Position,
        usable: &mut [(i64, Tally)],
    ) -> Result<usize, Stop> {
        let (mut found, (kind, times)) = (0, self.allowance(rule, position.player()));
        let (width, used) = (self.width, &position.used[..]);
        for (&number, amount) in self.counts.numbers(kind, amounts.clone())?.iter().zip(amounts.start..) {
            let (uses, tally) = read(number, width, used);
            usable[found] = (amount, tally);
            found += usize::from(uses < times);
        }
        Ok(found)
    }

    /// The kind under which a player has this rule's uses counted, and how many are allowed.
    #[inline(always)]
    fn allowance(&self, rule: usize, player: Player) -> (usize, u64) {
        let (times, each) = self.allowances[rule].unwrap_or_default();
        (2 * rule + if each { player as usize } else { 0 }, times)
    }

    /// With the uses that are left.
    #[inline(always)]
    fn count(
        &mut self,
        rule: usize,
        values: &[i64],
        player: Player,
        position: &Position,
    ) -> Result<(u64, Tally), Stop> {
        let (kind, times) = self.allowance(rule, player);
        let (uses, tally) = read(self.counts.number(kind, values)?, self.width, &position.used);
        Ok((times.saturating_sub(uses), tally))
    }
}

/// The count with this number, and where it is.
#[inline(always)]
fn read(number: u32, width: usize, used: &[u64]) -> (u64, Tally) {
    let bit = (number as usize - 1) * width;
    let word = used.get(bit / 64).copied().unwrap_or(0);
    ((word >> (bit % 64)) & (u64::MAX >> (64 - width)), (bit / 64, 1 << (bit % 64)))
}

impl Game {
    /// How often a player may still use a limited move with this amount, or these `for` values.
    pub fn uses_left(
        &self,
        rule: usize,
        values: &[i64],
        player: Player,
        position: &Position,
    ) -> Result<u64, Stop> {
        Ok(self.ledger.borrow_mut().count(rule, values, player, position)?.0)
    }

    /// As `Position::recent` has it.
    pub fn move_number(&self, rule: usize, values: &[i64]) -> Result<u32, Stop> {
        self.ledger.borrow_mut().number(rule, values)
    }
}

impl std::fmt::Debug for Ledger {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Ledger").finish_non_exhaustive()
    }
}
