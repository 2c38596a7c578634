//! What a program can learn from any outcome.

use std::process::ExitCode;

use serde::Serialize;

use crate::failure::Failure;

/// How a command ended. The greater is the worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Done,
    /// A limit stopped the work, or left a claim undecided.
    Stopped,
    Refuted,
    Wrong,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Exit::Done => 0,
            Exit::Refuted => 1,
            Exit::Wrong => 2,
            Exit::Stopped => 3,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> ExitCode {
        exit.code().into()
    }
}

/// What a program can learn from an outcome. People get its `report::Report`.
pub trait Facts {
    /// An object. The reply's diagnostics are added to it.
    fn json(&self) -> impl Serialize;

    fn exit(&self) -> Exit {
        Exit::Done
    }
}

impl Facts for Failure {
    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json {
            status: &'static str,
        }
        Json { status: if self.exit() == Exit::Wrong { "error" } else { "stopped" } }
    }

    fn exit(&self) -> Exit {
        match self {
            Failure::Wrong(_) => Exit::Wrong,
            Failure::Stopped(_) => Exit::Stopped,
        }
    }
}
