//! Each kind of operation but a call.

use super::artifacts::bytes_literal;
use super::terms::{BYTES, INT, SIZE, WIDE};
use super::{Body, OpenScope, Variable, identity};
use crate::catalog::cuda::CudaLibrary;
use crate::catalog::{ByteMap, Computation, Type};
use crate::emit::cpp::{comment, string};
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{
    ADDRESS, ARRAY_HANDLE, Action, Allocation, Buffer, Class, Effect, Enqueue, Extent, Fact, Fill, Form, NUMBER,
    Operation, Pass, Phase, Provision, Region, Scope, Shape, Task, Value,
};
use crate::language::spec::expr::{MemoryKind, Work};
use crate::language::spec::{Symptom, limits};

/// The variables that an operation gives values.
pub(super) fn results(operation: &Operation) -> Vec<&Value> {
    match operation {
        Operation::Allocate { buffer, .. } => match &buffer.shape {
            Shape::Pitched { pitch, .. } if buffer.kind == MemoryKind::Device => vec![&buffer.address, pitch],
            Shape::Linear { .. } | Shape::Pitched { .. } | Shape::Array { .. } => vec![&buffer.address],
        },
        Operation::Call { returned, outputs, .. } => outputs.iter().flatten().chain([returned]).collect(),
        Operation::Enqueue { returned, .. } => vec![returned],
        Operation::Provide { value: Value::Map(parts), .. } => parts.iter().map(|(_, part)| part).collect(),
        Operation::Provide { value, .. } | Operation::Act(Action::Open(Scope::For { counter: value, .. })) => {
            vec![value]
        }
        Operation::Act(Action::Open(Scope::Thread { handle, .. } | Scope::Process { handle, .. })) => {
            Vec::from_iter(handle)
        }
        Operation::Act(Action::Open(Scope::Callback { function, data, .. })) => vec![function, data],
        Operation::Act(
            Action::Open(Scope::Device(_) | Scope::If(_))
            | Action::Enter(_)
            | Action::Require { .. }
            | Action::Known { .. }
            | Action::Effect(..)
            | Action::Write(_)
            | Action::Verify(_)
            | Action::OpenGate(_)
            | Action::WaitAtGate(_)
            | Action::Join(_)
            | Action::Check { .. }
            | Action::Close,
        ) => Vec::new(),
    }
}

impl Body<'_> {
    /// Leaves an operation out if it follows a certain skip in its block, and gives whether it did.
    pub(super) fn passes_over(&mut self, operation: &Operation) -> Emitted<bool> {
        match (self.skipped, operation) {
            (None, _) | (Some(0), Operation::Act(Action::Close)) => Ok(false),
            (Some(opened), _) => {
                let opens = usize::from(matches!(operation, Operation::Act(Action::Open(_))));
                let closes = usize::from(matches!(operation, Operation::Act(Action::Close)));
                self.skipped = Some(opened + opens - closes);
                self.forget(results(operation)).map(|()| true)
            }
        }
    }

    /// `start` writes the lines that begin a pass.
    pub(super) fn operation(&mut self, operation: &Operation, start: impl FnOnce(&mut Self)) -> Emitted<()> {
        if self.passes_over(operation)? {
            return Ok(());
        }
        match operation {
            Operation::Allocate { allocation, buffer } => self.allocate(allocation, buffer),
            Operation::Call { call, returned, outputs } => self.call(call, returned, outputs),
            Operation::Enqueue { enqueue, returned } => self.enqueue(enqueue, returned),
            Operation::Provide { provision, value } => self.provide(provision, value),
            Operation::Act(action) => self.act(action, start),
        }
    }

    pub(super) fn start(&mut self, devices: u32, seed: u64) {
        self.line(format!("start({devices}, {seed:#018x}{});", if self.is_cold { ", true" } else { "" }));
        if !self.case.skip_on.is_empty() {
            self.line(format!("skip_on = {{{}}};", self.codes(&self.case.skip_on, None).join(", ")));
        }
        if !self.case.waivers.is_empty() {
            let names = Vec::from_iter(self.case.waivers.iter().map(|waiver| waiver.check.name()));
            self.line(format!("waived = {};", string(&names.join(" "))));
        }
        if self.case.uses_kernels && !self.is_cold {
            self.line("load_kernels();");
        }
    }

    pub(super) fn skip(&mut self, reason: &str) {
        match self.plain {
            Some(_) => self.skip_plainly(reason),
            None => self.line(format!("skip({});", string(reason))),
        }
        self.skipped = Some(0);
    }

    fn act(&mut self, action: &Action, start: impl FnOnce(&mut Self)) -> Emitted<()> {
        match action {
            Action::Enter(Phase::Preparing) => start(self),
            // Whatever fails in a control is an error, as in the set-up.
            Action::Enter(Phase::Testing) if self.pass == Pass::Control => {}
            Action::Enter(Phase::Testing) => {
                self.is_testing = true;
                self.line("start_testing();");
            }
            Action::Require { condition, reason } => self.require(condition, reason)?,
            Action::Known { condition, known } => {
                self.needs.lists_a_bug = true;
                self.needs.isolation |= matches!(known.fails, Symptom::Crash | Symptom::Hang);
                let place = if condition.is_open() { format!(", where {condition}") } else { String::new() };
                self.line(format!(
                    "// {}",
                    comment(&format!("Known to fail ({}){place}: {}", known.failure(), known.why))
                ));
            }
            Action::Effect(effect, _) => self.effect(effect, "expect_fill")?,
            Action::Write(fill) => self.effect(&fill.effect(), "write_host")?,
            Action::Verify(Value::Buffer(buffer)) if buffer.shape.size().is_ok_and(|size| size.number() == Some(0)) => {
            }
            Action::Verify(pointer) => {
                let pointer = self.place(pointer)?;
                self.line(format!("{}verify({pointer});", if self.looks { "if (!looking) " } else { "" }));
            }
            Action::OpenGate(gate) => {
                let gate = self.fit(gate, ADDRESS)?;
                self.line(format!("open_gate({gate});"));
            }
            Action::WaitAtGate(gate) => {
                let gate = self.fit(gate, ADDRESS)?;
                self.line(format!("wait_for_gate({gate});"));
            }
            Action::Join(handle) => self.join(handle)?,
            Action::Check { condition, text, sides, .. } => self.check(condition, text, sides)?,
            Action::Open(scope) => self.open(scope)?,
            Action::Close => self.close(),
        }
        Ok(())
    }

    pub(super) fn require(&mut self, condition: &Value, reason: &str) -> Emitted<()> {
        if condition.number() == Some(0) {
            self.skip(reason);
            return Ok(());
        }
        if let Value::Term(term) = condition
            && let Form::Fact(Fact::Since(version)) = term.form
        {
            if self.oldest_runtime >= Some(version) {
                return Ok(());
            }
            self.oldest_runtime = Some(version);
        }
        let condition = self.condition(condition)?.operand();
        self.line(format!("if (!{condition}) skip({});", string(reason)));
        Ok(())
    }

    fn check(&mut self, condition: &Value, text: &str, sides: &[(String, Value)]) -> Emitted<()> {
        let condition = self.condition(condition)?.operand();
        let mut failure = format!("check_failed({}", string(text));
        let mut shown = Vec::new();
        for (written, value) in sides.iter().filter(|(_, value)| value.is_open()) {
            let value = match value.class() {
                Class::Integer | Class::Float | Class::Address => self.expression(value)?.text,
                Class::Text => self.text(value)?,
                Class::Kind | Class::List | Class::Struct | Class::Output => continue,
            };
            shown.push(format!("side({}, {value})", string(written)));
        }
        if !shown.is_empty() {
            failure += &format!(", {}", shown.join(" + "));
        }
        self.line(format!("if (!{condition}{})", if self.looks { " && !looking" } else { "" }));
        self.line(format!("  {failure});"));
        Ok(())
    }

    pub(super) fn open_block(&mut self, opening: String, closing: &'static str) {
        if self.depth() == 0 {
            self.ahead.append(&mut self.lines);
        }
        let block = Some(self.lines.len());
        self.line(opening);
        self.scopes.push(OpenScope { block, closing, oldest_runtime: self.oldest_runtime });
    }

    pub(super) fn open(&mut self, scope: &Scope) -> Emitted<()> {
        match scope {
            Scope::Device(device) => {
                let device = self.fit(device, INT)?;
                self.line(format!("enter_device({device});"));
                self.scopes.push(OpenScope { block: None, closing: "leave_device();", oldest_runtime: None });
            }
            Scope::Thread { device, handle } => self.open_thread(device.as_ref(), handle.as_ref())?,
            Scope::Callback { function, data, runs } => self.open_callback(function, data, runs)?,
            Scope::Process { environment, devices, handle } => {
                self.open_process(environment, *devices, handle.as_ref())?;
            }
            Scope::If(condition) => {
                let condition = self.condition(condition)?.text;
                self.open_block(format!("if ({condition}) {{"), "}");
            }
            Scope::For { counter, count } => {
                let count = if count.is_open() {
                    format!("(long long){}", self.fit(count, SIZE)?)
                } else {
                    self.fit(count, NUMBER)?
                };
                let (_, name) = self.bind(counter, NUMBER)?;
                self.outer_line(None, format!("[[maybe_unused]] long long {name} = 0;"));
                let round = self.identifiers.fresh("round");
                self.open_block(format!("for (long long {round} = 0; {round} < {count}; {round}++) {{"), "}");
                self.line(format!("{name} = {round};"));
            }
        }
        Ok(())
    }

    pub(super) fn close(&mut self) {
        let Some(scope) = self.scopes.pop() else { return };
        if scope.block.is_some() {
            (self.skipped, self.oldest_runtime) = (None, scope.oldest_runtime);
        }
        if scope.block.is_some_and(|start| start + 1 == self.lines.len()) && scope.closing == "}" {
            self.lines.pop();
        } else if self.skipped.is_none() {
            self.line(scope.closing);
        }
    }

    pub(super) fn sizes<const N: usize>(&mut self, sizes: [&Value; N]) -> Emitted<String> {
        Ok(sizes.into_iter().map(|size| self.fit(size, SIZE)).collect::<Emitted<Vec<_>>>()?.join(", "))
    }

    fn allocate(&mut self, allocation: &Allocation, buffer: &Buffer) -> Emitted<()> {
        if let (Some(common), Some(pointer)) = (&allocation.common, &allocation.existing) {
            return self.view(buffer, common, pointer);
        }
        let (name, kind) = (string(&buffer.name), buffer.kind.name());
        // The helper of a kind that is tried first skips by itself.
        for requirement in allocation.requirements().iter().filter(|it| !it.is_tried) {
            self.need(requirement, false)?.into_iter().for_each(|need| self.line(need + ";"));
        }
        let size = allocation.shape.size().ok().and_then(|size| size.number());
        if let Some(size) = size.filter(|&size| size >= limits::LARGE_BUFFER as i128) {
            let needs_the_device = buffer.kind.is_device_memory() && allocation.existing.is_none();
            self.line(format!("require_room({size}, {needs_the_device});"));
        }
        let (ty, made) = match (&buffer.shape, &allocation.existing) {
            (Shape::Array { element_bytes, width, height, depth }, existing) => {
                let start = match existing {
                    Some(array) => format!("track_array({name}, {}", self.fit(array, ARRAY_HANDLE)?),
                    None => format!("device_array({name}"),
                };
                (ARRAY_HANDLE, format!("{start}, {element_bytes}, {})", self.sizes([width, height, depth])?))
            }
            (Shape::Pitched { pitch, width, height, depth }, None) if buffer.kind == MemoryKind::Device => {
                let (_, pitch) = self.bind(pitch, SIZE)?;
                self.outer_line(None, format!("size_t {pitch} = 0;"));
                (BYTES, format!("device_pitched({name}, {pitch}, {})", self.sizes([width, height, depth])?))
            }
            (shape @ (Shape::Linear { .. } | Shape::Pitched { .. }), existing) => {
                let size = shape.size().map_err(|_| Obstacle::TooLarge(buffer.name.to_string()))?;
                let size = match shape {
                    Shape::Pitched { pitch, .. } => self.sizes([&size, pitch])?,
                    Shape::Linear { .. } | Shape::Array { .. } => self.sizes([&size])?,
                };
                let made = match existing {
                    Some(pointer) => {
                        let kind = if buffer.kind.is_device_memory() { MemoryKind::Device.name() } else { kind };
                        format!("track({name}, {}, {}, {size})", kind.to_uppercase(), self.fit(pointer, ADDRESS)?)
                    }
                    None => format!("{kind}_buffer({name}, {size})"),
                };
                (BYTES, made)
            }
        };
        self.define(&buffer.address, ty, &made)
    }

    fn provide(&mut self, provision: &Provision, value: &Value) -> Emitted<()> {
        match provision {
            Provision::Callback { of_stream, dst, value: word, count } => {
                let Value::Map(parts) = value else {
                    return Err(Obstacle::inconsistent("a function and its data", value));
                };
                let (name, ty) = match of_stream {
                    true => ("stream_callback", Type::Callback("hipStreamCallback_t")),
                    false => ("host_function", Type::Callback("hipHostFn_t")),
                };
                self.variables.insert(identity(&parts[0].1)?.0, Some(Variable { name: name.to_owned(), ty }));
                let (dst, word, count) = (self.fit(dst, ADDRESS)?, self.word(word)?, self.fit(count, SIZE)?);
                self.define(&parts[1].1, ADDRESS, &format!("host_work({dst}, {word}, {count})"))
            }
            Provision::Text { pointer, bytes } => self.text_in_memory(value, pointer, bytes),
            Provision::FileText { path } => self.text_in_file(value, path),
            Provision::Load { pointer, index } => {
                let (Some(pointer_type), Some(ty)) = (pointer.scalar_type(), value.scalar_type()) else {
                    return Err(Obstacle::inconsistent("a typed pointer", pointer));
                };
                let (pointer, index) = (self.typed(pointer, pointer_type)?.operand(), self.fit(index, SIZE)?);
                let (id, name) = self.bind(value, ty)?;
                self.read.insert(id);
                self.outer_line(None, format!("[[maybe_unused]] {}{{}};", self.declarator(ty, &name)?));
                self.line(format!("{name} = load({pointer}, {index});"));
                Ok(())
            }
            Provision::HostSymbol(symbol) => {
                self.define(value, ADDRESS, &format!("host_symbol({})", string(symbol.name())))
            }
            Provision::Turn { mark, nth } => self.define(value, NUMBER, &format!("turn_of_mark({mark}, {nth})")),
            Provision::Common { buffer } => self.share(value, buffer),
            Provision::Gate => self.define(value, ADDRESS, "make_gate()"),
            Provision::Artifact(it) if it.is_the_built_in_image() => self.define(value, ADDRESS, "kernel_image()"),
            Provision::Artifact(artifact) => self.artifact(artifact, value, "current"),
        }
    }

    /// The low 32 bits of an integer.
    pub(super) fn word(&mut self, value: &Value) -> Emitted<String> {
        match value.number() {
            None => Ok(format!("(unsigned){}", self.fit(value, WIDE)?)),
            Some(number) => Ok(format!("{:#x}", number as u32)),
        }
    }

    fn enqueue(&mut self, enqueue: &Enqueue, returned: &Value) -> Emitted<()> {
        let stream = self.fit(&enqueue.stream, Type::Handle("hipStream_t"))?;
        let call = match &enqueue.task {
            Task::Delay { milliseconds } => format!("delay({stream}, {})", self.fit(milliseconds, SIZE)?),
            Task::Mark { number } => format!("{}LaunchHostFunc({stream}, log_mark, (void *){number})", self.rt()),
            Task::Hold { gate } => format!("hold_at_gate({stream}, {})", self.fit(gate, ADDRESS)?),
            Task::Launch { work, dst, source, count } => {
                let source = match work.computes() {
                    Computation::Fill { .. } => self.word(source)?,
                    Computation::Map(_) => self.fit(source, ADDRESS)?,
                };
                let (dst, count) = (self.fit(dst, ADDRESS)?, self.fit(count, SIZE)?);
                match work {
                    Work::HostFill => format!("launch_host_fill({stream}, {dst}, {source}, {count})"),
                    Work::Kernel(kernel) => {
                        let helper = match kernel.computes {
                            Computation::Fill { .. } => "launch_fill",
                            Computation::Map(_) => "launch_map",
                        };
                        // CUDA launches a kernel that the program itself holds, and HIP one that a module has by name.
                        let name = kernel.symbol.to_string_lossy();
                        let kernel = if self.headers.cuda().is_some() { name.into_owned() } else { string(&name) };
                        format!("{helper}({stream}, {kernel}, {dst}, {source}, {count})")
                    }
                }
            }
        };
        self.judge(&call, CudaLibrary::Runtime, &enqueue.expectation, returned)?;
        let effect = enqueue.effect().map_err(|_| Obstacle::TooLarge("launch".to_owned()))?;
        self.on_success(&enqueue.expectation, returned, |body| {
            effect.iter().try_for_each(|effect| body.effect(effect, "expect_fill"))
        })
    }

    /// A pointer or an array, as the shadow's helpers take it.
    fn place(&mut self, base: &Value) -> Emitted<String> {
        self.fit(base, if base.scalar_type() == Some(ARRAY_HANDLE) { ARRAY_HANDLE } else { ADDRESS })
    }

    /// Values in braces, without those at the end that have the helper's default.
    fn braced(&mut self, first: String, rest: &[&Value], default: i128) -> Emitted<String> {
        let given = rest.iter().rposition(|value| value.number() != Some(default)).map_or(0, |last| last + 1);
        let rest = rest[..given].iter().map(|value| Ok(format!(", {}", self.fit(value, SIZE)?)));
        let rest = rest.collect::<Emitted<String>>()?;
        Ok(if rest.is_empty() { first } else { format!("{{{first}{rest}}}") })
    }

    fn region(&mut self, region: &Region) -> Emitted<String> {
        let base = self.place(&region.base)?;
        let place = self.braced(base, &[&region.pitch, &region.slice, &region.offset], 0)?;
        Ok(if place == "nullptr" || place == "0" { "{nullptr}".to_owned() } else { place })
    }

    fn extent(&mut self, extent: &Extent) -> Emitted<String> {
        let width = self.fit(&extent.width, SIZE)?;
        self.braced(width, &[&extent.height, &extent.depth], 1)
    }

    /// The name of a table with a byte map's 256 results. So the map's function is written only once, in Rust.
    pub(super) fn table(&mut self, map: &ByteMap) -> String {
        if let Some(name) = self.tables.get(map.participle) {
            return name.clone();
        }
        let name = self.identifiers.fresh(map.participle);
        self.outer_line(None, format!("static const unsigned char {name}[256] = {{"));
        for row in Vec::from_iter((0..=u8::MAX).map(|byte| (map.apply)(byte).to_string())).chunks(32) {
            self.outer_line(None, format!("  {},", row.join(", ")));
        }
        self.outer_line(None, "};".to_owned());
        self.tables.insert(map.participle, name.clone());
        name
    }

    /// `fill` names the helper that a fill calls: one that only expects the bytes, or one that also writes them.
    fn effect(&mut self, effect: &Effect, fill: &str) -> Emitted<()> {
        self.among_views(|body| body.change_shadow(effect, fill))
    }

    fn change_shadow(&mut self, effect: &Effect, fill: &str) -> Emitted<()> {
        let (dst, src, extent) = effect.parts();
        if extent.sides().iter().any(|size| size.number() == Some(0)) {
            return Ok(());
        }
        let mut args = vec![self.region(dst)?];
        args.extend(src.map(|src| self.region(src)).transpose()?);
        args.push(self.extent(extent)?);
        let helper = match effect {
            Effect::Copy { .. } => "expect_copy",
            Effect::Map { map, .. } => {
                args.push(self.table(map));
                "expect_map"
            }
            Effect::Store(store) => {
                args.push(self.stored_values(store)?);
                args.extend(store.mask().map(|mask| bytes_literal(&mask)));
                "expect_store"
            }
            Effect::Swap { .. } => "expect_swap",
            Effect::Unspecified { .. } => "expect_unspecified",
            Effect::Fill(Fill { value, element_bytes, .. }) => {
                args.extend([self.fit(value, WIDE)?, element_bytes.to_string()]);
                fill
            }
        };
        self.line(format!("{helper}({});", args.join(", ")));
        Ok(())
    }
}
