//! The rules, compiled for one region: each move says which row it leads to, and which place in it.

use super::order::Axis;
use super::region::Region;
use super::setback::Setback;
use super::shared::Shared;
use super::tabulate::{PLACE, ROW, Tabulator};
use crate::budget::{Budget, Room};
use crate::solve::form::{
    Atom, Choice, Condition, Expr, Extent, Extents, Form, Move, Status, Variable, Variables, putting,
};

/// What is the same in every row is worked out once, given so many rows that are no longer than this.
const MANY_ROWS: usize = 8;
const LONGEST_COLUMN: usize = 1 << 17;
/// So many moves that are lines within a row are quicker as they are than listed.
const FEW_LINES: usize = 3;

pub type Ends = Vec<(Condition, Status)>;

pub struct Program {
    pub ends: Ends,
    pub moves: Vec<RowMove>,
    /// Those that stay in their row and do the same in every row.
    pub repeated: Vec<RowMove>,
    /// About how many cells a position's moves lead to, not counting ranges.
    pub breadth: f64,
    _room: Room,
}

pub struct RowMove {
    /// The part of its guard that is worth testing before the loops.
    pub opening: Condition,
    pub loops: Vec<Loop>,
    pub guard: Condition,
    /// Where it leads to a position of the region, or else to a place past the ends of its row.
    pub inside: Condition,
    pub row: Expr,
    pub place: Expr,
    pub score: Expr,
    /// Of the position that it leads to.
    pub ends: Ends,
    pub span: Span,
    pub shared: Option<Shared>,
}

pub struct Loop {
    pub variable: Variable,
    pub low: Expr,
    pub high: Expr,
}

/// The cells that one try of a move leads to.
pub enum Span {
    One,
    /// Every `stride`-th of a row, from the move's `place` back to this.
    Along {
        furthest: Expr,
        stride: usize,
    },
    /// One in every `stride`-th row, from the move's `row` back to this, each `shift` places on from the last.
    Across {
        furthest: Expr,
        stride: usize,
        shift: isize,
    },
}

struct Compiler<'a> {
    form: &'a Form,
    region: &'a Region,
    /// Those of the region, with the present move's choices.
    extents: Extents,
    /// Each inner dimension, in terms of the place along a row.
    digits: Vec<(usize, Expr)>,
    tabulator: Tabulator<'a>,
}

/// What a move adds to a number whose digits are these axes.
fn shift(each: &Move, axes: &[Axis]) -> Expr {
    let sign = |axis: &Axis| if axis.rises { -1 } else { 1 };
    axes.iter().fold(Expr::default(), |sum, axis| {
        sum.times(axis.extent.width()) + each.change(axis.dimension).times(sign(axis))
    })
}

fn digits(axes: &[Axis]) -> Vec<(usize, Expr)> {
    let digit = |(index, axis): (usize, &Axis)| {
        let stride: i128 = axes[index + 1..].iter().map(|later| later.extent.width()).product();
        let place = Expr::from(PLACE).quotient(Expr::number(stride));
        let is_first = axes[..index].iter().all(|earlier| earlier.width() == 1);
        let place = if is_first && axis.width() > 1 {
            place
        } else {
            place.remainder(Expr::number(axis.extent.width()))
        };
        (
            axis.dimension,
            if axis.rises { (-place).plus(axis.extent.high) } else { place.plus(axis.extent.low) },
        )
    };
    axes.iter().enumerate().map(digit).collect()
}

impl Program {
    pub fn of(form: &Form, region: &Region, budget: &Budget) -> Result<Program, Setback> {
        let (extents, tabulator) = (region.extents.clone(), Tabulator::new(region.cells(), budget));
        let mut compiler = Compiler { form, region, extents, digits: digits(&region.inner), tabulator };
        let (mut moves, mut repeated, mut breadth) = (Vec::new(), Vec::new(), 0.0);
        let ends = compiler.ends(&Condition::clone);
        let in_row = form
            .moves
            .iter()
            .zip(&region.holds_range)
            .filter(|(each, is_range)| !**is_range && compiler.is_repeated(each));
        let are_lines =
            in_row.clone().count() <= FEW_LINES && in_row.clone().all(|(each, _)| compiler.is_line(each));
        for (each, &holds_range) in form.moves.iter().zip(&region.holds_range) {
            if !compiler.begin(each) {
                continue;
            }
            let compiled = match holds_range.then(|| compiler.range(each)).flatten() {
                Some(range) => {
                    moves.push(compiler.leaks(each));
                    range
                }
                None => compiler.single(each),
            };
            breadth += compiled
                .loops
                .iter()
                .map(|each| compiler.extents[each.variable].width() as f64)
                .product::<f64>();
            if !are_lines && !holds_range && compiler.is_repeated(each) {
                repeated.push(compiled)
            } else {
                moves.push(compiled)
            }
        }
        for failure in &form.failures {
            moves.extend(compiler.begin(failure).then(|| compiler.failure(failure)));
        }
        let Tabulator { room, setback, .. } = compiler.tabulator;
        setback.map_or(Ok(Program { ends, moves, repeated, breadth, _room: room }), Err)
    }

    pub fn has_ranges(&self) -> bool {
        self.moves.iter().any(|each| !matches!(each.span, Span::One))
    }
}

impl Compiler<'_> {
    fn has_columns(&self) -> bool {
        self.region.rows() >= MANY_ROWS && self.region.width() <= LONGEST_COLUMN
    }

    fn is_repeated(&self, each: &Move) -> bool {
        let own = self.region.inner_variables();
        let stays = |(dimension, value): &(usize, Expr)| {
            Expr::dimension(*dimension).reads().is_within(own)
                && value.reads().is_within(own.and(Variables::CHOICES))
        };
        self.has_columns()
            && each.score.as_number() == Some(0)
            && each.depends_on().is_within(own.and(Variables::CHOICES))
            && each.changes.iter().all(stays)
    }

    fn is_line(&self, each: &Move) -> bool {
        let mut parts = each.guard.parts().into_iter().chain(each.changes.iter().map(|(_, value)| value));
        self.region.inner.len() == 1
            && each.choices.is_empty()
            && parts.all(|part| part.operations().next().is_none())
    }

    /// False if the move can be made nowhere in the region.
    fn begin(&mut self, each: &Move) -> bool {
        self.extents = self.region.extents.clone();
        each.choose_within(&mut self.extents) && self.extents.truth(&each.guard) != Some(false)
    }

    fn expr(&mut self, expr: &Expr) -> Expr {
        let expr = self.tabulator.without_calls(expr, &self.extents);
        let mut extents = self.extents.clone();
        extents[PLACE] = Extent::new(0, self.region.width() as i128);
        extents[ROW] = Extent::new(0, self.region.rows() as i128);
        if !extents.is_safe(&expr) {
            self.tabulator.setback.get_or_insert(Setback::Unsuited);
            return Expr::default();
        }
        let expr = expr.rewritten(&mut |atom| {
            let is_it =
                |(dimension, _): &&(usize, Expr)| *atom == Atom::Variable(Variable::Dimension(*dimension));
            self.digits.iter().find(is_it).map(|(_, digit)| digit.clone())
        });
        if self.has_columns() { self.tabulator.with_columns(&expr, self.region.width()) } else { expr }
    }

    fn condition(&mut self, condition: &Condition) -> Condition {
        match &self.extents.pruned(condition) {
            Condition::All(parts) => Condition::all(parts.iter().map(|part| self.condition(part))),
            Condition::Any(parts) => Condition::any(parts.iter().map(|part| self.condition(part))),
            Condition::NotNegative(expr) if let Some(run) = self.as_run(expr) => run,
            test @ (Condition::Zero(expr) | Condition::NotZero(expr))
                if let Some((one, other)) = self.as_run(expr).zip(self.as_run(&-expr.clone())) =>
            {
                if matches!(test, Condition::Zero(_)) { one.and(other) } else { !one.and(other) }
            }
            test => test.map(&mut |expr| self.expr(expr)),
        }
    }

    /// In a row of several axes, a number that is linear in the first and reads no other is not negative in one run of
    /// places, which is found without a look at each.
    fn as_run(&mut self, expr: &Expr) -> Option<Condition> {
        let [axis, _, ..] = self.region.inner[..] else { return None };
        let (factor, rest) = expr.split(Variable::Dimension(axis.dimension))?;
        let (rest, factor) =
            (rest.plus(factor * i128::from(axis.value(0))), if axis.rises { -factor } else { factor });
        let is_small = self.extents.extent(&rest).magnitude().max(factor.abs()) < 1 << 30;
        (factor != 0 && is_small && !rest.reads().meets(self.region.inner_variables())).then_some(())?;
        let stride = (self.region.width() / axis.width()) as i128;
        let end = self.expr(&rest.quotient(Expr::number(factor.abs()))).times(stride);
        Some(Condition::NotNegative(if factor > 0 {
            end + PLACE.into()
        } else {
            end.plus(stride - 1) - PLACE.into()
        }))
    }

    /// Of the position that a condition is made to speak of.
    fn ends(&mut self, of: &dyn Fn(&Condition) -> Condition) -> Ends {
        let all = self
            .form
            .ends
            .iter()
            .map(|(end, status)| (end, *status))
            .chain([(&self.region.corner, Status::Fails)]);
        let ends = all.map(|(end, status)| (self.condition(&of(end)), status));
        ends.filter(|(end, _)| *end != Condition::NEVER).collect()
    }

    /// Each is not negative if the move stays on the right side of one face of the region, in that dimension.
    fn faces(&self, each: &Move) -> Vec<(usize, Expr)> {
        let of = |(dimension, value): &(usize, Expr)| {
            let side = self.region.extents.dimensions[*dimension];
            [value.clone().plus(-side.low), (-value.clone()).plus(side.high)].map(|face| (*dimension, face))
        };
        each.changes.iter().flat_map(of).collect()
    }

    /// The least and the greatest value of a choice.
    fn ends_of<'e>(&self, choice: &Choice, limits: impl IntoIterator<Item = &'e Expr>) -> (Expr, Expr) {
        let ((mut lows, mut highs), extent) = (choice.ends(limits), self.extents[choice.variable]);
        // Conditions are pruned on the strength of this extent, so the choice must keep to it.
        lows.push(Expr::number(extent.low));
        highs.push(Expr::number(extent.high));
        (Expr::greatest(lows), Expr::least(highs))
    }

    fn loops(&mut self, choices: &[Choice]) -> Vec<Loop> {
        let one = |choice: &Choice| {
            let (low, high) = self.ends_of(choice, choice.all_limits());
            Loop { variable: choice.variable, low: self.expr(&low), high: self.expr(&high) }
        };
        choices.iter().map(one).collect()
    }

    fn single(&mut self, each: &Move) -> RowMove {
        // A move that is listed once for all rows cannot be cut short by what one row allows.
        let mut choices = each.choices.clone();
        if self.is_repeated(each) {
            let own = self.region.inner_variables().and(Variables::CHOICES);
            choices.iter_mut().for_each(|choice| choice.implied.retain(|limit| limit.reads().is_within(own)));
        }
        let mut opening = each.guard.clone().conjuncts();
        opening.retain(|part| !choices.is_empty() && !part.reads().meets(Variables::CHOICES));
        let mut faces = self.faces(each);
        if !self.is_repeated(each) {
            // A move past the ends of the first axis along a row finds no cell there in any case.
            faces.retain(|(dimension, _)| {
                self.region.inner.first().is_none_or(|axis| axis.dimension != *dimension)
            });
        }
        RowMove {
            opening: self.condition(&Condition::all(opening)),
            loops: self.loops(&choices),
            guard: self.condition_with_limits(each, &choices),
            inside: self
                .condition(&Condition::all(faces.into_iter().map(|(_, face)| Condition::not_negative(face)))),
            row: self.expr(&(shift(each, &self.region.outer) + ROW.into())),
            place: self.expr(&(shift(each, &self.region.inner) + PLACE.into())),
            score: self.expr(&each.score),
            ends: self.ends(&|end| each.leads_to(end)),
            span: Span::One,
            shared: self.region.shared(each).map(|Shared { of_position, of_choice }| Shared {
                of_position: self.condition(&of_position),
                of_choice: self.condition(&of_choice),
            }),
        }
    }

    fn condition_with_limits(&mut self, each: &Move, choices: &[Choice]) -> Condition {
        let limits = choices.iter().flat_map(Choice::all_limits).cloned().map(Condition::not_negative);
        self.condition(&Condition::all(limits).and(each.guard.clone()))
    }

    /// It leads nowhere that is known.
    fn failure(&mut self, each: &Move) -> RowMove {
        RowMove { inside: Condition::NEVER, ends: Vec::new(), shared: None, ..self.single(each) }
    }

    /// Where a range may lead to a legal position outside the region.
    fn leaks(&mut self, each: &Move) -> RowMove {
        let legal = self.form.legal();
        let sides = self
            .region
            .outer
            .iter()
            .chain(&self.region.inner)
            .filter(|axis| each.change(axis.dimension) != Expr::default());
        let beyond = sides.flat_map(|axis| {
            let value = Expr::dimension(axis.dimension);
            [value.clone().plus(-axis.extent.high - 1), (-value).plus(axis.extent.low - 1)]
        });
        let guard = Condition::any(
            beyond.map(|face| each.needs(&Condition::not_negative(face).and(legal.clone())).0),
        );
        self.failure(&Move::standing_still(each.rule, guard))
    }

    /// `None` if its cells do not lie on a line whose least can be kept up from row to row.
    fn range(&mut self, each: &Move) -> Option<RowMove> {
        let (choice, earlier) = each.choices.split_last()?;
        let (row, place) = (shift(each, &self.region.outer), shift(each, &self.region.inner));
        let (rows, places) = (row.split(choice.variable)?.0, place.split(choice.variable)?.0);
        let (inner, faces) = (self.region.inner_variables(), self.faces(each));
        let (mut limits, fixed): (Vec<Expr>, Vec<Expr>) =
            faces.into_iter().map(|(_, face)| face).partition(|face| face.reads().has(choice.variable));
        limits.extend(choice.all_limits().cloned());
        if row.reads().meets(inner)
            || (rows, places) == (0, 0)
            || (rows != 0 && !self.slides(each, choice, rows))
        {
            return None;
        }
        // Across rows, the limits that differ along a row are those of the row's ends and of illegal cells.
        limits.retain(|limit| rows == 0 || !limit.reads().meets(inner));
        let (low, high) = self.ends_of(choice, &limits);
        let has_some = Condition::all(
            fixed.into_iter().chain([high.clone() - low.clone()]).map(Condition::not_negative),
        );
        let (nearest, furthest) = if (rows, places) < (0, 0) { (low, high) } else { (high, low) };
        let mut at = |expr: &Expr, own: Variable, end: &Expr| {
            self.expr(&(expr.rewritten(&mut putting(choice.variable, end)) + own.into()))
        };
        let span = match rows {
            0 => {
                Span::Along { furthest: at(&place, PLACE, &furthest), stride: places.unsigned_abs() as usize }
            }
            _ => Span::Across {
                furthest: at(&row, ROW, &furthest),
                stride: usize::try_from(rows.unsigned_abs()).ok()?,
                shift: isize::try_from(-places * rows.signum()).ok()?,
            },
        };
        let (row, place) = (at(&row, ROW, &nearest), at(&place, PLACE, &nearest));
        let guard = self.condition_with_limits(each, earlier).and(self.condition(&has_some));
        let (loops, score) = (self.loops(earlier), self.expr(&each.score));
        Some(RowMove {
            opening: Condition::ALWAYS,
            loops,
            guard,
            inside: Condition::ALWAYS,
            row,
            place,
            score,
            ends: Vec::new(),
            span,
            shared: None,
        })
    }

    /// Whether a range across rows is the same all along a row, and once off the row's end never comes back.
    fn slides(&self, each: &Move, choice: &Choice, rows: i128) -> bool {
        let inner = self.region.inner_variables();
        let keeps_to_its_way = |(index, axis): (usize, &Axis)| {
            let change = each.change(axis.dimension);
            let (factor, extent) =
                (change.split(choice.variable).map_or(0, |split| split.0), self.extents.extent(&change));
            factor == 0
                || (index == 0 && rows < 0 && if factor > 0 { extent.low >= 0 } else { extent.high <= 0 })
        };
        choice.limits.iter().all(|limit| !limit.reads().meets(inner))
            && self.region.inner.iter().enumerate().all(keeps_to_its_way)
    }
}
