//! Runs suspects again in new workers, and tells what came of it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::Exits;
use super::search::{Bench, Rest, search};
use crate::base::home;
use crate::base::text::count;
use crate::execute::Account;
use crate::results::{Case, Problem, ProblemKind};
use crate::run::judge::Ran;
use crate::run::pool::Delivery;
use crate::run::pool::health::Health;
use crate::run::pool::lane::Unready;
use crate::run::pool::process::{BadExit, Unbegun};
use crate::run::pool::shift::{BATCH_JOBS, NoTurn, Shift, call_flaky};
use crate::run::{Job, Placement};

/// While it traces a hang, a lane waits this long for each exit, or so many times what a clean one took.
const HANG_DEADLINE: Duration = Duration::from_secs(2);
const SLOWER: u32 = 20;
/// With so many problems, a lane looks at no more exits.
const MOST_PROBLEMS: usize = 3;
/// How many cases, and how many lines of a runtime's output, a problem lists.
const LISTED: usize = 8;

/// What a lane's tracing has come to during one shift.
#[derive(Default)]
pub(super) struct Progress {
    pub problems: Vec<Problem>,
    /// Whether further exits could add nothing to the problems, or would take too long.
    pub is_over: bool,
    spent: Duration,
    /// How long a worker that had run no case took to exit cleanly.
    bare_exit: Option<Duration>,
    has_convicted: bool,
}

/// Trials of one group of suspects.
struct Tracer<'t, 'a> {
    shift: &'t mut Shift<'a>,
    jobs: &'t [Job],
    deadline: Duration,
    started: Instant,
    /// Of the last case that was run.
    account: Account,
    /// How long the last exit took.
    exit_took: Duration,
    revised: &'t mut Vec<(Job, Case)>,
}

/// How one worker of a trial ended.
enum Ending {
    /// It ran so many of the cases, and exited.
    Exited(usize, Option<BadExit>),
    /// The case at this place spoiled it, which that case had not done before.
    Spoiled(usize),
}

fn devices_of(job: &Job) -> &[u32] {
    if let Placement::On(devices) = &job.placement { devices } else { &[] }
}

impl Shift<'_> {
    /// Traces groups of suspects, each with the bad exit that was seen after it, if one was. Gives whether the lane's
    /// results now tell all.
    pub(super) fn trace(&mut self, groups: Vec<(Vec<Job>, Option<BadExit>)>) -> bool {
        let (mut revised, shared, device) = (Vec::new(), self.shared, self.lane.device);
        let mut groups = VecDeque::from(groups);
        while let Some((mut jobs, mut seen)) = groups.pop_front() {
            if self.suspects.tracing.is_over || shared.basis.stop.is_raised() || shared.board.any_lost(&[device]) {
                break;
            }
            let count_before = jobs.len();
            jobs.retain(|job| !shared.board.any_lost(devices_of(job)));
            if jobs.is_empty() {
                continue;
            } else if jobs.len() < count_before {
                // The bad exit may have been the doing of the device that is set aside.
                seen = None;
            }
            let (deadline, started) = (shared.policy.short_deadline(), Instant::now());
            let (account, exit_took) = (Account::default(), Duration::ZERO);
            let mut tracer =
                Tracer { shift: self, jobs: &jobs, deadline, started, account, exit_took, revised: &mut revised };
            let traced = match shared.policy.exits {
                Exits::Traced => tracer.trace(seen),
                Exits::Planted => tracer.convict_planted(seen),
            };
            match traced {
                Ok(()) => {}
                Err(_) if shared.basis.stop.is_raised() => {}
                Err(NoTurn::Unready(Unready::Lost(why))) => shared.board.set_aside(device, why),
                Err(NoTurn::SetAside) => groups.push_front((jobs, None)),
                Err(why @ (NoTurn::Unready(Unready::Partner { .. }) | NoTurn::Unbegun(_))) => {
                    let cases = count(jobs.len() as u64, "case");
                    tracer.report(format!("the exit after {cases} could not be seen: {why}"), "");
                }
            }
        }
        if !revised.is_empty() {
            let _ = self.results.send(Delivery::Revised(revised));
        }
        self.suspects.tracing.problems.is_empty() && !shared.basis.stop.is_raised() && !shared.board.any_lost(&[device])
    }
}

impl Tracer<'_, '_> {
    fn progress(&mut self) -> &mut Progress {
        &mut self.shift.suspects.tracing
    }

    fn trace(&mut self, seen: Option<BadExit>) -> Result<(), NoTurn> {
        let all = Vec::from_iter(0..self.jobs.len());
        let Some(first) = seen.map_or_else(|| self.trial(&all), |seen| Ok(Some(seen)))? else { return Ok(()) };
        self.started = Instant::now();
        let bare_exit = match self.progress().bare_exit {
            Some(took) => took,
            None => match self.trial(&[])? {
                None => self.exit_took,
                Some(bad) => {
                    self.progress().is_over = true;
                    self.report(
                        format!("at its exit, with a device started and no case run, {}", bad.how),
                        &bad.output,
                    );
                    return Ok(());
                }
            },
        };
        self.progress().bare_exit = Some(bare_exit);
        if first.hung {
            self.deadline = self.deadline.min(HANG_DEADLINE.max(bare_exit * SLOWER));
        }
        let rest = if self.has_time() { search(all.len(), self)? } else { Rest::Untraced(all.clone(), first.clone()) };
        let spent = self.started.elapsed();
        self.progress().spent += spent;
        let (cases, bad, why) = match rest {
            Rest::Clean => return Ok(()),
            Rest::NotAgain => (all, first, "It did not happen when they ran again"),
            Rest::Together(cases, bad) => {
                (cases, bad, "It takes more than one of them, and these are the fewest found")
            }
            Rest::Untraced(cases, bad) => {
                self.progress().is_over = true;
                (
                    cases,
                    bad,
                    "Tracing took longer than --timeout and was ended, so more cases may be guilty than have failed",
                )
            }
        };
        let after = count(cases.len() as u64, "case");
        self.report(format!("at its exit after {after}, {}\n{why}:{}", bad.how, self.list(&cases)), &bad.output);
        Ok(())
    }

    /// Convicts every case of each worker that exits badly.
    fn convict_planted(&mut self, seen: Option<BadExit>) -> Result<(), NoTurn> {
        let all = Vec::from_iter(0..self.jobs.len());
        let mut left = Vec::from_iter(seen.is_none().then_some(&all[..]));
        let mut seen = seen.map(|bad| (&all[..], bad));
        while let Some((cases, bad)) = seen.take().map_or_else(|| self.next_bad_exit(&mut left), |it| Ok(Some(it)))? {
            cases.iter().try_for_each(|&case| self.convict(case, bad.clone()))?;
        }
        Ok(())
    }

    /// The first of the cases, and if they are few a command that runs them.
    fn list(&self, cases: &[usize]) -> String {
        let (judge, listed) = (self.shift.shared.judge, cases.iter().take(LISTED).map(|&case| &self.jobs[case]));
        let instances: Vec<_> = listed.clone().map(|job| job.case.among(judge.specs)).collect();
        let ids: String = instances.iter().map(|instance| format!("\n  {}", instance.id())).collect();
        if cases.len() > LISTED {
            return format!("{ids}\n  and {}", count((cases.len() - LISTED) as u64, "more case"));
        }
        let devices = listed.map(devices_of).max_by_key(|devices| devices.len()).unwrap_or_default();
        format!("{ids}\nrerun: {}", (judge.rerun)(&instances, devices))
    }

    fn report(&mut self, what: String, output: &str) {
        let lines: Vec<_> = output.lines().collect();
        let last = lines[lines.len().saturating_sub(LISTED)..].iter();
        let printed: String = last.map(|line| format!("\nit printed: {line:.300}")).collect();
        let message = home::hide(&format!("The check clean-exit failed: {what}{printed}")).into_owned();
        let progress = self.progress();
        progress.problems.push(Problem { kind: ProblemKind::BadExit, message });
        progress.is_over |= progress.problems.len() >= MOST_PROBLEMS;
    }

    /// Works off a stack of runs of cases, each in as few workers as it takes, until one exits badly. Gives its cases.
    fn next_bad_exit<'c>(&mut self, left: &mut Vec<&'c [usize]>) -> Result<Option<(&'c [usize], BadExit)>, NoTurn> {
        while let Some(cases) = left.pop() {
            let (again, rest, bad) = match self.serve(cases)? {
                Ending::Exited(done, bad) => (0, done, bad.map(|bad| (&cases[..done], bad))),
                Ending::Spoiled(at) => (at, at.max(1), None),
            };
            left.extend([&cases[rest..], &cases[..again]].into_iter().filter(|cases| !cases.is_empty()));
            if bad.is_some() {
                return Ok(bad);
            }
        }
        Ok(None)
    }

    /// Runs cases in one new worker, for as long as it is fit for them.
    fn serve(&mut self, cases: &[usize]) -> Result<Ending, NoTurn> {
        let (shared, own, jobs) = (self.shift.shared, self.shift.lane.device, self.jobs);
        // The worker keeps each device open that it has used, which on some machines shuts out all others.
        let (at_once, mut claimed) = (shared.board.is_exclusive(), vec![own]);
        if at_once {
            claimed.extend(cases.iter().flat_map(|&case| devices_of(&jobs[case])));
            claimed.sort_unstable();
            claimed.dedup();
        }
        let mut claim = shared.board.claim(own, &claimed);
        let mut worker = self.shift.take_worker(&[], true)?;
        let (mut done, mut retired) = (0, false);
        while let Some(first) = cases.get(done).map(|&case| &jobs[case]).filter(|_| !retired) {
            let devices = devices_of(first);
            if !at_once {
                drop(claim);
                claim = shared.board.claim(own, devices);
            }
            if shared.board.any_lost(devices) {
                return Err(NoTurn::SetAside);
            }
            for &device in devices {
                let prepared = worker.prepare(device, &shared.basis.settings, &shared.basis.stop);
                prepared.map_err(|cause| Unready::Partner { device, cause })?;
            }
            let batch = cases[done..].iter().take(BATCH_JOBS).map(|&case| &jobs[case]);
            let batch = batch.take_while(|job| job.placement == first.placement);
            worker.run(&shared.specs, batch.clone(), devices, None, shared.policy.timeout);
            for job in batch {
                self.account = match shared.next_account(&mut worker) {
                    Ok(account) if !account.has_spoiled_its_process() => account,
                    Ok(_) | Err(Unbegun::Crashed { .. }) => {
                        drop(worker);
                        // On a device that has fallen sick, every suspect would hang in its turn.
                        let health = self.shift.check_up(job, devices);
                        self.shift.lane.worker = None;
                        return if health == Health::Sound { Ok(Ending::Spoiled(done)) } else { Err(NoTurn::SetAside) };
                    }
                    Err(why @ (Unbegun::Stopped | Unbegun::Other(_))) => return Err(why.into()),
                };
                (done, retired) = (done + 1, self.account.retire);
                if !self.account.is_uneventful() {
                    break;
                }
            }
        }
        let asked = Instant::now();
        let bad = self.shift.exit(worker, self.deadline)?;
        self.exit_took = asked.elapsed();
        Ok(Ending::Exited(done, bad))
    }
}

impl Bench for Tracer<'_, '_> {
    type Seen = BadExit;
    type Error = NoTurn;

    fn trial(&mut self, cases: &[usize]) -> Result<Option<BadExit>, NoTurn> {
        Ok(self.next_bad_exit(&mut vec![cases])?.map(|(_, bad)| bad))
    }

    fn convict(&mut self, at: usize, bad: BadExit) -> Result<(), NoTurn> {
        let (job, shared) = (&self.jobs[at], self.shift.shared);
        let devices = devices_of(job);
        self.progress().has_convicted = true;
        let mut account = std::mem::take(&mut self.account);
        self.shift.add_exit(job, &mut account, bad);
        let mut case = shared.judge.case(Ran { case: job.case, devices, start: 0.0, account });
        if self.has_time() && shared.may_confirm(job.case) && self.trial(&[at])?.is_none() {
            call_flaky(&mut case);
        }
        self.revised.push((job.clone(), case));
        Ok(())
    }

    /// However long it takes, the first bad exit is traced to a case or a problem.
    fn has_time(&self) -> bool {
        let progress = &self.shift.suspects.tracing;
        (!progress.has_convicted && progress.problems.is_empty())
            || progress.spent + self.started.elapsed() < self.shift.shared.policy.timeout
    }
}
