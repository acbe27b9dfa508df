//! Floating-point numbers, which remember the C type that they have been through.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Form, Value};
use crate::catalog::Type;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "(u64, Precision)", into = "(u64, Precision)")]
pub struct Real {
    value: f64,
    pub precision: Precision,
}

/// JSON has no infinity and no NaN, so a number is sent as its bits.
impl From<Real> for (u64, Precision) {
    fn from(real: Real) -> Self {
        (real.value.to_bits(), real.precision)
    }
}

impl From<(u64, Precision)> for Real {
    fn from((bits, precision): (u64, Precision)) -> Self {
        Real { value: f64::from_bits(bits), precision }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Precision {
    /// A literal, or the result of arithmetic. Compared with a `float`, it is rounded to one, so that a `float` can
    /// equal 0.1.
    Untyped,
    Single,
    /// A `double`, which is never rounded: that would hide a wrong last digit.
    Double,
}

impl Precision {
    fn of(bytes: usize) -> Precision {
        if bytes == 4 { Precision::Single } else { Precision::Double }
    }
}

impl Real {
    pub fn untyped(value: f64) -> Real {
        Real { value, precision: Precision::Untyped }
    }

    /// The nearest value of the C type of this size. `None` if it is too large for that.
    pub fn typed(value: f64, bytes: usize) -> Option<Real> {
        let rounded = if bytes == 4 { f64::from(value as f32) } else { value };
        (rounded.is_finite() == value.is_finite()).then_some(Real { value: rounded, precision: Precision::of(bytes) })
    }

    /// The `float` or `double` with these bits.
    pub(super) fn from_bits(bits: u64, bytes: usize) -> Real {
        let value = if bytes == 4 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) };
        Real { value, precision: Precision::of(bytes) }
    }
}

impl Deref for Real {
    type Target = f64;

    fn deref(&self) -> &f64 {
        &self.value
    }
}

/// With the fewest digits that tell it from its neighbours in its type.
impl fmt::Display for Real {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.precision {
            _ if self.value.is_nan() => f.write_str("NAN"),
            _ if self.value.is_infinite() => f.write_str(if self.value < 0.0 { "-INFINITY" } else { "INFINITY" }),
            Precision::Single => write!(f, "{:?}", self.value as f32),
            Precision::Untyped | Precision::Double => write!(f, "{:?}", self.value),
        }
    }
}

impl Value {
    /// `None` if it is no float.
    fn precision(&self) -> Option<Precision> {
        if let Value::Float(real) = self {
            return Some(real.precision);
        }
        let (Some(form), Some(Type::Float { bytes })) = (self.form(), self.scalar_type()) else { return None };
        if let Form::Index(Value::List(items), _) = form {
            return items.first()?.precision();
        }
        Some(if matches!(form, Form::Binary(..)) { Precision::Untyped } else { Precision::of(bytes) })
    }

    /// Whether it is rounded to a `float` when it is compared with the other.
    pub fn rounds_beside(&self, other: &Value) -> bool {
        self.precision() == Some(Precision::Untyped) && other.precision() == Some(Precision::Single)
    }

    /// What stands for it in a comparison with the other, as far as that is known.
    pub(super) fn beside(&self, other: &Value) -> Value {
        let rounded = self.float().filter(|_| self.rounds_beside(other)).and_then(|value| Real::typed(value, 4));
        rounded.map_or_else(|| self.clone(), Value::Float)
    }
}
