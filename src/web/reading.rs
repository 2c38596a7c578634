//! What the page learns of a text at once, without solving it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::diagnostic::Diagnostic;
use super::form::{self, Field};
use super::view::class;
use crate::budget::Budget;
use crate::compile;
use crate::judge::{Family, Setup};
use crate::session::{diagnostics_of, examples, new};
use crate::source::Source;
use crate::syntax;
use crate::syntax::tree::{File, FileKind, StatementKind};

/// The name under which the page hands over the text of its editor.
pub const DRAFT: &str = "draft.game";
/// The steps given to working out a text's constants, which is done at every key.
const GLANCE: u64 = 200_000;

for_the_page! {
    pub struct Reading {
        kind: Kind,
        title: Option<String>,
        /// The names that tell the games of a family apart.
        varied: Vec<Varied>,
        tokens: Vec<Token>,
        /// Null where the statement is more than a field can show.
        fields: BTreeMap<Field, Option<String>>,
    }

    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Kind {
        Game,
        Puzzle,
        Trick,
    }

    pub struct Varied {
        name: String,
        /// Its value in the first game.
        first: String,
    }

    pub struct Token {
        from: usize,
        to: usize,
        kind: String,
    }

    pub struct Example {
        name: String,
        kind: Kind,
        title: String,
        text: String,
        /// Whether it is what a new file starts as.
        is_template: bool,
    }

    pub struct Decoded {
        text: Option<String>,
        diagnostics: Vec<Diagnostic>,
    }
}

impl Kind {
    fn of(kind: FileKind) -> Kind {
        match kind {
            FileKind::Game => Kind::Game,
            FileKind::Puzzle => Kind::Puzzle,
            FileKind::Trick => Kind::Trick,
        }
    }

    pub fn name(self) -> &'static str {
        ["game", "puzzle", "trick"][self as usize]
    }
}

pub fn parse(text: &str) -> File {
    syntax::parse_file(&Source::new(DRAFT, text))
}

pub fn read(text: &str) -> Reading {
    let file = parse(text);
    let (mut byte, mut unit) = (0, 0);
    let mut advance = |to: usize| {
        unit += units(&text[byte..to]);
        byte = to;
        unit
    };
    let token = |(bytes, kind): (std::ops::Range<usize>, _)| Token {
        from: advance(bytes.start),
        to: advance(bytes.end),
        kind: class(kind),
    };
    Reading {
        kind: Kind::of(file.kind()),
        title: file.title().map(str::to_owned),
        varied: varied(&file).unwrap_or_default(),
        tokens: syntax::tokens(text).into_iter().map(token).collect(),
        fields: form::read(text),
    }
}

fn varied(file: &File) -> Option<Vec<Varied>> {
    let is_a_family =
        file.statements.iter().any(|statement| matches!(statement.kind, StatementKind::Vary(..)));
    if !is_a_family || file.kind() != FileKind::Game {
        return None;
    }
    let program = compile::compile(file, &[], &Budget::default().trial(GLANCE)).ok()?;
    let family = Family::new(program, Setup::default());
    let firsts = family.first_values();
    let names = family.free_names().into_iter();
    Some(
        names
            .map(|(place, each)| Varied { name: each.name.clone(), first: firsts[place].to_string() })
            .collect(),
    )
}

/// The templates, and then the examples.
pub fn examples() -> Vec<Example> {
    let example = |name: String, text: String, is_template| {
        let file = parse(&text);
        Example {
            name,
            kind: Kind::of(file.kind()),
            title: file.title().unwrap_or_default().into(),
            text,
            is_template,
        }
    };
    let kinds = [FileKind::Game, FileKind::Puzzle, FileKind::Trick];
    let templates =
        kinds.map(|kind| example(format!("new-{}", Kind::of(kind).name()), new::template(kind), true));
    let all = examples::ALL.iter().map(|each| example(each.name.into(), each.localised(), false));
    templates.into_iter().chain(all).collect()
}

pub fn decode(name: &str, bytes: &[u8]) -> Decoded {
    let (text, found) = match syntax::decode(name, bytes) {
        Ok((source, warning)) => (Some(source.text.clone()), warning.into_iter().collect()),
        Err(failure) => (None, diagnostics_of(&failure)),
    };
    Decoded { text, diagnostics: found.iter().map(Diagnostic::of).collect() }
}

/// The length of a text as JavaScript counts it.
pub fn units(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}
