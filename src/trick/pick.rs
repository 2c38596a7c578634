//! The numbers that can be picked, and the order in which they are tried.

/// A pick with more values than this is not gone through before the other picks have moved.
const WIDE: u64 = 10_000;

/// Its values have ranks from 0: ascending, or 0, 1, -1, 2, -2… if it is any whole number.
#[derive(Clone, Debug)]
pub struct Pick {
    pub name: String,
    pub told: Told,
    /// Ascending runs that do not touch. None for any whole number. The trick's conditions may narrow them.
    runs: Vec<(i64, i64)>,
    /// The rank of the first value of each run.
    first_ranks: Vec<u64>,
}

/// How a friend is told what to think of.
#[derive(Clone, Debug)]
pub enum Told {
    ByItsValues,
    /// The ends of a range that uses an earlier pick, as they were written.
    Between(String, String),
    /// Any other values that use an earlier pick.
    Among(String),
    /// In the author's words. They are empty for all but the first name of a `pick`.
    InWords(String),
}

impl Pick {
    pub(super) fn new(name: &str, runs: Vec<(i64, i64)>) -> Pick {
        let first_ranks = runs.iter().scan(0u64, |next, (low, high)| {
            Some(std::mem::replace(next, next.saturating_add(high.abs_diff(*low)).saturating_add(1)))
        });
        Pick { name: name.into(), told: Told::ByItsValues, first_ranks: first_ranks.collect(), runs }
    }

    pub fn runs(&self) -> &[(i64, i64)] {
        &self.runs
    }

    /// Its least and greatest values, unless it is any whole number.
    pub fn ends(&self) -> Option<(i64, i64)> {
        Some((self.runs.first()?.0, self.runs.last()?.1))
    }

    pub fn allows(&self, value: i64) -> bool {
        self.rank(value).is_some()
    }

    /// A value to show in an example.
    pub fn typical(&self) -> i64 {
        self.value(self.last_rank().min(32) * 2 / 3)
    }

    pub(super) fn last_rank(&self) -> u64 {
        self.ends().and_then(|(_, high)| self.rank(high)).unwrap_or(u64::MAX - 1)
    }

    pub(super) fn rank(&self, value: i64) -> Option<u64> {
        if self.runs.is_empty() {
            return Some(value.unsigned_abs().saturating_mul(2) - u64::from(value > 0));
        }
        let place = self.runs.partition_point(|run| run.0 <= value).checked_sub(1)?;
        let (low, high) = self.runs[place];
        (value <= high).then(|| self.first_ranks[place] + value.abs_diff(low))
    }

    pub(super) fn value(&self, rank: u64) -> i64 {
        match self.first_ranks.partition_point(|&first| first <= rank).checked_sub(1) {
            Some(place) => self.runs[place].0.wrapping_add_unsigned(rank - self.first_ranks[place]),
            None if rank % 2 == 1 => (rank / 2 + 1) as i64,
            None => -((rank / 2) as i64),
        }
    }

    fn is_wide(&self) -> bool {
        self.last_rank() >= WIDE
    }
}

/// How many ways there are to pick, unless they are endless.
pub fn count(picks: &[Pick]) -> Option<u128> {
    picks.iter().try_fold(1u128, |count, pick| {
        pick.ends().map(|_| count.saturating_mul(u128::from(pick.last_rank()) + 1))
    })
}

/// The greatest rank of a wide pick, and then every rank. The smaller of two picks has the smaller of these.
pub type Place = (u64, Vec<u64>);

pub fn place(picks: &[Pick], values: &[i64]) -> Option<Place> {
    let ranks: Vec<u64> =
        picks.iter().zip(values).map(|(pick, &value)| pick.rank(value)).collect::<Option<_>>()?;
    let wide = picks.iter().zip(&ranks).filter(|(pick, _)| pick.is_wide());
    Some((wide.map(|(_, &rank)| rank).max().unwrap_or(0), ranks))
}

/// Goes through every way to pick, in the order of [`place`].
pub struct Odometer<'a> {
    picks: &'a [Pick],
    last_ranks: Vec<u64>,
    ranks: Vec<u64>,
    /// The greatest rank of a wide pick.
    shell: u64,
    pub values: Vec<i64>,
}

impl<'a> Odometer<'a> {
    pub fn new(picks: &'a [Pick]) -> Odometer<'a> {
        Odometer {
            picks,
            last_ranks: picks.iter().map(Pick::last_rank).collect(),
            ranks: vec![0; picks.len()],
            shell: 0,
            values: picks.iter().map(|pick| pick.value(0)).collect(),
        }
    }

    /// Moves on, unless this was the last.
    pub fn advance(&mut self) -> bool {
        let places = 0..self.ranks.len();
        let is_wide = |place: usize| self.last_ranks[place] >= WIDE;
        let most = |place: usize| self.last_ranks[place].min(if is_wide(place) { self.shell } else { WIDE });
        match places.clone().rfind(|&place| self.ranks[place] < most(place)) {
            Some(turning) => {
                self.ranks[turning] += 1;
                self.ranks[turning + 1..].fill(0);
            }
            None => {
                self.shell += 1;
                self.ranks.fill(0);
            }
        }
        if self.shell > 0 && !places.clone().any(|place| is_wide(place) && self.ranks[place] == self.shell) {
            let reaches = |&place: &usize| is_wide(place) && self.last_ranks[place] >= self.shell;
            let Some(last) = places.clone().rfind(reaches) else { return false };
            self.ranks[last] = self.shell;
        }
        places.for_each(|place| self.values[place] = self.picks[place].value(self.ranks[place]));
        true
    }
}
