//! The REPL.

use serde_json::{Value, json};

use super::{Context, Facts};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;

pub struct Outcome;

impl Facts for Outcome {
    fn json(&self) -> Value {
        json!({})
    }
}
#[derive(Default)]
pub struct Repl {}
impl Repl {
    /// A line.
    pub fn enter(&mut self, _context: &mut Context, _line: &str) -> Fallible<super::Outcome> {
        Err(Diagnostic::error("This is not available yet.").into())
    }
}
