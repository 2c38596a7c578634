//! `solve`: who wins, and the answer to every `ask`.

use serde_json::{Value, json};

use super::game::{self, Answer, Choice, Verdict};
use super::{Context, Facts, Setting};
use crate::budget::Budget;
use crate::failure::Fallible;
use crate::judge::{self, Family, Member, Overview, Summary, Tally};
use crate::rules::{Fault, Names};
use crate::solve::{Approach, Effort};
use crate::syntax::tree::File;

#[derive(Debug, Default)]
pub struct Options {
    pub verbose: bool,
    pub general: bool,
    pub all: bool,
}

pub struct Outcome {
    pub file: File,
    pub settings: Vec<Setting>,
    pub names: Names,
    pub standing: Standing,
    pub answers: Vec<Answer>,
    /// With `--verbose`: the work done, and its seconds.
    pub effort: Option<(Effort, f64)>,
}

pub enum Standing {
    Solved(Solved),
    Family(Tally),
    /// The game is too large, but its questions could be answered.
    Unknown,
    /// A family with questions of its own.
    NotAsked,
}

pub struct Solved {
    /// The moves of `--after`.
    pub opening: Vec<String>,
    /// The position, if `--at` or `--after` has moved it from the start.
    pub moved_to: Option<String>,
    pub verdict: Verdict,
    /// The winning moves; where the game is drawn, those that keep the draw.
    pub choices: Vec<Choice>,
    /// False in an endless game, if only the quickest wins could be told.
    pub has_all_choices: bool,
    pub landmarks: Option<Vec<i64>>,
}

pub fn run(context: &mut Context, file: &File, options: &Options) -> Fallible<Outcome> {
    let started = context.host.clock();
    let mut family = game::open(context, file)?;
    if options.general {
        family.setup.approach = Approach::General;
    }
    let budget = &context.budget;
    let answers =
        family.program.asks.iter().map(|ask| Answer::to(&family, ask, budget)).collect::<Result<_, _>>()?;
    let standing = standing(&family, budget)?;
    let effort = options.verbose.then(|| (family.effort(), context.host.clock() - started));
    let (settings, names) = (context.flags.settings.clone(), family.program.names().clone());
    Ok(Outcome { file: file.clone(), settings, names, standing, answers, effort })
}

fn standing(family: &Family, budget: &Budget) -> Result<Standing, Fault> {
    let is_asked_family = !family.program.asks.is_empty() && !family.free_names().is_empty();
    if is_asked_family && !family.first(budget).is_ok_and(|first| first.game().may_be_endless()) {
        return Ok(Standing::NotAsked);
    }
    Ok(match judge::overview(family, true, budget)? {
        Overview::Game(summary) => Standing::Solved(solved(family, summary, budget)?),
        Overview::Family(_) if is_asked_family => Standing::NotAsked,
        Overview::Family(tally) => Standing::Family(tally),
        Overview::Unknown => Standing::Unknown,
    })
}

fn solved(family: &Family, summary: Summary, budget: &Budget) -> Result<Solved, Fault> {
    let Member { solver, start, opening, .. } = &family.first(budget)?;
    let verdict = Verdict::of(solver, start, budget)?;
    let choices = match verdict.winner {
        Some(_) => Choice::each(solver, summary.winning_moves, budget)?,
        None => Choice::keeping(solver, start, &verdict, budget)?,
    };
    let has_moved = family.setup.at.is_some() || !opening.is_empty();
    Ok(Solved {
        opening: opening.iter().map(|made| solver.game.describe(made)).collect(),
        moved_to: has_moved.then(|| solver.game.show(start)),
        verdict,
        choices,
        has_all_choices: summary.has_all_winning_moves,
        landmarks: summary.landmarks,
    })
}

impl Facts for Outcome {
    fn json(&self) -> Value {
        let mut json = json!({ "kind": "game" });
        match &self.standing {
            Standing::Solved(Solved { verdict, choices, landmarks, .. }) => {
                json["winner"] = verdict.winner_number().into();
                json["plies"] = verdict.plies.into();
                json["margin"] = verdict.margin.into();
                json["winning_moves"] =
                    choices.iter().filter(|_| verdict.winner.is_some()).map(Choice::json).collect();
                if let Some(landmarks) = landmarks {
                    json["landmarks"] = landmarks[..].into();
                }
            }
            Standing::Family(winners) => {
                let members = winners.members.iter().map(|(values, winner)| {
                    json!({ "member": values, "winner": winner.map_or(0, |winner| winner.number()) })
                });
                json["members"] = members.collect();
            }
            Standing::Unknown => json["winner"] = Value::Null,
            Standing::NotAsked => {}
        }
        json["answers"] = self.answers.iter().map(Answer::json).collect();
        if let Some((effort, seconds)) = &self.effort {
            let methods: Value = effort.methods.iter().map(|method| method.name()).collect();
            json["effort"] = json!({ "methods": methods, "positions": effort.positions, "seconds": seconds });
        }
        json
    }
}
