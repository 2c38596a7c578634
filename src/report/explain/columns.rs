//! Piles as binary numbers, one under another.

use crate::explain::formula::{Balance, Condition, Worth, Worths};
use crate::explain::{Argument, Reason, Theory};
use crate::report::{Align, Document, Table, Text, bad, code, faint, text};

/// So many piles are set out, and the worths of so many sizes.
const MOST_PILES: usize = 12;
const MOST_SIZES: i64 = 24;
/// With more columns than this there is no room for their headings.
const SPACED_COLUMNS: u32 = 10;

pub fn columns(theory: &Theory, reason: &Reason) -> Document {
    let mut document = Document::new();
    let is_wanted = theory.rule.as_ref().is_none_or(|rule| matches!(rule.condition, Condition::Balanced(_)));
    let Some(balance) = theory.balance.as_ref().filter(|_| is_wanted) else { return document };
    document.append(worths(balance, &reason.spot.piles));
    let Some(now) = sum(balance, &reason.spot.piles) else { return document };
    document
        .paragraph("Write each as a sum of 1, 2, 4, 8 and so on, and count the 1s in each column:")
        .append(now);
    if let Argument::Win { best, .. } = &reason.argument
        && let Some(after) = sum(balance, &best.to.piles).filter(|_| !best.to.over)
    {
        let is_ending = balance.misere
            && balance.worths_of(&best.to.piles).is_some_and(|all| all.iter().all(|&worth| worth <= 1));
        let effect = if is_ending {
            " leaves an odd number of 1s and nothing larger:"
        } else {
            " makes every column even:"
        };
        document.paragraph(text!["The move ", code(&best.described), effect]).append(after);
    }
    document
}

/// What a pile counts for, unless that is simply its size.
fn worths(balance: &Balance, piles: &[i64]) -> Document {
    let mut document = Document::new();
    let rows = match &balance.worths {
        Worths::Alike(Worth::Size) => return document,
        Worths::Alike(Worth::Remainder(modulus)) => {
            document.paragraph(format!("A pile is worth its remainder when divided by {modulus}."));
            return document;
        }
        Worths::Alike(worth) => vec![("worth".to_owned(), worth)],
        Worths::Each(each) => each.iter().map(|(name, worth)| (format!("worth of {name}"), worth)).collect(),
    };
    document.paragraph(
        "Give each pile a worth (its Grundy value): list what it would be worth after each move, and take the \
         smallest of 0, 1, 2… that is not on the list. Begin with the small piles:",
    );
    let sizes = 0..=piles.iter().copied().max().unwrap_or(0).min(MOST_SIZES);
    let mut table = Table::grid(Align::Left, Align::Right);
    table.row(["pile".to_owned()].into_iter().chain(sizes.clone().map(|size| size.to_string())));
    for (name, worth) in &rows {
        table.row(
            [name.clone()]
                .into_iter()
                .chain(sizes.clone().map_while(|size| Some(worth.of(size)?.to_string()))),
        );
    }
    document.table(table);
    if let [(_, Worth::Table { values, period: Some(period) })] = rows[..] {
        document.paragraph(match values.len() - period {
            0 => format!("The worths repeat every {period}."),
            prefix => format!("From a pile of {prefix} on, the worths repeat every {period}."),
        });
    }
    document
}

fn sum(balance: &Balance, piles: &[i64]) -> Option<Document> {
    let worths = balance.worths_of(piles).filter(|worths| (1..=MOST_PILES).contains(&worths.len()))?;
    let places = (0..=worths.iter().max()?.max(&1).ilog2()).rev();
    let xor = worths.iter().fold(0, |xor, worth| xor ^ worth);
    let name = |(pile, worth): (&i64, &i64)| match balance.worths {
        Worths::Alike(Worth::Size) => pile.to_string(),
        _ => format!("{pile}, worth {worth}"),
    };
    let rows = piles.iter().zip(&worths).map(|pair| (name(pair), *pair.1));
    let mut document = Document::new();
    if places.clone().count() as u32 > SPACED_COLUMNS {
        let (width, digits) = (rows.clone().map(|(name, _)| name.len()).max()?.max(3), places.count());
        let lines = rows.map(|(name, worth)| format!("{name:>width$} {worth:0digits$b}"));
        let marks = format!("{xor:0digits$b}").replace('0', " ").replace('1', "^");
        let last = if xor == 0 {
            format!("{:>width$} none", "odd")
        } else {
            format!("{:>width$} {}", "odd", marks.trim_end())
        };
        document.preformatted(lines.chain([last]));
        return Some(document);
    }
    let headings = places.clone().map(|place| (1 << place).to_string());
    let mut table =
        Table::grid(Align::Right, Align::Right).header(["pile".to_owned()].into_iter().chain(headings));
    for (name, worth) in rows {
        let digit = |place| if worth >> place & 1 == 1 { Text::from("1") } else { faint(0) };
        table.row([name.into()].into_iter().chain(places.clone().map(digit)));
    }
    let parity = |place| if xor >> place & 1 == 1 { bad("odd") } else { "even".into() };
    table.row([Text::from("1s")].into_iter().chain(places.map(parity)));
    document.table(table);
    Some(document)
}
