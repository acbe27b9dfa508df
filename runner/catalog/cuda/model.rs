//! The counterparts, resolved against the catalog.

use foldhash::HashMap;

use crate::catalog::{self, Code, Constant, Enum, Field, Function, Origin, Record, Type, Version};

/// HIP in the terms of one release of CUDA.
#[derive(Debug)]
pub struct Cuda {
    pub version: Version,
    pub(super) functions: HashMap<&'static str, Result<Counterpart, Missing>>,
    pub(super) constants: HashMap<&'static str, Result<CudaConstant, Missing>>,
    pub(super) names: HashMap<&'static str, Vec<String>>,
    pub(super) opaque: HashMap<&'static str, String>,
    pub(super) layouts: HashMap<&'static str, Layout>,
    pub(super) numberings: HashMap<&'static str, Numbering>,
    pub(super) runtime_codes: Numbering,
    pub(super) driver_codes: Numbering,
    pub(super) compiler_codes: Numbering,
}

/// Why there is no counterpart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    /// No release of CUDA has a counterpart.
    Vendor,
    /// Another release of CUDA has one.
    Release,
    /// The YAML files list it neither with a counterpart nor without one.
    Unlisted,
}

/// CUDA's libraries, which number their errors apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CudaLibrary {
    Runtime,
    Driver,
    /// NVRTC.
    Compiler,
}

/// What a HIP function does on NVIDIA.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterpart {
    /// The CUDA calls. They are made in order, up to the first that fails, unless the rule says otherwise.
    pub calls: Vec<CudaCall>,
    pub rule: Option<Rule>,
}

impl Counterpart {
    /// Its one call, if that is the driver's. CUDA gives pointers to no other functions.
    pub fn entry_point(&self) -> Option<&CudaCall> {
        let [only] = &self.calls[..] else { return None };
        (CudaLibrary::of(&only.symbol) == CudaLibrary::Driver).then_some(only)
    }

    /// Whether each refusal becomes the last error. CUDA's driver library has none, and neither has HIP's own header.
    pub fn records_refusals(&self) -> bool {
        self.rule.is_none() && self.calls.iter().all(|call| CudaLibrary::of(&call.symbol) == CudaLibrary::Runtime)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CudaCall {
    /// The exported name, with any suffix that a macro in CUDA's header would add.
    pub symbol: String,
    pub args: Vec<Argument>,
}

/// An argument of a CUDA call. Indices are those of the HIP function's parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Param(usize),
    /// A narrower integer, as a `size_t`.
    Widened(usize),
    Null,
    /// An unsigned zero of this size.
    Zero {
        bytes: usize,
    },
    /// A `cudaMemLocation` of type `cudaMemLocationTypeDevice`, with this parameter as its id.
    Location(usize),
    /// A `CUcontext` that lives for the one HIP call.
    Context,
    /// The address of that `CUcontext`, for a call that stores one.
    ContextAddress,
    /// The address of an [`UPDATE_INFO`], whose two fields then go to these outputs, where they are not null.
    UpdateInfo {
        error_node: usize,
        result: usize,
    },
}

/// A struct of CUDA's for which HIP has two outputs.
pub struct UpdateInfo {
    pub name: &'static str,
    pub size: usize,
    /// A field's name and offset.
    pub error_node: (&'static str, usize),
    pub result: (&'static str, usize),
}

pub const UPDATE_INFO: UpdateInfo =
    UpdateInfo { name: "cudaGraphExecUpdateResultInfo", size: 24, error_node: ("errorNode", 8), result: ("result", 0) };

/// What HIP's NVIDIA header does beside making the calls. Indices are those of the HIP function's parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The header answers `hipErrorInvalidValue` itself if this parameter is null.
    RefusesNull(usize),
    /// It makes only the call to the library that has this attribute, and answers `hipErrorInvalidValue` if none has.
    DeviceAttribute(usize),
    /// It answers `hipErrorInvalidValue`, and leaves this output alone, if CUDA finds the memory unregistered.
    RefusesUnregistered(usize),
    /// If the attribute is `HIP_POINTER_ATTRIBUTE_MEMORY_TYPE`, `data` points to a `hipMemoryType`.
    MemoryType { attribute: usize, data: usize },
    /// As `MemoryType`, for an array of attributes and an array of pointers to their values.
    MemoryTypes { attributes: usize, data: usize },
}

/// A constant on NVIDIA.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CudaConstant {
    /// CUDA's name for the constant. `None` where HIP's NVIDIA header has a plain number.
    pub name: Option<String>,
    /// The constant's number in CUDA.
    pub cuda: i128,
    /// What stands for it in HIP's ABI. A member of an enum keeps HIP's number, since calls convert it by its type,
    /// unless it is an alias on NVIDIA. Any other constant has CUDA's number, as under HIP's NVIDIA header.
    pub hip: i128,
}

/// How an enum's numbers change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    /// The enum's members without their aliases, so that no number of either side comes twice.
    pub members: Vec<CudaConstant>,
    /// What CUDA is given for any other number. With none, it is given that number.
    pub otherwise: Option<i32>,
}

/// Where a struct's fields lie on NVIDIA.
#[derive(Debug)]
pub struct Layout {
    pub size: usize,
    /// The fields that CUDA's struct has too.
    pub fields: Vec<Placed>,
}

#[derive(Debug)]
pub struct Placed {
    pub hip: &'static Field,
    pub name: String,
    pub offset: usize,
    /// Whether it is copied as it is, whatever its type.
    pub verbatim: bool,
    /// For a member of a union: the value that a field or parameter beside the union has when this one is meant.
    pub selected_by: Option<&'static Constant>,
}

impl CudaLibrary {
    /// The library that a function or constant of this name belongs to.
    pub fn of(name: &str) -> Self {
        if name.starts_with("cuda") {
            Self::Runtime
        } else if name.starts_with("nvrtc") || name.starts_with("NVRTC") {
            Self::Compiler
        } else {
            Self::Driver
        }
    }
}

impl Numbering {
    pub fn member(&self, hip: i32) -> Option<&CudaConstant> {
        self.members.iter().find(|member| member.hip == hip.into())
    }

    pub fn to_cuda(&self, hip: i32) -> i32 {
        self.member(hip).map(|member| member.cuda as i32).or(self.otherwise).unwrap_or(hip)
    }

    pub fn to_hip(&self, cuda: i32) -> Option<i32> {
        self.members.iter().find(|member| member.cuda == cuda.into()).map(|member| member.hip as i32)
    }
}

impl Layout {
    pub fn field(&self, hip_name: &str) -> Option<&Placed> {
        self.fields.iter().find(|field| field.hip.name == hip_name)
    }
}

impl Cuda {
    pub fn function<'a>(&'a self, function: &'a Function) -> Result<&'a Counterpart, Missing> {
        let stated = &function.counterparts;
        match stated.iter().rfind(|(since, _)| *since <= self.version) {
            Some((_, Some(counterpart))) => Ok(counterpart),
            _ if stated.iter().any(|(_, counterpart)| counterpart.is_some()) => Err(Missing::Release),
            _ if function.origin == Origin::Declared || !stated.is_empty() => Err(Missing::Vendor),
            _ => listed(&self.functions, function.name),
        }
    }

    /// Error codes are not among these: see [`Self::codes`].
    pub fn constant(&self, constant: &Constant) -> Result<&CudaConstant, Missing> {
        listed(&self.constants, constant.name).map_err(|why| if constant.is_declared() { Missing::Vendor } else { why })
    }

    /// What CUDA calls a handle, callback, enum or struct: first its usual name, then those that some calls take in
    /// its place. There is none for a type that CUDA lacks, nor for a struct that is declared inside another.
    pub fn type_names(&self, hip_name: &str) -> &[String] {
        self.names.get(hip_name).map_or(&[], Vec::as_slice)
    }

    /// The handle that CUDA has in place of a pointer to this struct.
    pub fn opaque(&self, record: &Record) -> Option<&str> {
        self.opaque.get(record.name).map(String::as_str)
    }

    /// None for a struct that CUDA lacks, and for a declared one.
    pub fn layout(&self, record: &Record) -> Option<&Layout> {
        self.layouts.get(record.name).filter(|_| !record.is_declared())
    }

    /// None for an enum whose numbers go to CUDA as they are.
    pub fn numbering(&self, of: &Enum) -> Option<&Numbering> {
        self.numberings.get(of.name)
    }

    /// The error codes that HIP's NVIDIA header knows.
    pub fn codes(&self, api: CudaLibrary) -> &Numbering {
        match api {
            CudaLibrary::Runtime => &self.runtime_codes,
            CudaLibrary::Driver => &self.driver_codes,
            CudaLibrary::Compiler => &self.compiler_codes,
        }
    }

    /// HIP's code for what one of CUDA's libraries returned. A fatal fault stays one, even if HIP has no code for it.
    pub fn code(&self, api: CudaLibrary, returned: Code) -> Code {
        if returned.is_of_rtc() {
            return self.rtc_code(api, returned);
        }
        let known = self.codes(api).to_hip(returned.0 as i32).map(|code| Code(code as u32));
        known.or_else(|| Code::of_cuda_fault(returned.0)).unwrap_or(UNKNOWN)
    }

    /// hipRTC's code for a refusal by NVRTC, or by the driver's linker. `link_result` in `templates/cpp/calls.hpp` does
    /// the same for a program.
    fn rtc_code(&self, api: CudaLibrary, returned: Code) -> Code {
        let name = match (api, self.codes(api).member(returned.number() as i32).and_then(|it| it.name.as_deref())) {
            (CudaLibrary::Compiler, Some(_)) => return returned,
            (CudaLibrary::Compiler, None) => "HIPRTC_ERROR_INTERNAL_ERROR",
            (_, Some("CUDA_ERROR_INVALID_VALUE" | "CUDA_ERROR_INVALID_HANDLE")) => "HIPRTC_ERROR_INVALID_INPUT",
            (CudaLibrary::Runtime | CudaLibrary::Driver, _) => "HIPRTC_ERROR_LINKING",
        };
        Code::named(name).unwrap_or(UNKNOWN)
    }

    /// Whether a value of this type, or what it points to, must be converted.
    pub fn differs(&self, ty: &Type) -> bool {
        self.differs_within(ty, None)
    }

    fn differs_within(&self, ty: &Type, parent: Option<&Record>) -> bool {
        match *ty {
            Type::Enum(of) => self.numbering(of).is_some(),
            // A link to the next struct of a list adds nothing.
            Type::Record(record) if parent.is_some_and(|parent| parent.name == record.name) => false,
            Type::Record(record) => self.layout(record).is_some_and(|layout| {
                let moved = |field: &Placed| {
                    field.offset != field.hip.offset
                        || (!field.verbatim && self.differs_within(&field.hip.ty, Some(record)))
                };
                layout.size != record.size || layout.fields.iter().any(moved)
            }),
            Type::Pointer { to: inner, .. } | Type::Array { of: inner, .. } => self.differs_within(inner, parent),
            Type::Void | Type::Bool | Type::Char | Type::Int(_) | Type::Float { .. } => false,
            Type::Handle(_) | Type::Callback(_) => false,
        }
    }

    /// The enums whose value says which member of a union is meant.
    pub fn selectors(&self) -> Vec<Type> {
        let fields = catalog::records().filter_map(|record| self.layout(record)).flat_map(|layout| &layout.fields);
        fields.filter_map(|field| field.selected_by).map(|constant| constant.ty).collect()
    }
}

/// `hipErrorUnknown` and `cudaErrorUnknown`.
pub(super) const UNKNOWN: Code = Code(999);

fn listed<'a, T>(entries: &'a HashMap<&str, Result<T, Missing>>, name: &str) -> Result<&'a T, Missing> {
    entries.get(name).ok_or(Missing::Unlisted)?.as_ref().map_err(|missing| *missing)
}
