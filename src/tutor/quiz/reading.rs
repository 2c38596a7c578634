//! Generous reading of what a pupil types. What is not understood in full is not guessed at.

use crate::catalogue::{Language, message, player};
use crate::rules::Player;

/// A range in an answer is spread out only up to this length.
const LONGEST_RANGE: i64 = 1000;
/// What may stand between the numbers of an answer.
const PUNCTUATION: &str = ",;.:=-/&|()[]{}!?\"'«»“”";

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// In lower case. It begins with a letter, and may go on with digits, as `S1` does.
    Word(String),
    Number(i64),
    Sign(char),
    Space,
}

pub fn tokens(line: &str) -> Vec<Token> {
    let line = line.to_lowercase().replace(['−', '–', '—'], "-").replace('…', "..").replace("->", "→");
    let (mut tokens, mut rest) = (Vec::new(), line.as_str());
    while let Some(first) = rest.chars().next() {
        let run = |goes_on: fn(char) -> bool| rest.split_at(rest.find(|c| !goes_on(c)).unwrap_or(rest.len()));
        let (token, after) = if first.is_ascii_digit() {
            let (digits, after) = run(|c| c.is_ascii_digit());
            (Token::Number(digits.parse().unwrap_or(i64::MAX)), after)
        } else if first.is_alphabetic() {
            let (word, after) = run(|c| c.is_alphanumeric() || c == '_');
            (Token::Word(word.into()), after)
        } else if first.is_whitespace() {
            (Token::Space, rest.trim_start())
        } else {
            (Token::Sign(first), &rest[first.len_utf8()..])
        };
        tokens.push(token);
        rest = after;
    }
    tokens
}

/// The numbers of an answer such as `31 34`, `S1 = 31, S2 = 34` or `3..6`, if it says nothing else.
pub fn numbers(line: &str) -> Option<Vec<i64>> {
    use Token::{Number, Sign, Space, Word};
    let (tokens, mut found) = (tokens(line), Vec::new());
    for (place, token) in tokens.iter().enumerate() {
        let (before, next) = (&tokens[..place], tokens[place + 1..].iter().find(|next| **next != Space));
        match token {
            // The 1 of `1) 31` only counts the answers.
            Number(_) if next == Some(&Sign(')')) && !line.contains('(') && place + 2 < tokens.len() => {}
            // This might be the number of the task, or a time.
            Number(_) if matches!(next, Some(Sign(':' | '='))) => return None,
            Number(number) => {
                let (is_negative, before) = match before {
                    [.., Number(_), Sign('-')] => (false, before),
                    [before @ .., Sign('-')] => (true, before),
                    _ => (false, before),
                };
                let number = if is_negative { -number } else { *number };
                let gap = before.iter().rev().take_while(|each| matches!(each, Sign('.') | Space));
                if let Some(&low) = found.last().filter(|_| gap.filter(|each| **each != Space).count() > 1) {
                    found.extend(i64::saturating_add(low, 1)..number.min(low.saturating_add(LONGEST_RANGE)));
                }
                found.push(number);
            }
            Word(_) if matches!(next, Some(Sign('=' | ':'))) => {}
            Word(word) if message!("answer-word-filler").is_spelt(word) => {}
            // A lone letter is a name, but `1O` is a slip.
            Word(word) if word.chars().count() == 1 && !matches!(before, [.., Number(_)]) => {}
            Sign(sign) if PUNCTUATION.contains(*sign) => {}
            Sign('+') if !matches!(before, [.., Number(_)] | [.., Number(_), Space]) => {}
            Space => {}
            Word(_) | Sign(_) => return None,
        }
    }
    Some(found).filter(|found| !found.is_empty())
}

pub fn truth(line: &str) -> Option<bool> {
    let word = line.trim_end_matches(['.', '!']);
    let is_yes = message!("answer-word-yes").is_spelt(word);
    (is_yes || message!("answer-word-no").is_spelt(word)).then_some(is_yes)
}

/// The player that a line names, or `Some(None)` for a draw.
pub fn winner(line: &str, players: &[String; 2]) -> Option<Option<Player>> {
    let line = line.to_lowercase();
    let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let named_by = |fits: &dyn Fn(&str) -> bool| {
        let mut fitting = [Player::First, Player::Second].into_iter().filter(|&each| {
            // Petya is Петя to a pupil who reads the rules in Russian.
            let shown =
                |language: &Language| language.during(|| player(&players[each as usize]).text().plain());
            Language::ALL.iter().any(|language| fits(&shown(language).to_lowercase()))
        });
        fitting.next().filter(|_| fitting.next().is_none()).map(Some)
    };
    let by_role = |word: &str| {
        let roles = [
            (message!("answer-word-first"), Some(Player::First)),
            (message!("answer-word-second"), Some(Player::Second)),
            (message!("answer-word-draw"), None),
        ];
        roles.into_iter().find(|(spellings, _)| spellings.is_spelt(word)).map(|(_, role)| role)
    };
    if words.iter().any(|word| message!("answer-word-loses").is_spelt(word)) {
        return None;
    }
    let mut named = words.iter().filter_map(|word| named_by(&|name| name == *word).or_else(|| by_role(word)));
    match named.next() {
        Some(one) => named.all(|other| other == one).then_some(one),
        None => named_by(&|name| !line.is_empty() && name.starts_with(&line)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_found_however_they_are_parted() {
        let lines = "31 34|31, 34|31;34|S = 31 and S = 34.|(31,34)|31-34|S1=31, S2=34|S₁ = 31; S₂ = 34|1) 31 2) 34\
            |Ответ: 31 и 34|min=31 max=34|31 камень, 34 камня";
        for line in lines.split('|') {
            assert_eq!(numbers(line).unwrap(), [31, 34], "{line}");
        }
        assert_eq!(numbers("-2, −1 3..6").unwrap(), [-2, -1, 3, 4, 5, 6]);
        assert_eq!(numbers("1..99999999999999999999").unwrap().len(), 1001);
    }

    #[test]
    fn what_says_more_than_numbers_is_not_read() {
        for line in
            ["no idea", "not 18", "18 or 19", "1O", "З1 34", "2*9", "9 + 9", "< 18", "20: 31 34", "11.дек"]
        {
            assert_eq!(numbers(line), None, "{line}");
        }
    }

    #[test]
    fn a_players_own_name_comes_before_a_role() {
        let names = |a: &str, b: &str| [a.to_owned(), b.to_owned()];
        let russian = names("Петя", "Ваня");
        for line in ["ваня", "ВАНЯ wins!", "the second player", "2", "в", "второй игрок"]
        {
            assert_eq!(winner(line, &russian), Some(Some(Player::Second)), "{line}");
        }
        assert_eq!([winner("a draw", &russian), winner("Ничья", &russian)], [Some(None); 2]);
        for line in ["Петя or Ваня", "Петя loses", "Петя проиграет", "не Петя", "", "7"]
        {
            assert_eq!(winner(line, &russian), None, "{line}");
        }
        assert_eq!(winner("second", &names("Second", "First")), Some(Some(Player::First)));
        assert_eq!(winner("Петя", &names("Petya", "Vanya")), Some(Some(Player::First)));
    }
}
