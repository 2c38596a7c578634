//! Formulas and automata against the evaluator and the mover, which share no code with them.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{condition, pick, program, start};
use crate::budget::Budget;
use crate::game::Game;
use crate::prove::arena::Arena;
use crate::prove::assignment::Assignment;
use crate::prove::automaton::{Automaton, Numeration};
use crate::prove::formula::Formula;
use crate::prove::graph::Graph;
use crate::prove::lower::Lowerer;
use crate::prove::within;
use crate::rules::{Evaluator, Position, Scene};
use crate::syntax::tree::Verdict;

/// Fills a pattern's `N` with numbers, `C` with conditions, and `K` with small constants.
fn filled(random: &mut Rng, pattern: &str, depth: u32) -> String {
    const LEAVES: &[&str] =
        &["a", "b", "a", "b", "total", "K", "K", "(0 - K)", "100", "piles[2]", "max(piles)"];
    const NUMBERS: &[&str] = &[
        "(N + N)",
        "(N - N)",
        "(K × N)",
        "(N div K)",
        "(N mod K)",
        "(N / K)",
        "min(N, N)",
        "max(N, N, K)",
        "abs(N)",
        "xor(N, N)",
        "(if C then N else N)",
        "[K, N, K][N]",
        "sum(p mod K for p in piles)",
        "sorted(piles)[1]",
        "count(p > N for p in piles)",
        "isqrt(5 × (N)^2)",
        "size([p for p in piles if odd(p)])",
    ];
    const TESTS: &[&str] =
        &["N = N", "N ≠ N", "N < N", "N ≥ N", "even(N)", "odd(N)", "N mod K = 0", "N ≤ N < N"];
    const CONDITIONS: &[&str] = &[
        "(C and C)",
        "(C or C)",
        "(not C)",
        "(C exactly when C)",
        "N in [K, K, 7..9]",
        "N in N..N",
        "even(gcd(N, N))",
        "odd(N × N)",
        "any(2×x = N for x in K..N)",
        "all(x mod 5 ≠ K for x in N..N if x > K)",
        "piles = [N, N]",
    ];
    let fill = |letter| {
        let choices = match (letter, depth) {
            ('K', _) => return random.u8(1..=5).to_string(),
            ('N', 0) => LEAVES,
            ('N', _) => [LEAVES, NUMBERS][random.usize(..2)],
            ('C', 0) => TESTS,
            ('C', _) => [TESTS, CONDITIONS][random.usize(..2)],
            _ => return letter.to_string(),
        };
        let pattern = pick(random, choices);
        filled(random, pattern, depth.saturating_sub(1))
    };
    pattern.chars().map(fill).collect()
}

#[test]
fn random_conditions_mean_what_the_evaluator_says() {
    let (program, budget) = (program("start a = 1, b = 1\nmoves -1"), Budget::default());
    let arena = Arena::of(&program.rules, 2, (&[], Vec::new()), false, &budget).unwrap();
    let (mut random, mut decided, mut errors) = (Rng::with_seed(15), [0; 2], 0);
    for round in 0..500 {
        let (text, numeration) =
            (filled(&mut random, "C", 3), [Numeration::Binary, Numeration::Fibonacci][round % 2]);
        let (term, mut lowerer) = (condition(&program, &text), Lowerer::new(&[], arena.parts(), &budget));
        let Ok(formula) = lowerer.condition(&term) else { continue };
        let both = |trial: &Budget| {
            let fails = Formula::any(lowerer.faults.clone()).decide(numeration, trial)?;
            Ok((formula.decide(numeration, trial)?, fails.keeping(&[0, 1], trial)?))
        };
        let Ok((set, fails)) = within(&budget, 1_000_000, both).unwrap() else { continue };
        decided[round % 2] += 1;
        for _ in 0..60 {
            let largest = [4, 12, 300][random.usize(..3)];
            let piles = [(); 2].map(|()| random.i64(0..largest));
            let number = |track: usize| piles[track].into();
            let position = Position::of_piles(piles);
            let real =
                Evaluator::new(&budget).holds(&term, &Scene::at(&position, &program.rules.ending_span));
            if fails.contains(number) {
                errors += usize::from(real.is_err());
                continue;
            }
            let worked_out = Assignment::of(&[0, 1], piles.map(i128::from)).holds(&formula);
            assert_eq!(
                (Some(set.contains(number)), Some(worked_out)),
                (real.clone().ok(), real.ok()),
                "{text} at {piles:?}"
            );
        }
    }
    assert!(decided.iter().all(|&count| count > 100) && errors > 100, "{decided:?}, {errors}");
}

fn random_rules(random: &mut Rng) -> String {
    const MOVES: &[&str] = &[
        "moves -K, +K",
        "moves on a: -1..N",
        "moves ÷K down, ×K",
        "moves on b: ÷K up",
        "moves ÷K exactly",
        "moves -any",
        "moves (+[1, 3, 4] if C)",
        "moves on a: to N",
        "moves (-K if player = 1)",
        "moves (pass if C)",
        "move for k in N..N if C: a -= k, b += k",
        "move for k in 1..K, j in k..3: pile -= k + j",
        "move: a = b, b = N",
        "move for i in 1..2, k in 1..2: piles[i] -= i × k",
        "move if C: piles = [N, N]",
        "move for k in 0..2: v = k, a -= v",
    ];
    const OTHERS: &[&str] = &[
        "target = 9",
        "target ≥ 11",
        "target a - b = K",
        "require C",
        "win if C",
        "lose if C",
        "win if mover = 1 and C",
        "last move loses",
        "",
        "",
    ];
    let lines = [MOVES, MOVES, OTHERS, &OTHERS[..7]].map(|choices| pick(random, choices)).join("\n");
    format!("start a = 1, b = 1\nvar v = 0\n{}", filled(random, &lines, 1))
}

#[test]
fn random_rules_have_the_moves_and_ends_that_the_mover_finds() {
    let (mut random, budget, mut compared) = (Rng::with_seed(16), Budget::default(), 0);
    for round in 0..200 {
        let (text, numeration) =
            (random_rules(&mut random), [Numeration::Binary, Numeration::Fibonacci][round % 4 / 3]);
        let program = program(&text);
        let mut rules = program.rules.clone();
        if round % 5 == 0 {
            let jump = |(from, to)| crate::rules::Jump { from, to, span: rules.ending_span.clone() };
            rules.jumps = [(3, 7), (7, 2), (3, 0)]
                .map(|ends| jump(<[_; 2]>::from(ends).map(crate::rules::Term::Number).into()))
                .into();
        }
        let lowered = |trial: &Budget| {
            let arena = Arena::of(&rules, 2, (&[], Vec::new()), false, trial)?;
            let fails = Formula::any(arena.faults.clone())
                .decide(numeration, trial)?
                .keeping(&arena.tracks(), trial)?;
            Ok((Graph::of(&arena, numeration, trial)?, fails, arena))
        };
        let Ok((graph, fails, arena)) = within(&budget, 3_000_000, lowered).unwrap() else { continue };
        let (game, tracks) = (Game::new(rules, &budget).unwrap(), arena.tracks());
        for _ in 0..6 {
            let (piles, vars) = (vec![random.i64(0..9), random.i64(0..9)], vec![vec![random.i64(0..3)]]);
            let position = Position { piles, vars, played: random.i64(0..2), ..start(&program) };
            let numbers = arena.numbers_of(&position);
            if fails.contains(|track| numbers[track]) {
                continue;
            }
            let context = format!("{text}\nat {position:?}");
            let moves = game.moves(&position, &budget).expect(&context);
            let real: BTreeSet<Vec<i128>> = moves.iter().map(|made| arena.numbers_of(&made.after)).collect();
            let mut after = graph
                .after(&Automaton::tuple(numeration, &tracks, &numbers, &budget).unwrap(), &budget)
                .unwrap();
            for numbers in &real {
                assert!(after.contains(|track| numbers[track]), "{context}\nlacks {numbers:?}");
                after = after
                    .without(&Automaton::tuple(numeration, &tracks, numbers, &budget).unwrap(), &budget)
                    .unwrap();
            }
            assert!(after.is_empty(), "{context}\nalso has {:?}", after.first(&tracks, &budget));
            let end = game.end(&position, &budget).unwrap();
            let ends = [&graph.open, &graph.lost].map(|set| set.contains(|track| numbers[track]));
            assert_eq!(ends, [end.is_none(), end == Some(Verdict::Win)], "{context}");
            compared += 1;
        }
    }
    assert!(compared > 600, "{compared}");
}

#[test]
fn tuples_are_counted_and_ordered_as_a_list_would_be() {
    let (program, budget) = (program("start a = 1, b = 1\nmoves -1"), Budget::default());
    let arena = Arena::of(&program.rules, 2, (&[], Vec::new()), false, &budget).unwrap();
    let term = condition(&program, "(2×a + b) mod 7 = 3 and 40 ≤ a + b ≤ 150");
    let formula = Lowerer::new(&[], arena.parts(), &budget).condition(&term).unwrap();
    let pairs = (0..=150).flat_map(|a| (0..=150).map(move |b| (a, b)));
    let pairs = Vec::from_iter(pairs.filter(|(a, b)| (2 * a + b) % 7 == 3 && (40..=150).contains(&(a + b))));
    for numeration in [Numeration::Binary, Numeration::Fibonacci] {
        let set = formula.decide(numeration, &budget).unwrap();
        let within = pairs.iter().filter(|&&(a, b)| a <= 100 && b <= 33).count() as u128;
        assert_eq!(set.count(&[(0, 100), (1, 33)], &budget).unwrap(), Some(within));
        assert_eq!(set.first(&[0, 1], &budget).unwrap(), Some(vec![pairs[0].0, pairs[0].1]));
        assert_eq!(set.greatest(0, &budget).unwrap(), pairs.last().map(|pair| pair.0));
        assert_eq!(set.not(&budget).unwrap().greatest(0, &budget).unwrap(), None);
    }
}
