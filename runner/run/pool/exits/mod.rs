//! The check `clean-exit`: a process that has run cases must be able to exit, as a program does when `main` returns.
//!
//! A process for each case would cost thousands of times what a small case does. So a result is given at once, and its
//! case stays a *suspect* until a worker that ran it has exited cleanly. A lane *settles* its suspects at the end of its
//! shift, and now and then before: it has its worker exit, runs again those whose worker could not tell, and `trace`s
//! each bad exit. The results of the cases that it finds guilty are then revised.

mod search;
mod trace;

use std::time::{Duration, Instant};

use super::process::{BadExit, Worker};
use super::shift::{NoTurn, Shift};
use crate::execute::{Account, Fault, Finding, SideEffect};
use crate::language::spec::StandingCheck;
use crate::results::Problem;
use crate::run::Job;

/// A lane settles at least this often, which bounds what tracing and `--resume` have to run again.
const SETTLING_TIME: Duration = Duration::from_secs(30);
const MOST_SUSPECTS: usize = 1 << 18;
/// How long a worker gets to exit if it may well hang. Running its suspects again is then the cheaper way.
const EXCUSED_DEADLINE: Duration = Duration::from_secs(1);

/// Whose exits a submission looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exits {
    /// Those of all cases. No worker that has run one outlives the submission.
    Traced,
    /// Only those of the jobs that have [`SideEffect::AbortAtExit`]. Each is known to be a cause, so nothing is traced.
    Planted,
}

/// A lane's suspects. Each is placed on the devices that it ran on.
pub(super) struct Suspects {
    /// Those that the lane's worker has run.
    of_worker: Vec<Job>,
    /// Whether that worker has also run something after which a bad exit is no news.
    excused: bool,
    /// Those whose worker died, or was excused.
    unseen: Vec<Job>,
    /// Those of each worker that exited badly.
    sighted: Vec<(Vec<Job>, BadExit)>,
    settled_at: Instant,
    /// Whether the lane has settled, with nothing left unexplained, since it last gave a result.
    just_settled: bool,
    tracing: trace::Progress,
}

impl Suspects {
    pub fn new() -> Suspects {
        Suspects {
            of_worker: Vec::new(),
            excused: false,
            unseen: Vec::new(),
            sighted: Vec::new(),
            settled_at: Instant::now(),
            just_settled: false,
            tracing: trace::Progress::default(),
        }
    }

    pub fn are_due(&self) -> bool {
        self.settled_at.elapsed() >= SETTLING_TIME || self.of_worker.len() + self.unseen.len() >= MOST_SUSPECTS
    }

    /// Whether every result that the lane has given is final. It says so once.
    pub fn take_settled(&mut self) -> bool {
        std::mem::take(&mut self.just_settled)
    }

    /// The worker has run a case for a second time. The exit after that case is judged from its first run.
    pub fn note_rerun(&mut self, job: &Job, account: &Account) {
        let ran_here = self.of_worker.last().is_some_and(|last| last.case == job.case);
        self.excused |= !ran_here || account.has_spoiled_its_process();
    }

    /// The worker has ended with no word on its suspects.
    pub fn lose_worker(&mut self) {
        self.unseen.append(&mut self.of_worker);
        self.excused = false;
    }

    pub fn into_problems(self) -> Vec<Problem> {
        self.tracing.problems
    }
}

impl Shift<'_> {
    /// Notes that the lane's worker has run this job, which is placed where it ran.
    pub(super) fn suspect(&mut self, job: Job, account: &Account) {
        let is_watched = match self.shared.policy.exits {
            Exits::Traced => !self.suspects.tracing.is_over,
            Exits::Planted => job.fault.as_deref() == Some(&Fault::Besides(SideEffect::AbortAtExit)),
        };
        let case = job.case.among(self.shared.judge.specs).case;
        if is_watched && !account.has_spoiled_its_process() && !case.waives(StandingCheck::CleanExit) {
            self.suspects.of_worker.push(job);
        } else {
            self.suspects.excused = true;
        }
    }

    /// Ends the lane's worker. It is asked to exit if that can tell anything, and is otherwise killed.
    pub(super) fn retire_worker(&mut self) {
        if let Some(worker) = self.lane.worker.take().filter(|_| !self.suspects.of_worker.is_empty()) {
            let excused = self.suspects.excused;
            let deadline = if excused { EXCUSED_DEADLINE } else { self.shared.policy.short_deadline() };
            match self.exit(worker, deadline) {
                Ok(None) => self.suspects.of_worker.clear(),
                Ok(Some(bad)) if !excused => {
                    self.suspects.sighted.push((std::mem::take(&mut self.suspects.of_worker), bad));
                }
                Ok(Some(_)) | Err(_) => {}
            }
        }
        self.suspects.lose_worker();
    }

    fn exit(&self, worker: Worker, deadline: Duration) -> Result<Option<BadExit>, NoTurn> {
        let basis = self.shared.basis;
        Ok(worker.exit(deadline, basis.inventory.identity.is_on_stand_in(), &basis.stop)?)
    }

    /// Makes final the results that the lane has given. It must hold no claim.
    pub(super) fn settle(&mut self) {
        if !self.suspects.of_worker.is_empty() {
            let _claim = self.shared.board.claim(self.lane.device, &[self.lane.device]);
            self.retire_worker();
        }
        let (sighted, unseen) = (std::mem::take(&mut self.suspects.sighted), std::mem::take(&mut self.suspects.unseen));
        let unseen = Some((unseen, None)).filter(|(jobs, _)| !jobs.is_empty());
        let groups = sighted.into_iter().map(|(jobs, bad)| (jobs, Some(bad))).chain(unseen);
        let is_final = self.trace(groups.collect());
        (self.suspects.settled_at, self.suspects.just_settled) = (Instant::now(), is_final);
    }

    /// The account of a case that is listed for a bad exit, from a process that runs it alone and exits. Any other
    /// would show it as fixed until it had been traced.
    pub(super) fn run_to_exit(&mut self, job: &Job, devices: &[u32]) -> Result<Account, NoTurn> {
        // It has run the case, and may be at work on the next ones.
        self.lane.worker = None;
        let mut worker = self.take_worker(devices, true)?;
        worker.run(&self.shared.specs, std::iter::once(job), devices, None, self.shared.policy.timeout);
        let mut account = self.shared.next_account(&mut worker)?;
        if !account.has_spoiled_its_process()
            && let Some(bad) = self.exit(worker, self.shared.policy.short_deadline())?
        {
            self.add_exit(job, &mut account, bad);
        }
        Ok(account)
    }

    pub(super) fn add_exit(&self, job: &Job, account: &mut Account, bad: BadExit) {
        let span = job.case.among(self.shared.judge.specs).case.span;
        account.findings.push(Finding::of_exit(&bad.how, span));
        account.output += &bad.output;
        account.functions = bad.functions.map(Box::new);
        // A worker keeps no calls of a case that passes.
        if account.calls.is_empty() {
            account.calls_made = 0;
        }
    }
}
