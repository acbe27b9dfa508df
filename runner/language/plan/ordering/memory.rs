//! Which bytes a step touches, as far as a dry run can tell.

use foldhash::HashMap;

use super::handles::Operands;
use super::{Aim, Follower};
use crate::catalog::RoleKind;
use crate::language::order::{AccessMode, Area, MemoryAccess, MemoryId, StreamId};
use crate::language::plan::{Action, Allocation, Buffer, Effect, Extent, Form, Operation, Region, Shape, Value};
use crate::language::spec::expr::{MemoryKind, Name, Operator};

/// What a pitch that the runtime picks is taken to be a multiple of. Which rows and columns two boxes share does not
/// depend on it.
const PITCH_UNIT: i128 = 512;
/// No buffer is this large, so a box with such a figure is a mistake that is reported elsewhere.
const LARGEST: i128 = 1 << 40;

pub(super) struct Held {
    pub name: Name,
    /// `None` for memory that a call has allocated, and that is not tracked yet.
    pub kind: Option<MemoryKind>,
    device: Option<u32>,
}

#[derive(Default)]
pub(super) struct Buffers {
    /// By `MemoryId`.
    pub all: Vec<Held>,
    /// By the identity of each variable that points to the start of one.
    starts: HashMap<i128, MemoryId>,
    pitches: HashMap<i128, i128>,
}

impl Buffers {
    fn add(&mut self, start: &Value, held: Held) -> MemoryId {
        let memory = MemoryId(self.all.len() as u32);
        self.all.push(held);
        self.starts.extend(start.identity().map(|start| (start, memory)));
        memory
    }

    fn estimate(&self, number: &Value) -> Option<i128> {
        let known = number.number().or_else(|| self.pitches.get(&number.identity()?).copied());
        known.or_else(|| {
            let Form::Binary(operator, left, right) = number.form()? else { return None };
            Value::Int(self.estimate(left)?).apply(*operator, &Value::Int(self.estimate(right)?)).ok()?.number()
        })
    }

    /// The memory that a pointer points into, and how far.
    fn locate(&self, pointer: &Value) -> Option<(MemoryId, i128)> {
        let Some(Form::Binary(operator @ (Operator::Add | Operator::Subtract), start, step)) = pointer.form() else {
            return Some((*self.starts.get(&pointer.identity()?)?, 0));
        };
        let ((memory, offset), step) = (self.locate(start)?, self.estimate(step)?);
        Some((memory, if *operator == Operator::Add { offset.checked_add(step) } else { offset.checked_sub(step) }?))
    }

    pub fn access(&self, pointer: &Value, area: Area, mode: AccessMode) -> Option<MemoryAccess> {
        Some(MemoryAccess::new(self.locate(pointer)?.0, area, mode))
    }

    /// `None` for an empty box too.
    pub fn area(&self, region: &Region, extent: &Extent) -> Option<(MemoryId, Area)> {
        let (memory, base) = self.locate(&region.base)?;
        let fit = |number: i128| (0..LARGEST).contains(&number).then_some(number as usize);
        let [width, height, depth] = extent.sides().map(|side| fit(self.estimate(side)?).filter(|&side| side > 0));
        let (width, height, depth) = (width?, height?, depth?);
        let [pitch, slice] = [&region.pitch, &region.slice].map(|step| fit(self.estimate(step)?));
        let (start, pitch, slice) = (fit(base.checked_add(self.estimate(&region.offset)?)?)?, pitch?, slice?);
        let spans = [(width as i128 * height as i128, depth), (pitch as i128, height - 1), (slice as i128, depth - 1)];
        let is_sane = spans.into_iter().all(|(step, count)| fit(step * count as i128).is_some());
        is_sane.then_some((memory, Area { start, pitch, slice, width, height, depth }))
    }

    pub fn is_pageable(&self, memory: MemoryId) -> bool {
        self.all[memory.0 as usize].kind == Some(MemoryKind::Pageable)
    }
}

impl<'p> Follower<'p> {
    pub(super) fn allocate(&mut self, allocation: &Allocation, buffer: &Buffer) {
        let held = Held { name: buffer.name.clone(), kind: Some(buffer.kind), device: self.strand.device };
        let buffers = &mut self.buffers;
        // Memory that a stream allocates has been known since then.
        let known = allocation.existing.as_ref().and_then(|pointer| buffers.starts.get(&pointer.identity()?).copied());
        let memory = match known {
            Some(memory) => {
                buffers.all[memory.0 as usize] = held;
                memory
            }
            None => buffers.add(allocation.existing.as_ref().unwrap_or(&buffer.address), held),
        };
        buffers.starts.extend(buffer.address.identity().map(|start| (start, memory)));
        if let Shape::Pitched { pitch, width, .. } = &buffer.shape {
            let guess = width.number().map(|width| (width / PITCH_UNIT + 1) * PITCH_UNIT);
            buffers.pitches.extend(pitch.identity().filter(|_| pitch.is_open()).zip(guess));
        }
    }

    pub(super) fn touch(&mut self, accesses: &[MemoryAccess]) {
        if self.aim == Aim::Races && !accesses.is_empty() {
            self.told.accesses += 1;
            self.model.touch(accesses);
        }
    }

    fn operands_of(&self, effect: &Effect) -> impl Iterator<Item = Option<MemoryAccess>> {
        let (dst, src, extent) = effect.parts();
        let of_source = if effect.written().count() > 1 { AccessMode::Write } else { AccessMode::Read };
        let sides = src.map(|src| (src, of_source)).into_iter().chain([(dst, AccessMode::Write)]);
        sides.map(|(side, mode)| {
            self.buffers.area(side, extent).map(|(memory, area)| MemoryAccess::new(memory, area, mode))
        })
    }

    pub(super) fn accesses_of(&self, effect: &Effect) -> Vec<MemoryAccess> {
        // Bytes that may hold anything are right in any order.
        let counts = self.aim == Aim::Races && !matches!(effect, Effect::Unspecified { .. });
        self.operands_of(effect).flatten().filter(|_| counts).collect()
    }

    pub(super) fn effect_at(&self, at: usize) -> Option<&'p Effect> {
        if let Operation::Act(Action::Effect(effect, _)) = &self.operations[at].operation { Some(effect) } else { None }
    }

    /// The effects that are stated with the call in hand, and that hold whenever it is made.
    fn stated_effects(&self) -> impl Iterator<Item = &'p Effect> {
        let all = self.effects.get(&self.at).into_iter().flatten();
        all.filter(|&&at| self.contexts[at] == self.contexts[self.at]).filter_map(|&at| self.effect_at(at))
    }

    pub(super) fn stated_accesses(&self) -> Vec<MemoryAccess> {
        self.stated_effects().flat_map(|effect| self.accesses_of(effect)).collect()
    }

    pub(super) fn frees(&self, operands: &Operands<'_>) -> Vec<MemoryAccess> {
        let function = operands.call.function;
        let released = function.releases.iter().filter(|_| function.releases_buffers() && self.aim == Aim::Races);
        let starts = released.filter_map(|release| self.buffers.locate(&operands.call.args[release.param]));
        starts
            .filter(|&(_, offset)| offset == 0)
            .map(|(it, _)| MemoryAccess::new(it, Area::ALL, AccessMode::Free))
            .collect()
    }

    /// The start of the life of memory that a call allocates in stream order.
    pub(super) fn allocation(&mut self, operands: &Operands<'_>) -> Option<MemoryAccess> {
        let start = operands.output_of(RoleKind::Memory).filter(|_| self.aim == Aim::Races)?;
        let memory = self.buffers.add(start, Held { name: start.to_string().into(), kind: None, device: None });
        Some(MemoryAccess::new(memory, Area::ALL, AccessMode::Allocate))
    }

    /// For a synchronous copy or fill: whether both vendors promise that it is done when it returns, and whether it may
    /// be in practice. A fill of device memory, and a copy within a device, are not.
    pub(super) fn blocks_the_host(&mut self, is_a_copy: bool, stream: StreamId) -> (bool, bool) {
        let sides = Vec::from_iter(self.stated_effects().flat_map(|effect| self.operands_of(effect)));
        let held = |side: &MemoryAccess| &self.buffers.all[side.memory.0 as usize];
        let is_promised = |side: &MemoryAccess| match held(side).kind {
            Some(MemoryKind::Pageable) => side.mode == AccessMode::Write,
            kind => matches!(kind, Some(MemoryKind::Pinned | MemoryKind::Registered)),
        };
        let is_on_a_device = |side: &MemoryAccess| held(side).kind.is_some_and(MemoryKind::is_device_memory);
        let device = self.handles.devices.get(&stream).copied();
        let is_far = sides.iter().flatten().any(|side| is_on_a_device(side) && held(side).device != device);
        let is_within = !sides.is_empty() && sides.iter().all(|side| side.as_ref().is_some_and(is_on_a_device));
        (is_a_copy && sides.iter().flatten().any(is_promised), is_far || !is_within)
    }
}
