//! A game's `var`s as rows of cards. Where each move takes one card away, the cards are the moves.

use super::board::{is_hinted, line};
use crate::game::Move;
use crate::session::play::Outcome;

/// A longer row is shown by its first cards.
const MOST_CARDS: usize = 200;

for_the_page! {
    pub struct Row {
        name: String,
        cards: Vec<Card>,
    }

    pub struct Card {
        value: String,
        /// What takes it.
        line: Option<String>,
        /// A card that has gone keeps its place, so that the others keep theirs.
        taken_by: Option<usize>,
        is_hinted: bool,
    }
}

/// With whether every move on the menu is one of the cards.
pub fn rows(turn: &Outcome) -> (Vec<Row>, bool) {
    let mut are_moves = false;
    let rows = turn.game().names().vars.iter().enumerate().map(|(var, (name, _))| {
        let mut cards = dealt(turn, var).unwrap_or_else(|| plain(&turn.standing.position.vars[var]));
        if !are_moves
            && cards.len() <= MOST_CARDS
            && let Some(taking) = with_moves(turn, var, &cards)
        {
            (cards, are_moves) = (taking, true);
        }
        if cards.len() > MOST_CARDS {
            cards.truncate(MOST_CARDS);
            cards[MOST_CARDS - 1].value = "…".into();
        }
        Row { name: name.clone(), cards }
    });
    (rows.collect(), are_moves)
}

fn plain(items: &[i64]) -> Vec<Card> {
    items
        .iter()
        .map(|item| Card { value: item.to_string(), line: None, taken_by: None, is_hinted: false })
        .collect()
}

/// The row as it was at the start, if each move so far has taken one card from it or left it alone.
fn dealt(turn: &Outcome, var: usize) -> Option<Vec<Card>> {
    let mut cards = plain(&turn.record.start.vars[var]);
    for (place, ply) in turn.record.plies.iter().enumerate() {
        let before = &turn.record.at(place).0.vars[var];
        if *before != ply.made.after.vars[var] {
            let taken = *places(before, &ply.made, var).first()?;
            cards.iter_mut().filter(|card| card.taken_by.is_none()).nth(taken)?.taken_by =
                Some(ply.player() as usize);
        }
    }
    Some(cards)
}

/// `None` unless each move takes a card of its own.
fn with_moves(turn: &Outcome, var: usize, cards: &[Card]) -> Option<Vec<Card>> {
    let (mut cards, standing) = (cards.to_vec(), &turn.standing);
    let items = &standing.position.vars[var];
    let mut left: Vec<&mut Card> = cards.iter_mut().filter(|card| card.taken_by.is_none()).collect();
    for (number, each) in standing.menu.moves.iter().enumerate() {
        let is_like = |other: &Move| other.after == each.after;
        match places(items, each, var).into_iter().find(|&place| left[place].line.is_none()) {
            Some(place) => {
                (left[place].line, left[place].is_hinted) = (line(turn, each), is_hinted(turn, each))
            }
            // The last card is both the left one and the right one.
            None if standing.menu.moves[..number].iter().any(is_like) => {}
            None => return None,
        }
    }
    Some(cards)
}

/// Where the one card that a move takes could have stood. Of equal neighbours, one at an end comes first.
fn places(before: &[i64], made: &Move, var: usize) -> Vec<usize> {
    let after = &made.after.vars[var];
    if before.len() != after.len() + 1 || before.len() > MOST_CARDS {
        return Vec::new();
    }
    let fits = |&place: &usize| before[..place] == after[..place] && before[place + 1..] == after[place..];
    let mut places: Vec<usize> = (0..before.len()).filter(fits).collect();
    places.sort_by_key(|&place| place != 0 && place != after.len());
    places
}
