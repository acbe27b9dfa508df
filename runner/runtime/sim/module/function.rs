//! What can be asked of a kernel, and set on it.

use std::ffi::CStr;

use crate::catalog::Kernel;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::device::{ARCH_MAJOR, ARCH_MINOR, MAX_BLOCK_THREADS, SHARED_MEMORY};
use crate::runtime::sim::engine::{Call, Runtime};

exports! {
    hipFuncGetAttribute, hipFuncGetAttributes, hipFuncSetAttribute, hipFuncSetCacheConfig, hipGetFuncBySymbol,
    hipKernelNameRef, hipKernelNameRefByPtr,
}

const REGISTERS: i32 = 8;
const CODE_VERSION: i32 = ARCH_MAJOR * 10 + ARCH_MINOR;

pub struct Function {
    pub module: ModuleId,
    pub kernel: &'static Kernel,
    /// Only read back: as on AMD, a launch may ask for more.
    most_dynamic_shared: i32,
}

impl Function {
    pub(super) fn new(module: ModuleId, kernel: &'static Kernel) -> Self {
        Self { module, kernel, most_dynamic_shared: SHARED_MEMORY as i32 }
    }

    pub(super) fn name(&self) -> Address {
        address_of(self.kernel.symbol.as_ptr())
    }
}

impl Runtime {
    pub(super) fn function_named(&self, module: ModuleId, name: &CStr) -> Option<FunctionId> {
        self.functions.iter().find(|(_, it)| it.module == module && it.kernel.symbol == name).map(|(id, _)| id)
    }
}

fn hipFuncGetAttribute(hip: &mut Call, value: Out<i32>, attribute: u32, function: FunctionId) -> Status {
    value.check()?;
    let function = hip.functions.get(function)?;
    value.put(match attribute {
        HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK => MAX_BLOCK_THREADS,
        HIP_FUNC_ATTRIBUTE_NUM_REGS => REGISTERS,
        HIP_FUNC_ATTRIBUTE_PTX_VERSION | HIP_FUNC_ATTRIBUTE_BINARY_VERSION => CODE_VERSION,
        HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES => function.most_dynamic_shared,
        _ if attribute < HIP_FUNC_ATTRIBUTE_MAX => 0,
        _ => return Err(Error::InvalidValue),
    })
}

fn hipFuncGetAttributes(hip: &mut Call, attributes: Out<hipFuncAttributes>, host: Address) -> Status {
    attributes.check()?;
    attributes.put(hipFuncAttributes {
        binaryVersion: CODE_VERSION,
        maxDynamicSharedSizeBytes: hip.functions.get(hip.function_of_symbol(host)?)?.most_dynamic_shared,
        maxThreadsPerBlock: MAX_BLOCK_THREADS,
        numRegs: REGISTERS,
        ptxVersion: CODE_VERSION,
        ..Default::default()
    })
}

fn hipFuncSetAttribute(hip: &mut Call, host: Address, attribute: u32, value: i32) -> Status {
    let function = hip.function_at(host)?;
    match attribute {
        hipFuncAttributeMaxDynamicSharedMemorySize => {
            require((0..=SHARED_MEMORY as i32).contains(&value))?;
            hip.functions.get_mut(function).map(|function| function.most_dynamic_shared = value)
        }
        hipFuncAttributePreferredSharedMemoryCarveout => require((-1..=100).contains(&value)),
        _ => Err(Error::InvalidValue),
    }
}

fn hipFuncSetCacheConfig(hip: &mut Call, host: Address, config: u32) -> Status {
    hip.function_at(host).and(require(config <= hipFuncCachePreferEqual))
}

fn hipGetFuncBySymbol(hip: &mut Call, function: Out<FunctionId>, host: Address) -> Status {
    function.put(hip.function_at(host)?)
}

fn hipKernelNameRef(hip: &mut Call, function: FunctionId) -> Plain<Address> {
    Plain(hip.functions.get(function).map_or(0, Function::name))
}

fn hipKernelNameRefByPtr(hip: &mut Call, host: Address, _: StreamId) -> Plain<Address> {
    let function = hip.function_at(host).unwrap_or_default();
    hipKernelNameRef(hip, function)
}
