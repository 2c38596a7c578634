//! The lowered form of the rules, and its evaluator.
