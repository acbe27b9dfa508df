//! Starts processes from a thread that lasts.
//!
//! A worker asks Linux to kill it when its parent ends, and for that the parent is the *thread* that started it. The
//! threads that work on a submission end with it, and would take their workers along.

use std::ffi::OsString;
use std::io;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Sender};
use std::thread;

/// From HIP 7.16 on, streams of all priorities share hardware queues unless this variable is 0. Specs give a stream a
/// priority to get it a queue of its own, so that holding it holds no other.
const IGNORE_PRIORITY: &str = "DEBUG_HIP_IGNORE_STREAM_PRIORITY";
/// `HIPSPEC_WORKER_LD_PRELOAD` and the like set a variable for workers alone. What a runtime needs to load could break
/// the preprocessor that the parent starts, and a sanitizer would slow the parent down.
const FOR_WORKERS: &str = "HIPSPEC_WORKER_";

/// The variables that a worker gets on top of the parent's.
pub fn worker_environment() -> impl Iterator<Item = (OsString, OsString)> {
    let priority = std::env::var_os(IGNORE_PRIORITY).is_none().then(|| (IGNORE_PRIORITY.into(), "0".into()));
    let own = |(name, value): (OsString, _)| Some((name.to_str()?.strip_prefix(FOR_WORKERS)?.into(), value));
    priority.into_iter().chain(std::env::vars_os().filter_map(own))
}

/// Who starts a worker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parentage {
    Pool,
    /// Another worker, whose environment and process group it keeps.
    Worker,
}

/// Dropping it kills the workers that it has started.
pub(super) struct Launcher(Sender<(Command, Sender<io::Result<Child>>)>);

impl Launcher {
    pub fn new() -> io::Result<Launcher> {
        let (sender, commands) = mpsc::channel::<(Command, Sender<io::Result<Child>>)>();
        thread::Builder::new().name("launcher".to_owned()).spawn(|| {
            for (mut command, reply) in commands {
                let _ = reply.send(command.spawn());
            }
        })?;
        Ok(Launcher(sender))
    }

    pub fn spawn(&self, command: Command) -> io::Result<Child> {
        let (reply, child) = mpsc::channel();
        self.0.send((command, reply)).map_err(io::Error::other)?;
        child.recv().map_err(io::Error::other)?
    }
}
