//! A question and its one answer.

use std::rc::Rc;

use super::exam::ExamRules;
use crate::budget::Budget;
use crate::compile::{Constants, Gather};
use crate::failure::Fallible;
use crate::game::{Game, Move};
use crate::judge::{Family, Member, Rulebook, Setup};
use crate::puzzle::{Expression, Sheet};
use crate::rules::{Action, Change, Effect, Op, Place, Player, Position, Term, Type};
use crate::source::Source;
use crate::syntax::tree::{Arithmetic, File, Verdict};
use crate::trick::{self, Trace, Trick};
use crate::{compile, syntax};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Races to a number: who wins, the opening, replies and landmarks
    Race,
    /// Tasks 19, 20 and 21 of the Russian informatics exam
    Exam,
    /// Nim and misère Nim
    Nim,
    /// Making a target from given numbers
    Puzzles,
}

impl Topic {
    pub const ALL: [Topic; 4] = [Topic::Race, Topic::Exam, Topic::Nim, Topic::Puzzles];

    pub fn name(self) -> &'static str {
        match self {
            Topic::Race => "race",
            Topic::Exam => "exam",
            Topic::Nim => "nim",
            Topic::Puzzles => "puzzles",
        }
    }
}

/// A game file that questions are about.
pub struct GameFile {
    pub file: File,
    pub family: Family,
    pub rulebook: Rulebook,
    /// If the rules can be told as an exam paper tells them.
    pub exam: Option<ExamRules>,
}

impl GameFile {
    pub fn new(file: File, family: Family, budget: &Budget) -> GameFile {
        let rulebook = Rulebook::of(&family, budget);
        GameFile { exam: ExamRules::of(&family, &rulebook), file, family, rulebook }
    }

    pub(super) fn written(text: &str, budget: &Budget) -> Fallible<GameFile> {
        let file = parse(text);
        let program = compile::compile(&file, &[], budget)?;
        Ok(GameFile::new(file, Family::new(program, Setup::default()), budget))
    }
}

/// A puzzle file that questions are about.
pub struct PuzzleFile {
    pub file: File,
    pub sheet: Sheet,
}

impl PuzzleFile {
    pub(super) fn written(text: &str, budget: &Budget) -> Fallible<PuzzleFile> {
        let file = parse(text);
        let sheet = Sheet::read(&file, &mut Constants::of(&file, &[], budget)?)?;
        Ok(PuzzleFile { file, sheet })
    }
}

/// For text that was written here, or has been read before.
pub fn parse(text: &str) -> File {
    syntax::parse_file(&Source::new("question", text))
}

/// A moment in a game.
#[derive(Clone)]
pub struct Situation {
    pub source: Rc<GameFile>,
    pub member: Member,
    /// From the start of the game.
    pub moves: Vec<Move>,
}

impl Situation {
    pub fn game(&self) -> &Game {
        self.member.game()
    }

    pub fn position(&self) -> &Position {
        self.moves.last().map_or(&self.member.start, |last| &last.after)
    }

    pub fn name(&self, player: Player) -> &str {
        self.game().names().player(player)
    }

    /// Whether the earlier moves matter, beyond the position that they have led to.
    pub fn needs_history(&self) -> bool {
        let layout = &self.game().layout;
        layout.uses || layout.recent || layout.step || layout.clock.settled > 0 || layout.clock.period > 2
    }
}

/// Why the player to move has a winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Opening,
    /// The winner has played well so far.
    Reply,
    /// The opponent has just thrown a win away.
    Mistake,
}

#[derive(Clone)]
pub enum Task {
    /// `None` is a draw.
    Winner(Situation, Option<Player>),
    /// The only move that wins.
    Move(Situation, Occasion, Move),
    /// The number of moves that are left, with best play.
    Length(Situation, u64),
    /// First's final lead, which is not 0.
    Margin(Situation, i64),
    Landmarks {
        situation: Situation,
        landmarks: Vec<i64>,
        /// The start and the ends, which may be listed or left out.
        optional: Vec<i64>,
    },
    /// One of the file's `ask` lines, by its place among them.
    Ask(Rc<GameFile>, usize, Vec<i64>),
    /// A target, with its simplest expression.
    Make(Rc<PuzzleFile>, i64, Expression),
    /// What a trick makes of a pick.
    Result(Rc<Trick>, Trace, i64),
    /// The only pick that gives this result.
    Pick(Rc<Trick>, Trace, trick::Value),
}

#[derive(Clone)]
pub struct Question {
    /// `None` for a question about the user's own file.
    pub topic: Option<Topic>,
    pub task: Task,
}

impl Question {
    /// Whether a draw is offered as an answer. It depends on the rules, so as to give nothing away.
    pub fn offers_a_draw(&self) -> bool {
        let Task::Winner(situation, winner) = &self.task else { return false };
        let rules = &situation.game().rules;
        let all_moves = |test: fn(&Action) -> bool| {
            rules.moves.iter().all(|rule| rule.uses.is_some() || test(&rule.action))
        };
        let goes_one_way =
            all_moves(|action| matches!(action, Action::Short(Change::Add | Change::Multiply, _)))
                || all_moves(takes_away);
        !goes_one_way || rules.is_scoring() || rules.has_verdict(Verdict::Draw) || winner.is_none()
    }
}

fn takes_away(action: &Action) -> bool {
    let lessens = |effect: &Effect| {
        matches!(effect.place, Place::Split)
            || matches!(effect.value, Term::Apply(Op::Arithmetic(Arithmetic::Subtract), ..))
    };
    match action {
        Action::Short(change, _) => matches!(change, Change::Take | Change::Divide(_)),
        Action::Long(long) => long.effects.iter().any(lessens),
        Action::Pass => false,
    }
}

impl Task {
    pub fn situation(&self) -> Option<&Situation> {
        match self {
            Task::Winner(situation, _)
            | Task::Move(situation, ..)
            | Task::Length(situation, _)
            | Task::Margin(situation, _)
            | Task::Landmarks { situation, .. } => Some(situation),
            _ => None,
        }
    }

    pub fn source(&self) -> Option<&Rc<GameFile>> {
        match self {
            Task::Ask(source, ..) => Some(source),
            _ => self.situation().map(|situation| &situation.source),
        }
    }

    pub fn trick(&self) -> Option<&Rc<Trick>> {
        if let Task::Result(trick, ..) | Task::Pick(trick, ..) = self { Some(trick) } else { None }
    }

    /// Whether the two are about one moment of one game.
    pub fn shares_situation(&self, other: &Task) -> bool {
        let is_same =
            |(a, b): (&Situation, &Situation)| a.member.values == b.member.values && a.moves == b.moves;
        self.shares_rules(other) && self.situation().zip(other.situation()).is_some_and(is_same)
    }

    /// Whether the two go by the same rules, which then need saying only once.
    pub fn shares_rules(&self, other: &Task) -> bool {
        match (self, other) {
            (Task::Make(a, ..), Task::Make(b, ..)) => Rc::ptr_eq(a, b),
            _ if self.trick().zip(other.trick()).is_some_and(|(a, b)| Rc::ptr_eq(a, b)) => true,
            _ => self.source().zip(other.source()).is_some_and(|(a, b)| Rc::ptr_eq(a, b)),
        }
    }

    /// How many numbers make one item of the answer: 2 for pairs.
    pub fn width(&self) -> usize {
        let Task::Ask(source, index, _) = self else { return 1 };
        let ask = &source.family.program.asks[*index];
        if ask.gather == Gather::All { ask.terms.len() } else { 1 }
    }

    /// The answer as it could be typed, the same in every language.
    pub fn answer(&self) -> String {
        let listed = |values: &[i64]| values.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Task::Winner(situation, winner) => {
                winner.map_or("draw", |winner| situation.name(winner)).to_owned()
            }
            Task::Move(situation, _, best) => situation.game().describe(best),
            Task::Length(_, plies) => plies.to_string(),
            Task::Margin(_, margin) => margin.unsigned_abs().to_string(),
            Task::Ask(source, index, values)
                if values.len() == 1 && source.family.program.asks[*index].kind == Type::Truth =>
            {
                (values[0] != 0).to_string()
            }
            Task::Ask(_, _, values) if self.width() > 1 => {
                let pairs = values.chunks(self.width()).map(|pair| format!("({})", listed(pair)));
                pairs.collect::<Vec<_>>().join(", ")
            }
            Task::Landmarks { landmarks: values, .. } | Task::Ask(_, _, values) => listed(values),
            Task::Make(_, _, expression) => expression.to_string(),
            Task::Result(_, _, result) => result.to_string(),
            Task::Pick(_, trace, _) => listed(&trace.picked),
        }
    }

    /// The same for two tasks on one file exactly when they ask the same.
    pub(super) fn identity(&self) -> String {
        let place = self.situation().map(|situation| {
            let position = situation.position();
            let history = situation.needs_history().then_some(position);
            let shown = situation.game().show(position);
            format!("{:?} {shown} {:?} {history:?}", situation.member.values, position.player())
        });
        match self {
            Task::Ask(_, index, _) => format!("ask {index}"),
            Task::Make(_, target, _) => format!("make {target}"),
            // Either would give the other away.
            Task::Result(_, trace, _) | Task::Pick(_, trace, _) => format!("{:?}", trace.picked),
            _ => format!("{:?} {place:?}", std::mem::discriminant(self)),
        }
    }
}
