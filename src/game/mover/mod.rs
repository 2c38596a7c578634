//! Makes every legal move from a position, without allocating.

mod jumps;
mod long;
mod short;

use super::Game;
use super::ledger::Tally;
use super::referee::Referee;
use crate::budget::Budget;
use crate::rules::{Action, Evaluator, Fault, MoveRule, Position, Scene};
use crate::syntax::tree::Verdict;

/// A legal move, as it is made.
pub struct Arrival<'a> {
    pub rule: usize,
    /// The pile that the move was tried on, if it needs one.
    pub pile: usize,
    /// The amount, or the values of the `for` variables.
    pub values: &'a [i64],
    /// Its `step` and `scores` are those of the position before.
    pub after: &'a Position,
    /// The piles before any of them jumped.
    pub landed: &'a [i64],
    pub score: i64,
    /// What the mover gets, if a rule ends the game here.
    pub end: Option<Verdict>,
}

/// `Ok(false)` means that the visitor has seen enough.
type GoesOn = Result<bool, Fault>;

pub struct Mover<'g> {
    game: &'g Game,
    evaluator: Evaluator,
    referee: Referee<'g>,
    /// Between moves, the same as the position moved from, but one move later.
    next: Position,
    /// The piles of `next` before their jumps.
    landed: Vec<i64>,
    /// The single places that the present long move has set: the `var`, if it is not a pile, and the index.
    written: Vec<(Option<usize>, usize)>,
    /// The amounts of a batch that are not used up.
    usable: [(i64, Tally); short::BATCH],
    /// The steps that a move costs for the size of the position.
    weight: u64,
}

/// The move being tried.
struct Attempt<'a> {
    index: usize,
    rule: &'a MoveRule,
    scene: Scene<'a>,
}

impl<'g> Mover<'g> {
    pub fn new(game: &'g Game, budget: &Budget) -> Mover<'g> {
        let (evaluator, referee) = (Evaluator::new(budget), Referee::new(game, budget));
        Mover {
            game,
            evaluator,
            referee,
            next: Position::default(),
            landed: Vec::new(),
            written: Vec::new(),
            usable: Default::default(),
            weight: 0,
        }
    }

    /// What the player who has just moved gets, if a rule ends the game here.
    pub fn verdict(&mut self, position: &Position) -> Result<Option<Verdict>, Fault> {
        self.referee.verdict(position)
    }

    /// The same, or because no move is left.
    pub fn end(&mut self, position: &Position) -> Result<Option<Verdict>, Fault> {
        match self.verdict(position)? {
            None => Ok(self.each(position, |_| Ok(false))?.then(|| self.game.rules.last_move())),
            ended => Ok(ended),
        }
    }

    /// Shows `visit` each legal move, while it says true, from a position that no rule has ended.
    pub fn each(&mut self, here: &Position, mut visit: impl FnMut(Arrival) -> GoesOn) -> GoesOn {
        self.each_of(0..self.game.rules.moves.len(), here, &mut visit)
    }

    /// The same for some of the rules.
    pub fn each_of(
        &mut self,
        rules: impl Iterator<Item = usize>,
        here: &Position,
        visit: &mut impl FnMut(Arrival) -> GoesOn,
    ) -> GoesOn {
        self.try_rules(rules, here, visit).map_err(|fault| self.game.met_at(fault, here))
    }

    fn try_rules(
        &mut self,
        rules: impl Iterator<Item = usize>,
        here: &Position,
        visit: &mut impl FnMut(Arrival) -> GoesOn,
    ) -> GoesOn {
        let game = self.game;
        self.prepare(here)?;
        for index in rules {
            let rule = &game.rules.moves[index];
            for pile in rule.on.piles(here.piles.len()) {
                let attempt = Attempt { index, rule, scene: Scene { pile, ..Scene::at(here, &rule.span) } };
                let going = match &rule.action {
                    Action::Long(long) => self.long(&attempt, long, 0, visit)?,
                    _ if !self.is_allowed(&attempt)? => true,
                    Action::Short(change, amounts) => self.short(&attempt, *change, amounts, visit)?,
                    Action::Pass => self.arrive(&attempt, None, 0, 0, visit)?,
                };
                if !going {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn prepare(&mut self, here: &Position) -> Result<(), Fault> {
        self.evaluator.reset();
        self.weight = here.bytes() / 256 * 4;
        self.evaluator.meter.tick(2 + self.weight + self.game.rules.moves.len() as u64)?;
        self.next.copy_from(here);
        self.next.played += 1;
        self.referee.prepare(here)
    }

    #[inline(always)]
    fn is_allowed(&mut self, attempt: &Attempt) -> GoesOn {
        let Some(guard) = &attempt.rule.guard else { return Ok(true) };
        self.evaluator.holds(guard, &attempt.scene)
    }

    /// `self.next` has the move's effects. The move is told by its amount, or by so many `for` values.
    #[inline(always)]
    fn arrive(
        &mut self,
        attempt: &Attempt,
        amount: Option<i64>,
        loops: usize,
        score: i64,
        visit: &mut impl FnMut(Arrival) -> GoesOn,
    ) -> GoesOn {
        let game = self.game;
        if self.weight > 0 {
            self.evaluator.meter.tick(self.weight)?;
        }
        if !game.rules.jumps.is_empty() {
            return self.arrive_by_jumps(attempt, amount, loops, score, visit);
        }
        self.judge(attempt, amount, loops, score, visit)
    }

    #[inline(always)]
    fn judge(
        &mut self,
        attempt: &Attempt,
        amount: Option<i64>,
        loops: usize,
        score: i64,
        visit: &mut impl FnMut(Arrival) -> GoesOn,
    ) -> GoesOn {
        let (game, here) = (self.game, attempt.scene.position);
        let values = if amount.is_some() { amount.as_slice() } else { &self.evaluator.locals[..loops] };
        if game.layout.recent {
            let number = game.ledger.borrow_mut().number(attempt.index, values)?;
            let (opponent, own) = (game.rules.never_repeat_opponent, game.rules.never_repeat_own);
            if (opponent && number == here.recent[0]) || (own && number == here.recent[1]) {
                return Ok(true);
            }
            self.next.recent = [number, if own { here.recent[0] } else { 0 }];
        }
        let mut tally = None;
        if attempt.rule.uses.is_some() {
            tally = game.ledger.borrow_mut().tally(attempt.index, values, here)?;
            if tally.is_none() {
                return Ok(true);
            }
        }
        let (rule, pile, referee) = (attempt.index, attempt.scene.pile, &mut self.referee);
        with_use(
            &mut self.next,
            tally,
            #[inline(always)]
            |after| {
                let judged = if referee.is_quiet(after) { Some(None) } else { referee.judge(after)? };
                let Some(end) = judged else { return Ok(true) };
                let landed = if game.rules.jumps.is_empty() { &after.piles } else { &self.landed };
                visit(Arrival { rule, pile, values, after, landed, score, end })
            },
        )
    }
}

/// Counts one more use of a limited move while `look` runs.
#[inline(always)]
fn with_use(
    position: &mut Position,
    tally: Option<Tally>,
    look: impl FnOnce(&mut Position) -> GoesOn,
) -> GoesOn {
    let words = position.used.len();
    if let Some((word, one)) = tally {
        if words <= word {
            position.used.resize(word + 1, 0);
        }
        position.used[word] += one;
    }
    let going = look(position);
    if let Some((word, one)) = tally {
        position.used[word] -= one;
        position.used.truncate(words);
    }
    going
}
