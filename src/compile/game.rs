//! Checks a whole game file, and gathers its statements into a program.

use std::sync::Arc;

use super::checker::{Checked, Checker, Context, Meaning, Reported};
use super::declarations::Setting;
use super::lower::Lowering;
use super::mistake::Mistake;
use super::program::Program;
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::failure::{Failure, Fallible};
use crate::rules::{Clause, Evaluator, Input, Names, On, Op, Place, Player, Rules, Target, Term, Type};
use crate::source::Span;
use crate::syntax::tree::{
    Ending, Expr, ExprKind, File, FileKind, StartPile, Statement, StatementKind, Whose,
};

/// Reports what the parser found too.
pub fn compile(file: &File, settings: &[Setting], budget: &Budget) -> Fallible<Program> {
    check_game(Checker::new(file), file, settings, budget)
}

/// The mistakes in a game that is still being typed, and so may lack its start, its moves or some names.
pub fn mistakes_in_draft(file: &File, settings: &[Setting], budget: &Budget) -> Fallible<Vec<Diagnostic>> {
    let mut checker = Checker::new(file);
    checker.draft = true;
    match check_game(checker, file, settings, budget) {
        Ok(program) => Ok(program.warnings),
        Err(Failure::Wrong(diagnostics)) => Ok(diagnostics),
        Err(stopped) => Err(stopped),
    }
}

fn check_game(mut checker: Checker, file: &File, settings: &[Setting], budget: &Budget) -> Fallible<Program> {
    checker.statements(file);
    let mut names = checker.declare_parts(file);
    let declarations = checker.constants(file, settings, budget)?;
    let (piles, vars) = (checker.piles(file), checker.vars(file, &mut names));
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
        allows_negatives: false,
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
    super::traps::find(file, &program).into_iter().for_each(|warning| checker.add(warning));

    ((), program.warnings) = checker.conclude(if whole { Ok(()) } else { Err(Reported) })?;
    let unused = checker.globals.values().filter(|declared| match declared.meaning {
        Meaning::Constant(..) | Meaning::Var(..) => !declared.used,
        Meaning::Pile(_) | Meaning::Player(_) => false,
    });
    program.unused = unused.map(|declared| declared.span.clone()).collect();
    program.written = program.rules.clone();
    Lowering::new(&program.declarations.values, budget).rules(&mut program.rules)?;
    Ok(Program { checker, ..program })
}

fn start_of(file: &File) -> Option<(&[StartPile], &Span)> {
    file.statements.iter().find_map(|statement| match &statement.kind {
        StatementKind::Start(piles) => Some((&piles[..], &statement.span)),
        _ => None,
    })
}

impl Checker {
    /// Declares the players, the named piles and the `var`s.
    fn declare_parts(&mut self, file: &File) -> Names {
        let mut names =
            Names { players: ["First".into(), "Second".into()], piles: Vec::new(), vars: Vec::new() };
        for statement in &file.statements {
            match &statement.kind {
                StatementKind::Players(first, second) => {
                    self.declare(first, Meaning::Player(Player::First));
                    self.declare(second, Meaning::Player(Player::Second));
                    names.players = [first.text().into(), second.text().into()];
                }
                StatementKind::Var(name, _) => {
                    self.declare(name, Meaning::Var(names.vars.len(), None));
                    names.vars.push((name.text().into(), Type::Number));
                }
                _ => {}
            }
        }
        let piles = start_of(file).map_or(&[][..], |(piles, _)| piles);
        for (index, pile) in piles.iter().enumerate() {
            pile.name.iter().for_each(|name| self.declare(name, Meaning::Pile(index)));
        }
        if piles.iter().any(|pile| pile.name.is_some()) {
            names.piles =
                piles.iter().map(|pile| pile.name.as_ref().map(|name| name.text().into())).collect();
        }
        // With no `var` either, the missing start is the one mistake to report.
        self.has_piles =
            start_of(file).is_some() || names.vars.is_empty() || self.draft || !self.unread.is_empty();
        self.several_piles = match piles {
            [StartPile { value: Expr { kind: ExprKind::List(items), .. }, .. }] => items.len() > 1,
            _ => piles.len() > 1,
        };
        names
    }

    fn piles(&mut self, file: &File) -> Checked<Option<Clause>> {
        let Some((piles, statement)) = start_of(file) else { return Ok(None) };
        let named = piles.iter().any(|pile| pile.name.is_some());
        let terms = self.each(piles, |checker, pile| {
            if named { checker.number(&pile.value) } else { checker.number_or_items(&pile.value) }
        })?;
        let ends = piles.first().zip(piles.last());
        let span = ends.map_or(statement.clone(), |(first, last)| first.value.span.to(&last.value.span));
        Ok(Some(Clause { term: Term::apply(Op::Gather, terms, &span), span }))
    }

    fn vars(&mut self, file: &File, names: &mut Names) -> Checked<Vec<Clause>> {
        let vars = file.statements.iter().filter_map(|statement| match &statement.kind {
            StatementKind::Var(name, value) => Some((name, value)),
            _ => None,
        });
        self.each(vars.enumerate(), |checker, (index, (name, value))| {
            let (term, kind) = checker.within(Context::Setup, |checker| checker.expr(value))?;
            names.vars[index].1 = kind;
            if let Some(declared) =
                checker.globals.get_mut(name.text()).filter(|declared| declared.span == name.0)
            {
                declared.meaning = Meaning::Var(index, Some(kind));
            }
            Ok(Clause { term, span: value.span.clone() })
        })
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
            (false, true) => Mistake::NoStart,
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
