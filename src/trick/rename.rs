//! Puts expressions in place of names.

use crate::syntax::tree::{Expr, ExprKind, Name};

/// A copy in which each name that `meaning` knows is replaced. Names bound by a `for` are left alone.
pub fn renamed(expr: &Expr, meaning: &mut dyn FnMut(&Name) -> Option<ExprKind>) -> Expr {
    let mut copy = expr.clone();
    let mut waiting: Vec<(&mut Expr, Vec<String>)> = vec![(&mut copy, Vec::new())];
    while let Some((expr, mut bound)) = waiting.pop() {
        if let ExprKind::Name(name) = &expr.kind {
            if let Some(kind) =
                (!bound.contains(&name.text().to_lowercase())).then(|| meaning(name)).flatten()
            {
                expr.kind = kind;
            }
            continue;
        }
        use ExprKind::*;
        let parts: Vec<&mut Expr> = match &mut expr.kind {
            List(items) | Set(items) | Tuple(items) | Call(_, items) => items.iter_mut().collect(),
            Negate(a) | Not(a) => vec![a],
            Range(a, b) | Arithmetic(_, a, b) | Logic(_, a, b) | In(a, b) | Index(a, b) => vec![a, b],
            Compare(first, rest) => {
                rest.iter_mut().map(|(_, operand)| operand).chain([&mut **first]).collect()
            }
            Slice { list, from, to } => to.iter_mut().chain([list, from]).map(|part| &mut **part).collect(),
            If { condition, then, otherwise } => vec![condition, then, otherwise],
            Comprehension(parts) => {
                for binding in &mut parts.bindings {
                    waiting.push((&mut binding.values, bound.clone()));
                    bound.push(binding.name.text().to_lowercase());
                }
                parts.filter.iter_mut().chain([&mut parts.item]).collect()
            }
            Number(_) | Name(_) | Wins { .. } | CouldWin { .. } | WinningMoves => Vec::new(),
        };
        waiting.extend(parts.into_iter().map(|part| (part, bound.clone())));
    }
    copy
}
