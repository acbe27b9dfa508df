//! Threads and callbacks, which `templates/cpp/threads.hpp` runs.

use super::terms::{INT, SIZE};
use super::{Body, Variable, identity};
use crate::emit::Emitted;
use crate::language::plan::{ADDRESS, Pass, Value};
use crate::language::spec::CaseKind;

impl Body<'_> {
    /// Declares the variable that a join takes, and gives its name.
    pub(super) fn handle(&mut self, handle: &Value) -> Emitted<String> {
        // Catch2 could not stop the others when one fails.
        self.needs.isolation = true;
        let (_, name) = self.bind(handle, ADDRESS)?;
        self.outer_line(None, format!("[[maybe_unused]] void *{name} = nullptr;"));
        Ok(name)
    }

    pub(super) fn open_thread(&mut self, device: Option<&Value>, handle: Option<&Value>) -> Emitted<()> {
        let first = match device {
            None => Some("current".to_owned()),
            Some(Value::Null) => None,
            Some(device) => Some(self.fit(device, INT)?),
        };
        let first = first.map_or("{}".to_owned(), |first| format!("{{{first}}}"));
        let opening = match handle {
            Some(handle) => format!("{} = start_thread({first}, [&] {{", self.handle(handle)?),
            None if device.is_some() => format!("on_thread_with({first}, [&] {{"),
            None => "on_thread([&] {".to_owned(),
        };
        self.open_block(opening, "});");
        Ok(())
    }

    pub(super) fn open_callback(&mut self, function: &Value, data: &Value, runs: &Value) -> Emitted<()> {
        // It has an overload for each type of callback, which the cast to a parameter's type chooses.
        self.variables.insert(identity(function)?.0, Some(Variable { name: "run_callback".to_owned(), ty: ADDRESS }));
        let most = self.fit(runs, SIZE)?;
        let least = if self.pass == Pass::Case && self.case.kind == CaseKind::Negative { "0" } else { &most };
        let opening = format!("{} = make_callback({least}, {most}, [&] {{", self.handle(data)?);
        self.open_block(opening, "});");
        Ok(())
    }

    pub(super) fn join(&mut self, handle: &Value) -> Emitted<()> {
        let handle = self.expression(handle)?.text;
        self.line(format!("join_member({handle});"));
        Ok(())
    }
}
