//! `lsp`: the language server on standard input and output.

use std::io;
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;

use crate::lsp::{self, Analysis, Job, Server};

enum Event {
    Heard(Option<lsp_server::Message>),
    Solved(Job, Analysis),
    End,
}

/// One thread reads and one solves, so that this one is always free to answer.
pub fn serve(mut server: Server) -> ExitCode {
    let ((heard, events), (to_solve, jobs)) = (mpsc::channel(), mpsc::channel::<Job>());
    let solved = heard.clone();
    thread::spawn(move || {
        let messages = std::iter::from_fn(|| lsp::read_message(&mut io::stdin().lock()));
        messages.map(Event::Heard).chain([Event::End]).try_for_each(|event| heard.send(event).ok())
    });
    thread::spawn(move || {
        jobs.into_iter().try_for_each(|job| {
            let analysis = job.run();
            solved.send(Event::Solved(job, analysis)).ok()
        })
    });
    for event in events {
        match event {
            Event::Heard(message) => server.hear(message),
            Event::Solved(job, analysis) => server.finish(&job, analysis),
            Event::End => break,
        }
        let sent = server.outbox.drain(..).try_for_each(|message| message.write(&mut io::stdout().lock()));
        server.jobs.drain(..).for_each(|job| drop(to_solve.send(job)));
        if sent.is_err() || server.has_exited {
            break;
        }
    }
    if server.has_shut_down { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
