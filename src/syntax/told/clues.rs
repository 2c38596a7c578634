//! What the rest of a file says, as far as it tells one reading of a line from another.

use super::moves::Verb;
use super::sentence::{Goal, Sentence, Test};
use crate::syntax::tree::{Comparison, Domain, Ending, Expr, ExprKind, Statement, StatementKind, Step};

#[derive(Clone, Default)]
pub struct Clues {
    /// The value of each constant, or the lowest, where it is a plain number.
    constants: Vec<(String, i64)>,
    pub start: Vec<String>,
    pub goals: Vec<Goal>,
    pub verbs: Vec<Verb>,
    /// Whether some moves are open to both players.
    pub has_common_moves: bool,
    pub is_family: bool,
    pub allows_negatives: bool,
    pub last_move_loses: bool,
    /// Whether some line could be neither read nor retold.
    pub has_gaps: bool,
}

impl Clues {
    pub fn add_statement(&mut self, statement: &Statement) {
        let text = |value: &Expr| value.span.text().to_owned();
        match &statement.kind {
            StatementKind::Let(name, value) => self.add_constant(name.text(), value),
            StatementKind::Vary(names, domain) => {
                self.is_family = true;
                let lowest = match domain {
                    Domain::Values(values) => values.first(),
                    Domain::Between(low, _) => Some(&low.value),
                };
                if let Some(lowest) = lowest {
                    names.iter().for_each(|name| self.add_constant(name.text(), lowest));
                }
            }
            StatementKind::Start(piles) => self.start = piles.iter().map(|pile| text(&pile.value)).collect(),
            StatementKind::Target { sign, goal, .. } => {
                self.goals.push(Goal {
                    test: Test::Compare(Some(*sign), text(goal)),
                    verdict: None,
                    is_rule: false,
                });
            }
            StatementKind::EndIf(verdict, condition) => {
                let test = match &condition.kind {
                    ExprKind::Compare(_, links) if links.len() == 1 => {
                        Test::Compare(Some(links[0].0), text(&links[0].1))
                    }
                    _ => Test::Written(text(condition)),
                };
                self.goals.push(Goal { test, verdict: Some(*verdict), is_rule: true });
            }
            StatementKind::AllowNegatives => self.allows_negatives = true,
            StatementKind::Ending(ending) => self.last_move_loses = *ending == Ending::LastMoveLoses,
            StatementKind::Move(_) => {
                self.has_common_moves = true;
                self.verbs.push(Verb::Unsaid);
            }
            StatementKind::Moves { moves, .. } => {
                self.has_common_moves |= moves.iter().any(|one| one.guard.is_none());
                self.verbs.extend(moves.iter().map(|one| match one.step {
                    Step::Add(_) => Verb::Add,
                    Step::Take(_) | Step::TakeAny => Verb::Take,
                    Step::Multiply(_) | Step::To(_) => Verb::Multiply,
                    Step::Divide(..) => Verb::Divide(None),
                    Step::Pass => Verb::Pass,
                }));
            }
            _ => {}
        }
    }

    pub fn add_sentence(&mut self, sentence: &Sentence) {
        match sentence {
            Sentence::Start(piles) => self.start.clone_from(piles),
            Sentence::Vary { name, low, .. } => {
                self.is_family = true;
                self.constants.extend(low.parse().map(|low| (name.clone(), low)));
            }
            Sentence::Goal(goal) => self.goals.push(goal.clone()),
            Sentence::LastMove { wins } => self.last_move_loses = !wins,
            Sentence::Moves(moves) => {
                self.has_common_moves |= moves.player.is_none();
                self.verbs.extend(moves.groups.iter().map(|group| group.verb));
            }
            _ => {}
        }
    }

    fn add_constant(&mut self, name: &str, value: &Expr) {
        let lowest = if let ExprKind::Range(low, _) = &value.kind { low } else { value };
        if let ExprKind::Number(number) = lowest.kind {
            self.constants.push((name.to_owned(), number));
        }
    }

    pub fn value(&self, text: &str) -> Option<i64> {
        let constant = self.constants.iter().find(|(name, _)| name == text);
        text.parse().ok().or(constant.map(|&(_, value)| value))
    }

    /// Whether moves with no sign add or take. A start of 0 and a target of 50 mean adding.
    pub fn direction(&self) -> Option<Verb> {
        let total = self.start.iter().try_fold(0i64, |total, pile| total.checked_add(self.value(pile)?));
        let total = total.filter(|_| !self.start.is_empty());
        let mut ways = self.goals.iter().map(|goal| match &goal.test {
            Test::Compare(Some(Comparison::AtLeast | Comparison::Greater), _) => Some(Verb::Add),
            Test::Compare(Some(Comparison::AtMost | Comparison::Less), _) => Some(Verb::Take),
            Test::Compare(_, goal) => Some(if self.value(goal)? > total? { Verb::Add } else { Verb::Take }),
            _ => None,
        });
        match ways.next() {
            _ if total == Some(0) && !self.is_family => Some(Verb::Add),
            Some(first) => first.filter(|_| ways.all(|way| way == first)),
            None => (!self.start.is_empty() && !self.has_gaps).then_some(Verb::Take),
        }
    }

    pub fn has_verb(&self, wanted: fn(&Verb) -> bool) -> bool {
        self.verbs.iter().any(wanted)
    }
}
