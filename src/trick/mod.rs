//! Mind-reading tricks.
