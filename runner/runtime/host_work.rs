//! Work that a stream does on the host.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use super::model::lock;
use super::{gates, host};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostWork {
    Delay {
        milliseconds: u64,
    },
    Hold {
        gate: u64,
    },
    Mark {
        number: usize,
    },
    /// `count` is in 32-bit words.
    Fill {
        dst: u64,
        value: u32,
        count: u64,
    },
}

/// The work that callbacks can still find. Their `userData` is a key here and not a pointer, so a graph may run one
/// many times, and one that comes after its case has ended finds nothing and does nothing.
static WORK: Mutex<BTreeMap<u64, HostWork>> = Mutex::new(BTreeMap::new());
/// A key is never zero, because some releases of HIP refuse a null `userData`.
static NEXT_KEY: AtomicU64 = AtomicU64::new(1);

/// The marks of the running case that have run, in their order.
static LOG: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// The place in the log of a mark's nth run, both counted from 1. It is 0 if there has been no such run.
pub fn turn_of_mark(mark: usize, nth: usize) -> usize {
    let log = lock(&LOG);
    (1..).zip(log.iter()).filter(|&(_, &number)| number == mark).nth(nth - 1).map_or(0, |(turn, _)| turn)
}

/// The keys in `WORK` of the callbacks that one runtime was given, so that they can be forgotten together.
#[derive(Debug, Default)]
pub(super) struct Payloads(Mutex<Vec<u64>>);

impl Payloads {
    /// A `hipHostFn_t` and its `userData`.
    pub fn host_function(&self, work: HostWork) -> (u64, u64) {
        ((host_function as *const ()).expose_provenance() as u64, self.keep(work))
    }

    /// A `hipStreamCallback_t` and its `userData`.
    pub fn stream_callback(&self, work: HostWork) -> (u64, u64) {
        ((stream_callback as *const ()).expose_provenance() as u64, self.keep(work))
    }

    pub fn forget(&self) {
        for key in lock(&self.0).drain(..) {
            lock(&WORK).remove(&key);
        }
        lock(&LOG).clear();
    }

    fn keep(&self, work: HostWork) -> u64 {
        let key = NEXT_KEY.fetch_add(1, Ordering::Relaxed);
        lock(&WORK).insert(key, work);
        lock(&self.0).push(key);
        key
    }
}

extern "C" fn host_function(key: *mut c_void) {
    let work = lock(&WORK).get(&(key.addr() as u64)).copied();
    match work {
        Some(HostWork::Delay { milliseconds }) => thread::sleep(Duration::from_millis(milliseconds)),
        Some(HostWork::Mark { number }) => lock(&LOG).push(number),
        Some(HostWork::Hold { gate }) => gates::wait(gate),
        Some(HostWork::Fill { dst, value, count }) => {
            const RUN: u64 = 1024;
            let words = value.to_le_bytes().repeat(RUN as usize);
            for done in (0..count).step_by(RUN as usize) {
                host::write(dst.wrapping_add(4 * done), &words[..4 * RUN.min(count - done) as usize]);
            }
        }
        None => {}
    }
}

/// It does its work only if it is told of a success, so that a wrong status shows.
extern "C" fn stream_callback(_stream: *mut c_void, status: u32, key: *mut c_void) {
    if status == 0 {
        host_function(key);
    }
}

#[cfg(test)]
mod tests {
    use std::ptr;

    use super::*;
    use crate::runtime::Block;

    #[test]
    fn a_callback_that_is_told_of_an_error_does_nothing() {
        let (payloads, block) = (Payloads::default(), Block::new(&[0; 4]));
        let (_, key) = payloads.stream_callback(HostWork::Fill { dst: block.address(), value: 7, count: 1 });
        let run = |status| {
            stream_callback(ptr::null_mut(), status, ptr::without_provenance_mut(key as usize));
            block.read()
        };
        assert_eq!([run(1), run(0)], [[0; 4], [7, 0, 0, 0]]);
    }

    #[test]
    fn work_can_be_repeated_until_it_is_forgotten() {
        let (payloads, block) = (Payloads::default(), Block::new(&[0; 4 * 1025]));
        let (_, key) = payloads.host_function(HostWork::Fill { dst: block.address(), value: 0x0403_0201, count: 1025 });
        let run = || {
            host::write(block.address(), &[0; 4 * 1025]);
            host_function(ptr::without_provenance_mut(key as usize));
            block.read()
        };
        assert_eq!([run(), run()], [[1, 2, 3, 4].repeat(1025), [1, 2, 3, 4].repeat(1025)]);
        assert!(!block.overrun());
        payloads.forget();
        assert_eq!(run(), [0; 4 * 1025]);
    }
}
