//! One release of a vendor's headers: what they have, and what they call it.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use super::{Emitted, Obstacle};
use crate::catalog::cuda::{Argument, Cuda, CudaLibrary, Missing, Numbering};
use crate::catalog::{Code, Constant, Field, Function, Record, Type, Version};
use crate::language::plan::{Presence, Release};

pub(super) const OLDEST_HIP: Version = Version::new(6, 0);

pub(super) enum Headers<'a> {
    Hip {
        version: Version,
        /// Collects the release that brought, or changed, each thing that is asked about. A case is written for each.
        met: &'a Mutex<BTreeSet<Version>>,
    },
    Cuda(&'a Cuda),
}

impl<'a> Headers<'a> {
    pub fn cuda(&self) -> Option<&'a Cuda> {
        if let Headers::Cuda(cuda) = self { Some(cuda) } else { None }
    }

    /// The preprocessor's condition for this release or a later one.
    pub fn guard(&self) -> String {
        match self {
            Headers::Hip { version, .. } => {
                format!("HIP_VERSION >= {}", version.major * 10_000_000 + version.minor * 100_000)
            }
            Headers::Cuda(cuda) => format!("CUDART_VERSION >= {}", cuda.version.major * 1000 + cuda.version.minor * 10),
        }
    }

    /// Whether HIP has something that came in that release.
    fn since(&self, name: &str, since: Version) -> Presence {
        match self {
            Headers::Hip { version, met } if since > OLDEST_HIP => {
                met.lock().unwrap_or_else(PoisonError::into_inner).insert(since);
                let reason = format!("{name} needs HIP {since}");
                if since > *version { Presence::Absent(reason) } else { Presence::Since(since, reason) }
            }
            Headers::Hip { .. } | Headers::Cuda(_) => Presence::Present,
        }
    }

    pub fn type_name(&self, ty: Type) -> Emitted<String> {
        let named = |name: &str| match self.cuda().map(|cuda| cuda.type_names(name).first()) {
            _ if name.contains('.') => Err(Obstacle::UnnamedType(name.to_owned())),
            None => Ok(name.to_owned()),
            Some(Some(name)) => Ok(name.clone()),
            Some(None) => Err(Obstacle::NotInCuda(name.to_owned())),
        };
        match ty {
            Type::Enum(of) if ty.is_declared() => {
                Ok(if of.constants().any(|it| it.value > i32::MAX.into()) { "unsigned" } else { "int" }.to_owned())
            }
            Type::Handle(_) | Type::Callback(_) if ty.is_declared() => Ok("void *".to_owned()),
            Type::Record(record) if record.is_declared() && !record.name.contains('.') => Ok(record.name.to_owned()),
            // Before HIP 6.4 only hipRTC had this type, under a name that it still has.
            Type::Enum(of)
                if of.name == "hipJitInputType"
                    && matches!(self, Headers::Hip { version, .. } if *version < Version::new(6, 4)) =>
            {
                Ok("hiprtcJITInputType".to_owned())
            }
            Type::Enum(of) => Ok(named(of.name).unwrap_or_else(|_| "int".to_owned())),
            Type::Handle(name) | Type::Callback(name) => named(name),
            Type::Record(record) => named(record.name),
            Type::Pointer { to, is_const } => {
                if let (Type::Record(record), Some(cuda)) = (to, self.cuda())
                    && let Some(handle) = cuda.opaque(record)
                {
                    return Ok(handle.to_owned());
                }
                let target = self.type_name(*to)?;
                Ok(match (target.ends_with('*'), is_const) {
                    (true, true) => format!("{target}const *"),
                    (true, false) => format!("{target}*"),
                    (false, true) => format!("const {target} *"),
                    (false, false) => format!("{target} *"),
                })
            }
            Type::Array { .. } => Err(Obstacle::UnnamedType(ty.to_string())),
            Type::Void | Type::Bool | Type::Char | Type::Int(_) | Type::Float { .. } => Ok(ty.to_string()),
        }
    }

    /// `None` if the struct has no such field here.
    pub fn field_name(&self, record: &'static Record, field: &'static Field) -> Option<&'a str> {
        match self.cuda().filter(|_| !record.is_declared()) {
            Some(cuda) => Some(&cuda.layout(record)?.field(field.name)?.name),
            None => (!matches!(self.field(record, field), Presence::Absent(_))).then_some(field.name),
        }
    }

    /// Whether CUDA's driver API may want another type than its runtime API, so that an argument needs a conversion.
    pub fn has_twin(&self, ty: Type) -> bool {
        let twins = |name| self.cuda().is_some_and(|cuda| cuda.type_names(name).len() != 1);
        match ty {
            Type::Enum(of) => twins(of.name),
            Type::Handle(name) | Type::Callback(name) => twins(name),
            Type::Record(record) => twins(record.name),
            Type::Pointer { to: Type::Void | Type::Pointer { .. }, .. } => true,
            Type::Pointer { to: Type::Int(integer), .. } => integer.bytes == 8 && integer.name != "size_t",
            Type::Pointer { to, .. } => self.has_twin(*to),
            Type::Void | Type::Bool | Type::Char | Type::Int(_) | Type::Float { .. } | Type::Array { .. } => false,
        }
    }

    /// How a value of this type changes on its way to CUDA, if it does.
    pub fn numbering(&self, ty: Type) -> Option<&'a Numbering> {
        let Type::Enum(of) = ty else { return None };
        self.cuda()?.numbering(of)
    }

    /// The constant's name in these headers. `None` if they lack it, or give it another value than the dry run did.
    pub fn constant_name(&self, constant: &'static Constant) -> Option<&'a str> {
        match (self.cuda(), Code::named(constant.name)) {
            _ if constant.is_declared() => None,
            (None, _) => (!matches!(self.constant(constant).0, Presence::Absent(_))).then_some(constant.name),
            (Some(_), Some(code)) => {
                let libraries = [CudaLibrary::Runtime, CudaLibrary::Driver, CudaLibrary::Compiler];
                let is_rtcs = Code::is_rtcs_type(constant.ty);
                libraries
                    .into_iter()
                    .filter(|&api| is_rtcs == (api == CudaLibrary::Compiler))
                    .find_map(|api| self.code_name(code, api))
            }
            (Some(cuda), None) => cuda.constant(constant).ok().filter(|value| value.cuda == value.hip)?.name.as_deref(),
        }
    }

    /// `None` for a code that these headers do not name. CUDA cannot return such a one.
    pub fn code_name(&self, code: Code, api: CudaLibrary) -> Option<&'a str> {
        match self.cuda() {
            Some(_) if code != Code::SUCCESS && code.is_of_rtc() != (api == CudaLibrary::Compiler) => None,
            Some(cuda) => cuda.codes(api).member(code.number() as i32)?.name.as_deref(),
            None if code == Code::SUCCESS && api == CudaLibrary::Compiler => Some("HIPRTC_SUCCESS"),
            None => self.constant_name(crate::catalog::constant(code.name()?)?),
        }
    }
}

fn missing(name: &str, why: Missing) -> Presence {
    match why {
        Missing::Vendor => Presence::Absent(format!("NVIDIA has no {name}")),
        Missing::Release => Presence::Absent(format!("this release of CUDA has no {name}")),
        Missing::Unlisted => Presence::Unlisted(format!("the CUDA counterpart of {name} is not in the catalog")),
    }
}

impl Release for Headers<'_> {
    fn function(&self, function: &'static Function) -> Presence {
        match self.cuda() {
            Some(cuda) => cuda.function(function).map_or_else(|why| missing(function.name, why), |_| Presence::Present),
            None => match self.since(function.name, function.since) {
                Presence::Since(_, reason) if !function.is_retyped => Presence::Exported(function, reason),
                presence @ (Presence::Present
                | Presence::Since(..)
                | Presence::Exported(..)
                | Presence::Absent(_)
                | Presence::Unlisted(_)) => presence,
            },
        }
    }

    fn constant(&self, constant: &'static Constant) -> (Presence, i128) {
        match self {
            Headers::Hip { version, met } => {
                let changes = constant.earlier_values.iter().map(|(changed, _)| *changed);
                met.lock().unwrap_or_else(PoisonError::into_inner).extend(changes);
                (self.since(constant.name, constant.since), constant.value_in(*version))
            }
            Headers::Cuda(_) if constant.code().is_some() || constant.is_free_standing() => {
                (Presence::Present, constant.value)
            }
            Headers::Cuda(cuda) => match cuda.constant(constant) {
                Ok(value) => (Presence::Present, value.hip),
                Err(why) => (missing(constant.name, why), constant.value),
            },
        }
    }

    fn field(&self, record: &'static Record, field: &'static Field) -> Presence {
        let name = format!("{}.{}", record.name, field.name);
        match self
            .cuda()
            .filter(|_| !record.is_declared())
            .map(|cuda| cuda.layout(record).and_then(|layout| layout.field(field.name)))
        {
            Some(Some(_)) => Presence::Present,
            Some(None) => missing(&name, Missing::Release),
            None => self.since(&name, field.since),
        }
    }

    fn output(&self, function: &'static Function, param: usize) -> Presence {
        let Some(Ok(counterpart)) = self.cuda().map(|cuda| cuda.function(function)) else { return Presence::Present };
        let passed = counterpart.calls.iter().flat_map(|call| &call.args).any(|argument| match *argument {
            Argument::Param(index) => index == param,
            Argument::UpdateInfo { error_node, result } => [error_node, result].contains(&param),
            Argument::Widened(_)
            | Argument::Null
            | Argument::Zero { .. }
            | Argument::Location(_)
            | Argument::Context
            | Argument::ContextAddress => false,
        });
        match passed {
            true => Presence::Present,
            false => missing(&format!("{} in {}", function.params[param].name, function.name), Missing::Release),
        }
    }
}
