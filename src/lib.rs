//! A small language and workbench for number games.
#![allow(dead_code)]

mod budget;
mod compile;
mod diagnostic;
mod explain;
mod failure;
mod game;
mod judge;
mod puzzle;
mod report;
mod rules;
mod session;
mod solve;
mod source;
mod syntax;
mod trick;
mod tutor;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(any(target_arch = "wasm32", test))]
mod web;

/// The entry point of the `numgame` binary. It is not part of the library's interface.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::main as run_command_line;
