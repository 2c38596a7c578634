//! A command in, an outcome out. The command line, the REPL and the web page all go through here.
//!
//! Each command has a file with its options, its outcome and its `run`; `dispatch` joins them up.

mod account;
mod command;
mod context;
mod diagnostics;
pub mod dispatch;
mod facts;
pub mod files;
mod findings;
mod flags;
pub mod game;
mod host;
mod in_memory;
mod inspection;
mod limits;
mod outcome;
mod reply;
mod translation;

pub mod check;
pub mod examples;
pub mod explain;
pub mod export;
pub mod graph;
pub mod mark;
pub mod new;
pub mod picture;
pub mod play;
pub mod puzzle;
pub mod quiz;
pub mod solve;
pub mod special;
pub mod table;
pub mod tree;
pub mod trick;
pub mod worksheet;

use std::rc::Rc;
use std::sync::Arc;

pub use command::{Command, On};
pub use context::Context;
pub use diagnostics::{DiagnosticJson, diagnostics_json, diagnostics_of, in_reading_order};
pub use facts::{Exit, Facts};
pub use findings::{Claim, Findings, Grounds, Status, Summary};
pub use flags::{Colouring, Flags, Setting};
pub use host::{Entry, Host};
pub use in_memory::InMemory;
pub use inspection::{inspect, judge};
pub use limits::{limit_message, limit_reached};
pub use outcome::Outcome;
pub(crate) use outcome::with_each_outcome;
pub use reply::Reply;

use crate::catalogue::message;
use crate::failure::{Failure, Fallible};
use crate::judge::LastSolved;
use crate::tutor::{Afterword, Prompt};
use context::Conversation;

pub struct Session {
    host: Arc<dyn Host>,
    /// The flags that stand for every command.
    flags: Flags,
    /// The dialogue that is running or has just ended, and the flags that it was begun with.
    conversation: Option<(Box<dyn Conversation>, Flags)>,
    last_solved: Option<Rc<LastSolved>>,
}

impl Session {
    pub fn new(host: Arc<dyn Host>, flags: Flags) -> Session {
        Session { host, flags, conversation: None, last_solved: None }
    }

    /// Its commands then share a solved game with each other, and with any session that has the same store.
    pub fn keeping(self, last_solved: Rc<LastSolved>) -> Session {
        Session { last_solved: Some(last_solved), ..self }
    }

    pub fn run(&mut self, command: Command) -> Reply {
        self.work(|context| dispatch::run(context, command, None))
    }

    /// Does any work with the standing flags. It may begin a dialogue.
    pub fn work<O: From<Failure>>(&mut self, work: impl FnOnce(&mut Context) -> Fallible<O>) -> Reply<O> {
        self.reply(self.flags.clone(), work)
    }

    /// What the running dialogue waits for, if there is one.
    pub fn dialogue(&self) -> Option<Prompt> {
        self.conversation.as_ref()?.0.prompt()
    }

    /// What could still be said to a dialogue that has just ended.
    pub fn afterword(&self) -> Option<Afterword> {
        self.conversation.as_ref()?.0.afterword()
    }

    /// Gives a line to the running dialogue, or to one that has just ended and that the line reopens.
    pub fn enter(&mut self, line: &str) -> Option<Reply> {
        let line = line.trim();
        self.turn(Some(line).filter(|_| !message!("play-word-quit").is_spelt(line)))
    }

    /// Ends the running dialogue, if there is one.
    pub fn leave(&mut self) -> Option<Reply> {
        self.turn(None)
    }

    fn turn(&mut self, line: Option<&str>) -> Option<Reply> {
        let (mut conversation, flags) = self.conversation.take().filter(|(last, _)| last.hears(line))?;
        Some(self.reply(flags, |context| {
            let outcome = conversation.turn(line, context);
            context.conversation = line.and(Some(conversation));
            outcome
        }))
    }

    fn reply<O: From<Failure>>(
        &mut self,
        flags: Flags,
        work: impl FnOnce(&mut Context) -> Fallible<O>,
    ) -> Reply<O> {
        let mut context = Context::new(&*self.host, flags);
        context.last_solved.clone_from(&self.last_solved);
        let done = work(&mut context);
        if let (Err(Failure::Stopped(_)), Some(last_solved)) = (&done, &self.last_solved) {
            // It may be half done, or be what takes up the room.
            last_solved.forget();
        }
        let Context { flags, diagnostics, conversation, .. } = context;
        let reply = Reply::of(done, diagnostics, &flags);
        self.conversation = conversation.zip(Some(flags));
        reply
    }
}
