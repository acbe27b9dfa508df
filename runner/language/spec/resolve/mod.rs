//! Checks that each case uses only names that it has, and uses each form where it belongs.

mod exprs;
mod launches;
mod order;
pub(super) mod paths;
mod shapes;
mod undefined;

use std::collections::HashSet;

use super::expr::{Expr, Ident, Name};
use super::{Aside, Sharing, StandingCheck, Venue, Within};
use super::{
    CaseDef, CaseKind, Change, Devices, Diagnostic, DiagnosticKind, Diagnostics, Expect, Part, Span, Spec, Step,
    StepKind, Wanted,
};
use crate::catalog::{Function, LastError, RoleKind};

pub(super) fn spec(mut spec: Spec, diagnostics: &mut Diagnostics) -> Spec {
    let (mut learned, mut concurrent) = (Vec::new(), Vec::new());
    for case in &mut spec.cases {
        order::given(&mut case.given, diagnostics);
    }
    for case in &spec.cases {
        let mut resolver = Resolver {
            spec: &spec,
            case,
            diagnostics,
            stage: EvaluatedWhile::Expanding,
            defined: HashSet::new(),
            counters: Vec::new(),
            called: false,
            in_arguments: false,
            used_params: HashSet::new(),
            first_use_of_code: None,
            uses_kernels: false,
            is_concurrent: case.threads.is_some(),
            has_graphs: spec.api.is_some_and(Function::makes_graphs),
            has_effects: false,
            has_marks: false,
            sharing: Sharing::default(),
            is_abroad: false,
            reads_last_status: spec.api.is_some_and(|api| api.last_error == LastError::ClearsStatus),
            check_names: Vec::new(),
            expectation_used: false,
            file_names: Vec::new(),
        };
        resolver.case();
        let needs_its_call = resolver.called || case.has_no_steps() || spec.api.is_none();
        let paths = paths::of(case, &resolver.file_names, resolver.diagnostics);
        learned.push((
            resolver.first_use_of_code,
            resolver.uses_kernels,
            resolver.reads_last_status,
            needs_its_call,
            paths,
        ));
        concurrent.push((
            resolver.is_concurrent,
            resolver.has_marks || resolver.has_graphs && resolver.has_effects,
            resolver.sharing,
        ));
    }
    for (case, learned) in spec.cases.iter_mut().zip(learned) {
        (case.first_use_of_code, case.uses_kernels, case.reads_last_status, case.needs_its_call, case.paths) = learned;
    }
    spec.cases
        .iter_mut()
        .zip(concurrent)
        .for_each(|(case, found)| (case.is_concurrent, case.looks_ahead, case.sharing) = found);
    spec
}

/// When an expression is evaluated, which decides what it can see.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EvaluatedWhile {
    /// `where` and `devices`: params only.
    Expanding,
    /// `environment`: params and `dev`.
    Launching,
    /// Params' values, `requires` and `known`: params and facts.
    Starting,
    Running,
}

struct Resolver<'a> {
    spec: &'a Spec,
    case: &'a CaseDef,
    diagnostics: &'a mut Diagnostics,
    stage: EvaluatedWhile,
    /// By `given` and `let`.
    defined: HashSet<Name>,
    /// Of the enclosing `each`es.
    counters: Vec<Name>,
    /// Whether a `call` may have run.
    called: bool,
    /// A call's arguments do not see those of the previous one.
    in_arguments: bool,
    used_params: HashSet<Name>,
    first_use_of_code: Option<Span>,
    uses_kernels: bool,
    is_concurrent: bool,
    has_graphs: bool,
    has_effects: bool,
    has_marks: bool,
    sharing: Sharing,
    /// Whether the step stands inside a `process`.
    is_abroad: bool,
    reads_last_status: bool,
    /// Those of its `check` steps.
    check_names: Vec<Name>,
    /// Whether some `call` takes the case's `expect`.
    expectation_used: bool,
    /// What it gives where the name of a file is wanted.
    file_names: Vec<Expr>,
}

impl Resolver<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.add(diagnostic);
    }

    fn case(&mut self) {
        let case = self.case;
        case.filters.iter().for_each(|filter| self.value(filter));
        if let Devices::Count(count) = &case.devices {
            self.value(count);
        }
        self.environment(&case.environment);
        self.stage = EvaluatedWhile::Starting;
        for (index, axis) in case.axes.iter().enumerate() {
            let taken = if index < case.own_axes { &axis.choices[..] } else { &axis.choices[..1] };
            taken.iter().for_each(|choice| self.value(&choice.value));
        }
        case.requires.iter().for_each(|condition| self.value(condition));
        case.threads.iter().for_each(|count| self.value(count));
        case.known.iter().for_each(|(condition, _)| self.value(condition));
        self.stage = EvaluatedWhile::Running;
        case.given.iter().for_each(|binding| self.define(&binding.name));
        case.given.iter().for_each(|binding| self.value(&binding.value));
        for steps in [&case.setup, &case.before, &case.steps] {
            self.steps(steps);
        }
        if self.called {
            self.steps(&case.then);
        }
        self.steps(&case.after);
        self.unused();
        undefined::steps_left_out(self.spec, case, self.diagnostics);
    }

    /// It is evaluated before there is a process, so it sees nothing that steps have named.
    fn environment(&mut self, variables: &[std::sync::Arc<super::Binding>]) {
        let stage = std::mem::replace(&mut self.stage, EvaluatedWhile::Launching);
        let outer = (std::mem::take(&mut self.defined), std::mem::take(&mut self.called));
        variables.iter().for_each(|variable| self.value(&variable.value));
        (self.stage, (self.defined, self.called)) = (stage, outer);
    }

    /// Reports what the case states and nothing would ever test.
    fn unused(&mut self) {
        let case = self.case;
        for (condition, known) in case.known.iter().filter(|(_, known)| known.bug.is_none()) {
            let Within::Check(name) = &known.within else { continue };
            let standing = StandingCheck::all().filter(|check| check.can_be_waived()).map(StandingCheck::name);
            let names =
                Vec::from_iter(self.check_names.iter().map(|name| &**name).chain(standing.map(|name| name as &str)));
            if !names.contains(&name.as_str()) {
                let error = Diagnostic::error(condition.span, format!("this case has no check named `{name}`"));
                let error = error.advise("name a check of every case, or give a `check` step this `name`");
                self.diagnostics.add(error.suggest(name, names));
            }
        }
        if let Some(expect) = case.expect.as_ref().filter(|_| !self.called) {
            let error = Diagnostic::error(expect.span, "this case has no `call` for its `expect` to apply to");
            self.report(error.advise("add `call` to its steps"));
        } else if let Some(expect) = case.expect.as_ref().filter(|_| !self.expectation_used) {
            self.report(Diagnostic::warning(expect.span, "every `call` has an `expect` of its own, so this is unused"));
        } else if let Some(change) = case.changes.first().filter(|_| !self.called) {
            self.report(Diagnostic::warning(change.value.span, "this case has no `call` for its `args` to change"));
        } else if case.has_no_steps() {
            self.report(Diagnostic::warning(case.span, format!("`{}` has no steps, so it tests nothing", case.name)));
        }
        for axis in &case.axes[..case.own_axes] {
            let varies = case.kind != CaseKind::Valid || axis.choices.len() > 1 || self.spec.cases.len() == 1;
            if varies && !self.used_params.contains(&axis.name.name) && self.diagnostics.errors() == 0 {
                let message = format!("the param `{}` is never used in `{}`", axis.name.name, case.name);
                let help = "use it or remove it: its values all give the same case";
                self.report(Diagnostic::warning(axis.name.span, message).advise(help));
            }
        }
    }

    fn define(&mut self, name: &Ident) {
        if let Some(axis) = self.case.axis(&name.name).map(|at| &self.case.axes[at]) {
            let error = Diagnostic::error(name.span, format!("`{}` is already the name of a param", name.name));
            self.report(error.related(axis.name.span, "the param").advise("choose another name"));
        }
        self.defined.insert(name.name.clone());
    }

    fn steps(&mut self, steps: &[Step]) {
        steps.iter().for_each(|step| self.step(step));
    }

    fn step(&mut self, step: &Step) {
        match &step.kind {
            StepKind::Call { changes, expect, effect } => self.call(changes, expect.as_ref(), effect.as_ref()),
            StepKind::Do { action, expect, skip_on, effect } => {
                self.action(action, expect.is_some() || !skip_on.is_empty());
                expect.iter().for_each(|expect| self.expect(expect));
                effect.iter().for_each(|effect| self.effect(effect));
            }
            StepKind::Let(bindings) => {
                for binding in bindings {
                    self.value(&binding.value);
                    self.define(&binding.name);
                }
            }
            StepKind::Check { condition, name } => {
                self.check_names.extend(name.clone());
                self.value(condition)
            }
            StepKind::Effect(effect) => self.effect(effect),
            StepKind::For { counter, count, steps } => {
                self.value(count);
                self.define(counter);
                // A later round sees what an earlier one named. The dry run finds a use that comes too soon.
                step.walk(&mut |inner| match &inner.kind {
                    StepKind::Let(bindings) => bindings.iter().for_each(|binding| self.define(&binding.name)),
                    StepKind::Call { .. } => self.called = true,
                    StepKind::Do { .. }
                    | StepKind::Check { .. }
                    | StepKind::Effect(_)
                    | StepKind::For { .. }
                    | StepKind::If { .. } => {}
                    StepKind::Aside(aside) => aside.name.iter().for_each(|name| self.define(name)),
                });
                self.steps(steps);
            }
            StepKind::If { condition, steps } => {
                self.value(condition);
                self.steps(steps);
            }
            StepKind::Aside(Aside { venue: Venue::Process { environment }, name, steps }) => {
                self.environment(environment);
                let outer = (std::mem::replace(&mut self.is_abroad, true), self.defined.clone());
                self.steps(steps);
                (self.is_abroad, self.defined) = outer;
                name.iter().for_each(|name| self.define(name));
                (self.is_concurrent, self.sharing.has_processes) = (true, true);
            }
            StepKind::Aside(aside) => {
                aside.venue.setting().into_iter().for_each(|setting| self.value(setting));
                self.steps(&aside.steps);
                aside.name.iter().for_each(|name| self.define(name));
                self.is_concurrent |= aside.name.is_some();
            }
        }
    }

    fn call(&mut self, changes: &[Change], expect: Option<&Expect>, effect: Option<&Expr>) {
        let (Some(api), case) = (self.spec.api, self.case) else { return };
        self.spec.api.into_iter().for_each(|api| self.ask_about_release(api, self.spec.args_span));
        self.in_arguments = true;
        case.through.iter().for_each(|pointer| self.value(pointer));
        self.arguments(api, &case.changes, changes);
        if case.kind == CaseKind::Negative {
            self.arguments(api, &[], changes);
        }
        self.expectation_used |= expect.is_none();
        expect.or(case.expect.as_ref()).iter().for_each(|expect| self.expect(expect));
        self.in_arguments = false;
        self.called = true;
        match effect.or(case.effect.as_deref()) {
            Some(effect) => self.effect(effect),
            None if case.kind == CaseKind::Valid && api.writes_memory() && !describes_effects(case) => {
                let warning = Diagnostic::warning(
                    case.span,
                    format!("`{}` writes memory, and the spec has no `effect`", api.name),
                );
                self.report(warning.advise("say what it writes, or `effect: []` if this call writes nothing"));
            }
            None => {}
        }
    }

    fn arguments(&mut self, api: &Function, of_case: &[Change], of_step: &[Change]) {
        let mut missing = Vec::new();
        for (index, param) in api.params.iter().enumerate() {
            let (whole, partial) = self.spec.argument(index, of_case.iter().chain(of_step));
            self.file_names.extend(whole.filter(|_| param.role.kind == RoleKind::Path).cloned());
            match whole {
                Some(value) => self.typed_value(value, param.ty),
                None => missing.push(format!("`{}`", param.name)),
            }
            for change in partial {
                for part in &change.path {
                    if let Part::Index(index) = part {
                        self.value(index);
                    }
                }
                match shapes::follow(param.ty, &change.path, self.diagnostics) {
                    Some(ty) => self.typed_value(&change.value, ty),
                    None => self.value(&change.value),
                }
            }
        }
        // A misspelled argument has been reported already, and is likely the one that is missing.
        if !missing.is_empty() && !self.diagnostics.has(DiagnosticKind::UnknownArgument) {
            let message = format!("`args` is missing {}", missing.join(", "));
            self.report(Diagnostic::error(self.spec.args_span, message).note(api.signature()));
        }
    }

    fn typed_value(&mut self, value: &Expr, ty: crate::catalog::Type) {
        self.value(value);
        shapes::fields(value, ty, self.diagnostics);
    }

    fn expect(&mut self, expect: &Expect) {
        for entry in &expect.entries {
            entry.condition.iter().for_each(|condition| self.value(condition));
            if let Wanted::Computed(code) = &entry.wanted {
                self.value(code);
            }
        }
    }

    fn ask_about_release(&mut self, function: &crate::catalog::Function, span: Span) {
        let Some((family, param)) = function.seems_to_release() else { return };
        let message =
            format!("`{}` seems to release `{param}`, and the clean-up would release it again", function.name);
        let help = format!(
            "under `meanings`, give it `releases: {{{family}: {param}}}`; or if it does not, a role for `{param}`"
        );
        self.report(Diagnostic::warning(span, message).of_kind(DiagnosticKind::Declaration).help(help));
    }

    fn misplaced(&mut self, span: Span, message: &str, help: &str) {
        self.report(Diagnostic::error(span, message).advise(help));
    }
}

fn describes_effects(case: &CaseDef) -> bool {
    let mut found = false;
    for step in case.steps.iter().chain(case.then.iter()) {
        step.walk(&mut |step| found |= matches!(step.kind, StepKind::Effect(_) | StepKind::Do { effect: Some(_), .. }));
    }
    found
}
