//! Other processes, descriptors and views, which `templates/cpp/processes.hpp` has the helpers for.

use super::Body;
use super::terms::{BYTES, INT};
use crate::emit::Emitted;
use crate::emit::cpp::string;
use crate::language::plan::{ADDRESS, Buffer, Class, Environment, Value};

impl Body<'_> {
    /// The lambda takes a copy of each variable that it names, and the helper sends its bytes to the other process.
    pub(super) fn open_process(
        &mut self,
        environment: &Environment,
        devices: u32,
        handle: Option<&Value>,
    ) -> Emitted<()> {
        self.needs.isolation = true;
        let mut variables = "nullptr".to_owned();
        if !environment.is_empty() {
            variables = format!("[] {{ return {}; }}", self.variables_of(environment, devices)?);
        }
        match handle {
            Some(handle) => {
                let opening = format!("{} = start_process({variables}, [=]() mutable {{", self.handle(handle)?);
                self.open_block(opening, "});");
            }
            None => self.open_block(format!("join_member(start_process({variables}, [=]() mutable {{"), "}));"),
        }
        self.start(devices, self.seed.wrapping_add(self.variables.len() as u64 + 1));
        if self.is_testing {
            self.line("start_testing();");
        }
        Ok(())
    }

    pub(super) fn share(&mut self, common: &Value, buffer: &Value) -> Emitted<()> {
        let buffer = self.fit(buffer, ADDRESS)?;
        self.define(common, ADDRESS, &format!("common_shadow({buffer})"))
    }

    pub(super) fn view(&mut self, view: &Buffer, common: &Value, pointer: &Value) -> Emitted<()> {
        let (common, pointer) = (self.expression(common)?.text, self.fit(pointer, ADDRESS)?);
        self.define(&view.address, BYTES, &format!("view_of({}, {common}, {pointer})", string(&view.name)))
    }

    /// Writes an effect, which other buffers may share.
    pub(super) fn among_views(&mut self, effect: impl FnOnce(&mut Self) -> Emitted<()>) -> Emitted<()> {
        let follow = self.case.sharing.has_views.then_some("follow_views();");
        follow.into_iter().for_each(|line| self.line(line));
        effect(self)?;
        follow.into_iter().for_each(|line| self.line(line));
        Ok(())
    }

    pub(super) fn take_descriptor(&mut self, descriptor: &Value) -> Emitted<()> {
        if descriptor.class() == Class::Integer {
            let descriptor = self.fit(descriptor, INT)?;
            self.line(format!("take_descriptor({descriptor});"));
        }
        Ok(())
    }
}
