//! The REPL: a draft built line by line, and the commands that work on it.

mod draft;
pub mod help;
mod line;
mod offer;
mod outcome;
mod question;
mod statements;
mod storage;
mod workbench;

use std::path::Path;
use std::sync::Arc;

pub use draft::declared;
pub use line::{command_names, command_of, command_words, options_of};
pub use outcome::{Change, Outcome};

use crate::catalogue::message;
use crate::session::{Reply, Session, Setting};
use crate::source::Source;
use crate::tutor::Prompt;
use workbench::Workbench;

pub struct Repl {
    pub session: Session,
    workbench: Workbench,
}

impl Repl {
    pub fn new(session: Session, settings: Vec<Setting>) -> Repl {
        Repl { session, workbench: Workbench::new(settings) }
    }

    /// Takes a line: for the running dialogue if there is one, else for the REPL.
    pub fn enter(&mut self, line: &str) -> Reply<Outcome> {
        match self.session.enter(line) {
            Some(reply) => reply.map(Outcome::Ran),
            None => self.session.work(|context| self.workbench.enter(context, line.trim())),
        }
    }

    /// What the running dialogue waits for, if there is one.
    pub fn dialogue(&self) -> Option<Prompt> {
        if self.workbench.overwriting.is_some() {
            let choices = vec![message!("repl-word-yes").spelling(), message!("repl-word-no").spelling()];
            return Some(Prompt { label: message!("repl-overwrite-prompt").plain(), choices });
        }
        self.session.dialogue()
    }

    /// Ends the running dialogue, if there is one.
    pub fn leave(&mut self) -> Option<Reply<Outcome>> {
        if self.workbench.overwriting.is_some() {
            return Some(self.enter(""));
        }
        Some(self.session.leave()?.map(Outcome::Ran))
    }

    /// Loads a file or an example.
    pub fn open(&mut self, game: &Path) -> Reply<Outcome> {
        self.session.work(|context| self.workbench.open(context, game))
    }

    pub fn has_quit(&self) -> bool {
        self.workbench.has_quit
    }

    /// The game's text, if no file holds it.
    pub fn unsaved(&self) -> Option<&str> {
        let draft = &self.workbench.draft;
        draft.is_unsaved().then_some(&draft.text)
    }
}

fn typed_source(typed: &str) -> Arc<Source> {
    Source::new(message!("repl-input").plain(), typed)
}
