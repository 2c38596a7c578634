//! The program's names. One from the file is kept only if it is plain and means nothing else in Python.

use crate::compile::Program;

const PYTHON_WORDS: &str = "False None True and as assert async await break class continue def del elif else \
    except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield \
    abs all any int len list map max min print range set sorted str sum tuple";
/// What the program itself defines or imports.
const OWN_WORDS: &str = "f h i m p x moves over found luck stop piles played last earlier used before side put \
    winning_moves lru_cache reduce setrecursionlimit gcd isqrt prod xor prime digits divisors number";
const LONGEST: usize = 20;

pub struct Identifiers {
    pub varied: Vec<String>,
    pub vars: Vec<String>,
    /// As many as may be parameters of their own.
    pub piles: Vec<String>,
}

impl Identifiers {
    pub const MOST_PILES: usize = 4;

    pub fn of(program: &Program) -> Identifiers {
        let mut taken = Vec::new();
        let varied = program.varied().iter().map(|varied| free(&mut taken, &varied.name, "S")).collect();
        let vars = program.names().vars.iter().map(|(name, _)| free(&mut taken, name, "v")).collect();
        let piles = ["a", "b", "c", "d"].into_iter().enumerate().map(|(place, usual)| {
            let own = program.names().piles.get(place).and_then(Option::as_deref);
            free(&mut taken, own.unwrap_or(usual), usual)
        });
        Identifiers { varied, vars, piles: piles.collect() }
    }

    /// The variable of a `for`.
    pub fn local(&self, slot: usize) -> String {
        let is_free =
            |name: &String| ![&self.varied, &self.vars, &self.piles].iter().any(|all| all.contains(name));
        numbered("k").filter(is_free).nth(slot).unwrap_or_default()
    }
}

/// `k`, `k2`, `k3` and so on.
fn numbered(stem: &str) -> impl Iterator<Item = String> {
    std::iter::once(stem.to_owned()).chain((2_u32..).map(move |number| format!("{stem}{number}")))
}

fn free(taken: &mut Vec<String>, wished: &str, stem: &str) -> String {
    let mut names = is_plain(wished).then(|| wished.to_owned()).into_iter().chain(numbered(stem));
    let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
    taken.push(name.clone());
    name
}

fn is_plain(name: &str) -> bool {
    let is_reserved =
        PYTHON_WORDS.split_whitespace().chain(OWN_WORDS.split_whitespace()).any(|word| word == name);
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && name.len() <= LONGEST
        && !is_reserved
}
