//! Rules out 64 moves at a time, by tables for the parts of their guards that read only a few bits of a key.

use super::code::{Test, Words};
use super::fields::Fields;
use crate::game::Key;
use crate::solve::form::{Variable, Variables};

pub const MOVES: usize = u64::BITS as usize;
const WINDOW_BITS: u32 = 8;

/// Some neighbouring fields.
#[derive(Clone)]
struct Window {
    reads: Variables,
    shift: u32,
    bits: u32,
    /// For each value of its bits, the moves that it allows. Empty until a guard reads it.
    allowed: Vec<u64>,
}

#[derive(Clone)]
pub struct Sieve {
    windows: Vec<Window>,
}

impl Sieve {
    /// It lets every move through.
    pub fn new(fields: &Fields) -> Sieve {
        let mut windows: Vec<Window> = Vec::new();
        for &dimension in &fields.order {
            let (field, reads) = (fields.all[dimension], Variables::only(Variable::Dimension(dimension)));
            match windows.last_mut() {
                Some(last) if field.end() - last.shift <= WINDOW_BITS => {
                    (last.reads, last.bits) = (last.reads.and(reads), field.end() - last.shift)
                }
                _ => {
                    let (shift, bits) = (field.shift, field.end() - field.shift);
                    windows.push(Window { reads, shift, bits, allowed: Vec::new() })
                }
            }
        }
        windows.retain(|window| window.bits <= WINDOW_BITS);
        Sieve { windows }
    }

    pub fn covers(&self, reads: Variables) -> bool {
        self.windows.iter().any(|window| reads.is_within(window.reads))
    }

    /// Lets one of its moves through only where a condition holds that it `covers`.
    pub fn require(&mut self, number: usize, reads: Variables, (test, fields): (&Test, &Fields)) {
        for window in self.windows.iter_mut().filter(|window| reads.is_within(window.reads)) {
            window.allowed.resize(1 << window.bits, u64::MAX);
            for (allowed, bits) in window.allowed.iter_mut().zip(0u64..) {
                *allowed &= !(u64::from(!test.holds(&Words::of(bits << window.shift, fields))) << number);
            }
        }
    }

    pub fn finished(mut self) -> Sieve {
        self.windows.retain(|window| !window.allowed.is_empty());
        self
    }

    #[inline(always)]
    pub fn allowed(&self, key: Key) -> u64 {
        self.windows.iter().fold(u64::MAX, |allowed, window| {
            allowed & window.allowed[(key >> window.shift) as usize & (window.allowed.len() - 1)]
        })
    }
}
