//! Passes over whole stretches of a family in which a `where` is surely false.

use super::box_search::BoxSearch;
use super::case::Scope;
use crate::rules::{Bounds, Interval, Op, Player, Question, Term};
use crate::solve::{Goal, Outcome};

/// A shorter stretch is quicker tried member by member.
const SHORTEST: i64 = 16;
const LONGEST_PAUSE: i64 = 4096;

/// Tries longer stretches while it succeeds, and less often while it fails.
pub struct Skipper {
    width: i64,
    pause: i64,
    resume_at: i64,
}

impl Skipper {
    pub fn starting_at(low: i64) -> Skipper {
        Skipper { width: SHORTEST, pause: SHORTEST, resume_at: low.saturating_add(4 * SHORTEST) }
    }

    /// The end of a stretch of this constant's values, from `low` to at most `high`, in which no member is kept.
    pub fn skip(
        &mut self,
        scope: &Scope,
        constants: &[Term],
        constant: usize,
        low: i64,
        high: i64,
    ) -> Option<i64> {
        // The constants are those of the last member tried, so one of this run must have been.
        if low <= self.resume_at {
            return None;
        }
        while self.width >= SHORTEST {
            let end = low.saturating_add(self.width).min(high);
            if keeps_none(scope, constants, (constant, Interval::new(low, end))) == Some(true) {
                (self.width, self.pause) = (self.width.saturating_mul(2), SHORTEST);
                return Some(end);
            }
            self.width /= 4;
        }
        (self.width, self.resume_at) = (SHORTEST, low.saturating_add(self.pause));
        self.pause = LONGEST_PAUSE.min(2 * self.pause);
        None
    }
}

fn keeps_none(scope: &Scope, constants: &[Term], stretch: (usize, Interval)) -> Option<bool> {
    let (family, filter) = (scope.family, scope.filter?);
    let (program, mut loose) = (&family.program, vec![stretch]);
    let is_known = |term: &Term| program.needs([term]) | scope.needed == scope.needed;
    for (index, clause) in program.derived().iter().filter(|(_, clause)| is_known(&clause.term)) {
        loose.push((*index, Bounds { constants, loose: &loose, ..Bounds::default() }.of(&clause.term)?));
    }
    let bounds = Bounds { constants, loose: &loose, ..Bounds::default() };
    let oracle = |question: Question, moves: i64| {
        let start = scope.from.or(family.setup.at.as_ref()).or(program.piles.as_ref());
        let piles = piles_of(&start.filter(|_| family.setup.after.is_none())?.term, &bounds)?;
        bounded(question, moves, &mut BoxSearch::new(&program.rules, Bounds { piles: &piles, ..bounds })?)
    };
    Some(Bounds { oracle: Some(&oracle), ..bounds }.of(&filter.term)? == Interval::FALSE)
}

fn piles_of(term: &Term, bounds: &Bounds) -> Option<Vec<Interval>> {
    match term {
        Term::Apply(Op::Gather, parts, _) => {
            Some(parts.iter().map(|part| piles_of(part, bounds)).collect::<Option<Vec<_>>>()?.concat())
        }
        _ => Some(vec![bounds.of(term).filter(|pile| pile.low >= 0)?]),
    }
}

/// With First to move.
fn bounded(question: Question, moves: i64, search: &mut BoxSearch) -> Option<Interval> {
    match question {
        Question::WinsIn { player, within, own } => {
            let outcome = Outcome::for_player(Player::First, Some(player));
            let mut wins_within = |moves: i64| match outcome.plies_within(moves, own) {
                Some(plies) => search.ask(Goal::of(outcome), plies),
                None => Some(Interval::FALSE),
            };
            match wins_within(moves)? {
                soon if within || soon == Interval::FALSE => Some(soon),
                soon => wins_within(moves - 1)
                    .map(|sooner| Interval::new(soon.low.min(1 - sooner.high), 1 - sooner.low)),
            }
        }
        Question::CouldWin(player) if moves > 0 => {
            search.ask(Goal::WinningEnd, 2 * moves as u64 - u64::from(player == Player::First))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::budget::Budget;
    use crate::judge::{Family, Setup, answer};
    use crate::solve::Approach;
    use crate::source::Source;
    use crate::{compile, syntax};

    fn answers(text: &str, approach: Approach) -> (Vec<Vec<i64>>, u64) {
        let budget = Budget::default();
        let program =
            compile::compile(&syntax::parse_file(&Source::new("test", text)), &[], &budget).unwrap();
        let family = Family::new(program, Setup { approach, ..Setup::default() });
        let answers =
            family.program.asks.iter().map(|ask| answer(&family, ask, &budget).unwrap().values).collect();
        (answers, family.effort().positions)
    }

    #[test]
    fn skipping_changes_no_answer() {
        let starts = ["a = S", "a = 7, b = S", "a = 900 - S", "a = 40"];
        let moves = [
            "moves +1",
            "moves ×2",
            "moves -3",
            "moves ÷2 up",
            "moves ÷3 down",
            "moves ÷2 exactly",
            "moves +1..3",
            "moves +2..14",
            "moves +5 if pile < 300",
            "moves +2 once",
            "moves pass",
            "moves to total + 1",
            "move: a -= 4",
            "moves -[1, 50]",
        ];
        let ends = [
            "target ≥ 700",
            "target ≤ 90",
            "target = 450",
            "target ≥ S + 30",
            "target ≥ 600\nlose if total > 800",
            "require total < 500",
            "target ≥ 600\nlast move loses",
            "last move loses",
            "win if 300 ≤ total ≤ 320",
            "target ≥ 500\nnever repeat opponent",
        ];
        let questions = [
            "First wins in 1",
            "Second wins in 1",
            "First wins in 2",
            "Second wins within 1 own move",
            "Second could win in 1",
        ];
        let asks: String = questions.iter().map(|question| format!("ask all S where {question}\n")).collect();
        let (mut random, mut skipped) = (fastrand::Rng::with_seed(77), 0);
        for _ in 0..36 {
            let mut one_of = |options: &[&'static str]| options[random.usize(..options.len())];
            let rules = [one_of(&starts), one_of(&moves), one_of(&moves), one_of(&ends)].join("\n");
            let text = format!("vary S in 1..900\nstart {rules}\n{asks}");
            let (quick, slow) = (answers(&text, Approach::Best), answers(&text, Approach::General));
            assert_eq!(quick.0, slow.0, "{text}");
            skipped += usize::from(2 * quick.1 < slow.1);
        }
        assert!(skipped > 8, "only {skipped} games had much to skip");
    }
}
