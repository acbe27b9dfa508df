//! Text, and the arrays of `char` that may hold text or just numbers.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::{Form, TEXT, Value, decode};
use crate::catalog::Type;
use crate::language::plan::{Flow, Halt};
use crate::language::spec::expr::Operator;
use crate::language::spec::limits;

#[derive(Clone, Debug)]
pub struct Text {
    text: Arc<str>,
    /// The whole array that it was read from, which goes on after the first zero and need not be UTF-8.
    array: Option<Arc<Vec<u8>>>,
}

fn before_zero(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or_default()
}

impl Text {
    /// C text, which ends at its first zero.
    pub(super) fn of(bytes: &[u8]) -> Text {
        let (bytes, text) = (before_zero(bytes), String::from_utf8_lossy(before_zero(bytes)));
        // Bytes that are not UTF-8 would all look alike in the text.
        let array = (text.as_bytes() != bytes).then(|| Arc::new([bytes, &[0]].concat()));
        Text { text: text.into(), array }
    }

    pub fn in_array(bytes: &[u8]) -> Text {
        Text { array: Some(Arc::new(bytes.to_vec())), ..Text::of(bytes) }
    }

    pub fn array(&self) -> Option<&[u8]> {
        self.array.as_ref().map(|bytes| &bytes[..])
    }

    /// Each `char` of its array, if it has one.
    pub fn items(&self) -> Option<Arc<[Value]>> {
        Some(self.array()?.chunks(1).map(|item| decode(item, Type::Char, "")).collect())
    }

    /// Its items, if they look like numbers rather than text.
    pub(super) fn numbers(&self) -> Option<Arc<[Value]>> {
        let is_hidden = self.text.is_empty() && self.array()?.iter().any(|&byte| byte != 0);
        let is_odd = |c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace());
        (is_hidden || self.text.contains(is_odd)).then(|| self.items())?
    }

    /// Its bytes as C has them, without the zero.
    pub fn raw(&self) -> &[u8] {
        self.array().map_or(self.text.as_bytes(), before_zero)
    }

    pub fn holds(&self, part: &Text) -> bool {
        let is_utf8 = |text: &Text| text.raw() == text.as_bytes();
        if is_utf8(part) {
            return self.contains(&**part);
        }
        // With a character for each byte, the standard library's search serves for any bytes.
        let widened = |text: &Text| String::from_iter(text.raw().iter().map(|&byte| char::from(byte)));
        widened(self).contains(&widened(part))
    }
}

impl Value {
    pub(super) fn joined_text(&self, other: &Value) -> Flow<Value> {
        match (self, other) {
            (Value::Text(left), Value::Text(right)) => Value::text(&[left.raw(), right.raw()].concat()).bounded_text(),
            _ => Value::term(Form::Binary(Operator::Add, self.clone(), other.clone()), TEXT, None),
        }
    }

    /// Refuses a text that is over the limit.
    pub fn bounded_text(self) -> Flow<Value> {
        if matches!(&self, Value::Text(text) if text.raw().len() > limits::TEXT_BYTES) {
            return Err(Halt::over_limit(format!("this text is over the limit of {} MiB", limits::TEXT_BYTES >> 20)));
        }
        Ok(self)
    }
}

impl<T: Into<Arc<str>>> From<T> for Text {
    fn from(text: T) -> Text {
        Text { text: text.into(), array: None }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
