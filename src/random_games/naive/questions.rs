//! The members of a family, the answers to its questions, and whether its claims hold.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::expression::{Scope, Value, World};
use super::rules::{Move, Scene, short_move};
use super::{Answered, Game, Graph, Outcome, Position, Unanswered, need};
use crate::syntax::tree::{
    Ask, Choice, Claim, Domain, Ending, Expr, ExprKind, File, Members, StatementKind, Strategy, Verdict, What,
};

/// Every member, solved. A file with no `vary` is a family of one.
pub struct Family<'f> {
    pub members: Vec<Graph<'f>>,
}

/// The names that a question or a claim can use.
struct Enquiry<'a> {
    graph: &'a Graph<'a>,
    scene: Scene<'a>,
    here: usize,
    step: i64,
}

impl<'a> Enquiry<'a> {
    fn at(graph: &'a Graph, here: usize) -> Enquiry<'a> {
        Enquiry { graph, scene: graph.game.scene(&graph.positions[here]), here, step: 0 }
    }
}

impl World for Enquiry<'_> {
    fn name(&self, name: &str) -> Answered<Value> {
        let outcome = self.graph.outcomes[self.here];
        Ok(match (name, outcome) {
            ("losing", _) => Value::Truth(outcome.for_mover().is_lt()),
            ("winning", _) => Value::Truth(outcome.for_mover().is_gt()),
            ("draw", _) => Value::Truth(self.graph.winner() == 0),
            ("winner", _) => Value::Number(self.graph.winner()),
            ("plies", _) => Value::Number(need(outcome.plies())?),
            ("margin", Outcome::Lead(lead)) => Value::Number(lead),
            ("step", _) => Value::Number(self.step),
            ("grundy", _) if self.graph.ends.iter().flatten().all(|end| *end == Verdict::Win) => {
                let mex =
                    |next: &[(i64, i64)]| (0..).find(|n| next.iter().all(|each| each.0 != *n)).unwrap_or(0);
                Value::Number(self.graph.bottom_up(mex)?[self.here])
            }
            _ => self.scene.name(name)?,
        })
    }

    fn function(&self, name: &str) -> Option<(Vec<&str>, &Expr)> {
        self.scene.function(name)
    }

    fn question(&self, question: &ExprKind, scope: &Scope) -> Answered<Value> {
        let graph = self.graph;
        let player = |name: &str| Ok(scope.name(name)?.items()[0]);
        Ok(Value::Truth(match question {
            ExprKind::Wins { player: name, pace: None } => graph.winner() == player(name.text())?,
            ExprKind::WinningMoves => return Ok(Value::List(winning_changes(graph)?)),
            _ if graph.game.ending == Ending::HighestScoreWins => return Err(Unanswered),
            ExprKind::Wins { player: name, pace: Some(pace) } => {
                let (moves, most) = (graph.outcomes[0].winners_moves(pace.own), scope.number(&pace.moves)?);
                let is_in_time = moves.is_some_and(|moves| moves == most || pace.within && moves < most);
                graph.winner() == player(name.text())? && is_in_time
            }
            ExprKind::CouldWin { player: name, moves } => {
                graph.could_win(player(name.text())?, scope.number(moves)?)
            }
            _ => return Err(Unanswered),
        }))
    }
}

/// One number for each position reached. Only where it is plain which positions are the same.
fn winning_changes(graph: &Graph) -> Answered<Vec<i64>> {
    let (start, mut reached) = (&graph.positions[0], BTreeMap::new());
    for after in graph.winning_moves() {
        need(after.is_only_piles().then_some(()))?;
        reached.insert(graph.game.tidy(&after.piles), after.total() - start.total());
    }
    let mut changes: Vec<i64> = reached.into_values().collect();
    changes.sort_unstable();
    Ok(changes)
}

impl<'f> Family<'f> {
    pub fn of(file: &'f File) -> Answered<Family<'f>> {
        let mut members: Vec<Vec<(&str, Value)>> = vec![Vec::new()];
        for statement in &file.statements {
            let StatementKind::Vary(names, domain) = &statement.kind else { continue };
            for name in names {
                for member in std::mem::take(&mut members) {
                    let (game, nowhere) = (Game::new(file, member.clone()), Position::default());
                    for value in values_of(domain, &Scope::of(&game.scene(&nowhere)))? {
                        members.push([member.clone(), vec![(name.text(), value)]].concat());
                    }
                }
            }
        }
        let members = members.into_iter().map(|member| Graph::new(Game::new(file, member), None));
        Ok(Family { members: members.collect::<Answered<_>>()? })
    }

    /// Visits each member that a question looks at. Only a family leaves out starts that a rule has ended.
    fn each<T>(
        &self,
        members: &Members,
        skips_ended: bool,
        visit: impl Fn(&Graph) -> Answered<T>,
    ) -> Answered<Vec<T>> {
        let mut results = Vec::new();
        for own in &self.members {
            let from = members.from.as_ref().map(|from| Scope::of(&Enquiry::at(own, 0)).spread(&from.piles));
            let other = from.map(|piles| Graph::new(own.game.clone(), Some(piles?))).transpose()?;
            let graph = other.as_ref().unwrap_or(own);
            let is_left_out =
                skips_ended && graph.game.is_member() && graph.game.verdict(&graph.positions[0])?.is_some();
            if !is_left_out && Scope::of(&Enquiry::at(graph, 0)).allows(members.filter.as_ref())? {
                results.push(visit(graph)?);
            }
        }
        Ok(results)
    }

    /// Pairs stand one after another, and truth is 0 or 1.
    pub fn answer(&self, ask: &Ask) -> Answered<Vec<i64>> {
        let skips_ended = !matches!(ask.what, What::Each(_)) || ask.members.filter.is_some();
        let values = |expr: &Expr| {
            self.each(&ask.members, skips_ended, |graph| Scope::of(&Enquiry::at(graph, 0)).items(expr))
        };
        let distinct = |expr: &Expr| Ok(Vec::from_iter(BTreeSet::from_iter(values(expr)?)).concat());
        Ok(match &ask.what {
            What::Each(expr) => values(expr)?.concat(),
            What::All(expr) => distinct(expr)?,
            What::Min(count, expr) => distinct(expr)?.into_iter().take(*count).collect(),
            What::Max(count, expr) => {
                let all: Vec<i64> = distinct(expr)?;
                all[all.len().saturating_sub(*count)..].to_vec()
            }
            What::MinAndMax(expr) => {
                let all: Vec<i64> = distinct(expr)?;
                all.first().into_iter().chain(all.last()).copied().collect()
            }
            What::Sum(expr) => vec![values(expr)?.concat().iter().sum()],
            What::Product(expr) => {
                Vec::from_iter(values(expr)?.concat().into_iter().reduce(i64::saturating_mul))
            }
            What::Count(_) => vec![self.each(&ask.members, true, |_| Ok(()))?.len() as i64],
        })
    }

    pub fn holds(&self, statement: &StatementKind) -> Answered<bool> {
        let everyone = Members::default();
        let verdicts = match statement {
            StatementKind::Strategy(strategy) => {
                self.each(&everyone, true, |graph| wins_by(strategy, graph))?
            }
            StatementKind::Expect(Claim::Condition(claim, members)) if is_about_positions(claim) => {
                self.each(&everyone, true, |graph| holds_everywhere(claim, members.filter.as_ref(), graph))?
            }
            StatementKind::Expect(Claim::Condition(claim, members)) => {
                self.each(members, true, |graph| Scope::of(&Enquiry::at(graph, 0)).holds(claim))?
            }
            StatementKind::Expect(Claim::WinningMoves(claimed, members)) => {
                self.each(members, true, |graph| {
                    let mut claimed = Scope::of(&Enquiry::at(graph, 0)).spread(claimed)?;
                    claimed.sort_unstable();
                    Ok(claimed == winning_changes(graph)?)
                })?
            }
            StatementKind::Expect(Claim::Landmarks(claimed, members)) => {
                self.each(members, true, |graph| {
                    are_landmarks(&Scope::of(&Enquiry::at(graph, 0)).spread(claimed)?, graph)
                })?
            }
            _ => return Err(Unanswered),
        };
        need((!verdicts.is_empty()).then(|| !verdicts.contains(&false)))
    }
}

fn values_of(domain: &Domain, scope: &Scope) -> Answered<Vec<Value>> {
    let numbers = match domain {
        Domain::Values(values)
            if let [Expr { kind: ExprKind::Call(name, arguments), .. }] = &values[..]
                && name.text() == "subsets" =>
        {
            let mut subsets = vec![BTreeSet::new()];
            for item in scope.items(&arguments[0])? {
                subsets.extend(subsets.clone().into_iter().map(|subset| &subset | &BTreeSet::from([item])));
            }
            let size = scope.number(&arguments[1])?;
            subsets.retain(|subset| subset.len() as i64 == size);
            subsets.sort();
            return Ok(subsets.into_iter().map(Value::Set).collect());
        }
        Domain::Values(values) => scope.spread(values)?,
        Domain::Between(low, high) => {
            let high = need(high.as_ref())?;
            let first = scope.number(&low.value)? + i64::from(!low.included);
            (first..=scope.number(&high.value)? - i64::from(!high.included)).collect()
        }
    };
    Ok(numbers.into_iter().map(Value::Number).collect())
}

fn is_about_positions(claim: &Expr) -> bool {
    let text = claim.span.text().replace("winning moves", "");
    text.contains("losing") || text.contains("winning")
}

/// A claim about no position at all has no answer here, nor has one that depends on the points so far.
fn holds_everywhere(claim: &Expr, filter: Option<&Expr>, graph: &Graph) -> Answered<bool> {
    need((graph.game.ending != Ending::HighestScoreWins).then_some(()))?;
    let mut verdicts = Vec::new();
    for here in (0..graph.ends.len()).filter(|&here| graph.ends[here].is_none()) {
        let enquiry = Enquiry::at(graph, here);
        if Scope::of(&enquiry).allows(filter)? {
            verdicts.push(Scope::of(&enquiry).holds(claim)?);
        }
    }
    need((!verdicts.is_empty()).then(|| !verdicts.contains(&false)))
}

/// A lost start and finished lost positions may be left out.
fn are_landmarks(claimed: &[i64], graph: &Graph) -> Answered<bool> {
    let lost = (0..graph.ends.len()).filter(|&here| graph.outcomes[here].for_mover().is_lt());
    let total = |here: usize| graph.positions[here].total();
    let mut required = lost.clone().filter(|&here| graph.ends[here].is_none() && total(here) != total(0));
    let are_lost = claimed.iter().all(|&pile| lost.clone().any(|here| total(here) == pile));
    Ok(are_lost && required.all(|here| claimed.contains(&total(here))))
}

/// Grows the set of states from which the strategy is sure to win, until it grows no more.
fn wins_by(strategy: &Strategy, graph: &Graph) -> Answered<bool> {
    need((graph.game.ending != Ending::HighestScoreWins).then_some(()))?;
    let graph = &Graph::new(graph.game.counting_moves(), None)?;
    let player = Enquiry::at(graph, 0).name(strategy.player.text())?.items()[0];
    // A state is a position, and the step that led to it.
    let mut next: BTreeMap<(usize, i64), Vec<(usize, i64)>> = BTreeMap::new();
    let (mut waiting, mut won) = (vec![(0, 0)], BTreeSet::new());
    while let Some(state @ (here, step)) = waiting.pop() {
        let is_own_turn = graph.positions[here].player() == player;
        if let Some(end) = graph.ends[here] {
            if end != if is_own_turn { Verdict::Lose } else { Verdict::Win } {
                return Ok(false);
            }
            won.insert(state);
        } else if let Entry::Vacant(unseen) = next.entry(state) {
            let all = || graph.moves[here].iter().map(|&(to, _)| to).collect();
            let chosen: Vec<usize> = if is_own_turn { choose(strategy, graph, here, step)? } else { all() };
            if chosen.is_empty() {
                return Ok(false);
            }
            let step_to = |to: usize| (graph.positions[to].total() - graph.positions[here].total()).abs();
            waiting.extend(unseen.insert(chosen.into_iter().map(|to| (to, step_to(to))).collect()).iter());
        }
    }
    loop {
        let before = won.len();
        for (state, states) in &next {
            if states.iter().all(|each| won.contains(each)) {
                won.insert(*state);
            }
        }
        if won.len() == before {
            return Ok(won.contains(&(0, 0)));
        }
    }
}

fn choose(strategy: &Strategy, graph: &Graph, here: usize, step: i64) -> Answered<Vec<usize>> {
    let position = &graph.positions[here];
    let legal = graph.moves[here].iter().map(|&(to, _)| to);
    for choice in &strategy.choices {
        let mut chosen = Vec::new();
        match choice {
            Choice::Reach(goal) => {
                for to in legal.clone() {
                    let is_goal = Scope::of(&Enquiry { step, ..Enquiry::at(graph, to) }).holds(goal)?;
                    chosen.extend(is_goal.then_some(to));
                }
                if !chosen.is_empty() {
                    return Ok(chosen);
                }
            }
            Choice::Move(short) => {
                let (made, mut applies) = (graph.game.moves(position)?, false);
                for pile in 0..position.piles.len() {
                    let enquiry =
                        Enquiry { graph, scene: Scene { game: &graph.game, position, pile }, here, step };
                    let Some(wanted) = short_move(short, &Scope::of(&enquiry))? else { continue };
                    applies = true;
                    for (_, becomes) in wanted {
                        let mut piles = position.piles.clone();
                        piles[pile] = becomes;
                        let same = |made: &Move| graph.game.tidy(&made.landed) == graph.game.tidy(&piles);
                        chosen.extend(
                            legal.clone().zip(&made).filter(|(_, made)| same(made)).map(|(to, _)| to),
                        );
                    }
                }
                if applies {
                    return Ok(chosen);
                }
            }
        }
    }
    Ok(Vec::new())
}
