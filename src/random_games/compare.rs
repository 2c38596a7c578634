//! Puts one game to the product and to the naive interpreter, and compares all that they say.

use std::collections::BTreeSet;
use std::fmt::Debug;

use fastrand::Rng;
use serde_json::{Value, json};

use super::generator::{pick, with_numbers};
use super::naive::{Family, Graph, Outcome};
use super::{parse, product};
use crate::budget::Budget;
use crate::solve::{Approach, tests::load};
use crate::syntax::tree::{File, StatementKind};

/// What differed.
pub type Compared = Result<(), String>;

const QUESTIONS: &[&str] = &[
    "ask winner",
    "ask plies",
    "ask margin",
    "ask winning moves",
    "ask First wins in $a",
    "ask Second wins within $m",
    "ask First wins within $m own moves",
    "ask Second wins in $a own moves",
    "ask First could win in $a",
    "ask Second could win in $m",
];

const FAMILY_QUESTIONS: &[&str] = &[
    "ask all S where Second wins",
    "ask all S where First wins in $a",
    "ask min S where Second could win in $a",
    "ask min 2 S where Second wins within $m",
    "ask max S where First wins",
    "ask min and max S where Second wins in $a",
    "ask count where draw or Second wins",
    "ask sum S where First wins and not First wins in 1",
    "ask each winner",
];

const CLAIMS: &[&str] = &[
    "expect First wins",
    "expect Second wins within $c",
    "expect losing exactly when total mod $m = $r",
    "expect winning where total mod $c = 1",
    "expect winning or even(total)",
    "strategy for First: reach total mod $m = $r",
    "strategy for Second: -($m - step), +($m - step)",
    "strategy for First: -$a",
];

/// Offsets of the piles, or of the varied numbers, at which a proved rule is tested again.
const BEYOND: [i64; 6] = [1, 4, 13, 60, -1, -5];

pub struct Comparison<'a> {
    pub text: &'a str,
    pub family: &'a Family<'a>,
    pub random: Rng,
    /// The methods and the kinds of verdict that were met.
    pub met: BTreeSet<String>,
}

fn same<T: PartialEq + Debug>(what: &str, product: T, naive: T) -> Compared {
    if product == naive {
        Ok(())
    } else {
        Err(format!("{what}: the product says {product:?}, not {naive:?}"))
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn numbers(value: &Value) -> Vec<i64> {
    match value {
        Value::Array(items) => items.iter().flat_map(numbers).collect(),
        Value::Bool(truth) => vec![i64::from(*truth)],
        other => other.as_i64().into_iter().collect(),
    }
}

fn written(numbers: impl IntoIterator<Item = i64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

fn statement(file: &File) -> &StatementKind {
    &file.statements[0].kind
}

impl<'a> Comparison<'a> {
    fn only_game(&self) -> Option<&'a Graph<'a>> {
        self.family.members.first().filter(|graph| !graph.game.is_member())
    }

    fn run(&self, command: &str, more: &[String]) -> Result<Value, String> {
        let json = product(command, &(self.text.to_owned() + &more.join("\n")));
        if json["status"].is_null() {
            Ok(json)
        } else {
            Err(format!("{command} with {more:?} fails: {json}"))
        }
    }

    /// The winner, the length, the winning moves, the landmarks and the answers. Gives the methods used.
    pub fn solve(&mut self, command: &str) -> Result<Value, String> {
        let mut lines = self.some_of(if self.only_game().is_some() { QUESTIONS } else { FAMILY_QUESTIONS });
        let is_impartial =
            ["player", "played", "mover", "each", "own", "win", "lose", "draw", "piles", "score"];
        if !is_impartial.iter().any(|word| self.text.contains(word)) {
            lines.push("ask each grundy".into());
        }
        let answer = |line: &String| match statement(&parse(line)) {
            StatementKind::Ask(ask) => Some((line.clone(), self.family.answer(ask).ok()?)),
            _ => None,
        };
        let (asks, answers): (Vec<String>, Vec<Vec<i64>>) = lines.iter().filter_map(answer).unzip();
        let asked = self.run(command, &asks)?;
        for (place, (ask, answer)) in asks.iter().zip(answers).enumerate() {
            same(ask, numbers(&asked["answers"][place]["values"]), answer)?;
        }
        let json = self.run(command, &[])?;
        match self.only_game() {
            Some(graph) => one_game(&json, graph)?,
            None => {
                let open =
                    self.family.members.iter().filter(|graph| {
                        graph.game.verdict(&graph.positions[0]).is_ok_and(|end| end.is_none())
                    });
                let winners = list(&json["members"]).iter().flat_map(|member| numbers(&member["winner"]));
                same("winners", Vec::from_iter(winners), open.map(Graph::winner).collect())?;
            }
        }
        self.met.extend(list(&json["effort"]["methods"]).iter().filter_map(Value::as_str).map(String::from));
        // Whether a table is hashed or an array is a matter of cost, which is measured on the rules as they are spelt.
        let is_table =
            |method: &&Value| ["retrograde", "sweep", "dense retrograde"].iter().any(|name| *method == name);
        Ok(list(&json["effort"]["methods"]).iter().filter(|method| !is_table(method)).cloned().collect())
    }

    /// Games this small are walked, unless another way is insisted on.
    pub fn solve_by(&mut self, approach: Approach) -> Compared {
        let Some(graph) = self.only_game() else { return Ok(()) };
        let ((solver, start), budget) = (load(self.text, approach), Budget::default());
        let failed = |fault| format!("{approach:?} fails: {fault:?}");
        if let Outcome::Lead(lead) = graph.outcomes[0] {
            same(
                &format!("the margin by {approach:?}"),
                solver.margin(&start, &budget).map_err(failed)?,
                lead,
            )?;
        } else {
            let value = solver.full_value(&start, &budget).map_err(failed)?;
            let winner = value.outcome.winner(start.player()).map_or(0, |winner| winner.number());
            same(
                &format!("the winner and plies by {approach:?}"),
                (winner, value.plies.map(|plies| plies as i64)),
                (graph.winner(), graph.outcomes[0].plies()),
            )?;
        }
        self.met.extend(solver.effort().methods.iter().map(|method| method.name().to_owned()));
        self.met.extend(solver.is_packed().then(|| "packed".to_owned()));
        Ok(())
    }

    /// Every cell is the value of a position with those piles.
    pub fn table(&mut self) -> Compared {
        let json = self.run("table", &[])?;
        for (row, cell) in list(&json["cells"]).iter().enumerate() {
            let shown = (cell["result"].as_str(), cell["in"].as_i64(), cell["over"].as_bool());
            let graph = self.only_game().or(self.family.members.get(row)).ok_or("too many rows")?;
            let piles = graph.game.tidy(&numbers(&cell["piles"]));
            let cell_at = |graph: &Graph, here: usize| {
                let outcome = graph.outcomes[here];
                let letter = ["L", "D", "W"][(outcome.for_mover() as i8 + 1) as usize];
                (Some(letter), outcome.winners_moves(false), Some(graph.ends[here].is_some()))
            };
            let has_piles = |here: &usize| graph.game.tidy(&graph.positions[*here].piles) == piles;
            let mut values =
                Vec::from_iter((0..graph.ends.len()).filter(has_piles).map(|here| cell_at(graph, here)));
            if values.is_empty() {
                let Ok(from_there) = Graph::new(graph.game.clone(), Some(piles)) else { continue };
                values.push(cell_at(&from_there, 0));
            }
            if !values.contains(&shown) {
                return Err(format!("the table has {cell}, not one of {values:?}"));
            }
        }
        Ok(())
    }

    /// Random claims are mostly false, so others are made from the right values, and sometimes damaged.
    pub fn check(&mut self, has_landmarks: bool) -> Compared {
        let mut lines = self.some_of(CLAIMS);
        if let Some(graph) = self.only_game() {
            let lost = (0..graph.ends.len()).filter(|&here| graph.outcomes[here].for_mover().is_lt());
            let mut totals = BTreeSet::from_iter(lost.map(|here| graph.positions[here].total()));
            if self.random.u8(..3) == 0 {
                totals = &totals
                    ^ &BTreeSet::from([pick(&mut self.random, &Vec::from_iter(&graph.positions)).total()]);
            }
            if !totals.is_empty() {
                let (totals, player) =
                    (written(totals), if graph.winner() == 1 { "First" } else { "Second" });
                lines.push(format!("expect losing exactly when total in [{totals}]"));
                lines.push(format!("strategy for {player}: reach total in [{totals}]"));
                lines.extend(has_landmarks.then(|| format!("expect landmarks {totals}")));
            }
            let changes =
                graph.winning_moves().into_iter().map(|after| after.total() - graph.positions[0].total());
            let changes = written(BTreeSet::from_iter(changes));
            lines
                .push(format!("expect winning moves {}", if changes.is_empty() { "none" } else { &changes }));
        }
        let has_piles = self.text.contains("start");
        let judged = |line: &String| Some((line.clone(), self.family.holds(statement(&parse(line))).ok()?));
        let (claims, truths): (Vec<String>, Vec<bool>) =
            lines.iter().filter(|_| has_piles).filter_map(judged).unzip();
        let json = self.run("check", &claims)?;
        for (place, (claim, holds)) in claims.iter().zip(truths).enumerate() {
            let (file, status) = (&json["files"][0], if holds { "holds" } else { "refuted" });
            same(claim, &file["claims"][place]["status"], &json!(status))
                .map_err(|how| format!("{how} {}", file["errors"]))?;
            self.met.insert(format!("a claim that {}", if holds { "holds" } else { "is false" }));
        }
        Ok(())
    }

    /// The rule and the strategy hold, and a proved rule also holds beyond the file's own sizes.
    pub fn explain(&mut self) -> Compared {
        let json = self.run("explain", &[])?;
        let is_true = |line: &str, family: &Family| match family.holds(statement(&parse(line))) {
            Ok(false) => Err(format!(
                "explain gives `{line}`, which is false from {:?}",
                family.members[0].positions[0]
            )),
            _ => Ok(()),
        };
        if let Some(strategy) = json["strategy"].as_str() {
            is_true(strategy, self.family)?;
        }
        let rule = match (json["second_wins"].as_str(), json["rule"].as_str()) {
            (Some(rule), _) => format!("expect Second wins exactly when {rule}"),
            (_, Some(rule)) if self.only_game().is_some() => format!("expect losing exactly when {rule}"),
            _ => return Ok(()),
        };
        is_true(&rule, self.family)?;
        self.met.insert(format!("a {} rule", json["strength"].as_str().unwrap_or_default()));
        // In a family, "proved" speaks of the file's own ranges.
        if json["strength"] == "proved" && json["every_size"] != false {
            let covered = json["proved_for"].as_str().map(|condition| parse(&format!("require {condition}")));
            for graph in BEYOND.into_iter().filter_map(|more| self.beyond(more, covered.as_ref())) {
                is_true(&rule, &Family { members: vec![graph] })
                    .map_err(|how| format!("proved, but {how}"))?;
            }
        }
        Ok(())
    }

    /// A later member of a family, or the game from another start that the proof is said to cover.
    fn beyond(&self, more: i64, covered: Option<&File>) -> Option<Graph<'a>> {
        let last = self.family.members.last()?;
        if last.game.is_member() {
            return Graph::new(last.game.beyond(more.abs()), None).ok();
        }
        let start = &last.positions[0];
        let piles = start.piles.iter().map(|pile| pile + more).collect();
        let graph = Graph::new(last.game.clone(), Some(piles)).ok()?;
        let (game, other) = (&graph.game, &graph.positions[0]);
        let is_covered = match covered.map(statement) {
            Some(StatementKind::Require(condition)) => game.holds(condition, other).ok()?,
            _ => true,
        };
        let is_on_the_same_side = game.targets(other).ok()? == game.targets(start).ok()?;
        (is_covered && is_on_the_same_side && game.meets_requirements(other).ok()?).then_some(graph)
    }

    fn some_of(&mut self, lines: &[&str]) -> Vec<String> {
        let random = &mut self.random;
        let mut line = || {
            let line = *pick(random, lines);
            with_numbers(random, line)
        };
        vec![line(), line(), line()]
    }
}

fn one_game(json: &Value, graph: &Graph) -> Compared {
    let outcome = graph.outcomes[0];
    same("winner", json["winner"].as_i64(), Some(graph.winner()))?;
    same("plies", json["plies"].as_i64(), outcome.plies())?;
    same(
        "margin",
        json["margin"].as_i64(),
        if let Outcome::Lead(lead) = outcome { Some(lead) } else { None },
    )?;
    let listed = list(&json["winning_moves"]).iter().map(|made| graph.game.tidy(&numbers(&made["piles"])));
    let winning = graph.winning_moves().into_iter().map(|after| graph.game.tidy(&after.piles));
    same("winning moves", BTreeSet::from_iter(listed), winning.collect())?;
    if let (true, Ok(landmarks)) = (json["landmarks"].is_array(), graph.landmarks()) {
        same("landmarks", numbers(&json["landmarks"]), landmarks.into_iter().collect())?;
    }
    Ok(())
}
