//! What one command has to work with.

use std::rc::Rc;

use super::{Flags, Host, Outcome, Setting};
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::judge::LastSolved;
use crate::source::Source;
use crate::tutor::{Afterword, Dialogue, Prompt};
use crate::{compile, syntax};

pub struct Context<'a> {
    pub host: &'a dyn Host,
    pub flags: Flags,
    pub budget: Budget,
    /// Warnings and notes, shown whether or not the command succeeds.
    pub diagnostics: Vec<Diagnostic>,
    pub(super) conversation: Option<Box<dyn Conversation>>,
    pub(super) last_solved: Option<Rc<LastSolved>>,
}

impl<'a> Context<'a> {
    /// Each context has a budget and a clock of its own.
    pub fn new(host: &'a dyn Host, flags: Flags) -> Context<'a> {
        let budget = host.budget(flags.limits(), flags.seconds(), 0.0);
        Context { host, flags, budget, diagnostics: Vec::new(), conversation: None, last_solved: None }
    }

    /// Takes the flags of one REPL line, and the limits that they set.
    pub fn add_flags(&mut self, flags: Flags) {
        *self = Context {
            diagnostics: std::mem::take(&mut self.diagnostics),
            last_solved: self.last_solved.take(),
            ..Context::new(self.host, flags.over(&self.flags))
        };
    }

    /// Begins a new budget, with so many seconds already spent.
    pub fn restart_clock(&mut self, spent: f64) {
        self.budget = self.host.budget(self.flags.limits(), self.flags.seconds(), spent);
    }

    pub fn warn(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        self.diagnostics.extend(diagnostics);
    }

    /// The values of `--set`, read as expressions.
    pub fn settings(&self) -> Fallible<Vec<compile::Setting>> {
        let settings = self.flags.settings.iter().map(|Setting { name, value }| {
            let value = syntax::parse_expression(&Source::new(format!("--set {name}"), value))?;
            Ok(compile::Setting { name: name.clone(), value })
        });
        settings.collect()
    }

    /// That of `--seed`, or else a new one at each call.
    pub fn seed(&self) -> u64 {
        self.flags.seed.unwrap_or_else(|| self.host.random_seed())
    }

    /// Begins a dialogue, which then gets the session's lines until it is over. After each turn `conclude`
    /// makes an outcome of the events; it may also save something through the host.
    pub fn converse<D: Dialogue + 'static, O: Into<Outcome>>(
        &mut self,
        mut dialogue: D,
        mut conclude: impl FnMut(&D, Vec<D::Event>, &mut Context) -> O + 'static,
    ) -> Fallible<O> {
        let events = dialogue.begin(&self.budget)?;
        let outcome = conclude(&dialogue, events, self);
        self.conversation = Some(Box::new(Running { dialogue, conclude }));
        Ok(outcome)
    }
}

/// A dialogue of any kind, as the session holds it.
pub(super) trait Conversation {
    /// With no line, the user is leaving.
    fn turn(&mut self, line: Option<&str>, context: &mut Context) -> Fallible<Outcome>;

    /// `None` once it is over.
    fn prompt(&self) -> Option<Prompt>;

    fn hears(&self, line: Option<&str>) -> bool;

    fn afterword(&self) -> Option<Afterword>;
}

struct Running<D, F> {
    dialogue: D,
    conclude: F,
}

impl<D, O, F> Conversation for Running<D, F>
where
    D: Dialogue,
    O: Into<Outcome>,
    F: FnMut(&D, Vec<D::Event>, &mut Context) -> O,
{
    fn turn(&mut self, line: Option<&str>, context: &mut Context) -> Fallible<Outcome> {
        let events = match line {
            Some(line) => self.dialogue.hear(line, &context.budget)?,
            None => self.dialogue.leave(),
        };
        Ok((self.conclude)(&self.dialogue, events, context).into())
    }

    fn prompt(&self) -> Option<Prompt> {
        (!self.dialogue.is_over()).then(|| self.dialogue.prompt())
    }

    fn hears(&self, line: Option<&str>) -> bool {
        !self.dialogue.is_over() || line.is_some_and(|line| self.dialogue.is_reopened_by(line))
    }

    fn afterword(&self) -> Option<Afterword> {
        self.dialogue.afterword()
    }
}
