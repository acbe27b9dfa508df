//! Libraries. As on AMD, each is a module of the device that was current, and its kernels are that module's functions.

use super::load;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::Call;

exports! {
    hipLibraryLoadData, hipLibraryLoadFromFile,
    hipLibraryUnload = load::hipModuleUnload, hipLibraryGetKernel, hipLibraryGetKernelCount,
    hipKernelGetName, hipKernelGetLibrary,
}

fn hipLibraryLoadData(
    hip: &mut Call,
    library: Out<ModuleId>,
    code: In<u8>,
    _compiler_options: Address,
    _: Address,
    compiler_option_count: u32,
    _library_options: Address,
    _: Address,
    _: u32,
) -> Status {
    require(compiler_option_count == 0)?;
    load::hipModuleLoadData(hip, library, code)
}

fn hipLibraryLoadFromFile(
    hip: &mut Call,
    library: Out<ModuleId>,
    path: In<u8>,
    _compiler_options: Address,
    _: Address,
    compiler_option_count: u32,
    _library_options: Address,
    _: Address,
    _: u32,
) -> Status {
    require(compiler_option_count == 0)?;
    load::hipModuleLoad(hip, library, path)
        .map_err(|it| if it == Error::FileNotFound { Error::InvalidValue } else { it })
}

fn hipLibraryGetKernel(hip: &mut Call, kernel: Out<FunctionId>, library: ModuleId, name: In<u8>) -> Status {
    require(!library.is_null())?;
    load::find_function(hip, kernel, library, name)
}

fn hipLibraryGetKernelCount(hip: &mut Call, count: Out<u32>, library: ModuleId) -> Status {
    require(!library.is_null())?;
    load::hipModuleGetFunctionCount(hip, count, library)
}

fn hipKernelGetName(hip: &mut Call, name: Out<Address>, kernel: FunctionId) -> Status {
    require(!kernel.is_null())?;
    name.put(hip.functions.get(kernel)?.name())
}

fn hipKernelGetLibrary(hip: &mut Call, library: Out<ModuleId>, kernel: FunctionId) -> Status {
    require(!kernel.is_null())?;
    library.put(hip.functions.get(kernel)?.module)
}
