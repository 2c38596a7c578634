//! Works out in advance the parts of a program that would be the same many times over.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::setback::Setback;
use crate::budget::{Budget, Room};
use crate::solve::form::{
    Atom, Call, Caller, Expr, Extent, Extents, LANES, Lanes, Operation, Part, SPARE_CHOICES, Table, Variable,
    Variables,
};

/// The place along a row, and the number of the row.
pub const PLACE: Variable = Variable::Choice(SPARE_CHOICES.start);
pub const ROW: Variable = Variable::Choice(SPARE_CHOICES.start + 1);

/// What a function of one argument gives for each value of it.
struct Results {
    arguments: Extent,
    fails: Table,
    /// Where the items of each result begin, and then where they end.
    starts: Table,
    items: Table,
}

pub struct Tabulator<'b> {
    budget: &'b Budget,
    /// The longest table of a function that is worth making.
    most: i128,
    functions: BTreeMap<usize, Results>,
    columns: BTreeMap<Expr, Table>,
    numbers: u64,
    pub room: Room,
    /// The first setback. What was worked out after it is void.
    pub setback: Option<Setback>,
}

impl<'b> Tabulator<'b> {
    pub fn new(cells: f64, budget: &'b Budget) -> Tabulator<'b> {
        let (functions, columns, numbers, setback) = Default::default();
        let most = (4.0 * cells).min(1e7) as i128;
        Tabulator { budget, most, functions, columns, numbers, room: budget.room(), setback }
    }

    fn claim(&mut self, numbers: usize) -> Result<(), Setback> {
        self.numbers += numbers as u64;
        Ok(self.room.resize(0, 16 * self.numbers)?)
    }

    /// Puts look-ups in place of the calls of one argument.
    pub fn without_calls(&mut self, expr: &Expr, extents: &Extents) -> Expr {
        expr.rewritten(&mut |atom| {
            let Atom::Operation(operation) = atom else { return None };
            let Operation::Call(call, arguments) = &**operation else { return None };
            let arguments: Vec<Expr> =
                arguments.iter().map(|argument| self.without_calls(argument, extents)).collect();
            let is_short = extents.extent(arguments.first()?).width() <= self.most;
            if arguments.len() != 1 + usize::from(call.part == Part::Item)
                || call.part == Part::Holds
                || !is_short
                || self.setback.is_some()
            {
                return Some(Expr::call(call.clone(), arguments));
            }
            self.looked_up(call, &arguments, extents).map_err(|setback| self.setback = Some(setback)).ok()
        })
    }

    fn looked_up(&mut self, call: &Call, arguments: &[Expr], extents: &Extents) -> Result<Expr, Setback> {
        let (number, wanted) = (call.function.number, extents.extent(&arguments[0]));
        if self.functions.get(&number).is_none_or(|known| known.arguments.hull(wanted) != known.arguments) {
            let results = self.results(call, wanted)?;
            self.functions.insert(number, results);
        }
        let Results { arguments: known, fails, starts, items } = &self.functions[&number];
        let place = arguments[0].clone().plus(-known.low);
        let start = |more: i64| Expr::item(starts.clone(), place.clone().plus(more));
        Ok(match call.part {
            Part::Fails if fails.greatest == 0 => Expr::default(),
            Part::Fails => Expr::item(fails.clone(), place),
            Part::Size => Expr::item(
                Table::new(starts.items.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>()),
                place,
            ),
            Part::First | Part::Holds => Expr::item(items.clone(), place),
            Part::Item => Expr::item(items.clone(), start(0) + arguments[1].clone()),
        })
    }

    fn results(&mut self, call: &Call, arguments: Extent) -> Result<Results, Setback> {
        self.claim(3 * arguments.width() as usize)?;
        let (mut caller, mut fails, mut starts, mut items) =
            (Caller::new(self.budget), Vec::new(), vec![0], Vec::new());
        // A number that fails still takes a place, so that each argument's is its own.
        let nothing: &[i64] = if call.function.term.has_items() { &[] } else { &[0] };
        for argument in arguments.low..=arguments.high {
            let result =
                caller.result(&call.function, &[i64::try_from(argument).map_err(|_| Setback::Unsuited)?])?;
            fails.push(result.is_none().into());
            items.extend(result.unwrap_or(nothing));
            starts.push(items.len() as i64);
            if let Some(more @ [_, _, ..]) = result {
                self.claim(more.len())?;
            }
        }
        Ok(Results {
            arguments,
            fails: Table::new(fails),
            starts: Table::new(starts),
            items: Table::new(items),
        })
    }

    /// Puts look-ups in place of the operations that read only the place along a row, as they are the same in all rows.
    pub fn with_columns(&mut self, expr: &Expr, width: usize) -> Expr {
        let reads_only_place = |(atom, _): &(Atom, i128)| atom.reads() == Variables::only(PLACE);
        let (mut own, mut rest): (Vec<_>, Vec<_>) = expr.terms.iter().cloned().partition(reads_only_place);
        let mut sum = Expr::number(expr.constant);
        if own.iter().any(|(atom, _)| matches!(atom, Atom::Operation(_))) {
            let constant = if rest.is_empty() { std::mem::take(&mut sum).constant } else { 0 };
            match self.column(Expr { terms: std::mem::take(&mut own), constant }, width) {
                Ok(column) => sum = sum + Expr::item(column, PLACE.into()),
                Err(setback) => self.setback = Some(setback),
            }
        }
        rest.extend(own);
        let this = RefCell::new(self);
        let inside = |part: &Expr| this.borrow_mut().with_columns(part, width);
        let terms = rest.into_iter().map(|(atom, factor)| match atom {
            Atom::Variable(variable) => Expr::from(variable).times(factor),
            Atom::Operation(operation) => {
                operation.map(inside, |condition| condition.map(&mut { inside })).times(factor)
            }
        });
        sum + Expr::sum(terms)
    }

    fn column(&mut self, expr: Expr, width: usize) -> Result<Table, Setback> {
        if let Some(known) = self.columns.get(&expr) {
            return Ok(known.clone());
        }
        self.claim(width)?;
        self.budget.spend(width as u64)?;
        let (mut lanes, mut numbers) =
            (Lanes::new(Vec::new(), PLACE, self.budget), Vec::with_capacity(width));
        for base in (0..width).step_by(LANES) {
            let all = 0..LANES.min(width - base);
            lanes.numbers[PLACE] = base as i64;
            numbers.extend(&*lanes.values(&expr, &all).listed(&all));
        }
        lanes.check()?;
        Ok(self.columns.entry(expr).or_insert(Table::new(numbers)).clone())
    }
}
