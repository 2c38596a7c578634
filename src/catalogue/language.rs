//! The languages, and which of them is in use.

use std::cell::Cell;

/// A folder of `locales/`, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

thread_local! {
    static IN_USE: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

impl Language {
    pub const ENGLISH: Language = Language("en");
    pub const ALL: &[Language] = &[Language::ENGLISH, Language("ru")];

    /// The language of a code or a locale, such as `ru`, `ru-RU` or `ru_RU.UTF-8`.
    pub fn of(locale: &str) -> Option<Language> {
        let code = locale.split(['-', '_', '.']).next()?;
        Language::ALL.iter().copied().find(|language| language.0.eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// The language in which this thread words its messages.
    pub fn in_use() -> Language {
        IN_USE.get()
    }

    /// A front end calls this on the thread that shows things.
    pub fn take_up(self) {
        IN_USE.set(self);
    }

    /// Words something in this language, whichever is in use.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = IN_USE.replace(self);
        let result = work();
        before.take_up();
        result
    }
}
