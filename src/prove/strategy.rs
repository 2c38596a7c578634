//! A strategy wins if, wherever play can go, it has a move and each of its moves leaves a losing position.

use super::arena::SPARE;
use super::automaton::{Automaton, Track};
use super::claims::Finding;
use super::formula::{Formula, Number};
use super::graph::Edges;
use super::inquiry::Inquiry;
use super::lower::{Lowerer, Parts};
use super::region::reachable;
use super::{Halt, Obstacle, Provable};
use crate::compile::{Choice, Strategy};
use crate::rules::Player;

const STEP: Track = SPARE[0];
/// How many rounds have been played after the first.
const ROUNDS: Track = SPARE[1];

/// What a strategy does on some of its turns. Its positions have the opponent's `STEP` with them.
struct Conduct {
    /// For each of the arena's moves.
    chosen: Vec<Edges>,
    /// Where it has lost, has no move, or has one that leaves a winning position.
    failing: Automaton,
}

impl Inquiry<'_> {
    pub(super) fn strategy(&mut self, strategy: &Strategy) -> Provable<Finding> {
        self.solve(self.goals(strategy)?)?;
        let (kept, budget, first_turn) = (self.kept()?, self.budget, strategy.player as i64);
        let members = self.as_seen_by(Vec::from_iter(strategy.terms()).into_iter(), &kept)?;
        let opening = self.conduct(strategy, first_turn.into(), &members)?;
        let later =
            self.conduct(strategy, Number::on(ROUNDS).times(2)?.plus(&(first_turn + 2).into()), &members)?;
        let solution = self.solution()?;

        let (lost_start, at_once) = match strategy.player {
            Player::First => (None, opening.failing.with(STEP, 0, budget)?),
            Player::Second => {
                let won = solution.losing.not(budget)?;
                (Some(self.starting_in(&won)?), won.or(&self.exposing(&opening.failing)?, budget)?)
            }
        };
        let suspect = self.first(&kept.and(&self.starting_in(&at_once)?, budget)?)?;
        let waiting =
            self.turn_of(strategy.player.other(), &solution.positions.and(&solution.losing, budget)?)?;
        if suspect.is_none() && self.is_out_of_play(&self.exposing(&later.failing)?.and(&waiting, budget)?)? {
            return self.holds(&kept);
        }

        let Some(mut member) = suspect.map_or_else(|| self.first(&kept), |suspect| Ok(Some(suspect)))? else {
            return Ok(Finding::NoMember);
        };
        if lost_start.is_some_and(|members| members.contains(|track| member.get(track))) {
            return Ok(Finding::FailsFor { member: self.member(&mut member)?, first_wins: Some(true) });
        }
        let (start, around) = self.surroundings(&mut member)?;
        let faced = match strategy.player {
            Player::First => start.such_that(&Number::on(STEP).equals(&0.into()), budget)?,
            Player::Second => self.faced(&start)?,
        };
        if let Some(finding) = self.smallest_failure(&mut member, &opening.failing, &faced)? {
            return Ok(finding);
        }
        // Which positions play reaches can be told only if the later turns are all alike.
        for set in later.chosen.iter().map(|edges| &edges.pairs) {
            if !set.for_some([ROUNDS], budget)?.is_within(set, budget)? {
                return Err(Obstacle::Reach.into());
            }
        }
        let fixed = Formula::all(
            self.members
                .tracks()
                .into_iter()
                .map(|track| Number::on(track).equals(&Number::constant(member.get(track)))),
        );
        let answered =
            |conduct: &Conduct, faced: &Automaton| self.answered(conduct, &faced.such_that(&fixed, budget)?);
        let round = |waiting: &Automaton| answered(&later, &self.faced(waiting)?);
        let reached = reachable(
            self.arena(),
            (&answered(&opening, &faced)?, around.and(&waiting, budget)?),
            round,
            budget,
        )?;
        match self.smallest_failure(&mut member, &later.failing, &self.faced(&reached)?)? {
            Some(finding) => Ok(finding),
            None if self.members.names.is_empty() => Ok(Finding::Holds),
            None => Err(Obstacle::Reach.into()),
        }
    }

    /// What the strategy tries to reach may be the losing positions.
    fn goals(&self, strategy: &Strategy) -> Provable<Vec<Formula>> {
        let mut goals = Vec::new();
        for choice in &strategy.choices {
            if let Choice::Reach(goal) = choice {
                let mut lowerer = Lowerer::new(&self.members.constants, self.arena().parts(), self.budget);
                goals.extend(Halt::unless_stopped(lowerer.condition(&goal.term))?);
            }
        }
        Ok(goals)
    }

    fn turn_of(&self, player: Player, positions: &Automaton) -> Provable<Automaton> {
        let turn = self.arena().parts().turn.map(|turn| turn.equals(&(player as i64).into()));
        positions.such_that(&Formula::all(turn), self.budget)
    }

    fn with_step(&self, edges: &Edges) -> Provable<Edges> {
        let total = Number::sum((0..self.arena().piles).map(|track| Number::on(edges.next(track))));
        let step = Number::on(STEP).equals(&total.minus(&self.arena().total()).abs()?);
        edges.made_in(&step.decide(self.graph.numeration, self.budget)?, self.budget)
    }

    /// The positions in which the opponent has a move to one of these.
    fn exposing(&self, faced: &Automaton) -> Provable<Automaton> {
        let (faced, budget) = (faced.for_some([ROUNDS], self.budget)?, self.budget);
        let sources = |edges: &Edges| {
            self.with_step(edges)?.leading_to(&faced, budget)?.sources(budget)?.for_some([STEP], budget)
        };
        self.graph.union(sources, budget)?.and(&self.graph.live, budget)
    }

    /// Where the opponent can go from these positions.
    fn faced(&self, waiting: &Automaton) -> Provable<Automaton> {
        let (waiting, budget) = (waiting.and(&self.graph.live, self.budget)?, self.budget);
        self.graph
            .union(|edges| self.with_step(edges)?.made_in(&waiting, budget)?.destinations(budget), budget)
    }

    /// Where the strategy goes from these.
    fn answered(&self, conduct: &Conduct, faced: &Automaton) -> Provable<Automaton> {
        let (mut reached, budget) = (Automaton::constant(self.graph.numeration, false), self.budget);
        for edges in &conduct.chosen {
            let destinations = edges.made_in(faced, budget)?.destinations(budget)?;
            reached = reached.or(&destinations.keeping(&self.arena().tracks(), budget)?, budget)?;
        }
        Ok(reached)
    }

    fn conduct(&self, strategy: &Strategy, played: Number, members: &Automaton) -> Provable<Conduct> {
        let (graph, solution, budget) = (&self.graph, self.solution()?, self.budget);
        let parts = |player: Player, played: Number| Parts {
            turn: Some((player as i64).into()),
            played: Some(played),
            step: Some(Number::on(STEP)),
            ..self.arena().parts()
        };
        let (among, none) =
            (solution.positions.and(members, budget)?, Automaton::constant(graph.numeration, false));
        let mut undecided = graph.open.clone();
        let mut chosen =
            Vec::from_iter(graph.edges.iter().map(|edges| Edges { pairs: none.clone(), ..edges.clone() }));
        for choice in &strategy.choices {
            let (applies, moves): (Automaton, Vec<Edges>) = match choice {
                Choice::Reach(goal) => {
                    let after = parts(strategy.player.other(), played.plus(&1.into()));
                    let goal = self
                        .lower(after, &among, |lowerer| lowerer.condition(&goal.term))?
                        .decide(graph.numeration, budget)?;
                    let moves = graph.edges.iter().map(|edges| edges.leading_to(&goal, budget));
                    (graph.before(&goal, budget)?, moves.collect::<Provable<_>>()?)
                }
                // With more piles, a short move also stands for those that leave the same piles in another order.
                Choice::Move(_)
                    if self.arena().piles != 1 || !self.subject.program.rules.has_plain_piles() =>
                {
                    return Err(Obstacle::Question.into());
                }
                Choice::Move(rule) => {
                    let lower =
                        |lowerer: &mut Lowerer| Ok((lowerer.guard(rule, 0)?, lowerer.proposals(rule, 0)?));
                    let (guard, proposals) =
                        self.lower(parts(strategy.player, played.clone()), &among, lower)?;
                    let moves = graph.edges.iter().map(|edges| {
                        let wanted =
                            proposals.iter().map(|proposal| proposal.leaves(0, &Number::on(edges.next(0))));
                        edges.made_in(&Formula::any(wanted).decide(graph.numeration, budget)?, budget)
                    });
                    (guard.decide(graph.numeration, budget)?, moves.collect::<Provable<_>>()?)
                }
            };
            for (chosen, moves) in chosen.iter_mut().zip(moves) {
                chosen.pairs = chosen.pairs.or(&moves.made_in(&undecided, budget)?.pairs, budget)?;
            }
            undecided = undecided.without(&applies, budget)?;
        }
        let (winning, mut without_move, mut failing) =
            (solution.losing.not(budget)?, graph.open.clone(), graph.lost.clone());
        for edges in &chosen {
            without_move = without_move.without(&edges.sources(budget)?, budget)?;
            failing = failing.or(&edges.leading_to(&winning, budget)?.sources(budget)?, budget)?;
        }
        Ok(Conduct { chosen, failing: failing.or(&without_move, budget)?.and(members, budget)? })
    }
}
