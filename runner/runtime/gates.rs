//! Gates, at which a stream waits until the host opens them.
//!
//! A host call that waits for such a stream would never return. So if the host makes no progress for a while, every
//! gate gives way, and the executor then blames what the host was doing.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::model::lock;

struct Gates {
    /// The numbers of the closed gates. A number is never used twice, so work that outlives its case is not held.
    closed: Vec<u64>,
    made: u64,
    /// Counts the signs of progress.
    beats: u64,
    patience: Duration,
    gave_way: bool,
}

static GATES: Mutex<Gates> =
    Mutex::new(Gates { closed: Vec::new(), made: 0, beats: 0, patience: Duration::ZERO, gave_way: false });
static OPENED: Condvar = Condvar::new();

/// Makes a closed gate. From now on, all gates give way after this long without a `beat`.
pub fn make(patience: Duration) -> u64 {
    let mut gates = lock(&GATES);
    (gates.made, gates.patience) = (gates.made + 1, patience);
    let gate = gates.made;
    gates.closed.push(gate);
    gate
}

pub fn open(gate: u64) {
    let mut gates = lock(&GATES);
    if let Ok(at) = gates.closed.binary_search(&gate) {
        gates.closed.remove(at);
    }
    OPENED.notify_all();
}

pub fn open_all() {
    let mut gates = lock(&GATES);
    gates.closed.clear();
    gates.gave_way = false;
    OPENED.notify_all();
}

pub fn any_is_closed() -> bool {
    !lock(&GATES).closed.is_empty()
}

/// A sign that the host is making progress. Gives whether the gates have given way since the last one.
pub fn beat() -> bool {
    let mut gates = lock(&GATES);
    gates.beats += 1;
    std::mem::take(&mut gates.gave_way)
}

pub fn beats() -> u64 {
    lock(&GATES).beats
}

/// A sign that another process of the case is making progress.
pub fn note_progress() {
    lock(&GATES).beats += 1;
}

/// What the host function in a held stream does.
pub fn wait(gate: u64) {
    let is_closed = |gates: &mut Gates| gates.closed.binary_search(&gate).is_ok();
    let mut gates = lock(&GATES);
    // Several short waits, so that a process which was stopped for a while does not take that for a stall.
    const WAITS: u32 = 8;
    let mut quiet = 0;
    while is_closed(&mut gates) {
        let (beats, pause) = (gates.beats, gates.patience / WAITS);
        gates = OPENED.wait_timeout_while(gates, pause, is_closed).unwrap_or_else(PoisonError::into_inner).0;
        quiet = if gates.beats == beats { quiet + 1 } else { 0 };
        if quiet == WAITS && is_closed(&mut gates) {
            gates.closed.clear();
            gates.gave_way = true;
            OPENED.notify_all();
        }
    }
}
