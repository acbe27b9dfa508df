//! The statements of a minimal program.
//!
//! `outline` chooses the operations, by the `flow` of bytes among other things. What the helpers of a full program find
//! out as it runs, such as the current device and what is left to release, is followed here as the statements are written.

mod asides;
mod buffers;
mod bytes;
mod calls;
mod chains;
mod ending;
mod flow;
mod outline;
mod terms;
mod work;

use std::collections::BTreeMap;

pub(super) use self::terms::{Inlined, Loan};

use self::asides::Started;
use self::bytes::Mirror;
use self::ending::Owned;
use self::flow::Flow;
use self::outline::{Outline, Treatment};
use self::terms::Width;
use super::terms::INT;
use super::{Body, Needs, Route, declared, identity};
use crate::emit::cpp::{comment, string};
use crate::emit::headers::Headers;
use crate::emit::minimal::{Defect, Kind};
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{
    Action, Backlog, Class, Fact, Form, Instance, NUMBER, Operation, Otherwise, Reason, Scope, Value,
};

/// A program's exit statuses.
pub(in crate::emit) const FAILED: u8 = 1;
/// A call failed that is not the one in question.
pub(in crate::emit) const UNPREPARED: u8 = 2;
const SKIPPED: u8 = 77;

/// The lower-case names that the statements use for things of their own, or of the C library.
const OWN_NAMES: &str =
    "alarm at code getpagesize main mmap mprotect munmap readings row setenv slice strnlen unsetenv usleep";

/// What the statements so far have left behind them.
#[derive(Clone, Default)]
struct State {
    backlog: Backlog,
    /// The current device, as an expression.
    device: String,
    /// The scopes that are open, each with the device that was current ahead of it.
    scopes: Vec<(Scope, String)>,
    owned: Vec<Owned>,
    /// By the id of the buffer's variable.
    mirrors: BTreeMap<usize, Mirror>,
    /// The start and the size of each buffer that is not an array.
    spans: Vec<(String, String)>,
    /// For a buffer that a call made, the expression of what the call gave.
    aliases: BTreeMap<String, String>,
    closed_gates: Vec<String>,
    started: Started,

    /// Whether a call may have left work in a stream.
    has_work: bool,
    /// Whether a call may have reported a fault on the device, after which every call fails.
    is_poisoned: bool,
    has_alarm: bool,
}

struct Writer<'a> {
    body: Body<'a>,
    defect: &'a Defect,
    flow: &'a Flow<'a>,
    outline: &'a Outline,
    state: State,
    /// Whether a statement has been written that fails if the runtime is wrong.
    has_a_check: bool,
    /// How many statements there were after `set_device` last wrote one, and the device that was current before it.
    last_switch: Option<(usize, usize, String)>,
}

pub(in crate::emit) fn statements(
    instance: Instance<'_>,
    defect: &Defect,
    routes: &[Route],
    headers: &Headers<'_>,
    needs: &mut Needs,
) -> Emitted<Vec<String>> {
    let flow = Flow::new(routes);
    let outline = Outline::new(instance, defect, routes, &flow)?;
    let mut body = Body::new(instance, defect.pass(), headers, needs);
    body.identifiers.reserve(OWN_NAMES);
    let devices = routes.first().map_or(1, |route| route.plan.devices);
    body.inlined().devices = devices;
    let variables = body.set_variables_plainly(instance, devices)?;
    let state = State { device: "0".to_owned(), ..State::default() };
    let mut writer =
        Writer { body, defect, flow: &flow, outline: &outline, state, has_a_check: false, last_switch: None };
    writer.require_devices(devices)?;
    outline.first_devices.iter().try_for_each(|device| writer.stand_for(device, "0", INT))?;
    let mut branches = Vec::new();
    routes
        .iter()
        .zip(&outline.treatments)
        .try_for_each(|(route, treatments)| writer.route(route, treatments, &mut branches))?;

    let Inlined { preamble, always_skips, .. } = std::mem::take(writer.body.inlined());
    if let Some(reason) = always_skips {
        return Err(Obstacle::Skipped(reason));
    }
    // A program that cannot fail would say that every runtime is right.
    let can_fail = match defect.kind {
        Kind::Any | Kind::Crash | Kind::Hang | Kind::Leak | Kind::BadExit => true,
        Kind::Code(_) => writer.has_a_check || writer.body.needs.blames_any_call,
        Kind::Blocking | Kind::Check(_) | Kind::Bytes(_) | Kind::Margins(_) | Kind::Memory => writer.has_a_check,
        Kind::LastError | Kind::CurrentDevice | Kind::ConstInputs | Kind::RefusedOutputs => writer.has_a_check,
    };
    if !can_fail {
        return Err(Obstacle::NoSuchStep);
    }
    let steps = writer.body.finish();
    let types = declared::definitions(instance, &steps, headers)?;
    let steps = if defect.kind == Kind::Leak { ending::in_rounds(steps) } else { steps };
    Ok([types, variables, preamble, steps, vec!["return 0;".to_owned()]].concat())
}

/// The statement that ends the program.
fn exit(inlined: &Inlined, status: u8) -> String {
    if inlined.must_quit { format!("std::_Exit({status});") } else { format!("return {status};") }
}

/// A user's text as a part of a format.
fn literally(text: &str) -> String {
    text.replace('%', "%%")
}

impl Writer<'_> {
    fn line(&mut self, text: impl Into<String>) {
        self.body.line(text);
    }

    /// Makes a call that has to succeed.
    fn must(&mut self, call: impl AsRef<str>) {
        self.line(format!("CHECK({});", call.as_ref()));
    }

    fn fresh(&mut self, name: &str) -> String {
        self.body.identifiers.fresh(name)
    }

    fn exit(&mut self, status: u8) -> String {
        exit(self.body.inlined(), status)
    }

    /// The check: says what is wrong, and ends the program.
    fn fail_if(&mut self, condition: &str, format: &str, values: &[String]) {
        let values = String::from_iter(values.iter().map(|value| format!(", {value}")));
        let format = string(format);
        self.has_a_check = true;
        let leave = self.exit(FAILED);
        self.line(format!("if ({condition}) {{"));
        self.line(format!("  std::fprintf(stderr, {}\\n\"{values});", &format[..format.len() - 1]));
        self.line(format!("  {leave}"));
        self.line("}");
    }

    fn set_device(&mut self, device: &str) {
        self.take_back_switch();
        if self.state.device != device {
            self.must(format!("{}SetDevice({device})", self.body.rt()));
            let before = std::mem::replace(&mut self.state.device, device.to_owned());
            self.last_switch = Some((self.body.ahead.len(), self.body.lines.len(), before));
        }
    }

    /// Takes back the last statement if `set_device` wrote it, since nothing has needed that device.
    fn take_back_switch(&mut self) {
        if let Some((ahead, lines, before)) = self.last_switch.take()
            && (ahead, lines) == (self.body.ahead.len(), self.body.lines.len())
        {
            self.body.lines.pop();
            self.state.device = before;
        }
    }

    fn on_device(&mut self, device: &str, write: impl FnOnce(&mut Self) -> Emitted<()>) -> Emitted<()> {
        let outer = self.state.device.clone();
        self.set_device(device);
        write(self).map(|()| self.set_device(&outer))
    }

    fn require_devices(&mut self, count: u32) -> Emitted<()> {
        if count > 1 {
            let found = self.body.fact_plainly(&Fact::DeviceCount)?.map(|it| it.text).unwrap_or_default();
            let skip = format!("if ({found} < {count}) return {SKIPPED};");
            self.body.inlined().preamble.push(skip);
        }
        Ok(())
    }

    /// As `Body::route`. `branches` has the state ahead of each true branch that is still open.
    fn route(&mut self, route: &Route, treatments: &[Treatment], branches: &mut Vec<State>) -> Emitted<()> {
        let (shared_premises, shared) = route.shared();
        let premises = route.plan.premises[shared_premises..].iter();
        let mut splits = premises.filter(|premise| matches!(premise.otherwise, Otherwise::OtherBranch)).peekable();
        let mut written = shared;
        for at in shared..=treatments.len() {
            while let Some(split) = splits.next_if(|premise| premise.at <= at) {
                branches.push(self.state.clone());
                self.body.operation(&Operation::Act(Action::Open(Scope::If(split.condition.clone()))), |_| {})?;
            }
            let Some(&treatment) =
                treatments.get(at).filter(|&&treatment| treatment != Treatment::Dropped && at >= written)
            else {
                continue;
            };
            let operation = &route.plan.operations[at].operation;
            if self.body.passes_over(operation)? {
                continue;
            }
            written = at + self.chain(&route.plan.operations, treatments, at)?;
            if written == at {
                self.operation(operation, treatment == Treatment::Judged)?;
            }
        }
        let halt = route.plan.halt.as_ref().filter(|_| self.outline.treatments.len() > 1).map(|halt| &halt.reason);
        match halt {
            _ if self.body.skipped.is_some() => {}
            // The other routes may well get to the check.
            Some(Reason::Skip(_) | Reason::Uncalled(_)) => {
                self.line(format!("return {SKIPPED};"));
                self.body.skipped = Some(0);
            }
            _ => self.end()?,
        }
        if route.branches.contains(&true) {
            if self.body.skipped.is_none() {
                self.line(if self.defect.kind == Kind::Leak { "continue;" } else { "return 0;" });
            }
            self.body.operation(&Operation::Act(Action::Close), |_| {})?;
            self.state = branches.pop().unwrap_or_default();
        }
        Ok(())
    }

    fn operation(&mut self, operation: &Operation, is_judged: bool) -> Emitted<()> {
        let is_on_a_thread = self.state.scopes.iter().any(|(scope, _)| matches!(scope, Scope::Thread { .. }));
        self.body.inlined().must_quit = is_on_a_thread || self.body.case.is_concurrent || self.state.backlog.is_held();
        if is_judged && matches!(self.defect.kind, Kind::Hang | Kind::Blocking) {
            self.set_alarm();
        }
        match operation {
            Operation::Allocate { allocation, buffer } => self.allocate(allocation, buffer, is_judged),
            Operation::Call { call, returned, outputs } => self.call(call, returned, outputs, is_judged),
            Operation::Enqueue { enqueue, returned } => self.enqueue(enqueue, returned, is_judged),
            Operation::Provide { provision, value } => self.provide(provision, value),
            Operation::Act(action) => self.act(action),
        }
    }

    fn act(&mut self, action: &Action) -> Emitted<()> {
        match action {
            Action::Enter(_) | Action::Known { .. } => Ok(()),
            Action::Require { condition, reason } => self.require(condition, reason),
            Action::Effect(effect, _) => self.follow_effect(effect),
            Action::Write(fill) => self.write_on_host(fill),
            Action::Verify(pointer) => self.verify(pointer),
            Action::OpenGate(gate) => self.open_gate(gate),
            Action::WaitAtGate(gate) => self.wait_at_gate(gate),
            Action::Join(handle) => self.join(handle),
            Action::Check { condition, text, sides, .. } => self.check(condition, text, sides),
            Action::Open(scope) => self.open(scope),
            Action::Close => {
                self.close();
                Ok(())
            }
        }
    }

    fn require(&mut self, condition: &Value, reason: &str) -> Emitted<()> {
        if !condition.is_open() {
            self.body.skip(reason);
        } else if !matches!(condition.form(), Some(Form::Fact(Fact::Kernels))) {
            let (contrary, leave) = (self.body.contrary(condition)?, self.exit(SKIPPED));
            self.line(format!("if ({contrary}) {leave}"));
        }
        Ok(())
    }

    fn check(&mut self, condition: &Value, text: &str, sides: &[(String, Value)]) -> Emitted<()> {
        let (mut told, mut values) = (Vec::new(), Vec::new());
        for (_, value) in sides.iter().filter(|(_, value)| outline::is_measured(value)) {
            let (conversion, cast) = match value.class() {
                Class::Integer if self.body.width_of(value) == Width::Size => ("%zu", "(size_t)"),
                Class::Integer => ("%lld", "(long long)"),
                Class::Float => ("%g", "(double)"),
                Class::Address => ("%p", "(void *)"),
                Class::Text => ("'%.200s'", ""),
                Class::Kind | Class::List | Class::Struct | Class::Output => continue,
            };
            let own = self.body.expression(value)?;
            let part = format!("{} is {conversion}", literally(&own.text));
            if !told.contains(&part) {
                told.push(part);
                values.push(format!("{cast}{}", own.operand()));
            }
        }
        let contrary = self.body.contrary(condition)?;
        let format = if told.is_empty() { format!("not true: {}", literally(text)) } else { told.join(", ") };
        self.fail_if(&contrary, &format, &values);
        Ok(())
    }

    fn open(&mut self, scope: &Scope) -> Emitted<()> {
        let outer = self.state.device.clone();
        match scope {
            Scope::Device(device) => {
                let device = self.body.fit(device, INT)?;
                self.set_device(&device);
            }
            Scope::Thread { device, handle } => self.open_thread(device.as_ref(), handle.as_ref())?,
            Scope::Callback { function, data, runs } => self.open_callback(function, data, runs)?,
            Scope::Process { .. } => return Err(Obstacle::Shares),
            Scope::For { counter, count }
                if !count.is_open() && !self.outline.lasting_counters.contains(&identity(counter)?.0) =>
            {
                let ((_, name), count) = (self.body.bind(counter, NUMBER)?, self.body.fit(count, NUMBER)?);
                self.body.open_block(format!("for (long long {name} = 0; {name} < {count}; {name}++) {{"), "}");
            }
            Scope::For { .. } | Scope::If(_) => self.body.open(scope)?,
        }
        self.state.scopes.push((scope.clone(), outer));
        Ok(())
    }

    fn close(&mut self) {
        match self.state.scopes.pop() {
            Some((Scope::Device(_), outer)) if self.body.skipped.is_none() => self.set_device(&outer),
            Some((Scope::Device(_), _)) | None => {}
            Some((Scope::Thread { .. } | Scope::Callback { .. } | Scope::Process { .. }, outer)) => {
                self.state.device = outer;
                self.body.close();
            }
            Some((Scope::If(_) | Scope::For { .. }, outer)) => {
                self.body.close();
                // A step in the block has set the device, and only the runtime knows whether it ran, or with which.
                if self.state.device != outer {
                    self.ask_for_device();
                }
            }
        }
    }

    fn ask_for_device(&mut self) {
        let name = self.fresh("device");
        self.body.outer_line(None, format!("int {name} = 0;"));
        self.must(format!("{}GetDevice(&{name})", self.body.rt()));
        self.state.device = name;
    }

    fn remark(&mut self, text: &str) {
        self.line(format!("// {}", comment(text)));
    }
}
