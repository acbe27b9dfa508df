//! Faults that `audit` puts between the runner and the runtime, in the step `call` only.

use serde::{Deserialize, Serialize};

use super::device::own;
use super::device::{NON_BLOCKING, stored};
use super::live::Live;
use super::marshal::Passed;
use crate::catalog::{Code, Function, Type};
use crate::execute::shadow::Miswrite;
use crate::language::plan::{ADDRESS, Call, Flow, Site, Value};
use crate::runtime::{HostWork, Returned};

const UNKNOWN_ERROR: Code = Code(999);
/// How long `RunLate` holds the work back.
const LATE_MILLISECONDS: u64 = 20;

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
    /// The call works, and its process aborts when it exits.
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
            Fault::DoNothing | Fault::Miswrite(_) | Fault::RunEarly(_) | Fault::RunLate(_) | Fault::AbortAtExit => {}
        }
    }

    fn spoil_code(&self, code: Code) -> Code {
        match self {
            Fault::Accept => Code::SUCCESS,
            Fault::OtherCode if code == UNKNOWN_ERROR => Code(1),
            Fault::OtherCode if code != Code::SUCCESS => UNKNOWN_ERROR,
            Fault::OtherCode | Fault::Ignore(_) | Fault::DoNothing | Fault::Unwritten(_) | Fault::Wrong(_) => code,
            Fault::Miswrite(_) | Fault::RunEarly(_) | Fault::RunLate(_) | Fault::AbortAtExit => code,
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
            Fault::AbortAtExit => crate::runtime::process::abort_at_exit(),
            Fault::RunEarly(_) | Fault::RunLate(_) | Fault::Accept | Fault::OtherCode | Fault::DoNothing => {}
            Fault::Unwritten(_) | Fault::Wrong(_) | Fault::Miswrite(_) => {}
        }
        Ok(args)
    }

    pub(super) fn invoke_with_fault(&mut self, fault: &Fault, call: &Call, passed: &[Passed]) -> Flow<Returned> {
        if *fault == Fault::DoNothing && call.has_work_to_do() {
            return Ok(Returned::Code(Code::SUCCESS));
        }
        let returned = self.invoke(call.function, passed)?;
        if let (Fault::RunEarly(param), false) = (fault, call.may_be_refused()) {
            self.demand(own!(hipStreamSynchronize), &passed[*param..=*param])?;
        }
        Ok(if let Returned::Code(code) = returned { Returned::Code(fault.spoil_code(code)) } else { returned })
    }
}
