//! A set of numbers, as bands with a period each and a few loose ones.

use super::{Measure, listed};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern {
    /// Ascending.
    pub bands: Vec<Band>,
    pub loose: Vec<i64>,
}

/// The numbers between two ends that leave certain remainders. With a modulus of 1, all of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    pub low: Option<i64>,
    pub high: Option<i64>,
    pub modulus: i64,
    /// Ascending.
    pub residues: Vec<i64>,
}

impl Band {
    pub fn endless(modulus: i64, residues: Vec<i64>) -> Band {
        Band { low: None, high: None, modulus, residues }
    }

    pub fn is_endless(&self) -> bool {
        self.low.is_none() && self.high.is_none()
    }

    /// Whether a number leaves one of the remainders, wherever it lies.
    pub fn repeats_at(&self, number: i64) -> bool {
        self.residues.binary_search(&number.rem_euclid(self.modulus)).is_ok()
    }

    pub fn holds(&self, number: i64) -> bool {
        self.low.is_none_or(|low| low <= number)
            && self.high.is_none_or(|high| number <= high)
            && self.repeats_at(number)
    }

    /// The other remainders.
    pub fn others(&self) -> Vec<i64> {
        (0..self.modulus).filter(|&residue| !self.repeats_at(residue)).collect()
    }

    /// Whether it is shorter to name the remainders that are left out.
    pub fn is_mostly_full(&self) -> bool {
        2 * self.residues.len() as i64 > self.modulus + 1 || (self.modulus, self.residues.len()) == (3, 2)
    }

    pub fn weight(&self) -> u32 {
        let ends = u32::from(self.low.is_some()) + u32::from(self.high.is_some());
        let named = self.residues.len().min(self.modulus as usize - self.residues.len()) as u32;
        let period = match self.modulus {
            1 => 0,
            2 => 2,
            _ => 2 + named + u32::from(self.modulus > 12),
        };
        ends + u32::from(ends > 0) + period
    }

    /// Conditions, all of which hold.
    fn clauses(&self, measure: &Measure) -> Vec<String> {
        let ends = match (self.low, self.high) {
            (Some(low), Some(high)) => Some(format!("{low} ≤ {measure} ≤ {high}")),
            (Some(low), None) => Some(format!("{measure} ≥ {low}")),
            (None, Some(high)) => Some(format!("{measure} ≤ {high}")),
            (None, None) => None,
        };
        let remainder = format!("{} mod {}", measure.operand(), self.modulus);
        let period = match (self.modulus, &self.residues[..]) {
            (1, _) => None,
            (2, [0]) => Some(format!("even({measure})")),
            (2, _) => Some(format!("odd({measure})")),
            _ if self.is_mostly_full() => Some(among(&remainder, &self.others(), false)),
            _ => Some(among(&remainder, &self.residues, true)),
        };
        ends.into_iter().chain(period).collect()
    }
}

impl Pattern {
    /// What each loose number adds to the weight.
    pub const LOOSE_WEIGHT: u32 = 3;

    pub fn of(band: Band) -> Pattern {
        Pattern { bands: vec![band], loose: Vec::new() }
    }

    pub fn holds(&self, number: i64) -> bool {
        self.loose.contains(&number) || self.bands.iter().any(|band| band.holds(number))
    }

    /// The one band of a pattern that is the same everywhere.
    pub fn only_period(&self) -> Option<&Band> {
        self.bands.first().filter(|band| band.is_endless() && self.parts() == 1)
    }

    /// How many alternatives it has.
    pub fn parts(&self) -> usize {
        self.bands.len() + usize::from(!self.loose.is_empty())
    }

    pub fn weight(&self) -> u32 {
        let bands: u32 = self.bands.iter().map(|band| band.weight() + 1).sum();
        (bands + Pattern::LOOSE_WEIGHT * self.loose.len() as u32).saturating_sub(1)
    }

    pub fn written(&self, measure: &Measure) -> String {
        let loose = (!self.loose.is_empty()).then(|| among(&measure.to_string(), &self.loose, true));
        let bands = self.bands.iter().map(|band| match &band.clauses(measure)[..] {
            [] => "true".to_owned(),
            [a, b] if self.parts() > 1 => format!("({a} and {b})"),
            clauses => clauses.join(" and "),
        });
        bands.chain(loose).collect::<Vec<_>>().join(" or ")
    }
}

/// `x = 3` or `x in [1, 4..9]`, or their opposites.
pub fn among(subject: &str, numbers: &[i64], inside: bool) -> String {
    let runs = numbers.chunk_by(|a, b| a.checked_add(1) == Some(*b)).map(|run| match run {
        [first, _, .., last] => format!("{first}..{last}"),
        _ => listed(run),
    });
    let runs: Vec<String> = runs.collect();
    let sign = if inside { "in" } else { "not in" };
    match (numbers, &runs[..]) {
        ([number], _) => format!("{subject} {} {number}", if inside { '=' } else { '≠' }),
        ([_, _, _, ..], [run]) => format!("{subject} {sign} {run}"),
        _ => format!("{subject} {sign} [{}]", runs.join(", ")),
    }
}
