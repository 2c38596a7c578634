//! The solving methods.
