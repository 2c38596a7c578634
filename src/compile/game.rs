//! Checks a whole game file, and gathers its statements into a program.

use std::sync::Arc;

use super::checker::{Checked, Checker, Context, Meaning, Reported};
use super::declarations::Setting;
use super::fixes::{FIX_STEPS, errors_in, with_fixes};
use super::lower::Lowering;
use super::mistake::Mistake;
use super::program::Program;
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::rules::{Clause, Evaluator, Input, Jump, On, Op, Place, Rules, Target, Term};
use crate::source::Span;
use crate::syntax::tree::{
    Comparison, Ending, Expr, File, FileKind, Leap, Name, Statement, StatementKind, Step, Verdict, Whose,
};

/// Reports what the parser found too.
pub fn compile(file: &File, settings: &[Setting], budget: &Budget) -> Fallible<Program> {
    check_with_fixes(Checker::new(file), file, settings, budget)
}

/// The mistakes in a game that is still being typed, and so may lack its start, its moves or some names.
pub fn mistakes_in_draft(file: &File, settings: &[Setting], budget: &Budget) -> Fallible<Vec<Diagnostic>> {
    let mut checker = Checker::new(file);
    checker.draft = true;
    match check_with_fixes(checker, file, settings, budget) {
        Ok(program) => Ok(program.warnings),
        Err(Failure::Wrong(diagnostics)) => Ok(diagnostics),
        Err(stopped) => Err(stopped),
    }
}

fn check_with_fixes(
    checker: Checker,
    file: &File,
    settings: &[Setting],
    budget: &Budget,
) -> Fallible<Program> {
    let errors_of = |draft: &File| {
        errors_in(check_game(Checker::strict(draft), draft, settings, &budget.trial(FIX_STEPS)))
    };
    with_fixes(check_game(checker, file, settings, budget), file, errors_of)
}

fn check_game(mut checker: Checker, file: &File, settings: &[Setting], budget: &Budget) -> Fallible<Program> {
    checker.statements(file);
    let mut names = checker.declare_parts(file);
    let declarations = checker.constants(file, settings, budget)?;
    let (piles, vars) = (checker.piles(file), checker.vars(file, settings, &mut names));
    let mut whole = piles.is_ok() && vars.is_ok();
    let rules = Rules {
        names: Arc::new(names),
        moves: Vec::new(),
        requires: Vec::new(),
        verdicts: Vec::new(),
        targets: Vec::new(),
        ending: Ending::default(),
        ending_span: file.span.clone(),
        never_repeat_opponent: false,
        never_repeat_own: false,
        allows_negatives: file
            .statements
            .iter()
            .any(|statement| matches!(statement.kind, StatementKind::AllowNegatives)),
        jumps: Vec::new(),
    };
    let mut program = Program {
        title: file.title().map(str::to_owned),
        told: None,
        written: rules.clone(),
        rules,
        piles: piles.unwrap_or_default(),
        vars: vars.unwrap_or_default(),
        asks: Vec::new(),
        claims: Vec::new(),
        warnings: Vec::new(),
        unused: Vec::new(),
        named_winners: Vec::new(),
        declarations,
        checker: Checker::new(file),
    };
    if whole && program.needs(program.piles.iter().chain(&program.vars).map(|clause| &clause.term)) == 0 {
        let start = program.start(None, program.constants(), &mut Evaluator::new(budget));
        whole &= checker.absorb(start.map_err(Failure::from))?.is_ok();
    }
    for statement in &file.statements {
        whole &= checker.statement(statement, &mut program).is_ok();
    }
    whole &= checker.is_complete(file);
    checker.scoring(&program.rules, whole);
    super::traps::find(file, &program, budget).into_iter().for_each(|warning| checker.add(warning));

    ((), program.warnings) = checker.conclude(if whole { Ok(()) } else { Err(Reported) })?;
    let unused = checker.globals.values().filter(|declared| match declared.meaning {
        Meaning::Constant(..) | Meaning::Function(_) | Meaning::Var(..) => !declared.used,
        Meaning::Pile(_) | Meaning::Player(_) => false,
    });
    program.unused = unused.map(|declared| declared.span.clone()).collect();
    program.written = program.rules.clone();
    Lowering::new(&program.declarations.values, budget).rules(&mut program.rules)?;
    Ok(Program { checker, ..program })
}

/// The first line of moves, if the game only adds on its way to a target.
fn race_moves(file: &File) -> Option<Span> {
    let kinds = || file.statements.iter().map(|statement| &statement.kind);
    let only_adds = kinds().all(|kind| match kind {
        StatementKind::Moves { on, moves } => {
            on.is_none() && moves.iter().all(|one| matches!(one.step, Step::Add(_)))
        }
        StatementKind::Move(_) | StatementKind::Vary(..) => false,
        _ => true,
    });
    let is_race =
        only_adds && kinds().any(|kind| matches!(kind, StatementKind::Target { watched: None, .. }));
    let moves =
        file.statements.iter().find(|statement| matches!(statement.kind, StatementKind::Moves { .. }));
    moves.filter(|_| is_race).map(|moves| moves.span.clone())
}

impl Checker {
    /// A win for that player's own move, and a loss for the other's.
    fn named_winner(
        &mut self,
        name: &Name,
        condition: &Expr,
        span: &Span,
        program: &mut Program,
    ) -> Checked<()> {
        let (player, term) =
            (self.player(name), self.within(Context::AfterMove, |checker| checker.condition(condition)));
        let (player, term) = (player?, term?);
        for (verdict, sign) in [(Verdict::Win, Comparison::Equal), (Verdict::Lose, Comparison::Unequal)] {
            let moved = Term::apply(
                Op::Compare(sign),
                [Term::Read(Input::Mover), Term::Number(player.number())],
                span,
            );
            let term = Term::apply(Op::And, [moved, term.clone()], span);
            program.rules.verdicts.push((verdict, Clause { term, span: span.clone() }));
        }
        program.named_winners.push((player, Clause { term, span: span.clone() }));
        Ok(())
    }

    fn jump(&mut self, leap: &Leap, before: &[Jump]) -> Checked<Jump> {
        let span = leap.from.span.to(&leap.to.span);
        if !self.has_piles {
            return Err(self.report(Mistake::NoPiles, &span));
        }
        let (from, to) =
            self.within(Context::Constant, |checker| (checker.number(&leap.from), checker.number(&leap.to)));
        let (from, to) = (from?, to?);
        match before
            .iter()
            .find(|other| from.as_number().is_some() && other.from.as_number() == from.as_number())
        {
            Some(other) => Err(self.report(Mistake::TwoJumps(other.span.clone()), &span)),
            None => Ok(Jump { from, to, span }),
        }
    }

    fn statement(&mut self, statement: &Statement, program: &mut Program) -> Checked<()> {
        let (span, rules) = (&statement.span, &mut program.rules);
        let after_move = |checker: &mut Checker, condition| {
            let term = checker.within(Context::AfterMove, |checker| checker.condition(condition))?;
            Ok(Clause { term, span: span.clone() })
        };
        match &statement.kind {
            StatementKind::Moves { on, moves } => {
                let on = on.as_ref().map_or(Ok(On::EachPile), |name| self.named_pile(name).map(On::Pile));
                let piles = *on.as_ref().unwrap_or(&On::EachPile);
                let moves = self.within(Context::Move, |checker| {
                    checker.each(moves, |checker, one| checker.short_move(one, piles))
                });
                rules.moves.extend(on.and(moves)?);
            }
            StatementKind::Move(long) => {
                rules.moves.push(self.within(Context::Move, |checker| checker.long_move(long, span))?)
            }
            StatementKind::Require(condition) => rules.requires.push(after_move(self, condition)?),
            StatementKind::EndIf(verdict, condition) => {
                rules.verdicts.push((*verdict, after_move(self, condition)?))
            }
            StatementKind::Target { watched, sign, goal } => {
                let (watched, goal) = self.within(Context::AfterMove, |checker| {
                    let watched = match watched {
                        Some(watched) => checker.number(watched),
                        None if checker.has_piles => Ok(Term::Read(Input::Total)),
                        None => Err(checker.report(Mistake::NoPiles, span)),
                    };
                    (watched, checker.number(goal))
                });
                rules.targets.push(Target {
                    watched: watched?,
                    sign: *sign,
                    goal: goal?,
                    span: span.clone(),
                });
            }
            StatementKind::NamedWinner(name, condition) => {
                self.named_winner(name, condition, span, program)?
            }
            StatementKind::Jumps(leaps) => {
                self.each(leaps, |checker, leap| {
                    checker.jump(leap, &rules.jumps).map(|jump| rules.jumps.push(jump))
                })?;
            }
            StatementKind::Told(words) => {
                program.told =
                    Some(program.told.take().map_or(words.clone(), |before| format!("{before} {words}")));
            }
            StatementKind::Ending(ending) => (rules.ending, rules.ending_span) = (*ending, span.clone()),
            StatementKind::NeverRepeat(Whose::Opponent) => rules.never_repeat_opponent = true,
            StatementKind::NeverRepeat(Whose::Own) => rules.never_repeat_own = true,
            StatementKind::Ask(ask) => program.asks.push(self.ask(ask, span)?),
            StatementKind::Expect(_) | StatementKind::Strategy(_) => {
                program.claims.push(self.claim(statement)?)
            }
            _ => {}
        }
        Ok(())
    }

    fn is_complete(&mut self, file: &File) -> bool {
        let has = |wanted: fn(&StatementKind) -> bool| {
            file.statements.iter().any(|statement| wanted(&statement.kind))
        };
        let starts = has(|kind| matches!(kind, StatementKind::Start(_) | StatementKind::Var(..)));
        let moves = has(|kind| matches!(kind, StatementKind::Moves { .. } | StatementKind::Move(_)));
        // In a game these are reported already, with the heading that would mend them.
        let other_kind = self.kind == FileKind::Game
            && has(|kind| matches!(kind, StatementKind::Use { .. } | StatementKind::Pick(..)));
        let mistake = match (starts, moves) {
            (true, true) => return true,
            _ if self.draft || other_kind || !self.unread.is_empty() => return false,
            (false, false) => Mistake::NoGame,
            (false, true) => Mistake::NoStart(race_moves(file)),
            (true, false) => Mistake::NoMoves,
        };
        let first_line = Span::new(file.span.source(), 0..0);
        self.report(mistake, file.statements.first().map_or(&first_line, |statement| &statement.span));
        false
    }

    fn scoring(&mut self, rules: &Rules, whole: bool) {
        let score = rules.effects().find(|effect| matches!(effect.place, Place::Score));
        let sure = whole && !self.draft && self.unread.is_empty();
        match (rules.is_scoring(), score) {
            (false, Some(effect)) if sure => self.add(Mistake::ScoreUnused.diagnostic(&effect.span)),
            (true, None) if sure => self.add(Mistake::NothingScores.diagnostic(&rules.ending_span)),
            _ => {}
        }
        for (_, rule) in rules.verdicts.iter().filter(|_| rules.is_scoring()) {
            self.report(Mistake::VerdictInScoringGame(rules.ending_span.clone()), &rule.span);
        }
    }
}
