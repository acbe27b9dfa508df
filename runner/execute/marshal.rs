//! From typed values to C's bytes, and for outputs back again.

use std::sync::Arc;

use super::texts::text_at;
use crate::catalog::{Field, Type};
use crate::language::plan::{Output, Struct, Value, Written, decode};
use crate::language::spec::limits;
use crate::runtime::{Arg, Block};

/// One argument, ready for the call.
#[derive(Clone, Debug)]
pub(super) enum Passed {
    Int(i128),
    Float(f64),
    Address(u64),
    /// An index into the `Arena`.
    Block(usize),
    Record(Vec<u8>),
}

impl Passed {
    /// An integer or an address, as a parameter's type wants it.
    pub fn number(number: i128, ty: Type) -> Passed {
        match ty {
            Type::Pointer { .. } | Type::Handle(_) | Type::Callback(_) => Passed::Address(number as u64),
            Type::Void
            | Type::Bool
            | Type::Char
            | Type::Int(_)
            | Type::Float { .. }
            | Type::Enum(_)
            | Type::Record(_)
            | Type::Array { .. } => Passed::Int(number),
        }
    }
}

/// The memory that arguments point to. It lasts until the case ends, since a runtime may read it after the call.
#[derive(Debug, Default)]
pub(super) struct Arena {
    blocks: Vec<Block>,
}

impl Arena {
    pub fn keep(&mut self, bytes: &[u8]) -> usize {
        self.blocks.push(Block::new(bytes));
        self.blocks.len() - 1
    }

    /// Keeps what is passed by address, aligned as its type asks.
    fn keep_pointee(&mut self, value: &Value, to: Type) -> usize {
        let bytes = self.pointee(value, to);
        self.blocks.push(Block::aligned(&bytes, to.align()));
        self.blocks.len() - 1
    }

    /// Keeps the blocks of another thread's arena.
    pub fn absorb(&mut self, other: Arena) {
        self.blocks.extend(other.blocks);
    }

    pub fn block(&self, index: usize) -> &Block {
        &self.blocks[index]
    }

    pub fn len(&self) -> usize {
        self.blocks.len()
    }

    pub fn arg<'a>(&'a self, passed: &'a Passed) -> Arg<'a> {
        match passed {
            Passed::Int(number) => Arg::Int(*number),
            Passed::Float(number) => Arg::Float(*number),
            Passed::Address(address) => Arg::Address(*address),
            Passed::Block(index) => Arg::Block(self.block(*index)),
            Passed::Record(bytes) => Arg::Record(bytes),
        }
    }

    pub fn pass(&mut self, value: &Value, ty: Type) -> Passed {
        match (ty, value.number()) {
            (Type::Float { .. }, _) => Passed::Float(value.float().unwrap_or(0.0)),
            (_, Some(number)) => Passed::number(number, ty),
            (Type::Pointer { to, .. }, None) => Passed::Block(self.keep_pointee(value, *to)),
            _ => Passed::Record(self.bytes(value, ty)),
        }
    }

    /// The bytes of what is passed by address.
    fn pointee(&mut self, value: &Value, to: Type) -> Vec<u8> {
        match value {
            Value::List(items) => items.iter().flat_map(|item| self.bytes(item, to)).collect(),
            Value::Text(text) => [text.array().unwrap_or(text.raw()), &[0]].concat(),
            Value::Struct(own) => self.bytes(value, Type::Record(own.record)),
            Value::Output(output) => {
                let element = output.element.unwrap_or(to);
                let size = element.size() * output.length().unwrap_or(1);
                let mut bytes = match &output.start {
                    None => vec![Output::PATTERN; size],
                    Some(start @ Value::List(_)) => self.pointee(start, element),
                    Some(start) if output.is_text() => self.pointee(start, element),
                    Some(start) => self.bytes(start, element),
                };
                bytes.resize(size, 0);
                bytes
            }
            Value::Null
            | Value::Bool(_)
            | Value::Int(_)
            | Value::Float(_)
            | Value::Kind(_)
            | Value::Term(_)
            | Value::Buffer(_)
            | Value::Map(_)
            | Value::Written(_)
            | Value::Unreadable(_) => self.bytes(value, to),
        }
    }

    fn bytes(&mut self, value: &Value, ty: Type) -> Vec<u8> {
        let mut bytes = match (ty, value) {
            (Type::Float { bytes: 4 }, _) => (value.float().unwrap_or(0.0) as f32).to_le_bytes().to_vec(),
            (Type::Float { .. }, _) => value.float().unwrap_or(0.0).to_le_bytes().to_vec(),
            (Type::Array { of, .. }, _) => self.pointee(value, *of),
            (Type::Record(_), Value::Struct(own)) => self.record(own),
            (Type::Pointer { to, .. }, _) if value.number().is_none() => {
                let block = self.keep_pointee(value, *to);
                self.block(block).address().to_le_bytes().to_vec()
            }
            _ => value.number().unwrap_or(0).to_le_bytes().to_vec(),
        };
        bytes.resize(ty.size(), 0);
        bytes
    }

    fn record(&mut self, own: &Struct) -> Vec<u8> {
        let mut bytes = own.image.as_deref().map_or_else(|| vec![0; own.record.size], <[u8]>::to_vec);
        for (field, value) in &own.fields {
            match field.bits {
                Some(bits) => store_bits(&mut bytes, field, bits, value.number().unwrap_or(0)),
                None => bytes[field.offset..][..field.ty.size()].copy_from_slice(&self.bytes(value, field.ty)),
            }
        }
        bytes
    }
}

fn store_bits(bytes: &mut [u8], field: &Field, (first, width): (u32, u32), number: i128) {
    for bit in 0..width {
        let (byte, shift) = (&mut bytes[field.offset + (first + bit) as usize / 8], (first + bit) % 8);
        *byte = *byte & !(1 << shift) | ((number >> bit) as u8 & 1) << shift;
    }
}

/// What a call left in an output, given its bytes before and after.
pub(super) fn written(output: &Output, before: &[u8], after: &[u8], name: &str) -> Value {
    let element = output.element.unwrap_or(Type::Void);
    let untouched = before == after;
    let value = match (output.length(), element) {
        _ if output.is_text() => Value::text(after),
        // Such a list is the bytes of a text, which have no sign.
        (Some(_), Type::Char) => Value::List(after.iter().map(|&byte| Value::Int(byte.into())).collect()),
        (Some(_), _) => {
            let items = after.chunks(element.size().max(1)).enumerate();
            Value::List(items.map(|(index, item)| decode(item, element, &format!("{name}[{index}]"))).collect())
        }
        (None, Type::Pointer { to: Type::Char, .. }) if !untouched => match decode(after, element, name).number() {
            Some(address @ 1..) => text_at(address as u64, limits::TEXT_BYTES),
            _ => Value::Null,
        },
        (None, _) => decode(after, element, name),
    };
    Value::Written(Arc::new(Written { value, untouched: Value::Bool(untouched) }))
}
