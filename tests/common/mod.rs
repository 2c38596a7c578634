//! Runs the real binary in a folder and a home of its own.
#![allow(dead_code, reason = "each test file uses a part of this")]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// Runs `numgame` with these arguments, in an empty folder.
pub fn run(arguments: &[&str]) -> Run {
    Sandbox::new().run(arguments)
}

/// Runs `numgame COMMAND test.game FLAGS…` on a file with this text.
pub fn run_on(text: &str, command: &str, flags: &[&str]) -> Run {
    Sandbox::new().file("test.game", text).run(&[&[command, "test.game"], flags].concat())
}

/// Pipes these lines into the REPL.
pub fn repl(lines: &str) -> Run {
    Sandbox::new().pipe(&[], lines)
}

/// The absolute path of something in the repository.
pub fn in_repository(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path).to_string_lossy().into_owned()
}

/// A working folder and a home folder, which last for several runs.
pub struct Sandbox {
    folder: TempDir,
    home: TempDir,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox { folder: TempDir::new().unwrap(), home: TempDir::new().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Where the history and the quiz's progress are kept.
    pub fn data_folder(&self) -> PathBuf {
        self.home.path().join("data")
    }

    /// Writes a file, and the folders on the way to it.
    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> &Sandbox {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_numgame"));
        command.args(arguments).current_dir(&self.folder);
        command.env("HOME", self.home.path()).env("NUMGAME_DATA_DIR", self.data_folder());
        command
            .env("NUMGAME_LANG", "en")
            .env("NO_COLOR", "1")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("COLUMNS");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.pipe(arguments, "")
    }

    /// Runs with this on standard input.
    pub fn pipe(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        Run::of(self.command(arguments), input.as_ref())
    }
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(mut command: Command, input: &[u8]) -> Run {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The program may end before it has read everything.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Run {
            code: output.status.code().unwrap_or(-1),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, code, "\n{}", self.all());
        self
    }

    /// Asserts that standard output has these words, however its lines were wrapped.
    #[track_caller]
    pub fn says(self, words: &str) -> Run {
        assert!(one_line(&self.stdout).contains(&one_line(words)), "no {words:?} in:\n{}", self.all());
        self
    }

    /// The same for standard error.
    #[track_caller]
    pub fn complains(self, words: &str) -> Run {
        assert!(one_line(&self.stderr).contains(&one_line(words)), "no {words:?} in:\n{}", self.all());
        self
    }

    /// Standard output, which must be exactly one JSON document.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in:\n{}", self.all()))
    }

    /// Standard error, then standard output.
    pub fn all(&self) -> String {
        format!("{}{}", self.stderr, self.stdout)
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
