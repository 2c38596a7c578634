//! The properties. Each has its sentence under the same name in the catalogue's `special-properties`.

use std::cmp::Ordering::{self, Greater, Less};

use num_integer::{Integer, Roots};

use super::LARGEST;
use super::names::LAST_ROMAN;
use super::number::{Number, digits, divisor_sum, factors, from_digits, is_prime};
use Test::*;

pub struct Property {
    pub name: &'static str,
    pub test: Test,
    /// The last number of which it can be asked.
    pub last: u64,
}

pub enum Test {
    Holds(fn(&Number) -> bool),
    /// It holds if there is a number that shows it.
    Shown(fn(&Number) -> Option<u64>),
    /// This measure is higher than that of every smaller number.
    Record(fn(&Number) -> u64),
    /// In alphabetical order this text is less than that of every other number, or greater.
    Extreme(fn(&Number) -> &str, Ordering),
}

const fn property(name: &'static str, test: Test) -> Property {
    Property { name, test, last: LARGEST }
}

const fn roman(name: &'static str, test: Test) -> Property {
    Property { name, test, last: LAST_ROMAN }
}

pub static PROPERTIES: &[Property] = &[
    // Divisors
    property("prime", Holds(Number::is_prime)),
    property("twin-prime", Shown(twin)),
    property("mersenne-prime", Shown(|n| power_of_two(n.value + 1).filter(|_| n.is_prime()))),
    property("fermat-prime", Shown(|n| power_of_two(n.value - 1).filter(|&power| power > 0 && n.is_prime()))),
    property("emirp", Holds(|n| n.is_prime() && n.reversed() != n.value && is_prime(n.reversed()))),
    property("semiprime", Holds(|n| matches!(n.factors[..], [(_, 2)] | [(_, 1), (_, 1)]))),
    property("perfect", Holds(|n| n.aliquot_sum() == n.value)),
    property("multiply-perfect", Shown(|n| multiple(n.aliquot_sum(), n.value))),
    property("amicable", Shown(friend)),
    property("abundant", Holds(|n| n.aliquot_sum() > n.value)),
    property("odd-abundant", Holds(|n| n.aliquot_sum() > n.value && n.value.is_odd())),
    property("deficient", Holds(|n| n.aliquot_sum() < n.value)),
    property("highly-composite", Record(Number::divisor_count)),
    property("primorial", Shown(primorial)),
    property("least-multiple", Shown(least_multiple)),
    property("carmichael", Holds(is_carmichael)),
    // Powers and sequences
    property("square", Shown(|n| n.root(2))),
    property("cube", Shown(|n| n.root(3))),
    property("fourth-power", Shown(|n| n.root(4))),
    property("power-of-two", Shown(|n| power_of_two(n.value).filter(|&power| power > 0))),
    property("triangular", Shown(|n| triangle_side(n.value))),
    property("square-triangular", Shown(|n| triangle_side(n.value).filter(|_| n.root(2).is_some()))),
    property("factorial", Shown(|n| (1..16).find(|&last| factorial(last) == n.value))),
    property("fibonacci", Holds(|n| is_fibonacci(n.value))),
    property("taxicab", Holds(|n| sums_of_two_cubes(n.value) > 1)),
    // Digits
    property("palindrome", Holds(|n| n.value > 9 && n.reversed() == n.value)),
    property("double-palindrome", Holds(is_double_palindrome)),
    property("repdigit", Holds(|n| n.value > 9 && n.digits.iter().all(|&digit| digit == n.digits[0]))),
    property("digits-in-a-row", Holds(|n| n.value > 99 && n.digits.is_sorted_by(|a, b| a + 1 == *b))),
    property("harshad", Holds(|n| n.value > 9 && n.value.is_multiple_of(n.digit_sum()))),
    property("narcissistic", Holds(|n| n.is_sum_of(|digit, _| digit.pow(n.digits.len() as u32)))),
    property("rising-powers", Holds(|n| n.is_sum_of(u64::pow))),
    property("factorion", Holds(|n| n.is_sum_of(|digit, _| factorial(digit)))),
    property("own-powers", Holds(|n| n.is_sum_of(|digit, _| digit.pow(digit as u32)))),
    property(
        "sum-times-product",
        Holds(|n| n.value > 9 && n.digit_sum() * n.digits.iter().product::<u64>() == n.value),
    ),
    property("power-of-digit-sum", Shown(power_of_digit_sum)),
    property("divides-its-reverse", Shown(|n| multiple(n.reversed(), n.value))),
    property("automorphic", Holds(|n| n.value > 1 && halves_of_square(n).1 == n.value)),
    property("kaprekar", Holds(is_kaprekar)),
    property("kaprekar-constant", Shown(kaprekar_constant)),
    property("self-describing", Holds(is_self_describing)),
    property("all-digits", Holds(has_all_digits_in_powers)),
    // Names
    property("english-in-order", Holds(|n| n.english.chars().is_sorted())),
    property("english-in-reverse", Holds(|n| n.english.chars().rev().is_sorted())),
    property("english-length", Holds(|n| letters(&n.english) == n.value)),
    property("english-longest", Record(|n| letters(&n.english))),
    property("english-first", Extreme(|n| &n.english, Less)),
    property("english-last", Extreme(|n| &n.english, Greater)),
    property("english-no-repeat", Holds(|n| has_no_repeat(&n.english))),
    property("russian-length", Holds(|n| letters(&n.russian) == n.value)),
    property("russian-longest", Record(|n| letters(&n.russian))),
    property("russian-first", Extreme(|n| &n.russian, Less)),
    property("russian-last", Extreme(|n| &n.russian, Greater)),
    // Roman numerals
    roman("roman-first", Extreme(|n| &n.roman, Less)),
    roman("roman-last", Extreme(|n| &n.roman, Greater)),
    roman("roman-longest", Record(|n| letters(&n.roman))),
    roman("roman-palindrome", Holds(|n| n.roman.len() > 1 && n.roman.chars().rev().eq(n.roman.chars()))),
    roman("roman-all-signs", Holds(|n| n.roman.len() == 7 && has_no_repeat(&n.roman))),
];

/// How many times one number goes into another, if exactly and more than once.
fn multiple(large: u64, small: u64) -> Option<u64> {
    (large > small && large.is_multiple_of(small)).then(|| large / small)
}

fn power_of_two(value: u64) -> Option<u64> {
    value.is_power_of_two().then(|| value.ilog2().into())
}

fn factorial(last: u64) -> u64 {
    (1..=last).product()
}

fn twin(n: &Number) -> Option<u64> {
    let near = n.is_prime().then(|| [n.value - 2, n.value + 2])?;
    near.into_iter().find(|&other| is_prime(other))
}

fn friend(n: &Number) -> Option<u64> {
    let other = n.aliquot_sum();
    (other > 1 && other != n.value && divisor_sum(&factors(other)) - other == n.value).then_some(other)
}

/// The last prime, if it is the product of the first two or more.
fn primorial(n: &Number) -> Option<u64> {
    let mut pairs = n.factors.iter().zip((2..).filter(|&each| is_prime(each)));
    let is_primorial = n.factors.len() > 1 && pairs.all(|(&factor, prime)| factor == (prime, 1));
    n.factors.last().filter(|_| is_primorial).map(|&(prime, _)| prime)
}

/// The most that all numbers from 1 can go up to, if it is the least number that they all divide.
fn least_multiple(n: &Number) -> Option<u64> {
    let last = (1..).take_while(|&each| n.value.is_multiple_of(each)).last()?;
    (last > 2 && (1..=last).fold(1, |multiple, each| multiple.lcm(&each)) == n.value).then_some(last)
}

/// By Korselt's criterion.
fn is_carmichael(n: &Number) -> bool {
    let fits = |&(prime, exponent): &(u64, u32)| exponent == 1 && (n.value - 1).is_multiple_of(prime - 1);
    n.factors.len() > 1 && n.factors.iter().all(fits)
}

fn triangle_side(value: u64) -> Option<u64> {
    Some((2 * value).sqrt()).filter(|side| side * (side + 1) == 2 * value)
}

fn is_fibonacci(value: u64) -> bool {
    let pairs = std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b)));
    pairs.map(|(term, _)| term).find(|&term| term >= value) == Some(value)
}

fn sums_of_two_cubes(value: u64) -> usize {
    let (mut small, mut large, mut ways) = (1_u64, value.cbrt(), 0);
    while small <= large {
        let sum = small.pow(3) + large.pow(3);
        ways += usize::from(sum == value);
        if sum > value { large -= 1 } else { small += 1 }
    }
    ways
}

fn is_double_palindrome(n: &Number) -> bool {
    n.value > 9 && n.reversed() == n.value && n.value.reverse_bits() >> n.value.leading_zeros() == n.value
}

fn power_of_digit_sum(n: &Number) -> Option<u64> {
    let exponent = n.value.checked_ilog(n.digit_sum())?;
    (exponent > 1 && n.digit_sum().pow(exponent) == n.value).then_some(exponent.into())
}

/// Its square, cut so that the right half has as many digits as it has itself.
fn halves_of_square(n: &Number) -> (u64, u64) {
    let (left, right) = u128::from(n.value).pow(2).div_rem(&10_u128.pow(n.digits.len() as u32));
    (left as u64, right as u64)
}

fn is_kaprekar(n: &Number) -> bool {
    let (left, right) = halves_of_square(n);
    left > 0 && left + right == n.value
}

/// Its digits in descending order, if it is that number less its reverse.
fn kaprekar_constant(n: &Number) -> Option<u64> {
    let mut rising = n.digits.clone();
    rising.sort_unstable();
    Some(from_digits(rising.iter().rev())).filter(|falling| falling - from_digits(rising.iter()) == n.value)
}

fn is_self_describing(n: &Number) -> bool {
    let count = |wanted: u64| n.digits.iter().filter(|&&digit| digit == wanted).count() as u64;
    n.digits.iter().zip(0..).all(|(&digit, place)| count(place) == digit)
}

fn has_all_digits_in_powers(n: &Number) -> bool {
    let mut all = [2, 3].map(|exponent| digits(u128::from(n.value).pow(exponent))).concat();
    all.sort_unstable();
    all.into_iter().eq(0..10)
}

fn letters(word: &str) -> u64 {
    word.chars().count() as u64
}

fn has_no_repeat(word: &str) -> bool {
    word.chars().all(|letter| word.matches(letter).count() == 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(name: &str, count: usize) -> Vec<u64> {
        let holds = |value: &u64| match PROPERTIES.iter().find(|each| each.name == name).unwrap().test {
            Holds(holds) => holds(&Number::new(*value)),
            Shown(witness) => witness(&Number::new(*value)).is_some(),
            _ => panic!("{name} is not told from one number"),
        };
        (1..).filter(holds).take(count).collect()
    }

    /// The published sequences, less the one-digit numbers where every digit would do.
    #[test]
    fn the_first_numbers_with_each_property_are_the_known_ones() {
        let known: &[(&str, &[u64])] = &[
            ("twin-prime", &[3, 5, 7, 11, 13, 17, 19, 29]),
            ("mersenne-prime", &[3, 7, 31, 127]),
            ("fermat-prime", &[3, 5, 17, 257]),
            ("emirp", &[13, 17, 31, 37, 71]),
            ("semiprime", &[4, 6, 9, 10, 14, 15]),
            ("perfect", &[6, 28, 496]),
            ("multiply-perfect", &[120, 672]),
            ("amicable", &[220, 284, 1184, 1210]),
            ("abundant", &[12, 18, 20, 24]),
            ("odd-abundant", &[945, 1575]),
            ("primorial", &[6, 30, 210, 2310]),
            ("least-multiple", &[6, 12, 60, 420, 840, 2520]),
            ("carmichael", &[561, 1105, 1729]),
            ("fourth-power", &[1, 16, 81]),
            ("triangular", &[1, 3, 6, 10]),
            ("square-triangular", &[1, 36, 1225]),
            ("factorial", &[1, 2, 6, 24, 120]),
            ("fibonacci", &[1, 2, 3, 5, 8, 13]),
            ("taxicab", &[1729, 4104]),
            ("double-palindrome", &[33, 99, 313, 585, 717]),
            ("harshad", &[10, 12, 18, 20, 21]),
            ("narcissistic", &[153, 370, 371, 407, 1634]),
            ("rising-powers", &[89, 135, 175, 518, 598]),
            ("factorion", &[145]),
            ("own-powers", &[3435]),
            ("sum-times-product", &[135, 144]),
            ("power-of-digit-sum", &[81, 512, 2401]),
            ("divides-its-reverse", &[1089, 2178]),
            ("automorphic", &[5, 6, 25, 76, 376, 625]),
            ("kaprekar", &[9, 45, 55, 99, 297, 703]),
            ("kaprekar-constant", &[495, 6174]),
            ("self-describing", &[1210, 2020]),
            ("all-digits", &[69]),
            ("english-in-order", &[40]),
            ("english-in-reverse", &[1]),
            ("english-length", &[4]),
            ("russian-length", &[3, 11]),
            ("roman-all-signs", &[1444, 1446, 1464, 1466, 1644]),
        ];
        for (name, numbers) in known {
            assert_eq!(first(name, numbers.len()), *numbers, "{name}");
        }
    }

    #[test]
    fn every_property_has_a_sentence_and_no_sentence_is_spare() {
        let names: Vec<&str> = PROPERTIES.iter().map(|property| property.name).collect();
        let sentences = crate::report::special::sentences(&Number::new(1), 0).keys();
        assert_eq!(sentences, names);
    }
}
