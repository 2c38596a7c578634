//! What each constant of a program stands for, with the values of `--set` in place.

use super::checker::Meaning;
use super::{Domain, Program, Varied};
use crate::rules::Clause;
use crate::source::Span;

pub enum Definition<'a> {
    Let(&'a Clause),
    Vary(&'a Domain),
    /// A name whose values depend on others: as they are written.
    Among(Span),
    Subsets {
        size: usize,
        of: &'a Span,
    },
}

impl Program {
    /// The name and the definition of the constant that `Term::Constant` has this index for.
    pub fn constant(&self, index: usize) -> Option<(&str, Definition<'_>)> {
        let is_it = |meaning: &Meaning| matches!(meaning, Meaning::Constant(place, _) if *place == index);
        let (name, _) = self.checker.globals.iter().find(|(_, declared)| is_it(&declared.meaning))?;
        let definition = match self.varied().iter().find(|varied| varied.constant == index) {
            Some(Varied { dependent: Some(parts), domain, .. }) if domain.size() > 1 => {
                Definition::Among(parts.first()?.span.to(&parts.last()?.span))
            }
            Some(varied) => Definition::Vary(&varied.domain),
            None => match self.declarations.lets.iter().find(|(place, _)| *place == index) {
                Some((_, clause)) => Definition::Let(clause),
                None => {
                    let (_, set) = self.derived().iter().find(|(place, _)| *place == index)?;
                    Definition::Subsets { size: set.term.arguments().len(), of: &set.span }
                }
            },
        };
        Some((name, definition))
    }
}
