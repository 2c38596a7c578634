//! `solve`: who wins, and the answer to every `ask`.

use clap::Args;
use serde_json::{Value, json};

use super::game::{self, Choice, Overview, Verdict, Winners};
use super::{Context, Facts, Setting};
use crate::budget::Budget;
use crate::failure::Fallible;
use crate::judge::{Family, Member};
use crate::rules::{Fault, Names};
use crate::solve::{Approach, Effort};
use crate::syntax::tree::File;

#[derive(Args, Debug, Default)]
pub struct Options {
    /// Also name the method, the positions and the time
    #[arg(long, short)]
    pub verbose: bool,

    /// Use only the general methods, with no short cuts for special rules
    #[arg(long)]
    pub general: bool,

    /// For a puzzle, list every way to make each target
    #[arg(long)]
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
    Family(Winners),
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
    pub landmarks: Option<Vec<i64>>,
}

pub struct Answer {
    pub label: Option<String>,
    pub question: String,
    pub values: Vec<Vec<i64>>,
    pub notes: Vec<String>,
}

impl Answer {
    pub fn written(&self) -> Vec<String> {
        Vec::new()
    }

    pub fn json(&self) -> Value {
        json!({})
    }
}

pub fn answers(_context: &mut Context, _file: &File) -> Fallible<Vec<Answer>> {
    Ok(Vec::new())
}

pub fn run(context: &mut Context, file: &File, options: &Options) -> Fallible<Outcome> {
    let started = context.host.clock();
    let mut family = game::open(context, file)?;
    if options.general {
        family.setup.approach = Approach::General;
    }
    let budget = &context.budget;
    let answers: Vec<Answer> = Vec::new();
    let standing = standing(&family, budget)?;
    let effort = options.verbose.then(|| (family.effort(), context.host.clock() - started));
    let (settings, names) = (context.flags.settings.clone(), family.program.names().clone());
    Ok(Outcome { file: file.clone(), settings, names, standing, answers, effort })
}

fn standing(family: &Family, budget: &Budget) -> Result<Standing, Fault> {
    let has_asks = !family.program.asks.is_empty();
    if has_asks && !family.free_names().is_empty() && !family.first(budget)?.game().may_be_endless() {
        return Ok(Standing::NotAsked);
    }
    Ok(match if has_asks { Overview::in_passing(family, budget)? } else { Overview::of(family, budget)? } {
        Overview::One(member, verdict) => Standing::Solved(solved(family, &member, verdict, budget)?),
        Overview::Family(_) if has_asks => Standing::NotAsked,
        Overview::Family(winners) => Standing::Family(winners),
        Overview::Unknown => Standing::Unknown,
    })
}

fn solved(family: &Family, member: &Member, verdict: Verdict, budget: &Budget) -> Result<Solved, Fault> {
    let Member { solver, start, opening, .. } = member;
    let choices = match verdict.winner {
        Some(_) => Choice::winning(solver, start, budget)?,
        None => Choice::keeping(solver, start, &verdict, budget)?,
    };
    let has_moved = family.setup.at.is_some() || !opening.is_empty();
    Ok(Solved {
        opening: opening.iter().map(|made| solver.game.describe(made)).collect(),
        moved_to: has_moved.then(|| solver.game.show(start)),
        verdict,
        choices,
        landmarks: None,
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
