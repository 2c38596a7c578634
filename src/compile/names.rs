//! What a name means where it stands.

use super::checker::{Checked, Checker, Context, Meaning, Reported};
use super::mistake::Mistake;
use super::warning::Warning;
use crate::diagnostic::nearest;
use crate::rules::{Input, Op, Player, Question, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{FileKind, Name};
use crate::syntax::{spellings, spells};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuiltIn {
    Truth(bool),
    Player(Player),
    Read(Input),
    Ask(Question),
}

const BUILT_INS: [(&str, BuiltIn); 18] = [
    ("true", BuiltIn::Truth(true)),
    ("false", BuiltIn::Truth(false)),
    ("first", BuiltIn::Player(Player::First)),
    ("second", BuiltIn::Player(Player::Second)),
    ("pile", BuiltIn::Read(Input::ThisPile)),
    ("piles", BuiltIn::Read(Input::Piles)),
    ("total", BuiltIn::Read(Input::Total)),
    ("player", BuiltIn::Read(Input::Player)),
    ("mover", BuiltIn::Read(Input::Mover)),
    ("played", BuiltIn::Read(Input::Played)),
    ("step", BuiltIn::Read(Input::Step)),
    ("draw", BuiltIn::Ask(Question::Draw)),
    ("winner", BuiltIn::Ask(Question::Winner)),
    ("margin", BuiltIn::Ask(Question::Margin)),
    ("plies", BuiltIn::Ask(Question::Plies)),
    ("grundy", BuiltIn::Ask(Question::Grundy)),
    ("losing", BuiltIn::Ask(Question::Losing)),
    ("winning", BuiltIn::Ask(Question::Winning)),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Found {
    Local(usize),
    Parameter(usize),
    /// By its place among the file's declarations.
    Global(usize),
    BuiltIn(BuiltIn),
    Ambiguous,
    Nothing,
}

pub fn same_but_for_case(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

pub fn built_in(text: &str) -> Option<BuiltIn> {
    BUILT_INS.iter().find(|(word, _)| spells(text, word)).map(|&(_, meaning)| meaning)
}

/// The number that `O` or `l0` looks like.
fn as_digits(name: &str) -> Option<String> {
    let digits = name.replace(['O', 'o', 'О', 'о'], "0").replace(['l', 'I'], "1");
    let is_likely = digits == "0" || name.contains(|letter: char| letter.is_ascii_digit());
    digits
        .parse::<u32>()
        .ok()
        .map(|number| number.to_string())
        .filter(|number| is_likely && *number == digits)
}

impl Checker {
    pub fn find(&self, text: &str) -> Found {
        if let Some(slot) = self.locals.iter().rposition(|local| local == text) {
            return Found::Local(slot);
        }
        if let Some(place) = self.parameters.iter().position(|parameter| parameter.name == text) {
            return Found::Parameter(place);
        }
        if let Some(index) = self.globals.get_index_of(text) {
            return Found::Global(index);
        }
        let locals = self.locals.iter().enumerate().rev().map(|(slot, name)| (name, Found::Local(slot)));
        let globals = self.globals.keys().enumerate().map(|(index, name)| (name, Found::Global(index)));
        let parameters =
            self.parameters.iter().enumerate().map(|(place, each)| (&each.name, Found::Parameter(place)));
        let mut alike =
            locals.chain(parameters).chain(globals).filter(|(name, _)| same_but_for_case(name, text));
        match alike.next() {
            Some((first, _)) if alike.any(|(name, _)| name != first) => Found::Ambiguous,
            Some((_, found)) => found,
            None => built_in(text).map_or(Found::Nothing, Found::BuiltIn),
        }
    }

    /// Like `find`, but it notes the use and reports a name that means nothing.
    pub fn resolve(&mut self, name: &Name) -> Checked<Found> {
        let found = self.find(name.text());
        let spelling = match found {
            Found::Local(slot) => self.locals[slot].clone(),
            Found::Global(index) => {
                self.globals[index].used = true;
                self.globals[index].span.text().to_owned()
            }
            Found::BuiltIn(_) | Found::Parameter(_) => return Ok(found),
            Found::Ambiguous => return Err(self.report(Mistake::AmbiguousName, &name.0)),
            Found::Nothing => return Err(self.unknown(name)),
        };
        if spelling != name.text() {
            self.loose_matches.push(name.0.clone());
            if built_in(name.text())
                .is_some_and(|hidden| matches!(hidden, BuiltIn::Read(_) | BuiltIn::Ask(_)))
            {
                self.add(Warning::HiddenBuiltIn { name: spelling }.diagnostic(&name.0));
            }
        }
        Ok(found)
    }

    fn unknown(&mut self, name: &Name) -> Reported {
        if self.may_be_declared_elsewhere(name) {
            return Reported;
        }
        if self.is_full() {
            return self.report(Mistake::UnknownName(None, self.kind), &name.0);
        }
        let built_ins =
            BUILT_INS.iter().flat_map(|(word, _)| spellings(word)).filter(|_| self.kind == FileKind::Game);
        let own = self.locals.iter().chain(self.globals.keys()).map(String::as_str);
        let known = own.chain(built_ins.map(|word| -> &str { word }));
        let close = nearest(name.text(), known).or_else(|| self.look_alike(name.text())).map(str::to_owned);
        let close = close.or_else(|| as_digits(name.text()));
        let is_word = name.text().chars().count() > 2 && name.text().chars().all(char::is_lowercase);
        if close.is_none() && is_word && self.context == Context::Move {
            return self.report(Mistake::UnknownWord, &name.0);
        }
        self.report(Mistake::UnknownName(close, self.kind), &name.0)
    }

    /// A declared name that looks the same but is typed in the other alphabet.
    fn look_alike(&self, text: &str) -> Option<&str> {
        let latin = |name: &str| -> String {
            let twin =
                |c: char| "авекмнорстух".chars().zip("abekmhopctyx".chars()).find(|twins| twins.0 == c);
            name.to_lowercase().chars().map(|c| twin(c).map_or(c, |twins| twins.1)).collect()
        };
        self.globals.keys().map(String::as_str).find(|name| latin(name) == latin(text))
    }

    /// In a statement that could not be read, or in one that is yet to be typed.
    pub fn may_be_declared_elsewhere(&self, name: &Name) -> bool {
        self.unread_words.contains(&name.text().to_lowercase())
            || (self.draft && self.context != Context::Question)
    }

    pub fn name(&mut self, name: &Name) -> Checked<(Term, Type)> {
        let span = &name.0;
        match self.resolve(name)? {
            Found::Local(slot) => Ok((Term::Local(slot), Type::Number)),
            Found::Parameter(place) => self.argument(place, span),
            Found::Global(index) => match self.globals[index].meaning {
                Meaning::Function(_) => Err(self.report(Mistake::FunctionAsValue, span)),
                Meaning::Constant(index, Some(kind)) => {
                    Ok((Term::Constant { index, has_items: kind.has_items() }, kind))
                }
                Meaning::Player(player) => Ok((Term::Number(player.number()), Type::Number)),
                Meaning::Pile(index) => self.read(Input::Pile(index), Type::Number, span),
                Meaning::Var(_, _) if matches!(self.context, Context::Constant | Context::Setup) => {
                    Err(self.report(Mistake::NotConstant, span))
                }
                Meaning::Var(index, Some(kind)) if kind.has_items() => {
                    self.read(Input::ListVar(index), kind, span)
                }
                Meaning::Var(index, Some(kind)) => self.read(Input::Var(index), kind, span),
                Meaning::Constant(_, None) | Meaning::Var(_, None) => Err(Reported),
            },
            Found::BuiltIn(BuiltIn::Truth(truth)) => Ok((Term::Number(truth.into()), Type::Truth)),
            _ if self.kind != FileKind::Game => Err(self.report(Mistake::UnknownName(None, self.kind), span)),
            Found::BuiltIn(BuiltIn::Player(player)) => Ok((Term::Number(player.number()), Type::Number)),
            Found::BuiltIn(BuiltIn::Read(Input::Piles)) => self.read(Input::Piles, Type::List, span),
            Found::BuiltIn(BuiltIn::Read(input)) => self.read(input, Type::Number, span),
            Found::BuiltIn(BuiltIn::Ask(question)) => self.question(question, None, span),
            Found::Ambiguous | Found::Nothing => Err(Reported),
        }
    }

    fn read(&mut self, input: Input, kind: Type, span: &Span) -> Checked<(Term, Type)> {
        let of_piles = matches!(input, Input::Pile(_) | Input::ThisPile | Input::Piles | Input::Total);
        let in_move = matches!(self.context, Context::Move | Context::Choice);
        let mistake = match (self.context, input) {
            (Context::Constant, _) => Mistake::NotConstant,
            (Context::Setup, _) if !of_piles => Mistake::NotConstant,
            (Context::Question, _) => Mistake::PositionInQuestion,
            _ if of_piles && !self.has_piles => Mistake::NoPiles,
            (Context::AfterMove, Input::Player) => Mistake::PlayerAfterMove,
            (_, Input::Mover) if in_move => Mistake::MoverBeforeMove,
            (context, Input::Step) if !matches!(context, Context::Choice | Context::Reach) => {
                Mistake::StepOutsideStrategy
            }
            (_, Input::ThisPile) if !in_move && self.several_piles => Mistake::WhichPile,
            (_, Input::ThisPile) if !in_move => {
                return Ok((Term::apply(Op::OnlyPile, [Term::Read(Input::Total)], span), kind));
            }
            _ => return Ok((Term::Read(input), kind)),
        };
        Err(self.report(mistake, span))
    }

    pub fn question(
        &mut self,
        question: Question,
        moves: Option<Term>,
        span: &Span,
    ) -> Checked<(Term, Type)> {
        let of_each_position = matches!(question, Question::Losing | Question::Winning);
        match self.context {
            Context::Question if of_each_position => return Err(self.report(Mistake::LosingInQuestion, span)),
            Context::Question | Context::PositionClaim => {}
            _ => return Err(self.report(Mistake::QuestionInRule, span)),
        }
        let kind = match question {
            Question::Winner | Question::Margin | Question::Plies | Question::Grundy => Type::Number,
            Question::WinningMoves => Type::List,
            _ => Type::Truth,
        };
        Ok((Term::apply(Op::Question(question), Vec::from_iter(moves), span), kind))
    }

    pub fn player(&mut self, name: &Name) -> Checked<Player> {
        let found = self.find(name.text());
        if let Found::Global(index) = found
            && let Meaning::Player(player) = self.globals[index].meaning
        {
            return Ok(player);
        }
        if let Some(BuiltIn::Player(player)) = built_in(name.text()) {
            return Ok(player);
        }
        if self.may_be_declared_elsewhere(name) {
            return Err(Reported);
        }
        let named =
            self.globals.iter().filter(|(_, declared)| matches!(declared.meaning, Meaning::Player(_)));
        let named: Vec<String> = named.map(|(name, _)| name.clone()).collect();
        let mut known: Vec<&str> = ["First", "Second"].into_iter().flat_map(spellings).collect();
        known.splice(0..0, named.iter().map(String::as_str));
        let close = nearest(name.text(), known);
        Err(self.report(Mistake::UnknownPlayer(close.map(str::to_owned), named), &name.0))
    }
}
