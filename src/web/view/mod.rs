//! Outcomes as typed state, from which the page draws its tabs. Numbers of a game go as their digits,
//! since JavaScript would round a large one.

mod board;
mod cards;
mod chart;
mod performance;
mod picture;
mod practice;
mod round;

use self::{board::Board, chart::Chart, performance::Performance, picture::Picture, practice::Practice};
use crate::report::{self, Block, Document, Report, Text};
use crate::session::{self, Outcome, explain::Subject, puzzle, trick};
use crate::tutor::Prompt;
use round::{Progress, Round};

/// Markup in which all text has been escaped.
type Html = String;

for_the_page! {
    #[serde(tag = "kind", rename_all = "lowercase")]
    pub enum View {
        /// Who wins and the answers, apart from the rules.
        Solution { findings: Html, rules: Html },
        Claims { claims: Vec<Claim> },
        /// Why one position is won or lost.
        Reason { html: Html },
        Chart(Chart),
        Picture(Picture),
        Board(Box<Board>),
        Practice(Practice),
        Performance(Performance),
        Round(Box<Round>),
        Progress(Progress),
    }

    pub struct Claim {
        line: usize,
        #[cfg_attr(test, ts(type = "string"))]
        status: session::Status,
        html: Html,
    }
}

impl View {
    /// Whether the page has no use for the report as well.
    pub fn replaces_report(&self) -> bool {
        !matches!(self, View::Reason { .. } | View::Claims { .. })
    }
}

/// What stays in view from one turn of a dialogue to the next.
#[derive(Default)]
pub struct Stage {
    seen: board::Seen,
    practice: Practice,
    performance: Performance,
    round: Round,
}

impl Stage {
    pub fn view(&mut self, outcome: &Outcome, prompt: Option<&Prompt>) -> Option<View> {
        Some(match outcome {
            Outcome::Solve(solved) => solution(solved),
            Outcome::Check(checked) => View::Claims {
                claims: checked.files.iter().flat_map(|file| &file.findings.claims).map(claim).collect(),
            },
            Outcome::Explain(explained) => {
                let Subject::Game(game) = &explained.subject else { return None };
                View::Reason { html: html(report::explain::reason(&game.reason)) }
            }
            Outcome::Table(table) => View::Chart(Chart::of(table)),
            Outcome::Tree(tree) => View::Picture(Picture::of(&tree.tree.diagram, tree.document())),
            Outcome::Graph(graph) => View::Picture(Picture::of(&graph.diagram, graph.document())),
            Outcome::Play(turn) => View::Board(self.seen.board(turn).into()),
            Outcome::Quiz(turn) if turn.events.is_empty() => View::Progress(Progress::of(&turn.progress)),
            Outcome::Quiz(turn) => View::Round(self.round.after(turn, prompt).into()),
            Outcome::Puzzle(turn) if let puzzle::Outcome::Played(events) = &**turn => {
                View::Practice(self.practice.after(events))
            }
            Outcome::Trick(turn) if let trick::Outcome::Played(trick, events) = &**turn => {
                View::Performance(self.performance.after(trick, events))
            }
            _ => return None,
        })
    }
}

/// Whether a dialogue has turned down the line, so that the user may want to change it.
pub fn is_refusal(outcome: &Outcome) -> bool {
    match outcome {
        Outcome::Play(turn) => turn.is_refusal(),
        Outcome::Quiz(turn) => turn.events.iter().any(round::is_refusal),
        Outcome::Puzzle(turn) if let puzzle::Outcome::Played(events) = &**turn => {
            events.iter().any(practice::is_refusal)
        }
        Outcome::Trick(turn) if let trick::Outcome::Played(_, events) = &**turn => {
            events.iter().any(performance::is_refusal)
        }
        _ => false,
    }
}

fn solution(solved: &session::solve::Outcome) -> View {
    let mut rules = Document::new();
    if let Some(told) = &solved.rulebook.told {
        rules.paragraph(told);
    }
    rules.append(report::rules::restate(&solved.rulebook));
    View::Solution { findings: html(report::solve::findings(solved)), rules: html(rules) }
}

fn claim(claim: &session::Claim) -> Claim {
    let mut document = Document::new();
    report::claims::list(&mut document, claim);
    Claim { line: claim.span.line(), status: claim.status, html: html(document) }
}

pub fn html(document: Document) -> Html {
    report::html::fragment(&for_a_page(document))
}

fn paragraph(text: impl Into<Text>) -> Html {
    html(Document { blocks: vec![Block::Paragraph(vec![text.into()])] })
}

/// A diagnostic becomes plain sentences, and a line that was only advice for a terminal goes.
fn for_a_page(document: Document) -> Document {
    let said = |lines: Vec<Text>| {
        let lines: Vec<Text> = lines.into_iter().filter(|line| !line.plain().trim().is_empty()).collect();
        (!lines.is_empty()).then_some(Block::Paragraph(lines))
    };
    let blocks = document.blocks.into_iter().filter_map(|block| match block {
        Block::Paragraph(lines) => said(lines),
        Block::Diagnostic(found) => {
            said([Some(found.message), found.help].into_iter().flatten().map(Text::from).collect())
        }
        Block::Section { class, body } => Some(Block::Section { class, body: for_a_page(body) }),
        other => Some(other),
    });
    Document { blocks: blocks.collect() }
}

/// The name of an enum's variant, as a class of the page.
pub fn class(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

fn digits(numbers: &[i64]) -> Vec<String> {
    numbers.iter().map(i64::to_string).collect()
}
