//! Evaluates the language's own functions. Those that make buffers are in `memory`, and the steps in `own_steps`.

use super::Evaluator;
use crate::catalog::{self, Type, Version};
use crate::language::plan::{ADDRESS, Class, Fact, Flow, Form, Halt, NUMBER, Provision, Scope, Value};
use crate::language::spec::Span;
use crate::language::spec::expr::{Builtin, Expr, Operator, Pure, Query};

/// Converts a value to the C type of this name.
pub(super) fn as_type(value: Value, name: &str) -> Flow<Value> {
    match catalog::type_named(name) {
        Some(ty) => value.convert(ty),
        None => Ok(value),
    }
}

impl Evaluator<'_> {
    pub(super) fn builtin(&mut self, builtin: Builtin, args: &[Expr], span: Span) -> Flow<Value> {
        match builtin {
            Builtin::Pure(function) => self.pure(function, args),
            Builtin::Query(query) => self.query(query, args, span),
            Builtin::Allocate(allocator) => self.allocate(allocator, args, span),
            Builtin::Host(step) => self.host_step(step, args, span).map(|()| Value::Null),
            Builtin::Stream(step) => self.stream_step(step, args, self.must_succeed(), span).map(|_| Value::Null),
            Builtin::Launch(work) => self.launch(work, args, self.must_succeed(), span).map(|_| Value::Null),
            Builtin::Through => Ok(self.call_through(args, None)?.0),
            Builtin::LaunchOwn => self.launch_own_kernel(args, self.must_succeed(), span).map(|_| Value::Null),
            Builtin::On => self.on(&args[0], span, |evaluator| evaluator.unread(&args[1])),
        }
    }

    fn pure(&mut self, function: Pure, args: &[Expr]) -> Flow<Value> {
        match function {
            Pure::Len => self.eval_then(&args[0], length),
            Pure::Contains => self.contains(args),
            Pure::Min => self.extreme(Operator::LessOrEqual, args),
            Pure::Max => self.extreme(Operator::GreaterOrEqual, args),
            Pure::Address => self.eval_then(&args[0], address),
            Pure::Path => {
                let name = self.eval_then(&args[0], |name| match name.class() == Class::Text {
                    true => Ok(name),
                    false => Err(name.is_not("the name of a file in quotes")),
                })?;
                Ok(self.located(name))
            }
        }
    }

    /// The name of a file as an absolute path, if the spec has it as a relative one.
    pub(super) fn located(&self, name: Value) -> Value {
        let path = if let Value::Text(text) = &name { self.instance.case.paths.get(&**text) } else { None };
        path.map_or(name, |path| Value::Text(path.clone().into()))
    }

    fn query(&mut self, query: Query, args: &[Expr], span: Span) -> Flow<Value> {
        match query {
            Query::Untouched => {
                let output = self.unread(&args[0])?;
                let Value::Written(written) = output else {
                    let help = "only what was passed as `_` or `out(x)` can be untouched";
                    return Err(output.read()?.is_not("an output").advise(help));
                };
                Ok(written.untouched.clone())
            }
            Query::Since => {
                let number =
                    |value: Value| u32::try_from(value.settled()?).map_err(|_| value.is_not("part of a version"));
                let version = Version::new(self.eval_then(&args[0], number)?, self.eval_then(&args[1], number)?);
                self.machine.fact(Fact::Since(version))
            }
            Query::Attribute => {
                let which = self.eval_then(&args[0], |which| as_type(which, "hipDeviceAttribute_t"))?;
                self.machine.fact(Fact::Attribute(which))
            }
            Query::Text => self.text_in_memory(args, span),
            Query::FileText => self.text_in_file(&args[0], span),
            Query::Gate => self.machine.provide(Provision::Gate, span),
            Query::KernelImage => self.kernel_image(args, span),
            Query::Damaged => self.damaged(args, span),
            Query::File => self.file(&args[0], span),
            Query::HostSymbol => self.host_symbol(&args[0], span),
            Query::HostFunction | Query::StreamCallback => {
                let dst = self.eval_then(&args[0], Value::pointer)?;
                let (value, count) = (self.eval_then(&args[1], word)?, self.eval_then(&args[2], Value::size)?);
                let of_stream = query == Query::StreamCallback;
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
}

fn length(value: Value) -> Flow<Value> {
    match (&value, value.scalar_type()) {
        (Value::List(items), _) => Ok(Value::Int(items.len() as i128)),
        (Value::Text(text), _) => Ok(Value::Int(text.raw().len() as i128)),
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

/// Checks that the value of a fill is an integer. It need not fit an element, since only its low bytes are stored.
pub(super) fn word(value: Value) -> Flow<Value> {
    if value.class() == Class::Integer { Ok(value) } else { Err(value.is_not("an integer")) }
}
