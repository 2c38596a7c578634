//! Careless and odd input gets a short, clear refusal from every command, even on a small stack.

mod common;

use common::{Run, Sandbox};

const COMMANDS: [&str; 9] =
    ["solve", "check", "table", "explain", "play", "tree", "graph", "quiz", "worksheet"];

fn on_a_small_stack(file: &[u8], arguments: &[&str]) -> Run {
    let sandbox = Sandbox::new();
    #[cfg_attr(not(target_os = "linux"), allow(unused_mut))]
    let mut command =
        sandbox.file("odd.game", file).command(&[&[arguments[0], "odd.game"], &arguments[1..]].concat());
    #[cfg(target_os = "linux")]
    // SAFETY: `setrlimit` is safe to call between fork and exec.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut command, || {
            libc::setrlimit(libc::RLIMIT_STACK, &libc::rlimit { rlim_cur: 1 << 20, rlim_max: 1 << 20 });
            Ok(())
        });
    }
    Run::of(command, b"")
}

#[test]
fn what_is_too_large_to_read_or_to_work_out_is_an_error() {
    let race = |line: String| format!("start 0\nmoves +1\ntarget = 5\n{line}\n").into_bytes();
    let loops = (0..100).map(|n| format!("k{n} in 1..1")).collect::<Vec<_>>().join(", ");
    let files: [(Vec<u8>, &str); 12] = [
        (Vec::new(), "no game here"),
        ((0..=255).cycle().take(4000).collect(), "not plain text"),
        (b"# a comment\n".repeat(100_000), "larger than 1 MiB"),
        (race(format!("let N = {}1{}", "(".repeat(50_000), ")".repeat(50_000))), "brackets"),
        (race(format!("let N = 1{}", "+1".repeat(20_000))), "too long"),
        (race((0..20_000).map(|n| format!("let a{n} = b{n}\n")).collect()), "1000 names"),
        (race("let N = 9^9^9^9".into()), "too large"),
        (race("let N = [k for k in 1..10^12]".into()), "too long"),
        (race("let A = B + 1\nlet B = A + 1".into()), "defined by itself"),
        (race(format!("move for {loops}: pile += k50 + k99")), "Too many names"),
        (race(format!("let N = sum([k50 + k99 for {loops}])")), "Too many names"),
        (format!("puzzle\nuse {}", vec!["4"; 200].join(", ")).into_bytes(), "limit of 12 numbers"),
    ];
    for (file, words) in files {
        for command in ["solve", "check", "play"] {
            let run = on_a_small_stack(&file, &[command]).exits(2);
            assert!(run.all().contains(words) && run.all().len() < 1500, "{command}: {}", run.all());
        }
    }
}

#[test]
fn work_without_an_end_stops_at_a_limit_that_is_named() {
    let files = [
        "start 1\nmove for a in 1..10^9, b in 1..10^9 if a + b < 0: pile = 0",
        "var n = 0\nmove: n += 2\nwin if n mod 2 = 1\nask each First wins",
        "vary A, B, C in 1..10^6\nstart A, B, C\nmoves -1\nask count where First wins and prime(A + B + C)",
        "start 0\nmoves +1..10^12 once\ntarget ≥ 10^13",
    ];
    for file in files {
        for command in ["solve", "check"] {
            let run = on_a_small_stack(file.as_bytes(), &[command, "--timeout", "0.2"]).exits(3);
            assert!(run.all().contains("`--"), "{command}: {}", run.all());
        }
    }
    let doubling = on_a_small_stack(b"var xs = [1]\nmove: xs = xs + xs", &["solve", "--timeout", "100"]);
    doubling.exits(2).complains("list grows too long");
}

#[test]
fn no_command_crashes_or_hangs_on_an_endless_game() {
    for command in COMMANDS {
        let run = on_a_small_stack(b"start 1, 1\nmoves +1, +2", &[command, "--timeout", "0.3"]);
        assert!([0, 2, 3].contains(&run.code), "{command}: {}", run.all());
    }
}

#[test]
fn the_deepest_file_allowed_works_on_a_small_stack() {
    let chain: String = (1..990).map(|n| format!("let c{n} = c{} + 1\n", n + 1)).collect();
    let sum = format!("pile{}", " + pile - pile".repeat(90));
    let nested = format!("{}pile{}", "sum([".repeat(22), " for k in 1..1])".repeat(22));
    let file = format!(
        "{chain}let c990 = 0\nstart c987\nmoves -1 if {sum} = {nested}\nexpect First wins and plies = 3"
    );
    for command in COMMANDS {
        on_a_small_stack(file.as_bytes(), &[command, "--timeout", "100"]).exits(0);
    }
}
