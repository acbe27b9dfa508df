//! Resolves an expression in each of its three roles: a value, an action, and an effect.

use super::{EvaluatedWhile, Resolver, shapes};
use crate::language::spec::expr::{
    Allocator, Builtin, EffectKind, Expr, ExprKind, HostStep, Name, ORDER_CHECK, Pure, Query, StreamStep, Word,
    limit_named, predefined_names,
};
use crate::language::spec::{Diagnostic, Span};

const NO_FACTS: &str = "`where` and `devices` depend on params only, never on facts or calls";
const NO_RUNTIME: &str = "`environment` is set before the runtime loads, so it depends on params and `dev` only";
const USE_AN_AXIS: &str = "make the value an axis, and let `requires` skip the cases that do not apply";
const USE_REQUIRES: &str = "ids are the same on every machine; use `requires` to skip a case on some";

/// The kinds of expression that can only have a value, and so are never a step or an effect.
macro_rules! plain_value {
    () => {
        ExprKind::Null
            | ExprKind::Bool(_)
            | ExprKind::Int(_)
            | ExprKind::Float(_)
            | ExprKind::Text(_)
            | ExprKind::Output
            | ExprKind::Map(_)
            | ExprKind::Not(_)
            | ExprKind::Negate(_)
            | ExprKind::Binary(..)
            | ExprKind::Field(..)
            | ExprKind::Index(..)
            | ExprKind::Out(..)
            | ExprKind::SizeOf(_)
            | ExprKind::Has(_)
    };
}

impl Resolver<'_> {
    pub(super) fn value(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Name(name) => return self.name(name, expr.span),
            ExprKind::Each { .. } => return self.each(expr, Self::value),
            ExprKind::Effect(..) => {
                let help = "put it under `effect:`; to store into host memory now, use `write`";
                self.misplaced(expr.span, "an effect only describes memory, and cannot stand here", help);
            }
            ExprKind::Builtin(Builtin::Pure(Pure::Path), args) => self.file_names.extend_from_slice(args),
            ExprKind::Builtin(Builtin::Pure(_), _) => {}
            ExprKind::Hip(..) | ExprKind::Builtin(..) | ExprKind::Has(_) if self.stage == EvaluatedWhile::Expanding => {
                self.misplaced(expr.span, NO_FACTS, USE_REQUIRES);
            }
            ExprKind::Hip(..) | ExprKind::Builtin(..) | ExprKind::Has(_) if self.stage == EvaluatedWhile::Launching => {
                self.misplaced(expr.span, NO_RUNTIME, USE_AN_AXIS);
            }
            ExprKind::Builtin(Builtin::Query(Query::FileText), args) => self.file_names.extend_from_slice(args),
            ExprKind::Builtin(Builtin::Through, args)
                if !matches!(args[1].kind, ExprKind::Hip(..) | ExprKind::Invalid) =>
            {
                let help = "for the function under test, give the spec or the case the key `through`";
                return self.misplaced(args[1].span, "`through` needs a call of a HIP function", help);
            }
            ExprKind::Builtin(Builtin::Launch(work), _) => {
                self.launch_of_built_in(*work, expr.span);
                self.has_effects = true;
            }
            ExprKind::Builtin(Builtin::Stream(StreamStep::Mark), _) if self.is_abroad => {
                self.misplaced(expr.span, "a `mark` in another process would not be judged", "test its order by bytes");
            }
            ExprKind::Builtin(Builtin::Stream(StreamStep::Mark), _) => {
                self.has_marks = true;
                self.check_names.push(ORDER_CHECK.into());
            }
            ExprKind::Builtin(Builtin::Query(Query::HostSymbol), args) => self.host_symbol(&args[0]),
            ExprKind::Builtin(Builtin::LaunchOwn, args) => self.launch_of_own_kernel(args),
            ExprKind::Builtin(Builtin::Host(HostStep::Wait | HostStep::Join), _) => self.is_concurrent = true,
            ExprKind::Builtin(Builtin::Allocate(Allocator::View), _) => self.sharing.has_views = true,
            ExprKind::Hip(function, args) => {
                self.has_graphs |= function.makes_graphs();
                self.ask_about_release(function, expr.span);
                self.reads_last_status |= function.last_error == crate::catalog::LastError::ClearsStatus;
                for (arg, param) in args.iter().zip(&function.params) {
                    shapes::fields(arg, param.ty, self.diagnostics);
                    self.file_names.extend((param.role.kind == crate::catalog::RoleKind::Path).then(|| arg.clone()));
                }
            }
            plain_value!()
            | ExprKind::Invalid
            | ExprKind::List(_)
            | ExprKind::Conditional { .. }
            | ExprKind::Builtin(..) => {}
        }
        expr.children().into_iter().for_each(|child| self.value(child));
    }

    fn each(&mut self, expr: &Expr, role: impl FnOnce(&mut Self, &Expr)) {
        if let ExprKind::Each { counter, count, body } = &expr.kind {
            self.value(count);
            self.counters.push(counter.name.clone());
            role(self, body);
            self.counters.pop();
        }
    }

    /// A step's expression has to do something: one that only has a value would test nothing.
    pub(super) fn action(&mut self, expr: &Expr, judged: bool) {
        match &expr.kind {
            ExprKind::Builtin(Builtin::On, args) => {
                self.value(&args[0]);
                self.action(&args[1], judged);
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                self.value(condition);
                self.action(then, judged);
                self.action(otherwise, judged);
            }
            ExprKind::Invalid
            | ExprKind::Effect(..)
            | ExprKind::Hip(..)
            | ExprKind::Builtin(Builtin::Stream(_) | Builtin::Launch(_) | Builtin::LaunchOwn | Builtin::Through, _) => {
                self.value(expr)
            }
            _ if judged => {
                let help = "write the call itself after `do:`, or `call` for the function under test";
                self.misplaced(expr.span, "`expect` and `skip_on` need a HIP call to apply to", help);
            }
            ExprKind::Each { .. } => self.each(expr, |resolver, body| resolver.action(body, false)),
            ExprKind::List(items) => items.iter().for_each(|item| self.action(item, false)),
            ExprKind::Builtin(Builtin::Host(_) | Builtin::Allocate(_), _) => self.value(expr),
            ExprKind::Name(name) => {
                let error = Diagnostic::error(expr.span, format!("unknown step `{name}`"));
                let help = self.spec.lexicon.function(name).map(|_| format!("call it: `{name}(...)`"));
                self.report(error.suggest(name, ["call"]).help(help));
            }
            plain_value!() | ExprKind::Builtin(..) => {
                self.misplaced(expr.span, "this step does nothing", "to test a condition, write `check:` before it")
            }
        }
    }

    pub(super) fn effect(&mut self, expr: &Expr) {
        self.has_effects |= matches!(expr.kind, ExprKind::Effect(..));
        match &expr.kind {
            ExprKind::Invalid => {}
            ExprKind::Effect(_, args) => args.iter().for_each(|arg| self.value(arg)),
            ExprKind::List(items) => items.iter().for_each(|item| self.effect(item)),
            ExprKind::Each { .. } => self.each(expr, Self::effect),
            ExprKind::Conditional { condition, then, otherwise } => {
                self.value(condition);
                self.effect(then);
                self.effect(otherwise);
            }
            plain_value!() | ExprKind::Name(_) | ExprKind::Hip(..) | ExprKind::Builtin(..) => {
                let help = format!("write {}, or `[]` for none", EffectKind::choices());
                self.misplaced(expr.span, "this is not an effect", &help);
            }
        }
    }

    fn sees_arguments(&self) -> bool {
        self.called && !self.in_arguments
    }

    fn name(&mut self, name: &Name, span: Span) {
        self.sharing.carried.extend(self.is_abroad.then(|| name.clone()));
        if self.counters.contains(name) || self.defined.contains(name) {
            return;
        }
        if self.case.axis(name).is_some() {
            self.used_params.insert(name.clone());
            return;
        }
        if self.sees_arguments() && self.spec.param(name).is_some() {
            return;
        }
        match Word::named(name) {
            Some(Word::Kind(_)) => {}
            Some(Word::Returned) if !self.called => {
                self.misplaced(span, "`returned` has no value before a `call`", "use it in a later step");
            }
            Some(_) if self.stage == EvaluatedWhile::Expanding => self.misplaced(span, NO_FACTS, USE_REQUIRES),
            Some(word) if word != Word::Dev && self.stage == EvaluatedWhile::Launching => {
                self.misplaced(span, NO_RUNTIME, USE_AN_AXIS);
            }
            Some(_) => {}
            None if limit_named(name).is_some() || self.spec.lexicon.constant(name).is_some() => {}
            None => {
                let error = Diagnostic::error(span, format!("unknown name `{name}`"));
                let help = if self.diagnostics.overflowing() { None } else { self.advice(name, span) };
                self.report(error.help(help));
            }
        }
    }

    fn advice(&self, name: &str, span: Span) -> Option<String> {
        let (api, case) = (self.spec.api, self.case);
        if case.given.iter().any(|binding| &*binding.name.name == name) {
            return Some("this is evaluated before anything in `given` is made".to_owned());
        }
        if self.spec.param(name).is_some() {
            return Some(match self.in_arguments {
                true => "arguments come from params, `given` and `let`, never from other arguments".to_owned(),
                false => "a call's arguments can be read only after `call`".to_owned(),
            });
        }
        if let Some(problem) = self.spec.lexicon.obstacle_to(name) {
            return Some(problem.to_string());
        }
        if self.spec.lexicon.function(name).is_some() {
            return Some(format!("it is a function: write `{name}(...)`"));
        }
        let mut own: Vec<&str> = self.defined.iter().chain(&self.counters).map(|name| &**name).collect();
        own.sort_unstable();
        let params = case.axes.iter().map(|axis| &*axis.name.name);
        let labels = self.spec.cases[0].axes.iter().flat_map(|axis| axis.choices.iter().map(|choice| &*choice.label));
        let labels = labels.filter(|label| self.stage == EvaluatedWhile::Starting && *label != name);
        let arguments =
            api.iter().flat_map(|api| &api.params).map(|param| param.name).filter(|_| self.sees_arguments());
        let constants = self.spec.lexicon.constants().into_iter().map(|constant| constant.name);
        let predefined =
            predefined_names().chain(["true", "false", "null", "error", "any"]).map(|name| -> &str { name });
        let candidates =
            own.into_iter().chain(params).chain(labels).chain(arguments).chain(predefined).chain(constants);
        let near =
            crate::language::spec::closest(&name.replacen("cuda", "hip", 1), candidates.filter(|other| *other != name));
        self.diagnostics.sources.lost_quotes(span).or(near.map(|near| format!("did you mean `{near}`?")))
    }
}
