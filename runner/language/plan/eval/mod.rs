//! Lowers one case to flat operations on a machine.

mod artifacts;
mod asides;
mod budget;
mod builtins;
mod calls;
mod copy_described;
mod cues;
mod effects;
mod exprs;
mod memory;
mod names;
mod own_kernels;
mod own_steps;
mod params_only;
mod processes;
mod steps;
mod texts;
mod through;

use std::sync::Arc;

pub use asides::Errand;
pub use names::Legacy;
pub(super) use params_only::{on_params, on_params_and_devices};
pub use processes::{Handover, Tidings};

use self::budget::Spending;
use self::cues::Prompter;
use self::names::{Names, ParamSlot};
use super::{Action, Flow, Halt, Instance, Machine, Need, Phase, Reason, Scope, Value};
use crate::catalog::Origin;
use crate::language::spec::expr::{Name, Operator};
use crate::language::spec::{CaseKind, Diagnostic, DiagnosticKind, Severity, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Pass {
    /// A negative case without its `args`, `before`, `after`, `expect` and `known`.
    Control,
    Case,
}

impl Instance<'_> {
    pub fn passes(&self) -> &'static [Pass] {
        if self.case.kind == CaseKind::Negative { &[Pass::Control, Pass::Case] } else { &[Pass::Case] }
    }
}

/// Takes a machine through one pass of a case, from its conditions to its `after`. Cleaning up is the machine's job.
pub fn walk(instance: Instance<'_>, pass: Pass, machine: &mut dyn Machine) -> Flow<()> {
    let mut evaluator = Evaluator::new(instance, pass, machine);
    evaluator.start().and_then(|()| evaluator.body()).map_err(|halt| halt.at(instance.case.span))
}

/// Walks a case that is known to be wrong, going on past each mistake in order to find them all.
pub(super) fn mistakes(instance: Instance<'_>, machine: &mut dyn Machine) -> Vec<Diagnostic> {
    let mut evaluator = Evaluator { passed_over: Some(Vec::new()), ..Evaluator::new(instance, Pass::Case, machine) };
    let walked = evaluator.start().and_then(|()| evaluator.body());
    let _ = evaluator.survive(walked);
    evaluator.passed_over.unwrap_or_default()
}

/// More mistakes than this in one case are not looked for.
const MOST_MISTAKES: usize = 100;
const NO_CALL_SUCCEEDS: &str = "no `call` succeeds in this case's control, so a refusal would prove nothing";

struct Evaluator<'a> {
    instance: Instance<'a>,
    pass: Pass,
    phase: Phase,
    machine: &'a mut dyn Machine,
    /// The value of each of the case's axes.
    params: Vec<ParamSlot>,
    names: Names,
    /// The parts of the name that messages will give the value being evaluated: `a` and `3` make `a[3]`.
    label: Vec<Label>,
    /// Where in `label` that name starts. The parts before it belong to the values that enclose this one.
    label_start: usize,
    /// The operands of the comparisons made, while a `check` is evaluated.
    sides: Option<Vec<(Span, Value)>>,
    /// Set while `requires` is evaluated.
    requiring: bool,
    /// Whether some `call` of a control has succeeded.
    accepted: Value,
    /// The mistakes met so far, if the walk is to go on past them.
    passed_over: Option<Vec<Diagnostic>>,
    /// How many enclosing branches may never be taken.
    speculating: usize,
    budget: Spending,
    /// How many loops have been given a counter that is a variable.
    counters: usize,
    /// How many variables the evaluator has made: those counters, and the handles of asides.
    variables: usize,
    /// In a dry run, the handle of each aside so far, and what it has left for its join.
    legacies: Vec<(Value, Arc<Legacy>)>,
    /// How many of the enclosing loops are walked once for all their rounds.
    rolling: usize,
    /// Set if the case has a timetable.
    prompter: Option<Arc<Prompter>>,
}

enum Label {
    Name(Name),
    Argument(&'static str),
    Index(usize),
}

impl<'a> Evaluator<'a> {
    fn new(instance: Instance<'a>, pass: Pass, machine: &'a mut dyn Machine) -> Self {
        let params = vec![ParamSlot::Pending; instance.case.axes.len()];
        let (names, label) = (Names::default(), Vec::new());
        Evaluator {
            instance,
            pass,
            phase: Phase::Preparing,
            machine,
            params,
            names,
            label,
            label_start: 0,
            sides: None,
            requiring: false,
            accepted: Value::Bool(false),
            passed_over: None,
            speculating: 0,
            budget: Spending::default(),
            counters: 0,
            variables: 0,
            legacies: Vec::new(),
            rolling: 0,
            prompter: None,
        }
    }

    /// Everything that can skip the case before it makes anything, in the order that the language gives.
    fn start(&mut self) -> Flow<()> {
        let Instance { spec, case, .. } = self.instance;
        // A library that lacks a declared function is in error, unless the spec `requires` it.
        let declared = spec.api.filter(|api| api.origin == Origin::Declared);
        spec.api.filter(|_| declared.is_none()).into_iter().try_for_each(|api| self.machine.reach(api))?;
        if let Need::Count(count) = self.instance.need()?
            && self.machine.devices().len() < count as usize
        {
            return Err(Reason::Skip(format!("needs {count} devices")).into());
        }
        if !case.environment.is_empty() {
            let evaluated = self.instance.environment(&case.environment, self.machine.devices().len() as u32);
            self.survive(evaluated)?;
        }
        self.machine.act(Action::Enter(Phase::Preparing), case.span)?;
        self.requiring = true;
        for required in &case.requires {
            let evaluated = self.condition(required);
            let Some((condition, truth)) = self.survive(evaluated)? else { continue };
            if truth != Some(true) {
                let reason = format!("requires {}", spec.sources.quote(required.span));
                if truth == Some(false) {
                    return Err(Box::new(Halt { reason: Reason::Skip(reason), span: Some(required.span) }));
                }
                self.machine.act(Action::Require { condition, reason }, required.span)?;
            }
        }
        self.requiring = false;
        declared.into_iter().try_for_each(|api| self.machine.reach(api))?;
        (0..self.params.len()).try_for_each(|axis| self.param(axis).map(drop))?;
        for (written, known) in if self.pass == Pass::Case { &case.known[..] } else { &[] } {
            if let (condition, Some(true) | None) = self.condition(written)? {
                self.machine.act(Action::Known { condition, known: known.clone() }, written.span)?;
            }
        }
        Ok(())
    }

    /// `given` and `setup`.
    fn prepare(&mut self) -> Flow<()> {
        let case = self.instance.case;
        case.given.iter().try_for_each(|binding| self.bind(binding))?;
        self.load_own_kernels()?;
        self.steps(&case.setup)
    }

    fn start_testing(&mut self) -> Flow<()> {
        self.phase = Phase::Testing;
        self.machine.act(Action::Enter(self.phase), self.instance.case.span)
    }

    /// The steps from `before` to `after`.
    fn test(&mut self) -> Flow<()> {
        let (case, whole) = (self.instance.case, self.pass == Pass::Case);
        if whole {
            self.steps(&case.before)?;
        }
        self.steps(&case.steps)?;
        // If only threads have made the call, `then` would be left out without a word.
        if case.is_concurrent
            && case.needs_its_call
            && !case.then.is_empty()
            && self.names.last_call_succeeded().is_none()
        {
            self.join_own_threads()?;
        }
        if let Some(succeeded) = self.names.last_call_succeeded() {
            self.when(&succeeded.read()?, case.span, |evaluator| evaluator.steps(&case.then))?;
        }
        if whole { self.steps(&case.after) } else { Ok(()) }
    }

    fn body(&mut self) -> Flow<()> {
        let (case, whole) = (self.instance.case, self.pass == Pass::Case);
        self.look_ahead()?;
        if let Some(count) = &case.threads {
            self.test_on_threads(count)?;
        } else {
            self.prepare()?;
            self.start_testing()?;
            self.test()?;
        }
        if case.is_concurrent {
            self.join_the_rest()?;
        }
        if whole {
            if case.kind == CaseKind::Negative && self.names.last_call_succeeded().is_none() {
                return Err(
                    self.reported(Halt::out_of_range("this negative case made no `call`, so it tested nothing"))
                );
            }
            self.require_a_call()?;
        } else if self.accepted.is_open() {
            self.machine.presume(&self.accepted, NO_CALL_SUCCEEDS);
        } else if self.accepted.truth()? == Some(false) {
            let error = Halt::out_of_range(NO_CALL_SUCCEEDS);
            return Err(error.advise("put a valid `call` in `steps`, and the misuse in `args` or `before`"));
        }
        Ok(())
    }

    /// Skips a case that has come to its end without calling its function, where a pass would say that it works.
    fn require_a_call(&mut self) -> Flow<()> {
        let Instance { spec, case, .. } = self.instance;
        let Ok(condition) = self.names.api_called().read() else { return Ok(()) };
        let reason =
            || spec.api.map_or("its steps never called HIP".to_owned(), |api| format!("{} was never called", api.name));
        match condition.truth()? {
            _ if !case.needs_its_call => Ok(()),
            Some(true) => Ok(()),
            Some(false) => Err(Reason::Uncalled(reason()).into()),
            None => self.machine.act(Action::Require { condition, reason: reason() }, case.span),
        }
    }

    /// Runs `body` if a condition holds. If only a runtime can decide that, `body` is recorded inside a `Scope::If`.
    fn when(&mut self, condition: &Value, span: Span, body: impl FnOnce(&mut Self) -> Flow<()>) -> Flow<()> {
        match condition.truth()? {
            Some(true) => body(self),
            Some(false) => Ok(()),
            None => {
                let before = self.names.mark();
                self.perhaps(Scope::If(condition.clone()), span, body)?;
                if self.rolling > 0 && self.names.has_changed(&before) {
                    return Err(Reason::Undecided("a name is given its value in only some rounds of a loop").into());
                }
                // In a loop, an earlier round may have given the name its value.
                if self.speculating == 0 || self.counters == 0 {
                    self.names.confine(&before, condition);
                }
                self.names.join(before, condition);
                Ok(())
            }
        }
    }

    fn note_acceptance(&mut self, succeeded: &Value) {
        if self.pass == Pass::Control {
            self.accepted = self.accepted.apply(Operator::Or, succeeded).unwrap_or(Value::Bool(true));
        }
    }

    /// Evaluates something that may never be reached, so that a value which is out of range there proves nothing.
    fn perhaps<T>(&mut self, scope: Scope, span: Span, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.speculating += 1;
        let before = std::mem::replace(&mut self.accepted, Value::Bool(false));
        let result = self.inside(scope.clone(), span, body);
        self.speculating -= 1;
        let inside = std::mem::replace(&mut self.accepted, before);
        // After a loop an open value tells only of the last round, so any round is taken to have succeeded.
        let accepted =
            if let Scope::If(condition) = scope { condition.apply(Operator::And, &inside).ok() } else { None };
        self.note_acceptance(&accepted.unwrap_or(Value::Bool(inside.number() != Some(0))));
        result.map_err(|halt| {
            let Reason::Mistake { diagnostic, always } = &halt.reason else { return halt };
            if diagnostic.kind == DiagnosticKind::OverLimit {
                halt.amend(|error| match error.severity {
                    Severity::Warning => error,
                    Severity::Error => {
                        Diagnostic { severity: Severity::Warning, ..error }.note("on a runtime that gets here")
                    }
                })
            } else if *always {
                halt
            } else {
                Reason::Undecided("a branch has a mistake, if it is taken").into()
            }
        })
    }

    /// In a search for every mistake, notes one and gives `None`. Otherwise it halts the case as usual.
    fn survive<T>(&mut self, result: Flow<T>) -> Flow<Option<T>> {
        let (Err(halt), Some(found)) = (&result, &mut self.passed_over) else { return result.map(Some) };
        match &halt.reason {
            _ if found.len() >= MOST_MISTAKES => return result.map(Some),
            Reason::Mistake { diagnostic, .. } if diagnostic.kind == DiagnosticKind::OverLimit => {
                return result.map(Some);
            }
            Reason::Mistake { diagnostic, always } if *always || self.speculating == 0 => {
                found.push(diagnostic.clone())
            }
            Reason::Mistake { .. } | Reason::Undecided(_) => {}
            Reason::Skip(_)
            | Reason::Uncalled(_)
            | Reason::Observed(_)
            | Reason::Failed { .. }
            | Reason::Broken(_)
            | Reason::TooLong => return result.map(Some),
        }
        self.names.call_hidden = false;
        Ok(None)
    }

    /// For a mistake that the resolver has reported already. A search for every mistake then passes over it in silence.
    fn reported(&self, halt: Box<Halt>) -> Box<Halt> {
        if self.passed_over.is_some() { Reason::Undecided("an earlier mistake").into() } else { halt }
    }

    fn inside<T>(&mut self, scope: Scope, span: Span, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.machine.act(Action::Open(scope), span)?;
        let result = body(self)?;
        self.machine.act(Action::Close, span)?;
        Ok(result)
    }

    fn labelled<T>(&mut self, label: Label, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.label.push(label);
        let result = body(self);
        self.label.pop();
        result
    }

    /// Evaluates with a label that owes nothing to the enclosing one.
    fn relabelled<T>(&mut self, label: Label, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let outer = std::mem::replace(&mut self.label_start, self.label.len());
        let result = self.labelled(label, body);
        self.label_start = outer;
        result
    }

    fn label(&self) -> Option<Name> {
        let (first, parts): (Name, _) = match &self.label[self.label_start..] {
            [Label::Name(name), parts @ ..] => (name.clone(), parts),
            [Label::Argument(name), parts @ ..] => ((*name).into(), parts),
            [Label::Index(_), ..] | [] => return None,
        };
        if parts.is_empty() {
            return Some(first);
        }
        let parts = parts.iter().map(|part| match part {
            Label::Name(field) => format!(".{field}"),
            Label::Argument(name) => format!(".{name}"),
            Label::Index(index) => format!("[{index}]"),
        });
        Some(format!("{first}{}", parts.collect::<String>()).into())
    }
}
