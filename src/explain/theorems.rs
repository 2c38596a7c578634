//! Rules that follow from what the solver has proved: a repeating window, or the theorem on sums of piles.

use num_integer::Integer;

use super::formula::{Aggregate, Band, Condition, Measure, NimSum, Pattern, PileValue, PileValues};
use super::search::{self, Point, pile_name};
use crate::budget::{Budget, Meter, Stop};
use crate::game::Game;
use crate::rules::{Fault, Position};
use crate::solve::{self, Outcome, Period, Solver, Sum};
use crate::syntax::tree::Comparison;

/// No rule lists more remainders than this.
const MOST_RESIDUES: usize = 40;
/// So near the edge, totals without a move are looked for, so that a rule need not speak of them.
const STUCK_TOTALS: u64 = 200;

/// The outcomes of one pile with fixed steps repeat, and so they do for ever.
#[derive(Clone, Copy, Debug)]
pub struct Repetition {
    pub period: u64,
    /// How many positions nearest the end are outside the pattern.
    pub preperiod: usize,
    /// The longest step: so many outcomes in a row decide the next.
    pub window: u64,
    /// The furthest start, and the total nearest the end that has the same place in the pattern.
    pub twin: Option<[i64; 2]>,
    /// The last total before the rules change, if they do on the way back from the end.
    pub reaches: Option<i64>,
}

/// The piles of a proved stretch that play can meet: from the edge, every `spacing`-th after the first `offset`.
pub struct Progression {
    pub pattern: Period,
    spacing: u64,
    offset: u64,
    /// The distance of the furthest start.
    pub length: u64,
    /// The totals from which there is no move.
    stuck: Vec<i64>,
}

impl Progression {
    /// `None` unless all the starts are in one stretch, which has room for its pattern.
    pub fn through(
        solver: &Solver,
        starts: &[Position],
        budget: &Budget,
    ) -> Result<Option<Progression>, Fault> {
        let Some(pattern) = solver.period(&starts[0], budget)? else { return Ok(None) };
        let distances = starts.iter().map(|start| pattern.distance(start.piles[0]));
        let Some(distances) = distances.collect::<Option<Vec<u64>>>() else { return Ok(None) };
        let steps = pattern.steps.iter().map(|&(low, high)| if low == high { low.unsigned_abs() } else { 1 });
        let gaps = distances.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
        let spacing = steps.chain(gaps).fold(0, |all: u64, each| all.gcd(&each)).max(1);
        let (offset, length) = (distances[0] % spacing, distances.into_iter().max().unwrap_or(0));
        let mut line = Progression { pattern, spacing, offset, length, stuck: Vec::new() };
        for (pile, _) in line.points(line.window().min(STUCK_TOTALS)).collect::<Vec<_>>() {
            let end = solver.game.end(&Position::of_piles([pile]), budget)?;
            line.stuck.extend(end.map(|_| pile));
        }
        let has_room = line.pattern.edge.abs_diff(line.pattern.far) >= line.span();
        Ok((line.window() > 0 && (has_room || line.pattern.ends_at_edge)).then_some(line))
    }

    /// The longest step.
    pub fn window(&self) -> u64 {
        self.pattern.steps.last().map_or(0, |run| run.1.unsigned_abs())
    }

    /// So many open totals lie `beyond` the edge.
    pub fn repetition(&self, beyond: usize) -> Repetition {
        let Period { period, preperiod, .. } = self.pattern;
        let twin = self.length.checked_sub(preperiod as u64).map(|past| preperiod as u64 + past % period);
        let twin = twin
            .filter(|&twin| twin < self.length)
            .map(|twin| [self.length, twin].map(|at| self.pattern.pile(at)));
        Repetition {
            period,
            preperiod: preperiod + beyond,
            window: self.window(),
            twin,
            reaches: self.reaches(),
        }
    }

    fn reaches(&self) -> Option<i64> {
        let Period { upward, far, .. } = self.pattern;
        (far != if upward { 0 } else { i64::MAX }).then_some(far)
    }

    /// The starts that the pattern speaks for. Past the edge it knows only the totals that play gets to from here.
    pub fn scope(&self, game: &Game) -> Vec<Condition> {
        let Period { upward, edge, .. } = self.pattern;
        // A rule that ends play at one total leaves other starts beyond it.
        let has_gap = !(game.rules.verdicts.is_empty() && game.rules.requires.is_empty());
        let (near, far) = ((has_gap || !self.pattern.ends_at_edge).then_some(edge), self.reaches());
        let (low, high) = if upward { (far, near) } else { (near, far) };
        let modulus = self.spacing as i64;
        let band = Band { low, high, modulus, residues: vec![self.pattern.pile(self.offset) % modulus] };
        Vec::from_iter(
            (modulus > 1 || !band.is_endless()).then(|| Condition::Along(Measure::Total, Pattern::of(band))),
        )
    }

    /// Beyond this distance nothing happens, even in two moves, that has not happened nearer the end.
    pub fn span(&self) -> u64 {
        (self.pattern.preperiod as u64 + self.cycle()).saturating_add(2 * self.window())
    }

    /// After this distance, both the outcomes and the piles that play can meet repeat.
    pub fn cycle(&self) -> u64 {
        self.pattern.period.lcm(&self.spacing)
    }

    /// The open totals up to a distance, nearest the end first, and whether each is lost.
    pub fn points(&self, distance: u64) -> impl Iterator<Item = Point> + Clone {
        let last = distance.min(self.pattern.edge.abs_diff(self.pattern.far));
        let point = |distance| (self.pattern.pile(distance), self.pattern.outcome(distance) == Outcome::Loss);
        (self.offset..=last)
            .step_by(self.spacing as usize)
            .map(point)
            .filter(|(pile, _)| !self.stuck.contains(pile))
    }

    /// The rule for the whole stretch and for the open positions `beyond` its edge, if it is short.
    pub fn rule(&self, beyond: &[Point], budget: &Budget) -> Result<Option<Condition>, Stop> {
        let Some(mut tail) = self.tail() else { return Ok(None) };
        let upward = self.pattern.upward;
        let mut head: Vec<Point> =
            self.points(self.pattern.preperiod as u64).chain(beyond.iter().copied()).collect();
        head.sort_unstable();
        let mut misfits = head.iter().filter(|&&(pile, lost)| tail.holds(pile) != lost).map(|point| point.0);
        let Some(cut) = (if upward { misfits.next() } else { misfits.next_back() }) else {
            return Ok(Some(Condition::Along(Measure::Total, Pattern::of(tail))));
        };
        head.retain(|&(pile, _)| if upward { pile >= cut } else { pile <= cut });
        let Some(mut pattern) = search::bands(&head, false, &mut Meter::new(budget))? else {
            return Ok(None);
        };
        if upward {
            tail.high = Some(cut - 1);
            pattern.bands.iter_mut().for_each(|band| band.low = band.low.or(Some(cut)));
            pattern.bands.insert(0, tail);
        } else {
            tail.low = Some(cut + 1);
            pattern.bands.iter_mut().for_each(|band| band.high = band.high.or(Some(cut)));
            pattern.bands.push(tail);
        }
        Ok(Some(Condition::Along(Measure::Total, pattern)))
    }

    /// The remainders of the lost piles, where they repeat.
    fn tail(&self) -> Option<Band> {
        let Period { edge, upward, preperiod, .. } = self.pattern;
        let (cycle, spacing) = (self.cycle(), self.spacing);
        let first = self.offset + (preperiod as u64).next_multiple_of(spacing);
        let lost: Vec<u64> = self.pattern.lost(first..first + cycle, spacing).collect();
        // A shorter pattern parts both the totals of a cycle and the lost ones equally.
        let most = (cycle / spacing).gcd(&(lost.len() as u64));
        let lengths = (1..=most).rev().filter(|&parts| most.is_multiple_of(parts)).map(|parts| cycle / parts);
        let repeats =
            |length: &u64| lost.iter().all(|lost| self.pattern.outcome(lost + length) == Outcome::Loss);
        let modulus = lengths.into_iter().find(repeats)?;
        let residue = |distance: u64| {
            let change = if upward { -i128::from(distance) } else { distance.into() };
            (i128::from(edge) + change).rem_euclid(modulus.into()) as i64
        };
        let mut residues: Vec<i64> =
            self.pattern.lost(first..first + modulus, spacing).map(residue).collect();
        residues.sort_unstable();
        let runs = residues.chunk_by(|a, b| a + 1 == *b).count();
        (1..=MOST_RESIDUES).contains(&runs).then(|| Band::endless(modulus as i64, residues))
    }
}

pub fn balance(sum: &Sum, game: &Game) -> Option<NimSum> {
    let widened = |values: &[u32]| values.iter().map(|&value| value.into()).collect();
    let worths = sum.patterns.iter().map(|pattern| match pattern {
        solve::Pattern::Nim => PileValue::Size,
        solve::Pattern::Remainder(modulus) => PileValue::Remainder(*modulus),
        solve::Pattern::Periodic { period, values, .. } => {
            PileValue::Table { values: widened(values), period: Some(*period) }
        }
        solve::Pattern::Table(values) => PileValue::Table { values: widened(values), period: None },
    });
    let worths: Vec<PileValue> = worths.collect();
    let worths = match worths.iter().all(|worth| Some(worth) == worths.first()) {
        true => PileValues::Alike(worths.into_iter().next()?),
        false => PileValues::Each((0..).map(|index| pile_name(game, index)).zip(worths).collect()),
    };
    Some(NimSum { worths, misere: sum.misere })
}

/// Two piles of Nim balance when they are equal.
pub fn balanced(balance: &NimSum, game: &Game, piles: usize) -> Condition {
    let is_plain = *balance == NimSum { worths: PileValues::Alike(PileValue::Size), misere: false };
    if !(is_plain && piles == 2 && game.rules.keeps_pile_count()) {
        return Condition::NimSum(balance.clone());
    }
    let [a, b] = match game.names().piles.len() {
        2 => [0, 1].map(|index| Measure::Pile(index, pile_name(game, index))),
        _ => [Aggregate::Min, Aggregate::Max].map(Measure::OfPiles),
    };
    Condition::Compare(a, Comparison::Equal, b)
}
