//! A turn of a game as JSON: the whole state, so that a page needs to remember nothing.

use serde_json::{Value, json};

use super::Outcome;
use crate::game::Move;
use crate::rules::Player;
use crate::session::Facts;
use crate::tutor::play::{Event, Ply, Slip};

impl Facts for Outcome {
    fn json(&self) -> Value {
        let (game, standing) = (self.game(), &self.standing);
        let (position, names) = (&standing.position, game.names());
        let state = names.vars.iter().zip(&position.vars).map(|((name, kind), items)| {
            json!({ "name": name, "value": if kind.has_items() { json!(items) } else { json!(items.first()) } })
        });
        let is_over = standing.end.is_some() || self.events.iter().any(|event| matches!(event, Event::Left));
        let moves = if is_over { &[] } else { &standing.menu.moves[..] };
        let mut json = json!({
            "kind": "game",
            "piles": position.piles,
            "pile_names": (0..names.piles.len()).map(|pile| names.pile(pile)).collect::<Vec<_>>(),
            "state": state.collect::<Vec<_>>(),
            "players": [self.name(Player::First), self.name(Player::Second)],
            "to_move": (!is_over).then(|| position.player().number()),
            "scores": game.rules.is_scoring().then_some(position.scores),
            "target": self.game().target(),
            "moves": moves.iter().map(|each| self.offer(each)).collect::<Vec<_>>(),
            "more_moves": !standing.menu.is_all,
            "log": self.record.plies.iter().map(|ply| self.logged(ply)).collect::<Vec<_>>(),
            "over": is_over,
            "winner": standing.end.map(|end| end.winner().map_or(0, Player::number)),
        });
        for event in &self.events {
            match event {
                Event::Hint(moves) => {
                    json["hinted"] = moves.iter().map(|each| standing.line_for(game, each)).collect()
                }
                Event::Refused(_) => json["refused"] = true.into(),
                Event::Ended(_, review) => {
                    json["slips"] = review.slips.iter().map(|slip| self.slip_json(slip)).collect()
                }
                _ => {}
            }
        }
        json
    }
}

impl Outcome {
    fn offer(&self, each: &Move) -> Value {
        let line = self.standing.line_for(self.game(), each);
        json!({ "line": line, "move": each.label, "pile": each.pile, "piles": each.after.piles })
    }

    fn logged(&self, ply: &Ply) -> Value {
        let (game, after) = (self.game(), &ply.made.after);
        json!({
            "player": ply.player().number(),
            "move": game.describe(&ply.made),
            "piles": after.piles,
            "position": game.show(after),
        })
    }

    fn slip_json(&self, slip: &Slip) -> Value {
        json!({
            "ply": slip.place + 1,
            "player": slip.ply.player().number(),
            "move": self.game().describe(&slip.ply.made),
            "better": slip.better.as_ref().map(|better| self.game().describe(better)),
        })
    }
}
