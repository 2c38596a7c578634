//! CPU time and peak memory of whole runs of `numgame find`. Run it with `cargo bench --bench puzzles`.

#[cfg(unix)]
mod measure;

#[cfg(unix)]
fn main() {
    unix::main();
}

#[cfg(not(unix))]
fn main() {
    eprintln!("This benchmark reads CPU time through `wait4`, which needs Unix.");
}

#[cfg(unix)]
mod unix {
    use std::process::Command;

    use crate::measure::{Run, median_of};

    const EVERY: &str = "--allow=+,-,*,/,^,join,decimal,recurring,negate,sqrt,factorial";
    const RUNS: usize = 7;

    /// The work, the arguments of `find`, and words that the output must have.
    const ROWS: [(&str, &[&str], &str); 6] = [
        ("Four 4s, every operation, 0..112", &["4,4,4,4", EVERY, "--make=0..112"], "Made all 113"),
        (
            "Countdown 100 75 50 25 6 3, 100..999",
            &["100,75,50,25,6,3", "--some", "--whole-steps", "--make=100..999"],
            "Made 832 of 900",
        ),
        ("10 9 … 1 in order, 2016", &["10,9,8,7,6,5,4,3,2,1", "--in-order", "--make=2016"], "2016 = "),
        (
            "1..9 in order with join, 0..11111",
            &["1..9", "--in-order", "--allow=+,-,*,/,join", "--make=0..11111"],
            "Impossible: 6964, 7666, 7834,",
        ),
        (
            "1..9 in order with join, all",
            &["1..9", "--in-order", "--allow=+,-,*,/,join", "--make=all"],
            "sum is 20101196798",
        ),
        ("Five 5s, every operation, 0..171", &["5,5,5,5,5", EVERY, "--make=0..171"], "Made all 172"),
    ];

    pub fn main() {
        println!("{:<40}{:>12}{:>14}", format!("Median of {RUNS} runs"), "CPU time", "Peak memory");
        for (work, arguments, expected) in ROWS {
            let mut command = Command::new(env!("CARGO_BIN_EXE_numgame"));
            let Run { milliseconds, megabytes, output, .. } =
                median_of(RUNS, command.arg("find").args(arguments));
            assert!(output.contains(expected), "{arguments:?} did not give {expected:?}");
            println!("{work:<40}{milliseconds:>9.1} ms{megabytes:>11.0} MB");
        }
    }
}
