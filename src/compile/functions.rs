//! A file's own functions. Each call is checked as if the body stood in its place, so no term holds a call.

use std::sync::Arc;

use super::checker::{Checked, Checker, Meaning, Parameter, Reported};
use super::mistake::Mistake;
use super::names::same_but_for_case;
use crate::rules::{Term, Type};
use crate::source::Span;
use crate::syntax::MAX_DEPTH;
use crate::syntax::tree::{Expr, OwnFunction};

/// The most parts that the calls of one file may add, since calls within calls multiply.
const MOST_UNFOLDED: usize = 100_000;

impl Checker {
    /// Its place among the file's names, and among its declarations.
    pub fn own_function(&self, text: &str) -> Option<(usize, usize)> {
        let functions =
            self.globals.iter().enumerate().filter_map(|(global, (name, declared))| match declared.meaning {
                Meaning::Function(index) if same_but_for_case(name, text) => {
                    Some((name != text, (global, index)))
                }
                _ => None,
            });
        functions.min().map(|(_, places)| places)
    }

    /// For looking over a body before there is any call.
    pub fn bind_parameters(&mut self, function: &OwnFunction) {
        for (place, parameter) in function.parameters.iter().enumerate() {
            if let Some(first) =
                function.parameters[..place].iter().find(|other| other.text() == parameter.text())
            {
                self.report(Mistake::DeclaredTwice(first.0.clone()), &parameter.0);
            }
            self.locals.push(parameter.text().to_owned());
        }
    }

    pub fn own_call(
        &mut self,
        (global, index): (usize, usize),
        arguments: &[Expr],
        span: &Span,
    ) -> Checked<(Term, Type)> {
        self.globals[global].used = true;
        let function = Arc::clone(self.functions.get(&index).ok_or(Reported)?);
        if arguments.len() != function.parameters.len() {
            return Err(self.report(Mistake::WrongCount(function.heading.clone()), span));
        }
        // An argument that the body never uses must be right too.
        self.each(arguments, Checker::expr)?;
        let parameters = function.parameters.iter().zip(arguments).map(|(name, argument)| Parameter {
            name: name.text().to_owned(),
            argument: argument.clone(),
            locals: self.locals.clone(),
            parameters: Arc::clone(&self.parameters),
        });
        let parameters = parameters.collect();
        Ok(match self.unfold(&function.body, Vec::new(), parameters, span)? {
            (Term::Apply(op, arguments, _), kind) => (Term::Apply(op, arguments, span.clone()), kind),
            plain => plain,
        })
    }

    /// A parameter stands for its argument, with the names that the call could see.
    pub fn argument(&mut self, place: usize, span: &Span) -> Checked<(Term, Type)> {
        let parameters = Arc::clone(&self.parameters);
        let Parameter { argument, locals, parameters, .. } = &parameters[place];
        self.unfold(argument, locals.clone(), Arc::clone(parameters), span)
    }

    fn unfold(
        &mut self,
        expr: &Expr,
        mut locals: Vec<String>,
        parameters: Arc<[Parameter]>,
        span: &Span,
    ) -> Checked<(Term, Type)> {
        if self.unfolded > MOST_UNFOLDED {
            return Err(Reported);
        }
        self.unfolded += size(expr);
        if self.unfolded > MOST_UNFOLDED || self.depth + expr.depth() > MAX_DEPTH {
            self.unfolded = usize::MAX;
            return Err(self.report(Mistake::TooManyCalls, span));
        }
        // The loops round this place keep their slots, though their names are out of sight.
        locals.resize(self.locals.len(), String::new());
        let outer = (
            std::mem::replace(&mut self.locals, locals),
            std::mem::replace(&mut self.parameters, parameters),
        );
        let checked = self.expr(expr);
        (self.locals, self.parameters) = outer;
        checked
    }
}

fn size(expr: &Expr) -> usize {
    1 + expr.parts().into_iter().map(size).sum::<usize>()
}
