//! Arguments, files, the terminal, progress and Ctrl-C.

mod backup;
mod computer;
mod format;
mod helper;
mod keyboard;
mod lsp;
mod output;
mod pipe;
mod screen;
mod watch;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use crate::arguments::{self, Request};
use crate::catalogue::{Language, message};
use crate::diagnostic::Diagnostic;
use crate::lsp::Server;
use crate::repl::{self, Repl};
use crate::report::{self, Document, help};
use crate::session::{Command, Exit, Flags, Host, Reply, Session};
use backup::Backup;
use computer::Computer;
use keyboard::{Input, Keyboard};
use screen::Screen;

/// In the data folder.
const HISTORY: &str = "history";
/// The environment variable that chooses the language.
const LANGUAGE: &str = "NUMGAME_LANG";

/// Reads the arguments, runs the command or the REPL, and gives the exit code.
pub fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let computer = Arc::new(Computer::new());
    let (request, flags) = match arguments::read(&*computer, &words) {
        Ok((request, flags)) => (Ok(request), flags),
        Err(mistake) => (Err(mistake), arguments::display_flags(&words)),
    };
    computer.watch.language.get_or_init(|| language(&flags)).take_up();
    let is_for_people = matches!(request, Ok(Request::Help(_)));
    let mut screen = Screen::new(&computer, &Flags { json: flags.json && !is_for_people, ..flags.clone() });
    let session = Session::new(computer.clone(), flags.clone());
    match request {
        Ok(Request::Run(command)) => return run_command(session, screen, command),
        Ok(Request::Repl(game)) => {
            return run_repl(
                &computer,
                Repl::new(session.keeping(Default::default()), flags.settings),
                screen,
                game.as_deref(),
            )
            .into();
        }
        Ok(Request::Help(usage)) => screen.say(&usage.map_or_else(help::of_program, help::of_command)),
        Ok(Request::Version) => {
            screen.say(Document::new().line(concat!("numgame ", env!("CARGO_PKG_VERSION"))))
        }
        Ok(Request::Completions(shell)) => {
            let script = repl::Outcome::Printed(arguments::completions::script(shell));
            screen.show(Reply::of(Ok(script), Vec::new(), &flags));
        }
        Ok(Request::LanguageServer) => return lsp::serve(Server::new(chosen_language(&flags).is_none())),
        Err(mistake) => screen.fail(mistake),
    }
    screen.finish().into()
}

fn chosen_language(flags: &Flags) -> Option<Language> {
    flags.language.or_else(|| Language::of(&std::env::var(LANGUAGE).ok()?))
}

fn language(flags: &Flags) -> Language {
    chosen_language(flags).or_else(|| Language::of(&sys_locale::get_locale()?)).unwrap_or(Language::ENGLISH)
}

fn run_command(mut session: Session, mut screen: Screen, command: Command) -> ExitCode {
    let reply = session.run(command);
    let talks = session.dialogue().is_some();
    if talks {
        screen.begin_dialogue();
    }
    screen.show(reply);
    if watch::take_interruption() {
        screen.finish();
        return watch::INTERRUPTED.into();
    }
    if talks {
        let mut keyboard = Keyboard::open(screen.terminal(), || None);
        let mut repl = Repl::new(session, Vec::new());
        let mut goes_on = true;
        while goes_on {
            goes_on = match repl.dialogue() {
                Some(_) => exchange(&mut repl, &mut keyboard, &mut screen),
                None => reopen(&mut repl.session, &mut keyboard, &mut screen),
            };
        }
    }
    screen.finish().into()
}

/// Reads one more line after the end of a dialogue, such as `undo` after a game. False if that was all.
fn reopen(session: &mut Session, keyboard: &mut Keyboard, screen: &mut Screen) -> bool {
    let afterword = session.afterword().filter(|afterword| afterword.is_pressing || !keyboard.is_terminal());
    let Some(Input::Line(line)) = afterword.map(|afterword| keyboard.read(Some(afterword.prompt))) else {
        return false;
    };
    session.enter(&line).map(|reply| screen.show(reply)).is_some()
}

fn run_repl(computer: &Computer, mut repl: Repl, mut screen: Screen, game: Option<&Path>) -> Exit {
    let mut loaded = game.map(|game| repl.open(game));
    if let Some(failed) = loaded.take_if(|reply| reply.exit() != Exit::Done) {
        screen.show(failed);
        return screen.finish();
    }
    screen.begin_dialogue();
    let mut keyboard = Keyboard::open(screen.terminal(), || computer.data_file(HISTORY).ok());
    if keyboard.is_terminal() {
        screen.say(&report::repl::welcome(game.is_some()));
        screen.space();
    }
    if let Some(mut reply) = loaded {
        if !keyboard.is_terminal() {
            reply.outcome = repl::Outcome::Nothing;
        }
        screen.show(reply);
    }
    let (mut backup, mut goes_on) = (Backup::default(), true);
    while goes_on {
        goes_on = exchange(&mut repl, &mut keyboard, &mut screen) && !repl.has_quit();
        match repl.unsaved().filter(|_| keyboard.is_terminal()) {
            Some(text) => {
                let copy = backup.keep(computer, text).ok();
                if !goes_on {
                    screen.aside(&report::repl::unsaved(text, copy.as_deref()));
                }
            }
            None => backup.discard(computer),
        }
    }
    if keyboard.is_terminal() {
        // A person has seen each mistake, and has dealt with it.
        screen.worst = Exit::Done;
    }
    screen.finish()
}

/// Reads a line and shows the reply. False when there is no more to read, or nobody to show it to.
fn exchange(repl: &mut Repl, keyboard: &mut Keyboard, screen: &mut Screen) -> bool {
    let asking = repl.dialogue();
    let in_dialogue = asking.is_some();
    let input = keyboard.read(asking);
    watch::take_interruption();
    match input {
        Input::Line(line) => screen.show(repl.enter(&line)),
        Input::TooLong => {
            screen.fail(Diagnostic::error(message!("terminal-line-too-long")));
            return false;
        }
        Input::Interrupted if !in_dialogue => {
            screen.say(Document::new().line(message!("terminal-how-to-leave")));
        }
        Input::Interrupted | Input::End => {
            repl.leave().into_iter().for_each(|reply| screen.show(reply));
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
