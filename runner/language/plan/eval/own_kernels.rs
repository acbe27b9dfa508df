//! Lowers the launch of a spec's own kernel to what a compiler makes of `<<<...>>>`: `hipLaunchKernel` of a host symbol.
//! So the kernel sees the variables that `host_symbol` names, and all that follows a plan needs to know only of calls.

use std::sync::Arc;

use super::{Evaluator, Label};
use crate::catalog::{self, KernelParam, Type};
use crate::language::plan::{
    ADDRESS, Action, Artifact, Call, Class, Expectation, Fact, Flow, Halt, Output, Phase, Reason, Scope, Value,
};
use crate::language::spec::Span;
use crate::language::spec::expr::{Expr, ExprKind, Ident};

const LAUNCH: &str = "hipLaunchKernel";
const CANNOT_RUN: &str = "needs a GPU to run the spec's own kernels";

impl Evaluator<'_> {
    /// A runtime loads a kernel at its first use, and may wait for streams or break a capture to do so.
    pub(super) fn load_own_kernels(&mut self) -> Flow<()> {
        let case = self.instance.case;
        let (Some(code), Some(span)) = (&case.code, case.first_use_of_code) else { return Ok(()) };
        let load = |evaluator: &mut Self| evaluator.build(Artifact::Loaded { code: code.clone() }, span).map(drop);
        let loaded = match &self.machine.devices().to_vec()[..] {
            [_] => load(self),
            all => all.iter().try_for_each(|&it| self.inside(Scope::Device(Value::Int(it.into())), span, load)),
        };
        loaded.map_err(|halt| halt.at(span))
    }

    /// `args` are those of `Builtin::LaunchOwn`. Gives whether it succeeded.
    pub(super) fn launch_own_kernel(&mut self, args: &[Expr], expectation: Expectation, span: Span) -> Flow<Value> {
        let [stream, Expr { kind: ExprKind::Text(name), .. }, grid, block, shared, arguments @ ..] = args else {
            return Err(self.reported(Halt::mistyped("this launch has no kernel")));
        };
        let code = self.instance.case.code.as_ref().filter(|code| code.may_have(name));
        let code = code.ok_or_else(|| self.reported(Halt::mistyped("there is no such kernel")))?;
        let params = code.params(name);
        let stream = self.stream(stream)?;
        let mut passed = Vec::with_capacity(arguments.len());
        for (index, argument) in arguments.iter().enumerate() {
            let param = params.and_then(|params| params.get(index));
            let output = self.relabelled(Label::Argument("argument"), |it| it.kernel_argument(argument, param));
            passed.push(output.map_err(|halt| match param {
                Some(param) => {
                    halt.amend(|error| error.note(format!("for `{}` of the kernel `{name}`", param.written)))
                }
                None => halt,
            })?);
        }
        let passed = if passed.is_empty() { Value::Null } else { Value::List(passed.into()) };
        let (grid, block, shared) = (self.dimensions(grid)?, self.dimensions(block)?, self.size(shared)?);
        let kernel = self.build(Artifact::Symbol { code: code.clone(), name: (**name).into() }, span)?;
        let condition = self.machine.fact(Fact::Kernels)?;
        if condition.truth()? != Some(true) {
            self.machine.act(Action::Require { condition, reason: CANNOT_RUN.to_owned() }, span)?;
        }
        if self.phase == Phase::Testing && self.instance.spec.api.is_none() {
            self.names.note_api_call();
        }
        self.call_launch(vec![kernel, grid, block, passed, shared, stream], expectation, span)
    }

    /// One item of `hipLaunchKernel`'s list: a value of the parameter's type, which is passed by address.
    fn kernel_argument(&mut self, expr: &Expr, param: Option<&KernelParam>) -> Flow<Value> {
        let declared = param.and_then(|param| param.ty);
        let (start, ty) = if let ExprKind::Out(value, Some(ty)) = &expr.kind {
            if let Some(declared) = declared.filter(|declared| declared.size() != ty.size()) {
                return Err(Halt::mistyped(format!("the kernel takes `{declared}` here, not `{ty}`")).at(expr.span));
            }
            (self.eval_as(value, *ty)?, *ty)
        } else if let Some(ty) = declared {
            (self.eval_as(expr, ty)?, ty)
        } else {
            let value = self.eval(expr)?;
            if param.is_some() || value.class() != Class::Address {
                let error = Halt::mistyped("only a compiler can tell the type of this parameter");
                let help = "write `out(x, type)`, with a C type that has its layout; `declare` can define a struct";
                return Err(error.advise(help).at(expr.span));
            }
            let ty = value.scalar_type().filter(|ty| matches!(ty, Type::Handle(_))).unwrap_or(ADDRESS);
            (value, ty)
        };
        if matches!(start, Value::Output(_) | Value::Text(_)) || start.holds_an_output() {
            return Err(start.is_not("a value that the device can use").advise("pass a buffer").at(expr.span));
        }
        Ok(Value::Output(Arc::new(Output { start: Some(start), element: Some(ty) })))
    }

    /// A `dim3` from one number, or from a list or map of up to three. As in C++, those left out are 1.
    fn dimensions(&mut self, expr: &Expr) -> Flow<Value> {
        let axes = ["x", "y", "z"].map(|name| Ident { name: name.into(), span: expr.span });
        self.eval_then(expr, |value| {
            let mut given = if let Value::Map(entries) = &value {
                entries.to_vec()
            } else if let Value::List(items) = &value
                && (1..=axes.len()).contains(&items.len())
            {
                axes.iter().cloned().zip(items.iter().cloned()).collect()
            } else if value.class() == Class::Integer {
                vec![(axes[0].clone(), value)]
            } else if value.class() == Class::Struct {
                return Ok(value);
            } else {
                return Err(value.is_not("a number, or a list of up to three"));
            };
            let missing = Vec::from_iter(axes.iter().filter(|axis| !given.iter().any(|(it, _)| it.name == axis.name)));
            given.extend(missing.into_iter().map(|axis| (axis.clone(), Value::Int(1))));
            super::builtins::as_type(Value::Map(given.into()), "dim3")
        })
    }

    /// Gives whether it succeeded.
    fn call_launch(&mut self, args: Vec<Value>, expectation: Expectation, span: Span) -> Flow<Value> {
        let function =
            catalog::function(LAUNCH).ok_or_else(|| Reason::Broken(format!("the catalog has no {LAUNCH}")))?;
        self.machine.reach(function)?;
        let args = args.into_iter().zip(&function.params).map(|(arg, param)| arg.convert(param.ty));
        let args = args.collect::<Flow<Vec<_>>>()?;
        self.budget.call(&args)?;
        Ok(self
            .machine
            .call(&Call { function, args, expectation, under_test: false, label: None, through: None }, span)?
            .succeeded)
    }
}
