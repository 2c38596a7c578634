//! Long lists of values, cut short.

use std::fmt::Display;

/// "a, b, c".
fn commas<T: Display>(items: impl IntoIterator<Item = T>) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lists_are_cut_short() {
        assert_eq!(commas(runs(&[1, 2, 3, 5, 6, 7, 8, 10])), "1, 2, 3, 5..8, 10");
        assert_eq!(abridged(&[1, 2, 3, 4, 5], 3), "1, 2, …, 5");
    }
}
