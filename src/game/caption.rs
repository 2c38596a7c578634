//! A move as people are shown it. Its label, which programs read, is the same in every language.

use rustc_hash::FxHashMap;

use super::{Game, Move};
use crate::catalogue::{Message, message};
use crate::rules::{Names, Position, Type};

impl Move {
    /// The move without its pile: `+3`, `left`, `a-3 b-3`.
    pub fn name(&self) -> &str {
        self.effect.as_ref().unwrap_or(&self.label)
    }
}

impl Game {
    /// The move with its pile, if there is a choice: `+1 on pile 2`, `×2 on a`.
    pub fn caption(&self, chosen: &Move) -> Message {
        let name = chosen.name();
        let Some(pile) = chosen.pile.filter(|_| chosen.effect.is_none()) else {
            return message!("caption-move", name);
        };
        match self.names().piles.get(pile) {
            Some(Some(pile)) => message!("caption-on-named-pile", name, pile),
            _ => message!("caption-on-pile", name, pile = pile + 1),
        }
    }

    /// What has changed, in signs that need no translation: `a-3 b-3`, `10→3+6`, `used+{7} last=7`.
    pub(super) fn effect(&self, before: &Position, after: &Position) -> Option<String> {
        let mut changes = self.changes_of_piles(&before.piles, &after.piles);
        for ((name, kind), (old, new)) in self.names().vars.iter().zip(before.vars.iter().zip(&after.vars)) {
            changes.extend((old != new).then(|| change_of_var(name, *kind, old, new)));
        }
        (!changes.is_empty()).then(|| changes.join(" "))
    }

    fn changes_of_piles(&self, before: &[i64], after: &[i64]) -> Vec<String> {
        if !self.rules.keeps_pile_count() {
            let (gone, come) = (apart(before, after), apart(after, before));
            let has_changed = !(gone.is_empty() && come.is_empty());
            return Vec::from_iter(has_changed.then(|| format!("{}→{}", sum(&gone), sum(&come))));
        }
        let changed = before.iter().zip(after).enumerate().filter(|(_, (old, new))| old != new);
        let changes = changed.map(|(pile, (&old, &new))| {
            let change = i128::from(new) - i128::from(old);
            match self.names().piles.get(pile) {
                Some(Some(name)) => format!("{name}{change:+}"),
                _ if before.len() == 1 => format!("{change:+}"),
                _ => format!("{old}→{new}"),
            }
        });
        changes.collect()
    }
}

fn change_of_var(name: &str, kind: Type, old: &[i64], new: &[i64]) -> String {
    match (kind, &apart(old, new)[..], &apart(new, old)[..]) {
        (Type::Set, [], come) => format!("{name}+{}", Names::value(kind, come)),
        (Type::Set, gone, []) => format!("{name}-{}", Names::value(kind, gone)),
        _ => format!("{name}={}", Names::value(kind, new)),
    }
}

/// The items that are left when each of the others has taken away one like itself.
fn apart(items: &[i64], others: &[i64]) -> Vec<i64> {
    let mut unmatched = FxHashMap::<i64, usize>::default();
    others.iter().for_each(|&other| *unmatched.entry(other).or_default() += 1);
    let is_left = |item: &i64| match unmatched.get_mut(item) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    items.iter().copied().filter(is_left).collect()
}

fn sum(piles: &[i64]) -> String {
    if piles.is_empty() { "0".into() } else { piles.iter().map(i64::to_string).collect::<Vec<_>>().join("+") }
}
