//! Reads a move as a person types it: `+3`, the new total `11`, `×2 on b`, `left`, `both 3` or `(7, 32)`.

use super::{Game, Move};
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::rules::{Action, Change, Fault, Op, Position, Term, calculate};
use crate::source::{Source, Span};
use crate::syntax;
use crate::syntax::tree::{Arithmetic, Comparison, Expr, ExprKind, Step};

/// How many moves a message lists.
const LISTED: usize = 12;

#[derive(Clone, Debug)]
pub enum EntryMistake {
    GameOver,
    /// With the first legal moves, and whether there are more.
    NotLegal(Vec<Move>, bool),
    /// With the moves that fit, which lead to different positions.
    Ambiguous(Vec<Move>),
}

/// The readings of an entry.
struct Entry {
    words: String,
    step: Option<(Change, i64)>,
    pile: Option<usize>,
    numbers: Option<Vec<i64>>,
}

fn plain(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || "\"“”«»".contains(c));
    words.collect::<String>().to_lowercase().replace(['−', '–', '—'], "-")
}

fn literal(expr: &Expr) -> Option<i64> {
    match &expr.kind {
        ExprKind::Number(number) => Some(*number),
        ExprKind::Arithmetic(sign, a, b) => calculate(*sign, literal(a)?, literal(b)?).ok(),
        _ => None,
    }
}

impl Entry {
    fn read(text: &str, game: &Game, position: &Position) -> Entry {
        let lower = text.trim().to_lowercase();
        let on_pile = lower.rsplit_once(" on ").and_then(|(step, name)| {
            let is_named = |&pile: &usize| {
                let number = (pile + 1).to_string();
                [plain(&game.names().pile(pile)), format!("pile{number}"), number].contains(&plain(name))
            };
            Some((step, (0..position.piles.len()).find(is_named)?))
        });
        let (text, pile) = on_pile.map_or((&*lower, None), |(step, pile)| (step, Some(pile)));
        let source = Source::new("move", text);
        let step = syntax::parse_step(&source).ok().and_then(|step| match step {
            Step::Add(amount) => Some((Change::Add, literal(&amount)?)),
            Step::Take(amount) => Some((Change::Take, literal(&amount)?)),
            Step::Multiply(amount) => Some((Change::Multiply, literal(&amount)?)),
            Step::Divide(amount, rounding) => Some((Change::Divide(rounding?), literal(&amount)?)),
            Step::To(value) => Some((Change::Become, literal(&value)?)),
            Step::TakeAny | Step::Pass => None,
        });
        let numbers = syntax::parse_piles(&source).ok().filter(|_| !text.starts_with('+') && step.is_none());
        let numbers = numbers.and_then(|piles| match &piles[..] {
            [Expr { kind: ExprKind::List(piles), .. }] => piles.iter().map(literal).collect(),
            piles => piles.iter().map(literal).collect(),
        });
        let words = match text.strip_prefix(['/', ':']) {
            Some(amount) => plain(&format!("÷{amount}")),
            None => step.map_or(plain(text), |(change, amount)| plain(&change.label(amount))),
        };
        Entry { words, step, pile, numbers }
    }

    /// How well it names a move: by its own words (2), by what it does (1), or not at all (0).
    fn fit(&self, game: &Game, before: &Position, chosen: &Move) -> u8 {
        if self.pile.is_some() && chosen.pile.is_some() && self.pile != chosen.pile {
            return 0;
        }
        let (old, new) = (&before.piles, &chosen.after.piles);
        let rule = &game.rules.moves[chosen.rule].action;
        let by_step = self.step.is_some_and(|(change, amount)| {
            let changes_only =
                |pile: usize| (0..old.len()).all(|other| other == pile || old[other] == new[other]);
            let does_it =
                |pile: usize| change.of(old[pile], amount) == Ok(Some(new[pile])) && changes_only(pile);
            old.len() == new.len()
                && (0..old.len()).any(|pile| self.pile.is_none_or(|named| named == pile) && does_it(pile))
        });
        let by_numbers = self.numbers.as_ref().is_some_and(|numbers| match (self.pile, &numbers[..]) {
            (Some(pile), [number]) => old.len() == new.len() && new[pile] == *number && old[pile] != *number,
            _ if old.is_empty() => *numbers == chosen.values,
            _ => numbers == new,
        });
        let by_name = matches!(rule, Action::Long(long) if long.name.as_deref().is_some_and(|name| plain(name) == self.words));
        let rounds_otherwise =
            matches!((self.step, rule), (Some((a @ Change::Divide(_), _)), Action::Short(b, _)) if a != *b);
        if plain(&chosen.label) == self.words && !rounds_otherwise {
            2
        } else {
            u8::from(by_step || by_numbers || by_name)
        }
    }

    /// The amounts worth trying, out of a range of them that is too long to go through.
    fn amounts(&self, position: &Position) -> Vec<i64> {
        let mut amounts: Vec<i64> = self.step.iter().map(|&(_, amount)| amount).collect();
        let becomes = self.step.and_then(|(change, value)| (change == Change::Become).then_some(value));
        for value in self.numbers.iter().flatten().copied().chain(becomes) {
            amounts.push(value);
            amounts.extend(position.piles.iter().map(|&pile| value.saturating_sub(pile).saturating_abs()));
            amounts.extend(position.piles.iter().filter_map(|&pile| value.checked_div(pile)));
        }
        amounts
    }
}

impl Game {
    /// The legal move that an entry names.
    pub fn find_move(
        &self,
        position: &Position,
        text: &str,
        budget: &Budget,
    ) -> Result<Result<Move, EntryMistake>, Fault> {
        let mut legal = self.moves_where(position, LISTED + 1, budget, |_| Ok(true))?;
        if legal.is_empty() {
            return Ok(Err(EntryMistake::GameOver));
        }
        let entry = Entry::read(text, self, position);
        let mut fits = self.moves_trying(position, &entry.amounts(position), budget, |chosen| {
            entry.fit(self, position, chosen) > 0
        })?;
        let best = fits.iter().map(|chosen| entry.fit(self, position, chosen)).max();
        fits.retain(|chosen| Some(entry.fit(self, position, chosen)) == best);
        Ok(match self.distinct(fits, budget)? {
            fits if fits.len() > 1 => Err(EntryMistake::Ambiguous(fits.into_iter().take(LISTED).collect())),
            mut fits => fits.pop().ok_or_else(|| {
                let more = legal.len() > LISTED;
                legal.truncate(LISTED);
                EntryMistake::NotLegal(legal, more)
            }),
        })
    }

    /// The legal moves that are `wanted`. Of a short move's long range of amounts, only these are tried.
    pub fn moves_trying(
        &self,
        position: &Position,
        amounts: &[i64],
        budget: &Budget,
        wanted: impl Fn(&Move) -> bool,
    ) -> Result<Vec<Move>, Fault> {
        let mut rules = self.rules.clone();
        for rule in &mut rules.moves {
            if let Action::Short(_, range @ Term::Apply(Op::Range, ..)) = &mut rule.action {
                *range = narrowed(range, amounts, &rule.span);
            }
        }
        let narrowed = Game { rules, layout: self.layout.clone(), ledger: std::rc::Rc::clone(&self.ledger) };
        narrowed
            .moves_where(position, usize::MAX, budget, |arrival| Ok(wanted(&self.keep(position, arrival)?)))
    }

    /// One move for each position reached.
    pub fn distinct(&self, moves: Vec<Move>, budget: &Budget) -> Result<Vec<Move>, Fault> {
        let (mut keys, mut seen) =
            (super::Keys::new(self.layout.clone(), budget), rustc_hash::FxHashSet::default());
        let mut kept = Vec::new();
        for chosen in moves {
            if seen.insert((keys.key(&chosen.after)?, chosen.score)) {
                kept.push(chosen);
            }
        }
        Ok(kept)
    }

    /// Plays the moves of `--after`, parted by commas, or by spaces before a sign.
    pub fn play_out(&self, start: &Position, moves: &Span, budget: &Budget) -> Result<Vec<Move>, Fault> {
        let mut played: Vec<Move> = Vec::new();
        for entry in entries(moves) {
            let here = played.last().map_or(start, |last| &last.after);
            let found = self.find_move(here, entry.text(), budget)?;
            played.push(found.map_err(|mistake| mistake.diagnostic(self, here, &entry))?);
        }
        Ok(played)
    }
}

/// The whole of a range if it is short, or else those of the amounts that are in it.
fn narrowed(range: &Term, amounts: &[i64], span: &Span) -> Term {
    const LONG_RANGE: i64 = 10_000;
    let term = |op: Op, arguments: &[Term]| Term::apply(op, arguments, span);
    let (low, high) = (range.arguments()[0].clone(), range.arguments()[1].clone());
    let width = term(Op::Arithmetic(Arithmetic::Subtract), &[high, low]);
    let is_short = term(Op::Compare(Comparison::Less), &[width, Term::Number(LONG_RANGE)]);
    let if_inside = |&amount: &i64| {
        let inside = term(Op::In, &[Term::Number(amount), range.clone()]);
        term(Op::If, &[inside, Term::Items([amount].into()), Term::Items([].into())])
    };
    term(
        Op::If,
        &[is_short, range.clone(), term(Op::Gather, &amounts.iter().map(if_inside).collect::<Vec<_>>())],
    )
}

fn entries(moves: &Span) -> Vec<Span> {
    let (text, offset) = (moves.text(), moves.bytes().start);
    let only_numbers = text.chars().all(|c| c.is_ascii_digit() || c == ' ');
    let (mut depth, mut cuts) = (0, vec![0]);
    for (at, c) in text.char_indices() {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        let mut rest = text[at + c.len_utf8()..].chars();
        let before_sign = rest.next().is_some_and(|sign| "+-−–×*xXхХ÷/:".contains(sign))
            && rest.next().is_some_and(|digit| digit.is_ascii_digit());
        let after_move = text[..at].ends_with(|last: char| last.is_ascii_digit());
        if depth == 0 && (",;".contains(c) || (c == ' ' && (only_numbers || (before_sign && after_move)))) {
            cuts.push(at);
        }
    }
    cuts.push(text.len());
    let pieces = cuts.windows(2).filter_map(|cut| {
        let rest = text[cut[0]..cut[1]].trim_start_matches([',', ';', ' ']);
        let start = offset + cut[1] - rest.len();
        (!rest.trim_end().is_empty()).then(|| Span::new(moves.source(), start..start + rest.trim_end().len()))
    });
    pieces.collect()
}

impl EntryMistake {
    pub fn diagnostic(&self, game: &Game, position: &Position, entry: &Span) -> Diagnostic {
        let (text, here) = (entry.text(), game.show(position));
        let list = |moves: &[Move]| {
            moves.iter().map(|chosen| format!("`{}`", game.describe(chosen))).collect::<Vec<_>>().join(", ")
        };
        let (message, help) = match self {
            EntryMistake::GameOver => (
                format!("The game is over at {here}, so `{text}` cannot be played."),
                "Leave it out.".to_owned(),
            ),
            EntryMistake::NotLegal(legal, more) => (
                format!("`{text}` is not a legal move at {here}."),
                format!("The legal moves are {}{}.", list(legal), if *more { " and more" } else { "" }),
            ),
            EntryMistake::Ambiguous(fits) => (
                format!("`{text}` could be more than one move at {here}."),
                format!("Say which: {}.", list(fits)),
            ),
        };
        Diagnostic::error(message).at(entry).help(help)
    }
}
