//! A trick being performed.

use std::sync::Arc;

use super::{Html, html};
use crate::report::Report;
use crate::session::trick::Outcome;
use crate::trick::Trick;
use crate::tutor::trick::Event;

for_the_page! {
    #[derive(Default)]
    pub struct Performance {
        /// What the user was told to do at first, which stays in view.
        script: Html,
        /// The present question, or the ending.
        latest: Html,
        /// Why the last answer would not do.
        remark: Html,
    }
}

impl Performance {
    pub fn after(&mut self, trick: &Arc<Trick>, events: &[Event]) -> Performance {
        let told = |wanted: &dyn Fn(&Event) -> bool| {
            let events = events.iter().filter(|event| !matches!(event, Event::Began) && wanted(event));
            html(Outcome::Played(Arc::clone(trick), events.cloned().collect()).document())
        };
        let is_script = |event: &Event| matches!(event, Event::Think | Event::Spoken(_));
        self.remark = told(&is_refusal);
        if let [Event::Began, ..] = events {
            (self.script, self.latest) = (told(&is_script), told(&|event| !is_script(event)));
        } else if !events.iter().all(is_refusal) {
            self.latest = told(&|event| !is_refusal(event));
        }
        self.clone()
    }
}

pub fn is_refusal(event: &Event) -> bool {
    matches!(event, Event::NotANumber | Event::NotYesOrNo | Event::Impossible(_) | Event::Baffled(_))
}
