//! A diagnostic drawn against its source text.

use crate::diagnostic::Diagnostic;

pub fn render(_diagnostic: &Diagnostic, _colour: bool) -> String {
    todo!()
}
