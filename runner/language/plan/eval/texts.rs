//! The functions that read text from memory or a file, and that search it.

use super::Evaluator;
use crate::catalog::Type;
use crate::language::plan::{Action, Class, Flow, Form, Halt, Provision, Value};
use crate::language::spec::Span;
use crate::language::spec::expr::{Expr, Operator};

/// Going through so many bytes of text counts as one step, so that no loop can search or join without end.
const BYTES_IN_A_STEP: usize = 64;

impl Evaluator<'_> {
    pub(super) fn text_in_memory(&mut self, args: &[Expr], span: Span) -> Flow<Value> {
        let (pointer, bytes) = (self.eval_then(&args[0], Value::pointer)?, self.size(&args[1])?);
        check_host_can_read(&pointer, &bytes)?;
        let text = self.machine.provide(Provision::Text { pointer, bytes }, span)?;
        self.spend_on(&[&text]).map(|()| text)
    }

    /// A file that is missing is one that a call should have written, so that is a failure and no mistake in the spec.
    pub(super) fn text_in_file(&mut self, written: &Expr, span: Span) -> Flow<Value> {
        let path = self.text(written).map(|name| self.located(name))?;
        let text = self.machine.provide(Provision::FileText { path }, span)?;
        let condition = text.apply(Operator::NotEqual, &Value::Null)?;
        if condition.truth()? != Some(true) {
            let claim = format!("the file {} can be read", self.instance.spec.sources.quote(written.span));
            self.machine.act(Action::Check { condition, name: None, text: claim, sides: Vec::new() }, span)?;
        }
        // A probe judges no check, and goes on.
        let text = if let Value::Null = text { Value::Text("".into()) } else { text };
        self.spend_on(&[&text]).map(|()| text)
    }

    pub(super) fn contains(&mut self, args: &[Expr]) -> Flow<Value> {
        let (text, part) = (self.text(&args[0])?, self.text(&args[1])?);
        self.spend_on(&[&text, &part])?;
        if let Some(sides) = &mut self.sides {
            sides.extend([(args[0].span, text.clone()), (args[1].span, part.clone())]);
        }
        match (&text, &part) {
            (Value::Text(text), Value::Text(part)) => Ok(Value::Bool(text.holds(part))),
            _ => Value::term(Form::Contains(text, part), Type::Bool, None),
        }
    }

    /// Counts the work of going through those of these values that are known texts.
    pub(super) fn spend_on(&mut self, values: &[&Value]) -> Flow<()> {
        let length = |value: &&Value| if let Value::Text(text) = value { text.len() } else { 0 };
        self.budget.steps(values.iter().map(length).sum::<usize>() / BYTES_IN_A_STEP)
    }

    fn text(&mut self, expr: &Expr) -> Flow<Value> {
        let value = self.eval(expr).and_then(|value| self.text_behind(value, expr.span))?;
        let error = match value.class() {
            Class::Text => return Ok(value),
            Class::Address => value.is_not("text").advise("`text(pointer, bytes)` reads it from memory"),
            Class::Integer | Class::Float | Class::Kind | Class::List | Class::Struct | Class::Output => {
                value.is_not("text")
            }
        };
        Err(error.at(expr.span))
    }
}

/// Fails if the pointer is made from a buffer, and these are not bytes of it that the host can read.
fn check_host_can_read(pointer: &Value, bytes: &Value) -> Flow<()> {
    if pointer.number() == Some(0) {
        return Err(Halt::out_of_range("there is no text at `null`"));
    }
    let Some((buffer, offset)) = pointer.origin() else { return Ok(()) };
    if buffer.kind.is_device_memory() {
        let error = Halt::out_of_range(format!("the host cannot read `{}`, which is device memory", buffer.name));
        return Err(error.advise("copy it to a `pageable` buffer first"));
    }
    match (buffer.shape.size()?.number(), bytes.number()) {
        (Some(size), Some(bytes)) if offset < 0 || offset + bytes > size => Err(Halt::out_of_range(format!(
            "{bytes} bytes from offset {offset} leave `{}`, which has {size}",
            buffer.name
        ))),
        _ => Ok(()),
    }
}
