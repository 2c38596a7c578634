//! Where lines come from: an editor on a terminal, or a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor};

use super::helper::Helper;
use super::watch;
use crate::report::{Style, Terminal, harmless};
use crate::syntax::{self, MAX_FILE_BYTES};
use crate::tutor::Prompt;

const HISTORY_LENGTH: usize = 2000;
/// A statement may go on for this many lines.
const MOST_CONTINUED: usize = 500;

pub enum Input {
    Line(String),
    /// Ctrl-C at the prompt.
    Interrupted,
    TooLong,
    End,
}

pub struct Keyboard {
    editor: Option<Editor<Helper, DefaultHistory>>,
    history: Option<PathBuf>,
    terminal: Terminal,
    /// The rest of several lines that were pasted at once.
    pasted: VecDeque<String>,
}

impl Keyboard {
    /// `history` is asked for only on a terminal.
    pub fn open(terminal: Terminal, history: impl FnOnce() -> Option<PathBuf>) -> Keyboard {
        let mut editor = io::stdin().is_terminal().then(|| editor(terminal).ok()).flatten();
        let history = editor.as_mut().and_then(|editor| {
            watch::catch_ctrl_c();
            // There is no history at first, and none is needed.
            history().inspect(|path| drop(editor.load_history(path)))
        });
        Keyboard { editor, history, terminal, pasted: VecDeque::new() }
    }

    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    /// A line for the dialogue that asks, or else a whole statement or command.
    pub fn read(&mut self, asking: Option<Prompt>) -> Input {
        if let Some(helper) = self.editor.as_mut().and_then(Editor::helper_mut) {
            helper.choices = asking.as_ref().map(|prompt| prompt.choices.clone());
        }
        if let Some(prompt) = asking {
            return self.line(&format!("{}> ", harmless(&prompt.label)));
        }
        let mut text = String::new();
        loop {
            match self.line(if text.is_empty() { "> " } else { "… " }) {
                // An empty line gives up on a statement that was left open by mistake.
                Input::Line(line) if line.trim().is_empty() && (text.is_empty() || self.is_terminal()) => {
                    break;
                }
                Input::Line(line) => text.extend([if text.is_empty() { "" } else { "\n" }, &line]),
                Input::End if !text.is_empty() => break,
                other => return other,
            }
            if text.len() > MAX_FILE_BYTES {
                return Input::TooLong;
            }
            if text.lines().count() > MOST_CONTINUED || !syntax::is_unfinished(&text) {
                break;
            }
        }
        self.remember(&text);
        Input::Line(text)
    }

    fn line(&mut self, prompt: &str) -> Input {
        let Some(editor) = &mut self.editor else { return piped_line() };
        if self.pasted.is_empty() {
            match editor.readline(&(prompt, self.terminal.styled(Style::Strong, prompt.into()))) {
                Ok(typed) => self.pasted.extend(typed.lines().map(String::from)),
                Err(ReadlineError::Interrupted) => return Input::Interrupted,
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    return Input::Interrupted;
                }
                Err(_) => return Input::End,
            }
        }
        Input::Line(self.pasted.pop_front().unwrap_or_default())
    }

    fn remember(&mut self, text: &str) {
        let Some(editor) = &mut self.editor else { return };
        // A history that cannot be kept, as in a read-only home, is no reason to stop.
        if let (Ok(true), Some(path)) = (editor.add_history_entry(text), &self.history) {
            drop(editor.append_history(path));
        }
    }
}

fn editor(terminal: Terminal) -> rustyline::Result<Editor<Helper, DefaultHistory>> {
    let config = Config::builder()
        .max_history_size(HISTORY_LENGTH)?
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        .color_mode(if terminal.colour { ColorMode::Forced } else { ColorMode::Disabled });
    let mut editor = Editor::with_config(config.build())?;
    editor.set_helper(Some(Helper::new(terminal)));
    Ok(editor)
}

fn piped_line() -> Input {
    let mut bytes = Vec::new();
    match io::stdin().lock().take(MAX_FILE_BYTES as u64 + 1).read_until(b'\n', &mut bytes) {
        Ok(0) | Err(_) => Input::End,
        Ok(length) if length > MAX_FILE_BYTES => Input::TooLong,
        Ok(_) => {
            let decoded = syntax::decode("input", &bytes).map(|(source, _)| source.text.clone());
            let line = decoded.unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned());
            Input::Line(line.trim_end().into())
        }
    }
}
