//! A line of a game that is told in words, and the lines of the language that say the same.
//!
//! `glossary` turns words into ideas, `sentence` finds what they say, and `lines` writes that down, with the `clues`
//! of the rest of the file. Nothing here changes what a file means: it only gives errors their fixes.

mod clues;
mod glossary;
mod idea;
mod lacks;
mod lines;
mod moves;
mod sentence;

use super::grammar::Rule;
use super::mistake::Mistake;
use super::passage::Passage;
use super::spelling::Spelling;
use super::token::{Token, scan};
use super::tree::{File, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use clues::Clues;
use glossary::Glossary;
use idea::Idea;
use lines::{Doubt, Reading};
use sentence::Sentence;

/// Nobody tells a rule in more words than this.
const LONGEST_LINE: usize = 80;

/// The faulty lines of a game, as far as they can be understood.
pub struct Retelling<'a> {
    file: &'a File,
    tokens: Vec<Token<'a>>,
    spelling: Spelling,
    players: Vec<String>,
    /// Each faulty line, and what it says.
    lines: Vec<(Span, Option<Vec<Sentence>>)>,
}

impl<'a> Retelling<'a> {
    /// `faulty` are the statements that have errors, read or not.
    pub fn of(file: &'a File, faulty: &[Span]) -> Retelling<'a> {
        let tokens = scan(&file.span.source().text);
        let spelling = Spelling::of_tokens(&tokens);
        let mut retelling = Retelling { file, tokens, spelling, players: Vec::new(), lines: Vec::new() };
        retelling.players = retelling.players(faulty);
        retelling.lines = faulty.iter().map(|line| (line.clone(), retelling.sentences(line))).collect();
        retelling
    }

    /// An error that names what the language lacks, if that is the trouble with this line.
    pub fn lack(&self, line: &Span) -> Option<Diagnostic> {
        let passage = self.passage(line)?;
        let ideas = Glossary { players: &self.players, keeps_conditions: false }.ideas(passage);
        Some(lacks::find(passage.tokens, &ideas)?.at(line))
    }

    /// An error that says how the line is written. It has a fix unless the line has two likely readings.
    pub fn retold(&self, line: &Span) -> Option<Diagnostic> {
        let sentences = self.lines.iter().find(|(span, _)| span == line)?.1.as_ref()?;
        // With several piles, “a pile reaches 20” is not about their total.
        let ideas = Glossary { players: &self.players, keeps_conditions: false }.ideas(self.passage(line)?);
        let is_of_one_pile = ideas.contains(&Idea::Pile) && !ideas.contains(&Idea::Total);
        let tests_total = |sentence: &Sentence| {
            matches!(sentence, Sentence::Goal(_) | Sentence::Ban(_) | Sentence::NamedWinner(..))
        };
        if is_of_one_pile && sentences.iter().any(tests_total) && self.clues(line, 0).start.len() > 1 {
            return None;
        }
        let mut lines = Vec::new();
        let mut doubt: Option<(Doubt, String, String, bool)> = None;
        for (place, sentence) in sentences.iter().enumerate() {
            lines.push(match lines::reading(sentence, &self.clues(line, place))? {
                Reading::One(only) => self.spelling.spell(&only),
                Reading::Two { doubt: kind, first, second, is_settled } => {
                    let (first, second) = (self.spelling.spell(&first), self.spelling.spell(&second));
                    if doubt.as_ref().is_none_or(|&(.., is_settled)| is_settled) {
                        doubt = Some((kind, first.clone(), second, is_settled));
                    }
                    first
                }
            });
        }
        let text = lines.join("\n");
        let Some((kind, first, second, is_settled)) = doubt else {
            return Some(Mistake::InWords { lines: &text }.at(line).fix(line, text));
        };
        let (first, second) = (&first, &second);
        let mistake = match kind {
            Doubt::AddOrTake => Mistake::AddOrTake { first, second, is_settled },
            Doubt::ExactOrBeyond => Mistake::ExactOrBeyond { first, second },
            Doubt::Rounding => Mistake::WhichRounding { first, second },
            Doubt::WhoseMove => Mistake::WhoseMove { first, second },
        };
        Some(if is_settled { mistake.at(line).fix(line, text) } else { mistake.at(line) })
    }

    fn passage(&self, line: &Span) -> Option<Passage<'_>> {
        let place = |byte: usize| self.tokens.partition_point(|token| token.start < byte);
        let tokens = &self.tokens[place(line.bytes().start)..place(line.bytes().end)];
        let passage = Passage { source: self.file.span.source(), tokens, spelling: &self.spelling };
        (tokens.len() <= LONGEST_LINE).then_some(passage)
    }

    /// Also from a line such as `players Me and Dad`, which is yet to be mended.
    fn players(&self, faulty: &[Span]) -> Vec<String> {
        let lines = self.file.statements.iter().map(|statement| &statement.span).chain(faulty);
        let mut lines = lines.filter_map(|line| self.passage(line)?.tokens.split_first());
        let names = lines.find(|(first, _)| first.is("players")).map_or(&[][..], |(_, names)| names);
        let names: Vec<&Token> =
            names.iter().filter(|name| name.rule == Rule::word && !name.is("and")).collect();
        if names.len() == 2 { names.iter().map(|name| name.text.to_owned()).collect() } else { Vec::new() }
    }

    fn sentences(&self, line: &Span) -> Option<Vec<Sentence>> {
        let passage = self.passage(line).filter(|_| !line.text().contains('\n'))?;
        // A line that is in the language is retold only where words pass for names: `take up to 3`, `win if 21`.
        let read = self
            .file
            .statements
            .iter()
            .find(|statement| statement.span == *line && !self.file.unread.contains(line));
        let may_be_told = |kind: &StatementKind| {
            matches!(
                kind,
                StatementKind::Moves { .. } | StatementKind::EndIf(..) | StatementKind::Target { .. }
            ) || matches!(kind, StatementKind::Start(piles) if piles.len() == 1)
        };
        if read.is_some_and(|statement| !may_be_told(&statement.kind)) || self.is_title(passage) {
            return None;
        }
        // A condition in a line that was read has a mistake of its own, which keeping it would not mend.
        [false, read.is_none()].into_iter().find_map(|keeps_conditions| {
            let ideas = Glossary { players: &self.players, keeps_conditions }.ideas(passage);
            let parts = ideas.split(|idea| *idea == Idea::FullStop).filter(|part| !part.is_empty());
            let sentences = parts.map(sentence::read).collect::<Option<Vec<_>>>()?.concat();
            (!sentences.is_empty()).then_some(sentences)
        })
    }

    /// `game Race to 21` at the top is a title, unlike `game ends at 21`.
    fn is_title(&self, line: Passage) -> bool {
        let is_first = line.tokens.first().zip(self.tokens.first()).is_some_and(|(a, b)| a.start == b.start);
        is_first && line.tokens[0].is("game")
    }

    /// From everything but one sentence of one line.
    fn clues(&self, line: &Span, place: usize) -> Clues {
        let mut clues = Clues::default();
        let is_retold =
            |span: &Span| self.lines.iter().any(|(faulty, told)| faulty == span && told.is_some());
        let statements = self.file.statements.iter().filter(|statement| !is_retold(&statement.span));
        statements.for_each(|statement| clues.add_statement(statement));
        for (span, sentences) in &self.lines {
            let others =
                sentences.iter().flatten().enumerate().filter(|&(other, _)| span != line || other != place);
            others.for_each(|(_, sentence)| clues.add_sentence(sentence));
            let first = self.passage(span).and_then(|passage| passage.tokens.first());
            clues.has_gaps |= sentences.is_none()
                && !first.is_some_and(|first| first.is_any(&["game", "players", "ask", "expect"]));
        }
        clues
    }
}
