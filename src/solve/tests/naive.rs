//! A solver that shares nothing with the real one: its own moves, its own ends, and values by plain iteration.

use std::collections::BTreeMap;

use super::*;
use crate::solve::Value;

#[derive(Debug)]
struct Naive {
    start: Vec<i64>,
    /// A sign and an amount.
    moves: Vec<(char, i64)>,
    target: i64,
    exact: bool,
    misere: bool,
    losing_total: i64,
    drawn_total: i64,
    no_repeats: bool,
}

/// The piles, and the last move if it matters.
type State = (Vec<i64>, Option<(char, i64)>);

fn ends(outcome: Outcome, plies: u64) -> Value {
    Value { outcome, plies: (outcome != Outcome::Draw).then_some(plies) }
}

impl Naive {
    fn random(rng: &mut Rng) -> Naive {
        let any_move = |rng: &mut Rng| match rng.u8(..6) {
            0 => ('×', rng.i64(2..4)),
            1 => ('÷', 2),
            2 => ('-', rng.i64(1..5)),
            _ => ('+', rng.i64(1..5)),
        };
        let moves: BTreeSet<_> = (0..rng.u8(1..5)).map(|_| any_move(rng)).collect();
        Naive {
            start: (0..rng.u8(1..3)).map(|_| rng.i64(0..6)).collect(),
            moves: moves.into_iter().collect(),
            target: rng.i64(11..22),
            exact: rng.bool(),
            misere: rng.bool(),
            losing_total: rng.i64(0..50),
            drawn_total: rng.i64(0..50),
            no_repeats: rng.u8(..4) == 0,
        }
    }

    fn text(&self) -> String {
        let word = |&(sign, amount): &(char, i64)| {
            format!("{sign}{amount}{}", if sign == '÷' { " down" } else { "" })
        };
        format!(
            "start {:?}\nmoves {}\nlose if total = {}\ndraw if total = {}\ntarget {} {}\nlast move {}\n{}",
            self.start,
            self.moves.iter().map(word).collect::<Vec<_>>().join(", "),
            self.losing_total,
            self.drawn_total,
            if self.exact { "=" } else { "≥" },
            self.target,
            if self.misere { "loses" } else { "wins" },
            if self.no_repeats { "never repeat opponent" } else { "" },
        )
    }

    fn successors(&self, (piles, last): &State) -> Vec<State> {
        let mut states = Vec::new();
        for &(sign, amount) in self.moves.iter().filter(|&&step| Some(step) != *last) {
            for (index, &pile) in piles.iter().enumerate() {
                let mut after = piles.clone();
                after[index] = match sign {
                    '+' => pile + amount,
                    '-' => pile - amount,
                    '×' => pile * amount,
                    _ => pile / amount,
                };
                if after[index] >= 0
                    && after != *piles
                    && !(self.exact && after.iter().sum::<i64>() > self.target)
                {
                    states.push((after, self.no_repeats.then_some((sign, amount))));
                }
            }
        }
        states
    }

    fn end(&self, state: &State) -> Option<Outcome> {
        match state.0.iter().sum::<i64>() {
            total if total == self.losing_total => Some(Outcome::Win),
            total if total == self.drawn_total => Some(Outcome::Draw),
            total if total < self.target && !self.successors(state).is_empty() => None,
            _ => Some(if self.misere { Outcome::Win } else { Outcome::Loss }),
        }
    }

    /// Round `n` finds the games of `n` plies. What is never found is drawn.
    fn values(&self) -> BTreeMap<State, Value> {
        let (mut graph, mut waiting) = (BTreeMap::new(), vec![(self.start.clone(), None)]);
        while let Some(state) = waiting.pop() {
            graph.entry(state).or_insert_with_key(|state| {
                let successors = if self.end(state).is_some() { Vec::new() } else { self.successors(state) };
                waiting.extend(successors.clone());
                successors
            });
        }
        let first = |state: &State| (state.clone(), ends(self.end(state).unwrap_or(Outcome::Draw), 0));
        let mut values: BTreeMap<State, Value> = graph.keys().map(first).collect();
        for plies in 1.. {
            let earlier = values.clone();
            for (state, successors) in
                graph.iter().filter(|(state, _)| earlier[*state].outcome == Outcome::Draw)
            {
                let outcomes = || successors.iter().map(|after| earlier[after].outcome);
                if outcomes().any(|outcome| outcome == Outcome::Loss) {
                    values.insert(state.clone(), ends(Outcome::Win, plies));
                } else if !successors.is_empty() && outcomes().all(|outcome| outcome == Outcome::Win) {
                    values.insert(state.clone(), ends(Outcome::Loss, plies));
                }
            }
            if values == earlier {
                break;
            }
        }
        values
    }
}

#[test]
fn every_approach_agrees_with_a_naive_solver() {
    cases(300, 15, |rng| {
        let (naive, budget) = (Naive::random(rng), Budget::default());
        let (text, values) = (naive.text(), naive.values());
        for approach in [Approach::Best, Approach::General, Approach::Retrograde, Approach::Arrays] {
            let (solver, start) = load(&text, approach);
            let (mut waiting, mut seen) = (vec![(start, (naive.start.clone(), None))], BTreeSet::new());
            while let Some((position, state)) = waiting.pop() {
                if seen.insert(state.clone()) {
                    let value = solver.full_value(&position, &budget).unwrap();
                    assert_eq!(value, values[&state], "{text}\nat {state:?} by {approach:?}");
                    for made in solver.game.moves(&position, &budget).unwrap() {
                        let state =
                            (made.after.piles.clone(), naive.no_repeats.then_some(naive.moves[made.rule]));
                        waiting.push((made.after, state));
                    }
                }
            }
            assert_eq!(seen.len(), values.len(), "{text}");
        }
        values.iter().any(|(state, value)| value.outcome == Outcome::Draw && naive.end(state).is_none())
    });
}

#[test]
fn looking_ahead_agrees_with_retrograde_analysis() {
    cases(120, 20, |rng| {
        let (text, budget) = (Naive::random(rng).text(), Budget::default());
        let ((solver, start), (plain, _)) = (load(&text, Approach::Best), load(&text, Approach::Retrograde));
        // Both games must number the moves alike, which they do in the order of meeting them.
        let (positions, mut is_deep) = (reachable(&solver.game, &start), false);
        assert_eq!(positions, reachable(&plain.game, &start));
        for position in positions {
            let value = plain.full_value(&position, &budget).unwrap();
            is_deep |= value.plies.is_some_and(|plies| plies > 3);
            for (outcome, plies) in
                [Outcome::Win, Outcome::Loss].into_iter().flat_map(|end| (0..=8).map(move |n| (end, n)))
            {
                let expected = value.outcome == outcome && value.plies.is_some_and(|length| length <= plies);
                let found = solver.ends_within(&position, outcome, plies, &budget).unwrap();
                assert_eq!(found, expected, "{text}\n{outcome:?} within {plies} at {position:?}");
            }
        }
        assert_eq!(Vec::from_iter(solver.effort().methods), [MethodName::Horizon]);
        is_deep
    });
}

#[test]
fn the_best_moves_are_those_that_keep_the_value() {
    cases(150, 50, |rng| {
        let (naive, budget) = (Naive::random(rng), Budget::default());
        let ((solver, start), values) = (load(&naive.text(), Approach::Best), naive.values());
        let value = values[&(naive.start.clone(), None)];
        let mut expected = solver.game.moves(&start, &budget).unwrap();
        expected.retain(|made| {
            let after =
                values[&(made.after.piles.clone(), naive.no_repeats.then_some(naive.moves[made.rule]))];
            let winner = |value: Value, position: &Position| value.outcome.winner(position.player());
            winner(after, &made.after) == winner(value, &start)
                && after.plies.map(|plies| plies + 1) == value.plies
        });
        assert_eq!(solver.best_moves(&start, usize::MAX, &budget).unwrap(), expected, "{}", naive.text());
        !expected.is_empty()
    });
}

#[test]
fn ranges_of_steps_give_the_moves_that_counting_by_hand_does() {
    cases(300, 50, |rng| {
        let mut piles: Vec<i64> = (0..rng.u8(1..3)).map(|_| rng.i64(0..200)).collect();
        let (target, exact, least, most) = (rng.i64(0..500), rng.bool(), rng.i64(0..3), rng.i64(3..90));
        let (times, each) = (rng.usize(0..4), rng.bool());
        let limit =
            if times == 0 { "" } else { &format!("{times} times{}", if each { " each" } else { "" }) };
        let rises = target > piles.iter().sum();
        let sign = if exact {
            "="
        } else if rises {
            "≥"
        } else {
            "≤"
        };
        let text = format!(
            "start {piles:?}\nmoves +{least}..{most} {limit}, -{least}..{most} {limit}\ntarget {sign} {target}"
        );
        let ((solver, mut position), mut made) = (load(&text, Approach::General), Vec::new());
        while piles.iter().sum::<i64>() != target && made.len() < 30 {
            let (mut expected, player) = (Vec::new(), if each { made.len() % 2 } else { 0 });
            for (direction, index) in
                [1, -1].into_iter().flat_map(|way| (0..piles.len()).map(move |n| (way, n)))
            {
                for step in (least.max(1)..=most).map(|amount| direction * amount) {
                    let mut after = piles.clone();
                    after[index] += step;
                    let beyond = (after.iter().sum::<i64>() - target) * if rises { 1 } else { -1 };
                    let is_spent =
                        times > 0 && made.iter().filter(|&&old| old == (player, step)).count() == times;
                    if after[index] >= 0 && !is_spent && !(exact && beyond > 0) {
                        expected.push((after, beyond >= 0, step));
                    }
                }
            }
            let mut moves = solver.game.moves(&position, &Budget::default()).unwrap();
            let found = moves.iter().map(|made| (&made.after.piles, made.end.is_some()));
            assert!(found.eq(expected.iter().map(|(after, ends, _)| (after, *ends))), "{text}\n{made:?}");
            // Early choices are repeated often, and so get used up.
            let choice = if rng.bool() { 0 } else { rng.usize(..expected.len().max(1)) };
            let Some((after, false, step)) = expected.into_iter().nth(choice) else { break };
            (piles, position) = (after, moves.swap_remove(choice).after);
            made.push((player, step));
        }
        made.len() > 5
    });
}
