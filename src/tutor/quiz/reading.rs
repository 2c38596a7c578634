//! Generous reading of what a pupil types.

use crate::rules::{Names, Player};

/// A range in an answer is spread out only up to this length.
const LONGEST_RANGE: i64 = 1000;

/// The numbers in a line, whatever stands between them. `3..6` is four numbers.
pub fn numbers(line: &str) -> Vec<i64> {
    let line = line.replace(['−', '–'], "-").replace('…', "..");
    let (mut found, mut rest) = (Vec::new(), line.as_str());
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (gap, from) = rest.split_at(start);
        let (digits, after) = from.split_at(from.find(|c: char| !c.is_ascii_digit()).unwrap_or(from.len()));
        let is_negative = gap.ends_with('-') && (gap != "-" || found.is_empty());
        let number = digits.parse().unwrap_or(i64::MAX) * if is_negative { -1 } else { 1 };
        if let Some(&low) = found.last().filter(|_| gap.trim().starts_with("..") && !gap.contains(',')) {
            found.extend(i64::saturating_add(low, 1)..number.min(i64::saturating_add(low, LONGEST_RANGE)));
        }
        found.push(number);
        rest = after;
    }
    found
}

/// The player that a line names, or `Some(None)` for a draw.
pub fn winner(line: &str, names: &Names) -> Option<Option<Player>> {
    let line = line.to_lowercase();
    let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let own = [Player::First, Player::Second].map(|player| (names.player(player).to_lowercase(), player));
    let by_name = |word: &str| own.iter().find(|(name, _)| name == word).map(|&(_, player)| Some(player));
    let by_role = |word: &str| match word {
        "first" | "1" | "1st" => Some(Some(Player::First)),
        "second" | "2" | "2nd" => Some(Some(Player::Second)),
        "draw" | "tie" | "nobody" | "neither" => Some(None),
        _ => None,
    };
    let by_beginning = || {
        let mut fits = own.iter().filter(|(name, _)| !line.is_empty() && name.starts_with(&line));
        fits.next().filter(|_| fits.next().is_none()).map(|&(_, player)| Some(player))
    };
    let mut named = words.iter().filter_map(|word| by_name(word).or_else(|| by_role(word)));
    match named.next() {
        Some(one) => named.all(|other| other == one).then_some(one).filter(|_| !line.contains("lose")),
        None => by_beginning(),
    }
}

/// `take 3 from pile 1` as the game would write it: `-3 on pile 1`. Where it leads is left out.
pub fn as_a_move(line: &str) -> String {
    let line = line.trim_end_matches(['.', '!']).to_lowercase();
    let cuts = [", to ", ", which ", "→", "->", "="];
    let line = cuts.iter().fold(&*line, |line, cut| line.split(cut).next().unwrap_or(line)).trim().to_owned();
    let verbs = [("add", "+"), ("take", "-"), ("remove", "-"), ("subtract", "-"), ("multiply by", "×")];
    let signed =
        verbs.iter().find_map(|(verb, sign)| Some(format!("{sign}{}", line.strip_prefix(verb)?.trim())));
    signed.unwrap_or(line).replace(" from ", " on ").replace(" to pile ", " on pile ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_found_however_they_are_parted() {
        for line in ["31 34", "31, 34", "31;34", "S = 31 and S = 34.", "(31,34)", "31-34"] {
            assert_eq!(numbers(line), [31, 34], "{line}");
        }
        assert_eq!(numbers("-2, −1 3..6"), [-2, -1, 3, 4, 5, 6]);
        assert_eq!(numbers("1..99999999999999999999").len(), 1001);
        assert_eq!(numbers("no idea"), [0; 0]);
    }

    #[test]
    fn a_players_own_name_comes_before_a_role() {
        let names = |a: &str, b: &str| Names { players: [a.into(), b.into()], piles: vec![], vars: vec![] };
        let russian = names("Петя", "Ваня");
        for line in ["ваня", "ВАНЯ wins!", "the second player", "2", "в"] {
            assert_eq!(winner(line, &russian), Some(Some(Player::Second)), "{line}");
        }
        assert_eq!(winner("a draw", &russian), Some(None));
        for line in ["Петя or Ваня", "Петя loses", "", "7"] {
            assert_eq!(winner(line, &russian), None, "{line}");
        }
        assert_eq!(winner("second", &names("Second", "First")), Some(Some(Player::First)));
    }
}
