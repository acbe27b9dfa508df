//! Lists the built-in bugs that show only on some kind of machine, in whichever spec makes their calls there.

use super::Executor;
use super::live::Live;
use crate::catalog::{self, Function, Implementation};
use crate::language::spec::expr::MemoryKind;
use crate::language::spec::{Bug, Predicament};

const VIRTUAL_MEMORY: &str = "hipDeviceAttributeVirtualMemoryManagementSupported";

impl Live<'_> {
    /// Ahead of a call, since it may crash. Most calls of a case with one device ask the runtime nothing.
    pub(super) fn list_bugs_ahead_of(&mut self, function: &'static Function, has_needs: bool) {
        if has_needs {
            self.list_bugs(function, Predicament::NoVirtualMemory);
            self.list_bugs(function, Predicament::SharedMemoryWithoutPeers);
        }
        if function.family == "occupancy" {
            self.list_bugs(function, Predicament::Radeon);
        }
        if self.case.devices.len() > 1 {
            self.list_bugs(function, Predicament::NoPeers);
        }
    }

    /// After a call that was refused against its expectation.
    pub(super) fn list_bugs_behind_refusal(&mut self, function: &'static Function) {
        for predicament in [Predicament::Any, Predicament::CutOffFromDevice0, Predicament::OutOfMemory] {
            self.list_bugs(function, predicament);
        }
    }

    fn list_bugs(&mut self, function: &'static Function, predicament: Predicament) {
        // Only AMD's runtime has such entries, and reading the list takes longer than a small case does.
        if self.executor.runtime.identity().implementation != Implementation::Amd || !self.is_in(predicament) {
            return;
        }
        let Executor { runtime, journal, .. } = &mut *self.executor;
        for bug in Bug::all().filter(|bug| bug.shows_in(function, predicament) && bug.is_in(runtime.identity())) {
            bug.fails.iter().for_each(|fails| journal.add_known(bug.known(fails.clone())));
            // That bug overwrites the heap, which a later case would pay for.
            self.case.retire |= predicament == Predicament::SharedMemoryWithoutPeers;
        }
    }

    fn is_in(&mut self, predicament: Predicament) -> bool {
        let (devices, current) = (self.case.devices, self.thread.device);
        match predicament {
            Predicament::Any => true,
            Predicament::NoVirtualMemory => {
                catalog::constant(VIRTUAL_MEMORY).is_some_and(|it| self.denies(it, current))
            }
            Predicament::Radeon => self.executor.runtime.target(current).starts_with("gfx1"),
            Predicament::NoPeers => devices.iter().any(|&other| self.is_cut_off(current, other)),
            Predicament::SharedMemoryWithoutPeers => {
                let is_shared = |kind| ![MemoryKind::Device, MemoryKind::Pooled, MemoryKind::Pageable].contains(&kind);
                (0..self.executor.runtime.devices().len() as u32).any(|other| self.is_cut_off(current, other))
                    && self.case.shadow.buffers().any(|(_, buffer)| is_shared(buffer.location.kind))
            }
            Predicament::CutOffFromDevice0 => self.is_cut_off(current, 0),
            Predicament::OutOfMemory => self.case.ran_out_of_memory,
        }
    }
}
