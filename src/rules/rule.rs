//! The rules of a game: its moves and its ends.

use std::sync::Arc;

use super::{FaultKind, Names, Term, calculate};
use crate::source::Span;
use crate::syntax::tree::{Arithmetic, Comparison, Ending, Rounding, Verdict};

#[derive(Clone, Debug)]
pub struct Rules {
    pub names: Arc<Names>,
    pub moves: Vec<MoveRule>,
    pub requires: Vec<Clause>,
    pub verdicts: Vec<(Verdict, Clause)>,
    pub targets: Vec<Target>,
    pub ending: Ending,
    /// The statement that gives the ending, or else the first move.
    pub ending_span: Span,
    pub never_repeat_opponent: bool,
    pub never_repeat_own: bool,
    /// Whether a pile may go below 0.
    pub allows_negatives: bool,
    /// The first that fits is taken.
    pub jumps: Vec<Jump>,
}

/// A pile that a move changes to `from` goes on to `to`. Neither term reads the position.
#[derive(Clone, Debug)]
pub struct Jump {
    pub from: Term,
    pub to: Term,
    pub span: Span,
}

/// A term, and where it was written.
#[derive(Clone, Debug)]
pub struct Clause {
    pub term: Term,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Target {
    pub watched: Term,
    pub sign: Comparison,
    pub goal: Term,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct MoveRule {
    pub action: Action,
    pub on: On,
    pub guard: Option<Term>,
    pub uses: Option<Uses>,
    pub span: Span,
}

/// The piles that a move is tried on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum On {
    EachPile,
    Pile(usize),
    /// Tried once: it does not mention `pile`.
    Position,
}

#[derive(Clone, Debug)]
pub struct Uses {
    pub times: Term,
    pub each: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// With one amount, or a list of them.
    Short(Change, Term),
    Pass,
    Long(LongMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Add,
    Take,
    Multiply,
    Divide(Rounding),
    Become,
}

#[derive(Clone, Debug)]
pub struct LongMove {
    pub name: Option<String>,
    /// Each `for` variable's name and values. The first is local 0.
    pub loops: Vec<(String, Term)>,
    pub effects: Vec<Effect>,
}

/// `a -= k` is kept as `a = a - k`.
#[derive(Clone, Debug)]
pub struct Effect {
    pub place: Place,
    pub value: Term,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Place {
    Pile(usize),
    ThisPile,
    /// `pile`, given a list.
    Split,
    Piles,
    PileAt(Term),
    Var(usize),
    VarAt(usize, Term),
    Score,
}

impl Change {
    /// What the pile becomes, or `None` if it does not divide exactly and has to.
    #[inline(always)]
    pub fn of(self, pile: i64, amount: i64) -> Result<Option<i64>, FaultKind> {
        let divides = || Ok(calculate(Arithmetic::Mod, pile, amount)? == 0);
        Ok(Some(match self {
            Change::Add => pile.checked_add(amount).ok_or(FaultKind::Overflow)?,
            Change::Take => pile.checked_sub(amount).ok_or(FaultKind::Overflow)?,
            Change::Multiply => pile.checked_mul(amount).ok_or(FaultKind::Overflow)?,
            Change::Become => amount,
            Change::Divide(Rounding::Exactly) if !divides()? => return Ok(None),
            Change::Divide(Rounding::Up) if !divides()? => calculate(Arithmetic::Div, pile, amount)? + 1,
            Change::Divide(_) => calculate(Arithmetic::Div, pile, amount)?,
        }))
    }

    /// `+3`, `×2`, `to 9`.
    pub fn label(self, amount: i64) -> String {
        match self {
            Change::Add => format!("{amount:+}"),
            Change::Take => format!("{:+}", -i128::from(amount)),
            Change::Multiply => format!("×{amount}"),
            Change::Divide(_) => format!("÷{amount}"),
            Change::Become => format!("to {amount}"),
        }
    }
}

impl On {
    /// Out of so many piles.
    #[inline]
    pub fn piles(self, count: usize) -> std::ops::Range<usize> {
        match self {
            On::EachPile => 0..count,
            On::Pile(index) => index..index + 1,
            On::Position => 0..1,
        }
    }
}

impl MoveRule {
    pub fn effects(&self) -> &[Effect] {
        if let Action::Long(long) = &self.action { &long.effects } else { &[] }
    }

    /// What the player picks from: the amounts, or the values of each `for` name.
    pub fn choices(&self) -> impl Iterator<Item = &Term> {
        let (amounts, loops) = match &self.action {
            Action::Short(_, amounts) => (Some(amounts), &[][..]),
            Action::Pass => (None, &[][..]),
            Action::Long(long) => (None, &long.loops[..]),
        };
        amounts.into_iter().chain(loops.iter().map(|(_, values)| values))
    }

    pub fn terms(&self) -> Vec<&Term> {
        let times = self.uses.iter().map(|uses| &uses.times);
        let mut terms = Vec::from_iter(self.guard.iter().chain(times).chain(self.choices()));
        for effect in self.effects() {
            terms.push(&effect.value);
            if let Place::PileAt(place) | Place::VarAt(_, place) = &effect.place {
                terms.push(place);
            }
        }
        terms
    }

    pub fn terms_mut(&mut self) -> Vec<&mut Term> {
        let times = self.uses.iter_mut().map(|uses| &mut uses.times);
        let mut terms: Vec<&mut Term> = self.guard.iter_mut().chain(times).collect();
        match &mut self.action {
            Action::Short(_, amounts) => terms.push(amounts),
            Action::Pass => {}
            Action::Long(long) => {
                terms.extend(long.loops.iter_mut().map(|(_, values)| values));
                for effect in &mut long.effects {
                    terms.push(&mut effect.value);
                    if let Place::PileAt(place) | Place::VarAt(_, place) = &mut effect.place {
                        terms.push(place);
                    }
                }
            }
        }
        terms
    }
}

impl Rules {
    /// The terms that look at the position after a move.
    pub fn end_terms(&self) -> impl Iterator<Item = &Term> {
        let conditions = self.requires.iter().chain(self.verdicts.iter().map(|(_, condition)| condition));
        let targets = self.targets.iter().flat_map(|target| [&target.watched, &target.goal]);
        conditions.map(|condition| &condition.term).chain(targets)
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        let jumps = self.jumps.iter().flat_map(|jump| [&jump.from, &jump.to]);
        self.moves.iter().flat_map(MoveRule::terms).chain(self.end_terms()).chain(jumps)
    }

    pub fn terms_mut(&mut self) -> impl Iterator<Item = &mut Term> {
        let conditions =
            self.requires.iter_mut().chain(self.verdicts.iter_mut().map(|(_, condition)| condition));
        let targets = self.targets.iter_mut().flat_map(|target| [&mut target.watched, &mut target.goal]);
        let moves = self.moves.iter_mut().flat_map(MoveRule::terms_mut);
        let jumps = self.jumps.iter_mut().flat_map(|jump| [&mut jump.from, &mut jump.to]);
        moves.chain(conditions.map(|condition| &mut condition.term)).chain(targets).chain(jumps)
    }

    /// The least that a pile can be.
    #[inline]
    pub fn floor(&self) -> i64 {
        if self.allows_negatives { i64::MIN } else { 0 }
    }

    /// Whether a move leaves a pile just where its effect says, and never below 0.
    pub fn has_plain_piles(&self) -> bool {
        let Rules {
            allows_negatives,
            jumps,
            names: _,
            moves: _,
            requires: _,
            verdicts: _,
            targets: _,
            ending: _,
            ending_span: _,
            never_repeat_opponent: _,
            never_repeat_own: _,
        } = self;
        !allows_negatives && jumps.is_empty()
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.moves.iter().flat_map(MoveRule::effects)
    }

    /// What reaching a target, or leaving no move, gives the mover. In a scoring game the scores decide instead.
    #[inline]
    pub fn last_move(&self) -> Verdict {
        match self.ending {
            Ending::LastMoveWins => Verdict::Win,
            Ending::LastMoveLoses => Verdict::Lose,
            Ending::HighestScoreWins => Verdict::Draw,
        }
    }

    pub fn is_scoring(&self) -> bool {
        self.ending == Ending::HighestScoreWins
    }

    pub fn limits_uses(&self) -> bool {
        self.moves.iter().any(|rule| rule.uses.is_some())
    }

    pub fn forbids_repeats(&self) -> bool {
        self.never_repeat_opponent || self.never_repeat_own
    }

    pub fn remembers_moves(&self) -> bool {
        self.limits_uses() || self.forbids_repeats()
    }

    pub fn splits_piles(&self) -> bool {
        self.effects().any(|effect| matches!(effect.place, Place::Split))
    }

    pub fn keeps_pile_count(&self) -> bool {
        !self.effects().any(|effect| matches!(effect.place, Place::Split | Place::Piles))
    }

    pub fn has_verdict(&self, verdict: Verdict) -> bool {
        self.verdicts.iter().any(|(given, _)| *given == verdict)
    }

    pub fn can_lose_by_moving(&self) -> bool {
        self.ending == Ending::LastMoveLoses || self.has_verdict(Verdict::Lose)
    }
}
