//! Which buffers a pointer may lie in, and so where the bytes of a buffer come from.

use std::collections::{BTreeMap, HashSet};

use super::super::{Route, identity};
use crate::catalog::Reach;
use crate::language::plan::{ARRAY_HANDLE, Action, Allocation, Buffer, Call, Effect, Form, Operation, Shape, Value};
use crate::language::spec::expr::{MemoryKind, Operator};

/// A case's buffers, each by the id of the variable that has its address.
pub(super) struct Flow<'p>(BTreeMap<usize, &'p Allocation>);

pub(super) fn id_of(buffer: &Buffer) -> Option<usize> {
    identity(&buffer.address).ok().map(|(id, _)| id)
}

/// What an operation does to memory, as the shadow of a run follows it.
pub(super) fn effect_of(operation: &Operation) -> Option<Effect> {
    match operation {
        Operation::Act(Action::Effect(effect, _)) => Some(effect.clone()),
        Operation::Act(Action::Write(fill)) => Some(fill.effect()),
        Operation::Enqueue { enqueue, .. } if enqueue.expectation.may_succeed() => enqueue.effect().ok()?,
        Operation::Allocate { .. }
        | Operation::Call { .. }
        | Operation::Enqueue { .. }
        | Operation::Provide { .. }
        | Operation::Act(_) => None,
    }
}

/// The variable that a pointer was made from.
fn root(pointer: &Value) -> Option<usize> {
    match (pointer, pointer.form()) {
        (Value::Buffer(buffer), _) => id_of(buffer),
        (_, Some(Form::Variable { id, .. })) => Some(*id),
        (_, Some(Form::Binary(Operator::Add | Operator::Subtract, inner, _) | Form::Field(inner, _))) => root(inner),
        _ => None,
    }
}

impl<'p> Flow<'p> {
    pub fn new(routes: &'p [Route]) -> Flow<'p> {
        let made = routes.iter().flat_map(|route| &route.plan.operations).filter_map(|recorded| {
            let Operation::Allocate { allocation, buffer } = &recorded.operation else { return None };
            Some((id_of(buffer)?, allocation))
        });
        Flow(made.collect())
    }

    /// There are several if only a run can tell which it is.
    pub fn holders(&self, pointer: &Value) -> Vec<usize> {
        if let Some(Value::Buffer(buffer)) = pointer.buffer() {
            return Vec::from_iter(id_of(buffer));
        }
        let is_array = pointer.scalar_type() == Some(ARRAY_HANDLE);
        let alike = || self.0.iter().filter(move |(_, it)| matches!(it.shape, Shape::Array { .. }) == is_array);
        let is_tracked_from =
            |it: &Allocation| root(pointer).is_some() && it.existing.as_ref().and_then(root) == root(pointer);
        let tracked = Vec::from_iter(alike().filter(|(_, it)| is_tracked_from(it)).map(|(&id, _)| id));
        if tracked.is_empty() { alike().map(|(&id, _)| id).collect() } else { tracked }
    }

    pub fn writes(&self, effect: &Effect, buffers: &HashSet<usize>) -> bool {
        let is_empty = effect.parts().2.sides().iter().any(|side| side.number() == Some(0));
        !is_empty
            && !buffers.is_empty()
            && effect.written().flat_map(|region| self.holders(&region.base)).any(|holder| buffers.contains(&holder))
    }

    /// These buffers, and each whose bytes the effects may carry into them.
    pub fn sources(&self, effects: &[Effect], buffers: &HashSet<usize>) -> HashSet<usize> {
        let mut found = buffers.clone();
        // A loop can carry bytes from a later step to an earlier one.
        loop {
            let before = found.len();
            for effect in effects.iter().rev() {
                if self.writes(effect, &found) {
                    let (dst, src, _) = effect.parts();
                    found.extend([dst].into_iter().chain(src).flat_map(|region| self.holders(&region.base)));
                }
            }
            if found.len() == before {
                return found;
            }
        }
    }

    /// Whether a call may take a buffer's memory away.
    pub fn releases(&self, call: &Call, buffer: usize) -> bool {
        let (function, Some(made)) = (call.function, self.0.get(&buffer)) else { return false };
        if !function.releases_buffers() || !call.expectation.may_succeed() {
            return false;
        }
        if function.reach == Reach::DeviceReset {
            return !matches!(made.kind, MemoryKind::Pageable | MemoryKind::Registered);
        }
        let tracked_from = made.existing.as_ref().and_then(root);
        function.releases.iter().any(|release| {
            let thing = root(&call.args[release.param]);
            // The level of a mipmapped array has a handle of its own.
            let is_level = release.family == "mipmapped-array" && matches!(made.shape, Shape::Array { .. });
            thing == Some(buffer) || (tracked_from.is_some() && (thing == tracked_from || is_level))
        })
    }
}
