//! What can be said of all the positions of a game at once: its layers, and a rule for the lost ones.

use super::board::FullBoard;
use super::cases::CaseProof;
use super::cuts::Cuts;
use super::endgame::endgame;
use super::formula::{Condition, Measure, NimSum, PileValues, View};
use super::layers::{Layers, Totals};
use super::mex_pairs::MexPairs;
use super::search::{self, Case, Point, Vocabulary};
use super::survey::{DeadEnds, FixedLength, Survey};
use super::theorems::{self, Progression, Repetition};
use super::{PATIENT, QUICK, attempt, columns, verify};
use crate::budget::Budget;
use crate::judge::{Family, Member};
use crate::prove::{Certificate, Obstacle};
use crate::rules::{Fault, Position};
use crate::solve::Outcome;

/// Where a proof covers the game, no more than so many totals, or piles no larger than this, are surveyed.
const SURVEYED_LINE: u64 = 5_000;
const SURVEYED_PILE: i64 = 200;
/// One pile with other moves is surveyed up to this size.
const SURVEYED_HEAP: i64 = 1 << 20;
/// A board with more numbers to come is explained by their count alone.
const SURVEYED_BOARD: usize = 14;
/// A game that has already filled larger tables than this is beyond a survey.
const SURVEYED_POSITIONS: u64 = 1_200_000;
/// Of a longer line, so many of its longest steps hold the first layers. They are surveyed if they have few moves.
const NEAR_STEPS: u64 = 10;
const NEAR_MOVES: u64 = 150_000;
/// A proved rule is preferred unless another is lighter by more than this.
pub(super) const WORTH_OF_A_PROOF: u32 = 6;

#[derive(Clone, Debug, Default)]
pub struct Theory {
    pub layers: Option<Layers>,
    /// Whether a position is one pile and nothing else.
    pub is_one_pile: bool,
    /// At the start.
    pub piles: usize,
    /// For one pile whose moves depend on more than is shown.
    pub totals: Option<Totals>,
    /// The total that ends the game, if there is one.
    pub target: Option<i64>,
    pub fixed_length: Option<FixedLength>,
    /// With a fixed_length: where every game ends, if that is always the same position.
    pub only_end: Option<String>,
    pub mex_pairs: Option<MexPairs>,
    pub rule: Option<Rule>,
    /// For the drawn positions, if there are any.
    pub draws: Option<Condition>,
    pub repetition: Option<Repetition>,
    pub balance: Option<NimSum>,
    /// Whether the theorem on sums gave the balance.
    pub is_sum: bool,
    /// Whether that holds for larger piles too: their worths are known, and no end rule waits for them.
    pub is_always_sum: bool,
    /// The number of open positions, if all were visited.
    pub positions: Option<usize>,
    pub board: Option<FullBoard>,
    pub dead_ends: Option<DeadEnds>,
    /// The starts that the repetition speaks for, if not all.
    pub repetition_scope: Vec<Condition>,
    /// Of the losing positions, if they were learned as an automaton and no rule for them is proved.
    pub automaton: Option<Certificate>,
    /// With that: the smallest position in which the rule is false.
    pub exception: Option<String>,
    /// Why the prover did not prove the rule.
    pub obstacle: Option<Obstacle>,
    pub argument: Option<CaseProof>,
    /// Whether each step of Bouton's argument holds of the rule.
    pub has_columns_argument: bool,
    /// The file's names for its piles and `var`s.
    pub names: Vec<Measure>,
}

/// When the player to move loses.
#[derive(Clone, Debug)]
pub struct Rule {
    pub condition: Condition,
    /// For `expect losing exactly when …`.
    pub written: String,
    /// That whole line.
    pub offered: String,
    pub proof: Option<Proof>,
    pub cuts: Option<Cuts>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Proof {
    Automaton(Certificate),
    /// For periods and steps that are too long for an automaton.
    Repetition,
    /// For any number of piles.
    Sum,
}

/// What a theory was drawn from.
#[derive(Default)]
pub struct Evidence {
    pub survey: Option<Survey>,
    /// Whether the survey has every position that can be reached.
    pub is_whole: bool,
    pub line: Option<Progression>,
    pub vocabulary: Vocabulary,
    /// The open totals past the edge of the line that play gets to from it, and whether each is lost.
    beyond: Vec<Point>,
}

impl Evidence {
    pub fn whole(&self) -> Option<&Survey> {
        self.survey.as_ref().filter(|_| self.is_whole)
    }
}

impl Theory {
    /// Whether the rule, or the pattern that is too long for one, holds by a proof.
    pub fn is_proved(&self) -> bool {
        self.rule.as_ref().map_or(
            self.repetition.is_some_and(|repetition| repetition.reaches.is_none())
                || self.automaton.is_some()
                || self.is_always_sum,
            |rule| rule.proof.is_some(),
        )
    }

    /// What a start must satisfy for the proof to cover it.
    pub fn scope(&self) -> Vec<Condition> {
        match (self.rule.as_ref().map(|rule| &rule.proof), &self.automaton) {
            (Some(Some(Proof::Automaton(certificate))), _) | (None | Some(None), Some(certificate)) => {
                certificate.restrictions.iter().map(|restriction| self.restriction(*restriction)).collect()
            }
            _ => self.repetition_scope.clone(),
        }
    }

    pub fn lists_totals(&self) -> bool {
        match self.rule.as_ref().map(|rule| &rule.condition) {
            Some(Condition::Along(_, pattern)) => pattern.bands.is_empty(),
            other => matches!(other, Some(Condition::Sequence(..))),
        }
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
        (theory.target, theory.piles) = (game.target(), piles);
        if let [start] = self.starts {
            theory.board = self.member.solver.closure(start, self.budget)?.map(FullBoard::of);
        }
        if let Some(moves) =
            theory.board.as_ref().map(FullBoard::moves).filter(|&moves| moves > SURVEYED_BOARD)
        {
            theory.fixed_length = Some(FixedLength::Exactly(moves as u32));
            return Ok((theory, Evidence::default()));
        }
        let line = if theory.is_one_pile { self.line()? } else { None };
        if line.is_none() && (!theory.is_one_pile || self.largest().piles[0] > SURVEYED_HEAP) {
            let sum = |trial: &Budget| self.member.solver.sum(self.largest(), trial);
            let sum = attempt(self.budget, PATIENT, sum)?.flatten();
            theory.balance = sum.as_ref().and_then(|sum| theorems::balance(sum, game));
            theory.is_sum = theory.balance.is_some();
            theory.is_always_sum = sum.is_some_and(|sum| !sum.is_capped)
                && theory.balance.as_ref().is_some_and(NimSum::is_endless);
        }
        let (survey, is_whole) = self.survey(line.as_ref(), theory.is_sum)?;
        let vocabulary = survey
            .as_ref()
            .map(|survey| Vocabulary::of_game(game, piles, survey.knows_turn))
            .unwrap_or_default();
        let beyond = line.as_ref().map_or(Ok(None), |line| self.beyond(line))?;
        let line = line.filter(|_| beyond.is_some());
        let evidence = Evidence { survey, is_whole, line, vocabulary, beyond: beyond.unwrap_or_default() };
        theory.dead_ends = evidence.survey.as_ref().and_then(|survey| survey.dead_ends(game));
        theory.repetition_scope = evidence.line.as_ref().map(|line| line.scope(game)).unwrap_or_default();
        theory.repetition = evidence.line.as_ref().map(|line| line.repetition(evidence.beyond.len()));
        theory.layers = evidence.survey.as_ref().map(|survey| Layers::in_game(survey.values(), game));
        match evidence.whole() {
            Some(survey) => self.describe(survey, &evidence.vocabulary, &mut theory)?,
            None if theory.is_sum || evidence.line.is_some() => {
                theory.layers = theory.layers.map(Layers::cut_short)
            }
            None => {
                let near_the_end = |trial: &Budget| endgame(&self.member.solver, &self.member.start, trial);
                theory.layers = attempt(self.budget, 2 * QUICK, near_the_end)?.flatten();
            }
        }
        theory.rule = self.rule(&theory, &evidence)?;
        self.certify(&mut theory, &evidence)?;
        if let Some(Rule { condition: Condition::NimSum(balance), proof, .. }) = &theory.rule {
            let holds = |trial: &Budget| columns::argument_holds(balance, game, piles, trial);
            theory.has_columns_argument =
                *proof == Some(Proof::Sum) && attempt(self.budget, PATIENT, holds)? == Some(true);
            theory.balance = Some(balance.clone());
        }
        Ok((theory, evidence))
    }

    /// What only a whole survey can tell, besides the rule.
    fn describe(&self, survey: &Survey, vocabulary: &Vocabulary, theory: &mut Theory) -> Result<(), Fault> {
        let game = self.member.game();
        (theory.fixed_length, theory.positions) = (survey.fixed_length, Some(survey.open().count()));
        theory.only_end = survey.fixed_length.and_then(|_| survey.only_end()).map(|end| game.show(&end));
        theory.totals = Totals::of(survey).filter(|totals| !totals.mixed.is_empty());
        theory.mex_pairs = game.is_only_piles().then(|| MexPairs::of(survey)).flatten();
        if survey.open().any(|node| node.value.outcome == Outcome::Draw) {
            theory.draws = search::simplest(&survey.cases(Outcome::Draw), vocabulary, self.budget)?;
        }
        Ok(())
    }

    fn largest(&self) -> &Position {
        self.starts.iter().max_by_key(|start| start.piles.iter().max()).unwrap_or(&self.starts[0])
    }

    fn line(&self) -> Result<Option<Progression>, Fault> {
        let line = |trial: &Budget| Progression::through(&self.member.solver, self.starts, trial);
        Ok(attempt(self.budget, PATIENT, line)?.flatten())
    }

    /// Other starts on the line can step off it at other places than this one does. `None` if that cannot be surveyed.
    fn beyond(&self, line: &Progression) -> Result<Option<Vec<Point>>, Fault> {
        if line.pattern.ends_at_edge {
            return Ok(Some(Vec::new()));
        } else if line.window() > SURVEYED_LINE {
            return Ok(None);
        }
        let near: Vec<Position> =
            line.points(line.window()).map(|(pile, _)| Position::of_piles([pile])).collect();
        let survey =
            match attempt(self.budget, 3 * QUICK, |trial| Survey::of(&self.member.solver, &near, trial)) {
                // The file's own play may never meet the rule that fails.
                Err(fault) if fault.stop().is_none() => None,
                other => other?.flatten(),
            };
        Ok(survey.map(|survey| {
            let points = survey.values().map(|(view, value)| (view.piles[0], value.outcome == Outcome::Loss));
            points.filter(|&(pile, _)| line.pattern.distance(pile).is_none()).collect()
        }))
    }

    /// And whether it is whole.
    fn survey(&self, line: Option<&Progression>, is_sum: bool) -> Result<(Option<Survey>, bool), Fault> {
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

    fn rule(&self, theory: &Theory, evidence: &Evidence) -> Result<Option<Rule>, Fault> {
        let cases = evidence.survey.as_ref().map_or(Vec::new(), |survey| survey.cases(Outcome::Loss));
        let proved = match (&evidence.line, &theory.balance) {
            (Some(line), _) => self.repeating(line, evidence, &cases)?,
            (None, Some(balance)) => self.balancing(balance, theory, evidence.is_whole, &cases)?,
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
    pub(super) fn balances(&self) -> Vec<Condition> {
        let has_several = self.starts[0].piles.len() > 1 || self.member.game().rules.splits_piles();
        let places = self.largest().piles.iter().max().and_then(|pile| pile.checked_ilog2()).unwrap_or(0) + 1;
        let columns = (3..self.starts[0].piles.len().min(8) as i64 + 1)
            .map(|modulus| Condition::Columns { modulus, places });
        NimSum::usual(PileValues::Alike)
            .map(Condition::NimSum)
            .chain(columns)
            .filter(|_| has_several)
            .collect()
    }

    fn repeating(
        &self,
        line: &Progression,
        evidence: &Evidence,
        cases: &[Case],
    ) -> Result<Option<Rule>, Fault> {
        let Some(condition) = line.rule(&evidence.beyond, self.budget)? else { return Ok(None) };
        let window: Vec<Point> = line.points(line.span().min(SURVEYED_LINE)).collect();
        let window = window
            .iter()
            .map(|(pile, lost)| Case { view: View::of_piles(std::slice::from_ref(pile)), holds: *lost });
        self.verified(
            condition,
            &window.chain(cases.iter().copied()).collect::<Vec<_>>(),
            line.repetition(0).reaches.is_none().then_some(Proof::Repetition),
        )
    }

    fn balancing(
        &self,
        balance: &NimSum,
        theory: &Theory,
        is_whole: bool,
        cases: &[Case],
    ) -> Result<Option<Rule>, Fault> {
        let mut cases = cases.to_vec();
        for start in self.starts.iter().filter(|_| !is_whole) {
            let holds = self.member.solver.outcome(start, self.budget)? == Outcome::Loss;
            cases.push(Case { view: View::of_piles(&start.piles), holds });
        }
        let condition = theorems::balanced(balance, self.member.game(), self.starts[0].piles.len());
        self.verified(condition, &cases, theory.is_always_sum.then_some(Proof::Sum))
    }

    pub(super) fn verified(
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
        Ok(written.map(|written| {
            let offered = verify::offered(&format!("expect losing exactly when {written}"), self.family);
            Rule { condition, written, offered, proof, cuts }
        }))
    }
}
