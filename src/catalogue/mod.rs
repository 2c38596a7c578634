//! Every sentence that a person reads, in each language. The sentences themselves are in `locales/`.
//!
//! A [`Message`] is data: an id and typed arguments. Only `report` and the front ends turn one into words.

mod bundle;
mod language;
mod markup;
mod message;
mod render;
pub mod text;
mod typed;

pub use language::Language;
#[cfg(any(target_arch = "wasm32", test))]
pub use markup::leave_out_terminal_advice;
pub(crate) use message::message;
pub use message::{Argument, Message, and, choice, commas, count, or, parted, player};
