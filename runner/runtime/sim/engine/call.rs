//! The lock that a HIP call holds, and the ways in which a call waits.

use std::ops::{Deref, DerefMut};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::queue::Progress;
use super::{Fence, HostCall, Runtime};
use crate::runtime::sim::abi::*;

/// How often a blocked wait tries again. It has to poll, since nothing tells the simulator when the host stores a
/// value.
const POLL_INTERVAL: Duration = Duration::from_millis(1);

const HELD: &str = "a call holds the lock except inside `unlocked` and `pause`";

pub struct Simulator {
    runtime: Mutex<Runtime>,
    host_call_ended: Condvar,
}

impl Simulator {
    pub fn new(cards: Vec<usize>) -> Self {
        Self { runtime: Mutex::new(Runtime::new(cards)), host_call_ended: Condvar::new() }
    }

    pub fn enter(&'static self) -> Call {
        Call { simulator: self, runtime: Some(self.lock()), default_stream: StreamId::NULL }
    }

    fn lock(&self) -> MutexGuard<'_, Runtime> {
        self.runtime.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn make_host_call(&self, stream: StreamId, call: HostCall) {
        let start = Instant::now();
        super::thread::as_another(|| call.run());
        let took = start.elapsed();
        self.lock().end_host_call(stream, took);
        self.host_call_ended.notify_all();
    }
}

/// One HIP call's hold on the runtime. Other threads can get in only while it waits.
pub struct Call {
    simulator: &'static Simulator,
    runtime: Option<MutexGuard<'static, Runtime>>,
    /// The stream that a null handle means in a copy or a set. The `_spt` functions make it the thread's own.
    pub default_stream: StreamId,
}

impl Deref for Call {
    type Target = Runtime;

    fn deref(&self) -> &Runtime {
        self.runtime.as_ref().expect(HELD)
    }
}

impl DerefMut for Call {
    fn deref_mut(&mut self) -> &mut Runtime {
        self.runtime.as_mut().expect(HELD)
    }
}

impl Call {
    /// Runs the work that these fences need, and no other. Reports a kernel's fault.
    pub fn wait(&mut self, fences: impl IntoIterator<Item = Fence>) -> Status {
        let simulator = self.simulator;
        for fence in fences {
            while !fence.is_reached() {
                match self.advance(&fence)? {
                    Progress::Ran => {}
                    Progress::Host(stream, call) => self.unlocked(|| simulator.make_host_call(stream, call)),
                    Progress::Blocked => self.pause(),
                }
            }
        }
        self.fault
    }

    /// As `wait`, but where that would take time it answers "not ready". A host function in the way is started on a
    /// thread of its own, so that a later query finds it done.
    pub fn poll(&mut self, fences: impl IntoIterator<Item = Fence>) -> Status {
        let simulator = self.simulator;
        for fence in fences {
            while !fence.is_reached() {
                match self.advance(&fence)? {
                    Progress::Ran => {}
                    Progress::Host(stream, call) => {
                        let make = move || simulator.make_host_call(stream, call);
                        if std::thread::Builder::new().spawn(make).is_err() {
                            self.unlocked(make);
                        }
                        return Err(Error::NotReady);
                    }
                    Progress::Blocked => return Err(Error::NotReady),
                }
            }
        }
        self.fault
    }

    pub fn wait_for_device(&mut self, device: usize) -> Status {
        let tails = self.tails(|_, stream| stream.device == device);
        self.wait(tails)
    }

    /// Runs the caller's code without the lock, since that code may call HIP or take long.
    pub fn unlocked(&mut self, run: impl FnOnce()) {
        self.runtime = None;
        run();
        self.runtime = Some(self.simulator.lock());
    }

    fn pause(&mut self) {
        let woken = self.simulator.host_call_ended.wait_timeout(self.runtime.take().expect(HELD), POLL_INTERVAL);
        self.runtime = Some(woken.unwrap_or_else(PoisonError::into_inner).0);
    }
}
