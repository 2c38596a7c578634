//! A game against the computer or another person.
