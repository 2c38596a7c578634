//! Parts a line of several moves: `+3, +2`, `+3 +2`, `3 5` or `(7, 32), (14, 32)`.

use crate::source::Span;

pub fn entries(moves: &Span) -> Vec<Span> {
    let (text, offset) = (moves.text(), moves.bytes().start);
    let only_numbers = text.chars().all(|c| c.is_ascii_digit() || c == ' ');
    let (mut depth, mut cuts) = (0, vec![0]);
    for (at, c) in text.char_indices() {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        if depth != 0 || !",; ".contains(c) {
            continue;
        }
        let (before, after) = (&text[cuts[cuts.len() - 1]..at], &text[at + 1..]);
        let ends_a_move = before.trim_end().ends_with(|last: char| last.is_ascii_digit() || last == ')');
        let is_short_move = starts_with_sign(before.trim_start_matches([',', ';', ' ']));
        let begins_a_move = (starts_with_sign(after) && (ends_a_move || is_short_move))
            || (after.starts_with('(') && before.ends_with(')'));
        if c != ' ' || only_numbers || begins_a_move {
            cuts.push(at);
        }
    }
    cuts.push(text.len());
    let pieces = cuts.windows(2).filter_map(|cut| {
        let rest = text[cut[0]..cut[1]].trim_start_matches([',', ';', ' ']);
        let start = offset + cut[1] - rest.len();
        (!rest.trim_end().is_empty()).then(|| Span::new(moves.source(), start..start + rest.trim_end().len()))
    });
    pieces.collect()
}

/// Whether it starts as `+3` and `x2` do.
fn starts_with_sign(text: &str) -> bool {
    let rest = text.strip_prefix(|sign| "+-−–—×*·xXхХ÷/:".contains(sign));
    rest.is_some_and(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    fn parted(text: &str) -> Vec<String> {
        entries(&Span::whole(&Source::new("--after", text))).iter().map(|entry| entry.text().into()).collect()
    }

    #[test]
    fn parts_moves_however_they_are_set_apart() {
        assert_eq!(parted("+3, +2;х2"), ["+3", "+2", "х2"]);
        assert_eq!(parted("+3  ×2 -1"), ["+3", "×2", "-1"]);
        assert_eq!(parted("3 5 8"), ["3", "5", "8"]);
        assert_eq!(parted("+1 on a ×2 on pile 2"), ["+1 on a", "×2 on pile 2"]);
        assert_eq!(parted("(7, 32) (14, 32), [1, 2]"), ["(7, 32)", "(14, 32)", "[1, 2]"]);
        assert_eq!(parted("bowl 1 4, a -3,"), ["bowl 1 4", "a -3"]);
    }
}
