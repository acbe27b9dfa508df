//! The flat operations that a case comes down to, and what takes them.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Action, Artifact, Assumed, Buffer, Company, Enqueue, Flow, Shape, Value};
use crate::catalog::{Code, Constant, Field, Function, Reach, Record, Symbol, Type, Version};
use crate::language::spec::expr::{MemoryKind, Name};
use crate::language::spec::{Expected, Span};

pub const GATE: Type = Type::Handle("gate");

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

    /// What runs threads and callbacks at once. Without it, their steps are walked in place, inside a scope.
    fn company(&mut self) -> Option<&mut dyn Company> {
        None
    }

    /// The facts for a dry run ahead of the case, which tells the effects of each launch and the order of the marks.
    /// Without them each effect applies where it is written, and no mark is judged.
    fn foresight(&self) -> Option<Assumed>;

    /// Whether the machine wants the loop whose count is written here as one `Scope::For`, and not round by round.
    fn rolls(&self, _count: Span) -> bool {
        false
    }

    /// The truth that a dry run is to give the open condition written here, if it is to walk only one branch.
    fn takes_branch(&mut self, _condition: &Value, _written: Span) -> Option<bool> {
        None
    }

    /// Tells a dry run that the spec has this mistake here unless the open condition holds.
    fn presume(&mut self, _condition: &Value, _mistake: &str) {}
}

#[derive(Clone, Debug)]
pub enum Fact {
    Amd,
    Nvidia,
    Sim,
    Since(Version),
    Arch,
    /// Whether the architecture matches a pattern of letters, digits, `_`, `*` and `?`.
    ArchLike(Arc<str>),
    DeviceCount,
    Attribute(Value),
    Has(&'static Function),
    Peers,
    Kernels,
}

/// A value that the runner makes for a spec.
#[derive(Clone, Debug)]
pub enum Provision {
    /// A closed gate, of the type [`GATE`].
    Gate,
    /// An image, a symbol of the case's own code, or a file.
    Artifact(Artifact),
    /// The host address that stands for a built-in kernel or variable, as in a compiled program.
    HostSymbol(Symbol),
    /// A map of `function` and `data`: a host function, or a stream callback, that does a 32-bit fill.
    Callback { of_stream: bool, dst: Value, value: Value, count: Value },
    /// The text in at most so many bytes of the host's memory.
    Text { pointer: Value, bytes: Value },
    /// The text in a file, or null if that cannot be read.
    FileText { path: Value },
    /// The place in the log of a mark's nth run, both counted from 1. It is 0 if there has been no such run.
    Turn { mark: usize, nth: usize },
    /// What stands for a buffer's shadow in its views, of the type [`COMMON`](super::COMMON).
    Common { buffer: Value },
    /// What a typed pointer that the runtime gave points to.
    Load { pointer: Value, index: Value },
}

/// Memory to fill and shadow.
#[derive(Clone, Debug)]
pub struct Allocation {
    pub name: Name,
    pub kind: MemoryKind,
    /// If it is pitched, its pitch here equals its width. For the kind `device` the runtime picks the real pitch.
    pub shape: Shape,
    /// The pointer or array that a step made, if the runner is not to make one.
    pub existing: Option<Value>,
    /// For a view, the shadow that it takes on. It is then not filled.
    pub common: Option<Value>,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub function: &'static Function,
    /// The pointer that is called in place of what the library exports.
    pub through: Option<Value>,
    /// One for each parameter, converted to its C type.
    pub args: Vec<Value>,
    pub expectation: Expectation,
    /// Whether this is the step `call`.
    pub under_test: bool,
    /// What the spec names the call's value, if anything.
    pub label: Option<Name>,
}

impl Call {
    /// Whether it has to succeed, and does nothing but release something that another call may then be given anew.
    pub fn only_releases(&self) -> bool {
        let Function { creates, releases, reach, .. } = self.function;
        releases.iter().any(|release| release.family != "capture")
            && creates.is_empty()
            && *reach == Reach::Case
            && !self.may_be_refused()
    }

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
    pub alternatives: SmallVec<[(Value, Expected); 1]>,
    pub skip_on: Vec<Code>,
    /// What names the codes.
    pub lexicon: crate::catalog::Lexicon,
    /// Where the spec writes the expectation. `None` for the default, which is success.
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
    /// The code that it returned, or the text, number or struct of the few functions that return no code.
    pub returned: Value,
    /// For each argument that was an output, a `Value::Written` or a `Value::Unreadable`.
    pub outputs: Vec<Option<Value>>,
}
