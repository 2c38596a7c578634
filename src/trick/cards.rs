//! The lists of a card trick.

use super::Pick;
use super::keys::Sums;
use super::limits::{MAX_LISTS, MAX_NUMBERS};
use super::mistake::Mistake;
use crate::budget::Budget;
use crate::failure::Fallible;
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Card {
    /// `A`, `B`… for lists that are built from keys.
    pub name: String,
    /// Each number is the sum of the keys of the lists that hold it. Given lists have keys only if that is so
    /// of their smallest numbers.
    pub key: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Cards {
    pub lists: Vec<Card>,
    /// Every number that can be picked, ascending, with a bit for each list that holds it.
    numbers: Vec<(i64, i64)>,
}

fn numbers_of(pick: &Pick, span: &Span, budget: &Budget) -> Fallible<impl Iterator<Item = i64>> {
    if pick.last_rank() >= MAX_NUMBERS {
        return Err(Mistake::TooManyNumbers.at(span).into());
    }
    let numbers = pick.last_rank() + 1;
    budget.room().resize(numbers, numbers * size_of::<(i64, i64)>() as u64)?;
    Ok(pick.runs().iter().flat_map(|&(low, high)| low..=high))
}

fn letters(place: usize) -> String {
    let letter = |place: usize| char::from(b'A' + (place % 26) as u8);
    (place / 26).checked_sub(1).map(letter).into_iter().chain([letter(place)]).collect()
}

impl Cards {
    pub(super) fn from_keys(keys: &[i64], pick: &Pick, span: &Span, budget: &Budget) -> Fallible<Cards> {
        let sums = Sums::of(keys, pick.ends().map_or(0, |(_, high)| high), budget)?;
        let missing = sums.missing(pick.runs());
        if let Some(&(first, _)) = missing.first() {
            let further = sums.further(&missing, MAX_LISTS - keys.len())?;
            let count: u128 = missing.iter().map(|(low, high)| u128::from(high.abs_diff(*low)) + 1).sum();
            return Err(Mistake::CannotMake { first, others: count - 1, further }.at(span).into());
        }
        let numbers = numbers_of(pick, span, budget)?.map(|number| {
            budget.spend(keys.len() as u64)?;
            Ok((number, sums.keys_of(number)))
        });
        let lists =
            keys.iter().enumerate().map(|(place, &key)| Card { name: letters(place), key: Some(key) });
        Ok(Cards { lists: lists.collect(), numbers: numbers.collect::<Fallible<_>>()? })
    }

    /// The lists hold only numbers that can be picked.
    pub(super) fn from_lists(
        given: &[(&str, Vec<i64>)],
        pick: &Pick,
        span: &Span,
        budget: &Budget,
    ) -> Fallible<Cards> {
        let mut numbers: Vec<(i64, i64)> =
            numbers_of(pick, span, budget)?.map(|number| (number, 0)).collect();
        for (place, (_, list)) in given.iter().enumerate() {
            list.iter()
                .filter_map(|&number| pick.rank(number))
                .for_each(|rank| numbers[rank as usize].1 |= 1 << place);
        }
        let lists =
            given.iter().map(|(name, list)| Card { name: (*name).into(), key: list.iter().min().copied() });
        let mut cards = Cards { lists: lists.collect(), numbers };
        let sum = |held: i64| cards.chosen(held).filter_map(|card| card.key).map(i128::from).sum::<i128>();
        if cards.numbers.iter().any(|&(number, held)| sum(held) != number.into()) {
            cards.lists.iter_mut().for_each(|card| card.key = None);
        }
        Ok(cards)
    }

    /// The numbers on the list in this place, ascending.
    pub fn numbers_on(&self, place: usize) -> Vec<i64> {
        self.each_on(place).collect()
    }

    pub fn each_on(&self, place: usize) -> impl Iterator<Item = i64> {
        self.numbers.iter().filter(move |(_, held)| held >> place & 1 == 1).map(|&(number, _)| number)
    }

    /// The result for a number: a bit for each list that holds it.
    pub fn holding(&self, number: i64) -> i64 {
        self.numbers.binary_search_by_key(&number, |each| each.0).map_or(0, |place| self.numbers[place].1)
    }

    /// The lists of a result.
    pub fn chosen(&self, result: i64) -> impl Iterator<Item = &Card> {
        self.lists.iter().enumerate().filter(move |(place, _)| result >> place & 1 == 1).map(|(_, card)| card)
    }

    /// The key of every list, if they all have one.
    pub fn keys(&self) -> Option<Vec<i64>> {
        self.lists.iter().map(|card| card.key).collect()
    }
}
