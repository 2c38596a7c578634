use super::*;
use crate::solve::form::{Form, View};

/// What a form says, without where it came from.
fn meaning(text: &str) -> String {
    let (solver, start) = load(text, Approach::Best);
    let form = Form::of(&solver.game, &start, View::Whole, &Budget::default()).unwrap().expect(text);
    let moves =
        form.moves.iter().map(|each| format!("{:?} {:?} {:?}", each.choices, each.guard, each.changes));
    assert!(form.failures.is_empty(), "{text}");
    format!("{:?} {:?} {:?}", form.kept, BTreeSet::from_iter(moves), form.ends)
}

#[test]
fn spellings_of_one_game_have_one_form() {
    let wythoff = "start a = 50, b = 65\nmoves -any\nmove for k in 1..min(a, b): a -= k, b -= k";
    let race = "start 0\nmoves +1..20\ntarget ≥ 150";
    let once = "start 0\nmoves +1..12 once\ntarget ≥ 50";
    for (plain, respelt) in [
        (wythoff, "start a = 50, b = 65\nmoves -any\nmove for k in 1..a if k ≤ b: a -= k, b -= k"),
        (wythoff, "start 50, 65\nmoves -any\nmove for k in 1..min(piles): piles = [p - k for p in piles]"),
        (wythoff, "start a = 50, b = 65\nmoves -1..pile\nmove for k in 0..b if k ≠ 0: b -= k, a = a - k"),
        (wythoff, "start a = 50, b = 65\nmoves -any\nmove for i in 1..a, j in 1..b if i = j: a -= i, b -= j"),
        (race, "start 0\nmove for k in 1..30 if k < 21: pile += k\ntarget total > 149"),
        (race, "start 0\nvar unused = 3\nmoves +[1..20]\nwin if 150 ≤ pile"),
        (
            race,
            "start 0\nvar last = 0\nmove for k in 1..20: pile += k, last = k\nrequire total ≥ 0\ntarget ≥ 150",
        ),
        (race, "start 0\nvar most = 20\nmoves +1..most\ntarget ≥ 150"),
        (once, "start 0\nmove once for k in 1..12: pile += k\ntarget ≥ 50"),
        (once, "start 0\nvar left = {1..12}\nmove for k in left: pile += k, left = left - {k}\ntarget ≥ 50"),
        (
            once,
            "start 0\nvar left = [1..12]\nmove for k in left: pile += k, left = [x for x in left if x ≠ k]\ntarget ≥ 50",
        ),
        (
            once,
            "start 0\nvar left = [1..12]\nmove for i in 1..size(left): pile += left[i], left = without(left, i)\ntarget ≥ 50",
        ),
        (wythoff, "start a = 50, b = 65\nmoves -any\nmove for x in 0..a - 1: a = x, b = b - a + x"),
        ("start 9, 8\nmoves -any", "start 9, 8\nmoves -1..total if total > 0"),
        ("start 9\nmoves -1, -3, -4", "start 9\nmove for k in 1..4 if k ≠ 2 and k ≤ pile: pile -= k"),
        ("start 90\nmoves -1..(pile div 2)", "start 90\nmove for k in 1..pile if 2 × k ≤ pile: pile -= k"),
    ] {
        assert_eq!(meaning(plain), meaning(respelt), "{respelt}");
    }
}

/// Each line says the same in several ways.
const RESPELLINGS: [&[&str]; 6] = [
    &[
        "moves -any",
        "moves -1..pile",
        "move for k in 1..pile: pile -= k",
        "move for k in 0..pile - 1: pile = k",
    ],
    &[
        "moves -1..?",
        "move for k in 1..99 if k ≤ ?: pile -= k",
        "move for k in 1..min(pile, ?): pile = pile - k",
    ],
    &[
        "moves -?, -7",
        "moves -[7, ?]",
        "move for k in 1..50 if k = ? or k = 7: pile -= k",
        "moves -7\nmoves -? if pile ≥ ?",
    ],
    &["moves ÷2 down", "moves to pile div 2", "move if pile > 0: pile = pile div 2"],
    &["moves -1..(pile div 3)", "move for k in 1..pile if 3 × k ≤ pile: pile -= k"],
    &["moves -[1, 3, 5, 7, 9, 11, 13, 15, 17, 19]", "move for k in 1..20 if odd(k): pile -= k"],
];
const SAYING_NOTHING: [&str; 6] =
    ["", "var unused = 1", "win if total = 0", "target = 0", "require total ≥ 0", "win if max(piles) < 1"];

#[test]
fn equal_games_get_equal_answers_by_the_same_method() {
    let differing = std::cell::Cell::new(0);
    cases(120, 50, |rng| {
        let start = pick(rng, &["start 7000", "start 90, 70", "start 40, 50, 60, 70, 80"]);
        let (rules, number) = ([0, 1].map(|_| RESPELLINGS[rng.usize(..RESPELLINGS.len())]), rng.i64(2..30));
        let mut solved = || {
            let text =
                [start, pick(rng, rules[0]), pick(rng, rules[1]), pick(rng, &SAYING_NOTHING)].join("\n");
            let (solver, start) = load(&text.replace('?', &number.to_string()), Approach::Best);
            let outcome = solver.outcome(&start, &Budget::default()).unwrap();
            ((outcome, solver.effort().methods), text)
        };
        let ((one, text), (other, respelt)) = (solved(), solved());
        assert_eq!(one.0, other.0, "{text}\n\n{respelt}");
        if one.1 != other.1 {
            println!("{one:?}: {text}\n\n{other:?}: {respelt}\n");
            differing.set(differing.get() + 1);
        }
        !one.1.contains(&MethodName::Retrograde)
    });
    assert_eq!(differing.get(), 0);
}

#[test]
fn an_end_rule_that_only_says_who_is_stuck_leaves_a_sum() {
    // Bouton: the piles 1, 1, 1 and an even number more of them are lost only in misère play.
    for (end, outcome) in
        [("win if all(p = 0 for p in piles)", Outcome::Win), ("lose if total = 0", Outcome::Loss)]
    {
        let (solver, start) = load(&format!("start [1 for k in 1..301]\nmoves -any\n{end}"), Approach::Best);
        assert_eq!(solver.outcome(&start, &Budget::default()).unwrap(), outcome);
        assert_eq!(Vec::from_iter(solver.effort().methods), [MethodName::Grundy]);
    }
    for end in ["win if min(piles) = 0", "win if total = 1", "lose if total = 0\nmoves -2"] {
        let text = format!("start 9, 8, 7\nmoves -2..3\n{end}");
        let (solver, start) = load(&text.replace("total = 1", "total = 2"), Approach::Best);
        assert!(solver.sum(&start, &Budget::default()).unwrap().is_none(), "{text}");
    }
}

#[test]
fn an_end_rule_that_play_cannot_reach_leaves_a_sum() {
    let is_sum = |end: &str| {
        let (solver, start) = load(&format!("start 9, 30, 7\nmoves -any\n{end}"), Approach::Best);
        solver.sum(&start, &Budget::default()).unwrap().is_some()
    };
    assert!(
        ["require max(piles) ≤ 30", "draw if total > 46", "lose if any(p = 31 for p in piles)"]
            .into_iter()
            .all(is_sum)
    );
    assert!(
        !["require max(piles) ≤ 28", "draw if total = 45", "lose if any(p = 29 for p in piles)"]
            .into_iter()
            .any(is_sum)
    );
}

#[test]
fn a_list_is_a_set_only_while_its_order_is_not_seen() {
    let moves = [
        "move for i in 1..size(left): pile += left[i], left = without(left, i)",
        "move for k in left if k > ?: pile += k, left = [x for x in left if x ≠ k]",
        "move for k in 1..6 if k not in left: pile += 1, left = left + [k]",
        "move if left ≠ []: pile += max(left)",
        // These see the order, or make a list that is no set.
        "move for i in 1..size(left): pile += i, left = without(left, i)",
        "move if size(left) > 0: pile += left[1]",
        "move if size(left) > 1: left = reversed(left)",
        "move if size(left) < 3: left = left + [?]",
    ];
    cases(150, 25, |rng| {
        let end = pick(rng, &["", "lose if sum(left) = ? + 4", "draw if left = [4, 2]"]);
        let text = ["start 0\nvar left = [4, 1, 5, 2]\ntarget ≥ 12", &some_of(rng, &moves), end, ending(rng)];
        agrees_everywhere(&fill(rng, &text.join("\n"), 4), Approach::Arrays).contains(&MethodName::Sweep)
    });
}

#[test]
fn a_guard_on_the_choice_and_the_pile_leaves_only_the_moves_that_pass() {
    let guards = [
        "k × k ≤ pile + ?",
        "k^3 < ? × pile",
        "k × (k + 1) ≤ total and k > ?",
        "k × k ≥ ? × pile and k < 70",
        "k × k × (40 - k) > pile",
        "pile mod k = 0 and k < pile",
        "(pile - 30 × ?) mod k = 0 and prime(k)",
        "k in digits(pile)",
        "k in divisors(pile + ?) and odd(k)",
        "k ≤ sum(digits(pile))",
    ];
    cases(60, 80, |rng| {
        let rule = match rng.u8(..5) {
            0 => format!(": pile -= {}", pick(rng, &["k × k", "k × (k + ?) div 2", "isqrt(k)"])),
            _ => format!(" if {}: pile -= k", pick(rng, &guards)),
        };
        let (start, range) = (pick(rng, &["150 + ?", "40, 9"]), pick(rng, &["pile", "pile", "100"]));
        let text = format!("start {start}\nmove for k in 1..{range}{rule}\n{}", ending(rng));
        let text = fill(rng, &text, 4);
        agrees_everywhere(&text, Approach::Packed);
        agrees_everywhere(&text, Approach::Arrays).contains(&MethodName::Sweep)
    });
    // Whoever takes a proper divisor from an even pile can leave an odd one, and is given an even one back.
    let (solver, start) =
        load("start 20000\nmove for k in 1..pile - 1 if pile mod k = 0: pile -= k", Approach::Best);
    assert_eq!(solver.outcome(&start, &Budget::default().trial(20_000_000)).unwrap(), Outcome::Win);
}

#[test]
fn a_game_that_never_ends_is_told_so_at_once() {
    for text in [
        "start 0\nmoves +1, +2",
        "start 5, 5\nmoves +1, -1",
        "start 10\nmoves +1..20\ntarget = 5",
        "start 10\nmoves +1, +3\ntarget ≤ 3",
    ] {
        let (solver, start) = load(text, Approach::Best);
        let fault = solver.value(&start, &Budget::default().trial(200_000)).unwrap_err();
        assert!(matches!(fault.kind(), Some(crate::rules::FaultKind::NeverEnds { .. })), "{text}");
    }
}

#[test]
fn whoever_can_always_pass_wins_at_once_or_not_at_all() {
    let outcome = |text| {
        let (solver, start) = load(text, Approach::Best);
        solver.outcome(&start, &Budget::default().trial(500_000)).unwrap()
    };
    assert_eq!(outcome("start 0\nmoves +1..3, pass\ntarget = 10^18 + 1"), Outcome::Draw);
    assert_eq!(outcome("start 10^4, 10^4, 1\nmoves -any, pass"), Outcome::Draw);
    assert_eq!(outcome("start 10^6, 1\nmoves +1, ×2, pass\ntarget ≥ 2 × 10^6"), Outcome::Win);
}

#[test]
fn huge_games_are_solved_however_they_are_spelt() {
    // Kayles has the value 1 at 10^18, which leaves 4 by 12. Dawson's chess has 0 where 4 is left by 34, and
    // not where 5 is.
    for (text, outcome) in [
        (
            "start 10^18, 1\nmove for t in 1..2, k in 0..pile - t: pile = [k, pile - t - k]\nwin if total = 0",
            Outcome::Loss,
        ),
        (
            "start 34 × 10^16 + 4\nmove for c in 1..pile: pile = [max(0, c - 2), max(0, pile - c - 1)]",
            Outcome::Loss,
        ),
        (
            "start 34 × 10^16 + 5\nmove for c in 1..pile: pile = [max(0, c - 2), max(0, pile - c - 1)]",
            Outcome::Win,
        ),
        ("start 10^18, 10^18\nmove for k in 0..pile - 1: pile = k", Outcome::Loss),
        ("start 0\nmove for k in pile + 1..pile + 999: pile = k\ntarget = 10^15", Outcome::Loss),
        // With 2^59 + 1 or more a pile is doubled to win, so 2^59 is lost.
        (
            "start 2^59\nvar u = 0\nmove for k in 1..50 if k < 2: pile += k\nmove: pile += pile\nwin if total > 2^60",
            Outcome::Loss,
        ),
    ] {
        let (solver, start) = load(text, Approach::Best);
        assert_eq!(
            solver.outcome(&start, &Budget::default().trial(5_000_000)).expect(text),
            outcome,
            "{text}"
        );
    }
}
