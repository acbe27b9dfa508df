//! What a program has made, and its last statements: the wait, the comparison of bytes and the clean-up.

use super::super::calls::Arguments;
use super::super::terms::INT;
use super::outline::must_succeed;
use super::{FAILED, State, Writer};
use crate::catalog::{DeviceChange, Reach};
use crate::emit::minimal::Kind;
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{Call, Class, Scope, Value};
use crate::language::spec::Expected;
use crate::results::FoundIn;

/// A leak has to show in two windows of so many rounds, after one in which the runtime's caches fill.
const WINDOW: u32 = 200;

#[derive(Clone)]
pub(super) struct Owned {
    family: &'static str,
    /// The expression that tells it from others of its family.
    key: String,
    device: String,
    /// The call that releases it. It is empty unless the program cleans up.
    release: String,
    /// Whether it is sure to have been made.
    is_certain: bool,
}

impl Writer<'_> {
    /// Whether the failure may need what is left to be released.
    fn cleans_up(&self) -> bool {
        let is_lost = self.defect.line.is_some() && !self.outline.is_located;
        match self.defect.kind {
            Kind::Leak | Kind::BadExit => true,
            Kind::Code(_) | Kind::Crash | Kind::Hang if is_lost => true,
            Kind::Code(_) | Kind::Crash | Kind::Hang => self.defect.found_in == FoundIn::CleanUp,
            Kind::Any | Kind::Check(_) | Kind::Bytes(_) | Kind::Margins(_) | Kind::Memory | Kind::Blocking => false,
            Kind::LastError | Kind::CurrentDevice | Kind::ConstInputs | Kind::RefusedOutputs => false,
        }
    }

    pub(super) fn key(&mut self, thing: &Value) -> Emitted<String> {
        let own = self.body.expression(thing)?.text;
        Ok(self.state.aliases.get(&own).cloned().unwrap_or(own))
    }

    pub(super) fn own(&mut self, family: &'static str, key: &str, release: String) -> Emitted<()> {
        let scopes = || self.state.scopes.iter().map(|(scope, _)| scope);
        // Each round would lose the handle of the one before. The loop is then written out, if it can be.
        if self.cleans_up() && scopes().any(|scope| matches!(scope, Scope::For { .. })) {
            return Err(Obstacle::Unreleasable("a loop"));
        }
        let is_certain = !scopes().any(|scope| matches!(scope, Scope::If(_)));
        self.state.owned.push(Owned {
            family,
            key: key.to_owned(),
            device: self.state.device.clone(),
            release,
            is_certain,
        });
        Ok(())
    }

    pub(super) fn device_of_stream(&self, stream: &str) -> String {
        let made = self.state.owned.iter().rfind(|it| it.family == "stream" && it.key == stream);
        made.map_or(&self.state.device, |it| &it.device).clone()
    }

    /// Notes what a call has changed, made and released.
    pub(super) fn follow_call(&mut self, call: &Call, arguments: Arguments<'_>) -> Emitted<()> {
        let (function, may_succeed) = (call.function, call.expectation.may_succeed());
        let is_captured = self.state.backlog.is_capturing() && function.stream().is_some();
        self.state.backlog.follow(call, may_succeed);
        let is_fault =
            |it: &Expected| matches!(it, Expected::Codes(codes) if codes.iter().any(|code| code.is_sticky()));
        self.state.is_poisoned |= call.expectation.alternatives.iter().any(|(_, expected)| is_fault(expected));
        // Ending a capture that was invalidated returns an error, and still ends it.
        for release in function.releases.iter().filter(|release| may_succeed || release.family == "capture") {
            let thing = &call.args[release.param];
            if matches!(thing.class(), Class::Address | Class::Integer) {
                let key = self.key(thing)?;
                let owned = &mut self.state.owned;
                owned.retain(|it| !(release.family == "stream" && it.family == "capture" && it.key == key));
                let found = owned.iter().rposition(|it| it.family == release.family && it.key == key);
                found.into_iter().for_each(|at| _ = owned.remove(at));
            }
        }
        if !may_succeed {
            return Ok(());
        }
        let only_asks = function.family == "capture" || call.args.iter().any(|arg| matches!(arg, Value::Output(_)));
        self.state.has_work |= function.stream().is_some() && !is_captured && !only_asks;
        if function.releases_buffers() {
            let flow = self.flow;
            self.state.mirrors.iter_mut().for_each(|(&id, mirror)| mirror.is_released |= flow.releases(call, id));
            self.state.spans.clear();
        }
        for creation in &function.creates {
            // An allocation in stream order that is captured belongs to the graph.
            let is_wanted = ["stream", "capture"].contains(&creation.family)
                || (self.cleans_up() && !(is_captured && creation.family == "memory"));
            let Some((release, values)) =
                is_wanted.then(|| self.body.release_of(creation, arguments)).transpose()?.flatten()
            else {
                continue;
            };
            let text = match self.cleans_up() && creation.family != "capture" {
                true => self.body.invocation(Arguments { function: release, values: &values, outputs: &[] })?.0,
                false => String::new(),
            };
            let key = self.key(&values[0])?;
            self.own(creation.family, &key, text)?;
            self.state.owned.last_mut().into_iter().for_each(|it| it.is_certain &= must_succeed(&call.expectation));
        }
        match function.sets_device() {
            Some(param) if must_succeed(&call.expectation) => {
                self.state.device = self.body.fit(&call.args[param], INT)?
            }
            _ if function.reach == Reach::DeviceReset => {
                let device = call.args.first().map_or(Ok(self.state.device.clone()), |it| self.body.fit(it, INT))?;
                self.state.owned.retain(|it| it.device != device);
            }
            _ if function.current_device == DeviceChange::Sets => self.ask_for_device(),
            Some(_) | None => {}
        }
        Ok(())
    }

    pub(super) fn end(&mut self) -> Emitted<()> {
        let rt = self.body.rt();
        self.body.inlined().must_quit = false;
        self.join_threads();
        std::mem::take(&mut self.state.closed_gates).iter().for_each(|gate| self.line(format!("*{gate} = true;")));
        let is_verified = self.outline.is_located && matches!(self.defect.kind, Kind::Bytes(_));
        let is_left = |id: &usize, is_on_host: bool| {
            !is_verified && self.outline.compared.contains(id) && (is_on_host || !self.state.is_poisoned)
        };
        let left = self.state.mirrors.iter().filter(|(id, it)| !it.is_released && is_left(id, it.is_on_host()));
        let left = Vec::from_iter(left.map(|(_, mirror)| mirror.clone()));
        // The wait is a part of the case if a fault in its work can show there.
        let is_open = !self.outline.is_located && matches!(self.defect.kind, Kind::Any | Kind::Code(_));
        let may_stop = matches!(self.defect.kind, Kind::Crash | Kind::Hang) && !self.outline.is_located;
        let is_busy = self.outline.has_tasks || (self.state.backlog.is_unawaited() && self.state.has_work);
        let must_settle = self.state.started.has_callbacks()
            || !left.is_empty()
            || self.cleans_up()
            || may_stop
            || (is_open && is_busy);
        if !must_settle {
            // The runtime's exit is not to meet work that is under way.
            if is_busy && !self.state.backlog.is_capturing() && !self.state.backlog.is_held() {
                self.line(format!("(void){rt}DeviceSynchronize();"));
            }
            self.take_back_switch();
            return Ok(());
        }
        if matches!(self.defect.kind, Kind::Hang | Kind::BadExit) {
            self.set_alarm();
        }
        self.body.needs.blames_any_call |= is_open;
        self.end_captures();
        self.wait_for_devices();
        self.count_runs();
        for mirror in &left {
            self.compare(mirror, false)?;
        }
        if self.cleans_up() && !self.state.is_poisoned {
            self.clean_up();
        }
        Ok(())
    }

    fn wait_for_devices(&mut self) {
        let rt = self.body.rt();
        let current = self.state.device.clone();
        let devices = (0..self.body.inlined().devices).rev().map(|device| device.to_string());
        let mut devices = Vec::from_iter(devices.chain(self.state.owned.iter().map(|it| it.device.clone())));
        devices.sort_by_key(|device| (*device != current, device.clone()));
        devices.dedup();
        for device in devices {
            self.set_device(&device);
            self.attempt(&format!("{rt}DeviceSynchronize()"), !self.state.is_poisoned);
        }
    }

    /// Compares the buffers in question that a call takes away, unless a wait might never end or would break a capture.
    pub(super) fn compare_before_release(&mut self, call: &Call) -> Emitted<()> {
        let State { backlog, closed_gates, mirrors, .. } = &self.state;
        let is_lost = |id: &usize| self.outline.compared.contains(id) && self.flow.releases(call, *id);
        let lost =
            Vec::from_iter(mirrors.iter().filter(|(id, it)| !it.is_released && is_lost(id)).map(|it| it.1.clone()));
        let can_wait = !backlog.is_held() && !backlog.is_capturing() && closed_gates.is_empty();
        let is_wanted = matches!(self.defect.kind, Kind::Bytes(_) | Kind::Margins(_)) && !self.outline.is_located;
        if lost.is_empty() || !can_wait || !is_wanted {
            return Ok(());
        }
        self.on_device(&self.state.device.clone(), |writer| {
            writer.wait_for_devices();
            lost.iter().try_for_each(|mirror| writer.compare(mirror, false))
        })
    }

    fn attempt(&mut self, call: &str, must_succeed: bool) {
        if must_succeed { self.must(call) } else { self.line(format!("(void){call};")) }
    }

    /// Ending one that was invalidated returns an error, and that is the case's own doing.
    fn end_captures(&mut self) {
        let rt = self.body.rt();
        while let Some(at) = self.state.owned.iter().rposition(|it| it.family == "capture") {
            let (Owned { key, device, .. }, graph) = (self.state.owned.remove(at), self.fresh("unwanted"));
            self.set_device(&device);
            self.line(format!("{rt}Graph_t {graph} = nullptr;"));
            self.line(format!(
                "if ({rt}StreamEndCapture({key}, &{graph}) == {rt}Success) (void){rt}GraphDestroy({graph});"
            ));
        }
    }

    fn clean_up(&mut self) {
        let mut has_freed = false;
        while let Some(Owned { family, device, release, is_certain, .. }) = self.state.owned.pop() {
            if family == "pages" {
                self.line(release + ";");
                continue;
            }
            self.set_device(&device);
            self.attempt(&release, is_certain);
            has_freed |= family == "memory";
        }
        // A pool's memory goes back in stream order.
        if has_freed {
            self.must(format!("{}DeviceSynchronize()", self.body.rt()));
        }
        if self.defect.kind == Kind::Leak {
            self.set_device("0");
            self.line(format!("(void){}GetLastError();", self.body.rt()));
        }
    }
}

/// The check `given-back`: the steps again and again, and whether anything in use grows with them.
pub(super) fn in_rounds(steps: Vec<String>) -> Vec<String> {
    let before = [
        "std::vector<std::vector<Gauge>> readings;".to_owned(),
        format!("for (int round = 0; round <= 3 * {WINDOW}; round++) {{"),
        format!("  if (round > 0 && round % {WINDOW} == 0) readings.push_back(in_use());"),
    ];
    let after = [
        "}".to_owned(),
        "for (size_t kind = 0; kind < readings[0].size(); kind++) {".to_owned(),
        "  long long earlier = readings[1][kind].reading - readings[0][kind].reading;".to_owned(),
        "  long long later = readings[2][kind].reading - readings[1][kind].reading;".to_owned(),
        format!("  long long each = std::min(earlier, later) / {WINDOW};"),
        "  if (each >= readings[0][kind].least_leak) {".to_owned(),
        r#"    std::fprintf(stderr, "each round kept %lld %s\n", each, readings[0][kind].name);"#.to_owned(),
        format!("    return {FAILED};"),
        "  }".to_owned(),
        "}".to_owned(),
    ];
    before.into_iter().chain(steps.iter().map(|line| format!("  {line}"))).chain(after).collect()
}
