//! How deep a tree is, found without recursion.

use super::{Expr, ExprKind, Formula, FormulaKind};

impl Expr {
    /// The levels of a walk over this expression, in which each `for` is a loop inside the last.
    pub fn depth(&self) -> usize {
        let mut deepest = 0;
        let mut waiting = vec![(self, 1)];
        while let Some((expression, level)) = waiting.pop() {
            deepest = deepest.max(level);
            let below = match &expression.kind {
                ExprKind::Comprehension(comprehension) => level + comprehension.bindings.len(),
                _ => level + 1,
            };
            waiting.extend(expression.parts().into_iter().map(|part| (part, below)));
        }
        deepest
    }

    /// The expressions directly inside this one, as they are written.
    pub fn parts(&self) -> Vec<&Expr> {
        use ExprKind::*;
        match &self.kind {
            Number(_) | Name(_) | WinningMoves => Vec::new(),
            List(items) | Set(items) | Tuple(items) | Call(_, items) => items.iter().collect(),
            Negate(only) | Not(only) | CouldWin { moves: only, .. } => vec![only],
            Range(a, b) | Arithmetic(_, a, b) | Logic(_, a, b) | In(a, b) | Index(a, b) => vec![a, b],
            Compare(first, links) => {
                [&**first].into_iter().chain(links.iter().map(|(_, next)| next)).collect()
            }
            Slice { list, from, to } => [&**list, from].into_iter().chain(to.as_deref()).collect(),
            If { condition, then, otherwise } => vec![condition, then, otherwise],
            Comprehension(inner) => {
                let values = inner.bindings.iter().map(|binding| &binding.values);
                [&inner.item].into_iter().chain(values).chain(&inner.filter).collect()
            }
            Wins { pace, .. } => pace.iter().map(|pace| &pace.moves).collect(),
        }
    }
}

impl Formula {
    pub fn depth(&self) -> usize {
        let mut deepest = 0;
        let mut waiting = vec![(self, 1)];
        while let Some((formula, level)) = waiting.pop() {
            deepest = deepest.max(level);
            match &formula.kind {
                FormulaKind::Numeral { .. } => {}
                FormulaKind::Brackets(only) | FormulaKind::Unary(_, only) => waiting.push((only, level + 1)),
                FormulaKind::Binary(_, a, b) => waiting.extend([(&**a, level + 1), (&**b, level + 1)]),
            }
        }
        deepest
    }
}
