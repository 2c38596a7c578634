//! The commands, as plain data. `arguments` reads them from words.

use std::path::PathBuf;

use super::{
    Host, check, examples, explain, export, files, graph, mark, new, play, puzzle, quiz, solve, special,
    table, tree, worksheet,
};

#[derive(Debug)]
pub enum Command {
    Solve(On<solve::Options>),
    Table(On<table::Options>),
    /// The words are a position of a game, a target or an expression of a puzzle, or a pick of a trick.
    Explain {
        on: On<explain::Options>,
        words: Vec<String>,
    },
    Play(On<play::Options>),
    Check(check::Options),
    Tree(On<tree::Options>),
    Graph(On<graph::Options>),
    Find(puzzle::FindOptions),
    Quiz(On<quiz::Options>),
    Worksheet(On<worksheet::Options>),
    Mark(mark::Options),
    Export(On<export::Options>),
    Special(special::Options),
    Examples(examples::Options),
    New(new::Options),
}

impl Command {
    /// Whether it works on a file of its own, and so not on the REPL's.
    pub fn names_a_file(&self, host: &dyn Host) -> bool {
        let game = match self {
            Command::Solve(On { game, .. })
            | Command::Table(On { game, .. })
            | Command::Explain { on: On { game, .. }, .. }
            | Command::Play(On { game, .. })
            | Command::Tree(On { game, .. })
            | Command::Graph(On { game, .. })
            | Command::Export(On { game, .. })
            | Command::Quiz(On { game, .. })
            | Command::Worksheet(On { game, .. }) => game,
            Command::Check(options) => return !options.paths.is_empty(),
            _ => return true,
        };
        game.as_ref().is_some_and(|game| files::is_game_name(game) || files::locate(host, game).is_ok())
    }
}

/// The options of a command that works on one file.
#[derive(Debug)]
pub struct On<Options> {
    /// A file, `-` for standard input, or the name of a built-in example.
    pub game: Option<PathBuf>,
    pub options: Options,
}
