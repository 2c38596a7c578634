//! What is said when a limit stops the work.

use crate::budget::Stop;
use crate::diagnostic::Diagnostic;

/// Names the limit, and the flag that raises it.
pub fn limit_reached(stop: Stop) -> Diagnostic {
    match stop {
        Stop::Positions(most) => Diagnostic::error(format!(
            "This needs more than the limit of {most} positions."
        ))
        .help(format!("Try smaller numbers, or allow more: `--max-positions {}`.", most.saturating_mul(10))),
        Stop::Bytes(most) => {
            let megabytes = most >> 20;
            Diagnostic::error(format!("This needs more than the limit of {megabytes} MB of memory."))
                .help(format!("Try smaller numbers, or allow more: `--max-memory {}`.", megabytes * 2))
        }
        Stop::Seconds(most) => Diagnostic::error(format!("This takes longer than the limit of {most} s."))
            .help(format!("Try smaller numbers, or allow longer: `--timeout {}`.", (most * 10.0).ceil())),
        Stop::Steps(_) => Diagnostic::error("This takes more steps than one piece of work may.")
            .help("Try smaller numbers."),
        Stop::Cancelled => Diagnostic::note("Stopped before the work was done."),
    }
}

/// The same in one line, as the reason why something is not known.
pub fn limit_in_a_line(stop: Stop) -> String {
    let Diagnostic { message, help, .. } = limit_reached(stop);
    [Some(message), help].into_iter().flatten().map(|each| each.plain()).collect::<Vec<_>>().join(" ")
}
