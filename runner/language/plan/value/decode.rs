//! From C's bytes back to values.

use std::sync::Arc;

use super::{Struct, Value};
use crate::catalog::{self, Field, Type};

/// Reads a value of a type from the start of some bytes. A pointer or handle in it goes by `name`.
pub fn decode(bytes: &[u8], ty: Type, name: &str) -> Value {
    let bytes = &bytes[..ty.size().min(bytes.len())];
    let unsigned = || bytes.iter().rev().fold(0u64, |number, &byte| number << 8 | u64::from(byte));
    let signed = || {
        let unused = 64 - 8 * bytes.len().clamp(1, 8);
        i128::from((unsigned() << unused) as i64 >> unused)
    };
    match ty {
        Type::Void => Value::Null,
        Type::Bool if unsigned() <= 1 => Value::Bool(unsigned() == 1),
        Type::Int(integer) if integer.signed => Value::Int(signed()),
        Type::Bool | Type::Char | Type::Int(_) => Value::Int(unsigned().into()),
        Type::Float { bytes: 4 } => Value::Float(f32::from_bits(unsigned() as u32).into()),
        Type::Float { .. } => Value::Float(f64::from_bits(unsigned())),
        Type::Enum(found) => {
            let mut members = found.members.iter().filter_map(|member| catalog::constant(member));
            let named = members.find(|member| member.value == signed() || member.value == unsigned().into());
            named.map_or(Value::Int(signed()), |member| Value::constant(member, member.value))
        }
        Type::Handle(_) | Type::Callback(_) | Type::Pointer { .. } => match unsigned() {
            0 => Value::Null,
            address => Value::named_address(name.into(), ty, address),
        },
        Type::Record(record) => {
            Value::Struct(Arc::new(Struct { record, image: Some(bytes.into()), fields: Vec::new() }))
        }
        Type::Array { of: Type::Char, .. } => Value::text(bytes),
        Type::Array { of, .. } => {
            Value::List(bytes.chunks(of.size().max(1)).map(|item| decode(item, *of, name)).collect())
        }
    }
}

impl Value {
    pub fn zero(ty: Type) -> Value {
        match ty {
            Type::Record(record) => Value::Struct(Arc::new(Struct { record, image: None, fields: Vec::new() })),
            Type::Array { of, len } if *of != Type::Char => {
                Value::List(std::iter::repeat_n(Value::zero(*of), len).collect())
            }
            Type::Void
            | Type::Bool
            | Type::Char
            | Type::Int(_)
            | Type::Float { .. }
            | Type::Enum(_)
            | Type::Handle(_)
            | Type::Callback(_)
            | Type::Pointer { .. }
            | Type::Array { .. } => decode(&[0; 8], ty, ""),
        }
    }

    /// C text, which ends at its first zero.
    pub fn text(bytes: &[u8]) -> Value {
        Value::Text(String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).into())
    }
}

impl Struct {
    pub fn get(&self, field: &'static Field) -> Value {
        if let Some((_, value)) = self.fields.iter().rfind(|(set, _)| set.name == field.name) {
            return value.clone();
        }
        let Some(image) = &self.image else { return Value::zero(field.ty) };
        let bytes = image.get(field.offset..).unwrap_or_default();
        match field.bits {
            None => decode(bytes, field.ty, field.name),
            Some((first, width)) => {
                let bit = |at: u32| bytes.get(at as usize / 8).map_or(0, |byte| i128::from(byte >> (at % 8) & 1));
                Value::Int((0..width).map(|at| bit(first + at) << at).sum())
            }
        }
    }

    pub fn with(&self, field: &'static Field, value: Value) -> Value {
        let mut changed = self.clone();
        changed.fields.retain(|(set, _)| set.name != field.name);
        changed.fields.push((field, value));
        Value::Struct(Arc::new(changed))
    }
}
