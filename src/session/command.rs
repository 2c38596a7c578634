//! The commands, as typed on the command line and in the REPL.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::{
    Flags, Host, check, examples, explain, files, graph, new, play, puzzle, quiz, solve, table, tree,
    worksheet,
};

const EXAMPLES: &str = "\
Examples:
  numgame                          Type a game line by line, and ask about it
  numgame solve race21             Who wins the race to 21, and how?
  numgame explain race21           Why?
  numgame play race21              Play it against the computer
  numgame new mine.game            Start a file of your own
  numgame check homework --csv marks.csv
  numgame find 4 4 4 4 --make 0..20";

/// Solve, explain, play and check number games, puzzles and tricks.
#[derive(Parser, Debug)]
#[command(name = "numgame", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(override_usage = "numgame [GAME]\n       numgame <COMMAND> [OPTIONS]")]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Open the REPL with this file or built-in example loaded
    pub game: Option<PathBuf>,

    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Subcommand, Debug)]
pub enum Command {
    /// Say who wins, how fast and with which moves, and answer every `ask`
    #[command(after_help = "Examples:\n  numgame solve race21\n  numgame solve race21 --after \"+3, +2\"")]
    Solve(On<solve::Options>),

    /// Show which positions are won and which are lost
    #[command(after_help = "Examples:\n  numgame table race21\n  numgame table wythoff --window 0..12")]
    Table(On<table::Options>),

    /// Say why, in words that a pupil can follow
    #[command(after_help = "Examples:\n  numgame explain race21\n  numgame explain race21 17")]
    #[command(allow_negative_numbers = true)]
    Explain {
        #[command(flatten)]
        on: On<explain::Options>,
        /// A position of a game; a target or an expression of a puzzle; a pick of a trick
        #[arg(value_name = "WHAT")]
        words: Vec<String>,
    },

    /// Play a game, find a puzzle's targets, or have a trick performed on you
    #[command(after_help = "Example:\n  numgame play race21")]
    Play(On<play::Options>),

    /// Test files and folders: errors, warnings and every claim
    #[command(after_help = "Examples:\n  numgame check mine.game\n  numgame check homework --csv marks.csv")]
    Check(check::Options),

    /// Draw the winner's strategy tree, or the whole game tree
    #[command(after_help = "Example:\n  numgame tree race21 --at 13 --format svg -o tree.svg")]
    Tree(On<tree::Options>),

    /// Draw the positions and the moves between them
    #[command(after_help = "Example:\n  numgame graph race21 --format svg -o graph.svg")]
    Graph(On<graph::Options>),

    /// Make targets from some numbers: a puzzle without a file
    #[command(
        after_help = "Examples:\n  numgame find 4 4 4 4 --make 0..20\n  numgame find 3 3 8 8 --make 24"
    )]
    Find(puzzle::FindOptions),

    /// Practise on questions with worked answers
    #[command(after_help = "Examples:\n  numgame quiz\n  numgame quiz race21")]
    Quiz(On<quiz::Options>),

    /// Write a page to print, with an answer key
    #[command(after_help = "Example:\n  numgame worksheet race21 -o race21.html")]
    Worksheet(On<worksheet::Options>),

    /// List the built-in examples, or print one
    #[command(after_help = "Examples:\n  numgame examples\n  numgame examples race21")]
    Examples(examples::Options),

    /// Start a file from a template
    #[command(after_help = "Examples:\n  numgame new mine.game\n  numgame new fives.game --kind puzzle")]
    New(new::Options),

    /// Print a script that teaches a shell to complete numgame's commands
    #[cfg(not(target_arch = "wasm32"))]
    #[command(after_help = "Example:\n  source <(numgame completions bash)")]
    Completions { shell: clap_complete::Shell },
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
            | Command::Quiz(On { game, .. })
            | Command::Worksheet(On { game, .. }) => game,
            Command::Check(options) => return !options.paths.is_empty(),
            _ => return true,
        };
        game.as_ref().is_some_and(|game| files::is_game_name(game) || files::locate(host, game).is_ok())
    }
}

// The options of a command that works on one file.
#[derive(Args, Debug)]
pub struct On<Options: Args> {
    /// A file, `-` for standard input, or the name of a built-in example
    pub game: Option<PathBuf>,

    #[command(flatten)]
    pub options: Options,
}

#[cfg(not(target_arch = "wasm32"))]
pub fn completions(shell: clap_complete::Shell) -> super::Printed {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut <CommandLine as clap::CommandFactory>::command(),
        "numgame",
        &mut script,
    );
    super::Printed { text: String::from_utf8_lossy(&script).into_owned() }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn no_two_options_clash() {
        super::CommandLine::command().debug_assert();
    }
}
