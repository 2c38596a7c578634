//! Two piles whose order does not matter need only the half of an array in which the first is no larger.

use crate::solve::form::{Condition, Expr, Form, Move, Status};

/// More moves than this are quicker when they are the same in every row, which folding undoes.
const MOST_MOVES: usize = 8;

/// The same game, with moves that keep the piles sorted. `None` for ranges, which would turn at the fold.
pub fn folded(form: &Form) -> Option<Form> {
    let has_two_piles = form.dimensions.piles == Some(2) && form.kept.starts_with(&[0, 1]);
    if !has_two_piles
        || form.moves.len() > MOST_MOVES
        || form.moves.iter().any(|each| !each.choices.is_empty())
    {
        return None;
    }
    let mut moves = Vec::new();
    for each in &form.moves {
        if form.extents().extent(&(each.change(0) - each.change(1))).high <= 0 {
            moves.push(each.clone());
            continue;
        }
        let stays_sorted = Condition::not_negative(each.after(1) - each.after(0));
        let others = each.changes.iter().filter(|(dimension, _)| *dimension > 1).cloned();
        let changes = [(0, each.after(1)), (1, each.after(0))].into_iter().chain(others).collect();
        moves.push(Move { guard: each.guard.clone().and(stays_sorted.clone()), ..each.clone() });
        moves.push(Move { guard: each.guard.clone().and(!stays_sorted), changes, ..each.clone() });
    }
    let mut folded = form.clone();
    folded.moves = moves;
    folded.ends.push((!Condition::not_negative(Expr::dimension(1) - Expr::dimension(0)), Status::Fails));
    Some(folded)
}
