//! Whole runs of `numgame solve`, beside a solver written by hand for each game and, on request, the usual script.
//!
//! `cargo bench --bench games [-- PART…]`, where a part is `targets`, `cliffs`, `games`, `general`, `scaling`, `proofs`
//! or `classroom` (all of them by default), or `python` to time `in_python.py` too, which takes minutes.

#[cfg(unix)]
#[path = "../measure/mod.rs"]
mod measure;
#[cfg(unix)]
mod parts;
#[cfg(unix)]
mod targets;

#[cfg(unix)]
fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let python = words.iter().any(|word| word == "python");
    let wanted = |part: &str| words.len() == usize::from(python) || words.iter().any(|word| word == part);
    let bench = parts::Bench::new(python);
    if wanted("targets") {
        targets::targets(&bench);
    }
    if wanted("cliffs") {
        targets::cliffs();
    }
    if wanted("games") {
        bench.games();
    }
    if wanted("general") {
        bench.general();
    }
    if wanted("scaling") {
        bench.scaling();
    }
    if wanted("proofs") {
        bench.proofs();
    }
    if wanted("classroom") {
        bench.classroom();
    }
}

#[cfg(not(unix))]
fn main() {
    eprintln!("This benchmark reads CPU time through `wait4`, which needs Unix.");
}
