//! The operations that give no value and no code: the steps that the host does at once, and the marks between steps.

use std::fmt::{self, Display, Formatter};

use super::effect::check_host_can_write;
use super::{Effect, Environment, Fill, Flow, Value};
use crate::language::spec::Known;
use crate::language::spec::expr::Name;

#[derive(Clone, Debug)]
pub enum Action {
    /// What follows belongs to this phase.
    Enter(Phase),
    /// Skips the case if the condition is false. A machine is told only of a condition that may be false.
    Require {
        condition: Value,
        reason: String,
    },
    /// A bug that this runtime is known to have, if the condition holds.
    Known {
        condition: Value,
        known: Known,
    },
    /// Changes the shadow only.
    Effect(Effect, Stated),
    /// A store by the host, which the shadow follows. It has one row.
    Write(Fill),
    /// Compares the buffer that this points into with its shadow.
    Verify(Value),
    /// Lets the streams and threads that wait at this gate go on.
    OpenGate(Value),
    /// Blocks this thread until the gate is open.
    WaitAtGate(Value),
    /// Only in a dry run: waits for the thread with this handle, or for all the runs of the callback with this `data`.
    Join(Value),
    /// A check step whose condition is false, or in a dry run may be.
    /// `sides` has what is written for each operand of the comparisons made, and its value.
    Check {
        condition: Value,
        name: Option<Name>,
        text: String,
        sides: Vec<(String, Value)>,
    },
    /// The operations up to the matching `Close` are inside the scope.
    Open(Scope),
    Close,
}

/// The passes that read a plan ask these, so a new action is classified here and not in each of them.
impl Action {
    /// Whether it can end the case as skipped.
    pub fn may_skip(&self) -> bool {
        match self {
            Action::Require { .. } => true,
            Action::Enter(_)
            | Action::Known { .. }
            | Action::Effect(..)
            | Action::Write(_)
            | Action::Verify(_)
            | Action::OpenGate(_)
            | Action::WaitAtGate(_)
            | Action::Join(_)
            | Action::Check { .. }
            | Action::Open(_)
            | Action::Close => false,
        }
    }

    /// The effect that it states for work which the runtime does, now or later.
    pub fn stated_effect(&self) -> Option<(&Effect, Stated)> {
        match self {
            Action::Effect(effect, stated) => Some((effect, *stated)),
            Action::Enter(_)
            | Action::Require { .. }
            | Action::Known { .. }
            | Action::Write(_)
            | Action::Verify(_)
            | Action::OpenGate(_)
            | Action::WaitAtGate(_)
            | Action::Join(_)
            | Action::Check { .. }
            | Action::Open(_)
            | Action::Close => None,
        }
    }

    /// Fails if a dry run can tell that it writes where it cannot.
    pub(super) fn check_bounds(&self) -> Flow<()> {
        match self {
            Action::Effect(effect, _) => effect.check_bounds(),
            Action::Write(fill) => check_host_can_write(&fill.dst.base).and(fill.effect().check_bounds()),
            Action::Enter(_)
            | Action::Require { .. }
            | Action::Known { .. }
            | Action::Verify(_)
            | Action::OpenGate(_)
            | Action::WaitAtGate(_)
            | Action::Join(_)
            | Action::Check { .. }
            | Action::Open(_)
            | Action::Close => Ok(()),
        }
    }
}

/// How a spec states an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stated {
    /// As what the call just made does.
    WithCall,
    /// In a step of its own, which may stand before or after the call that does the work.
    Alone,
    /// With the call that made a node of the graph which has just been launched. That may be the step `call`.
    AtLaunch { under_test: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Phase {
    /// `given` and `setup`: a failure here says nothing about the function under test.
    Preparing,
    /// From `before` on.
    Testing,
}

#[derive(Clone, Debug)]
pub enum Scope {
    /// With this device current.
    Device(Value),
    /// On another thread. It starts with `device`, with none if that is null, and by default with the current one.
    /// Only in a dry run has it a `handle`, and then what follows does not wait for it.
    Thread { device: Option<Value>, handle: Option<Value> },
    /// Only in a dry run: not here, but each time that the runtime calls `function` with `data`.
    Callback { function: Value, data: Value, runs: Value },
    /// Only in a dry run: in another process, which has so many devices. What follows waits unless it has a `handle`.
    Process { environment: Environment, devices: u32, handle: Option<Value> },
    /// Only in a dry run: a condition that only a runtime can decide.
    If(Value),
    /// Only in a dry run: a loop whose count is open, or that the machine `rolls`.
    For { counter: Value, count: Value },
}

impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Action::Enter(Phase::Preparing) => f.write_str("# given and setup"),
            Action::Enter(Phase::Testing) => f.write_str("# the test"),
            Action::Require { condition, .. } => write!(f, "skip unless {condition}"),
            Action::Known { condition, known } => {
                write!(f, "known to fail ({}) if {condition}: {}", known.failure(), known.why)
            }
            Action::Effect(effect, _) => write!(f, "effect: {effect}"),
            Action::Write(fill) => write!(f, "write: {}", fill.effect()),
            Action::Verify(buffer) => write!(f, "verify({buffer})"),
            Action::OpenGate(gate) => write!(f, "open({gate})"),
            Action::WaitAtGate(gate) => write!(f, "wait({gate})"),
            Action::Join(handle) => write!(f, "join({handle})"),
            Action::Check { condition, text, .. } if condition.is_open() => {
                write!(f, "check: {text}, that is {condition}")
            }
            Action::Check { condition, text, .. } => write!(f, "check: {text}, which is {condition}"),
            Action::Open(Scope::Device(device)) => write!(f, "on device {device}:"),
            Action::Open(Scope::Thread { device, handle }) => {
                match handle {
                    Some(handle) => write!(f, "meanwhile, on the thread {handle}")?,
                    None => f.write_str("on a second thread")?,
                }
                match device {
                    Some(Value::Null) => f.write_str(", with no device set:"),
                    Some(device) => write!(f, ", with device {device}:"),
                    None => f.write_str(":"),
                }
            }
            Action::Open(Scope::Callback { function, runs, .. }) => {
                write!(f, "each time that {function} is called, of {runs}:")
            }
            Action::Open(Scope::Process { environment, handle, .. }) => {
                match handle {
                    Some(handle) => write!(f, "meanwhile, in the process {handle}")?,
                    None => f.write_str("in a second process")?,
                }
                if environment.is_empty() { f.write_str(":") } else { write!(f, ", with {environment}:") }
            }
            Action::Open(Scope::If(condition)) => write!(f, "if {condition}:"),
            Action::Open(Scope::For { counter, count }) => write!(f, "for each {counter} below {count}:"),
            Action::Close => f.write_str("end"),
        }
    }
}
