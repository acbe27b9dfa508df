//! A call that must not block the host returns while its stream is held up.
//!
//! The case itself may need an idle stream, so the stream is held only in its probing pass: at a gate that is closed
//! just before each call of the function under test, and opened when that returns. `execute/gates.rs` fails the call if
//! it waits, as it does at a spec's own gates.

use super::{Check, Invocation};
use crate::catalog::{Blocking, Code, RoleKind};
use crate::execute::live::{Live, address};
use crate::execute::probe::Probe;
use crate::language::plan::{Call, Flow, Site};
use crate::language::spec::StandingCheck;
use crate::language::spec::expr::MemoryKind;
use crate::runtime::{HostWork, gates};

#[derive(Default)]
pub struct NoBlocking {
    /// The gate that is closed for the call that is being made.
    gate: Option<u64>,
}

/// Whether no end of a copy is pageable, and not both are in the host's memory.
fn copies_asynchronously(live: &Live<'_>, call: &Call) -> bool {
    let mut host_ends = 0;
    for site in Site::all(call.function) {
        if !matches!(site.role(call.function).kind, RoleKind::Source | RoleKind::Destination) {
            continue;
        }
        for end in site.values(call.function, &call.args).iter().filter_map(|(_, end)| end.number()) {
            match live.case.shadow.find(end as u64).map(|id| live.case.shadow[id].location.kind) {
                _ if end == 0 => {}
                // Memory that is no buffer's may be pageable.
                None | Some(MemoryKind::Pageable) => return false,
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
    // `hipStreamLegacy` is the null stream, by a name that not every release takes for a host function.
    must_not_block.then(|| address(&call.args[stream])).map(|stream| if stream == 1 { 0 } else { stream })
}

impl Check for NoBlocking {
    fn name(&self) -> StandingCheck {
        StandingCheck::NoBlocking
    }

    fn before_call(&mut self, live: &mut Live<'_>, Invocation { call, .. }: &Invocation<'_>) -> Flow<()> {
        let case = &live.case;
        if case.probe == Some(Probe::Disturbed) && case.wishes.gates && case.is_testing {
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
