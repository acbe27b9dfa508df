//! Tells which of several threads crashed. Each says what it is about to do, and the one that gets a fatal signal
//! copies that to memory which outlives the process.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::host;

pub const BYTES: usize = 96;
/// If the first byte is zero, the thread has nothing to say.
pub type LastWords = [u8; BYTES];

const FATAL: [c_int; 5] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGABRT];

thread_local! {
    static WORDS: Cell<LastWords> = const { Cell::new([0; BYTES]) };
}
/// Where the words go. Zero once some have.
static PLACE: AtomicU64 = AtomicU64::new(0);
/// What each of `FATAL` did before. A sanitizer or a runtime may have a handler of its own.
static EARLIER: OnceLock<[libc::sigaction; FATAL.len()]> = OnceLock::new();

/// From now on a crash writes `BYTES` bytes at this address, which has to be mapped whenever a thread has words.
pub fn listen(place: u64) {
    PLACE.store(place, Ordering::Relaxed);
    EARLIER.get_or_init(|| {
        FATAL.map(|signal| {
            // SAFETY: all zeros is a valid `sigaction`, with an empty mask. The handler has the form that `SA_SIGINFO`
            // asks for, and takes no lock and allocates nothing.
            unsafe {
                let (mut action, mut earlier): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
                action.sa_sigaction = (on_a_crash as *const ()).expose_provenance();
                action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_RESETHAND;
                libc::sigaction(signal, &action, &mut earlier);
                earlier
            }
        })
    });
}

/// Gives what this thread had said before.
pub fn say(words: LastWords) -> LastWords {
    WORDS.replace(words)
}

extern "C" fn on_a_crash(signal: c_int, info: *mut libc::siginfo_t, _: *mut c_void) {
    let words = WORDS.get();
    if words[0] != 0
        && let place @ 1.. = PLACE.swap(0, Ordering::Relaxed)
    {
        host::write(place, &words);
    }
    let earlier = FATAL.iter().zip(EARLIER.get().into_iter().flatten()).find(|(other, _)| **other == signal);
    // SAFETY: the kernel passes a valid `info`, `earlier` is what it gave for this signal, and both calls may be made
    // in a handler.
    unsafe {
        if let Some((_, earlier)) = earlier {
            libc::sigaction(signal, earlier, std::ptr::null_mut());
        }
        // A fault strikes again when this returns. A signal that was sent does not.
        if (*info).si_code <= 0 {
            libc::raise(signal);
        }
    }
}
