//! A call that must not block the host returns while its stream is held up.
//!
//! The case itself may need an idle stream, so the stream is held only in its probing pass: at a gate that is closed
//! just before each call of the function under test, and opened when that returns. At a spec's own gates,
//! `execute/gates.rs` makes this check.

use super::{Check, Invocation};
use crate::catalog::{Blocking, Code, Queueing, RoleKind, Type};
use crate::execute::device;
use crate::execute::gates::stalled;
use crate::execute::live::{Live, address};
use crate::execute::shadow::GivenTo;
use crate::language::plan::{Call, Flow, Form, Site};
use crate::language::spec::expr::MemoryKind;
use crate::language::spec::{Breach, StandingCheck};
use crate::runtime::{Arg, Block, HostWork, gates};

const LEGACY_STREAM: u64 = 1;
const PER_THREAD_STREAM: u64 = 2;

/// The settings with which a user asks a runtime to wait after each call.
const SERIALIZING: [&str; 4] =
    ["HIP_LAUNCH_BLOCKING", "CUDA_LAUNCH_BLOCKING", "AMD_SERIALIZE_KERNEL", "AMD_SERIALIZE_COPY"];

pub(in crate::execute) fn is_asked_to_block() -> bool {
    SERIALIZING.iter().any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty() && value != "0"))
}

#[derive(Default)]
pub struct NoBlocking {
    /// The gate that is closed for the call that is being made, and what it would be if the call waited.
    held: Option<(u64, Breach)>,
}

/// The kind of memory of each of a call's sources and destinations. `None` for one that lies in no buffer.
fn ends(live: &Live<'_>, call: &Call) -> Vec<Option<MemoryKind>> {
    let mut ends = Vec::new();
    for site in Site::all(call.function) {
        let fields = site.path(call.function).into_iter().map(|field| &field.role);
        let mut roles = fields.chain([&call.function.params[site.param].role]);
        if !site.items && roles.any(|role| matches!(role.kind, RoleKind::Source | RoleKind::Destination)) {
            for (_, end) in site.values(call.function, &call.args) {
                end.pointers(&mut |pointer| ends.push(address(pointer)));
            }
        }
    }
    let kind = |end| live.case.shadow.find(end).map(|id| live.case.shadow[id].location.kind);
    ends.into_iter().filter(|&end| end != 0).map(kind).collect()
}

/// CUDA promises nothing for a copy of managed memory either, and does wait for one.
fn may_be_waited_for(kind: MemoryKind) -> bool {
    matches!(kind, MemoryKind::Pageable | MemoryKind::Managed)
}

/// Whether a copy goes to or from a device, and through no memory that may be pageable.
fn is_asynchronous(ends: &[Option<MemoryKind>]) -> bool {
    ends.iter().all(|kind| kind.is_some_and(|kind| !may_be_waited_for(kind)))
        && ends.iter().flatten().filter(|kind| !kind.is_device_memory()).count() < 2
}

/// What it is if this call waits at a gate.
pub(in crate::execute) fn breach_by(live: &Live<'_>, call: &Call) -> Breach {
    let is_hosts = ends(live, call).iter().flatten().any(|kind| !kind.is_device_memory());
    Breach::new(StandingCheck::NoBlocking, call.function, is_hosts.then(|| "host-memory".to_owned()))
}

/// The stream to hold, if the call is one that must not wait for it.
fn stream_to_hold(live: &Live<'_>, call: &Call) -> Option<u64> {
    let is_valid = call.has_work_to_do() && live.case.instance.spec.is_testing(call.function);
    let stream = call.function.stream().filter(|_| is_valid && !live.case.ledger.is_capturing())?;
    let must_not_block = match call.function.blocks {
        // A graph's copy may wait as any other does.
        Blocking::Never if call.function.queueing == Some(Queueing::LaunchesGraph) => {
            let mut given = live.case.shadow.buffers().filter(|(_, buffer)| buffer.given >= GivenTo::AStep);
            !given.any(|(_, buffer)| may_be_waited_for(buffer.location.kind))
        }
        Blocking::Never => call.expectation.may_succeed(),
        Blocking::OnHostMemory => is_asynchronous(&ends(live, call)),
        Blocking::May | Blocking::Always => false,
    };
    must_not_block.then(|| match address(&call.args[stream]) {
        0 if call.function.twin_of.is_some() => PER_THREAD_STREAM,
        // It is the null stream, by a name that not every release takes for a host function.
        LEGACY_STREAM => 0,
        stream => stream,
    })
}

/// CUDA loads a library's kernel at its first launch, and waits for all streams to do so. That is no fault of the launch's.
fn load_library_kernels(live: &Live<'_>, call: &Call) {
    for arg in &call.args {
        let handle = if let Some(Form::Address(inner)) = arg.form() { inner } else { arg };
        if handle.scalar_type() == Some(Type::Handle("hipKernel_t")) {
            let args = [Arg::Block(&Block::new(&[0; 8])), Arg::Address(address(handle))];
            // A runtime that lacks the function has loaded the kernel already.
            let _ = device::attempt(&live.executor.runtime, "hipKernelGetFunction", &args);
        }
    }
}

impl Check for NoBlocking {
    fn name(&self) -> StandingCheck {
        StandingCheck::NoBlocking
    }

    fn before_call(&mut self, live: &mut Live<'_>, Invocation { call, .. }: &Invocation<'_>) -> Flow<()> {
        let case = &live.case;
        if case.holds_streams() && case.is_testing {
            let Some(stream) = stream_to_hold(live, call) else { return Ok(()) };
            load_library_kernels(live, call);
            let breach = breach_by(live, call);
            let gate = live.make_gate(breach.bug(live.executor.runtime.identity()).is_some());
            live.executor.runtime.enqueue_host(stream, HostWork::Hold { gate })?;
            self.held = Some((gate, breach));
            if live.has_stalled() {
                (live.executor.can_hold_streams, live.case.wishes.gates) = (false, false);
            }
        } else if case.is_probed && case.is_testing && !case.wishes.gates && live.executor.can_hold_streams {
            live.case.wishes.gates = stream_to_hold(live, call).is_some();
        }
        Ok(())
    }

    fn after_call(&mut self, live: &mut Live<'_>, _: &Invocation<'_>, _: Code) -> Flow<()> {
        let Some((gate, breach)) = self.held.take() else { return Ok(()) };
        gates::open(gate);
        if live.has_stalled() {
            live.case.wishes.gates = false;
            let message = stalled(&breach.function);
            live.executor.find(breach, message);
            live.convict();
        }
        Ok(())
    }
}
