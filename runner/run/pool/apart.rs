//! Runs a case in a process that is started for it: one with an `environment`, with no device, or that starts cold.
//!
//! Such a process sees only the case's devices, numbered from 0. Before it starts any, it says which ones it sees, and
//! it gets no work unless they are all the case's own. A cold one cannot say, so a scout is started in its place first.

use std::collections::HashMap;

use super::launcher::{Launcher, Parentage, worker_environment};
use super::process::{Silence, Unbegun, Worker, WorkerError};
use super::shift::Shift;
use super::{Settings, death};
use crate::catalog::{Identity, Implementation, visible};
use crate::execute::journal::Death;
use crate::execute::{Account, FindingKind, Look};
use crate::language::plan::{Environment, Halt, ListItem, Need, Reason};
use crate::language::spec::{Isolation, StandingCheck, Symptom};
use crate::results::Device;
use crate::run::{Job, Stop};

/// Why a process was not given its steps, and what that means for the case.
pub(super) struct Unstarted(pub FindingKind, pub String);

impl From<Box<Halt>> for Unstarted {
    fn from(halt: Box<Halt>) -> Unstarted {
        let kind = if matches!(halt.reason, Reason::Skip(_)) { FindingKind::Skipped } else { FindingKind::Mistake };
        Unstarted(kind, halt.reason.to_string())
    }
}

/// What it takes to start one more process on a runtime that is known.
pub(super) struct Starter<'a> {
    pub launcher: &'a Launcher,
    pub settings: &'a Settings,
    pub identity: &'a Identity,
    pub stop: &'a Stop,
    pub origin: Parentage,
}

/// Variables to set, or with `None` to unset.
pub(super) type Variables = Vec<(String, Option<String>)>;

impl Starter<'_> {
    /// `devices` are the case's, as this process's own workers see them.
    pub fn variables(&self, environment: &Environment, devices: &[Device]) -> Result<Variables, Unstarted> {
        let vendor = self.identity.vendor();
        let added = worker_environment().filter(|_| self.origin == Parentage::Pool);
        let inherited = HashMap::<_, _>::from_iter(std::env::vars_os().chain(added));
        let variable = |name: &str| Some(inherited.get(std::ffi::OsStr::new(name))?.to_str()?.to_owned());
        let spell = |item: &ListItem| match *item {
            ListItem::Device(at) => Ok(visible::name_of(devices[at as usize].index, vendor, variable)),
            ListItem::Uuid(at) => devices[at as usize].uuid.clone().ok_or_else(|| {
                Unstarted(FindingKind::Skipped, format!("needs a UUID: device {} has none", devices[at as usize].index))
            }),
            ListItem::Verbatim(ref text) => Ok(text.clone()),
        };
        let mut variables = Vec::new();
        for (name, items) in environment.fenced(vendor, devices.len() as u32)? {
            let items = items.map(|items| items.iter().map(spell).collect::<Result<Vec<_>, _>>()).transpose()?;
            variables.push((name.to_string(), items.map(|items| items.join(","))));
        }
        Ok(variables)
    }

    /// A process that has loaded the runtime, and the devices that it sees. If it is told those, it makes no call.
    pub fn load(&self, variables: &Variables, told: Option<Vec<Device>>) -> Result<(Worker, Vec<Device>), Unstarted> {
        let loading = Worker::launch_like(self, variables, told);
        loading.and_then(|loading| loading.wait_for_devices(self.settings, self.stop)).map_err(|why| self.blame(why))
    }

    /// As `load`, and fails if the process sees a device that is not one of these.
    pub fn load_within(&self, variables: &Variables, devices: &[Device]) -> Result<(Worker, Vec<Device>), Unstarted> {
        let (worker, seen) = self.load(variables, None)?;
        let is_own = |it: &Device| devices.iter().any(|own| (&own.pci, &own.uuid) == (&it.pci, &it.uuid));
        if seen.len() <= devices.len() && seen.iter().all(is_own) {
            return Ok((worker, seen));
        }
        // Another implementation need not know the variable of AMD's driver.
        let is_owed = self.identity.implementation != Implementation::Other;
        let fence = visible::outermost(self.identity.vendor());
        let message = format!("{fence} does not keep the runtime on the case's own devices, so nothing was run there");
        Err(Unstarted(if is_owed { FindingKind::Broken } else { FindingKind::Skipped }, message))
    }

    /// What it means that a process did not get as far as its steps.
    pub fn blame(&self, why: WorkerError) -> Unstarted {
        let kind = if let WorkerError::Silent { silence: Silence::Ended(status), output, .. } = &why {
            match death::of(*status, self.identity.is_on_stand_in(), output, "") {
                Death::Fault(symptom, _) => FindingKind::Unprepared(symptom),
                Death::Other(kind, message) => return Unstarted(kind, message),
            }
        } else if let WorkerError::Silent { silence: Silence::Deadline(_), .. } = why {
            FindingKind::Unprepared(Symptom::Hang)
        } else {
            FindingKind::Broken
        };
        Unstarted(kind, why.to_string())
    }
}

impl Shift<'_> {
    /// Its exit is judged too. Fails only if the run is stopped.
    pub(super) fn run_apart(&mut self, job: &Job, devices: &[u32], look: Option<Look>) -> Result<Account, Unbegun> {
        let instance = job.case.among(self.shared.judge.specs);
        let own = match instance.need() {
            Ok(Need::Count(count)) if count as usize > devices.len() => {
                return Ok(self.account_of(job, FindingKind::Skipped, format!("needs {count} devices")));
            }
            Ok(Need::Count(count)) => &devices[..count as usize],
            Ok(Need::All) | Err(_) => devices,
        };
        if self.lane.may_be_exclusive() || self.shared.board.is_exclusive() {
            self.retire_worker();
        }
        let environment = instance.environment(&instance.case.environment, own.len() as u32);
        let shown = environment.as_ref().ok().filter(|it| !it.is_empty()).map(ToString::to_string);
        let ran = environment.map_err(Unstarted::from).and_then(|it| self.run_in(job, &it, own, look));
        if self.shared.basis.stop.is_raised() {
            return Err(Unbegun::Stopped);
        }
        let mut account = ran.unwrap_or_else(|Unstarted(kind, message)| self.account_of(job, kind, message));
        for finding in account.findings.iter_mut().filter(|finding| finding.kind != FindingKind::Skipped) {
            finding.message.extend(shown.iter().map(|shown| format!("\nits environment has {shown}")));
        }
        Ok(account)
    }

    fn run_in(
        &mut self,
        job: &Job,
        environment: &Environment,
        own: &[u32],
        look: Option<Look>,
    ) -> Result<Account, Unstarted> {
        let (shared, case) = (self.shared, job.case.among(self.shared.judge.specs).case);
        let described = |index: &u32| shared.devices.iter().find(|device| device.index == *index).cloned();
        let devices = Vec::from_iter(own.iter().filter_map(described));
        let variables = self.starter().variables(environment, &devices)?;
        let (mut worker, seen) = self.starter().load_within(&variables, &devices)?;
        if case.isolation == Isolation::Cold {
            drop(worker);
            (worker, _) = self.starter().load(&variables, Some(seen))?;
        } else {
            for device in seen {
                let mut prepared = worker.prepare(device.index, &shared.basis.settings, &shared.basis.stop);
                // The device may take one process at a time without saying so.
                if matches!(prepared, Err(WorkerError::Refused(_))) && !self.lane.may_be_exclusive() {
                    drop(worker);
                    self.lane.start_nothing_ahead();
                    self.retire_worker();
                    (worker, _) = self.starter().load_within(&variables, &devices)?;
                    prepared = worker.prepare(device.index, &shared.basis.settings, &shared.basis.stop);
                }
                prepared.map_err(|why| self.starter().blame(why))?;
            }
        }
        worker.run(
            &shared.specs,
            std::iter::once(job),
            &Vec::from_iter(0..own.len() as u32),
            look,
            shared.policy.timeout,
        );
        let unbegun = |why: Unbegun| Unstarted(FindingKind::NotRun, why.to_string());
        let mut account = shared.next_account(&mut worker).map_err(unbegun)?;
        if look.is_none() && !account.has_spoiled_its_process() && !case.waives(StandingCheck::CleanExit) {
            let stand_in = shared.basis.inventory.identity.is_on_stand_in();
            if let Some(bad) =
                worker.exit(shared.policy.short_deadline(), stand_in, &shared.basis.stop).map_err(unbegun)?
            {
                self.add_exit(job, &mut account, bad);
            }
        }
        Ok(account)
    }

    fn starter(&self) -> Starter<'_> {
        let basis = self.shared.basis;
        let (settings, identity, stop) = (&basis.settings, &basis.inventory.identity, &basis.stop);
        Starter { launcher: &self.lane.launcher, settings, identity, stop, origin: Parentage::Pool }
    }
}
