//! Draws games from `kinds.txt`, each in two spellings.

use std::ops::RangeInclusive;

use fastrand::Rng;

pub struct Generator {
    kinds: Vec<(&'static str, Vec<Group>)>,
}

/// How many lines to take, and the lines to take them from.
type Group = (RangeInclusive<u64>, Vec<&'static str>);

pub struct Drawn {
    pub kind: &'static str,
    pub spellings: [String; 2],
}

impl Generator {
    pub fn new() -> Generator {
        let lines =
            include_str!("kinds.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let lines: Vec<&str> = lines.collect();
        let (mut lists, mut kinds): (Vec<(&str, Vec<&str>)>, _) = (Vec::new(), Vec::new());
        for section in lines.chunk_by(|_, next| !next.starts_with("==") && !next.starts_with("::")) {
            let named = |name: &str| lists.iter().find(|list| list.0 == name).expect(name).1.clone();
            let (name, body) = (&section[0][3..], &section[1..]);
            if section[0].starts_with("::") {
                let lines = body.iter().flat_map(|&line| line.strip_prefix("-- ").map_or(vec![line], named));
                let lines = lines.collect();
                lists.push((name, lines));
                continue;
            }
            let groups = body.chunk_by(|_, next| !next.starts_with("--")).map(|group| {
                let (counts, list) = group[0][3..].split_at(4);
                let counts = counts[..1].parse().unwrap()..=counts[3..].parse().unwrap();
                (counts, if list.is_empty() { group[1..].to_vec() } else { named(list.trim()) })
            });
            kinds.push((name, groups.collect()));
        }
        Generator { kinds }
    }

    pub fn draw(&self, random: &mut Rng) -> Drawn {
        let (kind, groups) = pick(random, &self.kinds);
        let mut spellings = [String::new(), String::new()];
        for (counts, lines) in groups {
            for _ in 0..random.u64(counts.clone()) {
                let line = *pick(random, lines);
                let line = with_numbers(random, line).replace(" | ", "\n");
                let ways: Vec<&str> = line.split(" ≡ ").collect();
                // A file may have only one ending.
                if !spellings[0].lines().any(|earlier| earlier == ways[0]) {
                    spellings.iter_mut().for_each(|text| *text += &format!("{}\n", pick(random, &ways)));
                }
            }
        }
        Drawn { kind, spellings }
    }
}

pub fn pick<'a, T>(random: &mut Rng, choices: &'a [T]) -> &'a T {
    &choices[random.u64(..choices.len() as u64) as usize]
}

pub fn with_numbers(random: &mut Rng, line: &str) -> String {
    let (a, m) = (random.i64(1..=3), random.i64(2..=5));
    let ranges = [
        ("$a", a..=a),
        ("$b", a + 1..=a + 4),
        ("$c", 2..=9),
        ("$p", 2..=9),
        ("$q", 2..=9),
        ("$m", m..=m),
        ("$r", 0..=m - 1),
        ("$s", 0..=6),
        ("$n", 8..=40),
        ("$N", 50..=300),
    ];
    ranges
        .into_iter()
        .fold(line.to_owned(), |line, (name, range)| line.replace(name, &random.i64(range).to_string()))
}
