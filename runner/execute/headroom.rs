//! Skips a case whose large buffers and allocations do not fit in the memory that the device or the host has left.
//!
//! A small allocation that fails stays an error. A host hands out more memory than it has, and kills a process that
//! then uses it, so the host is asked beforehand, and again while a buffer is filled: other workers fill theirs too.

use super::device::{own, stored};
use super::live::{Live, address};
use super::marshal::Passed;
use super::needs::Asking;
use crate::catalog::Code;
use crate::language::plan::{Flow, Halt, Reason, Requirement};
use crate::language::spec::Symptom;
use crate::language::spec::expr::MemoryKind;
use crate::language::spec::limits::LARGE_BUFFER;
use crate::runtime::available_host_memory;

/// What is left for the runtime's own needs, and for other workers until they notice.
const DEVICE_RESERVE: u64 = 64 << 20;
const HOST_RESERVE: u64 = 256 << 20;
const OUT_OF_MEMORY: Code = Code(2);

/// A large allocation that a step was given.
#[derive(Clone, Copy)]
pub(super) struct Granted {
    device: u32,
    bytes: u64,
    /// How many things the case held once it had it.
    held: usize,
}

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
        match self.free_memory()? {
            free if free < DEVICE_RESERVE.saturating_add(size as u64) => {
                Err(short("device", size, free, DEVICE_RESERVE))
            }
            _ => Ok(()),
        }
    }

    /// Of the current device.
    fn free_memory(&mut self) -> Flow<u64> {
        let [free, total] = [(); 2].map(|()| self.case.arena.keep(&[0; 8]));
        self.beside_captures(|live| live.demand(own!(hipMemGetInfo), &[Passed::Block(free), Passed::Block(total)]))?;
        Ok(stored(&self.case.arena.block(free).read()))
    }

    /// A runtime may keep the memory of a graph's allocations for good. On a device with little to spare, a later case
    /// of this process would then be refused its own.
    pub(super) fn retire_if_graphs_fill_a_device(&mut self) {
        if self.case.allocates_in_a_graph {
            for device in self.visible_devices() {
                let free = self.with_device(device, Self::free_memory);
                self.case.retire |= free.is_ok_and(|free| free < DEVICE_RESERVE);
            }
        }
    }

    /// The figures, if a device has too little free for a step's allocation.
    pub(super) fn shortage(&mut self, requirement: &Requirement, device: u32, asking: Asking) -> Flow<Option<String>> {
        let bytes = requirement.bytes.as_ref().map_or(0, address);
        // If the case has had as much and has released it, then the runtime is short because it has not taken it back.
        let is_released = |it: Granted| {
            it.device == device && bytes >= LARGE_BUFFER as u64 && it.bytes >= bytes && self.case.ledger.len() < it.held
        };
        if self.case.granted.is_some_and(is_released) || self.executor.runtime.supports(own!(hipMemGetInfo)).is_err() {
            return Ok(None);
        }
        let free = self.with_device(device, Self::free_memory)?;
        let reserve = if asking == Asking::AfterARefusal { DEVICE_RESERVE } else { 0 };
        let figures =
            || format!("it asks for {} MiB, and device {device} has {} MiB", bytes.div_ceil(1 << 20), free >> 20);
        let is_short = free < bytes.saturating_add(reserve);
        // A pool that could not grow may keep all that it got, which later cases would miss.
        self.case.ran_out_of_memory |= is_short && asking == Asking::AfterARefusal;
        self.case.retire |= self.case.ran_out_of_memory;
        Ok(is_short.then(figures))
    }

    /// Notes the large allocation of a call that has succeeded, if it made one.
    pub(super) fn note_granted(&mut self, requirements: &[Requirement]) {
        for requirement in requirements.iter().filter(|it| it.bytes.as_ref().map_or(0, address) >= LARGE_BUFFER as u64)
        {
            if let Some((bytes, device)) = requirement.bytes.as_ref().zip(self.device_of(&requirement.device)) {
                self.case.granted = Some(Granted { device, bytes: address(bytes), held: self.case.ledger.len() });
            }
        }
    }

    fn is_the_hosts(&self, kind: MemoryKind) -> bool {
        let identity = self.executor.runtime.identity();
        !kind.is_device_memory() || identity.is_simulator() || identity.is_on_stand_in()
    }
}
