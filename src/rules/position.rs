//! A position, and the names that a file gives to its parts.

use super::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub fn other(self) -> Player {
        if self == Player::First { Player::Second } else { Player::First }
    }

    /// The one in front when First has this lead.
    pub fn ahead_by(lead: i64) -> Option<Player> {
        (lead != 0).then_some(if lead > 0 { Player::First } else { Player::Second })
    }

    /// 1 or 2, as in rules and in JSON.
    pub fn number(self) -> i64 {
        self as i64 + 1
    }
}

/// Everything about a game in progress. A game's `Layout` says which parts tell positions apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub piles: Vec<i64>,
    /// A `var` that is a number has one item.
    pub vars: Vec<Vec<i64>>,
    /// How often each limited move has been used, as the game's ledger packs it.
    pub used: Vec<u64>,
    /// The ledger's numbers for the last move and the one before it, where a rule needs them; else 0.
    pub recent: [u32; 2],
    pub played: i64,
    /// The size of the change in the total that the last move made.
    pub step: i64,
    pub scores: [i64; 2],
}

impl Position {
    pub fn of_piles(piles: impl Into<Vec<i64>>) -> Position {
        Position { piles: piles.into(), ..Position::default() }
    }

    /// `None` if the sum is too large to be a number.
    #[inline]
    pub fn total(&self) -> Option<i64> {
        self.piles.iter().try_fold(0i64, |sum, &pile| sum.checked_add(pile))
    }

    /// The change in the total from here to a later position, held within the range of numbers.
    pub fn change_to(&self, later: &Position) -> i64 {
        let sum = |position: &Position| position.piles.iter().map(|&pile| i128::from(pile)).sum::<i128>();
        (sum(later) - sum(self)).clamp(-i128::from(i64::MAX), i64::MAX.into()) as i64
    }

    /// The one to move.
    pub fn player(&self) -> Player {
        if self.played % 2 == 0 { Player::First } else { Player::Second }
    }

    /// First's lead in the scores so far.
    pub fn lead(&self) -> i64 {
        self.scores[0].saturating_sub(self.scores[1])
    }

    /// Like `clone_from`, but it keeps the room that the parts already have.
    #[inline]
    pub fn copy_from(&mut self, other: &Position) {
        self.piles.clone_from(&other.piles);
        if !(self.vars.is_empty() && other.vars.is_empty()) {
            self.vars.clone_from(&other.vars);
        }
        self.used.clone_from(&other.used);
        (self.recent, self.played, self.step, self.scores) =
            (other.recent, other.played, other.step, other.scores);
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> u64 {
        let items =
            self.piles.len() + self.used.len() + self.vars.iter().map(|var| var.len() + 5).sum::<usize>();
        (size_of::<Position>() + 16 + 8 * items) as u64
    }
}

#[derive(Clone, Debug)]
pub struct Names {
    pub players: [String; 2],
    /// Empty when no pile is named.
    pub piles: Vec<Option<String>>,
    pub vars: Vec<(String, Type)>,
}

impl Names {
    /// Lists longer than this are shown by their two ends.
    const SHOWN_ITEMS: usize = 24;

    pub fn player(&self, player: Player) -> &str {
        &self.players[player as usize]
    }

    /// `a`, or `pile 2`: the same in every language, as in a move's label.
    pub fn pile(&self, index: usize) -> String {
        self.piles.get(index).cloned().flatten().unwrap_or_else(|| format!("pile {}", index + 1))
    }

    /// `17`, `(7, 31)` or `12, last = 3`.
    pub fn position(&self, position: &Position) -> String {
        let piles = match position.piles[..] {
            [] if self.vars.is_empty() => Some("()".to_owned()),
            [] => None,
            [pile] => Some(pile.to_string()),
            ref piles => Some(format!("({})", Names::items(piles))),
        };
        let vars = self.vars.iter().zip(&position.vars);
        let vars = vars.map(|((name, kind), items)| format!("{name} = {}", Names::value(*kind, items)));
        piles.into_iter().chain(vars).collect::<Vec<_>>().join(", ")
    }

    /// A value as the language writes it.
    pub fn value(kind: Type, items: &[i64]) -> String {
        match kind {
            Type::Number => Names::items(items),
            Type::Truth => (items != [0]).to_string(),
            Type::List => format!("[{}]", Names::items(items)),
            Type::Set => format!("{{{}}}", Names::items(items)),
        }
    }

    fn items(items: &[i64]) -> String {
        let join = |items: &[i64]| items.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        if items.len() <= Names::SHOWN_ITEMS {
            return join(items);
        }
        format!("{}, …, {}", join(&items[..8]), join(&items[items.len() - 4..]))
    }
}
