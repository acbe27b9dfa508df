//! One device's thread in the parent: it feeds a worker, replaces it, and confirms failures.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use super::board::Grant;
use super::process::{Loading, Unbegun, Worker};
use super::{Job, Shared};
use crate::execute::{Account, Finding, FindingKind, Look};
use crate::language::plan::{CaseRef, Pass};
use crate::language::spec::Symptom;
use crate::results::{Backend, Case, Cause, Outcome};
use crate::run::judge::Ran;

/// A batch is long enough to hide the round trip to the worker, and short enough to share work and devices fairly.
const BATCH_TIME: Duration = Duration::from_millis(25);
const BATCH_JOBS: usize = 512;
/// With more than so many small cases to come, the lane lets their reports gather. Waking it for each would cost the
/// worker a tenth of its time.
const NAP_JOBS: usize = 32;
const NAP: Duration = Duration::from_micros(500);
/// How often a worker may fail to start, or to begin a case, before the lane gives up.
const ATTEMPTS: usize = 2;

pub(super) struct Lane<'a> {
    shared: &'a Shared<'a>,
    device: u32,
    worker: Option<Worker>,
    /// The next worker.
    spare: Option<Loading>,
    results: SyncSender<(Job, Case)>,
    /// How many jobs to ask for next.
    batch: usize,
    /// How many workers in a row have ended before they began a case.
    false_starts: usize,
    /// The case that ended last.
    last: Option<CaseRef>,
}

/// Why no worker is ready.
enum Unready {
    /// The lane's own device cannot be used.
    Lost(String),
    /// Another of the case's devices cannot.
    Partner(String),
}

impl<'a> Lane<'a> {
    pub fn new(shared: &'a Shared<'a>, device: u32, worker: Option<Worker>, results: SyncSender<(Job, Case)>) -> Self {
        Lane { shared, device, worker, spare: None, results, batch: 1, false_starts: 0, last: None }
    }

    pub fn work(mut self) {
        let Shared { board, stop, .. } = self.shared;
        while let Some(Grant { mut jobs, devices, impossible }) = board.take(self.device, self.batch, stop) {
            let (started, count) = (Instant::now(), jobs.len() as u128);
            let lost = match impossible {
                Some(why) => {
                    self.give_up(&mut jobs, &devices, &why);
                    None
                }
                None => self.finish(&mut jobs, &devices),
            };
            let fitting = count * BATCH_TIME.as_nanos() / started.elapsed().as_nanos().max(1);
            self.batch = (fitting as usize).clamp(1, BATCH_JOBS.min(4 * self.batch));
            board.release(self.device, jobs, lost);
        }
    }

    /// Works through the jobs. Leaves some only if the run stops, or if the device is lost, and then says why.
    fn finish(&mut self, jobs: &mut VecDeque<Job>, devices: &[u32]) -> Option<String> {
        while let Some(first) = jobs.front().filter(|_| !self.shared.stop.is_raised()) {
            let isolated = self.is_isolated(first);
            match self.ready(devices, isolated) {
                Err(_) if self.shared.stop.is_raised() => {}
                Err(Unready::Lost(why)) => return Some(why),
                Err(Unready::Partner(why)) => self.give_up(jobs, devices, &why),
                Ok(worker) => {
                    let count = if isolated { 1 } else { jobs.iter().take_while(|job| !self.is_isolated(job)).count() };
                    self.run_batch(worker, jobs, count, devices);
                }
            }
        }
        None
    }

    fn is_isolated(&self, job: &Job) -> bool {
        self.shared.settings.isolate || job.case.among(self.shared.specs).case.isolate
    }

    /// Takes the lane's worker, or a new one, with these devices started.
    fn ready(&mut self, devices: &[u32], fresh: bool) -> Result<Worker, Unready> {
        let Shared { settings, stop, .. } = self.shared;
        let mut start = || {
            let kept = self.worker.take().filter(|worker| !(fresh && worker.has_run_a_case()));
            let mut worker = kept.map_or_else(|| self.new_worker(), Ok)?;
            worker.prepare(self.device, settings, stop).map(|()| worker)
        };
        let mut worker =
            (1..ATTEMPTS).fold(start(), |started, _| started.or_else(|_| start())).map_err(Unready::Lost)?;
        for &device in devices {
            let unusable = |why| Unready::Partner(format!("device {device} does not start: {why}"));
            worker.prepare(device, settings, stop).map_err(unusable)?;
        }
        Ok(worker)
    }

    fn new_worker(&mut self) -> Result<Worker, String> {
        let Shared { settings, stop, .. } = self.shared;
        let (worker, machine) = self.spare.take().map_or_else(|| Worker::launch(settings), Ok)?.wait(settings, stop)?;
        if machine.runtime.build_id != self.shared.runtime.build_id {
            return Err("the library was replaced by another build during the run".to_owned());
        }
        // Loading CUDA is slow and takes nothing of a GPU, so it is done ahead. AMD's runtime claims its devices then.
        if settings.selection.backend == Backend::Nvidia {
            self.spare = Worker::launch(settings).ok();
        }
        Ok(worker)
    }

    /// Runs the first `count` jobs, up to one after which the worker needs attention.
    fn run_batch(&mut self, mut worker: Worker, jobs: &mut VecDeque<Job>, count: usize, devices: &[u32]) {
        let Shared { specs, settings, stop, judge, .. } = self.shared;
        let mut start = self.shared.started.elapsed().as_secs_f64();
        worker.run(specs, jobs.iter().take(count), devices, None);
        self.worker = Some(worker);
        for left in (0..count).rev() {
            let (Some(worker), Some(job)) = (&mut self.worker, jobs.front().cloned()) else { return };
            if left > NAP_JOBS && !worker.has_report_at_hand() {
                std::thread::sleep(NAP);
            }
            let mut report = match worker.next_report(settings.timeout, self.shared.runtime.stand_in, stop) {
                Ok(report) => report,
                Err(Unbegun::Crashed { message, output }) => {
                    let last = self.last.map_or("a case".to_owned(), |case| case.among(specs).id());
                    let message = format!("before the case began, and after {last} had ended, {message}");
                    Account {
                        output,
                        retire: true,
                        ..self.report(&job, FindingKind::Unprepared(Symptom::Crash), message)
                    }
                }
                Err(Unbegun::Other(why)) => {
                    self.worker = None;
                    self.false_starts += 1;
                    if self.false_starts <= ATTEMPTS || stop.is_raised() {
                        return;
                    }
                    self.report(&job, FindingKind::NotRun, why)
                }
            };
            (self.false_starts, self.last) = (0, Some(job.case));
            let (uneventful, seconds) = (report.is_uneventful(), report.seconds);
            if report.retire || self.is_isolated(&job) {
                self.worker = None;
            }
            if judge.excuses(job.case, &report) {
                self.look_again(&job, devices, &mut report);
            }
            if stop.is_raised() && report.second_look.is_some() {
                return;
            }
            jobs.pop_front();
            let mut case = judge.case(Ran { case: job.case, devices, start, report });
            if !uneventful {
                self.confirm(&job, devices, &mut case);
            }
            let _ = self.results.send((job, case));
            if !uneventful {
                return;
            }
            start += seconds;
        }
    }

    /// Runs a failed case again in a fresh process, where it is flaky if it passes.
    fn confirm(&mut self, job: &Job, devices: &[u32], case: &mut Case) {
        let Shared { settings, confirmed, .. } = self.shared;
        let runtime_failed =
            case.outcome.is_failure() && !matches!(case.cause, None | Some(Cause::Spec | Cause::Runner));
        if !runtime_failed
            || confirmed[job.case.spec as usize].fetch_add(1, Ordering::Relaxed) >= settings.confirmations
        {
            return;
        }
        let Ok(mut again) = self.run_alone(job, devices, true, None) else { return };
        if again.findings.is_empty() {
            self.look_again(job, devices, &mut again);
        }
        if again.findings.is_empty() {
            case.outcome = Outcome::Flaky;
            case.message
                .iter_mut()
                .for_each(|message| message.push_str("\nit passed when run again in a fresh process"));
        }
    }

    /// Adds a second look to a report that asks for one.
    ///
    /// A fault may show some calls after the one that caused it, and then spoils the look too. So this searches for the
    /// latest call ahead of which the bytes can still be compared.
    fn look_again(&mut self, job: &Job, devices: &[u32], report: &mut Account) {
        let Some(first) = report.second_look else { return };
        let Some((pass, spoiled)) = self.look(job, devices, first, report) else { return };
        // Most often the cause is the last call.
        let (mut untried, mut until) = (0..spoiled, spoiled.saturating_sub(1));
        while !untried.is_empty() && self.shared.judge.excuses(job.case, report) && !self.shared.stop.is_raised() {
            match self.look(job, devices, Look { until: Some((pass, until)) }, report) {
                Some(_) => untried.end = until,
                None => untried.start = until + 1,
            }
            until = untried.start.midpoint(untried.end);
        }
    }

    /// Adds what one look finds. Gives where it ended, if it could not compare the bytes either.
    fn look(&mut self, job: &Job, devices: &[u32], look: Look, report: &mut Account) -> Option<(Pass, u64)> {
        let looked = self.run_alone(job, devices, self.is_isolated(job), Some(look)).unwrap_or_else(|why| {
            self.report(job, FindingKind::NotRun, format!("its bytes could not be compared: {why}"))
        });
        let uncompared_at = looked.uncompared_at;
        report.absorb(looked);
        uncompared_at
    }

    /// Runs one case outside a batch. The error is why no worker began it.
    fn run_alone(&mut self, job: &Job, devices: &[u32], fresh: bool, look: Option<Look>) -> Result<Account, String> {
        let Shared { specs, settings, stop, runtime, .. } = self.shared;
        let mut worker = self.ready(devices, fresh).map_err(|(Unready::Lost(why) | Unready::Partner(why))| why)?;
        worker.run(specs, std::iter::once(job), devices, look);
        let report = worker.next_report(settings.timeout, runtime.stand_in, stop);
        let report = report.map_err(|(Unbegun::Crashed { message: why, .. } | Unbegun::Other(why))| why)?;
        self.worker = Some(worker).filter(|_| !report.retire && !self.is_isolated(job));
        Ok(report)
    }

    fn report(&self, job: &Job, kind: FindingKind, message: String) -> Account {
        let span = job.case.among(self.shared.specs).case.span;
        Account { findings: vec![Finding::new(kind, message, span)], ..Account::default() }
    }

    fn give_up(&mut self, jobs: &mut VecDeque<Job>, devices: &[u32], why: &str) {
        for job in jobs.drain(..) {
            let start = self.shared.started.elapsed().as_secs_f64();
            let report = self.report(&job, FindingKind::NotRun, why.to_owned());
            let case = self.shared.judge.case(Ran { case: job.case, devices, start, report });
            let _ = self.results.send((job, case));
        }
    }
}
