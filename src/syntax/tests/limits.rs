//! Huge, deep and random text, on a stack as small as Windows gives.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{file, outline, source};
use crate::report::diagnostic::render;
use crate::syntax::limits::{MAX_DEPTH, MAX_ERRORS, MAX_NESTING};
use crate::syntax::{self, KEYWORDS, STATEMENT_WORDS};

fn on_small_stack(test: fn()) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap().join().unwrap();
}

/// Lines that nest: their opening, what is repeated before the middle, and what after it.
const NESTED: &[[&str; 3]] = &[
    ["let a = ", "(", ")"],
    ["let a = ", "[", "]"],
    ["let a = ", "f(", ")"],
    ["let a = ", "xs[", "..]"],
    ["let a = ", "[x for x in ", "]"],
    ["let a = ", "P wins in (", ")"],
    ["let a = ", "if ", " then 1 else 2"],
    ["ask min ", "(", ")"],
    ["moves +", "f(", ")"],
    ["answer 1 = ", "(", ")"],
];

/// Lines that grow deeper without nesting.
const CHAINED: &[[&str; 3]] = &[
    ["let a = ", "1+", ""],
    ["let a = ", "not ", ""],
    ["let a = ", "-", ""],
    ["let a = ", "2^", ""],
    ["let a = ", "if c then 1 else ", ""],
    ["let a = ", "", "[1]"],
    ["answer 1 = ", "√", ""],
    ["answer 1 = ", "", "!"],
    ["answer 1 = ", "1-", ""],
];

fn repeated([opening, before, after]: [&str; 3], count: usize) -> String {
    format!("{opening}{}1{}", before.repeat(count), after.repeat(count))
}

#[test]
fn the_limits_are_exact() {
    on_small_stack(|| {
        for (lines, most, words) in
            [(NESTED, MAX_NESTING - 1, "open here"), (CHAINED, MAX_DEPTH - 1, "too long")]
        {
            for &line in lines {
                let deepest = file(&repeated(line, most));
                assert_eq!(deepest.diagnostics, [], "{line:?}");
                assert!(!outline::statement(&deepest.statements[0].clone()).is_empty());
                for count in [most + 2, 900, 20_000] {
                    let errors = file(&repeated(line, count)).diagnostics;
                    assert!(
                        errors.len() == 1 && errors[0].message.plain().contains(words),
                        "{line:?} × {count}"
                    );
                    assert!(render(&errors[0], false).len() < 2000);
                }
            }
        }
    });
}

#[test]
fn nesting_and_chains_together_stay_within_the_stack() {
    on_small_stack(|| {
        for (opening, chain) in [("let a = ", "-"), ("answer 1 = ", "√")] {
            let level = format!("{}(", chain.repeat(MAX_DEPTH - 1));
            assert!(
                file(&repeated([opening, &level, ")"], MAX_NESTING)).diagnostics[0]
                    .message
                    .plain()
                    .contains("too long")
            );
        }
    });
}

/// Backtracking that doubled with each level would never end.
#[test]
fn a_mistake_at_the_heart_of_deep_nesting_is_found() {
    on_small_stack(|| {
        for &line in NESTED {
            let text = repeated(line, MAX_NESTING - 1);
            let middle = line[0].len() + line[1].len() * (MAX_NESTING - 1);
            let errors = file(&format!("{}×{}", &text[..middle], &text[middle..])).diagnostics;
            assert_eq!(errors.len(), 1, "{line:?}");
        }
    });
}

#[test]
fn long_flat_lists_are_fine() {
    on_small_stack(|| {
        for line in [["let a = [", "1, ", ""], ["make ", "1, ", ""], ["moves +", "1, +", ""]] {
            let text = repeated(line, 20_000) + if line[0].ends_with('[') { "]" } else { "" };
            assert_eq!(file(&text).diagnostics, []);
        }
    });
}

#[test]
fn errors_are_capped() {
    let errors = file(&"oh no\n".repeat(500)).diagnostics;
    assert_eq!(errors.len(), MAX_ERRORS + 1);
    assert!(errors[MAX_ERRORS].message.plain().contains("was not read"));
}

#[test]
fn a_long_run_of_stray_commas_is_cut_line_by_line() {
    let errors = file(&format!("{}1", "start -1,\n".repeat(2000))).diagnostics;
    let places: Vec<_> =
        errors.iter().filter_map(|error| error.span()).map(|span| (span.line(), span.text())).collect();
    assert_eq!(places[..MAX_ERRORS], Vec::from_iter((1..=MAX_ERRORS).map(|line| (line, ","))));
}

fn piece() -> impl Strategy<Value = String> {
    let signs = "+ - − × x x2 х ÷ / // : , ; . .. … ( ) [ ] { } = == ≥ < ! √ ^ && => += \" « » # 0 1 007 1.5 2S S Петя \n";
    let known: Vec<_> = signs.split(' ').chain(KEYWORDS.iter().chain(STATEMENT_WORDS).copied()).collect();
    let piece = prop_oneof![
        4 => proptest::sample::select(signs.split(' ').collect::<Vec<_>>()).prop_map(str::to_owned),
        3 => proptest::sample::select(known).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    (piece, any::<bool>()).prop_map(|(piece, spaced)| if spaced { format!(" {piece} ") } else { piece })
}

/// A known mistake with some of its characters replaced.
fn damaged_line() -> impl Strategy<Value = String> {
    let lines: Vec<_> = include_str!("mistakes.txt").lines().collect();
    let edits = proptest::collection::vec((any::<proptest::sample::Index>(), 0..4usize, piece()), 1..4);
    (proptest::sample::select(lines), edits).prop_map(|(line, edits)| {
        let mut characters: Vec<char> = line.replace('⏎', "\n").chars().collect();
        for (place, length, piece) in edits {
            let start = place.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + length), piece.chars());
        }
        characters.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_read_or_explained(
        text in prop_oneof![damaged_line(), proptest::collection::vec(piece(), 0..8).prop_map(|pieces| pieces.concat())]
    ) {
        let (file, source) = (file(&text), source(&text));
        prop_assert_eq!(file.unread.len(), file.diagnostics.len());
        let alone = [
            syntax::parse_expression(&source).err(),
            syntax::parse_piles(&source).err(),
            syntax::parse_step(&source).err(),
            syntax::parse_formula(&source).err(),
        ];
        let alone = alone.into_iter().flatten().flat_map(|failure| match failure {
            crate::failure::Failure::Wrong(errors) => errors,
            stopped => panic!("{stopped:?}"),
        });
        for error in file.diagnostics.into_iter().chain(alone) {
            prop_assert!(error.help.is_some() && !error.message.plain().contains("could not be read"), "{:?}", error);
            let drawn = render(&error, false);
            prop_assert!(drawn.contains('┬') || drawn.contains('▲'), "{}", drawn);
            prop_assert!(!drawn.contains(|c: char| c.is_control() && c != '\n'));
        }
        let covered: String = syntax::tokens(&text).into_iter().map(|(bytes, _)| &text[bytes]).collect();
        prop_assert_eq!(covered.matches(char::is_alphanumeric).count(), text.matches(char::is_alphanumeric).count());
    }
}
