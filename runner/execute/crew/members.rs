//! Starts, runs and joins the threads and callbacks of a case.

use std::sync::Arc;

use super::baton::Belongings;
use super::roster::{Awaited, Briefing, Duty, Member};
use super::{Crew, HeldExecutor};
use crate::base::text::count;
use crate::catalog::Code;
use crate::execute::live::{Live, address};
use crate::execute::marshal::Arena;
use crate::execute::state::ThreadState;
use crate::language::plan::{Company, Environment, Errand, Flow, Halt, Handover, Legacy, Pass, Reason, Tidings, Value};
use crate::language::spec::{CaseKind, Span, StandingCheck, Symptom, limits};
use crate::runtime::lease::Lease;
use crate::runtime::{gates, lock};

/// Which member a thread is running.
pub(in crate::execute) struct Post {
    pub number: usize,
    pub is_a_callback: bool,
    /// `on the thread workers[3]`
    pub whereabouts: String,
}

/// One run of a member, on its own thread or on the one that the runtime calls it on.
pub(super) fn serve(crew: &Arc<Crew<'_>>, number: usize, status: Code) {
    let briefing = crew.update(|roster| {
        let member = roster.members.get_mut(number)?;
        if !member.is_a_thread() {
            if roster.is_closed || roster.halt.is_some() {
                return None;
            }
            member.begun += 1;
            roster.callbacks += 1;
        }
        Some(member.briefing.clone())
    });
    let Some(Briefing { errand, duty, device, seed, bookmark }) = briefing else { return };
    let is_a_callback = matches!(duty, Duty::Callback { .. });
    let whereabouts = format!("{} {}", if is_a_callback { "in the callback" } else { "on the thread" }, errand.title);
    // No device has been set on the runtime's own thread.
    let mut thread = ThreadState::new(if is_a_callback { 0 } else { device });
    thread.post = Some(Post { number, is_a_callback, whereabouts });
    // These two ask the runtime, which a callback need not be allowed to. Nor is its thread's device the case's.
    let asks = |check| matches!(check, StandingCheck::LastError | StandingCheck::CurrentDevice);
    thread.checks.retain(|check| !(is_a_callback && asks(check.name())));
    let mut live = Live { executor: HeldExecutor(None), case: crew.vacant_case(), thread, crew: Some(crew.clone()) };
    live.take_up(crew, Belongings { arena: Arena::default(), scratch: Vec::new(), seed, bookmark }, None);

    let walked = live.begin(crew, number, &duty, status).and_then(|()| errand.run(crew.instance, &mut live));
    let legacy = match walked.and_then(|legacy| live.leave_device().map(|()| legacy)) {
        Ok(legacy) => legacy,
        Err(halt) => {
            if lock(&crew.roster).members[number].stalled_at.is_none() {
                live.halt_all(crew, halt.at(errand.span));
            }
            Legacy::default()
        }
    };
    let arena = live.stand_aside(crew).arena;
    crew.update(|roster| {
        let member = &mut roster.members[number];
        (member.legacy, member.last_caller) = (Arc::new(legacy), live.thread.last_caller);
        member.ended += 1;
        *(if is_a_callback { &mut roster.callbacks } else { &mut roster.threads }) -= 1;
        roster.arenas.push(arena);
    });
}

impl<'a> Live<'a> {
    /// What comes ahead of a member's steps.
    fn begin(&mut self, crew: &Crew<'a>, number: usize, duty: &Duty, status: Code) -> Flow<()> {
        self.unless_stopped()?;
        match duty {
            Duty::Thread { device } => self.set_first_device(device.as_ref())?,
            Duty::Callback { .. } if status != Code::SUCCESS => {
                self.saw(status);
                return Err(Halt::failed(Symptom::Code(status), format!("a stream callback was told of {status}")));
            }
            Duty::Callback { .. } => {}
        }
        crew.update(|roster| roster.members[number].is_ready = true);
        Ok(())
    }

    /// Gives the new member's number.
    fn enlist(&mut self, crew: &Crew<'a>, errand: Errand, duty: Duty) -> Flow<usize> {
        self.executor.journal.place(errand.span);
        self.case.seed = self.case.seed.with_text(&errand.title);
        let (device, seed, bookmark) = (self.thread.device, self.case.seed.with(0), self.executor.journal.bookmark());
        let briefing = Briefing { errand: Arc::new(errand), duty, device, seed, bookmark };
        crew.update(|roster| {
            // Each thread has counted only those that it has started itself.
            if roster.members.len() == limits::ASIDES {
                let most = limits::ASIDES;
                return Err(Halt::over_limit(format!("the case is over the limit of {most} threads and callbacks")));
            }
            roster.members.push(Member {
                briefing,
                begun: 0,
                ended: 0,
                is_ready: false,
                stalled_at: None,
                legacy: Arc::default(),
                last_caller: None,
                thread: None,
            });
            Ok(roster.members.len() - 1)
        })
    }

    /// Takes over from a member that is not running.
    fn take_over_from(&mut self, crew: &Crew<'a>, number: usize) -> Flow<Arc<Legacy>> {
        // What HIP keeps for a thread is released only when the thread exits.
        let thread = lock(&crew.roster).members[number].thread.take();
        if let Some(thread) = thread {
            let _ = self.unlocked(|_, _| thread.join());
            self.unless_stopped()?;
        }
        let member = &lock(&crew.roster).members[number];
        if let Some(span) = member.stalled_at {
            let message = format!("the callback {} waited at a gate that no step opened", member.briefing.errand.title);
            return Err(Halt::failed_check(StandingCheck::NoBlocking, message).at(span));
        }
        self.thread.last_caller = member.last_caller.or(self.thread.last_caller);
        Ok(member.legacy.clone())
    }

    /// Lets the runtime make each call that it owes to a callback. Fails unless each has then run as often as it should.
    fn count_runs(&mut self, crew: &Crew<'a>) -> Flow<()> {
        if lock(&crew.roster).members.iter().all(Member::is_a_thread) || self.case.poisoned {
            return Ok(());
        }
        crew.update(|roster| roster.has_opened_all = true);
        gates::open_all();
        self.executor.journal.place(self.case.instance.case.span);
        self.leave_device()?;
        self.end_captures()?;
        self.synchronize()?;
        self.wait_for(crew, Awaited::Everyone)?;
        // A call that is refused has not taken its callback.
        let may_be_left_out = self.case.pass == Pass::Case && self.case.instance.case.kind == CaseKind::Negative;
        for Member { briefing: Briefing { errand, duty, .. }, ended, stalled_at, .. } in &lock(&crew.roster).members {
            if let (&Duty::Callback { runs }, None) = (duty, stalled_at)
                && (*ended > runs || (*ended < runs && !may_be_left_out))
            {
                let message = format!("the callback {} ran {}, expected {runs}", errand.title, count(*ended, "time"));
                return Err(Halt::failed(Symptom::Check, message).at(errand.span));
            }
        }
        Ok(())
    }
}

impl Company for Live<'_> {
    /// It returns once the thread is at its first step, so that a gate which is opened next finds it there.
    fn start_thread(&mut self, errand: Errand, device: Option<Value>) -> Flow<u64> {
        let crew = self.own_crew()?;
        let (lease, number) = (crew.lease, self.enlist(&crew, errand, Duty::Thread { device })?);
        let thread = std::thread::Builder::new().stack_size(limits::THREAD_STACK).spawn(move || lease.run(number));
        let thread = thread.map_err(|error| Reason::Broken(format!("cannot start a thread: {error}")))?;
        crew.update(|roster| {
            let member = &mut roster.members[number];
            (member.begun, member.thread) = (1, Some(thread));
            roster.threads += 1;
        });
        self.wait_for(&crew, Awaited::Start(number)).map(|()| lease.key(number))
    }

    fn make_callback(&mut self, errand: Errand, runs: u64) -> Flow<(u64, u64)> {
        let crew = self.own_crew()?;
        let number = self.enlist(&crew, errand, Duty::Callback { runs })?;
        // Those that sleep may now have to let the simulator work.
        lock(&crew.roster).waits.iter().for_each(|(_, thread)| thread.unpark());
        Ok((Lease::function(), crew.lease.key(number)))
    }

    fn run_process(&mut self, handover: Handover, environment: &Environment) -> Flow<Tidings> {
        self.send_abroad(handover, environment)
    }

    fn join(&mut self, handle: &Value, span: Span) -> Flow<Option<Arc<Legacy>>> {
        let crew = self.own_crew()?;
        let is_a_member = |&number: &usize| number < lock(&crew.roster).members.len();
        let Some(number) = crew.lease.number_in(address(handle)).filter(is_a_member) else { return Ok(None) };
        let title = lock(&crew.roster).members[number].briefing.errand.title.clone();
        self.note(span, &format_args!("join({title})"));
        self.wait_for(&crew, Awaited::End(number))?;
        self.take_over_from(&crew, number).map(Some)
    }

    fn join_all(&mut self) -> Flow<Vec<(i128, Arc<Legacy>)>> {
        let crew = self.own_crew()?;
        self.wait_for(&crew, Awaited::Threads)?;
        self.count_runs(&crew)?;
        let numbers = 0..lock(&crew.roster).members.len();
        numbers.map(|number| Ok((crew.lease.key(number).into(), self.take_over_from(&crew, number)?))).collect()
    }
}
