//! A game played move by move, against the computer or between two people.

mod adviser;
mod command;
mod event;
mod foresight;
mod opponent;
mod record;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use adviser::{Adviser, Prospect};
pub use command::Command;
pub use event::{End, Event, Refusal, Standing};
pub use opponent::{Level, Opponent};
pub use record::{Ply, Record, Review, Slip};

use super::{Afterword, Dialogue, Prompt};
use crate::budget::Budget;
use crate::catalogue::{message, player};
use crate::failure::Fallible;
use crate::game::{EntryMistake, Game, Keys, Move, Mover, Sample};
use crate::rules::{Fault, Player, Position};
use crate::solve::Outcome;

/// The most moves on the menu.
const MENU: usize = 200;
/// The most moves that `hint` names.
const HINTED: usize = 3;

pub struct Match {
    pub adviser: Adviser,
    /// The side that the computer takes, if it plays.
    pub computer: Option<(Player, Opponent)>,
    /// Shared, so that telling of a turn copies no moves.
    pub record: Rc<Record>,
    pub standing: Standing,
}

impl Match {
    pub fn new(
        adviser: Adviser,
        start: Position,
        computer: Option<(Player, Opponent)>,
        budget: &Budget,
    ) -> Result<Match, Fault> {
        let record = Rc::new(Record { outlook: adviser.prospect(&start, budget)?, start, plies: Vec::new() });
        Ok(Match { standing: standing(adviser.game(), record.now(), budget)?, adviser, computer, record })
    }

    fn game(&self) -> &Game {
        self.adviser.game()
    }

    fn plies(&mut self) -> &mut Vec<Ply> {
        &mut Rc::make_mut(&mut self.record).plies
    }

    fn is_computer(&self, player: Player) -> bool {
        self.computer.as_ref().is_some_and(|(side, _)| *side == player)
    }

    /// Plays a person's move, if there is one, and then the computer's. A failure takes both back.
    fn go_on(&mut self, made: Option<Move>, budget: &Budget) -> Result<Vec<Event>, Fault> {
        let (length, before) = (self.record.plies.len(), self.standing.clone());
        self.play_round(made, budget).inspect_err(|_| {
            self.plies().truncate(length);
            self.standing = before;
        })
    }

    fn play_round(&mut self, made: Option<Move>, budget: &Budget) -> Result<Vec<Event>, Fault> {
        let mut events = Vec::from_iter(made.map(|made| self.make(made, budget)).transpose()?);
        let Standing { position, prospect, end, .. } = &self.standing;
        if let (Some((side, opponent)), None) = (&mut self.computer, end)
            && *side == position.player()
            && let Some(reply) = opponent.choose(&self.adviser, position, *prospect, budget)?
        {
            events.push(self.make(reply, budget)?);
        }
        match self.standing.end {
            Some(end) => events.push(self.finish(end, budget)?),
            None if self.is_going_round(budget)? => events.extend([Event::Repeated, Event::Waiting]),
            None => events.push(Event::Waiting),
        }
        Ok(events)
    }

    fn make(&mut self, made: Move, budget: &Budget) -> Result<Event, Fault> {
        let (from, prospect) = (self.standing.position.clone(), self.adviser.prospect(&made.after, budget)?);
        self.standing = standing(self.game(), (&made.after, prospect), budget)?;
        self.plies().push(Ply { made: made.clone(), prospect });
        Ok(Event::Moved { from, made })
    }

    fn finish(&mut self, end: End, budget: &Budget) -> Result<Event, Fault> {
        let review = self.record.review(&self.adviser, budget)?;
        (self.standing.end, self.standing.menu) = (Some(end), Sample { moves: Vec::new(), is_all: true });
        Ok(Event::Ended(end, review))
    }

    /// Whether the position is drawn, and has come up before with the same player to move.
    fn is_going_round(&self, budget: &Budget) -> Result<bool, Fault> {
        let Standing { position, prospect, .. } = &self.standing;
        if prospect.outcome_for(position.player()) != Some(Outcome::Draw) {
            return Ok(false);
        }
        let mut keys = Keys::new(self.game().layout.with_turn(), budget);
        let now = keys.key(position)?;
        for plies in (0..self.record.plies.len()).rev() {
            if keys.key(self.record.at(plies).0)? == now {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn enter(&mut self, entry: &str, budget: &Budget) -> Result<Vec<Event>, Fault> {
        match self.read(entry, budget)? {
            Ok(made) => self.go_on(Some(made), budget),
            Err(refusal) => Ok(vec![Event::Refused(refusal)]),
        }
    }

    fn read(&self, line: &str, budget: &Budget) -> Result<Result<Move, Refusal>, Fault> {
        let (entry, Standing { position, menu, .. }) = (line.to_owned(), &self.standing);
        if let Some(number) = line.strip_prefix(['#', '№']) {
            let place = number.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            return Ok(place
                .and_then(|place| menu.moves.get(place).cloned())
                .ok_or(Refusal::NotOnMenu(entry)));
        }
        let find = |entry: &str| self.game().find_move(position, entry, budget);
        let number = line.parse::<u64>().ok().filter(|_| !line.starts_with('+'));
        Ok(match (find(line)?, number) {
            (Ok(made), _) => Ok(made),
            (Err(EntryMistake::Ambiguous(fits)), _) => Err(Refusal::Ambiguous { entry, fits }),
            (_, Some(total)) if position.piles.len() == 1 => {
                let meant = find(&format!("+{total}"))?.or(find(&format!("-{total}"))?).ok();
                Err(Refusal::NoSuchTotal { total, meant })
            }
            (_, Some(number)) if (1..=menu.moves.len() as u64).contains(&number) => {
                Err(Refusal::NumberAlone(number))
            }
            _ => Err(Refusal::NotLegal(entry)),
        })
    }

    /// The place in the record of a person's last move.
    fn last_own_move(&self) -> Option<usize> {
        self.record.plies.iter().rposition(|ply| !self.is_computer(ply.player()))
    }

    /// Goes back to before the move with this number, or else takes back what a person last did.
    fn undo(&mut self, number: Option<usize>, budget: &Budget) -> Result<Vec<Event>, Fault> {
        let length = self.record.plies.len();
        let kept = match (number, self.last_own_move()) {
            (Some(number), _) if (1..=length).contains(&number) => number - 1,
            (Some(number), _) => return Ok(vec![Event::NoSuchMove(number)]),
            (None, _) if self.standing.was_given_up() => length,
            (None, Some(place)) => place,
            (None, None) => return Ok(vec![Event::NothingToTakeBack]),
        };
        let before = (Rc::clone(&self.record), self.standing.clone());
        self.standing = standing(self.game(), self.record.at(kept), budget)?;
        let moves: Vec<Move> = self.plies().drain(kept..).map(|ply| ply.made).collect();
        let undone = if moves.is_empty() { Event::Resumed } else { Event::TookBack(moves) };
        let then = self.go_on(None, budget).inspect_err(|_| (self.record, self.standing) = before)?;
        Ok([vec![undone], then].concat())
    }

    /// The game goes on from where it is. A computer that joins it takes the side that is not to move.
    fn change_opponent(&mut self, level: Option<Level>) -> Vec<Event> {
        let (side, seed) = (self.standing.position.player().other(), self.record.plies.len() as u64);
        match (&mut self.computer, level) {
            (Some((_, opponent)), Some(level)) => opponent.level = level,
            (computer, _) => *computer = level.map(|level| (side, Opponent::new(level, seed))),
        }
        vec![Event::OpponentChanged, Event::Waiting]
    }

    /// The computer agrees unless it has a win.
    fn offer_draw(&mut self, budget: &Budget) -> Result<Event, Fault> {
        match self.standing.prospect {
            Prospect::Known { winner: Some(winner), .. } if self.is_computer(winner) => {
                Ok(Event::DrawDeclined)
            }
            _ => self.finish(End::DrawAgreed, budget),
        }
    }
}

fn standing(
    game: &Game,
    (position, prospect): (&Position, Prospect),
    budget: &Budget,
) -> Result<Standing, Fault> {
    let menu = game.sample(position, MENU, &[], budget)?;
    let end = match Mover::new(game, budget).verdict(position)? {
        Some(verdict) => Some(End::ByRule(game.winner(position, verdict))),
        None => menu.moves.is_empty().then(|| End::Stuck(game.winner(position, game.rules.last_move()))),
    };
    Ok(Standing { position: position.clone(), prospect, menu, end })
}

impl Standing {
    /// Whether the game was ended by a word and not by a move.
    pub fn was_given_up(&self) -> bool {
        matches!(self.end, Some(End::Resigned(_) | End::DrawAgreed))
    }

    /// A move's number on the menu, if its words would not name it alone.
    pub fn number_needed_by(&self, game: &Game, chosen: &Move) -> Option<usize> {
        let is_unclear = is_reserved(&game.describe(chosen))
            || self.menu.moves.iter().any(|other| {
                other.pile == chosen.pile
                    && other.label.to_lowercase() == chosen.label.to_lowercase()
                    && other.after != chosen.after
            });
        self.number_of(chosen).filter(|_| is_unclear)
    }

    /// What a program types for a move. It is the same in every language.
    pub fn line_for(&self, game: &Game, chosen: &Move) -> String {
        self.number_needed_by(game, chosen)
            .map_or_else(|| game.describe(chosen), |number| format!("#{number}"))
    }

    pub fn number_of(&self, chosen: &Move) -> Option<usize> {
        self.menu.moves.iter().position(|other| other == chosen).map(|place| place + 1)
    }
}

/// Whether a line with these words would not be read as a move.
fn is_reserved(words: &str) -> bool {
    let words = words.trim();
    let may_be_a_word = !words.starts_with(['+', '-', '×', '÷']);
    words.is_empty() || words.starts_with(['#', '№']) || may_be_a_word && Command::read(words).is_some()
}

impl Dialogue for Match {
    type Event = Event;

    fn begin(&mut self, budget: &Budget) -> Fallible<Vec<Event>> {
        Ok(self.go_on(None, budget)?)
    }

    fn hear(&mut self, line: &str, budget: &Budget) -> Fallible<Vec<Event>> {
        let position = &self.standing.position;
        let Some(command) = Command::read(line) else {
            return Ok(if line.is_empty() { Vec::new() } else { self.enter(line, budget)? });
        };
        Ok(match command {
            Command::Hint => vec![Event::Hint(self.adviser.best_moves(position, HINTED, budget)?)],
            Command::Why => vec![Event::Why(self.adviser.reason(position, budget)?.map(Box::new))],
            Command::Undo(number) => self.undo(number, budget)?,
            Command::Moves => vec![Event::Moves],
            Command::Log => vec![Event::Log],
            Command::Against(level) => self.change_opponent(level),
            Command::Draw => vec![self.offer_draw(budget)?],
            Command::Resign => vec![self.finish(End::Resigned(position.player()), budget)?],
            // The session hears `quit` first.
            Command::Help | Command::Quit => vec![Event::Help],
        })
    }

    fn leave(&mut self) -> Vec<Event> {
        vec![Event::Left]
    }

    fn prompt(&self) -> Prompt {
        let (game, standing) = (self.game(), &self.standing);
        let name = game.names().player(standing.position.player());
        let label = message!("play-prompt", alone = self.computer.is_some(), player = player(name)).plain();
        let moves = standing.menu.moves.iter().map(|each| match standing.number_needed_by(game, each) {
            Some(number) => format!("#{number}"),
            None => game.caption(each).plain(),
        });
        Prompt { label, choices: moves.chain(Command::PLAIN.map(|each| each.word().spelling())).collect() }
    }

    fn is_over(&self) -> bool {
        self.standing.end.is_some()
    }

    fn is_reopened_by(&self, line: &str) -> bool {
        matches!(Command::read(line), Some(Command::Undo(_)))
    }

    /// Whoever has beaten the computer without a slip has nothing to try again.
    fn afterword(&self) -> Option<Afterword> {
        let winner = self.standing.end?.winner();
        let has_slipped =
            |place: usize| self.record.is_slip(place) && Some(self.record.plies[place].player()) == winner;
        let has_won = winner.is_some_and(|winner| self.is_computer(winner.other()));
        let is_pressing = !has_won || (0..self.record.plies.len()).any(has_slipped);
        let choices = [Command::Undo(None), Command::Quit].map(|each| each.word().spelling()).into();
        let prompt = Prompt { label: message!("play-prompt-after").plain(), choices };
        (self.standing.was_given_up() || self.last_own_move().is_some())
            .then_some(Afterword { prompt, is_pressing })
    }
}
