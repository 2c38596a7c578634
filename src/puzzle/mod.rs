//! Four-4s puzzles: exact expression search and marking.
