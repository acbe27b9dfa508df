//! Values on their way to another process.
//!
//! Numbers, text and structs are copied. A gate, a descriptor and a buffer's shadow are tokens, for which the other
//! process gets a counterpart. A pointer or a handle means nothing there, so reading one is a mistake.

use std::sync::Arc;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::{
    ADDRESS, Buffer, Class, Flow, Form, GATE, Halt, Output, Real, Reason, Shape, Struct, Text, Value, Written,
};
use crate::catalog::{Integer, Lexicon, Type};
use crate::language::spec::expr::{Ident, MemoryKind, Name};

/// The type of what stands for a shadow that several buffers have in common. In a run it is 0 if there is none.
pub const COMMON: Type = Type::Handle("shadow");
const DESCRIPTOR: Type = Type::Int(Integer { name: "int", bytes: 4, signed: true });

/// Something that each process knows by a number of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Token {
    Gate(u64),
    Descriptor(i32),
    Common(u64),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Parcel {
    Null,
    Bool(bool),
    Int(i128),
    Float(Real),
    Text(String),
    Chars(Vec<u8>),
    Kind(MemoryKind),
    Constant(String, i128),
    Address(Box<Parcel>, i128),
    /// Each has the index of its token.
    Gate(usize),
    Descriptor(Name, usize),
    /// It has its size, or else its pitch, width, height and depth.
    Buffer {
        name: Name,
        kind: MemoryKind,
        sizes: Vec<i128>,
        common: Option<usize>,
    },
    List(Vec<Parcel>),
    Map(Vec<(Ident, Parcel)>),
    Struct {
        record: String,
        image: Option<Vec<u8>>,
        fields: Vec<(String, Parcel)>,
    },
    Output {
        start: Option<Box<Parcel>>,
        element: Option<String>,
    },
    Written(Box<Parcel>, bool),
    /// Reading it skips the case, or is a mistake, with this message.
    Unreadable {
        skips: bool,
        message: String,
    },
}

pub(super) fn left_behind(what: &dyn std::fmt::Display) -> Box<Halt> {
    Halt::mistyped(format!("`{what}` belongs to another process, and means nothing in this one"))
        .advise("pass an IPC handle or a descriptor, and `view` the buffer at the pointer that it leads to")
}

impl Buffer {
    /// Whether it is another process's, so that only its sizes and its shadow are to be had.
    pub fn is_foreign(&self) -> bool {
        self.address.scalar_type() == Some(COMMON)
    }
}

impl Value {
    /// A descriptor that a runtime gave.
    pub fn descriptor(name: Name, number: i32) -> Value {
        Value::named_address(name, DESCRIPTOR, number as u64)
    }

    /// Whether it means the same in any process, or has a counterpart there.
    fn travels(&self) -> bool {
        match self {
            Value::Term(term) if self.class() == Class::Address => {
                term.ty == GATE || matches!(term.form, Form::Constant(_) | Form::Address(_))
            }
            Value::Buffer(_) => false,
            Value::List(items) => items.iter().all(Value::travels),
            Value::Map(entries) => entries.iter().all(|(_, value)| value.travels()),
            Value::Struct(own) => own.fields.iter().all(|(_, value)| value.travels()),
            Value::Output(output) => output.start.iter().all(Value::travels),
            Value::Written(written) => written.value.travels(),
            Value::Null | Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::Text(_) | Value::Kind(_) => true,
            Value::Term(_) | Value::Unreadable(_) => true,
        }
    }

    /// What it is to another process. `share` gives what stands for a buffer's shadow.
    pub(super) fn abroad(&self, share: &mut dyn FnMut(&Arc<Buffer>) -> Flow<Value>) -> Flow<Value> {
        Ok(if self.travels() {
            self.clone()
        } else if let Value::List(items) = self {
            Value::List(items.iter().map(|item| item.abroad(share)).collect::<Flow<_>>()?)
        } else if let Value::Map(entries) = self {
            Value::Map(entries.iter().map(|(key, value)| Ok((key.clone(), value.abroad(share)?))).collect::<Flow<_>>()?)
        } else if let Value::Buffer(buffer) = self
            && !matches!(buffer.shape, Shape::Array { .. })
        {
            let (name, shape, address) = (buffer.name.clone(), buffer.shape.clone(), share(buffer)?);
            Value::Buffer(Arc::new(Buffer { name, kind: buffer.kind, shape, address }))
        } else {
            Value::Unreadable(Arc::new(*left_behind(self)))
        })
    }
}

impl Parcel {
    /// The value is one of a run, and has been through `abroad`.
    pub fn of(value: &Value, tokens: &mut IndexSet<Token>) -> Parcel {
        let number = value.number().unwrap_or(0);
        match value {
            Value::Null => Parcel::Null,
            Value::Bool(truth) => Parcel::Bool(*truth),
            Value::Int(_) => Parcel::Int(number),
            Value::Float(real) => Parcel::Float(*real),
            Value::Text(text) => text.array().map_or(Parcel::Text(text.to_string()), |it| Parcel::Chars(it.to_vec())),
            Value::Kind(kind) => Parcel::Kind(*kind),
            Value::Term(term) if term.ty == GATE => Parcel::Gate(tokens.insert_full(Token::Gate(number as u64)).0),
            Value::Term(term) => {
                if let Form::Constant(constant) = term.form {
                    Parcel::Constant(constant.name.to_owned(), number)
                } else if let Form::Address(inner) = &term.form {
                    let inner = if inner.class() == Class::Integer { inner } else { &Value::Int(number) };
                    Parcel::Address(Box::new(Parcel::of(inner, tokens)), number)
                } else if let (Form::Variable { name, .. }, true) = (&term.form, term.ty == DESCRIPTOR) {
                    Parcel::Descriptor(name.clone(), tokens.insert_full(Token::Descriptor(number as i32)).0)
                } else if term.ty == Type::Bool {
                    Parcel::Bool(number != 0)
                } else {
                    Parcel::Int(number)
                }
            }
            Value::Buffer(buffer) => {
                let sizes = match &buffer.shape {
                    Shape::Linear { size } => vec![size],
                    Shape::Pitched { pitch, width, height, depth } => vec![pitch, width, height, depth],
                    Shape::Array { .. } => Vec::new(),
                };
                let sizes = sizes.into_iter().filter_map(Value::number).collect();
                let common = (number != 0).then(|| tokens.insert_full(Token::Common(number as u64)).0);
                Parcel::Buffer { name: buffer.name.clone(), kind: buffer.kind, sizes, common }
            }
            Value::List(items) => Parcel::List(items.iter().map(|item| Parcel::of(item, tokens)).collect()),
            Value::Map(entries) => {
                Parcel::Map(entries.iter().map(|(key, value)| (key.clone(), Parcel::of(value, tokens))).collect())
            }
            Value::Struct(own) => Parcel::Struct {
                record: own.record.name.to_owned(),
                image: own.image.as_deref().map(<[u8]>::to_vec),
                fields: own.fields.iter().map(|(it, value)| (it.name.to_owned(), Parcel::of(value, tokens))).collect(),
            },
            Value::Output(output) => Parcel::Output {
                start: output.start.as_ref().map(|start| Box::new(Parcel::of(start, tokens))),
                element: output.element.map(|ty| ty.to_string()),
            },
            Value::Written(it) => {
                Parcel::Written(Box::new(Parcel::of(&it.value, tokens)), it.untouched.number() == Some(1))
            }
            Value::Unreadable(halt) => {
                Parcel::Unreadable { skips: matches!(halt.reason, Reason::Skip(_)), message: halt.reason.to_string() }
            }
        }
    }

    /// `numbers` has this process's number for each token, and `ty` is the type of the field that it is in.
    pub fn open(&self, ty: Option<Type>, lexicon: Lexicon, numbers: &[u64]) -> Flow<Value> {
        let open = |parcel: &Parcel, ty| parcel.open(ty, lexicon, numbers);
        let unknown = |name: &str| Halt::mistyped(format!("a `{name}` cannot go to another process by itself"));
        let inner = if let Some(Type::Pointer { to: of, .. } | Type::Array { of, .. }) = ty { Some(*of) } else { ty };
        Ok(match self {
            Parcel::Null => Value::Null,
            Parcel::Bool(truth) => Value::Bool(*truth),
            Parcel::Int(number) => Value::Int(*number),
            Parcel::Float(real) => Value::Float(*real),
            Parcel::Text(text) => Value::Text(text.as_str().into()),
            Parcel::Chars(bytes) => Value::Text(Text::in_array(bytes)),
            Parcel::Kind(kind) => Value::Kind(*kind),
            Parcel::Constant(name, number) => {
                lexicon.constant(name).map_or(Value::Int(*number), |constant| Value::constant(constant, *number))
            }
            Parcel::Address(of, number) => {
                let value = open(of, None)?;
                let known = if let Parcel::Descriptor(..) = **of { value.number() } else { Some(*number) };
                Value::term(Form::Address(value), ADDRESS, known)?
            }
            Parcel::Gate(token) => Value::named_address("gate".into(), GATE, numbers[*token]),
            Parcel::Descriptor(name, token) => Value::descriptor(name.clone(), numbers[*token] as i32),
            Parcel::Buffer { name, kind, sizes, common } => {
                let shape = match <[_; 4]>::try_from(&sizes[..]).map(|sizes| sizes.map(Value::Int)) {
                    Ok([pitch, width, height, depth]) => Shape::Pitched { pitch, width, height, depth },
                    Err(_) => Shape::Linear { size: Value::Int(sizes.iter().sum()) },
                };
                let address = Value::named_address(name.clone(), COMMON, common.map_or(0, |token| numbers[token]));
                Value::Buffer(Arc::new(Buffer { name: name.clone(), kind: *kind, shape, address }))
            }
            Parcel::List(items) => Value::List(items.iter().map(|item| open(item, inner)).collect::<Flow<_>>()?),
            Parcel::Map(entries) => {
                Value::Map(entries.iter().map(|(key, it)| Ok((key.clone(), open(it, None)?))).collect::<Flow<_>>()?)
            }
            Parcel::Struct { record: name, image, fields } => {
                let Some(Type::Record(record)) = lexicon.type_named(name).or(inner) else { return Err(unknown(name)) };
                let field = |(own, parcel): &(String, Parcel)| {
                    let field = record.field(own).ok_or_else(|| unknown(name))?;
                    Ok((field, open(parcel, Some(field.ty))?))
                };
                let (image, fields) = (image.as_deref().map(Arc::from), fields.iter().map(field).collect::<Flow<_>>()?);
                Value::Struct(Arc::new(Struct { record, image, fields }))
            }
            Parcel::Output { start, element } => {
                let element =
                    element.as_ref().map(|it| lexicon.type_named(it).ok_or_else(|| unknown(it))).transpose()?;
                let start = start.as_ref().map(|start| open(start, element)).transpose()?;
                Value::Output(Arc::new(Output { start, element }))
            }
            Parcel::Written(value, untouched) => {
                Value::Written(Arc::new(Written { value: open(value, None)?, untouched: Value::Bool(*untouched) }))
            }
            Parcel::Unreadable { skips, message } => {
                let halt = if *skips { Reason::Skip(message.clone()).into() } else { Halt::mistyped(message) };
                Value::Unreadable(Arc::new(*halt))
            }
        })
    }
}
