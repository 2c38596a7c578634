//! Statements.

use super::expression::comparison;
use super::formula::operation;
use super::{Read, Reader, child, children, has, quoted};
use crate::source::Span;
use crate::syntax::grammar::{Pair, Rule};
use crate::syntax::mistake::Mistake;
use crate::syntax::spellings::spells;
use crate::syntax::tree::*;

impl Reader<'_> {
    pub fn statement(&self, pair: Pair) -> Read<StatementKind> {
        use StatementKind::*;
        let pair = &pair;
        Ok(match pair.as_rule() {
            Rule::heading if has(pair, Rule::kw_puzzle) => Heading(FileKind::Puzzle, quoted(pair)),
            Rule::heading if has(pair, Rule::kw_trick) => Heading(FileKind::Trick, quoted(pair)),
            Rule::heading => Heading(FileKind::Game, quoted(pair)),
            Rule::constant => match child(pair, Rule::parameters) {
                Some(parameters) => {
                    let name = self.name(pair)?;
                    let heading = name.0.to(&self.span(&parameters));
                    Function(OwnFunction {
                        name,
                        parameters: self.names(&parameters),
                        heading,
                        body: self.value(pair)?,
                    })
                }
                None => Let(self.name(pair)?, self.value(pair)?),
            },
            Rule::claim => Expect(self.claim(pair)?),
            Rule::start => {
                Start(children(pair, Rule::start_pile).map(|pile| self.pile(&pile)).collect::<Read<_>>()?)
            }

            Rule::told_rules => Told(quoted(pair).unwrap_or_default()),
            Rule::allow_negatives => AllowNegatives,
            Rule::jumps => {
                Jumps(children(pair, Rule::jump).map(|jump| self.leap(&jump)).collect::<Read<_>>()?)
            }
            Rule::named_winner => NamedWinner(self.name(pair)?, self.value(pair)?),
            Rule::players => {
                let [first, second] = self.names(pair).try_into().map_err(|_| self.unreadable(pair))?;
                Players(first, second)
            }
            Rule::vary => Vary(self.names(pair), self.domain(pair)?),
            Rule::variable => Var(self.name(pair)?, self.value(pair)?),
            Rule::moves => Moves {
                on: child(pair, Rule::on_pile).map(|on| self.name(&on)).transpose()?,
                moves: self.short_moves(pair)?,
            },
            Rule::long_move => Move(self.long_move(pair)?),
            Rule::require => Require(self.value(pair)?),
            Rule::never_repeat if has(pair, Rule::kw_own) => NeverRepeat(Whose::Own),
            Rule::never_repeat => NeverRepeat(Whose::Opponent),
            Rule::end_if if has(pair, Rule::kw_win) => EndIf(Verdict::Win, self.value(pair)?),
            Rule::end_if if has(pair, Rule::kw_lose) => EndIf(Verdict::Lose, self.value(pair)?),
            Rule::end_if => EndIf(Verdict::Draw, self.value(pair)?),
            Rule::target => self.target(pair)?,
            Rule::ending => Ending(ending(pair)),
            Rule::ask => Ask(self.ask(pair)?),
            Rule::strategy => Strategy(self.strategy(pair)?),

            Rule::given => Use {
                numbers: self.given(pair)?,
                in_order: has(pair, Rule::in_order),
                some: has(pair, Rule::some_of),
            },
            Rule::allow => {
                Allow(pair.clone().into_inner().filter_map(|part| operation(part.as_rule())).collect())
            }
            Rule::no_brackets => NoBrackets,
            Rule::whole_steps => {
                WholeSteps(child(pair, Rule::least_step).is_none_or(|least| least.as_str() == "1").into())
            }
            Rule::needs_operation => NeedsOperation,
            Rule::make => Make(self.values(pair)?),
            Rule::answer => {
                Answer { target: self.value(pair)?, formula: self.formula(self.need(pair, Rule::formula)?)? }
            }

            Rule::pick => Pick(self.pick(pair)?),
            Rule::steps => Steps { words: quoted(pair), steps: self.trick_steps(pair)? },
            Rule::patter => self.patter(pair),
            Rule::cards => Cards(self.values(pair)?),
            Rule::card_list => List(self.name(pair)?, self.values(pair)?),
            _ => return Err(self.unreadable(pair)),
        })
    }

    fn leap(&self, pair: &Pair) -> Read<Leap> {
        let [from, to] = self.values(pair)?.try_into().map_err(|_| self.unreadable(pair))?;
        Ok(Leap { from, to })
    }

    fn pile(&self, pair: &Pair) -> Read<StartPile> {
        // `start 0; moves +1` would pass for two piles.
        let value = self.need(pair, Rule::expression)?;
        let word = value.clone().into_inner().next().map(|first| self.span(&first));
        let is_moves = |word: &Span| spells(word.text(), "moves");
        if let Some(word) = word.filter(|word| is_moves(word) && self.loose_sign(&value).is_some()) {
            return Err(Mistake::TwoStatements { word: word.text() }.at(&word));
        }
        Ok(StartPile { name: self.names(pair).pop(), value: self.value(pair)? })
    }

    fn given(&self, pair: &Pair) -> Read<Given> {
        let Some(typed) = child(pair, Rule::typed_digits) else {
            return self.values(pair).map(Given::Numbers);
        };
        Ok(Given::Digits(
            typed.as_str().bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect(),
        ))
    }

    fn target(&self, pair: &Pair) -> Read<StatementKind> {
        let value = self.value(pair)?;
        let span = value.span.clone();
        if let ExprKind::Logic(Logic::Or, goal, word) = &value.kind
            && let Some(sign) = sign_for_words(word.span.text())
        {
            return Err(Mistake::TargetInWords { sign, goal: goal.span.text() }.at(&span));
        }
        let (watched, sign, goal) = match (sign_of(pair), value.kind) {
            (Some(sign), kind) => (None, sign, Expr { kind, span }),
            (None, ExprKind::Compare(watched, links)) => match <[_; 1]>::try_from(links) {
                Ok([(sign, goal)]) => (Some(*watched), sign, goal),
                Err(_) => return Err(Mistake::TargetIsCondition { condition: span.text() }.at(&span)),
            },
            (None, ExprKind::Logic(..) | ExprKind::Not(_) | ExprKind::In(..)) => {
                return Err(Mistake::TargetIsCondition { condition: span.text() }.at(&span));
            }
            (None, ExprKind::Range(..) | ExprKind::List(_) | ExprKind::Set(_)) => {
                let condition = &format!("{} {}", self.passage.spell("total in"), span.text());
                return Err(Mistake::TargetIsCondition { condition }.at(&span));
            }
            (None, _) => return Err(Mistake::TargetWithoutSign { goal: span.text() }.at(&span)),
        };
        if sign == Comparison::Unequal {
            return Err(Mistake::TargetUnequal.at(&self.span(pair)));
        }
        Ok(StatementKind::Target { watched, sign, goal })
    }

    fn domain(&self, vary: &Pair) -> Read<Domain> {
        if has(vary, Rule::dots) {
            return Ok(Domain::Between(Bound { value: self.value(vary)?, included: true }, None));
        }
        if has(vary, Rule::range_or_value) {
            return self.one_domain(vary, "vary").map(Domain::Values);
        }
        let (mut lower, mut upper) = (None, None);
        for side in children(vary, Rule::bound_before).chain(children(vary, Rule::bound_after)) {
            let rises = has(&side, Rule::less) || has(&side, Rule::at_most);
            let end = if rises == (side.as_rule() == Rule::bound_before) { &mut lower } else { &mut upper };
            let included = has(&side, Rule::at_most) || has(&side, Rule::at_least);
            if end.replace(Bound { value: self.value(&side)?, included }).is_some() {
                return Err(Mistake::CrossedBounds.at(&self.span(vary)));
            }
        }
        match lower {
            Some(lower) => Ok(Domain::Between(lower, upper)),
            None => Err(Mistake::NoLowerEnd { name: self.name(vary)?.text() }.at(&self.span(vary))),
        }
    }

    /// The values after `in`, where `K in 1..5, S in 1..9` would look like two of them.
    pub(super) fn one_domain(&self, pair: &Pair, word: &str) -> Read<Vec<Expr>> {
        let values = self.values(pair)?;
        match values.iter().skip(1).find(|value| matches!(value.kind, ExprKind::In(..))) {
            Some(second) => {
                Err(Mistake::TwoDomains { word: &self.passage.spell(word), second: second.span.text() }
                    .at(&second.span))
            }
            None => Ok(values),
        }
    }
}

/// The sign that `21 or more` stands for.
fn sign_for_words(last_word: &str) -> Option<&'static str> {
    match last_word.to_lowercase().as_str() {
        "more" | "above" | "over" | "больше" | "более" => Some("≥"),
        "less" | "fewer" | "below" | "меньше" | "менее" => Some("≤"),
        _ => None,
    }
}

fn sign_of(pair: &Pair) -> Option<Comparison> {
    pair.clone().into_inner().find_map(|part| comparison(part.as_rule()))
}

fn ending(pair: &Pair) -> Ending {
    if has(pair, Rule::kw_highest) {
        Ending::HighestScoreWins
    } else if has(pair, Rule::kw_loses) {
        Ending::LastMoveLoses
    } else {
        Ending::LastMoveWins
    }
}
