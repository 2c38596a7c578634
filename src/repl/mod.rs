//! The REPL: a draft built line by line, and the commands that work on it.

mod draft;
pub mod help;
mod line;
mod outcome;
mod statements;
mod storage;

use std::path::{Path, PathBuf};

pub use line::{command_names, options_of};
pub use outcome::{Change, Outcome};

use crate::arguments::Request;
use crate::catalogue::message;
use crate::diagnostic::{Diagnostic, nearest};
use crate::failure::{Failure, Fallible};
use crate::session::{Context, Exit, Facts, Flags, Reply, Session, Setting};
use crate::session::{dispatch, examples, game, puzzle, trick};
use crate::source::Source;
use crate::syntax::{self, tree::FileKind, tree::StatementKind};
use crate::tutor::Prompt;
use draft::Draft;
use line::Action;

/// The name of a typed line in a diagnostic.
const TYPED: &str = "input";

pub struct Repl {
    pub session: Session,
    workbench: Workbench,
}

impl Repl {
    pub fn new(session: Session, settings: Vec<Setting>) -> Repl {
        let draft = Draft { settings, ..Draft::default() };
        Repl { session, workbench: Workbench { draft, ..Workbench::default() } }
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
            return Some(Prompt { label: "overwrite".into(), choices: vec!["yes".into(), "no".into()] });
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

#[derive(Default)]
struct Workbench {
    draft: Draft,
    /// The drafts that `undo` goes back through.
    earlier: Vec<Draft>,
    /// The file that `save` has asked leave to overwrite.
    overwriting: Option<PathBuf>,
    has_quit: bool,
}

impl Workbench {
    fn enter(&mut self, context: &mut Context, typed: &str) -> Fallible<Outcome> {
        context.flags.settings.clone_from(&self.draft.settings);
        if let Some(outcome) = self.confirm(context, typed) {
            return outcome;
        }
        let typed =
            if typed.trim_end_matches('?').eq_ignore_ascii_case("who wins") { "solve" } else { typed };
        let (word, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        match line::parse(typed) {
            Some(Ok((action, flags))) => self.obey(context, action, flags),
            Some(Err(mistake)) => {
                Err(mistake.diagnostic(message!("arguments-see-usage", help = format!("help {word}"))).into())
            }
            None if word.eq_ignore_ascii_case("also") && !rest.is_empty() => self.state(context, rest, true),
            None if typed.is_empty() || typed.starts_with('#') || syntax::starts_statement(typed) => {
                self.state(context, typed, false)
            }
            None => {
                self.work_out(context, typed).map_err(|failure| self.slip(word).map_or(failure, Into::into))
            }
        }
    }

    fn obey(&mut self, context: &mut Context, action: Action, flags: Flags) -> Fallible<Outcome> {
        let own_settings = flags.settings.clone();
        context.add_flags(flags);
        Ok(match action {
            Action::Shared(Request::Run(command)) => {
                let draft = (!self.draft.is_empty()).then(|| self.draft.file());
                if command.names_a_file(context.host) {
                    context.flags.settings = own_settings;
                }
                Outcome::Ran(dispatch::run(context, command, draft.as_ref())?)
            }
            #[cfg(not(target_arch = "wasm32"))]
            Action::Shared(Request::Completions(shell)) => {
                Outcome::Printed(crate::arguments::completions::script(shell))
            }
            Action::Shared(_) => Outcome::Overview,
            Action::Load(game) if game.is_empty() => return Err(dispatch::no_game().into()),
            Action::Load(game) => self.load(context, &line::path(&game), own_settings)?,
            Action::Reload => self.reload(context)?,
            Action::Save(file) => self.save(context, (!file.is_empty()).then(|| line::path(&file)))?,
            Action::Show => {
                Outcome::Shown { text: self.draft.text.clone(), settings: self.draft.settings.clone() }
            }
            Action::Set(setting) => self.set(context, &setting.join(" "))?,
            Action::Undo => self.undo()?,
            Action::Reset => {
                self.adopt(Draft::default());
                Outcome::Reset
            }
            Action::Help(topic) => help::about(topic.first().map_or("", String::as_str))?,
            Action::Quit => {
                self.has_quit = true;
                Outcome::Nothing
            }
        })
    }

    /// Takes a statement. Only one that succeeds changes the draft.
    fn state(&mut self, context: &mut Context, typed: &str, also: bool) -> Fallible<Outcome> {
        let file = syntax::parse_file(&Source::new(TYPED, typed));
        if file.diagnostics.iter().any(Diagnostic::is_error) {
            return Err(Failure::Wrong(file.diagnostics));
        }
        let (mut draft, mut outcome) = (self.draft.clone(), Outcome::Nothing);
        for statement in &file.statements {
            outcome = statements::enter(context, &mut draft, statement, also)?;
            if outcome.exit() != Exit::Done {
                return Ok(outcome);
            }
        }
        self.adopt(draft);
        Ok(outcome)
    }

    /// Answers a line that is neither a command nor a statement.
    fn work_out(&self, context: &mut Context, typed: &str) -> Fallible<Outcome> {
        let (file, line) = (self.draft.file(), Source::new(TYPED, typed));
        Ok(match file.kind() {
            FileKind::Game => Outcome::Value(game::work_out(context, &statements::rules_of(&file), &line)?),
            FileKind::Puzzle => Outcome::Ran(puzzle::answer(context, &file, &line)?.into()),
            FileKind::Trick => Outcome::Ran(trick::answer(context, &file, &line)?.into()),
        })
    }

    /// A better error for a line whose first word is nearly that of a command or a statement.
    fn slip(&self, word: &str) -> Option<Diagnostic> {
        let word = word.trim_end_matches(':');
        let is_known = |text: &str| text.split(|c: char| !c.is_alphanumeric()).any(|known| known == word);
        if word.len() < 3 || !word.starts_with(char::is_alphabetic) || is_known(&self.draft.text) {
            return None;
        }
        let fix = match nearest(word, help::words()) {
            Some(near) if near.eq_ignore_ascii_case(word) => return None,
            Some(near) => format!("Did you mean `{near}`?"),
            None => format!("To open that example, type `load {}`.", examples::named(word)?.name),
        };
        Some(Diagnostic::error(format!("`{word}` is not a command or a statement.")).help(fix))
    }

    /// A `let` is changed in the text. A member of a `vary` is only picked, so the family is not lost.
    fn set(&mut self, context: &mut Context, typed: &str) -> Fallible<Outcome> {
        let setting = Setting::parse(typed)
            .ok_or_else(|| Diagnostic::error("`set` needs a name and a value.").help("Write `set N=22`."))?;
        let file = self.draft.file();
        let constants = file.statements.iter().filter_map(|statement| match &statement.kind {
            StatementKind::Let(name, _) => Some(name.text()),
            _ => None,
        });
        if let Some(name) = constants.into_iter().find(|name| *name == setting.name) {
            return self.state(context, &format!("let {name} = {}", setting.value), false);
        }
        let mut draft = self.draft.clone();
        draft.settings.retain(|old| old.name != setting.name);
        draft.settings.push(setting.clone());
        context.flags.settings.clone_from(&draft.settings);
        dispatch::inspect(context, &statements::rules_of(&file))?;
        context.diagnostics.clear();
        self.adopt(draft);
        Ok(Outcome::Picked(setting))
    }

    fn undo(&mut self) -> Fallible<Outcome> {
        let earlier = self.earlier.pop().ok_or_else(|| Diagnostic::error("There is nothing to undo."))?;
        let later = std::mem::replace(&mut self.draft, earlier);
        Ok(Outcome::Undone { gone: later.lines_not_in(&self.draft), back: self.draft.lines_not_in(&later) })
    }

    fn adopt(&mut self, draft: Draft) {
        if draft != self.draft {
            self.earlier.push(std::mem::replace(&mut self.draft, draft));
        }
    }
}
