//! A solver that outlasts its command, so that the next one on the same game need not begin again.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use crate::budget::Limits;
use crate::rules::{Fault, Rules};
use crate::solve::{Approach, Solver};
use crate::syntax::tree::{File, StatementKind};

#[derive(Default)]
pub struct LastSolved {
    /// The limits that the solver keeps to, and the lines that its errors would point at.
    setting: RefCell<String>,
    /// With all that it was made from, written out: `--set` and a question can both change the lowered rules.
    solver: RefCell<Option<(String, Rc<Solver>)>>,
}

impl LastSolved {
    /// Forgets the solver, unless only the file's questions have changed.
    pub fn turn_to(&self, file: &File, limits: Limits) {
        use StatementKind::{Ask, Expect, Strategy};
        let rules =
            file.statements.iter().filter(|each| !matches!(each.kind, Ask(_) | Expect(_) | Strategy(_)));
        let places: Vec<_> = rules.map(|rule| (rule.span.bytes(), rule.span.text())).collect();
        let setting = format!("{:?}", (limits, &file.span.source().name, places));
        if self.setting.replace(setting) != *self.setting.borrow() {
            self.forget();
        }
    }

    pub fn forget(&self) {
        self.solver.take();
    }

    /// The kept solver if it is for these rules, or else a new one, which is then kept.
    pub(super) fn solver(
        &self,
        rules: Rules,
        approach: Approach,
        new: impl FnOnce(Rules) -> Result<Rc<Solver>, Fault>,
    ) -> Result<Rc<Solver>, Fault> {
        let wanted = format!("{approach:?} {rules:?}");
        let kept =
            self.solver.take().filter(|(made_from, solver)| *made_from == wanted && !solver.is_partial());
        let solver = kept.map_or_else(|| new(rules), |(_, solver)| Ok(solver))?;
        self.solver.replace(Some((wanted, Rc::clone(&solver))));
        Ok(solver)
    }
}

impl fmt::Debug for LastSolved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("LastSolved")
    }
}
