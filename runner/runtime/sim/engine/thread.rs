//! What HIP keeps for each host thread.

use std::cell::RefCell;
use std::sync::Arc;

use crate::runtime::sim::abi::{Error, Status, hipStreamCaptureModeGlobal};

pub struct Thread {
    pub device: usize,
    /// Whether the thread has called `hipSetDevice`.
    pub chose_device: bool,
    /// The last failure, which a success does not clear.
    pub last_error: Status,
    /// What the last call returned.
    pub last_status: Status,
    /// Set by a call whose refusal is not to become the last error.
    pub spares_last_error: bool,
    pub capture_mode: u32,
    /// The devices whose contexts were pushed.
    pub contexts: Vec<usize>,
    /// Dropped when the thread ends. A per-thread stream has a weak reference to it, to know whose it is and when it
    /// can go.
    pub identity: Arc<()>,
}

impl Thread {
    fn new() -> Thread {
        Thread {
            device: 0,
            chose_device: false,
            last_error: Ok(()),
            last_status: Ok(()),
            spares_last_error: false,
            capture_mode: hipStreamCaptureModeGlobal,
            contexts: Vec::new(),
            identity: Arc::default(),
        }
    }
}

thread_local! {
    static THREAD: RefCell<Thread> = RefCell::new(Thread::new());
}

/// A host function is run by whichever thread waits for it, and its calls must not count as that thread's.
pub fn as_another(run: impl FnOnce()) {
    let own = THREAD.replace(Thread::new());
    run();
    THREAD.set(own);
}

pub fn with<T>(visit: impl FnOnce(&mut Thread) -> T) -> T {
    THREAD.with_borrow_mut(visit)
}

/// The current device.
pub fn device() -> usize {
    with(|thread| thread.device)
}

/// Notes what a call returned. "Not ready" is an answer, not an error.
pub fn record(status: Status) {
    // A call made while the thread's storage is being torn down has nowhere to leave its error.
    let _gone = THREAD.try_with(|thread| {
        let mut thread = thread.borrow_mut();
        thread.last_status = status;
        if !std::mem::take(&mut thread.spares_last_error) && status.is_err_and(|error| error != Error::NotReady) {
            thread.last_error = status;
        }
    });
}
