//! How the threads of a case share the executor and the case's state.
//!
//! One thread at a time has both, as a baton, and hands it on for as long as it is in a HIP call or waits. So the rest
//! of `execute` is written as for one thread, and yet calls overlap.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Condvar, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Crew;
use crate::execute::Executor;
use crate::execute::journal::Bookmark;
use crate::execute::live::Live;
use crate::execute::marshal::Arena;
use crate::execute::state::CaseState;
use crate::language::plan::Seed;
use crate::runtime::{Runtime, last_words, lock};

/// How long a thread spins for others, at most: for the baton, or so that their calls start together. Waking a thread
/// that sleeps takes far longer than most races are open.
const SPIN: Duration = Duration::from_micros(400);

static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

const HELD: &str = "a thread has the executor except while it is in a call or waits";

/// The executor, while this thread has the baton.
pub(in crate::execute) struct HeldExecutor<'a>(pub Option<&'a mut Executor>);

impl Deref for HeldExecutor<'_> {
    type Target = Executor;

    fn deref(&self) -> &Executor {
        self.0.as_deref().expect(HELD)
    }
}

impl DerefMut for HeldExecutor<'_> {
    fn deref_mut(&mut self) -> &mut Executor {
        self.0.as_deref_mut().expect(HELD)
    }
}

struct Baton<'a> {
    executor: HeldExecutor<'a>,
    case: CaseState<'a>,
}

/// The parts of the executor and the case that a thread keeps when it hands the baton on.
pub(super) struct Belongings {
    /// The runtime may be at work on this, and on `scratch`.
    pub arena: Arena,
    pub scratch: Vec<u8>,
    /// So that a buffer's contents do not depend on which thread came first.
    pub seed: Seed,
    pub bookmark: Bookmark,
}

#[derive(Default)]
struct Exchange<'a> {
    baton: Option<Baton<'a>>,
    /// The calls that are under way, each with a number, the oldest first.
    calls: Vec<(u64, Bookmark)>,
    calls_begun: u64,
    /// How many threads are spinning ahead of their calls.
    lined_up: usize,
}

/// Where the baton lies while no thread has it.
#[derive(Default)]
pub(super) struct Relay<'a> {
    exchange: Mutex<Exchange<'a>>,
    handed_on: Condvar,
    /// Says the same as `exchange`, for a thread that spins.
    is_free: AtomicBool,
    /// Counts the times that the threads which had lined up were let go.
    starts: AtomicU64,
}

/// Gives whether the condition came to hold.
fn spin_until(holds: impl Fn() -> bool) -> bool {
    let started = Instant::now();
    while !holds() {
        if started.elapsed() > SPIN {
            return false;
        }
        std::hint::spin_loop();
    }
    true
}

impl<'a> Relay<'a> {
    /// Returns when `together` threads are ready for their calls, or that takes too long. Gives the call's number.
    fn leave_for_a_call(&self, baton: Baton<'a>, bookmark: Bookmark, together: usize) -> u64 {
        let mut exchange = lock(&self.exchange);
        exchange.calls_begun += 1;
        let (number, start) = (exchange.calls_begun, self.starts.load(Ordering::Relaxed));
        exchange.calls.push((number, bookmark));
        exchange.baton = Some(baton);
        exchange.lined_up += usize::from(together > 1);
        let is_last = exchange.lined_up >= together;
        drop(exchange);
        self.announce();
        if together > 1 && (is_last || !spin_until(|| self.starts.load(Ordering::Relaxed) != start)) {
            lock(&self.exchange).lined_up = 0;
            self.starts.fetch_add(1, Ordering::Relaxed);
        }
        number
    }

    /// For a thread that waits or ends. If nothing more happens, a call of another thread is what hangs.
    fn leave(&self, mut baton: Baton<'a>) {
        let mut exchange = lock(&self.exchange);
        if let Some(&(_, bookmark)) = exchange.calls.last() {
            baton.executor.journal.resume(bookmark);
        }
        exchange.baton = Some(baton);
        drop(exchange);
        self.announce();
    }

    fn announce(&self) {
        self.is_free.store(true, Ordering::Relaxed);
        self.handed_on.notify_one();
    }

    /// `call` is the number of the call that this thread is back from.
    fn take(&self, call: Option<u64>, may_spin: bool) -> Baton<'a> {
        if may_spin {
            spin_until(|| self.is_free.load(Ordering::Relaxed) && self.is_free.swap(false, Ordering::Relaxed));
        }
        let mut exchange = lock(&self.exchange);
        exchange.calls.retain(|&(number, _)| Some(number) != call);
        loop {
            if let Some(baton) = exchange.baton.take() {
                self.is_free.store(false, Ordering::Relaxed);
                return baton;
            }
            exchange = self.handed_on.wait(exchange).unwrap_or_else(PoisonError::into_inner);
        }
    }
}

impl<'a> Live<'a> {
    /// Does what may block, or is to overlap with other threads' calls. They have the case meanwhile.
    pub(in crate::execute) fn unlocked<T>(&mut self, work: impl FnOnce(&Runtime, &Arena) -> T) -> T {
        let Some(crew) = self.crew.clone() else { return work(&self.executor.runtime, &self.case.arena) };
        let lines_up = std::mem::take(&mut self.thread.lines_up) && !self.thread.is_in_a_callback();
        let (baton, own) = self.put_down(&crew);
        // The simulator calls back on the thread that waits, so one call may be inside another.
        let outer = last_words::say(own.bookmark.last_words());
        let call =
            crew.relay.leave_for_a_call(baton, own.bookmark, if lines_up { crew.awake().min(*CORES) } else { 1 });
        let result = work(&crew.runtime, &own.arena);
        last_words::say(outer);
        self.take_up(&crew, own, Some(call));
        result
    }

    fn put_down(&mut self, crew: &Crew<'a>) -> (Baton<'a>, Belongings) {
        let own = Belongings {
            arena: std::mem::take(&mut self.case.arena),
            scratch: std::mem::take(&mut self.executor.scratch),
            seed: self.case.seed,
            bookmark: self.executor.journal.bookmark(),
        };
        let case = std::mem::replace(&mut self.case, crew.vacant_case());
        (Baton { executor: HeldExecutor(self.executor.0.take()), case }, own)
    }

    /// Hands the baton on, to wait or for good.
    pub(super) fn stand_aside(&mut self, crew: &Crew<'a>) -> Belongings {
        let (baton, own) = self.put_down(crew);
        crew.relay.leave(baton);
        own
    }

    pub(super) fn take_up(&mut self, crew: &Crew<'a>, own: Belongings, call: Option<u64>) {
        let Baton { executor, case } = crew.relay.take(call, crew.awake() <= *CORES && *CORES > 1);
        (self.executor, self.case) = (executor, case);
        (self.case.arena, self.case.seed, self.executor.scratch) = (own.arena, own.seed, own.scratch);
        self.executor.journal.resume(own.bookmark);
    }
}
