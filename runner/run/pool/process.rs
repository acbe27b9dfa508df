//! The parent's side of one worker process. Everything that waits for it has a deadline.

use std::collections::HashSet;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::fs::{MemfdFlags, OFlags};
use rustix::process::{Pid, Signal};

use super::apart::{Starter, Variables};
use super::held_specs::{Held, KeyedSpecs};
use super::launcher::{Launcher, Parentage, worker_environment};
use super::protocol::{Inventory, Order, Reply, send, take_output};
use super::{Settings, death, worker};
use crate::execute::journal::{self, Death};
use crate::execute::{Account, FindingKind, Look};
use crate::language::plan::CaseRef;
use crate::language::spec::Symptom;
use crate::results::Device;
use crate::results::Functions;
use crate::run::{Job, Stop};
use crate::runtime::{Chore, Topology, descriptors};

/// How often a wait looks at its deadline and at `Stop`.
const TICK: Duration = Duration::from_millis(50);
/// A process that outlasts a kill by this long is stuck in the driver, and is left behind.
const REAPING_DEADLINE: Duration = Duration::from_secs(10);
/// How long a worker that has hung up gets to end by itself, so that its own status is seen.
const EXIT_DEADLINE: Duration = Duration::from_secs(2);
/// A worker's output file is emptied when a case has printed this much.
const FLOOD_BYTES: u64 = 64 << 20;

/// Why a worker did not get as far as a case.
#[derive(Debug, thiserror::Error)]
pub enum WorkerError {
    #[error("cannot start a worker process: {0}")]
    Spawn(#[from] io::Error),
    /// The worker's own account of why the runtime or a device does not start.
    #[error("{0}")]
    Refused(String),
    /// `output` is what the worker printed.
    #[error("{when}, {silence}{}{}", if output.trim_end().is_empty() { "" } else { "\n" }, output.trim_end())]
    Silent { when: &'static str, silence: Silence, output: String },
    #[error("a worker answered {0}")]
    OutOfTurn(String),
    #[error("the library was replaced by another build during the run")]
    LibraryReplaced,
    /// `case` led to the checkup. It may be the cause, or only the first victim.
    #[error("even trivial work fails on it, as was found at {case}: {failures}")]
    Sick { case: String, failures: String },
}

pub(super) struct Worker {
    child: Child,
    replies: BufReader<UnixStream>,
    journal: File,
    output: File,
    held: Held,
    /// The devices that it has started.
    prepared: HashSet<u32>,
    /// The device that it has been told to start, if that answer is still to be read.
    preparing: Option<u32>,
    /// The number of the next case to be answered, counting from 1.
    serial: u64,
    has_done_chores: bool,
}

/// A worker that is loading the runtime, and whose answers have not been read.
pub(super) struct Loading(Worker);

impl Loading {
    pub fn wait(mut self, settings: &Settings, stop: &Stop) -> Result<(Worker, Inventory), WorkerError> {
        let reply = self.0.answer("while loading the runtime", settings.start_up_deadline(), stop)?;
        let Reply::Opened(inventory) = reply else { return Err(out_of_turn(&reply)) };
        Ok((self.0, *inventory))
    }

    /// As `wait`, after [`Worker::launch_like`].
    pub fn wait_for_devices(mut self, settings: &Settings, stop: &Stop) -> Result<(Worker, Vec<Device>), WorkerError> {
        let reply = self.0.answer("while loading the runtime", settings.start_up_deadline(), stop)?;
        let Reply::Surveyed(topology) = reply else { return Err(out_of_turn(&reply)) };
        Ok((self.0, topology.devices))
    }

    /// Has it go on to start the device that its first `prepare` will ask for.
    pub fn prepare_ahead(&mut self, device: u32) {
        if self.0.preparing.replace(device).is_none() {
            self.0.tell(&Order::Prepare { device });
        }
    }

    pub fn send_kill(&mut self) {
        self.0.send_kill();
    }
}

fn out_of_turn(reply: &Reply) -> WorkerError {
    WorkerError::OutOfTurn(format!("{reply:?}"))
}

/// Why no reply came. The process has been ended.
#[derive(Clone, Copy, Debug)]
pub enum Silence {
    Ended(Option<ExitStatus>),
    Deadline(Duration),
    Stopped,
}

/// What became of a worker that did not begin a case.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unbegun {
    /// It had finished an earlier case, whose work in the runtime may be to blame.
    #[error("{silence}")]
    Crashed { silence: Silence, output: String },
    #[error("{}", Silence::Stopped)]
    Stopped,
    #[error(transparent)]
    Other(WorkerError),
}

/// How a worker ended that was to exit with status 0.
#[derive(Clone, Debug)]
pub(super) struct BadExit {
    /// Such as "the process ended with status 3".
    pub how: String,
    pub hung: bool,
    pub output: String,
    /// What its last case called.
    pub functions: Option<Functions>,
}

impl fmt::Display for Silence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Silence::Ended(status) => match status.map(|status| (status.signal(), status.code())) {
                Some((Some(signal), _)) => {
                    let name = signal_hook::low_level::signal_name(signal).unwrap_or("unnamed");
                    write!(f, "the process crashed with signal {signal} ({name})")
                }
                Some((None, Some(code))) => write!(f, "the process ended with status {code}"),
                Some((None, None)) | None => f.write_str("the process stopped answering"),
            },
            Silence::Deadline(waited) => write!(f, "the process hung, and was killed after {} s", waited.as_secs_f64()),
            Silence::Stopped => f.write_str("the run was stopped"),
        }
    }
}

impl Worker {
    /// Starts a process, and does not wait for it.
    pub fn launch(launcher: &Launcher, settings: &Settings) -> Result<Loading, WorkerError> {
        let variables = settings.variables.iter().map(|&(name, value)| (name.to_owned(), Some(value.to_owned())));
        let mut worker = Worker::spawn(launcher, settings, Parentage::Pool, &variables.collect())?;
        worker.tell(&Order::Open {
            selection: settings.selection.clone(),
            seed: settings.seed,
            parent: std::process::id(),
        });
        Ok(Loading(worker))
    }

    /// As `launch`, for a runtime that is known, and with these changes to its environment.
    pub fn launch_like(
        &Starter { launcher, settings, identity, origin, .. }: &Starter<'_>,
        variables: &Variables,
        told: Option<Vec<Device>>,
    ) -> Result<Loading, WorkerError> {
        let mut worker = Worker::spawn(launcher, settings, origin, variables)?;
        let (selection, seed, parent) = (settings.selection.clone(), settings.seed, std::process::id());
        worker.tell(&Order::OpenLike { selection, seed, parent, identity: identity.clone(), told });
        Ok(Loading(worker))
    }

    fn spawn(launcher: &Launcher, settings: &Settings, origin: Parentage, variables: &Variables) -> io::Result<Worker> {
        let anonymous = |name| rustix::fs::memfd_create(name, MemfdFlags::CLOEXEC).map(File::from);
        let (journal, output) = (anonymous("hipspec-journal")?, anonymous("hipspec-output")?);
        journal.set_len(journal::length())?;
        rustix::fs::fcntl_setfl(&output, OFlags::APPEND)?;
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(TICK))?;
        ours.set_write_timeout(Some(settings.start_up_deadline()))?;
        // If the binary has been replaced since this run began, its path is marked as deleted and leads nowhere.
        let program = std::env::current_exe().ok().filter(|path| path.exists()).unwrap_or("/proc/self/exe".into());
        let mut command = Command::new(program);
        command
            .arg(worker::COMMAND)
            .stdin(OwnedFd::from(theirs))
            .stdout(journal.try_clone()?)
            .stderr(output.try_clone()?);
        if origin == Parentage::Pool {
            // In a group of its own it does not get the terminal's Ctrl-C, and what it starts can be killed with it.
            command.process_group(0).envs(worker_environment());
        }
        for (name, value) in variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let child = launcher.spawn(command)?;
        let (held, prepared) = (Held::default(), HashSet::new());
        Ok(Worker {
            child,
            replies: BufReader::new(ours),
            journal,
            output,
            held,
            prepared,
            preparing: None,
            serial: 1,
            has_done_chores: false,
        })
    }

    pub fn has_run_a_case(&self) -> bool {
        self.serial > 1
    }

    /// Whether it has done no work at all.
    pub fn is_fresh(&self) -> bool {
        !self.has_run_a_case() && !self.has_done_chores
    }

    /// `None` if the runtime crashes or hangs at a question, which ends the worker.
    pub fn survey(&mut self, devices: &[Device], settings: &Settings, stop: &Stop) -> Option<Topology> {
        self.tell(&Order::Survey { devices: devices.to_vec() });
        if let Ok(Reply::Surveyed(topology)) = self.receive(settings.start_up_deadline(), stop) {
            Some(*topology)
        } else {
            None
        }
    }

    pub fn prepare(&mut self, device: u32, settings: &Settings, stop: &Stop) -> Result<(), WorkerError> {
        if self.prepared.insert(device) {
            if self.preparing.take() != Some(device) {
                self.tell(&Order::Prepare { device });
            }
            self.answer("while starting it", settings.start_up_deadline(), stop)?;
        }
        Ok(())
    }

    pub fn do_chore(&mut self, chore: Chore, deadline: Duration, stop: &Stop) -> Result<(), WorkerError> {
        self.has_done_chores = true;
        self.tell(&Order::Do(chore));
        self.answer(chore.during(), deadline, stop).map(drop)
    }

    fn answer(&mut self, when: &'static str, deadline: Duration, stop: &Stop) -> Result<Reply, WorkerError> {
        match self.receive(deadline, stop) {
            Ok(Reply::Refused(cause)) => Err(WorkerError::Refused(cause)),
            Ok(reply @ (Reply::Opened(_) | Reply::Surveyed(_) | Reply::Prepared | Reply::Finished(_))) => Ok(reply),
            Err(silence) => Err(WorkerError::Silent { when, silence, output: take_output(&self.output) }),
        }
    }

    /// A worker that cannot be told is found out by the wait for its reply.
    fn tell(&mut self, order: &Order) {
        let _ = send(self.replies.get_ref(), order);
    }

    /// Hands over a batch, whose accounts then come from `next_account`.
    pub fn run<'j>(
        &mut self,
        specs: &KeyedSpecs<'_>,
        jobs: impl Iterator<Item = &'j Job>,
        devices: &[u32],
        look: Option<Look>,
        timeout: Duration,
    ) {
        let (mut cases, jobs): (Vec<_>, Vec<_>) = jobs.map(|job| (job.case, job)).unzip();
        self.held.supply(specs, &mut cases, |order| drop(send(self.replies.get_ref(), order)));
        let cases = cases.into_iter().zip(jobs);
        let cases = cases
            .map(|(case, job)| (case, job.fault.as_deref().cloned(), job.as_release.as_deref().copied()))
            .collect();
        self.tell(&Order::Run { first_serial: self.serial, cases, devices: devices.to_vec(), look, timeout });
    }

    /// As `run`, for the steps of a `process`. The order is made from the serial and the case as the worker knows it.
    pub fn hand_over(
        &mut self,
        specs: &KeyedSpecs<'_>,
        case: CaseRef,
        order: impl FnOnce(u64, CaseRef) -> Order,
        enclosures: Vec<OwnedFd>,
        deadline: Duration,
    ) -> Result<(), WorkerError> {
        let mut cases = [case];
        self.held.supply(specs, &mut cases, |order| drop(send(self.replies.get_ref(), order)));
        self.tell(&order(self.serial, cases[0]));
        self.answer("before its steps began", deadline, &Stop::default())?;
        Ok(enclosures.iter().try_for_each(|it| descriptors::send(self.replies.get_ref(), it))?)
    }

    pub fn unless_ended(mut self) -> Option<Worker> {
        self.status().is_none().then_some(self)
    }

    /// Tells it to exit.
    pub fn hang_up(&mut self) {
        let _ = self.replies.get_ref().shutdown(Shutdown::Write);
    }

    pub fn has_account_at_hand(&self) -> bool {
        !self.replies.buffer().is_empty()
    }

    /// The account of the next case, also if the worker ends during it.
    pub fn next_account(&mut self, timeout: Duration, stand_in: bool, stop: &Stop) -> Result<Account, Unbegun> {
        self.next_account_unless(&|| false, (Instant::now(), timeout), stand_in, stop)
    }

    /// As `next_account`, with a timeout that runs from a given time. The worker is not ended for taking too long while `is_excused` holds.
    pub fn next_account_unless(
        &mut self,
        is_excused: &dyn Fn() -> bool,
        (waiting_since, timeout): (Instant, Duration),
        stand_in: bool,
        stop: &Stop,
    ) -> Result<Account, Unbegun> {
        let serial = self.serial;
        self.serial += 1;
        let silence = match self.receive_unless(is_excused, (waiting_since, timeout), stop) {
            Ok(Reply::Finished(account)) => return Ok(account),
            Ok(reply @ (Reply::Opened(_) | Reply::Surveyed(_) | Reply::Prepared | Reply::Refused(_))) => {
                return Err(Unbegun::Other(out_of_turn(&reply)));
            }
            Err(silence) => silence,
        };
        let output = take_output(&self.output);
        let death = match silence {
            Silence::Stopped => return Err(Unbegun::Stopped),
            Silence::Deadline(_) => Death::Fault(Symptom::Hang, silence.to_string()),
            Silence::Ended(status) => death::of(status, stand_in, &output, &silence.to_string()),
        };
        let crashed_after_a_case = serial > 1 && matches!(death, Death::Fault(Symptom::Crash, _));
        match journal::post_mortem(&self.journal, serial, death) {
            Some(account) => Ok(Account { output, seconds: waiting_since.elapsed().as_secs_f64(), ..account }),
            None if crashed_after_a_case => Err(Unbegun::Crashed { silence, output }),
            None => Err(Unbegun::Other(WorkerError::Silent { when: "before the case began", silence, output })),
        }
    }

    /// Has a worker that is between batches exit, and waits until it has. Gives how that went wrong, if it did.
    pub fn exit(mut self, deadline: Duration, stand_in: bool, stop: &Stop) -> Result<Option<BadExit>, Unbegun> {
        let asked = Instant::now();
        self.hang_up();
        let silence = loop {
            match self.wait(TICK) {
                Some(status) if status.success() => return Ok(None),
                Some(_) => break self.ended(stop),
                None if stop.is_raised() => break Silence::Stopped,
                None if asked.elapsed() >= deadline => break Silence::Deadline(deadline),
                None => self.stem_flood(),
            }
        };
        let output = take_output(&self.output);
        let (how, hung) = match silence {
            Silence::Stopped => return Err(Unbegun::Stopped),
            Silence::Deadline(_) => (silence.to_string(), true),
            Silence::Ended(status) => match death::of(status, stand_in, &output, &silence.to_string()) {
                // The stand-in driver ended it, which is no verdict on the runtime.
                Death::Other(FindingKind::Skipped, _) => return Ok(None),
                Death::Other(_, how) | Death::Fault(_, how) => (how, false),
            },
        };
        Ok(Some(BadExit { how, hung, output, functions: journal::functions_called(&self.journal) }))
    }

    fn stem_flood(&self) {
        if self.output.metadata().is_ok_and(|metadata| metadata.len() > FLOOD_BYTES) {
            take_output(&self.output);
        }
    }

    fn receive(&mut self, deadline: Duration, stop: &Stop) -> Result<Reply, Silence> {
        self.receive_unless(&|| false, (Instant::now(), deadline), stop)
    }

    fn receive_unless(
        &mut self,
        is_excused: &dyn Fn() -> bool,
        (started, deadline): (Instant, Duration),
        stop: &Stop,
    ) -> Result<Reply, Silence> {
        let mut line = Vec::new();
        let mut has_ended = false;
        let silence = loop {
            match self.replies.read_until(b'\n', &mut line) {
                Ok(_) => match serde_json::from_slice(&line) {
                    Ok(reply) => return Ok(reply),
                    Err(_) => break self.ended(stop),
                },
                Err(error) if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                    break self.ended(stop);
                }
                Err(_) if stop.is_raised() => break Silence::Stopped,
                // A child of the worker may keep the socket open. One more read gets what the worker last wrote.
                Err(_) if has_ended => break self.ended(stop),
                Err(_) if started.elapsed() >= deadline && !is_excused() => break Silence::Deadline(deadline),
                Err(_) => has_ended = self.status().is_some(),
            }
            self.stem_flood();
        };
        self.kill();
        Err(silence)
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    fn wait(&mut self, deadline: Duration) -> Option<ExitStatus> {
        let (started, mut pause) = (Instant::now(), Duration::from_micros(50));
        while self.status().is_none() && started.elapsed() < deadline {
            std::thread::sleep(pause);
            pause = (pause * 2).min(Duration::from_millis(2));
        }
        self.status()
    }

    fn ended(&mut self, stop: &Stop) -> Silence {
        let status = self.wait(EXIT_DEADLINE);
        // A scheduler signals every process of a job, and the parent's turn may come a moment later.
        let asked_to_end = [Signal::TERM, Signal::INT, Signal::HUP].map(|signal| Some(signal.as_raw()));
        if status.is_some_and(|status| asked_to_end.contains(&status.signal())) && !stop.is_raised() {
            std::thread::sleep(10 * TICK);
        }
        if stop.is_raised() { Silence::Stopped } else { Silence::Ended(status) }
    }

    /// Does not wait for the process to end. Dropping the worker does.
    pub fn send_kill(&mut self) {
        if self.status().is_none() {
            // It has not been reaped, so its id is still its own.
            let _ = rustix::process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            let _ = self.child.kill();
        }
    }

    fn kill(&mut self) {
        self.send_kill();
        self.wait(REAPING_DEADLINE);
    }
}

impl Drop for Worker {
    /// One whose exit could tell nothing is killed, since a runtime's exit handlers are slow and can hang.
    fn drop(&mut self) {
        self.kill();
    }
}
