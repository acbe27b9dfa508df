//! The parent's side of one worker process. Everything that waits for it has a deadline.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::fs::{MemfdFlags, OFlags};
use rustix::process::{Pid, Signal};

use super::protocol::{Inventory, Reply, Request, send, take_output};
use super::{Job, Settings, Stop, death, worker};
use crate::execute::journal::{self, Death};
use crate::execute::{Account, Look};
use crate::language::spec::{Spec, Symptom};

/// How often a wait looks at its deadline and at `Stop`.
const TICK: Duration = Duration::from_millis(50);
/// A process that outlasts a kill by this long is stuck in the driver, and is left behind.
const REAPING_DEADLINE: Duration = Duration::from_secs(10);
/// How long a worker that has hung up gets to end by itself, so that its own status is seen.
const EXIT_DEADLINE: Duration = Duration::from_secs(2);
/// A worker's output file is emptied when a case has printed this much.
const FLOOD_BYTES: u64 = 64 << 20;

pub(super) struct Worker {
    child: Child,
    replies: BufReader<UnixStream>,
    journal: File,
    output: File,
    loaded: HashSet<u32>,
    prepared: HashSet<u32>,
    /// Of the next case to be answered, counting from 1.
    serial: u64,
}

/// A worker that is loading the runtime, and has touched no device.
pub(super) struct Loading(Worker);

impl Loading {
    pub fn wait(mut self, settings: &Settings, stop: &Stop) -> Result<(Worker, Inventory), String> {
        match self.0.answer("while loading the runtime", settings, stop)? {
            Reply::Opened(machine) => Ok((self.0, machine)),
            other => Err(format!("a worker answered {other:?}")),
        }
    }
}

/// Why no reply came. The process has been ended.
pub(super) enum Silence {
    Ended(Option<ExitStatus>),
    Deadline(Duration),
    Stopped,
}

/// What became of a worker that did not begin a case.
pub(super) enum Unbegun {
    /// After it had reported on an earlier one, whose work in the runtime may be to blame.
    Crashed {
        message: String,
        output: String,
    },
    Other(String),
}

impl Silence {
    fn describe(&self) -> String {
        match self {
            Silence::Ended(status) => match status.map(|status| (status.signal(), status.code())) {
                Some((Some(signal), _)) => {
                    let name = signal_hook::low_level::signal_name(signal).unwrap_or("unnamed");
                    format!("the process crashed with signal {signal} ({name})")
                }
                Some((_, Some(code))) => format!("the process ended with status {code}"),
                _ => "the process stopped answering".to_owned(),
            },
            Silence::Deadline(waited) => format!("the process hung, and was killed after {} s", waited.as_secs_f64()),
            Silence::Stopped => "the run was stopped".to_owned(),
        }
    }
}

impl Worker {
    /// Starts a process, and does not wait for it.
    pub fn launch(settings: &Settings) -> Result<Loading, String> {
        let mut worker = Worker::spawn(settings).map_err(|error| format!("cannot start a worker process: {error}"))?;
        worker.tell(&Request::Open {
            selection: settings.selection.clone(),
            seed: settings.seed,
            parent: std::process::id(),
        });
        Ok(Loading(worker))
    }

    fn spawn(settings: &Settings) -> io::Result<Worker> {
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
        // In a group of its own it does not get the terminal's Ctrl-C, and what it starts can be killed with it.
        let child = command.process_group(0).spawn()?;
        let (loaded, prepared) = (HashSet::new(), HashSet::new());
        Ok(Worker { child, replies: BufReader::new(ours), journal, output, loaded, prepared, serial: 1 })
    }

    pub fn has_run_a_case(&self) -> bool {
        self.serial > 1
    }

    pub fn prepare(&mut self, device: u32, settings: &Settings, stop: &Stop) -> Result<(), String> {
        if self.prepared.insert(device) {
            self.tell(&Request::Prepare { device });
            self.answer("while starting it", settings, stop)?;
        }
        Ok(())
    }

    fn answer(&mut self, when: &str, settings: &Settings, stop: &Stop) -> Result<Reply, String> {
        match self.receive(settings.start_up_deadline(), stop) {
            Ok(Reply::Refused(cause)) => Err(cause),
            Ok(reply) => Ok(reply),
            Err(silence) => {
                Err(format!("{when}, {}\n{}", silence.describe(), take_output(&self.output)).trim_end().to_owned())
            }
        }
    }

    /// A worker that cannot be told is found out by the wait for its reply.
    fn tell(&mut self, request: &Request) {
        let _ = send(self.replies.get_ref(), request);
    }

    /// Hands over a batch, whose reports then come from `next_report`.
    pub fn run<'j>(
        &mut self,
        specs: &[Spec],
        jobs: impl Iterator<Item = &'j Job>,
        devices: &[u32],
        look: Option<Look>,
    ) {
        let cases: Vec<_> = jobs.map(|job| (job.case, job.fault.as_deref().cloned())).collect();
        for (case, _) in &cases {
            if self.loaded.insert(case.spec) {
                let files = specs[case.spec as usize].sources.files().cloned().collect();
                self.tell(&Request::Load { spec: case.spec, files });
            }
        }
        self.tell(&Request::Run { first_serial: self.serial, cases, devices: devices.to_vec(), look });
    }

    pub fn has_report_at_hand(&self) -> bool {
        !self.replies.buffer().is_empty()
    }

    /// The report of the next case, also if the worker ends during it.
    pub fn next_report(&mut self, timeout: Duration, stand_in: bool, stop: &Stop) -> Result<Account, Unbegun> {
        let (serial, waiting_since) = (self.serial, Instant::now());
        self.serial += 1;
        let silence = match self.receive(timeout, stop) {
            Ok(Reply::Finished(report)) => return Ok(report),
            Ok(other) => return Err(Unbegun::Other(format!("a worker answered {other:?}"))),
            Err(silence) => silence,
        };
        let (message, output) = (silence.describe(), take_output(&self.output));
        let death = match silence {
            Silence::Stopped => return Err(Unbegun::Other(message)),
            Silence::Deadline(_) => Death::Fault(Symptom::Hang, message.clone()),
            Silence::Ended(status) => death::of(status, stand_in, &output, &message),
        };
        let crashed_after_a_case = serial > 1 && matches!(death, Death::Fault(Symptom::Crash, _));
        match journal::post_mortem(&self.journal, serial, death) {
            Some(report) => Ok(Account { output, seconds: waiting_since.elapsed().as_secs_f64(), ..report }),
            None if crashed_after_a_case => Err(Unbegun::Crashed { message, output }),
            None => Err(Unbegun::Other(format!("before the case began, {message}\n{output}").trim_end().to_owned())),
        }
    }

    fn receive(&mut self, deadline: Duration, stop: &Stop) -> Result<Reply, Silence> {
        let (started, mut line) = (Instant::now(), Vec::new());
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
                Err(_) if started.elapsed() >= deadline => break Silence::Deadline(deadline),
                Err(_) => has_ended = self.status().is_some(),
            }
            if self.output.metadata().is_ok_and(|metadata| metadata.len() > FLOOD_BYTES) {
                take_output(&self.output);
            }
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

    fn kill(&mut self) {
        if self.status().is_none() {
            // It has not been reaped, so its id is still its own.
            let _ = rustix::process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            let _ = self.child.kill();
            self.wait(REAPING_DEADLINE);
        }
    }
}

impl Drop for Worker {
    /// It is killed rather than asked to end, since a runtime's exit handlers are slow and can hang.
    fn drop(&mut self) {
        self.kill();
    }
}
