//! Text that a case reads, joins or searches. Each is a `const char *` that lasts as long as the program.

use super::Body;
use super::terms::{Expression, SIZE};
use crate::catalog::Type;
use crate::emit::Emitted;
use crate::language::plan::{TEXT, Value};

impl Body<'_> {
    pub(super) fn text_in_memory(&mut self, value: &Value, pointer: &Value, bytes: &Value) -> Emitted<()> {
        let (pointer, bytes) = (self.fit(pointer, TEXT)?, self.fit(bytes, SIZE)?);
        self.define(value, TEXT, &format!("strndup({pointer}, {bytes})"))
    }

    pub(super) fn text_in_file(&mut self, value: &Value, path: &Value) -> Emitted<()> {
        let path = self.expression(path)?.text;
        self.define(value, TEXT, &format!("file_text({path})"))
    }

    pub(super) fn contains(&mut self, text: &Value, part: &Value) -> Emitted<Expression> {
        let test = format!("{}.find({}) != std::string::npos", self.text(text)?, self.text(part)?);
        Ok(Expression::compound(test, Some(Type::Bool)))
    }

    pub(super) fn joined(&mut self, left: &Value, right: &Value) -> Emitted<Expression> {
        Ok(Expression::atom(format!("strdup(({} + {}).c_str())", self.text(left)?, self.text(right)?), Some(TEXT)))
    }
}
