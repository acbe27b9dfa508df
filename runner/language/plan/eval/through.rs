//! Calls that go through a pointer which the runtime gave, in place of the function that its library exports.

use super::Evaluator;
use crate::catalog::{Function, cuda};
use crate::language::plan::{Action, Expectation, Fact, Flow, Halt, Reason, Value};
use crate::language::spec::expr::{Expr, ExprKind, Operator};

impl Evaluator<'_> {
    /// `through(pointer, call)`. Gives the call's value, and whether it succeeded.
    pub(super) fn call_through(&mut self, args: &[Expr], expectation: Option<Expectation>) -> Flow<(Value, Value)> {
        let ExprKind::Hip(function, own) = &args[1].kind else {
            return Err(self.reported(Halt::mistyped("this is no call of a HIP function")));
        };
        self.hip_call(function, own, Some(&args[0]), expectation, args[1].span)
    }

    /// The address at which a function is to be called, if the spec gives one. A null one fails the case, since it is
    /// the runtime's answer.
    pub(super) fn entry_point(&mut self, function: &Function, written: Option<&Expr>) -> Flow<Option<Value>> {
        let Some(written) = written else { return Ok(None) };
        if self.machine.fact(Fact::Nvidia)?.truth()? == Some(true) && !cuda::has_entry_point(function) {
            return Err(Reason::Skip(cuda::no_entry_point(function)).into());
        }
        let pointer = self.eval_then(written, Value::pointer)?;
        if pointer.buffer().is_some() {
            let error = pointer.is_not("the address of a function").advise("`hipGetProcAddress` gives one");
            return Err(error.at(written.span));
        }
        let condition = pointer.apply(Operator::NotEqual, &Value::Null)?;
        if condition.truth()? != Some(true) {
            let text = format!("{} != null", self.instance.spec.sources.quote(written.span));
            self.machine.act(Action::Check { condition, name: None, text, sides: Vec::new() }, written.span)?;
        }
        Ok(Some(pointer))
    }
}
