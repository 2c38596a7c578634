//! Replies on standard output and standard error, and the files that they ask for.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use serde_json::{Value, json};

use super::computer::Computer;
use crate::diagnostic::Diagnostic;
use crate::report::{Document, Output, Report, Terminal, code, text};
use crate::session::{Colouring, Entry, Exit, Facts, Flags, Host, Reply, files};

/// More diagnostics than this would push the first, which matter most, off the screen.
const MOST_DIAGNOSTICS: usize = 20;

pub struct Screen {
    computer: Arc<Computer>,
    /// With `--json` on the command line, what goes into its one document.
    gathered: Option<Vec<Value>>,
    lines_said: usize,
    pub worst: Exit,
    /// Nobody reads standard output any more.
    pub closed: bool,
}

impl Screen {
    pub fn new(computer: &Arc<Computer>, flags: &Flags) -> Screen {
        match flags.color {
            Some(Colouring::Always) => ColorChoice::Always.write_global(),
            Some(Colouring::Never) => ColorChoice::Never.write_global(),
            Some(Colouring::Auto) | None => {}
        }
        let gathered = flags.json.then(Vec::new);
        Screen { computer: Arc::clone(computer), gathered, lines_said: 0, worst: Exit::Done, closed: false }
    }

    pub fn terminal(&self) -> Terminal {
        let size = io::stdout().is_terminal().then(terminal_size::terminal_size).flatten();
        let width = size.map_or(Terminal::PLAIN.width, |(width, _)| width.0.into());
        Terminal { width, colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never }
    }

    pub fn show(&mut self, reply: Reply<impl Facts + Report>) {
        reply.language.during(|| self.show_in_its_language(reply));
    }

    fn show_in_its_language(&mut self, mut reply: Reply<impl Facts + Report>) {
        self.computer.watch.clear();
        self.worst = self.worst.max(reply.exit());
        let mut written = Document::new();
        for output in reply.outcome.files() {
            match self.write(&output) {
                Ok(()) => {
                    written.line(text!["Wrote ", code(output.path.display()), "."]);
                }
                Err(problem) => {
                    reply.diagnostics.push(problem);
                    self.worst = Exit::Wrong;
                }
            }
        }
        let mut problems = Document::new();
        problems.diagnostics(reply.diagnostics.iter().take(MOST_DIAGNOSTICS));
        if let more @ 1.. = reply.diagnostics.len().saturating_sub(MOST_DIAGNOSTICS) {
            problems.paragraph(format!("… and {more} more."));
        }
        self.aside(&problems);
        match &mut self.gathered {
            Some(gathered) => gathered.push(reply.json()),
            None if reply.wants_json => self.print(&format!("{}\n", reply.json())),
            None => {
                let document = reply.outcome.document();
                if !problems.is_empty() && !document.is_empty() {
                    self.print_aside("\n");
                }
                self.say(&document);
            }
        }
        self.aside(&written);
    }

    pub fn fail(&mut self, problem: Diagnostic) {
        self.show(Reply::failed(problem));
    }

    /// On standard output, unless that is kept for JSON.
    pub fn say(&mut self, document: &Document) {
        if self.gathered.is_none() {
            let drawn = self.terminal().draw(document);
            self.lines_said += drawn.lines().count();
            self.print(&drawn);
        }
    }

    /// Sets what was last said apart from the next prompt, if it was more than a line.
    pub fn space(&mut self) {
        if std::mem::take(&mut self.lines_said) > 1 {
            self.print("\n");
        }
    }

    /// On standard error.
    pub fn aside(&self, document: &Document) {
        if !document.is_empty() {
            let colour = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
            self.print_aside(&Terminal { colour, ..self.terminal() }.draw(document));
        }
    }

    /// Prints the JSON document, if one was asked for: a lone reply, or the list of a dialogue's.
    pub fn finish(mut self, several: bool) -> Exit {
        if let Some(mut replies) = self.gathered.take() {
            let lone = replies.pop_if(|_| !several);
            self.print(&format!("{}\n", lone.unwrap_or_else(|| json!({ "replies": replies }))));
        }
        self.worst
    }

    fn print(&mut self, text: &str) {
        let mut stdout = AutoStream::always(io::stdout().lock());
        let Err(error) = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) else { return };
        if !self.closed && error.kind() != ErrorKind::BrokenPipe {
            let problem = Diagnostic::error(format!("The output could not be written: {error}."));
            self.aside(Document::new().diagnostics([&problem]));
            self.worst = Exit::Wrong;
        }
        self.closed = true;
    }

    fn print_aside(&self, text: &str) {
        // There is nowhere left to report a failure to report.
        let _ = AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
    }

    fn write(&self, Output { path, contents }: &Output) -> Result<(), Diagnostic> {
        if files::is_game_name(path) && self.computer.entry(path) == Some(Entry::File) {
            let message = format!("`{}` is a game, and has been left as it is.", path.display());
            return Err(Diagnostic::error(message).help("Choose another name for the output."));
        }
        files::write(&*self.computer, path, contents)
    }
}
