//! Holds one pass of a case to the limits on its work.

use crate::language::plan::{Flow, Halt, Value};
use crate::language::spec::expr::{Builtin, ExprKind};
use crate::language::spec::{Step, StepKind, limits};

/// The memory that it takes to keep an argument which is passed by address, besides the argument's own bytes.
const BLOCK_OVERHEAD: usize = 128;

/// What a pass has spent so far, of each thing that has a limit.
#[derive(Clone, Default)]
pub(super) struct Spending {
    /// List items and loop rounds.
    work: usize,
    steps: usize,
    calls: usize,
    asides: usize,
    processes: usize,
    argument_bytes: usize,
    buffer_bytes: u64,
}

fn spend(spent: &mut usize, more: usize, limit: usize, what: &str) -> Flow<()> {
    *spent = spent.saturating_add(more);
    if *spent > limit { Err(Halt::over_limit(format!("the case is over the limit of {limit} {what}"))) } else { Ok(()) }
}

impl Spending {
    /// Checks the length of a list or loop before it starts.
    pub fn rounds(&mut self, count: &Value) -> Flow<usize> {
        let count = count.clone().size()?.settled()? as usize;
        if count > limits::LENGTH {
            return Err(Halt::over_limit(format!(
                "{count} is over the list and loop length limit of {}",
                limits::LENGTH
            )));
        }
        spend(&mut self.work, count, limits::WORK, "list items and loop rounds").map(|()| count)
    }

    /// Refuses at once a loop that is sure to go over a limit before it ends.
    pub fn foresee(&self, rounds: usize, steps: &[Step]) -> Flow<()> {
        let is_a_call = |step: &&Step| match &step.kind {
            StepKind::Do { action, .. } => {
                matches!(
                    action.kind,
                    ExprKind::Hip(..)
                        | ExprKind::Builtin(Builtin::Stream(_) | Builtin::Launch(_) | Builtin::LaunchOwn, _)
                )
            }
            StepKind::Call { .. } => true,
            StepKind::Let(_)
            | StepKind::Check { .. }
            | StepKind::Effect(_)
            | StepKind::For { .. }
            | StepKind::If { .. }
            | StepKind::Aside(_) => false,
        };
        spend(&mut { self.calls }, rounds * steps.iter().filter(is_a_call).count(), limits::CALLS, "calls")?;
        spend(&mut { self.steps }, rounds * steps.len(), limits::STEPS, "steps")
    }

    pub fn steps(&mut self, count: usize) -> Flow<()> {
        spend(&mut self.steps, count, limits::STEPS, "steps")
    }

    pub fn aside(&mut self) -> Flow<()> {
        spend(&mut self.asides, 1, limits::ASIDES, "threads and callbacks")
    }

    pub fn process(&mut self) -> Flow<()> {
        spend(&mut self.processes, 1, limits::PROCESSES, "processes")
    }

    pub fn call(&mut self, args: &[Value]) -> Flow<()> {
        spend(&mut self.calls, 1, limits::CALLS, "calls")?;
        let kept = args.iter().map(bytes_behind).filter(|&bytes| bytes > 0).map(|bytes| bytes + BLOCK_OVERHEAD);
        spend(&mut self.argument_bytes, kept.sum(), limits::ARGUMENT_BYTES, "bytes of arguments")
    }

    pub fn buffer(&mut self, bytes: u64) -> Flow<()> {
        self.buffer_bytes = self.buffer_bytes.saturating_add(bytes);
        if self.buffer_bytes > limits::MEMORY {
            let limit = limits::MEMORY >> 30;
            return Err(Halt::over_limit(format!("these buffers are over the memory limit of {limit} GiB per case")));
        }
        Ok(())
    }
}

/// About how much memory an argument needs besides the register or the stack that passes it.
fn bytes_behind(value: &Value) -> usize {
    match value {
        Value::List(items) => items.iter().map(|item| bytes_behind(item).max(8)).sum(),
        Value::Text(text) => text.len() + 1,
        Value::Struct(own) => own.record.size + own.fields.iter().map(|(_, field)| bytes_behind(field)).sum::<usize>(),
        Value::Output(output) => output.element.map_or(8, |element| element.size()) * output.length().unwrap_or(1),
        Value::Null
        | Value::Bool(_)
        | Value::Int(_)
        | Value::Float(_)
        | Value::Kind(_)
        | Value::Term(_)
        | Value::Buffer(_)
        | Value::Map(_)
        | Value::Written(_)
        | Value::Unreadable(_) => 0,
    }
}
