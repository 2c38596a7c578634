//! A position as one pile and a state, and the moves from it.

use smallvec::SmallVec;

use crate::budget::{Meter, Stop};
use crate::solve::form::{Choice, Expr, Extent, Extents, Form, Move};

/// The steps that one try of a move counts as.
const STEPS_PER_TRY: u64 = 40;

/// The dimensions that matter, other than the pile.
pub type State = SmallVec<[i64; 4]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub pile: i128,
    pub state: State,
}

/// Moves that lead to each of some piles, all with one state.
pub type Arrival = (Extent, State);

/// Which moves are listed.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    /// Some that lead to an illegal position may be left out.
    ForHere,
    /// All, so that they can stand for those from other piles.
    ForAnywhere,
}

impl Spot {
    pub fn at(form: &Form, coordinates: &[i64]) -> Spot {
        let state = form.kept[1..].iter().map(|&dimension| coordinates[dimension]).collect();
        Spot { pile: coordinates[0].into(), state }
    }

    pub fn extents(&self, form: &Form) -> Extents {
        let mut extents = form.extents();
        extents.dimensions[0] = Extent::point(self.pile);
        for (&dimension, &number) in form.kept[1..].iter().zip(&self.state) {
            extents.dimensions[dimension] = Extent::point(number);
        }
        extents
    }

    /// From a live position. `None` if a rule may fail there, or cannot be worked out quickly.
    pub fn arrivals(
        &self,
        form: &Form,
        listing: Listing,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Arrival>>, Stop> {
        let mut lister = Lister { form, listing, here: self.extents(form), arrivals: Vec::new(), meter };
        if i64::try_from(self.pile).is_err() || !form.cannot_fail(&lister.here) {
            return Ok(None);
        }
        for each in &form.moves {
            if !lister.choose(each, &each.choices)? {
                return Ok(None);
            }
        }
        Ok(Some(lister.arrivals))
    }
}

struct Lister<'a> {
    form: &'a Form,
    listing: Listing,
    here: Extents,
    arrivals: Vec<Arrival>,
    meter: &'a mut Meter,
}

impl Lister<'_> {
    /// With these choices still to be made. False if something is not known.
    fn choose(&mut self, each: &Move, choices: &[Choice]) -> Result<bool, Stop> {
        self.meter.tick(STEPS_PER_TRY)?;
        let Some((choice, later)) = choices.split_first() else {
            return Ok(self.arrive(each, |here, pile| here.extent(pile).as_point().map(Extent::point)));
        };
        let range = match self.listing {
            Listing::ForHere => choice.extent(choice.all_limits(), &self.here),
            Listing::ForAnywhere => choice.extent(&choice.limits, &self.here),
        };
        self.here[choice.variable] = range;
        let slid = |here: &Extents, pile: &Expr| {
            let pile = here.without_known_branches(pile);
            let (-1..=1, rest) = pile.split(choice.variable)? else { return None };
            here.extent(&rest).as_point().map(|_| here.extent(&pile))
        };
        if range.width() == 0 || (later.is_empty() && self.arrive(each, slid)) {
            return Ok(true);
        }
        for value in range.low..=range.high {
            self.here[choice.variable] = Extent::point(value);
            if range.magnitude() >= i64::MAX.into() || !self.choose(each, later)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// False, with nothing done, unless the guard and the state are the same for all the values of the choices.
    fn arrive(&mut self, each: &Move, piles: impl Fn(&Extents, &Expr) -> Option<Extent>) -> bool {
        let Lister { form, here, arrivals, .. } = self;
        let number = |&dimension: &usize| i64::try_from(here.extent(&each.after(dimension)).as_point()?).ok();
        let arrival = || piles(here, &each.after(0)).zip(form.kept[1..].iter().map(number).collect());
        match here.truth(&each.guard) {
            Some(true) => arrival().map(|arrival| arrivals.push(arrival)).is_some(),
            known => known.is_some(),
        }
    }
}
