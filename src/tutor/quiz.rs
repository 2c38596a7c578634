//! Practice questions with worked answers.
