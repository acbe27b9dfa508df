//! Starts the other processes of a case. This runs in a worker, which is their parent.
//!
//! They stay in its process group and ask Linux to kill them when it ends, so none outlives it. Starting a device is
//! dear, so one that has done its work without harm waits for the next case's.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::Settings;
use super::apart::{Starter, Unstarted};
use super::held_specs::KeyedSpecs;
use super::launcher::{Launcher, Parentage};
use super::process::{BadExit, Worker, WorkerError};
use super::protocol::Order;
use crate::catalog::Vendor;
use crate::execute::{Account, Departure, Finding, FindingKind, Nursery};
use crate::language::plan::{CaseRef, Instance};
use crate::language::spec::{Isolation, StandingCheck};
use crate::results::Device;
use crate::run::Stop;
use crate::runtime::{Runtime, Topology, descriptors};

/// Each holds a device's context, and the memory that this takes.
const MOST_IDLE: usize = 2;
const EXIT_DEADLINE: Duration = Duration::from_secs(8);
/// Of a case's time, a fifth is kept for its first process to report that another hangs, but no more than this.
const RESERVE: Duration = Duration::from_secs(6);

/// What a worker keeps for the processes that its cases start.
pub(super) struct Brood {
    settings: Settings,
    launcher: OnceLock<std::io::Result<Launcher>>,
    topology: OnceLock<Topology>,
    idle: Mutex<Vec<Worker>>,
}

/// The nursery of one case.
pub(super) struct Litter<'a> {
    pub brood: &'a Brood,
    pub instance: Instance<'a>,
    pub case: CaseRef,
    pub started: Instant,
    pub timeout: Duration,
}

impl Brood {
    pub fn new(settings: Settings) -> Brood {
        Brood { settings, launcher: OnceLock::new(), topology: OnceLock::new(), idle: Mutex::default() }
    }

    fn idle(&self) -> std::sync::MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Has the idle processes exit. Gives how that went wrong for one of them.
    pub fn dismiss(&self, stand_in: bool) -> Option<BadExit> {
        let mut idle = std::mem::take(&mut *self.idle());
        idle.iter_mut().for_each(Worker::hang_up);
        idle.into_iter().find_map(|worker| worker.exit(EXIT_DEADLINE, stand_in, &Stop::default()).ok().flatten())
    }
}

impl Litter<'_> {
    /// By how long after the case's start another process has to be done.
    fn allowance(&self) -> Duration {
        self.timeout - (self.timeout / 5).min(RESERVE)
    }

    fn time_left(&self) -> Duration {
        self.allowance().saturating_sub(self.started.elapsed())
    }

    /// A new process that has started its devices. If it has an environment, the mission gets their numbers there.
    fn start(&self, runtime: &Runtime, departure: &mut Departure<'_>) -> Result<Worker, Unstarted> {
        let Brood { settings, launcher, topology, .. } = self.brood;
        let unlaunched = |error| Unstarted(FindingKind::Broken, format!("cannot start a process: {error}"));
        let launcher = launcher.get_or_init(Launcher::new).as_ref().map_err(unlaunched)?;
        let (settings, stop) = (&Settings { patience: self.time_left(), ..settings.clone() }, &Stop::default());
        let starter = Starter { launcher, settings, identity: runtime.identity(), stop, origin: Parentage::Worker };
        let all = &topology.get_or_init(|| runtime.survey(runtime.devices().to_vec())).devices;
        let described = |index: &u32| all.iter().find(|device| device.index == *index).cloned();
        let own = Vec::<Device>::from_iter(departure.mission.devices.iter().filter_map(described));
        descriptors::keep_from_children();
        let is_cold = self.instance.case.isolation == Isolation::Cold;
        let (mut worker, used) = if departure.environment.is_empty() {
            (starter.load(&Vec::new(), Some(all.clone()))?.0, own.clone())
        } else {
            departure.mission.devices = Vec::from_iter(0..departure.mission.devices.len() as u32);
            let variables = starter.variables(departure.environment, &own)?;
            let (scout, seen) = starter.load_within(&variables, &own)?;
            if is_cold { starter.load(&variables, Some(seen))? } else { (scout, seen) }
        };
        if !used.is_empty() && own.iter().any(|device| runtime.is_exclusive(device.index) == Some(true)) {
            let why = "needs a second process on a device that is in exclusive-process mode";
            return Err(Unstarted(FindingKind::Skipped, why.to_owned()));
        }
        for device in used.iter().filter(|_| !is_cold) {
            // A device that works in this process may take only one at a time without saying so.
            let prepared = worker.prepare(device.index, settings, stop);
            if let (Err(WorkerError::Refused(cause)), Vendor::Nvidia) = (&prepared, runtime.identity().vendor()) {
                let why = format!("needs a second process on the device, and there {cause}");
                return Err(Unstarted(FindingKind::Skipped, why));
            }
            prepared.map_err(|why| starter.blame(why))?;
        }
        Ok(worker)
    }

    fn try_run(&self, runtime: &Runtime, mut departure: Departure<'_>) -> Result<Account, Unstarted> {
        let Instance { spec, case, .. } = self.instance;
        let is_ordinary = departure.environment.is_empty()
            && case.isolation == Isolation::Shared
            && departure.mission.fault.is_none();
        let used = is_ordinary.then(|| self.brood.idle().pop()).flatten();
        let mut worker = match used.and_then(Worker::unless_ended) {
            Some(worker) => worker,
            None => self.start(runtime, &mut departure)?,
        };
        let Departure { mission, enclosures, is_idle, .. } = departure;
        let (specs, timeout) = (KeyedSpecs::new(std::slice::from_ref(spec)), self.time_left());
        let (stand_in, stop, count) = (runtime.identity().is_on_stand_in(), &Stop::default(), enclosures.len());
        let order =
            |serial, case| Order::Assist { serial, case, mission: Box::new(mission), enclosures: count, timeout };
        let unbegun = |why: String| Unstarted(FindingKind::NotRun, why);
        let handed = worker.hand_over(&specs, CaseRef { spec: 0, ..self.case }, order, enclosures, self.timeout);
        handed.map_err(|why| unbegun(why.to_string()))?;
        let account = worker.next_account_unless(is_idle, (self.started, self.allowance()), stand_in, stop);
        let mut account = account.map_err(|why| unbegun(why.to_string()))?;
        if is_ordinary && !account.retire && account.is_sound() && self.brood.idle().len() < MOST_IDLE {
            self.brood.idle().push(worker);
        } else if !account.has_spoiled_its_process() && !case.waives(StandingCheck::CleanExit) {
            let deadline = EXIT_DEADLINE.min(self.timeout.saturating_sub(self.started.elapsed()));
            if let Ok(Some(BadExit { how, output, .. })) = worker.exit(deadline, stand_in, stop) {
                account.findings.push(Finding::of_exit(&how, case.span));
                account.output += &output;
            }
        }
        Ok(account)
    }
}

impl Nursery for Litter<'_> {
    fn run(&self, runtime: &Runtime, departure: Departure<'_>) -> Account {
        let span = departure.mission.span();
        self.try_run(runtime, departure).unwrap_or_else(|Unstarted(kind, message)| Account {
            findings: vec![Finding::new(kind, message, span)],
            ..Account::default()
        })
    }
}
