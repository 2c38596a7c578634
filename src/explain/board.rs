//! Games that fill a board: every game ends with the same numbers on it, so their count decides who wins.

use num_integer::Integer;

use crate::solve::Closure;

#[derive(Clone, Debug)]
pub struct FullBoard {
    /// Ascending: the numbers at the start, and at the end.
    pub given: Vec<i64>,
    pub full: Vec<i64>,
    /// The greatest common divisor of the given numbers, if the full board is its multiples up to the largest of them.
    pub divisor: Option<i64>,
}

impl FullBoard {
    pub fn of(Closure { given, full, var: _ }: Closure) -> FullBoard {
        let divisor = given.iter().fold(0, |all: i128, &number| all.gcd(&number.into()));
        let are_multiples =
            full.iter().zip(1..).all(|(&number, times)| i128::from(number) == divisor * times);
        let divisor =
            full.first().copied().filter(|_| are_multiples && given.len() > 1 && full.last() == given.last());
        FullBoard { given, full, divisor }
    }

    pub fn moves(&self) -> usize {
        self.full.len() - self.given.len()
    }
}
