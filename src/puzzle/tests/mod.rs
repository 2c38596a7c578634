//! The search against brute force, which writes out every text and has the marker work it out.

mod marking;

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::fraction::{Fraction, NoValue};
use super::parts::Grammar;
use super::search::{Goal, Pass, Search};
use super::value::Value;
use super::*;
use crate::budget::{Budget, Limits, Stop};
use crate::syntax::tree::Operation::{self, *};

const EVERY: [Operation; 14] = [
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Join,
    Decimal,
    Recurring,
    Negate,
    Sqrt,
    Factorial,
    DoubleFactorial,
    ZeroPower,
    Percent,
];
const SIGNS: [(Operation, &str); 5] =
    [(Add, "+"), (Subtract, "-"), (Multiply, "*"), (Divide, "/"), (Power, "^")];

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(4444), failure_persistence: None, ..Default::default() }
}

fn puzzles(most: usize, operations: &'static [Operation]) -> impl Strategy<Value = Puzzle> {
    let number = prop_oneof![8 => 0..10_u64, 1 => 10..30_u64];
    let allowed = proptest::sample::subsequence(operations, 1..=operations.len());
    let modes = [0.4, 0.25, 0.3, 0.3, 0.4, 0.3].map(proptest::bool::weighted);
    (proptest::collection::vec(number, 1..=most), allowed, modes).prop_map(|(numbers, allowed, modes)| {
        let [in_order, some, no_brackets, is_whole, from_zero, needs_operation] = modes;
        let (allowed, whole_steps) = (Operations::of(&allowed), is_whole.then_some(i64::from(!from_zero)));
        let allowed = if allowed.has(ZeroPower) { allowed.with(Power) } else { allowed };
        Puzzle { numbers, in_order, some, allowed, no_brackets, whole_steps, needs_operation }
    })
}

fn mark(puzzle: &Puzzle, text: &str, target: Option<i64>) -> Marking {
    puzzle.mark(&Proposal::read("test", text).unwrap().formula, target, &Budget::default()).unwrap()
}

/// Every row in which a puzzle lets its numbers stand.
fn rows(puzzle: &Puzzle) -> BTreeSet<Vec<u64>> {
    let (mut rows, mut waiting) = (BTreeSet::new(), vec![Vec::new()]);
    while let Some(places) = waiting.pop() {
        if places.len() == puzzle.numbers.len() || (puzzle.some && !places.is_empty()) {
            rows.insert(places.iter().map(|&at: &usize| puzzle.numbers[at]).collect());
        }
        let is_free =
            |at: &usize| if puzzle.in_order { places.last() < Some(at) } else { !places.contains(at) };
        waiting.extend((0..puzzle.numbers.len()).filter(is_free).map(|at| [&places[..], &[at]].concat()));
    }
    rows
}

/// Every spelling of a row as one number, whether or not it is allowed.
fn spellings(row: &[u64]) -> Vec<String> {
    let digits: String = row.iter().map(u64::to_string).collect();
    let pointed = (0..digits.len()).map(|at| format!("{}.{}", &digits[..at], &digits[at..]));
    pointed.chain((digits.len() == 1).then(|| format!(".({digits})"))).chain([digits.clone()]).collect()
}

/// One text for each value, from every tree over the row. The marker says which texts keep to the rules.
fn brute_force(puzzle: &Puzzle, row: &[u64]) -> BTreeMap<BigRational, String> {
    closed(puzzle, row, [spellings(row), combinations(puzzle, row)].concat())
}

fn combinations(puzzle: &Puzzle, row: &[u64]) -> Vec<String> {
    let mut texts = Vec::new();
    for cut in 1..row.len() {
        let (lefts, rights) = (brute_force(puzzle, &row[..cut]), brute_force(puzzle, &row[cut..]));
        for (_, sign) in SIGNS.iter().filter(|(operation, _)| puzzle.allowed.has(*operation)) {
            texts.extend(
                lefts.values().flat_map(|a| rights.values().map(move |b| format!("({a}){sign}({b})"))),
            );
        }
    }
    texts
}

/// These texts, and all that one-operand steps make of them.
fn closed(puzzle: &Puzzle, row: &[u64], mut texts: Vec<String>) -> BTreeMap<BigRational, String> {
    let rules =
        Puzzle { numbers: row.into(), in_order: true, some: false, needs_operation: false, ..puzzle.clone() };
    let mut values = BTreeMap::new();
    while let Some(text) = texts.pop() {
        let Some(value) = legal_value(&rules, &text).filter(|value| !values.contains_key(value)) else {
            continue;
        };
        let steps = [
            (Negate, format!("-({text})")),
            (Sqrt, format!("√({text})")),
            (Factorial, format!("({text})!")),
            (DoubleFactorial, format!("({text})!!")),
        ];
        // The search takes no percentage of a percentage.
        let percent =
            (!text.trim_end_matches([')', '!']).ends_with('%')).then(|| (Percent, format!("({text})%")));
        texts.extend(
            steps.into_iter().chain(percent).filter(|step| puzzle.allowed.has(step.0)).map(|step| step.1),
        );
        values.insert(value, text);
    }
    values
}

/// Every string of signs over the row, with short chains of roots and factorials on its numbers.
fn strings(puzzle: &Puzzle, row: &[u64]) -> Vec<String> {
    let mut texts = Vec::new();
    for cut in 1..=row.len() {
        let mut firsts = spellings(&row[..cut]);
        firsts.retain(|text| {
            puzzle.allowed.has(Decimal) || puzzle.allowed.has(Recurring) || !text.contains('.')
        });
        for text in firsts.clone() {
            firsts.extend((1..=2).filter(|_| puzzle.allowed.has(Sqrt)).map(|n| "√".repeat(n) + &text));
            let signs = [
                (Factorial, "!"),
                (Factorial, "! !"),
                (DoubleFactorial, "!!"),
                (DoubleFactorial, "! !!"),
                (Percent, "%"),
            ];
            firsts.extend(
                signs.iter().filter(|sign| puzzle.allowed.has(sign.0)).map(|sign| text.clone() + sign.1),
            );
        }
        let rests = strings(puzzle, &row[cut..]);
        for (_, sign) in SIGNS.iter().filter(|(operation, _)| puzzle.allowed.has(*operation)) {
            texts.extend(firsts.iter().flat_map(|a| rests.iter().map(move |b| format!("{a}{sign}{b}"))));
        }
        texts.extend(firsts.into_iter().filter(|_| cut == row.len()));
    }
    texts
}

/// The value of a text that keeps to the rules, if it and all its steps are fractions that fit in 63 bits.
fn legal_value(puzzle: &Puzzle, text: &str) -> Option<BigRational> {
    let Marking { working, mistakes, .. } = mark(puzzle, text, None);
    let is_legal = mistakes.is_empty() && working.steps.iter().all(|(_, value)| fitted(value).is_some());
    fitted(&working.value.ok().filter(|_| is_legal)?)
}

fn fitted(value: &Exact) -> Option<BigRational> {
    let value: BigRational = value.ascii()?.parse().unwrap();
    (value.numer().bits().max(value.denom().bits()) <= 63).then_some(value)
}

fn reachable(puzzle: &Puzzle) -> BTreeSet<i64> {
    let mut values = Vec::new();
    for row in rows(puzzle) {
        if puzzle.no_brackets {
            let texts = strings(puzzle, &row).into_iter().flat_map(|text| [format!("-{text}"), text]);
            values.extend(texts.filter_map(|text| legal_value(puzzle, &text)));
        } else if puzzle.needs_operation {
            let lone =
                spellings(&row).into_iter().flat_map(|text| closed(puzzle, &row, vec![text]).into_values());
            values.extend(lone.filter_map(|text| legal_value(puzzle, &text)));
            values.extend(closed(puzzle, &row, combinations(puzzle, &row)).into_keys());
        } else {
            values.extend(brute_force(puzzle, &row).into_keys());
        }
    }
    values.iter().filter(|value| value.is_integer()).filter_map(|value| value.to_integer().to_i64()).collect()
}

fn agrees_with_brute_force(puzzle: &Puzzle) {
    let reachable = reachable(puzzle);
    let targets: BTreeSet<i64> = (-30..=130).chain(reachable.iter().copied()).collect();
    let together = puzzle.solve(&Vec::from_iter(targets), &Budget::default());
    // For one target the search fills fewer tables and works further back.
    let alone = together
        .attempts
        .iter()
        .step_by(7)
        .take(40)
        .map(|each| puzzle.solve(&[each.target], &Budget::default()));
    for Attempt { target, status } in
        alone.flat_map(|solved| solved.attempts).chain(together.attempts.clone())
    {
        match status {
            Status::Found(expression) => reads_back(puzzle, &expression, target),
            _ => assert!(!reachable.contains(&target), "{target} was missed in {puzzle:?}"),
        }
    }
    let can_overflow = puzzle.allowed.has_any(&[Power, Factorial, DoubleFactorial, Percent]);
    assert!(can_overflow || together.left_out.is_nothing() || together.made() == together.attempts.len());
    let all = puzzle.solve_all(&Budget::default());
    let listed = BTreeSet::from_iter(all.targets(Status::is_found));
    assert!(
        reachable.range(0..).all(|number| listed.contains(number)),
        "`make all` misses some in {puzzle:?}"
    );
    for attempt in all.attempts.iter().filter(|attempt| !reachable.contains(&attempt.target)).take(50) {
        reads_back(puzzle, attempt.expression().unwrap(), attempt.target);
    }
}

fn reads_back(puzzle: &Puzzle, expression: &Expression, target: i64) {
    for text in [expression.to_string(), expression.ascii()] {
        let marking = mark(puzzle, &text, Some(target));
        assert_eq!(marking.mistakes, [], "{target} = {text} in {puzzle:?}");
        assert!(puzzle.no_brackets || marking.expression.ascii() == expression.ascii(), "{text}");
    }
}

fn fractions() -> impl Strategy<Value = Fraction> {
    let size = || prop_oneof![0..20_i64, 0..i64::MAX, (0..63_u32).prop_map(|bits| 1 << bits)];
    (size(), size(), any::<bool>()).prop_map(|(num, den, negative)| {
        let reduced = num_rational::Ratio::new(if negative { -num } else { num }, den.max(1));
        Fraction { num: *reduced.numer(), den: *reduced.denom() }
    })
}

// The brute force marks every expression, and an irrational power takes it a while.
proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn two_numbers_with_any_operations_match_brute_force(puzzle in puzzles(2, &EVERY)) {
        agrees_with_brute_force(&puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn three_numbers_match_brute_force(puzzle in puzzles(3, &[Add, Subtract, Multiply, Divide, Power, Join, Sqrt])) {
        agrees_with_brute_force(&puzzle);
    }

    #[test]
    fn four_numbers_match_brute_force(puzzle in puzzles(4, &[Add, Subtract, Multiply, Divide, Join])) {
        agrees_with_brute_force(&puzzle);
    }

    #[test]
    fn every_printed_expression_reads_back(puzzle in puzzles(4, &EVERY)) {
        for attempt in puzzle.solve(&Vec::from_iter(-5..40), &Budget::default()).attempts {
            attempt.expression().inspect(|expression| reads_back(&puzzle, expression, attempt.target));
        }
    }

    #[test]
    fn every_listed_way_reads_back_and_is_new(puzzle in puzzles(3, &EVERY), target in 0..12_i64) {
        let ways = puzzle.all_ways(&[target], &Budget::default()).lists.remove(0);
        ways.iter().take(200).for_each(|way| reads_back(&puzzle, way, target));
        prop_assert_eq!(ways.iter().map(Expression::ascii).collect::<BTreeSet<_>>().len(), ways.len());
        let simplest = puzzle.solve(&[target], &Budget::default()).attempts.remove(0);
        let by_fractions = simplest.expression().and_then(|found| legal_value(&puzzle, &found.to_string()));
        prop_assert_eq!(by_fractions.is_none(), ways.is_empty());
    }

    /// With five numbers the search skips steps that only regroup others.
    #[test]
    fn five_numbers_in_order_match_brute_force(
        puzzle in puzzles(5, &[Add, Subtract, Multiply, Divide]),
        more in proptest::array::uniform4(0..8_u64),
    ) {
        let numbers = puzzle.numbers.iter().chain(&more).copied().take(5).collect();
        agrees_with_brute_force(&Puzzle { numbers, in_order: true, ..puzzle });
    }

    /// Working back through several levels finds what full tables do, and a miss is proved only if true.
    #[test]
    fn working_back_agrees_with_full_tables(
        puzzle in puzzles(6, &[Add, Subtract, Multiply, Divide, Negate, Sqrt]),
        target in -3..60_i64,
    ) {
        let (grammar, budget) = (Grammar::of(&puzzle), Budget::default());
        let [back, tabled] = [Pass::Whole(u64::MAX), Pass::Tabled(u64::MAX)].map(|pass| {
            let search = Search::<Fraction>::prepare(&puzzle, &grammar, pass, Goal::Targets(&[target]), &budget).unwrap();
            (search.answer(&[target]).remove(0).unwrap().is_some(), search.left_out())
        });
        prop_assert!(back.0 == tabled.0 || (tabled.0 && !back.1.is_nothing()));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn arithmetic_fails_only_when_the_result_does_not_fit(a in fractions(), b in fractions()) {
        let big = |value: Fraction| BigRational::new(value.num.into(), value.den.into());
        let fitted = |value: BigRational| {
            let part = |n: &BigInt| n.to_i64().filter(|_| n.abs().bits() <= 63).ok_or(NoValue::TooBig);
            Ok(Fraction { num: part(value.numer())?, den: part(value.denom())? })
        };
        prop_assert_eq!(a.binary(Add, b), fitted(big(a) + big(b)));
        prop_assert_eq!(a.binary(Subtract, b), fitted(big(a) - big(b)));
        prop_assert_eq!(a.binary(Multiply, b), fitted(big(a) * big(b)));
        let quotient = if big(b).is_zero() { Err(NoValue::Undefined) } else { fitted(big(a) / big(b)) };
        prop_assert_eq!(a.binary(Divide, b), quotient);
    }
}

fn allowing(numbers: &[u64], operations: &[Operation]) -> Puzzle {
    Puzzle { allowed: Operations::of(operations), ..Puzzle::new(numbers.into()) }
}

fn status(puzzle: &Puzzle, target: i64) -> Status {
    puzzle.solve(&[target], &Budget::default()).attempts.remove(0).status
}

#[test]
fn of_the_1820_hands_of_cards_1362_make_24() {
    let cards = |low| low..=13;
    let hands = cards(1).flat_map(|a| cards(a).flat_map(move |b| cards(b).map(move |c| (a, b, c))));
    let hands = hands.flat_map(|(a, b, c)| cards(c).map(move |d| Puzzle::new(vec![a, b, c, d])));
    let statuses: Vec<Status> = hands.map(|hand| status(&hand, 24)).collect();
    assert_eq!(statuses.iter().filter(|status| status.is_found()).count(), 1362);
    assert_eq!(statuses.iter().filter(|&status| *status == Status::Impossible).count(), 1820 - 1362);
}

#[test]
fn five_numbers_in_any_order_match_brute_force() {
    agrees_with_brute_force(&Puzzle::new(vec![2, 2, 2, 7, 7]));
    agrees_with_brute_force(&Puzzle { whole_steps: Some(1), ..Puzzle::new(vec![1, 3, 3, 8, 25]) });
}

#[test]
fn a_value_too_large_to_hold_spoils_the_proof() {
    // 9^19 fits and 9^20 does not.
    assert_eq!(status(&allowing(&[9, 19, 1], &[Power]), 5), Status::Impossible);
    assert_eq!(status(&allowing(&[9, 20, 1], &[Power]), 5), Status::NotFound);
    // Roots might bring 2^65537 back down, for all that the search knows. With no roots, a huge last step hides nothing.
    let in_order = |operations| Puzzle { in_order: true, ..allowing(&[2, 65537], operations) };
    assert_eq!(status(&in_order(&[Power]), 2), Status::Impossible);
    assert_eq!(status(&in_order(&[Power, Sqrt]), 2), Status::NotFound);
    // 100001!/100000! = 100001.
    assert_eq!(status(&allowing(&[100_001, 100_000], &[Divide, Factorial]), 100_001), Status::NotFound);
    // The factorials of 1 and 2 change nothing, and the last step's can only grow.
    assert_eq!(status(&allowing(&[1, 2], &[Add, Factorial]), 5), Status::Impossible);
    assert!(status(&allowing(&[1, 2], &[Add, Factorial]), 720).is_found());
}

#[test]
fn zero_to_the_zero_and_leading_zeros_make_nothing() {
    assert_eq!(status(&allowing(&[0, 0], &[Power]), 1), Status::Impossible);
    assert_eq!(status(&Puzzle { in_order: true, ..allowing(&[0, 5], &[Join]) }, 5), Status::Impossible);
}

#[test]
fn reordering_and_regrouping_count_once() {
    let ways = |numbers: &[u64], operations: &[Operation], target| {
        allowing(numbers, operations).all_ways(&[target], &Budget::default()).lists.remove(0).len()
    };
    assert_eq!(ways(&[1, 2, 4, 8, 16], &[Add, Subtract], 1), 1);
    assert_eq!(ways(&[2, 3, 5, 7, 11], &[Multiply, Divide], 2310), 1);
    // 1 + 2 + 3, 1 × 2 × 3, 2 × 3 ÷ 1.
    assert_eq!(ways(&[1, 2, 3], &[Add, Subtract, Multiply, Divide], 6), 3);
    // 5 − 3 is also −3 + 5 and −(3 − 5).
    assert_eq!(ways(&[3, 5], &[Add, Subtract, Negate], 2), 1);
}

#[test]
fn a_limit_keeps_what_was_found_and_proves_nothing() {
    let puzzle = allowing(&[5; 5], &EVERY[..11]);
    let budget = Budget::new(Limits { steps: 200_000, ..Limits::default() }, None);
    let solved = puzzle.solve(&Vec::from_iter(0..=171), &budget);
    assert_eq!(solved.stop, Some(Stop::Steps(200_000)));
    assert!((1..172).contains(&solved.made()));
    assert!(solved.targets(|status| *status == Status::Impossible).is_empty());
}
