//! A loop over the family for each `ask`, and the line that it prints.

use super::code::{Code, Qualifier, comprehension};
use super::position::{Arguments, Piles, each_pile};
use super::survey::Sweep;
use super::terms::{Bindings, Helper, Translated};
use super::{Mistake, ScriptLine, Translator};
use crate::catalogue::message;
use crate::compile::{Ask, Gather};
use crate::rules::{self, Term};

impl Translator<'_> {
    pub fn questions(&mut self) -> Translated<Vec<ScriptLine>> {
        let (asks, mut lines) = (&self.family.program.asks, Vec::new());
        if asks.is_empty() {
            return self.winner();
        }
        for (ask, sweep) in asks.iter().zip(self.survey.sweeps.clone()) {
            if let Some((place, last)) = sweep.cut.filter(|_| lines.is_empty()) {
                let name = &self.names.varied[place];
                lines.push(ScriptLine::Comment(message!("export-open-range", name, last)));
            }
            lines.extend(self.ask(ask, &sweep)?.map(ScriptLine::Code));
        }
        Ok(lines)
    }

    /// What a file with no `ask` leaves one wondering.
    fn winner(&mut self) -> Translated<Vec<ScriptLine>> {
        let (program, mut lines) = (&self.family.program, Vec::new());
        if let Some((_, varied)) = self.family.free_names().first() {
            return Err(Mistake::NoQuestion.at(&varied.span));
        }
        for (value, name) in self.family.first_values().into_iter().zip(&self.names.varied) {
            lines.push(format!("{name} = {value}"));
        }
        let (start, [first, second]) = (self.start(None)?, &program.names().players);
        let results = [first, second, "draw"].map(Code::string);
        let winner = self.by_winner(results, Bindings::at(&start, &program.rules.ending_span))?;
        lines.push(format!("print(\"winner:\", {winner})"));
        Ok(lines.into_iter().map(ScriptLine::Code).collect())
    }

    fn start(&mut self, from: Option<&rules::Clause>) -> Translated<Arguments> {
        let (program, mut start) = (&self.family.program, self.here.clone());
        if let Some(rules::Clause { term, span }) =
            from.or(self.family.setup.at.as_ref()).or(program.piles.as_ref())
        {
            let scope = Bindings::at(&start, span);
            start.piles = match (&start.piles, each_pile(term)) {
                (Piles::Apart(_), Some(piles)) => {
                    Piles::Apart(piles.iter().map(|pile| self.term(pile, scope)).collect::<Translated<_>>()?)
                }
                _ if term.has_items() => Piles::Together(self.term(term, scope)?),
                _ => Piles::Together(self.values(term, scope)?),
            };
        }
        for part in [&mut start.played, &mut start.last, &mut start.earlier].into_iter().flatten() {
            *part = Code::number(0);
        }
        start.used = start.used.map(|_| Code::tuple(&[]));
        for (place, rules::Clause { term, span }) in program.vars.iter().enumerate() {
            start.vars[place] = self.term(term, Bindings::at(&start, span))?;
        }
        Ok(start)
    }

    fn ask(&mut self, ask: &Ask, sweep: &Sweep) -> Translated<[String; 2]> {
        let start = self.start(ask.members.from.as_ref())?;
        let scope = Bindings::at(&start, &ask.question);
        let mut clauses = Vec::new();
        for (place, runs) in &sweep.names {
            clauses.extend(self.loop_over(*place, runs, scope)?);
        }
        let mut conditions = Vec::new();
        if let Some(filter) = &ask.members.filter {
            conditions.push(self.term(&filter.term, scope)?);
        }
        if sweep.leaves_some_out {
            self.search.over = true;
            conditions.push(Code::call("over", &start.parts()).negated());
        }
        if clauses.is_empty() && (!conditions.is_empty() || ask.terms.iter().any(Term::has_items)) {
            clauses.push(Qualifier::For("i".into(), Code::atom("[0]")));
        }
        clauses.extend(Code::joined(conditions, "and").map(Qualifier::If));
        let item = match &ask.terms[..] {
            [] => Code::number(1),
            [list] if list.has_items() => {
                clauses.push(Qualifier::For("x".into(), self.values(list, scope)?));
                Code::atom("x")
            }
            [value] => self.term(value, scope)?,
            parts => {
                Code::tuple(&parts.iter().map(|part| self.term(part, scope)).collect::<Translated<Vec<_>>>()?)
            }
        };
        let comes_in_order = matches!(&sweep.names[..], [(place, runs)]
            if item.to_string() == self.names.varied[*place] && runs.is_sorted());
        let (all, keeps_repeats) = (
            comprehension(&item, &clauses),
            matches!(ask.gather, Gather::Sum | Gather::Product | Gather::Count | Gather::Each),
        );
        let found =
            if comes_in_order || keeps_repeats { format!("[{all}]") } else { format!("sorted({{{all}}})") };
        let question = ask.question.text().split_whitespace().collect::<Vec<_>>().join(" ");
        let label = Code::string(&format!("{}:", ask.label.as_ref().unwrap_or(&question)));
        Ok([format!("found = {found}"), format!("print({label}, {})", self.shown(ask.gather))])
    }

    fn loop_over(
        &mut self,
        place: usize,
        runs: &[(i64, i64)],
        scope: Bindings,
    ) -> Translated<Vec<Qualifier>> {
        let range =
            |&(low, high): &(i64, i64)| Code::call("range", &[Code::number(low), Code::number(high).plus(1)]);
        let spread = |run: &(i64, i64)| match run.0 == run.1 {
            true => Code::number(run.0),
            false => Code::atom(format!("*{}", range(run))),
        };
        let values = match runs {
            [run] if run.0 < run.1 => range(run),
            _ => Code::tuple(&Vec::from_iter(runs.iter().map(spread))),
        };
        let (name, varied) = (self.names.varied[place].clone(), &self.family.program.varied()[place]);
        let Some(parts) = &varied.dependent else { return Ok(vec![Qualifier::For(name, values)]) };
        if varied.domain.open {
            return Err(Mistake::Untranslatable.at(&varied.span));
        }
        // The runs then hold every value that it has with any of the earlier names.
        let is_among =
            parts.iter().map(|part| Ok(Code::atom(&name).with("in", &self.values(&part.term, scope)?)));
        let is_among = Code::joined(is_among.collect::<Translated<Vec<_>>>()?, "or");
        Ok([Qualifier::For(name, values)].into_iter().chain(is_among.map(Qualifier::If)).collect())
    }

    /// The arguments that print the answer.
    fn shown(&mut self, gather: Gather) -> String {
        match gather {
            Gather::All | Gather::Each => "*found".into(),
            Gather::Min(count) => format!("*found[:{count}]"),
            Gather::Max(count) => format!("*found[-{count}:]"),
            Gather::MinAndMax => "*found[:1], *found[-1:]".into(),
            Gather::Sum => "sum(found)".into(),
            Gather::Count => "len(found)".into(),
            Gather::Product => {
                format!("{} if found else \"\"", self.helped(Helper::Product, "prod", &[Code::atom("found")]))
            }
        }
    }
}
