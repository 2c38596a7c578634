//! What checking one file finds.

use serde::Serialize;

use super::required::RequiredClaims;
use crate::budget::Stop;
use crate::diagnostic::{Diagnostic, Severity};
use crate::failure::Failure;
use crate::session::{Claim, Context, Exit, Facts, Findings, Flags, Host};
use crate::session::{diagnostics_json, diagnostics_of, in_reading_order, judge, puzzle};
use crate::syntax::tree::File;

pub struct Checked {
    pub path: String,
    pub title: Option<String>,
    pub findings: Findings,
    /// What became of the teacher's claims. Empty if the file is too faulty to test.
    pub required: Vec<Claim>,
    pub diagnostics: Vec<Diagnostic>,
    /// What ended the check of the file's own claims.
    pub failure: Option<Failure>,
    /// What kept some of the teacher's claims from being tested.
    misfit: Option<Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FileStatus {
    Ok,
    Refuted,
    Undecided,
    Error,
}

impl FileStatus {
    pub fn key(self) -> &'static str {
        match self {
            FileStatus::Ok => "ok",
            FileStatus::Refuted => "refuted",
            FileStatus::Undecided => "undecided",
            FileStatus::Error => "error",
        }
    }
}

impl Checked {
    /// The file has limits of its own. So have the teacher's claims, which the file cannot then starve.
    pub(super) fn of(
        host: &dyn Host,
        flags: &Flags,
        path: String,
        file: Result<&File, &Failure>,
        demands: Option<&RequiredClaims>,
    ) -> Checked {
        let mut context = Context::new(host, flags.clone());
        let (findings, failure) =
            match file.map_err(Failure::clone).and_then(|file| judge(&mut context, file)) {
                Ok(findings) => (findings, None),
                Err(failure) => {
                    let rest =
                        file.ok().and_then(|file| puzzle::check_the_rest(&mut context, file, &failure));
                    (rest.unwrap_or_default(), Some(failure))
                }
            };
        let (required, misfit) = match (demands.zip(file.ok()), &failure) {
            (None, _) | (_, Some(Failure::Wrong(_) | Failure::Stopped(Stop::Cancelled))) => {
                (Vec::new(), None)
            }
            (Some((demands, file)), _) => {
                let stop = if let Some(Failure::Stopped(stop)) = failure { Some(stop) } else { None };
                demands.test(&mut Context::new(host, flags.clone()), file, stop)
            }
        };
        context.warn(failure.iter().chain(&misfit).flat_map(diagnostics_of));
        let (title, diagnostics) = (file.ok().and_then(File::title), in_reading_order(context.diagnostics));
        Checked { path, title: title.map(String::from), findings, required, diagnostics, failure, misfit }
    }

    pub(super) fn was_cancelled(&self) -> bool {
        self.failures().any(|failure| matches!(failure, Failure::Stopped(Stop::Cancelled)))
    }

    fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.failure.iter().chain(&self.misfit)
    }

    /// Its own, then the teacher's.
    pub fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.findings.claims.iter().chain(&self.required)
    }

    pub fn status(&self) -> FileStatus {
        match self.exit() {
            Exit::Done => FileStatus::Ok,
            Exit::Stopped => FileStatus::Undecided,
            Exit::Refuted => FileStatus::Refuted,
            Exit::Wrong => FileStatus::Error,
        }
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|each| each.severity == severity).count()
    }
}

#[derive(Serialize)]
struct FileJson<'a, Diagnostics, Summary> {
    path: &'a str,
    status: FileStatus,
    errors: Diagnostics,
    warnings: Diagnostics,
    claims: Vec<ClaimJson<'a>>,
    title: Option<&'a str>,
    summary: &'a Summary,
}

#[derive(Serialize)]
struct ClaimJson<'a> {
    #[serde(flatten)]
    claim: &'a Claim,
    teacher: bool,
}

impl Facts for Checked {
    fn json(&self) -> impl Serialize {
        let own = self.findings.claims.len();
        FileJson {
            path: &self.path,
            status: self.status(),
            errors: diagnostics_json(&self.diagnostics, Severity::Error),
            warnings: diagnostics_json(&self.diagnostics, Severity::Warning),
            claims: self
                .claims()
                .enumerate()
                .map(|(place, claim)| ClaimJson { claim, teacher: place >= own })
                .collect(),
            title: self.title.as_deref(),
            summary: &self.findings.summary,
        }
    }

    fn exit(&self) -> Exit {
        self.claims().map(Claim::exit).chain(self.failures().map(Failure::exit)).max().unwrap_or_default()
    }
}
