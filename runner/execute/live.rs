//! The machine that performs a case's operations on a runtime.

use std::collections::btree_map::Entry;
use std::fmt::Display;
use std::sync::Arc;

use super::journal::Stage;
use super::ledger::STREAM;
use super::marshal::Passed;
use super::state::{CaseState, ThreadState};
use super::{Executor, Fault};
use crate::catalog::{Code, Constant, Field, Function, Record, Type};
use crate::execute::shadow::{Claim, Given, Writer, fill_bytes};
use crate::language::plan::{
    ADDRESS, Action, Allocation, Buffer, Call, Called, Effect, Enqueue, Fact, Flow, Halt, Machine, Phase, Provision,
    Reason, Scope, Stated, Task, Value, decode,
};
use crate::language::spec::expr::{Ident, MemoryKind, Work};
use crate::language::spec::{Span, Symptom};
use crate::runtime::host;
use crate::runtime::{HostWork, Kernel};

/// Performs the operations of one thread of one pass of a case.
pub(super) struct Live<'a> {
    pub executor: &'a mut Executor,
    pub case: CaseState<'a>,
    pub thread: ThreadState,
}

pub(super) fn address(value: &Value) -> u64 {
    value.number().unwrap_or(0) as u64
}

impl Live<'_> {
    pub fn start(&mut self) -> Flow<()> {
        let Executor { runtime, devices, .. } = &mut *self.executor;
        for &device in self.case.devices {
            devices.prepare(runtime, device)?;
            // Loading a module may wait for streams or break a capture, so it cannot be left to `launch`.
            // If it fails, `launch` tries again and says why.
            if self.case.instance.case.uses_kernels && runtime.kernels() && runtime.load_kernels(device).is_err() {
                self.case.retire = true;
            }
        }
        self.set_device(self.case.devices[0].into())
    }

    pub fn set_device(&mut self, device: i128) -> Flow<()> {
        self.demand("hipSetDevice", &[Passed::Int(device)])
    }

    /// Does something with a device current, and makes no call for that if it already is.
    pub fn with_device<T>(&mut self, device: u32, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let outer = self.thread.device;
        if device == outer {
            return body(self);
        }
        self.set_device(device.into())?;
        let result = body(self)?;
        self.set_device(outer.into()).map(|()| result)
    }

    /// Tells the journal of an operation that is about to be made, and where it is made if that is inside a scope.
    pub fn note(&mut self, span: Span, operation: &dyn Display) {
        let thread = if self.thread.is_spawned() { "on a second thread: " } else { "" };
        let (journal, device) = (&mut self.executor.journal, self.thread.device);
        if !self.thread.outer_devices.is_empty() {
            journal.note(span, &format_args!("{thread}on device {device}: {operation}"));
        } else {
            journal.note(span, &format_args!("{thread}{operation}"));
        }
    }

    /// Fails unless the host can store where an effect writes.
    fn host_can_write(&self, effect: &Effect) -> Flow<()> {
        match self.case.shadow.target(effect)? {
            Some(buffer) if buffer.kind == MemoryKind::Device => Err(Halt::not_host_memory(&buffer.name)),
            _ => Ok(()),
        }
    }

    /// Has the shadow follow what the runtime is to do.
    fn apply(&mut self, effect: &Effect, stated: Stated, span: Span) -> Flow<()> {
        let writer = self.thread.last_caller.unwrap_or(Writer::Step("`effect`"));
        let claim = Claim { writer, span, deferred: self.case.backlog.defers(stated) };
        self.thread.last_span = Some(span);
        self.executor.journal.set_uncompared(true);
        match (self.case.fault, writer) {
            (Some(Fault::Miswrite(miswrite)), Writer::Call(_)) => {
                self.case.shadow.apply_wrongly(effect, claim, *miswrite)
            }
            _ => self.case.shadow.apply(effect, claim),
        }
    }

    fn put_in_stream(&mut self, stream: u64, task: &Task) -> Flow<Code> {
        let (work, dst, source, count) = match task {
            Task::Launch { work, dst, source, count } => (work, address(dst), address(source), address(count)),
            Task::Delay { milliseconds } => {
                return Ok(self
                    .executor
                    .runtime
                    .enqueue_host(stream, HostWork::Delay { milliseconds: address(milliseconds) })?);
            }
        };
        let kernel = match work {
            Work::HostFill => {
                return Ok(self
                    .executor
                    .runtime
                    .enqueue_host(stream, HostWork::Fill { dst, value: source as u32, count })?);
            }
            Work::Fill => Kernel::Fill { dst, value: source as u32, count },
            Work::Square => Kernel::Square { dst, src: source, count },
        };
        let device = self
            .case
            .ledger
            .find(STREAM, stream.into(), self.thread.device)
            .map_or(self.thread.device, |entry| entry.device);
        self.with_device(device, |live| Ok(live.executor.runtime.launch(device, stream, kernel)?))
    }

    fn open(&mut self, scope: &Scope) -> Flow<()> {
        match scope {
            Scope::Device(device) => {
                self.thread.outer_devices.push(self.thread.device);
                self.set_device(device.number().unwrap_or(-1))
            }
            Scope::Thread => {
                self.thread.spawn();
                self.set_device(self.thread.device.into())
            }
            Scope::If(_) | Scope::For { .. } => {
                Err(Reason::Broken("a run left a condition or a count open".to_owned()).into())
            }
        }
    }

    /// Closes the innermost scope: an `on` of this thread, or else the thread itself.
    fn close(&mut self) -> Flow<()> {
        match self.thread.outer_devices.pop() {
            Some(device) => self.set_device(device.into())?,
            None => self.thread.join(),
        }
        Ok(())
    }
}

impl Machine for Live<'_> {
    fn devices(&self) -> &[u32] {
        self.case.devices
    }

    fn reach(&mut self, function: &'static Function) -> Flow<()> {
        Ok(self.executor.runtime.supports(function)?)
    }

    fn reach_field(&mut self, record: &'static Record, field: &'static Field) -> Flow<()> {
        Ok(self.executor.runtime.field(record, field.name)?)
    }

    fn constant(&mut self, constant: &'static Constant) -> Flow<i128> {
        Ok(self.executor.runtime.constant(constant)?)
    }

    fn fact(&mut self, fact: Fact) -> Flow<Value> {
        self.executor.facts.answer(&self.executor.runtime, self.case.devices, &fact)
    }

    fn provide(&mut self, provision: Provision, span: Span) -> Flow<Value> {
        match provision {
            Provision::KernelImage => {
                let image = self.case.arena.keep(&self.executor.runtime.kernel_image(self.thread.device)?);
                Ok(Value::named_address("image".into(), ADDRESS, self.case.arena.block(image).address()))
            }
            Provision::HostSymbol(symbol) => {
                self.note(span, &format_args!("host_symbol('{}')", symbol.name()));
                let runtime = &self.executor.runtime;
                let program = match self.case.programs.entry(runtime.target(self.thread.device)) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(runtime.register(self.thread.device)?),
                };
                Ok(Value::named_address(symbol.name().into(), ADDRESS, program.address(symbol)))
            }
            Provision::Callback { of_stream, dst, value, count } => {
                let work = HostWork::Fill { dst: address(&dst), value: address(&value) as u32, count: address(&count) };
                self.case.shadow.hand_over(std::slice::from_ref(&dst), Given::ToAStep);
                let task = Task::Launch { work: Work::HostFill, dst, source: value, count };
                task.effect()?.iter().try_for_each(|effect| self.host_can_write(effect))?;
                let runtime = &self.executor.runtime;
                let (function, data) =
                    if of_stream { runtime.stream_callback(work) } else { runtime.host_function(work) };
                let part = |(name, at): (&str, u64)| {
                    (Ident { name: name.into(), span }, Value::named_address(name.into(), ADDRESS, at))
                };
                Ok(Value::Map([("function", function), ("data", data)].map(part).into()))
            }
            Provision::Load { pointer, index } => {
                let Some(Type::Pointer { to, .. }) = pointer.scalar_type() else {
                    return Err(pointer.is_not("a typed pointer"));
                };
                let name = format!("{pointer}[{index}]");
                self.note(span, &name);
                let mut bytes = vec![0; to.size()];
                let at = address(&pointer).wrapping_add(address(&index).wrapping_mul(to.size() as u64));
                self.executor.journal.reaching(|| host::read(at, &mut bytes));
                Ok(decode(&bytes, *to, &name))
            }
        }
    }

    fn allocate(&mut self, allocation: Allocation, span: Span) -> Flow<Arc<Buffer>> {
        self.note(span, &allocation);
        self.make_buffer(allocation).map(Arc::new)
    }

    fn call(&mut self, call: &Call, span: Span) -> Flow<Called> {
        self.spec_call(call, span)
    }

    fn enqueue(&mut self, enqueue: Enqueue, span: Span) -> Flow<Called> {
        let effect = enqueue.task.effect()?;
        match (&effect, &enqueue.task) {
            (Some(effect), Task::Launch { work: Work::HostFill, .. }) => self.host_can_write(effect)?,
            (Some(effect), _) => drop(self.case.shadow.target(effect)?),
            (None, _) => {}
        }
        self.stop_where_the_first_run_did()?;
        self.announce(span, &enqueue, &enqueue.expectation);
        let code = self.put_in_stream(address(&enqueue.stream), &enqueue.task)?;
        self.saw(code);
        let name = if effect.is_some() { "launch" } else { "delay" };
        if self.was_wrongly_accepted(code, &enqueue.expectation) {
            let written = effect.iter().filter_map(|effect| self.case.shadow.find(address(&effect.parts().0.base)));
            self.case.spoiled = Some(written.collect());
        }
        self.judge(name, code, &enqueue.expectation)?;
        self.thread.last_caller = Some(Writer::Step(name));
        if code == Code::SUCCESS {
            self.case.backlog.follow_task();
            effect.iter().try_for_each(|effect| self.apply(effect, Stated::WithCall, span))?;
        }
        Ok(Called { succeeded: Value::Bool(code == Code::SUCCESS), returned: Value::code(code), outputs: Vec::new() })
    }

    fn act(&mut self, action: Action, span: Span) -> Flow<()> {
        match action {
            Action::Write(_) | Action::Verify(_) => self.note(span, &action),
            Action::Open(_) | Action::Close => self.executor.journal.place(span),
            _ => {}
        }
        match action {
            Action::Enter(Phase::Preparing) => self.executor.journal.enter(Stage::Preparing),
            Action::Enter(Phase::Testing) => self.executor.journal.enter(Stage::Testing),
            // The first run has judged these, and a second look's waits may change what they see.
            Action::Verify(_) | Action::Check { .. } if self.case.look.is_some() => {}
            Action::Require { reason, .. } => return Err(Reason::Skip(reason).into()),
            Action::Known { known, .. } => self.executor.journal.add_known(known),
            Action::Effect(effect, stated) => self.apply(&effect, stated, span)?,
            Action::Write(effect) => {
                self.host_can_write(&effect)?;
                self.case.shadow.apply(&effect, Claim { writer: Writer::Host, span, deferred: false })?;
                if let Effect::Fill { dst, extent, value, element_bytes } = &effect {
                    host::write(
                        address(&dst.base),
                        &fill_bytes(value, *element_bytes, address(&extent.width) as usize),
                    );
                }
            }
            Action::Verify(buffer) => self.verify(&buffer)?,
            Action::Check { text, sides, .. } => return Err(failed_check(&text, &sides)),
            Action::Open(scope) => self.open(&scope)?,
            Action::Close => self.close()?,
        }
        Ok(())
    }
}

fn failed_check(text: &str, sides: &[(String, Value)]) -> Box<Halt> {
    let side = |(written, value): &(String, Value)| match (value.reveal(), value.number()) {
        (shown, _) if shown == *written => None,
        (_, Some(number))
            if value.to_string() == *written && value.class() == crate::language::plan::Class::Address =>
        {
            Some(format!("`{written}` is {number:#x}"))
        }
        (_, Some(number)) if value.to_string() == *written => Some(format!("`{written}` is {number}")),
        (shown, _) => Some(format!("`{written}` is {shown}")),
    };
    let sides: Vec<_> = sides.iter().filter_map(side).collect();
    let because = if sides.is_empty() { String::new() } else { format!(", where {}", sides.join(" and ")) };
    Halt::failed(Symptom::Check, format!("check failed: {text}{because}"))
}
