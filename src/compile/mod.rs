//! Checks names and types once, then lowers the rules for each member of a family.
