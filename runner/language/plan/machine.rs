//! The flat operations that a case comes down to, and what takes them.

use std::sync::Arc;

use super::{Buffer, Flow, Shape, Value};
use crate::catalog::{Code, Constant, Field, Function, Record, Symbol, Version};
use crate::language::spec::expr::{MemoryKind, Name, Operator, Work};
use crate::language::spec::{Expected, Known, Span};

pub trait Machine: Send {
    /// The case's devices, `dev[0]` first.
    fn devices(&self) -> &[u32];

    /// Halts if the runtime does not have the function.
    fn reach(&mut self, function: &'static Function) -> Flow<()>;

    /// Halts if the runtime does not fill this field of an output.
    fn reach_field(&mut self, record: &'static Record, field: &'static Field) -> Flow<()>;

    fn constant(&mut self, constant: &'static Constant) -> Flow<i128>;

    fn fact(&mut self, fact: Fact) -> Flow<Value>;

    fn provide(&mut self, provision: Provision, span: Span) -> Flow<Value>;

    fn allocate(&mut self, allocation: Allocation, span: Span) -> Flow<Arc<Buffer>>;

    /// Makes a call and halts unless it meets its expectation.
    fn call(&mut self, call: &Call, span: Span) -> Flow<Called>;

    /// Puts work in a stream. If that succeeds, the shadow follows.
    fn enqueue(&mut self, enqueue: Enqueue, span: Span) -> Flow<Called>;

    fn act(&mut self, action: Action, span: Span) -> Flow<()>;

    /// Whether it takes the loop whose count is written here as a `Scope::For`, and not round by round.
    fn rolls(&self, _count: Span) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub enum Fact {
    Amd,
    Nvidia,
    Sim,
    Since(Version),
    Arch,
    DeviceCount,
    Attribute(Value),
    Has(&'static Function),
    Peers,
    Kernels,
}

/// A value that the runner makes for a spec.
#[derive(Clone, Debug)]
pub enum Provision {
    /// The address of a code object that holds the built-in kernels.
    KernelImage,
    /// The host address that stands for one of its kernels or variables, as in a compiled program.
    HostSymbol(Symbol),
    /// A map of `function` and `data`: a host function, or a stream callback, that does a 32-bit fill.
    Callback { of_stream: bool, dst: Value, value: Value, count: Value },
    /// What a typed pointer that the runtime gave points to.
    Load { pointer: Value, index: Value },
}

/// Memory to fill and shadow.
#[derive(Clone, Debug)]
pub struct Allocation {
    pub name: Name,
    pub kind: MemoryKind,
    /// A pitch here is the width; on the device the runtime picks another.
    pub shape: Shape,
    /// The pointer or array that a step made, if the runner is not to make one.
    pub existing: Option<Value>,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub function: &'static Function,
    /// Each has taken its parameter's type.
    pub args: Vec<Value>,
    pub expectation: Expectation,
    /// Whether this is the step `call`.
    pub under_test: bool,
    /// What the spec names the call's value, if anything.
    pub label: Option<Name>,
}

impl Call {
    /// What to call the output of a parameter.
    pub fn output_name(&self, param: usize) -> Name {
        let own = self.function.params[param].name;
        match &self.label {
            None => own.into(),
            Some(label) if self.args.iter().filter(|arg| matches!(arg, Value::Output(_))).count() == 1 => label.clone(),
            Some(label) => format!("{label}.{own}").into(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Expectation {
    /// The first whose condition holds applies. Only a dry run leaves more than one.
    pub alternatives: Vec<(Value, Expected)>,
    pub skip_on: Vec<Code>,
    /// Where the spec says so, if it does.
    pub span: Option<Span>,
}

impl Expectation {
    pub fn may_succeed(&self) -> bool {
        self.alternatives.iter().any(|(_, expected)| expected.admits(Code::SUCCESS))
    }
}

/// How a call that met its expectation went.
#[derive(Clone, Debug)]
pub struct Called {
    pub succeeded: Value,
    /// Its code, or for the few functions that return something else, that.
    pub returned: Value,
    /// For each argument that was an output, a `Value::Written` or a `Value::Unreadable`.
    pub outputs: Vec<Option<Value>>,
}

#[derive(Clone, Debug)]
pub struct Enqueue {
    pub stream: Value,
    pub task: Task,
    pub expectation: Expectation,
}

#[derive(Clone, Debug)]
pub enum Task {
    Delay {
        milliseconds: Value,
    },
    /// `source` is the value of a fill, or the pointer that `square` reads.
    Launch {
        work: Work,
        dst: Value,
        source: Value,
        count: Value,
    },
}

impl Task {
    /// What it does to memory.
    pub fn effect(&self) -> Flow<Option<Effect>> {
        let Task::Launch { work, dst, source, count } = self else { return Ok(None) };
        let dst = Region::linear(dst.clone());
        Ok(Some(match work {
            Work::Square => {
                Effect::Square { dst, src: Region::linear(source.clone()), extent: Extent::linear(count.clone()) }
            }
            Work::Fill | Work::HostFill => {
                let extent = Extent::linear(count.apply(Operator::Multiply, &Value::Int(4))?);
                Effect::Fill { dst, extent, value: source.clone(), element_bytes: 4 }
            }
        }))
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Enter(Phase),
    /// Skips the case if the condition is false. Only a dry run leaves one open.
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
    /// A store by the host, which the shadow follows. The effect is a fill.
    Write(Effect),
    Verify(Value),
    /// `sides` has what is written for each operand of the comparisons made, and its value.
    Check {
        condition: Value,
        text: String,
        sides: Vec<(String, Value)>,
    },
    /// The operations up to the matching `Close` are inside the scope.
    Open(Scope),
    Close,
}

/// How a spec states an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stated {
    /// As what the call just made does.
    WithCall,
    /// In a step of its own, which may stand before or after the call that does the work.
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// On a second thread, which starts with the current device.
    Thread,
    /// Only a dry run leaves a condition open.
    If(Value),
    /// Only in a dry run: a loop whose count is open, or that the machine `rolls`.
    For { counter: Value, count: Value },
}

/// Where a box of bytes starts, and how its rows and slices are spaced.
#[derive(Clone, Debug)]
pub struct Region {
    /// A pointer, or an array, whose bytes count as packed.
    pub base: Value,
    pub offset: Value,
    pub pitch: Value,
    pub slice: Value,
}

impl Region {
    pub fn linear(base: Value) -> Region {
        Region::pitched(base, Value::Int(0))
    }

    pub fn pitched(base: Value, pitch: Value) -> Region {
        Region { base, offset: Value::Int(0), pitch, slice: Value::Int(0) }
    }
}

#[derive(Clone, Debug)]
pub struct Extent {
    /// In bytes.
    pub width: Value,
    pub height: Value,
    pub depth: Value,
}

impl Extent {
    pub fn linear(width: Value) -> Extent {
        Extent::flat(width, Value::Int(1))
    }

    pub fn flat(width: Value, height: Value) -> Extent {
        Extent { width, height, depth: Value::Int(1) }
    }
}

#[derive(Clone, Debug)]
pub enum Effect {
    Copy {
        dst: Region,
        src: Region,
        extent: Extent,
    },
    /// Each byte of `dst` becomes the square of the one in `src`.
    Square {
        dst: Region,
        src: Region,
        extent: Extent,
    },
    Swap {
        dst: Region,
        src: Region,
        extent: Extent,
    },
    /// With the value's low bytes, little end first.
    Fill {
        dst: Region,
        extent: Extent,
        value: Value,
        element_bytes: usize,
    },
    Unspecified {
        dst: Region,
        extent: Extent,
    },
}

impl Effect {
    /// What it writes.
    pub fn written(&self) -> impl Iterator<Item = &Region> {
        let (dst, src, _) = self.parts();
        [dst].into_iter().chain(src.filter(|_| matches!(self, Effect::Swap { .. })))
    }

    /// What it writes, what else it touches, and how much of each.
    pub fn parts(&self) -> (&Region, Option<&Region>, &Extent) {
        match self {
            Effect::Copy { dst, src, extent }
            | Effect::Square { dst, src, extent }
            | Effect::Swap { dst, src, extent } => (dst, Some(src), extent),
            Effect::Fill { dst, extent, .. } | Effect::Unspecified { dst, extent } => (dst, None, extent),
        }
    }
}
