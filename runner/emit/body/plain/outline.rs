//! Which operations a minimal program keeps, and which of them it judges.
//!
//! Every step's calls stay up to the failure, since only a run can tell that one is not needed. What goes is the other
//! checks, the effects on other buffers, what the set-up makes and nothing then uses, and all that follows the failure.

use std::collections::{HashMap, HashSet};

use super::super::steps::results;
use super::super::{Route, identity};
use super::flow::{Flow, effect_of, id_of};
use crate::catalog::{DeviceChange, Origin, Reach};
use crate::emit::minimal::{Buffers, Defect, Kind};
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{
    Action, Artifact, Backlog, Call, Effect, Expectation, Fact, Form, Instance, Operation, Phase, Plan, Provision,
    Reason, Recorded, Scope, Task, Value,
};
use crate::language::spec::limits::LARGE_BUFFER;
use crate::language::spec::{Expected, Span};
use crate::results::FoundIn;

/// The families of things that change nothing by being there.
const INERT: [&str; 6] = ["stream", "event", "graph", "array", "pool", "module"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Treatment {
    Dropped,
    Kept,
    /// The failure may show here.
    Judged,
}

#[derive(Default)]
pub(super) struct Outline {
    /// For each route, the treatment of each operation until the program ends.
    pub treatments: Vec<Vec<Treatment>>,
    /// For each variable that some statement reads, the index of the last operation that does.
    pub last_read: HashMap<usize, usize>,
    /// The variables that a judged `check` reads.
    pub examined: HashSet<usize>,
    /// The outputs of which a statement asks whether they were written.
    pub asked_untouched: HashSet<usize>,
    /// The buffers whose bytes are checked.
    pub compared: HashSet<usize>,
    /// Those, and the buffers that their bytes come from.
    pub mirrored: HashSet<usize>,
    /// Whether some of those bytes may hold anything.
    pub has_masks: bool,
    /// Whether a mask also marks floats.
    pub has_floats: bool,
    /// Whether the run's place for the failure is that of an operation.
    pub is_located: bool,
    /// The outputs of the set-up's calls that only ask for the device with which every program starts.
    pub first_devices: Vec<Value>,
    /// The counters that are read after their loops.
    pub lasting_counters: HashSet<usize>,
    pub judged_calls: usize,
    pub has_gates: bool,
    /// Whether the case puts work of hipspec's own in a stream, as it does to test the order of work.
    pub has_tasks: bool,
}

impl Outline {
    pub fn new(instance: Instance<'_>, defect: &Defect, routes: &[Route], flow: &Flow<'_>) -> Emitted<Outline> {
        let mut outline = Outline { compared: compared(defect, routes, flow), ..Outline::default() };
        let judge = Judge { instance, defect, flow, compared: &outline.compared };
        let mut ends_early = false;
        for Route { plan, .. } in routes {
            let (mut treatments, is_located) = judge.treatments(plan);
            // A thread or a callback may need any later step in order to get to the failure.
            let can_be_cut = routes.len() == 1 && !instance.case.is_concurrent;
            let end = if can_be_cut { judge.end(plan, &treatments, is_located) } else { treatments.len() };
            let is_cut = end < treatments.len() || (is_located && can_be_cut);
            if !is_cut {
                can_finish(plan, routes.len() > 1)?;
                ends_early |= plan.halt.is_some();
            }
            treatments.truncate(end);
            outline.is_located |= is_located;
            outline.treatments.push(treatments);
        }
        // Effects may have been stated for work that the steps never got to start.
        if ends_early && defect.kind == Kind::Any {
            outline.compared.clear();
        }
        outline.follow_bytes(routes, flow);
        // A route writes the operations that it shares with later ones, so it has to know what those need.
        for (index, route) in routes.iter().enumerate().rev() {
            route.plan.premises.iter().for_each(|premise| outline.need(&premise.condition, usize::MAX));
            outline.prune(index, &route.plan, instance, defect, flow);
        }
        Ok(outline)
    }

    fn follow_bytes(&mut self, routes: &[Route], flow: &Flow<'_>) {
        let kept = routes
            .iter()
            .zip(&self.treatments)
            .flat_map(|(route, treatments)| &route.plan.operations[..treatments.len()]);
        let effects = Vec::from_iter(kept.filter_map(|recorded| effect_of(&recorded.operation)));
        self.mirrored = flow.sources(&effects, &self.compared);
        let mirrored = || effects.iter().filter(|it| flow.writes(it, &self.mirrored));
        self.has_floats = mirrored().any(|it| matches!(it, Effect::Store(store) if store.mask().is_some()));
        self.has_masks = self.has_floats || mirrored().any(|it| matches!(it, Effect::Unspecified { .. }));
        self.last_read.extend(self.mirrored.iter().map(|&id| (id, usize::MAX)));
    }

    /// Goes backwards, and drops what nothing after it needs.
    fn prune(&mut self, route: usize, plan: &Plan, instance: Instance<'_>, defect: &Defect, flow: &Flow<'_>) {
        let mut treatments = std::mem::take(&mut self.treatments[route]);
        let first_switch = if defect.found_in == FoundIn::Steps { first_switch(plan) } else { 0 };
        // Then a thing may be to blame that is only made and released.
        let counts_all =
            matches!(defect.kind, Kind::Memory | Kind::Leak | Kind::BadExit) || defect.found_in == FoundIn::CleanUp;
        let (mut blocks, mut is_testing) = (Vec::<(usize, bool)>::new(), treatments.len() > testing_from(plan));
        for (at, Recorded { operation, span }) in plan.operations[..treatments.len()].iter().enumerate().rev() {
            let is_read = results(operation).into_iter().any(|result| self.is_needed(result));
            let is_wanted = match operation {
                _ if treatments[at] == Treatment::Judged => true,
                // A buffer may be there only to take up memory.
                Operation::Allocate { allocation, .. } => {
                    let size = allocation.shape.size().ok().and_then(|size| size.number());
                    let is_made = allocation.existing.is_none();
                    let matters = is_testing || size.is_none_or(|size| size >= LARGE_BUFFER as i128);
                    is_read || (is_made && matters) || counts_all
                }
                Operation::Call { outputs, returned, .. }
                    if at < first_switch
                        && asks_for_the_device(operation)
                        && !self.is_needed(returned)
                        && !outputs.iter().flatten().any(|it| self.is_examined(it)) =>
                {
                    self.first_devices.extend(outputs.iter().flatten().cloned());
                    false
                }
                Operation::Call { call, .. } => is_read || is_testing || counts_all || !stands_apart(call),
                Operation::Enqueue { .. } => true,
                Operation::Provide { provision: Provision::Artifact(Artifact::Loaded { .. }), .. } => true,
                Operation::Provide { .. } => is_read,
                Operation::Act(Action::Enter(_)) => {
                    is_testing = false;
                    false
                }
                // The headers see to what a release lacks, and a compiler to the kernels.
                Operation::Act(Action::Require { condition, .. }) => {
                    *span != instance.case.span || !condition.is_open()
                }
                Operation::Act(Action::Effect(effect, _)) => flow.writes(effect, &self.mirrored),
                Operation::Act(Action::Write(_) | Action::OpenGate(_) | Action::WaitAtGate(_) | Action::Join(_)) => {
                    true
                }
                Operation::Act(Action::Known { .. } | Action::Verify(_) | Action::Check { .. }) => false,
                Operation::Act(Action::Close) => {
                    blocks.push((at, false));
                    continue;
                }
                Operation::Act(Action::Open(scope)) => {
                    let (close, mut holds_something) = blocks.pop().unwrap_or((at, true));
                    holds_something |= matches!(scope, Scope::Thread { handle: Some(_), .. } | Scope::Callback { .. });
                    if let Scope::For { counter, .. } = scope
                        && let Ok((id, _)) = identity(counter)
                        && self.last_read.get(&id).is_some_and(|&read| read > close)
                    {
                        self.lasting_counters.insert(id);
                        holds_something = true;
                    }
                    treatments[close] = if holds_something { Treatment::Kept } else { Treatment::Dropped };
                    holds_something
                }
            };
            if !is_wanted {
                treatments[at] = Treatment::Dropped;
                continue;
            }
            blocks.last_mut().into_iter().for_each(|(_, holds_something)| *holds_something = true);
            self.note(operation, at, treatments[at], flow);
        }
        self.treatments[route] = treatments;
    }

    /// Notes what an operation that stays reads.
    fn note(&mut self, operation: &Operation, at: usize, treatment: Treatment, flow: &Flow<'_>) {
        let is_judged = treatment == Treatment::Judged;
        let mut read = Vec::new();
        let effect = effect_of(operation).filter(|effect| flow.writes(effect, &self.mirrored));
        match operation {
            Operation::Allocate { allocation, .. } => {
                read.extend(allocation.shape.layout().into_iter().flatten().chain(allocation.existing.clone()));
            }
            Operation::Call { call, .. } => {
                self.judged_calls += usize::from(is_judged);
                read.extend(call.args.iter().chain(&call.through).cloned().chain(conditions(&call.expectation)));
            }
            Operation::Enqueue { enqueue, returned } => {
                self.has_tasks = true;
                self.judged_calls += usize::from(is_judged);
                read.extend(conditions(&enqueue.expectation).chain([enqueue.stream.clone()]));
                read.extend((effect.is_some() && !must_succeed(&enqueue.expectation)).then(|| returned.clone()));
                match &enqueue.task {
                    Task::Delay { milliseconds } => read.push(milliseconds.clone()),
                    Task::Mark { .. } => {}
                    Task::Hold { gate } => read.push(gate.clone()),
                    Task::Launch { dst, source, count, .. } => read.extend([dst, source, count].map(Value::clone)),
                }
            }
            Operation::Provide { provision, .. } => match provision {
                Provision::Callback { dst, value, count, .. } => read.extend([dst, value, count].map(Value::clone)),
                Provision::Text { pointer, bytes } => read.extend([pointer, bytes].map(Value::clone)),
                Provision::FileText { path } => read.push(path.clone()),
                Provision::Load { pointer, index } => read.extend([pointer, index].map(Value::clone)),
                Provision::Common { buffer } => read.push(buffer.clone()),
                Provision::Gate => self.has_gates = true,
                Provision::Artifact(artifact) => read.extend(artifact.operands().into_iter().cloned()),
                Provision::Turn { .. } | Provision::HostSymbol(_) => {}
            },
            Operation::Act(Action::Check { condition, sides, .. }) => {
                variables(condition, &mut |id, _| _ = self.examined.insert(id));
                read.extend(sides.iter().map(|(_, side)| side).chain([condition]).cloned());
            }
            Operation::Act(
                Action::Require { condition: value, .. }
                | Action::Verify(value)
                | Action::OpenGate(value)
                | Action::WaitAtGate(value)
                | Action::Join(value)
                | Action::Open(Scope::Thread { device: Some(value), .. } | Scope::Callback { runs: value, .. })
                | Action::Open(Scope::Device(value) | Scope::If(value) | Scope::For { count: value, .. }),
            ) => read.push(value.clone()),
            Operation::Act(Action::Write(fill)) => read.extend(operands(&fill.effect())),
            Operation::Act(
                Action::Enter(_)
                | Action::Known { .. }
                | Action::Effect(..)
                | Action::Open(Scope::Thread { device: None, .. } | Scope::Process { .. })
                | Action::Close,
            ) => {}
        }
        read.into_iter().chain(effect.iter().flat_map(operands)).for_each(|value| self.need(&value, at));
    }

    fn need(&mut self, value: &Value, at: usize) {
        variables(value, &mut |id, is_asked_untouched| {
            self.last_read.entry(id).or_insert(at);
            self.asked_untouched.extend(is_asked_untouched.then_some(id));
        });
    }

    fn is_examined(&self, variable: &Value) -> bool {
        identity(variable).is_ok_and(|(id, _)| self.examined.contains(&id))
    }

    pub fn is_needed(&self, variable: &Value) -> bool {
        identity(variable).is_ok_and(|(id, _)| self.last_read.contains_key(&id))
    }
}

/// Tells where in a plan a defect may show.
struct Judge<'a> {
    instance: Instance<'a>,
    defect: &'a Defect,
    flow: &'a Flow<'a>,
    compared: &'a HashSet<usize>,
}

impl Judge<'_> {
    /// Also gives whether the run's place for the defect was found.
    fn treatments(&self, plan: &Plan) -> (Vec<Treatment>, bool) {
        let testing = testing_from(plan);
        let is_in_phase = |at: usize| match self.defect.found_in {
            _ if matches!(self.defect.kind, Kind::Bytes(_)) => true,
            FoundIn::SetUp => at < testing,
            FoundIn::Control => true,
            FoundIn::Steps => at >= testing,
            FoundIn::CleanUp => false,
        };
        let judging = |test: &dyn Fn(&Recorded) -> bool| {
            let is_judged = |at, it: &Recorded| is_in_phase(at) && self.may_show_in(&it.operation) && test(it);
            let treatment = |(at, it)| if is_judged(at, it) { Treatment::Judged } else { Treatment::Kept };
            Vec::from_iter(plan.operations.iter().enumerate().map(treatment))
        };
        for (line, must_stay) in self.defect.line.iter().flat_map(|line| [(line, true), (line, false)]) {
            let sources = &self.instance.spec.sources;
            let mut treatments =
                judging(&|it| self.spans(it).into_iter().any(|span| line.holds(span, sources, must_stay)));
            let Some(last) = treatments.iter().rposition(|treatment| *treatment == Treatment::Judged) else { continue };
            // A bug that refuses a valid call may strike an earlier one in another process.
            if matches!(self.defect.kind, Kind::Code(_)) && is_valid_call(&plan.operations[last]) {
                let earlier = (0..last).filter(|&at| is_in_phase(at) && is_valid_call(&plan.operations[at]));
                earlier.for_each(|at| treatments[at] = Treatment::Judged);
            }
            return (treatments, true);
        }
        (judging(&|it| self.is_suspect(&it.operation)), false)
    }

    /// The places that a run may give for a failure of this operation.
    fn spans(&self, recorded: &Recorded) -> Vec<Span> {
        let expected_at = expectation_of(&recorded.operation).and_then(|it| it.span);
        // Of an expectation with several entries, a plan has only the place of the last.
        let entries =
            self.instance.case.expect.iter().filter(|it| it.entries.iter().any(|it| Some(it.span) == expected_at));
        let entries = entries.flat_map(|expect| &expect.entries).map(|entry| entry.span);
        [recorded.span].into_iter().chain(expected_at).chain(entries).collect()
    }

    fn may_show_in(&self, operation: &Operation) -> bool {
        let kind = &self.defect.kind;
        match operation {
            Operation::Allocate { allocation, .. } => match allocation.existing {
                None => matches!(kind, Kind::Code(_) | Kind::Crash | Kind::Hang | Kind::Blocking | Kind::Memory),
                Some(_) => *kind == Kind::Check(None),
            },
            Operation::Call { call, .. } => self.may_show_in_call(call),
            Operation::Enqueue { enqueue, .. } => {
                matches!(kind, Kind::Crash | Kind::Hang | Kind::Blocking) || self.may_be_wrong(&enqueue.expectation)
            }
            Operation::Act(Action::Check { name, .. }) => {
                matches!(kind, Kind::Any | Kind::Check(None))
                    || *kind == Kind::Check(name.as_deref().map(str::to_owned))
            }
            Operation::Act(Action::Verify(pointer)) => {
                self.flow.holders(pointer).iter().any(|holder| self.compared.contains(holder))
            }
            Operation::Provide { .. } | Operation::Act(_) => false,
        }
    }

    fn may_show_in_call(&self, call: &Call) -> bool {
        let function = call.function;
        match self.defect.kind {
            Kind::Any | Kind::Code(_) => function.returns_code() && self.may_be_wrong(&call.expectation),
            Kind::Crash | Kind::Hang | Kind::Blocking | Kind::Memory | Kind::CurrentDevice | Kind::ConstInputs => true,
            Kind::LastError => function.is_held_to_last_error(false),
            Kind::RefusedOutputs => call.may_be_refused() && !function.kept_when_refused.is_empty(),
            Kind::Check(_) | Kind::Bytes(_) | Kind::Margins(_) | Kind::Leak | Kind::BadExit => false,
        }
    }

    fn may_be_wrong(&self, expectation: &Expectation) -> bool {
        let mut expected = expectation.alternatives.iter().map(|(_, expected)| expected);
        if let Some(code) = self.defect.kind.code() {
            return expected.any(|expected| !expected.admits(code));
        }
        matches!(self.defect.kind, Kind::Any | Kind::Code(None)) && !is_undefined(expectation)
    }

    /// Whether to judge an operation if no run tells which one failed.
    fn is_suspect(&self, operation: &Operation) -> bool {
        if matches!(self.defect.kind, Kind::Any | Kind::Code(_) | Kind::Memory) {
            return true;
        }
        match operation {
            Operation::Call { call, .. } => {
                call.under_test || self.instance.spec.api.is_none() || self.defect.haunts.contains(&call.function.name)
            }
            Operation::Allocate { .. } | Operation::Enqueue { .. } | Operation::Provide { .. } => false,
            Operation::Act(_) => true,
        }
    }

    /// How many of a plan's operations the program needs.
    fn end(&self, plan: &Plan, treatments: &[Treatment], is_located: bool) -> usize {
        let operations = || plan.operations.iter().map(|recorded| &recorded.operation);
        let last_judged = treatments.iter().rposition(|treatment| *treatment == Treatment::Judged);
        // A run also puts down to the case itself what shows when its steps are over.
        let may_come_later = last_judged.is_some_and(|at| plan.operations[at].span == self.instance.case.span);
        let least = match self.defect.kind {
            Kind::Crash | Kind::Hang if may_come_later => None,
            _ if is_located => last_judged.map(|at| at + 1),
            Kind::Bytes(_) | Kind::Margins(_) => {
                let mut left = self.compared.clone();
                let is_padded = matches!(self.defect.kind, Kind::Margins(_));
                operations().position(|operation| {
                    let Operation::Call { call, .. } = operation else { return false };
                    let before = left.len();
                    left.retain(|&buffer| !self.flow.releases(call, buffer));
                    left.len() < before && (left.is_empty() || is_padded)
                })
            }
            Kind::Check(_) | Kind::LastError | Kind::CurrentDevice | Kind::ConstInputs | Kind::RefusedOutputs => {
                last_judged.map(|at| at + 1)
            }
            Kind::Any | Kind::Code(_) | Kind::Memory | Kind::Crash | Kind::Hang | Kind::Blocking => None,
            Kind::Leak | Kind::BadExit => None,
        };
        let Some(least) = least.or((self.defect.found_in == FoundIn::SetUp).then(|| testing_from(plan))) else {
            return treatments.len();
        };
        // It cannot end inside a block, nor while a stream waits for a later step.
        let (mut depth, mut backlog) = (0, Backlog::default());
        let can_end_before = |(at, operation): (usize, &Operation)| {
            let can_end = at >= least && depth == 0 && !backlog.is_held();
            depth += i32::from(matches!(operation, Operation::Act(Action::Open(_))));
            depth -= i32::from(matches!(operation, Operation::Act(Action::Close)));
            if let Operation::Call { call, .. } = operation {
                backlog.follow(call, call.expectation.may_succeed());
            }
            can_end
        };
        operations().enumerate().position(can_end_before).unwrap_or(treatments.len())
    }
}

fn compared(defect: &Defect, routes: &[Route], flow: &Flow<'_>) -> HashSet<usize> {
    let which = if let Kind::Bytes(which) | Kind::Margins(which) = &defect.kind {
        which
    } else if defect.kind == Kind::Any {
        &Buffers::Written
    } else {
        return HashSet::new();
    };
    let mut found = HashSet::new();
    for Recorded { operation, .. } in routes.iter().flat_map(|route| &route.plan.operations) {
        match (which, operation) {
            (Buffers::Named(name), Operation::Allocate { buffer, .. }) if buffer.name == *name => {
                found.extend(id_of(buffer));
            }
            (Buffers::All, Operation::Allocate { buffer, .. }) => found.extend(id_of(buffer)),
            (Buffers::Written, Operation::Act(Action::Verify(pointer))) => found.extend(flow.holders(pointer)),
            (Buffers::Written, Operation::Act(Action::Effect(..)) | Operation::Enqueue { .. }) => {
                let effect = effect_of(operation);
                found.extend(effect.iter().flat_map(Effect::written).flat_map(|region| flow.holders(&region.base)));
            }
            _ => {}
        }
    }
    found
}

/// Whether a call does nothing but give an output, as one that creates a stream or an event does.
fn stands_apart(call: &Call) -> bool {
    let function = call.function;
    let mut is_linked = false;
    call.args.iter().for_each(|arg| variables(arg, &mut |_, _| is_linked = true));
    // One that is given something and creates nothing may change that thing, as one that adds a node does.
    (!is_linked || !function.creates.is_empty())
        && function.stream().is_none()
        && call.args.iter().any(|arg| matches!(arg, Value::Output(_)))
        && function.origin == Origin::Catalog
        && function.reach == Reach::Case
        && function.current_device == DeviceChange::Keeps
        && function.creates.iter().all(|creation| INERT.contains(&creation.family))
        && must_succeed(&call.expectation)
}

/// Fails unless a program can go to the end of a plan. One of several routes `may_skip`.
fn can_finish(plan: &Plan, may_skip: bool) -> Emitted<()> {
    match plan.halt.as_ref().map(|halt| &halt.reason) {
        None | Some(Reason::Observed(_)) => Ok(()),
        Some(Reason::Skip(_) | Reason::Uncalled(_)) if may_skip => Ok(()),
        Some(Reason::Skip(reason) | Reason::Uncalled(reason)) => Err(Obstacle::Skipped(reason.clone())),
        Some(Reason::TooLong) => Err(Obstacle::TooLong),
        Some(Reason::Undecided(why)) => Err(Obstacle::Undecided(why)),
        Some(Reason::Mistake { diagnostic, .. }) => Err(Obstacle::Mistake(diagnostic.message.clone())),
        Some(Reason::Broken(message) | Reason::Failed { message, .. }) => Err(Obstacle::DryRun(message.clone())),
    }
}

fn is_valid_call(recorded: &Recorded) -> bool {
    matches!(&recorded.operation, Operation::Call { call, .. } if call.under_test && must_succeed(&call.expectation))
}

fn asks_for_the_device(operation: &Operation) -> bool {
    matches!(operation, Operation::Call { call, .. } if call.function.name == "hipGetDevice" && must_succeed(&call.expectation))
}

/// The index of the first operation that ends the set-up, or may make another device current.
fn first_switch(plan: &Plan) -> usize {
    let may_switch = |it: &Recorded| match &it.operation {
        Operation::Call { call, .. } => call.function.current_device != DeviceChange::Keeps,
        Operation::Act(action) => matches!(action, Action::Open(_) | Action::Enter(Phase::Testing)),
        Operation::Allocate { .. } | Operation::Enqueue { .. } | Operation::Provide { .. } => false,
    };
    plan.operations.iter().position(may_switch).unwrap_or(0)
}

/// The index of the operation at which the set-up is over.
fn testing_from(plan: &Plan) -> usize {
    let starts = |it: &Recorded| matches!(it.operation, Operation::Act(Action::Enter(Phase::Testing)));
    plan.operations.iter().position(starts).unwrap_or(plan.operations.len())
}

fn expectation_of(operation: &Operation) -> Option<&Expectation> {
    match operation {
        Operation::Call { call, .. } => Some(&call.expectation),
        Operation::Enqueue { enqueue, .. } => Some(&enqueue.expectation),
        Operation::Allocate { .. } | Operation::Provide { .. } | Operation::Act(_) => None,
    }
}

pub(super) fn must_succeed(expectation: &Expectation) -> bool {
    expectation.alternatives.iter().all(|(_, expected)| *expected == Expected::success())
}

pub(super) fn is_undefined(expectation: &Expectation) -> bool {
    expectation.alternatives.iter().all(|(_, expected)| *expected == Expected::Any)
}

fn conditions(expectation: &Expectation) -> impl Iterator<Item = Value> {
    expectation.alternatives.iter().map(|(condition, _)| condition.clone())
}

fn operands(effect: &Effect) -> Vec<Value> {
    let (dst, src, extent) = effect.parts();
    let regions = [dst].into_iter().chain(src).flat_map(|it| [&it.base, &it.offset, &it.pitch, &it.slice]);
    let stored = if let Effect::Fill(fill) = effect { Some(&fill.value) } else { None };
    let listed = if let Effect::Store(store) = effect { &store.values[..] } else { &[] };
    regions.chain(extent.sides()).chain(stored).chain(listed).cloned().collect()
}

/// Whether a value holds anything that the runtime has said.
pub(super) fn is_measured(value: &Value) -> bool {
    match value.form() {
        Some(Form::Variable { .. } | Form::Fact(Fact::Attribute(_) | Fact::DeviceCount | Fact::Arch)) => true,
        Some(form) => form.operands().into_iter().any(is_measured),
        None => value.is_open(),
    }
}

/// Visits the id of each variable in a value, with whether the value only asks if it is untouched.
fn variables(value: &Value, visit: &mut dyn FnMut(usize, bool)) {
    match value {
        Value::Term(term) => {
            if let Form::Variable { id, .. } = term.form {
                visit(id, false);
            } else if let Form::Untouched(output) = &term.form {
                variables(output, &mut |id, _| visit(id, true));
            } else {
                term.form.operands().into_iter().for_each(|operand| variables(operand, visit));
            }
        }
        Value::Buffer(buffer) => variables(&buffer.address, visit),
        Value::List(items) => items.iter().for_each(|item| variables(item, visit)),
        Value::Map(entries) => entries.iter().for_each(|(_, value)| variables(value, visit)),
        Value::Struct(own) => own.fields.iter().for_each(|(_, value)| variables(value, visit)),
        Value::Output(output) => output.start.iter().for_each(|start| variables(start, visit)),
        Value::Written(written) => variables(&written.value, visit),
        Value::Null
        | Value::Bool(_)
        | Value::Int(_)
        | Value::Float(_)
        | Value::Text(_)
        | Value::Kind(_)
        | Value::Unreadable(_) => {}
    }
}
