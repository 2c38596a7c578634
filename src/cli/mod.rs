//! Arguments, files, the terminal, progress and Ctrl-C.

mod computer;
mod helper;
mod keyboard;
mod screen;
mod watch;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{CommandFactory, Parser};

use crate::diagnostic::{Diagnostic, nearest};
use crate::report::{Document, faint, repl::welcome};
use crate::session::{CommandLine, Exit, Flags, Host, Session, files, repl};
use computer::Computer;
use keyboard::{Input, Keyboard};
use screen::Screen;

/// In the data folder.
const HISTORY: &str = "history";

/// Reads the arguments, runs the command or the REPL, and gives the exit code.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let computer = Arc::new(Computer::new());
    let CommandLine { command, game, flags } = match parse(&computer, &arguments) {
        Ok(line) => line,
        Err(problem) => {
            let json = arguments.iter().any(|argument| argument == "--json");
            let mut screen = Screen::new(&computer, &Flags { json, ..Flags::default() });
            screen.fail(problem);
            return screen.finish(false).into();
        }
    };
    let mut screen = Screen::new(&computer, &flags);
    let mut session = Session::new(computer.clone(), flags);
    let Some(command) = command else { return run_repl(&computer, session, screen, game.as_deref()).into() };
    screen.show(session.run(command));
    if watch::take_interruption() {
        screen.finish(false);
        return watch::INTERRUPTED.into();
    }
    let talks = session.dialogue().is_some();
    if talks {
        let mut keyboard = Keyboard::open(screen.terminal(), || None);
        while session.dialogue().is_some() && exchange(&mut session, &mut keyboard, &mut screen) {}
    }
    screen.finish(talks).into()
}

/// Prints the help or the version and ends the program, if one of those is asked for.
fn parse(computer: &Computer, arguments: &[OsString]) -> Result<CommandLine, Diagnostic> {
    let parsed = CommandLine::try_parse_from(arguments);
    let first = arguments.get(1).map(|word| word.to_string_lossy()).unwrap_or_default();
    match parsed {
        Ok(CommandLine { game: Some(game), command: Some(_), .. }) => {
            let message = format!("`{}` stands before the command.", game.display());
            Err(Diagnostic::error(message).help("Put the command first: `numgame solve race21`."))
        }
        Ok(line) if line.game.is_none() => Ok(line),
        Err(error) if !error.use_stderr() => error.exit(),
        _ => {
            let all = CommandLine::command();
            let names = all.get_subcommands().map(clap::Command::get_name);
            let near =
                nearest(&first, names).filter(|_| files::locate(computer, Path::new(&*first)).is_err());
            match near {
                Some(near) if near != first => Err(Diagnostic::error(format!("`{first}` is not a command."))
                    .help(format!("Did you mean `numgame {near}`?"))),
                _ => parsed.map_err(|error| {
                    let command = near.map(|name| format!("{name} ")).unwrap_or_default();
                    repl::mistake(&error, &format!("`numgame {command}--help` shows how to use it."))
                }),
            }
        }
    }
}

fn run_repl(computer: &Computer, mut session: Session, mut screen: Screen, game: Option<&Path>) -> Exit {
    let mut loaded = game.map(|game| session.open(game));
    if let Some(failed) = loaded.take_if(|reply| reply.exit() != Exit::Done) {
        screen.show(failed);
        return screen.finish(false);
    }
    let mut keyboard = Keyboard::open(screen.terminal(), || computer.data_file(HISTORY).ok());
    if keyboard.is_terminal() {
        screen.say(&welcome(game.is_some()));
        screen.space();
    }
    if let Some(mut reply) = loaded {
        if !keyboard.is_terminal() {
            reply.outcome = repl::Outcome::Nothing.into();
        }
        screen.show(reply);
    }
    while !session.has_quit() && exchange(&mut session, &mut keyboard, &mut screen) {}
    if keyboard.is_terminal() {
        screen.show(session.rescue());
        // A person has seen each mistake, and has dealt with it.
        screen.worst = Exit::Done;
    }
    screen.finish(true)
}

/// Reads a line and shows the reply. False when there is no more to read, or nobody to show it to.
fn exchange(session: &mut Session, keyboard: &mut Keyboard, screen: &mut Screen) -> bool {
    let asking = session.dialogue();
    let in_dialogue = asking.is_some();
    let input = keyboard.read(asking);
    watch::take_interruption();
    match input {
        Input::Line(line) => screen.show(session.enter(&line)),
        Input::TooLong => {
            screen.fail(Diagnostic::error("This line is longer than a whole file may be."));
            return false;
        }
        Input::Interrupted if !in_dialogue => {
            screen.say(Document::new().line(faint("To leave, type quit or press Ctrl-D.")));
        }
        Input::Interrupted | Input::End => {
            session.leave().into_iter().for_each(|reply| screen.show(reply));
            if !(in_dialogue && keyboard.is_terminal()) {
                return false;
            }
        }
    }
    if keyboard.is_terminal() {
        screen.space();
    }
    !screen.closed
}
