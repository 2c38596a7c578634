//! The pages that the teacher keeps.

use std::rc::Rc;

use super::tables;
use crate::catalogue::message;
use crate::report::{self, Align, Block, Document, Report, Table, Text, faint, quiz, strong};
use crate::session::worksheet::{Analysis, Content, Outcome, Paper, Variant, solution};

/// Each begins on a new page.
pub fn pages(outcome: &Outcome) -> Vec<Document> {
    let mut pages = Vec::from_iter(at_a_glance(outcome));
    let analyses: Vec<Option<&Rc<Analysis>>> = outcome.variants.iter().map(analysis_of).collect();
    let is_numbered = outcome.own_labels().is_none();
    for (place, variant) in outcome.variants.iter().enumerate() {
        let mut page = Document::new();
        page.heading(message!("worksheet-key", heading = outcome.heading_of(place)));
        match &variant.content {
            Content::Questions(paper) if paper.problems.is_empty() => continue,
            // Each variant of a task has one page, which its solutions fill in two columns.
            Content::Questions(paper) if paper.analysis.is_none() && !is_numbered => {
                page.section("close", answers(paper, is_numbered))
            }
            Content::Questions(paper) => page.append(answers(paper, is_numbered)),
            Content::Targets(_, attempts) => {
                let mut list = Document::new();
                list.list(attempts.iter().map(solution));
                page.section("solutions", list)
            }
        };
        // What the variants share comes once, after the last of them.
        let next = analyses.get(place + 1).copied().flatten();
        if let Some(analysis) =
            analyses[place].filter(|analysis| !next.is_some_and(|next| Rc::ptr_eq(analysis, next)))
        {
            page.append(worked(analysis));
        }
        pages.push(page);
    }
    let Some(last) = pages.last_mut() else { return pages };
    if let Some(secret) = &outcome.secret {
        let mut told = secret.document();
        told.blocks.retain(|block| !matches!(block, Block::Heading(_)));
        last.subheading(message!("worksheet-how-it-works")).append(told);
    }
    last.paragraph(message!("worksheet-seed", seed = outcome.seed));
    pages
}

fn analysis_of(variant: &Variant) -> Option<&Rc<Analysis>> {
    if let Content::Questions(paper) = &variant.content { paper.analysis.as_ref() } else { None }
}

/// Every variant's answers in one table, to mark from.
fn at_a_glance(outcome: &Outcome) -> Option<Document> {
    let papers = outcome.variants.iter().map(|variant| match &variant.content {
        Content::Questions(paper) => Some(paper),
        Content::Targets(..) => None,
    });
    let (papers, labels): (Vec<&Paper>, _) = (papers.collect::<Option<_>>()?, outcome.answer_key().labels);
    if papers.len() < 2 || labels.is_empty() {
        return None;
    }
    let headings =
        [message!("mark-heading-variant").text()].into_iter().chain(labels.into_iter().map(Text::from));
    let mut table = Table::new([Align::Right, Align::Left]).header(headings);
    for (place, paper) in papers.iter().enumerate() {
        let answers = paper.problems.iter().map(|(question, _)| quiz::answer(&question.task));
        table.row([strong(place + 1)].into_iter().chain(answers));
    }
    let (mut page, mut body) = (Document::new(), Document::new());
    body.heading(message!("worksheet-whole-key", heading = outcome.heading())).table(table);
    page.section("glance", body);
    Some(page)
}

fn answers(paper: &Paper, is_numbered: bool) -> Document {
    let mut document = Document::new();
    for (place, (question, working)) in paper.problems.iter().enumerate() {
        let (mut item, mut body) = (Document::new(), Document::new());
        body.paragraph(faint(quiz::on_paper(question).plain()))
            .append(quiz::worked_answer(&question.task, working));
        if is_numbered {
            item.paragraph(strong(format!("{}.", place + 1)));
        }
        item.section("answered", body);
        document.section("answer", item);
    }
    document
}

fn worked(analysis: &Analysis) -> Document {
    let mut document = Document::new();
    if let Some(table) = &analysis.table {
        let mut body = Document::new();
        body.subheading(message!("worksheet-the-table"))
            .append(tables(table, false))
            .append(report::table::legend(table));
        document.section("whole", body);
    }
    if let Some(explanation) = &analysis.explanation {
        document.subheading(message!("worksheet-why")).append(report::explain::game(explanation));
    }
    if let Some((tree, member)) = &analysis.tree {
        let mut body = Document::new();
        body.subheading(message!("worksheet-strategy", member, is_single = member.is_empty()));
        body.svg(report::tree::svg(tree, ""));
        document.section("whole", body);
    }
    document
}
