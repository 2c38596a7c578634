//! The computer's play, held against values that are worked out here from the rules alone.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::*;
use crate::judge::{Family, Member, Setup};
use crate::source::Source;

fn member(text: &str) -> Member {
    let (file, budget) = (crate::syntax::parse_file(&Source::new("test.game", text)), Budget::default());
    let program = crate::compile::compile(&file, &[], &budget).unwrap();
    Family::new(program, Setup::default()).first(&budget).unwrap()
}

fn begin(text: &str, computer: Option<(Player, Opponent)>) -> Match {
    let (member, budget) = (member(text), Budget::default());
    let mut game = Match::new(Adviser::new(&member.solver, true), member.start, computer, &budget).unwrap();
    game.begin(&budget).unwrap();
    game
}

/// Piles that go up and down by fixed steps, and may double, until their total reaches a target.
struct Race {
    start: Vec<i64>,
    steps: Vec<i64>,
    doubles: bool,
    target: i64,
    is_misere: bool,
}

/// Whether the player to move wins, and in how many plies. A draw has no entry.
type Values = BTreeMap<Vec<i64>, (bool, u64)>;

impl Race {
    fn random(dice: &mut Rng) -> Race {
        let steps = (0..dice.usize(2..=3)).map(|_| dice.i64(1..=5) * if dice.u8(..3) == 0 { -1 } else { 1 });
        Race {
            steps: steps.collect(),
            start: (0..dice.usize(1..=2)).map(|_| dice.i64(1..=5)).collect(),
            doubles: dice.bool(),
            target: dice.i64(11..=20),
            is_misere: dice.bool(),
        }
    }

    fn text(&self) -> String {
        let moves: Vec<_> = self.steps.iter().map(|step| format!("{step:+}")).collect();
        let (double, ending) =
            (if self.doubles { ", ×2" } else { "" }, if self.is_misere { "loses" } else { "wins" });
        format!(
            "start {:?}\nmoves {}{double}\ntarget ≥ {}\nlast move {ending}",
            self.start,
            moves.join(", "),
            self.target
        )
    }

    fn successors(&self, piles: &[i64]) -> Vec<Vec<i64>> {
        let mut all = Vec::new();
        for (index, &pile) in piles.iter().enumerate().filter(|_| piles.iter().sum::<i64>() < self.target) {
            let sizes = self.steps.iter().map(|step| pile + step).chain(self.doubles.then_some(2 * pile));
            for size in sizes.filter(|&size| size >= 0 && size != pile) {
                all.push([&piles[..index], &[size], &piles[index + 1..]].concat());
            }
        }
        all
    }

    /// Round `n` settles the positions that end in exactly `n` plies.
    fn values(&self) -> Values {
        let (mut graph, mut waiting) = (BTreeMap::new(), vec![self.start.clone()]);
        while let Some(piles) = waiting.pop() {
            graph.entry(piles).or_insert_with_key(|piles| {
                waiting.extend(self.successors(piles));
                self.successors(piles)
            });
        }
        let mut values = Values::new();
        for plies in 0.. {
            let open = graph.iter().filter(|(piles, _)| !values.contains_key(*piles));
            let settled = open.filter_map(|(piles, successors)| {
                let results: Vec<_> =
                    successors.iter().map(|next| values.get(next).map(|value| value.0)).collect();
                let wins = if results.is_empty() { self.is_misere } else { results.contains(&Some(false)) };
                (wins || !results.contains(&None)).then(|| (piles.clone(), (wins, plies)))
            });
            match settled.collect::<Vec<_>>() {
                settled if settled.is_empty() => break,
                settled => values.extend(settled),
            }
        }
        values
    }
}

fn is_perfect(values: &Values, from: &[i64], to: &[i64]) -> bool {
    values.get(to).copied() == values.get(from).map(|&(wins, plies)| (!wins, plies - 1))
}

#[test]
fn the_computer_never_loses_a_won_position_and_holds_out_longest() {
    let (budget, mut seen) = (Budget::default(), BTreeMap::new());
    for seed in 0..240 {
        let mut dice = Rng::with_seed(seed);
        let (race, plays_well) = (Race::random(&mut dice), seed % 2 == 0);
        let (values, side) = (race.values(), if dice.bool() { Player::First } else { Player::Second });
        let mut game = begin(&race.text(), Some((side, Opponent::new(Level::Perfect, seed))));
        while !game.is_over() && game.record.plies.len() < 100 {
            let here = game.standing.position.piles.clone();
            let mut choices = race.successors(&here);
            choices.retain(|next| !plays_well || is_perfect(&values, &here, next));
            let events = game.hear(&format!("{:?}", dice.choice(choices).unwrap()), &budget).unwrap();
            assert!(matches!(events[0], Event::Moved { .. }), "{events:?} in\n{}", race.text());
        }
        let mut slips = Vec::new();
        for (place, ply) in game.record.plies.iter().enumerate() {
            let (from, to) = (&game.record.at(place).0.piles, &ply.made.after.piles);
            let (was, is) = (values.get(from).map(|value| value.0), values.get(to).map(|value| !value.0));
            slips.extend((was != is).then_some(place));
            if ply.player() == side {
                assert!(is_perfect(&values, from, to), "{from:?} to {to:?} in\n{}", race.text());
                assert!(was != Some(true) || game.standing.end.and_then(End::winner) == Some(side));
                *seen.entry((plays_well, was)).or_insert(0) += 1;
            }
        }
        let review = game.record.review(&game.adviser, &budget).unwrap();
        assert_eq!(review.slips.iter().map(|slip| slip.place).collect::<Vec<_>>(), slips[review.earlier..]);
    }
    assert!(seen.len() == 6 && seen.values().all(|&moves| moves > 20), "too few of some kind: {seen:?}");
}

#[test]
fn looking_ahead_claims_only_what_is_true() {
    let (budget, mut known) = (Budget::default(), 0);
    for seed in 0..150 {
        let race = Race::random(&mut Rng::with_seed(seed));
        let (member, values) = (member(&race.text()), race.values());
        if race.successors(&race.start).is_empty() {
            continue;
        }
        let seen = foresight::look_ahead(member.game(), &member.start, 400_000, &budget).unwrap();
        match (seen.prospect, values.get(&race.start)) {
            (Prospect::Unknown { seen }, value) => assert!(value.is_none_or(|&(_, plies)| plies > seen)),
            (Prospect::Known { winner, plies, .. }, value) => {
                assert_eq!(value.copied(), Some((winner == Some(Player::First), plies.unwrap())));
                assert!(seen.moves.iter().all(|each| is_perfect(&values, &race.start, &each.after.piles)));
                known += 1;
            }
        }
    }
    assert!(known > 40, "{known}");
}

#[test]
fn the_computer_gets_at_least_its_due_from_a_row_of_cards() {
    fn lead(row: &[i64]) -> i64 {
        let [first, .., last] = row else { return row[0] };
        (first - lead(&row[1..])).max(last - lead(&row[..row.len() - 1]))
    }
    for seed in 0..40 {
        let mut dice = Rng::with_seed(seed);
        let row: Vec<i64> = (0..dice.usize(2..10)).map(|_| dice.i64(1..20)).collect();
        let text = include_str!("../../../examples/cards.game")
            .replace("= [1, 2, 5, 4, 8, 6]", &format!("= {row:?}"));
        let mut game = begin(&text, Some((Player::First, Opponent::new(Level::Perfect, seed))));
        let mut given_away = 0;
        while !game.is_over() {
            let (left, takes_left) = (game.standing.position.vars[0].clone(), dice.bool());
            if let [first, .., last] = left[..] {
                let got =
                    if takes_left { first - lead(&left[1..]) } else { last - lead(&left[..left.len() - 1]) };
                given_away += lead(&left) - got;
            }
            game.hear(if takes_left { "left" } else { "right" }, &Budget::default()).unwrap();
        }
        assert_eq!(game.standing.position.lead(), lead(&row) + given_away, "{row:?}");
    }
}

#[test]
fn weaker_levels_can_be_beaten_from_a_lost_start() {
    let wins_against = |level| {
        let wins = (0..60).filter(|&seed| {
            let mut game =
                begin("start 0\nmoves +1..3\ntarget = 13", Some((Player::First, Opponent::new(level, seed))));
            while !game.is_over() {
                let to_landmark = (13 - game.standing.position.piles[0]) % 4;
                game.hear(&format!("+{}", to_landmark.max(1)), &Budget::default()).unwrap();
            }
            game.standing.end == Some(End::ByRule(Some(Player::Second)))
        });
        wins.count()
    };
    let [easy, medium, perfect] = [Level::Easy, Level::Medium, Level::Perfect].map(wins_against);
    assert!(easy > medium && medium > 10 && perfect == 0, "{easy}, {medium}, {perfect}");
}

#[test]
fn every_line_on_offer_plays_its_own_move() {
    let texts = [
        include_str!("../../../examples/kayles.game"),
        include_str!("../../../examples/wythoff.game"),
        include_str!("../../../examples/euclid.game"),
        include_str!("../../../examples/fibonacci-nim.game"),
        include_str!("../../../examples/thirty-one.game"),
        "start 13\nmove \"bowl\" for k in 0..12, j in 0..12 if k + j < pile: pile = [k, j]\nrequire size(piles) < 3",
        "start 9, 7\nmoves ÷2 down, ÷2 up, -1 once, -1, pass 2 times, to 3 if pile > 3",
        "start a = 5, A = 6\nmoves -1, -2\nmove \"Undo\": a -= 3\nmove \"lay on a\": A -= 3\nmove: a -= 1, A -= 1",
        "start 9\nmove \"go\": pile -= 1\nmove \"go\": pile -= 2\nmove \"7\": pile -= 3",
    ];
    let (budget, mut dice) = (Budget::default(), Rng::with_seed(1));
    for text in texts {
        let mut game = begin(text, None);
        while !game.is_over() {
            for each in dice.choose_multiple(game.standing.menu.moves.clone(), 25) {
                let line = game.standing.line_for(game.game(), &each);
                let events = game.hear(&line, &budget).unwrap();
                let Event::Moved { made, .. } = &events[0] else { panic!("`{line}`: {events:?} in\n{text}") };
                assert_eq!(made.after, each.after, "`{line}` in\n{text}");
                game.undo(None, &budget).unwrap();
            }
            game.hear(&format!("#{}", dice.usize(1..=game.standing.menu.moves.len())), &budget).unwrap();
        }
    }
}
