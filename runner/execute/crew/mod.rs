//! Runs the threads and callbacks of a case at once. A case that has none has no crew, and pays for none of this.
//!
//! Each member is a `Live` of its own. `baton` passes the case between them, `roster` knows who waits for what, and
//! `members` starts, runs and joins them. `processes` has steps run in another process, and `wires` keeps in touch with it.

mod baton;
mod members;
mod processes;
mod roster;
mod wires;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

pub(super) use baton::HeldExecutor;
pub(super) use members::Post;
pub use processes::{Departure, Mission, Nursery};

use self::baton::Relay;
use self::roster::{Awaited, Member, Roster};
use super::Manner;
use super::ledger::CAPTURE;
use super::live::Live;
use super::state::CaseState;
use crate::catalog::Queueing;
use crate::language::plan::{self, Action, Assumed, Flow, Halt, Instance, Operation, Pass, Reason, Scope, Seed, Task};
use crate::language::spec::{Span, StandingCheck};
use crate::runtime::lease::Lease;
use crate::runtime::{Runtime, gates, lock, sim};

/// How long the other threads get to come back from their calls after a halt. One may be waiting for a step that will
/// now never run, and only the end of the process can stop it.
const GRACE: Duration = Duration::from_secs(5);
/// How often a thread that waits for a callback lets the simulator work.
const NUDGE_INTERVAL: Duration = Duration::from_millis(1);

pub(super) struct Crew<'a> {
    runtime: Arc<Runtime>,
    lease: Lease,
    relay: Relay<'a>,
    roster: Mutex<Roster>,
    /// How many threads are not waiting at a gate or a join.
    awake: AtomicUsize,
    /// Held by the thread that is making a buffer, which takes several calls and has to look like one step.
    buffers: Mutex<()>,
    /// Whether a second look may wait for the devices on one thread while others are at work.
    may_wait: bool,
    instance: Instance<'a>,
    devices: &'a [u32],
}

/// What ends the steps of a member once another has halted. It is never reported.
fn stopped() -> Box<Halt> {
    Reason::Skip("another thread has ended the case".to_owned()).into()
}

impl<'a> Crew<'a> {
    /// What stands in a `Live` while another thread has the case.
    fn vacant_case(&self) -> CaseState<'a> {
        CaseState::new(self.instance, self.devices, Pass::Case, Seed::new(0), Manner::default())
    }

    fn awake(&self) -> usize {
        self.awake.load(Ordering::Relaxed)
    }

    /// Changes the roster, and wakes those who were waiting for that.
    fn update<T>(&self, change: impl FnOnce(&mut Roster) -> T) -> T {
        let mut roster = lock(&self.roster);
        let result = change(&mut roster);
        roster.settle();
        self.awake
            .store((1 + roster.threads).saturating_sub(roster.waits.len() + roster.wires.len()), Ordering::Relaxed);
        result
    }

    fn sleep_until(&self, awaited: Awaited) {
        let me = std::thread::current();
        self.update(|roster| roster.waits.push((awaited, me.clone())));
        loop {
            let roster = lock(&self.roster);
            if roster.waits.iter().all(|(_, thread)| thread.id() != me.id()) {
                return;
            }
            // The simulator does a stream's work only when a call needs it.
            let nudges = self.runtime.identity().is_simulator() && roster.members.iter().any(Member::is_owed_a_run);
            drop(roster);
            if nudges {
                sim::start_host_functions();
                std::thread::park_timeout(NUDGE_INTERVAL);
            } else {
                std::thread::park();
            }
        }
    }
}

/// Whether a wait for the devices at any moment neither breaks a capture nor waits for a later step.
fn can_bear_waits(live: &Live<'_>) -> bool {
    let assumed =
        Assumed { vendor: live.executor.runtime.identity().vendor(), all_devices: live.case.devices.len() as u32 };
    let plan = plan::record(live.case.instance, live.case.pass, assumed);
    plan.halt.is_none()
        && !plan.operations.iter().any(|recorded| match &recorded.operation {
            Operation::Call { call, .. } => {
                call.function.queueing == Some(Queueing::Holds)
                    || call.function.creates.iter().any(|creation| creation.family == CAPTURE)
            }
            Operation::Enqueue { enqueue, .. } => matches!(enqueue.task, Task::Hold { .. }),
            Operation::Act(action) => matches!(action, Action::Open(Scope::Callback { .. })),
            Operation::Allocate { .. } | Operation::Provide { .. } => false,
        })
}

impl<'a> Live<'a> {
    /// Walks some steps. When it returns, no thread and no callback of the case is running, and none will.
    pub(super) fn with_a_crew(&mut self, walk: impl FnOnce(&mut Self) -> Flow<()>) -> Flow<()> {
        let CaseState { instance, devices, .. } = self.case;
        let crew = Arc::new(Crew {
            runtime: self.executor.runtime.clone(),
            lease: Lease::unused(),
            relay: Relay::default(),
            roster: Mutex::default(),
            awake: AtomicUsize::new(1),
            buffers: Mutex::default(),
            may_wait: self.case.look.is_some() && can_bear_waits(self),
            instance,
            devices,
        });
        self.executor.journal.listen_for_last_words();
        self.crew = Some(crew.clone());
        crew.lease.during(&|number, status| members::serve(&crew, number, status), || {
            let walked = walk(self);
            self.disband(&crew, walked)
        })
    }

    fn disband(&mut self, crew: &Crew<'a>, walked: Flow<()>) -> Flow<()> {
        let was_alone = crew.update(|roster| {
            roster.is_closed = true;
            roster.is_alone() && roster.halt.is_none()
        });
        if let Err(halt) = walked {
            self.halt_all(crew, halt);
        }
        let own = self.stand_aside(crew);
        crew.sleep_until(Awaited::Everyone);
        let mut roster = std::mem::take(&mut *lock(&crew.roster));
        roster.members.iter_mut().filter_map(|member| member.thread.take()).for_each(|thread| drop(thread.join()));
        self.take_up(crew, own, None);
        self.crew = None;
        roster.arenas.into_iter().for_each(|arena| self.case.arena.absorb(arena));
        // The others were stopped at any point, such as between a call and its effect.
        if roster.halt.is_some() && !was_alone {
            self.case.spoiled = Some(self.case.shadow.buffers().map(|(id, _)| id).collect());
        }
        roster.halt.map_or(Ok(()), Err)
    }

    /// Makes a halt the case's, if it is the first. Later ones may follow from it, and are dropped.
    fn halt_all(&mut self, crew: &Crew<'a>, mut halt: Box<Halt>) {
        if let (Reason::Failed { message, .. }, Some(post)) = (&mut halt.reason, &self.thread.post) {
            *message = format!("{message}\nthis is {}", post.whereabouts);
        }
        crew.update(|roster| {
            if roster.halt.is_some() {
                return;
            }
            self.executor.journal.cut_short(*halt.clone());
            roster.halt = Some(halt);
            roster.call_off_children();
            gates::open_all();
            if !roster.is_alone() {
                let (sender, called_off) = mpsc::channel();
                roster.deadline = Some(sender);
                let _ = std::thread::Builder::new().spawn(move || {
                    if called_off.recv_timeout(GRACE) == Err(mpsc::RecvTimeoutError::Timeout) {
                        std::process::abort();
                    }
                });
            }
        });
    }

    /// Follows everything during which another thread had the case.
    pub(super) fn unless_stopped(&self) -> Flow<()> {
        if self.crew.as_ref().is_some_and(|crew| lock(&crew.roster).halt.is_some()) { Err(stopped()) } else { Ok(()) }
    }

    fn own_crew(&self) -> Flow<Arc<Crew<'a>>> {
        self.crew.clone().ok_or_else(|| Reason::Broken("a case without threads has a step for them".to_owned()).into())
    }

    fn wait_for(&mut self, crew: &Crew<'a>, awaited: Awaited) -> Flow<()> {
        if !lock(&crew.roster).has(awaited) {
            let own = self.stand_aside(crew);
            crew.sleep_until(awaited);
            self.take_up(crew, own, None);
        }
        self.unless_stopped()?;
        if lock(&crew.roster).is_stuck {
            let mistake = Halt::out_of_range("nothing can open this gate, since every thread is waiting");
            return Err(mistake.advise("`open` it ahead of the `join`, or on another thread"));
        }
        Ok(())
    }

    pub(super) fn open_gate(&mut self, gate: u64) {
        self.crew.iter().for_each(|crew| crew.update(|roster| roster.open(gate)));
        gates::open(gate);
    }

    /// A callback that waits holds its stream, so as with `hold` its gate gives way to a call that is stuck behind it.
    pub(super) fn wait_at_gate(&mut self, gate: u64, span: Span) -> Flow<()> {
        let crew = self.own_crew()?;
        let Some(number) = self.thread.post.as_ref().filter(|post| post.is_a_callback).map(|post| post.number) else {
            return self.wait_for(&crew, Awaited::Gate(gate));
        };
        let own = self.stand_aside(&crew);
        gates::wait(gate);
        self.take_up(&crew, own, None);
        self.unless_stopped()?;
        let mut roster = lock(&crew.roster);
        if roster.is_open(gate) || self.case.instance.case.waives(StandingCheck::NoBlocking) {
            return Ok(());
        }
        // The call that was stuck takes the blame when it returns. If there is none, the callback's join does.
        roster.members[number].stalled_at = Some(span);
        Err(stopped())
    }

    /// Keeps other threads from making buffers meanwhile. Their calls go on.
    pub(super) fn with_the_buffers<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let crew = self.crew.clone();
        let _guard = crew
            .as_ref()
            .map(|crew| crew.buffers.try_lock().unwrap_or_else(|_| self.unlocked(|_, _| lock(&crew.buffers))));
        work(self)
    }

    /// Whether a second look can wait for the devices now, for all that other threads may be doing.
    pub(super) fn may_wait_for_devices(&self) -> bool {
        self.crew.as_ref().is_none_or(|crew| crew.may_wait || lock(&crew.roster).is_alone())
    }
}
