//! The library's public face: load a file, solve it, check it. All of it is promised for good.

#[cfg(any(test, fuzzing))]
pub mod exercise;

use std::fmt;
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::failure::Failure;
use crate::report::{Document, Report, Terminal};
use crate::rules::Player;
use crate::session::solve::Standing;
use crate::session::{self, Command, Context, Exit, Flags, InMemory, On, Outcome, Reply, Session};

/// What each call may spend.
const STEPS: u64 = 3_000_000_000;

/// Reads a game, a puzzle or a trick, and checks its names and types.
///
/// The bytes are decoded as a file's are, so a `&str` and the result of [`std::fs::read`] both serve.
///
/// # Errors
///
/// With every mistake that can be seen without playing.
pub fn load(contents: impl AsRef<[u8]>) -> Result<File, Error> {
    let file = File { contents: contents.as_ref().into() };
    file.with_tree(session::inspect)?;
    Ok(file)
}

/// A `.game` file that has been read.
///
/// The library reads no clock. Each call gives up after a fixed amount of work, in the order of ten seconds.
#[derive(Clone, Debug)]
pub struct File {
    contents: Arc<[u8]>,
}

/// What `numgame solve` finds. It is displayed in that command's words.
#[derive(Clone, Debug)]
pub struct Solution {
    winner: Option<Winner>,
    plies: Option<u64>,
    answers: Vec<Vec<i64>>,
    json: String,
    words: String,
}

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    /// The player who moves first.
    First,
    /// The other player.
    Second,
    /// Nobody: the game is a draw.
    Neither,
}

/// What `numgame check` finds of one claim.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// Where the claim begins, counted from 1.
    pub line: usize,
    /// Whether it is true.
    pub status: Status,
}

/// Whether a claim is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is true.
    Holds,
    /// It is false, with the smallest counter-example in words.
    Refuted(String),
    /// It could not be settled, with the reason in words.
    Undecided(String),
}

/// A mistake in the file, or a limit that stopped the work. It is displayed with its place and its fix.
#[derive(Clone, Debug)]
pub struct Error {
    words: String,
    line: Option<usize>,
    is_limit: bool,
}

impl File {
    /// Finds who wins and answers every `ask`; for a puzzle or a trick, does what `numgame solve` does.
    ///
    /// # Errors
    ///
    /// If a rule fails in play, as by dividing by zero, or the work is too large.
    pub fn solve(&self) -> Result<Solution, Error> {
        let command = Command::Solve(On { game: Some(InMemory::NAME.into()), options: Default::default() });
        let reply = Session::new(Arc::new(self.host()), Flags::default()).run(command);
        if reply.exit() != Exit::Done {
            return Err(Error::of(&reply));
        }
        Ok(Solution::of(&reply))
    }

    /// Tests every claim, in the order of the file.
    ///
    /// # Errors
    ///
    /// If a rule fails in play, or the file has no claims and its game is too large.
    pub fn check(&self) -> Result<Vec<Claim>, Error> {
        let claims = self.with_tree(session::judge)?.claims.into_iter().map(|claim| Claim {
            line: claim.span.line(),
            status: match claim.status {
                session::Status::Holds => Status::Holds,
                session::Status::Refuted => {
                    Status::Refuted(claim.account().map(|why| why.plain()).unwrap_or_default())
                }
                session::Status::Undecided => {
                    Status::Undecided(claim.account().map(|why| why.plain()).unwrap_or_default())
                }
            },
        });
        Ok(claims.collect())
    }

    fn host(&self) -> InMemory {
        InMemory::holding(&self.contents, STEPS)
    }

    fn with_tree<T>(
        &self,
        work: fn(&mut Context, &crate::syntax::tree::File) -> Result<T, Failure>,
    ) -> Result<T, Error> {
        let host = self.host();
        let mut context = Context::new(&host, Flags::default());
        let done = session::files::load(context.host, InMemory::NAME.as_ref())
            .and_then(|tree| work(&mut context, &tree));
        done.map_err(|failure| Error::of(&Reply::failed(failure)))
    }
}

impl Solution {
    fn of(reply: &Reply) -> Solution {
        let (verdict, answers) = match &reply.outcome {
            Outcome::Solve(game) => match &game.standing {
                Standing::Solved(solved) => (Some(&solved.verdict), &game.answers[..]),
                _ => (None, &game.answers[..]),
            },
            _ => (None, &[][..]),
        };
        Solution {
            winner: verdict.map(|verdict| match verdict.winner {
                Some(Player::First) => Winner::First,
                Some(Player::Second) => Winner::Second,
                None => Winner::Neither,
            }),
            plies: verdict.and_then(|verdict| verdict.plies),
            answers: answers.iter().map(|answer| answer.values.numbers.clone()).collect(),
            json: serde_json::to_string(reply).unwrap_or_default(),
            words: Terminal::PLAIN.draw(&reply.outcome.document()),
        }
    }

    /// `None` if the file is not one game, or the game is too large for its winner to be known.
    pub fn winner(&self) -> Option<Winner> {
        self.winner
    }

    /// The length of the game with best play, counting both players' moves.
    ///
    /// `None` also for a draw, a scoring game, or a game so large that only a theorem gives the winner.
    pub fn plies(&self) -> Option<u64> {
        self.plies
    }

    /// The values of each `ask`, in the order of the file. The two numbers of a pair stand side by side.
    pub fn answers(&self) -> Vec<Vec<i64>> {
        self.answers.clone()
    }

    /// Everything else, as `numgame solve --json` prints it.
    pub fn to_json(&self) -> String {
        self.json.clone()
    }
}

impl Error {
    fn of(reply: &Reply) -> Error {
        let errors = || reply.diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        Error {
            words: Terminal::PLAIN.draw(Document::new().diagnostics(errors())),
            line: errors().find_map(Diagnostic::span).map(|span| span.line()),
            is_limit: reply.exit() == Exit::Stopped,
        }
    }

    /// The line of the first mistake, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Whether the work was too large, and nothing was found wrong with the file.
    pub fn is_limit(&self) -> bool {
        self.is_limit
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.words.trim_end())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.words.trim_end())
    }
}

impl std::error::Error for Error {}
