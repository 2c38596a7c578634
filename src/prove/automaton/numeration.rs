//! The two ways of writing a number in 0s and 1s.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numeration {
    /// The places are worth 1, 2, 4, 8…
    Binary,
    /// The places are worth 1, 2, 3, 5, 8…, and no two 1s stand side by side.
    Fibonacci,
}

/// The digits that have been read so far, high digit first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Prefix {
    pub value: i128,
    /// What one more 0 would add to the value.
    pub gain: i128,
}

impl Numeration {
    /// The digit may be a weighted sum of several numbers' digits: the prefix is then of that sum.
    pub fn push(self, Prefix { value, gain }: Prefix, digit: i128) -> Prefix {
        let longer = value + gain + digit;
        match self {
            Numeration::Binary => Prefix { value: longer, gain: longer },
            Numeration::Fibonacci => Prefix { value: longer, gain: value + digit },
        }
    }

    /// What each place is worth, from the lowest.
    pub fn places(self) -> impl Iterator<Item = i128> {
        let one = self.push(Prefix::default(), 1);
        std::iter::successors(Some(one), move |&place| Some(self.push(place, 0))).map(|place| place.value)
    }

    /// The numbers one under another, as a word: a letter for each place, with a bit for each number.
    pub fn word(self, numbers: &[i128]) -> Vec<usize> {
        let largest = numbers.iter().copied().max().unwrap_or(0);
        let places: Vec<i128> = self.places().take_while(|&place| place <= largest).collect();
        let mut left = numbers.to_vec();
        let letter = |&place: &i128| {
            let mut letter = 0;
            for (bit, number) in left.iter_mut().enumerate().filter(|(_, number)| **number >= place) {
                *number -= place;
                letter |= 1 << bit;
            }
            letter
        };
        places.iter().rev().map(letter).collect()
    }

    /// The bits that may not be set in the letter after this one.
    pub fn barred_after(self, letter: usize) -> usize {
        match self {
            Numeration::Binary => 0,
            Numeration::Fibonacci => letter,
        }
    }
}
