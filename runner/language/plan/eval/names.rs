//! What names stand for. Of a `let` and a call's argument with one name, the later wins.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::{Evaluator, Label};
use crate::catalog::Function;
use crate::language::plan::{Fact, Flow, Halt, Real, Reason, Value};
use crate::language::spec::expr::{ExprKind, Limit, Name, Operator, Word, limit_named};
use crate::language::spec::{Binding, Devices};

/// A param's value, which is evaluated when it is first needed.
#[derive(Clone)]
pub(super) enum ParamSlot {
    Pending,
    Evaluating,
    Ready(Value),
}

#[derive(Default)]
pub(super) struct Names {
    /// The counter of each enclosing `each`, with its value, innermost last.
    pub counters: Vec<(Name, Value)>,
    /// The names that `given` and `let` have defined.
    bound: IndexMap<Name, Bound, foldhash::fast::FixedState>,
    last_call: Option<LastCall>,
    /// Whether the function under test has been called, which a dry run may leave open. `None` means that it has not.
    api_called: Option<Value>,
    /// Set while the arguments of a `call` are evaluated, which must not see those of the `call` before.
    pub call_hidden: bool,
    /// Counts bindings and calls, to tell which came later.
    clock: u64,
    /// How many `Mark`s have been made and not given back. `replaced` and `read` are filled only while there is one.
    marks: usize,
    /// The index and the old value of each name that was bound again.
    replaced: Vec<(usize, Bound)>,
    /// What was read, with the time at which it had got its value.
    read: Vec<(NameSource, u64)>,
    /// The handles of the threads that these steps have started.
    pub started: Vec<Value>,
    /// The handles of the asides that have been joined.
    pub joined: HashSet<i128, foldhash::fast::FixedState>,
    /// The time at which an aside got this copy of the names.
    forked_at: u64,
}

/// What the steps of an aside leave to those after its join.
#[derive(Default)]
pub struct Legacy {
    /// The names that it has given values.
    bound: Vec<(Name, Bound)>,
    last_call: Option<LastCall>,
    api_called: Option<Value>,
    /// Whether it has made a `call` that a control counts as a success.
    pub(super) accepted: Option<Value>,
}

#[derive(Clone)]
struct Bound {
    value: Value,
    at: u64,
    /// The open condition of the branch that gave the name its first value.
    only_if: Option<Value>,
}

#[derive(Clone)]
struct LastCall {
    /// Each argument as it was passed, or as the call left it.
    args: Vec<Value>,
    succeeded: Value,
    returned: Value,
    at: u64,
}

/// What a value that goes to another process stands for there.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub(super) enum NameSlot {
    Bound(Name),
    /// The value is a list of the last call's arguments, and then what it returned.
    LastCall,
    Param(usize),
}

impl Legacy {
    pub(super) fn last_call_succeeded(&self) -> Option<&Value> {
        self.last_call.as_ref().map(|call| &call.succeeded)
    }

    pub(super) fn api_called(&self) -> Option<&Value> {
        self.api_called.as_ref()
    }
}

/// Where a name's value comes from.
#[derive(Clone, Copy)]
enum NameSource {
    Bound(usize),
    LastCall,
}

/// The names at the start of a branch or a loop that a dry run walks once, whatever a run will do.
pub(super) struct Mark {
    clock: u64,
    bound: usize,
    replaced: usize,
    read: usize,
    last_call: Option<LastCall>,
    api_called: Option<Value>,
}

pub(super) fn undecided() -> Value {
    let reason = Reason::Undecided("what a name stands for depends on a branch or loop that the runtime decides");
    Value::Unreadable(Arc::new(Halt { reason, span: None }))
}

impl Names {
    pub fn set(&mut self, name: &Name, value: Value) {
        self.clock += 1;
        let (index, old) = self.bound.insert_full(name.clone(), Bound { value, at: self.clock, only_if: None });
        self.replaced.extend(old.filter(|_| self.marks > 0).map(|old| (index, old)));
    }

    pub fn value_of(&self, name: &Name) -> Option<&Value> {
        self.bound.get(name).map(|bound| &bound.value)
    }

    /// The copy that an aside starts with.
    pub fn fork(&self) -> Names {
        let (bound, last_call, joined) = (self.bound.clone(), self.last_call.clone(), self.joined.clone());
        Names { bound, last_call, joined, clock: self.clock, forked_at: self.clock, ..Names::default() }
    }

    /// The values of these names, the oldest first.
    pub fn export(&mut self, wanted: &HashSet<Name>, api: Option<&Function>) -> Vec<(NameSlot, Value)> {
        let mut found = Vec::new();
        for index in Vec::from_iter(wanted.iter().filter_map(|name| self.bound.get_index_of(name))) {
            self.note_read(NameSource::Bound(index));
            let entry = self.bound.get_index(index);
            found.extend(entry.map(|(name, it)| (it.at, NameSlot::Bound(name.clone()), it.value.clone())));
        }
        let parts = || api.iter().flat_map(|api| &api.params).map(|param| param.name).chain(["returned"]);
        if let Some(call) = self.last_call.clone().filter(|_| parts().any(|part| wanted.contains(part))) {
            self.note_read(NameSource::LastCall);
            let values = parts().zip(call.args.into_iter().chain([call.returned]));
            let values = values.map(|(part, value)| if wanted.contains(part) { value } else { Value::Null });
            found.push((call.at, NameSlot::LastCall, Value::List(values.collect())));
        }
        found.sort_by_key(|(at, ..)| *at);
        found.into_iter().map(|(_, slot, value)| (slot, value)).collect()
    }

    /// The names that another process starts with.
    pub fn import(values: &[(NameSlot, Value)], params: &mut [ParamSlot]) -> Names {
        let mut names = Names::default();
        for (slot, value) in values {
            match slot {
                NameSlot::Bound(name) => names.set(name, value.clone()),
                NameSlot::Param(axis) => params[*axis] = ParamSlot::Ready(value.clone()),
                NameSlot::LastCall => {
                    if let Value::List(parts) = value
                        && let [args @ .., returned] = &parts[..]
                    {
                        names.set_call(args.to_vec(), Value::Bool(true), returned.clone());
                    }
                }
            }
        }
        names.fork()
    }

    pub fn legacy(self, accepted: Option<Value>) -> Legacy {
        let bound = self.bound.into_iter().filter(|(_, bound)| bound.at > self.forked_at).collect();
        let last_call = self.last_call.filter(|call| call.at > self.forked_at);
        Legacy { bound, last_call, api_called: self.api_called, accepted }
    }

    pub fn inherit(&mut self, legacy: &Legacy) {
        let called_at = legacy.last_call.as_ref().map_or(0, |call| call.at);
        let set = |names: &mut Names, is_later: bool| {
            let chosen = legacy.bound.iter().filter(|(_, bound)| (bound.at > called_at) == is_later);
            chosen.for_each(|(name, bound)| names.set(name, bound.value.clone()));
        };
        set(self, false);
        if let Some(call) = &legacy.last_call {
            self.clock += 1;
            self.last_call = Some(LastCall { at: self.clock, ..call.clone() });
        }
        set(self, true);
        if let Some(called) = &legacy.api_called {
            self.api_called = Some(self.api_called().apply(Operator::Or, called).unwrap_or_else(|_| undecided()));
        }
    }

    pub fn set_call(&mut self, args: Vec<Value>, succeeded: Value, returned: Value) {
        self.clock += 1;
        self.last_call = Some(LastCall { args, succeeded, returned, at: self.clock });
        self.note_api_call();
    }

    pub fn note_api_call(&mut self) {
        self.api_called = Some(Value::Bool(true));
    }

    pub fn api_called(&self) -> Value {
        self.api_called.clone().unwrap_or(Value::Bool(false))
    }

    /// `None` if no `call` has run.
    pub fn last_call_succeeded(&self) -> Option<Value> {
        self.last_call.as_ref().map(|call| call.succeeded.clone())
    }

    /// Each mark is to be given to `join` or `keep`, the last one first.
    pub fn mark(&mut self) -> Mark {
        self.marks += 1;
        let (last_call, api_called) = (self.last_call.clone(), self.api_called.clone());
        let (bound, replaced, read) = (self.bound.len(), self.replaced.len(), self.read.len());
        Mark { clock: self.clock, bound, replaced, read, last_call, api_called }
    }

    fn note_read(&mut self, source: NameSource) {
        if self.marks > 0 {
            self.read.push((source, self.time_of(source)));
        }
    }

    fn time_of(&self, source: NameSource) -> u64 {
        match source {
            NameSource::Bound(index) => self.bound[index].at,
            NameSource::LastCall => self.last_call.as_ref().map_or(0, |call| call.at),
        }
    }

    /// Whether something was read and then changed since the mark, so that a loop's next round would read another value.
    pub fn carries_over(&self, mark: &Mark) -> bool {
        self.read[mark.read..].iter().any(|&(source, at)| at <= mark.clock && self.time_of(source) > mark.clock)
    }

    /// Whether a name has been bound, or the function under test called, since the mark.
    pub fn has_changed(&self, mark: &Mark) -> bool {
        let surely_called = |called: &Option<Value>| called.as_ref().is_some_and(|called| called.number() == Some(1));
        self.clock > mark.clock || surely_called(&self.api_called) != surely_called(&mark.api_called)
    }

    /// Leaves each name as it is now.
    pub fn keep(&mut self, _: Mark) {
        self.marks -= 1;
        if self.marks == 0 {
            self.replaced.clear();
            self.read.clear();
        }
    }

    /// Notes that each name which is new since the mark has a value only if the condition holds.
    pub fn confine(&mut self, mark: &Mark, condition: &Value) {
        for bound in self.bound[mark.bound..].values_mut() {
            bound.only_if = match &bound.only_if {
                Some(inner) => condition.apply(Operator::And, inner).ok(),
                None => Some(condition.clone()),
            };
        }
    }

    /// Makes each name that a branch changed stand for its new value only if the branch's condition holds.
    pub fn join(&mut self, mut mark: Mark, condition: &Value) {
        let either = |new: &mut Value, old: Value| {
            let readable = new.clone().read().ok().zip(old.read().ok());
            *new = readable.and_then(|(new, old)| condition.choose(new, old).ok()).unwrap_or_else(undecided);
        };
        for (index, old) in self.replaced[mark.replaced..].iter().filter(|(_, old)| old.at <= mark.clock) {
            either(&mut self.bound[*index].value, old.value.clone());
            self.read.push((NameSource::Bound(*index), old.at));
        }
        match (&mut self.last_call, mark.last_call.take()) {
            (Some(new), Some(old)) if new.at != old.at => {
                new.args.iter_mut().zip(old.args).for_each(|(new, old)| either(new, old));
                either(&mut new.succeeded, old.succeeded);
                either(&mut new.returned, old.returned);
            }
            (Some(new), None) => {
                new.succeeded = condition.apply(Operator::And, &new.succeeded).unwrap_or_else(|_| undecided());
            }
            _ => {}
        }
        let before = mark.api_called.take().unwrap_or(Value::Bool(false));
        if let Some(called) = self.api_called.as_mut().filter(|_| before.number() != Some(1)) {
            either(called, before);
        }
        self.keep(mark);
    }
}

impl Evaluator<'_> {
    pub(super) fn bind(&mut self, binding: &Binding) -> Flow<()> {
        let name = &binding.name.name;
        let value = self.relabelled(Label::Name(name.clone()), |evaluator| evaluator.unread(&binding.value));
        let value = self.survive(value)?.unwrap_or_else(undecided);
        self.names.set(name, value);
        Ok(())
    }

    pub(super) fn param(&mut self, axis: usize) -> Flow<Value> {
        let name = &self.instance.case.axes[axis].name.name;
        match &self.params[axis] {
            ParamSlot::Ready(value) => return Ok(value.clone()),
            ParamSlot::Evaluating => {
                return Err(Halt::mistyped(format!("the value of the param `{name}` depends on itself")));
            }
            ParamSlot::Pending => self.params[axis] = ParamSlot::Evaluating,
        }
        let written = &self.instance.choice(axis).value;
        let is_a_param = |word| self.instance.case.axis(word).is_some_and(|other| other != axis);
        let kind = written.as_kind().filter(|kind| !(kind.yields_to_a_param() && is_a_param(kind.name())));
        let value = if let Some(kind) = kind {
            // In `from: [device, pinned]` the word means a kind, even beside a param named `device`.
            Ok(Value::Kind(kind))
        } else if let ExprKind::Int(number) = written.kind {
            Ok(Value::Int(number))
        } else {
            let outer = std::mem::take(&mut self.names);
            let value = self.relabelled(Label::Name(name.clone()), |evaluator| evaluator.eval(written));
            self.names = outer;
            value
        };
        let value = self.survive(value)?.unwrap_or_else(undecided);
        self.params[axis] = ParamSlot::Ready(value.clone());
        Ok(value)
    }

    /// Whether the spec has given this name a meaning of its own.
    pub(super) fn is_the_specs(&self, name: &Name) -> bool {
        self.names.bound.contains_key(name) || self.instance.case.axis(name).is_some()
    }

    pub(super) fn lookup(&mut self, name: &Name) -> Flow<Value> {
        let names = &mut self.names;
        if let Some((_, value)) = names.counters.iter().rfind(|(counter, _)| counter == name) {
            return Ok(value.clone());
        }
        let bound = names.bound.get_index_of(name);
        if let Some(param) = self.instance.spec.param(name).filter(|_| !names.call_hidden) {
            let bound_at = bound.map_or(0, |index| names.bound[index].at);
            // A `let` of this round hides the last round's call, too.
            names.read.extend(
                (names.marks > 0).then(|| (NameSource::LastCall, names.time_of(NameSource::LastCall).max(bound_at))),
            );
            if let Some(call) = names.last_call.as_ref().filter(|call| bound_at < call.at) {
                return Ok(call.args[param].clone());
            }
        }
        if let Some(index) = bound {
            names.note_read(NameSource::Bound(index));
            if let Some(condition) = &names.bound[index].only_if {
                self.machine.presume(condition, &unnamed(name));
            }
            return Ok(names.bound[index].value.clone());
        }
        if let Some(axis) = self.instance.case.axis(name) {
            // In `arch: [arch]` the word still has its own meaning.
            if !matches!(self.params[axis], ParamSlot::Evaluating) || Word::named(name).is_none() {
                return self.param(axis);
            }
        }
        if let Some(word) = Word::named(name) {
            return self.word(word);
        }
        match (limit_named(name), self.instance.spec.lexicon.constant(name)) {
            (Some(Limit::Integer(limit)), _) => Ok(Value::Int(limit)),
            (Some(Limit::Float(limit)), _) => Ok(Value::Float(Real::untyped(limit))),
            (_, Some(constant)) => Ok(Value::constant(constant, self.machine.constant(constant)?)),
            _ => Err(self.reported(not_yet(name))),
        }
    }

    fn word(&mut self, word: Word) -> Flow<Value> {
        let fact = match word {
            Word::Kind(kind) => return Ok(Value::Kind(kind)),
            // The case may have no device, or there may be no machine yet, which then refuses any fact.
            Word::Dev if self.machine.devices().is_empty() => {
                return self.machine.fact(Fact::DeviceCount).map(|_| Value::List(Arc::new([])));
            }
            Word::Dev => {
                return Ok(Value::List(self.machine.devices().iter().map(|&id| Value::Int(id.into())).collect()));
            }
            Word::Returned => {
                self.names.note_read(NameSource::LastCall);
                return self
                    .names
                    .last_call
                    .as_ref()
                    .map(|call| call.returned.clone())
                    .ok_or_else(|| not_yet("returned"));
            }
            Word::Amd => Fact::Amd,
            Word::Nvidia => Fact::Nvidia,
            Word::Sim => Fact::Sim,
            Word::Arch => Fact::Arch,
            // A `devices: all` case asks how many devices it gets, which `--devices` can make fewer than the runtime has.
            Word::DeviceCount if self.requiring && matches!(self.instance.case.devices, Devices::All) => {
                return Ok(Value::Int(self.machine.devices().len() as i128));
            }
            Word::DeviceCount => Fact::DeviceCount,
            Word::Peers => Fact::Peers,
            Word::Kernels => Fact::Kernels,
        };
        self.machine.fact(fact)
    }
}

fn not_yet(name: &str) -> Box<Halt> {
    Halt::out_of_range(unnamed(name))
}

fn unnamed(name: &str) -> String {
    format!("`{name}` has no value here: the step that gives it one has not run")
}
