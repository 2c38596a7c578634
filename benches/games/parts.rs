//! The tables that the benchmark prints. Every run's answer is checked.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::measure::{Run, median_of};

pub const RUNS: usize = 5;

/// Each game, its size, and a size with about ten times the positions.
const GAMES: [(&str, u32, Option<u32>); 6] = [
    ("two-piles", 4000, Some(12_650)),
    ("nim", 9, None),
    ("wythoff", 400, Some(1265)),
    ("used-up", 22, Some(25)),
    ("loopy", 2000, Some(6325)),
    ("cards", 1000, Some(3162)),
];

/// A game, and its winner by the theory of subtraction games or of Nim.
const PROOFS: [(&str, u8); 7] = [
    ("start 0; moves +1..3; target = 10^18", 2),
    ("start 0; moves +1..10^12; target ≥ 10^18; last move loses", 1),
    ("start 10^15; moves -2, -5, -7", 2),
    ("start 10^15, 10^15; moves -1, -8, -31, -38, -39", 2),
    ("start 10^18, 10^18 + 1, 10^17 + 2; moves -1..3", 1),
    ("start 10^18, 10^18 - 1, 12345; moves -any", 1),
    ("start 10^18, 1, 1; moves -any; last move loses", 1),
];

/// Every row of pins is won, by taking the middle and then mirroring.
const KAYLES: &str = "vary N in 1..10000; start N; \
    move for pins in 1..2, left in 0..pile - pins: pile = [left, pile - pins - left]; ask count where First wins";

pub struct Bench {
    by_hand: PathBuf,
    python: bool,
}

pub fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/games").join(name)
}

pub fn numgame(runs: usize, command: &str, file: &Path, flags: &[&str]) -> (Run, Value) {
    let run = median_of(
        runs,
        Command::new(env!("CARGO_BIN_EXE_numgame")).arg(command).arg(file).arg("--json").args(flags),
    );
    let json = serde_json::from_str(&run.output).unwrap();
    (run, json)
}

/// With the output that `by_hand.rs` would give, and the methods and positions.
pub fn solve(runs: usize, game: &str, size: u32, flags: &[&str]) -> (Run, String, f64) {
    let setting = format!("--set=N={size}");
    let flags = [&["--verbose", "--timeout=600", &setting], flags].concat();
    let (run, json) = numgame(runs, "solve", &source(&format!("{game}.game")), &flags);
    let answer = json["margin"].as_i64().or(json["plies"].as_i64());
    let output = answer.map_or("draw".to_owned(), |answer| answer.to_string());
    let methods: Vec<&str> =
        json["effort"]["methods"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    (Run { output, ..run }, methods.join(", "), json["effort"]["positions"].as_f64().unwrap())
}

pub fn saved(rules: &str) -> PathBuf {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("proof.game");
    std::fs::write(&file, rules.replace("; ", "\n")).unwrap();
    file
}

impl Bench {
    pub fn new(python: bool) -> Bench {
        let by_hand = Path::new(env!("CARGO_TARGET_TMPDIR")).join("by_hand");
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition", "2021", "-O", "-o"]).arg(&by_hand).arg(source("by_hand.rs"));
        assert!(rustc.status().unwrap().success(), "by_hand.rs did not compile");
        Bench { by_hand, python }
    }

    /// It must give the same answer.
    pub fn by_hand(&self, runs: usize, game: &str, size: u32, ours: &Run) -> Run {
        let run = median_of(runs, Command::new(&self.by_hand).args([game, &size.to_string()]));
        assert_eq!(run.output.trim(), ours.output, "{game} {size}");
        run
    }

    /// Its time, and how many times ours that is. The script cannot solve a game with cycles.
    fn against_python(&self, game: &str, size: u32, ours: &Run) -> String {
        if !self.python || game == "loopy" {
            return String::new();
        }
        let run =
            median_of(1, Command::new("python3").arg(source("in_python.py")).args([game, &size.to_string()]));
        assert_eq!(run.output.trim(), ours.output, "{game} in Python");
        let time = run.milliseconds;
        format!("  Python {time:.0} ms, {:.1}× ours", time / ours.milliseconds)
    }

    pub fn games(&self) {
        println!("\nGame       Method              numgame      by hand   Ratio   Memory");
        for (game, size, _) in GAMES {
            let (run, methods, _) = solve(RUNS, game, size, &[]);
            let (ours, floor) = (run.milliseconds, self.by_hand(RUNS, game, size, &run).milliseconds);
            let (ratio, memory, python) =
                (ours / floor, run.megabytes, self.against_python(game, size, &run));
            println!(
                "{game:<11}{methods:<18}{ours:>6.1} ms{floor:>10.1} ms{ratio:>7.2}×{memory:>6.0} MB{python}"
            );
        }
    }

    pub fn general(&self) {
        println!("\nWith --general   Positions   CPU time   Bytes a position");
        for (game, size, _) in GAMES.into_iter().filter(|game| !matches!(game.0, "nim" | "cards")) {
            let (run, _, positions) = solve(3, game, size, &["--general"]);
            self.by_hand(1, game, size, &run);
            let (time, python) = (run.milliseconds, self.against_python(game, size, &run));
            let idle = solve(1, game, 3, &["--general"]).0.megabytes;
            let bytes = (run.megabytes - idle) * 1e6 / positions;
            println!("{game:<14}{positions:>12}{time:>8.0} ms{bytes:>19.0}{python}");
        }
    }

    pub fn scaling(&self) {
        println!("\nLarger game         Positions   CPU time    Memory   Growth of positions, time, memory");
        for (game, size, larger) in GAMES {
            let Some(larger) = larger else { continue };
            let ((small, _, few), (large, _, many)) =
                (solve(3, game, size, &[]), solve(3, game, larger, &[]));
            self.by_hand(1, game, larger, &large);
            let (time, memory) = (large.milliseconds, large.megabytes);
            let growth = [many / few, time / small.milliseconds, memory / small.megabytes];
            let growth = growth.map(|times| format!("{times:.1}×")).join(", ");
            println!("{:<17}{many:>12}{time:>8.0} ms{memory:>7.0} MB   {growth}", format!("{game} {larger}"));
        }
        let (run, _, positions) = solve(1, "two-piles", 14_200, &[]);
        self.by_hand(1, "two-piles", 14_200, &run);
        println!("two-piles 14200  {positions:>12}{:>8.0} ms{:>7.0} MB", run.milliseconds, run.megabytes);
    }

    pub fn proofs(&self) {
        println!("\n{:<60}{:>10}{:>11}", "Proofs", "solve", "explain");
        for (rules, winner) in PROOFS {
            let file = saved(rules);
            let ((solve, json), (explain, _)) =
                (numgame(RUNS, "solve", &file, &[]), numgame(RUNS, "explain", &file, &[]));
            assert_eq!(json["winner"], winner, "{rules}");
            println!("{rules:<60}{:>7.1} ms{:>8.1} ms", solve.milliseconds, explain.milliseconds);
        }
        let (run, json) = numgame(RUNS, "solve", &saved(KAYLES), &[]);
        assert_eq!(json["answers"][0]["values"][0], 10_000);
        println!("{:<60}{:>7.1} ms", "Kayles for 1..10000", run.milliseconds);
    }

    pub fn classroom(&self) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/exam");
        let mut tasks: Vec<PathBuf> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
        tasks.sort();
        // `check` succeeds only if the answers are those of each task's key.
        let mut times: Vec<f64> =
            tasks.iter().map(|task| numgame(RUNS, "check", task, &[]).0.milliseconds).collect();
        times.sort_by(f64::total_cmp);
        let (count, median, slowest) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
        println!("\n{count} exam tasks: median {median:.1} ms, slowest {slowest:.1} ms");

        let class = tempfile::tempdir().unwrap();
        for (pupil, task) in tasks.iter().cycle().take(300).enumerate() {
            std::fs::copy(task, class.path().join(format!("{pupil}.game"))).unwrap();
        }
        let (run, json) = numgame(RUNS, "check", class.path(), &[]);
        let count = json["files"].as_array().unwrap().len();
        println!("A folder of {count} files: {:.0} ms, {:.0} MB", run.milliseconds, run.megabytes);
    }
}
