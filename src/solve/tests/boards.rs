//! Closures and the pruning search.

use super::*;
use crate::solve::method::{Method, Need};
use crate::solve::pruning::Pruning;

const EUCLID: &str = "move for x in b, y in b if x > y and x - y not in b: b = b + {x - y}";

#[test]
fn a_closure_is_used_only_where_every_game_has_one_length() {
    let moves = [
        EUCLID,
        "move for d in {x - y for x in b, y in b if x > y} - b: b += {d}",
        "move for d in [abs(x - y) for x in b, y in b if x ≠ y and abs(x - y) not in b]: b += {d}",
        "move for x in b, y in b if x + y ≤ 9: b += {x + y}",
        "move for x in b, d in divisors(x): b = {d} + b",
        "move for k in 1..max(b) if any(x mod k = 0 for x in b) and k > ?: b += {k}",
        "move for k in {1..6} - b if k + 1 in b or k = ?: b += {k}",
        "move for x in b, y in b if x > y and x - y not in b: b += {x - y}, last = x - y",
        // These read what they note, or go on for ever.
        "move for k in 1..6 if k not in b and k > last: b += {k}, last = k",
        "move for k in 1..3: b += {k}, last = k",
        // In these, one item can forbid another.
        "move for k in 1..7 if k + 1 not in b: b += {k}",
        "move for k in 1..7 if size(b) < ?: b += {k}",
        "move for k in 1..min(b): b += {k}",
        "move for k in 1..7 if all(x ≠ 2×k for x in b): b += {k}",
        "move for x in {1..5} - b: b += {x + 1}",
        "move for k in 1..4: b += {k, k + 1}",
        "move for k in 1..2 if max(b) < 9: b += {max(b) + k}",
    ];
    cases(250, 15, |rng| {
        let ends = [
            "win if size(b) = ?",
            "lose if size(b) > ?",
            "draw if size(b) = ?",
            "require size(b) < ?",
            "target size(b) = ?",
            "win if 1 in b",
        ];
        let end = if rng.bool() { "" } else { pick(rng, &ends) };
        let rules =
            format!("var b = {{?, ?}}\nvar last = 0\n{}\n{end}\n{}", some_of(rng, &moves), ending(rng));
        agrees_everywhere(&fill(rng, &rules, 8), Approach::Best).contains(&MethodName::Closure)
    });
}

#[test]
fn a_board_that_is_a_list_needs_new_items() {
    let closure = |guard: &str| {
        let text = format!("var b = [9, 6]\nmove for x in b, y in b if x > y{guard}: b += [x - y]");
        let (solver, start) = load(&text, Approach::Best);
        solver.closure(&start, &Budget::default()).unwrap().map(|closure| closure.full)
    };
    assert_eq!(closure(" and x - y not in b"), Some(vec![3, 6, 9]));
    assert_eq!(closure(""), None);
}

#[test]
fn euclids_board_fills_with_the_multiples_of_the_common_divisor() {
    for (a, b, multiples) in [(25, 36, 36), (999, 666, 3), (1000, 995, 200)] {
        let (solver, start) = load(&format!("var b = {{{a}, {b}}}\n{EUCLID}"), Approach::Best);
        assert_eq!(solver.value(&start, &Budget::default()).unwrap().plies, Some(multiples - 2));
    }
}

#[test]
fn pruning_finds_the_winner_and_the_length() {
    let moves = [
        "move for n in 1..8 if n not in used and (last = 0 or n mod last = 0 or last mod n = 0): used += {n}, last = n",
        "move for n in 1..7 if n not in used and abs(n - last) ≤ ?: used += {n}, last = n",
        "move for n in 1..6 if n not in used and n + 1 not in used: used += {n}",
        "move for n in 1..3 if last < 9: last += n",
    ];
    let ends =
        ["", "win if sum(used) = 1?", "lose if size(used) = ?", "draw if last = ?", "require sum(used) < 2?"];
    cases(50, 100, |rng| {
        let rules = format!(
            "var used = {{}}\nvar last = 0\n{}\n{}\n{}",
            some_of(rng, &moves),
            some_of(rng, &ends),
            ending(rng)
        );
        let (text, budget) = (fill(rng, &rules, 5), Budget::default());
        let ((solver, start), (plain, _)) =
            (load(&text, Approach::General), load(&text, Approach::Retrograde));
        let packed = solver.packed(&start, &budget).unwrap().filter(|_| rng.bool());
        let graph = packed.unwrap_or_else(|| crate::solve::general::Graph::walked(&solver.game, &budget));
        let (pruning, mut positions) = (Pruning::at_once(graph, &budget), reachable(&solver.game, &start));
        positions.retain(|position| solver.verdict(position, &budget).unwrap().is_none());
        positions.iter().step_by(7).take(60).all(|position| {
            let expected = plain.full_value(position, &budget).unwrap();
            let found = |need| pruning.value(&solver, position, need, &budget).unwrap().expect(&text);
            assert_eq!(found(Need::Outcome).outcome, expected.outcome, "{text}\nat {position:?}");
            assert_eq!(found(Need::Value), expected, "{text}\nat {position:?}");
            true
        })
    });
}
