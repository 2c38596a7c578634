//! A trick performed on the user.
