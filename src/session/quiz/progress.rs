//! XP and accuracy by topic, kept between runs in one small file.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::catalogue::{Message, message};
use crate::diagnostic::Diagnostic;
use crate::session::{Host, files};
use crate::tutor::quiz::XP;

/// In the data folder.
const NAME: &str = "progress.json";
const VERSION: u64 = 1;
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u64,
    pub xp: u64,
    pub topics: BTreeMap<String, TopicScore>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TopicScore {
    pub asked: u64,
    pub right: u64,
}

/// The progress as last seen, and the answers that have not reached the file.
#[derive(Default)]
pub struct ProgressFile {
    saved: Progress,
    unsaved: Vec<(&'static str, bool)>,
    has_warned: bool,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress { version: VERSION, xp: 0, topics: BTreeMap::new() }
    }
}

impl ProgressFile {
    pub fn add(&mut self, topic: &'static str, right: bool) {
        self.unsaved.push((topic, right));
    }

    pub fn progress(&self) -> Progress {
        let mut progress = self.saved.clone();
        for &(topic, right) in &self.unsaved {
            let tally = progress.topics.entry(topic.into()).or_default();
            tally.asked = tally.asked.saturating_add(1);
            tally.right = tally.right.saturating_add(right.into());
            progress.xp = progress.xp.saturating_add(XP * u64::from(right));
        }
        progress
    }

    /// Adds the new answers to what the file holds now, as another quiz may have changed it.
    /// Trouble with the file never stops a quiz: it gives warnings, and a lasting one only once.
    pub fn save(&mut self, host: &dyn Host) -> Vec<Diagnostic> {
        let _lock = host.lock_data();
        let mut warnings = Vec::new();
        if let Err(problem) = self.try_to_save(host, &mut warnings)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            warnings.push(Diagnostic::warning(problem).help(message!("quiz-unsaved-help")));
        }
        warnings
    }

    fn try_to_save(&mut self, host: &dyn Host, warnings: &mut Vec<Diagnostic>) -> Result<(), Message> {
        let path = host.data_file(NAME).map_err(|_| message!("quiz-no-folder"))?;
        self.saved = read(host, &path, warnings)?;
        if !self.unsaved.is_empty() {
            let progress = self.progress();
            let text = serde_json::to_string_pretty(&progress).unwrap_or_default() + "\n";
            files::write(host, &path, text.as_bytes()).map_err(|problem| problem.message)?;
            (self.saved, self.unsaved) = (progress, Vec::new());
        }
        Ok(())
    }
}

/// An error means that the file must be left alone.
fn read(host: &dyn Host, path: &Path, warnings: &mut Vec<Diagnostic>) -> Result<Progress, Message> {
    let bytes = match host.read(path, MOST_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Progress::default()),
        other => other.map_err(|_| message!("quiz-unread", path))?,
    };
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let json: Value = serde_json::from_slice(text).unwrap_or_default();
    if json["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(message!("quiz-newer", path));
    }
    let is_sound = |progress: &Progress| {
        progress.version == VERSION && progress.topics.values().all(|tally| tally.right <= tally.asked)
    };
    if let Some(progress) = serde_json::from_value(json).ok().filter(is_sound) {
        return Ok(progress);
    }
    let aside = set_aside(host, path).ok_or_else(|| message!("quiz-damaged", path))?;
    warnings.push(Diagnostic::warning(message!("quiz-set-aside", path = &aside)).with_own_help());
    Ok(Progress::default())
}

fn set_aside(host: &dyn Host, path: &Path) -> Option<PathBuf> {
    let mut names = (1..10_000).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let free = names.find(|name| host.entry(name).is_none())?;
    host.rename(path, &free).ok().map(|()| free)
}
