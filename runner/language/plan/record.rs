//! A dry run: a machine that writes operations down, and answers with symbols for what only a runtime can tell.

use std::collections::HashSet;
use std::sync::Arc;

use super::effect::check_host_can_write;
use super::{
    ADDRESS, ARRAY_HANDLE, Action, Allocation, Buffer, Call, Called, Enqueue, Expectation, Fact, Flow, Form, Halt,
    Instance, Machine, NUMBER, Need, Output, Pass, Provision, Reason, Scope, Shape, TEXT, Value, Written, walk,
};
use crate::catalog::{Code, Constant, Field, Function, Origin, Record, Type, Vendor, Version};
use crate::language::spec::expr::{Ident, MemoryKind, Name, Operator};
use crate::language::spec::{Diagnostic, Expected, Span};

/// The facts that a dry run takes as given. The case's devices are 0, 1 and so on.
#[derive(Clone, Copy, Debug)]
pub struct Assumed {
    pub vendor: Vendor,
    /// How many devices `devices: all` means.
    pub all_devices: u32,
}

impl Assumed {
    /// For a dry run that is only looked at.
    pub fn on(vendor: Vendor) -> Assumed {
        Assumed { vendor, all_devices: 3 }
    }
}

/// What one release of a vendor's runtime has, for a dry run that is to skip where a run on it would.
pub trait Release: Sync {
    fn function(&self, function: &'static Function) -> Presence;

    /// Also gives the value that the constant has in this release.
    fn constant(&self, constant: &'static Constant) -> (Presence, i128);

    fn field(&self, record: &'static Record, field: &'static Field) -> Presence;

    fn output(&self, function: &'static Function, param: usize) -> Presence;
}

/// Whether a release has a function, a constant, a field or an output. Each text says why it may be missing.
#[derive(Clone, Debug)]
pub enum Presence {
    Present,
    /// The runtime has to be asked for its version.
    Since(Version, String),
    /// The library has to be asked whether it exports the function.
    Exported(&'static Function, String),
    Absent(String),
    /// The catalog does not say.
    Unlisted(String),
}

/// One pass of one case.
#[derive(Debug)]
pub struct Plan {
    pub devices: u32,
    /// Each `Open` among them has its `Close`, even if the pass halted in between.
    pub operations: Vec<Recorded>,
    /// In the order in which they were met.
    pub premises: Vec<Premise>,
    /// Why it stops early, if it does.
    pub halt: Option<Box<Halt>>,
    /// Whether the other vendor might get another plan.
    pub depends_on_vendor: bool,
}

/// An open condition that the rest of a plan takes to be true. Only `record_on` notes these.
#[derive(Debug)]
pub struct Premise {
    /// How many operations come before it.
    pub at: usize,
    pub condition: Value,
    pub otherwise: Otherwise,
}

/// What it means if a premise is false.
#[derive(Debug)]
pub enum Otherwise {
    /// The case goes on as in the plan that takes the other branch.
    OtherBranch,
    /// The spec has the mistake with this message.
    Mistake(String),
}

#[derive(Debug)]
pub struct Recorded {
    pub operation: Operation,
    pub span: Span,
}

/// An operation, with the symbols that stand for its results.
#[derive(Debug)]
pub enum Operation {
    Allocate {
        allocation: Allocation,
        buffer: Arc<Buffer>,
    },
    /// `returned` and each of `outputs` is a variable. An output's variable has the type of one element of it.
    Call {
        call: Call,
        returned: Value,
        outputs: Vec<Option<Value>>,
    },
    Enqueue {
        enqueue: Enqueue,
        returned: Value,
    },
    Provide {
        provision: Provision,
        value: Value,
    },
    Act(Action),
}

/// Every mistake that a dry run can find in a case, where `record` stops at the first.
pub(super) fn mistakes(instance: Instance<'_>, assumed: Assumed) -> Vec<Diagnostic> {
    super::eval::mistakes(
        instance,
        &mut Recorder { keeps: false, foresight: None, ..recorder(None, instance, assumed) },
    )
}

fn recorder<'a>(release: Option<&'a dyn Release>, instance: Instance<'_>, assumed: Assumed) -> Recorder<'a> {
    let devices = match instance.need() {
        Ok(Need::Count(count)) => count,
        Ok(Need::All) | Err(_) => assumed.all_devices,
    };
    Recorder {
        release,
        case: instance.case.span,
        vendor: assumed.vendor,
        devices: (0..devices).collect(),
        operations: Vec::new(),
        keeps: true,
        foresight: Some(assumed),
        unrolled: None,
        branches: &[],
        premises: Vec::new(),
        open: Vec::new(),
        exported: Vec::new(),
        variables: 0,
        depends_on_vendor: false,
    }
}

/// Takes every function, constant and field to be there.
pub fn record(instance: Instance<'_>, pass: Pass, assumed: Assumed) -> Plan {
    recorder(None, instance, assumed).plan(instance, pass).0
}

/// As `record`, with the effect of a graph's node where the spec states it, and not at each launch.
pub(super) fn record_as_written(instance: Instance<'_>, pass: Pass, assumed: Assumed) -> Plan {
    Recorder { foresight: None, ..recorder(None, instance, assumed) }.plan(instance, pass).0
}

/// As `record`, and keeps no operation. So it can walk the longest case to its end, and meet whatever limit a run would.
pub(super) fn rehearse(instance: Instance<'_>, pass: Pass, assumed: Assumed) -> Plan {
    Recorder { keeps: false, ..recorder(None, instance, assumed) }.plan(instance, pass).0
}

/// Where the plan reaches something that the release may lack, it halts or has a `Require`.
///
/// A loop stays one `Scope::For` if it is not among `unrolled`, by the span of its count. If the plan ends early inside
/// such loops, the innermost is given too: round by round, it may get further.
///
/// `branches` are the conditions of which only one branch is walked, each with its truth, in the order in which the
/// case meets them. One that stands inside a scope is walked both ways all the same, and gets no premise.
pub fn record_on(
    release: &dyn Release,
    instance: Instance<'_>,
    pass: Pass,
    assumed: Assumed,
    unrolled: &HashSet<Span>,
    branches: &[(Span, bool)],
) -> (Plan, Option<Span>) {
    Recorder { unrolled: Some(unrolled), branches, ..recorder(Some(release), instance, assumed) }.plan(instance, pass)
}

struct Recorder<'a> {
    release: Option<&'a dyn Release>,
    case: Span,
    vendor: Vendor,
    devices: Vec<u32>,
    operations: Vec<Recorded>,
    /// Whether the operations are kept, or only walked.
    keeps: bool,
    foresight: Option<Assumed>,
    /// The loops to write out round by round, by the span of their count. `None` means every loop of a known length.
    unrolled: Option<&'a HashSet<Span>>,
    /// Those of `record_on` that have not been met yet.
    branches: &'a [(Span, bool)],
    premises: Vec<Premise>,
    open: Vec<Opened>,
    /// The functions that the library has been found to export, each with the number of scopes that were open then.
    exported: Vec<(usize, &'static Function)>,
    variables: usize,
    depends_on_vendor: bool,
}

/// A scope that has not been closed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opened {
    /// A device's or a thread's scope, which a run always enters.
    Certain,
    /// The runtime decides if it is entered.
    Perhaps,
    /// A loop of a known length, whose count is written here.
    Rolled(Span),
}

/// A plan longer than this is not worth keeping in memory.
pub(super) const MOST_OPERATIONS: usize = 200_000;

impl Recorder<'_> {
    /// Also gives the innermost rolled loop that it halted in.
    fn plan(mut self, instance: Instance<'_>, pass: Pass) -> (Plan, Option<Span>) {
        let mut halt = walk(instance, pass, &mut self).err();
        if self.is_unsure() && halt.as_ref().is_some_and(|halt| matches!(halt.reason, Reason::Skip(_))) {
            let why = "a branch that the runtime decides reads an output that this release lacks";
            halt = Some(Reason::Undecided(why).into());
        }
        let rolled =
            self.open.iter().rev().find_map(|it| if let Opened::Rolled(count) = it { Some(*count) } else { None });
        while !self.open.is_empty() {
            self.close(instance.case.span);
        }
        let (devices, depends_on_vendor) = (self.devices.len() as u32, self.depends_on_vendor);
        (Plan { devices, operations: self.operations, premises: self.premises, halt, depends_on_vendor }, rolled)
    }

    /// Whether a run may never get here.
    fn is_unsure(&self) -> bool {
        self.open.contains(&Opened::Perhaps)
    }

    fn presence(&self, ask: impl FnOnce(&dyn Release) -> Presence) -> Presence {
        self.release.map_or(Presence::Present, ask)
    }

    fn require(&mut self, presence: Presence) -> Flow<()> {
        let (condition, reason) = match presence {
            Presence::Present => return Ok(()),
            // A build that has a function has the constants and fields that came with it.
            Presence::Since(version, _) if self.exported.iter().any(|(_, it)| it.since >= version) => return Ok(()),
            Presence::Exported(function, _) if self.exported.iter().any(|(_, it)| it.index == function.index) => {
                return Ok(());
            }
            Presence::Exported(function, reason) => {
                self.exported.push((self.open.len(), function));
                (self.fact(Fact::Has(function))?, reason)
            }
            Presence::Since(version, reason) => (self.fact(Fact::Since(version))?, reason),
            Presence::Absent(reason) if self.is_unsure() => (Value::Bool(false), reason),
            Presence::Absent(reason) => return Err(Reason::Skip(reason).into()),
            Presence::Unlisted(message) => return Err(Reason::Broken(message).into()),
        };
        self.push(Operation::Act(Action::Require { condition, reason }), self.case)
    }

    fn push(&mut self, operation: Operation, span: Span) -> Flow<()> {
        self.operations.extend(self.keeps.then_some(Recorded { operation, span }));
        if self.operations.len() > MOST_OPERATIONS { Err(Reason::TooLong.into()) } else { Ok(()) }
    }

    fn close(&mut self, span: Span) {
        self.open.pop();
        self.exported.retain(|&(scopes, _)| scopes <= self.open.len());
        let holds_premise = self.premises.last().is_some_and(|premise| premise.at == self.operations.len());
        match self.operations.last().filter(|_| !holds_premise) {
            Some(Recorded { operation: Operation::Act(Action::Open(Scope::If(_))), .. }) => drop(self.operations.pop()),
            _ => self
                .operations
                .extend(self.keeps.then_some(Recorded { operation: Operation::Act(Action::Close), span })),
        }
    }

    fn variable(&mut self, name: Name, ty: Type) -> Value {
        self.variables += 1;
        Value::variable(self.variables, name, ty)
    }

    /// What is certain about a call that meets its expectation.
    fn outcome(&self, expectation: &Expectation, returned: &Value, outputs: Vec<Option<Value>>) -> Flow<Called> {
        let all = |test: fn(&Expected) -> bool| expectation.alternatives.iter().all(|(_, expected)| test(expected));
        if all(|expected| *expected == Expected::Any) && !self.is_unsure() {
            return Err(Reason::Observed(String::new()).into());
        }
        let succeeded = if all(|expected| *expected == Expected::success()) {
            Value::Bool(true)
        } else if all(|expected| *expected == Expected::Any || !expected.admits(Code::SUCCESS)) {
            Value::Bool(false)
        } else {
            returned.apply(Operator::Equal, &Value::code(Code::SUCCESS))?
        };
        Ok(Called { succeeded, returned: returned.clone(), outputs })
    }
}

fn written(output: &Output, variable: &Value) -> Flow<Value> {
    let value = match (output.length().filter(|_| !output.is_text()), output.element) {
        (Some(length), Some(element)) => {
            let item = |index| Value::term(Form::Index(variable.clone(), Value::Int(index as i128)), element, None);
            Value::List((0..length).map(item).collect::<Flow<_>>()?)
        }
        _ => variable.clone(),
    };
    let untouched = Value::term(Form::Untouched(variable.clone()), Type::Bool, None)?;
    Ok(Value::Written(Arc::new(Written { value, untouched })))
}

impl Machine for Recorder<'_> {
    fn devices(&self) -> &[u32] {
        &self.devices
    }

    fn reach(&mut self, function: &'static Function) -> Flow<()> {
        self.require(self.presence(|release| release.function(function)))
    }

    fn reach_field(&mut self, record: &'static Record, field: &'static Field) -> Flow<()> {
        self.require(self.presence(|release| release.field(record, field)))
    }

    fn constant(&mut self, constant: &'static Constant) -> Flow<i128> {
        let Some(release) = self.release else { return Ok(constant.value) };
        let (presence, value) = release.constant(constant);
        self.require(presence).map(|()| value)
    }

    fn fact(&mut self, fact: Fact) -> Flow<Value> {
        self.depends_on_vendor |= matches!(fact, Fact::Amd | Fact::Nvidia | Fact::Sim);
        let ty = match (&fact, self.vendor) {
            (Fact::Amd, vendor) => return Ok(Value::Bool(vendor == Vendor::Amd)),
            (Fact::Nvidia, vendor) => return Ok(Value::Bool(vendor == Vendor::Nvidia)),
            (Fact::Sim, Vendor::Nvidia) => return Ok(Value::Bool(false)),
            (Fact::Sim, _) if self.release.is_some() => return Ok(Value::Bool(false)),
            (Fact::Has(function), _) if self.release.is_some() => {
                return match self.presence(|release| release.function(function)) {
                    Presence::Since(version, _) => self.fact(Fact::Since(version)),
                    Presence::Present if function.origin == Origin::Declared && self.vendor == Vendor::Amd => {
                        Value::term(Form::Fact(fact), Type::Bool, None)
                    }
                    Presence::Exported(..) => Value::term(Form::Fact(fact), Type::Bool, None),
                    Presence::Absent(_) => Ok(Value::Bool(false)),
                    presence @ (Presence::Present | Presence::Unlisted(_)) => {
                        self.require(presence).map(|()| Value::Bool(true))
                    }
                };
            }
            (Fact::Peers, _) if self.devices.len() == 1 => return Ok(Value::Bool(true)),
            (Fact::Arch, _) => TEXT,
            (Fact::DeviceCount | Fact::Attribute(_), _) => NUMBER,
            (Fact::Sim | Fact::Since(_) | Fact::ArchLike(_) | Fact::Has(_) | Fact::Peers | Fact::Kernels, _) => {
                Type::Bool
            }
        };
        Value::term(Form::Fact(fact), ty, None)
    }

    fn provide(&mut self, provision: Provision, span: Span) -> Flow<Value> {
        let value = match &provision {
            Provision::Turn { .. } => self.variable("turn".into(), NUMBER),
            Provision::Gate => self.variable("gate".into(), super::GATE),
            Provision::Artifact(artifact) => {
                let (artifact, (name, ty)) = (artifact.clone(), artifact.variable());
                let value = self.variable(name, ty);
                self.push(Operation::Provide { provision, value: value.clone() }, span)?;
                return artifact.value(value, None);
            }
            Provision::HostSymbol(symbol) => self.variable(symbol.name().into(), ADDRESS),
            Provision::Callback { dst, .. } => {
                check_host_can_write(dst)?;
                let part = |name: &str| (Ident { name: name.into(), span }, self.variable(name.into(), ADDRESS));
                Value::Map(["function", "data"].map(part).into())
            }
            Provision::Text { .. } | Provision::FileText { .. } => self.variable("text".into(), TEXT),
            Provision::Common { buffer } => self.variable(format!("{buffer}.shadow").into(), super::COMMON),
            Provision::Load { pointer, .. } => match pointer.scalar_type() {
                Some(Type::Pointer { to, .. }) => self.variable("item".into(), *to),
                _ => return Err(pointer.is_not("a typed pointer")),
            },
        };
        self.push(Operation::Provide { provision, value: value.clone() }, span).map(|()| value)
    }

    fn allocate(&mut self, allocation: Allocation, span: Span) -> Flow<Arc<Buffer>> {
        let (name, kind, mut shape) = (allocation.name.clone(), allocation.kind, allocation.shape.clone());
        let ty = if let Shape::Array { .. } = shape { ARRAY_HANDLE } else { ADDRESS };
        let address = self.variable(name.clone(), ty);
        if let (Shape::Pitched { pitch, .. }, MemoryKind::Device) = (&mut shape, kind)
            && allocation.common.is_none()
        {
            *pitch = self.variable(format!("{name}.pitch").into(), NUMBER);
        }
        let buffer = Arc::new(Buffer { name, kind, shape, address });
        self.push(Operation::Allocate { allocation, buffer: buffer.clone() }, span).map(|()| buffer)
    }

    fn call(&mut self, call: &Call, span: Span) -> Flow<Called> {
        let (mut variables, mut outputs) = (Vec::new(), Vec::with_capacity(call.args.len()));
        for (index, arg) in call.args.iter().enumerate() {
            let output = if let Value::Output(output) = arg { Some(output) } else { None };
            let variable = output.map(|output| {
                let ty = if output.is_text() { TEXT } else { output.element.unwrap_or(ADDRESS) };
                self.variable(call.output_name(index), ty)
            });
            let read = |(output, variable): (&Arc<Output>, &Value)| match self
                .presence(|release| release.output(call.function, index))
            {
                Presence::Absent(reason) => {
                    Ok(Value::Unreadable(Arc::new(Halt { reason: Reason::Skip(reason), span: None })))
                }
                Presence::Present | Presence::Since(..) | Presence::Exported(..) | Presence::Unlisted(_) => {
                    written(output, variable)
                }
            };
            outputs.push(output.zip(variable.as_ref()).map(read).transpose()?);
            variables.extend(self.keeps.then_some(variable));
        }
        let returned = self.variable("returned".into(), call.function.returns);
        if self.keeps {
            self.push(Operation::Call { call: call.clone(), returned: returned.clone(), outputs: variables }, span)?;
        }
        self.outcome(&call.expectation, &returned, outputs)
    }

    fn enqueue(&mut self, enqueue: Enqueue, span: Span) -> Flow<Called> {
        enqueue.task.check_bounds()?;
        let returned = self.variable("returned".into(), Value::code(Code::SUCCESS).scalar_type().unwrap_or(NUMBER));
        let outcome = self.outcome(&enqueue.expectation, &returned, Vec::new());
        self.push(Operation::Enqueue { enqueue, returned }, span).and(outcome)
    }

    fn act(&mut self, action: Action, span: Span) -> Flow<()> {
        action.check_bounds()?;
        if let Action::Close = action {
            self.close(span);
            return Ok(());
        }
        if let Action::Open(scope) = &action {
            self.open.push(match scope {
                Scope::Device(_) | Scope::Thread { handle: None, .. } | Scope::Process { handle: None, .. } => {
                    Opened::Certain
                }
                // What would end the case in there does not keep the steps after it from running first.
                Scope::Thread { .. } | Scope::Callback { .. } | Scope::Process { .. } => Opened::Perhaps,
                Scope::For { count, .. } if !count.is_open() => Opened::Rolled(span),
                Scope::If(_) | Scope::For { .. } => Opened::Perhaps,
            });
        }
        self.push(Operation::Act(action), span)
    }

    fn takes_branch(&mut self, condition: &Value, written: Span) -> Option<bool> {
        let (&(_, truth), rest) =
            self.branches.split_first().filter(|(next, _)| next.0 == written && self.open.is_empty())?;
        let condition = if truth { condition.clone() } else { condition.negated().ok()? };
        self.branches = rest;
        self.premises.push(Premise { at: self.operations.len(), condition, otherwise: Otherwise::OtherBranch });
        Some(truth)
    }

    fn presume(&mut self, condition: &Value, mistake: &str) {
        let (at, condition, otherwise) =
            (self.operations.len(), condition.clone(), Otherwise::Mistake(mistake.to_owned()));
        self.premises.extend(self.release.map(|_| Premise { at, condition, otherwise }));
    }

    fn foresight(&self) -> Option<Assumed> {
        self.foresight
    }

    fn rolls(&self, count: Span) -> bool {
        self.unrolled.is_some_and(|unrolled| !unrolled.contains(&count))
    }
}
