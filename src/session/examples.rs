//! `examples`: the files that are built into the program.

use serde_json::{Value, json};

use super::{Facts, kind_name};
use crate::diagnostic::{Diagnostic, nearest};
use crate::failure::Fallible;
use crate::source::Source;
use crate::syntax::{self, tree::FileKind};

pub struct Example {
    pub name: &'static str,
    pub text: &'static str,
}

/// In the order of their names.
pub static ALL: &[Example] = &include!(concat!(env!("OUT_DIR"), "/examples.rs"));

#[derive(Debug)]
pub struct Options {
    pub name: Option<String>,
}

pub enum Outcome {
    List(Vec<Listed>),
    One(&'static Example),
}

pub struct Listed {
    pub name: &'static str,
    pub kind: FileKind,
    pub title: String,
}

pub fn named(name: &str) -> Option<&'static Example> {
    ALL.iter().find(|example| example.name.eq_ignore_ascii_case(name))
}

pub fn list() -> Vec<Listed> {
    let listed = ALL.iter().map(|example| {
        let file = syntax::parse_file(&Source::new(example.name, example.text));
        Listed { name: example.name, kind: file.kind(), title: file.title().unwrap_or_default().into() }
    });
    listed.collect()
}

pub fn run(options: &Options) -> Fallible<Outcome> {
    let Some(typed) = &options.name else { return Ok(Outcome::List(list())) };
    let name = typed.strip_suffix(".game").unwrap_or(typed);
    named(name).map(Outcome::One).ok_or_else(|| {
        let help = match nearest(name, ALL.iter().map(|example| example.name)) {
            Some(near) => format!("Did you mean `{near}`?"),
            None => "`numgame examples` lists them all.".into(),
        };
        Diagnostic::error(format!("There is no example called `{typed}`.")).help(help).into()
    })
}

impl Facts for Outcome {
    fn json(&self) -> Value {
        let entry =
            |each: &Listed| json!({ "name": each.name, "kind": kind_name(each.kind), "title": each.title });
        match self {
            Outcome::List(all) => json!({ "examples": all.iter().map(entry).collect::<Value>() }),
            Outcome::One(example) => json!({ "name": example.name, "text": example.text }),
        }
    }
}
