//! A call, and the check around it if the failure shows there.

use super::super::calls::Arguments;
use super::super::terms::INT;
use super::super::values::Access;
use super::super::{Variable, identity};
use super::outline::{is_undefined, must_succeed};
use super::{Loan, SKIPPED, Writer, literally};
use crate::catalog::cuda::CudaLibrary;
use crate::catalog::{self, Code, Function, Passing, Type};
use crate::emit::Emitted;
use crate::emit::minimal::Kind;
use crate::language::plan::{ADDRESS, Call, Expectation, Site, Value};
use crate::language::spec::Expected;

/// A call that returns a code, as it is about to be written.
pub(super) struct Invocation<'a> {
    pub text: String,
    /// The function's name in this program.
    pub name: String,
    pub api: CudaLibrary,
    /// The type of its code in HIP.
    pub returns: Type,
    pub expectation: &'a Expectation,
    pub returned: &'a Value,
    pub under_test: bool,
}

pub(super) fn error_type() -> Type {
    catalog::type_named("hipError_t").unwrap_or(INT)
}

impl Writer<'_> {
    pub(super) fn call(
        &mut self,
        call: &Call,
        returned: &Value,
        outputs: &[Option<Value>],
        is_judged: bool,
    ) -> Emitted<()> {
        let (function, kind) = (call.function, is_judged.then_some(&self.defect.kind));
        let results = || [returned].into_iter().chain(outputs.iter().flatten());
        // A run ends at such a call, and nothing that it does is wrong.
        if is_undefined(&call.expectation) && !matches!(kind, Some(Kind::Crash | Kind::Hang)) {
            if self.body.depth() > 0 {
                let leave = self.exit(0);
                self.line(leave);
                self.body.skipped = Some(0);
            }
            return self.body.forget(results());
        }
        self.compare_before_release(call)?;
        let arguments = Arguments { function, values: &call.args, outputs };
        self.body.inlined().guards_loans = kind == Some(&Kind::Memory);
        let (text, api) = self.body.invocation_of(call, arguments)?;
        self.body.inlined().guards_loans = false;
        let loans = std::mem::take(&mut self.body.inlined().loans);
        if self.body.skipped.is_some() {
            return self.body.forget(results());
        }
        let counterpart = self.body.headers.cuda().and_then(|cuda| cuda.function(function).ok());
        if api == CudaLibrary::Driver || counterpart.is_some_and(|it| it.entry_point().is_some()) {
            self.body.start_driver();
        }
        self.keep_priorities_apart(function);
        let changes = self.watch(&loans, function, kind);
        let name = counterpart.and_then(|it| it.calls.last()).map_or(function.name, |it| &it.symbol).to_owned();
        let invocation = Invocation {
            text,
            name,
            api,
            returns: function.returns,
            expectation: &call.expectation,
            returned,
            under_test: call.under_test,
        };
        let records_refusals =
            counterpart.is_none_or(|it| it.records_refusals()) && function.is_held_to_last_error(true);
        match kind {
            _ if !function.returns_code() && kind != Some(&Kind::CurrentDevice) => self.keep_result(&invocation)?,
            Some(Kind::LastError) => self.check_last_error(&invocation, records_refusals)?,
            Some(Kind::CurrentDevice) => self.check_current_device(&invocation, function)?,
            Some(Kind::Blocking) if !self.outline.has_gates => self.call_while_held(call, &invocation)?,
            Some(Kind::RefusedOutputs) => _ = self.keep_code(&invocation)?,
            _ => self.invoke(&invocation, is_judged)?,
        }
        self.check_loans(&loans, &changes, &invocation)?;
        self.follow_call(call, arguments)
    }

    /// Readies the variables that a call is lent. Gives, for each that it must not change, the condition that it has.
    fn watch(&mut self, loans: &[Loan], function: &Function, kind: Option<&Kind>) -> Vec<(usize, Vec<String>, String)> {
        let mut changes = Vec::new();
        for (index, Loan { name, access, id, param, .. }) in loans.iter().enumerate() {
            let is_among = |ids: &std::collections::HashSet<usize>| id.is_some_and(|id| ids.contains(&id));
            let must_stay = match kind {
                Some(Kind::ConstInputs) => {
                    *access == Access::In && param.is_some_and(|it| function.params[it].is_only_read())
                }
                Some(Kind::RefusedOutputs) => {
                    id.is_some() && param.is_some_and(|it| function.kept_when_refused.contains(&it))
                }
                _ => false,
            };
            let is_copied = must_stay || is_among(&self.outline.asked_untouched);
            // In zeros, an output that is not written, or only in part, could pass for a right one.
            if *access == Access::Out && (is_copied || is_among(&self.outline.examined) || kind == Some(&Kind::Crash)) {
                self.line(format!("std::memset((void *)&{name}, 0xa5, sizeof {name});"));
            }
            if !is_copied {
                continue;
            }
            let copy = self.fresh(&format!("{name}_before"));
            self.body.outer_line(None, format!("decltype({name}) {copy};"));
            self.line(format!("std::memcpy((void *)&{copy}, &{name}, sizeof {name});"));
            let compared = format!("std::memcmp(&{name}, &{copy}, sizeof {name})");
            self.body.inlined().untouched.extend(id.map(|id| (id, format!("{compared} == 0"))));
            if must_stay {
                // The last variable that an argument lends is the argument itself.
                let is_whole = loans.get(index + 1).is_none_or(|next| next.param != *param) && *access == Access::In;
                let writable = param.filter(|_| is_whole).map(|param| writable_fields(function, param));
                let excused = |path| format!("std::memcpy(&{copy}{path}, &{name}{path}, sizeof {name}{path});");
                changes.push((
                    index,
                    writable.into_iter().flatten().map(excused).collect(),
                    format!("{compared} != 0"),
                ));
            }
        }
        changes
    }

    fn check_loans(
        &mut self,
        loans: &[Loan],
        changes: &[(usize, Vec<String>, String)],
        invocation: &Invocation<'_>,
    ) -> Emitted<()> {
        let function = &invocation.name;
        for (index, excuses, changed) in changes {
            let name = literally(&loans[*index].name);
            excuses.iter().for_each(|line| self.line(line));
            if self.defect.kind == Kind::RefusedOutputs {
                let code = self.body.expression(invocation.returned)?.text;
                let message = format!("{function} was refused, and yet wrote to {name}");
                self.fail_if(&format!("{code} != 0 && {changed}"), &message, &[]);
            } else {
                self.fail_if(changed, &format!("{function} changed {name}, which it should only read"), &[]);
            }
        }
        for Loan { name, access, size, copy, .. } in loans {
            let Some(copy) = copy else { continue };
            let written =
                format!("std::count_if({copy}.end() - 64, {copy}.end(), [](int byte) {{ return byte != 0xa5; }})");
            self.fail_if(&written, &format!("{function} wrote past the end of {}", literally(name)), &[]);
            if *access != Access::In {
                self.line(format!("std::memcpy((void *)&{name}, {copy}.data(), {size});"));
            }
        }
        Ok(())
    }

    /// Makes a call of a function that returns no code.
    fn keep_result(&mut self, Invocation { text, returns, returned, .. }: &Invocation<'_>) -> Emitted<()> {
        let is_void = *returns == Type::Void;
        if !is_void && self.outline.is_needed(returned) {
            return self.body.define(returned, *returns, text);
        }
        self.line(format!("{}{text};", if is_void { "" } else { "(void)" }));
        self.stand_for(returned, "nullptr", ADDRESS)
    }

    /// Lets a variable of the plan be a constant.
    pub(super) fn stand_for(&mut self, variable: &Value, name: &str, ty: Type) -> Emitted<()> {
        self.body.variables.insert(identity(variable)?.0, Some(Variable { name: name.to_owned(), ty }));
        Ok(())
    }

    /// Makes a call, and checks its code if that is the failure.
    pub(super) fn invoke(&mut self, invocation: &Invocation<'_>, is_judged: bool) -> Emitted<()> {
        let Invocation { text, expectation, returned, .. } = invocation;
        let is_the_one = self.outline.is_located && self.outline.judged_calls == 1;
        match self.defect.kind {
            Kind::Crash if is_judged && is_the_one => {
                self.remark("With the bug, the process crashes in this call or soon after.")
            }
            Kind::Hang | Kind::Blocking if is_judged && is_the_one => {
                self.remark("With the bug, this call does not return.")
            }
            Kind::Any | Kind::Code(_) if is_judged => {
                let is_notable = invocation.under_test || is_the_one || !expectation.skip_on.is_empty();
                if is_notable || !must_succeed(expectation) {
                    return self.check_code(invocation);
                }
                self.body.needs.blames_any_call = true;
            }
            Kind::Any | Kind::Code(_) | Kind::Check(_) | Kind::Bytes(_) | Kind::Margins(_) | Kind::Memory => {}
            Kind::Crash | Kind::Hang | Kind::Blocking | Kind::Leak | Kind::BadExit => {}
            Kind::LastError | Kind::CurrentDevice | Kind::ConstInputs | Kind::RefusedOutputs => {}
        }
        if must_succeed(expectation) {
            self.must(text);
            self.stand_for(returned, "0", INT)
        } else if self.outline.is_needed(returned) {
            self.keep_code(invocation).map(drop)
        } else {
            self.line(format!("(void){text};"));
            Ok(())
        }
    }

    /// Makes a call, and gives the variable that has its code.
    fn keep_code(&mut self, Invocation { text, api, returns, returned, .. }: &Invocation<'_>) -> Emitted<String> {
        let has_its_type =
            *api == CudaLibrary::Runtime && (*returns == error_type() || self.body.headers.cuda().is_none());
        self.body.define(returned, if has_its_type { *returns } else { INT }, text)?;
        Ok(self.body.expression(returned)?.text)
    }

    fn check_code(&mut self, invocation: &Invocation<'_>) -> Emitted<()> {
        let Invocation { name, api, expectation, .. } = invocation;
        let code = self.keep_code(invocation)?;
        let unsupported = self.body.codes(&expectation.skip_on, Some(*api));
        if !unsupported.is_empty() {
            let is_one = Vec::from_iter(unsupported.iter().map(|it| format!("{code} == {it}"))).join(" || ");
            let leave = self.exit(SKIPPED);
            self.line(format!("if ({is_one}) {leave}"));
        }
        let (mut wrong, mut wanted) = (String::new(), Vec::new());
        for (condition, expected) in &expectation.alternatives {
            let (is_wrong, names) = self.against(&code, expected, *api);
            wanted.extend((!wanted.contains(&names)).then_some(names));
            match condition.is_open() {
                true => wrong += &format!("{} ? {is_wrong} : ", self.body.condition(condition)?.operand()),
                false => wrong += &is_wrong,
            }
        }
        if expectation.alternatives.last().is_some_and(|(condition, _)| condition.is_open()) {
            wrong += "false";
        }
        let (conversion, shown) = match (api, invocation.returns == error_type()) {
            (CudaLibrary::Runtime, true) => ("%s", format!("{}GetErrorName({code})", self.body.rt())),
            _ => ("%d", format!("(int){code}")),
        };
        let start = if self.outline.judged_calls > 1 { format!("{name} returned") } else { "got".to_owned() };
        let message = format!("{start} {conversion}, expected {}", wanted.join(", or elsewhere "));
        self.fail_if(&wrong, &message, &[shown]);
        Ok(())
    }

    /// The condition that a code is not what is expected, and what is.
    fn against(&self, code: &str, expected: &Expected, api: CudaLibrary) -> (String, String) {
        let success = self.body.codes(&[Code::SUCCESS], Some(api)).concat();
        match expected {
            Expected::Any => ("false".to_owned(), "anything".to_owned()),
            Expected::Error => match self.defect.kind.code().filter(|code| code.is_sticky()) {
                Some(fault) => (format!("{code} == {success} || {code} == {}", fault.number()), expected.to_string()),
                None => (format!("{code} == {success}"), "an error".to_owned()),
            },
            Expected::Codes(codes) => match &self.body.codes(codes, Some(api))[..] {
                [] => ("true".to_owned(), format!("{expected}, which CUDA does not have")),
                names => {
                    (Vec::from_iter(names.iter().map(|it| format!("{code} != {it}"))).join(" && "), names.join(" or "))
                }
            },
        }
    }

    fn check_last_error(&mut self, invocation: &Invocation<'_>, records_refusals: bool) -> Emitted<()> {
        let rt = self.body.rt();
        self.line(format!("(void){rt}GetLastError();"));
        let (code, last) = (self.keep_code(invocation)?, self.fresh("last"));
        self.line(format!("{rt}Error_t {last} = {rt}PeekAtLastError();"));
        let may_be_busy = invocation.expectation.alternatives.iter().any(|(_, it)| it.admits(Code::NOT_READY));
        let unless = match (records_refusals, may_be_busy) {
            (false, _) => format!(" && {last} != {rt}Success"),
            (true, true) => format!(" && ({code} != {rt}ErrorNotReady || {last} != {rt}Success)"),
            (true, false) => String::new(),
        };
        let message = format!("{} returned %d, and left %d as the last error", invocation.name);
        self.fail_if(&format!("{last} != {code}{unless}"), &message, &[code, last]);
        Ok(())
    }

    fn check_current_device(&mut self, invocation: &Invocation<'_>, function: &Function) -> Emitted<()> {
        self.ask_for_device();
        let before = self.state.device.clone();
        if function.returns_code() { self.invoke(invocation, true) } else { self.keep_result(invocation) }?;
        self.ask_for_device();
        if function.current_device == catalog::DeviceChange::Keeps {
            let (after, message) = (self.state.device.clone(), format!("{} left device %d current", invocation.name));
            self.fail_if(&format!("{after} != {before}"), &message, &[after]);
        }
        Ok(())
    }
}

/// The paths, such as `.params.dptr`, of the fields of a struct argument that the runtime may write.
fn writable_fields(function: &Function, param: usize) -> Vec<String> {
    let path = |site: Site| {
        let fields = site.path(function);
        let written = fields.iter().position(|field| field.role.passing != Passing::In)?;
        let is_inside = fields[..written].iter().all(|field| matches!(field.ty, Type::Record(_)));
        is_inside.then(|| String::from_iter(fields[..=written].iter().map(|field| format!(".{}", field.name))))
    };
    let mut paths = Vec::from_iter(Site::all(function).into_iter().filter(|site| site.param == param).filter_map(path));
    paths.dedup();
    paths
}
