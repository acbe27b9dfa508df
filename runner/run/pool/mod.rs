//! Runs cases in worker processes: one long-lived process per device, and never two at work on one GPU.
//!
//! The parent makes no GPU call. Each device has a `lane`, a thread that takes jobs from the `board`, hands them to its
//! worker `process` in small batches, and replaces the worker when it dies or must be retired. `judge` turns a
//! worker's report into a result. `docs/architecture.md` gives the reasons.

mod board;
mod death;
mod lane;
mod process;
mod protocol;
pub mod worker;

use std::sync::atomic::AtomicU32;
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub use protocol::Inventory;

use self::board::Board;
use self::lane::Lane;
use self::process::Worker;
use super::{Job, Judge, Placement, Stop};
use crate::base::home;
use crate::language::spec::Spec;
use crate::results::{Case, Problem, ProblemKind, RuntimeInfo};
use crate::runtime::Selection;

/// How many results may wait to be written before the lanes have to.
const BACKLOG: usize = 1024;

/// How workers are run.
#[derive(Clone, Debug)]
pub struct Settings {
    pub selection: Selection,
    pub seed: u64,
    /// For one case, clean-up included.
    pub timeout: Duration,
    /// Whether every case gets a process of its own.
    pub isolate: bool,
    /// How many failures of each spec are tried again in a fresh process.
    pub confirmations: u32,
}

impl Settings {
    /// For a worker to load the runtime, or to start a device.
    fn start_up_deadline(&self) -> Duration {
        self.timeout.max(Duration::from_secs(10))
    }
}

/// A runtime that has been seen to start.
pub struct Pool {
    settings: Settings,
    machine: Inventory,
    /// The worker that described the machine, which goes on to serve the first device.
    first: Worker,
}

/// What all the lanes share.
struct Shared<'a> {
    settings: &'a Settings,
    specs: &'a [Spec],
    judge: &'a Judge<'a>,
    board: Board,
    stop: &'a Stop,
    /// For each spec, how many of its failures have been tried again.
    confirmed: Vec<AtomicU32>,
    started: Instant,
    /// What the first worker loaded.
    runtime: &'a RuntimeInfo,
}

impl Pool {
    pub fn open(settings: Settings, stop: &Stop) -> Result<Pool, String> {
        let (first, machine) = Worker::launch(&settings)?.wait(&settings, stop)?;
        Ok(Pool { settings, machine, first })
    }

    pub fn machine(&self) -> &Inventory {
        &self.machine
    }

    /// Runs jobs on these devices and gives `take` each result as it arrives. Ends early only if `stop` is raised.
    /// Gives a problem for each device that it had to set aside.
    pub fn run(
        self,
        jobs: Vec<Job>,
        devices: &[u32],
        judge: &Judge<'_>,
        stop: &Stop,
        mut take: impl FnMut(Job, Case),
    ) -> Vec<Problem> {
        let shared = Shared {
            settings: &self.settings,
            specs: judge.specs,
            judge,
            board: Board::new(devices, jobs),
            stop,
            confirmed: judge.specs.iter().map(|_| AtomicU32::new(0)).collect(),
            started: Instant::now(),
            runtime: &self.machine.runtime,
        };
        let (sender, results) = mpsc::sync_channel(BACKLOG);
        let mut first = Some(self.first);
        std::thread::scope(|scope| {
            for &device in devices {
                let lane = Lane::new(&shared, device, first.take(), sender.clone());
                scope.spawn(|| lane.work());
            }
            drop(sender);
            results.into_iter().for_each(|(job, case)| take(job, case));
        });
        let told =
            |(device, why): (u32, String)| home::hide(&format!("Device {device} was set aside: {why}")).into_owned();
        shared
            .board
            .lost()
            .into_iter()
            .map(|lost| Problem { kind: ProblemKind::DeviceSetAside, message: told(lost) })
            .collect()
    }
}
