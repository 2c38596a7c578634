//! A line that is neither a command nor a statement: it asks for a value.

use super::{Outcome, statements, typed_source};
use crate::catalogue::{Language, message};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::session::solve::{self, Standing};
use crate::session::{Context, game, puzzle, trick};
use crate::syntax::{self, tree::File, tree::FileKind};

pub fn answer(context: &mut Context, file: &File, typed: &str) -> Fallible<Outcome> {
    Ok(match file.kind() {
        FileKind::Game => of_game(context, &statements::rules_of(file), typed)?,
        FileKind::Puzzle => Outcome::Ran(puzzle::answer(context, file, &typed_source(typed))?.into()),
        FileKind::Trick => Outcome::Ran(trick::answer(context, file, &typed_source(typed))?.into()),
    })
}

fn of_game(context: &mut Context, rules: &File, typed: &str) -> Fallible<Outcome> {
    let (asked, from) = parted(typed);
    if let Some(piles) = from {
        (context.flags.at, context.flags.after) = (Some(piles.into()), None);
    }
    match game::work_out(context, rules, &typed_source(asked)) {
        // The game may have a name of its own that is spelt so.
        Err(_) if asks_for_landmarks(asked) => landmarks(context, rules),
        worked => Ok(Outcome::Value(worked?)),
    }
}

/// `Second wins from 14` as its question and its piles.
pub fn parted(typed: &str) -> (&str, Option<&str>) {
    let typed = typed.trim_end_matches(['?', ' ']);
    let is_expression = |text: &str| syntax::parse_expression(&typed_source(text)).is_ok();
    let tokens = syntax::tokens(typed);
    let word =
        tokens.iter().map(|(bytes, _)| bytes).rfind(|&bytes| syntax::spells(&typed[bytes.clone()], "from"));
    match word {
        Some(word) if word.start > 0 && !is_expression(typed) => {
            (typed[..word.start].trim_end(), Some(typed[word.end..].trim_start()))
        }
        _ => (typed, None),
    }
}

pub fn asks_for_landmarks(typed: &str) -> bool {
    let mut words = Language::ALL.iter().flat_map(|&language| syntax::words(language));
    words.any(|word| word.english == "landmarks" && word.written == typed.to_lowercase())
}

fn landmarks(context: &mut Context, rules: &File) -> Fallible<Outcome> {
    match solve::run(context, rules, &solve::Options::default())?.standing {
        Standing::Solved(solved) if let Some(landmarks) = solved.landmarks.clone() => {
            Ok(Outcome::Landmarks(landmarks))
        }
        _ => Err(Diagnostic::error(message!("repl-no-landmarks"))
            .help(message!("repl-no-landmarks-help"))
            .into()),
    }
}
