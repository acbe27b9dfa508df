//! What expressions evaluate to.

mod arithmetic;
mod convert;
mod decode;
mod display;
mod real;
mod term;
mod text;

use std::sync::Arc;

pub use decode::decode;
pub use real::{Precision, Real};
pub use term::{ADDRESS, ARRAY_HANDLE, Form, NUMBER, TEXT, Term};
pub use text::Text;

use super::{Flow, Halt, Reason};
use crate::catalog::{Field, Record, Type};
use crate::language::spec::expr::{Ident, MemoryKind, Name, Operator};
use crate::language::spec::limits;

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i128),
    Float(Real),
    Text(Text),
    Kind(MemoryKind),
    /// A constant, pointer or handle with its origin; in a dry run, also anything that only a runtime can tell.
    Term(Arc<Term>),
    Buffer(Arc<Buffer>),
    List(Arc<[Value]>),
    /// A map that has not taken a C type.
    Map(Arc<[(Ident, Value)]>),
    Struct(Arc<Struct>),
    /// `_` or `out(...)`, on its way into a call.
    Output(Arc<Output>),
    /// An output on its way back. Evaluating it gives its value.
    Written(Arc<Written>),
    /// Something that may be named and passed over, but that halts the case if it is read.
    Unreadable(Arc<Halt>),
}

#[derive(Debug)]
pub struct Buffer {
    pub name: Name,
    /// Where its memory is. For an array that is always `Device`.
    pub kind: MemoryKind,
    pub shape: Shape,
    /// A pointer, or an array's handle.
    pub address: Value,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Linear {
        size: Value,
    },
    Pitched {
        pitch: Value,
        width: Value,
        height: Value,
        depth: Value,
    },
    /// In elements. A height or depth of 0 means that the array lacks that dimension.
    Array {
        element_bytes: usize,
        width: Value,
        height: Value,
        depth: Value,
    },
}

impl Shape {
    /// The bytes from one row to the next, the rows in a slice, and the slices.
    pub fn layout(&self) -> Flow<[Value; 3]> {
        let one = Value::Int(1);
        Ok(match self {
            Shape::Linear { size } => [size.clone(), one.clone(), one],
            Shape::Pitched { pitch, height, depth, .. } => [pitch.clone(), height.clone(), depth.clone()],
            Shape::Array { element_bytes, width, height, depth } => {
                let row = width.apply(Operator::Multiply, &Value::Int(*element_bytes as i128))?;
                [row, height.extreme(Operator::Greater, &one)?, depth.extreme(Operator::Greater, &one)?]
            }
        })
    }

    pub fn size(&self) -> Flow<Value> {
        if let Shape::Linear { size } = self {
            return Ok(size.clone());
        }
        let [pitch, height, depth] = self.layout()?;
        pitch.apply(Operator::Multiply, &height)?.apply(Operator::Multiply, &depth)
    }
}

/// A value of a C struct or union.
#[derive(Clone, Debug)]
pub struct Struct {
    pub record: &'static Record,
    /// The bytes that a runtime gave. Without them it starts as zeros.
    pub image: Option<Arc<[u8]>>,
    /// The fields that the spec has set, which are stored over those bytes in order.
    pub fields: Vec<(&'static Field, Value)>,
}

#[derive(Clone, Debug)]
pub struct Output {
    /// What it holds before the call: `None` for `_`. A list makes the output an array.
    pub start: Option<Value>,
    /// The type of the value, or of each item. It is known once the output has taken a parameter's type.
    pub element: Option<Type>,
}

impl Output {
    /// The room that `_` gives a call that writes text.
    pub const TEXT_BYTES: usize = 4096;
    /// What each byte of `_` starts as.
    pub const PATTERN: u8 = 0xa5;

    pub fn is_text(&self) -> bool {
        matches!(self.element, Some(Type::Char)) && matches!(self.start, None | Some(Value::Text(_)))
    }

    /// How many elements it has room for, unless it is a single value.
    pub fn length(&self) -> Option<usize> {
        match &self.start {
            Some(Value::List(items)) => Some(items.len()),
            Some(Value::Text(text)) if self.is_text() => Some(Self::TEXT_BYTES.max(text.len() + 1)),
            _ => self.is_text().then_some(Self::TEXT_BYTES),
        }
    }
}

#[derive(Debug)]
pub struct Written {
    pub value: Value,
    pub untouched: Value,
}

/// What sort of thing a value is, whether or not it is known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Integer,
    Float,
    /// A pointer or a handle.
    Address,
    Text,
    Kind,
    List,
    Struct,
    Output,
}

impl Value {
    pub fn class(&self) -> Class {
        match self {
            Value::Bool(_) | Value::Int(_) => Class::Integer,
            Value::Float(_) => Class::Float,
            Value::Null | Value::Buffer(_) => Class::Address,
            Value::Text(_) => Class::Text,
            Value::Kind(_) => Class::Kind,
            Value::List(_) => Class::List,
            Value::Map(_) | Value::Struct(_) => Class::Struct,
            Value::Output(_) | Value::Written(_) | Value::Unreadable(_) => Class::Output,
            Value::Term(term) => term.class(),
        }
    }

    /// The integer or address, if this is one and it is known.
    pub fn number(&self) -> Option<i128> {
        match self {
            Value::Null => Some(0),
            Value::Bool(value) => Some(i128::from(*value)),
            Value::Int(value) => Some(*value),
            Value::Term(term) => term.known,
            Value::Buffer(buffer) => buffer.address.number(),
            Value::Float(_)
            | Value::Text(_)
            | Value::Kind(_)
            | Value::List(_)
            | Value::Map(_)
            | Value::Struct(_)
            | Value::Output(_)
            | Value::Written(_)
            | Value::Unreadable(_) => None,
        }
    }

    /// Whether only a runtime can tell what it is.
    pub fn is_open(&self) -> bool {
        matches!(self, Value::Term(_) | Value::Buffer(_)) && self.number().is_none()
    }

    /// The error for a value that is not of the sort wanted.
    pub fn is_not(&self, wanted: &str) -> Box<Halt> {
        Halt::mistyped(format!("expected {wanted}, found {}", self.describe()))
    }

    /// Whether a condition holds, or `None` while it is open.
    pub fn truth(&self) -> Flow<Option<bool>> {
        match self.class() {
            Class::Integer | Class::Address => Ok(self.number().map(|number| number != 0)),
            Class::Float | Class::Text | Class::Kind | Class::List | Class::Struct | Class::Output => {
                Err(self.is_not("a condition"))
            }
        }
    }

    /// Checks that this is an integer, and if it is known, that it could be a size.
    pub fn size(self) -> Flow<Value> {
        match (self.class(), self.number()) {
            (Class::Integer, Some(number)) if u64::try_from(number).is_err() => {
                Err(Halt::out_of_range(format!("a size or count cannot be {number}")))
            }
            (Class::Integer, _) => Ok(self),
            _ => Err(self.is_not("an integer")),
        }
    }

    pub fn pointer(self) -> Flow<Value> {
        if self.class() == Class::Address { Ok(self) } else { Err(self.is_not("a buffer or a pointer")) }
    }

    /// The integer, which even a dry run has to know.
    pub fn settled(&self) -> Flow<i128> {
        match (self.class(), self.number()) {
            (Class::Integer, Some(number)) => Ok(number),
            (Class::Integer, None) => Err(Reason::Undecided("a length or index depends on the runtime").into()),
            _ => Err(self.is_not("an integer")),
        }
    }

    /// The value of an output, or the halt of something unreadable. Any other value stays as it is.
    pub fn read(self) -> Flow<Value> {
        if let Value::Unreadable(halt) = &self {
            return Err(Box::new(Halt::clone(halt)));
        }
        if let Value::Buffer(buffer) = &self
            && buffer.is_foreign()
        {
            return Err(super::parcel::left_behind(&buffer.name));
        }
        Ok(if let Value::Written(written) = &self { written.value.clone() } else { self })
    }

    /// The buffer that a pointer was made from, and how far into it the pointer is, if both are plain to see.
    pub fn origin(&self) -> Option<(&Arc<Buffer>, i128)> {
        if let Value::Buffer(buffer) = self {
            return Some((buffer, 0));
        }
        let Form::Binary(operator @ (Operator::Add | Operator::Subtract), pointer, step) = self.form()? else {
            return None;
        };
        let (buffer, offset) = pointer.origin()?;
        let step = step.number().filter(|_| step.class() == Class::Integer)?;
        let moved = if *operator == Operator::Add { offset.checked_add(step) } else { offset.checked_sub(step) };
        Some((buffer, moved?))
    }

    /// The buffer that a pointer was made from, however far into it the pointer is.
    pub fn buffer(&self) -> Option<&Value> {
        if let Some(Form::Binary(Operator::Add | Operator::Subtract, pointer, _)) = self.form() {
            return pointer.buffer();
        }
        matches!(self, Value::Buffer(_)).then_some(self)
    }

    /// Whether the spec asks for an output somewhere inside an argument.
    pub fn holds_an_output(&self) -> bool {
        let is_one = |value: &Value| matches!(value, Value::Output(_)) || value.holds_an_output();
        if let Value::List(items) = self {
            items.iter().any(is_one)
        } else if let Value::Struct(own) = self {
            own.fields.iter().any(|(_, value)| is_one(value))
        } else {
            false
        }
    }

    /// Visits each pointer and handle in an argument, however deep in its lists and structs.
    pub fn pointers(&self, visit: &mut impl FnMut(&Value)) {
        match self {
            Value::Buffer(_) => visit(self),
            Value::Term(term) if term.class() == Class::Address => visit(self),
            Value::List(items) => items.iter().for_each(|item| item.pointers(visit)),
            Value::Map(entries) => entries.iter().for_each(|(_, value)| value.pointers(visit)),
            Value::Struct(own) => own.fields.iter().for_each(|(_, value)| value.pointers(visit)),
            Value::Output(output) => output.start.iter().for_each(|start| start.pointers(visit)),
            Value::Null
            | Value::Bool(_)
            | Value::Int(_)
            | Value::Float(_)
            | Value::Text(_)
            | Value::Kind(_)
            | Value::Term(_)
            | Value::Written(_)
            | Value::Unreadable(_) => {}
        }
    }

    /// Tells one pointer or handle from another: by its address, or in a dry run by the variable that holds it.
    pub fn identity(&self) -> Option<i128> {
        if let Value::Buffer(buffer) = self {
            return buffer.address.identity();
        }
        // A variable's identity is negative, so that it never equals an address.
        let variable = if let Some(Form::Variable { id, .. }) = self.form() { Some(-1 - *id as i128) } else { None };
        self.number().or(variable)
    }

    /// Refuses a list or map that loops have made too deep or too large to walk.
    pub fn bounded(self) -> Flow<Value> {
        fn fits(value: &Value, depth: usize, room: &mut usize) -> bool {
            let mut inner = |value| {
                depth > 0
                    && room.checked_sub(1).is_some_and(|left| {
                        *room = left;
                        fits(value, depth - 1, room)
                    })
            };
            match value {
                Value::List(items) => items.iter().all(inner),
                Value::Map(entries) => entries.iter().all(|(_, value)| inner(value)),
                Value::Output(output) => output.start.iter().all(inner),
                Value::Null
                | Value::Bool(_)
                | Value::Int(_)
                | Value::Float(_)
                | Value::Text(_)
                | Value::Kind(_)
                | Value::Term(_)
                | Value::Buffer(_)
                | Value::Struct(_)
                | Value::Written(_)
                | Value::Unreadable(_) => true,
            }
        }
        if fits(&self, limits::NESTING, &mut { limits::WORK }) {
            return Ok(self);
        }
        let (depth, items) = (limits::NESTING, limits::WORK);
        Err(Halt::over_limit(format!("this value is over the limit of {depth} levels of nesting or {items} items")))
    }
}
