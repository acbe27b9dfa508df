//! Lowers the steps that are functions of the language: those of the host to actions, and those of a stream to tasks.

use std::sync::Arc;

use super::Evaluator;
use super::builtins::{as_type, word};
use crate::catalog::Computation;
use crate::language::plan::{Action, Enqueue, Expectation, Flow, GATE, Halt, Phase, Task, Value};
use crate::language::spec::expr::{Expr, HostStep, StreamStep, Work};
use crate::language::spec::{Span, limits};

impl Evaluator<'_> {
    pub(super) fn host_step(&mut self, step: HostStep, args: &[Expr], span: Span) -> Flow<()> {
        match step {
            HostStep::Write => {
                let fill = self.fill(&args[0], None, &args[1], [&args[2], &args[3]])?;
                self.machine.act(Action::Write(fill), span)
            }
            HostStep::Open => {
                let gate = self.eval_then(&args[0], gate)?;
                self.machine.act(Action::OpenGate(gate), span)
            }
            HostStep::Wait => {
                let gate = self.eval_then(&args[0], gate)?;
                self.machine.act(Action::WaitAtGate(gate), span)
            }
            HostStep::Join => self.join(&args[0], span),
            HostStep::Verify => {
                let given = self.eval(&args[0])?;
                let buffers = if let Value::List(items) = given { items } else { Arc::from([given]) };
                buffers.iter().try_for_each(|buffer| self.machine.act(Action::Verify(buffer.clone().pointer()?), span))
            }
        }
    }

    /// Gives whether it succeeded.
    pub(super) fn stream_step(
        &mut self,
        step: StreamStep,
        args: &[Expr],
        expectation: Expectation,
        span: Span,
    ) -> Flow<Value> {
        let stream = self.stream(&args[0])?;
        let task = match step {
            StreamStep::Delay => Task::Delay { milliseconds: self.eval_then(&args[1], delay)? },
            StreamStep::Mark => Task::Mark { number: 0 },
            StreamStep::Hold => Task::Hold { gate: self.eval_then(&args[1], gate)? },
        };
        self.enqueue(stream, task, expectation, span)
    }

    /// Gives whether it succeeded.
    pub(super) fn launch(&mut self, work: Work, args: &[Expr], expectation: Expectation, span: Span) -> Flow<Value> {
        let (stream, dst) = (self.stream(&args[0])?, self.eval_then(&args[1], Value::pointer)?);
        let source = match work.computes() {
            Computation::Fill { .. } => self.eval_then(&args[2], word)?,
            Computation::Map(_) => self.eval_then(&args[2], Value::pointer)?,
        };
        let task = Task::Launch { work, dst, source, count: self.size(&args[3])? };
        if self.phase == Phase::Testing && self.instance.spec.api.is_none() {
            self.names.note_api_call();
        }
        self.enqueue(stream, task, expectation, span)
    }

    pub(super) fn stream(&mut self, expr: &Expr) -> Flow<Value> {
        self.eval_then(expr, |stream| as_type(stream, "hipStream_t"))
    }

    fn enqueue(&mut self, stream: Value, mut task: Task, expectation: Expectation, span: Span) -> Flow<Value> {
        self.budget.call(&[])?;
        let cue = self.cue(span)?.unwrap_or_default();
        if let Task::Mark { number } = &mut task {
            *number = cue.mark;
        }
        let is_for_later = cue.keeps.is_some();
        if is_for_later && let Some(effect) = task.effect()? {
            self.keep(&cue, effect, span)?;
        }
        Ok(self.machine.enqueue(Enqueue { stream, task, expectation, is_for_later }, span)?.succeeded)
    }
}

fn delay(value: Value) -> Flow<Value> {
    let value = if let Value::Float(float) = value { Value::Int(float.ceil() as i128) } else { value }.size()?;
    match value.number() {
        Some(milliseconds) if milliseconds > limits::DELAY_MILLISECONDS.into() => Err(Halt::out_of_range(format!(
            "{milliseconds} ms is over the delay limit of {} ms",
            limits::DELAY_MILLISECONDS
        ))),
        _ => Ok(value),
    }
}

fn gate(value: Value) -> Flow<Value> {
    if value.scalar_type() == Some(GATE) { Ok(value) } else { Err(value.is_not("a gate").advise("`gate()` makes one")) }
}
