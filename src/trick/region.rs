//! A box of picks, on which algebra works all at once, and the ways to split it.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use super::Pick;
use super::polynomial::{Polynomial, Powers, variables_of};

/// The values `first + stride × t` of one pick. The pick is smallest at `t = 0`.
#[derive(Clone, Debug)]
struct Lane {
    first: i64,
    stride: i64,
    reach: Reach,
    splits: u32,
}

/// The values of `t`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Reach {
    UpTo(u64),
    Onwards,
    BothWays,
}

#[derive(Clone, Copy, Debug)]
pub enum Split {
    /// Into the nearer and the further values of this pick.
    Halves(usize),
    /// By the remainder of its `t` when divided by this number.
    Residues(usize, u64),
}

/// Its polynomials have one variable for each pick: the `t` of that pick's lane.
#[derive(Clone, Debug)]
pub struct Region(Vec<Lane>);

/// The least and the greatest that a value could be, where there is such a bound.
pub type Bounds = (Option<BigRational>, Option<BigRational>);

impl Lane {
    fn between(ends: Option<(i64, i64)>) -> Lane {
        let (first, reach) =
            ends.map_or((0, Reach::BothWays), |(low, high)| (low, Reach::UpTo(high.abs_diff(low))));
        Lane { first, stride: 1, reach, splits: 0 }
    }

    /// Every `step`th value from `t` on, unless that leaves 64 bits.
    fn part(&self, t: i128, step: i64, reach: Reach) -> Option<Lane> {
        let first = i64::try_from(i128::from(self.stride).checked_mul(t)? + i128::from(self.first)).ok()?;
        Some(Lane { first, stride: self.stride.checked_mul(step)?, reach, splits: self.splits + 1 })
    }

    fn split(&self, split: Split) -> Option<Vec<Lane>> {
        use Reach::*;
        let halves = |near: u64, far: Reach| {
            [self.part(0, 1, UpTo(near)), self.part(i128::from(near) + 1, 1, far)].into()
        };
        let parts: Vec<Option<Lane>> = match (self.reach, split) {
            (BothWays, _) => vec![self.part(0, 1, Onwards), self.part(-1, -1, Onwards)],
            (UpTo(0), _) => return None,
            (UpTo(last), Split::Halves(_)) => halves(last / 2, UpTo(last - last / 2 - 1)),
            (Onwards, Split::Halves(_)) => {
                halves(self.first.unsigned_abs() / self.stride.unsigned_abs(), Onwards)
            }
            (UpTo(last), Split::Residues(_, by)) => (0..by.min(last.saturating_add(1)))
                .map(|t| self.part(t.into(), by as i64, UpTo((last - t) / by)))
                .collect(),
            (Onwards, Split::Residues(_, by)) => {
                (0..by).map(|t| self.part(t.into(), by as i64, Onwards)).collect()
            }
        };
        parts.into_iter().collect()
    }
}

impl Region {
    /// The smallest one that holds every pick.
    pub fn around(picks: &[Pick]) -> Region {
        Region(picks.iter().map(|pick| Lane::between(pick.ends())).collect())
    }

    /// Regions that hold the picks and nothing else, unless that takes more than `most`.
    pub fn covering(picks: &[Pick], most: usize) -> Option<Vec<Region>> {
        let mut regions = vec![Region::around(picks)];
        for (place, pick) in picks.iter().enumerate().filter(|(_, pick)| pick.runs().len() > 1) {
            if regions.len().saturating_mul(pick.runs().len()) > most {
                return None;
            }
            let lanes = || pick.runs().iter().map(|&run| Lane::between(Some(run)));
            regions =
                regions.iter().flat_map(|region| lanes().map(|lane| region.with(place, lane))).collect();
        }
        Some(regions)
    }

    fn with(&self, place: usize, lane: Lane) -> Region {
        let mut region = self.clone();
        region.0[place] = lane;
        region
    }

    pub fn split(&self, split: Split) -> Option<Vec<Region>> {
        let (Split::Halves(place) | Split::Residues(place, _)) = split;
        Some(self.0[place].split(split)?.into_iter().map(|lane| self.with(place, lane)).collect())
    }

    /// Its smallest pick.
    pub fn corner(&self) -> Vec<i64> {
        self.0.iter().map(|lane| lane.first).collect()
    }

    /// Each pick, in terms of its variable.
    pub fn picks(&self) -> Vec<Polynomial> {
        let slope = |lane: &Lane| if lane.reach == Reach::UpTo(0) { 0 } else { lane.stride };
        self.0
            .iter()
            .enumerate()
            .map(|(place, lane)| Polynomial::line(lane.first, slope(lane), place))
            .collect()
    }

    /// The greatest value of a variable, if it has one.
    pub fn last(&self, variable: usize) -> Option<u64> {
        if let Reach::UpTo(last) = self.0[variable].reach { Some(last) } else { None }
    }

    /// The value of a term that is furthest from 0, if there is one.
    fn extreme(&self, powers: &Powers, coefficient: &BigRational) -> Option<BigRational> {
        let factors =
            variables_of(powers).map(|each| Some(BigInt::from(self.last(each)?).pow(powers[each].into())));
        Some(coefficient * factors.product::<Option<BigInt>>()?)
    }

    pub fn bounds(&self, value: &Polynomial) -> Bounds {
        let (mut low, mut high) = (Some(value.constant_term()), Some(value.constant_term()));
        for (powers, coefficient) in value.varying_terms() {
            if variables_of(powers).any(|each| self.0[each].reach == Reach::BothWays && powers[each] % 2 == 1)
            {
                return (None, None);
            }
            let bound = if coefficient.is_negative() { &mut low } else { &mut high };
            *bound =
                bound.take().zip(self.extreme(powers, coefficient)).map(|(bound, extreme)| bound + extreme);
        }
        (low, high)
    }

    /// The variable to split so as to narrow the bounds of a value: one from the term that varies most.
    pub fn widest(&self, value: &Polynomial) -> Option<usize> {
        let choices = value.varying_terms().flat_map(|(powers, coefficient)| {
            let extreme = self.extreme(powers, coefficient);
            let narrowness =
                (extreme.is_some(), extreme.map_or_else(BigRational::zero, |extreme| -extreme.abs()));
            variables_of(powers).map(move |variable| (narrowness.clone(), self.0[variable].splits, variable))
        });
        choices.min().map(|(.., variable)| variable)
    }
}
