//! Threads and callbacks in a minimal program. Nothing lines their calls up, so a narrow race may take many runs to show.

use super::super::terms::{INT, SIZE};
use super::Writer;
use super::work::FLAG;
use crate::emit::Emitted;
use crate::emit::minimal::Kind;
use crate::language::plan::{ADDRESS, Pass, Scope, Value};
use crate::language::spec::{CaseKind, StandingCheck};

/// What the statements have started.
#[derive(Clone, Default)]
pub(super) struct Started {
    threads: Vec<String>,
    /// Each with the number of its runs.
    callbacks: Vec<(String, String)>,
}

impl Started {
    pub fn has_callbacks(&self) -> bool {
        !self.callbacks.is_empty()
    }
}

impl Writer<'_> {
    pub(super) fn open_thread(&mut self, device: Option<&Value>, handle: Option<&Value>) -> Emitted<()> {
        let first = match device {
            None => Some(self.state.device.clone()),
            Some(Value::Null) => None,
            Some(device) => Some(self.body.fit(device, INT)?),
        };
        if let Some(handle) = handle {
            let (_, name) = self.body.bind(handle, ADDRESS)?;
            self.body.outer_line(None, format!("std::shared_future<void> {name};"));
            self.body.open_block(format!("{name} = std::async(std::launch::async, [&] {{"), "});");
            self.state.started.threads.push(name);
        } else {
            self.body.open_block("std::thread([&] {".to_owned(), "}).join();");
        }
        first.iter().for_each(|first| self.must(format!("{}SetDevice({first})", self.body.rt())));
        self.state.device = first.unwrap_or("0".to_owned());
        Ok(())
    }

    pub(super) fn open_callback(&mut self, function: &Value, data: &Value, runs: &Value) -> Emitted<()> {
        self.stand_for(function, "run_callback", ADDRESS)?;
        let ((_, name), runs) = (self.body.bind(data, ADDRESS)?, self.body.fit(runs, SIZE)?);
        self.body.outer_line(None, format!("Callback *{name} = new Callback;"));
        self.body.open_block(format!("{name}->steps = [&] {{"), "};");
        self.state.started.callbacks.push((name, runs));
        Ok(())
    }

    pub(super) fn wait_at_gate(&mut self, gate: &Value) -> Emitted<()> {
        // A call that waits for such a callback never returns.
        let holds_a_stream = self.state.scopes.iter().any(|(scope, _)| matches!(scope, Scope::Callback { .. }));
        if holds_a_stream
            && matches!(self.defect.kind, Kind::Any | Kind::Blocking)
            && !self.body.case.waives(StandingCheck::NoBlocking)
        {
            self.set_alarm();
            self.has_a_check = true;
        }
        let gate = self.body.fit(gate, FLAG)?;
        self.line(format!("while (!*{gate}) std::this_thread::yield();"));
        Ok(())
    }

    pub(super) fn join(&mut self, handle: &Value) -> Emitted<()> {
        let name = self.body.expression(handle)?.text;
        let statement = match self.state.started.callbacks.iter().find(|(callback, _)| *callback == name) {
            Some((_, runs)) => format!("while ({name}->runs < {runs}) std::this_thread::yield();"),
            None => joined(&name),
        };
        if self.defect.kind == Kind::Hang {
            self.set_alarm();
        }
        self.line(statement);
        Ok(())
    }

    pub(super) fn join_threads(&mut self) {
        std::mem::take(&mut self.state.started.threads).iter().for_each(|thread| self.line(joined(thread)));
    }

    /// Once the devices have been waited for.
    pub(super) fn count_runs(&mut self) {
        let may_be_left_out = self.body.pass == Pass::Case && self.body.case.kind == CaseKind::Negative;
        let is_in_question = matches!(self.defect.kind, Kind::Any | Kind::Check(None)) && !self.outline.is_located;
        for (name, runs) in std::mem::take(&mut self.state.started.callbacks).iter().filter(|_| is_in_question) {
            let wrong = format!("{name}->runs {} {runs}", if may_be_left_out { ">" } else { "!=" });
            self.fail_if(&wrong, &format!("{name} ran %zu times"), &[format!("(size_t){name}->runs")]);
        }
    }
}

/// A branch that was not taken has not started its thread.
fn joined(thread: &str) -> String {
    format!("if ({thread}.valid()) {thread}.wait();")
}
