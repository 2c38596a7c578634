//! Questions, claims, strategies and design warnings.
