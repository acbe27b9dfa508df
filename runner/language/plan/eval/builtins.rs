//! The language's own functions, apart from those that make buffers.

use std::sync::Arc;

use super::Evaluator;
use crate::catalog::{self, Computation, Symbol, Type, Version};
use crate::language::plan::{
    ADDRESS, Action, Class, Enqueue, Expectation, Fact, Flow, Form, Halt, NUMBER, Provision, Reason, Scope, Task, Value,
};
use crate::language::spec::expr::{Builtin, Expr, Operator};
use crate::language::spec::{Span, limits};

/// The C type of this name, for checking a value that stands for one.
fn as_type(value: Value, name: &str) -> Flow<Value> {
    match catalog::type_named(name) {
        Some(ty) => value.convert(ty),
        None => Ok(value),
    }
}

impl Evaluator<'_> {
    pub(super) fn builtin(&mut self, builtin: Builtin, args: &[Expr], span: Span) -> Flow<Value> {
        match builtin {
            Builtin::Len => self.eval_then(&args[0], length),
            Builtin::Min => self.extreme(Operator::LessOrEqual, args),
            Builtin::Max => self.extreme(Operator::GreaterOrEqual, args),
            Builtin::Address => self.eval_then(&args[0], address),
            Builtin::Untouched => match self.unread(&args[0])? {
                Value::Written(written) => Ok(written.untouched.clone()),
                other => Err(other
                    .read()?
                    .is_not("an output")
                    .advise("only what was passed as `_` or `out(x)` can be untouched")),
            },
            Builtin::Buffer | Builtin::Pitched | Builtin::Array | Builtin::Track | Builtin::TrackArray => {
                self.allocate(builtin, args, span)
            }
            Builtin::On => self.on(&args[0], span, |evaluator| evaluator.unread(&args[1])),
            Builtin::Since => {
                let number =
                    |value: Value| u32::try_from(value.settled()?).map_err(|_| value.is_not("part of a version"));
                let version = Version::new(self.eval_then(&args[0], number)?, self.eval_then(&args[1], number)?);
                self.machine.fact(Fact::Since(version))
            }
            Builtin::Attribute => {
                let which = self.eval_then(&args[0], |which| as_type(which, "hipDeviceAttribute_t"))?;
                self.machine.fact(Fact::Attribute(which))
            }
            Builtin::Write => {
                let fill = self.fill(&args[0], None, &args[1], [&args[2], &args[3]])?;
                self.machine.act(Action::Write(fill), span).map(|()| Value::Null)
            }
            Builtin::Verify => {
                let buffers = match self.eval(&args[0])? {
                    Value::List(items) => items,
                    one => Arc::from([one]),
                };
                for buffer in buffers.iter() {
                    self.machine.act(Action::Verify(buffer.clone().pointer()?), span)?;
                }
                Ok(Value::Null)
            }
            Builtin::Delay | Builtin::Launch(_) => self.enqueue(builtin, args, None, span).map(|_| Value::Null),
            Builtin::KernelImage => self.machine.provide(Provision::KernelImage, span),
            Builtin::HostSymbol => {
                let symbol = self.eval_then(&args[0], symbol)?;
                self.machine.provide(Provision::HostSymbol(symbol), span)
            }
            Builtin::HostFunction | Builtin::StreamCallback => {
                let dst = self.eval_then(&args[0], Value::pointer)?;
                let (value, count) = (self.eval_then(&args[1], word)?, self.eval_then(&args[2], Value::size)?);
                let of_stream = matches!(builtin, Builtin::StreamCallback);
                self.machine.provide(Provision::Callback { of_stream, dst, value, count }, span)
            }
        }
    }

    fn extreme(&mut self, relation: Operator, args: &[Expr]) -> Flow<Value> {
        let mut values = args.iter().map(|arg| self.eval(arg)).collect::<Flow<Vec<_>>>()?;
        if let [Value::List(items)] = &values[..] {
            values = items.to_vec();
        }
        // Comparing the first with itself checks its type, where it is the only one.
        values.first().map(|first| first.apply(relation, first)).transpose()?;
        Value::reduce(&values, &|best, value| best.extreme(relation, value))?
            .ok_or_else(|| Halt::out_of_range("an empty list has no least or greatest item"))
    }

    pub(super) fn on<T>(&mut self, device: &Expr, span: Span, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let device = self.eval_then(device, |device| as_type(device, "int"))?;
        self.inside(Scope::Device(device), span, body)
    }

    /// `delay` or `launch`. Gives whether it succeeded.
    pub(super) fn enqueue(
        &mut self,
        builtin: Builtin,
        args: &[Expr],
        expectation: Option<Expectation>,
        span: Span,
    ) -> Flow<Value> {
        let stream = self.eval_then(&args[0], |stream| as_type(stream, "hipStream_t"))?;
        let task = match builtin {
            Builtin::Launch(work) => Task::Launch {
                work,
                dst: self.eval_then(&args[1], Value::pointer)?,
                source: match work.computes() {
                    Computation::Fill { .. } => self.eval_then(&args[2], word)?,
                    Computation::Map(_) => self.eval_then(&args[2], Value::pointer)?,
                },
                count: self.eval_then(&args[3], Value::size)?,
            },
            _ => Task::Delay { milliseconds: self.eval_then(&args[1], delay)? },
        };
        let expectation = expectation.unwrap_or_else(|| self.must_succeed());
        self.budget.call(&[])?;
        Ok(self.machine.enqueue(Enqueue { stream, task, expectation }, span)?.succeeded)
    }
}

fn length(value: Value) -> Flow<Value> {
    match (&value, value.scalar_type()) {
        (Value::List(items), _) => Ok(Value::Int(items.len() as i128)),
        (Value::Text(text), _) => Ok(Value::Int(text.len() as i128)),
        _ if value.class() == Class::Text => Value::term(Form::Length(value), NUMBER, None),
        (_, Some(Type::Array { len, .. })) => Ok(Value::Int(len as i128)),
        (Value::Buffer(_), _) => Err(value.is_not("a list or text").advise("a buffer's bytes are its `.size`")),
        _ => Err(value.is_not("a list or text")),
    }
}

fn address(value: Value) -> Flow<Value> {
    if !matches!(value.class(), Class::Integer | Class::Address) {
        return Err(value.is_not("an integer, a pointer or a handle"));
    }
    // As in C, `address(-1)` is all ones.
    let fit = |number: i128| u64::try_from(number).or(i64::try_from(number).map(|number| number as u64));
    let known =
        value.number().map(fit).transpose().map_err(|_| Halt::out_of_range(format!("{value} is not an address")))?;
    let shown = known.filter(|_| matches!(value, Value::Int(_))).map_or(value, |known| Value::Int(known.into()));
    Value::term(Form::Address(shown), ADDRESS, known.map(i128::from))
}

fn symbol(value: Value) -> Flow<Symbol> {
    match &value {
        Value::Text(name) => Symbol::named(name).ok_or_else(|| {
            let names = Vec::from_iter(Symbol::all().map(|symbol| format!("'{}'", symbol.name()))).join(", ");
            Halt::mistyped(format!("the built-in code has no {value}")).advise(&format!("it has {names}"))
        }),
        _ if value.class() == Class::Text => Err(Reason::Undecided("a symbol's name depends on the runtime").into()),
        _ => Err(value.is_not("a name in quotes")),
    }
}

/// The value of a 32-bit fill, which is its low bytes.
fn word(value: Value) -> Flow<Value> {
    if value.class() == Class::Integer { Ok(value) } else { Err(value.is_not("an integer")) }
}

fn delay(value: Value) -> Flow<Value> {
    let value = if let Value::Float(float) = value { Value::Int(float.ceil() as i128) } else { value }.size()?;
    match value.number() {
        Some(milliseconds) if milliseconds > limits::DELAY_MILLISECONDS.into() => Err(Halt::out_of_range(format!(
            "{milliseconds} ms is over the delay limit of {} ms",
            limits::DELAY_MILLISECONDS
        ))),
        _ => Ok(value),
    }
}
