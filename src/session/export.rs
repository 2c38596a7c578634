//! `export`: a Python program that works out the answers to a file's questions.

use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::{Context, Facts, game};
use crate::failure::Fallible;
use crate::python::{self, Script};
use crate::syntax::tree::File;

#[derive(Debug)]
pub struct Options {
    pub output: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct Outcome {
    #[serde(serialize_with = "as_text")]
    pub program: Script,
    /// `None` for standard output.
    #[serde(skip)]
    pub output: Option<PathBuf>,
}

pub fn run(context: &mut Context, file: &File, options: &Options) -> Fallible<Outcome> {
    let program = python::script(&game::open(context, file)?, &context.budget)?;
    Ok(Outcome { program, output: options.output.clone().filter(|path| path != Path::new("-")) })
}

fn as_text<S: Serializer>(program: &Script, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(program)
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        self
    }
}
