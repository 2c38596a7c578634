//! What is known while a file is checked: its names, the place being checked, and the mistakes so far.

use std::cmp::Ordering;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::mistake::Mistake;
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::rules::{MAX_LOCALS, Player, Term, Type};
use crate::source::Span;
use crate::syntax;
use crate::syntax::tree::{Expr, File, FileKind, Name, OwnFunction};

/// More would bury the first ones, which matter most.
const MAX_DIAGNOSTICS: usize = 50;

/// A mistake that has been reported, so that nothing which follows from it need be.
pub struct Reported;

pub type Checked<T> = Result<T, Reported>;

/// Where an expression stands, which decides the names that it can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Constant,
    /// The first value of a `var`, which can depend on the piles.
    Setup,
    Move,
    AfterMove,
    Question,
    PositionClaim,
    Choice,
    Reach,
}

/// A type of `None` is not known, because the declaration has a mistake or has yet to be checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Constant(usize, Option<Type>),
    /// By its place among the constants, though it has no value.
    Function(usize),
    Pile(usize),
    Var(usize, Option<Type>),
    Player(Player),
}

#[derive(Clone, Debug)]
pub struct Declared {
    pub span: Span,
    pub meaning: Meaning,
    pub used: bool,
}

/// A parameter of the function whose call is being checked, with its argument and the names that this can see.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub argument: Expr,
    pub locals: Vec<String>,
    pub parameters: Arc<[Parameter]>,
}

#[derive(Clone, Debug)]
pub struct Checker {
    pub kind: FileKind,
    pub globals: IndexMap<String, Declared>,
    pub locals: Vec<String>,
    pub parameters: Arc<[Parameter]>,
    /// Those that can be called, by their places among the constants.
    pub functions: FxHashMap<usize, Arc<OwnFunction>>,
    /// How deep the expression that is being checked lies, with its calls unfolded.
    pub depth: usize,
    /// How many parts of expressions the calls have added so far.
    pub unfolded: usize,
    /// The items of each varied set, by its place among the constants.
    pub varied_sets: FxHashMap<usize, Vec<Term>>,
    pub context: Context,
    pub has_piles: bool,
    /// Whether the start has more than one pile.
    pub several_piles: bool,
    /// A game that is still being typed may lack statements and names.
    pub draft: bool,
    pub unread: Vec<Span>,
    /// The words of those statements, in lower case.
    pub unread_words: FxHashSet<String>,
    /// Uses that matched a name only by ignoring case.
    pub loose_matches: Vec<Span>,
    loop_names: FxHashSet<String>,
    diagnostics: Vec<Diagnostic>,
    failed: bool,
}

impl Checker {
    pub fn new(file: &File) -> Checker {
        let words =
            file.unread.iter().flat_map(|span| span.text().split(|c: char| !c.is_alphanumeric() && c != '_'));
        Checker {
            kind: file.kind(),
            globals: IndexMap::new(),
            locals: Vec::new(),
            parameters: Arc::new([]),
            functions: FxHashMap::default(),
            depth: 0,
            unfolded: 0,
            varied_sets: FxHashMap::default(),
            context: Context::Constant,
            has_piles: false,
            several_piles: false,
            draft: false,
            unread: file.unread.clone(),
            unread_words: words.map(str::to_lowercase).collect(),
            loose_matches: Vec::new(),
            loop_names: FxHashSet::default(),
            failed: file.diagnostics.iter().any(Diagnostic::is_error),
            diagnostics: file.diagnostics.clone(),
        }
    }

    /// For trying a fix, in which a word of some other faulty line must not pass for a name.
    pub fn strict(file: &File) -> Checker {
        Checker {
            unread: Vec::new(),
            unread_words: file.unread.iter().flat_map(syntax::likely_names).collect(),
            ..Checker::new(file)
        }
    }

    pub fn report(&mut self, mistake: Mistake, span: &Span) -> Reported {
        self.add(mistake.diagnostic(span));
        Reported
    }

    pub fn add(&mut self, diagnostic: Diagnostic) {
        let first_error = diagnostic.is_error() && !self.failed;
        self.failed |= diagnostic.is_error();
        if (first_error || !self.is_full()) && !self.diagnostics.contains(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    pub fn is_full(&self) -> bool {
        self.diagnostics.len() >= MAX_DIAGNOSTICS
    }

    /// Reports an error and goes on; only a limit ends the checking.
    pub fn absorb<T>(&mut self, result: Fallible<T>) -> Fallible<Checked<T>> {
        match result {
            Err(Failure::Wrong(diagnostics)) => {
                diagnostics.into_iter().for_each(|diagnostic| self.add(diagnostic));
                Ok(Err(Reported))
            }
            other => other.map(Ok),
        }
    }

    pub fn declare(&mut self, name: &Name, meaning: Meaning) {
        if let Some(first) = self.globals.get(name.text()) {
            self.report(Mistake::DeclaredTwice(first.span.clone()), &name.0);
        } else {
            self.globals
                .insert(name.text().to_owned(), Declared { span: name.0.clone(), meaning, used: false });
        }
    }

    /// Brings a `for` variable into scope, and gives its slot. Only the first one too many is reported.
    pub fn bind(&mut self, name: &Name) -> Checked<usize> {
        let slot = self.locals.len();
        self.loop_names.insert(name.text().to_owned());
        self.locals.push(name.text().to_owned());
        match slot.cmp(&MAX_LOCALS) {
            Ordering::Less => Ok(slot),
            Ordering::Equal => Err(self.report(Mistake::TooManyLoops, &name.0)),
            Ordering::Greater => Err(Reported),
        }
    }

    /// Checks something in a context of its own, and forgets the `for` variables that it binds.
    pub fn within<T>(&mut self, context: Context, check: impl FnOnce(&mut Checker) -> T) -> T {
        let (outer, depth) = (std::mem::replace(&mut self.context, context), self.locals.len());
        let checked = check(self);
        self.context = outer;
        self.locals.truncate(depth);
        checked
    }

    /// Checks every item, even after a mistake in one.
    pub fn each<I, T>(
        &mut self,
        items: impl IntoIterator<Item = I>,
        mut check: impl FnMut(&mut Checker, I) -> Checked<T>,
    ) -> Checked<Vec<T>> {
        let checked: Vec<Checked<T>> = items.into_iter().map(|item| check(self, item)).collect();
        checked.into_iter().collect()
    }

    /// Hands over the result with its warnings, or else everything that is wrong, in the order of the file.
    pub fn conclude<T>(&mut self, result: Checked<T>) -> Fallible<(T, Vec<Diagnostic>)> {
        for span in std::mem::take(&mut self.loose_matches) {
            if self.loop_names.contains(span.text()) {
                self.report(Mistake::OutsideItsLoop, &span);
            }
        }
        let mut diagnostics = std::mem::take(&mut self.diagnostics);
        diagnostics.sort_by_key(|diagnostic| diagnostic.span().map(|span| span.bytes().start));
        match (std::mem::take(&mut self.failed), result) {
            (false, Ok(value)) => Ok((value, diagnostics)),
            _ => Err(Failure::Wrong(diagnostics)),
        }
    }
}
