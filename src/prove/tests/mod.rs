//! A false "proved" is the worst thing that we can print, so each layer is tested against something independent.

mod lowering;
mod proofs;

use crate::budget::Budget;
use crate::compile::{Program, compile};
use crate::rules::{Evaluator, Position, Term};
use crate::source::Source;
use crate::syntax;

fn program(text: &str) -> Program {
    let file = syntax::parse_file(&Source::new("test", text));
    compile(&file, &[], &Budget::default()).unwrap_or_else(|failure| panic!("{text}\n{failure:?}"))
}

fn condition(program: &Program, text: &str) -> Term {
    let condition = syntax::parse_expression(&Source::new("rule", text));
    condition
        .and_then(|rule| program.check_condition(&rule))
        .unwrap_or_else(|failure| panic!("{text}\n{failure:?}"))
}

fn start(program: &Program) -> Position {
    program.start(None, program.constants(), &mut Evaluator::new(&Budget::default())).unwrap()
}

fn pick<'a>(random: &mut fastrand::Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}
