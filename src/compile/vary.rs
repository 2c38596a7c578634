//! Checks a `vary` line, and works out the values of its name.

use super::checker::{Checked, Checker, Reported};
use super::family::{Declarations, Domain, Runs, Varied, merged, runs_of};
use super::mistake::Mistake;
use crate::budget::Budget;
use crate::failure::{Failure, Fallible};
use crate::rules::{Bounds, Clause, Evaluator, Interval, MAX_ITEMS, Op, Term, Type};
use crate::syntax::spells;
use crate::syntax::tree::{self, Arithmetic, Comparison, Expr, ExprKind, Name};

const MAX_VARIED: usize = 32;
/// The values of a dependent name are gathered from so many members at most, and else only bounded.
const MOST_GATHERED: usize = 4096;
/// The steps in which a family must show that it has a member.
const FIRST_MEMBER_STEPS: u64 = 200_000_000;

/// One name of a `vary` line.
#[derive(Clone, Copy)]
pub struct VaryLine<'a> {
    pub name: &'a Name,
    pub written: &'a tree::Domain,
    /// The value or values that `--set` picks.
    pub pick: Option<&'a Expr>,
}

/// Passes on a mistake that has been reported.
macro_rules! checked {
    ($checked:expr) => {
        match $checked {
            Ok(value) => value,
            Err(Reported) => return Ok(Err(Reported)),
        }
    };
}

impl Checker {
    pub fn define_varied(
        &mut self,
        index: usize,
        line: VaryLine,
        all: &mut Declarations,
        budget: &Budget,
    ) -> Fallible<Checked<Type>> {
        if let tree::Domain::Values(values) = line.written
            && let [Expr { kind: ExprKind::Call(function, arguments), span }] = &values[..]
            && spells(function.text(), "subsets")
            && self.own_function(function.text()).is_none()
        {
            let [items, size] = &arguments[..] else {
                return Ok(Err(
                    self.report(Mistake::WrongArguments { function: "subsets", example: "1..9, 3" }, span)
                ));
            };
            return self.define_subsets(index, line, (items, size, &values[0]), all, budget);
        }
        let (name, parts) = (line.name, checked!(self.parts(line.written)));
        let needs = parts.iter().fold(0, |needs, part| needs | all.needs_of(&part.term));
        let runs = if needs == 0 {
            self.fixed_values(&parts, all, budget)?
        } else {
            self.reach(&parts, needs, all, budget)?
        };
        let open = matches!(line.written, tree::Domain::Between(_, None));
        let Some(mut domain) = Domain::of(checked!(runs), open) else {
            return Ok(Err(self.report(Mistake::NoValues, &name.0)));
        };
        if let Some(pick) = line.pick {
            domain = checked!(self.picked(name, pick, &domain.runs, all, budget)?);
        }
        let dependent = (needs != 0).then_some(parts);
        let varied = Varied {
            name: name.text().into(),
            span: name.0.clone(),
            constant: index,
            domain,
            dependent,
            item_of: None,
        };
        Ok(self.add_varied(varied, needs, all).map(|()| Type::Number))
    }

    fn add_varied(&mut self, varied: Varied, needs: u32, all: &mut Declarations) -> Checked<()> {
        if all.varied.len() == MAX_VARIED {
            return Err(self.report(Mistake::TooManyVaried(MAX_VARIED), &varied.span));
        }
        all.values[varied.constant] = Term::Constant { index: varied.constant, has_items: false };
        all.needs[varied.constant] = needs | 1 << all.varied.len();
        all.first_member.push(varied.domain.first());
        all.varied.push(varied);
        Ok(())
    }

    fn parts(&mut self, written: &tree::Domain) -> Checked<Vec<Clause>> {
        let (low, high) = match written {
            tree::Domain::Values(values) => return self.each(values, Checker::part),
            tree::Domain::Between(low, high) => (low, high),
        };
        let span = high.as_ref().map_or(low.value.span.clone(), |high| low.value.span.to(&high.value.span));
        let mut end = |bound: &tree::Bound, inward: Arithmetic| {
            let value = self.number(&bound.value)?;
            let inside =
                |value| Term::apply(Op::Arithmetic(inward), [value, Term::Number(1)], &bound.value.span);
            Ok(if bound.included { value } else { inside(value) })
        };
        let ends = (
            end(low, Arithmetic::Add),
            high.as_ref().map_or(Ok(Term::Number(i64::MAX)), |high| end(high, Arithmetic::Subtract)),
        );
        Ok(vec![Clause { term: Term::apply(Op::Range, [ends.0?, ends.1?], &span), span }])
    }

    fn part(&mut self, value: &Expr) -> Checked<Clause> {
        Ok(Clause { term: self.number_or_items(value)?, span: value.span.clone() })
    }

    /// Of parts that must not depend on the member.
    fn fixed_values(
        &mut self,
        parts: &[Clause],
        all: &Declarations,
        budget: &Budget,
    ) -> Fallible<Checked<Runs>> {
        let mut runs = Vec::new();
        for part in parts {
            if all.needs_of(&part.term) != 0 {
                return Ok(Err(self.report(Mistake::VariedWhereFixed, &part.span)));
            }
            let more = runs_of(part, &all.values, &mut Evaluator::new(budget));
            runs.extend(checked!(self.absorb(more.map_err(Failure::from))?));
            if runs.len() > MAX_ITEMS {
                return Ok(Err(self.report(Mistake::TooManyConstantItems(MAX_ITEMS), &part.span)));
            }
        }
        Ok(Ok(runs))
    }

    /// Every value that dependent parts have in some member, and in a large family perhaps more.
    fn reach(
        &mut self,
        parts: &[Clause],
        needs: u32,
        all: &Declarations,
        budget: &Budget,
    ) -> Fallible<Checked<Runs>> {
        let (mut runs, mut constants, mut evaluator) =
            (Vec::new(), all.values.clone(), Evaluator::new(budget));
        for (count, member) in all.members(needs, budget).enumerate() {
            if count == MOST_GATHERED {
                return Ok(Ok(parts.iter().map(|part| bounds(&part.term, all)).collect()));
            }
            let more = member.and_then(|member| {
                evaluator.reset();
                all.set_member(&member, needs, &mut constants, &mut evaluator)?;
                parts
                    .iter()
                    .map(|part| runs_of(part, &constants, &mut evaluator))
                    .collect::<Result<Vec<_>, _>>()
            });
            runs.extend(checked!(self.absorb(more.map_err(Failure::from))?).concat());
            budget.spend(10 * runs.len() as u64)?;
            runs = merged(&runs);
        }
        Ok(Ok(runs))
    }

    /// The values that `--set` gives, each of which must be among the name's own.
    fn picked(
        &mut self,
        name: &Name,
        pick: &Expr,
        own: &Runs,
        all: &Declarations,
        budget: &Budget,
    ) -> Fallible<Checked<Domain>> {
        let part = checked!(self.part(pick));
        let Some(picked) = Domain::of(checked!(self.fixed_values(&[part], all, budget)?), false) else {
            return Ok(Err(self.report(Mistake::NoValues, &name.0)));
        };
        let own = merged(own);
        let stray =
            picked.runs.iter().find_map(|run| match own.iter().find(|own| own.contains(run.start())) {
                Some(own) => (run.end() > own.end()).then(|| own.end() + 1),
                None => Some(*run.start()),
            });
        Ok(stray.map_or(Ok(picked), |value| {
            Err(self.report(Mistake::NotAMember(name.0.clone(), value), &pick.span))
        }))
    }

    /// A set is varied as its items, each larger than the one before. So all that holds of numbers holds of it too.
    fn define_subsets(
        &mut self,
        index: usize,
        line: VaryLine,
        (items, size, call): (&Expr, &Expr, &Expr),
        all: &mut Declarations,
        budget: &Budget,
    ) -> Fallible<Checked<Type>> {
        let (name, span) = (line.name, &call.span);
        let pool = Clause { term: checked!(self.list_or_set(items)), span: items.span.clone() };
        let count = Clause { term: checked!(self.number(size)), span: size.span.clone() };
        let mut pool = merged(&checked!(self.fixed_values(&[pool], all, budget)?));
        let count = *checked!(self.fixed_values(&[count], all, budget)?)[0].start();
        if let Some(pick) = line.pick {
            let picked = checked!(self.picked(name, pick, &pool, all, budget)?);
            if i64::try_from(picked.size()) != Ok(count) {
                return Ok(Err(self.report(Mistake::WrongSetSize(count), &pick.span)));
            }
            pool = merged(&picked.runs);
        }
        let pool: Vec<i64> = pool.into_iter().flatten().take(MAX_ITEMS + 1).collect();
        if pool.len() > MAX_ITEMS {
            return Ok(Err(self.report(Mistake::TooManyConstantItems(MAX_ITEMS), &items.span)));
        }
        let Some(count) = usize::try_from(count).ok().filter(|count| (1..=pool.len()).contains(count)) else {
            return Ok(Err(self.report(Mistake::NoSubsets(pool.len()), &size.span)));
        };
        let mut chosen: Vec<Term> = Vec::new();
        for place in 0..count {
            let values = &pool[place..=pool.len() - count + place];
            let dependent = chosen
                .last()
                .map(|before| vec![Clause { term: above(values, before, call), span: span.clone() }]);
            let domain = Domain {
                runs: merged(&values.iter().map(|&value| value..=value).collect::<Runs>()),
                open: false,
            };
            let (constant, item_of) = (all.values.len(), Some(name.text().to_owned()));
            all.values.push(Term::Number(0));
            all.needs.push(0);
            let varied = Varied {
                name: format!("{}[{}]", name.text(), place + 1),
                span: name.0.clone(),
                constant,
                domain,
                dependent,
                item_of,
            };
            checked!(self.add_varied(varied, chosen.last().map_or(0, |before| all.needs_of(before)), all));
            chosen.push(all.values[constant].clone());
        }
        self.varied_sets.insert(index, chosen.clone());
        let written = line.pick.unwrap_or(items).span.clone();
        let set = Clause { term: Term::apply(Op::Gather, chosen, span), span: written };
        (all.values[index], all.needs[index]) =
            (Term::Constant { index, has_items: true }, all.needs_of(&set.term));
        all.lets.extend(line.pick.map(|_| (index, set.clone())));
        all.derived.push((index, set));
        Ok(Ok(Type::Set))
    }

    /// Where some values do not go together, the first values of all the names may be no member.
    pub fn find_first_member(&mut self, all: &mut Declarations, budget: &Budget) -> Fallible<()> {
        let Some(last) = all.varied.iter().rfind(|varied| varied.dependent.is_some()) else { return Ok(()) };
        let (span, first) =
            (last.span.clone(), all.members(u32::MAX, &budget.trial(FIRST_MEMBER_STEPS)).next());
        match first.filter(|first| !first.as_ref().is_err_and(|fault| fault.is_too_much(budget))) {
            Some(first) => {
                all.first_member =
                    self.absorb(first.map_err(Failure::from))?.unwrap_or(all.first_member.clone())
            }
            None => _ = self.report(Mistake::NoMembers, &span),
        }
        Ok(())
    }
}

/// Those of some ascending values that are above another.
fn above(values: &[i64], before: &Term, call: &Expr) -> Term {
    let apply = |op, arguments: Vec<Term>| Term::apply(op, arguments, &call.span);
    if let [first, .., last] = values
        && last.abs_diff(*first) + 1 == values.len() as u64
    {
        let next = apply(Op::Arithmetic(Arithmetic::Add), vec![before.clone(), Term::Number(1)]);
        return apply(Op::Range, vec![next, Term::Number(*last)]);
    }
    let is_above = apply(Op::Compare(Comparison::Greater), vec![Term::Local(0), before.clone()]);
    let kept = apply(Op::If, vec![is_above, apply(Op::Gather, vec![Term::Local(0)]), Term::Items([].into())]);
    apply(Op::For(0), vec![Term::Items(values.into()), kept])
}

/// A range that holds whatever a part can be.
fn bounds(part: &Term, all: &Declarations) -> std::ops::RangeInclusive<i64> {
    let loose = all.varied.iter().map(|varied| {
        let runs = merged(&varied.domain.runs);
        (varied.constant, Interval::new(*runs[0].start(), *runs[runs.len() - 1].end()))
    });
    let loose: Vec<_> = loose.collect();
    let bounds = Bounds { constants: &all.values, loose: &loose, ..Bounds::default() };
    let (low, high) = match part {
        Term::Apply(Op::Range, ends, _) => (bounds.of(&ends[0]), bounds.of(&ends[1])),
        _ if part.has_items() => (None, None),
        number => (bounds.of(number), bounds.of(number)),
    };
    low.map_or(i64::MIN, |low| low.low)..=high.map_or(i64::MAX, |high| high.high)
}
