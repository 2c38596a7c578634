//! The marker on irrational and huge steps: known identities, near misses, and floating point as a witness.

use super::*;
use crate::puzzle::real::Reckoner;

/// `None` if it is undecided. Only the value is marked: the numbers and operations may be any.
fn verdict(text: &str, target: i64) -> (Option<bool>, Method) {
    let marking = mark(&Puzzle::new(vec![1]), text, Some(target));
    let of_value = |mistake: &&Mistake| {
        matches!(mistake, Mistake::WrongValue { .. } | Mistake::NoValue(..) | Mistake::TooClose(_))
    };
    let mistake = marking.mistakes.iter().find(of_value);
    (mistake.map_or(Some(true), |mistake| (!mistake.is_doubt()).then_some(false)), marking.method)
}

#[test]
fn the_laws_of_powers_decide_exactly() {
    for (text, value) in [
        ("√√9 × √√9 + √9", 6),
        ("(√2 + √8) × √18", 18),
        ("(√3 + √2) × (√3 - √2)", 1),
        ("1/(√2 - 1) - √2", 1),
        ("√(1 + √2)^4 - √8", 3),
        ("2^(1/3) × 4^(1/3)", 2),
        ("(-2)^(1/3) × 4^(1/3)", -2),
        ("(√2^√2)^√2", 2),
        ("(√2 × √18)!", 720),
        ("(8!)!/(8! - 1)!", 40320),
        ("(2^100001 + 2^100000)/2^100000", 3),
        ("√√√√√√√√√√√√√√√√(2^(2^16))", 2),
        // Binet's formula for the tenth Fibonacci number.
        ("(((1 + √5)/2)^10 - ((1 - √5)/2)^10)/√5", 55),
    ] {
        assert_eq!(verdict(text, value), (Some(true), Method::Algebra), "{text}");
        assert_eq!(verdict(text, value + 1), (Some(false), Method::Algebra), "{text}");
    }
}

#[test]
fn nested_roots_are_decided_by_intervals() {
    for (text, value) in [
        ("√(3 + 2 × √2) - √2", 1),
        ("√(2 + √3) × √(2 - √3)", 1),
        ("(√(5 + 2 × √6) - √3)^2", 2),
        // Cardano's formula for the real root of x³ + 3x = 4.
        ("(2 + √5)^(1/3) + (2 - √5)^(1/3)", 1),
    ] {
        assert!(matches!(verdict(text, value), (Some(true), Method::Intervals(_))), "{text}");
        assert_eq!(verdict(text, value + 1).0, Some(false), "{text}");
    }
}

#[test]
fn a_near_miss_is_false() {
    let roots = "√".repeat(40);
    for (text, value) in [
        ("√99 × √101", 100),
        (&format!("{roots}2"), 1),
        (&format!("{roots}(1 + √2)"), 1),
        ("√(10^600 + 1) - 10^300", 0),
        ("√(3 + 2 × √2 + .1^500) - √2", 1),
        ("(1 + .1^300)^√2", 1),
        ("9^9^9", 1),
    ] {
        assert_eq!(verdict(text, value).0, Some(false), "{text}");
    }
}

#[test]
fn what_cannot_be_told_is_undecided() {
    // The first is 1, and the second is not, by less than intervals can see.
    assert_eq!(verdict("(3 + 2 × √2)^√2/(1 + √2)^√8", 1).0, None);
    assert_eq!(verdict("(1 + .1^3000)^√2", 1).0, None);
    assert_eq!(verdict("9^9^9^9", 1).0, None);
}

#[test]
fn a_step_with_no_value_is_seen_through_roots() {
    for text in ["1/(√2 × √2 - 2)", "1/(√(3 + 2 × √2) - √2 - 1)", "√(√2 - √3)", "(√2)!", "(-2)^√2"]
    {
        let fault = mark(&Puzzle::new(vec![1]), text, None).working.value.unwrap_err().1;
        assert!(!fault.is_undecided(), "{text}");
    }
}

/// A text, and its value in floating point.
fn formulas() -> impl Strategy<Value = (String, f64)> {
    let numeral = (1..13_u8).prop_map(|number| (number.to_string(), f64::from(number)));
    numeral.prop_recursive(4, 12, 2, |inner| {
        (inner.clone(), inner, 0..7).prop_map(|((a, x), (b, y), choice)| match choice {
            0 => (format!("({a}) + ({b})"), x + y),
            1 if (x - y).abs() > 1e-3 * x.abs() => (format!("({a}) - ({b})"), x - y),
            2 => (format!("({a}) × ({b})"), x * y),
            3 => (format!("({a}) / ({b})"), x / y),
            4 if x > 0.0 && y.abs() < 6.0 => (format!("({a}) ^ ({b})"), x.powf(y)),
            _ if x > 0.0 => (format!("√({a})"), x.sqrt()),
            _ => (a, x),
        })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn values_agree_with_floating_point((text, float) in formulas()) {
        prop_assume!((1e-4..1e6).contains(&float.abs()));
        let value = mark(&Puzzle::new(vec![1]), &text, None).working.value.unwrap();
        let about = Reckoner::new(&Budget::default()).approximation(&value.real).unwrap();
        let about: f64 = about.to_string().replace('−', "-").parse().unwrap();
        prop_assert!((about / float - 1.0).abs() < 1e-5, "{} is {}, not {}", text, about, float);
    }
}
