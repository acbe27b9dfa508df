//! Stream writes and stream waits: the built-in kernels that store one word, or spin until it has a value.

use crate::abi::*;
use crate::access::Usage;
use crate::agent::Agent;
use crate::memory;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::SeqCst};

pub enum Word {
    Narrow(&'static AtomicU32),
    Wide(&'static AtomicU64),
}

impl Word {
    pub unsafe fn at(gpu: Agent, usage: Usage, address: usize, is_wide: bool) -> Word {
        memory::check(gpu, usage, address, if is_wide { 8 } else { 4 });
        if is_wide {
            Word::Wide(AtomicU64::from_ptr(address as _))
        } else {
            Word::Narrow(AtomicU32::from_ptr(address as _))
        }
    }

    pub fn store(&self, value: u64) {
        match self {
            Word::Narrow(word) => word.store(value as u32, SeqCst),
            Word::Wide(word) => word.store(value, SeqCst),
        }
    }
}

pub struct Wait {
    pub word: Word,
    pub comparison: u32,
    pub operand: u64,
    pub mask: u64,
}

impl Wait {
    fn is_over(&self) -> bool {
        let &Wait { operand, mask, .. } = self;
        let (value, operand, mask) = match self.word {
            Word::Narrow(word) => (word.load(SeqCst) as u64, operand as u32 as u64, mask as u32 as u64),
            Word::Wide(word) => (word.load(SeqCst), operand, mask),
        };
        match self.comparison {
            0 => value & mask >= operand,
            1 => value & mask == operand,
            2 => value & mask & operand != 0,
            3 => !(value | operand) & mask != 0,
            other => unsupported!("stream wait comparison {other}"),
        }
    }
}

/// Returns once each wait has seen its value, in any order.
pub fn wait_for(mut waits: Vec<Wait>) {
    loop {
        waits.retain(|wait| !wait.is_over());
        if waits.is_empty() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_micros(100));
    }
}

/// An entry of a batch, which is HIP's `hipStreamBatchMemOpParams`.
#[repr(C)]
struct Operation {
    kind: u32,
    address: usize,
    value: u64,
    comparison: u32,
    _rest: [u64; 2],
}

/// Each entry has a workgroup of its own, so a write does not wait for a wait that is listed before it.
pub unsafe fn batch(gpu: Agent, list: usize, count: usize) {
    const WAIT_32: u32 = 1;
    const WRITE_32: u32 = 2;
    const WAIT_64: u32 = 4;
    const WRITE_64: u32 = 5;
    memory::check(gpu, Usage::Read, list, count * size_of::<Operation>());
    let mut waits = Vec::new();
    for &Operation { kind, address, value, comparison, .. } in array(list as *const Operation, count) {
        let word = |usage| Word::at(gpu, usage, address, kind >= WAIT_64);
        match (kind, comparison) {
            (WRITE_32 | WRITE_64, _) => word(Usage::Write).store(value),
            (WAIT_32 | WAIT_64, 0..=3) => {
                waits.push(Wait { word: word(Usage::Read), comparison, operand: value, mask: u64::MAX })
            }
            _ => {} // AMD's kernel passes over anything else.
        }
    }
    wait_for(waits);
}
