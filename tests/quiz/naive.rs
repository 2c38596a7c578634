//! Answers a question from its wording alone, by plain recursion over the game.

use std::collections::HashMap;

pub fn answer(topic: &str, question: &str) -> String {
    match topic {
        "race" => race(question),
        "exam" => exam(question),
        "nim" => nim(question),
        _ => puzzle(question),
    }
}

/// The numbers between the first `from` and the next `to`.
fn numbers(text: &str, from: &str, to: &str) -> Vec<i64> {
    let rest = text.split_once(from).map_or("", |(_, rest)| rest);
    let part = rest.split_once(to).map_or(rest, |(part, _)| part);
    part.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn only<T>(all: impl IntoIterator<Item = T>, question: &str) -> T {
    let mut all: Vec<T> = all.into_iter().collect();
    assert_eq!(all.len(), 1, "not one answer to: {question}");
    all.remove(0)
}

fn listed(values: impl IntoIterator<Item = i64>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}

/// Heaps from which a move takes up to `most`.
struct Taking {
    most: i64,
    last_loses: bool,
    known: HashMap<Vec<i64>, bool>,
}

impl Taking {
    fn new(most: i64, question: &str) -> Taking {
        Taking { most, last_loses: question.contains(" loses. "), known: HashMap::new() }
    }

    /// Each as the heap and the amount.
    fn winning_moves(&mut self, heaps: &[i64]) -> Vec<(usize, i64)> {
        let mut found = Vec::new();
        for heap in 0..heaps.len() {
            for amount in 1..=heaps[heap].min(self.most) {
                let mut after = heaps.to_vec();
                after[heap] -= amount;
                found.extend((!self.wins(&after)).then_some((heap, amount)));
            }
        }
        found
    }

    fn wins(&mut self, heaps: &[i64]) -> bool {
        let mut heaps = heaps.to_vec();
        heaps.sort_unstable();
        if let Some(&known) = self.known.get(&heaps) {
            return known;
        }
        let is_over = heaps.iter().all(|&heap| heap == 0);
        let wins = if is_over { self.last_loses } else { !self.winning_moves(&heaps).is_empty() };
        self.known.insert(heaps, wins);
        wins
    }

    fn winner(&mut self, heaps: &[i64]) -> String {
        if self.wins(heaps) { "first" } else { "SECOND" }.into()
    }
}

fn race(question: &str) -> String {
    let start = numbers(question, "starts from", ".")[0];
    let target = numbers(question, "exactly", ".").first().copied().unwrap_or(0);
    let total = numbers(question, "Now the total is", ",").first().copied().unwrap_or(start);
    let mut game = Taking::new(*numbers(question, "a player may", ".").last().unwrap(), question);
    let left = |total: i64| [(target - total).abs()];
    if question.contains("Who wins") {
        game.winner(&left(start))
    } else if question.contains("landmarks") {
        listed((start.min(target)..=start.max(target)).rev().filter(|&total| !game.wins(&left(total))))
    } else {
        let (_, amount) = only(game.winning_moves(&left(total)), question);
        format!("{}{amount}", if target > start { '+' } else { '-' })
    }
}

fn nim(question: &str) -> String {
    let (heaps, mut game) = (numbers(question, "start as", "."), Taking::new(i64::MAX, question));
    if question.contains("Who wins") {
        game.winner(&heaps)
    } else if let [low, high] = numbers(question, "S is any number", ".")[..] {
        only((low..=high).filter(|&third| !game.wins(&[heaps[0], heaps[1], third])), question).to_string()
    } else {
        let mut moves = game.winning_moves(&heaps);
        moves.sort_by_key(|&(heap, amount)| (heaps[heap], amount));
        moves.dedup_by_key(|&mut (heap, amount)| (heaps[heap], amount));
        let (heap, amount) = only(moves, question);
        format!("take {amount} from pile {}", heap + 1)
    }
}

struct Stones {
    steps: Vec<Box<dyn Fn(i64) -> i64>>,
    is_over: Box<dyn Fn(i64) -> bool>,
}

impl Stones {
    fn moves(&self, piles: &[i64]) -> Vec<Vec<i64>> {
        let changed = |pile: usize, step: &dyn Fn(i64) -> i64| {
            let mut after = piles.to_vec();
            after[pile] = step(after[pile]);
            after
        };
        (0..piles.len()).flat_map(|pile| self.steps.iter().map(move |step| changed(pile, step))).collect()
    }

    fn ended(&self, piles: &[i64]) -> bool {
        (self.is_over)(piles.iter().sum())
    }

    fn wins_within(&self, piles: &[i64], moves: u32) -> bool {
        moves > 0
            && self.moves(piles).iter().any(|after| self.ended(after) || self.loses_within(after, moves - 1))
    }

    fn loses_within(&self, piles: &[i64], moves: u32) -> bool {
        self.moves(piles).iter().all(|after| !self.ended(after) && self.wins_within(after, moves))
    }
}

fn exam(question: &str) -> String {
    let choices = question.split_once(" may ").unwrap().1.split_once(". ").unwrap().0;
    let choices = choices.replace(", rounding down", "").replace(" or ", ", ");
    let steps = choices.split(", ").map(|step| -> Box<dyn Fn(i64) -> i64> {
        let amount = numbers(step, " ", ",").first().copied().unwrap_or(2);
        match step.split(' ').next().unwrap() {
            "add" => Box::new(move |pile| pile + amount),
            "take" => Box::new(move |pile| pile - amount),
            "divide" => Box::new(move |pile| pile / amount),
            _ => Box::new(move |pile| pile * amount),
        }
    });
    let (target, grows) = (numbers(question, "ends when", "stones")[0], question.contains("at least"));
    let is_over = Box::new(move |total| if grows { total >= target } else { total <= target });
    let game = Stones { steps: steps.collect(), is_over };
    let (other, range) =
        (numbers(question, "the first pile has", "stones"), numbers(question, ", where", "."));
    let fits = |&size: &i64| {
        let piles = [&other[..], &[size]].concat();
        if question.contains("unlucky") {
            game.moves(&piles).iter().any(|after| !game.ended(after) && game.wins_within(after, 1))
        } else if question.contains("Vanya wins with the first move") {
            game.loses_within(&piles, 1)
        } else if question.contains("can win with the second move") {
            game.wins_within(&piles, 2) && !game.wins_within(&piles, 1)
        } else {
            game.loses_within(&piles, 2) && !game.loses_within(&piles, 1)
        }
    };
    let all: Vec<i64> = (range[0]..=range[1]).filter(fits).collect();
    let (least, greatest) = (all[0], all[all.len() - 1]);
    match question.split_once("Find ").unwrap().1.split_once(" of S").unwrap().0 {
        "the smallest value" => listed([least]),
        "the largest value" => listed([greatest]),
        "the two smallest values" => listed([all[1], least]),
        "the smallest and the largest value" => format!("{least}, {greatest}"),
        other => panic!("unknown wording: {other}"),
    }
}

/// A numerator, a denominator, and how the value was made.
type Made = (i64, i64, String);

fn apply(sign: char, (a, b, _): &Made, (c, d, _): &Made, written: String) -> Made {
    match sign {
        '+' => (a * d + c * b, b * d, written),
        '-' => (a * d - c * b, b * d, written),
        '*' => (a * c, b * d, written),
        _ if *d == 0 => (0, 0, written),
        _ => (a * d, b * c, written),
    }
}

fn every_way(parts: &[Made]) -> Vec<Made> {
    let mut ways = if parts.len() == 1 { parts.to_vec() } else { Vec::new() };
    for (i, j) in (0..parts.len()).flat_map(|i| (0..parts.len()).map(move |j| (i, j))).filter(|(i, j)| i != j)
    {
        for sign in "+-*/".chars() {
            let made = apply(sign, &parts[i], &parts[j], format!("({} {sign} {})", parts[i].2, parts[j].2));
            let rest = (0..parts.len()).filter(|&k| k != i && k != j).map(|k| parts[k].clone());
            ways.extend(every_way(&rest.chain([made]).collect::<Vec<_>>()));
        }
    }
    ways
}

/// Each string of signs between the numbers, as a finished sum and the product that is still growing.
fn without_brackets(parts: &[Made]) -> Vec<Made> {
    let mut ways = vec![((0, 1, String::new()), parts[0].clone())];
    for part in &parts[1..] {
        let longer = ways.iter().flat_map(|(sum, product): &(Made, Made)| {
            "+-*/".chars().map(move |sign| {
                let written = format!("{} {sign} {}", product.2, part.2);
                match sign {
                    '*' | '/' => (sum.clone(), apply(sign, product, part, written)),
                    _ => (
                        apply('+', sum, product, String::new()),
                        apply(sign, &(0, 1, String::new()), part, written),
                    ),
                }
            })
        });
        ways = longer.collect();
    }
    ways.iter().map(|(sum, product)| apply('+', sum, product, product.2.clone())).collect()
}

fn puzzle(question: &str) -> String {
    let parts: Vec<Made> =
        numbers(question, "Use", "each").into_iter().map(|n| (n, 1, n.to_string())).collect();
    let target = numbers(question, "Make", ".")[0];
    let hits = |(above, below, _): &Made| *below != 0 && *above == target * below;
    match question.contains("No brackets") {
        true => only(without_brackets(&parts).into_iter().filter(hits), question).2,
        false => every_way(&parts).into_iter().find(hits).unwrap().2,
    }
}
