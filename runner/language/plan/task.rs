//! The steps that put hipspec's own work in a stream. Like a HIP call, each gives a code, which a spec may expect.

use std::fmt::{self, Display, Formatter};

use super::effect::check_host_can_write;
use super::{Effect, Expectation, Extent, Fill, Flow, Region, Value};
use crate::catalog::Computation;
use crate::language::spec::expr::{Operator, Work};

#[derive(Clone, Debug)]
pub struct Enqueue {
    pub stream: Value,
    pub task: Task,
    pub expectation: Expectation,
    /// Whether a capture takes it, and its effect is stated apart, at each launch of that graph.
    pub is_for_later: bool,
}

impl Enqueue {
    /// What the shadow follows once it is queued.
    pub fn effect(&self) -> Flow<Option<Effect>> {
        Ok(self.task.effect()?.filter(|_| !self.is_for_later))
    }
}

#[derive(Clone, Debug)]
pub enum Task {
    Delay {
        milliseconds: Value,
    },
    /// Waits until the gate is open.
    Hold {
        gate: Value,
    },
    /// Adds its number to the log.
    Mark {
        number: usize,
    },
    /// `source` is the value that a fill stores, or the pointer that a map reads.
    Launch {
        work: Work,
        dst: Value,
        source: Value,
        count: Value,
    },
}

impl Task {
    /// The name of its step.
    pub fn name(&self) -> &'static str {
        match self {
            Task::Delay { .. } => "delay",
            Task::Hold { .. } => "hold",
            Task::Mark { .. } => "mark",
            Task::Launch { .. } => "launch",
        }
    }

    /// Whether a host function does it, so that it can write no device memory.
    pub fn runs_on_the_host(&self) -> bool {
        match self {
            Task::Delay { .. } | Task::Hold { .. } | Task::Mark { .. } => true,
            Task::Launch { work, .. } => work.runs_on_the_host(),
        }
    }

    /// The pointer that it writes through.
    pub fn destination(&self) -> Option<&Value> {
        match self {
            Task::Delay { .. } | Task::Hold { .. } | Task::Mark { .. } => None,
            Task::Launch { dst, .. } => Some(dst),
        }
    }

    /// What it does to memory.
    pub fn effect(&self) -> Flow<Option<Effect>> {
        Ok(match self {
            Task::Delay { .. } | Task::Hold { .. } | Task::Mark { .. } => None,
            Task::Launch { work, dst, source, count } => {
                let (dst, source) = (Region::linear(dst.clone()), source.clone());
                Some(match work.computes() {
                    Computation::Fill { element_bytes } => {
                        let bytes = count.apply(Operator::Multiply, &Value::Int(element_bytes as i128))?;
                        Effect::Fill(Fill { dst, extent: Extent::linear(bytes), value: source, element_bytes })
                    }
                    Computation::Map(map) => {
                        Effect::Map { dst, src: Region::linear(source), extent: Extent::linear(count.clone()), map }
                    }
                })
            }
        })
    }

    /// Fails if a dry run can tell that it writes where it cannot.
    pub(super) fn check_bounds(&self) -> Flow<()> {
        self.effect()?.iter().try_for_each(Effect::check_bounds)?;
        self.destination().filter(|_| self.runs_on_the_host()).map_or(Ok(()), check_host_can_write)
    }
}

impl Display for Enqueue {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}({}", self.task.name(), self.stream)?;
        match &self.task {
            Task::Delay { milliseconds } => write!(f, ", {milliseconds})"),
            Task::Mark { number } => write!(f, "), which is mark {number}"),
            Task::Hold { gate } => write!(f, ", {gate})"),
            Task::Launch { work, dst, source, count } => write!(f, ", {}, {dst}, {source}, {count})", work.name()),
        }
    }
}
