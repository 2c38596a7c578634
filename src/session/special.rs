//! `special`: what is special about a number.

use serde::Serialize;

use super::{Context, Facts};
use crate::failure::Fallible;
use crate::special::{self, Fact, Number};

#[derive(Debug)]
pub struct Options {
    /// From 1 to `special::LARGEST`.
    pub number: u64,
}

pub struct Outcome {
    pub number: Number,
    /// Rarest first.
    pub facts: Vec<Fact>,
}

#[derive(Serialize)]
struct Json<'a> {
    number: u64,
    properties: &'a [Fact],
}

pub fn run(context: &Context, options: &Options) -> Fallible<Outcome> {
    let number = Number::new(options.number);
    Ok(Outcome { facts: special::facts(&number, &context.budget)?, number })
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        Json { number: self.number.value, properties: &self.facts }
    }
}
