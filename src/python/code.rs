//! Python expressions, with no more brackets than they need.

use std::fmt;

use crate::catalogue::text::harmless;

/// From the loosest to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Choice,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
    Atom,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    text: String,
    precedence: Precedence,
}

impl Code {
    pub fn new(precedence: Precedence, text: String) -> Code {
        Code { text, precedence }
    }

    /// A name, a call, or anything in brackets of its own.
    pub fn atom(text: impl Into<String>) -> Code {
        Code::new(Precedence::Atom, text.into())
    }

    pub fn number(number: i64) -> Code {
        Code::new(if number < 0 { Precedence::Sign } else { Precedence::Atom }, number.to_string())
    }

    /// A string that holds these words and can be nothing else.
    pub fn string(words: &str) -> Code {
        let words = harmless(words);
        let escaped = words.chars().map(|character| match character {
            '"' | '\\' => format!("\\{character}"),
            _ => character.to_string(),
        });
        Code::atom(format!("\"{}\"", escaped.collect::<String>()))
    }

    pub fn tuple(items: &[Code]) -> Code {
        Code::atom(format!("({}{})", commas(items), if items.len() == 1 { "," } else { "" }))
    }

    pub fn call(function: &str, arguments: &[Code]) -> Code {
        Code::atom(format!("{function}({})", commas(arguments)))
    }

    pub fn as_number(&self) -> Option<i64> {
        self.text.parse().ok()
    }

    /// In brackets, if it binds more loosely than this.
    pub fn at_least(&self, precedence: Precedence) -> String {
        if self.precedence < precedence { format!("({self})") } else { self.text.clone() }
    }

    fn above(&self, precedence: Precedence) -> String {
        if self.precedence <= precedence { format!("({self})") } else { self.text.clone() }
    }

    pub fn with(&self, sign: &str, right: &Code) -> Code {
        let precedence = match sign {
            "or" => Precedence::Or,
            "and" => Precedence::And,
            "+" | "-" => Precedence::Sum,
            "*" | "//" | "%" => Precedence::Product,
            "**" => Precedence::Power,
            _ => Precedence::Comparison,
        };
        let (left, right) = match precedence {
            Precedence::Or | Precedence::And => (self.at_least(precedence), right.at_least(precedence)),
            Precedence::Sum | Precedence::Product => (self.at_least(precedence), right.above(precedence)),
            _ => (self.above(precedence), right.above(precedence)),
        };
        Code::new(precedence, format!("{left} {sign} {right}"))
    }

    /// `a < b <= c`.
    pub fn chain(first: &Code, rest: &[(&str, Code)]) -> Code {
        let rest = rest.iter().map(|(sign, next)| format!(" {sign} {}", next.above(Precedence::Comparison)));
        Code::new(Precedence::Comparison, first.above(Precedence::Comparison) + &rest.collect::<String>())
    }

    /// Works the sum out, if this is a number.
    pub fn plus(&self, more: i64) -> Code {
        match self.as_number().and_then(|number| number.checked_add(more)) {
            Some(sum) => Code::number(sum),
            None if more == 0 => self.clone(),
            None if more < 0 => self.with("-", &Code::atom(more.unsigned_abs().to_string())),
            None => self.with("+", &Code::number(more)),
        }
    }

    pub fn negated(&self) -> Code {
        Code::new(Precedence::Not, format!("not {}", self.at_least(Precedence::Not)))
    }

    pub fn choice(condition: &Code, then: &Code, otherwise: &Code) -> Code {
        let (condition, then) = (condition.at_least(Precedence::Or), then.at_least(Precedence::Or));
        Code::new(Precedence::Choice, format!("{then} if {condition} else {otherwise}"))
    }

    /// `self[inside]`.
    pub fn part(&self, inside: impl fmt::Display) -> Code {
        Code::atom(format!("{}[{inside}]", self.at_least(Precedence::Atom)))
    }

    /// `None` if there are no parts.
    pub fn joined(parts: impl IntoIterator<Item = Code>, sign: &str) -> Option<Code> {
        parts.into_iter().reduce(|left, right| left.with(sign, &right))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

pub fn commas(items: &[Code]) -> String {
    items.iter().map(Code::to_string).collect::<Vec<_>>().join(", ")
}

/// A part of a comprehension.
#[derive(Clone, Debug)]
pub enum Qualifier {
    For(String, Code),
    If(Code),
}

/// `item for k in … if …`, without brackets.
pub fn comprehension(item: &impl fmt::Display, clauses: &[Qualifier]) -> String {
    let clauses = clauses.iter().map(|clause| match clause {
        Qualifier::For(name, values) => format!(" for {name} in {}", values.at_least(Precedence::Or)),
        Qualifier::If(condition) => format!(" if {}", condition.at_least(Precedence::Or)),
    });
    item.to_string() + &clauses.collect::<String>()
}
