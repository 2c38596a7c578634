//! A command, and the lines that are said to the dialogue that it begins.
//!
//! The page sends all the lines each time, so it can go on after a reload or in another language.

use std::ffi::OsString;
use std::rc::Rc;
use std::sync::Arc;

use super::host::{Browser, Files, Page, is_data};
use super::reply::Reply;
use super::view::Stage;
use crate::arguments::{self, Request};
use crate::catalogue::{Language, message};
use crate::diagnostic::Diagnostic;
use crate::judge::LastSolved;
use crate::session::{self, Exit, Session};

pub struct Run {
    subject: Subject,
    heard: Vec<String>,
    session: Session,
    page: Arc<Page>,
    stage: Stage,
}

/// All that decides how a dialogue begins.
#[derive(PartialEq)]
struct Subject {
    language: Language,
    words: Vec<String>,
    files: Files,
}

pub fn answer(
    last: &mut Option<Run>,
    last_solved: &Rc<LastSolved>,
    browser: Browser,
    words: Vec<String>,
    files: Files,
    lines: Vec<String>,
) -> Reply {
    let own_files =
        files.iter().filter(|(path, _)| !is_data(path)).map(|(path, file)| (path.clone(), file.clone()));
    let subject = Subject { language: Language::in_use(), words, files: own_files.collect() };
    let is_behind =
        |run: &Run| run.subject == subject && run.heard.len() < lines.len() && lines.starts_with(&run.heard);
    let (mut run, mut reply) = match last.take().filter(is_behind) {
        Some(run) => (run, None),
        None => match Run::begin(browser, last_solved, subject, files.clone()) {
            Ok((run, reply)) => (run, Some(reply)),
            Err(mistake) => return refusal(mistake),
        },
    };
    for line in &lines[run.heard.len()..] {
        if reply.as_ref().is_some_and(|reply| reply.view.is_none()) {
            break;
        }
        // What an earlier line wrote has been kept already, and must not count twice.
        run.page.restore(files.clone());
        reply = Some(run.hear(line));
    }
    // Anything else may hold much memory, and has no more to say.
    if run.session.dialogue().is_some() || run.session.afterword().is_some() {
        *last = Some(run);
    }
    reply.unwrap_or_else(|| refusal(Diagnostic::error(message!("bridge-over"))))
}

impl Run {
    fn begin(
        browser: Browser,
        last_solved: &Rc<LastSolved>,
        subject: Subject,
        files: Files,
    ) -> Result<(Run, Reply), Diagnostic> {
        let page = Arc::new(Page::new(browser, files));
        let words: Vec<OsString> = subject.words.iter().map(Into::into).collect();
        let (Request::Run(command), flags) = arguments::read(&*page, &words)? else {
            return Err(Diagnostic::error(message!("bridge-no-command")));
        };
        let session = Session::new(page.clone(), flags).keeping(Rc::clone(last_solved));
        let mut run = Run { subject, heard: Vec::new(), session, page, stage: Stage::default() };
        let reply = run.session.run(command);
        let reply = run.shown(&reply);
        Ok((run, reply))
    }

    fn hear(&mut self, line: &str) -> Reply {
        let Some(reply) = self.session.enter(line) else {
            return refusal(Diagnostic::error(message!("bridge-over")));
        };
        if reply.exit() == Exit::Done {
            self.heard.push(line.into());
        }
        self.shown(&reply)
    }

    fn shown(&mut self, reply: &session::Reply) -> Reply {
        let prompt = self.session.dialogue();
        let view = self.stage.view(&reply.outcome, prompt.as_ref());
        Reply::of(reply, view, prompt, self.page.written())
    }
}

fn refusal(mistake: Diagnostic) -> Reply {
    Reply::of(&session::Reply::failed(mistake), None, None, Default::default())
}
