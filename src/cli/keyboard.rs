//! Where lines come from: an editor on a terminal, or a pipe.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Behavior, ColorMode, CompletionType, Config, Editor};

use super::helper::Helper;
use super::pipe::Pipe;
use super::watch;
use crate::report::{Style, Terminal, harmless};
use crate::syntax::{self, MAX_FILE_BYTES};
use crate::tutor::Prompt;

/// On these rustyline edits nothing, misses Ctrl-C, and prompts on standard output.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];
const BETWEEN_LOOKS_FOR_CTRL_C: Duration = Duration::from_millis(50);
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
    device: Device,
    history: Option<PathBuf>,
    terminal: Terminal,
    /// The rest of several lines that were pasted at once.
    pasted: VecDeque<String>,
}

enum Device {
    Editor(Box<Editor<Helper, DefaultHistory>>),
    /// Read on a thread, so that Ctrl-C need not wait for the line to end. Holds a read that is under way.
    Dumb(Option<Receiver<Input>>),
    Pipe(Pipe),
}

impl Keyboard {
    /// `history` is asked for only on a terminal.
    pub fn open(terminal: Terminal, history: impl FnOnce() -> Option<PathBuf>) -> Keyboard {
        let mut keyboard = Keyboard {
            device: Device::Pipe(Pipe::default()),
            history: None,
            terminal,
            pasted: VecDeque::new(),
        };
        if io::stdin().is_terminal() {
            watch::catch_ctrl_c();
            let name = std::env::var("TERM").unwrap_or_default().to_lowercase();
            let editor = editor(terminal).ok().filter(|_| !DUMB_TERMINALS.contains(&name.as_str()));
            keyboard.device = editor.map_or(Device::Dumb(None), |mut editor| {
                // There is no history at first, and none is needed.
                keyboard.history = history().inspect(|path| drop(editor.load_history(path)));
                Device::Editor(Box::new(editor))
            });
        }
        keyboard
    }

    pub fn is_terminal(&self) -> bool {
        !matches!(self.device, Device::Pipe(_))
    }

    /// A line for the dialogue that asks, or else a whole statement or command.
    pub fn read(&mut self, asking: Option<Prompt>) -> Input {
        if let Device::Editor(editor) = &mut self.device
            && let Some(helper) = editor.helper_mut()
        {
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
        let editor = match &mut self.device {
            Device::Editor(editor) => editor,
            Device::Dumb(reading) => return dumb_line(prompt, reading),
            Device::Pipe(pipe) => return pipe.line(),
        };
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
        let Device::Editor(editor) = &mut self.device else { return };
        // A history that cannot be kept, as in a read-only home, is no reason to stop.
        if let (Ok(true), Some(path)) = (editor.add_history_entry(text), &self.history) {
            drop(editor.append_history(path));
        }
    }
}

fn editor(terminal: Terminal) -> rustyline::Result<Editor<Helper, DefaultHistory>> {
    let config = Config::builder()
        .max_history_size(HISTORY_LENGTH)?
        .behavior(Behavior::PreferTerm)
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        .color_mode(if terminal.colour { ColorMode::Forced } else { ColorMode::Disabled });
    let mut editor = Editor::with_config(config.build())?;
    editor.set_helper(Some(Helper::new(terminal)));
    Ok(editor)
}

fn dumb_line(prompt: &str, reading: &mut Option<Receiver<Input>>) -> Input {
    anstream::eprint!("{prompt}");
    let typed = reading.take().unwrap_or_else(|| {
        let (sender, typed) = mpsc::channel();
        std::thread::spawn(move || sender.send(Pipe::default().line()).is_ok());
        typed
    });
    while !watch::take_interruption() {
        match typed.recv_timeout(BETWEEN_LOOKS_FOR_CTRL_C) {
            Err(RecvTimeoutError::Timeout) => {}
            read => return read.unwrap_or(Input::End),
        }
    }
    anstream::eprintln!();
    *reading = Some(typed);
    Input::Interrupted
}
