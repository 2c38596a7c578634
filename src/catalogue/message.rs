//! A sentence as data: its id in the catalogue, and its arguments.

use super::text::Text;

/// Made by [`message!`].
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(super) id: &'static str,
    pub(super) attribute: Option<String>,
    pub(super) arguments: Vec<(&'static str, Argument)>,
    pub(super) is_capitalised: bool,
}

/// `message!("solve-wins-in", winner = player(name), moves = count(6))`. A bare `name` is `name = name`.
///
/// The id's first word names its file in `locales/`. Ids are written out so that a test can find them all.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::catalogue::Message::new(
            $id,
            vec![$((stringify!($name), $crate::catalogue::message!(@value $name $($value)?).into())),*],
        )
    };
}
pub(crate) use message;

impl Message {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Message {
        Message { id, attribute: None, arguments, is_capitalised: false }
    }

    /// One entry of a table that is kept as a message's attributes, such as the help for each flag.
    pub fn entry(self, key: impl Into<String>) -> Message {
        Message { attribute: Some(key.into()), ..self }
    }

    /// A phrase at the start of a sentence. A name or a piece of code that opens it keeps its own spelling.
    pub fn capitalised(self) -> Message {
        Message { is_capitalised: true, ..self }
    }

    /// The same in every language and release, so it serves as a diagnostic's code.
    pub fn id(&self) -> &'static str {
        self.id
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A number of a game, written as it can be typed. It can choose a plural form.
    Number(i128),
    /// An amount of things, with its digits grouped. It can choose a plural form.
    Count(i128),
    /// Chooses among a message's variants.
    Choice(&'static str),
    /// A player's name. The catalogue also gets its cases, as `$winner-genitive` and so on.
    Player(String),
    /// Shown as it is, and never read as markup.
    Text(Text),
    Message(Box<Message>),
    List(Joiner, Vec<Argument>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Joiner {
    And,
    Or,
    /// The same mark between each two, in any language.
    Mark(&'static str),
}

pub fn count(amount: impl TryInto<i128>) -> Argument {
    Argument::Count(amount.try_into().unwrap_or(i128::MAX))
}

pub fn choice(key: &'static str) -> Argument {
    Argument::Choice(key)
}

pub fn player(name: impl Into<String>) -> Argument {
    Argument::Player(name.into())
}

/// "a, b and c".
pub fn and<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Argument {
    list(Joiner::And, items)
}

/// "a, b or c".
pub fn or<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Argument {
    list(Joiner::Or, items)
}

/// "a, b, c".
pub fn commas<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Argument {
    parted(", ", items)
}

/// Sentences parted by spaces, or phrases by semicolons.
pub fn parted<T: Into<Argument>>(mark: &'static str, items: impl IntoIterator<Item = T>) -> Argument {
    list(Joiner::Mark(mark), items)
}

fn list<T: Into<Argument>>(joiner: Joiner, items: impl IntoIterator<Item = T>) -> Argument {
    Argument::List(joiner, items.into_iter().map(Into::into).collect())
}

macro_rules! arguments {
    ($($($kind:ty),+ => |$value:ident| $argument:expr;)*) => {
        $($(impl From<$kind> for Argument {
            fn from($value: $kind) -> Argument {
                $argument
            }
        })+)*
    };
}

arguments! {
    u8, u16, u32, u64, i32, i64 => |number| Argument::Number(number.into());
    i128 => |number| Argument::Number(number);
    &u32, &u64, &i64, &usize => |number| (*number).into();
    usize => |number| Argument::Number(number as i128);
    bool => |truth| Argument::Choice(if truth { "yes" } else { "no" });
    char => |character| character.to_string().into();
    &str, &String, String => |words| Argument::Text(words.into());
    Text => |text| Argument::Text(text);
    Message => |message| Argument::Message(Box::new(message));
    &Message => |message| message.clone().into();
}
