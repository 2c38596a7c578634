//! Words in, a typed command out: for the command line, the REPL and the page.

mod commands;
#[cfg(not(target_arch = "wasm32"))]
pub mod completions;
mod flags;
mod given;
pub mod help;
mod mistake;
mod usage;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;

pub use commands::COMMANDS;
pub use flags::of_display as display_flags;
pub use given::{Given, operand};
pub use mistake::Mistake;
pub use usage::Usage;

use crate::catalogue::message;
use crate::diagnostic::{Diagnostic, nearest};
use crate::session::{Command, Flags, Host, files};

pub const PROGRAM: &str = "numgame";

/// What the words ask for.
pub enum Request {
    Run(Command),
    /// With this file or example loaded.
    Repl(Option<PathBuf>),
    /// On one command, or on the whole program.
    Help(Option<&'static Usage<Request>>),
    Version,
    #[cfg(not(target_arch = "wasm32"))]
    Completions(clap_complete::Shell),
    #[cfg(not(target_arch = "wasm32"))]
    LanguageServer,
}

impl From<Command> for Request {
    fn from(command: Command) -> Request {
        Request::Run(command)
    }
}

pub fn command_named(name: &str) -> Option<&'static Usage<Request>> {
    COMMANDS.iter().find(|usage| usage.name == name)
}

/// Reads the words after `numgame`. The host tells a file's name from a misspelt command.
pub fn read(host: &dyn Host, words: &[OsString]) -> Result<(Request, Flags), Diagnostic> {
    let named = words.iter().find_map(|word| command_named(word.to_str()?));
    let read = parse(words, named);
    let slip = || misspelt_command(host, words);
    let mistake = match read {
        Ok((Request::Repl(Some(_)), _)) if let Some(slip) = slip() => slip,
        Ok(read) => return Ok(read),
        Err(mistake) => slip().unwrap_or(mistake),
    };
    let command = named.map_or(PROGRAM.into(), |usage| format!("{PROGRAM} {}", usage.name));
    Err(mistake.diagnostic(message!("arguments-see-usage", help = format!("{command} --help"))))
}

fn parse(words: &[OsString], named: Option<&'static Usage<Request>>) -> Result<(Request, Flags), Mistake> {
    let shielded = named.map_or_else(|| words.to_vec(), |usage| usage.shielded(words.iter().cloned()));
    let typed = match grammar().try_get_matches_from([PROGRAM.into()].into_iter().chain(shielded)) {
        Ok(typed) => typed,
        Err(error) => {
            return match error.kind() {
                ErrorKind::DisplayHelp => Ok((Request::Help(named), display_flags(words))),
                ErrorKind::DisplayVersion => Ok((Request::Version, Flags::default())),
                _ => Err(Mistake::of(&error)),
            };
        }
    };
    let (game, before) = (Given::read(&typed, |given| given.game()), Given::read(&typed, flags::read));
    let command = typed.subcommand().and_then(|(name, typed)| Some(command_named(name)?.read(typed)));
    match (game, command) {
        (game, None) => Ok((Request::Repl(game), before)),
        (None, Some((request, after))) => Ok((request, after.over(&before))),
        (Some(game), Some(_)) => Err(Mistake::GameBeforeCommand(game.display().to_string())),
    }
}

/// The common flags are not clap's global ones, whose values after the command replace all those before it.
fn grammar() -> clap::Command {
    clap::Command::new(PROGRAM)
        .version(env!("CARGO_PKG_VERSION"))
        .args(Given::asked_by(|given| given.game()))
        .args(Given::asked_by(flags::read))
        .subcommands(COMMANDS.iter().map(Usage::grammar))
}

fn misspelt_command(host: &dyn Host, words: &[OsString]) -> Option<Mistake> {
    let first = words.first()?.to_str()?;
    let near = nearest(first, COMMANDS.iter().map(|usage| usage.name)).filter(|near| *near != first)?;
    let is_a_game = files::locate(host, Path::new(first)).is_ok();
    (!is_a_game).then(|| Mistake::UnknownCommand { typed: first.into(), near: Some(near.into()) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Language;

    #[test]
    fn no_two_options_clash() {
        grammar().debug_assert();
    }

    #[test]
    fn everything_has_its_help_in_every_language() {
        let arguments = COMMANDS.iter().flat_map(Usage::arguments).chain(help::common_options());
        let mut entries: Vec<_> = COMMANDS.iter().map(|usage| help::purpose(usage.name)).collect();
        entries.extend(arguments.flat_map(|each| [Some(each.meaning), each.placeholder]).flatten());
        for language in Language::ALL {
            let missing = entries.iter().filter(|entry| language.during(|| entry.find().is_none()));
            assert_eq!(missing.count(), 0, "in {language:?}");
        }
    }
}
