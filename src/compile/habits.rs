//! Expressions that are natural to say but have the wrong type, and what was meant by them.

use super::checker::{Checker, Reported};
use super::mistake::Mistake;
use super::names::Found;
use crate::source::Span;
use crate::syntax::Spelling;
use crate::syntax::tree::{Assignment, Comparison, Expr, ExprKind, Logic, Name, Pace};

impl Checker {
    /// `total = 13 or 17`, `Vanya wins in 1 or 2`.
    pub fn bare_alternatives(&mut self, whole: &Expr) -> Option<Reported> {
        let (mut rest, mut numbers) = (whole, Vec::new());
        while let ExprKind::Logic(Logic::Or, before, last) = &rest.kind
            && let ExprKind::Number(number) = last.kind
        {
            numbers.insert(0, (number, &last.span));
            rest = before;
        }
        let end = numbers.last()?.1;
        while let ExprKind::Logic(_, _, last) = &rest.kind {
            rest = last;
        }
        let listed = |first: &Expr| {
            let texts =
                std::iter::once(&first.span).chain(numbers.iter().map(|&(_, span)| span)).map(Span::text);
            texts.map(str::to_owned).collect::<Vec<_>>()
        };
        let spell = |english: &str| Spelling::of(whole.span.source()).spell(english);
        let meant = match &rest.kind {
            ExprKind::Compare(watched, links) => match &links[..] {
                [(Comparison::Equal, first)] => {
                    format!("{} {} [{}]", watched.span.text(), spell("in"), listed(first).join(", "))
                }
                [(Comparison::Unequal, first)] => {
                    format!("{} {} [{}]", watched.span.text(), spell("not in"), listed(first).join(", "))
                }
                _ => return None,
            },
            ExprKind::Wins { player, pace: Some(pace) } => {
                let Pace { moves, within: false, own: false } = &**pace else { return None };
                let lengths = listed(moves);
                if lengths.iter().zip(1..).all(|(length, count)| *length == count.to_string()) {
                    format!("{} {} {}", player.text(), spell("wins within"), lengths.len())
                } else {
                    let each = lengths
                        .iter()
                        .map(|length| format!("{} {} {length}", player.text(), spell("wins in")));
                    format!("({})", each.collect::<Vec<_>>().join(&spell(" or ")))
                }
            }
            _ => return None,
        };
        Some(self.report(Mistake::BareAlternatives(meant), &rest.span.to(end)))
    }

    /// `piles += 2`, which is said of every pile.
    pub fn change_of_every_pile(
        &mut self,
        piles: &Name,
        sign: Assignment,
        amount: &Expr,
        span: &Span,
    ) -> Reported {
        let item = ["p", "q", "x", "y"]
            .into_iter()
            .find(|name| self.find(name) == Found::Nothing)
            .unwrap_or("each_pile");
        let is_single = matches!(amount.kind, ExprKind::Number(_) | ExprKind::Name(_));
        let amount =
            if is_single { amount.span.text().to_owned() } else { format!("({})", amount.span.text()) };
        let changed = match sign {
            Assignment::Set => amount,
            Assignment::Add => format!("{item} + {amount}"),
            Assignment::Subtract => format!("{item} - {amount}"),
            Assignment::Multiply => format!("{item} × {amount}"),
        };
        let (piles, spelling) = (piles.text(), Spelling::of(span.source()));
        let every = format!(
            "{piles} = [{changed} {} {item} {} {piles}]",
            spelling.spell("for"),
            spelling.spell("in")
        );
        self.report(Mistake::NumberForPiles(every), span)
    }
}
