//! Lowered rules written out in one fixed order and spelling, with numbers in place of names.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::rules::{Action, Fold, Input, MoveRule, On, Op, Place, Rules, Target, Term};
use crate::syntax::tree::{Arithmetic, Comparison};

const LONG_LIST: usize = 200;

pub fn sorted(parts: impl Iterator<Item = String>) -> String {
    let mut parts: Vec<String> = parts.collect();
    parts.sort_unstable();
    format!("({})", parts.join(" "))
}

/// A long list stands as its hash.
pub fn digest(items: &[i64]) -> String {
    match items.len() {
        ..LONG_LIST => format!("{items:?}"),
        length => format!("[{length}:{}]", BuildHasherDefault::<DefaultHasher>::default().hash_one(items)),
    }
}

#[derive(Default)]
pub struct Canonical {
    /// By their places among the constants.
    pub varied: BTreeMap<usize, String>,
    /// The ranks of the named piles and of the `var`s.
    pub piles: Vec<usize>,
    pub vars: Vec<usize>,
    pub one_pile: bool,
}

impl Canonical {
    /// Fixed amounts are pooled, so that `+1..3` is `+3, +2, +1`.
    pub fn moves(&self, rules: &Rules) -> String {
        let (mut pools, mut others) = (BTreeMap::<String, Vec<(i64, i64)>>::new(), Vec::new());
        for rule in &rules.moves {
            match (&rule.action, self.terms_of_use(rule)) {
                (Action::Short(change, amounts), terms) => match amounts.as_runs() {
                    Some(runs) => pools.entry(format!("{change:?} {terms}")).or_default().extend(runs),
                    None => others.push(format!("{change:?} {terms} {}", self.term(amounts))),
                },
                (Action::Pass, terms) => others.push(format!("pass {terms}")),
                (Action::Long(long), terms) => {
                    let loops: Vec<String> = long.loops.iter().map(|(_, values)| self.term(values)).collect();
                    let effects =
                        long.effects.iter().map(|each| self.place(&each.place) + &self.term(&each.value));
                    others.push(format!("for {} {terms} {}", loops.join(" "), sorted(effects)));
                }
            }
        }
        let pools = pools.into_iter().map(|(kind, mut runs)| {
            runs.sort_unstable();
            // Where moves are remembered, an amount that is given twice is two moves.
            let is_doubled = rules.remembers_moves() && runs.windows(2).any(|pair| pair[1].0 <= pair[0].1);
            let runs = if is_doubled { runs } else { Term::merge_runs(runs) };
            format!("{kind} {}", digest(&runs.into_iter().flat_map(<[i64; 2]>::from).collect::<Vec<_>>()))
        });
        sorted(pools.chain(others))
    }

    fn terms_of_use(&self, rule: &MoveRule) -> String {
        let on = match rule.on {
            _ if self.one_pile => String::new(),
            On::Pile(pile) => self.input(Input::Pile(pile)),
            other => format!("{other:?}"),
        };
        let uses = rule.uses.as_ref().map(|uses| format!("{} {}", self.term(&uses.times), uses.each));
        let guard = rule.guard.as_ref().map(|guard| self.term(guard));
        format!("on {on} if {} uses {}", guard.unwrap_or_default(), uses.unwrap_or_default())
    }

    pub fn ends(&self, rules: &Rules) -> String {
        let requires = sorted(rules.requires.iter().map(|clause| self.term(&clause.term)));
        let verdicts = rules.verdicts.chunk_by(|a, b| a.0 == b.0).map(|alike| {
            format!("{:?}{}", alike[0].0, sorted(alike.iter().map(|(_, clause)| self.term(&clause.term))))
        });
        let target = |Target { watched, sign, goal, .. }: &Target| self.comparison(*sign, watched, goal);
        let (targets, verdicts) = (sorted(rules.targets.iter().map(target)), verdicts.collect::<String>());
        let habits = (rules.ending, rules.never_repeat_opponent, rules.never_repeat_own);
        format!("{requires} {verdicts} {targets} {habits:?}")
    }

    fn place(&self, place: &Place) -> String {
        match place {
            Place::Pile(pile) => self.input(Input::Pile(*pile)),
            Place::ThisPile => self.input(Input::ThisPile),
            Place::Var(var) => self.input(Input::Var(*var)),
            Place::VarAt(var, at) => format!("{}[{}]", self.input(Input::Var(*var)), self.term(at)),
            Place::PileAt(at) => format!("piles[{}]", self.term(at)),
            Place::Split | Place::Piles | Place::Score => format!("{place:?}"),
        }
    }

    fn input(&self, input: Input) -> String {
        let rank = |ranks: &[usize], place: usize| ranks.get(place).copied().unwrap_or(place);
        match input {
            Input::Pile(_) | Input::ThisPile if self.one_pile => self.input(Input::Total),
            Input::Pile(pile) => format!("pile{};", rank(&self.piles, pile)),
            Input::Var(var) | Input::ListVar(var) => format!("var{};", rank(&self.vars, var)),
            other => format!("{other:?};"),
        }
    }

    pub fn term(&self, term: &Term) -> String {
        use Arithmetic::{Add, Multiply};
        let parts = term.arguments().iter().map(|part| self.term(part));
        match term {
            Term::Number(number) => number.to_string(),
            Term::Items(items) => digest(items),
            Term::Constant { index, .. } => self.varied.get(index).cloned().unwrap_or_default(),
            Term::Local(slot) => format!("local{slot}"),
            Term::Read(input) => self.input(*input),
            Term::Apply(Op::OnlyPile, ..) if self.one_pile => self.input(Input::Total),
            Term::Apply(Op::Compare(sign), sides, _) => self.comparison(*sign, &sides[0], &sides[1]),
            Term::Apply(op @ (Op::Arithmetic(Add | Multiply) | Op::And | Op::Or | Op::SameItems), ..) => {
                format!("{op:?}{}", sorted(parts))
            }
            Term::Apply(op @ Op::Fold(fold), ..) if *fold != Fold::Number => {
                format!("{op:?}{}", sorted(parts))
            }
            Term::Apply(op, ..) => format!("{op:?}({})", parts.collect::<Vec<_>>().join(" ")),
        }
    }

    /// `x > 20`, `x ≥ 21` and `21 ≤ x` are spelt alike.
    fn comparison(&self, sign: Comparison, left: &Term, right: &Term) -> String {
        let (low, high) = (self.term(left), self.term(right));
        match (sign, left.as_number(), right.as_number()) {
            (Comparison::Greater, ..) => self.comparison(Comparison::Less, right, left),
            (Comparison::AtLeast, ..) => format!("({high} ≤ {low})"),
            (Comparison::AtMost, ..) => format!("({low} ≤ {high})"),
            (Comparison::Less, Some(number), _) => format!("({} ≤ {high})", i128::from(number) + 1),
            (Comparison::Less, _, Some(number)) => format!("({low} ≤ {})", i128::from(number) - 1),
            (Comparison::Less, ..) => format!("({low} < {high})"),
            _ => format!("{sign:?}{}", sorted([low, high].into_iter())),
        }
    }
}
