//! Makes a call, keeps track of what it changed, and judges what it returned.

use std::sync::Arc;

use super::device::{self, code_of};
use super::ledger::{ARRAY, MAPPING, MEMORY, MIPMAP, Made, POOL, STREAM};
use super::live::Live;
use super::marshal::{self, Passed};
use crate::backend::Returned;
use crate::catalog::{Code, Function, Reach, Type};
use crate::plan::{Call, Called, Expectation, Flow, Halt, Reason, Value, decode};
use crate::shadow::Layout;
use crate::spec::expr::MemoryKind;
use crate::spec::{Expected, Span, Symptom};

impl Live<'_> {
    /// Every call that can create or release something goes through here.
    pub(super) fn invoke(&mut self, function: &'static Function, passed: &[Passed]) -> Flow<Returned> {
        let args: Vec<_> = passed.iter().map(|passed| self.arena.arg(passed)).collect();
        let returned = self.executor.runtime.call(function, &args)?;
        let code = code_of(&returned);
        self.retire |= self.outlasts_case(function, passed);
        self.saw(code);
        if code == Code::SUCCESS {
            self.follow(function, passed);
        }
        Ok(returned)
    }

    /// Whether later cases in this process could see what a call changed.
    fn outlasts_case(&self, function: &Function, passed: &[Passed]) -> bool {
        match (function.reach, passed.first()) {
            (Reach::Case, _) => false,
            (Reach::Stream, Some(&Passed::Address(stream))) => {
                self.ledger.find(STREAM, stream.into(), self.current).is_none()
            }
            (Reach::Pool, _) => function.params.iter().zip(passed).any(|(param, passed)| match passed {
                &Passed::Address(pool @ 1..) if param.ty == Type::Handle("hipMemPool_t") => {
                    self.ledger.find(POOL, pool.into(), self.current).is_none()
                }
                _ => false,
            }),
            (Reach::Thread, _) => !self.is_on_own_thread(),
            (Reach::Stream | Reach::Process | Reach::DeviceReset, _) => true,
        }
    }

    /// A call of the runner's own, which has to succeed.
    pub(super) fn demand(&mut self, name: &str, passed: &[Passed]) -> Flow<()> {
        let code = code_of(&self.invoke(device::function(name)?, passed)?);
        skip_on(&self.instance.case.skip_on, name, code)?;
        device::succeeded(name, code)
    }

    pub(super) fn saw(&mut self, code: Code) {
        self.poisoned |= code.is_sticky();
    }

    fn follow(&mut self, function: &'static Function, passed: &[Passed]) {
        let made = Made { function, passed, arena: &self.arena, device: self.current };
        for release in &function.releases {
            let Some(address) = made.input(release.param).map(|address| address as u64) else { continue };
            let size = self.ledger.extent(release.family, address.into()).unwrap_or(0).max(1);
            self.shadow.forget(|buffer| match buffer.layout {
                Layout::Array { .. } if release.family == MIPMAP => self.ledger.is_level_of(buffer.address, address),
                Layout::Array { .. } => release.family == ARRAY && buffer.address == address,
                _ => [MEMORY, MAPPING].contains(&release.family) && buffer.address.wrapping_sub(address) < size,
            });
        }
        self.ledger.note(&made);
        if function.name == "hipSetDevice" {
            self.current = made.input(0).map_or(self.current, |device| device as u32);
        } else if function.reach == Reach::DeviceReset {
            let named = function.params.first().and_then(|_| made.input(0));
            let device = named.map_or(self.current, |device| device as u32);
            self.ledger.forget_device(device);
            self.executor.devices.forget(&self.executor.runtime, device);
            let survives = |kind| matches!(kind, MemoryKind::Pageable | MemoryKind::Registered);
            self.shadow.forget(|buffer| buffer.device == device && !survives(buffer.kind));
        }
    }

    pub(super) fn spec_call(&mut self, call: &Call, span: Span) -> Flow<Called> {
        let function = call.function;
        let fault = self.fault.filter(|_| call.under_test);
        let spoiled = fault.map(|fault| self.spoil_arguments(fault, call)).transpose()?;
        let first_block = self.arena.len();
        let args = spoiled.as_ref().unwrap_or(&call.args);
        let passed: Vec<_> =
            args.iter().zip(&function.params).map(|(arg, param)| self.arena.pass(arg, param.ty)).collect();
        let before: Vec<_> = (0..passed.len()).map(|param| self.output_bytes(call, &passed, param)).collect();
        self.announce(span, call, &call.expectation);
        if call.under_test {
            self.executor.journal.set_code(None);
            self.shadow.end_preparation();
        }
        self.just_called = call.under_test;
        let returned = match fault {
            Some(fault) => self.invoke_with_fault(fault, call, &passed)?,
            None => self.invoke(function, &passed)?,
        };
        let code = code_of(&returned);
        if call.under_test && matches!(returned, Returned::Code(_)) {
            self.executor.journal.set_code(Some(code));
        }
        // A runtime that goes ahead when it should refuse may have damaged its records, or left work under way.
        self.retire |= code == Code::SUCCESS && !expected(&call.expectation).admits(code);
        self.judge(function.name, code, &call.expectation)?;
        if self.arena.overrun_since(first_block) {
            self.retire = true;
            return Err(Halt::failed(
                Symptom::Data,
                format!("{} wrote past the end of one of its arguments", function.name),
            ));
        }
        let output = |(param, before): (usize, Option<Vec<u8>>)| {
            let (Value::Output(output), Some(before)) = (&call.args[param], before) else { return None };
            let mut after = self.output_bytes(call, &passed, param)?;
            fault.inspect(|fault| fault.spoil_output(function, param, &before, &mut after));
            Some(match self.executor.runtime.output(function, param) {
                Ok(()) => marshal::written(output, &before, &after, &call.output_name(param)),
                Err(cause) => Value::Unreadable(Arc::new(*Box::<Halt>::from(cause))),
            })
        };
        let outputs = before.into_iter().enumerate().map(output).collect();
        let returned = match returned {
            Returned::Code(code) => Value::code(code),
            Returned::Int(number) => decode(&number.to_le_bytes(), function.returns, "returned"),
            Returned::Text(Some(text)) => Value::Text(text.into()),
            Returned::Record(bytes) => decode(&bytes, function.returns, "returned"),
            Returned::Text(None) | Returned::Nothing => Value::Null,
        };
        Ok(Called { succeeded: Value::Bool(code == Code::SUCCESS), returned, outputs })
    }

    fn output_bytes(&self, call: &Call, passed: &[Passed], param: usize) -> Option<Vec<u8>> {
        match (&call.args[param], &passed[param]) {
            (Value::Output(_), Passed::Block(block)) => Some(self.arena.block(*block).read()),
            _ => None,
        }
    }

    /// Tells the journal of a call that is about to be made.
    pub(super) fn announce(&mut self, span: Span, operation: &dyn std::fmt::Display, expectation: &Expectation) {
        self.note(span, operation);
        if *expected(expectation) == Expected::Any {
            self.retire = true;
            self.executor.journal.enter_undefined();
        }
    }

    pub(super) fn judge(&mut self, name: &str, code: Code, expectation: &Expectation) -> Flow<()> {
        self.executor.journal.append(&format_args!(" -> {code}"));
        skip_on(&expectation.skip_on, name, code)?;
        let reason = match expected(expectation) {
            Expected::Any => Reason::Observed(format!("{name} returned {code}")),
            expected if expected.admits(code) => return Ok(()),
            expected => {
                let message = format!("{name} returned {code}, expected {expected}");
                Reason::Failed { symptom: Symptom::Code(code), message, mismatch: None }
            }
        };
        Err(Box::new(Halt { reason, span: expectation.span }))
    }
}

/// In a run every condition is settled, so there is exactly one alternative.
fn expected(expectation: &Expectation) -> &Expected {
    &expectation.alternatives[0].1
}

fn skip_on(codes: &[Code], name: &str, code: Code) -> Flow<()> {
    if codes.contains(&code) { Err(Reason::Skip(format!("{name} returned {code}")).into()) } else { Ok(()) }
}
