//! What a typed move could mean, and how well that fits a legal move.

use crate::catalogue::message;
use crate::game::{Game, Move};
use crate::rules::{Action, Change, Position, calculate};
use crate::source::Source;
use crate::syntax;
use crate::syntax::tree::{Expr, ExprKind, Rounding, Step};

pub struct Reading {
    /// The whole entry, as [`plain`] gives it.
    whole: String,
    /// The same without the pile that it names.
    words: String,
    pile: Option<usize>,
    /// The changes that a short move could be, and its amount. A bare `÷2` rounds either way.
    step: Option<(Vec<Change>, i64)>,
    /// If it is only numbers: the new piles, or the values of a move in a game without piles.
    numbers: Option<Vec<i64>>,
}

/// The later is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The piles that it leaves, in another order.
    Loose,
    /// What it does, or its name without its values.
    Effect,
    Label,
}

/// Without case, quotes or spaces, but for a space between two numbers.
fn plain(text: &str) -> String {
    let text = text.to_lowercase().replace(['−', '–', '—'], "-");
    let words = text.split(|c: char| c.is_whitespace() || "\"“”«»,".contains(c));
    words.fold(String::new(), |mut plain, word| {
        if plain.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            plain.push(' ');
        }
        plain + word
    })
}

fn literal(expr: &Expr) -> Option<i64> {
    match &expr.kind {
        ExprKind::Number(number) => Some(*number),
        ExprKind::Arithmetic(sign, a, b) => calculate(*sign, literal(a)?, literal(b)?).ok(),
        _ => None,
    }
}

/// `b`, `pile b`, `pile 2` or `2`.
fn pile_named(name: &str, game: &Game, position: &Position) -> Option<usize> {
    let (piles, bare) = (0..position.piles.len(), plain(name));
    let exactly = piles.clone().find(|&pile| game.names().pile(pile) == name.trim());
    exactly.or_else(|| {
        let names = [bare.clone(), message!("entry-words-pile").opens(name).map_or(bare, plain)];
        piles.into_iter().find(|&pile| {
            let own = [plain(&game.names().pile(pile)), (pile + 1).to_string()];
            own.iter().any(|own| names.contains(own))
        })
    })
}

/// Parts `-3 on b`, `-3 from pile 2`, `b: -3` and `b-3` into the move and the pile.
fn part<'t>(text: &'t str, game: &Game, position: &Position) -> Option<(&'t str, usize)> {
    let pile = |name: &str| pile_named(name, game, position);
    let after = text.match_indices(' ').find_map(|(at, _)| {
        let (word, name) = text[at + 1..].split_once(' ')?;
        let joins = message!("entry-words-on").is_spelt(word);
        Some((&text[..at], joins.then(|| pile(name))??))
    });
    after.or_else(|| {
        let at = text.find(|c| ":+-−–—×*÷/".contains(c))?;
        let (name, rest) = text.split_at(at);
        let rest = rest.strip_prefix(':').filter(|rest| !rest.starts_with(char::is_numeric)).unwrap_or(rest);
        Some((rest, pile(name).filter(|_| name.starts_with(char::is_alphabetic))?))
    })
}

/// `+3` for `add 3`.
fn with_sign_for_verb(text: &str) -> Option<String> {
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let verbs = [
        ('+', message!("entry-words-add")),
        ('-', message!("entry-words-take")),
        ('×', message!("entry-words-multiply")),
    ];
    verbs.into_iter().find_map(|(sign, verbs)| Some(format!("{sign}{}", verbs.opens(text)?)))
}

fn step(text: &str) -> Option<(Vec<Change>, i64)> {
    let lower = text.trim().to_lowercase();
    let signed = with_sign_for_verb(&lower);
    let (changes, amount) = match syntax::parse_step(&Source::new("move", &signed.unwrap_or(lower))).ok()? {
        Step::Add(amount) => (vec![Change::Add], amount),
        Step::Take(amount) => (vec![Change::Take], amount),
        Step::Multiply(amount) => (vec![Change::Multiply], amount),
        Step::Divide(amount, Some(rounding)) => (vec![Change::Divide(rounding)], amount),
        Step::Divide(amount, None) => {
            ([Rounding::Exactly, Rounding::Down, Rounding::Up].map(Change::Divide).to_vec(), amount)
        }
        Step::To(value) => (vec![Change::Become], value),
        Step::TakeAny | Step::Pass => return None,
    };
    Some((changes, literal(&amount)?))
}

/// `11`, `10^6`, `7 32`, `(7, 32)` or `[7, 32]`.
fn numbers(text: &str) -> Option<Vec<i64>> {
    let spaced = text.trim_matches(['(', ')', ' ']).split_whitespace().map(|word| word.parse().ok());
    spaced.collect::<Option<Vec<i64>>>().filter(|numbers| !numbers.is_empty()).or_else(|| {
        match &syntax::parse_piles(&Source::new("move", text)).ok()?[..] {
            [Expr { kind: ExprKind::List(piles), .. }] => piles.iter().map(literal).collect(),
            piles => piles.iter().map(literal).collect(),
        }
    })
}

/// The piles that are not empty, from the smallest up.
fn in_any_order(piles: &[i64]) -> Vec<i64> {
    let mut piles: Vec<i64> = piles.iter().copied().filter(|&pile| pile != 0).collect();
    piles.sort_unstable();
    piles
}

impl Reading {
    pub fn of(text: &str, game: &Game, position: &Position) -> Reading {
        let whole = text.trim();
        let (text, pile) =
            part(whole, game, position).map_or((whole, None), |(text, pile)| (text, Some(pile)));
        let step = step(text);
        let is_signed = (step.is_some() || text.starts_with('+')) && !position.piles.is_empty();
        let numbers = numbers(text).filter(|_| !is_signed);
        Reading { whole: plain(whole), words: plain(text), pile, step, numbers }
    }

    pub fn fit(&self, game: &Game, before: &Position, chosen: &Move) -> Option<Fit> {
        let (label, action) = (plain(&chosen.label), &game.rules.moves[chosen.rule].action);
        if label == self.whole || plain(chosen.name()) == self.whole {
            return Some(Fit::Label);
        }
        if self.pile.is_some() && chosen.pile.is_some() && self.pile != chosen.pile {
            return None;
        }
        let (is_written_so, is_named) = match (action, &self.step) {
            (Action::Short(change, _), Some((changes, amount))) => {
                (changes.contains(change) && change.label(*amount) == chosen.label, false)
            }
            (Action::Long(long), _) => {
                (false, long.name.as_deref().is_some_and(|name| plain(name) == self.words))
            }
            _ => (false, false),
        };
        if is_written_so || label == self.words {
            Some(Fit::Label)
        } else if is_named || self.steps_to(before, chosen) || self.gives_numbers_of(before, chosen) {
            Some(Fit::Effect)
        } else {
            // One number alone may be a total or a place on a menu, so it never stands for several piles.
            let numbers =
                self.numbers.as_ref().filter(|numbers| numbers.len() > 1 && !game.layout.ordered)?;
            let same = in_any_order(numbers) == in_any_order(&chosen.after.piles);
            (same && !before.piles.is_empty()).then_some(Fit::Loose)
        }
    }

    /// Whether the short move, made on one pile, leaves the same piles.
    fn steps_to(&self, before: &Position, chosen: &Move) -> bool {
        let (old, new) = (&before.piles, &chosen.after.piles);
        let (Some(([change], amount)), true) =
            (self.step.as_ref().map(|(changes, amount)| (&changes[..], *amount)), old.len() == new.len())
        else {
            return false;
        };
        let mut changed = (0..old.len()).filter(|&pile| old[pile] != new[pile]);
        let (Some(pile), None) = (changed.next(), changed.next()) else { return false };
        self.pile.is_none_or(|named| named == pile) && change.of(old[pile], amount) == Ok(Some(new[pile]))
    }

    fn gives_numbers_of(&self, before: &Position, chosen: &Move) -> bool {
        match &self.numbers {
            // `3 from b` takes 3, and `3 on b` might leave 3: neither is guessed.
            Some(_) if self.pile.is_some() && before.piles.len() > 1 => false,
            Some(numbers) if before.piles.is_empty() => *numbers == chosen.values,
            Some(numbers) => *numbers == chosen.after.piles,
            None => false,
        }
    }

    /// The amounts worth trying, out of a range of them that is too long to go through.
    pub fn amounts(&self, position: &Position) -> Vec<i64> {
        let written =
            self.words.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        let step = self.step.iter().map(|&(_, amount)| amount);
        let mut amounts = Vec::new();
        for value in written.chain(step).chain(self.numbers.iter().flatten().copied()) {
            amounts.extend([value, value.saturating_neg()]);
            for &pile in &position.piles {
                amounts.push(value.saturating_sub(pile).saturating_abs());
                amounts.extend(value.checked_div(pile).into_iter().chain(pile.checked_div(value)));
            }
        }
        amounts.sort_unstable();
        amounts.dedup();
        amounts
    }
}
