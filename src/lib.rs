//! A small language and workbench for number games.
//!
//! [`load`] reads a `.game` file, [`File::solve`] says who wins and answers its questions, and [`File::check`]
//! tests its claims. The `numgame` command does the rest: it explains, plays, draws and marks.
//!
//! ```
//! use numgame::{Status, Winner};
//!
//! let race = numgame::load("start 0 \n moves +1, +2, +3 \n target = 21 \n expect Second wins")?;
//!
//! let solution = race.solve()?;
//! assert_eq!(solution.winner(), Some(Winner::First));
//! assert_eq!(solution.plies(), Some(11));
//!
//! let claims = race.check()?;
//! assert!(matches!(claims[0].status, Status::Refuted(_)));
//!
//! let stones = numgame::load("vary S in 1..9 \n start S \n moves -1, -2 \n ask all S where Second wins")?;
//! assert_eq!(stones.solve()?.answers(), [[3, 6, 9]]);
//!
//! assert_eq!(numgame::load("start 0 \n movs +1").unwrap_err().line(), Some(2));
//! # Ok::<(), numgame::Error>(())
//! ```
#![warn(missing_docs, clippy::unwrap_used)]
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod api;
mod arguments;
mod budget;
mod catalogue;
mod compile;
mod diagnostic;
mod dice;
mod explain;
mod failure;
mod game;
mod judge;
mod prove;
mod puzzle;
mod python;
#[cfg(test)]
mod random_games;
mod repl;
mod report;
mod rules;
mod session;
mod solve;
mod source;
mod special;
mod syntax;
mod trick;
mod tutor;

#[cfg(not(target_arch = "wasm32"))]
#[allow(
    clippy::disallowed_macros,
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this is where the I/O is"
)]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod lsp;
#[cfg(any(target_arch = "wasm32", test))]
mod web;

pub use api::{Claim, Error, File, Solution, Status, Winner, load};

#[cfg(fuzzing)]
#[doc(hidden)]
pub use api::exercise;

/// The entry point of the `numgame` binary. It is not part of the library's interface.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::main as run_command_line;
