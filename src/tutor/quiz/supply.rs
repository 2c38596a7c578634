//! An endless supply of questions, on some topics or about one file.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::PuzzleFile;
use super::positions::{self, Kind};
use super::{GameFile, Question, Task, Topic, exam, topics, tricks};
use crate::budget::Budget;
use crate::catalogue::{choice, message};
use crate::diagnostic::Diagnostic;
use crate::dice::Dice;
use crate::failure::Fallible;
use crate::puzzle::Expression;
use crate::trick::Trick;

/// After this many tries in vain, a file is taken to have no new question left.
const TRIES: usize = 60;

#[derive(Clone)]
pub enum Subject {
    Topics(Vec<Topic>),
    Game(Rc<GameFile>),
    /// With the targets that can be made.
    Puzzle(Rc<PuzzleFile>, Vec<(i64, Expression)>),
    Trick(Rc<Trick>),
}

impl Subject {
    /// For a sheet with one table: on the topic of races, that is one new race.
    pub fn one_game(&self, dice: &mut Dice, budget: &Budget) -> Fallible<Subject> {
        Ok(match self {
            Subject::Topics(topics) if topics[..] == [Topic::Race] => {
                Subject::Game(GameFile::written(&topics::race_text(dice), budget)?.into())
            }
            _ => self.clone(),
        })
    }

    /// A value for each free name of a family, in a game that is not over at once if one can be found.
    pub fn pick_member(&self, dice: &mut Dice, budget: &Budget) -> Fallible<Vec<(String, i64)>> {
        let Subject::Game(source) = self else { return Ok(Vec::new()) };
        let mut member = positions::any_member(source, dice, budget)?;
        for _ in 0..TRIES {
            if member.game().end(&member.start, budget)?.is_none() {
                break;
            }
            member = positions::any_member(source, dice, budget)?;
        }
        let free = source.family.free_names().into_iter();
        Ok(free.map(|(place, varied)| (varied.name.clone(), member.values[place])).collect())
    }
}

pub struct Supply {
    subject: Subject,
    dice: Dice,
    /// How many questions have been tried for: in all, and on each topic.
    turn: usize,
    turns: [usize; 4],
    /// The rest of the tasks on the last exam game.
    exam_tasks: VecDeque<Task>,
    two_piles_first: bool,
    /// What a game can be asked, once that has been found out.
    kinds: Option<Vec<Kind>>,
    asked: FxHashSet<String>,
}

impl Supply {
    pub fn new(mut subject: Subject, seed: u64) -> Supply {
        let (mut dice, mut turns) = (Dice::with_seed(seed), [0; 4]);
        if let Subject::Topics(topics) = &mut subject
            && topics.len() > 1
        {
            dice.shuffle(topics);
            turns = turns.map(|_| dice.below(30));
        }
        let (exam_tasks, asked) = Default::default();
        Supply { two_piles_first: dice.toss(), subject, dice, turn: 0, turns, exam_tasks, kinds: None, asked }
    }

    /// A question comes again only when no new one can be found.
    pub fn next(&mut self, budget: &Budget) -> Fallible<Question> {
        if let Some(question) = self.fresh(budget)? {
            return Ok(question);
        }
        self.asked.clear();
        self.fresh(budget)?.ok_or_else(|| self.nothing_to_ask().into())
    }

    /// A question that has not been asked, if one can be found.
    fn fresh(&mut self, budget: &Budget) -> Fallible<Option<Question>> {
        for _ in 0..TRIES {
            let Some(question) = self.attempt(budget)? else { continue };
            if question.topic.is_some() || self.asked.insert(question.task.identity()) {
                return Ok(Some(question));
            }
        }
        Ok(None)
    }

    /// So many different questions, or as many as there are. A trick may have none, and still be performed.
    pub fn several(mut self, count: usize, budget: &Budget) -> Fallible<Vec<Question>> {
        let questions =
            (0..count).map_while(|_| self.fresh(budget).transpose()).collect::<Fallible<Vec<_>>>()?;
        if questions.is_empty() && !matches!(self.subject, Subject::Trick(_)) {
            return Err(self.nothing_to_ask().into());
        }
        Ok(questions)
    }

    fn attempt(&mut self, budget: &Budget) -> Fallible<Option<Question>> {
        let turn = self.turn;
        self.turn += 1;
        let task = match &self.subject {
            Subject::Topics(topics) => {
                let (topic, alone) = (topics[turn % topics.len()], topics.len() == 1);
                return Ok(Some(Question { topic: Some(topic), task: self.on_topic(topic, alone, budget)? }));
            }
            Subject::Game(source) => {
                let kinds = match &mut self.kinds {
                    Some(kinds) => kinds,
                    unknown => unknown.insert(positions::kinds(source, budget)?),
                };
                let Some(&kind) = turn.checked_rem(kinds.len()).map(|place| &kinds[place]) else {
                    return Ok(None);
                };
                positions::task(source, kind, &mut self.dice, budget)?
            }
            Subject::Trick(trick) => tricks::task(trick, turn, &mut self.dice, budget)?,
            Subject::Puzzle(sheet, made) => {
                self.dice.choice(made).map(|(target, way)| Task::Make(Rc::clone(sheet), *target, way.clone()))
            }
        };
        Ok(task.map(|task| Question { topic: None, task }))
    }

    fn on_topic(&mut self, topic: Topic, alone: bool, budget: &Budget) -> Fallible<Task> {
        let (turn, dice) = (self.turns[topic as usize], &mut self.dice);
        self.turns[topic as usize] += 1;
        match topic {
            Topic::Race => topics::race(turn, dice, budget),
            Topic::Nim => topics::nim(turn, dice, budget),
            Topic::Puzzles => topics::puzzle(turn, dice, budget),
            Topic::Exam if !alone => Ok(exam::tasks(turn % 2 == 1, dice, budget)?.swap_remove(turn % 3)),
            Topic::Exam => loop {
                match self.exam_tasks.pop_front() {
                    Some(task) => return Ok(task),
                    None => {
                        self.exam_tasks =
                            exam::tasks((turn / 3).is_multiple_of(2) == self.two_piles_first, dice, budget)?
                                .into()
                    }
                }
            },
        }
    }

    fn nothing_to_ask(&self) -> Diagnostic {
        let kind = match self.subject {
            Subject::Puzzle(..) => "puzzle",
            Subject::Trick(_) => "trick",
            _ => "game",
        };
        Diagnostic::error(message!("quiz-nothing-to-ask", kind = choice(kind))).with_own_help()
    }
}
