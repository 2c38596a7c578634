//! The members of a family, and where each starts.

use super::{Constant, Lowerer, Parts};
use crate::budget::Budget;
use crate::compile::Varied;
use crate::prove::arena::{Arena, FIRST_NAME};
use crate::prove::assignment::Assignment;
use crate::prove::automaton::{Automaton, Track};
use crate::prove::formula::{Formula, Number};
use crate::prove::{Obstacle, Provable, Subject};
use crate::rules::Term;

/// An end of a range up to this is cheap for an automaton, and within the tables that one is learned from.
const NEAR: i128 = 64;
const MOST_RUNS: usize = 64;

#[derive(Clone)]
pub struct MemberSpace {
    pub constants: Vec<Constant>,
    /// Those with more than one value.
    pub names: Vec<VariedTrack>,
    /// Their ranges, but for the `ceilings`.
    pub domain: Formula,
    /// Far ends are kept apart if there are several, for the states that they take multiply.
    pub ceilings: Vec<(Track, i128)>,
    /// The ranges of the names that the rules read, with any far end taken off.
    pub parameters: Formula,
    pub piles: Vec<Number>,
    pub vars: Vec<Number>,
    /// Where one of these holds, the member has no start that tracks can hold.
    pub faults: Vec<Formula>,
    first_values: Vec<i64>,
}

#[derive(Clone)]
pub struct VariedTrack {
    /// Among the program's varied names.
    pub place: usize,
    pub track: Track,
    /// The value for which the track holds 0.
    offset: i64,
    /// Ranges of the track. Only the last can lack an end.
    runs: Vec<(i128, Option<i128>)>,
    pub is_parameter: bool,
}

impl VariedTrack {
    fn of(place: usize, varied: &Varied, is_parameter: bool) -> Provable<VariedTrack> {
        let runs =
            Term::merge_runs(varied.domain.runs.iter().map(|run| (*run.start(), *run.end())).collect());
        // A value that comes twice would be counted twice.
        let size: u128 = runs.iter().map(|(low, high)| u128::from(high.abs_diff(*low)) + 1).sum();
        if runs.len() > MOST_RUNS || size != varied.domain.size() {
            return Err(Obstacle::TooLarge.into());
        }
        let offset = runs[0].0.min(0);
        let on_track = |value: i64| i128::from(value) - i128::from(offset);
        let runs =
            runs.iter().map(|&(low, high)| (on_track(low), (!varied.domain.open).then(|| on_track(high))));
        Ok(VariedTrack { place, track: FIRST_NAME + place, offset, runs: runs.collect(), is_parameter })
    }

    pub fn last(&self) -> Option<i128> {
        self.runs.last()?.1
    }

    fn within(&self, runs: &[(i128, Option<i128>)]) -> Formula {
        let value = Number::on(self.track);
        let within = |&(low, high): &(i128, Option<i128>)| {
            let below = high.map(|high| Number::constant(high).at_least(&value));
            Formula::all([value.at_least(&Number::constant(low))].into_iter().chain(below))
        };
        Formula::any(runs.iter().map(within))
    }
}

impl MemberSpace {
    pub fn of(subject: Subject, budget: &Budget) -> Provable<MemberSpace> {
        let Subject { program, needed, start, beyond_ranges, .. } = subject;
        let mut constants: Vec<Constant> =
            program.constants().iter().cloned().map(Constant::Defined).collect();
        for (index, clause) in program.derived() {
            constants[*index] = Constant::Defined(clause.term.clone());
        }
        let (mut names, in_rules) = (Vec::new(), program.needs(program.rules.terms()));
        for (place, varied) in program.varied().iter().enumerate() {
            constants[varied.constant] = Constant::Defined(Term::Number(varied.domain.first()));
            if needed >> place & 1 == 1 && varied.domain.size() > 1 {
                let mut name = VariedTrack::of(place, varied, in_rules >> place & 1 == 1)?;
                if beyond_ranges {
                    name.runs = vec![(name.runs[0].0, None)];
                }
                constants[varied.constant] =
                    Constant::Varied(Number::on(name.track).plus(&name.offset.into()));
                names.push(name);
            }
        }
        let mut lowerer = Lowerer::new(&constants, Parts::default(), budget);
        let mut fitting = Vec::new();
        for (_, varied) in program.varied().iter().enumerate().filter(|(place, _)| needed >> place & 1 == 1) {
            if let Some(lists) = &varied.dependent {
                let value = lowerer.number(&Term::Constant { index: varied.constant, has_items: false })?;
                let in_each = lists.iter().map(|list| lowerer.has(&list.term, &value));
                fitting.push(Formula::any(in_each.collect::<Provable<Vec<_>>>()?));
            }
        }
        if !lowerer.faults.is_empty() {
            return Err(Obstacle::MayFail.into());
        }
        let piles =
            start.or(program.piles.as_ref()).map_or(Ok(Vec::new()), |piles| lowerer.list(&piles.term))?;
        lowerer.parts.piles.clone_from(&piles);
        let vars: Vec<Number> =
            program.vars.iter().map(|var| lowerer.number(&var.term)).collect::<Provable<_>>()?;
        piles.iter().chain(&vars).for_each(|number| lowerer.fails_if(number.is_negative()));
        if ![0, piles.len()].contains(&program.names().piles.len()) {
            return Err(Obstacle::MayFail.into());
        }

        let far_end = |name: &VariedTrack| Some((name.track, name.last().filter(|&last| last > NEAR)?));
        let ceilings = Some(Vec::from_iter(names.iter().filter_map(far_end))).filter(|far| far.len() > 1);
        let range = |name: &VariedTrack| {
            let mut runs = name.runs.clone();
            if let Some(last) = runs.last_mut().filter(|_| ceilings.is_some() && far_end(name).is_some()) {
                last.1 = None;
            }
            name.within(&runs)
        };
        let near_range = |name: &VariedTrack| match (name.runs[0].0, name.last()) {
            (_, Some(..=NEAR)) => name.within(&name.runs),
            (first, _) => name.within(&[(if first <= NEAR { first } else { 1 }, None)]),
        };
        let domain = Formula::all(names.iter().map(range).chain(fitting));
        let parameters = Formula::all(names.iter().filter(|name| name.is_parameter).map(near_range));
        let first_values = program.varied().iter().map(|varied| varied.domain.first()).collect();
        let (faults, ceilings) = (lowerer.faults, ceilings.unwrap_or_default());
        Ok(MemberSpace { constants, names, domain, ceilings, parameters, piles, vars, faults, first_values })
    }

    pub fn tracks(&self) -> Vec<Track> {
        self.names.iter().map(|name| name.track).collect()
    }

    pub fn parameter_tracks(&self) -> Vec<Track> {
        self.names.iter().filter(|name| name.is_parameter).map(|name| name.track).collect()
    }

    pub fn start(&self, arena: &Arena) -> Parts {
        arena.parts_of(self.piles.clone(), self.vars.clone(), arena.reads_turn.then(|| 0.into()))
    }

    /// Each coordinate with its number at the start. Remainders keep their tracks.
    pub fn start_by_track(&self, arena: &Arena) -> Vec<(Track, Number)> {
        self.start(arena).numbers().into_iter().enumerate().take(arena.remainders().start).collect()
    }

    /// The members that start in a set of positions.
    pub fn at_start(&self, arena: &Arena, positions: &Automaton, budget: &Budget) -> Provable<Automaton> {
        positions.given(&self.start_by_track(arena), budget)
    }

    /// A number for each of the arena's tracks, at the start of the member whose names have these values.
    pub fn start_of(&self, arena: &Arena, values: &mut Assignment) -> Vec<i128> {
        let parameters = arena.parameters.iter().copied().map(Number::on);
        self.start(arena)
            .numbers()
            .into_iter()
            .chain(parameters)
            .map(|number| values.number(&number))
            .collect()
    }

    /// The starts of the members with the least values and with the greatest.
    pub fn extreme_starts(&self, arena: &Arena) -> Vec<Vec<i128>> {
        let ends: [fn(&VariedTrack) -> i128; 2] =
            [|name| name.runs[0].0, |name| name.last().unwrap_or(name.runs[0].0)];
        ends.map(|end| self.start_of(arena, &mut Assignment::of(&self.tracks(), self.names.iter().map(end))))
            .into()
    }

    /// A value for each of the program's varied names.
    pub fn values_of(&self, values: &Assignment) -> Provable<Vec<i64>> {
        let mut member = self.first_values.clone();
        for name in &self.names {
            let value = values.get(name.track) + i128::from(name.offset);
            member[name.place] = value.try_into().map_err(|_| Obstacle::TooLarge)?;
        }
        Ok(member)
    }
}
