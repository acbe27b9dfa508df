//! Calls, in HIP's words or in CUDA's, and what they should return.

use super::terms::{INT, SIZE};
use super::values::Destination;
use super::{Body, Statement};
use crate::catalog::cuda::{self, Argument, Cuda, CudaLibrary, Rule};
use crate::catalog::{Code, Function, Origin, Reach, Type};
use crate::emit::headers::OLDEST_HIP;
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{ADDRESS, Call, Expectation, Form, Value};
use crate::language::spec::Expected;

/// For a parameter of one of these names C++ has an overload that would take the pointer's own address.
const OVERLOADED: [&str; 5] = ["symbol", "func", "f", "function_address", "symbolPtr"];
/// HIP 7.2 has a second overload with another type for this parameter, so that `nullptr` would be ambiguous.
const OVERLOADED_IF_NULL: &str = "jitOptions";
/// Functions whose output changed its signedness between HIP's releases.
const RETYPED: [&str; 1] = ["hipCtxGetApiVersion"];
/// CUDA's headers declare these only where each thread has its own default stream.
const PER_THREAD: [&str; 2] = ["_ptds", "_ptsz"];

/// Symbols of CUDA 12 that its headers also give the name which they have in CUDA 13.
const ALIASES: [(&str, &str); 1] = [("cudaGetDeviceProperties_v2", "cudaGetDeviceProperties")];

/// A call's arguments, with the variables that receive its outputs.
#[derive(Clone, Copy)]
pub(super) struct Arguments<'a> {
    pub function: &'static Function,
    pub values: &'a [Value],
    pub outputs: &'a [Option<Value>],
}

/// Whose codes HIP's function returns: the compiler's, or the runtime's.
pub(super) fn library_of_codes(function: &Function) -> CudaLibrary {
    if Code::is_rtcs_type(function.returns) { CudaLibrary::Compiler } else { CudaLibrary::Runtime }
}

/// Whether the headers of some release give a parameter a type that this argument would not fit. hipRTC had an enum of
/// its own for options before HIP 6.4, and lists of texts that were not `const` before HIP 7.
fn is_retyped(Arguments { function, values, .. }: Arguments<'_>, param: usize) -> bool {
    let (ty, has_items) =
        (function.params[param].ty, matches!(&values[param], Value::List(items) if !items.is_empty()));
    let is_of_options = matches!(ty, Type::Pointer { to: Type::Enum(_), .. });
    let is_of_texts = matches!(ty, Type::Pointer { to: Type::Pointer { .. }, is_const: true });
    RETYPED.contains(&function.name) || function.family == "rtc" && (is_of_options || is_of_texts && !has_items)
}

impl Body<'_> {
    pub(super) fn call(&mut self, call: &Call, returned: &Value, outputs: &[Option<Value>]) -> Emitted<()> {
        let arguments = Arguments { function: call.function, values: &call.args, outputs };
        self.needs.isolation |= call.function.reach != Reach::Case;
        let is_judged = call.expectation.alternatives.iter().any(|(_, expected)| *expected != Expected::Any);
        if self.looks && call.function.releases_buffers() && call.expectation.may_succeed() && is_judged {
            self.line("before_release();");
        }
        let (text, api) = self.invocation_of(call, arguments)?;
        if self.skipped.is_some() {
            // An argument cannot be written with these headers. Those before it must not look unused.
            self.line(format!("(void)sizeof({text});"));
            return self.forget([returned].into_iter().chain(outputs.iter().flatten()));
        }
        let requirements = call.requirements();
        let is_cold = std::mem::take(&mut self.is_cold);
        self.skip_ahead(if is_cold { &[] } else { &requirements }, &call.expectation)?;
        let returns_code = call.function.returns_code();
        let text =
            if returns_code { self.skipping_if_refused(text, api, &requirements, &call.expectation)? } else { text };
        let checks = self.checks_around(call).filter(|_| is_judged && !is_cold);
        checks.iter().for_each(|checks| self.line(format!("before_the_call({checks});")));
        // Another thread may be given what this call releases, and be back from its own call first.
        let is_followed = self.case.is_concurrent && call.only_releases();
        if is_followed {
            self.follow(arguments)?;
        }
        if self.case.is_concurrent {
            self.line("at_once();");
        }
        if returns_code {
            self.judge(&text, api, &call.expectation, returned)?;
        } else {
            self.keep_result(call, &text, api, returned)?;
        }
        checks.iter().for_each(|checks| self.line(format!("after_the_call({checks});")));
        if is_followed {
            return Ok(());
        }
        self.on_success(&call.expectation, returned, |body| {
            body.follow(arguments).and_then(|()| body.note_granted(&requirements))
        })
    }

    /// Makes a call of a function that returns no code.
    fn keep_result(&mut self, call: &Call, text: &str, api: CudaLibrary, returned: &Value) -> Emitted<()> {
        let (ty, wrapper) =
            if call.function.returns == Type::Void { (ADDRESS, "CALL_VOID") } else { (call.function.returns, "CALL") };
        let text = format!("{wrapper}({text})");
        let expects_success = |(_, expected): &(Value, Expected)| *expected == Expected::success();
        match &call.expectation.alternatives[..] {
            all if all.iter().all(expects_success) => self.define(returned, ty, &text),
            [(_, Expected::Any)] => self.judge(&format!("({text}, 0)"), api, &call.expectation, returned),
            _ => Err(Obstacle::NoCode(call.function.name)),
        }
    }

    /// The call as an expression, and the library whose codes it gives.
    pub(super) fn invocation(&mut self, arguments: Arguments<'_>) -> Emitted<(String, CudaLibrary)> {
        let function = arguments.function;
        if let Some(cuda) = self.headers.cuda() {
            return self.cuda_invocation(cuda, arguments);
        }
        if function.since > OLDEST_HIP && self.plain.is_none() {
            // So that it links with a library that is older than the headers, and skips there.
            self.needs.declarations.insert(format!("#pragma weak {}", function.symbol));
        }
        let args = (0..function.params.len()).map(|param| match self.argument(arguments, param, false)? {
            text if text != "nullptr" && is_retyped(arguments, param) => Ok(format!("as({text})")),
            text => Ok(text),
        });
        let args = args.collect::<Emitted<Vec<_>>>()?.join(", ");
        let callee = if function.origin == Origin::Declared {
            let params = function.params.iter().map(|param| self.headers.type_name(param.ty));
            let (params, returns) = (params.collect::<Emitted<Vec<_>>>()?, self.headers.type_name(function.returns)?);
            self.by_symbol(function.symbol, &returns, &params)
        } else {
            function.name.to_owned()
        };
        Ok((format!("{callee}({args})"), library_of_codes(function)))
    }

    pub(super) fn argument(&mut self, arguments: Arguments<'_>, index: usize, driver: bool) -> Emitted<String> {
        let param = &arguments.function.params[index];
        let variable = arguments.outputs.get(index).and_then(Option::as_ref);
        let slot = Destination { ty: param.ty, driver, name: param.name, variable };
        let text = self.pass(&arguments.values[index], slot)?;
        self.plain.iter_mut().for_each(|plain| plain.assign_loans(index));
        if param.name == OVERLOADED_IF_NULL && text == "nullptr" && self.headers.cuda().is_none() {
            return Ok(format!("({})nullptr", self.headers.type_name(param.ty)?));
        }
        let is_overloaded = !driver && OVERLOADED.contains(&param.name) && param.spelling == "const void *";
        if !is_overloaded || text.starts_with("(const void *)") {
            return Ok(text);
        }
        // A cast would bind to the pointer of a sum alone.
        let is_a_sum = matches!(arguments.values[index].form(), Some(Form::Binary(..)));
        Ok(if is_a_sum { format!("(const void *)({text})") } else { format!("(const void *){text}") })
    }

    fn cuda_invocation(&mut self, cuda: &Cuda, arguments: Arguments<'_>) -> Emitted<(String, CudaLibrary)> {
        let function = arguments.function;
        let counterpart = cuda.function(function).map_err(|_| Obstacle::NotInCuda(function.name.to_owned()))?;
        let only = match counterpart.rule {
            Some(Rule::RefusesNull(param)) if arguments.values[param].number() == Some(0) => {
                return self.refused_by_header(arguments, param);
            }
            Some(Rule::DeviceAttribute(param)) => match self.attribute_library(&arguments.values[param])? {
                None => return self.refused_by_header(arguments, param),
                api => api,
            },
            Some(
                Rule::RefusesNull(_)
                | Rule::RefusesUnregistered(_)
                | Rule::MemoryType { .. }
                | Rule::MemoryTypes { .. },
            )
            | None => None,
        };
        let calls = counterpart.calls.iter().filter(|call| only.is_none_or(|api| api == CudaLibrary::of(&call.symbol)));
        let calls: Vec<_> = calls.collect();
        let mut context = None;
        let mut texts = Vec::new();
        for call in &calls {
            texts.push(self.cuda_call(call, None, arguments, counterpart.rule, &mut context)?);
        }
        if self.plain.is_some() {
            let last = texts.pop();
            texts.drain(..).for_each(|earlier| self.line(format!("CHECK({earlier});")));
            texts.extend(last);
        }
        let text = texts.into_iter().rev().reduce(|rest, first| format!("THEN({first}, {rest})"));
        let api = calls.first().map_or(CudaLibrary::Runtime, |call| CudaLibrary::of(&call.symbol));
        Ok(self.as_hip_has_it(function, text.unwrap_or_default(), api))
    }

    /// A call of this library's, and the library whose codes it gives. Where the driver's linker stands for hipRTC's,
    /// its codes become the compiler's.
    pub(super) fn as_hip_has_it(&self, function: &Function, call: String, api: CudaLibrary) -> (String, CudaLibrary) {
        if api == CudaLibrary::Driver && library_of_codes(function) == CudaLibrary::Compiler {
            return (format!("link_result({call})"), CudaLibrary::Compiler);
        }
        (call, api)
    }

    /// Which of CUDA's libraries has a device attribute.
    pub(super) fn attribute_library(&self, attribute: &Value) -> Emitted<Option<CudaLibrary>> {
        let number = attribute.number().ok_or(Obstacle::OpenAttribute)?;
        let numbering = crate::catalog::type_named("hipDeviceAttribute_t").and_then(|ty| self.headers.numbering(ty));
        Ok(numbering.and_then(|numbering| numbering.member(number as i32)?.name.as_deref()).map(CudaLibrary::of))
    }

    fn refused_by_header(&mut self, arguments: Arguments<'_>, param: usize) -> Emitted<(String, CudaLibrary)> {
        let Function { name, params, .. } = arguments.function;
        self.line(format!(
            "// HIP's own header refuses this `{}` in {name}, and makes no CUDA call.",
            params[param].name
        ));
        let mut text = String::from("(");
        for output in (0..params.len()).filter(|&index| arguments.outputs.get(index).is_some_and(Option::is_some)) {
            text += &format!("(void){}, ", self.argument(arguments, output, false)?);
        }
        Ok((text + "cudaErrorInvalidValue)", CudaLibrary::Runtime))
    }

    pub(super) fn cuda_call(
        &mut self,
        call: &cuda::CudaCall,
        pointer: Option<String>,
        arguments: Arguments<'_>,
        rule: Option<Rule>,
        context: &mut Option<String>,
    ) -> Emitted<String> {
        let driver = CudaLibrary::of(&call.symbol) == CudaLibrary::Driver;
        let (mut callee, mut args) = (call.symbol.clone(), Vec::new());
        let function = arguments.function;
        if let Some(pointer) = pointer {
            callee = pointer;
        } else if !function.counterparts.is_empty() {
            let (code, params) = self.cuda_signature(call, function)?;
            let returns =
                if function.returns_code() { code.to_owned() } else { self.headers.type_name(function.returns)? };
            callee = self.by_symbol(&call.symbol, &returns, &params);
        } else if let Some(suffix) = PER_THREAD.iter().find(|suffix| call.symbol.ends_with(**suffix)) {
            callee = format!("{}_per_thread", call.symbol.trim_end_matches(suffix));
            self.declare_per_thread(call, &callee, arguments.function)?;
        }
        let driver = driver && callee == call.symbol;
        if self.plain.is_some()
            && let Some((_, usual)) = ALIASES.iter().find(|(symbol, _)| *symbol == callee)
        {
            callee = (*usual).to_owned();
        }
        for argument in &call.args {
            let text = match *argument {
                Argument::Param(param) | Argument::Widened(param) => self.argument(arguments, param, driver)?,
                Argument::Null => "nullptr".to_owned(),
                Argument::Zero { bytes } => if bytes == 8 { "0ull" } else { "0u" }.to_owned(),
                Argument::Location(device) => format!("device_location({})", self.fit(&arguments.values[device], INT)?),
                Argument::Context | Argument::ContextAddress => {
                    let name = context.get_or_insert_with(|| {
                        let name = self.identifiers.fresh("context");
                        self.line(format!("CUcontext {name} = nullptr;"));
                        name
                    });
                    format!("{}{name}", if *argument == Argument::Context { "" } else { "&" })
                }
                Argument::UpdateInfo { error_node, result } => {
                    args.insert(0, std::mem::replace(&mut callee, "with_update_info".to_owned()));
                    let [error_node, result] = [error_node, result].map(|param| self.argument(arguments, param, false));
                    format!("{}, {}", error_node?, result?)
                }
            };
            args.push(text);
        }
        if let Some(Rule::RefusesUnregistered(param)) = rule
            && arguments.values[param].number().is_none()
        {
            args.insert(0, std::mem::replace(&mut callee, "refusing_unregistered".to_owned()));
        }
        Ok(format!("{callee}({})", args.join(", ")))
    }

    /// Declares a per-thread function under another name, since nvcc gives some of these names to functions of the device.
    fn declare_per_thread(&mut self, call: &cuda::CudaCall, name: &str, function: &Function) -> Emitted<()> {
        let (code, params) = self.cuda_signature(call, function)?;
        self.needs.declarations.insert(format!("{code} {name}({}) asm(\"{}\");", params.join(", "), call.symbol));
        Ok(())
    }

    /// The type of the code that a function of CUDA's returns, and those of its parameters.
    pub(super) fn cuda_signature(
        &self,
        call: &cuda::CudaCall,
        function: &Function,
    ) -> Emitted<(&'static str, Vec<String>)> {
        let param = |argument: &Argument| match *argument {
            Argument::Param(param) => self.headers.type_name(function.params[param].ty),
            Argument::Widened(_) => self.headers.type_name(SIZE),
            Argument::Null => Ok("void *".to_owned()),
            Argument::Zero { bytes } => Ok(if bytes == 8 { "unsigned long long" } else { "unsigned" }.to_owned()),
            Argument::Location(_) | Argument::Context | Argument::ContextAddress | Argument::UpdateInfo { .. } => {
                Err(Obstacle::Undeclarable(call.symbol.clone()))
            }
        };
        let params = call.args.iter().map(param).collect::<Emitted<Vec<_>>>()?;
        let code = match CudaLibrary::of(&call.symbol) {
            CudaLibrary::Runtime => "cudaError_t",
            CudaLibrary::Driver => "CUresult",
            CudaLibrary::Compiler => "nvrtcResult",
        };
        Ok((code, params))
    }

    /// The codes that can come from one of CUDA's libraries, or with `None` from either.
    pub(super) fn codes(&self, codes: &[Code], api: Option<CudaLibrary>) -> Vec<String> {
        let name = |code: &Code| {
            let apis = api.map_or(vec![CudaLibrary::Runtime, CudaLibrary::Driver], |api| vec![api]);
            match apis.into_iter().find_map(|api| self.headers.code_name(*code, api)) {
                None if self.headers.cuda().is_none() => Some(code.0.to_string()),
                None if code.is_of_rtc() && api == Some(CudaLibrary::Compiler) => Some(code.number().to_string()),
                name => name.map(str::to_owned),
            }
        };
        codes.iter().filter_map(name).collect()
    }

    /// Makes a call, and ends the program unless it meets its expectation.
    pub(super) fn judge(
        &mut self,
        call: &str,
        api: CudaLibrary,
        expectation: &Expectation,
        returned: &Value,
    ) -> Emitted<()> {
        let own: Vec<_> =
            expectation.skip_on.iter().filter(|code| !self.case.skip_on.contains(code)).copied().collect();
        let call = match self.codes(&own, Some(api))[..] {
            [] => call.to_owned(),
            ref codes => format!("skipping({call}, {{{}}})", codes.join(", ")),
        };
        if let [(condition, expected)] = &expectation.alternatives[..]
            && !condition.is_open()
        {
            let judged = self.judged(&call, api, expected);
            return self.define(returned, INT, &judged);
        }
        let keeps = self.declare(returned, INT)?;
        for (index, (condition, expected)) in expectation.alternatives.iter().enumerate() {
            let otherwise = if index == 0 { "" } else { "else " };
            let opening = match condition.is_open() {
                true => format!("{otherwise}if ({})", self.condition(condition)?.text),
                false => "else".to_owned(),
            };
            self.line(opening);
            let text = self.judged(&call, api, expected) + ";";
            self.lines.push(Statement { depth: self.depth() + 1, keeps: Some(keeps.clone()), text });
        }
        if expectation.alternatives.last().is_some_and(|(condition, _)| condition.is_open()) {
            self.line("else");
            self.line(r#"  mistake("no entry of this `expect` is true here");"#);
        }
        Ok(())
    }

    fn judged(&mut self, call: &str, api: CudaLibrary, expected: &Expected) -> String {
        match expected {
            Expected::Codes(codes) if codes[..] == [Code::SUCCESS] => format!("MUST({call})"),
            Expected::Codes(codes) => {
                self.needs.expects_fault |= codes.iter().any(|code| code.is_sticky());
                match self.codes(codes, Some(api))[..] {
                    [] => format!("EXPECT({call}, -1 /* {expected}, which CUDA does not have */)"),
                    ref codes => format!("EXPECT({call}, {})", codes.join(", ")),
                }
            }
            Expected::Error => format!("EXPECT_ERROR({call})"),
            Expected::Any => {
                self.needs.isolation = true;
                format!("OBSERVE({call})")
            }
        }
    }

    /// Writes statements that count only if a call that met its expectation succeeded.
    pub(super) fn on_success(
        &mut self,
        expectation: &Expectation,
        returned: &Value,
        write: impl FnOnce(&mut Self) -> Emitted<()>,
    ) -> Emitted<()> {
        let judged = || expectation.alternatives.iter().map(|(_, it)| it).filter(|it| **it != Expected::Any);
        if !judged().any(|expected| expected.admits(Code::SUCCESS)) {
            return Ok(());
        }
        if judged().all(|expected| *expected == Expected::success()) {
            return write(self);
        }
        let (id, _) = super::identity(returned)?;
        let name = self.variables.get(&id).cloned().flatten().map(|variable| variable.name).unwrap_or_default();
        self.open_block(format!("if ({name} == 0) {{"), "}");
        let lines = self.lines.len();
        write(self)?;
        if self.lines.len() > lines {
            self.read.insert(id);
        }
        self.close();
        Ok(())
    }
}
