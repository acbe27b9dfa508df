//! Lends a closure to threads that no scope can bound: a runtime's own, on which it calls back.

use std::ffi::c_void;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::model::lock;
use crate::catalog::Code;

/// It is given the number of what is to be done, and the status that a stream callback was told.
type Work<'a> = dyn Fn(usize, Code) + Sync + 'a;

/// The top byte of every key. No stream has an address up there.
const MARK: u64 = 0x5e << 56;
/// The low bits of a key hold the number of what is to be done, and those between hold the lease's.
const NUMBERS: u64 = 1 << 16;

/// Each thread that is doing the work has a clone of its `Arc`.
struct Borrowed(&'static Work<'static>);

static LENT: Mutex<Vec<(Lease, Arc<Borrowed>)>> = Mutex::new(Vec::new());

/// No two leases are equal, so a callback that comes after its lease has ended finds nothing and does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lease(u64);

/// Ends a lease when it is dropped.
struct Lent(Lease);

impl Lease {
    pub fn unused() -> Lease {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Lease(MARK + MADE.fetch_add(NUMBERS, Ordering::Relaxed))
    }

    /// Lets any thread call `work` while `body` runs, and then waits for those that still are.
    pub fn during<T>(self, work: &Work<'_>, body: impl FnOnce() -> T) -> T {
        // SAFETY: only the lifetimes change. The reference is kept in this one `Arc` and its clones, and `_lent` lets
        // this function neither return nor unwind until they are all gone.
        let work = unsafe { std::mem::transmute::<&Work<'_>, &'static Work<'static>>(work) };
        let _lent = Lent(self);
        lock(&LENT).push((self, Arc::new(Borrowed(work))));
        body()
    }

    /// The `userData` with which the work is given this number.
    pub fn key(self, number: usize) -> u64 {
        self.0 + number as u64
    }

    pub fn number_in(self, key: u64) -> Option<usize> {
        key.checked_sub(self.0).filter(|&number| number < NUMBERS).map(|number| number as usize)
    }

    /// The address of a function that serves as a `hipHostFn_t`, and as a `hipStreamCallback_t`.
    pub fn function() -> u64 {
        (call_back as *const ()).expose_provenance() as u64
    }

    /// Does the work here and now, as a host function would.
    pub fn run(self, number: usize) {
        call_back(std::ptr::without_provenance_mut(self.key(number) as usize), 0, std::ptr::null_mut());
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        // The other threads may be waiting for the one that has panicked.
        if std::thread::panicking() {
            std::process::abort();
        }
        let ended = Vec::from_iter(lock(&LENT).extract_if(.., |(lease, _)| *lease == self.0));
        for (_, mut work) in ended {
            while Arc::get_mut(&mut work).is_none() {
                std::thread::sleep(Duration::from_micros(50));
            }
        }
    }
}

/// A host function's only argument is the key, and a stream callback's last. All three travel in registers, and the
/// last two are not looked at if the first is a key.
extern "C" fn call_back(first: *mut c_void, status: u32, last: *mut c_void) {
    let first = first.addr() as u64;
    let (key, status) = if first >> 56 == MARK >> 56 { (first, 0) } else { (last.addr() as u64, status) };
    let found = lock(&LENT).iter().find_map(|(lease, work)| Some((lease.number_in(key)?, work.clone())));
    if let Some((number, work)) = found {
        work.0(number, Code(status));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_done_in_either_form_and_only_while_it_is_lent() {
        let (lease, done) = (Lease::unused(), Mutex::new(Vec::new()));
        let pointer = |address: u64| std::ptr::without_provenance_mut(address as usize);
        lease.during(&|number, status| lock(&done).push((number, status.0)), || {
            call_back(pointer(lease.key(3)), 99, pointer(lease.key(4)));
            call_back(pointer(0x7f00_0000_1000), 719, pointer(lease.key(5)));
            Lease::unused().run(3);
        });
        lease.run(6);
        assert_eq!(*lock(&done), [(3, 0), (5, 719)]);
    }
}
