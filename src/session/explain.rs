//! `explain`: why a game is won.

use std::path::PathBuf;

use serde::Serialize;

use super::game::{self, Answer};
use super::{Context, Facts};
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::explain::formula::Condition;
use crate::explain::{self, Explanation, FamilyExplanation, ModelAnswer, Theory};
use crate::failure::Fallible;
use crate::judge::{Family, Rulebook};
use crate::rules::{Fault, Player, attempt};
use crate::syntax::tree::{File, FileKind};

/// The steps given to a game whose file has questions of its own.
const IN_PASSING: u64 = 150_000_000;

#[derive(Debug)]
pub struct Options {
    /// A page to print, with the proof.
    pub output: Option<PathBuf>,
}

impl Options {
    pub fn suit(&self, kind: FileKind) -> Fallible<()> {
        match self.output.is_some() && kind != FileKind::Game {
            true => Err(Diagnostic::error(message!("proof-only-of-games")).into()),
            false => Ok(()),
        }
    }
}

pub struct Outcome {
    pub rulebook: Rulebook,
    pub subject: Subject,
    /// As `solve` gives them.
    pub answers: Vec<Answer>,
    pub output: Option<PathBuf>,
}

pub enum Subject {
    Game(Explanation),
    /// Also one game that is too large for anything but its questions.
    Family(FamilyExplanation),
}

/// The position of `explain 17` comes as `--at`.
pub fn run(context: &mut Context, file: &File, options: &Options) -> Fallible<Outcome> {
    let family = game::open(context, file)?;
    let subject = subject(&family, context)?;
    let answers = subject.model_answers().iter().map(|model| Answer::of(&family, &model.answer)).collect();
    Ok(Outcome {
        rulebook: Rulebook::of(&family, &context.budget),
        subject,
        answers,
        output: options.output.clone(),
    })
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
}

#[derive(Serialize)]
struct Json<'a> {
    kind: &'static str,
    rule: Option<&'a str>,
    strength: Strength,
    /// What a start must satisfy for the proof of the rule to cover it.
    proved_for: Option<String>,
    strategy: Option<&'a str>,
    answers: &'a [Answer],
    #[serde(flatten)]
    winners: Winners,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Strength {
    Proved,
    Checked,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Winners {
    OfGame { winner: i64 },
    OfFamily { second_wins: Option<String>, every_size: bool },
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        let (theory, replies, is_proved, winners) = match &self.subject {
            Subject::Game(game) => {
                let winner =
                    Winners::OfGame { winner: game.reason.position.winner().map_or(0, Player::number) };
                (
                    &game.theory,
                    game.replies.as_ref(),
                    game.theory.as_ref().is_some_and(Theory::is_proved),
                    winner,
                )
            }
            Subject::Family(family) => {
                let second_wins = family.second_wins().map(|rule| rule.condition.to_string());
                let winners = Winners::OfFamily { second_wins, every_size: family.is_for_every_size() };
                (&family.theory, None, family.is_proved(), winners)
            }
        };
        // A family's strength is that of its winners, so a rule that is weaker is not given beside it.
        let theory = theory.as_ref().filter(|theory| theory.is_proved() || !is_proved);
        let scope = theory.filter(|_| is_proved).map(Theory::scope).filter(|scope| !scope.is_empty());
        Json {
            kind: "game",
            rule: theory.and_then(|theory| Some(theory.rule.as_ref()?.written.as_str())),
            strength: if is_proved { Strength::Proved } else { Strength::Checked },
            proved_for: scope.map(|scope| Condition::all(scope).to_string()),
            strategy: replies.map(|replies| replies.written.as_str()),
            answers: &self.answers,
            winners,
        }
    }
}
