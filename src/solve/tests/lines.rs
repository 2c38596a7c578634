//! The period method where the rules go round, or a position has a little to remember.

use super::*;

/// `S` is the sign of the steps, and `M` a pile halfway.
fn long_line(rng: &mut Rng, size: i64) -> String {
    let steps = ["moves S1..?", "moves S?, S?, S1", "moves S2, S(? + 2)", "moves S?..(? + 10)"];
    let twists = [
        "moves (S? if even(pile))",
        "moves (S? if pile mod 5 = 2 or pile > M)",
        "moves S(pile mod 3 + ?)",
        "moves S1..(pile mod 4 + 9)",
        "moves S(if (pile div 3) mod 2 = 0 then ? else 7)",
        "moves S(min(pile, ?))",
        "moves (S? if player = First)",
        "moves (S? if played < ?)",
        "moves S(? + 3) once",
        "moves pass once each",
        "moves S(-?) once each",
        "never repeat opponent",
        "move for k in 1..4 if k ≠ last: pile S= k, last = k",
        "move for k in 1..11: pile S= k, last = (last + 1) mod 2\nlose if last = 1 and total mod 9 = ?",
        "move if last = 0 and odd(pile): last = ?\nmoves (S(last + 8) if last > 0)",
        "lose if total mod 13 = ? + 5",
        "win if total mod 40 = ? + 8 and mover = First",
        "require total mod 11 ≠ ? + 4",
        "draw if total = M + ?",
        "lose if total in M..M + ?",
        "jump M to M S 20 + ?",
        "jump M to M S (-?), 77 to 76",
    ];
    let (sign, ends) = match rng.bool() {
        true => ("+", format!("start ?\ntarget {} {size}", pick(rng, &["=", "≥"]))),
        false => ("-", format!("start {size}\n{}", pick(rng, &["", "target = ?", "target ≤ ?"]))),
    };
    let twists = BTreeSet::from([pick(rng, &twists), pick(rng, &twists)]);
    let rules = [pick(rng, &steps), &Vec::from_iter(twists).join("\n"), ending(rng)].join("\n");
    let rules = rules.replace('S', sign).replace('M', &(size / 2).to_string());
    fill(rng, &format!("{ends}\nvar last = 0\n{rules}"), 4)
}

#[test]
fn a_period_values_every_position_of_a_long_line() {
    cases(120, 85, |rng| {
        agrees_everywhere(&long_line(rng, 1100), Approach::Best).contains(&MethodName::Period)
    });
}

#[test]
fn lengths_go_on_growing_as_they_were_proved_to() {
    cases(60, 80, |rng| {
        let (text, budget) = (long_line(rng, 30_000), Budget::default());
        let ((solver, start), (plain, _)) = (load(&text, Approach::Best), load(&text, Approach::General));
        let value = |solver: &Solver| solver.full_value(&start, &budget).unwrap();
        assert_eq!(value(&solver), value(&plain), "{text}");
        solver.effort().positions < 15_000
    });
}

#[test]
fn a_huge_pile_needs_no_table_for_what_play_remembers() {
    // With steps of 1 and 2 and none twice running, the first step decides all the rest: 3 go in every 2 plies.
    // From 3n + 1, a step of 1 is followed by 2n more. In the other game, an odd pile is always given to Second.
    let forced = "start 3 × 10^15 + 1\nmoves -1, -2\nnever repeat opponent";
    let by_parity = "start 10^15\nmoves -1, (-2 if even(pile) and player = Second)\njump 11 to 5";
    for (text, outcome, plies) in
        [(forced, Outcome::Win, 2_000_000_000_000_001), (by_parity, Outcome::Loss, 999_999_999_999_994)]
    {
        let (solver, start) = load(text, Approach::Best);
        let value = solver.value(&start, &Budget::default().trial(500_000)).expect(text);
        assert_eq!((value.outcome, value.plies), (outcome, Some(plies)), "{text}");
    }
}
