//! A part of a rule that the normal form has no operation for, such as `sum(digits(pile))`. The evaluator works it out.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::budget::{Budget, Meter, Stop};
use crate::rules::{self, Evaluator, Input, Op, Position, Scene, Term};
use crate::source::{Source, Span};

/// A call that gives more than this counts as failing, so that sums and products of calls have bounds.
pub const LARGEST_RESULT: i64 = 1 << 40;
const QUICK_STEPS: u64 = 5000;

/// A term that reads its arguments as if they were piles.
#[derive(Debug)]
pub struct Function {
    /// Tells it from the other functions of its form.
    pub number: usize,
    pub term: Term,
    pub span: Span,
}

/// What is wanted of the result, which is taken as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// 1 if working it out is a fault. The other parts are then 0.
    Fails,
    Size,
    First,
    /// Its place is one more argument, after the function's own.
    Item,
    /// 1 if it has the number that is one more argument.
    Holds,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub function: Arc<Function>,
    pub part: Part,
}

/// Makes calls, and remembers the last.
pub struct Caller {
    evaluator: Evaluator,
    arguments: Position,
    function: Option<usize>,
    result: Option<Vec<i64>>,
    /// Whether each call gets a few steps of its own, in place of a budget.
    is_quick: bool,
}

impl Caller {
    pub fn new(budget: &Budget) -> Caller {
        Caller {
            evaluator: Evaluator::new(budget),
            arguments: Position::default(),
            function: None,
            result: None,
            is_quick: false,
        }
    }

    pub fn quick() -> Caller {
        Caller { is_quick: true, ..Caller::new(&Budget::default()) }
    }

    /// `None` if it fails.
    pub fn result(&mut self, function: &Function, arguments: &[i64]) -> Result<Option<&[i64]>, Stop> {
        if self.function != Some(function.number) || self.arguments.piles != arguments {
            self.function = None;
            arguments.clone_into(&mut self.arguments.piles);
            self.evaluator.reset();
            if self.is_quick {
                self.evaluator.meter = Meter::new(&Budget::default().trial(QUICK_STEPS));
            }
            let is_small = |item: &i64| (-LARGEST_RESULT..=LARGEST_RESULT).contains(item);
            self.result =
                match self.evaluator.items(&function.term, &Scene::at(&self.arguments, &function.span)) {
                    Ok(items) => items.iter().all(is_small).then_some(items),
                    Err(fault) => fault.stop().map_or(Ok(None), Err)?,
                };
            self.function = Some(function.number);
        }
        Ok(self.result.as_deref())
    }

    pub fn value(&mut self, call: &Call, arguments: &[i64]) -> Result<i64, Stop> {
        let (place, own) = match (call.part, arguments.split_last()) {
            (Part::Item | Part::Holds, Some((&place, own))) => (place, own),
            _ => (0, arguments),
        };
        Ok(match (call.part, self.result(&call.function, own)?) {
            (Part::Fails, result) => result.is_none().into(),
            (_, None) => 0,
            (Part::Size, Some(items)) => items.len() as i64,
            (Part::Holds, Some(items)) => items.contains(&place).into(),
            (_, Some(items)) => {
                usize::try_from(place).ok().and_then(|place| items.get(place)).map_or(0, |item| *item)
            }
        })
    }
}

impl Function {
    /// Of its one argument. No fault of a call is shown, so it needs no place in a file.
    pub fn divisors() -> Function {
        let (argument, span) = (Term::Read(Input::Pile(0)), Span::new(&Source::new("", ""), 0..0));
        Function { number: 0, term: Term::apply(Op::Divisors, [argument], &span), span }
    }
}

impl Call {
    /// Whether it is this function of its one argument.
    pub fn is(&self, function: rules::Function) -> bool {
        self.op() == Some(&Op::Function(function))
    }

    /// If it is one operation on its one argument.
    pub fn op(&self) -> Option<&Op> {
        let Term::Apply(op, parts, _) = &self.function.term else { return None };
        matches!(parts[..], [Term::Read(Input::Pile(0))]).then_some(op)
    }

    /// If every argument is known, and it is quickly worked out.
    pub fn of_numbers(&self, arguments: impl Iterator<Item = Option<i128>>) -> Option<i64> {
        let arguments: Vec<i64> = arguments.map(|number| number?.try_into().ok()).collect::<Option<_>>()?;
        Caller::quick().value(self, &arguments).ok()
    }
}

impl Ord for Call {
    fn cmp(&self, other: &Call) -> Ordering {
        (self.function.number, self.part).cmp(&(other.function.number, other.part))
    }
}

impl PartialOrd for Call {
    fn partial_cmp(&self, other: &Call) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Call {
    fn eq(&self, other: &Call) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Call {}
