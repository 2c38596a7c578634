//! Questions, claims, strategies and design warnings.

mod family;

pub use family::{Family, Member, Setup};
