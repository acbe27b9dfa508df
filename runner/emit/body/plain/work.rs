//! hipspec's own work in a stream, and the values that it provides: gates, host functions and kernels.

use super::super::terms::SIZE;
use super::Writer;
use super::calls::{Invocation, error_type};
use super::outline::must_succeed;
use crate::catalog::cuda::CudaLibrary;
use crate::catalog::{Computation, Function, Integer, Kernel, Symbol, SymbolKind, Type};
use crate::emit::minimal::Kind;
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{ADDRESS, Call, Enqueue, NUMBER, Provision, Task, Value};
use crate::language::spec::StandingCheck;
use crate::language::spec::expr::Work;

const STREAM: Type = Type::Handle("hipStream_t");
pub(super) const FLAG: Type =
    Type::Pointer { to: &Type::Int(Integer { name: "std::atomic_bool", bytes: 1, signed: false }), is_const: false };
const NEW_FLAG: &str = "new std::atomic_bool(false)";
const LEGACY_STREAM: i128 = 1;
const THREADS_IN_A_BLOCK: i128 = 256;
const MOST_BLOCKS: i128 = 4096;

impl Writer<'_> {
    /// A gate gives way after ten seconds, so an alarm for a call that waits at one has to come sooner.
    pub(super) fn set_alarm(&mut self) {
        if !std::mem::replace(&mut self.state.has_alarm, true) {
            self.line(if matches!(self.defect.kind, Kind::Hang | Kind::BadExit) { "alarm(10);" } else { "alarm(5);" });
        }
    }

    /// From HIP 7.16 on, streams of all priorities would share hardware queues, and one that waits would hold up the others.
    pub(super) fn keep_priorities_apart(&mut self, function: &Function) {
        let setting = r#"setenv("DEBUG_HIP_IGNORE_STREAM_PRIORITY", "0", 0);  // a hardware queue for each priority"#;
        let matters = self.outline.has_tasks
            && self.body.headers.cuda().is_none()
            && function.name == "hipStreamCreateWithPriority";
        let preamble = &mut self.body.inlined().preamble;
        if matters && preamble.first().is_none_or(|first| first != setting) {
            preamble.insert(0, setting.to_owned());
        }
    }

    pub(super) fn open_gate(&mut self, gate: &Value) -> Emitted<()> {
        let gate = self.body.fit(gate, FLAG)?;
        self.line(format!("*{gate} = true;"));
        if self.body.depth() == 0 {
            self.state.closed_gates.retain(|closed| *closed != gate);
        }
        Ok(())
    }

    /// Makes a call while its stream is held at a gate, as a probe of `no-blocking` does.
    pub(super) fn call_while_held(&mut self, call: &Call, invocation: &Invocation<'_>) -> Emitted<()> {
        let (rt, function) = (self.body.rt(), call.function);
        let Some(param) = function.stream().filter(|_| !self.state.backlog.is_capturing()) else {
            return self.invoke(invocation, false);
        };
        let stream = match call.args[param].number() {
            Some(0) if function.twin_of.is_some() => format!("{rt}StreamPerThread"),
            // It is the null stream, by a name that not every release takes for a host function.
            Some(LEGACY_STREAM) => "nullptr".to_owned(),
            _ => self.body.fit(&call.args[param], STREAM)?,
        };
        let gate = self.fresh("gate");
        self.line(format!("std::atomic_bool *{gate} = {NEW_FLAG};"));
        self.must(format!("{rt}LaunchHostFunc({stream}, wait_until_open, {gate})"));
        self.has_a_check = true;
        self.invoke(invocation, true)?;
        self.line(format!("*{gate} = true;"));
        Ok(())
    }

    pub(super) fn enqueue(&mut self, enqueue: &Enqueue, returned: &Value, is_judged: bool) -> Emitted<()> {
        let Enqueue { task, expectation, .. } = enqueue;
        let (stream, mut device) = (self.body.fit(&enqueue.stream, STREAM)?, self.state.device.clone());
        let on_host = format!("{}LaunchHostFunc", self.body.rt());
        let (name, arguments) = match task {
            Task::Delay { milliseconds } => {
                let sleep = match milliseconds.number() {
                    Some(time) => format!("[](void *) {{ usleep({}); }}, nullptr", time.saturating_mul(1000)),
                    None => {
                        let time = self.body.fit(milliseconds, SIZE)?;
                        format!("[](void *time) {{ usleep((size_t)time); }}, (void *)(1000 * {time} + 1)")
                    }
                };
                (on_host, format!("{stream}, {sleep}"))
            }
            Task::Mark { number } => (on_host, format!("{stream}, log_mark, (void *){number}")),
            Task::Hold { gate } => {
                if matches!(self.defect.kind, Kind::Any | Kind::Blocking)
                    && !self.body.case.waives(StandingCheck::NoBlocking)
                {
                    self.set_alarm();
                    self.has_a_check = true;
                }
                (on_host, format!("{stream}, wait_until_open, {}", self.body.fit(gate, FLAG)?))
            }
            Task::Launch { work: Work::HostFill, dst, source, count } => {
                (on_host, format!("{stream}, fill_on_host, {}", self.host_fill(dst, source, count)?))
            }
            Task::Launch { work: Work::Kernel(kernel), dst, source, count } => {
                device = self.device_of_stream(&stream);
                self.launch(kernel, &stream, &device, [dst, source, count])?
            }
        };
        let (text, api, returns) = (format!("{name}({arguments})"), CudaLibrary::Runtime, error_type());
        let invocation = Invocation { text, name, api, returns, expectation, returned, under_test: false };
        self.on_device(&device, |writer| writer.invoke(&invocation, is_judged))?;
        self.state.backlog.follow_task();

        let effect = enqueue.effect().map_err(|_| Obstacle::TooLarge("launch".to_owned()))?;
        match effect.filter(|effect| expectation.may_succeed() && self.flow.writes(effect, &self.outline.mirrored)) {
            None => Ok(()),
            Some(effect) if must_succeed(expectation) => self.follow_effect(&effect),
            Some(effect) => {
                let code = self.body.expression(returned)?.text;
                self.body.open_block(format!("if ({code} == 0) {{"), "}");
                self.follow_effect(&effect).map(|()| self.body.close())
            }
        }
    }

    fn host_fill(&mut self, dst: &Value, word: &Value, count: &Value) -> Emitted<String> {
        let (dst, word, count) = (self.body.fit(dst, ADDRESS)?, self.body.word(word)?, self.body.fit(count, SIZE)?);
        Ok(format!("new HostFill{{{dst}, {word}, {count}}}"))
    }

    /// Gives the function that launches a kernel, and its arguments.
    fn launch(
        &mut self,
        kernel: &Kernel,
        stream: &str,
        device: &str,
        [dst, source, count]: [&Value; 3],
    ) -> Emitted<(String, String)> {
        let blocks =
            count.number().map_or(MOST_BLOCKS, |count| (count - 1) / THREADS_IN_A_BLOCK + 1).clamp(1, MOST_BLOCKS);
        let [to, from, items, args] = ["to", "from", "items", "args"].map(|name| self.fresh(name));
        let second = match kernel.computes {
            Computation::Fill { .. } => format!("unsigned {from} = {};", self.body.word(source)?),
            Computation::Map(_) => format!("void *{from} = {};", self.body.fit(source, ADDRESS)?),
        };
        let (dst, count) = (self.body.fit(dst, ADDRESS)?, self.body.fit(count, SIZE)?);
        self.line(format!("void *{to} = {dst};"));
        self.line(second);
        self.line(format!("size_t {items} = {count};"));
        self.line(format!("void *{args}[] = {{&{to}, &{from}, &{items}}};"));
        let function = self.load_kernel(kernel, device);
        Ok(match self.body.headers.cuda() {
            Some(_) => (
                "cudaLaunchKernel".to_owned(),
                format!("{function}, {blocks}, {THREADS_IN_A_BLOCK}, {args}, 0, {stream}"),
            ),
            None => (
                "hipModuleLaunchKernel".to_owned(),
                format!("{function}, {blocks}, 1, 1, {THREADS_IN_A_BLOCK}, 1, 1, 0, {stream}, {args}, nullptr"),
            ),
        })
    }

    /// Gives what a launch on this device takes. It is loaded ahead of the case, since loading may wait for streams or
    /// break a capture.
    fn load_kernel(&mut self, kernel: &Kernel, device: &str) -> String {
        let (symbol, is_cuda) = (kernel.symbol.to_string_lossy(), self.body.headers.cuda().is_some());
        let (rt, devices) = (self.body.rt(), self.body.inlined().devices);
        let for_each_device = |lines: Vec<String>| match devices {
            1 => Vec::from_iter(lines.iter().map(|line| line.replace("[at]", "").replace("(at)", "(0)"))),
            _ => {
                let start = [
                    format!("for (int at = {}; at >= 0; at--) {{", devices - 1),
                    format!("  CHECK({rt}SetDevice(at));"),
                ];
                start.into_iter().chain(lines.iter().map(|line| format!("  {line}"))).chain(["}".to_owned()]).collect()
            }
        };
        let (length, index) =
            if devices == 1 { Default::default() } else { (format!("[{devices}]"), format!("[{device}]")) };
        if is_cuda {
            self.body.prepare(&format!("{}_attributes", kernel.name), |_, name| {
                let load =
                    for_each_device(vec![format!("CHECK(cudaFuncGetAttributes(&{name}, (const void *){symbol}));")]);
                [vec![format!("cudaFuncAttributes {name};")], load].concat()
            });
            return format!("(const void *){symbol}");
        }
        let module = self.body.prepare("kernel_module", |_, name| {
            let load = for_each_device(vec![format!("CHECK(hipModuleLoadData(&{name}[at], kernel_image(at)));")]);
            [vec![format!("hipModule_t {name}{length};")], load].concat()
        });
        let function = self.body.prepare(&format!("{}_kernel", kernel.name), |_, name| {
            let find =
                for_each_device(vec![format!("CHECK(hipModuleGetFunction(&{name}[at], {module}[at], \"{symbol}\"));")]);
            [vec![format!("hipFunction_t {name}{length};")], find].concat()
        });
        function + &index
    }

    pub(super) fn provide(&mut self, provision: &Provision, value: &Value) -> Emitted<()> {
        match provision {
            Provision::Turn { mark, nth } => self.body.define(value, NUMBER, &format!("turn_of_mark({mark}, {nth})")),
            Provision::Common { .. } => Err(Obstacle::Shares),
            Provision::Gate => {
                self.body.define(value, FLAG, NEW_FLAG)?;
                let gate = self.body.expression(value)?.text;
                self.state.closed_gates.extend((self.body.depth() == 0).then_some(gate));
                Ok(())
            }
            Provision::Artifact(artifact) if !artifact.is_the_built_in_image() => {
                self.body.artifact(artifact, value, &self.state.device)
            }
            Provision::Artifact(_) => {
                let image = match self.state.device.parse::<u32>() {
                    Ok(device) => self.body.prepare(&format!("image_{device}"), |_, name| {
                        vec![format!("void *{name} = kernel_image({device});")]
                    }),
                    Err(_) => return self.body.define(value, ADDRESS, &format!("kernel_image({})", self.state.device)),
                };
                self.stand_for(value, &image, ADDRESS)
            }
            Provision::HostSymbol(symbol) => {
                let address = self.host_symbol(*symbol);
                self.stand_for(value, &address, ADDRESS)
            }
            Provision::Callback { of_stream, dst, value: word, count } => {
                let Value::Map(parts) = value else {
                    return Err(Obstacle::inconsistent("a function and its data", value));
                };
                match of_stream {
                    true => self.stand_for(&parts[0].1, "fill_in_callback", Type::Callback("hipStreamCallback_t"))?,
                    false => self.stand_for(&parts[0].1, "fill_on_host", Type::Callback("hipHostFn_t"))?,
                }
                if !self.outline.is_needed(&parts[1].1) {
                    return Ok(());
                }
                let data = self.host_fill(dst, word, count)?;
                self.body.define(&parts[1].1, ADDRESS, &data)
            }
            Provision::Text { pointer, bytes } => self.body.text_in_memory(value, pointer, bytes),
            Provision::FileText { path } => self.body.text_in_file(value, path),
            Provision::Load { pointer, index } => {
                let (Some(pointer_type), Some(ty)) = (pointer.scalar_type(), value.scalar_type()) else {
                    return Err(Obstacle::inconsistent("a typed pointer", pointer));
                };
                let (pointer, index) = (self.body.fit(pointer, pointer_type)?, self.body.fit(index, SIZE)?);
                self.body.define(value, ty, &format!("({pointer})[{index}]"))
            }
        }
    }

    /// nvcc registers the program's own kernels and variables. For HIP, the program does what hipcc would have it do.
    fn host_symbol(&mut self, symbol: Symbol) -> String {
        let own = symbol.name();
        if self.body.headers.cuda().is_some() {
            return format!("(void *)&{own}");
        }
        let binary = self.body.prepare("binary", |body, name| {
            let wrapper = body.identifiers.fresh("wrapper");
            vec![
                format!("static FatBinary {wrapper} = {{0x48495046, 1, kernel_image(0), nullptr}};"),
                format!("void **{name} = __hipRegisterFatBinary(&{wrapper});"),
            ]
        });
        let host = self.body.prepare(&own.replace("hipspec", "host"), |_, name| {
            let names = format!("{binary}, {name}, (char *)\"{own}\", \"{own}\"");
            match symbol.kind {
                SymbolKind::Kernel => vec![
                    format!("static char {name}[1];"),
                    format!("__hipRegisterFunction({names}, -1, nullptr, nullptr, nullptr, nullptr, nullptr);"),
                ],
                SymbolKind::Variable { bytes, is_constant } => vec![
                    format!("static char {name}[{bytes}];"),
                    format!("__hipRegisterVar({names}, 0, {bytes}, {is_constant}, 0);"),
                ],
            }
        });
        format!("(void *){host}")
    }
}
