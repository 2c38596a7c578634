//! The game that is being built, and what each line does to it.

use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::line::{self, Action};
use super::{Outcome, help, offer, question, statements, typed_source};
use crate::arguments::Request;
use crate::catalogue::text::code;
use crate::catalogue::{message, or};
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::session::{Context, Exit, Facts, Flags, Setting, dispatch, files, inspect};
use crate::syntax::{self, Spelling, tree::StatementKind};

#[derive(Default)]
pub struct Workbench {
    pub draft: Draft,
    /// The drafts that `undo` goes back through.
    pub earlier: Vec<Draft>,
    /// The file that `save` has asked leave to overwrite.
    pub overwriting: Option<PathBuf>,
    /// The last line with its mistake mended.
    offered: Option<String>,
    pub has_quit: bool,
}

impl Workbench {
    pub fn new(settings: Vec<Setting>) -> Workbench {
        Workbench { draft: Draft { settings, ..Draft::default() }, ..Workbench::default() }
    }

    pub fn enter(&mut self, context: &mut Context, typed: &str) -> Fallible<Outcome> {
        context.flags.settings.clone_from(&self.draft.settings);
        if let Some(outcome) = self.confirm(context, typed) {
            return outcome;
        }
        match self.offered.take() {
            Some(mended) if message!("repl-word-yes").is_spelt(typed) => return self.enter(context, &mended),
            Some(_) if message!("repl-word-no").is_spelt(typed) => return Ok(Outcome::Nothing),
            _ => {}
        }
        match line::parse(typed) {
            Some(Ok((action, flags))) => flags
                .language
                .unwrap_or(context.flags.language())
                .during(|| self.obey(context, action, flags)),
            Some(Err(mistake)) => {
                let word = typed.split_whitespace().next().unwrap_or_default();
                let help = format!("{} {word}", message!("repl-commands").entry("help").spelling());
                Err(mistake.diagnostic(message!("arguments-see-usage", help)).into())
            }
            None => self.take(context, typed, false),
        }
    }

    /// Takes a statement or a question. If it is wrong and there is a fix, that is offered.
    fn take(&mut self, context: &mut Context, typed: &str, also: bool) -> Fallible<Outcome> {
        let taken = if also || typed.is_empty() || typed.starts_with('#') || syntax::starts_statement(typed) {
            self.state(context, typed, also)
        } else {
            question::answer(context, &self.draft.file(), typed)
        };
        let Err(Failure::Wrong(found)) = taken else { return taken };
        let mistakes = offer::mistakes(context, &self.draft, typed, found);
        if let Some(mended) = offer::mended(typed, &mistakes) {
            self.offered = Some(if also { format!("also {mended}") } else { mended });
            context.warn([Diagnostic::note(message!("repl-offer"))]);
        }
        Err(Failure::Wrong(mistakes))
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
            Action::Load(game) if game.is_empty() => return Err(files::no_game().into()),
            Action::Load(game) => self.load(context, Path::new(&game), own_settings)?,
            Action::Reload => self.reload(context)?,
            Action::Save(file) => self.save(context, (!file.is_empty()).then(|| file.into()))?,
            Action::Show => {
                Outcome::Shown { text: self.draft.text.clone(), settings: self.draft.settings.clone() }
            }
            Action::Also(statement) => self.take(context, &statement, true)?,
            Action::Delete(which) => self.delete(&which)?,
            Action::Set(setting) => self.set(context, &setting)?,
            Action::Undo => self.undo()?,
            Action::Reset => {
                self.adopt(Draft::default());
                Outcome::Reset
            }
            Action::Help(topic) if topic.is_empty() => Outcome::Overview,
            Action::Help(topic) => Outcome::Help(help::about(&topic)?),
            Action::Quit => {
                self.has_quit = true;
                Outcome::Nothing
            }
        })
    }

    /// Takes a statement. Only one that succeeds changes the draft.
    fn state(&mut self, context: &mut Context, typed: &str, also: bool) -> Fallible<Outcome> {
        let file = syntax::parse_file(&typed_source(typed));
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

    fn delete(&mut self, typed: &str) -> Fallible<Outcome> {
        let file = self.draft.file();
        let which = message!("repl-word-line").opens(typed).unwrap_or(typed);
        let old = match Draft::statements_named(&file, which)[..] {
            [only] => only,
            [] => {
                return Err(Diagnostic::error(message!("repl-no-such-line"))
                    .help(message!("repl-no-such-line-help"))
                    .into());
            }
            ref several => {
                let command = message!("repl-commands").entry("delete").spelling();
                let choices =
                    or(several.iter().map(|each| code(format!("`{command} {}`", each.span.line()))));
                let mistake = Diagnostic::error(message!("repl-which-line"))
                    .help(message!("repl-which-line-help", choices));
                return Err(several.iter().fold(mistake, |mistake, each| mistake.at(&each.span)).into());
            }
        };
        let mut draft = self.draft.clone();
        draft.delete(old);
        self.adopt(draft);
        Ok(Outcome::Deleted(old.span.text().into()))
    }

    /// A `let` is changed in the text. A member of a `vary` is only picked, so the family is not lost.
    fn set(&mut self, context: &mut Context, typed: &str) -> Fallible<Outcome> {
        let uncommented = typed.split('#').next().unwrap_or_default();
        let setting = Setting::parse(uncommented.trim().trim_matches('"')).ok_or_else(|| {
            Diagnostic::error(message!("repl-set-what")).help(message!("repl-set-what-help"))
        })?;
        let file = self.draft.file();
        let constants = file.statements.iter().filter_map(|statement| match &statement.kind {
            StatementKind::Let(name, _) => Some(name.text()),
            _ => None,
        });
        if let Some(name) = constants.into_iter().find(|name| *name == setting.name) {
            let line = Spelling::of(file.span.source()).spell(&format!("let {name} = {}", setting.value));
            return self.state(context, &line, false);
        }
        let mut draft = self.draft.clone();
        draft.settings.retain(|old| old.name != setting.name);
        draft.settings.push(setting.clone());
        context.flags.settings.clone_from(&draft.settings);
        inspect(context, &statements::rules_of(&file))?;
        context.diagnostics.clear();
        self.adopt(draft);
        Ok(Outcome::Picked(setting))
    }

    fn undo(&mut self) -> Fallible<Outcome> {
        let earlier =
            self.earlier.pop().ok_or_else(|| Diagnostic::error(message!("repl-nothing-to-undo")))?;
        let later = std::mem::replace(&mut self.draft, earlier);
        Ok(Outcome::Undone { gone: later.lines_not_in(&self.draft), back: self.draft.lines_not_in(&later) })
    }

    pub fn adopt(&mut self, draft: Draft) {
        if draft != self.draft {
            self.earlier.push(std::mem::replace(&mut self.draft, draft));
        }
    }
}
