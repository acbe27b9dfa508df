//! Skips a case whose large buffers do not fit in the memory that the device or the host has left.
//!
//! A small allocation that fails stays an error. A host hands out more memory than it has, and kills a process that
//! then uses it, so the host is asked beforehand, and again while a buffer is filled: other workers fill theirs too.

use super::device::{own, stored};
use super::live::Live;
use super::marshal::Passed;
use crate::catalog::Code;
use crate::language::plan::{Flow, Halt, Reason};
use crate::language::spec::Symptom;
use crate::language::spec::expr::MemoryKind;
use crate::language::spec::limits::LARGE_BUFFER;
use crate::runtime::available_host_memory;

/// What is left for the runtime's own needs, and for other workers until they notice.
const DEVICE_RESERVE: u64 = 64 << 20;
const HOST_RESERVE: u64 = 256 << 20;
const OUT_OF_MEMORY: Code = Code(2);

fn short(place: &str, size: usize, free: u64, reserve: u64) -> Box<Halt> {
    let (size, free, reserve) = (size.div_ceil(1 << 20), free >> 20, reserve >> 20);
    Reason::Skip(format!(
        "too little memory for a buffer of {size} MiB: the {place} has {free} MiB free, and {reserve} must stay so"
    ))
    .into()
}

impl Live<'_> {
    /// Allocates a buffer of about this size, if there is room.
    pub(super) fn where_it_fits<T>(
        &mut self,
        kind: MemoryKind,
        size: usize,
        allocate: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<T> {
        if size < LARGE_BUFFER {
            return allocate(self);
        }
        self.require_device_room(kind, size)?;
        self.require_host_room(kind, size, size)?;
        let result = allocate(self);
        if let Err(halt) = &result
            && let Reason::Failed { symptom: Symptom::Code(OUT_OF_MEMORY), message, .. } = &halt.reason
        {
            // Another process may have come first. And a host has limits of its own, as on what may be pinned.
            self.require_device_room(kind, size)?;
            if self.is_the_hosts(kind) {
                return Err(Reason::Skip(format!(
                    "too little memory for a buffer of {} MiB: {message}",
                    size.div_ceil(1 << 20)
                ))
                .into());
            }
        }
        result
    }

    /// Skips the case unless the host can give `more` bytes of a buffer of this size.
    pub(super) fn require_host_room(&self, kind: MemoryKind, size: usize, more: usize) -> Flow<()> {
        match self.is_the_hosts(kind).then(available_host_memory).flatten() {
            Some(free) if free < HOST_RESERVE.saturating_add(more as u64) => {
                Err(short("host", size, free, HOST_RESERVE))
            }
            Some(_) | None => Ok(()),
        }
    }

    fn require_device_room(&mut self, kind: MemoryKind, size: usize) -> Flow<()> {
        if !kind.is_device_memory() {
            return Ok(());
        }
        let [free, total] = [(); 2].map(|()| self.case.arena.keep(&[0; 8]));
        self.beside_captures(|live| live.demand(own!(hipMemGetInfo), &[Passed::Block(free), Passed::Block(total)]))?;
        match stored(&self.case.arena.block(free).read()) {
            free if free < DEVICE_RESERVE.saturating_add(size as u64) => {
                Err(short("device", size, free, DEVICE_RESERVE))
            }
            _ => Ok(()),
        }
    }

    fn is_the_hosts(&self, kind: MemoryKind) -> bool {
        let identity = self.executor.runtime.identity();
        !kind.is_device_memory() || identity.is_simulator() || identity.is_on_stand_in()
    }
}
