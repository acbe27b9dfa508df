//! The machine that performs a case's operations on a runtime.

use std::fmt::Display;
use std::sync::Arc;

use super::crew::{Crew, HeldExecutor};
use super::device::own;
use super::journal::{Caller, Stage};
use super::marshal::Passed;
use super::shadow::{Claim, WrittenBy, fill_element, pattern_of};
use super::state::{CaseState, ThreadState};
use super::{Executor, Fault, SideEffect};
use crate::catalog::{Constant, Field, Function, Record, Vendor};
use crate::language::plan::{
    self, Action, Allocation, Assumed, Buffer, Call, Called, Class, Company, Effect, Enqueue, Fact, Flow, Halt,
    Machine, Phase, Provision, Reason, Scope, Stated, Value,
};
use crate::language::spec::{Span, Symptom};
use crate::runtime::host;

/// Performs the operations of one thread of one pass of a case.
pub(super) struct Live<'a> {
    pub executor: HeldExecutor<'a>,
    pub case: CaseState<'a>,
    pub thread: ThreadState,
    /// Set while the steps of a concurrent case run. Other threads then have the case whenever this one is in a call.
    pub crew: Option<Arc<Crew<'a>>>,
}

/// A pointer, a handle or a size as a word. In a run every such value is known.
pub(super) fn address(value: &Value) -> u64 {
    value.number().unwrap_or(0) as u64
}

impl<'a> Live<'a> {
    pub fn new(executor: &'a mut Executor, case: CaseState<'a>) -> Self {
        Live {
            executor: HeldExecutor(Some(executor)),
            thread: ThreadState::new(super::first_of(case.devices)),
            case,
            crew: None,
        }
    }

    /// Makes the pass, up to its clean-up.
    pub fn walk(&mut self) -> Flow<()> {
        self.start()?;
        let CaseState { instance, pass, .. } = self.case;
        if instance.case.is_concurrent {
            self.with_a_crew(|live| plan::walk(instance, pass, live))
        } else {
            plan::walk(instance, pass, self)
        }
    }

    /// Starts the case's devices, and makes the first one current.
    pub fn start(&mut self) -> Flow<()> {
        if self.executor.is_cold {
            return Ok(());
        }
        let visible = self.visible_devices();
        let Executor { runtime, devices, .. } = &mut *self.executor;
        for device in visible {
            devices.prepare(runtime, device)?;
            // Loading a module may wait for streams or break a capture, so it cannot be left to `launch`.
            // If it fails, `launch` tries again and says why.
            if self.case.instance.case.uses_kernels && runtime.kernels() && runtime.load_kernels(device).is_err() {
                self.case.retire = true;
            }
        }
        self.set_device(super::first_of(self.case.devices).into())
    }

    /// The case's devices, less those that its `environment` hides.
    pub fn visible_devices(&self) -> smallvec::SmallVec<[u32; 8]> {
        self.case.devices.iter().copied().filter(|&it| (it as usize) < self.executor.runtime.devices().len()).collect()
    }

    pub fn set_device(&mut self, device: i128) -> Flow<()> {
        if self.executor.runtime.devices().is_empty() {
            return Ok(());
        }
        self.demand(own!(hipSetDevice), &[Passed::Int(device)])
    }

    /// For a new thread. `device` is as in `Scope::Thread`.
    pub fn set_first_device(&mut self, device: Option<&Value>) -> Flow<()> {
        if let Some(Value::Null) = device {
            self.thread.device = 0;
            return Ok(());
        }
        self.set_device(device.map_or(self.thread.device.into(), |device| device.number().unwrap_or(-1)))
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
        let (thread, colon) = match &self.thread.post {
            Some(post) => (post.whereabouts.as_str(), ": "),
            None if self.thread.is_spawned() => ("on a second thread", ": "),
            None => ("", ""),
        };
        let (journal, device) = (&mut self.executor.journal, self.thread.device);
        if !self.thread.outer_devices.is_empty() {
            journal.note(span, &format_args!("{thread}{colon}on device {device}: {operation}"));
        } else if thread.is_empty() {
            journal.note(span, operation);
        } else {
            journal.note(span, &format_args!("{thread}{colon}{operation}"));
        }
    }

    /// Fails unless the host can store where an effect writes.
    pub fn host_can_write(&self, effect: &Effect) -> Flow<()> {
        match self.case.shadow.target(effect)? {
            Some(buffer) if buffer.kind.is_device_memory() => Err(Halt::not_host_memory(&buffer.name)),
            _ => Ok(()),
        }
    }

    /// Has the shadow follow what the runtime is to do.
    pub fn apply(&mut self, effect: &Effect, stated: Stated, span: Span) -> Flow<()> {
        let writer = match (stated, self.case.instance.spec.api) {
            (Stated::AtLaunch { under_test: true }, Some(api)) => WrittenBy::Call(api.name),
            _ => self.thread.last_caller.unwrap_or(WrittenBy::Step("`effect`")),
        };
        let claim = Claim { writer, span, deferred: self.case.backlog.defers(stated) };
        self.thread.last_span = Some(span);
        self.executor.journal.set_uncompared(true);
        self.case.wishes.padding |= self.case.is_probed && self.case.is_testing;
        match (self.case.fault, writer) {
            (Some(Fault::Miswrite(miswrite)), WrittenBy::Call(_)) => {
                self.case.shadow.apply_wrongly(effect, claim, *miswrite)
            }
            (Some(&Fault::Besides(SideEffect::WriteBeyond(edge))), WrittenBy::Call(_)) => {
                if let Some(buffer) = self.case.shadow.written_up_to(effect, edge)? {
                    self.case.margins.iter_mut().for_each(|margin| margin.spoil(buffer, edge));
                }
                self.case.shadow.apply(effect, claim)
            }
            _ => self.case.shadow.apply(effect, claim),
        }
    }

    pub fn leave_device(&mut self) -> Flow<()> {
        self.run_checks(|check, live| check.before_leaving_a_device(live))
    }

    fn open(&mut self, scope: &Scope) -> Flow<()> {
        if let Scope::Device(_) = scope {
            self.leave_device()?;
        }
        match scope {
            Scope::Device(device) => {
                self.thread.outer_devices.push(self.thread.device);
                self.set_device(device.number().unwrap_or(-1))
            }
            Scope::Thread { device, .. } => {
                self.case.wishes.has_threads = true;
                self.thread.spawn();
                self.set_first_device(device.as_ref())
            }
            Scope::If(_) | Scope::For { .. } | Scope::Callback { .. } | Scope::Process { .. } => Err(of_a_dry_run()),
        }
    }

    /// Closes the innermost scope: an `on` of this thread, or else the thread itself.
    fn close(&mut self) -> Flow<()> {
        self.leave_device()?;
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

    fn foresight(&self) -> Option<Assumed> {
        let (vendor, all_devices) = (self.executor.runtime.identity().vendor(), self.case.devices.len() as u32);
        // A probe compares no bytes, and judges no step.
        self.case.probe.is_none().then_some(Assumed { vendor, all_devices })
    }

    fn reach(&mut self, function: &'static Function) -> Flow<()> {
        self.executor.runtime.supports(function)?;
        let identity = self.executor.runtime.identity();
        if function.since > identity.release && identity.vendor() == Vendor::Amd {
            self.case.ahead = self.case.ahead.max(Some(function.since));
        }
        Ok(())
    }

    fn reach_field(&mut self, record: &'static Record, field: &'static Field) -> Flow<()> {
        if self.case.ahead >= Some(field.since) {
            return Ok(());
        }
        Ok(self.executor.runtime.field(record, field.name)?)
    }

    fn constant(&mut self, constant: &'static Constant) -> Flow<i128> {
        match self.case.ahead {
            Some(release) if release >= constant.since => Ok(constant.value_in(release)),
            _ => Ok(self.executor.runtime.constant(constant)?),
        }
    }

    fn fact(&mut self, fact: Fact) -> Flow<Value> {
        let Executor { facts, runtime, journal, .. } = &mut *self.executor;
        if matches!(fact, Fact::Kernels) && self.case.instance.case.code.is_some() {
            return Ok(Value::Bool(runtime.runs_any_kernel()));
        } else if let Fact::Since(change) = fact {
            journal.note_since(change);
        } else if let Fact::Attribute(_) = fact {
            journal.name_call("hipDeviceGetAttribute", Caller::Hipspec);
        } else if let Fact::Peers = fact {
            journal.name_call("hipDeviceCanAccessPeer", Caller::Hipspec);
        }
        facts.answer(runtime, self.case.as_release.unwrap_or(runtime.identity().judged_as()), self.case.devices, &fact)
    }

    fn provide(&mut self, provision: Provision, span: Span) -> Flow<Value> {
        self.make_provision(provision, span)
    }

    fn allocate(&mut self, allocation: Allocation, span: Span) -> Flow<Arc<Buffer>> {
        self.note(span, &allocation);
        let buffer = self.make_buffer(allocation)?;
        self.has_returned(&format_args!("the making of `{}`", buffer.name)).map(|()| Arc::new(buffer))
    }

    fn call(&mut self, call: &Call, span: Span) -> Flow<Called> {
        self.spec_call(call, span)
    }

    fn enqueue(&mut self, enqueue: Enqueue, span: Span) -> Flow<Called> {
        self.spec_task(&enqueue, span)
    }

    fn company(&mut self) -> Option<&mut dyn Company> {
        Some(self)
    }

    fn act(&mut self, action: Action, span: Span) -> Flow<()> {
        let is_judged = self.case.judges_steps();
        match &action {
            Action::Enter(Phase::Preparing) => self.executor.journal.enter(Stage::Preparing),
            Action::Enter(Phase::Testing) => {
                self.case.is_testing = true;
                self.executor.journal.enter(Stage::Testing);
            }
            Action::Require { reason, .. } => return Err(Reason::Skip(reason.clone()).into()),
            Action::Known { known, .. } => self.executor.journal.add_known(known.clone()),
            Action::Effect(effect, stated) => self.apply(effect, *stated, span)?,
            Action::Write(fill) => {
                self.note(span, &action);
                let effect = fill.effect();
                self.host_can_write(&effect)?;
                self.case.shadow.apply(&effect, Claim { writer: WrittenBy::Host, span, deferred: false })?;
                let (start, width) = (address(&fill.dst.base), address(&fill.extent.width) as usize);
                let pattern = pattern_of(&fill_element(fill)[..fill.element_bytes], width);
                for at in (0..width).step_by(pattern.len().max(1)) {
                    host::write(start + at as u64, &pattern[..pattern.len().min(width - at)]);
                }
            }
            Action::Verify(buffer) => {
                self.note(span, &action);
                if is_judged {
                    let verified = self.verify(buffer);
                    self.has_returned(&action).and(verified)?;
                }
            }
            Action::OpenGate(gate) => {
                self.note(span, &action);
                self.open_gate(address(gate));
            }
            Action::WaitAtGate(gate) => {
                self.note(span, &action);
                self.wait_at_gate(address(gate), span)?;
            }
            Action::Join(_) => return Err(of_a_dry_run()),
            Action::Check { name, text, sides, .. } if is_judged => {
                return Err(failed_check(name.as_deref(), text, sides));
            }
            Action::Check { .. } => {}
            Action::Open(scope) => {
                self.executor.journal.place(span);
                self.open(scope)?;
            }
            Action::Close => {
                self.executor.journal.place(span);
                self.close()?;
            }
        }
        Ok(())
    }
}

fn of_a_dry_run() -> Box<Halt> {
    Reason::Broken("a run was given an operation that only a dry run has".to_owned()).into()
}

fn failed_check(name: Option<&str>, text: &str, sides: &[(String, Value)]) -> Box<Halt> {
    let side = |(written, value): &(String, Value)| match (value.reveal(), value.number()) {
        (shown, _) if shown == *written => None,
        (_, Some(number)) if value.to_string() == *written && value.class() == Class::Address => {
            Some(format!("`{written}` is {number:#x}"))
        }
        (_, Some(number)) if value.to_string() == *written => Some(format!("`{written}` is {number}")),
        (shown, _) => Some(format!("`{written}` is {shown}")),
    };
    let sides: Vec<_> = sides.iter().filter_map(side).collect();
    let because = if sides.is_empty() { String::new() } else { format!(", where {}", sides.join(" and ")) };
    let label = name.map(|name| format!(" [{name}]")).unwrap_or_default();
    let (message, check) = (format!("check failed: {text}{because}{label}"), name.map(str::to_owned));
    Reason::Failed { symptom: Symptom::Check, message, mismatch: None, check }.into()
}
