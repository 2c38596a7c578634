//! Writing a file never loses another, and its name tells the truth.

mod common;

use std::fs::{self, File};

use common::Sandbox;

const RACE: &str = "start 0\nmoves +1, +2\ntarget = 7\n";

fn names(sandbox: &Sandbox) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path("")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn an_input_is_never_an_output_under_any_name() {
    let sandbox = Sandbox::new();
    sandbox.file("hw.txt", RACE).file("claims.txt", "expect First wins\n");
    fs::hard_link(sandbox.path("hw.txt"), sandbox.path("hard")).unwrap();
    let mut aliases = vec!["hw.txt", "./hw.txt", "hard"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("hw.txt", sandbox.path("soft")).unwrap();
        aliases.push("soft");
    }
    let writers =
        [("tree", "-o"), ("graph", "-o"), ("worksheet", "-o"), ("check", "--csv"), ("check", "--html")];
    for (command, flag) in writers {
        for alias in &aliases {
            sandbox.run(&[command, "hw.txt", flag, alias]).exits(2).complains("left as it is");
        }
    }
    sandbox.run(&["check", "hw.txt", "--claims", "claims.txt", "--csv", "claims.txt"]).exits(2);
    sandbox.pipe(&[], "load hw.txt\ntree -o hard\n").exits(2).complains("left as it is");
    let mut redirected = sandbox.command(&["tree", "-", "-o", "hw.txt"]);
    let ended = redirected.stdin(File::open(sandbox.path("hw.txt")).unwrap()).output().unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert_eq!([sandbox.read("hw.txt"), sandbox.read("claims.txt")], [RACE, "expect First wins\n"]);
}

#[test]
fn two_outputs_are_not_one_file() {
    let sandbox = Sandbox::new();
    sandbox.run(&["check", "race21", "--csv", "out", "--html", "./out"]).exits(2).complains("the same file");
    assert!(names(&sandbox).is_empty());
    sandbox.run(&["check", "race21", "--csv", "one", "--html", "two"]).exits(0);
    assert_eq!(names(&sandbox), ["one", "two"]);
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let sandbox = Sandbox::new();
    for (line, advice) in [
        ("worksheet race21 -o x.pdf", "x.html"),
        ("worksheet race21 -o x.DOCX", "word processor"),
        ("tree race21 -o x.docx", "x.txt"),
        ("tree race21 --format svg -o x.pdf", "x.svg"),
        ("graph race21 --format dot -o x.svg", "x.dot"),
        ("check race21 --csv x.xlsx", "-o x.xlsx"),
        ("check race21 --csv ok.csv --html x.csv", "x.html"),
    ] {
        sandbox.run(&line.split(' ').collect::<Vec<_>>()).exits(2).complains(advice);
    }
    assert!(names(&sandbox).is_empty());
}

#[cfg(unix)]
#[test]
fn a_log_is_added_to() {
    let sandbox = Sandbox::new();
    sandbox.file("log", "before\n");
    let log = File::options().append(true).open(sandbox.path("log")).unwrap();
    let mut command = sandbox.command(&["tree", "race21", "-o", "/dev/stdout"]);
    assert!(command.stdout(log).output().unwrap().status.success());
    assert!(sandbox.read("log").starts_with("before\nRace to 21"));
}

#[test]
fn a_replaced_file_keeps_its_other_names() {
    let sandbox = Sandbox::new();
    sandbox.file("tree.txt", "old ".repeat(100_000));
    fs::hard_link(sandbox.path("tree.txt"), sandbox.path("link.txt")).unwrap();
    sandbox.run(&["tree", "race21", "-o", "tree.txt"]).exits(0);
    assert_eq!(sandbox.read("link.txt"), sandbox.run(&["tree", "race21"]).stdout);
}

#[cfg(unix)]
#[test]
fn a_run_that_is_killed_as_it_writes_leaves_the_old_file_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.file("sheet.html", "precious");
    // The system kills a program that writes past this limit on the size of a file.
    let script = "ulimit -c 0; ulimit -f 1; exec \"$0\" worksheet race21 -o sheet.html";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_numgame")]).current_dir(sandbox.path(""));
    assert!(!shell.output().unwrap().status.success());
    assert_eq!((names(&sandbox), sandbox.read("sheet.html")), (vec!["sheet.html".into()], "precious".into()));
}
