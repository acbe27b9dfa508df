//! Faults that `audit` puts between the runner and the runtime, in the step `call` only.

use serde::{Deserialize, Serialize};

use super::device::own;
use super::device::{NON_BLOCKING, code_of, stored};
use super::live::Live;
use super::marshal::Passed;
use crate::catalog::{Code, Function, Type};
use crate::execute::shadow::{Edge, Miswrite};
use crate::language::plan::{ADDRESS, Call, Flow, Site, Value};
use crate::runtime::{Arg, HostWork, Returned, host, process};

const UNKNOWN_ERROR: Code = Code(999);
/// How long `RunLate` holds the work back.
const LATE_MILLISECONDS: u64 = 20;
const LEAKED_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The runtime gets zero or null in place of the value at this site.
    Ignore(Site),
    /// A refusal becomes success.
    Accept,
    /// A refusal has another code.
    OtherCode,
    /// A query, or a call that should succeed, reports success without being made.
    DoNothing,
    /// The output with this index keeps its starting bytes.
    Unwritten(usize),
    /// Every bit of an output, or of a field of one, is flipped.
    Wrong(Site),
    Miswrite(Miswrite),
    /// The work is done at once, ahead of what is in the stream with this index.
    RunEarly(usize),
    /// The work is done late, and its stream does not wait for it.
    RunLate(usize),
    /// The call does its work, and also something that only a check of every case can see.
    Besides(SideEffect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SideEffect {
    /// A write that reaches this edge of its buffer goes one byte further.
    WriteBeyond(Edge),
    /// The first byte that the input with this index points to is flipped.
    ChangeInput(usize),
    /// A refusal flips the first byte of the output with this index.
    WriteWhenRefused(usize),
    SwitchDevice,
    /// A success leaves a last error.
    LeaveError,
    /// A refusal leaves none.
    ForgetError,
    /// The call waits for the stream with this index.
    Block(usize),
    Leak,
    AbortAtExit,
}

impl Fault {
    /// Changes what the runtime left in an output.
    pub(super) fn spoil_output(&self, function: &Function, param: usize, before: &[u8], after: &mut [u8]) {
        match self {
            Fault::Unwritten(spoiled) if *spoiled == param => after.copy_from_slice(before),
            Fault::Wrong(site) if site.param == param => {
                let path = site.path(function);
                let start = path.iter().map(|field| field.offset).sum();
                let size = path.last().map_or(after.len(), |field| field.ty.size());
                // Only a text's first byte is flipped, so that it keeps the zero that ends it.
                let is_text =
                    |ty| matches!(ty, Type::Array { of: Type::Char, .. } | Type::Pointer { to: Type::Char, .. });
                let size = if is_text(site.ty(function)) { 1 } else { size };
                after.iter_mut().skip(start).take(size).for_each(|byte| *byte = !*byte);
            }
            Fault::Unwritten(_) | Fault::Wrong(_) | Fault::Ignore(_) | Fault::Accept | Fault::OtherCode => {}
            Fault::DoNothing | Fault::Miswrite(_) | Fault::RunEarly(_) | Fault::RunLate(_) | Fault::Besides(_) => {}
        }
    }

    fn spoil_code(&self, code: Code) -> Code {
        match self {
            Fault::Accept => Code::SUCCESS,
            Fault::OtherCode if code == UNKNOWN_ERROR => Code(1),
            Fault::OtherCode if code != Code::SUCCESS => UNKNOWN_ERROR,
            Fault::OtherCode | Fault::Ignore(_) | Fault::DoNothing | Fault::Unwritten(_) | Fault::Wrong(_) => code,
            Fault::Miswrite(_) | Fault::RunEarly(_) | Fault::RunLate(_) | Fault::Besides(_) => code,
        }
    }
}

impl Live<'_> {
    /// The arguments that the runtime gets in place of the call's own.
    pub(super) fn spoil_arguments(&mut self, fault: &Fault, call: &Call) -> Flow<Vec<Value>> {
        let mut args = call.args.clone();
        match fault {
            Fault::Ignore(site) => {
                let zero = Value::zero(site.ty(call.function));
                args[site.param] = site.changed(call.function, &call.args, |_| zero.clone());
            }
            Fault::RunEarly(param) | Fault::RunLate(param) if !call.may_be_refused() => {
                let output = self.case.arena.keep(&[0; 8]);
                self.demand(own!(hipStreamCreateWithFlags), &[Passed::Block(output), Passed::Int(NON_BLOCKING)])?;
                let stream = stored(&self.case.arena.block(output).read());
                if let Fault::RunLate(_) = fault {
                    self.executor.runtime.enqueue_host(stream, HostWork::Delay { milliseconds: LATE_MILLISECONDS })?;
                }
                args[*param] = Value::named_address("stream".into(), ADDRESS, stream);
            }
            Fault::RunEarly(_) | Fault::RunLate(_) | Fault::Accept | Fault::OtherCode | Fault::DoNothing => {}
            Fault::Unwritten(_) | Fault::Wrong(_) | Fault::Miswrite(_) | Fault::Besides(_) => {}
        }
        Ok(args)
    }

    pub(super) fn invoke_with_fault(&mut self, fault: &Fault, call: &Call, passed: &[Passed]) -> Flow<Returned> {
        if *fault == Fault::DoNothing && call.has_work_to_do() {
            return Ok(Returned::Code(Code::SUCCESS));
        }
        let returned = self.invoke_at(call.function, call.through.as_ref(), passed)?;
        if let (Fault::RunEarly(param), false) = (fault, call.may_be_refused()) {
            self.demand(own!(hipStreamSynchronize), &passed[*param..=*param])?;
        }
        if let Fault::Besides(effect) = fault {
            self.cause(*effect, passed, code_of(&returned) == Code::SUCCESS)?;
        }
        Ok(if let Returned::Code(code) = returned { Returned::Code(fault.spoil_code(code)) } else { returned })
    }

    /// Its calls go straight to the runtime, so that the executor does not follow them.
    fn cause(&mut self, effect: SideEffect, passed: &[Passed], succeeded: bool) -> Flow<()> {
        let (runtime, arena) = (&self.executor.runtime, &self.case.arena);
        let flip = |param: usize| {
            if let Passed::Block(block) = passed[param] {
                let block = arena.block(block);
                block.read().first().inspect(|&&byte| host::write(block.address(), &[!byte]));
            }
        };
        match (effect, succeeded) {
            (SideEffect::ChangeInput(param), true) | (SideEffect::WriteWhenRefused(param), false) => flip(param),
            (SideEffect::SwitchDevice, true) if runtime.devices().len() > 1 => {
                runtime.call(own!(hipSetDevice), &[Arg::Int((self.thread.device == 0).into())])?;
            }
            (SideEffect::LeaveError, true) => _ = runtime.call(own!(hipSetDevice), &[Arg::Int(-1)])?,
            (SideEffect::ForgetError, false) => _ = runtime.call(own!(hipGetLastError), &[])?,
            (SideEffect::Block(param), true) if !self.case.ledger.is_capturing() => {
                self.unlocked(|runtime, arena| runtime.call(own!(hipStreamSynchronize), &[arena.arg(&passed[param])]))?;
            }
            (SideEffect::Leak, true) => std::mem::forget(std::hint::black_box(vec![1u8; LEAKED_BYTES])),
            (SideEffect::AbortAtExit, _) => process::abort_at_exit(),
            (SideEffect::ChangeInput(_) | SideEffect::WriteWhenRefused(_) | SideEffect::WriteBeyond(_), _) => {}
            (SideEffect::SwitchDevice | SideEffect::LeaveError | SideEffect::ForgetError, _) => {}
            (SideEffect::Block(_) | SideEffect::Leak, _) => {}
        }
        Ok(())
    }
}
