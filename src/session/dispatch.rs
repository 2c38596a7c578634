//! Which code serves each command, for each kind of file.

use std::path::{Path, PathBuf};

use super::command::{Command, On};
use super::inspection::admit;
use super::{Context, Outcome, files};
use super::{
    check, examples, explain, export, graph, mark, new, play, puzzle, quiz, solve, special, table, tree,
    trick, worksheet,
};
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::syntax::tree::{File, FileKind};

/// `draft` is the file that a command works on when it names none.
pub fn run(context: &mut Context, command: Command, draft: Option<&File>) -> Fallible<Outcome> {
    let open = |context: &mut Context, game: &Option<PathBuf>| open(context, game.as_deref(), draft);
    let on_draft = draft.is_some() && !command.names_a_file(context.host);
    Ok(match command {
        Command::Solve(On { game, options }) => {
            let file = open(context, &game)?;
            match file.kind() {
                FileKind::Game => solve::run(context, &file, &options)?.into(),
                FileKind::Puzzle => puzzle::solve(context, &file, options.all, options.verbose)?.into(),
                FileKind::Trick => trick::solve(context, &file)?.into(),
            }
        }
        Command::Explain { on: On { mut game, options }, mut words } => {
            if on_draft {
                words.splice(..0, game.take().map(|word| word.to_string_lossy().into_owned()));
            }
            let file = open(context, &game)?;
            options.suit(file.kind())?;
            let what = Some(words.join(" ")).filter(|what| !what.is_empty());
            match file.kind() {
                FileKind::Game => {
                    context.flags.at = what.or(context.flags.at.take());
                    explain::run(context, &file, &options)?.into()
                }
                FileKind::Puzzle => puzzle::explain(context, &file, what.as_deref())?.into(),
                FileKind::Trick => trick::explain(context, &file, what.as_deref())?.into(),
            }
        }
        Command::Play(On { game, options }) => {
            let file = open(context, &game)?;
            match file.kind() {
                FileKind::Game => play::run(context, &file, &options)?.into(),
                FileKind::Puzzle => puzzle::play(context, &file)?.into(),
                FileKind::Trick => trick::play(context, &file)?.into(),
            }
        }
        Command::Table(On { game, options }) => {
            let file = only_game("table", open(context, &game)?)?;
            table::run(context, &file, &options)?.into()
        }
        Command::Tree(On { game, options }) => {
            let file = only_game("tree", open(context, &game)?)?;
            tree::run(context, &file, &options)?.into()
        }
        Command::Graph(On { game, options }) => {
            let file = only_game("graph", open(context, &game)?)?;
            graph::run(context, &file, &options)?.into()
        }
        Command::Quiz(On { game, options }) => {
            let wanted = game.is_some() || draft.is_some() && !options.has_topic();
            let file = wanted.then(|| open(context, &game)).transpose()?;
            quiz::run(context, file.as_ref(), &options)?.into()
        }
        Command::Worksheet(On { game, options }) => {
            let wanted = game.is_some() || draft.is_some() && !options.has_topic();
            let file = wanted.then(|| open(context, &game)).transpose()?;
            worksheet::run(context, file.as_ref(), &options)?.into()
        }
        Command::Export(On { game, options }) => {
            let file = only_game("export", open(context, &game)?)?;
            export::run(context, &file, &options)?.into()
        }
        Command::Mark(options) => mark::run(context, &options)?.into(),
        Command::Check(options) => check::run(context, draft, &options)?.into(),
        Command::Find(options) => puzzle::find(context, &options)?.into(),
        Command::Special(options) => special::run(context, &options)?.into(),
        Command::Examples(options) => examples::run(&options)?.into(),
        Command::New(options) => new::run(context, &options)?.into(),
    })
}

fn open(context: &mut Context, game: Option<&Path>, draft: Option<&File>) -> Fallible<File> {
    let file = match (game, draft) {
        (Some(game), _) => files::load(context.host, game)?,
        (None, Some(draft)) => draft.clone(),
        (None, None) => return Err(files::no_game().into()),
    };
    admit(context, &file)?;
    Ok(file)
}

fn only_game(command: &str, file: File) -> Fallible<File> {
    let message = match file.kind() {
        FileKind::Game => return Ok(file),
        FileKind::Puzzle => message!("files-not-a-game-puzzle", command),
        FileKind::Trick => message!("files-not-a-game-trick", command),
    };
    Err(Diagnostic::error(message).help(message!("files-not-a-game-help")).into())
}
