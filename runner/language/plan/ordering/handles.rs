//! What the variables of a dry run stand for in the model, and where a call's arguments hold them.

use foldhash::HashMap;

use crate::catalog::{Passing, Role, RoleKind, Type};
use crate::language::order::{EventId, GateId, GraphId, NodeId, StreamId, ThreadId};
use crate::language::plan::{Call, Form, Value};
use crate::language::spec::expr::Operator;

#[derive(Clone, Debug)]
pub(super) enum Thing {
    Stream(StreamId),
    Event(EventId),
    Gate(GateId),
    /// An executable one too.
    Graph(GraphId),
    Node(GraphId, NodeId),
    /// A named thread or a callback: where its scope opens, and its runs so far.
    Aside {
        open: usize,
        threads: Vec<ThreadId>,
    },
}

#[derive(Default)]
pub(super) struct Handles {
    /// By a variable's identity, and the index if it is a list.
    things: HashMap<(i128, i128), Thing>,
    /// The default stream of each thread on each device.
    pub own_streams: HashMap<(ThreadId, u32), StreamId>,
    /// The device of each stream that was made.
    pub devices: HashMap<StreamId, u32>,
    /// All that `thread` steps have started.
    pub threads: Vec<ThreadId>,
    ids: u32,
}

fn key(value: &Value) -> Option<(i128, i128)> {
    if let Some(Form::Index(list, index)) = value.form() {
        Some((list.identity()?, index.number()?))
    } else if let Some(Form::Address(inner)) = value.form() {
        key(inner)
    } else {
        Some((value.identity()?, 0))
    }
}

impl Handles {
    /// A number that no thing of any kind has yet.
    pub fn fresh(&mut self) -> u32 {
        self.ids += 1;
        self.ids
    }

    pub fn name(&mut self, variable: &Value, thing: Thing) {
        self.name_item(variable, 0, thing);
    }

    pub fn name_item(&mut self, list: &Value, index: usize, thing: Thing) {
        self.things.extend(list.identity().map(|list| ((list, index as i128), thing)));
    }

    pub fn name_gate(&mut self, variable: &Value) {
        let gate = GateId(self.fresh());
        self.name(variable, Thing::Gate(gate));
    }

    pub fn get(&self, value: &Value) -> Option<&Thing> {
        self.things.get(&key(value)?)
    }

    /// The branch of `a if s == hipStreamPerThread else b` that holds. A stream that was made equals only itself.
    pub fn settled<'v>(&self, value: &'v Value) -> &'v Value {
        let Some(Form::Conditional { condition, then, otherwise }) = value.form() else { return value };
        let Some(Form::Binary(relation @ (Operator::Equal | Operator::NotEqual), one, other)) = condition.form() else {
            return value;
        };
        let [one, other] = [one, other].map(|side| self.settled(side));
        let is_known = |side: &Value| side.number().is_some() || matches!(self.get(side), Some(Thing::Stream(_)));
        if !is_known(one) || !is_known(other) {
            return value;
        }
        self.settled(if (key(one) == key(other)) == (*relation == Operator::Equal) { then } else { otherwise })
    }

    pub fn gate(&self, value: &Value) -> Option<GateId> {
        if let Thing::Gate(gate) = self.get(value)? { Some(*gate) } else { None }
    }

    pub fn event(&self, value: &Value) -> Option<EventId> {
        if let Thing::Event(event) = self.get(value)? { Some(*event) } else { None }
    }

    pub fn graph(&self, value: &Value) -> Option<GraphId> {
        if let Thing::Graph(graph) = self.get(value)? { Some(*graph) } else { None }
    }

    pub fn node(&self, value: &Value) -> Option<(GraphId, NodeId)> {
        if let Thing::Node(graph, node) = self.get(value)? { Some((*graph, *node)) } else { None }
    }
}

/// An argument, or a field that the spec has set in one.
pub(super) struct Input<'c> {
    pub role: &'c Role,
    pub ty: Type,
    pub value: &'c Value,
    /// The struct that it is a field of.
    pub owner: Option<&'static str>,
}

/// A call's inputs, and the variables that stand for its outputs.
pub(super) struct Operands<'c> {
    pub call: &'c Call,
    pub inputs: Vec<Input<'c>>,
    outputs: &'c [Option<Value>],
}

impl<'c> Operands<'c> {
    pub fn of(call: &'c Call, outputs: &'c [Option<Value>]) -> Operands<'c> {
        fn gather<'c>(input: Input<'c>, all: &mut Vec<Input<'c>>) {
            let start = if let Value::Output(output) = input.value { output.start.as_ref() } else { None };
            if let Value::Struct(own) = start.unwrap_or(input.value) {
                for (field, value) in &own.fields {
                    gather(Input { role: &field.role, ty: field.ty, value, owner: Some(own.record.name) }, all);
                }
            }
            all.push(input);
        }
        let mut inputs = Vec::new();
        for (param, value) in call.function.params.iter().zip(&call.args) {
            if param.role.passing != Passing::Out {
                gather(Input { role: &param.role, ty: param.ty, value, owner: None }, &mut inputs);
            }
        }
        Operands { call, inputs, outputs }
    }

    pub fn all(&self, ty: Type) -> impl Iterator<Item = &'c Value> {
        self.inputs.iter().filter(move |input| input.ty == ty).map(|input| input.value)
    }

    pub fn first(&self, ty: Type) -> Option<&'c Value> {
        self.all(ty).next()
    }

    /// The argument of this kind.
    pub fn argument(&self, kind: RoleKind) -> Option<&'c Value> {
        self.call.function.input(kind).map(|param| &self.call.args[param])
    }

    /// Each list of this type that is passed, cut to its count. `None` for one that is not written out.
    pub fn lists(&self, item: Type) -> impl Iterator<Item = Option<&'c [Value]>> {
        let count = self.argument(RoleKind::Count).and_then(Value::number).and_then(|it| usize::try_from(it).ok());
        let lists = self.inputs.iter().filter(move |it| matches!(it.ty, Type::Pointer { to, .. } if *to == item));
        lists.map(move |list| match (list.value, count?) {
            (_, 0) => Some(&[][..]),
            (Value::List(items), count) => items.get(..count),
            _ => None,
        })
    }

    /// The variable for the first output of this type.
    pub fn output(&self, ty: Type) -> Option<&'c Value> {
        self.outputs.iter().flatten().find(|variable| variable.scalar_type() == Some(ty))
    }

    /// How many items the output of this type can take.
    pub fn room_for(&self, item: Type) -> usize {
        let outputs = self.call.args.iter().filter_map(|it| if let Value::Output(it) = it { Some(it) } else { None });
        outputs.filter(|it| it.element == Some(item)).map(|it| it.length().unwrap_or(1)).next().unwrap_or(0)
    }

    pub fn output_of(&self, kind: RoleKind) -> Option<&'c Value> {
        self.outputs[self.call.function.output(kind)?].as_ref()
    }

    /// Whether the call's work may write memory.
    pub fn may_write(&self) -> bool {
        self.inputs.iter().any(|Input { role, value, .. }| {
            role.kind.is_destination()
                || matches!(role.kind, RoleKind::Kernel | RoleKind::Arguments | RoleKind::Callback)
                // The fields of a struct that the runtime gave are not known, nor are those in a list looked at.
                || role.kind == RoleKind::Struct && matches!(value, Value::Term(_) | Value::List(_))
        })
    }
}
