//! The recursive function `f`, and the calls of it that answer what only a solver can tell.
//!
//! `f(…, m)` says whether whoever would make the `m`-th move from here can be sure of winning by then.

use super::code::Code;
use super::position::{Arguments, Piles};
use super::terms::{Bindings, Helper, Translated, comparison};
use super::{Mistake, ScriptLine, Translator};
use crate::catalogue::{count, message};
use crate::rules::{Player, Question, Term};
use crate::syntax::tree::Verdict;

/// Some versions of Python cannot recurse through many more moves than this, and by default through few.
const MOST_PLIES: u64 = 400;
const SAFE_PLIES: i64 = 150;

/// What the questions need beyond the plain `f`.
#[derive(Default)]
pub struct Recursion {
    /// For `could win`: one game is enough.
    luck: bool,
    /// Whether a lucky win might come too early, and so not count.
    exact_luck: bool,
    /// For `own moves`: the loser's move after the `m`-th is looked at too.
    stop: bool,
    /// Whether `m` is worked out, and so might be below 0.
    any_depth: bool,
    /// How far a question with no number of moves looks.
    pub to_the_end: Option<u64>,
    pub over: bool,
    winning_moves: bool,
}

impl Translator<'_> {
    /// `scope.position` is the start.
    pub fn question(&mut self, question: Question, moves: Option<&Term>, scope: Bindings) -> Translated {
        let moves = moves.map(|moves| self.term(moves, scope)).transpose()?;
        let no = || Code::atom("False");
        Ok(match (question, moves) {
            (Question::Wins(player), _) => self.wins(player, scope)?,
            (Question::Draw, _) => {
                self.wins(Player::First, scope)?.with("or", &self.wins(Player::Second, scope)?).negated()
            }
            (Question::Winner, _) => self.by_winner([1, 2, 0].map(Code::number), scope)?,
            (Question::WinsIn { player, within, own }, Some(moves)) => {
                let own = own && self.rules().can_lose_by_moving();
                let sooner = if within { None } else { self.within(player, &moves.plus(-1), own, scope)? };
                let in_time = self.within(player, &moves, own, scope)?.unwrap_or_else(no);
                sooner.map_or(in_time.clone(), |sooner| in_time.with("and", &sooner.negated()))
            }
            (Question::CouldWin(_), Some(moves)) if moves.as_number().is_some_and(|moves| moves < 1) => no(),
            (Question::CouldWin(player), Some(moves)) => {
                self.search.luck = true;
                self.search.exact_luck |= moves.as_number() != Some(1) || self.survey.may_start_over;
                let call = self.call(&plies(player, &moves), ", luck=True", scope)?;
                if moves.as_number().is_some() { call } else { at_least(&moves, 1).with("and", &call) }
            }
            (Question::WinningMoves, _) if !self.survey.may_start_finished => {
                self.search.winning_moves = true;
                self.wins(Player::Second, scope)?;
                Code::call("winning_moves", &scope.position.parts())
            }
            _ => return Err(Mistake::Untranslatable.at(scope.span)),
        })
    }

    /// One of these, if First wins, if Second wins, or else.
    pub fn by_winner(&mut self, [first, second, draw]: [Code; 3], scope: Bindings) -> Translated {
        let otherwise = Code::choice(&self.wins(Player::Second, scope)?, &second, &draw);
        Ok(Code::choice(&self.wins(Player::First, scope)?, &first, &otherwise))
    }

    fn wins(&mut self, player: Player, scope: Bindings) -> Translated {
        let moves = self.survey.longest / 2 + 1;
        self.search.to_the_end = Some(2 * moves);
        self.call(&plies(player, &Code::number(moves as i64)), "", scope)
    }

    /// `None` if that cannot be.
    fn within(
        &mut self,
        player: Player,
        moves: &Code,
        own: bool,
        scope: Bindings,
    ) -> Translated<Option<Code>> {
        let can_win_in_0 = own || player == Player::Second && self.survey.may_start_over;
        let fewest = i64::from(!can_win_in_0);
        if moves.as_number().is_some_and(|moves| moves < fewest) {
            return Ok(None);
        }
        self.search.stop |= own;
        let call = self.call(&plies(player, moves), if own { ", stop=-1" } else { "" }, scope)?;
        let needs_guard = moves.as_number().is_none() && (own || self.survey.may_start_over);
        Ok(Some(if needs_guard { at_least(moves, fewest).with("and", &call) } else { call }))
    }

    fn call(&mut self, plies: &Code, more: &str, scope: Bindings) -> Translated {
        if plies.as_number() > Some(MOST_PLIES as i64) {
            return Err(Mistake::TooLong(MOST_PLIES).at(scope.span));
        }
        self.search.any_depth |= plies.as_number().is_none();
        if plies.as_number().is_none_or(|plies| plies > SAFE_PLIES) {
            self.helpers.insert(Helper::Depth);
        }
        Ok(Code::atom(format!("f({}, {plies}{more})", scope.position.arguments())))
    }

    /// `f`, and whatever else the questions have called.
    pub fn functions(&mut self, may_be_stuck: bool) -> Translated<Vec<ScriptLine>> {
        let (here, ends) = (self.here.clone(), self.ends()?);
        let mut lines = vec![ScriptLine::Comment(message!("export-search"))];
        lines.extend(self.search.luck.then(|| ScriptLine::Comment(message!("export-luck"))));
        lines.extend(self.search.stop.then(|| ScriptLine::Comment(message!("export-stop"))));
        lines.extend(self.recursion(&here, &ends, may_be_stuck).into_iter().map(ScriptLine::Code));
        lines.push(ScriptLine::Blank);
        if self.search.over {
            let over = Code::joined(ends.into_iter().map(|(condition, _)| condition), "or");
            let over = over.unwrap_or(Code::atom("False"));
            lines.push(ScriptLine::Code(format!("def over({}):\n    return {over}", here.arguments())));
            lines.push(ScriptLine::Blank);
        }
        if let Some(plies) = self.search.to_the_end {
            lines.push(ScriptLine::Comment(message!("export-to-the-end", moves = count(plies))));
            if self.search.winning_moves {
                lines.extend([ScriptLine::Code(self.winning_moves(&here, plies)), ScriptLine::Blank]);
            }
        }
        Ok(lines)
    }

    /// Each rule that ends the game, with what it gives the player who has just moved.
    fn ends(&mut self) -> Translated<Vec<(Code, Verdict)>> {
        let (rules, here, mut ends) = (&self.family.program.rules, self.here.clone(), Vec::new());
        for (verdict, clause) in &rules.verdicts {
            ends.push((self.term(&clause.term, Bindings::at(&here, &clause.span))?, *verdict));
        }
        for target in &rules.targets {
            let scope = Bindings::at(&here, &target.span);
            let (watched, goal) = (self.term(&target.watched, scope)?, self.term(&target.goal, scope)?);
            ends.push((watched.with(comparison(target.sign), &goal), rules.last_move()));
        }
        Ok(ends)
    }

    fn recursion(&self, here: &Arguments, ends: &[(Code, Verdict)], may_be_stuck: bool) -> Vec<String> {
        let (Recursion { luck, exact_luck, stop, any_depth, .. }, position) =
            (&self.search, here.arguments());
        let result = |verdict: Verdict| match verdict {
            Verdict::Win if *exact_luck => "m == 0 if luck else m % 2 == 0",
            Verdict::Win => "m % 2 == 0",
            Verdict::Lose if *luck => "m % 2 == 1 and not luck",
            Verdict::Lose => "m % 2 == 1",
            Verdict::Draw => "False",
        };
        let extras = [(*luck, ", luck=False", ", luck"), (*stop, ", stop=0", ", stop")];
        let (declared, passed): (String, String) =
            extras.into_iter().filter(|extra| extra.0).map(|extra| (extra.1, extra.2)).unzip();
        let mut lines = vec!["@lru_cache(None)".to_owned(), format!("def f({position}, m{declared}):")];
        lines.extend(ends.iter().map(|(end, verdict)| format!("    if {end}: return {}", result(*verdict))));
        if may_be_stuck {
            lines.push(format!("    if not moves({position}): return {}", result(self.rules().last_move())));
        }
        let (sign, bottom) = (if *any_depth { "<=" } else { "==" }, if *stop { "stop" } else { "0" });
        let next = if here.parts().len() == 1 { "p" } else { "*p" };
        lines.push(format!("    if m {sign} {bottom}: return False"));
        lines.push(format!("    h = (f({next}, m - 1{passed}) for p in moves({position}))"));
        lines.push(format!(
            "    return any(h) if m % 2 == 1{} else all(h)",
            if *luck { " or luck" } else { "" }
        ));
        lines
    }

    /// What each winning move adds to the total. Two ways to one position count once.
    fn winning_moves(&self, here: &Arguments, plies: u64) -> String {
        let (piles, position, total) = (here.piles.tuple(), here.arguments(), here.piles.total());
        let piles = match (self.survey.is_ordered, self.survey.ignores_empty) {
            (true, _) => piles,
            (false, false) => Code::atom(format!("tuple(sorted({piles}))")),
            (false, true) => Code::atom(format!("tuple(sorted(x for x in {piles} if x))")),
        };
        let reached = Arguments { piles: Piles::Together(piles), ..here.clone() }.item();
        format!(
            "def winning_moves({position}):\n    before = {total}\n    \
             h = {{{reached}: {total} - before for {position} in moves({position}) if f({position}, {plies})}}\n    \
             return tuple(sorted(h.values()))"
        )
    }
}

/// The number, among both players' moves, of a player's own move with this number.
fn plies(player: Player, moves: &Code) -> Code {
    let twice = match moves.as_number() {
        Some(moves) => Code::number(moves.saturating_mul(2)),
        None => Code::number(2).with("*", moves),
    };
    twice.plus(if player == Player::First { -1 } else { 0 })
}

fn at_least(moves: &Code, fewest: i64) -> Code {
    moves.with(">=", &Code::number(fewest))
}
