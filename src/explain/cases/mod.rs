//! A proof by cases that a pupil could hand in. The prover checks every line of it, for positions of every size.

mod partition;

use super::formula::{Condition, Measure, View};
use super::reason::Listed;
use crate::budget::Budget;
use crate::game::Game;
use crate::prove::{Halt, LosingSet, Obstacle, Play, Positions, Provable};
use crate::rules::{Action, Change, Input, MoveRule, On, Position, Term};
use crate::syntax::tree::{Arithmetic, Comparison};

const MOST_CASES: usize = 30;
const MOST_EXCEPTIONS: usize = 10;
const SHOWN_ENDS: usize = 6;
/// A short move with more amounts than this is taken as a whole.
const MOST_AMOUNTS: i64 = 5;
/// The replies that are tried in a case are those that win in so many of its smallest positions.
const EXAMPLES: usize = 4;

#[derive(Clone, Debug)]
pub struct CaseProof {
    pub partition: Partition,
    pub ends: Ends,
    /// The cases that fit the rule.
    pub losing: Vec<LosingCase>,
    /// Each of the others, with the move that restores the rule.
    pub winning: Vec<(usize, Way)>,
    /// Positions near the end in which that move does not serve, with one that does.
    pub exceptions: Vec<(String, Deed)>,
    /// Whether two piles lose when equal, and each move changes one of them in a way that the other allows too.
    pub is_copying: bool,
}

#[derive(Clone, Debug)]
pub enum Partition {
    /// Of one number by one modulus. For each case, the remainder.
    Remainders(Measure, i64, Vec<i64>),
    Conditions(Vec<Condition>),
}

/// The positions in which the game is over, by who has won.
#[derive(Clone, Debug)]
pub struct Ends {
    pub won_by_last_mover: Listed<String>,
    pub lost_by_last_mover: Listed<String>,
}

#[derive(Clone, Debug)]
pub struct LosingCase {
    pub case: usize,
    /// Every move that is ever legal in it.
    pub ways: Vec<Way>,
}

/// A move, and the cases that it can lead to unless it ends the game.
#[derive(Clone, Debug)]
pub struct Way {
    pub deed: Deed,
    pub to: Vec<usize>,
}

/// A move, without the position that it is made in.
#[derive(Clone, Debug)]
pub struct Deed {
    pub kind: MoveKind,
    /// Its place and any name, if there is a choice of piles.
    pub pile: Option<(usize, Option<String>)>,
}

#[derive(Clone, Debug)]
pub enum MoveKind {
    /// As it is typed: `+3`, `-(b - a)`, `-1..9`.
    Written(String),
    /// By its name or its effects, with the values of its `for` names if they are not any.
    Long(String, Vec<(String, Measure)>),
}

/// Tries the cases that the rule suggests, and then finer ones. `names` are the piles and the `var`s.
pub fn proof(
    game: &Game,
    set: &LosingSet,
    rule: &Condition,
    names: &[Measure],
    budget: &Budget,
) -> Provable<CaseProof> {
    let piles = Vec::from_iter(names.iter().filter(|name| matches!(name, Measure::Pile(..))));
    let by_order = Vec::from_iter(
        piles.windows(2).map(|pair| partition::by_order(pair[0], pair[1])).filter(|_| piles.len() == 2),
    );
    let are_equal = match rule {
        Condition::Compare(Measure::Pile(..), Comparison::Equal, Measure::Pile(..))
        | Condition::Compare(Measure::OfPiles(_), Comparison::Equal, Measure::OfPiles(_)) => piles.len() == 2,
        _ => false,
    };
    let own =
        if are_equal { by_order.clone() } else { partition::splits(rule, &piles).ok_or(Obstacle::NoRule)? };
    let is_alike_on_both = |rule: &MoveRule| {
        let mut inputs = rule.terms().into_iter().flat_map(Term::inputs);
        matches!(rule.action, Action::Short(..))
            && rule.on == On::EachPile
            && inputs.all(|input| input == Input::ThisPile)
    };
    let is_copying =
        are_equal && game.rules.end_terms().next().is_none() && game.rules.moves.iter().all(is_alike_on_both);
    let modulus = partition::modulus(rule).clamp(2, MOST_CASES as i64);
    let by_remainders = Vec::from_iter(names.iter().map(|name| partition::by_remainder(name, modulus)));
    let writer = Writer { game, set, names, piles: piles.len(), modulus, budget };
    for finer in [Vec::new(), by_order, by_remainders] {
        let cases = partition::cases(&[own.clone(), finer].concat());
        match cases.map(|cases| writer.proof(cases)) {
            None | Some(Err(Halt::Obstacle(_))) => {}
            Some(proof) => return Ok(CaseProof { is_copying, ..proof? }),
        }
    }
    Err(Obstacle::NoRule.into())
}

struct Writer<'a> {
    game: &'a Game,
    set: &'a LosingSet,
    names: &'a [Measure],
    piles: usize,
    modulus: i64,
    budget: &'a Budget,
}

impl Writer<'_> {
    fn proof(&self, conditions: Vec<Condition>) -> Provable<CaseProof> {
        let Writer { game, set, budget, .. } = *self;
        let (open, mut cases, mut kept) = (set.open(budget)?, Vec::new(), Vec::new());
        let mut uncovered = open.clone();
        for condition in conditions {
            let term =
                partition::condition_term(&condition, &game.rules.ending_span).ok_or(Obstacle::NoRule)?;
            let positions = set.such_that(&open, &term, budget)?;
            if !positions.is_empty() {
                uncovered = uncovered.without(&positions, budget)?;
                cases.push(positions);
                kept.push(condition);
            }
        }
        if cases.len() > MOST_CASES || !uncovered.is_empty() {
            return Err(Obstacle::TooLarge.into());
        }
        let ends =
            Ends { won_by_last_mover: self.finished(true)?, lost_by_last_mover: self.finished(false)? };
        let (losing, winning, exceptions) = Default::default();
        let mut proof = CaseProof {
            partition: Partition::of(kept),
            ends,
            losing,
            winning,
            exceptions,
            is_copying: false,
        };
        for (case, positions) in cases.iter().enumerate() {
            let lost = set.lost(positions, budget)?;
            if lost.is_empty() {
                let (play, served) = self.reply(positions, MOST_EXCEPTIONS - proof.exceptions.len())?;
                proof.winning.extend(self.way(&served, &play, &cases)?.map(|way| (case, way)));
                for position in set.smallest(&positions.without(&served, budget)?, MOST_EXCEPTIONS, budget)? {
                    let play = self.replies_at(&position)?.into_iter().next().ok_or(Obstacle::NoRule)?;
                    proof.exceptions.push((game.show(&position), self.deed(&play)));
                }
            } else if positions.without(&lost, budget)?.is_empty() {
                let ways = self.plays().into_iter().map(|play| self.way(positions, &play, &cases));
                proof.losing.push(LosingCase {
                    case,
                    ways: ways.filter_map(Result::transpose).collect::<Provable<_>>()?,
                });
            } else {
                return Err(Obstacle::NoRule.into());
            }
        }
        Ok(proof)
    }

    fn finished(&self, lost: bool) -> Provable<Listed<String>> {
        let ends = self.set.smallest(&self.set.finished(lost, self.budget)?, SHOWN_ENDS + 1, self.budget)?;
        Ok(Listed::first(ends.iter().map(|end| self.game.show(end)).collect(), SHOWN_ENDS))
    }

    /// All the moves: each amount of a short move if there are few, and otherwise the rule as a whole.
    fn plays(&self) -> Vec<Play<Measure>> {
        let mut plays = Vec::new();
        for (rule, written) in self.game.rules.moves.iter().enumerate() {
            let runs = if let Action::Short(_, amounts) = &written.action { amounts.as_runs() } else { None };
            let amounts = runs.map(|runs| {
                runs.into_iter().flat_map(|(low, high)| low..=high).take(MOST_AMOUNTS as usize + 1)
            });
            let amounts =
                amounts.map(|amounts| Vec::from_iter(amounts.map(|amount| vec![Measure::Number(amount)])));
            let each =
                amounts.filter(|amounts| amounts.len() as i64 <= MOST_AMOUNTS).unwrap_or(vec![Vec::new()]);
            for pile in written.on.piles(self.piles) {
                plays.extend(each.iter().map(|values| Play { rule, pile, values: values.clone() }));
            }
        }
        plays
    }

    fn lowered(&self, Play { rule, pile, values }: &Play<Measure>) -> Provable<Play<Term>> {
        let values = values.iter().map(|value| partition::term(value, &self.game.rules.ending_span));
        Ok(Play { rule: *rule, pile: *pile, values: values.collect::<Option<_>>().ok_or(Obstacle::NoRule)? })
    }

    /// `None` if the move is legal in none of the positions.
    fn way(&self, from: &Positions, play: &Play<Measure>, cases: &[Positions]) -> Provable<Option<Way>> {
        let (reached, mut to) = (self.set.after(from, &self.lowered(play)?, self.budget)?, Vec::new());
        for (case, positions) in cases.iter().enumerate() {
            to.extend(reached.meets(positions, self.budget)?.then_some(case));
        }
        Ok((!reached.is_empty()).then(|| Way { deed: self.deed(play), to }))
    }

    /// The move that wins in all but the fewest of these positions, and those in which it does.
    fn reply(&self, positions: &Positions, most_exceptions: usize) -> Provable<(Play<Measure>, Positions)> {
        let Writer { set, budget, .. } = *self;
        let (mut tried, mut best, mut fewest) = (Vec::new(), None, most_exceptions + 1);
        for example in set.smallest(positions, EXAMPLES, budget)?.iter().rev() {
            for play in self.replies_at(example)? {
                if fewest == 0 || tried.contains(&play) {
                    continue;
                }
                let served = set.won_by(positions, &self.lowered(&play)?, budget)?;
                let exceptions = set.smallest(&positions.without(&served, budget)?, fewest, budget)?.len();
                if exceptions < fewest {
                    (best, fewest) = (Some((play.clone(), served)), exceptions);
                }
                tried.push(play);
            }
        }
        Ok(best.ok_or(Obstacle::NoRule)?)
    }

    /// The winning moves of a position: by their numbers, and then by simple formulas that give those numbers here.
    fn replies_at(&self, position: &Position) -> Provable<Vec<Play<Measure>>> {
        let pairs =
            self.names.iter().flat_map(|a| self.names.iter().map(move |b| (a, b))).filter(|(a, b)| a != b);
        let differences = pairs.map(|(a, b)| a.clone().apply(Arithmetic::Subtract, b.clone()));
        let bases = Vec::from_iter(self.names.iter().cloned().chain(differences));
        let remainders =
            bases.iter().map(|base| base.clone().apply(Arithmetic::Mod, Measure::Number(self.modulus)));
        let near = [Arithmetic::Subtract, Arithmetic::Add]
            .map(|sign| bases.iter().map(move |base| base.clone().apply(sign, Measure::Number(1))));
        let formulas =
            Vec::from_iter(bases.iter().cloned().chain(remainders).chain(near.into_iter().flatten()));
        let (mut by_number, mut by_formula) = (Vec::new(), Vec::new());
        for Play { rule, pile, values } in self.set.winning_moves(position, 2, self.budget)? {
            let fitting = formulas
                .iter()
                .filter(|formula| formula.of(View::of(position)).is_some_and(|value| values == [value]));
            by_formula.extend(fitting.map(|formula| Play { rule, pile, values: vec![formula.clone()] }));
            by_number.push(Play { rule, pile, values: values.into_iter().map(Measure::Number).collect() });
        }
        Ok([by_number, by_formula].concat())
    }

    fn deed(&self, Play { rule, pile, values }: &Play<Measure>) -> Deed {
        let written = &self.game.rules.moves[*rule];
        let kind = match (&written.action, &values[..]) {
            (Action::Short(change, _), [Measure::Number(amount)]) => MoveKind::Written(change.label(*amount)),
            (Action::Short(change @ (Change::Add | Change::Take), _), [amount]) => MoveKind::Written(
                format!("{}{}", if *change == Change::Add { '+' } else { '-' }, amount.operand()),
            ),
            (Action::Short(Change::Become, _), [amount]) => MoveKind::Written(format!("to {amount}")),
            (Action::Short(..) | Action::Pass, _) => MoveKind::Written(written.span.text().to_owned()),
            (Action::Long(long), _) => {
                let effects =
                    || Vec::from_iter(long.effects.iter().map(|effect| effect.span.text())).join(", ");
                let names = long.loops.iter().map(|(name, _)| name.clone());
                MoveKind::Long(
                    long.name.clone().unwrap_or_else(effects),
                    names.zip(values.iter().cloned()).collect(),
                )
            }
        };
        let has_choice = self.piles > 1 && written.on != On::Position;
        Deed {
            kind,
            pile: has_choice.then(|| (*pile, self.game.names().piles.get(*pile).cloned().flatten())),
        }
    }
}

impl Partition {
    fn of(cases: Vec<Condition>) -> Partition {
        let remainder = |case: &Condition| match case {
            Condition::Along(measure, pattern) => {
                pattern.only_period().map(|band| (measure.clone(), band.modulus, band.residues[0]))
            }
            _ => None,
        };
        match cases.iter().map(remainder).collect::<Option<Vec<_>>>().as_deref() {
            Some(all @ [(measure, modulus, _), ..]) => {
                Partition::Remainders(measure.clone(), *modulus, all.iter().map(|case| case.2).collect())
            }
            _ => Partition::Conditions(cases),
        }
    }
}
