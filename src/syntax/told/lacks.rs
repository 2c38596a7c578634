//! What a line asks for that the language does not have.

use num_integer::Integer;

use super::idea::Idea;
use crate::syntax::grammar::Rule;
use crate::syntax::mistake::Mistake;
use crate::syntax::token::Token;

pub fn find(tokens: &[Token], ideas: &[Idea]) -> Option<Mistake<'static>> {
    let word = tokens.first()?.statement_word().unwrap_or_default();
    let has = |idea: Idea| ideas.contains(&idea);
    let partings = tokens.iter().filter(|token| token.rule == Rule::comma || token.is("and")).count();
    let takes_values = matches!(word, "let" | "var" | "vary" | "start" | "moves" | "target" | "win" | "lose");
    Some(match word {
        "game" | "rules" | "puzzle" | "trick" => return None,
        "players" if partings > 1 => Mistake::NoThirdPlayer,
        _ if has(Idea::ThirdPlayer) => Mistake::NoThirdPlayer,
        "players" => return None,
        _ if has(Idea::Chance) => Mistake::NoChance,
        // “Not the same number again” and “start again” are other rules.
        _ if has(Idea::ExtraTurn)
            && !(has(Idea::Not) || has(Idea::Start) || word == "moves" && has(Idea::Pass)) =>
        {
            Mistake::NoExtraTurn
        }
        _ if has(Idea::Text) || (takes_values && tokens.iter().any(|token| token.rule == Rule::quoted)) => {
            Mistake::NoText
        }
        _ => Mistake::NoFractions { parts: denominator(tokens).or(has(Idea::Fraction).then_some(4))? },
    })
}

/// The least number that makes every fraction of a line whole. A factor such as `×1.5` is another matter.
fn denominator(tokens: &[Token]) -> Option<u64> {
    let number = |place: usize| tokens.get(place)?.text.parse::<u64>().ok();
    let touches = |place: usize| tokens.get(place + 1).is_some_and(|next| next.start == tokens[place].end());
    let is_slash = |place: usize| tokens.get(place).is_some_and(|token| token.is("/"));
    let denominators = tokens.iter().enumerate().filter_map(|(place, token)| {
        let before = |steps: usize| place.checked_sub(steps);
        let is_factor = |place: usize| tokens[place].is_any(&["×", "*", "·", "÷", "/", ":", "by"]);
        let decimals = |digits: &str| 10u64.checked_pow(digits.len().try_into().ok()?);
        match token.text {
            "½" => Some(2),
            "¼" | "¾" => Some(4),
            "/" if !before(2).is_some_and(|place| is_slash(place) || is_factor(place))
                && !is_slash(place + 2) =>
            {
                let (top, bottom) = (number(before(1)?)?, number(place + 1)?);
                (top < bottom).then_some(bottom)
            }
            // The decimal comma of `0,5`.
            "," if number(before(1)?) == Some(0)
                && touches(place - 1)
                && touches(place)
                && !tokens[0].is("start") =>
            {
                number(place + 1).and_then(|_| decimals(tokens[place + 1].text))
            }
            text if token.rule == Rule::number && !before(1).is_some_and(is_factor) => {
                decimals(text.split_once('.')?.1)
            }
            _ => None,
        }
    });
    denominators.filter(|&parts| parts <= 1000).take(6).reduce(|a, b| a.lcm(&b))
}
