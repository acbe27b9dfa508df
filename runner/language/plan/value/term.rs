//! Values that remember where they came from: `hipMemcpyDefault`, `b + 4`, `a.pitch * 16`.
//!
//! In a run each term also knows its number, and its form only makes messages readable. In a dry run many do not.

use std::sync::Arc;

use super::{Class, Value};
use crate::catalog::{self, Code, Constant, Field, Integer, Type};
use crate::language::plan::{Fact, Flow, Reason};
use crate::language::spec::expr::{Name, Operator};
use crate::language::spec::limits;

pub const NUMBER: Type = Type::Int(Integer { name: "long long", bytes: 8, signed: true });
pub const ADDRESS: Type = Type::Pointer { to: &Type::Void, is_const: false };
pub const ARRAY_HANDLE: Type = Type::Handle("hipArray_t");
pub const TEXT: Type = Type::Pointer { to: &Type::Char, is_const: true };

/// The most parts that a term has before a dry run gives up on it.
const LARGEST_OPEN: usize = 8192;

#[derive(Debug)]
pub struct Term {
    pub form: Form,
    pub ty: Type,
    /// The integer or address that it comes to. `None` if only a runtime can tell.
    pub known: Option<i128>,
    depth: usize,
    /// How many terms it is made of, when written out.
    size: usize,
}

#[derive(Debug)]
pub enum Form {
    /// What an operation gave. `id` is unique within a recorded pass; names need not be.
    Variable {
        id: usize,
        name: Name,
    },
    Constant(&'static Constant),
    Fact(Fact),
    /// `address(n)`
    Address(Value),
    /// Whether the output in this variable still holds its starting bytes.
    Untouched(Value),
    /// The length of a text.
    Length(Value),
    /// Whether the first text holds the second.
    Contains(Value, Value),
    Not(Value),
    Binary(Operator, Value, Value),
    Conditional {
        condition: Value,
        then: Value,
        otherwise: Value,
    },
    Field(Value, &'static Field),
    Index(Value, Value),
}

impl Form {
    pub fn operands(&self) -> Vec<&Value> {
        match self {
            Form::Fact(Fact::Attribute(operand))
            | Form::Address(operand)
            | Form::Untouched(operand)
            | Form::Length(operand)
            | Form::Not(operand)
            | Form::Field(operand, _) => vec![operand],
            Form::Variable { .. } | Form::Constant(_) | Form::Fact(_) => Vec::new(),
            Form::Binary(_, left, right) | Form::Contains(left, right) | Form::Index(left, right) => vec![left, right],
            Form::Conditional { condition, then, otherwise } => vec![condition, then, otherwise],
        }
    }
}

impl Term {
    pub(super) fn class(&self) -> Class {
        match self.ty {
            Type::Bool | Type::Char | Type::Int(_) | Type::Enum(_) => Class::Integer,
            Type::Float { .. } => Class::Float,
            Type::Pointer { to: Type::Char, .. } | Type::Array { of: Type::Char, .. } if self.known.is_none() => {
                Class::Text
            }
            Type::Void | Type::Handle(_) | Type::Callback(_) | Type::Pointer { .. } => Class::Address,
            Type::Record(_) => Class::Struct,
            Type::Array { .. } => Class::List,
        }
    }
}

impl Value {
    fn leaf(form: Form, ty: Type, known: Option<i128>) -> Value {
        Value::Term(Arc::new(Term { form, ty, known, depth: 0, size: 0 }))
    }

    pub fn constant(constant: &'static Constant, value: i128) -> Value {
        Value::leaf(Form::Constant(constant), constant.ty, Some(value))
    }

    pub fn code(code: Code) -> Value {
        let number = i128::from(code.number());
        code.name().and_then(catalog::constant).map_or(Value::Int(number), |constant| Value::constant(constant, number))
    }

    pub fn variable(id: usize, name: Name, ty: Type) -> Value {
        Value::leaf(Form::Variable { id, name }, ty, None)
    }

    /// A pointer or handle that a runtime gave.
    pub fn named_address(name: Name, ty: Type, address: u64) -> Value {
        Value::leaf(Form::Variable { id: 0, name }, ty, Some(address.into()))
    }

    /// A term made of others. If loops have made it too deep or too large, it becomes its plain number, and if that is
    /// not known the dry run stops.
    pub fn term(form: Form, ty: Type, known: Option<i128>) -> Flow<Value> {
        let (depth, size) = form.operands().into_iter().fold((1, 1), |(depth, size), operand| {
            if let Value::Term(term) = operand { (depth.max(term.depth + 1), size + term.size) } else { (depth, size) }
        });
        let term = Term { form, ty, known, depth, size };
        let largest = if known.is_some() { 2 * limits::NESTING } else { LARGEST_OPEN };
        match known {
            _ if depth <= 2 * limits::NESTING && size <= largest => Ok(Value::Term(Arc::new(term))),
            None => Err(Reason::Undecided("an expression on the runtime's answers grows too long").into()),
            Some(number) if term.class() == Class::Integer => Ok(Value::Int(number)),
            Some(address) => Value::term(Form::Address(Value::Int(address)), ty, known),
        }
    }

    /// How it was made, if it is a term.
    pub fn form(&self) -> Option<&Form> {
        if let Value::Term(term) = self { Some(&term.form) } else { None }
    }

    /// The C type of a scalar, for a term that is made from it.
    pub fn scalar_type(&self) -> Option<Type> {
        match self {
            Value::Term(term) => Some(term.ty),
            Value::Buffer(buffer) => buffer.address.scalar_type(),
            Value::Null => Some(ADDRESS),
            Value::Bool(_) => Some(Type::Bool),
            Value::Int(_) => Some(NUMBER),
            Value::Float(_) => Some(Type::Float { bytes: 8 }),
            Value::Text(_) => Some(TEXT),
            Value::Kind(_)
            | Value::List(_)
            | Value::Map(_)
            | Value::Struct(_)
            | Value::Output(_)
            | Value::Written(_)
            | Value::Unreadable(_) => None,
        }
    }
}
