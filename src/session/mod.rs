//! A command in, an outcome out. The command line, the REPL and the web page all go through here.
//!
//! Each command has a file with its options, its outcome and its `run`; `dispatch` joins them up.

mod command;
mod context;
mod dispatch;
pub mod files;
mod findings;
mod flags;
pub mod game;
mod host;
mod limits;
mod outcome;

pub mod check;
pub mod examples;
pub mod explain;
pub mod graph;
pub mod new;
pub mod picture;
pub mod play;
pub mod puzzle;
pub mod quiz;
pub mod repl;
pub mod solve;
pub mod table;
pub mod tree;
pub mod trick;
pub mod worksheet;

use std::path::Path;
use std::sync::Arc;

pub use command::{Command, CommandLine};
pub use context::Context;
pub use dispatch::{inspect, judge, kind_name};
pub use findings::{Claim, Findings, Status};
pub use flags::{Colouring, Flags, Setting};
pub use host::{Entry, Host};
pub use limits::{limit_in_a_line, limit_reached};
pub(crate) use outcome::with_each_outcome;
pub use outcome::{Exit, Facts, Outcome, Printed, Reply, diagnostics_json, diagnostics_of, in_reading_order};

use crate::failure::Fallible;
use crate::tutor::Prompt;
use context::Conversation;

pub struct Session {
    host: Arc<dyn Host>,
    /// The flags that stand for every command.
    flags: Flags,
    repl: repl::Repl,
    /// The running dialogue, and the flags that it was begun with.
    conversation: Option<(Box<dyn Conversation>, Flags)>,
}

impl Session {
    pub fn new(host: Arc<dyn Host>, flags: Flags) -> Session {
        Session { host, repl: repl::Repl::new(flags.settings.clone()), flags, conversation: None }
    }

    /// Runs a command of the command line.
    pub fn run(&mut self, command: Command) -> Reply {
        self.reply(self.flags.clone(), |_, context| dispatch::run(context, command, None))
    }

    /// Takes a line: for the running dialogue if there is one, else for the REPL.
    pub fn enter(&mut self, line: &str) -> Reply {
        let line = line.trim();
        let leaving = ["quit", "exit"].iter().any(|word| line.eq_ignore_ascii_case(word));
        self.turn(Some(line).filter(|_| !leaving))
            .unwrap_or_else(|| self.reply(self.flags.clone(), |repl, context| repl.enter(context, line)))
    }

    /// What the running dialogue waits for, if there is one.
    pub fn dialogue(&self) -> Option<Prompt> {
        if self.repl.overwriting.is_some() {
            return Some(Prompt { label: "overwrite".into(), choices: vec!["yes".into(), "no".into()] });
        }
        self.conversation.as_ref()?.0.prompt()
    }

    /// Ends the running dialogue, if there is one.
    pub fn leave(&mut self) -> Option<Reply> {
        if self.repl.overwriting.is_some() { Some(self.enter("no")) } else { self.turn(None) }
    }

    /// Loads a file or an example into the REPL.
    pub fn open(&mut self, game: &Path) -> Reply {
        self.reply(self.flags.clone(), |repl, context| Ok(repl.open(context, game)?.into()))
    }

    pub fn has_quit(&self) -> bool {
        self.repl.has_quit
    }

    /// Keeps the REPL's game somewhere, if it has not been saved.
    pub fn rescue(&mut self) -> Reply {
        self.reply(self.flags.clone(), |repl, context| Ok(repl.rescue(context).into()))
    }

    fn turn(&mut self, line: Option<&str>) -> Option<Reply> {
        let (mut conversation, flags) = self.conversation.take()?;
        Some(self.reply(flags, |_, context| {
            let outcome = conversation.turn(line, context);
            context.conversation = line.and(Some(conversation));
            outcome
        }))
    }

    fn reply(
        &mut self,
        flags: Flags,
        work: impl FnOnce(&mut repl::Repl, &mut Context) -> Fallible<Outcome>,
    ) -> Reply {
        let mut context = Context::new(&*self.host, flags);
        let outcome = work(&mut self.repl, &mut context).unwrap_or_else(Outcome::from);
        let Context { flags, diagnostics, conversation, .. } = context;
        let wants_json = flags.json;
        self.conversation = conversation.filter(|running| running.prompt().is_some()).zip(Some(flags));
        Reply::new(outcome, diagnostics, wants_json)
    }
}
