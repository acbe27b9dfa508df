//! One HIP call, made as CUDA calls.

use super::convert::{Converted, Converter};
use crate::catalog::cuda::{Argument, Counterpart, Cuda, CudaCall, CudaLibrary, Numbering, Rule, UPDATE_INFO};
use crate::catalog::{self, Code, Function, Type, Version};
use crate::runtime::ffi::{Callable, Transfer, check_count, word};
use crate::runtime::{Arg, Block, Returned, Unavailable, block, host};

const INVALID_VALUE: Returned = Returned::Code(Code(1));
/// `cudaErrorCallRequiresNewerDriver`, which has the same number in the driver.
const NEEDS_NEWER_DRIVER: Code = Code(36);
/// `cudaMemLocationTypeDevice`.
const DEVICE_LOCATION: u64 = 1;
/// `cudaMemoryTypeUnregistered`, which is the first field of `cudaPointerAttributes`.
const UNREGISTERED: u64 = 0;
/// `HIP_POINTER_ATTRIBUTE_MEMORY_TYPE`.
const MEMORY_TYPE: u64 = 2;

/// A function's counterpart, ready to be called.
#[derive(Debug)]
pub struct Translation {
    function: &'static Function,
    calls: Vec<(CudaCall, Callable)>,
    rule: Option<Rule>,
    /// For each parameter: whether it, or what it points to, must be converted.
    differs: Vec<bool>,
    pub context: ContextUse,
    /// The driver's release, if it is older than the runtime's.
    older_driver: Option<Version>,
}

/// What a call has to do with the driver's current context.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContextUse {
    None,
    Needs,
    Manages,
}

impl ContextUse {
    fn of(symbol: &str) -> Self {
        if symbol.starts_with("cuCtx") {
            Self::Manages
        } else if ["cuda", "cuDevice", "cuInit", "cuGet", "nvrtc"].iter().any(|prefix| symbol.starts_with(prefix)) {
            Self::None
        } else {
            Self::Needs
        }
    }
}

/// A HIP call under way.
struct Frame<'a> {
    converter: &'a Converter,
    translation: &'a Translation,
    args: &'a [Arg<'a>],
    /// CUDA's copies of argument memory, by parameter.
    copies: Vec<(usize, Converted<'a>)>,
    context: Option<Block>,
    update_info: Option<UpdateOutputs>,
}

/// CUDA's one struct for two of HIP's outputs.
struct UpdateOutputs {
    block: Block,
    /// The address of each output that is not null, with its field's offset and size.
    outputs: Vec<(u64, usize, usize)>,
}

impl Translation {
    pub fn new(
        function: &'static Function,
        counterpart: &Counterpart,
        cuda: &Cuda,
        older_driver: Option<Version>,
        address: impl Fn(&str) -> Result<usize, Unavailable>,
    ) -> Result<Self, Unavailable> {
        check_convertible(function, cuda)?;
        let slot = |argument: &Argument| {
            Ok(match *argument {
                Argument::Param(index) => Transfer::of(function.params[index].ty)?,
                // A location is two integers, which travel as one word.
                Argument::Widened(_) | Argument::Location(_) => Transfer::Int { bytes: 8, signed: false },
                Argument::Zero { bytes } => Transfer::Int { bytes, signed: false },
                Argument::Null | Argument::Context | Argument::ContextAddress | Argument::UpdateInfo { .. } => {
                    Transfer::Pointer
                }
            })
        };
        let prepare = |call: &CudaCall| {
            let slots = call.args.iter().map(slot).collect::<Result<_, Unavailable>>()?;
            Ok((call.clone(), Callable::new(function.name, address(&call.symbol)?, slots, function.returns)?))
        };
        Ok(Self {
            function,
            calls: counterpart.calls.iter().map(prepare).collect::<Result<_, Unavailable>>()?,
            rule: counterpart.rule,
            context: counterpart.calls.first().map_or(ContextUse::None, |call| ContextUse::of(&call.symbol)),
            differs: function.params.iter().map(|param| cuda.differs(&param.ty)).collect(),
            older_driver,
        })
    }

    pub fn call(&self, converter: &Converter, entry: Option<u64>, args: &[Arg]) -> Result<Returned, Unavailable> {
        check_count(self.function.name, self.function.params.len(), args)?;
        let mut frame =
            Frame { converter, translation: self, args, copies: Vec::new(), context: None, update_info: None };
        let only = match self.rule {
            Some(Rule::RefusesNull(param)) if frame.word(param) == 0 => return Ok(INVALID_VALUE),
            Some(Rule::DeviceAttribute(param)) => match frame.library_of_member(param) {
                None => return Ok(INVALID_VALUE),
                api => api,
            },
            _ => None,
        };
        frame.convert()?;

        let mut returned = Returned::Nothing;
        for (call, callable) in
            self.calls.iter().filter(|(call, _)| only.is_none_or(|api| api == CudaLibrary::of(&call.symbol)))
        {
            returned = frame.call(call, callable, entry)?;
            if returned != Returned::Code(Code::SUCCESS) {
                break;
            }
        }
        frame.finish(returned)
    }
}

impl<'a> Frame<'a> {
    /// A scalar argument's value, or a pointer argument's address.
    fn word(&self, param: usize) -> u64 {
        match self.args[param] {
            Arg::Int(value) => value as u64,
            Arg::Address(address) => address,
            Arg::Block(block) => block.address(),
            Arg::Float(_) | Arg::Record(_) => 0,
        }
    }

    fn ty(&self, param: usize) -> Type {
        self.translation.function.params[param].ty
    }

    fn numbering(&self, param: usize, api: CudaLibrary) -> Option<&'a Numbering> {
        let cuda = &self.converter.cuda;
        let Type::Enum(of) = self.ty(param) else { return None };
        if of.name == "hipError_t" {
            return Some(cuda.codes(api));
        }
        self.translation.differs[param].then(|| cuda.numbering(of))?
    }

    /// The library that has the member of an enum that this argument names.
    fn library_of_member(&self, param: usize) -> Option<CudaLibrary> {
        let member = self.numbering(param, CudaLibrary::Runtime)?.member(self.word(param) as i32)?;
        member.name.as_deref().map(CudaLibrary::of)
    }

    fn copy(&self, param: usize) -> Option<&Converted<'a>> {
        self.copies.iter().find(|(index, _)| *index == param).map(|(_, copy)| copy)
    }

    /// Makes CUDA's copies of the argument memory that differs.
    fn convert(&mut self) -> Result<(), Unavailable> {
        for (param, arg) in self.args.iter().enumerate() {
            let (Arg::Block(block), Type::Pointer { to, .. }) = (arg, self.ty(param)) else { continue };
            if let Type::Record(record) = to
                && self.converter.cuda.opaque(record).is_some()
            {
                return Err(Unavailable::Absent(format!("{} has no fields on NVIDIA", record.name)));
            }
            if self.translation.differs[param] {
                let selector = (0..self.args.len()).find(|&other| self.converter.selects(&self.ty(other)));
                let selector = selector.map(|other| self.word(other) as i32);
                self.copies.push((param, self.converter.convert(to, block.address(), block.len(), selector)));
            }
        }
        Ok(())
    }

    fn call(&mut self, call: &CudaCall, callable: &Callable, entry: Option<u64>) -> Result<Returned, Unavailable> {
        let api = CudaLibrary::of(&call.symbol);
        let mut args = Vec::with_capacity(call.args.len());
        for argument in &call.args {
            args.push(match *argument {
                Argument::Param(param) | Argument::Widened(param) => self.param(param, api),
                Argument::Null => Arg::Address(0),
                Argument::Zero { .. } => Arg::Int(0),
                Argument::Location(device) => Arg::Address(self.word(device) << 32 | DEVICE_LOCATION),
                Argument::Context => Arg::Address(word(&self.context().read())),
                Argument::ContextAddress => Arg::Address(self.context().address()),
                Argument::UpdateInfo { error_node, result } => {
                    let info = UpdateOutputs::new(self.word(error_node), self.word(result));
                    Arg::Address(self.update_info.insert(info).block.address())
                }
            });
        }
        let returned = callable.call_at(entry, &args)?;
        if let Some(driver) = self.translation.older_driver
            && returned == Returned::Code(NEEDS_NEWER_DRIVER)
        {
            return Err(needs_newer_driver(self.translation.function, driver));
        }
        Ok(match returned {
            Returned::Code(code) => Returned::Code(self.converter.cuda.code(api, code)),
            other @ (Returned::Int(_) | Returned::Text(_) | Returned::Record(_) | Returned::Nothing) => other,
        })
    }

    fn param(&self, param: usize, api: CudaLibrary) -> Arg<'a> {
        match (self.args[param], self.numbering(param, api)) {
            (Arg::Int(value), Some(numbering)) => Arg::Int(numbering.to_cuda(value as i32).into()),
            (arg, _) => self.copy(param).map_or(arg, |copy| Arg::Address(copy.address())),
        }
    }

    fn context(&mut self) -> &Block {
        self.context.get_or_insert_with(|| Block::new(&[0; 8]))
    }

    /// Copies what CUDA stored into the caller's argument memory, in HIP's layout and numbering.
    fn finish(self, returned: Returned) -> Result<Returned, Unavailable> {
        let function = self.translation.function;
        if let Some((param, _)) = self.copies.iter().find(|(_, copy)| copy.overrun()) {
            let name = function.params[*param].name;
            return Err(Unavailable::Broken(format!("CUDA wrote past the end of {name} in {}", function.name)));
        }
        match self.translation.rule.filter(|_| returned == Returned::Code(Code::SUCCESS)) {
            Some(Rule::RefusesUnregistered(param))
                if self.copy(param).is_some_and(|copy| load(copy.address(), 4) == UNREGISTERED) =>
            {
                return Ok(INVALID_VALUE);
            }
            Some(Rule::MemoryType { attribute, data }) if self.word(attribute) == MEMORY_TYPE => {
                self.renumber_memory_type(self.word(data));
            }
            Some(Rule::MemoryTypes { attributes, data }) => {
                let (attributes, data) = (self.word(attributes), self.word(data));
                let count = block::len_at(attributes).unwrap_or(0) / 4;
                for index in 0..count.min(block::len_at(data).unwrap_or(0) / 8) as u64 {
                    if load(attributes + 4 * index, 4) == MEMORY_TYPE {
                        self.renumber_memory_type(load(data + 8 * index, 8));
                    }
                }
            }
            _ => {}
        }
        self.copies.iter().for_each(|(_, copy)| copy.carry_back());
        self.update_info.iter().for_each(UpdateOutputs::carry_back);
        Ok(returned)
    }

    /// Turns the `CUmemorytype` that CUDA has just stored at `address` into a `hipMemoryType`.
    fn renumber_memory_type(&self, address: u64) {
        if address != 0
            && let Some(Type::Enum(of)) = catalog::type_named("hipMemoryType")
            && let Some(hip) = self.converter.cuda.numbering(of).and_then(|types| types.to_hip(load(address, 4) as i32))
        {
            host::write(address, &hip.to_le_bytes());
        }
    }
}

impl UpdateOutputs {
    /// The struct starts with what HIP's two outputs hold, so that they are unchanged if CUDA writes nothing.
    fn new(error_node: u64, result: u64) -> Self {
        let mut outputs = vec![(error_node, UPDATE_INFO.error_node.1, 8), (result, UPDATE_INFO.result.1, 4)];
        outputs.retain(|&(address, ..)| address != 0);
        let mut bytes = [0; UPDATE_INFO.size];
        for &(address, offset, size) in &outputs {
            host::read(address, &mut bytes[offset..offset + size]);
        }
        Self { block: Block::new(&bytes), outputs }
    }

    fn carry_back(&self) {
        let bytes = self.block.read();
        for &(address, offset, size) in &self.outputs {
            host::write(address, &bytes[offset..offset + size]);
        }
    }
}

/// Enums, and the catalog's structs behind a pointer, are converted on their way to CUDA. A declared function can also
/// put them where that is not done, and CUDA would then misread them.
fn check_convertible(function: &Function, cuda: &Cuda) -> Result<(), Unavailable> {
    fn holds_what_differs(ty: Type, cuda: &Cuda) -> bool {
        let Some(record) = ty.record().filter(|record| cuda.layout(record).is_none()) else { return false };
        record.fields.iter().any(|field| cuda.differs(&field.ty) || holds_what_differs(field.ty, cuda))
    }
    if catalog::function(function.name).is_some() {
        return Ok(());
    }
    let result = Some(function.returns).filter(|_| !function.returns_code());
    let types = || function.params.iter().map(|param| param.ty).chain(result);
    let mut by_value = types().filter(|ty| matches!(ty, Type::Record(_))).chain(result);
    match by_value.find(|ty| cuda.differs(ty)).or_else(|| types().find(|&ty| holds_what_differs(ty, cuda))) {
        Some(ty) => Err(Unavailable::Absent(format!("the `{ty}` of {} cannot be converted for CUDA", function.name))),
        None => Ok(()),
    }
}

/// A runtime works on any driver of its major release, without what is newer than that driver.
pub fn needs_newer_driver(function: &Function, driver: Version) -> Unavailable {
    Unavailable::Absent(format!("{} needs a newer driver than that of CUDA {driver}", function.name))
}

fn load(address: u64, size: usize) -> u64 {
    let mut bytes = [0; 8];
    host::read(address, &mut bytes[..size]);
    u64::from_le_bytes(bytes)
}
