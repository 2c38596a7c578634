//! Loading and saving the draft, so that no work is lost.

use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::{Outcome, Workbench, statements};
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::session::files::{self, Place};
use crate::session::{Context, Setting};

impl Workbench {
    pub(super) fn open(&mut self, context: &mut Context, game: &Path) -> Fallible<Outcome> {
        let settings = std::mem::take(&mut self.draft.settings);
        self.load(context, game, settings)
    }

    pub(super) fn load(
        &mut self,
        context: &mut Context,
        game: &Path,
        settings: Vec<Setting>,
    ) -> Fallible<Outcome> {
        let place = files::locate(context.host, game)?;
        let file = files::read(context.host, &place)?;
        context.flags.settings.clone_from(&settings);
        statements::admit(context, &file)?;
        let source = file.span.source();
        let origin = match place {
            Place::File(path) => Some(path).filter(|path| path != Path::new("-")),
            Place::Example(example, _) => Some(example.name.into()),
        };
        let covers_unsaved = self.draft.is_unsaved();
        self.adopt(Draft { text: source.text.clone(), saved: source.text.clone(), settings, origin });
        Ok(Outcome::Loaded {
            name: source.name.clone(),
            title: file.title().map(String::from),
            covers_unsaved,
        })
    }

    pub(super) fn reload(&mut self, context: &mut Context) -> Fallible<Outcome> {
        let origin = self.draft.origin.clone().ok_or_else(|| {
            Diagnostic::error(message!("repl-nothing-loaded")).help(message!("repl-nothing-loaded-help"))
        })?;
        self.load(context, &origin, self.draft.settings.clone())
    }

    pub(super) fn save(&mut self, context: &Context, path: Option<PathBuf>) -> Fallible<Outcome> {
        if self.draft.is_empty() {
            return Err(Diagnostic::error(message!("repl-nothing-to-save")).into());
        }
        let path = path
            .or(self.draft.origin.clone())
            .ok_or_else(|| Diagnostic::error(message!("repl-no-file")).help(message!("repl-no-file-help")))?;
        let path = files::with_usual_ending(&path);
        if context.host.entry(&path).is_none() {
            return self.write(context, path);
        }
        let name = path.display().to_string();
        self.overwriting = Some(path);
        Ok(Outcome::WouldOverwrite(name))
    }

    /// The answer to `save`'s question, if this is one. Any other line means no, and is then obeyed.
    pub(super) fn confirm(&mut self, context: &mut Context, typed: &str) -> Option<Fallible<Outcome>> {
        let path = self.overwriting.take()?;
        let name = path.display().to_string();
        if message!("repl-word-yes").is_spelt(typed) {
            return Some(self.write(context, path));
        }
        if typed.is_empty() || message!("repl-word-no").is_spelt(typed) {
            return Some(Ok(Outcome::NotSaved(name)));
        }
        context.warn([Diagnostic::note(message!("repl-not-saved", path = name))]);
        None
    }

    fn write(&mut self, context: &Context, path: PathBuf) -> Fallible<Outcome> {
        files::write(context.host, &path, self.draft.text.as_bytes())?;
        let name = path.display().to_string();
        // `undo` takes back changes, not the fact that a file now holds this text.
        let origin = self.draft.origin.clone();
        let saved = self.draft.text.clone();
        for draft in self.earlier.iter_mut().chain([&mut self.draft]).filter(|draft| draft.origin == origin) {
            (draft.origin, draft.saved) = (Some(path.clone()), saved.clone());
        }
        Ok(Outcome::Saved(name))
    }
}
