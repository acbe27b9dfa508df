//! Starts processes from a thread that lasts.
//!
//! A worker asks Linux to kill it when its parent ends, and for that the parent is the *thread* that started it. The
//! threads that work on a submission end with it, and would take their workers along.

use std::io;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Sender};
use std::thread;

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
