//! `examples`: the files that are built into the program.

use serde::Serialize;

use super::Facts;
use super::translation::translated;
use crate::catalogue::{Language, message};
use crate::diagnostic::{Diagnostic, nearest};
use crate::failure::Fallible;
use crate::source::Source;
use crate::syntax::{self, tree::FileKind};

pub struct Example {
    pub name: &'static str,
    pub text: &'static str,
}

impl Example {
    /// With its title, its patter and its comments in the language in use.
    pub fn localised(&self) -> String {
        self.in_language(Language::in_use())
    }

    pub fn in_language(&self, language: Language) -> String {
        translated(self.name, self.text, language)
    }
}

/// In the order of their names.
pub static ALL: &[Example] = &include!(concat!(env!("OUT_DIR"), "/examples.rs"));

#[derive(Debug)]
pub struct Options {
    pub name: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Outcome {
    List { examples: Vec<Listed> },
    One { name: &'static str, text: String },
}

#[derive(Serialize)]
pub struct Listed {
    pub name: &'static str,
    #[serde(serialize_with = "kind_by_name")]
    pub kind: FileKind,
    pub title: String,
}

pub fn named(name: &str) -> Option<&'static Example> {
    ALL.iter().find(|example| example.name.eq_ignore_ascii_case(name))
}

pub fn list() -> Vec<Listed> {
    let listed = ALL.iter().map(|example| {
        let file = syntax::parse_file(&Source::new(example.name, &example.localised()));
        Listed { name: example.name, kind: file.kind(), title: file.title().unwrap_or_default().into() }
    });
    listed.collect()
}

pub fn run(options: &Options) -> Fallible<Outcome> {
    let Some(typed) = &options.name else { return Ok(Outcome::List { examples: list() }) };
    let name = typed.strip_suffix(".game").unwrap_or(typed);
    named(name).map(|example| Outcome::One { name: example.name, text: example.localised() }).ok_or_else(
        || {
            let help = match nearest(name, ALL.iter().map(|example| example.name)) {
                Some(near) => message!("examples-near", near),
                None => message!("examples-see-list"),
            };
            Diagnostic::error(message!("examples-unknown", typed)).help(help).into()
        },
    )
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        self
    }
}

fn kind_by_name<S: serde::Serializer>(kind: &FileKind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(kind.name())
}
