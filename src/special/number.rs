//! A number with what its properties are made of: its factors, its digits, its names and its numeral.

use super::names;

#[derive(Clone, Debug)]
pub struct Number {
    pub value: u64,
    /// Its primes, ascending, each with its exponent.
    pub factors: Vec<(u64, u32)>,
    pub digits: Vec<u64>,
    /// The letters of its English name, without spaces or hyphens.
    pub(super) english: String,
    /// Likewise.
    pub(super) russian: String,
    /// Empty if it has none.
    pub roman: String,
}

impl Number {
    /// From 1 to `LARGEST`.
    pub fn new(value: u64) -> Number {
        let letters = |mut name: String| {
            name.retain(char::is_alphabetic);
            name
        };
        let (english, russian) = (letters(names::english(value)), letters(names::russian(value)));
        Number {
            value,
            factors: factors(value),
            digits: digits(value.into()),
            english,
            russian,
            roman: names::roman(value),
        }
    }

    pub fn english_name(&self) -> String {
        names::english(self.value)
    }

    pub fn russian_name(&self) -> String {
        names::russian(self.value)
    }

    pub fn is_prime(&self) -> bool {
        matches!(self.factors[..], [(_, 1)])
    }

    pub fn divisor_count(&self) -> u64 {
        self.factors.iter().map(|&(_, exponent)| u64::from(exponent) + 1).product()
    }

    /// The sum of its divisors other than itself.
    pub fn aliquot_sum(&self) -> u64 {
        divisor_sum(&self.factors) - self.value
    }

    pub fn digit_sum(&self) -> u64 {
        self.digits.iter().sum()
    }

    pub fn reversed(&self) -> u64 {
        from_digits(self.digits.iter().rev())
    }

    /// The whole number whose power it is, to that exponent.
    pub(super) fn root(&self, degree: u32) -> Option<u64> {
        let root = |&(prime, exponent): &(u64, u32)| {
            exponent.is_multiple_of(degree).then(|| prime.pow(exponent / degree))
        };
        self.factors.iter().map(root).product()
    }

    /// Whether it has several digits, and is the sum of some function of each digit and its place from 1.
    pub(super) fn is_sum_of(&self, term: impl Fn(u64, u32) -> u64) -> bool {
        let terms = self.digits.iter().zip(1..).map(|(&digit, place)| term(digit, place));
        self.value > 9 && terms.sum::<u64>() == self.value
    }
}

pub fn factors(mut value: u64) -> Vec<(u64, u32)> {
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= value {
        let mut exponent = 0;
        while value.is_multiple_of(divisor) {
            (value, exponent) = (value / divisor, exponent + 1);
        }
        factors.extend((exponent > 0).then_some((divisor, exponent)));
        divisor += if divisor == 2 { 1 } else { 2 };
    }
    factors.extend((value > 1).then_some((value, 1)));
    factors
}

pub fn is_prime(value: u64) -> bool {
    matches!(factors(value)[..], [(_, 1)])
}

pub fn divisor_sum(factors: &[(u64, u32)]) -> u64 {
    factors.iter().map(|&(prime, exponent)| (0..=exponent).map(|each| prime.pow(each)).sum::<u64>()).product()
}

pub fn digits(value: u128) -> Vec<u64> {
    value.to_string().bytes().map(|digit| u64::from(digit - b'0')).collect()
}

pub fn from_digits<'a>(digits: impl Iterator<Item = &'a u64>) -> u64 {
    digits.fold(0, |value, digit| 10 * value + digit)
}
