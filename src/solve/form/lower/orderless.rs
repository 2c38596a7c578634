//! A list whose order the rules cannot see is a set, for as long as it has no item twice.

use crate::game::sees_order;
use crate::rules::{Action, Fold, Input, MoveRule, Op, Place, Rules, Term, Type};

/// Those of the lists that moves replace whose order does not matter, and rules that read no place of them.
/// `None` if there are none.
pub fn orderless_lists(rules: &Rules) -> Option<(Vec<usize>, Rules)> {
    let lists = rules.names.vars.iter().enumerate().filter(|(_, (_, kind))| *kind == Type::List);
    let mut found: Option<(Vec<usize>, Rules)> = None;
    for (var, _) in lists {
        let (mut vars, mut respelt) = found.clone().unwrap_or_else(|| (Vec::new(), rules.clone()));
        // The memory of moves knows them by their places.
        if !rules.remembers_moves() {
            respelt.moves.iter_mut().for_each(|rule| choose_items(rule, var));
        }
        let is_replaced = rules.effects().any(|effect| matches!(effect.place, Place::Var(set) if set == var));
        if is_replaced && !sees_order_of(&respelt, var) {
            vars.push(var);
            found = Some((vars, respelt));
        }
    }
    found
}

fn sees_order_of(rules: &Rules, var: usize) -> bool {
    let in_rule = |rule: &MoveRule| {
        let new =
            rule.effects().iter().filter(|effect| matches!(effect.place, Place::Var(set) if set == var));
        let in_any_order = Vec::from_iter(rule.choices().chain(new.map(|effect| &effect.value)));
        let sees = |term: &Term| {
            sees_order(term, Input::ListVar(var), in_any_order.iter().any(|other| std::ptr::eq(*other, term)))
        };
        rule.terms().into_iter().any(sees)
    };
    rules.moves.iter().any(in_rule)
        || rules.end_terms().any(|term| sees_order(term, Input::ListVar(var), false))
        || rules.effects().any(|effect| matches!(effect.place, Place::VarAt(set, _) if set == var))
}

/// Makes `for i in 1..size(left)` choose an item, if `i` stands only in `left[i]` and `without(left, i)`.
fn choose_items(rule: &mut MoveRule, var: usize) {
    let is_list = |term: &Term| matches!(term, Term::Read(Input::ListVar(read)) if *read == var);
    let are_places = |values: &Term| {
        matches!((values, values.arguments()), (Term::Apply(Op::Range, ..), [Term::Number(1), last])
            if matches!(last, Term::Apply(Op::Fold(Fold::Size), list, _) if list.len() == 1 && is_list(&list[0])))
    };
    let Action::Long(long) = &rule.action else { return };
    let Some(slot) = long.loops.iter().position(|(_, values)| are_places(values)) else { return };
    let mut respelt = rule.clone();
    if respelt.terms_mut().into_iter().all(|term| by_item(term, slot, &is_list))
        && let Action::Long(long) = &mut respelt.action
    {
        long.loops[slot].1 = Term::Read(Input::ListVar(var));
        *rule = respelt;
    }
}

/// False if the local is read as anything but a place of the list.
fn by_item(term: &mut Term, slot: usize, is_list: &impl Fn(&Term) -> bool) -> bool {
    let Term::Apply(op, arguments, span) = term else {
        return !matches!(term, Term::Local(read) if *read == slot);
    };
    match (&op, &mut **arguments) {
        (Op::Index, [list, Term::Local(read)]) if *read == slot && is_list(list) => *term = Term::Local(slot),
        (Op::Without, [list, Term::Local(read)]) if *read == slot && is_list(list) => {
            (*op, arguments[1]) = (Op::Difference, Term::apply(Op::Gather, [Term::Local(slot)], span));
        }
        (_, arguments) => return arguments.iter_mut().all(|argument| by_item(argument, slot, is_list)),
    }
    true
}
