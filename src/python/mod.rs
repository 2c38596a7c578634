//! A game's questions as a Python program, in the style that exam candidates are taught.
//!
//! The program has `moves`, one recursive function `f` that looks so many moves ahead, and a loop for each
//! question. It works the answers out for itself. The solver only tells how far it has to look.

mod code;
mod moves;
mod names;
mod position;
mod questions;
mod search;
mod survey;
mod terms;

use std::collections::BTreeSet;
use std::fmt;

use crate::budget::Budget;
use crate::catalogue::text::harmless;
use crate::catalogue::{Message, message};
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::judge::Family;
use crate::rules::Rules;
use crate::source::Span;
use names::Identifiers;
use position::Arguments;
use search::Recursion;
use survey::Survey;
use terms::Helper;

const COMMENT_WIDTH: usize = 76;

/// A program. Its comments take the language that is in use when it is shown.
pub struct Script(Vec<ScriptLine>);

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|line| match line {
            ScriptLine::Code(code) => writeln!(f, "{code}"),
            // A title must not be able to end its comment.
            ScriptLine::Comment(words) => textwrap::wrap(&harmless(&words.plain()), COMMENT_WIDTH)
                .iter()
                .try_for_each(|line| writeln!(f, "# {line}")),
            ScriptLine::Blank => writeln!(f),
        })
    }
}

enum ScriptLine {
    Code(String),
    Comment(Message),
    Blank,
}

/// Why a file has no such program.
enum Mistake {
    Scores,
    Untranslatable,
    TooIntricate,
    TooManyMembers(u128),
    TooLong(u64),
    EndlessAnswer,
    NoQuestion,
}

impl Mistake {
    fn at(self, span: &Span) -> Diagnostic {
        let problem = match self {
            Mistake::Scores => message!("export-scores"),
            Mistake::Untranslatable => message!("export-untranslatable"),
            Mistake::TooIntricate => message!("export-too-intricate"),
            Mistake::TooManyMembers(most) => message!("export-too-many-members", most = most as u64),
            Mistake::TooLong(most) => message!("export-too-long", most),
            Mistake::EndlessAnswer => message!("export-endless-answer"),
            Mistake::NoQuestion => {
                let help = message!("export-no-question-help");
                return Diagnostic::error(message!("export-no-question")).at(span).help(help);
            }
        };
        Diagnostic::error(problem).at(span).help(message!("export-refused-help"))
    }
}

/// What the parts of a program have to agree on.
struct Translator<'a> {
    family: &'a Family,
    survey: Survey,
    names: Identifiers,
    /// The parameters of `moves` and `f`.
    here: Arguments,
    /// What the questions have asked of `f` so far.
    search: Recursion,
    helpers: BTreeSet<Helper>,
    /// How deep the term in hand lies, and how many parts have been written in all.
    depth: usize,
    parts: usize,
}

pub fn script(family: &Family, budget: &Budget) -> Fallible<Script> {
    refuse_unknown_rules(family)?;
    let (survey, names) = (Survey::of(family, budget)?, Identifiers::of(&family.program));
    let here = Arguments::parameters(family, &names);
    let (search, helpers) = Default::default();
    let mut translator = Translator { family, survey, names, here, search, helpers, depth: 0, parts: 0 };

    let questions = translator.questions()?;
    let (moves, may_be_stuck) = translator.moves()?;
    let functions = translator.functions(may_be_stuck)?;

    // Python reads a comment on the first two lines as the name of an encoding, so the title stands lower.
    let mut lines: Vec<ScriptLine> = translator.imports().map(ScriptLine::Code).collect();
    lines.push(ScriptLine::Blank);
    if let Some(title) = &family.program.title {
        lines.extend([ScriptLine::Comment(message!("export-title", title)), ScriptLine::Blank]);
    }
    for definition in translator.helpers.iter().filter_map(|helper| helper.definition()) {
        lines.extend([ScriptLine::Code(definition.into()), ScriptLine::Blank]);
    }
    lines.extend(moves.into_iter().chain(functions).chain(questions));
    Ok(Script(lines))
}

/// Every part of the rules is named here, so that a new one cannot be left out unseen.
fn refuse_unknown_rules(family: &Family) -> Result<(), Diagnostic> {
    let Rules {
        jumps,
        ending_span,
        names: _,
        moves: _,
        requires: _,
        verdicts: _,
        targets: _,
        ending: _,
        never_repeat_opponent: _,
        never_repeat_own: _,
        allows_negatives: _,
    } = &family.program.rules;
    if family.program.rules.is_scoring() {
        return Err(Mistake::Scores.at(ending_span));
    }
    match jumps.first().map(|jump| &jump.span).or(family.setup.after.as_ref()) {
        Some(span) => Err(Mistake::Untranslatable.at(span)),
        None => Ok(()),
    }
}

impl Translator<'_> {
    fn rules(&self) -> &Rules {
        &self.family.program.rules
    }

    fn imports(&self) -> impl Iterator<Item = String> {
        let needed = self.helpers.iter().filter_map(|helper| helper.import());
        let needed: BTreeSet<&str> = needed.chain(["from functools import lru_cache"]).collect();
        needed.into_iter().map(String::from)
    }
}
