use super::*;
use crate::solve::Pattern;

fn winning_labels(text: &str) -> Vec<String> {
    let (solver, start) = load(text, Approach::Best);
    let moves = solver.winning_moves(&start, &Budget::default().trial(1_000_000)).unwrap();
    moves.iter().map(|chosen| solver.game.describe(chosen)).collect()
}

fn fixed_steps(rng: &mut Rng, size: i64) -> String {
    let (up, near) = (rng.bool(), size - 20);
    let steps = [
        "moves S?",
        "moves S?, S?",
        "moves S?..(? + 3)",
        "moves S[?, ?, ?]",
        "move for k in ?..9: pile S= k",
    ];
    let mut moves = some_of(rng, &steps).replace('S', if up { "+" } else { "-" });
    let ends = if up {
        moves += &format!("\nstart 0\n{}", pick(rng, &["", "", &format!("moves +? if pile > {near}")]));
        vec![
            format!("target ≥ {size}"),
            format!("target = {size}"),
            format!("require total ≤ {size}"),
            format!("lose if total > {size} + ?\ntarget ≥ {size}"),
            format!("draw if total = {near} + ?\ntarget ≥ {size}"),
            format!("win if 2 × pile in {size}..{size} + ?\ntarget ≥ {size}"),
        ]
    } else {
        moves += &format!(
            "\nstart {size}\n{}",
            pick(rng, &["", "", "moves -? if pile < 25", "moves +? if pile < 4"])
        );
        ["", "target = ?", "target ≤ ?", "draw if total = ?", "require total ≠ ?", "lose if 3 < total < ?"]
            .map(String::from)
            .to_vec()
    };
    let text = format!("{moves}\n{}\n{}", ends[rng.usize(..ends.len())], ending(rng));
    fill(rng, &text, 12)
}

#[test]
fn a_period_gives_every_outcome_and_length() {
    cases(300, 90, |rng| {
        agrees_everywhere(&fixed_steps(rng, 1500), Approach::Best).contains(&MethodName::Period)
    });
}

#[test]
fn a_proved_pattern_holds_on_its_whole_stretch() {
    cases(200, 90, |rng| {
        let (text, budget) = (fixed_steps(rng, 900), Budget::default());
        let ((solver, start), (plain, _)) = (load(&text, Approach::Best), load(&text, Approach::Retrograde));
        let Some(period) = solver.period(&start, &budget).unwrap() else { return false };
        for pile in 0..1000 {
            if let Some(distance) = period.distance(pile) {
                let expected = plain.outcome(&Position::of_piles([pile]), &budget).unwrap();
                assert_eq!(period.outcome(distance), expected, "{text}\nat {pile}");
                if distance < 40 {
                    let moves =
                        |solver: &Solver| solver.winning_moves(&Position::of_piles([pile]), &budget).unwrap();
                    assert_eq!(moves(&solver), moves(&plain), "{text}\nat {pile}");
                }
            }
        }
        true
    });
}

#[test]
fn huge_piles_need_no_table() {
    let (solver, start) = load("start 0\nmoves +1..3\ntarget = 10^18 + 1", Approach::Best);
    let value = solver.value(&start, &Budget::default().trial(100_000)).unwrap();
    assert_eq!((value.outcome, value.plies), (Outcome::Win, Some(500_000_000_000_000_001)));
    assert_eq!(winning_labels("start 0\nmoves +1..3\ntarget = 10^18 + 1"), ["+1"]);
    assert_eq!(winning_labels("start 0\nmoves +1..(10^9 - 1)\ntarget ≥ 10^18 + 9\nlast move loses"), ["+8"]);
    assert_eq!(
        winning_labels("start 0, 0\nmoves +1..10^12\ntarget = 21"),
        ["+21 on pile 1", "+21 on pile 2"]
    );
    assert_eq!(winning_labels("start 10^18, 10^18, 5\nmoves -any"), ["-5 on pile 3"]);
    assert_eq!(
        winning_labels("start 10^18, 1, 1\nmoves -any\nlast move loses"),
        ["-999999999999999999 on pile 1"]
    );
    assert_eq!(winning_labels("start 10^18 + 7\nmoves -1..(10^9 - 1)"), ["-7"]);
}

#[test]
fn a_few_positions_need_no_long_window_or_table() {
    for text in ["start 100\nmoves -1, -(10^7)", "start 10^7, 10^7\nmoves ÷10 down"] {
        let (solver, start) = load(text, Approach::Best);
        assert_eq!(solver.outcome(&start, &Budget::default().trial(100_000)).unwrap(), Outcome::Loss);
    }
}

#[test]
fn a_long_period_is_found() {
    let (solver, start) = load("start 10^15\nmoves -1, -8, -31, -38, -39", Approach::Best);
    let sum = solver.sum(&start, &Budget::default()).unwrap().unwrap();
    assert!(matches!(sum.patterns[0], Pattern::Periodic { period: 11_757, .. }));
}

fn sum_of_piles(rng: &mut Rng) -> String {
    let whole = [
        "moves -any",
        "moves -1..?",
        "moves -?, -?",
        "moves -[?, ?, 7]",
        "moves ÷2 down",
        "moves -? if odd(pile)",
        "moves -divisors(pile)",
        "move for k in 1..pile: pile -= k",
        "move for k in 1..pile if prime(k): pile -= k",
        "move for k in 0..pile if 2 × k > pile - ?: pile = k",
        "move for k in 1..? if k × k ≤ pile: pile -= k × k",
    ];
    let named =
        ["moves on a: -any", "moves on b: -1..?", "move for k in 2..b: b -= k", "move: a -= ?", "moves -?"];
    let splitting = [
        "move for pins in 1..?, left in 0..pile - pins: pile = [left, pile - pins - left]",
        "move for k in 1..pile - 1 if 2 × k < pile: pile = [k, pile - k]",
        "move for cell in 1..pile: pile = [max(0, cell - 2), max(0, pile - cell - 1)]",
        "move for k in -2..pile + 2: pile = [k, pile - k]",
        "move for k in 1..pile: pile = [k, k, pile - 2 × k - ?]",
        "moves -?",
    ];
    let target = pick(rng, &["", "", "target = 0", "target ≤ 0", "require total ≤ 33"]);
    let text = match rng.u8(..4) {
        0 => format!("start ? + 9, ?\n{}", some_of(rng, &splitting)),
        1 => format!("start a = ? + 16, b = ? + 16\n{}\n{}", some_of(rng, &named), ending(rng)),
        _ => format!("start ? + 15, ? + 5, ?\n{}\n{}", some_of(rng, &whole), ending(rng)),
    };
    fill(rng, &format!("{text}\n{target}"), 4)
}

#[test]
fn a_sum_gives_every_outcome_grundy_value_and_winning_move() {
    cases(200, 80, |rng| {
        let (text, budget) = (sum_of_piles(rng), Budget::default());
        let ((solver, start), (plain, _)) = (load(&text, Approach::Best), load(&text, Approach::Retrograde));
        let span = &plain.game.rules.ending_span;
        for position in reachable(&plain.game, &start) {
            let facts = |solver: &Solver| {
                let grundy = solver.grundy(&position, span, &budget).ok();
                (
                    solver.outcome(&position, &budget).unwrap(),
                    grundy,
                    solver.winning_moves(&position, &budget).unwrap(),
                )
            };
            assert_eq!(facts(&solver), facts(&plain), "{text}\nat {position:?}");
        }
        solver.effort().methods == BTreeSet::from([MethodName::Grundy])
    });
}
