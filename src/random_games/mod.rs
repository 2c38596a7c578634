//! Seeded random games over the whole language, each put to the product and to a naive interpreter.

mod compare;
mod generator;
mod naive;

use std::collections::BTreeMap;
use std::ops::Range;

use fastrand::Rng;
use rayon::prelude::*;

use crate::api::exercise::json as product;
use crate::solve::Approach;
use crate::source::Source;
use crate::syntax::{parse_file, tree::File};
use compare::Comparison;
use generator::Generator;
use naive::Family;

/// `explain` takes as long as all the rest, so it gets one game in so many.
const EXPLAINED: u64 = 4;

fn parse(text: &str) -> File {
    let file = parse_file(&Source::new("random.game", text));
    assert!(file.unread.is_empty(), "{text}\n{:?}", file.diagnostics);
    file
}

/// What the game met, or how it differed. `None` if it is beyond the naive interpreter.
fn compare(generator: &Generator, seed: u64) -> Option<Result<Vec<String>, String>> {
    let mut random = Rng::with_seed(seed);
    let drawn = generator.draw(&mut random);
    let [text, respelt] = &drawn.spellings;
    let file = parse(text);
    let family = Family::of(&file).ok()?;
    let mut game = Comparison { text, family: &family, random, met: [drawn.kind.to_owned()].into() };
    let mut compared = || {
        let methods = game.solve("solve --verbose")?;
        game.solve("solve --general")?;
        game.solve_by(Approach::Arrays)?;
        game.solve_by(Approach::Packed)?;
        game.table()?;
        game.check(product("solve", text)["landmarks"].is_array())?;
        if seed.is_multiple_of(EXPLAINED) {
            game.explain()?;
        }
        if respelt != text {
            game.text = respelt;
            let other_methods = game.solve("solve --verbose")?;
            if other_methods != methods {
                return Err(format!(
                    "it is solved by {other_methods}, but by {methods} when it is spelt\n{text}"
                ));
            }
        }
        Ok(())
    };
    Some(match compared() {
        Ok(()) => Ok(game.met.into_iter().collect()),
        Err(how) => Err(format!("Seed {seed}:\n{}{how}\n", game.text)),
    })
}

/// Compares a game for each seed that gives a small enough one, and counts the games that met each thing.
fn run(seeds: Range<u64>) -> BTreeMap<String, u64> {
    let generator = Generator::new();
    let results: Vec<_> = seeds.into_par_iter().filter_map(|seed| compare(&generator, seed)).collect();
    let (mut met, mut differences) =
        (BTreeMap::from([("games".to_owned(), results.len() as u64)]), Vec::new());
    for result in results {
        match result {
            Ok(things) => things.into_iter().for_each(|thing| *met.entry(thing).or_default() += 1),
            Err(how) => differences.push(how),
        }
    }
    println!("{met:#?}");
    assert!(
        differences.is_empty(),
        "{} games differ\n\n{}",
        differences.len(),
        differences[..differences.len().min(60)].join("\n")
    );
    met
}

#[test]
fn a_few_hundred_games_agree() {
    let met = run(0..600);
    assert!(met["games"] > 480, "most games must be small enough to compare");
    for thing in ["packed", "a proved rule", "a checked rule", "a claim that holds", "a claim that is false"]
    {
        assert!(met.contains_key(thing), "no game met {thing}");
    }
}

/// `SEEDS=0..1000` chooses others.
#[test]
#[ignore = "it takes minutes"]
fn a_hundred_thousand_games_agree() {
    let seeds = std::env::var("SEEDS").unwrap_or("0..106000".into());
    let (first, end) = seeds.split_once("..").unwrap();
    run(first.parse().unwrap()..end.parse().unwrap());
}
