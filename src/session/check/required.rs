//! The claims of `--claims`, which every file must meet.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::budget::{Budget, Stop};
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::judge::Family;
use crate::session::files::{self, Place};
use crate::session::{Claim, Context, Grounds, Host, Status, diagnostics_of, game, judge};
use crate::syntax::tree::{self, File, FileKind, Statement, StatementKind};

/// The steps for a claim about a game that has already run into a limit.
const SECOND_CHANCE: u64 = 30_000_000;
const ROLES: [&str; 2] = ["First", "Second"];

pub struct RequiredClaims {
    path: PathBuf,
    /// Only `let`s and claims.
    file: File,
}

/// A verdict on each claim, and the worst of what kept some from being tested.
type Verdicts = (Vec<Claim>, Option<Failure>);

impl RequiredClaims {
    pub fn load(context: &mut Context, path: &Path) -> Fallible<RequiredClaims> {
        let place = files::locate(context.host, path)?;
        let mut file = files::read(context.host, &place)?;
        file.statements.retain(|statement| !matches!(statement.kind, StatementKind::Heading(..)));
        let mut problems = std::mem::take(&mut file.diagnostics);
        problems.extend(file.statements.iter().filter_map(out_of_place));
        if file.statements.iter().all(|each| !is_claim(each)) && !problems.iter().any(Diagnostic::is_error) {
            problems.push(Diagnostic::error(message!("class-no-required-claims", path)).with_own_help());
        }
        if problems.iter().any(Diagnostic::is_error) {
            return Err(Failure::Wrong(problems));
        }
        context.warn(problems);
        Ok(RequiredClaims { path: if let Place::File(found) = place { found } else { path.into() }, file })
    }

    pub fn name(&self) -> &str {
        &self.file.span.source().name
    }

    /// Whether this is the same file, however the two paths are spelt.
    pub fn is_at(&self, host: &dyn Host, path: &Path) -> bool {
        let has_same_text = |other: File| other.span.text() == self.file.span.text();
        path.file_name() == self.path.file_name()
            && files::read(host, &Place::File(path.into())).is_ok_and(has_same_text)
    }

    /// `stop` is the limit that the file has run into on its own.
    pub fn test(&self, context: &mut Context, file: &File, stop: Option<Stop>) -> Verdicts {
        let mut family = (file.kind() == FileKind::Game).then(|| self.received(context, file));
        let (mut claims, mut errors) = (Vec::new(), Vec::new());
        for statement in self.file.statements.iter().filter(|each| is_claim(each)) {
            let budget = stop.map_or(context.budget.clone(), |_| context.budget.trial(SECOND_CHANCE));
            let tested = match &mut family {
                _ if !suits(statement, file.kind()) => {
                    Ok(vec![Claim::new(&statement.span, Status::Refuted, Grounds::OtherKind(file.kind()))])
                }
                Some(Ok(family)) => on_game(family, statement, &budget),
                Some(Err(failure)) => Err(failure.clone()),
                None => self.on_other(context, file, statement),
            };
            let undecided = |grounds| vec![Claim::new(&statement.span, Status::Undecided, grounds)];
            let mut tested = match tested {
                Ok(tested) => tested,
                Err(cancelled @ Failure::Stopped(Stop::Cancelled)) => return (claims, Some(cancelled)),
                Err(Failure::Stopped(stop)) => undecided(Grounds::Limit(stop)),
                Err(failure) => {
                    errors.extend(diagnostics_of(&failure));
                    undecided(Grounds::Untestable)
                }
            };
            for claim in &mut tested {
                if let (Grounds::Limit(Stop::Steps(_)), Some(stop)) = (&claim.grounds, stop) {
                    claim.grounds = Grounds::Limit(stop);
                }
            }
            claims.extend(tested);
        }
        (claims, (!errors.is_empty()).then_some(Failure::Wrong(errors)))
    }

    fn received(&self, context: &mut Context, file: &File) -> Fallible<Family> {
        let mut family = game::open(context, file)?;
        family.program.receive(&self.file, &context.budget)?;
        // A counter-example must not call the second player First.
        let names = &mut family.program.rules.names;
        if names.players.iter().any(|name| ROLES.iter().any(|role| name.eq_ignore_ascii_case(role))) {
            Arc::make_mut(names).players = ROLES.map(String::from);
        }
        Ok(family)
    }

    /// Tests a puzzle or a trick with this claim in place of its own.
    fn on_other(&self, context: &mut Context, file: &File, claim: &Statement) -> Fallible<Vec<Claim>> {
        let mut file = file.clone();
        let lets = self.file.statements.iter().filter(|each| !is_claim(each));
        // Without `make`, the targets that the claim does not name are few.
        file.statements.retain(|each| !is_claim(each) && !matches!(each.kind, StatementKind::Make(_)));
        file.statements.extend(lets.chain([claim]).cloned());
        let mut claims = judge(context, &file)?.claims;
        claims.retain(|tested| tested.span == claim.span);
        Ok(claims)
    }
}

/// The family keeps what it has solved from one claim to the next.
fn on_game(family: &mut Family, statement: &Statement, budget: &Budget) -> Fallible<Vec<Claim>> {
    let program = &mut family.program;
    (program.asks, program.claims) = match &statement.kind {
        StatementKind::Ask(ask) => (vec![program.check_ask(ask, &statement.span)?], Vec::new()),
        _ => (Vec::new(), vec![program.check_claim(statement)?]),
    };
    Ok(game::examine(family, budget)?.1)
}

fn is_claim(statement: &Statement) -> bool {
    use StatementKind::*;
    matches!(statement.kind, Expect(_) | Ask(_) | Strategy(_) | Answer { .. })
}

fn suits(claim: &Statement, kind: FileKind) -> bool {
    use tree::Claim::*;
    match claim.kind {
        StatementKind::Expect(Possible(_) | Impossible(_)) | StatementKind::Answer { .. } => {
            kind == FileKind::Puzzle
        }
        StatementKind::Expect(Reveals(..)) => kind == FileKind::Trick,
        StatementKind::Expect(Condition(..)) => kind != FileKind::Puzzle,
        _ => kind == FileKind::Game,
    }
}

fn out_of_place(statement: &Statement) -> Option<Diagnostic> {
    let problem = match &statement.kind {
        StatementKind::Ask(ask) if ask.expected.is_none() => message!("class-question-without-answer"),
        StatementKind::Let(..) => return None,
        _ if is_claim(statement) => return None,
        _ => message!("class-rules-among-claims"),
    };
    Some(Diagnostic::error(problem).at(&statement.span).with_own_help())
}
