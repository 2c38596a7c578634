//! A session's reply, as the page takes it.

use serde_json::{Value, json};

use super::host::Written;
use super::{chart, text};
use crate::report::{Block, Document, Report, Style, Text, claims, html};
use crate::session::{Claim, Outcome, Reply};
use crate::tutor::Prompt;

pub fn json(reply: &Reply, prompt: Option<Prompt>, mut written: Written) -> Value {
    for output in reply.outcome.files() {
        let contents = String::from_utf8_lossy(&output.contents).into_owned();
        written.insert(output.path.display().to_string(), Some(contents));
    }
    let mut response = json!({
        "exit": reply.exit().code(),
        "html": html::fragment(&document(reply)),
        "facts": exact(reply.json()),
        "problems": reply.diagnostics.iter().map(text::problem).collect::<Value>(),
        "prompt": prompt,
        "written": written,
    });
    if let Outcome::Check(checked) = &reply.outcome {
        response["claims"] = checked.files.iter().flat_map(|file| &file.findings.claims).map(claim).collect();
    }
    if let Outcome::Table(table) = &reply.outcome {
        response["chart"] = chart::json(table);
    }
    response
}

/// JavaScript would round a larger number, so it gets the digits.
fn exact(value: Value) -> Value {
    match value {
        Value::Number(number) if number.as_i128().is_some_and(|whole| whole.abs() >= 1 << 53) => {
            number.to_string().into()
        }
        Value::Array(items) => items.into_iter().map(exact).collect(),
        Value::Object(entries) => entries.into_iter().map(|(key, value)| (key, exact(value))).collect(),
        other => other,
    }
}

/// The SVG that a terminal would print becomes a picture, and advice about flags is left out.
fn document(reply: &Reply) -> Document {
    let is_drawing = matches!(reply.outcome, Outcome::Tree(_) | Outcome::Graph(_));
    let blocks = reply.outcome.document().blocks.into_iter().filter_map(|block| match block {
        Block::Verbatim(markup) if is_drawing && markup.starts_with('<') => Some(Block::Svg(markup)),
        Block::Paragraph(lines) => {
            let lines: Vec<Text> = lines.into_iter().filter_map(without_flags).collect();
            (!lines.is_empty()).then_some(Block::Paragraph(lines))
        }
        block => Some(block),
    });
    Document { blocks: blocks.collect() }
}

/// The sentences before the first that names a flag, if there are any.
fn without_flags(Text(mut runs): Text) -> Option<Text> {
    let Some(flag) = runs.iter().position(|run| run.style == Style::Code && text::names_a_flag(&run.words))
    else {
        return Some(Text(runs));
    };
    let (last, stop) = (0..flag).rev().find_map(|index| Some((index, runs[index].words.rfind(". ")?)))?;
    runs.truncate(last + 1);
    runs[last].words.truncate(stop + 1);
    Some(Text(runs))
}

fn claim(claim: &Claim) -> Value {
    let mut document = Document::new();
    claims::list(&mut document, claim);
    json!({ "line": claim.span.line(), "status": claim.status, "html": html::fragment(&document) })
}
