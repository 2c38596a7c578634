//! Bands, and the periods of games that split piles.

use super::*;

#[test]
fn bands_agree_with_retrograde_analysis() {
    let rising = (
        &["moves +?", "moves +1..?", "moves +? if pile mod 3 ≠ 1", "move for k in 1..2: pile += k + ?"][..],
        &[
            "moves ×2",
            "moves ×2..3",
            "moves ×3 if odd(pile)",
            "moves to 2×pile + ?",
            "moves +(pile div 2)",
            "moves ×? if pile < 2?0",
        ][..],
        &[
            "target ≥ 1?0?",
            "target = 1?0?",
            "require total < 1?00",
            "target ≥ 1?00\nlose if total > 1700",
            "target > 1?00\ndraw if total in 90?..950",
        ][..],
        "start ?",
    );
    let falling = (
        &["moves -?", "moves -1..?", "moves -? if even(pile)"][..],
        &[
            "moves ÷2 down",
            "moves ÷3 up",
            "moves ÷2 exactly",
            "move: pile -= pile div 4",
            "moves to ? if pile > 90?",
        ][..],
        &["target ≤ ?0", "target = ?0", "", "win if total < 3? and total mod 4 = 1"][..],
        "start 1?0?",
    );
    cases(60, 80, |rng| {
        let (steps, leaps, ends, start) = if rng.bool() { rising } else { falling };
        let rules =
            [start, &some_of(rng, steps), &some_of(rng, leaps), pick(rng, ends), ending(rng)].join("\n");
        let (text, budget) = (fill(rng, &rules, 5), Budget::default());
        let ((solver, start), (plain, _)) = (load(&text, Approach::Best), load(&text, Approach::Retrograde));
        for position in reachable(&plain.game, &start) {
            let [found, expected] =
                [&solver, &plain].map(|solver| solver.outcome(&position, &budget).unwrap());
            assert_eq!(found, expected, "{text}\nat {position:?}");
        }
        solver.effort().methods.contains(&MethodName::Bands)
    });
}

#[test]
fn a_quick_win_far_from_the_target_has_its_length() {
    let (solver, start) = load("start 6 × 10^17\nmoves +1, ×2\ntarget ≥ 10^18", Approach::Best);
    assert_eq!(solver.value(&start, &Budget::default()).unwrap().plies, Some(1));
}

/// Straight from the moves of each pile in turn.
fn naive_grundy_values(game: &Game, largest: i64) -> Vec<i64> {
    let mut values: Vec<i64> = Vec::new();
    for pile in 0..=largest {
        let mut reached = BTreeSet::new();
        let seen =
            crate::game::Mover::new(game, &Budget::default()).each(&Position::of_piles([pile]), |arrival| {
                reached.insert(arrival.after.piles.iter().fold(0, |xor, &part| xor ^ values[part as usize]));
                Ok(true)
            });
        seen.unwrap();
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    values
}

#[test]
fn a_proved_period_of_a_splitting_game_goes_on() {
    let splits = [
        "move for k in 0..pile - ?: pile = [k, pile - 3 - k]",
        "move for t in 1..2, k in 0..pile - t: pile = [k, pile - t - k]",
        "move for k in ?..pile: pile = [pile - k - ?, k]",
        "move for k in 1..(pile - 1) div 2: pile = [k, pile - 1 - k]",
        "move for k in 1..pile if k > ? and pile > 1?: pile = [k - 1, pile - k - ?]",
        "move for k in 1..?: pile = [k, pile - k]",
        "move for k in 1..pile: pile = [max(0, k - ?), max(0, pile - k - 1)]",
        "move for k in 0..pile - 1 if k ≠ ?: pile = [k, pile - 1 - k]\nwin if total = 0",
        // The theorem does not hold of these.
        "move for k in 1..pile if 2×k < pile: pile = [k, pile - k]",
        "move for k in 1..pile if 2×k = pile: pile = [k, pile - k]",
    ];
    cases(24, 25, |rng| {
        let takes = pick(
            rng,
            &["", "moves -?", "moves -? if pile < ?", "move: pile -= ?", "move if pile ≤ ?: pile = []"],
        );
        let rules = format!("start 1\n{}\n{takes}", pick(rng, &splits));
        let (text, budget) = (fill(rng, &rules, 3), Budget::default());
        let (solver, _) = load(&text, Approach::Best);
        for (pile, expected) in (0..).zip(naive_grundy_values(&solver.game, 600)).skip(257) {
            let found =
                solver.grundy(&Position::of_piles([pile]), &solver.game.rules.ending_span, &budget).unwrap();
            assert_eq!(found, expected, "{text}\nat {pile}");
        }
        solver.splitting_period().is_some()
    });
}

#[test]
fn kayles_and_dawsons_chess_have_their_published_periods() {
    let kayles = "move for t in 1..2, k in 0..pile - t: pile = [k, pile - t - k]";
    let dawson = "moves (-1 if pile = 1), -2\nmove for k in 0..pile - 3: pile = [k, pile - 3 - k]";
    for (moves, published) in [(kayles, (71, 12)), (dawson, (52, 34))] {
        let ((solver, start), budget) =
            (load(&format!("start 10^18 + 1\n{moves}"), Approach::Best), Budget::default());
        let wins = solver.winning_moves(&start, &budget).unwrap();
        assert_eq!(
            solver.splitting_period().map(|repeat| (repeat.preperiod, repeat.period)),
            Some(published)
        );
        assert!(!wins.is_empty() && solver.samples_moves(&start));
    }
}
