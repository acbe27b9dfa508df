//! A call that must not block the host returns while its stream is held up.
//!
//! The case itself may need an idle stream, so the stream is held only in its probing pass: at a gate that is closed
//! just before each call of the function under test, and opened when that returns. `execute/gates.rs` fails the call if
//! it waits, as it does at a spec's own gates.

use super::{Check, Invocation};
use crate::catalog::{Blocking, Code, RoleKind};
use crate::execute::live::{Live, address};
use crate::language::plan::{Call, Flow, Site};
use crate::language::spec::StandingCheck;
use crate::language::spec::expr::MemoryKind;
use crate::runtime::{HostWork, gates};

const LEGACY_STREAM: u64 = 1;
const PER_THREAD_STREAM: u64 = 2;

#[derive(Default)]
pub struct NoBlocking {
    /// The gate that is closed for the call that is being made.
    gate: Option<u64>,
}

/// Whether no end of a copy is pageable or managed, and not both are in the host's memory.
fn copies_asynchronously(live: &Live<'_>, call: &Call) -> bool {
    let mut host_ends = 0;
    for site in Site::all(call.function) {
        let fields = site.path(call.function).into_iter().map(|field| &field.role);
        let mut roles = fields.chain([&call.function.params[site.param].role]);
        if site.items || !roles.any(|role| matches!(role.kind, RoleKind::Source | RoleKind::Destination)) {
            continue;
        }
        let mut ends = Vec::new();
        for (_, end) in site.values(call.function, &call.args) {
            end.pointers(&mut |pointer| ends.push(address(pointer)));
        }
        for end in ends.into_iter().filter(|&end| end != 0) {
            match live.case.shadow.find(end).map(|id| live.case.shadow[id].location.kind) {
                // Memory that is no buffer's may be pageable. CUDA promises nothing for managed memory, and does wait.
                None | Some(MemoryKind::Pageable | MemoryKind::Managed) => return false,
                Some(kind) => host_ends += usize::from(!kind.is_device_memory()),
            }
        }
    }
    host_ends < 2
}

/// The stream to hold, if the call is one that must not wait for it.
pub(in crate::execute) fn stream_to_hold(live: &Live<'_>, call: &Call) -> Option<u64> {
    let is_valid = call.has_work_to_do() && call.function.index == live.case.instance.spec.api.index;
    let stream = call.function.stream().filter(|_| is_valid && !live.case.ledger.is_capturing())?;
    let must_not_block = match call.function.blocks {
        Blocking::Never => call.expectation.may_succeed(),
        Blocking::OnHostMemory => copies_asynchronously(live, call),
        Blocking::May | Blocking::Always => false,
    };
    must_not_block.then(|| match address(&call.args[stream]) {
        0 if call.function.twin_of.is_some() => PER_THREAD_STREAM,
        // It is the null stream, by a name that not every release takes for a host function.
        LEGACY_STREAM => 0,
        stream => stream,
    })
}

impl Check for NoBlocking {
    fn name(&self) -> StandingCheck {
        StandingCheck::NoBlocking
    }

    fn before_call(&mut self, live: &mut Live<'_>, Invocation { call, .. }: &Invocation<'_>) -> Flow<()> {
        let case = &live.case;
        if case.holds_streams() && case.is_testing {
            let Some(stream) = stream_to_hold(live, call) else { return Ok(()) };
            let gate = *self.gate.insert(live.make_gate());
            live.executor.runtime.enqueue_host(stream, HostWork::Hold { gate })?;
        } else if case.is_probed && case.is_testing && !case.wishes.gates {
            live.case.wishes.gates = stream_to_hold(live, call).is_some();
        }
        Ok(())
    }

    fn after_call(&mut self, _: &mut Live<'_>, _: &Invocation<'_>, _: Code) -> Flow<()> {
        self.gate.take().into_iter().for_each(gates::open);
        Ok(())
    }
}
