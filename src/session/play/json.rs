//! A turn of a game as JSON: the whole state, so that a program needs to remember nothing.

use serde::Serialize;

use super::Outcome;
use crate::game::Move;
use crate::rules::Player;
use crate::session::Facts;
use crate::tutor::play::{Event, Ply, Slip};

#[derive(Serialize)]
struct Turn<'a> {
    kind: &'static str,
    piles: &'a [i64],
    pile_names: Vec<String>,
    state: Vec<Var<'a>>,
    players: [&'a str; 2],
    to_move: Option<i64>,
    scores: Option<[i64; 2]>,
    target: Option<i64>,
    moves: Vec<Offered<'a>>,
    more_moves: bool,
    log: Vec<Logged<'a>>,
    over: bool,
    /// 0 for a draw.
    winner: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hinted: Option<Vec<String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    refused: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    slips: Option<Vec<Slipped>>,
}

#[derive(Serialize)]
struct Var<'a> {
    name: &'a str,
    value: Held<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Held<'a> {
    Items(&'a [i64]),
    Number(Option<&'a i64>),
}

#[derive(Serialize)]
struct Offered<'a> {
    line: String,
    r#move: &'a str,
    pile: Option<usize>,
    piles: &'a [i64],
}

#[derive(Serialize)]
struct Logged<'a> {
    player: i64,
    r#move: String,
    piles: &'a [i64],
    position: String,
}

#[derive(Serialize)]
struct Slipped {
    ply: usize,
    player: i64,
    r#move: String,
    better: Option<String>,
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        let (game, standing) = (self.game(), &self.standing);
        let (position, names) = (&standing.position, game.names());
        let state = names.vars.iter().zip(&position.vars).map(|((name, kind), items)| Var {
            name,
            value: if kind.has_items() { Held::Items(items) } else { Held::Number(items.first()) },
        });
        let is_over = standing.end.is_some() || self.events.iter().any(|event| matches!(event, Event::Left));
        let moves = if is_over { &[] } else { &standing.menu.moves[..] };
        Turn {
            kind: "game",
            piles: &position.piles,
            pile_names: (0..names.piles.len()).map(|pile| names.pile(pile)).collect(),
            state: state.collect(),
            players: [Player::First, Player::Second].map(|player| self.fixed_name(player)),
            to_move: (!is_over).then(|| position.player().number()),
            scores: game.rules.is_scoring().then_some(position.scores),
            target: game.target(),
            moves: moves.iter().map(|each| self.offered(each)).collect(),
            more_moves: !standing.menu.is_all,
            log: self.record.plies.iter().map(|ply| self.logged(ply)).collect(),
            over: is_over,
            winner: standing.end.map(|end| end.winner().map_or(0, Player::number)),
            hinted: self
                .hinted()
                .map(|moves| moves.iter().map(|each| standing.line_for(game, each)).collect()),
            refused: self.is_refusal(),
            slips: self.review().map(|review| review.slips.iter().map(|slip| self.slipped(slip)).collect()),
        }
    }
}

impl Outcome {
    /// The same in every language.
    fn fixed_name(&self, player: Player) -> &str {
        match self.computer {
            Some((side, _)) if side == player => "Computer",
            Some(_) => "You",
            None => self.game().names().player(player),
        }
    }

    fn offered<'a>(&self, each: &'a Move) -> Offered<'a> {
        let line = self.standing.line_for(self.game(), each);
        Offered { line, r#move: &each.label, pile: each.pile, piles: &each.after.piles }
    }

    fn logged<'a>(&self, ply: &'a Ply) -> Logged<'a> {
        let (game, after) = (self.game(), &ply.made.after);
        let (player, r#move) = (ply.player().number(), game.describe(&ply.made));
        Logged { player, r#move, piles: &after.piles, position: game.show(after) }
    }

    fn slipped(&self, slip: &Slip) -> Slipped {
        Slipped {
            ply: slip.place + 1,
            player: slip.ply.player().number(),
            r#move: self.game().describe(&slip.ply.made),
            better: slip.better.as_ref().map(|better| self.game().describe(better)),
        }
    }
}
