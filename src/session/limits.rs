//! What is said when a limit stops the work.

use crate::budget::Stop;
use crate::catalogue::{Message, count, message};
use crate::diagnostic::Diagnostic;

/// Names the limit, and the flag that raises it.
pub fn limit_reached(stop: Stop) -> Diagnostic {
    let (limit, help) = match stop {
        Stop::Positions(most) => (
            message!("limit-positions", most),
            message!("limit-positions-help", more = most.saturating_mul(10)),
        ),
        Stop::Bytes(bytes) => {
            let most = bytes >> 20;
            (message!("limit-memory", most), message!("limit-memory-help", more = most * 2))
        }
        Stop::Seconds(most) => (
            message!("limit-time", most = most.to_string()),
            message!("limit-time-help", more = (most * 10.0).ceil().to_string()),
        ),
        Stop::Steps(_) => (message!("limit-steps"), message!("limit-steps-help")),
        Stop::Rounds(most) => (message!("limit-rounds", most = count(most)), message!("limit-rounds-help")),
        Stop::Cancelled => return Diagnostic::note(message!("limit-cancelled")),
    };
    Diagnostic::error(limit).help(help)
}

/// The same as one message, as the reason why something is not known.
pub fn limit_message(stop: Stop) -> Message {
    match limit_reached(stop) {
        Diagnostic { message: limit, help: Some(help), .. } => message!("limit-with-help", limit, help),
        Diagnostic { message, .. } => message,
    }
}
