//! Makes a call, keeps track of what it changed, and judges what it returned.

use std::sync::Arc;

use smallvec::SmallVec;

use super::checks::{Invocation, no_blocking};
use super::compare::end_of_look;
use super::device::{self, code_of};
use super::journal::{Caller, Stage};
use super::ledger::{ARRAY, CAPTURE, IPC_MEMORY, MAPPING, MEMORY, MIPMAP, Made, POOL, STREAM};
use super::live::{Live, address};
use super::marshal::{self, Passed};
use super::outputs::comparable;
use super::sharing::DescriptorDue;
use super::{Executor, Fault};
use crate::catalog::{Code, Function, Lexicon, Passing, Reach, RoleKind, Type};
use crate::execute::shadow::{BufferId, BufferLayout, GivenTo, WrittenBy};
use crate::language::plan::{Call, Called, Expectation, Flow, Halt, Pass, Reason, Site, Value, decode};
use crate::language::spec::expr::MemoryKind;
use crate::language::spec::{Expected, Span, StandingCheck, Symptom};
use crate::runtime::{Arg, Block, Returned};

/// The two names of the null stream: null, and `hipStreamLegacy`.
const NULL_STREAMS: [i128; 2] = [0, 1];

impl Live<'_> {
    pub(super) fn invoke(&mut self, function: &'static Function, passed: &[Passed]) -> Flow<Returned> {
        self.invoke_at(function, None, passed)
    }

    /// Every call that can create or release something goes through here. `entry` is a pointer to call in its place.
    pub(super) fn invoke_at(
        &mut self,
        function: &'static Function,
        entry: Option<&Value>,
        passed: &[Passed],
    ) -> Flow<Returned> {
        self.executor.journal.name_call(function.name, Caller::Hipspec);
        // Another thread may be given what this call releases, and be back from its own call first.
        let is_followed = std::mem::take(&mut self.thread.releases_ahead);
        if is_followed {
            self.follow(function, passed);
        }
        let returned = self.unlocked(|runtime, arena| {
            let args: SmallVec<[_; 8]> = passed.iter().map(|passed| arena.arg(passed)).collect();
            runtime.call_at(function, entry.map(address), &args)
        })?;
        self.executor.is_cold = false;
        let code = code_of(&returned);
        self.case.retire |= self.outlasts_case(function, passed) || (is_followed && code != Code::SUCCESS);
        self.saw(code);
        if code == Code::SUCCESS && !is_followed {
            self.refuse_a_second_owner(function, passed)?;
            self.follow(function, passed);
        }
        self.unless_stopped().map(|()| returned)
    }

    /// A race in an allocator shows as two threads that are given one thing.
    fn refuse_a_second_owner(&mut self, function: &'static Function, passed: &[Passed]) -> Flow<()> {
        let made = Made { function, passed, arena: &self.case.arena, device: self.thread.device };
        let Some((family, thing)) = self.crew.as_ref().and_then(|_| self.case.ledger.already_has(&made)) else {
            return Ok(());
        };
        self.case.retire = true;
        let message = format!("{} gave the {family} {thing:#x}, which the case already has", function.name);
        Err(Halt::failed_check(StandingCheck::NewMemory, message))
    }

    /// Whether later cases in this process could see what a call changed.
    fn outlasts_case(&self, function: &Function, passed: &[Passed]) -> bool {
        match (function.reach, passed.first()) {
            (Reach::Case, _) => false,
            (Reach::Stream, Some(&Passed::Address(stream))) => {
                self.case.ledger.find(STREAM, stream.into(), self.thread.device).is_none()
            }
            (Reach::Pool, _) => function.params.iter().zip(passed).any(|(param, passed)| {
                let &Passed::Address(pool @ 1..) = passed else { return false };
                param.ty == Type::Handle("hipMemPool_t")
                    && self.case.ledger.find(POOL, pool.into(), self.thread.device).is_none()
            }),
            (Reach::Thread, _) => !self.thread.is_spawned(),
            (Reach::Stream | Reach::Process | Reach::DeviceReset, _) => true,
        }
    }

    /// A call of the runner's own, which has to succeed.
    pub(super) fn demand(&mut self, function: &'static Function, passed: &[Passed]) -> Flow<()> {
        // Of hipspec's own calls, only those that make a buffer's memory stand for something in the spec.
        if !function.creates.is_empty() && !function.dependences().is_empty() {
            self.list_bugs_ahead_of(function, true);
        }
        let (name, code) = (function.name, code_of(&self.invoke(function, passed)?));
        skip_on(&self.case.instance.case.skip_on, name, code, self.case.instance.spec.lexicon)?;
        device::succeeded(name, code)
    }

    /// Notes a code that the runtime returned, since after a sticky one no later case can use this process.
    pub(super) fn saw(&mut self, code: Code) {
        self.case.poisoned |= code.is_sticky();
    }

    /// The buffers that a call takes away if it succeeds.
    pub(super) fn released_by(&self, function: &'static Function, passed: &[Passed]) -> Vec<BufferId> {
        if self.case.shadow.is_empty() {
            return Vec::new();
        }
        let made = Made { function, passed, arena: &self.case.arena, device: self.thread.device };
        if function.reach == Reach::DeviceReset {
            let survives = |kind| matches!(kind, MemoryKind::Pageable | MemoryKind::Registered);
            let buffers = self.case.shadow.buffers().map(|(id, buffer)| (id, &buffer.location));
            return buffers
                .filter(|(_, it)| it.device == made.device_reset() && !survives(it.kind))
                .map(|(id, _)| id)
                .collect();
        }
        let is_array = |&id: &BufferId| matches!(self.case.shadow[id].location.layout, BufferLayout::Array { .. });
        let mut released = Vec::new();
        for release in &function.releases {
            let Some(thing) = made.input(release.param) else { continue };
            match release.family {
                ARRAY => released.extend(self.case.shadow.find(thing as u64).filter(is_array)),
                MIPMAP => released.extend(
                    self.case.ledger.levels_of(thing).filter_map(|level| self.case.shadow.find(level)).filter(is_array),
                ),
                IPC_MEMORY if self.case.ledger.has_several(IPC_MEMORY, thing) => {}
                MEMORY | IPC_MEMORY | MAPPING => {
                    let given = release.extent.and_then(|param| made.input(param)).map(|size| size as u64);
                    let size = given.or(self.case.ledger.extent(release.family, thing)).unwrap_or(0).max(1);
                    released.extend(self.case.shadow.starting_in(thing as u64, size).filter(|id| !is_array(id)));
                }
                _ => {}
            }
        }
        released
    }

    /// Brings the shadow, the ledger and the current device up to date with a call that has succeeded.
    fn follow(&mut self, function: &'static Function, passed: &[Passed]) {
        // Most calls make and release nothing, and leave the current device alone.
        let is_plain = function.creates.is_empty() && function.releases.is_empty() && function.gives_level().is_none();
        if is_plain && function.sets_device().is_none() && function.reach != Reach::DeviceReset {
            return;
        }
        for id in self.released_by(function, passed) {
            self.case.shadow.forget(id);
            self.executor.journal.note_release();
        }
        let made = Made { function, passed, arena: &self.case.arena, device: self.thread.device };
        let allocates = function.creates.iter().any(|creation| creation.family == MEMORY);
        let stream = allocates.then(|| function.stream()).flatten().and_then(|param| made.input(param));
        // An allocation in stream order that is captured belongs to the graph.
        if !stream.is_some_and(|stream| self.is_captured(stream)) {
            self.case.ledger.note(&made);
        } else {
            self.case.allocates_in_a_graph = true;
        }
        if let Some(param) = function.sets_device() {
            self.thread.device = made.input(param).map_or(self.thread.device, |device| device as u32);
        } else if function.reach == Reach::DeviceReset {
            self.case.ledger.forget_device(made.device_reset());
            let Executor { devices, runtime, .. } = &mut *self.executor;
            devices.forget(runtime, made.device_reset());
        }
    }

    /// Whether a stream that a call has just succeeded on is being captured. It may have joined a capture through an
    /// event, so the runtime is asked. Asking succeeds as that call did, so it leaves the last error as it is.
    fn is_captured(&self, stream: i128) -> bool {
        if !self.case.ledger.is_capturing() || self.case.ledger.find(CAPTURE, stream, self.thread.device).is_some() {
            return self.case.ledger.is_capturing();
        }
        // The null stream cannot be captured, and asking about it during a capture is an error.
        let status = Block::new(&[0; 4]);
        let args = [Arg::Address(stream as u64), Arg::Block(&status)];
        let asked = || device::attempt(&self.executor.runtime, "hipStreamIsCapturing", &args);
        !NULL_STREAMS.contains(&stream) && matches!(asked(), Ok(Code::SUCCESS)) && device::stored(&status.read()) != 0
    }

    /// Makes a step's call between the checks' hooks, and halts unless it meets its expectation.
    pub(super) fn spec_call(&mut self, call: &Call, span: Span) -> Flow<Called> {
        let (function, requirements) = (call.function, call.requirements());
        let fault = self.case.fault.filter(|_| call.under_test);
        let spoiled = fault.map(|fault| self.spoil_arguments(fault, call)).transpose()?;
        let args = spoiled.as_ref().unwrap_or(&call.args);
        let (mut passed, mut block_starts) = (SmallVec::<[_; 8]>::new(), SmallVec::<[_; 9]>::new());
        block_starts.push(self.case.arena.len());
        for (arg, param) in args.iter().zip(&function.params) {
            passed.push(self.case.arena.pass(arg, param.ty));
            block_starts.push(self.case.arena.len());
        }
        let before: SmallVec<[_; 8]> = (0..passed.len()).map(|param| self.output_bytes(call, &passed, param)).collect();
        let invocation = Invocation { call, passed: &passed, block_starts: &block_starts, outputs_before: &before };
        // Padding could make a runtime accept what it should refuse.
        if self.case.pads() && !call.has_work_to_do() {
            return Err(end_of_look());
        }
        self.stop_where_the_first_run_did()?;
        // Both ask the runtime about its devices.
        if !self.executor.is_cold {
            self.skip_ahead(&requirements, expected(&call.expectation))?;
            self.list_bugs_ahead_of(function, !requirements.is_empty());
        }
        if call.expectation.may_succeed() && (!function.releases.is_empty() || function.reach == Reach::DeviceReset) {
            self.run_checks(|check, live| check.before_release(live, &invocation))?;
        }
        self.run_checks(|check, live| check.before_call(live, &invocation))?;
        self.announce(span, call, &call.expectation);
        self.case.note_call(function);
        self.executor.journal.name_call(function.name, Caller::Spec);
        if call.under_test {
            self.executor.journal.set_code(None);
            self.executor.outputs.clear();
        }
        self.thread.last_caller =
            Some(if call.under_test { WrittenBy::Call(function.name) } else { WrittenBy::Step(function.name) });
        self.thread.releases_ahead = self.crew.is_some() && call.only_releases() && fault != Some(&Fault::DoNothing);
        let descriptor = DescriptorDue::of(call);
        let returned = match fault {
            Some(fault) => self.invoke_with_fault(fault, call, &passed)?,
            None => self.invoke_at(function, call.through.as_ref(), &passed)?,
        };
        let code = code_of(&returned);
        if call.under_test && matches!(returned, Returned::Code(_)) {
            self.executor.journal.set_code(Some(code));
        }
        if self.case.probe.is_some() && !self.executor.probed_calls.iter().any(|it| it.index == function.index) {
            self.executor.probed_calls.push(function);
        }
        self.case.allocates_in_a_graph |= may_add_an_allocation_node(function);
        self.case.has_unowned |= function.is_owner_unknown;
        self.case.backlog.follow(call, code == Code::SUCCESS);
        if call.under_test || !expected(&call.expectation).admits(code) {
            self.case.suspect =
                Made { function, passed: &passed, arena: &self.case.arena, device: self.thread.device }.suspect();
        }
        if self.was_wrongly_accepted(code, &call.expectation) {
            self.case.spoiled = Some(self.within_reach_of(call));
        }
        // A call that has waited may answer otherwise for that, so the wait is what is reported.
        if let Err(halt) = self.has_returned(&function.name) {
            let breach = no_blocking::breach_by(self, call);
            self.executor.list_bug_behind(&breach);
            // Its effect will not reach the shadow.
            self.case.spoiled = Some(self.within_reach_of(call));
            return Err(halt);
        }
        match code {
            Code::SUCCESS => self.note_granted(&requirements),
            code if expected(&call.expectation).admits(code) => {}
            code => {
                let skipped = self.skip_if_refused(&requirements, expected(&call.expectation), code);
                self.list_bugs_behind_refusal(function);
                skipped?;
                // Looking for a reason may have taken calls of hipspec's own.
                self.executor.journal.name_call(function.name, Caller::Spec);
            }
        }
        let returned = match returned {
            Returned::Code(code) => Value::code(code),
            Returned::Int(number) => decode(&number.to_le_bytes(), function.returns, "returned"),
            Returned::Text(Some(text)) => Value::Text(text.into()),
            Returned::Record(bytes) => decode(&bytes, function.returns, "returned"),
            Returned::Text(None) | Returned::Nothing => Value::Null,
        };
        if function.returns_code() {
            self.judge(function.name, code, &call.expectation)?;
        } else {
            if function.returns != Type::Void {
                self.executor.journal.append(&format_args!(" -> {}", returned.reveal()));
            }
            self.hold_to(function.name, code, &call.expectation)?;
        }
        self.run_checks(|check, live| check.after_call(live, &invocation, code))?;
        let output = |(param, before): (usize, Option<Vec<u8>>)| {
            let (Value::Output(output), Some(before)) = (&call.args[param], before) else { return None };
            let mut after = self.output_bytes(call, &passed, param)?;
            fault.inspect(|fault| fault.spoil_output(function, param, &before, &mut after));
            Some(match self.executor.runtime.output(function, param) {
                Ok(()) => marshal::written(output, &before, &after, &call.output_name(param)),
                Err(cause) => Value::Unreadable(Arc::new(*Box::<Halt>::from(cause))),
            })
        };
        let mut outputs: Vec<_> = before.into_iter().enumerate().map(output).collect();
        descriptor.into_iter().try_for_each(|due| self.take_descriptor(due, (call, &passed, code), &mut outputs))?;
        if call.under_test && code == Code::SUCCESS && self.case.pass == Pass::Case && self.case.probe.is_none() {
            self.executor.outputs = comparable(call, &outputs);
        }
        Ok(Called { succeeded: Value::Bool(code == Code::SUCCESS), returned, outputs })
    }

    /// The buffers that a call could write: those that it is given for that. One that is given none, or a graph, may
    /// reach any that a step was given, through a symbol, a callback or a node.
    fn within_reach_of(&self, call: &Call) -> Vec<BufferId> {
        let (mut sources, mut others) = (Vec::new(), Vec::new());
        // Releasing and mapping change what is at an address, as an effect does.
        let leaves_memory = self.case.instance.case.effect.is_none()
            && call.function.releases.is_empty()
            && call.function.family != "virtual-memory";
        for (arg, param) in call.args.iter().zip(&call.function.params) {
            let is_source = param.role.kind == RoleKind::Source
                || param.role.kind == RoleKind::Memory && leaves_memory
                || matches!(param.ty, Type::Pointer { to: Type::Void, is_const: true });
            let found = if is_source { &mut sources } else { &mut others };
            // A pointer that is out of bounds may have been made from a buffer all the same.
            arg.pointers(&mut |pointer| {
                let starts = [Some(pointer), pointer.buffer()].into_iter().flatten();
                found.extend(starts.filter_map(|start| self.case.shadow.find(address(start))));
            });
        }
        if others.is_empty() || call.function.edits_graph() {
            others
                .extend(self.case.shadow.downstream_of(GivenTo::AStep).into_iter().filter(|id| !sources.contains(id)));
        }
        others
    }

    /// Whether a call went ahead that should have been refused. The runtime may then have damaged its records or left
    /// work under way, so the worker is retired.
    pub(super) fn was_wrongly_accepted(&mut self, code: Code, expectation: &Expectation) -> bool {
        let accepted = code == Code::SUCCESS && !expected(expectation).admits(code);
        // A probe has no delays, so there a query finds its work done.
        if self.case.probe.is_some() && expected(expectation).admits(Code::NOT_READY) {
            return false;
        }
        self.case.retire |= accepted;
        accepted && self.case.look.is_none()
    }

    pub(super) fn output_bytes(&self, call: &Call, passed: &[Passed], param: usize) -> Option<Vec<u8>> {
        match (&call.args[param], &passed[param]) {
            (Value::Output(_), Passed::Block(block)) => Some(self.case.arena.block(*block).read()),
            _ => None,
        }
    }

    /// Tells the journal of a call that is about to be made.
    pub(super) fn announce(&mut self, span: Span, operation: &dyn std::fmt::Display, expectation: &Expectation) {
        self.note(span, operation);
        (self.thread.last_span, self.thread.lines_up) = (Some(span), true);
        if *expected(expectation) == Expected::Any {
            self.case.retire = true;
            self.executor.journal.enter(Stage::Undefined);
        }
    }

    pub(super) fn judge(&mut self, name: &str, code: Code, expectation: &Expectation) -> Flow<()> {
        self.executor.journal.append(&format_args!(" -> {}", expectation.lexicon.spell(code)));
        self.hold_to(name, code, expectation)
    }

    fn hold_to(&mut self, name: &str, code: Code, expectation: &Expectation) -> Flow<()> {
        let (lexicon, spelled) = (expectation.lexicon, expectation.lexicon.spell(code));
        skip_on(&expectation.skip_on, name, code, lexicon)?;
        let expected = expected(expectation);
        // A second look's waits turn "not ready" into success, and clear the last error. A probe's gate does the opposite.
        let is_met = expected.admits(code)
            || (!self.case.judges_steps() && *expected != Expected::success())
            || (self.case.probe.is_some() && code == Code::NOT_READY);
        let reason = match expected {
            Expected::Any => Reason::Observed(format!("{name} returned {spelled}")),
            Expected::Codes(_) | Expected::Error if is_met => {
                self.executor.journal.count_call();
                return Ok(());
            }
            Expected::Codes(_) | Expected::Error => {
                let message = format!("{name} returned {spelled}, expected {}", expected.spelled(lexicon));
                Reason::Failed { symptom: Symptom::Code(code), message, mismatch: None, check: None }
            }
        };
        Err(Box::new(Halt { reason, span: expectation.span }))
    }
}

/// Such a function writes the node's address back into its description.
fn may_add_an_allocation_node(function: &Function) -> bool {
    let is_address = |site: &Site| {
        let role = site.role(function);
        role.passing == Passing::Out && role.kind == RoleKind::Memory
    };
    function.params.iter().any(|param| param.role.passing == Passing::InOut)
        && function.edits_graph()
        && Site::all(function).iter().any(is_address)
}

/// In a run every condition is settled, so there is exactly one alternative.
fn expected(expectation: &Expectation) -> &Expected {
    &expectation.alternatives[0].1
}

fn skip_on(codes: &[Code], name: &str, code: Code, lexicon: Lexicon) -> Flow<()> {
    if codes.contains(&code) {
        Err(Reason::Skip(format!("{name} returned {}", lexicon.spell(code))).into())
    } else {
        Ok(())
    }
}
