//! Plays a strategy against every reply, shortest games first.

use super::Member;
use super::counterexample::{Collapse, Refutation, Turn};
use super::cycles::Edges;
use crate::budget::Budget;
use crate::compile::{Choice, Lowering, Strategy};
use crate::game::{Game, Move, Walk};
use crate::rules::{Action, Clause, Evaluator, Fault, MoveRule, Position, Scene};

/// The shortest game in which the strategy fails.
pub fn refute(member: &Member, strategy: &Strategy, budget: &Budget) -> Result<Option<Refutation>, Fault> {
    let (game, player) = (member.game(), strategy.player);
    let mut chooser = Chooser::new(member, strategy, budget)?;
    let mut layout = game.layout.seeing(chooser.strategy.terms()).with_turn();
    layout.lead = game.rules.is_scoring();
    let (mut walk, mut edges) = (Walk::new(game, layout, budget), Edges::new(budget));
    walk.add(&member.start)?;
    let (way, collapse) = loop {
        let mut collapse = None;
        let visit = walk.next_by(|position| {
            if position.player() != player {
                return Ok(None);
            }
            let chosen = chooser.choose(position).map_err(|fault| game.met_at(fault, position))?;
            Ok(Some(chosen.map_err(|how| collapse = Some(how)).unwrap_or_default()))
        })?;
        let Some(visit) = visit else {
            let Some(round) = edges.cycle() else { return Ok(None) };
            break ([walk.way_to(round[0]), round[1..].to_vec(), vec![round[0]]].concat(), Collapse::Endless);
        };
        edges.add(visit.successors)?;
        let index = visit.index;
        let ending =
            visit.end.map(|verdict| game.winner(visit.position, verdict)).and_then(|winner| match winner {
                Some(winner) => (winner != player).then_some(Collapse::Lost),
                None => Some(Collapse::Drawn),
            });
        if let Some(collapse) = collapse.or(ending) {
            break (walk.way_to(index), collapse);
        }
    };
    let moves = walk.replay(&member.start, &way)?;
    let (start, last) = (&member.start, moves.last().map_or(&member.start, |last| &last.after));
    let (player, turns) = (game.names().player(player).to_owned(), Turn::all(game, start, &moves));
    Ok(Some(Refutation::Strategy { player, start: game.show(start), turns, last: game.show(last), collapse }))
}

struct Chooser<'a> {
    game: &'a Game,
    /// Lowered for the member.
    strategy: Strategy,
    evaluator: Evaluator,
    budget: &'a Budget,
}

impl<'a> Chooser<'a> {
    fn new(member: &'a Member, strategy: &Strategy, budget: &'a Budget) -> Result<Chooser<'a>, Fault> {
        let (mut strategy, mut lowering) = (strategy.clone(), Lowering::new(&member.constants, budget));
        for choice in &mut strategy.choices {
            match choice {
                Choice::Move(rule) => {
                    rule.terms_mut().into_iter().try_for_each(|term| lowering.term(term))?
                }
                Choice::Reach(goal) => lowering.term(&mut goal.term)?,
            }
        }
        Ok(Chooser { game: member.game(), strategy, evaluator: Evaluator::new(budget), budget })
    }

    /// The moves that the first choice that applies allows.
    fn choose(&mut self, position: &Position) -> Result<Result<Vec<Move>, Collapse>, Fault> {
        let Chooser { game, strategy, evaluator, budget } = self;
        for choice in &strategy.choices {
            match choice {
                Choice::Reach(goal) => match reaching(game, position, goal, evaluator, budget)? {
                    moves if moves.is_empty() => {}
                    moves => return Ok(Ok(moves)),
                },
                Choice::Move(rule) => {
                    let Some(Wanted { label, mut piles }) = wanted(rule, position, evaluator, budget)? else {
                        continue;
                    };
                    piles.iter_mut().for_each(|piles| tidy(game, piles));
                    piles.sort_unstable();
                    let moves = game.moves_where(position, usize::MAX, budget, |arrival| {
                        let mut left = arrival.landed.to_vec();
                        tidy(game, &mut left);
                        Ok(piles.binary_search(&left).is_ok())
                    })?;
                    return Ok(if moves.is_empty() { Err(Collapse::NotLegal(label)) } else { Ok(moves) });
                }
            }
        }
        Ok(Err(Collapse::NoChoice))
    }
}

/// Brings piles that make the same position into the same form.
fn tidy(game: &Game, piles: &mut Vec<i64>) {
    piles.retain(|&pile| pile != 0 || !game.layout.drops_empty);
    if !game.layout.ordered {
        piles.sort_unstable();
    }
}

fn reaching(
    game: &Game,
    position: &Position,
    goal: &Clause,
    evaluator: &mut Evaluator,
    budget: &Budget,
) -> Result<Vec<Move>, Fault> {
    // `step` is still the opponent's.
    game.moves_where(position, usize::MAX, budget, |arrival| {
        if !game.layout.drops_empty {
            return evaluator.holds(&goal.term, &Scene::at(arrival.after, &goal.span));
        }
        let mut after = arrival.after.clone();
        after.piles.retain(|&pile| pile != 0);
        evaluator.holds(&goal.term, &Scene::at(&after, &goal.span))
    })
}

/// What a short move of the strategy would do, legal or not.
struct Wanted {
    label: String,
    /// The piles that it may leave.
    piles: Vec<Vec<i64>>,
}

/// `None` if its `if` holds on no pile.
fn wanted(
    rule: &MoveRule,
    position: &Position,
    evaluator: &mut Evaluator,
    budget: &Budget,
) -> Result<Option<Wanted>, Fault> {
    let (mut wanted, mut room): (Option<Wanted>, _) = (None, budget.room());
    // A strategy's move cannot be limited, nor be a long one.
    let MoveRule { action, on, guard, uses: _, span } = rule;
    for pile in on.piles(position.piles.len()) {
        let scene = Scene { pile, ..Scene::at(position, span) };
        if !guard.as_ref().map_or(Ok(true), |guard| evaluator.holds(guard, &scene))? {
            continue;
        }
        let Action::Short(change, amounts) = action else {
            return Ok(Some(Wanted { label: "pass".to_owned(), piles: vec![position.piles.clone()] }));
        };
        let amounts = evaluator.items(amounts, &scene)?;
        let label = if let [amount] = amounts[..] { change.label(amount) } else { span.text().to_owned() };
        let wanted = wanted.get_or_insert(Wanted { label, piles: Vec::new() });
        room.resize(0, (wanted.piles.len() + amounts.len()) as u64 * position.bytes())?;
        for amount in amounts {
            if let Some(changed) = change.of(position.piles[pile], amount).map_err(|fault| fault.at(span))? {
                let mut piles = position.piles.clone();
                piles[pile] = changed;
                wanted.piles.push(piles);
            }
        }
    }
    Ok(wanted)
}
