//! Runs the steps that stand in a `process`, and makes the views through which two processes see one buffer.
//!
//! Such steps start with the values that they name, and leave none behind. The first process learns only how their
//! `call` went. A run hands them to the machine's `Company`, and a dry run walks them where they stand.

use std::sync::Arc;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::asides::{Errand, Script};
use super::names::{NameSlot, Names, ParamSlot};
use super::{Evaluator, Pass};
use crate::language::plan::parcel::{Parcel, left_behind};
use crate::language::plan::{
    Allocation, Buffer, COMMON, Environment, Flow, Halt, Instance, Machine, Phase, Provision, Reason, Scope, Shape,
    THREAD, Token, Value,
};
use crate::language::spec::expr::{Expr, Name};
use crate::language::spec::{Aside, Binding, CaseDef, Span, StepKind, Steps, limits};

/// The steps of a `process`, and what they start with.
pub(super) struct Voyage {
    /// What messages call it: `peers[1]`. `None` if it has no name.
    title: Option<Name>,
    steps: Steps,
    environment: Environment,
    values: Vec<(NameSlot, Value)>,
}

/// All that another process needs to run a `process` step of a case that it knows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Handover {
    pub title: Option<Name>,
    pub span: Span,
    pub pass: Pass,
    pub phase: Phase,
    /// The other process needs a counterpart for each.
    pub tokens: Vec<Token>,
    /// Which of the case's asides it is.
    aside: usize,
    values: Vec<(NameSlot, Parcel)>,
}

/// What the steps of a process tell the one that started it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tidings {
    api_called: bool,
    /// Whether their last `call` succeeded, if they made one.
    succeeded: Option<bool>,
    accepted: bool,
}

fn asides(case: &CaseDef) -> Vec<&Aside> {
    let mut found = Vec::new();
    for step in [&case.setup, &case.before, &case.steps, &case.then, &case.after].into_iter().flat_map(|it| it.iter()) {
        step.walk(&mut |step| found.extend(if let StepKind::Aside(aside) = &step.kind { Some(aside) } else { None }));
    }
    found
}

fn unknown_step() -> Box<Halt> {
    Reason::Broken("a process was handed a step that its case does not have".to_owned()).into()
}

impl Handover {
    /// `numbers` has this process's number for each token.
    pub fn run(&self, instance: Instance<'_>, numbers: &[u64], machine: &mut dyn Machine) -> Flow<Tidings> {
        let steps = &asides(instance.case).get(self.aside).ok_or_else(unknown_step)?.steps;
        let open = |(slot, parcel): &(NameSlot, Parcel)| {
            let value = parcel.open(None, instance.spec.lexicon, numbers);
            (slot.clone(), value.unwrap_or_else(|halt| Value::Unreadable(Arc::new(*halt))))
        };
        let mut evaluator = Evaluator { phase: self.phase, ..Evaluator::new(instance, self.pass, machine) };
        evaluator.abroad(steps, &Vec::from_iter(self.values.iter().map(open))).map_err(|halt| halt.at(self.span))
    }
}

impl Evaluator<'_> {
    pub(super) fn process(&mut self, aside: &Aside, variables: &[Arc<Binding>], span: Span) -> Flow<()> {
        self.budget.process()?;
        let environment = self.instance.environment(variables, self.machine.devices().len() as u32)?;
        let values = self.luggage(span)?;
        let devices = self.machine.devices().len() as u32;
        let scope = |handle| Scope::Process { environment: environment.clone(), devices, handle };
        let script = |title| {
            Script::Process(Voyage { title, steps: aside.steps.clone(), environment: environment.clone(), values })
        };
        let Some(name) = aside.name.as_ref().map(|name| &name.name) else {
            let errand = self.errand("process".into(), script(None), span)?;
            return self.wait_for_process(errand, scope(None));
        };
        let mut others = self.started_under(name);
        let title = Name::from(format!("{name}[{}]", others.len()));
        let errand = self.errand(title.clone(), script(Some(title)), span)?;
        // In a run, a thread of this process starts the other and waits for it.
        others.push(self.send_as(errand, Some(Value::Null), |handle| scope(Some(handle)))?);
        self.names.set(name, Value::List(others.into()));
        Ok(())
    }

    fn wait_for_process(&mut self, errand: Errand, scope: Scope) -> Flow<()> {
        let handle = self.own_variable(errand.title.clone(), THREAD);
        let legacy = match self.machine.company() {
            Some(_) => Some(Arc::new(errand.run(self.instance, self.machine)?)),
            None => self.record(errand, scope, &handle).map(|()| self.legacies.pop().map(|(_, legacy)| legacy))?,
        };
        legacy.iter().for_each(|legacy| self.inherit(handle.identity().unwrap_or(0), legacy));
        Ok(())
    }

    /// The values that some process of the case names, as they are to another process.
    fn luggage(&mut self, span: Span) -> Flow<Vec<(NameSlot, Value)>> {
        let Instance { spec, case, .. } = self.instance;
        let mut values = self.names.export(&case.sharing.carried, spec.api);
        for (axis, slot) in self.params.iter().enumerate() {
            if let (ParamSlot::Ready(value), true) = (slot, case.sharing.carried.contains(&case.axes[axis].name.name)) {
                values.push((NameSlot::Param(axis), value.clone()));
            }
        }
        for (_, value) in &mut values {
            *value = value.abroad(&mut |buffer| self.common(buffer, span))?;
        }
        Ok(values)
    }

    /// What stands for a buffer's shadow wherever the buffer is viewed.
    fn common(&mut self, buffer: &Arc<Buffer>, span: Span) -> Flow<Value> {
        if buffer.is_foreign() {
            Ok(buffer.address.clone())
        } else if self.instance.case.sharing.has_views {
            self.machine.provide(Provision::Common { buffer: Value::Buffer(buffer.clone()) }, span)
        } else {
            Ok(Value::named_address(buffer.name.clone(), COMMON, 0))
        }
    }

    /// Has the steps run, and leaves in the names what they tell.
    pub(super) fn travel(&mut self, voyage: &Voyage, span: Span) -> Flow<()> {
        let (case, pass, phase) = (self.instance.case, self.pass, self.phase);
        let tidings = if let Some(company) = self.machine.company() {
            let aside = asides(case).iter().position(|it| Arc::ptr_eq(&it.steps, &voyage.steps));
            let mut tokens = IndexSet::new();
            let values = voyage.values.iter().map(|(slot, it)| (slot.clone(), Parcel::of(it, &mut tokens))).collect();
            if tokens.len() > limits::TOKENS {
                let most = limits::TOKENS;
                let message = format!("a process is over the limit of {most} gates, descriptors and buffers");
                return Err(Halt::over_limit(message));
            }
            let (title, aside, tokens) =
                (voyage.title.clone(), aside.ok_or_else(unknown_step)?, Vec::from_iter(tokens));
            company.run_process(Handover { title, span, pass, phase, tokens, aside, values }, &voyage.environment)?
        } else {
            let (params, legacies) = (self.params.clone(), std::mem::take(&mut self.legacies));
            let accepted = std::mem::replace(&mut self.accepted, Value::Bool(false));
            let walked = self.abroad(&voyage.steps, &voyage.values);
            (self.params, self.legacies, self.accepted) = (params, legacies, accepted);
            walked?
        };
        self.names = Names::default();
        if let Some((succeeded, api)) = tidings.succeeded.zip(self.instance.spec.api) {
            let gone = |name: &str| Value::Unreadable(Arc::new(*left_behind(&name).advise("read it in that process")));
            let args = api.params.iter().map(|param| gone(param.name)).collect();
            self.names.set_call(args, Value::Bool(succeeded), gone("returned"));
        } else if tidings.api_called {
            self.names.note_api_call();
        }
        self.note_acceptance(&Value::Bool(tidings.accepted));
        Ok(())
    }

    /// Walks the steps as the other process does.
    fn abroad(&mut self, steps: &Steps, values: &[(NameSlot, Value)]) -> Flow<Tidings> {
        self.names = Names::import(values, &mut self.params);
        self.steps(steps)?;
        self.join_the_rest()?;
        let legacy = std::mem::take(&mut self.names).legacy(None);
        // An emitted program does not bring back what only a runtime can tell.
        let is_surely_not = |value: &Value| value.number() == Some(0);
        let succeeded = legacy.last_call_succeeded();
        if succeeded.is_some_and(|it| it.number().is_none()) && !self.instance.case.then.is_empty() {
            return Err(Reason::Undecided("`then` depends on how a call in another process goes").into());
        }
        Ok(Tidings {
            api_called: !legacy.api_called().is_none_or(is_surely_not),
            succeeded: succeeded.map(|it| !is_surely_not(it)),
            accepted: !is_surely_not(&self.accepted),
        })
    }

    pub(super) fn view(&mut self, args: &[Expr], span: Span) -> Flow<Value> {
        let viewed = self.unread_if_foreign(&args[0])?;
        let is_unfit = || viewed.is_not("a whole buffer that is no array").at(args[0].span);
        let Value::Buffer(buffer) = &viewed else { return Err(is_unfit()) };
        if let Shape::Array { .. } = buffer.shape {
            return Err(is_unfit());
        }
        if buffer.shape.size()?.number().is_some_and(|size| size > limits::VIEW_BYTES as i128) {
            let message = format!("`{}` is over the limit of {} MiB for a view", buffer.name, limits::VIEW_BYTES >> 20);
            return Err(Halt::over_limit(message));
        }
        let existing = Some(self.eval_then(&args[1], Value::pointer)?);
        let name = self.label().unwrap_or_else(|| format!("the view of {}", buffer.name).into());
        let (kind, shape, common) = (buffer.kind, buffer.shape.clone(), Some(self.common(buffer, span)?));
        self.machine.allocate(Allocation { name, kind, shape, existing, common }, span).map(Value::Buffer)
    }

    /// As `eval`, which would refuse a buffer of another process.
    pub(super) fn unread_if_foreign(&mut self, expr: &Expr) -> Flow<Value> {
        let value = self.unread(expr)?;
        if let Value::Buffer(_) = value { Ok(value) } else { value.read().map_err(|halt| halt.at(expr.span)) }
    }
}
