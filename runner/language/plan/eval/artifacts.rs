//! Evaluates the functions that give images, symbols and files.

use std::sync::Arc;

use super::Evaluator;
use crate::catalog::Symbol;
use crate::language::plan::{Artifact, Class, FileContents, Flow, Halt, Provision, Reason, Shape, Targets, Value};
use crate::language::spec::Span;
use crate::language::spec::expr::Expr;

impl Evaluator<'_> {
    pub(super) fn build(&mut self, artifact: Artifact, span: Span) -> Flow<Value> {
        self.machine.provide(Provision::Artifact(artifact), span)
    }

    pub(super) fn kernel_image(&mut self, args: &[Expr], span: Span) -> Flow<Value> {
        let targets = self.eval_then(&args[0], |arch| match texts(arch.clone())? {
            _ if matches!(arch, Value::Null) => Ok(Targets::OfTheDevice),
            _ if arch.class() == Class::Text => Ok(Targets::One(arch)),
            none if none.is_empty() => Err(Halt::out_of_range("an image needs an architecture")),
            targets => Ok(Targets::Bundle(targets)),
        })?;
        let options = self.eval_then(&args[1], texts)?;
        self.build(Artifact::Image { code: self.instance.case.code.clone(), targets, options }, span)
    }

    pub(super) fn damaged(&mut self, args: &[Expr], span: Span) -> Flow<Value> {
        let (image, whole) = self.eval_then(&args[0], |image| host_memory(image, "an image"))?;
        let size =
            self.eval_then(&args[1], |it| if matches!(it, Value::Null) { Ok(whole.clone()) } else { it.size() })?;
        let at = self.size(&args[2])?;
        let byte = |item: &Value| u8::try_from(item.settled()?).map_err(|_| item.is_not("a byte from 0 to 255"));
        let bytes = self.eval_then(&args[3], |bytes| items(bytes).iter().map(byte).collect())?;
        self.build(Artifact::Damaged { image, whole, size, at, bytes }, span)
    }

    pub(super) fn file(&mut self, contents: &Expr, span: Span) -> Flow<Value> {
        let contents = self.eval_then(contents, |contents| match contents.class() {
            _ if matches!(contents, Value::Null) => Ok(FileContents::Text(Value::Text("".into()))),
            Class::Text => Ok(FileContents::Text(contents)),
            Class::Address
            | Class::Integer
            | Class::Float
            | Class::Kind
            | Class::List
            | Class::Struct
            | Class::Output => host_memory(contents, "a text, an image or a buffer of the host")
                .map(|(start, size)| FileContents::HostMemory { start, size }),
        })?;
        self.build(Artifact::File(contents), span)
    }

    pub(super) fn host_symbol(&mut self, name: &Expr, span: Span) -> Flow<Value> {
        let code = self.instance.case.code.as_ref();
        let provision = self.eval_then(name, |value| {
            let Value::Text(name) = &value else {
                return Err(match value.class() == Class::Text {
                    true => Reason::Undecided("a symbol's name depends on the runtime").into(),
                    false => value.is_not("a name in quotes"),
                });
            };
            match (code, Symbol::named(name)) {
                (Some(code), _) if code.may_have(name) => {
                    Ok(Provision::Artifact(Artifact::Symbol { code: code.clone(), name: (**name).into() }))
                }
                (_, Some(symbol)) => Ok(Provision::HostSymbol(symbol)),
                (Some(_), None) => Err(Halt::mistyped(format!("`code` has no kernel or variable {value}"))),
                (None, None) => {
                    let names = Vec::from_iter(Symbol::all().map(|symbol| format!("'{}'", symbol.name()))).join(", ");
                    Err(Halt::mistyped(format!("the built-in code has no {value}")).advise(&format!("it has {names}")))
                }
            }
        })?;
        self.machine.provide(provision, span)
    }
}

/// A list's items, none for `null`, and anything else as a list of one.
fn items(value: Value) -> Arc<[Value]> {
    if let Value::List(items) = value {
        items
    } else {
        Arc::from_iter(Some(value).filter(|it| !matches!(it, Value::Null)))
    }
}

fn texts(value: Value) -> Flow<Arc<[Value]>> {
    let items = items(value);
    items
        .iter()
        .find(|item| item.class() != Class::Text)
        .map_or(Ok(items.clone()), |it| Err(it.is_not("a text in quotes")))
}

/// The value itself, and its size.
fn host_memory(value: Value, wanted: &str) -> Flow<(Value, Value)> {
    if let Value::Buffer(buffer) = &value
        && let (Shape::Linear { size }, false) = (&buffer.shape, buffer.kind.is_device_memory())
    {
        return Ok((value.clone(), size.clone()));
    }
    Err(value.is_not(wanted))
}
