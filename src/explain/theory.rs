//! What can be said of all the positions of a game at once: its layers, and a rule for the lost ones.

use super::cuts::Cuts;
use super::formula::{Balance, Condition, View, Worth, Worths};
use super::glimpse::glimpse;
use super::ladder::Ladder;
use super::layers::{Layers, Totals};
use super::proof::{self, Line, Repetition};
use super::search::{self, Case, Point, Vocabulary};
use super::survey::{Fate, Survey};
use super::{PATIENT, QUICK, attempt, verify};
use crate::budget::Budget;
use crate::judge::{Family, Member};
use crate::rules::{Fault, Position};
use crate::solve::Outcome;

/// Where a proof covers the game, no more than so many totals, or piles no larger than this, are surveyed.
const SURVEYED_LINE: u64 = 5_000;
const SURVEYED_PILE: i64 = 200;
/// One pile with other moves is surveyed up to this size.
const SURVEYED_HEAP: i64 = 1 << 20;
/// A game that has already filled larger tables than this is beyond a survey.
const SURVEYED_POSITIONS: u64 = 1_200_000;
/// Of a longer line, so many of its longest steps hold the first layers. They are surveyed if they have few moves.
const NEAR_STEPS: u64 = 10;
const NEAR_MOVES: u64 = 150_000;
/// A proved rule is preferred unless another is lighter by more than this.
const WORTH_OF_A_PROOF: u32 = 6;

#[derive(Clone, Debug, Default)]
pub struct Theory {
    pub layers: Option<Layers>,
    /// Whether a position is one pile and nothing else.
    pub is_one_pile: bool,
    /// For one pile whose moves depend on more than is shown.
    pub totals: Option<Totals>,
    /// The total that ends the game, if there is one.
    pub target: Option<i64>,
    pub fate: Option<Fate>,
    /// With a fate: where every game ends, if that is always the same position.
    pub only_end: Option<String>,
    pub ladder: Option<Ladder>,
    pub rule: Option<Rule>,
    /// For the drawn positions, if there are any.
    pub draws: Option<Condition>,
    pub repetition: Option<Repetition>,
    pub balance: Option<Balance>,
    /// Whether the theorem on sums gave the balance.
    pub is_sum: bool,
    /// The number of open positions, if all were visited.
    pub positions: Option<usize>,
}

/// When the player to move loses.
#[derive(Clone, Debug)]
pub struct Rule {
    pub condition: Condition,
    /// For `expect losing exactly when …`.
    pub written: String,
    pub proof: Option<Proof>,
    pub cuts: Option<Cuts>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Repetition,
    Sum,
}

/// What a theory was drawn from.
pub struct Evidence {
    pub survey: Option<Survey>,
    /// Whether the survey has every position that can be reached.
    pub is_whole: bool,
    pub line: Option<Line>,
    pub vocabulary: Vocabulary,
}

impl Evidence {
    pub fn whole(&self) -> Option<&Survey> {
        self.survey.as_ref().filter(|_| self.is_whole)
    }

    /// The open totals past the edge of the line, and whether each is lost.
    fn beyond(&self) -> Vec<Point> {
        let (Some(survey), Some(line)) = (&self.survey, &self.line) else { return Vec::new() };
        let points = survey.values().map(|(view, value)| (view.piles[0], value.outcome == Outcome::Loss));
        points.filter(|&(pile, _)| line.pattern.distance(pile).is_none()).collect()
    }
}

impl Theory {
    /// Whether the rule, or the pattern that is too long for one, holds by a proof.
    pub fn is_proved(&self) -> bool {
        self.rule.as_ref().map_or(
            self.repetition.is_some()
                || self.is_sum && self.balance.as_ref().is_some_and(Balance::is_endless),
            |rule| rule.proof.is_some(),
        )
    }
}

pub struct Theorist<'a> {
    pub family: &'a Family,
    pub member: &'a Member,
    /// At least one. They have the same number of piles, and no move has been played.
    pub starts: &'a [Position],
    pub budget: &'a Budget,
}

impl Theorist<'_> {
    pub fn theory(&self) -> Result<(Theory, Evidence), Fault> {
        let (game, piles) = (self.member.game(), self.starts[0].piles.len());
        let mut theory = Theory { is_one_pile: game.is_one_pile(&self.starts[0]), ..Theory::default() };
        theory.target = game.target();
        let line = if theory.is_one_pile { self.line()? } else { None };
        if line.is_none() && (!theory.is_one_pile || self.largest().piles[0] > SURVEYED_HEAP) {
            theory.balance = self.balance()?;
            theory.is_sum = theory.balance.is_some();
        }
        let (survey, is_whole) = self.survey(line.as_ref(), theory.is_sum)?;
        let vocabulary =
            survey.as_ref().map(|survey| Vocabulary::of_game(game, piles, survey)).unwrap_or_default();
        let evidence = Evidence { survey, is_whole, line, vocabulary };
        theory.repetition = evidence.line.as_ref().map(|line| line.repetition(evidence.beyond().len()));
        theory.layers = evidence.survey.as_ref().map(|survey| Layers::in_game(survey.values(), game));
        match evidence.whole() {
            Some(survey) => self.describe(survey, &evidence.vocabulary, &mut theory)?,
            None if theory.is_sum || evidence.line.is_some() => {
                theory.layers = theory.layers.map(Layers::cut_short)
            }
            None => {
                let near_the_end = |trial: &Budget| glimpse(&self.member.solver, &self.member.start, trial);
                theory.layers = attempt(self.budget, 2 * QUICK, near_the_end)?.flatten();
            }
        }
        theory.rule = self.rule(theory.balance.as_ref(), &evidence)?;
        if let Some(Rule { condition: Condition::Balanced(balance), .. }) = &theory.rule {
            theory.balance = Some(balance.clone());
        }
        Ok((theory, evidence))
    }

    /// What only a whole survey can tell, besides the rule.
    fn describe(&self, survey: &Survey, vocabulary: &Vocabulary, theory: &mut Theory) -> Result<(), Fault> {
        let game = self.member.game();
        (theory.fate, theory.positions) = (survey.fate, Some(survey.open().count()));
        theory.only_end = survey.fate.and_then(|_| survey.only_end()).map(|end| game.show(&end));
        theory.totals = Totals::of(survey).filter(|totals| !totals.mixed.is_empty());
        theory.ladder = game.is_only_piles().then(|| Ladder::of(survey)).flatten();
        if survey.open().any(|node| node.value.outcome == Outcome::Draw) {
            theory.draws = search::simplest(&survey.cases(Outcome::Draw), vocabulary, self.budget)?;
        }
        Ok(())
    }

    fn largest(&self) -> &Position {
        self.starts.iter().max_by_key(|start| start.piles.iter().max()).unwrap_or(&self.starts[0])
    }

    fn line(&self) -> Result<Option<Line>, Fault> {
        let line = |trial: &Budget| Line::through(&self.member.solver, self.starts, trial);
        Ok(attempt(self.budget, PATIENT, line)?.flatten())
    }

    fn balance(&self) -> Result<Option<Balance>, Fault> {
        let sum = attempt(self.budget, PATIENT, |trial| self.member.solver.sum(self.largest(), trial))?;
        Ok(sum.flatten().and_then(|sum| proof::balance(&sum, self.member.game())))
    }

    /// And whether it is whole.
    fn survey(&self, line: Option<&Line>, is_sum: bool) -> Result<(Option<Survey>, bool), Fault> {
        let from = |starts: &[Position], steps| {
            attempt(self.budget, steps, |trial| Survey::of(&self.member.solver, starts, trial))
                .map(Option::flatten)
        };
        let steps = if line.is_some() || is_sum { QUICK } else { PATIENT };
        let is_vast = is_sum && self.largest().piles.iter().any(|&pile| pile > SURVEYED_PILE)
            || line.is_some_and(|line| line.length > SURVEYED_LINE)
            || self.member.solver.effort().positions > SURVEYED_POSITIONS;
        if !is_vast && let Some(survey) = from(self.starts, steps)? {
            return Ok((Some(survey), true));
        }
        let Some(line) = line else { return Ok((None, false)) };
        let distance = NEAR_STEPS.saturating_mul(line.window()).min(line.length);
        let moves: u64 = line.pattern.steps.iter().map(|(low, high)| high.abs_diff(*low) + 1).sum();
        if distance.saturating_mul(moves) > NEAR_MOVES {
            return Ok((None, false));
        }
        let near: Vec<Position> = line.points(distance).map(|(pile, _)| Position::of_piles([pile])).collect();
        Ok((from(&near, 3 * QUICK)?, false))
    }

    fn rule(&self, balance: Option<&Balance>, evidence: &Evidence) -> Result<Option<Rule>, Fault> {
        let cases = evidence.survey.as_ref().map_or(Vec::new(), |survey| survey.cases(Outcome::Loss));
        let proved = match (&evidence.line, balance) {
            (Some(line), _) => self.repeating(line, evidence, &cases)?,
            (None, Some(balance)) => self.balancing(balance, evidence.is_whole, &cases)?,
            (None, None) => None,
        };
        let to_beat =
            proved.as_ref().map_or(u32::MAX, |rule| rule.condition.weight().saturating_sub(WORTH_OF_A_PROOF));
        if !evidence.is_whole || to_beat <= 3 || cases.is_empty() {
            return Ok(proved);
        }
        let vocabulary = Vocabulary { proposals: self.balances(), ..evidence.vocabulary.clone() };
        let found =
            search::simplest(&cases, &vocabulary, self.budget)?.filter(|found| found.weight() < to_beat);
        Ok(found.map(|found| self.verified(found, &cases, None)).transpose()?.flatten().or(proved))
    }

    /// Worth a try where the theorem on sums says nothing.
    fn balances(&self) -> Vec<Condition> {
        let worths = [Worth::Size].into_iter().chain((2..=12).map(Worth::Remainder));
        let both = |worth: Worth| {
            [false, true].map(|misere| Balance { worths: Worths::Alike(worth.clone()), misere })
        };
        let has_several = self.starts[0].piles.len() > 1 || self.member.game().rules.splits_piles();
        let places = self.largest().piles.iter().max().and_then(|pile| pile.checked_ilog2()).unwrap_or(0) + 1;
        let columns = (3..self.starts[0].piles.len().min(8) as i64 + 1)
            .map(|modulus| Condition::Columns { modulus, places });
        worths.flat_map(both).map(Condition::Balanced).chain(columns).filter(|_| has_several).collect()
    }

    fn repeating(&self, line: &Line, evidence: &Evidence, cases: &[Case]) -> Result<Option<Rule>, Fault> {
        if evidence.survey.is_none() && !self.member.game().ends_at_the_edge() {
            return Ok(None);
        }

        let Some(condition) = line.rule(&evidence.beyond(), self.budget)? else { return Ok(None) };
        let window: Vec<Point> = line.points(line.span().min(SURVEYED_LINE)).collect();
        let window = window
            .iter()
            .map(|(pile, lost)| Case { view: View::of_piles(std::slice::from_ref(pile)), holds: *lost });
        self.verified(
            condition,
            &window.chain(cases.iter().copied()).collect::<Vec<_>>(),
            Some(Proof::Repetition),
        )
    }

    fn balancing(&self, balance: &Balance, is_whole: bool, cases: &[Case]) -> Result<Option<Rule>, Fault> {
        let mut cases = cases.to_vec();
        for start in self.starts.iter().filter(|_| !is_whole) {
            let holds = self.member.solver.outcome(start, self.budget)? == Outcome::Loss;
            cases.push(Case { view: View::of_piles(&start.piles), holds });
        }
        let condition = proof::balanced(balance, self.member.game(), self.starts[0].piles.len());
        // Worths that were worked out only so far prove nothing of larger piles.
        self.verified(condition, &cases, balance.is_endless().then_some(Proof::Sum))
    }

    fn verified(
        &self,
        condition: Condition,
        cases: &[Case],
        proof: Option<Proof>,
    ) -> Result<Option<Rule>, Fault> {
        if !search::is_short(&condition) {
            return Ok(None);
        }
        let written = verify::written(&condition, cases, (self.family, self.member), self.budget)?;
        let cuts = Cuts::of(&condition, self.member.game());
        Ok(written.map(|written| Rule { condition, written, proof, cuts }))
    }
}
