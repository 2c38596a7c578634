//! Puts the values of constants into terms, and works out the parts that then need no position.

use crate::budget::{Budget, Stop};
use crate::rules::{Evaluator, MAX_ITEMS, Op, Rules, Scene, Term};

pub struct Lowering<'a> {
    /// A constant whose value is not yet known stands for itself.
    values: &'a [Term],
    evaluator: Evaluator,
    /// How many more items may be worked out in advance and kept.
    spare_items: usize,
}

impl<'a> Lowering<'a> {
    pub fn new(values: &'a [Term], budget: &Budget) -> Lowering<'a> {
        Lowering { values, evaluator: Evaluator::new(budget), spare_items: 4 * MAX_ITEMS }
    }

    pub fn rules(&mut self, rules: &mut Rules) -> Result<(), Stop> {
        rules.terms_mut().try_for_each(|term| self.term(term))
    }

    pub fn term(&mut self, term: &mut Term) -> Result<(), Stop> {
        match term {
            Term::Constant { index, .. } => *term = self.values[*index].clone(),
            Term::Apply(_, arguments, _) => {
                arguments.iter_mut().try_for_each(|argument| self.term(argument))?;
                if let Some(simpler) = self.simplified(term)? {
                    *term = simpler;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn simplified(&mut self, term: &Term) -> Result<Option<Term>, Stop> {
        let Term::Apply(op, arguments, span) = term else { return Ok(None) };
        match (op, &**arguments) {
            (Op::If, [Term::Number(truth), then, otherwise]) => {
                return Ok(Some(if *truth != 0 { then } else { otherwise }.clone()));
            }
            (Op::And, [Term::Number(0), _]) => return Ok(Some(Term::Number(0))),
            (Op::Or, [Term::Number(1), _]) => return Ok(Some(Term::Number(1))),
            (Op::And | Op::Or, [Term::Number(_), rest]) => return Ok(Some(rest.clone())),
            // A range stays two numbers, however many lie between them.
            (Op::Range, _) => return Ok(None),
            _ if !is_closed(term, usize::MAX) || (term.has_items() && self.spare_items == 0) => {
                return Ok(None);
            }
            _ => {}
        }
        self.evaluator.reset();
        match self.evaluator.value(term, &Scene::of_constants(&[], span)) {
            Ok(value) => {
                if let Term::Items(items) = &value {
                    self.spare_items = self.spare_items.saturating_sub(items.len());
                }
                Ok(Some(value))
            }
            // The fault is an error only if play gets there.
            Err(fault) => fault.stop().map_or(Ok(None), Err),
        }
    }
}

/// Whether a term needs nothing from outside, given that the locals from `first_bound` on are its own.
fn is_closed(term: &Term, first_bound: usize) -> bool {
    match term {
        Term::Number(_) | Term::Items(_) => true,
        Term::Local(slot) => *slot >= first_bound,
        Term::Constant { .. } | Term::Read(_) | Term::Apply(Op::Question(_), ..) => false,
        Term::Apply(op, arguments, _) => {
            let first_bound = if let Op::For(slot) = op { first_bound.min(*slot) } else { first_bound };
            arguments.iter().all(|argument| is_closed(argument, first_bound))
        }
    }
}
