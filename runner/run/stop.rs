//! A request to end a run early.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Interrupted = 1,
    Terminated = 2,
    /// By hipspec itself, because it cannot write more results.
    Abandoned = 3,
}

#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicUsize>);

impl Stop {
    /// A `Stop` that Ctrl-C and a scheduler's signal raise, in place of ending the process.
    pub fn on_signals() -> io::Result<Stop> {
        let stop = Stop::default();
        signal_hook::flag::register_usize(SIGINT, stop.0.clone(), Stopped::Interrupted as usize)?;
        signal_hook::flag::register_usize(SIGTERM, stop.0.clone(), Stopped::Terminated as usize)?;
        if !is_ignored(SIGHUP) {
            signal_hook::flag::register_usize(SIGHUP, stop.0.clone(), Stopped::Terminated as usize)?;
        }
        Ok(stop)
    }

    pub fn abandon(&self) {
        self.0.store(Stopped::Abandoned as usize, Ordering::Relaxed);
    }

    pub fn cause(&self) -> Option<Stopped> {
        let raised = self.0.load(Ordering::Relaxed);
        [Stopped::Interrupted, Stopped::Terminated, Stopped::Abandoned]
            .into_iter()
            .find(|cause| *cause as usize == raised)
    }

    pub fn is_raised(&self) -> bool {
        self.cause().is_some()
    }
}

/// Whether whoever started this process, such as `nohup`, wants it to outlast a signal.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_none_or(|mask| mask >> (signal - 1) & 1 == 1)
}
