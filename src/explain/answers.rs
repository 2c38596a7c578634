//! The answer to an `ask` as an examiner wants it: which members fit, and the moves that show it.

use super::formula::View;
use super::layers::Layers;
use super::reason::{self, NEAR_PLIES, Reason, value_within};
use super::{PATIENT, QUICK, attempt};
use crate::budget::Budget;
use crate::catalogue::Message;
use crate::compile::{Ask, Gather, Varied};
use crate::judge::{self, Answer, Family, Member};
use crate::rules::{Evaluator, Fault, Op, Player, Question, Scene, Term, Type};

/// Of an answer with more members than this, only one is worked through.
const EXAMPLES: usize = 3;
/// No more members are sorted into layers than this, and of a larger family only those near the answer.
const MOST_SORTED: i64 = 3_000;
const MARGIN: i64 = 30;

#[derive(Clone, Debug)]
pub struct ModelAnswer {
    pub answer: Answer,
    pub players: [String; 2],
    /// The varied names that tell the question's members apart.
    pub names: Vec<String>,
    /// Their values in each member that meets the condition, if the answer does not already say that.
    pub matches: Option<Vec<Vec<i64>>>,
    pub by_layer: Option<ValuesByLayer>,
    pub examples: Vec<Example>,
}

/// The values of the one varied name, by how soon the game is decided.
#[derive(Clone, Debug)]
pub struct ValuesByLayer {
    /// The piles of `from 13, S`, if the question says so.
    pub from: Option<String>,
    pub layers: Layers,
    /// The values looked at, if they are not all.
    pub window: Option<(i64, i64)>,
}

impl ValuesByLayer {
    /// Whether another table of the same name already shows the middle of this one, where its answers are.
    pub fn is_part_of(&self, other: &ValuesByLayer) -> bool {
        let middle = self.window.map(|(low, high)| low.midpoint(high));
        self.from == other.from
            && other.window.zip(middle).is_none_or(|((low, high), middle)| (low..=high).contains(&middle))
    }
}

#[derive(Clone, Debug)]
pub struct Example {
    /// `S = 31`.
    pub label: String,
    pub start: String,
    pub reason: Option<Reason>,
    /// For `could win`: one game that goes that way. Each move has its player and the position that it leaves.
    pub lucky_game: Vec<(Player, Message, String)>,
}

pub fn model_answers(family: &Family, budget: &Budget) -> Result<Vec<ModelAnswer>, Fault> {
    family.program.asks.iter().map(|ask| model_answer(family, ask, budget)).collect()
}

pub fn model_answer(family: &Family, ask: &Ask, budget: &Budget) -> Result<ModelAnswer, Fault> {
    let answer = judge::answer(family, ask, budget)?;
    let free = family.names(answer.needed).filter(|(_, varied)| varied.domain.size() > 1).collect();
    let examiner = Examiner { family, answer: &answer, free };
    let shown = match &answer.witnesses[..] {
        many if many.len() > EXAMPLES => std::slice::from_ref(&many[many.len() / 2]),
        few => few,
    };
    let examples = shown.iter().map(|values| {
        let member = examiner.member(values, budget)?;
        attempt(budget, PATIENT, |trial| examiner.example(&member, trial))
    });
    Ok(ModelAnswer {
        players: family.program.names().players.clone(),
        names: examiner.free.iter().map(|(_, varied)| varied.name.clone()).collect(),
        examples: examples.filter_map(Result::transpose).collect::<Result<_, _>>()?,
        matches: attempt(budget, 2 * QUICK, |trial| examiner.matches(trial))?.flatten(),
        by_layer: attempt(budget, 5 * QUICK, |trial| examiner.by_layer(trial))?.flatten(),
        answer: answer.clone(),
    })
}

/// Each question that an `ask` puts to the solver, with its number of moves.
fn questions(ask: &Ask) -> impl Iterator<Item = (Question, Option<&Term>)> {
    ask.terms.iter().chain(ask.members.terms()).flat_map(Term::parts).filter_map(|part| match part {
        Term::Apply(Op::Question(question), arguments, _) => Some((*question, arguments.first())),
        _ => None,
    })
}

struct Examiner<'a> {
    family: &'a Family,
    answer: &'a Answer,
    free: Vec<(usize, &'a Varied)>,
}

impl Examiner<'_> {
    fn member(&self, values: &[i64], budget: &Budget) -> Result<Member, Fault> {
        self.family.member(values, self.answer.needed, self.answer.ask.members.from.as_ref(), budget)
    }

    fn matches(&self, budget: &Budget) -> Result<Option<Vec<Vec<i64>>>, Fault> {
        let ask = &self.answer.ask;
        let name =
            |(_, varied): &(usize, &Varied)| Term::Constant { index: varied.constant, has_items: false };
        let terms: Vec<Term> = self.free.iter().map(name).collect();
        let is_open = self.free.iter().any(|(_, varied)| varied.domain.open);
        if ask.members.filter.is_none() || terms.is_empty() || is_open {
            return Ok(None);
        }
        let all = Ask { gather: Gather::All, terms, kind: Type::Number, expected: None, ..ask.clone() };
        let all = judge::answer(self.family, &all, budget)?;
        let is_news = ask.gather != Gather::All || all.values != self.answer.values;
        Ok((is_news && !all.values.is_empty()).then(|| all.items().map(<[i64]>::to_vec).collect()))
    }

    /// As deep as any question of the file looks, so that one table serves them all.
    fn by_layer(&self, budget: &Budget) -> Result<Option<ValuesByLayer>, Fault> {
        let [(place, varied)] = self.free[..] else { return Ok(None) };
        let asks = self.family.program.asks.iter().chain([&self.answer.ask]);
        let depths = asks.flat_map(questions).filter(|(question, _)| question.is_bounded());
        let deepest = depths.filter_map(|(_, moves)| moves?.as_number()).max();
        let Some(moves) = deepest.filter(|_| !self.family.program.rules.is_scoring()) else {
            return Ok(None);
        };
        let shown = self.answer.witnesses.iter().map(|values| values[place]);
        let window = (varied.domain.open || varied.domain.size() > MOST_SORTED as u128).then(|| {
            let low =
                shown.clone().min().unwrap_or(i64::MIN).saturating_sub(MARGIN).max(varied.domain.first());
            (low, shown.max().unwrap_or(low).saturating_add(MARGIN).min(low.saturating_add(MOST_SORTED)))
        });
        let is_about_luck =
            questions(&self.answer.ask).all(|(question, _)| matches!(question, Question::CouldWin(_)));
        if window.is_some() && is_about_luck {
            return Ok(None);
        }
        let (low, high) = window.unwrap_or((i64::MIN, i64::MAX));
        let (mut values, mut decided) = (self.family.first_values(), Vec::new());
        for value in varied.domain.runs.iter().flat_map(|run| low.max(*run.start())..=high.min(*run.end())) {
            values[place] = value;
            let member = match self.member(&values, budget) {
                // The question's own condition may keep such a member from being played.
                Err(fault) if fault.stop().is_none() => continue,
                other => other?,
            };
            let plies = (2 * moves.clamp(1, 4)) as u64;
            let found = value_within(&member.solver, &member.start, plies, budget)?;
            decided.extend(found.filter(|found| found.plies > Some(0)).map(|found| ([value], found)));
        }
        let layers = Layers::of(decided.iter().map(|(value, found)| (View::of_piles(value), *found)), |_| {
            String::new()
        });
        let from = self.answer.ask.members.from.as_ref().map(|from| from.span.text().to_owned());
        let is_plain = self.family.setup.after.is_none() && !decided.is_empty();
        Ok(is_plain.then_some(ValuesByLayer { from, layers, window }))
    }

    fn example(&self, member: &Member, budget: &Budget) -> Result<Example, Fault> {
        let (solver, start, ask) = (&member.solver, &member.start, &self.answer.ask);
        let (mut lucky_game, mut is_about_best_play) = (Vec::new(), false);
        for (question, moves) in questions(ask) {
            match (question, moves) {
                (Question::CouldWin(player), Some(moves))
                    if lucky_game.is_empty()
                        && moves.parts().all(|part| {
                            !matches!(part, Term::Local(_) | Term::Apply(Op::Question(_), ..))
                        }) =>
                {
                    let scene = Scene::of_constants(&member.constants, &ask.span);
                    let moves = Evaluator::new(budget).number(moves, &scene)?.clamp(0, 1000) as u64;
                    let plies = (2 * moves).saturating_sub(u64::from(player == start.player()));
                    lucky_game = lucky(member, plies, budget)?;
                }
                _ => is_about_best_play = true,
            }
        }
        let reason = match is_about_best_play {
            false => None,
            true if solver.game.rules.is_scoring() => Some(reason::reason(solver, start, budget)?),
            true => match attempt(budget, QUICK, |trial| value_within(solver, start, NEAR_PLIES, trial))?
                .flatten()
            {
                Some(value) => Some(reason::near_reason(solver, start, value, budget)?),
                None => attempt(budget, PATIENT / 2, |trial| reason::reason(solver, start, trial))?,
            },
        };
        let label = self.family.label(&member.values, member.needed);
        Ok(Example { label, start: solver.game.show(start), reason, lucky_game })
    }
}

/// A game whose move at exactly this ply ends it and wins. Empty if there is none.
fn lucky(member: &Member, plies: u64, budget: &Budget) -> Result<Vec<(Player, Message, String)>, Fault> {
    let (game, mut here, mut turns) = (member.game(), member.start.clone(), Vec::new());
    for left in (0..plies).rev() {
        let found = game.moves_where(&here, 1, budget, |arrival| {
            member.solver.could_win_at(arrival.after, left, budget)
        })?;
        let Some(made) = found.into_iter().next() else { return Ok(Vec::new()) };
        turns.push((here.player(), game.caption(&made), game.show(&made.after)));
        here = made.after;
    }
    Ok(turns)
}
