//! What a command gives back.

use serde::{Serialize, Serializer};

use super::{Exit, Facts, tree, trick, worksheet};
use super::{check, examples, explain, export, graph, mark, new, play, puzzle, quiz, solve, table};
use crate::failure::Failure;

/// Declares [`Outcome`], with a way in for each kind and one way out for all of them.
macro_rules! outcomes {
    ($($kind:ident($inner:ty)),* $(,)?) => {
        pub enum Outcome {
            $($kind(Box<$inner>)),*
        }

        $(impl From<$inner> for Outcome {
            fn from(inner: $inner) -> Outcome {
                Outcome::$kind(Box::new(inner))
            }
        })*

        macro_rules! with_each_outcome {
            ($outcome:expr, $name:ident => $result:expr) => {
                match $outcome {
                    $(Outcome::$kind($name) => $result),*
                }
            };
        }
        pub(crate) use with_each_outcome;
    };
}

outcomes! {
    Solve(solve::Outcome),
    Table(table::Outcome),
    Explain(explain::Outcome),
    Play(play::Outcome),
    Check(check::Outcome),
    Tree(tree::Outcome),
    Graph(graph::Outcome),
    Quiz(quiz::Outcome),
    Worksheet(worksheet::Outcome),
    Mark(mark::Outcome),
    Export(export::Outcome),
    Puzzle(puzzle::Outcome),
    Trick(trick::Outcome),
    Special(super::special::Outcome),
    Examples(examples::Outcome),
    New(new::Outcome),
    Failed(Failure),
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_each_outcome!(self, inner => inner.json().serialize(serializer))
    }
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        self
    }

    fn exit(&self) -> Exit {
        with_each_outcome!(self, inner => inner.exit())
    }
}
