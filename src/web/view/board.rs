//! A game being played.

use super::cards::{self, Row};
use super::{Html, digits, html};
use crate::game::Move;
use crate::rules::{Action, Player};
use crate::session::play::Outcome;
use crate::solve;
use crate::syntax::tree::Comparison;
use crate::tutor::play::Prospect;

/// While a game has shown no more moves than this, each keeps its place when it is not legal.
const MOST_PLACES: usize = 36;

for_the_page! {
    /// The players are 0 and 1.
    pub struct Board {
        rules: Html,
        /// What has just happened.
        said: Html,
        players: Vec<Side>,
        to_move: Option<usize>,
        winner: Option<usize>,
        is_over: bool,
        can_undo: bool,
        /// Whether a person is lost from the start, and has yet to move or has played it out.
        should_swap: bool,
        /// With its sign.
        target: Option<String>,
        race: Option<Race>,
        piles: Vec<Pile>,
        rows: Vec<Row>,
        /// The moves that belong to no one pile or card.
        offers: Vec<Offer>,
        has_more_moves: bool,
        plies: Vec<Ply>,
    }

    pub struct Side {
        name: String,
        score: Option<String>,
    }

    /// One pile on its way to a target.
    pub struct Race {
        target: String,
        /// The same with its sign.
        goal: String,
        /// At the start, and after each move.
        totals: Vec<String>,
    }

    pub struct Pile {
        name: String,
        size: String,
        /// The most that it has held.
        largest: String,
        offers: Vec<Offer>,
    }

    pub struct Offer {
        label: String,
        /// What plays it, if it is legal now.
        line: Option<String>,
        /// The piles that it leaves.
        after: Option<String>,
        uses_left: Option<String>,
        is_hinted: bool,
    }

    pub struct Ply {
        side: usize,
        label: String,
        position: String,
        /// Who stood to win after it.
        #[cfg_attr(test, ts(type = "number | \"draw\" | \"unknown\""))]
        leader: Leader,
        is_slip: bool,
    }
}

#[derive(Clone, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Leader {
    Draw,
    Unknown,
    #[serde(untagged)]
    Side(usize),
}

/// What earlier turns have shown.
#[derive(Default)]
pub struct Seen {
    rules: Html,
    moves: Vec<Move>,
}

impl Seen {
    pub fn board(&mut self, turn: &Outcome) -> Board {
        if let Some(opening) = &turn.opening {
            self.rules = html(opening.rules());
        }
        let (game, standing, record) = (turn.game(), &turn.standing, &turn.record);
        let (position, is_over) = (&standing.position, standing.end.is_some());
        let (rows, are_moves_cards) = cards::rows(turn);
        self.note(if are_moves_cards { &[] } else { &standing.menu.moves }, game.rules.keeps_pile_count());
        let offers =
            |pile| self.moves.iter().filter(|each| each.pile == pile).map(|each| offer(turn, each)).collect();
        let piles = position.piles.iter().enumerate().map(|(pile, size)| {
            let earlier = (0..record.plies.len()).filter_map(|plies| record.at(plies).0.piles.get(pile));
            let largest = earlier.filter(|_| game.rules.keeps_pile_count()).fold(size, Ord::max).to_string();
            Pile { name: turn.pile_name(pile), size: size.to_string(), largest, offers: offers(Some(pile)) }
        });
        let players = [Player::First, Player::Second].map(|side| Side {
            name: turn.name(side).plain(),
            score: game.rules.is_scoring().then(|| position.scores[side as usize].to_string()),
        });
        let has_moved = record.plies.iter().any(|ply| !turn.is_computer(ply.player()));
        let is_lost = matches!(record.outlook, Prospect::Known { winner: Some(winner), .. } if turn.is_computer(winner));
        Board {
            rules: self.rules.clone(),
            said: html(turn.news()),
            players: players.into(),
            to_move: (!is_over).then_some(position.player() as usize),
            winner: standing.end.and_then(|end| end.winner()).map(|winner| winner as usize),
            is_over,
            can_undo: has_moved || standing.was_given_up(),
            should_swap: is_lost && (is_over || !has_moved),
            target: goal(turn),
            race: race(turn),
            piles: piles.collect(),
            rows,
            offers: offers(None),
            has_more_moves: !standing.menu.is_all,
            plies: (0..record.plies.len()).map(|place| ply(turn, place)).collect(),
        }
    }

    fn note(&mut self, menu: &[Move], are_piles_fixed: bool) {
        self.moves.retain(|old| !menu.iter().any(|new| is_same(old, new)));
        if !are_piles_fixed || self.moves.len() + menu.len() > MOST_PLACES {
            self.moves.clear();
        }
        self.moves.extend_from_slice(menu);
        self.moves.sort_by(|a, b| (a.rule, &a.values).cmp(&(b.rule, &b.values)));
    }
}

fn is_same(a: &Move, b: &Move) -> bool {
    (a.rule, a.pile, &a.values) == (b.rule, b.pile, &b.values)
}

/// In a lost position no move deserves a star, though some hold out longer.
pub fn is_hinted(turn: &Outcome, each: &Move) -> bool {
    let is_lost =
        turn.standing.prospect.outcome_for(turn.standing.position.player()) == Some(solve::Outcome::Loss);
    (!is_lost || turn.game().rules.is_scoring()) && turn.hinted().is_some_and(|moves| moves.contains(each))
}

/// By its number on the menu, which is the same in every language.
pub fn line(turn: &Outcome, each: &Move) -> Option<String> {
    turn.standing.number_of(each).map(|number| format!("#{number}"))
}

fn offer(turn: &Outcome, each: &Move) -> Offer {
    let (game, position) = (turn.game(), &turn.standing.position);
    let rule = &game.rules.moves[each.rule];
    let uses_left = match (&rule.action, &rule.uses, &each.values[..]) {
        (Action::Short(..), Some(_), &[amount]) => {
            game.uses_left(each.rule, &[amount], position.player(), position).ok()
        }
        _ => None,
    };
    let piles = &each.after.piles;
    let changed = each.pile.filter(|_| game.rules.keeps_pile_count()).and_then(|pile| piles.get(pile..=pile));
    Offer {
        label: each.name().to_owned(),
        line: line(turn, each),
        after: (!piles.is_empty()).then(|| digits(changed.unwrap_or(piles)).join(", ")),
        uses_left: uses_left.map(|uses| uses.to_string()),
        is_hinted: is_hinted(turn, each),
    }
}

fn goal(turn: &Outcome) -> Option<String> {
    let sign = match turn.game().rules.targets.first()?.sign {
        Comparison::AtLeast => "≥ ",
        Comparison::AtMost => "≤ ",
        Comparison::Greater => "> ",
        Comparison::Less => "< ",
        _ => "",
    };
    Some(format!("{sign}{}", turn.game().target()?))
}

fn race(turn: &Outcome) -> Option<Race> {
    let totals = (0..=turn.record.plies.len()).map(|plies| match turn.record.at(plies).0.piles[..] {
        [total] if turn.game().rules.keeps_pile_count() => Some(total.to_string()),
        _ => None,
    });
    Some(Race {
        target: turn.game().target()?.to_string(),
        goal: goal(turn)?,
        totals: totals.collect::<Option<_>>()?,
    })
}

fn ply(turn: &Outcome, place: usize) -> Ply {
    let (game, ply) = (turn.game(), &turn.record.plies[place]);
    Ply {
        side: ply.player() as usize,
        label: game.caption(&ply.made).plain(),
        position: game.show(&ply.made.after),
        leader: match ply.prospect {
            Prospect::Known { winner: Some(winner), .. } => Leader::Side(winner as usize),
            Prospect::Known { winner: None, .. } => Leader::Draw,
            Prospect::Unknown { .. } => Leader::Unknown,
        },
        is_slip: turn.record.is_slip(place),
    }
}
