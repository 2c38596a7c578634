//! A puzzle played target by target.
