//! Why a claim is false, as data and in words.

use crate::game::{Game, Move};
use crate::rules::Position;
use crate::solve::Outcome;

#[derive(Clone, Debug)]
pub struct Counterexample {
    /// `S = 2`, or empty if there is no family.
    pub member: String,
    pub flaw: Flaw,
}

#[derive(Clone, Debug)]
pub enum Flaw {
    /// What is true instead.
    Start(Vec<Fact>),
    Answer {
        real: String,
        claimed: String,
        first: Option<Difference>,
    },
    WinningMoves {
        real: Vec<i64>,
        claimed: Vec<i64>,
    },
    /// With a way to reach it.
    Position {
        position: String,
        outcome: Outcome,
        facts: Vec<Fact>,
        turns: Vec<Turn>,
    },
    /// A loss is missing from the list; any other outcome is listed; with none, it is listed and cannot be reached.
    Landmark {
        pile: i64,
        outcome: Option<Outcome>,
    },
    Strategy {
        player: String,
        start: String,
        turns: Vec<Turn>,
        last: String,
        collapse: Collapse,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// With no winner, a draw.
    Result { winner: Option<String>, moves: Option<u64>, own_moves: Option<u64> },
    /// A part of the claim, and its value.
    Part { text: String, value: String },
}

/// The first way in which a long answer differs from the one expected.
#[derive(Clone, Debug)]
pub enum Difference {
    Missing(String),
    Extra(String),
    At(usize),
}

#[derive(Clone, Debug)]
pub enum Collapse {
    Lost,
    Drawn,
    Endless,
    NoChoice,
    NotLegal(String),
}

/// One move of a game, ready to be shown.
#[derive(Clone, Debug)]
pub struct Turn {
    pub player: String,
    pub label: String,
    pub position: String,
}

impl Turn {
    pub fn all(game: &Game, start: &Position, moves: &[Move]) -> Vec<Turn> {
        let players = [start.player(), start.player().other()].into_iter().cycle();
        let turn = |(player, made): (_, &Move)| Turn {
            player: game.names().player(player).to_owned(),
            label: game.describe(made),
            position: game.show(&made.after),
        };
        players.zip(moves).map(turn).collect()
    }
}

impl Fact {
    fn words(&self) -> String {
        let count = |moves: u64| if moves == 1 { "1 move".to_owned() } else { format!("{moves} moves") };
        match self {
            Fact::Result { winner: None, .. } => "the game is a draw".to_owned(),
            Fact::Result { winner: Some(winner), moves: Some(moves), own_moves: Some(own) }
                if own != moves =>
            {
                format!("{winner} wins in {} (counting only {winner}'s own, in {own})", count(*moves))
            }
            Fact::Result { winner: Some(winner), moves: Some(moves), .. } => {
                format!("{winner} wins in {}", count(*moves))
            }
            Fact::Result { winner: Some(winner), .. } => format!("{winner} wins"),
            Fact::Part { text, value } => format!("`{text}` is {value}"),
        }
    }
}

impl Counterexample {
    /// The game that goes with it, if any: the position that it starts from is in `Flaw::Strategy`.
    pub fn turns(&self) -> &[Turn] {
        match &self.flaw {
            Flaw::Position { turns, .. } | Flaw::Strategy { turns, .. } => turns,
            _ => &[],
        }
    }

    /// What goes wrong, without the moves that lead there.
    pub fn sentence(&self) -> String {
        let words = self.flaw.words();
        if !self.member.is_empty() {
            return format!("{}: {words}", self.member);
        }
        // A player's name keeps its own spelling.
        let starts_with_name = matches!(&self.flaw, Flaw::Start(facts) if matches!(facts.first(), Some(Fact::Result { winner: Some(_), .. })));
        let mut letters = words.chars();
        match letters.next() {
            Some(first) if !starts_with_name => first.to_uppercase().chain(letters).collect(),
            _ => words,
        }
    }
}

impl Flaw {
    fn words(&self) -> String {
        let all = |facts: &[Fact]| facts.iter().map(Fact::words).collect::<Vec<_>>().join(", and ");
        match self {
            Flaw::Start(facts) if facts.is_empty() => "the claim is false.".to_owned(),
            Flaw::Start(facts) => match facts.split_first() {
                Some((result @ Fact::Result { .. }, rest @ [_, ..])) => {
                    format!("{}, but {}.", result.words(), all(rest))
                }
                _ => format!("{}.", all(facts)),
            },
            Flaw::Answer { real, claimed, first } => match first {
                None => format!("the answer is {real}, not {claimed}."),
                Some(Difference::Missing(item)) => format!("{item} is missing: the answer is {real}."),
                Some(Difference::Extra(item)) => format!("{item} does not belong: the answer is {real}."),
                Some(Difference::At(place)) => {
                    format!("the answer is {real}, which first differs at place {place}.")
                }
            },
            Flaw::WinningMoves { real, .. } if real.is_empty() => "no first move wins.".to_owned(),
            Flaw::WinningMoves { real, claimed } => {
                let list = |moves: &[i64]| {
                    moves.iter().map(|change| format!("{change:+}")).collect::<Vec<_>>().join(", ")
                };
                let claimed = if claimed.is_empty() { "none".to_owned() } else { list(claimed) };
                let are = if real.len() == 1 { "the only winning move is" } else { "the winning moves are" };
                format!("{are} {}, not {claimed}.", list(real))
            }
            Flaw::Position { position, outcome, facts, .. } => {
                let result = match outcome {
                    Outcome::Win => "wins",
                    Outcome::Loss => "loses",
                    Outcome::Draw => "draws",
                };
                let but = if facts.is_empty() {
                    "and the claim is false".to_owned()
                } else {
                    format!("but {}", all(facts))
                };
                format!("at {position} the player to move {result}, {but}.")
            }
            Flaw::Landmark { pile, outcome } => match outcome {
                Some(Outcome::Loss) => {
                    format!("{pile} is a landmark, and it is not listed: the player to move there loses.")
                }
                Some(Outcome::Win) => format!("{pile} is not a landmark: the player to move there wins."),
                Some(Outcome::Draw) => format!("{pile} is not a landmark: from there the game is a draw."),
                None => format!("{pile} is not a landmark: play can never reach it."),
            },
            Flaw::Strategy { player, last, collapse, .. } => match collapse {
                Collapse::Lost => format!("following the strategy, {player} can lose, at {last}."),
                Collapse::Drawn => format!("following the strategy, {player} may only draw, at {last}."),
                Collapse::Endless => {
                    format!("play can come back to {last} again and again, so {player} never wins.")
                }
                Collapse::NoChoice => {
                    format!("at {last} it is {player}'s turn, and none of the strategy's choices applies.")
                }
                Collapse::NotLegal(label) => format!(
                    "at {last} the strategy tells {player} to play {label}, which is not a legal move."
                ),
            },
        }
    }
}
