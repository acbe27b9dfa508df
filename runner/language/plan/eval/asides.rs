//! Runs the steps that stand in a `thread` or a `callback`, and joins them.
//!
//! An aside with a name works on a copy of the names, so that it shares no state of the evaluator with any other. A run
//! hands it to the machine's `Company`, and a dry run walks it once, where it stands.

use std::sync::Arc;

use super::budget::Spending;
use super::builtins::as_type;
use super::cues::Prompter;
use super::names::{Legacy, Names, ParamSlot};
use super::{Evaluator, Pass};
use crate::catalog::Type;
use crate::language::plan::{
    ADDRESS, Action, Flow, Halt, Instance, Machine, Phase, Provision, Reason, Scope, THREAD, Value,
};
use crate::language::spec::expr::{Expr, Ident, Name};
use crate::language::spec::{Aside, Span, Steps, Venue, limits};

/// The steps of an aside, with all that they may see.
pub struct Errand {
    /// What messages call it: `workers[3]`.
    pub title: Name,
    pub span: Span,
    script: Script,
    names: Names,
    params: Vec<ParamSlot>,
    pass: Pass,
    phase: Phase,
    budget: Spending,
    prompter: Option<Arc<Prompter>>,
}

pub(super) enum Script {
    Steps(Steps),
    Process(super::processes::Voyage),
    /// All of the case that follows its `setup`, once this gate is open.
    Test {
        gate: Value,
    },
}

impl Errand {
    pub fn run(&self, instance: Instance<'_>, machine: &mut dyn Machine) -> Flow<Legacy> {
        let (names, params, budget) = (self.names.fork(), self.params.clone(), self.budget.clone());
        let mut evaluator = Evaluator {
            names,
            params,
            budget,
            phase: self.phase,
            prompter: self.prompter.clone(),
            ..Evaluator::new(instance, self.pass, machine)
        };
        evaluator.perform(&self.script, self.span)?;
        Ok(evaluator.names.legacy(Some(evaluator.accepted)))
    }
}

impl Evaluator<'_> {
    pub(super) fn aside(&mut self, aside: &Aside, span: Span) -> Flow<()> {
        match &aside.venue {
            Venue::Thread { device } => {
                let first = |device| if let Value::Null = device { Ok(device) } else { as_type(device, "int") };
                let device = device.as_ref().map(|device| self.eval_then(device, first)).transpose()?;
                match &aside.name {
                    Some(name) => self.start_thread(&name.name, device, &aside.steps, span),
                    None => self.wait_for_thread(device, &aside.steps, span),
                }
            }
            Venue::Process { environment } => self.process(aside, environment, span),
            Venue::Callback { runs } => {
                let runs = runs.as_ref().map_or(Ok(Value::Int(1)), |runs| self.size(runs))?;
                aside.name.iter().try_for_each(|name| self.make_callback(&name.name, &runs, &aside.steps, span))
            }
        }
    }

    fn wait_for_thread(&mut self, device: Option<Value>, steps: &Steps, span: Span) -> Flow<()> {
        std::thread::scope(|scope| {
            let body = || self.inside(Scope::Thread { device, handle: None }, span, |evaluator| evaluator.steps(steps));
            let thread = std::thread::Builder::new().stack_size(limits::THREAD_STACK).spawn_scoped(scope, body);
            let thread = thread.map_err(|error| Reason::Broken(format!("cannot start a thread: {error}")))?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    /// A name stands for the list of all the threads and processes that have been started under it.
    pub(super) fn started_under(&self, name: &Name) -> Vec<Value> {
        let are_threads = |items: &[Value]| items.iter().all(|item| item.scalar_type() == Some(THREAD));
        match self.names.value_of(name) {
            Some(Value::List(items)) if are_threads(items) => items.to_vec(),
            _ => Vec::new(),
        }
    }

    fn start_thread(&mut self, name: &Name, device: Option<Value>, steps: &Steps, span: Span) -> Flow<()> {
        let mut threads = self.started_under(name);
        let title = Name::from(format!("{name}[{}]", threads.len()));
        let errand = self.errand(title, Script::Steps(steps.clone()), span)?;
        threads.push(self.send(errand, device)?);
        self.names.set(name, Value::List(threads.into()));
        Ok(())
    }

    /// Starts a thread, and gives its handle.
    fn send(&mut self, errand: Errand, device: Option<Value>) -> Flow<Value> {
        self.send_as(errand, device.clone(), |handle| Scope::Thread { device, handle: Some(handle) })
    }

    /// As `send`. A dry run records the errand in the scope that is made from its handle.
    pub(super) fn send_as(
        &mut self,
        errand: Errand,
        device: Option<Value>,
        scope: impl FnOnce(Value) -> Scope,
    ) -> Flow<Value> {
        let title = errand.title.clone();
        let handle = match self.machine.company() {
            Some(company) => Value::named_address(title, THREAD, company.start_thread(errand, device)?),
            None => {
                let handle = self.own_variable(title, THREAD);
                self.record(errand, scope(handle.clone()), &handle)?;
                handle
            }
        };
        self.names.started.push(handle.clone());
        Ok(handle)
    }

    /// For the key `threads`. Everything is prepared here, so that the threads start with their first steps.
    pub(super) fn test_on_threads(&mut self, written: &Expr) -> Flow<()> {
        let span = written.span;
        let count = self.eval_then(written, |count| match count.settled()? {
            count @ 1.. => Ok(count),
            count => Err(Halt::out_of_range(format!("a case cannot run on {count} threads"))),
        })?;
        let (gate, mut errands) = (self.machine.provide(Provision::Gate, span)?, Vec::new());
        for number in 0..count {
            self.prepare()?;
            let errand = self.errand(format!("threads[{number}]").into(), Script::Test { gate: gate.clone() }, span);
            errands.push(Errand { phase: Phase::Testing, ..errand.map_err(|halt| halt.at(span))? });
            self.names = Names::default();
        }
        self.start_testing()?;
        errands.into_iter().try_for_each(|errand| self.send(errand, None).map(drop))?;
        self.machine.act(Action::OpenGate(gate), span)
    }

    fn perform(&mut self, script: &Script, span: Span) -> Flow<()> {
        match script {
            Script::Steps(steps) => self.steps(steps),
            Script::Process(voyage) => self.travel(voyage, span),
            Script::Test { gate } => {
                self.machine.act(Action::WaitAtGate(gate.clone()), span).and_then(|()| self.test())
            }
        }
    }

    fn make_callback(&mut self, name: &Name, runs: &Value, steps: &Steps, span: Span) -> Flow<()> {
        let errand = self.errand(name.clone(), Script::Steps(steps.clone()), span)?;
        let [function_name, data_name] = ["function", "data"].map(|part| Name::from(format!("{name}.{part}")));
        let (function, data) = match self.machine.company() {
            Some(company) => {
                let (function, data) = company.make_callback(errand, runs.settled()? as u64)?;
                (Value::named_address(function_name, ADDRESS, function), Value::named_address(data_name, ADDRESS, data))
            }
            None => {
                let [function, data] = [function_name, data_name].map(|name| self.own_variable(name, ADDRESS));
                let scope = Scope::Callback { function: function.clone(), data: data.clone(), runs: runs.clone() };
                self.record(errand, scope, &data)?;
                (function, data)
            }
        };
        let part = |(name, value): (&str, Value)| (Ident { name: name.into(), span }, value);
        self.names.set(name, Value::Map([("function", function), ("data", data)].map(part).into()));
        Ok(())
    }

    pub(super) fn errand(&mut self, title: Name, script: Script, span: Span) -> Flow<Errand> {
        self.budget.aside()?;
        let (names, params, budget) = (self.names.fork(), self.params.clone(), self.budget.clone());
        Ok(Errand {
            title,
            span,
            script,
            names,
            params,
            pass: self.pass,
            phase: self.phase,
            budget,
            prompter: self.prompter.clone(),
        })
    }

    /// Its id counts down from the largest, so that it never equals the id of a machine's own variable.
    pub(super) fn own_variable(&mut self, name: Name, ty: Type) -> Value {
        self.variables += 1;
        Value::variable(usize::MAX - self.variables, name, ty)
    }

    /// Walks an errand in a dry run, and keeps what it leaves for its join.
    pub(super) fn record(&mut self, errand: Errand, scope: Scope, handle: &Value) -> Flow<()> {
        let outer = std::mem::replace(&mut self.names, errand.names);
        let walked = self.inside(scope, errand.span, |evaluator| evaluator.perform(&errand.script, errand.span));
        let legacy = std::mem::replace(&mut self.names, outer).legacy(None);
        self.legacies.push((handle.clone(), Arc::new(legacy)));
        walked
    }

    pub(super) fn join(&mut self, written: &Expr, span: Span) -> Flow<()> {
        self.eval(written).and_then(|joined| self.join_value(&joined, span)).map_err(|halt| halt.at(written.span))
    }

    fn join_value(&mut self, joined: &Value, span: Span) -> Flow<()> {
        let handle = if let Value::List(items) = joined {
            return items.iter().try_for_each(|item| self.join_value(item, span));
        } else if let Value::Map(parts) = joined {
            parts.iter().find(|(key, _)| key.name == "data").map_or(joined, |(_, data)| data)
        } else {
            joined
        };
        let is_no_handle = || joined.is_not("a thread, a callback or a process").advise("`as:` gives one its name");
        let identity = match handle.identity() {
            Some(identity) if self.names.joined.contains(&identity) => return Ok(()),
            Some(identity) => identity,
            None if handle.is_open() => return Err(Reason::Undecided("the runtime decides what is joined").into()),
            None => return Err(is_no_handle()),
        };
        let legacy = match self.machine.company() {
            Some(company) => company.join(handle, span)?.ok_or_else(is_no_handle)?,
            None => {
                let found = self.legacies.iter().find(|(other, _)| other.identity() == Some(identity));
                let legacy = found.ok_or_else(is_no_handle)?.1.clone();
                self.machine.act(Action::Join(handle.clone()), span)?;
                legacy
            }
        };
        self.inherit(identity, &legacy);
        Ok(())
    }

    pub(super) fn inherit(&mut self, handle: i128, legacy: &Legacy) {
        self.names.inherit(legacy);
        legacy.accepted.iter().for_each(|accepted| self.note_acceptance(accepted));
        // A join in a branch that may not be taken does not make a later one needless.
        self.names.joined.extend((self.speculating == 0).then_some(handle));
    }

    pub(super) fn join_own_threads(&mut self) -> Flow<()> {
        self.join_value(&Value::List(self.names.started[..].into()), self.instance.case.span)
    }

    /// At the end of the steps, joins what no step has.
    pub(super) fn join_the_rest(&mut self) -> Flow<()> {
        let recorded = |(handle, legacy): &(Value, Arc<Legacy>)| Some((handle.identity()?, legacy.clone()));
        let all = match self.machine.company() {
            Some(company) => company.join_all()?,
            None => self.legacies.iter().filter_map(recorded).collect(),
        };
        for (handle, legacy) in all {
            if !self.names.joined.contains(&handle) {
                self.inherit(handle, &legacy);
            }
        }
        Ok(())
    }
}
