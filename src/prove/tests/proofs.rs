//! Known theorems are proved, and nothing that differs from them is.

use fastrand::Rng;

use super::{condition, program, start};
use crate::budget::Budget;
use crate::prove::region::Extent;
use crate::prove::{LosingSet, Numeration, Obstacle, Prover, within};
use crate::rules::Position;

const WYTHOFF: &str = "start a = 5, b = 9\nmoves -any\nmove for k in 1..min(a, b): a -= k, b -= k";
const FIBONACCI_NIM: &str =
    "start 20\nvar limit = 19\nmove for k in 1..min(limit, pile): pile -= k, limit = 2×k";

/// Bouton, Ferguson, Moore, Wythoff, and Winning Ways.
const THEOREMS: [(&str, &str); 7] = [
    ("start 3, 4, 5\nmoves -any", "xor(piles) = 0"),
    ("start 3, 4, 5\nmoves -any\nlast move loses", "xor(piles) = (if max(piles) ≤ 1 then 1 else 0)"),
    (
        "start a = 3, b = 4\nmove for k in 1..a - 1: a = k, b = a - k\nmove for k in 1..b - 1: a = k, b = b - k",
        "odd(a) and odd(b)",
    ),
    (
        "start 3, 4, 5\nmove for i in 1..2, j in i + 1..3, x in 0..piles[i], y in 0..piles[j]: piles[i] -= x, piles[j] -= y",
        "min(piles) = max(piles)",
    ),
    (WYTHOFF, "min(a, b) = (abs(a - b) + isqrt(5 × (a - b)^2)) div 2"),
    ("start 30\nmoves -2, -5, -7", "total mod 22 in [0, 1, 4, 10, 13, 14]"),
    ("start 0\nmoves +1..3\ntarget = 10^15 + 1", "total mod 4 = 1"),
];

fn prover(game: &str) -> Prover {
    let program = program(game);
    Prover::of_game(&program.rules, &[start(&program)], &Budget::default()).unwrap()
}

fn proved(game: &str, rule: &str) -> Result<LosingSet, Obstacle> {
    let rule = condition(&program(game), rule);
    within(&Budget::default(), 200_000_000, |trial| prover(game).rule(&rule, trial)).unwrap()
}

#[test]
fn theorems_are_proved_and_learned_alike() {
    let budget = Budget::default();
    for (game, rule) in THEOREMS {
        let stated = proved(game, rule).unwrap_or_else(|obstacle| panic!("{game}\n{obstacle:?}"));
        let learned = prover(game).learned(&budget).unwrap_or_else(|halt| panic!("{game}\n{halt:?}"));
        let lost = stated.lost(&stated.open(&budget).unwrap(), &budget).unwrap();
        for mut position in stated.smallest(&lost, 5, &budget).unwrap() {
            assert_eq!(learned.is_lost(&position), Some(true), "{game}");
            position.piles[0] += 1 << 40;
            assert_eq!(learned.is_lost(&position), stated.is_lost(&position), "{game}");
        }
    }
}

#[test]
fn a_rule_that_is_wrong_in_one_far_position_is_refused() {
    for (game, rule) in THEOREMS.into_iter().filter(|&(game, _)| game != WYTHOFF) {
        let damaged = format!("({rule}) exactly when total ≠ 1002");
        assert_eq!(proved(game, &damaged).err(), Some(Obstacle::NoRule), "{game}");
    }
}

#[test]
fn every_damaged_automaton_is_refused() {
    let (mut random, budget, mut refused) = (Rng::with_seed(17), Budget::default(), 0);
    for game in THEOREMS[..6].iter().map(|&(game, _)| game).chain([FIBONACCI_NIM]) {
        let prover = prover(game);
        let solution = prover.learned(&budget).unwrap();
        let open = solution.positions.and(&solution.graph.open, &budget).unwrap();
        for _ in 0..12 {
            let damaged = solution.losing.damaged(&mut random);
            if damaged.differing(&solution.losing, &budget).unwrap().meets(&open, &budget).unwrap() {
                let proof = within(&budget, 20_000_000, |trial| {
                    prover.prove_set(&damaged, Extent::Everywhere, trial)
                });
                assert!(proof.unwrap().is_err(), "{game}\n{damaged:?}");
                refused += 1;
            }
        }
    }
    assert!(refused >= 40, "{refused}");
}

#[test]
fn a_rule_that_passes_the_one_move_test_is_refused_if_play_need_not_end() {
    // Every move changes the parity, but only at 0 is anything decided.
    assert_eq!(
        proved("start 4\nmoves +1, -1\nwin if total = 0", "even(total)").err(),
        Some(Obstacle::MayNotEnd)
    );
    assert_eq!(proved("start 4\nmoves +1", "even(total)").err(), Some(Obstacle::MayNotEnd));
}

#[test]
fn a_rule_is_refused_if_some_position_is_an_error() {
    assert_eq!(
        proved("start 4\nmoves (-1 if pile < 99 or pile / 2 > 0)", "even(total)").err(),
        Some(Obstacle::MayFail)
    );
}

#[test]
fn fibonacci_nim_follows_whinihans_theorem_at_any_size() {
    let solution = prover(FIBONACCI_NIM).learned(&Budget::default()).unwrap();
    assert_eq!(solution.certificate().numeration, Numeration::Fibonacci);
    let is_lost =
        |pile: i64| solution.is_lost(&Position { vars: vec![vec![pile - 1]], ..Position::of_piles([pile]) });
    // The 87th Fibonacci number.
    assert_eq!(
        [-1, 0, 1].map(|step| is_lost(679_891_637_638_612_258 + step)),
        [Some(false), Some(true), Some(false)]
    );
}
