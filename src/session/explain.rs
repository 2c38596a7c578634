//! `explain`: why a game is won.

use serde_json::{Value, json};

use super::game::{self, Answer};
use super::{Context, Facts};
use crate::explain::{self, Explanation, FamilyExplanation, ModelAnswer, Replies, Theory};
use crate::failure::Fallible;
use crate::judge::{Family, Rulebook};
use crate::rules::{Fault, Player, attempt};
use crate::syntax::tree::File;

/// The steps given to a game whose file has questions of its own.
const IN_PASSING: u64 = 150_000_000;

#[derive(Debug)]
pub struct Options {}

pub struct Outcome {
    pub rulebook: Rulebook,
    pub subject: Subject,
    /// As `solve` gives them.
    pub answers: Vec<Answer>,
}

pub enum Subject {
    Game(Explanation),
    /// Also one game that is too large for anything but its questions.
    Family(FamilyExplanation),
}

/// The position of `explain 17` comes as `--at`.
pub fn run(context: &mut Context, file: &File, _options: &Options) -> Fallible<Outcome> {
    let family = game::open(context, file)?;
    let subject = subject(&family, context)?;
    let answers = subject.model_answers().iter().map(|model| Answer::of(&family, &model.answer)).collect();
    Ok(Outcome { rulebook: Rulebook::of(&family, &context.budget), subject, answers })
}

fn subject(family: &Family, context: &Context) -> Result<Subject, Fault> {
    let budget = &context.budget;
    if !family.free_names().is_empty() {
        return Ok(Subject::Family(explain::family(family, budget)?));
    }
    let member = family.first(budget)?;
    // Whoever picks one game of a family, or one position, wants to hear of that and not of the questions.
    let is_picked = context.flags.at.is_some() || context.flags.after.is_some();
    let is_one_of_many = family.game_needs(None) != 0 && !context.flags.settings.is_empty();
    if family.program.asks.is_empty() || is_picked || is_one_of_many {
        let mut explanation = explain::game(family, &member, budget)?;
        explanation.is_picked |= is_one_of_many;
        return Ok(Subject::Game(explanation));
    }
    Ok(match attempt(budget, IN_PASSING, |trial| explain::game(family, &member, trial))? {
        Some(explanation) => {
            Subject::Game(Explanation { answers: explain::model_answers(family, budget)?, ..explanation })
        }
        None => Subject::Family(explain::family(family, budget)?),
    })
}

impl Subject {
    fn model_answers(&self) -> &[ModelAnswer] {
        match self {
            Subject::Game(game) => &game.answers,
            Subject::Family(family) => &family.answers,
        }
    }

    fn findings(&self) -> (Option<&Theory>, Option<&Replies>) {
        match self {
            Subject::Game(game) => (game.theory.as_ref(), game.replies.as_ref()),
            Subject::Family(family) => (family.theory.as_ref(), None),
        }
    }
}

impl Facts for Outcome {
    fn json(&self) -> Value {
        let (theory, replies) = self.subject.findings();
        let mut json = json!({
            "kind": "game",
            "rule": theory.and_then(|theory| Some(&theory.rule.as_ref()?.written)),
            "strength": if theory.is_some_and(Theory::is_proved) { "proved" } else { "checked" },
            "strategy": replies.map(|replies| &replies.written),
            "answers": self.answers,
        });
        match &self.subject {
            Subject::Game(game) => {
                json["winner"] = game.reason.spot.winner().map_or(0, Player::number).into()
            }
            Subject::Family(family) => {
                let is_whole = family.tally.as_ref().is_some_and(|tally| tally.is_whole);
                let rule = family.winners.as_ref().filter(|_| is_whole);
                json["second_wins"] = rule.map(|rule| rule.condition.to_string()).into();
            }
        }
        json
    }
}
