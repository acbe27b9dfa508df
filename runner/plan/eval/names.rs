//! What names stand for. Of a `let` and a call's argument with one name, the later wins.

use std::sync::Arc;

use super::Evaluator;
use crate::catalog;
use crate::plan::{Fact, Flow, Halt, Reason, Value};
use crate::spec::expr::{Name, Operator, Word, limit_named};
use crate::spec::{Binding, Devices};

/// A param's value, which is evaluated when it is first needed.
#[derive(Clone)]
pub(super) enum Slot {
    Pending,
    Evaluating,
    Ready(Value),
}

#[derive(Clone, Default)]
pub(super) struct Names {
    /// Of the enclosing `each`es, innermost last.
    pub counters: Vec<(Name, Value)>,
    /// From `given` and `let`.
    bound: Vec<Bound>,
    last_call: Option<LastCall>,
    /// Set while a call's arguments are evaluated.
    pub call_hidden: bool,
    /// Counts bindings and calls, to tell which came later.
    clock: u64,
}

#[derive(Clone)]
struct Bound {
    name: Name,
    value: Value,
    at: u64,
}

#[derive(Clone)]
struct LastCall {
    /// Each argument as it was passed, or as the call left it.
    args: Vec<Value>,
    succeeded: Value,
    returned: Value,
    at: u64,
}

pub(super) fn undecided() -> Value {
    let reason = Reason::Undecided("what a name stands for depends on a branch or loop that the runtime decides");
    Value::Unreadable(Arc::new(Halt { reason, span: None }))
}

impl Names {
    pub fn set(&mut self, name: &Name, value: Value) {
        self.clock += 1;
        let bound = Bound { name: name.clone(), value, at: self.clock };
        match self.bound.iter_mut().find(|other| other.name == *name) {
            Some(other) => *other = bound,
            None => self.bound.push(bound),
        }
    }

    pub fn set_call(&mut self, args: Vec<Value>, succeeded: Value, returned: Value) {
        self.clock += 1;
        self.last_call = Some(LastCall { args, succeeded, returned, at: self.clock });
    }

    /// `None` if no `call` has run.
    pub fn last_call_succeeded(&self) -> Option<Value> {
        self.last_call.as_ref().map(|call| call.succeeded.clone())
    }

    /// Whether something that had a value `before` has been given another, other than a loop's counter.
    pub fn rebinds(&self, before: &Names, counter: &Name) -> bool {
        before.bound.iter().zip(&self.bound).any(|(old, new)| old.at != new.at && new.name != *counter)
    }

    /// Makes each name that a branch changed stand for its new value only if the branch's condition holds.
    pub fn join(&mut self, before: Names, condition: &Value) {
        let either = |new: &mut Value, old: Value| {
            let readable = new.clone().read().ok().zip(old.read().ok());
            *new = readable.and_then(|(new, old)| condition.choose(new, old).ok()).unwrap_or_else(undecided);
        };
        for (new, old) in self.bound.iter_mut().zip(before.bound).filter(|(new, old)| new.at != old.at) {
            either(&mut new.value, old.value);
        }
        match (&mut self.last_call, before.last_call) {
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
    }
}

impl Evaluator<'_> {
    pub(super) fn bind(&mut self, binding: &Binding) -> Flow<()> {
        let name = &binding.name.name;
        let value = self.relabelled(Some(name.clone()), |evaluator| evaluator.unread(&binding.value));
        let value = self.survive(value)?.unwrap_or_else(undecided);
        self.names.set(name, value);
        Ok(())
    }

    pub(super) fn param(&mut self, axis: usize) -> Flow<Value> {
        let name = &self.instance.case.axes[axis].name.name;
        match &self.params[axis] {
            Slot::Ready(value) => return Ok(value.clone()),
            Slot::Evaluating => {
                return Err(Halt::mistyped(format!("the value of the param `{name}` depends on itself")));
            }
            Slot::Pending => self.params[axis] = Slot::Evaluating,
        }
        let outer = std::mem::take(&mut self.names);
        let value = &self.instance.choice(axis).value;
        let value = match value.as_kind() {
            // In `from: [device, pinned]` the word means a kind, even beside a param named `device`.
            Some(kind) => Ok(Value::Kind(kind)),
            None => self.relabelled(Some(name.clone()), |evaluator| evaluator.eval(value)),
        };
        self.names = outer;
        let value = self.survive(value)?.unwrap_or_else(undecided);
        self.params[axis] = Slot::Ready(value.clone());
        Ok(value)
    }

    pub(super) fn lookup(&mut self, name: &Name) -> Flow<Value> {
        let names = &self.names;
        if let Some((_, value)) = names.counters.iter().rfind(|(counter, _)| counter == name) {
            return Ok(value.clone());
        }
        let bound = names.bound.iter().find(|bound| bound.name == *name);
        let call =
            names.last_call.as_ref().filter(|call| !names.call_hidden && bound.is_none_or(|bound| bound.at < call.at));
        if let Some((call, param)) = call.and_then(|call| Some((call, self.instance.spec.api.param(name)?))) {
            return Ok(call.args[param].clone());
        }
        if let Some(bound) = bound {
            return Ok(bound.value.clone());
        }
        if let Some(axis) = self.instance.case.axes.iter().position(|axis| axis.name.name == *name) {
            // In `arch: [arch]` the word still has its own meaning.
            if !matches!(self.params[axis], Slot::Evaluating) || Word::named(name).is_none() {
                return self.param(axis);
            }
        }
        if let Some(word) = Word::named(name) {
            return self.word(word);
        }
        match (limit_named(name), catalog::constant(name)) {
            (Some(limit), _) => Ok(Value::Int(limit)),
            (_, Some(constant)) => Ok(Value::constant(constant, self.machine.constant(constant)?)),
            _ => Err(self.reported(not_yet(name))),
        }
    }

    fn word(&mut self, word: Word) -> Flow<Value> {
        let fact = match word {
            Word::Kind(kind) => return Ok(Value::Kind(kind)),
            Word::Dev if self.machine.devices().is_empty() => return super::params_only::refuse(),
            Word::Dev => {
                return Ok(Value::List(self.machine.devices().iter().map(|&id| Value::Int(id.into())).collect()));
            }
            Word::Returned => {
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
            // Such a case asks how many it gets, which `--devices` can make fewer than the runtime has.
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
    Halt::out_of_range(format!("`{name}` has no value here: the step that gives it one has not run"))
}
