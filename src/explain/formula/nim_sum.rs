//! What each pile counts for when piles are added without carrying.

use super::listed;

/// A pile's worth, from its size.
#[derive(Clone, Debug, PartialEq)]
pub enum PileValue {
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
pub struct NimSum {
    pub worths: PileValues,
    /// Whether the xor must be 1 instead when no pile is worth more than 1.
    pub misere: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PileValues {
    Alike(PileValue),
    /// With the expression for each pile.
    Each(Vec<(String, PileValue)>),
}

impl PileValue {
    pub fn of(&self, size: i64) -> Option<i64> {
        match self {
            PileValue::Size => Some(size),
            PileValue::Remainder(modulus) => Some(size % modulus),
            PileValue::Table { values, period } => {
                let prefix = period.map_or(i64::MAX, |period| (values.len() - period) as i64);
                let place = if size < prefix { size } else { prefix + (size - prefix) % (*period)? as i64 };
                values.get(usize::try_from(place).ok()?).copied()
            }
        }
    }

    fn weight(&self) -> u32 {
        match self {
            PileValue::Size => 0,
            PileValue::Remainder(_) => 2,
            PileValue::Table { values, .. } => 5 + values.len() as u32 / 4,
        }
    }

    pub fn written(&self, pile: &str) -> String {
        match self {
            PileValue::Size => pile.to_owned(),
            PileValue::Remainder(modulus) => format!("{pile} mod {modulus}"),
            PileValue::Table { values, period } => {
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

impl NimSum {
    /// Those of Nim and of taking up to a few, with either ending.
    pub fn usual(values: impl Fn(PileValue) -> PileValues) -> impl Iterator<Item = NimSum> {
        let each = [PileValue::Size].into_iter().chain((2..=12).map(PileValue::Remainder));
        each.flat_map(move |value| {
            [false, true].map(|misere| NimSum { worths: values(value.clone()), misere })
        })
    }

    pub fn worths_of(&self, piles: &[i64]) -> Option<Vec<i64>> {
        match &self.worths {
            PileValues::Alike(worth) => piles.iter().map(|&pile| worth.of(pile)).collect(),
            PileValues::Each(each) => {
                each.iter().zip(piles).map(|((_, worth), &pile)| worth.of(pile)).collect()
            }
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
            PileValues::Alike(worth) => worth.weight(),
            PileValues::Each(each) => each.iter().map(|(_, worth)| 1 + worth.weight()).sum(),
        };
        6 + worths + 2 * u32::from(self.misere)
    }

    pub fn written(&self) -> String {
        let worths = match &self.worths {
            PileValues::Alike(PileValue::Size) => "piles".to_owned(),
            PileValues::Alike(worth) => format!("{} for p in piles", worth.written("p")),
            PileValues::Each(each) => listed(each.iter().map(|(pile, worth)| worth.written(pile))),
        };
        match self.misere {
            true => format!("xor({worths}) = (if max({worths}) ≤ 1 then 1 else 0)"),
            false => format!("xor({worths}) = 0"),
        }
    }
}
