//! Calls of HIP functions: their arguments, changes to those, and what they should return.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::exprs::position;
use super::{Evaluator, Label, Pass};
use crate::catalog::{Code, Function, Param, RoleKind, Type};
use crate::language::plan::{Call, Expectation, Flow, Form, Halt, Output, Phase, Reason, Stated, Struct, Value};
use crate::language::spec::expr::{Expr, ExprKind, Ident};
use crate::language::spec::{Change, Diagnostic, Expect, Expected, Part, Severity, Span, Wanted};

impl Evaluator<'_> {
    /// Evaluates to a C type. A list or map that is written out takes it part by part, for exact places in messages.
    pub(super) fn eval_as(&mut self, expr: &Expr, ty: Type) -> Flow<Value> {
        match (&expr.kind, ty) {
            (ExprKind::Map(entries), Type::Record(record) | Type::Pointer { to: &Type::Record(record), .. }) => {
                let mut fields = Vec::with_capacity(entries.len());
                for (name, value) in entries {
                    let field = name.field_of(record)?;
                    let typed =
                        self.labelled(Label::Name(name.name.clone()), |evaluator| evaluator.eval_as(value, field.ty))?;
                    fields.push((field, typed.into_field(field).map_err(|halt| halt.at(value.span))?));
                }
                Ok(Value::Struct(Arc::new(Struct { record, image: None, fields })))
            }
            (ExprKind::List(items), Type::Pointer { to, .. }) if *to != Type::Void => self.list(items, Some(*to)),
            _ => self.eval_then(expr, |value| value.convert(ty)),
        }
    }

    fn argument(&mut self, function: &Function, param: &Param, whole: &Expr, changes: &[&Change]) -> Flow<Value> {
        let value = self.relabelled(Label::Argument(param.name), |evaluator| {
            changes.iter().try_fold(evaluator.eval_as(whole, param.ty)?, |value, change| {
                evaluator
                    .changed(value, param.ty, &change.path, &change.value)
                    .map_err(|halt| halt.at(change.value.span))
            })
        });
        let value = value.map(|value| if param.role.kind == RoleKind::Path { self.located(value) } else { value });
        value.map_err(|halt| {
            halt.amend(|error| error.note(format!("in the argument `{}` of {}", param.name, function.signature())))
        })
    }

    /// A copy of a typed value, with the part at the end of a path replaced.
    fn changed(&mut self, value: Value, ty: Type, path: &[Part], new: &Expr) -> Flow<Value> {
        let Some((part, rest)) = path.split_first() else { return self.eval_as(new, ty) };
        match (&value, part, ty) {
            (Value::Output(output), ..) => {
                let (Some(start), Some(element)) = (&output.start, output.element) else {
                    return Err(Halt::mistyped("`_` has no parts to change").advise("start it from a value: `out(x)`"));
                };
                let start = match (start, part) {
                    (Value::List(items), Part::Index(index)) => self.changed_item(items, element, index, rest, new)?,
                    _ => self.changed(start.clone(), element, path, new)?,
                };
                Ok(Value::Output(Arc::new(Output { start: Some(start), element: Some(element) })))
            }
            (Value::Struct(own), Part::Field(name), _) => {
                let field = name.field_of(own.record)?;
                Ok(own.with(field, self.changed(own.get(field), field.ty, rest, new)?.into_field(field)?))
            }
            (
                Value::List(items),
                Part::Index(index),
                Type::Pointer { to: element, .. } | Type::Array { of: element, .. },
            ) => self.changed_item(items, *element, index, rest, new),
            (Value::Struct(own), Part::Index(index), Type::Pointer { .. }) => {
                self.changed_item(std::slice::from_ref(&value), Type::Record(own.record), index, rest, new)
            }
            (Value::Term(term), ..) if matches!(term.ty, Type::Record(_) | Type::Array { .. }) => {
                Err(Reason::Undecided("a part of a struct that the runtime gave is changed").into())
            }
            (_, Part::Field(Ident { name, span }), _) => {
                Err(Halt::out_of_range(format!("{} has no field `{name}` to change", value.describe())).at(*span))
            }
            (_, Part::Index(index), _) => {
                Err(Halt::out_of_range(format!("{} has no items to change", value.describe())).at(index.span))
            }
        }
    }

    fn changed_item(&mut self, items: &[Value], element: Type, index: &Expr, rest: &[Part], new: &Expr) -> Flow<Value> {
        let at = self.eval_then(index, |index| position(&index, items.len()))?;
        let mut items = items.to_vec();
        items[at] = self.changed(items[at].clone(), element, rest, new)?;
        Ok(Value::List(items.into()))
    }

    pub(super) fn must_succeed(&self) -> Expectation {
        let alternatives = smallvec![(Value::Bool(true), Expected::success())];
        Expectation {
            alternatives,
            skip_on: self.instance.case.skip_on.clone(),
            lexicon: self.instance.spec.lexicon,
            span: None,
        }
    }

    pub(super) fn expectation(&mut self, expect: Option<&Expect>) -> Flow<Expectation> {
        let mut expectation = self.must_succeed();
        let Some(expect) = expect else { return Ok(expectation) };
        expectation.alternatives.clear();
        for entry in &expect.entries {
            let always = (Value::Bool(true), Some(true));
            let (condition, truth) =
                entry.condition.as_ref().map_or(Ok(always), |condition| self.condition(condition))?;
            if truth == Some(false) {
                continue;
            }
            let expected = match &entry.wanted {
                Wanted::Fixed(expected) => expected.clone(),
                Wanted::Computed(expr) => self.eval_then(expr, codes)?,
            };
            expectation.span = Some(entry.span);
            expectation.alternatives.push((truth.map_or(condition, Value::Bool), expected));
            if truth == Some(true) {
                break;
            }
        }
        if expectation.alternatives.is_empty() {
            let error = Halt::out_of_range("no entry of this `expect` is true here");
            return Err(error.advise("add a `default:` entry, or a `requires` that skips the case").at(expect.span));
        }
        Ok(expectation)
    }

    /// Any call but the step `call`. Gives its value, and whether it succeeded.
    pub(super) fn hip_call(
        &mut self,
        function: &'static Function,
        args: &[Expr],
        through: Option<&Expr>,
        expectation: Option<Expectation>,
        span: Span,
    ) -> Flow<(Value, Value)> {
        self.machine.reach(function)?;
        let through =
            self.relabelled(Label::Argument("entry"), |evaluator| evaluator.entry_point(function, through))?;
        let args = function.params.iter().zip(args).map(|(param, arg)| self.argument(function, param, arg, &[]));
        let args = args.collect::<Flow<Vec<_>>>()?;
        self.budget.call(&args)?;
        let expectation = expectation.unwrap_or_else(|| self.must_succeed());
        check_can_meet(function, &expectation)?;
        let label = self.label();
        let called =
            self.machine.call(&Call { function, through, args, expectation, under_test: false, label }, span)?;
        self.after_call(&called.succeeded, span)?;
        if self.phase == Phase::Testing && self.instance.spec.is_testing(function) {
            self.names.note_api_call();
        }
        let named = function.params.iter().zip(called.outputs);
        let mut outputs: SmallVec<[_; 2]> = named.filter_map(|(param, output)| Some((param.name, output?))).collect();
        if outputs.is_empty() || !(function.returns_code() || function.returns == Type::Void) {
            outputs.push(("returned", called.returned));
        }
        let value = match outputs.len() {
            1 => outputs.remove(0).1,
            _ => Value::Map(
                outputs.into_iter().map(|(name, value)| (Ident { name: name.into(), span }, value)).collect(),
            ),
        };
        Ok((value, called.succeeded))
    }

    /// The step `call`.
    pub(super) fn call_under_test(
        &mut self,
        changes: &[Change],
        expect: Option<&Expect>,
        effect: Option<&Expr>,
        span: Span,
    ) -> Flow<()> {
        let (spec, case) = (self.instance.spec, self.instance.case);
        let api = spec.api.ok_or_else(|| self.reported(Halt::mistyped("a scenario has no `call`")))?;
        let whole_case = self.pass == Pass::Case;
        let of_case = if whole_case { &case.changes[..] } else { &[] };
        self.names.call_hidden = true;
        let through = self.entry_point(api, case.through.as_deref())?;
        let mut args = Vec::with_capacity(api.params.len());
        for (index, param) in api.params.iter().enumerate() {
            let (whole, partial) = spec.argument(index, of_case.iter().chain(changes));
            self.names.call_hidden = true;
            let whole =
                whole.ok_or_else(|| self.reported(Halt::mistyped(format!("`args` is missing `{}`", param.name))));
            let arg = whole.and_then(|whole| self.argument(api, param, whole, &partial));
            args.push(self.survive(arg)?.unwrap_or_else(super::names::undecided));
        }
        self.names.call_hidden = true;
        let expectation = self.expectation(expect.or(case.expect.as_ref().filter(|_| whole_case)))?;
        self.names.call_hidden = false;
        check_can_meet(api, &expectation)?;
        self.budget.call(&args)?;
        let call = Call { function: api, through, args, expectation, under_test: true, label: None };
        let called = self.machine.call(&call, span)?;
        self.after_call(&called.succeeded, span)?;
        let args = called.outputs.into_iter().zip(call.args).map(|(output, arg)| output.unwrap_or(arg)).collect();
        self.note_acceptance(&called.succeeded);
        self.names.set_call(args, called.succeeded.clone(), called.returned);
        let Some(effect) = effect.or(case.effect.as_deref()) else { return Ok(()) };
        self.when(&called.succeeded, span, |evaluator| evaluator.effects(effect, Stated::WithCall))
            .map_err(|halt| unless_refused(halt, effect, api))
    }
}

/// A call of a function that returns no code counts as a success, whatever its result.
fn check_can_meet(function: &Function, expectation: &Expectation) -> Flow<()> {
    let is_a_refusal = |expected: &Expected| *expected != Expected::Any && !expected.admits(Code::SUCCESS);
    let expected = || expectation.alternatives.iter().map(|(_, expected)| expected);
    let (name, returns) = (function.name, function.returns);
    let error = if function.returns_code() {
        // HIP's errors and hipRTC's have the same numbers, which an emitted program could not tell apart.
        let mut codes = expected().flat_map(|it| if let Expected::Codes(codes) = it { &codes[..] } else { &[] });
        let Some(code) = codes.find(|&&code| Code::of_result(returns, code.number()) != Some(code)) else {
            return Ok(());
        };
        Halt::mistyped(format!("{name} returns a `{returns}`, which `{code}` is not"))
    } else if expected().any(is_a_refusal) {
        let error = Halt::mistyped(format!("{name} returns `{returns}`, and no code to expect"));
        error.advise("expect `hipSuccess`, and `check` the value of `returned` in a later step")
    } else {
        return Ok(());
    };
    Err(if let Some(span) = expectation.span { error.at(span) } else { error })
}

/// Arguments that put an effect out of range may well make the runtime refuse the call. The effect is then never
/// applied and the case simply fails, so a dry run can only warn.
fn unless_refused(halt: Box<Halt>, effect: &Expr, function: &Function) -> Box<Halt> {
    let mut reads_arguments = false;
    effect.free_names(&mut |name| reads_arguments |= function.param(name).is_some());
    if !reads_arguments || !matches!(halt.reason, Reason::Mistake { always: false, .. }) {
        return halt;
    }
    let note = "this case cannot pass: if the runtime refuses these arguments, it fails";
    halt.amend(|error| Diagnostic { severity: Severity::Warning, ..error }.note(note))
}

/// An expectation that a param or a `given` holds.
fn codes(value: Value) -> Flow<Expected> {
    let code = |value: &Value| {
        if let Value::Term(term) = value
            && let Form::Constant(constant) = term.form
            && let Some(code) = constant.code()
        {
            Ok(code)
        } else if matches!(value, Value::Term(_)) && value.is_open() {
            Err(Reason::Undecided("the code to expect depends on the runtime").into())
        } else {
            Err(value.is_not("a HIP error code"))
        }
    };
    if let Value::List(items) = &value
        && !items.is_empty()
    {
        return items.iter().map(code).collect::<Flow<_>>().map(Expected::Codes);
    }
    Ok(Expected::Codes(smallvec![code(&value)?]))
}
