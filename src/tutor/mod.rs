//! Play and quiz as state machines: a line in, events out.
