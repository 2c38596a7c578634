use super::*;

fn rising(rng: &mut Rng, more: &[&str]) -> String {
    let moves = [
        "moves +?, ×2",
        "moves +1..?",
        "moves ×3 if odd(pile)",
        "moves +? if total < 20",
        "moves to 2 × pile + ?",
        "moves on b: +(a + 1)",
        "moves on a: +(b + 1)",
        "move: a += ?, b += ?",
        "move for k in 0..?: a += k, b += 2",
    ];
    let ends = [
        "target ≥ 40",
        "target = 37",
        "target a × b + total ≥ 60",
        "require total ≤ 35",
        "lose if total > 40 + ?\ntarget ≥ 40",
        "draw if a = b + ?\ntarget > 33",
        "win if total mod 11 = 0\ntarget ≥ 40",
        "lose if (a - 2 × b) div 3 = -?\ntarget ≥ 35",
        "lose if gcd(a - 9, b) = ?\ndraw if xor(a - 7, b, 3) = -?\ntarget ≥ 35",
        "target max(piles) ≥ 20",
        "require a ≠ 9 + ? and b ≠ 9 + ?\ntarget ≥ 30",
    ];
    let start = pick(rng, &["start a = ?, b = ?", "start a = ?, b = ?", "start a = ?, c = 16, b = ?"]);
    let text =
        [start, &some_of(rng, if more.is_empty() { &moves } else { more }), pick(rng, &ends), ending(rng)];
    fill(rng, &text.join("\n"), 4)
}

fn falling(rng: &mut Rng) -> String {
    let moves = [
        "moves -any",
        "moves on a: -any",
        "moves on b: -any",
        "moves -?, ÷2 down",
        "moves ÷3 exactly, -1..?",
        "moves -1..(pile div 2)",
        "move for k in 1..min(a, b): a -= k, b -= k",
        "move for k in 1..b: a -= k, b -= k",
        "move for k in 1..a: a -= k, b -= 2 × k",
        "move for k in 1..?: a -= k, b += k",
        "move if a > 0: b -= a",
    ];
    let ends =
        ["", "", "target ≤ ?", "target = 6", "lose if a = b", "require a ≠ ? + 1", "draw if total = 9"];
    let start = pick(
        rng,
        &["start a = 15 + ?, b = 17 + ?", "start a = 7, c = ? + 3, b = 9", "start c = 3, a = 8, b = 7"],
    );
    let text = [start, &some_of(rng, &moves), pick(rng, &ends), ending(rng)].join("\n");
    fill(rng, &text, 4)
}

fn uses(text: &str, method: MethodName) -> bool {
    agrees_everywhere(text, Approach::Arrays).contains(&method)
}

#[test]
fn a_sweep_values_piles_that_grow() {
    cases(250, 80, |rng| uses(&rising(rng, &[]), MethodName::Sweep));
}

#[test]
fn a_sweep_values_piles_that_shrink() {
    cases(300, 80, |rng| uses(&falling(rng), MethodName::Sweep));
}

#[test]
fn arrays_value_piles_in_any_order() {
    cases(150, 80, |rng| {
        let start = pick(rng, &["start ?", "start ? + 5, ?", "start ?, 7, ?"]);
        let moves = some_of(rng, &["moves +?, ×2", "moves +?, -?", "moves +1, ÷2 up", "moves +?..5"]);
        let text =
            [start, &moves, pick(rng, &["target ≥ 30", "target = 27", "require total < 24"]), ending(rng)];
        !agrees_everywhere(&fill(rng, &text.join("\n"), 4), Approach::Arrays)
            .contains(&MethodName::Retrograde)
    });
}

#[test]
fn dense_retrograde_values_cycles_and_draws() {
    let moves = [
        "moves +?, -?",
        "moves +3, ×2, -?",
        "moves +?, ÷2 down",
        "moves +? if even(pile), -1..?",
        "moves +?, to ? if pile > 9",
        "moves on a: +?, -any",
    ];
    cases(300, 60, |rng| uses(&rising(rng, &moves), MethodName::DenseRetrograde));
}

#[test]
fn a_sweep_values_moves_that_are_used_up() {
    cases(200, 90, |rng| {
        let moves = [
            "moves +1..(? + 2) once",
            "moves +[?, 9] 3 times",
            "moves -[?, 7] 2 times",
            "moves +? once if odd(pile)",
        ];
        let ends = [
            "",
            "target ≥ 20 + ?",
            "target = 17",
            "lose if total > 21",
            "require total ≠ 12",
            "draw if total = 11",
        ];
        let text = ["start ?", &some_of(rng, &moves), pick(rng, &ends), ending(rng)].join("\n");
        uses(&fill(rng, &text, 5), MethodName::Sweep)
    });
}

#[test]
fn a_game_can_be_too_long_for_a_narrow_cell() {
    assert!(uses("start 0\nmoves +1\ntarget ≥ 70000", MethodName::Sweep));
    assert!(uses("start 0\nmoves +1, -1 if pile = 1\ntarget ≥ 70000", MethodName::DenseRetrograde));
}

#[test]
fn a_rule_that_fails_where_play_never_gets_is_no_error() {
    let text = "start a = 2, b = 2\nmoves +2, +(4 + 0 × (1 div (pile - 7)))\ntarget ≥ 200";
    assert_eq!(agrees_everywhere(text, Approach::Best), BTreeSet::from([MethodName::Sweep]));
}

#[test]
fn large_games_choose_their_method() {
    let methods = |text| {
        let (solver, start) = load(text, Approach::Best);
        solver.full_value(&start, &Budget::default()).unwrap();
        Vec::from_iter(solver.effort().methods)
    };
    assert_eq!(methods("start 1, 2\nmoves +1, ×2\ntarget ≥ 500"), [MethodName::Sweep]);
    assert_eq!(methods("start 1, 2\nmoves +3, ×2, -7\ntarget ≥ 500"), [MethodName::DenseRetrograde]);
    assert_eq!(methods("start 0\nmoves +1..16 once\ntarget ≥ 120"), [MethodName::Sweep]);
    assert_eq!(methods("start 1, 1\nmoves ×2, ×3\ntarget ≥ 5000"), [MethodName::Retrograde]);
    assert_eq!(methods("start 6, 6, 6, 6, 6, 6, 6\nmoves -any"), [MethodName::Retrograde]);
}

#[test]
fn a_family_of_starts_agrees_as_its_array_grows() {
    let text = "start a = 1, b = 1\nmoves -any\nmove for k in 1..min(a, b): a -= k, b -= k";
    let ((solver, _), (plain, _)) = (load(text, Approach::Best), load(text, Approach::General));
    for (a, b) in (0..90).flat_map(|a| (0..70).map(move |b| (a, b))) {
        let value =
            |solver: &Solver| solver.full_value(&Position::of_piles([a, b]), &Budget::default()).unwrap();
        assert_eq!(value(&solver), value(&plain), "{a}, {b}");
    }
    assert!(solver.effort().methods.contains(&MethodName::Sweep));
}

fn is_array(text: &str) -> bool {
    !agrees_everywhere(text, Approach::Arrays).contains(&MethodName::Retrograde)
}

#[test]
fn arrays_value_ranges_in_every_direction() {
    let moves = [
        "moves -any",
        "moves +1..(? + 9)",
        "moves on a: -?..(? + 12)",
        "moves on b: -(b div 3)..(b - ?)",
        "moves on a: to (a div 2)..(a - 1)",
        "move for k in ?..min(a, b): a -= k, b -= k",
        "move for k in 1..12: a -= k, b += k",
        "move for k in 0..11: a += 2 × k + 1, b -= k",
        "move for k in 1..b if odd(k): b -= k",
        "move for k in 1..b: a -= 1, b -= k",
        "move for k in 1..b div 2: a -= k",
        "move for k in 1..a if k ≠ b: a -= k",
        "move for j in 0..a, k in 0..b if j + k < 12: a -= j, b -= k",
        "move for k in 1..15 if player = First or k < 11: b -= k",
        "moves -divisors(pile)",
    ];
    cases(250, 85, |rng| {
        let ends = [
            "target ≥ 90",
            "require total < 88",
            "require a ≠ b + 1 and total < 88",
            "draw if total mod 17 = ?\ntarget > 85",
        ];
        let text =
            ["start a = 14 + ?, b = 50 + ?", &some_of(rng, &moves), pick(rng, &ends), ending(rng)].join("\n");
        is_array(&fill(rng, &text, 4))
    });
}

#[test]
fn arrays_value_every_kind_of_state() {
    let moves = [
        "moves +?, ×2",
        "moves +1..? once",
        "moves +? 2 times each",
        "moves +1, -? if played > 2",
        "moves pass once each, +2",
        "moves +? if player = First, +3",
        "moves +played mod 3, +?",
        "moves +sum(digits(total)), +1 if not prime(pile)",
        "move for k in 1..last + 1 if k < 6: pile += k, last = k",
        "move if last < 3: last += 1",
        "move for k in left: pile += k, left = left - {k}",
        "move for k in 1..3 if k not in left: pile += 1, left = left + {k}",
        "move: hands[player] = (hands[player] + ?) mod 3, pile += hands[1] + 1",
    ];
    let more = [
        "",
        "",
        "never repeat opponent",
        "never repeat own",
        "jump 7 to 12, 15 to 9",
        "lose if size(left) = 0 and mover = First",
    ];
    cases(300, 70, |rng| {
        let start = pick(rng, &["start ?", "start ?", "start ?, 2"]);
        let (state, end) = (
            "var last = 1\nvar left = {2, 5}\nvar hands = [0, 1]",
            pick(rng, &["target ≥ 24", "target = 21"]),
        );
        let text = [start, state, &some_of(rng, &moves), pick(rng, &more), end, ending(rng)].join("\n");
        is_array(&fill(rng, &text.replace("+played mod 3", "+(played mod 3)"), 4))
    });
}

#[test]
fn a_long_range_is_parted_at_its_jumps() {
    cases(30, 100, |rng| {
        let jumps = ["jump 9? to 15?", "jump 20? to 3?, 5? to 54", "jump 100 to 101, 101 to 100"];
        let text =
            ["start ?\nmoves +?..(70 + ?)\ntarget = 300", &some_of(rng, &jumps), ending(rng)].join("\n");
        let text = fill(rng, &text, 3);
        agrees_everywhere(&text, Approach::Packed);
        is_array(&text)
    });
}

#[test]
fn arrays_value_long_games_that_go_to_and_fro() {
    for text in ["start 0\nmoves +3, -1\ntarget = 9001", "start 0, 0\nmoves +3, -1\ntarget = 301"] {
        assert!(uses(text, MethodName::DenseRetrograde), "{text}");
    }
}

#[test]
fn arrays_value_games_for_points() {
    let moves = [
        "move if size(row) > 0: score row[1], row = row[2..]",
        "move if size(row) > 0: score row[size(row)], row = without(row, size(row))",
        "move for k in 1..min(?, size(row)): score sum(row[1..k]), row = row[k + 1..]",
        "move if size(row) > 1: score max(row) - ?, row = row[2..size(row) - 1]",
        "move for k in 1..pile: score ? - 2, pile -= k",
        "move for k in 1..pile div 2: score k × k mod 7, pile -= k",
    ];
    cases(150, 90, |rng| {
        let text = format!(
            "start 20\nvar row = [k × k × ? mod 11 - 3 for k in 1..12]\n{}\nhighest score wins",
            some_of(rng, &moves)
        );
        let (text, budget) = (fill(rng, &text, 4), Budget::default());
        let ((solver, start), (plain, _)) = (load(&text, Approach::Arrays), load(&text, Approach::General));
        for position in reachable(&plain.game, &start) {
            assert_eq!(
                solver.margin(&position, &budget).unwrap(),
                plain.margin(&position, &budget).unwrap(),
                "{text}\n{position:?}"
            );
        }
        solver.effort().methods.contains(&MethodName::Sweep)
    });
}

#[test]
fn a_range_that_the_last_move_limits_is_read_once_for_a_row() {
    cases(40, 80, |rng| {
        let moves = [
            "move for k in 1..most: pile -= k, most = 2 × k",
            "move for k in most..pile: pile -= k, most = k + ?",
            "move for k in 1..60 if k ≠ most: pile -= k, most = k",
            "move for k in ?..most + 1 if k mod 7 ≠ pile mod 7: pile -= k, most = k",
            "move for k in most - 12..most + 12 if k > 0: pile -= k, most = k",
        ];
        let ends = ["", "lose if total = 9 + ?", "require total ≠ ?", "draw if most = pile + ?"];
        let text = ["start 55 + ?\nvar most = 49", &some_of(rng, &moves), pick(rng, &ends), ending(rng)];
        uses(&fill(rng, &text.join("\n"), 4), MethodName::Sweep)
    });
}

#[test]
fn a_large_array_is_filled_on_every_core() {
    for moves in ["+1, ×2", "+1, +40, ×3"] {
        let text = format!("start a = 1, b = 2\nmoves {moves}\nmoves on a: +3\ntarget ≥ 3000");
        let ((array, start), (hashed, _)) = (load(&text, Approach::Arrays), load(&text, Approach::General));
        let value = |solver: &Solver| solver.full_value(&start, &Budget::default()).unwrap();
        assert_eq!(value(&array), value(&hashed), "{text}");
        assert!(array.effort().positions > 1 << 22 && hashed.is_packed());
    }
}

#[test]
fn amounts_that_pass_a_test_come_from_a_table() {
    // The well-known losing piles when a square, or a prime, is taken.
    let published: [(&str, &[i64]); 3] = [
        ("for k in 1..pile if square(k): pile -= k", &[0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44]),
        ("for k in 1..isqrt(pile): pile -= k × k", &[0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44]),
        ("for k in 1..pile if prime(k): pile -= k", &[0, 1, 9, 10, 25, 34, 35, 49]),
    ];
    for (rule, lost) in published {
        let (text, budget) = (format!("start 1200\nmove {rule}"), Budget::default());
        let ((solver, _), (plain, _)) = (load(&text, Approach::Arrays), load(&text, Approach::Retrograde));
        let value = |solver: &Solver, pile| solver.full_value(&Position::of_piles([pile]), &budget).unwrap();
        // The piles pass the end of the first table.
        for pile in (0..50).chain(1020..1030).chain([2100]) {
            assert_eq!(value(&solver, pile), value(&plain, pile), "{text}\nat {pile}");
            assert!(pile >= 50 || (value(&solver, pile).outcome == Outcome::Loss) == lost.contains(&pile));
        }
        assert_eq!(Vec::from_iter(solver.effort().methods), [MethodName::Sweep], "{text}");
    }
}

#[test]
fn a_start_that_breaks_a_rule_is_left_to_the_walk() {
    let (solver, start) = load("start 3000\nmoves -1, -2\nrequire total < 3000", Approach::Best);
    assert_eq!(solver.reachable_piles(&start, &mut |_| Ok(true), &Budget::default()).unwrap(), None);
}

#[test]
fn reachable_piles_are_those_of_a_walk() {
    cases(60, 70, |rng| {
        let moves = ["moves +?", "moves +(? + 9)..30", "moves ×2", "moves +? if even(pile)", "moves +12, -?"];
        let ends = ["target = 2500", "target ≥ 2500", "lose if total mod 50 = 7\ntarget ≥ 2500"];
        let text =
            ["start ?", &some_of(rng, &moves), pick(rng, &ends), pick(rng, &["", "require total ≠ 90"])];
        let text = fill(rng, &text.join("\n"), 4);
        let ((solver, start), mut piles) = (load(&text, Approach::Best), Vec::new());
        let mut visit = |pile| {
            piles.push(pile);
            Ok(true)
        };
        let suits = solver.reachable_piles(&start, &mut visit, &Budget::default()).unwrap().is_some();
        let mut walked =
            Vec::from_iter(reachable(&solver.game, &start).iter().map(|position| position.piles[0]));
        piles.sort_unstable();
        walked.sort_unstable();
        assert!(!suits || piles == walked, "{text}");
        suits
    });
}
