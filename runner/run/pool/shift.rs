//! One lane's thread during one submission: it feeds the lane's worker, has its accounts judged, and confirms failures.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use super::board::{Grant, Turn};
use super::exits::Suspects;
use super::health::Alarm;
use super::lane::{ATTEMPTS, Lane, Unready};
use super::process::{Unbegun, Worker};
use super::{Basis, Delivery, Shared};
use crate::execute::{Account, Finding, FindingKind, Look};
use crate::language::plan::{CaseRef, Pass};
use crate::language::spec::{Isolation, Symptom};
use crate::results::{Case, Cause, Outcome, Problem};
use crate::run::judge::Ran;
use crate::run::{Job, Placement};
use crate::runtime::Chore;

/// A batch is long enough to hide the round trip to the worker, and short enough to share work and devices fairly.
const BATCH_TIME: Duration = Duration::from_millis(25);
pub(super) const BATCH_JOBS: usize = 512;
/// With more than so many small cases to come, the lane lets their accounts gather. Waking it for each would cost the
/// worker a tenth of its time.
const NAP_JOBS: usize = 32;
const NAP: Duration = Duration::from_micros(500);

pub(super) struct Shift<'a> {
    pub shared: &'a Shared<'a>,
    pub lane: &'a mut Lane,
    pub results: SyncSender<Delivery>,
    pub suspects: Suspects,
    /// The chores that hang on a device which otherwise works. Checkups leave them out.
    pub hanging_chores: Vec<(u32, Chore)>,
    /// How many jobs to ask for next.
    batch: usize,
    /// How many workers in a row have ended before they began a case.
    false_starts: usize,
    /// The case that ended last.
    last: Option<CaseRef>,
}

/// Why a case that was to run by itself did not.
#[derive(Debug, thiserror::Error)]
pub(super) enum NoTurn {
    #[error(transparent)]
    Unready(#[from] Unready),
    #[error(transparent)]
    Unbegun(#[from] Unbegun),
    #[error("one of its devices was set aside")]
    SetAside,
}

pub(super) fn call_flaky(case: &mut Case) {
    case.outcome = Outcome::Flaky;
    case.message.iter_mut().for_each(|message| message.push_str("\nit passed when run again in a fresh process"));
}

impl<'a> Shift<'a> {
    pub fn new(shared: &'a Shared<'a>, lane: &'a mut Lane, results: SyncSender<Delivery>) -> Self {
        Shift {
            shared,
            lane,
            results,
            suspects: Suspects::new(),
            hanging_chores: Vec::new(),
            batch: 1,
            false_starts: 0,
            last: None,
        }
    }

    /// Gives the bad exits that it could not pin on cases.
    pub fn work(mut self) -> Vec<Problem> {
        let Shared { board, basis: Basis { stop, .. }, .. } = self.shared;
        while let Some(turn) = board.take(self.lane.device, self.batch, stop) {
            match turn {
                Turn::Work(grant) => self.work_off(grant),
                Turn::Vacate => {
                    let _claim = board.claim(self.lane.device, &[self.lane.device]);
                    self.retire_worker();
                    self.lane.start_nothing_ahead();
                    board.vacated(self.lane.device);
                }
            }
            if self.suspects.are_due() {
                self.settle();
            }
        }
        self.settle();
        self.lane.last_case = self.last_id();
        self.suspects.into_problems()
    }

    /// As [`Lane::take_worker`], but no worker is replaced with its suspects unaccounted for.
    pub fn take_worker(&mut self, devices: &[u32], fresh: bool) -> Result<Worker, Unready> {
        if fresh && self.lane.worker.as_ref().is_some_and(Worker::has_run_a_case) {
            self.retire_worker();
        }
        let taken = self.lane.take_worker(self.shared.basis, devices, fresh);
        if !taken.as_ref().is_ok_and(Worker::has_run_a_case) {
            self.suspects.lose_worker();
        }
        taken
    }

    fn last_id(&self) -> Option<String> {
        self.last.map(|case| case.among(self.shared.judge.specs).id()).or_else(|| self.lane.last_case.clone())
    }

    /// Ends the lane's claim too.
    fn work_off(&mut self, Grant { mut jobs, devices, impossible, alone }: Grant) {
        let Shared { board, basis: Basis { stop, .. }, .. } = self.shared;
        loop {
            let (started, count) = (Instant::now(), jobs.len() as u128);
            match &impossible {
                Some(why) => self.give_up(&mut jobs, &devices, why),
                None => self.finish(&mut jobs, &devices, alone),
            }
            let fitting = count * BATCH_TIME.as_nanos() / started.elapsed().as_nanos().max(1);
            self.batch = (fitting as usize).clamp(1, BATCH_JOBS.min(4 * self.batch));
            // Where the worker has to end with the claim, the claim is kept for as long as there is work for it.
            let goes_on = alone && jobs.is_empty() && !self.suspects.are_due() && !stop.is_raised();
            let Some(more) = goes_on.then(|| board.take_more(self.lane.device, self.batch, &devices)).flatten() else {
                break;
            };
            jobs = more;
        }
        if alone {
            self.retire_worker();
        }
        board.release(self.lane.device, jobs);
    }

    /// Works through the jobs. Leaves some only if the run stops, or if a device cannot be used.
    fn finish(&mut self, jobs: &mut VecDeque<Job>, devices: &[u32], alone: bool) {
        let Shared { board, basis: Basis { stop, .. }, .. } = self.shared;
        while let Some(first) = jobs.front().filter(|_| !stop.is_raised() && !board.any_lost(devices)) {
            let isolated = self.is_isolated(first);
            self.settle_conditions(devices);
            if first.case.among(self.shared.judge.specs).runs_apart() {
                let start = self.shared.started.elapsed().as_secs_f64();
                if let Ok(account) = self.run_apart(first, devices, None) {
                    self.conclude(jobs, devices, start, account, false);
                }
                continue;
            }
            match self.take_worker(devices, isolated) {
                Err(_) if stop.is_raised() => {}
                Err(why) => return self.cope(why, jobs, devices, alone),
                Ok(worker) => {
                    let count = if isolated { 1 } else { jobs.iter().take_while(|job| !self.is_isolated(job)).count() };
                    self.run_batch(worker, jobs, count, devices);
                }
            }
        }
    }

    pub(super) fn is_isolated(&self, job: &Job) -> bool {
        let instance = job.case.among(self.shared.judge.specs);
        self.shared.policy.isolate || instance.case.isolation != Isolation::Shared || instance.runs_apart()
    }

    /// Runs the first `count` jobs, up to one after which the worker needs attention.
    fn run_batch(&mut self, mut worker: Worker, jobs: &mut VecDeque<Job>, count: usize, devices: &[u32]) {
        let Shared { specs, basis: Basis { stop, .. }, judge, .. } = self.shared;
        let mut start = self.shared.started.elapsed().as_secs_f64();
        worker.run(specs, jobs.iter().take(count), devices, None, self.shared.policy.timeout);
        self.lane.worker = Some(worker);
        let placement = Placement::On(Arc::from(devices));
        for left in (0..count).rev() {
            let (Some(worker), Some(job)) = (&mut self.lane.worker, jobs.front().cloned()) else { return };
            if left > NAP_JOBS && !worker.has_account_at_hand() {
                std::thread::sleep(NAP);
            }
            let mut account = match self.shared.account_for(job.case, worker) {
                Ok(account) => account,
                Err(Unbegun::Crashed { silence, output }) => {
                    let last = self.last_id().unwrap_or("a case".to_owned());
                    let message = format!("before the case began, and after {last} had ended, {silence}");
                    Account {
                        output,
                        retire: true,
                        ..self.account_of(&job, FindingKind::Unprepared(Symptom::Crash), message)
                    }
                }
                Err(why @ (Unbegun::Stopped | Unbegun::Other(_))) => {
                    self.lane.worker = None;
                    self.false_starts += 1;
                    if self.false_starts <= ATTEMPTS || stop.is_raised() {
                        return;
                    }
                    Account { retire: true, ..self.account_of(&job, FindingKind::NotRun, why.to_string()) }
                }
            };
            (self.false_starts, self.last) = (0, Some(job.case));
            let (mut uneventful, seconds) = (account.is_uneventful(), account.seconds);
            if judge.expects_bad_exit(job.case, devices, &account) {
                uneventful = false;
                account = match self.run_to_exit(&job, devices) {
                    Ok(account) => account,
                    Err(_) if stop.is_raised() => return,
                    Err(why) => {
                        self.account_of(&job, FindingKind::NotRun, format!("its exit could not be seen: {why}"))
                    }
                };
            } else {
                self.suspect(Job { placement: placement.clone(), ..job.clone() }, &account);
                if account.retire || self.is_isolated(&job) {
                    self.retire_worker();
                }
            }
            if !self.conclude(jobs, devices, start, account, uneventful) {
                return;
            }
            start += seconds;
        }
    }

    /// Takes the first job, and makes its result of an account. Gives whether the lane's batch goes on.
    fn conclude(
        &mut self,
        jobs: &mut VecDeque<Job>,
        devices: &[u32],
        start: f64,
        mut account: Account,
        uneventful: bool,
    ) -> bool {
        let Shared { basis: Basis { stop, .. }, judge, board, .. } = self.shared;
        let Some(job) = jobs.pop_front() else { return false };
        if judge.excuses(job.case, devices, &account) {
            self.look_again(&job, devices, &mut account);
        }
        if stop.is_raised() && account.second_look.is_some() {
            jobs.push_front(job);
            return false;
        }
        let (alarm, asked_since) = (Alarm::of(&account), std::mem::take(&mut account.asked_since));
        let mut case = judge.case(Ran { case: job.case, devices, start, account });
        if alarm.calls_for_a_checkup(&case) && !self.vet(&job, devices, &case) {
            return false;
        }
        if !uneventful && !board.any_lost(devices) {
            self.try_neighbours(&job, devices, asked_since, &mut case);
            self.confirm(&job, devices, &mut case);
        }
        if case.outcome != Outcome::Skipped || !board.pass_on(&job, devices) {
            case.exits_seen = self.suspects.take_settled();
            let _ = self.results.send(Delivery::Result(job, case));
        }
        uneventful
    }

    /// Runs a failed case again in a fresh process, where it is flaky if it passes.
    fn confirm(&mut self, job: &Job, devices: &[u32], case: &mut Case) {
        let runtime_failed =
            case.outcome.is_failure() && !matches!(case.cause, None | Some(Cause::Spec | Cause::Runner));
        if !runtime_failed || case.outcome == Outcome::Flaky || !self.shared.may_confirm(job.case) {
            return;
        }
        let Ok(mut again) = self.run_alone(job, devices, true, None) else { return };
        if again.findings.is_empty() {
            self.look_again(job, devices, &mut again);
        }
        if again.findings.is_empty() {
            call_flaky(case);
        }
    }

    /// Adds a second look to an account that asks for one.
    ///
    /// A fault may show some calls after the one that caused it, and then spoils the look too. So this searches for the
    /// latest call ahead of which the bytes can still be compared.
    pub(super) fn look_again(&mut self, job: &Job, devices: &[u32], account: &mut Account) {
        let Some(first) = account.second_look else { return };
        let Some((pass, spoiled)) = self.look(job, devices, first, account) else { return };
        // Most often the cause is the last call.
        let (mut untried, mut until) = (0..spoiled, spoiled.saturating_sub(1));
        while !untried.is_empty()
            && self.shared.judge.excuses(job.case, devices, account)
            && !self.shared.basis.stop.is_raised()
        {
            match self.look(job, devices, Look { until: Some((pass, until)) }, account) {
                Some(_) => untried.end = until,
                None => untried.start = until + 1,
            }
            until = untried.start.midpoint(untried.end);
        }
    }

    /// Adds what one look finds. Gives where it ended, if it could not compare the bytes either.
    fn look(&mut self, job: &Job, devices: &[u32], look: Look, account: &mut Account) -> Option<(Pass, u64)> {
        let looked = self.run_alone(job, devices, self.is_isolated(job), Some(look)).unwrap_or_else(|why| {
            self.account_of(job, FindingKind::NotRun, format!("its bytes could not be compared: {why}"))
        });
        let uncompared_at = looked.uncompared_at;
        account.absorb(looked);
        uncompared_at
    }

    /// Runs one case outside a batch.
    pub(super) fn run_alone(
        &mut self,
        job: &Job,
        devices: &[u32],
        fresh: bool,
        look: Option<Look>,
    ) -> Result<Account, NoTurn> {
        if job.case.among(self.shared.judge.specs).runs_apart() {
            return Ok(self.run_apart(job, devices, look)?);
        }
        let mut worker = self.take_worker(devices, fresh)?;
        worker.run(&self.shared.specs, std::iter::once(job), devices, look, self.shared.policy.timeout);
        let account = self.shared.account_for(job.case, &mut worker)?;
        self.lane.worker = Some(worker);
        self.suspects.note_rerun(job, &account);
        if account.retire || self.is_isolated(job) {
            self.retire_worker();
        }
        Ok(account)
    }

    /// An account that the parent makes up, for a case that gave none.
    pub(super) fn account_of(&self, job: &Job, kind: FindingKind, message: String) -> Account {
        let span = job.case.among(self.shared.judge.specs).case.span;
        Account { findings: vec![Finding::new(kind, message, span)], ..Account::default() }
    }

    pub fn give_up(&mut self, jobs: &mut VecDeque<Job>, devices: &[u32], why: &str) {
        for job in jobs.drain(..) {
            let start = self.shared.started.elapsed().as_secs_f64();
            let account = self.account_of(&job, FindingKind::NotRun, why.to_owned());
            let case = self.shared.judge.case(Ran { case: job.case, devices, start, account });
            let _ = self.results.send(Delivery::Result(job, case));
        }
    }
}
