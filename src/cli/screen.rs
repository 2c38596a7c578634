//! Replies on standard output and standard error, and the files that they ask for.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use serde_json::Value;

use super::computer::Computer;
use super::output;
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::report::{Document, Report, Terminal};
use crate::session::{Colouring, Exit, Facts, Flags, Reply, files};

/// More diagnostics than this would push the first, which matter most, off the screen.
const MOST_DIAGNOSTICS: usize = 20;

pub struct Screen {
    computer: Arc<Computer>,
    /// Whether `--json` is on the command line.
    is_for_json: bool,
    gathered: Option<Gathered>,
    lines_said: usize,
    pub worst: Exit,
    /// Nobody reads standard output any more.
    pub closed: bool,
}

/// The one JSON document of a dialogue.
#[derive(Default, Serialize)]
struct Gathered {
    replies: Vec<Value>,
}

impl Screen {
    pub fn new(computer: &Arc<Computer>, flags: &Flags) -> Screen {
        match flags.color {
            Some(Colouring::Always) => ColorChoice::Always.write_global(),
            Some(Colouring::Never) => ColorChoice::Never.write_global(),
            Some(Colouring::Auto) | None => {}
        }
        let (computer, is_for_json) = (Arc::clone(computer), flags.json);
        Screen { computer, is_for_json, gathered: None, lines_said: 0, worst: Exit::Done, closed: false }
    }

    /// More than one reply is to come.
    pub fn begin_dialogue(&mut self) {
        self.gathered = self.is_for_json.then(Gathered::default);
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
        let wrote = |path: &std::path::Path| _ = written.line(message!("output-wrote", path));
        if let Err(refusal) = output::write_all(&self.computer, &reply.outcome.files(), wrote) {
            reply.diagnostics.push(refusal);
            self.worst = Exit::Wrong;
        }
        let mut problems = Document::new();
        problems.diagnostics(reply.diagnostics.iter().take(MOST_DIAGNOSTICS));
        if let more @ 1.. = reply.diagnostics.len().saturating_sub(MOST_DIAGNOSTICS) {
            problems.paragraph(message!("terminal-more", more));
        }
        self.aside(&problems);
        match &mut self.gathered {
            Some(gathered) => gathered.replies.push(reply.json()),
            None if reply.wants_json || self.is_for_json => self.print_json(&reply),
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
        if !self.is_for_json {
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

    /// Prints a dialogue's JSON document, if one was asked for.
    pub fn finish(mut self) -> Exit {
        if let Some(gathered) = self.gathered.take() {
            self.print_json(&gathered);
        }
        self.worst
    }

    fn print_json(&mut self, document: &impl Serialize) {
        let mut stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let written = serde_json::to_writer(&mut stdout, document).map_err(io::Error::from);
        self.note_failure(written.and_then(|()| stdout.write_all(b"\n")).and_then(|()| stdout.flush()));
    }

    fn print(&mut self, text: &str) {
        let mut stdout = AutoStream::always(io::stdout().lock());
        self.note_failure(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()));
    }

    fn note_failure(&mut self, printed: io::Result<()>) {
        let Err(error) = printed else { return };
        if !self.closed && error.kind() != ErrorKind::BrokenPipe {
            let problem = Diagnostic::error(message!("terminal-cannot-print", cause = files::cause(&error)));
            self.aside(Document::new().diagnostics([&problem]));
            self.worst = Exit::Wrong;
        }
        self.closed = true;
    }

    fn print_aside(&self, text: &str) {
        // There is nowhere left to report a failure to report.
        let _ = AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
    }
}
