//! Algebra against plain trial, on tricks drawn at random.

use fastrand::Rng;

use super::keys::{Further, Sums};
use super::prove::Goal;
use super::*;
use crate::budget::Budget;
use crate::source::Source;
use crate::syntax::parse_file;

fn trick(text: &str) -> Trick {
    let file = parse_file(&Source::new("test", &format!("trick\n{text}")));
    Trick::read(&file, &[], &Budget::default()).unwrap_or_else(|failure| panic!("{text}\n{failure:?}")).0
}

fn judgements(trick: &Trick) -> Vec<Judgement> {
    trick.claims.iter().map(|(span, claim)| trick.judge(claim, span, &Budget::default()).unwrap()).collect()
}

fn any<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

fn random_steps(rng: &mut Rng) -> String {
    let shapes = [
        "+K",
        "-K",
        "×K",
        "×(-K)",
        "+a",
        "-b, ×result",
        "-b",
        "×a",
        "+(K×b)",
        "÷K",
        "÷K down",
        "÷K up",
        "÷(-K) down",
        "÷(-K) up",
        "×(a + 1)",
        "to result mod K",
        "to result mod (-K)",
        "to abs(result)",
        "to max(result, b)",
        "to min(a, result, K)",
        "to if even(result) then result / 2 else result + K",
        "+(a × (a + 1) / 2)",
        "×(a^2 + 1), ÷(a^2 + 1)",
    ];
    let steps = (0..rng.usize(1..5)).map(|_| any(rng, &shapes).replace('K', &rng.i64(2..7).to_string()));
    steps.collect::<Vec<_>>().join(", ")
}

fn random_claim(rng: &mut Rng) -> String {
    let shapes = [
        "result mod K = 0",
        "result ≥ -K×100",
        "result < K×50",
        "result ≥ K - 4",
        "result ≠ K×7",
        "result ≠ a + K",
        "even(result) or result > -K",
        "result mod K < K",
        "result in -500..K×100",
        "result not in {K, 11, b}",
        "result ≥ 0 exactly when a ≥ 0",
        "-9000 < result ≤ 9000 and result ≠ 2×b + 1",
    ];
    any(rng, &shapes).replace('K', &rng.i64(2..7).to_string())
}

fn by_algebra(trick: &Trick) -> Option<Judgement> {
    let (span, Claim::Always { condition, .. }) = &trick.claims[0] else { unreachable!() };
    trick.by_algebra(&Goal::new(condition, span), &Budget::default().trial(3_000_000)).unwrap()
}

/// The first of these picks that breaks the first claim.
fn by_trial(trick: &Trick, picks: impl IntoIterator<Item = Vec<i64>>) -> Option<Counterexample> {
    let (span, Claim::Always { condition, .. }) = &trick.claims[0] else { unreachable!() };
    let mut runner = run::Runner::new(trick, &Budget::default());
    picks.into_iter().find_map(|picked| match runner.pick(&picked).perform(|_| {}).unwrap() {
        Err(remainder) => Some(Counterexample::Fails(picked, remainder)),
        Ok(result) => {
            (runner.number(condition, span).unwrap() == 0).then_some(Counterexample::False(picked, result))
        }
    })
}

#[test]
fn algebra_agrees_with_trying_every_pick() {
    let (mut rng, mut proved, mut refuted) = (Rng::with_seed(1), 0, 0);
    for _ in 0..600 {
        let (a, b) = (rng.i64(-30..10), rng.i64(-5..5));
        let (steps, claim) = (random_steps(&mut rng), random_claim(&mut rng));
        let text =
            format!("pick a in {a}..{}\npick b in {b}..{}, 20\nsteps {steps}\nexpect {claim}", a + 40, b + 6);
        let trick = trick(&text);
        let all = (a..=a + 40).flat_map(|a| (b..=b + 6).chain([20]).map(move |b| vec![a, b]));
        match (by_algebra(&trick), by_trial(&trick, all)) {
            (Some(Judgement::Holds(_)), None) => proved += 1,
            (Some(Judgement::Refuted(counterexample)), Some(first)) if counterexample == first => {
                refuted += 1
            }
            (None | Some(Judgement::Undecided(_)), _) => {}
            differing => panic!("{text}\n{differing:?}"),
        }
    }
    assert!(proved > 100 && refuted > 100, "{proved} proved, {refuted} refuted");
}

#[test]
fn algebra_on_any_whole_number_agrees_with_the_small_ones() {
    let (mut rng, mut proved) = (Rng::with_seed(2), 0);
    for _ in 0..400 {
        let (steps, claim) = (random_steps(&mut rng), random_claim(&mut rng));
        let text = format!("pick a\npick b in -1..2\nsteps {steps}\nexpect {claim}");
        let trick = trick(&text);
        let outwards = [0].into_iter().chain((1..150).flat_map(|size| [size, -size]));
        match (by_algebra(&trick), by_trial(&trick, outwards.flat_map(|a| (-1..=2).map(move |b| vec![a, b]))))
        {
            (Some(Judgement::Holds(_)), None) => proved += 1,
            (Some(Judgement::Refuted(counterexample)), Some(first)) => {
                assert_eq!(counterexample, first, "{text}")
            }
            (
                Some(Judgement::Refuted(Counterexample::False(picked, _) | Counterexample::Fails(picked, _))),
                None,
            ) => {
                assert!(picked[0].abs() >= 150 && by_trial(&trick, [picked]).is_some(), "{text}");
            }
            (None | Some(Judgement::Undecided(_)), _) => {}
            differing => panic!("{text}\n{differing:?}"),
        }
    }
    assert!(proved > 30, "{proved} proved");
}

#[test]
fn conditions_and_repeats_agree_with_plain_loops() {
    let (mut rng, mut proved, mut refuted) = (Rng::with_seed(6), 0, 0);
    for _ in 0..200 {
        let [top, gap, times, step, bound] = [20..40, 0..4, 0..4, 2..9, 0..120].map(|range| rng.i64(range));
        let text = format!(
            "pick a in 1..{top}\npick b in a div 2..a where a - b ≥ {gap}\n\
             steps +b {times} times, -{step} until result < {bound}\nexpect result + b < 90"
        );
        let picks = (1..=top).flat_map(|a| (a / 2..=a - gap).map(move |b| (a, b)));
        let mut results = picks.map(|(a, b)| {
            let mut result = a + times * b;
            while result >= bound {
                result -= step;
            }
            (a, b, result)
        });
        match (&judgements(&trick(&text))[0], results.find(|(_, b, result)| result + b >= 90)) {
            (Judgement::Holds(_), None) => proved += 1,
            (Judgement::Refuted(found), Some((a, b, result))) => {
                assert_eq!(*found, Counterexample::False(vec![a, b], Value::Number(result)), "{text}");
                refuted += 1;
            }
            differing => panic!("{text}\n{differing:?}"),
        }
    }
    assert!(proved > 20 && refuted > 20, "{proved} proved, {refuted} refuted");
}

#[test]
fn formulas_give_the_values_of_the_steps() {
    let (mut rng, budget) = (Rng::with_seed(3), Budget::default());
    for _ in 0..300 {
        let text = format!("pick a\npick b in 3..5\nsteps {}", random_steps(&mut rng));
        let (trick, picked) = (trick(&text), [rng.i64(-50..50), rng.i64(3..=5)]);
        let values = trick.trace(&picked, &budget).unwrap().values;
        for (place, formula) in trick.formulas(&budget).unwrap().iter().enumerate() {
            assert_eq!(formula.at(&picked), polynomial::ratio(values[place].as_number().unwrap()), "{text}");
        }
    }
}

#[test]
fn readings_and_reveals_agree_with_comparing_all_picks() {
    let (mut rng, mut read) = (Rng::with_seed(4), 0);
    for _ in 0..300 {
        let [x, y, z, low] = [(); 4].map(|()| rng.i64(-40..40));
        let rules = format!(
            "pick a in {low}..{}\npick b in 1..3\npick c in -1..0\nstart {x}×a + {y}×b + {z}×c + 7",
            low + 3
        );
        let trick = trick(&format!("{rules}\nexpect reveals a\nexpect reveals b\nexpect reveals c"));
        let all: Vec<Vec<i64>> = trick.smallest_picks(100, &Budget::default()).unwrap().0;
        let result = |picked: &[i64]| x * picked[0] + y * picked[1] + z * picked[2];
        for (place, judgement) in judgements(&trick).iter().enumerate() {
            let clash =
                all.iter().any(|p| all.iter().any(|q| result(p) == result(q) && p[place] != q[place]));
            assert_eq!(
                (judgement.holds(), matches!(judgement, Judgement::Refuted(_))),
                (!clash, clash),
                "{rules}"
            );
        }
        for reading in trick.survey(&Budget::default()).unwrap().readings {
            let claimed = self::trick(&format!("{rules}\nexpect {}", trick.equation(&reading)));
            assert_eq!(by_trial(&claimed, all.clone()), None, "{rules}\n{}", trick.equation(&reading));
            read += 1;
        }
    }
    assert!(read > 100, "{read} readings");
}

#[test]
fn wide_picks_are_gone_through_once_each_in_order() {
    let trick = trick("pick a\npick b in 1..2\npick c in 5..10^9");
    let picks: Vec<Vec<i64>> = trick.smallest_picks(2 * 7 * 7, &Budget::default()).unwrap().0;
    assert!(picks.iter().map(|picked| pick::place(&trick.picks, picked)).is_sorted_by(|a, b| a < b));
    assert!(picks.iter().all(|picked| picked[0].abs() <= 3 && picked[2] < 12));
}

#[test]
fn keys_are_the_greatest_that_make_the_number() {
    let (mut rng, budget) = (Rng::with_seed(5), Budget::default());
    let sum = |keys: &[i64], taken: i64| {
        (0..keys.len()).map(|place| keys[place] * (taken >> place & 1)).sum::<i64>()
    };
    let makes_all =
        |keys: &[i64]| (1..=30).all(|number| (0..1 << keys.len()).any(|taken| sum(keys, taken) == number));
    for _ in 0..100 {
        let mut keys: Vec<i64> = (0..5).map(|_| rng.i64(1..14)).collect();
        keys.sort_unstable();
        keys.dedup();
        let sums = Sums::of(&keys, 30, &budget).unwrap();
        let missing = sums.missing(&[(1, 30)]);
        for number in 1..=30 {
            let is_missing = missing.iter().any(|run| (run.0..=run.1).contains(&number));
            let greatest = (0..1 << keys.len()).rfind(|&taken| sum(&keys, taken) == number);
            assert_eq!((!is_missing).then(|| sums.keys_of(number)), greatest, "{keys:?} {number}");
        }
        let enough: Vec<i64> = (1..=30).filter(|&key| makes_all(&[&keys[..], &[key]].concat())).collect();
        match sums.further(&missing, 20).unwrap() {
            Some(Further::OneOf(more)) => assert_eq!(more, enough),
            Some(Further::All(more)) => assert!(enough.is_empty() && makes_all(&[keys, more].concat())),
            None => assert!(missing.is_empty()),
        }
    }
}
