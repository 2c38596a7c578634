//! The W/L table as data, so that the page can make a button of each cell.

use serde_json::{Value, json};

use super::text::lower_case;
use crate::report::{html, table, words};
use crate::session::table::{Cell, Outcome, Shape};

pub fn json(outcome: &Outcome) -> Value {
    let (shape, rows, columns) = match &outcome.shape {
        Shape::Strip | Shape::Family(_) => ("strip", &[][..], &[][..]),
        Shape::Grid { rows, columns } => ("grid", &rows[..], &columns[..]),
        Shape::Positions => ("list", &[][..], &[][..]),
    };
    json!({
        "shape": shape,
        "rows": digits(rows),
        "columns": digits(columns),
        "cells": outcome.cells.iter().map(|each| cell(&outcome.shape, each)).collect::<Value>(),
        "legend": html::fragment(&table::legend(outcome)),
        "window": outcome.window.as_ref().map(ToString::to_string),
    })
}

fn cell(shape: &Shape, cell: &Cell) -> Value {
    let (name, flags) = match shape {
        Shape::Family(varied) => {
            let member = || varied.iter().zip(&cell.member);
            let flags = member().map(|(name, value)| format!("--set={name}={value}")).collect();
            (words::commas(member().map(|(name, value)| format!("{name} = {value}"))), flags)
        }
        Shape::Positions if cell.after.is_empty() => (cell.position.clone(), Vec::new()),
        Shape::Positions => (cell.position.clone(), vec![format!("--after={}", cell.after)]),
        _ => (cell.position.clone(), vec![format!("--at={}", words::commas(&cell.piles))]),
    };
    let result = table::result(&cell.verdict);
    json!({
        "name": name,
        "piles": digits(&cell.piles),
        "result": result.plain(),
        "style": result.0.first().map(|run| lower_case(run.style)),
        "moves": cell.best,
        "flags": flags,
    })
}

fn digits(numbers: &[i64]) -> Value {
    numbers.iter().map(i64::to_string).collect()
}
