//! Whatever `explain` prints of a random game must hold when it is pasted back into the file.

mod common;

use common::Sandbox;
use fastrand::Rng;
use serde_json::Value;

/// So many different numbers from a range, ascending.
fn some_of(random: &mut Rng, range: std::ops::RangeInclusive<i32>, count: usize) -> Vec<i32> {
    let mut numbers = random.choose_multiple(range, count);
    numbers.sort_unstable();
    numbers
}

fn moves(sign: &str, amounts: &[i32]) -> String {
    amounts.iter().map(|amount| format!("{sign}{amount}")).collect::<Vec<_>>().join(", ")
}

fn ending(random: &mut Rng) -> &'static str {
    if random.bool() { "last move wins" } else { "last move loses" }
}

/// Two to four steps of up to 9, up to a target or down to nothing.
fn fixed_steps(random: &mut Rng) -> String {
    let count = random.usize(2..=4);
    let (steps, size, ending) = (some_of(random, 1..=9, count), random.i32(20..=200), ending(random));
    match random.u8(..3) {
        0 => format!("start {size}\nmoves {}\n{ending}\n", moves("-", &steps)),
        1 => format!("start 0\nmoves {}\ntarget = {size}\n{ending}\n", moves("+", &steps)),
        _ => format!("start 0\nmoves {}\ntarget ≥ {size}\n{ending}\n", moves("+", &steps)),
    }
}

/// One or two steps of up to 5, and a factor of 2 to 4.
fn add_and_multiply(random: &mut Rng) -> String {
    let count = random.usize(1..=2);
    let steps = moves("+", &some_of(random, 1..=5, count));
    let (start, factor, target) = (random.i32(1..=5), random.i32(2..=4), random.i32(20..=200));
    format!("start {start}\nmoves {steps}, ×{factor}\ntarget ≥ {target}\n{}\n", ending(random))
}

/// Games with several piles, guards, cycles, draws, memory, `var`s, turns, splitting and families.
fn unusual(random: &mut Rng) -> String {
    let [a, b, c] = [(); 3].map(|()| random.i32(3..=12));
    let (size, ending) = (random.i32(12..=40), ending(random));
    let steps = some_of(random, 1..=5, 2);
    let (takes, adds, [x, y]) = (moves("-", &steps), moves("+", &steps), [steps[0], steps[1]]);
    let rules = match random.u8(..16) {
        0 => format!("start {a}, {b}, {c}\nmoves {takes}"),
        1 => format!("start a = {a}, b = {b}\nmoves on a: -1..{y}\nmoves on b: {takes}"),
        2 => format!("start {x}, {a}\nmoves +{x}, ×2\ntarget ≥ {}", size + 10),
        3 => {
            format!("start a = {size}, b = {b}\nmoves -any\nmove for k in 1..min(a, b, {y}): a -= k, b -= k")
        }
        4 => format!("start {size}\nmoves {takes}\nmoves ÷2 exactly"),
        5 => format!(
            "start {a}\nmoves +{y}, -{x}\nrequire total ≤ {size}\nwin if total = 0\nlose if total = {size}"
        ),
        6 => format!("start 0\nmoves +1..{y}\nnever repeat opponent\ntarget ≥ {size}"),
        7 => format!("start 0\nmoves +1..{y} 4 times\ntarget ≥ {size}"),
        8 => format!("start {size}\nvar most = {y}\nmove for k in 1..min(most, pile): pile -= k, most = k"),
        9 => format!("start {size}\nmoves -{x} if player = 1, -{y} if player = 2, -1 if even(pile)"),
        10 => format!("start {a}\nmove for left in 0..pile - {x}: pile = [left, pile - {x} - left]"),
        11 => format!("start {}\nmoves {takes}\nmoves -1 if pile < {a}", 5 * size),
        12 => format!("start 0\nmoves {adds}\ntarget ≥ {size}\ndraw if total = {}", size - x),
        13 => format!("vary S in 1..{size}\nstart {a}, S\nmoves {takes}"),
        14 => format!("vary S in 1..{size}\nstart S\nmoves {adds}, ×2\ntarget > {size}"),
        _ => format!("vary N in 5..{size}\nvary K in 2..4\nstart 0\nmoves +1..K\ntarget = N"),
    };
    format!("{rules}\n{ending}\n")
}

/// Fixed steps over more totals than `explain` visits, so that only its proof speaks for them.
fn far_from_the_end(random: &mut Rng) -> String {
    let count = random.usize(1..=3);
    let steps = if random.bool() { some_of(random, 1..=9, count) } else { (1..=count as i32 + 1).collect() };
    let (adds, takes, size, near) =
        (moves("+", &steps), moves("-", &steps), random.i32(5100..=5200), random.i32(1..=9));
    let rules = match random.u8(..7) {
        0 => format!("start {size}\nmoves {takes}"),
        1 => format!("start {size}\nmoves {takes}\ntarget ≤ {near}"),
        2 => format!("start {size}\nmoves {takes}\ntarget = {near}"),
        3 => format!("start {size}\nmoves {takes}\nmoves -1 if pile < {}", 2 * near),
        4 => format!("start {near}\nmoves {adds}\ntarget = {size}"),
        5 => format!("start {near}\nmoves {adds}\ntarget > {size}"),
        _ => format!("start 0\nmoves {adds}\ntarget ≥ {size}\nlose if total = {}", size - near),
    };
    format!("{rules}\n{}\n", ending(random))
}

/// Explains each game, has `check` judge all that was claimed, and gives the explanations.
fn explained_and_checked(games: &[String]) -> Vec<Value> {
    let sandbox = Sandbox::new();
    let explanations = games.iter().enumerate().map(|(number, game)| {
        let name = format!("games/{number}.game");
        let json = sandbox.file(&name, game).run(&["explain", &name, "--json"]).exits(0).json();
        let claim = |key: &str, start: &str| json[key].as_str().map(|text| format!("{start}{text}\n"));
        let claims = [
            claim("rule", "expect losing exactly when "),
            claim("second_wins", "expect Second wins exactly when "),
            claim("strategy", ""),
        ];
        sandbox.file(&name, claims.into_iter().flatten().fold(game.clone(), |text, claim| text + &claim));
        json
    });
    let explanations = explanations.collect();
    let checked = sandbox.run(&["check", "games", "--json"]).json();
    let files = checked["files"].as_array().unwrap();
    assert_eq!(files.len(), games.len());
    for file in files {
        assert_eq!(file["status"], "ok", "{}\n{file}", sandbox.read(file["path"].as_str().unwrap()));
    }
    explanations
}

fn with(key: &str, explanations: &[Value]) -> usize {
    explanations.iter().filter(|json| json[key].is_string()).count()
}

#[test]
fn most_one_pile_games_get_a_short_true_rule() {
    let mut random = Rng::with_seed(21);
    let games: Vec<String> =
        (0..100).flat_map(|_| [fixed_steps(&mut random), add_and_multiply(&mut random)]).collect();
    let explanations = explained_and_checked(&games);
    let is_short = |json: &&Value| json["rule"].as_str().is_some_and(|rule| rule.chars().count() <= 160);
    let short = explanations.iter().filter(is_short).count();
    let proved = explanations.iter().filter(is_short).filter(|json| json["strength"] == "proved").count();
    println!(
        "{short} of 200 have a short rule, {proved} a proved one, {} a strategy",
        with("strategy", &explanations)
    );
    assert!(short >= 170, "only {short} of 200");
    assert!(proved >= 120, "only {proved} of 200 are proved");
}

#[test]
fn rules_and_strategies_of_unusual_games_hold() {
    let mut random = Rng::with_seed(99);
    let explanations = explained_and_checked(&(0..160).map(|_| unusual(&mut random)).collect::<Vec<_>>());
    for key in ["rule", "strategy", "second_wins"] {
        assert!(with(key, &explanations) >= 15, "too few games have a {key} for this to be a test");
    }
}

#[test]
fn what_is_proved_holds_far_from_the_end() {
    let mut random = Rng::with_seed(31);
    let explanations =
        explained_and_checked(&(0..60).map(|_| far_from_the_end(&mut random)).collect::<Vec<_>>());
    assert!(with("rule", &explanations) >= 50 && with("strategy", &explanations) >= 30);
    assert!(explanations.iter().all(|json| json["strength"] == "proved"));
}

/// Two or three piles. Each move takes fixed amounts, or any multiple of them, and may put some on another pile.
fn linear_moves(random: &mut Rng) -> (usize, String) {
    let piles = &["a", "b", "c"][..if random.u8(..3) == 0 { 3 } else { 2 }];
    let mut rules = String::new();
    for _ in 0..random.usize(2..=4) {
        let from = random.usize(..piles.len());
        let (one, other) = (piles[from], piles[(from + random.usize(1..piles.len())) % piles.len()]);
        let [x, y] = [(); 2].map(|()| random.i32(1..=3));
        rules += &match random.u8(..8) {
            0 => format!("moves -{x}\n"),
            1 => format!("moves on {one}: -1..{}\n", x + 1),
            2 => format!("moves on {one}: -{x}\n"),
            3 => format!("moves on {one}: -any\n"),
            4 => format!("move: {one} -= {x}, {other} -= {y}\n"),
            5 => format!("move: {one} -= {}, {other} += {y}\n", x + y),
            6 => format!("move for k in 1..min({one}, {other}): {one} -= k, {other} -= k\n"),
            _ => format!("move if {one} > {other}: {one} -= {x}\n"),
        };
    }
    (piles.len(), rules + if random.u8(..4) == 0 { "last move loses\n" } else { "" })
}

/// How many games get a proved rule, a checked one, or none. Each proved rule is retested in a far larger table.
fn rules_of_linear_games(count: usize) -> [usize; 3] {
    let (mut random, mut tally) = (Rng::with_seed(15), [0; 3]);
    for _ in 0..count {
        let (piles, rules) = linear_moves(&mut random);
        let start = ["start a = 14, b = 17\n", "start a = 7, b = 9, c = 8\n"][piles - 2];
        let json = common::run_on(&format!("{start}{rules}"), "explain", &["--json", "--timeout", "300"])
            .exits(0)
            .json();
        let (rule, is_proved) = (json["rule"].as_str(), json["strength"] == "proved");
        tally[if rule.is_none() { 2 } else { usize::from(!is_proved) }] += 1;
        if let Some(rule) = rule.filter(|_| is_proved) {
            let far = [
                "vary A, B in 70..71\nstart a = A, b = B\n",
                "vary A, B, C in 19..20\nstart a = A, b = B, c = C\n",
            ];
            let covered = json["proved_for"].as_str().unwrap_or("true");
            let game =
                format!("{}{rules}expect not ({covered}) or (losing exactly when {rule})\n", far[piles - 2]);
            let checked = common::run_on(&game, "check", &["--json", "--timeout", "300"]).json();
            assert_eq!(checked["files"][0]["claims"][0]["status"], "holds", "{game}\n{checked}");
        } else {
            println!("{rules}{rule:?}\n");
        }
    }
    tally
}

#[test]
fn proved_rules_of_linear_games_hold_far_beyond_their_tables() {
    assert!(rules_of_linear_games(12)[0] >= 5, "too few rules were proved for this to be a test");
}

#[test]
#[ignore = "takes a minute"]
fn most_rules_of_linear_games_are_proved() {
    let [proved, checked, none] = rules_of_linear_games(200);
    println!("{proved} proved, {checked} checked, {none} with no rule");
    assert!(100 * proved >= 85 * (proved + checked));
}

#[test]
fn a_rule_that_needs_a_lead_is_proved_for_the_starts_that_have_it() {
    // With enough of b the second move is always there, so a is the game of taking 2 or 3.
    let game = "start a = 14, b = 17\nmoves on a: -2\nmove: a -= 3, b -= 1\n";
    let json = common::run_on(game, "explain", &["--json"]).exits(0).json();
    assert_eq!((&json["rule"], &json["strength"]), (&"a mod 5 in [0, 1]".into(), &"proved".into()));
    assert_eq!(json["proved_for"], "b - a ≥ 0");
}

#[test]
fn a_small_family_gets_the_rule_for_every_size_where_there_is_one() {
    let explained = |game: &str| common::run_on(game, "explain", &["--json"]).exits(0).json();
    let json = explained("vary S in 1..3\nstart S, 4\nmoves -any\n");
    assert_eq!((&json["second_wins"], &json["every_size"]), (&"S = 4".into(), &true.into()));
    let json = explained("vary S in 1..30\nstart S\nmove for k in 1..pile if prime(k): pile -= k\n");
    assert_eq!(json["every_size"], false);
}
