//! The values that hipspec makes for a spec: the built-in code, callbacks, and what a pointer points to.

use std::collections::btree_map::Entry;

use super::live::{Live, address};
use super::shadow::GivenTo;
use super::texts;
use crate::catalog::Type;
use crate::language::plan::{ADDRESS, Flow, GATE, Provision, Task, Value, decode};
use crate::language::spec::Span;
use crate::language::spec::expr::{Ident, Work};
use crate::runtime::{HostWork, host, turn_of_mark};

impl Live<'_> {
    pub(super) fn make_provision(&mut self, provision: Provision, span: Span) -> Flow<Value> {
        match provision {
            Provision::Turn { mark, nth } => Ok(Value::Int(turn_of_mark(mark, nth) as i128)),
            Provision::Gate => Ok(Value::named_address("gate".into(), GATE, self.make_gate(false))),
            Provision::Artifact(artifact) => self.make_artifact(&artifact, span),
            Provision::HostSymbol(symbol) => {
                self.note(span, &format_args!("host_symbol('{}')", symbol.name()));
                let (runtime, holds_streams) = (&self.executor.runtime, self.case.holds_streams());
                let program = match self.case.programs.entry(runtime.targets_of_image(self.thread.device).concat()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(runtime.register(self.thread.device)?),
                };
                // CUDA waits for all streams when a launch has to load its kernel, which is no fault of that call's.
                if holds_streams {
                    runtime.load_program(program)?;
                }
                Ok(Value::named_address(symbol.name().into(), ADDRESS, program.address(symbol.name()).unwrap_or(0)))
            }
            Provision::Callback { of_stream, dst, value, count } => {
                let work = HostWork::Fill { dst: address(&dst), value: address(&value) as u32, count: address(&count) };
                self.case.shadow.hand_over(std::slice::from_ref(&dst), GivenTo::AStep);
                let task = Task::Launch { work: Work::HostFill, dst, source: value, count };
                task.effect()?.iter().try_for_each(|effect| self.host_can_write(effect))?;
                let runtime = &self.executor.runtime;
                let (function, data) =
                    if of_stream { runtime.stream_callback(work) } else { runtime.host_function(work) };
                let part = |(name, at): (&str, u64)| {
                    (Ident { name: name.into(), span }, Value::named_address(name.into(), ADDRESS, at))
                };
                Ok(Value::Map([("function", function), ("data", data)].map(part).into()))
            }
            Provision::Text { pointer, bytes } => {
                self.note(span, &format_args!("text({pointer}, {bytes})"));
                let mut text = Ok(Value::Null);
                self.executor.journal.reaching(|| text = texts::in_memory(&pointer, &bytes));
                text
            }
            Provision::FileText { path } => {
                self.note(span, &format_args!("file_text({path})"));
                texts::in_file(&path)
            }
            Provision::Common { buffer } => self.share(&buffer, span),
            Provision::Load { pointer, index } => {
                let Some(Type::Pointer { to, .. }) = pointer.scalar_type() else {
                    return Err(pointer.is_not("a typed pointer"));
                };
                if *to == Type::Char {
                    self.note(span, &pointer);
                    let mut text = Value::Null;
                    self.executor.journal.reaching(|| {
                        text = texts::text_at(address(&pointer), crate::language::spec::limits::TEXT_BYTES)
                    });
                    return Ok(text);
                }
                let name = format!("{pointer}[{index}]");
                self.note(span, &name);
                let mut bytes = vec![0; to.size()];
                let at = address(&pointer).wrapping_add(address(&index).wrapping_mul(to.size() as u64));
                self.executor.journal.reaching(|| host::read(at, &mut bytes));
                Ok(decode(&bytes, *to, &name))
            }
        }
    }
}
