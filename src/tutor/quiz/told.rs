//! A move told in words: `take 4 from the first pile`, `add 7 to get 11`, `из второй кучи убрать 3 камня`.

use super::reading::{Token, tokens};
use crate::catalogue::{Message, message};
use crate::game::Move;
use crate::rules::{Names, Position};

#[derive(Debug, Default, PartialEq)]
pub struct ToldMove {
    sign: Option<char>,
    amount: Option<i64>,
    /// Counted from 1.
    pile: Option<i64>,
    /// The other numbers, which should say what there was or what is left.
    pub others: Vec<i64>,
}

impl ToldMove {
    /// `None` if some word is not understood, or two things are told.
    pub fn read(line: &str, names: &Names) -> Option<ToldMove> {
        use Token::{Number, Sign, Space, Word};
        let tokens: Vec<Token> = tokens(line).into_iter().filter(|token| *token != Space).collect();
        let is = |spellings: Message, word: &str| spellings.is_spelt(word);
        let is_pile = |word: &str| is(message!("answer-word-pile"), word);
        let is_suffix = |word: &str| is(message!("answer-word-ordinal-ending"), word);
        let (mut told, mut rest) = (ToldMove::default(), &tokens[..]);
        let mut follows_place = false;
        loop {
            let mut is_place = false;
            rest = match rest {
                [] => return Some(told),
                [Word(pile), Number(place), rest @ ..] if is_pile(pile) && told.pile.is_none() => {
                    told.pile = Some(*place);
                    rest
                }
                [Number(place), Sign('-'), Word(word), rest @ ..]
                | [Number(place), Word(word), rest @ ..]
                    if is_suffix(word) || is_pile(word) =>
                {
                    once(&mut told.pile, *place)?;
                    rest
                }
                [Number(number), rest @ ..] => {
                    match told.sign.is_some() && told.amount.is_none() && !follows_place {
                        true => told.amount = Some(*number),
                        false => told.others.push(*number),
                    }
                    rest
                }
                [Sign(sign), rest @ ..] => {
                    match sign {
                        '+' | '-' | '×' | '*' | '÷' | '/' => once(&mut told.sign, *sign)?,
                        _ if ",;.:=→()[]!".contains(*sign) => {}
                        _ => return None,
                    }
                    rest
                }
                [Word(word), rest @ ..] => {
                    is_place = is(message!("answer-word-place"), word);
                    if !is_place && !is_pile(word) {
                        told.word(word, names)?;
                    }
                    rest
                }
                [Space, rest @ ..] => rest,
            };
            follows_place = is_place;
        }
    }

    fn word(&mut self, word: &str, names: &Names) -> Option<()> {
        let verbs = [
            (message!("answer-word-add"), '+', None),
            (message!("answer-word-take"), '-', None),
            (message!("answer-word-multiply"), '×', None),
            (message!("answer-word-divide"), '÷', None),
            (message!("answer-word-double"), '×', Some(2)),
            (message!("answer-word-triple"), '×', Some(3)),
            (message!("answer-word-halve"), '÷', Some(2)),
        ];
        let place_in = |table: Message| {
            let key = table.keys().into_iter().find(|key| table.clone().entry(key).is_spelt(word))?;
            key.strip_prefix('n')?.parse::<i64>().ok()
        };
        let named =
            names.piles.iter().position(|name| name.as_ref().is_some_and(|name| name.to_lowercase() == word));
        if let Some((_, sign, amount)) = verbs.into_iter().find(|(spellings, ..)| spellings.is_spelt(word)) {
            self.amount = amount;
            once(&mut self.sign, sign)
        } else if let Some(place) =
            named.map(|place| place as i64 + 1).or_else(|| place_in(message!("answer-ordinals")))
        {
            once(&mut self.pile, place)
        } else if let Some(amount) = place_in(message!("answer-cardinals")) {
            once(&mut self.amount, amount)
        } else {
            (message!("answer-word-filler").is_spelt(word)
                || message!("answer-word-in-a-move").is_spelt(word))
            .then_some(())
        }
    }

    /// As a game reads it: `-4 on 1`, or the piles that are left.
    pub fn entry(&self) -> Option<String> {
        let pile = self.pile.map(|place| format!(" on {place}"));
        match (self.sign, self.amount) {
            (Some(sign), Some(amount)) => Some(format!("{sign}{amount}{}", pile.unwrap_or_default())),
            (None, None) if pile.is_none() && !self.others.is_empty() => {
                Some(self.others.iter().map(i64::to_string).collect::<Vec<_>>().join(" "))
            }
            _ => None,
        }
    }

    /// Whether the other numbers are true of this move.
    pub fn agrees_with(&self, before: &Position, made: &Move) -> bool {
        let both = [before, &made.after];
        let changed = both.iter().filter_map(|position| position.piles.get(made.pile?).copied());
        let known: Vec<i64> = changed.chain(both.iter().filter_map(|position| position.total())).collect();
        self.sign.is_none()
            || self.others == made.after.piles
            || self.others.iter().all(|each| known.contains(each))
    }
}

fn once<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}
