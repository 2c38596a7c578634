//! What each pile counts for when piles are added without carrying.

use super::listed;

/// A pile's worth, from its size.
#[derive(Clone, Debug, PartialEq)]
pub enum Worth {
    Size,
    Remainder(i64),
    /// By size from 0. With a period, the last so many repeat for ever.
    Table {
        values: Vec<i64>,
        period: Option<usize>,
    },
}

/// The xor of the piles' worths is 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    pub worths: Worths,
    /// Whether the xor must be 1 instead when no pile is worth more than 1.
    pub misere: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Worths {
    Alike(Worth),
    /// With the expression for each pile.
    Each(Vec<(String, Worth)>),
}

impl Worth {
    pub fn of(&self, size: i64) -> Option<i64> {
        match self {
            Worth::Size => Some(size),
            Worth::Remainder(modulus) => Some(size % modulus),
            Worth::Table { values, period } => {
                let prefix = period.map_or(i64::MAX, |period| (values.len() - period) as i64);
                let place = if size < prefix { size } else { prefix + (size - prefix) % (*period)? as i64 };
                values.get(usize::try_from(place).ok()?).copied()
            }
        }
    }

    fn weight(&self) -> u32 {
        match self {
            Worth::Size => 0,
            Worth::Remainder(_) => 2,
            Worth::Table { values, .. } => 5 + values.len() as u32 / 4,
        }
    }

    fn written(&self, pile: &str) -> String {
        match self {
            Worth::Size => pile.to_owned(),
            Worth::Remainder(modulus) => format!("{pile} mod {modulus}"),
            Worth::Table { values, period } => {
                let place = match period.map(|period| (values.len() - period, period)) {
                    None => format!("{pile} + 1"),
                    Some((0, period)) => format!("{pile} mod {period} + 1"),
                    Some((prefix, period)) => {
                        format!("min({pile}, {prefix} + ({pile} - {prefix}) mod {period}) + 1")
                    }
                };
                format!("[{}][{place}]", listed(values))
            }
        }
    }
}

impl Balance {
    pub fn worths_of(&self, piles: &[i64]) -> Option<Vec<i64>> {
        match &self.worths {
            Worths::Alike(worth) => piles.iter().map(|&pile| worth.of(pile)).collect(),
            Worths::Each(each) => each.iter().zip(piles).map(|((_, worth), &pile)| worth.of(pile)).collect(),
        }
    }

    /// Whether it gives a worth to piles of any size.
    pub fn is_endless(&self) -> bool {
        self.worths_of(&[i64::MAX; 64]).is_some()
    }

    pub fn holds(&self, piles: &[i64]) -> Option<bool> {
        let worths = self.worths_of(piles)?;
        let wanted = i64::from(self.misere && worths.iter().all(|&worth| worth <= 1));
        Some(worths.iter().fold(0, |xor, worth| xor ^ worth) == wanted)
    }

    pub fn weight(&self) -> u32 {
        let worths = match &self.worths {
            Worths::Alike(worth) => worth.weight(),
            Worths::Each(each) => each.iter().map(|(_, worth)| 1 + worth.weight()).sum(),
        };
        6 + worths + 2 * u32::from(self.misere)
    }

    pub fn written(&self) -> String {
        let worths = match &self.worths {
            Worths::Alike(Worth::Size) => "piles".to_owned(),
            Worths::Alike(worth) => format!("{} for p in piles", worth.written("p")),
            Worths::Each(each) => listed(each.iter().map(|(pile, worth)| worth.written(pile))),
        };
        match self.misere {
            true => format!("xor({worths}) = (if max({worths}) ≤ 1 then 1 else 0)"),
            false => format!("xor({worths}) = 0"),
        }
    }
}
