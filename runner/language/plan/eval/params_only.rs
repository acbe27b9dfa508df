//! Evaluates `where`, `devices` and `environment`, which may see params and constants but no machine.

use std::sync::Arc;

use super::{Evaluator, Pass};
use crate::catalog::{Constant, Field, Function, Record};
use crate::language::plan::{
    Action, Allocation, Buffer, Call, Called, Enqueue, Fact, Flow, Halt, Instance, Machine, Provision, Value,
};
use crate::language::spec::Span;
use crate::language::spec::expr::Expr;

pub(in crate::language::plan) fn on_params(instance: Instance<'_>, expr: &Expr) -> Flow<Value> {
    on_params_and_devices(instance, expr, 0)
}

/// `dev` then has so many numbers, from 0 on.
pub(in crate::language::plan) fn on_params_and_devices(instance: Instance<'_>, expr: &Expr, count: u32) -> Flow<Value> {
    Evaluator::new(instance, Pass::Case, &mut NoMachine(Vec::from_iter(0..count))).eval(expr)
}

struct NoMachine(Vec<u32>);

fn refuse<T>() -> Flow<T> {
    Err(Halt::mistyped("`where`, `devices` or `environment` uses this value, which depends on facts or calls")
        .advise("ids are the same on every machine; use `requires` to skip a case on some"))
}

impl Machine for NoMachine {
    fn foresight(&self) -> Option<super::super::Assumed> {
        None
    }

    fn devices(&self) -> &[u32] {
        &self.0
    }

    fn reach(&mut self, _: &'static Function) -> Flow<()> {
        refuse()
    }

    fn reach_field(&mut self, _: &'static Record, _: &'static Field) -> Flow<()> {
        refuse()
    }

    fn constant(&mut self, constant: &'static Constant) -> Flow<i128> {
        Ok(constant.value)
    }

    fn fact(&mut self, _: Fact) -> Flow<Value> {
        refuse()
    }

    fn provide(&mut self, _: Provision, _: Span) -> Flow<Value> {
        refuse()
    }

    fn allocate(&mut self, _: Allocation, _: Span) -> Flow<Arc<Buffer>> {
        refuse()
    }

    fn call(&mut self, _: &Call, _: Span) -> Flow<Called> {
        refuse()
    }

    fn enqueue(&mut self, _: Enqueue, _: Span) -> Flow<Called> {
        refuse()
    }

    fn act(&mut self, _: Action, _: Span) -> Flow<()> {
        refuse()
    }
}
