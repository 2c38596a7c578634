//! Which statements a file of each kind can have, and which it can have only once.

use std::mem::discriminant;

use super::checker::Checker;
use super::mistake::Mistake;
use crate::syntax::tree::{Claim, File, FileKind, Statement, StatementKind};

impl Checker {
    pub fn statements(&mut self, file: &File) {
        let mut singles: Vec<&Statement> = Vec::new();
        for statement in &file.statements {
            let homes = homes(&statement.kind);
            if !homes.contains(&self.kind) {
                let heading_unread =
                    self.unread.iter().any(|span| span.bytes().start < file.statements[0].span.bytes().start);
                if !heading_unread {
                    let is_claim = matches!(statement.kind, StatementKind::Expect(_));
                    self.report(
                        Mistake::WrongKind { home: homes[0], file: self.kind, is_claim },
                        &statement.span,
                    );
                }
            } else if stands_once(&statement.kind) {
                match singles.iter().find(|first| discriminant(&first.kind) == discriminant(&statement.kind))
                {
                    Some(first) => self.add(stated_twice(first).diagnostic(&statement.span)),
                    None => singles.push(statement),
                }
            }
        }
    }
}

fn homes(statement: &StatementKind) -> &'static [FileKind] {
    use StatementKind::*;
    match statement {
        Heading(..) | Let(..) | Function(_) => &[FileKind::Game, FileKind::Puzzle, FileKind::Trick],
        Start(_) | Expect(Claim::Condition(..)) => &[FileKind::Game, FileKind::Trick],
        Use { .. } | Allow(_) | NoBrackets | WholeSteps(_) | NeedsOperation | Make(_) | Answer { .. } => {
            &[FileKind::Puzzle]
        }
        Vary(..) => &[FileKind::Game, FileKind::Puzzle],
        Expect(Claim::Possible(_) | Claim::Impossible(_)) => &[FileKind::Puzzle],
        Pick(..) | Steps { .. } | Patter(..) | Cards(_) | List(..) | Expect(Claim::Reveals(..)) => {
            &[FileKind::Trick]
        }
        _ => &[FileKind::Game],
    }
}

fn stated_twice(first: &Statement) -> Mistake {
    match first.kind {
        StatementKind::Start(_) => Mistake::TwoStarts(first.span.clone()),
        StatementKind::Ending(_) => Mistake::TwoEndings(first.span.clone()),
        _ => Mistake::StatedTwice(first.span.clone()),
    }
}

fn stands_once(statement: &StatementKind) -> bool {
    use StatementKind::*;
    matches!(statement, Start(_) | Players(..) | Ending(_) | Use { .. } | Cards(_))
}
