//! Piles as binary numbers, one under another.

use crate::catalogue::message;
use crate::explain::formula::{Condition, NimSum, PileValue, PileValues};
use crate::explain::{Justification, Reason, Theory};
use crate::report::{Align, Document, Table, Text, faint};

/// So many piles are set out, and the worths of so many sizes.
const MOST_PILES: usize = 12;
const MOST_SIZES: i64 = 24;
/// With more columns than this there is no room for their headings.
const SPACED_COLUMNS: u32 = 10;

pub fn columns(theory: &Theory, reason: &Reason) -> Document {
    let mut document = Document::new();
    let is_wanted = theory.rule.as_ref().is_none_or(|rule| matches!(rule.condition, Condition::NimSum(_)));
    let Some(balance) = theory.balance.as_ref().filter(|_| is_wanted) else { return document };
    document.append(worths(balance, &reason.position.piles));
    let Some(now) = sum(balance, &reason.position.piles) else { return document };
    document.paragraph(message!("explain-count-columns")).append(now);
    if let Justification::Win { best, .. } = &reason.justification
        && let Some(after) = sum(balance, &best.to.piles).filter(|_| !best.to.over)
    {
        let is_ending = balance.misere
            && balance.worths_of(&best.to.piles).is_some_and(|all| all.iter().all(|&worth| worth <= 1));
        document
            .paragraph(message!("explain-move-balances", made = super::caption(&best.caption), is_ending))
            .append(after);
    }
    document
}

/// What a pile counts for, unless that is simply its size.
fn worths(balance: &NimSum, piles: &[i64]) -> Document {
    let mut document = Document::new();
    let rows = match &balance.worths {
        PileValues::Alike(PileValue::Size) => return document,
        PileValues::Alike(PileValue::Remainder(modulus)) => {
            document.paragraph(message!("explain-worth-is-remainder", modulus));
            return document;
        }
        PileValues::Alike(worth) => vec![(message!("explain-row-worth"), worth)],
        PileValues::Each(each) => {
            each.iter().map(|(name, worth)| (message!("explain-row-worth-of", name), worth)).collect()
        }
    };
    document.paragraph(message!("explain-worths"));
    let sizes = 0..=piles.iter().copied().max().unwrap_or(0).min(MOST_SIZES);
    let mut table = Table::grid(Align::Left, Align::Right);
    table.row(
        [message!("explain-row-pile").plain()].into_iter().chain(sizes.clone().map(|size| size.to_string())),
    );
    for (name, worth) in &rows {
        table.row(
            [name.plain()]
                .into_iter()
                .chain(sizes.clone().map_while(|size| Some(worth.of(size)?.to_string()))),
        );
    }
    document.table(table);
    if let [(_, PileValue::Table { values, period: Some(period) })] = rows[..] {
        document.paragraph(message!("explain-worths-repeat", from = values.len() - period, period));
    }
    document
}

fn sum(balance: &NimSum, piles: &[i64]) -> Option<Document> {
    let worths = balance.worths_of(piles).filter(|worths| (1..=MOST_PILES).contains(&worths.len()))?;
    let places = (0..=worths.iter().max()?.max(&1).ilog2()).rev();
    let xor = worths.iter().fold(0, |xor, worth| xor ^ worth);
    let name = |(pile, worth): (&i64, &i64)| match balance.worths {
        PileValues::Alike(PileValue::Size) => pile.to_string(),
        _ => message!("explain-pile-with-worth", pile, worth).plain(),
    };
    let rows = piles.iter().zip(&worths).map(|pair| (name(pair), *pair.1));
    let mut document = Document::new();
    if places.clone().count() as u32 > SPACED_COLUMNS {
        let odd = message!("explain-row-odd").plain();
        let width =
            rows.clone().map(|(name, _)| name).chain([odd.clone()]).map(|name| name.chars().count()).max()?;
        let digits = places.count();
        let lines = rows.map(|(name, worth)| format!("{name:>width$} {worth:0digits$b}"));
        let marks = match xor {
            0 => message!("explain-no-odd-column").plain(),
            _ => format!("{xor:0digits$b}").replace('0', " ").replace('1', "^"),
        };
        let last = format!("{odd:>width$} {}", marks.trim_end());
        document.preformatted(lines.chain([last]));
        return Some(document);
    }
    let headings = places.clone().map(|place| (1 << place).to_string());
    let mut table = Table::grid(Align::Right, Align::Right)
        .header([message!("explain-row-pile").plain()].into_iter().chain(headings));
    for (name, worth) in rows {
        let digit = |place| if worth >> place & 1 == 1 { Text::from("1") } else { faint(0) };
        table.row([name.into()].into_iter().chain(places.clone().map(digit)));
    }
    let parity = |place| message!("explain-column-parity", odd = xor >> place & 1 == 1).text();
    table.row([message!("explain-row-ones").text()].into_iter().chain(places.map(parity)));
    document.table(table);
    Some(document)
}
