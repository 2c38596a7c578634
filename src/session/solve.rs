//! `solve`: who wins, and the answer to every `ask`.

use serde::Serialize;

use super::game::{self, Answer, Choice, Verdict};
use super::{Context, Facts};
use crate::budget::Budget;
use crate::catalogue::Message;
use crate::failure::Fallible;
use crate::judge::{self, Analysis, Family, Member, Overview, Rulebook, Tally};
use crate::rules::{Fault, Names, Player};
use crate::solve::{Approach, Effort, Repeat};
use crate::syntax::tree::File;

#[derive(Debug, Default)]
pub struct Options {
    pub verbose: bool,
    pub general: bool,
    pub all: bool,
}

pub struct Outcome {
    pub rulebook: Rulebook,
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
    pub opening: Vec<Message>,
    /// The position, if `--at` or `--after` has moved it from the start.
    pub moved_to: Option<String>,
    pub verdict: Verdict,
    /// The winning moves; where the game is drawn, those that keep the draw.
    pub choices: Vec<Choice>,
    /// False in an endless or a huge game, if only the quickest wins or some of them could be told.
    pub has_all_choices: bool,
    pub landmarks: Option<Vec<i64>>,
    /// Of the Grundy values, in a game that splits piles.
    pub period: Option<Repeat>,
}

/// A report names them only if they are far fewer.
const MOST_DRAWING_MOVES: usize = 100;

pub fn run(context: &mut Context, file: &File, options: &Options) -> Fallible<Outcome> {
    let started = context.host.clock();
    let mut family = game::open(context, file)?;
    if options.general {
        family.setup.approach = Approach::General;
    }
    let budget = &context.budget.clone();
    let answers =
        family.program.asks.iter().map(|ask| Answer::to(&family, ask, budget)).collect::<Result<_, _>>()?;
    let standing = standing(&family, budget)?;
    let effort = options.verbose.then(|| (family.effort(), context.host.clock() - started));
    // From a later position, a rule that plays no more part is no fault of the design.
    if !matches!(&standing, Standing::Solved(solved) if solved.verdict.over || solved.moved_to.is_some()) {
        // The answer stands, whatever befalls the search for warnings.
        context.warn(
            judge::warnings_about_the_answer(&family, standing.has_draws(), budget).unwrap_or_default(),
        );
    }
    let (rulebook, names) = (Rulebook::of(&family, budget), family.program.names().clone());
    Ok(Outcome { rulebook, names, standing, answers, effort })
}

impl Standing {
    fn has_draws(&self) -> bool {
        match self {
            Standing::Solved(solved) => solved.verdict.winner.is_none(),
            Standing::Family(tally) => tally.members.iter().any(|(_, winner)| winner.is_none()),
            Standing::Unknown | Standing::NotAsked => false,
        }
    }
}

fn standing(family: &Family, budget: &Budget) -> Result<Standing, Fault> {
    let is_asked_family = !family.program.asks.is_empty() && !family.free_names().is_empty();
    if is_asked_family && !family.first(budget).is_ok_and(|first| first.game().may_be_endless()) {
        return Ok(Standing::NotAsked);
    }
    Ok(match judge::overview(family, true, budget)? {
        Overview::Game(analysis) => Standing::Solved(solved(family, analysis, budget)?),
        Overview::Family(_) if is_asked_family => Standing::NotAsked,
        Overview::Family(tally) => Standing::Family(tally),
        Overview::Unknown => Standing::Unknown,
    })
}

fn solved(family: &Family, analysis: Analysis, budget: &Budget) -> Result<Solved, Fault> {
    let Member { solver, start, opening, .. } = &family.first(budget)?;
    let verdict = Verdict::of(solver, start, budget)?;
    let choices = match verdict.winner {
        Some(_) => Choice::each(solver, analysis.winning_moves, budget)?,
        None => Choice::keeping(solver, start, &verdict, MOST_DRAWING_MOVES, budget)?,
    };
    let has_moved = family.setup.at.is_some() || !opening.is_empty();
    Ok(Solved {
        opening: opening.iter().map(|made| solver.game.caption(made)).collect(),
        moved_to: has_moved.then(|| solver.game.show(start)),
        verdict,
        choices,
        has_all_choices: analysis.has_all_winning_moves,
        landmarks: analysis.landmarks,
        period: solver.splitting_period(),
    })
}

#[derive(Serialize)]
struct Json<'a> {
    kind: &'static str,
    #[serde(flatten)]
    standing: StandingJson<'a>,
    answers: &'a [Answer],
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<EffortJson>,
}

/// A winner is 1 or 2, or 0 for a draw.
#[derive(Serialize)]
#[serde(untagged)]
enum StandingJson<'a> {
    Solved {
        winner: i64,
        plies: Option<u64>,
        margin: Option<i64>,
        winning_moves: &'a [Choice],
        #[serde(skip_serializing_if = "Option::is_none")]
        landmarks: Option<&'a [i64]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        period: Option<PeriodJson>,
    },
    Family {
        members: Vec<MemberJson<'a>>,
    },
    Unknown {
        winner: (),
    },
    NotAsked {},
}

#[derive(Serialize)]
struct PeriodJson {
    from: usize,
    length: usize,
}

#[derive(Serialize)]
struct MemberJson<'a> {
    member: &'a [i64],
    winner: i64,
}

#[derive(Serialize)]
struct EffortJson {
    methods: Vec<&'static str>,
    positions: u64,
    seconds: f64,
}

impl Facts for Outcome {
    fn json(&self) -> impl Serialize {
        let standing = match &self.standing {
            Standing::Solved(Solved { verdict, choices, landmarks, period, .. }) => StandingJson::Solved {
                winner: verdict.winner_number(),
                plies: verdict.plies,
                margin: verdict.margin,
                winning_moves: if verdict.winner.is_some() { choices } else { &[] },
                landmarks: landmarks.as_deref(),
                period: period.map(|repeat| PeriodJson { from: repeat.preperiod, length: repeat.period }),
            },
            Standing::Family(tally) => {
                let members = tally.members.iter();
                let members = members
                    .map(|(member, winner)| MemberJson { member, winner: winner.map_or(0, Player::number) });
                StandingJson::Family { members: members.collect() }
            }
            Standing::Unknown => StandingJson::Unknown { winner: () },
            Standing::NotAsked => StandingJson::NotAsked {},
        };
        let effort = self.effort.as_ref().map(|(effort, seconds)| EffortJson {
            methods: effort.methods.iter().map(|method| method.name()).collect(),
            positions: effort.positions,
            seconds: *seconds,
        });
        Json { kind: "game", standing, answers: &self.answers, effort }
    }
}
