//! What an expression of the normal form can read.

use std::ops::{Index, IndexMut, Range};

/// How many choices a move can have, with room for a method's own variables.
pub const CHOICES: usize = 8;
pub const SPARE_CHOICES: Range<usize> = CHOICES - 2..CHOICES;
pub const MOST_DIMENSIONS: usize = u128::BITS as usize - CHOICES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    /// One number of the position.
    Dimension(usize),
    /// A number that the player picks, such as an amount or a `for` name.
    Choice(usize),
}

/// A set of variables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variables(u128);

impl Variables {
    pub const CHOICES: Variables = Variables((1 << CHOICES) - 1);

    pub fn only(variable: Variable) -> Variables {
        Variables(match variable {
            Variable::Choice(choice) => 1 << choice,
            Variable::Dimension(dimension) => 1 << (CHOICES + dimension),
        })
    }

    pub fn and(self, other: Variables) -> Variables {
        Variables(self.0 | other.0)
    }

    pub fn has(self, variable: Variable) -> bool {
        self.meets(Variables::only(variable))
    }

    pub fn meets(self, other: Variables) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Variables) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn dimensions(self) -> impl Iterator<Item = usize> {
        let end = (u128::BITS - (self.0 >> CHOICES).leading_zeros()) as usize;
        (0..end).filter(move |&dimension| self.has(Variable::Dimension(dimension)))
    }

    /// The innermost.
    pub fn last_choice(self) -> Option<Variable> {
        (0..CHOICES).rev().map(Variable::Choice).find(|&choice| self.has(choice))
    }
}

impl FromIterator<Variables> for Variables {
    fn from_iter<I: IntoIterator<Item = Variables>>(sets: I) -> Variables {
        sets.into_iter().fold(Variables::default(), Variables::and)
    }
}

/// Something for each variable: its value, or its bounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment<T> {
    pub dimensions: Vec<T>,
    choices: [T; CHOICES],
}

impl<T: Copy + Default> Assignment<T> {
    pub fn of(dimensions: Vec<T>) -> Assignment<T> {
        Assignment { dimensions, choices: [T::default(); CHOICES] }
    }
}

impl<T> Index<Variable> for Assignment<T> {
    type Output = T;

    #[inline]
    fn index(&self, variable: Variable) -> &T {
        match variable {
            Variable::Dimension(dimension) => &self.dimensions[dimension],
            Variable::Choice(choice) => &self.choices[choice],
        }
    }
}

impl<T> IndexMut<Variable> for Assignment<T> {
    #[inline]
    fn index_mut(&mut self, variable: Variable) -> &mut T {
        match variable {
            Variable::Dimension(dimension) => &mut self.dimensions[dimension],
            Variable::Choice(choice) => &mut self.choices[choice],
        }
    }
}
