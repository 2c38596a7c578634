//! Watching long work: the time limit, the progress bar and Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Once, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::budget::{Progress, Stop, Watcher};
use crate::catalogue::{Language, count, message};

/// The exit code of a program that was interrupted.
pub const INTERRUPTED: u8 = 130;
/// Work that is done sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const BETWEEN_DRAWINGS: Duration = Duration::from_millis(100);
/// After this many presses of Ctrl-C that the work has not heeded, the next ends the program.
const MOST_PRESSES: u8 = 4;

static PRESSES: AtomicU8 = AtomicU8::new(0);

/// Makes Ctrl-C stop the work and not the program. This starts a thread, so quick commands go without.
pub fn catch_ctrl_c() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        // If this fails, Ctrl-C keeps its usual meaning.
        let _ = ctrlc::set_handler(|| {
            if PRESSES.fetch_add(1, Relaxed) >= MOST_PRESSES {
                std::process::exit(INTERRUPTED.into());
            }
        });
    });
}

/// Whether Ctrl-C was pressed since this was last asked.
pub fn take_interruption() -> bool {
    PRESSES.swap(0, Relaxed) > 0
}

/// The one progress bar, which all the work of a command shares.
#[derive(Default)]
pub struct Watch {
    /// Work on other threads shows its progress too.
    pub language: OnceLock<Language>,
    shown: Mutex<Option<(ProgressBar, Instant)>>,
}

impl Watch {
    pub fn clear(&self) {
        if let Some((bar, _)) = self.shown.lock().ok().and_then(|mut shown| shown.take()) {
            bar.finish_and_clear();
            if cfg!(unix) && !bar.is_hidden() && PRESSES.load(Relaxed) > 0 {
                // The terminal's `^C` took the cursor to the next line, so the bar is on the one above.
                eprint!("\u{1b}[1A\r\u{1b}[2K");
            }
        }
    }

    fn show(&self, progress: Progress, elapsed: Duration) {
        let Ok(mut shown) = self.shown.try_lock() else { return };
        let (bar, due) = shown.get_or_insert_with(|| {
            if io::stderr().is_terminal() {
                catch_ctrl_c();
            }
            (ProgressBar::new(1), Instant::now())
        });
        if Instant::now() < *due {
            return;
        }
        *due = Instant::now() + BETWEEN_DRAWINGS;
        let layout = match progress.share {
            Some(_) => "{spinner} {prefix} [{bar:24}] {percent}%, {wide_msg}",
            None => "{spinner} {prefix}: {wide_msg}",
        };
        if let Ok(style) = ProgressStyle::with_template(layout) {
            bar.set_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
        }
        let (done, total) = progress.share.unwrap_or((0, 1));
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
        let (positions, seconds) = (count(progress.positions), elapsed.as_secs());
        let so_far = match progress.positions {
            0 => message!("terminal-progress", seconds),
            _ => message!("terminal-progress-positions", positions, seconds),
        };
        self.language.get().unwrap_or(&Language::ENGLISH).during(|| {
            bar.set_prefix(message!("terminal-working").plain());
            bar.set_message(so_far.plain());
        });
    }
}

/// The clock of one budget.
pub struct Stopwatch {
    watch: Arc<Watch>,
    started: Instant,
    /// Before it was started.
    spent: Duration,
    seconds: Option<f64>,
}

impl Stopwatch {
    pub fn start(watch: &Arc<Watch>, seconds: Option<f64>, spent: f64) -> Stopwatch {
        Stopwatch {
            watch: Arc::clone(watch),
            started: Instant::now(),
            spent: Duration::from_secs_f64(spent),
            seconds,
        }
    }
}

impl Watcher for Stopwatch {
    fn poll(&self, progress: Progress) -> Result<(), Stop> {
        let elapsed = self.spent + self.started.elapsed();
        if PRESSES.load(Relaxed) > 0 {
            return Err(Stop::Cancelled);
        }
        if let Some(seconds) = self.seconds.filter(|&seconds| elapsed.as_secs_f64() > seconds) {
            return Err(Stop::Seconds(seconds));
        }
        if elapsed > PATIENCE {
            self.watch.show(progress, elapsed);
        }
        Ok(())
    }
}
