//! The values of an answer, with their type.

use serde::{Serialize, Serializer};

use crate::rules::{Names, Type};

#[derive(Clone, Debug, PartialEq)]
pub struct Values {
    pub kind: Type,
    /// How many numbers make one item: 2 for pairs.
    pub width: usize,
    /// The items one after another. Truth is 0 or 1.
    pub numbers: Vec<i64>,
}

impl Values {
    pub fn of(kind: Type, numbers: Vec<i64>) -> Values {
        Values { kind, width: 1, numbers }
    }

    pub fn items(&self) -> std::slice::Chunks<'_, i64> {
        self.numbers.chunks(self.width)
    }

    /// Each item as the language writes it: `31`, `(1, 2)`, `true`.
    pub fn written(&self) -> impl Iterator<Item = String> {
        self.items().map(|item| match item {
            [_] if self.kind == Type::Truth => Names::value(Type::Truth, item),
            [number] => number.to_string(),
            _ => format!("({})", Names::value(Type::Number, item)),
        })
    }
}

/// A list of numbers, or of pairs.
impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.width == 1 {
            self.numbers.serialize(serializer)
        } else {
            serializer.collect_seq(self.items())
        }
    }
}
