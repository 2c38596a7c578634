//! Small pieces of English that many reports need.

use std::fmt::Display;

use super::Text;

/// "1 move", "1,200 moves". For nouns whose plural ends in a plain `s`.
pub fn count(number: impl TryInto<i128>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(i128::MAX);
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "1,234,567". For amounts of things: a number of a game stays as it can be typed.
pub fn grouped(number: impl Display) -> String {
    let mut written = number.to_string();
    let sign = usize::from(written.starts_with('-'));
    for place in (sign + 1..written.len().saturating_sub(2)).rev().step_by(3) {
        written.insert(place, ',');
    }
    written
}

/// "a, b and c".
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    Text::series(items.into_iter().map(|item| item.to_string()), "and").plain()
}

/// "a, b or c".
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    Text::series(items.into_iter().map(|item| item.to_string()), "or").plain()
}

/// "a, b, c".
pub fn commas<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// "1", "2", "5..9": four or more numbers in a row become a range.
pub fn runs(numbers: &[i64]) -> Vec<String> {
    let pieces = numbers.chunk_by(|a, b| a.checked_add(1) == Some(*b)).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first}..{last}")],
        _ => run.iter().map(i64::to_string).collect(),
    });
    pieces.collect()
}

/// "1, 5, 9, …, 93, 97": at most `most` of the items, from both ends.
pub fn abridged<T: Display>(items: &[T], most: usize) -> String {
    if items.len() <= most {
        return commas(items);
    }
    let last = most / 3;
    format!("{}, …, {}", commas(&items[..most - last]), commas(&items[items.len() - last..]))
}

/// "1st", "12th", "23rd".
pub fn ordinal(number: u64) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_english() {
        assert_eq!([count(1, "move"), count(1200, "move")], ["1 move", "1,200 moves"]);
        assert_eq!([grouped(999), grouped(-100_000), grouped(1_234_567)], ["999", "-100,000", "1,234,567"]);
        assert_eq!([1, 12, 23, 111].map(ordinal), ["1st", "12th", "23rd", "111th"]);
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!([and([1]), and([1, 2]), or([1, 2, 3])], ["1", "1 and 2", "1, 2 or 3"]);
        assert_eq!(commas(runs(&[1, 2, 3, 5, 6, 7, 8, 10])), "1, 2, 3, 5..8, 10");
        assert_eq!(abridged(&[1, 2, 3, 4, 5], 3), "1, 2, …, 5");
    }
}
