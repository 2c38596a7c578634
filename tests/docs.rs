//! Runs the examples in the READMEs and `docs/`, each page from top to bottom in a folder of its own.
//!
//! A `game` fence must pass `check`. After `game` may stand a name to save it under, and one of `wrong`,
//! `refuted` or `unchecked`.
//!
//! A `console` fence holds `$ numgame …` or `$ cat FILE` lines, each followed by its output. A line with a
//! prompt (`> solve`, `your move> +3`) is typed in. `...` stands for any lines, or for any part of one.

mod common;

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;

use common::{Sandbox, in_repository};

const ANYTHING: &str = "...";

struct Fence<'a> {
    line: usize,
    words: Vec<&'a str>,
    lines: Vec<&'a str>,
}

#[test]
fn the_examples_in_the_docs_are_true() {
    let docs = fs::read_dir(in_repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<PathBuf> =
        docs.filter(|path| path.extension().is_some_and(|end| end == "md")).collect();
    pages.extend(["README.md", "README.ru.md"].map(|name| PathBuf::from(in_repository(name))));
    pages.sort();
    let (mut tried, mut faults) = (0, Vec::new());
    for page in &pages {
        let (text, sandbox) = (fs::read_to_string(page).unwrap(), Sandbox::new());
        for fence in fences(&text) {
            let result = match fence.words.first() {
                Some(&"game") => check_game(&sandbox, &fence),
                Some(&"console") => check_transcript(&sandbox, &fence),
                _ => continue,
            };
            tried += 1;
            faults.extend(result.err().map(|fault| format!("{}:{}: {fault}", page.display(), fence.line)));
        }
    }
    assert!(tried > 0);
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn output_must_match_but_for_what_is_skipped() {
    let output = ["one", "two words", "three"];
    assert!(lines_match(&["one", "...", "three"], &output));
    assert!(lines_match(&["...", "two ...", "..."], &output));
    assert!(!lines_match(&["one", "three"], &output));
    assert!(!lines_match(&["one", "two words"], &output));
    assert!(!lines_match(&["...", "two ...x", "..."], &output));
}

fn fences(page: &str) -> Vec<Fence<'_>> {
    let (mut fences, mut lines) = (Vec::new(), page.lines().zip(1..));
    while let Some((opening, line)) = lines.next() {
        let Some((indent, words)) = opening.split_once("```").filter(|(indent, _)| indent.trim().is_empty())
        else {
            continue;
        };
        let body = lines.by_ref().map(|(text, _)| text.strip_prefix(indent).unwrap_or(text));
        let body = body.take_while(|text| !text.starts_with("```")).collect();
        fences.push(Fence { line, words: words.split_whitespace().collect(), lines: body });
    }
    fences
}

fn check_game(sandbox: &Sandbox, fence: &Fence) -> Result<(), String> {
    let text = fence.lines.join("\n") + "\n";
    let mut wanted = Some(0);
    for &word in &fence.words[1..] {
        match word {
            "refuted" => wanted = Some(1),
            "wrong" => wanted = Some(2),
            "unchecked" => wanted = None,
            name => _ = sandbox.file(name, &text),
        }
    }
    let Some(wanted) = wanted else { return Ok(()) };
    let run = sandbox.pipe(&["check", "-"], text);
    if run.code == wanted { Ok(()) } else { Err(format!("`check` exits with {}:\n{}", run.code, run.all())) }
}

fn check_transcript(sandbox: &Sandbox, fence: &Fence) -> Result<(), String> {
    for exchange in fence.lines.chunk_by(|_, next| !next.starts_with("$ ")) {
        let command = exchange[0].strip_prefix("$ ").ok_or("a transcript starts with `$ `")?;
        let input: String =
            exchange[1..].iter().filter_map(|line| typed(line)).flat_map(|line| [line, "\n"]).collect();
        let shown = significant(exchange[1..].iter().copied().filter(|line| typed(line).is_none()));
        let (succeeded, output) = match split(command)[..] {
            ["cat", name] => (true, sandbox.read(name)),
            ["numgame", ref arguments @ ..] => run_interleaved(sandbox, arguments, &input),
            _ => return Err(format!("`{command}` cannot be run here")),
        };
        if !if shown.is_empty() { succeeded } else { lines_match(&shown, &significant(output.lines())) } {
            return Err(format!("`{command}` really gives:\n{output}"));
        }
    }
    Ok(())
}

/// Whether it succeeded, and both of its outputs in the order in which a terminal would show them.
fn run_interleaved(sandbox: &Sandbox, arguments: &[&str], input: &str) -> (bool, String) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let append = || File::options().append(true).open(log.path()).unwrap();
    let mut command = sandbox.command(arguments);
    let mut child = command.stdin(Stdio::piped()).stdout(append()).stderr(append()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    (child.wait().unwrap().success(), fs::read_to_string(log.path()).unwrap())
}

/// What follows a prompt of up to three words.
fn typed(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once('>')?;
    let is_label = label.chars().all(|c| c.is_alphanumeric() || " ?/".contains(c)) && label.trim() == label;
    (is_label && label.split(' ').count() <= 3 && (rest.is_empty() || rest.starts_with(' ')))
        .then(|| rest.trim())
}

/// The words of a command, in which double quotes keep words together.
fn split(command: &str) -> Vec<&str> {
    let parts = command.split('"').enumerate();
    let words =
        parts.flat_map(|(n, part)| if n % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
    words.collect()
}

fn significant<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    lines.map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn lines_match(shown: &[&str], real: &[&str]) -> bool {
    match shown {
        [] => real.is_empty(),
        [line, rest @ ..] if line.trim() == ANYTHING => {
            (0..=real.len()).any(|skip| lines_match(rest, &real[skip..]))
        }
        [line, rest @ ..] => {
            real.first().is_some_and(|first| line_matches(line, first)) && lines_match(rest, &real[1..])
        }
    }
}

fn line_matches(shown: &str, real: &str) -> bool {
    let Some((before, after)) = shown.split_once(ANYTHING) else { return shown == real };
    real.strip_prefix(before).is_some_and(|rest| {
        (0..=rest.len()).filter_map(|skip| rest.get(skip..)).any(|tail| line_matches(after, tail))
    })
}
