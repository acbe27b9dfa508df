//! Worker processes that live on: one for each device, and never two at work on one GPU.
//!
//! A caller opens a [`Pool`] once, and submits jobs to it as often as it likes. Their specs need no files.
//!
//! The parent makes no GPU call. Each device has a `lane`, which keeps a worker `process` ready and replaces it when it
//! dies or must be retired. During a submission each lane works a `shift`: a thread that takes jobs from the `board`
//! and hands them to the worker in small batches. `exits` sees to it that a worker can exit after them, and `health`
//! that a device which does no work is set aside. `lineups` is for machines of unlike devices, and `tenancy` for devices
//! that take one process at a time. `apart` starts a process for one case, with that case's environment.
//! In a worker, `nursery` starts the processes for a case's `process` steps.
//! `docs/developing/architecture.md` gives the reasons.

mod apart;
mod board;
mod conditions;
mod death;
mod exits;
mod health;
mod held_specs;
mod lane;
mod launcher;
mod libraries;
mod lineups;
mod neighbours;
mod nursery;
mod process;
mod protocol;
mod shift;
mod tenancy;
pub mod worker;

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{OnceLock, mpsc};
use std::time::{Duration, Instant};

use jiff::Timestamp;

pub use self::exits::Exits;
pub use self::launcher::worker_environment;

use self::board::{Board, Standing};
use self::held_specs::KeyedSpecs;
use self::lane::{Lane, Unready};
use self::launcher::Launcher;
use self::libraries::Libraries;
use self::lineups::Classes;
use self::process::{Unbegun, Worker, WorkerError};
use self::protocol::Inventory;
use self::shift::Shift;
use self::tenancy::Tenancy;
use super::{Job, Judge, KnownList, Latitude, Stop, Stopped};
use crate::base::home;
use crate::catalog::Identity;
use crate::execute::Account;
use crate::language::plan::CaseRef;
use crate::language::spec::{Known, Symptom};
use crate::results::{Backend, Case, Device, FORMAT, Place, Problem, ProblemKind, Run};
use crate::runtime::{self, Selection, Topology};

/// How many results may wait to be taken before the lanes have to wait.
const BACKLOG: usize = 1024;

/// What holds for the whole life of a pool.
#[derive(Clone, Debug)]
pub struct Settings {
    pub selection: Selection,
    /// `None` for all that the runtime sees.
    pub devices: Option<Vec<u32>>,
    /// Decides what buffers start with.
    pub seed: u64,
    /// How long a worker may take to load the runtime or to start a device, though it always gets 10 s.
    pub patience: Duration,
    /// What the environment of the pool's workers has besides.
    pub variables: &'static [(&'static str, &'static str)],
}

impl Settings {
    fn start_up_deadline(&self) -> Duration {
        self.patience.max(Duration::from_secs(10))
    }
}

/// How the jobs of one submission are run.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// For one case, clean-up included.
    pub timeout: Duration,
    /// Whether every case gets a process of its own.
    pub isolate: bool,
    /// How many failures of each spec are tried again in a fresh process.
    pub confirmations: u32,
    pub exits: Exits,
}

impl Policy {
    /// How long a worker may take to exit, or a case that is known to hang. By default 10 s, which a longer timeout
    /// stretches and a short one cuts.
    fn short_deadline(&self) -> Duration {
        (self.timeout / 6).max(Duration::from_secs(10)).min(self.timeout)
    }
}

/// What a submission hands over.
#[expect(clippy::large_enum_variant, reason = "nearly all are results, and a box for each would cost more")]
pub enum Delivery {
    Result(Job, Case),
    /// Cases that have had a result, and have since been found to make their process exit badly. Each job is placed on
    /// the devices that it ran on.
    Revised(Vec<(Job, Case)>),
}

#[derive(Debug, thiserror::Error)]
pub enum PoolError {
    #[error("stopped before any case ran")]
    Stopped(Stopped),
    #[error("no usable {} runtime: {cause}{advice}", backend.name())]
    NoRuntime { backend: Backend, cause: WorkerError, advice: String },
    #[error("--devices names device {index}, and the runtime has 0 to {last}")]
    NoSuchDevice { index: u32, last: usize },
    #[error("--devices names device {0} twice")]
    RepeatedDevice(u32),
}

/// A runtime that has been seen to start, and the workers that have it loaded. Dropping it ends them.
pub struct Pool {
    basis: Basis,
    /// Of the devices that it may use. There is a lane for each, in the same order.
    topology: Topology,
    lanes: Vec<Lane>,
    standing: Standing,
    libraries: Libraries,
    /// Working it out may take the digest of a large library, and a shrinker asks for it at each trial.
    latitude: OnceLock<Latitude>,
}

/// What a lane needs to start a worker.
struct Basis {
    settings: Settings,
    /// What the pool's first worker loaded. Every later one must load the same build.
    inventory: Inventory,
    stop: Stop,
}

/// What all the lanes share during one submission.
struct Shared<'a> {
    basis: &'a Basis,
    /// Those that the pool may use.
    devices: &'a [Device],
    policy: Policy,
    specs: KeyedSpecs<'a>,
    /// Those that stand for the conditions of a `--known` file.
    conditions: KeyedSpecs<'a>,
    judge: &'a Judge<'a>,
    board: Board<'a>,
    /// For each spec, how many of its failures have been tried again.
    confirmed: Vec<AtomicU32>,
    started: Instant,
}

impl Shared<'_> {
    /// Whether one more failure of this case's spec is to be tried again.
    fn may_confirm(&self, case: CaseRef) -> bool {
        self.confirmed[case.spec as usize].fetch_add(1, Ordering::Relaxed) < self.policy.confirmations
    }

    fn next_account(&self, worker: &mut Worker) -> Result<Account, Unbegun> {
        self.next_account_within(worker, self.policy.timeout)
    }

    /// The account of a case in its own turn. One that a built-in bug may hang does not hold the run up for long.
    fn account_for(&self, case: CaseRef, worker: &mut Worker) -> Result<Account, Unbegun> {
        let may_hang = |(_, known): &(_, Known)| {
            known.fails == Symptom::Hang && known.bug.is_some_and(|bug| bug.is_in(self.judge.identity))
        };
        let is_listed = self.judge.known.is_some() && case.among(self.judge.specs).case.known.iter().any(may_hang);
        self.next_account_within(worker, if is_listed { self.policy.short_deadline() } else { self.policy.timeout })
    }

    fn next_account_within(&self, worker: &mut Worker, deadline: Duration) -> Result<Account, Unbegun> {
        worker.next_account(deadline, self.basis.inventory.identity.is_on_stand_in(), &self.basis.stop)
    }
}

impl Pool {
    /// Starts one worker, which describes the runtime and goes on to serve the first device. The others start when
    /// they get their first job. Once `stop` is raised, the pool runs nothing more.
    pub fn open(settings: Settings, stop: &Stop) -> Result<Pool, PoolError> {
        let backend = settings.selection.backend;
        let unusable = |cause| match stop.cause() {
            Some(stopped) => PoolError::Stopped(stopped),
            None => {
                let advice = runtime::closed_nodes(backend).iter().map(|line| format!("\n{line}")).collect();
                PoolError::NoRuntime { backend, cause, advice }
            }
        };
        let launcher = || Launcher::new().map_err(|error| unusable(error.into()));
        let (first_launcher, launched) = (launcher()?, Timestamp::now());
        let loading = Worker::launch(&first_launcher, &settings);
        let (mut worker, inventory) = loading.and_then(|loading| loading.wait(&settings, stop)).map_err(unusable)?;
        let devices = chosen(&inventory.devices, settings.devices.as_deref())?;
        // A runtime that fails at these questions is for the cases to judge.
        let (topology, worker) = match worker.survey(&devices, &settings, stop) {
            Some(topology) => (topology, Some(worker)),
            None => (Topology { devices, ..Topology::default() }, None),
        };
        let (mut first, mut lanes) = (Some((first_launcher, worker)), Vec::new());
        for device in &topology.devices {
            let (launcher, worker) = first.take().map_or_else(|| Ok((launcher()?, None)), Ok::<_, PoolError>)?;
            lanes.push(Lane::new(device.index, launcher, worker));
        }
        let mut standing = Standing::default();
        if topology.exclusive {
            lanes.iter_mut().for_each(Lane::start_nothing_ahead);
            if lanes.len() > 1 {
                standing.tenancy = Tenancy::DECLARED_EXCLUSIVE;
            }
        }
        let libraries = Libraries::new(&inventory.libraries, launched);
        let basis = Basis { settings, inventory, stop: stop.clone() };
        Ok(Pool { basis, topology, lanes, standing, libraries, latitude: OnceLock::new() })
    }

    /// Catches up with the machine, as a new run must. If a library has been rebuilt, the pool starts afresh, and its
    /// identity and devices may change. Otherwise each device that was set aside is taken back if it starts again.
    pub fn refresh(&mut self) -> Result<(), PoolError> {
        if self.libraries.have_changed() {
            // The old workers end first. If the new pool then does not open, this one starts no other build.
            self.end_workers();
            *self = Pool::open(self.basis.settings.clone(), &self.basis.stop)?;
        }
        for lane in &mut self.lanes {
            if self.standing.lost.remove(&lane.device).is_some() {
                match lane.take_worker(&self.basis, &[], false) {
                    Ok(worker) => lane.worker = Some(worker).filter(|_| !self.standing.tenancy.is_exclusive()),
                    Err(Unready::Lost(cause) | Unready::Partner { cause, .. }) => {
                        self.standing.lost.insert(lane.device, cause);
                    }
                }
            }
        }
        Ok(())
    }

    /// Starts a worker on each device that has run cases, so that the next submission need not wait for one.
    pub fn warm_up(&mut self) {
        let Standing { lost, tenancy } = &self.standing;
        let is_wanted =
            |lane: &&mut Lane| lane.last_case.is_some() && !lost.contains_key(&lane.device) && !tenancy.is_exclusive();
        std::thread::scope(|scope| {
            for lane in self.lanes.iter_mut().filter(is_wanted) {
                scope.spawn(|| lane.warm_up(&self.basis));
            }
        });
    }

    /// Ends the workers, unless they have just these variables. Their successors get them.
    pub fn set_variables(&mut self, variables: &'static [(&'static str, &'static str)]) {
        if std::mem::replace(&mut self.basis.settings.variables, variables) != variables {
            self.end_workers();
        }
    }

    pub fn identity(&self) -> &Identity {
        &self.basis.inventory.identity
    }

    pub fn latitude(&self) -> Latitude {
        let Inventory { identity, runtime, libraries, .. } = &self.basis.inventory;
        *self.latitude.get_or_init(|| Latitude::of(identity, runtime, &self.topology.devices, libraries))
    }

    pub fn stop(&self) -> &Stop {
        &self.basis.stop
    }

    /// The indices of the devices that jobs may be placed on.
    pub fn devices(&self) -> Vec<u32> {
        self.topology.devices.iter().map(|device| device.index).collect()
    }

    /// The first line of a run on this pool, as yet with no cases.
    pub fn header(&self) -> Run {
        let Basis { settings, inventory, .. } = &self.basis;
        Run {
            format: FORMAT,
            backend: settings.selection.backend,
            hipspec: env!("CARGO_PKG_VERSION").to_owned(),
            started: format!("{:.0}", Timestamp::now()),
            runtime: inventory.runtime.clone(),
            devices: self.topology.devices.clone(),
            seed: settings.seed,
            place: Place::Any,
            isolate: false,
            shard: None,
            specs_digest: String::new(),
            selection: Vec::new(),
            known: None,
            no_known: false,
            as_release: inventory.identity.as_release,
            planned: 0,
        }
    }

    /// Runs jobs of the judge's specs, and gives `take` each result as it arrives. Ends early only if the pool's `stop`
    /// is raised. Gives a problem for each device that is set aside, whether it was lost now or in an earlier
    /// submission, and for each bad exit that is not pinned on cases.
    #[must_use = "a problem has to fail the command"]
    pub fn submit(
        &mut self,
        jobs: Vec<Job>,
        judge: &Judge<'_>,
        policy: Policy,
        take: impl FnMut(Delivery),
    ) -> Vec<Problem> {
        let classes = Classes::new(&self.topology, judge.specs, &jobs);
        let shared = Shared {
            board: Board::new(self.devices(), classes, jobs, std::mem::take(&mut self.standing)),
            basis: &self.basis,
            devices: &self.topology.devices,
            policy,
            specs: KeyedSpecs::new(judge.specs),
            conditions: KeyedSpecs::new(judge.known.map_or(&[], KnownList::conditions)),
            judge,
            confirmed: judge.specs.iter().map(|_| AtomicU32::new(0)).collect(),
            started: Instant::now(),
        };
        let (sender, results) = mpsc::sync_channel(BACKLOG);
        let bad_exits = std::thread::scope(|scope| {
            let shifts = self.lanes.iter_mut().map(|lane| Shift::new(&shared, lane, sender.clone()));
            let threads: Vec<_> = shifts.map(|shift| scope.spawn(|| shift.work())).collect();
            drop(sender);
            results.into_iter().for_each(take);
            let ended = threads.into_iter().map(|thread| thread.join());
            Vec::from_iter(ended.flat_map(|ended| ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))))
        });
        self.standing = shared.board.into_standing();
        let problem = |(device, why): (&u32, &WorkerError)| Problem {
            kind: ProblemKind::DeviceSetAside,
            message: home::hide(&format!("Device {device} was set aside: {why}")).into_owned(),
        };
        self.standing.lost.iter().map(problem).chain(bad_exits).collect()
    }

    /// A GPU's driver can take long to clean up after a process, so all are killed before any is waited for.
    fn end_workers(&mut self) {
        self.lanes.iter_mut().for_each(Lane::send_kill);
        self.lanes.iter_mut().for_each(Lane::drop_workers);
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.end_workers();
    }
}

fn chosen(all: &[Device], named: Option<&[u32]>) -> Result<Vec<Device>, PoolError> {
    let Some(named) = named else { return Ok(all.to_vec()) };
    let mut devices = Vec::new();
    for &index in named {
        let device = all.iter().find(|device| device.index == index);
        let device = device.ok_or(PoolError::NoSuchDevice { index, last: all.len().saturating_sub(1) })?;
        if devices.contains(device) {
            return Err(PoolError::RepeatedDevice(index));
        }
        devices.push(device.clone());
    }
    Ok(devices)
}
