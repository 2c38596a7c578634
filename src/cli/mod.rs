//! Arguments, files, the terminal, progress and Ctrl-C.

mod computer;
mod screen;
mod watch;

use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;

use crate::session::{CommandLine, Session};
use computer::Computer;
use screen::Screen;

pub fn main() -> ExitCode {
    let line = CommandLine::parse();
    let computer = Arc::new(Computer::new());
    let mut screen = Screen::new(&computer, &line.flags);
    let mut session = Session::new(computer, line.flags);
    if let Some(command) = line.command {
        screen.show(session.run(command));
    }
    let several = session.dialogue().is_some();
    let mut lines = std::io::stdin().lines();
    while session.dialogue().is_some() {
        match lines.next() {
            Some(Ok(line)) => screen.show(session.enter(&line)),
            _ => session.leave().into_iter().for_each(|reply| screen.show(reply)),
        }
    }
    screen.finish(several).into()
}
