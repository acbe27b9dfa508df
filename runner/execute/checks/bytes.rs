//! Every byte of every buffer equals its shadow when the case ends, and in a second look before the buffer is released.

use std::collections::BTreeSet;

use super::{Check, Invocation, PassEnd, buffer_bounds};
use crate::catalog::Code;
use crate::execute::compare::{Moment, end_of_look};
use crate::execute::live::Live;
use crate::execute::shadow::GivenTo;
use crate::language::plan::Flow;
use crate::language::spec::StandingCheck;
use crate::language::spec::expr::MemoryKind;

#[derive(Default)]
pub struct Bytes {
    /// Whether the call that is being made has a pointer into a buffer among its arguments.
    call_has_a_buffer: bool,
}

impl Check for Bytes {
    fn name(&self) -> StandingCheck {
        StandingCheck::Bytes
    }

    /// Comparing takes a wait for the devices, which would hide faults of ordering, so only a second look does it here.
    /// `hipspec check` warns of a release at which that wait might never end.
    fn before_release(&mut self, live: &mut Live<'_>, invocation: &Invocation<'_>) -> Flow<()> {
        if live.case.look.is_none()
            || live.case.backlog.is_held()
            || live.is_held_at_a_gate()
            || !live.may_wait_for_devices()
        {
            return Ok(());
        }
        let released = live.released_by(invocation.call.function, invocation.passed);
        if released.is_empty() {
            return Ok(());
        }
        // A wait would break the capture. The clean-up ends the capture first, and then compares.
        if live.case.backlog.is_capturing() {
            return Err(end_of_look());
        }
        let current = live.thread.device;
        live.synchronize()?;
        live.set_device(current.into())?;
        live.with_the_buffers(|live| {
            live.compare(&released, Moment::Midway).and_then(|()| buffer_bounds::compare(live, &released))
        })
    }

    /// Notes which buffers the call can reach, since a known bug excuses wrong bytes only in those.
    fn before_call(&mut self, live: &mut Live<'_>, Invocation { call, .. }: &Invocation<'_>) -> Flow<()> {
        let shadow = &mut live.case.shadow;
        let given = if call.under_test { GivenTo::TheCall } else { GivenTo::AStep };
        self.call_has_a_buffer = shadow.hand_over(&call.args, given);
        if call.under_test {
            shadow.note_call_under_test(!self.call_has_a_buffer || call.function.edits_graph());
        }
        Ok(())
    }

    fn after_call(&mut self, live: &mut Live<'_>, _: &Invocation<'_>, code: Code) -> Flow<()> {
        if self.call_has_a_buffer {
            live.executor.journal.set_uncompared(true);
        }
        if code == Code::SUCCESS && live.case.backlog.has_caught_up() {
            live.case.shadow.catch_up();
        }
        Ok(())
    }

    fn at_end(&mut self, live: &mut Live<'_>, ending: &PassEnd) -> Flow<()> {
        let spoiled = BTreeSet::from_iter(live.case.spoiled.iter().flatten().copied());
        let can_be_read =
            |kind: MemoryKind| !ending.device_is_gone || !(kind.is_device_memory() || kind == MemoryKind::Managed);
        let buffers =
            live.case.shadow.buffers().filter(|(id, it)| can_be_read(it.location.kind) && !spoiled.contains(id));
        let buffers = Vec::from_iter(buffers.map(|(id, _)| id));
        if live.case.probe.is_none() {
            live.compare(&buffers, ending.moment)?;
        }
        buffer_bounds::compare(live, &buffers)?;
        if spoiled.is_empty() {
            live.executor.journal.set_uncompared(false);
        }
        Ok(())
    }
}
