//! The work that has a target, each beside what it is measured against.

use serde_json::Value;

use crate::parts::{Bench, RUNS, numgame, saved, solve, source};

/// A game, its size, its flags, and the most that it may take of the wall time of `by_hand.rs`.
const RATIOS: [(&str, u32, &[&str], f64); 5] = [
    ("two-piles", 8100, &[], 0.7),
    ("loopy", 4100, &[], 1.0),
    ("used-up", 24, &[], 0.4),
    ("cards", 6000, &[], 20.0),
    ("two-piles", 4100, &["--general"], 10.0),
];

const FAMILY: &str = "vary N in 1..10000; start 1; moves +1, ×2; target = N; ask count where Second wins";

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "missed" }
}

pub fn targets(bench: &Bench) {
    println!("\nWall time                     numgame    by hand   Ratio  Target   Memory");
    for (game, size, flags, target) in RATIOS {
        // The two take turns, as the speed of a shared machine changes from one second to the next.
        let pair = |_| {
            let (run, ..) = solve(1, game, size, flags);
            (bench.by_hand(1, game, size, &run).wall_milliseconds, run)
        };
        let mut pairs = Vec::from_iter((0..RUNS).map(pair));
        pairs.sort_by(|a, b| (a.1.wall_milliseconds / a.0).total_cmp(&(b.1.wall_milliseconds / b.0)));
        let (floor, run) = pairs.swap_remove(RUNS / 2);
        let ours = run.wall_milliseconds;
        let (work, ratio) = (format!("{game} {size} {}", flags.join(" ")), ours / floor);
        let (memory, verdict) = (run.megabytes, verdict(ratio <= target));
        println!(
            "{work:<27}{ours:>7.0} ms{floor:>8.0} ms{ratio:>7.2}×{target:>7.1}×{memory:>6.0} MB  {verdict}"
        );
    }
    let juniper = |size: u32| numgame(3, "solve", &source("juniper.game"), &[&format!("--set=N={size}")]).0;
    let family = numgame(3, "solve", &saved(FAMILY), &[]).0;
    let timed = [
        ("Juniper Green 30", juniper(30), 100.0),
        ("Juniper Green 40", juniper(40), 1500.0),
        ("10,000 targets", family, 300.0),
    ];
    for (work, run, target) in timed {
        let time = run.wall_milliseconds;
        println!("{work:<27}{time:>7.0} ms, against {target} ms  {}", verdict(time <= target));
    }
}

/// A respelling or a small edit may take 5 times the CPU time of its base, and 40 ms more.
pub fn cliffs() {
    println!("\nEdit                          Base     Edited");
    let rows: Vec<&str> =
        include_str!("cliffs.txt").lines().filter(|row| !row.is_empty() && !row.starts_with('#')).collect();
    for cliff in rows.chunks(3) {
        let (name, answer) = cliff[0].split_once(": ").unwrap();
        let [(base, _), (edited, json)] =
            [cliff[1], cliff[2]].map(|game| numgame(RUNS, "solve", &saved(&game.replace(" | ", "; ")), &[]));
        assert_eq!(json["winner"], serde_json::from_str::<Value>(answer).unwrap()["winner"], "{name}");
        let (base, edited) = (base.milliseconds, edited.milliseconds);
        println!("{name:<24}{base:>7.1} ms{edited:>8.1} ms  {}", verdict(edited <= 5.0 * base + 40.0));
    }
}
