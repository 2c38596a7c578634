//! The time and peak memory of a whole process.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

pub struct Run {
    /// User and system time, on all cores.
    pub milliseconds: f64,
    #[allow(dead_code, reason = "not every benchmark reads it")]
    pub wall_milliseconds: f64,
    pub megabytes: f64,
    pub output: String,
}

/// The run of median time. Each must succeed.
pub fn median_of(count: usize, command: &mut Command) -> Run {
    let mut runs: Vec<Run> = (0..count).map(|_| run(command)).collect();
    runs.sort_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds));
    runs.swap_remove(count / 2)
}

#[expect(clippy::zombie_processes, reason = "`wait4` waits for it")]
fn run(command: &mut Command) -> Run {
    let began = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut output = String::new();
    child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers outlive the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage);
        usage
    };
    assert_eq!(status, 0, "{command:?} failed");
    let milliseconds = |time: libc::timeval| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3;
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Run {
        milliseconds: milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
        wall_milliseconds: began.elapsed().as_secs_f64() * 1e3,
        megabytes: usage.ru_maxrss as f64 * unit / 1e6,
        output,
    }
}
