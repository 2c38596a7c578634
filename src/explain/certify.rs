//! Has the prover prove the rule, or else learn the losing positions and suggest a better rule from them.

use super::cases;
use super::formula::{Band, Condition, Measure, Pattern, View};
use super::search::{self, Case, Vocabulary, pile_name};
use super::theory::{Evidence, Proof, Rule, Theorist, Theory, WORTH_OF_A_PROOF};
use super::{PATIENT, verify};
use crate::budget::Budget;
use crate::game::Mover;
use crate::prove::{self, LosingSet, Obstacle, Provable, Prover, Quantity, Restriction};
use crate::rules::{Fault, Position};
use crate::syntax::tree::{Arithmetic, Comparison};

/// A better rule is sought among so many values of one number, or of each of two, three or more.
const SIDES: [i64; 4] = [400, 48, 14, 4];

impl Theorist<'_> {
    pub(super) fn certify(&self, theory: &mut Theory, evidence: &Evidence) -> Result<(), Fault> {
        let game = self.member.game();
        // The theorem on sums speaks of any number of piles. Only two equal ones have a plainer proof.
        let is_nim_sum =
            theory.rule.as_ref().is_none_or(|rule| matches!(rule.condition, Condition::NimSum(_)));
        // Beside a file's own questions, nothing new is sought.
        let may_learn = self.family.program.asks.is_empty() && !theory.is_proved();
        if (theory.is_sum && theory.is_proved() && is_nim_sum) || (theory.rule.is_none() && !may_learn) {
            return Ok(());
        }
        let piles = (0..self.starts[0].piles.len()).map(|index| Measure::Pile(index, pile_name(game, index)));
        let vars =
            game.names().vars.iter().enumerate().map(|(index, (name, _))| Measure::Var(index, name.clone()));
        theory.names = piles.chain(vars).collect();
        let prover = match self.on_trial(|trial| Prover::of_game(&game.rules, self.starts, trial))? {
            Ok(prover) => prover,
            Err(obstacle) => {
                theory.obstacle = Some(obstacle);
                return Ok(());
            }
        };
        if self.prove_rule(&prover, theory)? || !may_learn {
            return Ok(());
        }
        let learn = |trial: &Budget| {
            if prover.is_finite(trial)? { Err(Obstacle::NoRule.into()) } else { prover.learned(trial) }
        };
        let learned = self.on_trial(learn)?.ok();
        if self.prove_better_rule(&prover, learned.as_ref(), theory, evidence)? {
            return Ok(());
        }
        let narrower = |trial: &Budget| match prover.keeping_leads(trial)? {
            Some(narrower) if !narrower.is_finite(trial)? => Ok(Some(narrower)),
            _ => Ok(None),
        };
        if (theory.rule.is_some() || learned.is_some())
            && let Ok(Some(narrower)) = self.on_trial(narrower)?
            && (self.prove_rule(&narrower, theory)?
                || self.prove_better_rule(&narrower, learned.as_ref(), theory, evidence)?)
        {
            return Ok(());
        }
        let Some(learned) = learned else { return Ok(()) };
        theory.automaton = Some(learned.certificate());
        if let Some((rule, _)) =
            theory.rule.as_ref().and_then(|rule| verify::read(&rule.written, self.family))
        {
            let exceptions = self.on_trial(|trial| {
                let open = learned.open(trial)?;
                let wrong =
                    learned.such_that(&open, &rule, trial)?.differing(&learned.lost(&open, trial)?, trial)?;
                learned.smallest(&wrong, 1, trial)
            })?;
            theory.exception = exceptions.unwrap_or_default().first().map(|position| game.show(position));
        }
        Ok(())
    }

    /// Puts a rule that the learned positions suggest in place of the theory's, if it is proved and not much heavier.
    fn prove_better_rule(
        &self,
        prover: &Prover,
        learned: Option<&LosingSet>,
        theory: &mut Theory,
        evidence: &Evidence,
    ) -> Result<bool, Fault> {
        let Some(learned) = learned else { return Ok(false) };
        let scope = Vec::from_iter(prover.kept().iter().map(|&restriction| theory.restriction(restriction)));
        let weight = |rule: &Option<Rule>| rule.as_ref().map_or(u32::MAX, |rule| rule.condition.weight());
        let better = self.rule_from(learned, &scope, evidence)?;
        if better.is_some() && weight(&better).saturating_sub(2 * WORTH_OF_A_PROOF) <= weight(&theory.rule) {
            let found = std::mem::replace(&mut theory.rule, better);
            if self.prove_rule(prover, theory)? {
                return Ok(true);
            }
            theory.rule = found;
        }
        Ok(false)
    }

    fn on_trial<T>(&self, work: impl FnOnce(&Budget) -> Provable<T>) -> Result<Result<T, Obstacle>, Fault> {
        Ok(prove::within(self.budget, PATIENT, work)?)
    }

    /// It is the text of the rule that is proved, as a reader would paste it into the file.
    fn prove_rule(&self, prover: &Prover, theory: &mut Theory) -> Result<bool, Fault> {
        let Some(rule) = &mut theory.rule else { return Ok(false) };
        let Some((term, _)) = verify::read(&rule.written, self.family) else { return Ok(false) };
        match self.on_trial(|trial| prover.rule(&term, trial))? {
            Ok(proved) => {
                rule.proof = Some(Proof::Automaton(proved.certificate()));
                let game = self.member.game();
                let written_out =
                    |trial: &Budget| cases::proof(game, &proved, &rule.condition, &theory.names, trial);
                theory.argument = self.on_trial(written_out)?.ok();
                Ok(true)
            }
            Err(obstacle) => {
                theory.obstacle.get_or_insert(obstacle);
                Ok(false)
            }
        }
    }

    /// From all small positions within a scope, and not only those that play reaches from the start.
    fn rule_from(
        &self,
        learned: &LosingSet,
        scope: &[Condition],
        evidence: &Evidence,
    ) -> Result<Option<Rule>, Fault> {
        let (game, start) = (self.member.game(), &self.starts[0]);
        let (piles, count) = (start.piles.len(), start.piles.len() + start.vars.len());
        let side = SIDES[count.clamp(1, SIDES.len()) - 1];
        let (turns, mut mover, mut open) =
            (game.layout.clock.period.min(2), Mover::new(game, self.budget), Vec::new());
        for place in 0..side.pow(count as u32) * turns {
            let numbers = Vec::from_iter((0..count).map(|axis| place / turns / side.pow(axis as u32) % side));
            let vars = numbers[piles..].iter().map(|&var| vec![var]).collect();
            let position = Position { vars, played: place % turns, ..Position::of_piles(&numbers[..piles]) };
            if let Some(is_lost) = learned.is_lost(&position)
                && scope.iter().all(|part| part.holds(View::of(&position)) == Some(true))
                && mover.end(&position)?.is_none()
            {
                open.push((position, is_lost));
            }
        }
        let mut cases = Vec::from_iter(
            open.iter().map(|(position, lost)| Case { view: View::of(position), holds: *lost }),
        );
        cases.extend(evidence.survey.iter().flat_map(|survey| survey.cases(crate::solve::Outcome::Loss)));
        let vocabulary =
            Vocabulary { proposals: self.balances(), ..Vocabulary::of_game(game, piles, turns > 1) };
        // A list that follows a law says more to a pupil than the formula for all of it.
        let vocabulary = if evidence.is_whole { vocabulary } else { vocabulary.with_powers() };
        let found = search::simplest(&cases, &vocabulary, self.budget)?;
        Ok(found.map(|found| self.verified(found, &cases, None)).transpose()?.flatten())
    }
}

impl Theory {
    pub fn measure(&self, quantity: Quantity) -> Measure {
        match quantity {
            Quantity::Total => Measure::Total,
            Quantity::Pile(index) => self.names[index].clone(),
            Quantity::Var(index) => self.names[self.piles + index].clone(),
            Quantity::Lead { ahead, behind } => {
                let times = |(pile, times): (usize, i64)| match times {
                    1 => self.names[pile].clone(),
                    _ => Measure::Number(times).apply(Arithmetic::Multiply, self.names[pile].clone()),
                };
                times(ahead).apply(Arithmetic::Subtract, times(behind))
            }
            Quantity::Weighted { pile, times } => {
                (1..times).fold(Measure::Total, |sum, _| sum.apply(Arithmetic::Add, self.names[pile].clone()))
            }
        }
    }

    pub(super) fn restriction(&self, restriction: Restriction) -> Condition {
        let compared =
            |quantity, sign, limit| Condition::Compare(self.measure(quantity), sign, Measure::Number(limit));
        match restriction {
            Restriction::AtLeast(quantity, least) => compared(quantity, Comparison::AtLeast, least),
            Restriction::AtMost(quantity, most) => compared(quantity, Comparison::AtMost, most),
            Restriction::Leaves { quantity, modulus, remainder } => {
                Condition::Along(self.measure(quantity), Pattern::of(Band::endless(modulus, vec![remainder])))
            }
        }
    }
}
