//! The one game that is played or drawn, solved if it can be.

use crate::budget::{Budget, Stop};
use crate::catalogue::message;
use crate::diagnostic::Diagnostic;
use crate::failure::Fallible;
use crate::judge::{Member, Rulebook};
use crate::session::{Context, game, limit_message};
use crate::syntax::tree::File;
use crate::tutor::play::Adviser;

/// The steps given to solving a game that seems to have no end, unless `--timeout` asks for more.
const PATIENCE: u64 = 100_000_000;
/// The seconds that are still given to playing or drawing a game, when solving it has taken all the time.
const GRACE: f64 = 2.0;

pub struct Subject {
    pub member: Member,
    pub adviser: Adviser,
    pub rulebook: Rulebook,
    /// With the values of `--set`.
    pub title: String,
}

impl Subject {
    /// Where a limit stops the solving, the context gets a new budget for the work that can still be done.
    pub fn of(context: &mut Context, file: &File) -> Fallible<Subject> {
        let started = context.host.clock();
        let family = game::open(context, file)?;
        let mut member = game::only_member(&family, &context.budget)?;
        let rulebook = Rulebook::of(&family, &context.budget);
        // The member alone holds the solver now, so that dropping it frees the tables.
        drop(family);
        let is_endless = member.game().may_be_endless() && context.flags.timeout.is_none();
        let budget = if is_endless { context.budget.trial(PATIENCE) } else { Budget::clone(&context.budget) };
        let fault = member.solver.value(&member.start, &budget).err();
        if let Some(fault) = &fault {
            match fault.stop() {
                Some(Stop::Steps(_)) if is_endless => {}
                None if fault.is_growth() => {}
                Some(Stop::Cancelled) | None => return Err(fault.clone().into()),
                Some(stop) => {
                    context.warn([Diagnostic::note(message!("play-not-solved")).help(limit_message(stop))])
                }
            }
            drop(member);
            let most_spent = context.flags.seconds().map_or(0.0, |seconds| seconds - GRACE);
            context.restart_clock((context.host.clock() - started).min(most_spent).max(0.0));
            member = game::only_member(&game::open(context, file)?, &context.budget)?;
        }
        let settings = context.flags.settings.iter().map(|each| format!("{} = {}", each.name, each.value));
        let title =
            file.title().map(str::to_owned).into_iter().chain(settings).collect::<Vec<_>>().join(", ");
        Ok(Subject { adviser: Adviser::new(&member.solver, fault.is_none()), member, rulebook, title })
    }
}
