//! A proof as a pupil would write it: the ends, the two halves of the induction, and why play ends.

use super::condition::Wording;
use super::{any_of, headed};
use crate::catalogue::{Argument, Message, commas, message, or, player};
use crate::explain::formula::{Condition, Measure, NimSum, PileValue, PileValues};
use crate::explain::{CaseProof, Deed, Ends, MoveKind, Partition, Proof, Reason, Rule, Theory, Way};
use crate::prove::Monovariant;
use crate::report::{Align, Document, Table, Text, code, faint};

/// Empty unless the rule is proved and the argument is short.
pub fn proof(theory: &Theory, players: &[String; 2]) -> Document {
    let body = match (&theory.rule, &theory.argument) {
        (Some(Rule { proof: Some(Proof::Automaton(certificate)), .. }), Some(cases)) => {
            by_cases(theory, cases, &certificate.monovariants, Wording::of(theory, players))
        }
        (Some(Rule { condition: Condition::NimSum(sum), .. }), _) if theory.has_columns_argument => {
            by_columns(sum)
        }
        _ => Document::new(),
    };
    headed(message!("proof-heading"), body)
}

/// What the proof says of the start.
pub fn conclusion(reason: &Reason) -> Message {
    let (position, winner) = (&reason.position, reason.position.winner().unwrap_or(reason.position.mover));
    let (start, fits) = (&position.shown, winner != position.mover);
    message!("proof-conclusion", start, fits, winner = player(&reason.players[winner as usize]))
}

fn by_cases(theory: &Theory, proof: &CaseProof, monovariants: &[Monovariant], wording: Wording) -> Document {
    let mut document = Document::new();
    document.paragraph(message!("proof-step-ends")).append(ends(&proof.ends));
    let heading = match &proof.partition {
        Partition::Remainders(measure, modulus, remainders) => {
            let fitting = or(proof.losing.iter().map(|losing| remainders[losing.case]));
            document.paragraph(message!(
                "proof-by-remainders",
                subject = wording.subject(measure),
                modulus,
                fitting
            ));
            message!("proof-column-remainder")
        }
        Partition::Conditions(cases) => {
            let mut table = Table::new([Align::Right, Align::Left]);
            for (case, condition) in cases.iter().enumerate() {
                let fits = proof.losing.iter().any(|losing| losing.case == case);
                table.row([
                    label(proof, case),
                    message!("proof-case", condition = wording.clause(condition), fits).into(),
                ]);
            }
            document.paragraph(message!("proof-by-cases")).table(table);
            message!("proof-column-case")
        }
    };
    let table = |rows: &mut dyn Iterator<Item = (Text, &Way)>| {
        let header = [heading.clone(), message!("proof-column-move"), message!("proof-column-becomes")];
        let mut table = Table::new([Align::Right, Align::Left]).header(header);
        for (from, way) in rows {
            let to = or(way.to.iter().map(|&case| label(proof, case))).into();
            table.row([
                from,
                deed(&way.deed).into(),
                if way.to.is_empty() { message!("proof-game-ends").into() } else { to },
            ]);
        }
        table
    };
    let mut losing = proof.losing.iter().flat_map(|losing| {
        losing
            .ways
            .iter()
            .enumerate()
            .map(|(row, way)| (if row == 0 { label(proof, losing.case) } else { faint("") }, way))
    });
    document.paragraph(message!("proof-step-leaves")).table(table(&mut losing));
    let mut winning = proof.winning.iter().map(|(case, way)| (label(proof, *case), way));
    document.paragraph(message!("proof-step-restores")).table(table(&mut winning));
    if !proof.exceptions.is_empty() {
        let each = proof
            .exceptions
            .iter()
            .map(|(position, made)| message!("proof-exception", position, made = deed(made)));
        document.paragraph(message!("proof-exceptions")).list(each);
    }
    if proof.is_copying {
        document.paragraph(message!("proof-copy"));
    }
    document.paragraph(message!("proof-step-ending"));
    for (place, &Monovariant { quantity, rises }) in monovariants.iter().enumerate() {
        let (subject, is_last) =
            (wording.subject(&theory.measure(quantity)), place + 1 == monovariants.len());
        document.line(message!("proof-monovariant", subject, rises, is_first = place == 0, is_last));
    }
    document.paragraph(message!("proof-so"));
    document
}

fn label(proof: &CaseProof, case: usize) -> Text {
    match &proof.partition {
        Partition::Remainders(.., remainders) => remainders[case].to_string().into(),
        Partition::Conditions(_) => format!("({})", case + 1).into(),
    }
}

fn ends(Ends { won_by_last_mover, lost_by_last_mover }: &Ends) -> Document {
    let mut document = Document::new();
    let kinds = [(won_by_last_mover, true), (lost_by_last_mover, false)].into_iter();
    let kinds = kinds.filter(|(ends, _)| !ends.items.is_empty());
    document.list(kinds.map(|(ends, wins)| message!("proof-ends", positions = any_of(ends), wins)));
    document
}

fn deed(Deed { kind, pile }: &Deed) -> Argument {
    let name: Argument = match kind {
        MoveKind::Written(written) => code(written).into(),
        MoveKind::Long(name, values) if values.is_empty() => code(name).into(),
        MoveKind::Long(name, values) => {
            let value = |(name, value): &(String, Measure)| format!("{name} = {value}");
            message!("proof-move-with", name = code(name), values = commas(values.iter().map(value))).into()
        }
    };
    match pile {
        None => name,
        Some((_, Some(pile))) => message!("caption-on-named-pile", name, pile).into(),
        Some((index, None)) => message!("caption-on-pile", name, pile = index + 1).into(),
    }
}

/// Bouton's argument. What it needs of the game is tested in `explain::columns`.
fn by_columns(sum: &NimSum) -> Document {
    let (is_nim, mut document) = (sum.worths == PileValues::Alike(PileValue::Size), Document::new());
    if !is_nim {
        document.paragraph(message!("proof-columns-worths"));
    }
    document.paragraph(message!("proof-columns-ends", is_nim, misere = sum.misere));
    document.paragraph(message!("proof-columns-leaves", is_nim));
    document.paragraph(message!("proof-columns-restores", is_nim));
    if sum.misere {
        document.paragraph(message!("proof-columns-misere", is_nim));
    }
    document.paragraph(message!("proof-columns-ending")).paragraph(message!("proof-so"));
    document
}
