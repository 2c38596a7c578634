//! The function `moves`: the positions that one legal move leads to.
//!
//! A move may not leave a pile below 0, nor change nothing. That is tested only where it could happen.

use super::code::{Code, Precedence, Qualifier, commas, comprehension};
use super::position::{Arguments, Piles};
use super::terms::{Bindings, Helper, Translated};
use super::{Mistake, ScriptLine, Translator};
use crate::catalogue::message;
use crate::rules::{Action, Change, Input, LongMove, MoveRule, On, Op, Place, Target, Term};
use crate::syntax::tree::{Comparison, Rounding};

/// One rule, tried on one pile.
struct Branch {
    clauses: Vec<Qualifier>,
    after: Arguments,
    /// What tells this move from the rule's others: its amount, or the values of its `for`s.
    values: Vec<Code>,
    /// Whether its loops have at least one turn.
    has_turns: bool,
}

impl Branch {
    fn only_if(&mut self, condition: Code) {
        self.clauses.push(Qualifier::If(condition));
    }

    fn always_moves(&self) -> bool {
        self.has_turns && self.clauses.iter().all(|clause| matches!(clause, Qualifier::For(..)))
    }

    /// The statement that adds its positions to `h`.
    fn statement(&self) -> String {
        let mut rest = &self.clauses[..];
        let mut conditions = Vec::new();
        while let [Qualifier::If(condition), later @ ..] = rest {
            conditions.push(condition.clone());
            rest = later;
        }
        let lead = Code::joined(conditions, "and").map(|all| format!("if {all}: ")).unwrap_or_default();
        format!("    {lead}h += [{}]", comprehension(&self.after.item(), rest))
    }
}

impl Translator<'_> {
    /// With whether a player might be left without a move.
    pub fn moves(&mut self) -> Translated<(Vec<ScriptLine>, bool)> {
        let (mut branches, here) = (Vec::new(), self.here.clone());
        for (index, rule) in self.family.program.rules.moves.iter().enumerate() {
            let places = match (&here.piles, rule.on) {
                (_, On::Position) => vec![None],
                (_, On::Pile(place)) => vec![Some(Code::number(place as i64))],
                (Piles::Apart(piles), On::EachPile) => {
                    (0..piles.len()).map(|place| Some(Code::number(place as i64))).collect()
                }
                (Piles::Together(_), On::EachPile) => vec![Some(Code::atom("i"))],
            };
            for place in places {
                branches.push(self.branch(index, rule, place.as_ref(), &here)?);
            }
        }
        let (mut body, kept) = self.restrictions(&here)?;
        let may_be_stuck = kept.is_some() || !branches.iter().any(Branch::always_moves);
        let (plain, others): (Vec<Branch>, Vec<Branch>) =
            branches.into_iter().partition(|branch| branch.clauses.is_empty());
        let plain = commas(&Vec::from_iter(plain.iter().map(|branch| branch.after.item())));
        if others.is_empty() && kept.is_none() {
            body.push(format!("    return [{plain}]"));
        } else {
            body.push(format!("    h = [{plain}]"));
            body.extend(others.iter().map(Branch::statement));
            body.push(match kept {
                Some(kept) => format!("    return [{} for {} in h if {kept}]", here.item(), here.arguments()),
                None => "    return h".into(),
            });
        }
        let mut lines = vec![ScriptLine::Comment(message!("export-moves"))];
        lines.push(ScriptLine::Code(format!("def moves({}):", here.arguments())));
        lines.extend(body.into_iter().map(ScriptLine::Code).chain([ScriptLine::Blank]));
        Ok((lines, may_be_stuck))
    }

    /// What must hold after a move, and the statements that it needs before it.
    fn restrictions(&mut self, here: &Arguments) -> Translated<(Vec<String>, Option<String>)> {
        let (rules, mut conditions, mut gaps) = (&self.family.program.rules, Vec::new(), Vec::new());
        for require in &rules.requires {
            conditions.push(self.term(&require.term, Bindings::at(here, &require.span))?);
        }
        for Target { watched, goal, span, .. } in
            rules.targets.iter().filter(|each| each.sign == Comparison::Equal)
        {
            let is_floor = matches!((watched, goal), (Term::Read(Input::Total), Term::Number(0)));
            if !is_floor || rules.allows_negatives {
                let scope = Bindings::at(here, span);
                gaps.push(self.term(watched, scope)?.with("-", &self.term(goal, scope)?));
            }
        }
        // A move jumps over an exact target if the gap to it changes its sign.
        let side =
            |place: usize| if gaps.len() == 1 { Code::atom("side") } else { Code::atom("side").part(place) };
        let stays = gaps.iter().enumerate().map(|(place, gap)| gap.with("*", &side(place)));
        conditions.extend(stays.map(|product| product.with(">=", &Code::number(0))));
        let statements = (!gaps.is_empty()).then(|| format!("    side = {}", commas(&gaps)));
        let kept = Code::joined(conditions, "and").map(|kept| kept.at_least(Precedence::Or));
        Ok((statements.into_iter().collect(), kept))
    }

    /// `place` is that of the pile that the rule is tried on, counted from 0.
    fn branch(
        &mut self,
        index: usize,
        rule: &MoveRule,
        place: Option<&Code>,
        here: &Arguments,
    ) -> Translated<Branch> {
        let MoveRule { action, guard, uses: _, on: _, span } = rule;
        let mut branch =
            Branch { clauses: Vec::new(), after: here.clone(), values: Vec::new(), has_turns: true };
        let pile = place.map(|place| match place.as_number() {
            Some(place) => here.piles.get(place as usize),
            None => {
                branch.clauses.push(Qualifier::For("i".into(), Code::atom("range(len(piles))")));
                branch.has_turns = false;
                here.piles.tuple().part(place)
            }
        });
        let scope = Bindings { position: here, pile: pile.as_ref(), span };
        if let Action::Long(long) = action {
            for (slot, (_, values)) in long.loops.iter().enumerate() {
                branch.clauses.push(Qualifier::For(self.names.local(slot), self.values(values, scope)?));
                branch.values.push(Code::atom(self.names.local(slot)));
                branch.has_turns = false;
            }
        }
        if let Some(guard) = guard {
            branch.only_if(self.term(guard, scope)?);
        }
        match (action, place.zip(pile.as_ref())) {
            (Action::Short(change, amounts), Some((place, pile))) => {
                let changed = self.short(&mut branch, *change, amounts, pile, scope)?;
                branch.after.piles = self.with_pile(&here.piles, place, changed);
            }
            (Action::Long(long), _) => self.long(&mut branch, long, place, scope)?,
            (Action::Pass, _) => {}
            _ => return Err(Mistake::Untranslatable.at(span)),
        }
        self.remember(&mut branch, index, rule, scope)?;
        Ok(branch)
    }

    /// Gives what the pile becomes.
    fn short(
        &mut self,
        branch: &mut Branch,
        change: Change,
        amounts: &Term,
        pile: &Code,
        scope: Bindings,
    ) -> Translated {
        let amount = if amounts.has_items() {
            branch.clauses.push(Qualifier::For(self.names.local(0), self.values(amounts, scope)?));
            branch.has_turns &= amounts.as_runs().is_some_and(|runs| !runs.is_empty());
            Code::atom(self.names.local(0))
        } else {
            self.term(amounts, scope)?
        };
        if amounts.has_items() || change != Change::Become && amount.as_number().is_none() {
            branch.values.push(amount.clone());
        }
        let (zero, least_amount) =
            (Code::number(0), least(amounts).filter(|_| !self.rules().allows_negatives));
        let changed = match change {
            Change::Add => pile.with("+", &amount),
            Change::Take => pile.with("-", &amount),
            Change::Multiply => pile.with("*", &amount),
            Change::Become => amount.clone(),
            Change::Divide(Rounding::Up) if least_amount > Some(0) => {
                pile.with("+", &amount.plus(-1)).with("//", &amount)
            }
            Change::Divide(Rounding::Up) => zero.with("-", &zero.with("-", pile).with("//", &amount)),
            Change::Divide(rounding) => {
                if rounding == Rounding::Exactly {
                    branch.only_if(pile.with("%", &amount).with("==", &zero));
                }
                pile.with("//", &amount)
            }
        };
        let needed = match (change, least_amount) {
            (Change::Add, Some(1..)) => return Ok(changed),
            (Change::Take, Some(1..)) if matches!(amounts.arguments(), [_, Term::Read(Input::ThisPile)]) => {
                return Ok(changed);
            }
            (Change::Take, Some(1..)) => amount,
            (Change::Divide(Rounding::Up), Some(2..)) => Code::number(2),
            (Change::Multiply | Change::Divide(_), Some(2..)) => Code::number(1),
            _ => {
                branch.only_if(match self.rules().allows_negatives {
                    true => changed.with("!=", pile),
                    false => Code::chain(&zero, &[("<=", changed.clone()), ("!=", pile.clone())]),
                });
                return Ok(changed);
            }
        };
        if needed.as_number().is_none_or(|needed| needed > self.least_pile()) {
            branch.only_if(pile.with(">=", &needed));
        }
        Ok(changed)
    }

    /// No pile is smaller than this while the game goes on.
    fn least_pile(&self) -> i64 {
        let rules = self.rules();
        let grows = |rule: &MoveRule| matches!(&rule.action, Action::Short(Change::Add | Change::Multiply, amounts) if least(amounts) > Some(0));
        let from_start = if rules.moves.iter().all(grows) { self.survey.least_pile } else { 0 };
        let is_one_pile = matches!(&self.here.piles, Piles::Apart(piles) if piles.len() == 1);
        let above_targets = rules.targets.iter().filter(|_| is_one_pile).filter_map(|target| {
            match (&target.watched, target.sign, target.goal.as_number()?) {
                (Term::Read(Input::Total), Comparison::Less, goal) => Some(goal),
                (Term::Read(Input::Total), Comparison::AtMost, goal)
                | (Term::Read(Input::Total), Comparison::Equal, goal @ 0) => goal.checked_add(1),
                _ => None,
            }
        });
        above_targets.fold(from_start, i64::max)
    }

    fn with_pile(&mut self, piles: &Piles, place: &Code, pile: Code) -> Piles {
        match (piles, place.as_number()) {
            (Piles::Apart(piles), Some(place)) => {
                let mut piles = piles.clone();
                piles[place as usize] = pile;
                Piles::Apart(piles)
            }
            _ => Piles::Together(self.helped(Helper::Put, "put", &[piles.tuple(), place.clone(), pile])),
        }
    }

    fn long(
        &mut self,
        branch: &mut Branch,
        long: &LongMove,
        place: Option<&Code>,
        scope: Bindings,
    ) -> Translated<()> {
        let (after, zero) = (&mut branch.after, Code::number(0));
        let (mut new_piles, mut split) = (Vec::new(), None);
        for effect in &long.effects {
            let value = self.term(&effect.value, scope)?;
            let changed = match (&effect.place, place) {
                (Place::Pile(place), _) => Code::number(*place as i64),
                (Place::ThisPile, Some(place)) => place.clone(),
                (Place::PileAt(place), _) => self.term(place, scope)?.plus(-1),
                (Place::Split, Some(place)) => {
                    split = Some((place, value));
                    continue;
                }
                (Place::Piles, _) => {
                    new_piles.push(Code::atom(format!("min({value}, default=0)")));
                    after.piles = Piles::Together(value);
                    continue;
                }
                (Place::Var(var), _) => {
                    after.vars[*var] = value;
                    continue;
                }
                (Place::VarAt(var, place), _) => {
                    let arguments = [after.vars[*var].clone(), self.term(place, scope)?.plus(-1), value];
                    after.vars[*var] = self.helped(Helper::Put, "put", &arguments);
                    continue;
                }
                _ => return Err(Mistake::Untranslatable.at(&effect.span)),
            };
            new_piles.push(value.clone());
            after.piles = self.with_pile(&after.piles, &changed, value);
        }
        if let Some((place, parts)) = split {
            new_piles.push(Code::atom(format!("min({parts}, default=0)")));
            let kept = match (self.survey.drops_empty, scope.pile) {
                // To drop a pile that was already empty is no change.
                (true, Some(pile)) => format!("*([x for x in {parts} if x] or [0] * ({pile} == 0))"),
                _ => format!("*{}", parts.at_least(Precedence::Sum)),
            };
            after.piles = self.with_pile(&after.piles, place, Code::atom(kept));
        }
        let shown = |position: &Arguments| [position.piles.parts(), &position.vars].concat();
        let pairs = shown(after).into_iter().zip(shown(scope.position));
        let changes = pairs.filter(|(new, old)| new != old).map(|(new, old)| new.with("!=", &old));
        let changes = Code::joined(changes, "or").unwrap_or(Code::atom("False"));
        let fits =
            new_piles.iter().filter(|_| !self.rules().allows_negatives).map(|pile| pile.with(">=", &zero));
        branch.clauses.extend(Code::joined(fits.chain([changes]), "and").map(Qualifier::If));
        Ok(())
    }

    /// Brings the history up to date, and forbids a move that it rules out.
    fn remember(
        &mut self,
        branch: &mut Branch,
        index: usize,
        rule: &MoveRule,
        scope: Bindings,
    ) -> Translated<()> {
        let (here, number) = (scope.position, Code::number(index as i64 + 1));
        let mut parts = [std::slice::from_ref(&number), &branch.values].concat();
        branch.after.played = here.played.as_ref().map(|played| played.plus(1));
        if let Some(last) = &here.last {
            let made = if parts.len() == 1 { number } else { Code::tuple(&parts) };
            let barred = self.rules().never_repeat_opponent.then_some(last).into_iter().chain(&here.earlier);
            barred.for_each(|barred| branch.only_if(barred.with("!=", &made)));
            branch.after.earlier = here.earlier.as_ref().map(|_| last.clone());
            branch.after.last = Some(made);
        }
        if let Some(uses) = &rule.uses {
            parts.extend(
                here.played.iter().filter(|_| uses.each).map(|played| played.with("%", &Code::number(2))),
            );
            let made = Code::tuple(&parts);
            branch.only_if(
                Code::atom(format!("used.count({made})")).with("<", &self.term(&uses.times, scope)?),
            );
            branch.after.used = Some(Code::atom(format!("tuple(sorted([*used, {made}]))")));
        }
        Ok(())
    }
}

/// The smallest amount, if it is plain to see.
fn least(amounts: &Term) -> Option<i64> {
    match amounts {
        Term::Apply(Op::Range, ends, _) => ends[0].as_number(),
        Term::Items(items) => items.iter().min().copied(),
        _ => amounts.as_number(),
    }
}
