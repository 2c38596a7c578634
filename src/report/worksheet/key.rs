//! The pages that the teacher keeps.

use std::rc::Rc;

use super::tables;
use crate::report::{self, Align, Block, Document, Report, Table, Text, code, faint, quiz, strong, text};
use crate::session::worksheet::{Outcome, Paper, Study, Variant};

/// Each begins on a new page.
pub fn pages(outcome: &Outcome) -> Vec<Document> {
    let mut pages = Vec::from_iter(at_a_glance(outcome));
    let studies: Vec<Option<&Rc<Study>>> = outcome.variants.iter().map(study_of).collect();
    for (place, variant) in outcome.variants.iter().enumerate() {
        let mut page = Document::new();
        page.heading(text!["Key: ", outcome.heading_of(place)]);
        match variant {
            Variant::Questions(paper) if paper.problems.is_empty() => continue,
            Variant::Questions(paper) => page.append(answers(paper)),
            Variant::Targets(..) => {
                let mut list = Document::new();
                list.list(variant.answers());
                page.section("solutions", list)
            }
        };
        // What the variants share comes once, after the last of them.
        let next = studies.get(place + 1).copied().flatten();
        if let Some(study) = studies[place].filter(|study| !next.is_some_and(|next| Rc::ptr_eq(study, next)))
        {
            page.append(worked(study));
        }
        pages.push(page);
    }
    let Some(last) = pages.last_mut() else { return pages };
    if let Some(secret) = &outcome.secret {
        let mut told = secret.document();
        told.blocks.retain(|block| !matches!(block, Block::Heading(_)));
        last.subheading("How it works").append(told);
    }
    last.paragraph(text![
        faint("To make the same sheets again, add "),
        code(format!("--seed {}", outcome.seed)),
        faint(".")
    ]);
    pages
}

fn study_of(variant: &Variant) -> Option<&Rc<Study>> {
    if let Variant::Questions(paper) = variant { paper.study.as_ref() } else { None }
}

/// Every variant's answers in one table, to mark from.
fn at_a_glance(outcome: &Outcome) -> Option<Document> {
    let [Variant::Questions(_), _, ..] = outcome.variants[..] else { return None };
    let keys: Vec<Vec<String>> = outcome.variants.iter().map(Variant::answers).collect();
    let most = keys.iter().map(Vec::len).max().filter(|&most| most > 0)?;
    let numbers = (1..=most).map(|number| number.to_string());
    let mut table =
        Table::new([Align::Right, Align::Left]).header(["variant".to_owned()].into_iter().chain(numbers));
    for (place, key) in keys.iter().enumerate() {
        table.row([strong(place + 1)].into_iter().chain(key.iter().map(Text::from)));
    }
    let mut page = Document::new();
    page.heading(text!["Key: ", outcome.heading(), ", every variant"]).table(table);
    Some(page)
}

fn answers(paper: &Paper) -> Document {
    let mut document = Document::new();
    for (place, (question, working)) in paper.problems.iter().enumerate() {
        let (mut item, mut body) = (Document::new(), Document::new());
        body.paragraph(faint(quiz::on_paper(question).plain()))
            .append(quiz::worked_answer(&question.task, working));
        item.paragraph(strong(format!("{}.", place + 1))).section("answered", body);
        document.section("answer", item);
    }
    document
}

fn worked(study: &Study) -> Document {
    let mut document = Document::new();
    if let Some(table) = &study.table {
        let mut body = Document::new();
        body.subheading("The table").append(tables(table, false)).append(report::table::legend(table));
        document.section("whole", body);
    }
    if let Some(explanation) = &study.explanation {
        document.subheading("Why").append(report::explain::game(explanation));
    }
    if let Some((tree, member)) = &study.tree {
        let mut body = Document::new();
        body.subheading(if member.is_empty() {
            "The strategy".into()
        } else {
            format!("The strategy for {member}")
        });
        body.svg(report::tree::svg(tree, ""));
        document.section("whole", body);
    }
    document
}
