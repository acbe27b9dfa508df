//! Loading the code object, and finding what is in it.

use std::ffi::{CStr, CString, OsStr};
use std::os::unix::ffi::OsStrExt;

use super::Function;
use crate::catalog::{KERNELS, Symbol, SymbolKind};
use crate::runtime::sim::KERNEL_IMAGE;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Block, Call, Fill, Op, Window, thread};
use crate::runtime::sim::memory::{Allocation, Kind, Origin};

exports! {
    hipModuleLoad, hipModuleLoadData, hipModuleLoadFatBinary = hipModuleLoadData, hipModuleLoadDataEx, hipModuleUnload,
    hipModuleGetFunction, hipModuleGetFunctionCount, hipModuleGetGlobal,
}

pub struct Module {
    pub device: usize,
    variables: Vec<Variable>,
}

struct Variable {
    name: &'static CStr,
    bytes: usize,
    block: Block,
}

impl Module {
    /// Where a variable starts, and its size.
    pub fn variable(&self, name: &CStr) -> Option<(Address, usize)> {
        self.variables.iter().find(|it| it.name == name).map(|it| (it.block.start(), it.bytes))
    }
}

impl Call {
    pub fn load_module(&mut self, device: usize) -> Result<ModuleId> {
        let mut variables = Vec::new();
        for symbol in Symbol::all() {
            let SymbolKind::Variable { bytes, .. } = symbol.kind else { continue };
            let block = Block::new(bytes)?;
            let dst = Window::at(block.start());
            Op::Fill(Fill { dst, extent: hipExtent::row(bytes), value: 0, element: 1 }).run(&self.memory)?;
            self.memory.insert(Allocation::new(block.start(), bytes, Kind::Device, device, Origin::Module));
            variables.push(Variable { name: symbol.c_name, bytes, block });
        }
        let module = self.modules.add(Module { device, variables });
        for kernel in KERNELS {
            self.functions.add(Function::new(module, kernel));
        }
        Ok(module)
    }

    pub fn unload_module(&mut self, module: ModuleId) -> Status {
        let device = self.modules.get(module).or(Err(Error::NotFound))?.device;
        self.wait_for_device(device)?;
        self.functions.retain(|function| function.module != module);
        self.modules.remove(module)?.variables.iter().try_for_each(|it| self.memory.remove(it.block.start()).map(drop))
    }
}

fn load(hip: &mut Call, module: Out<ModuleId>) -> Status {
    module.put(hip.load_module(thread::device())?)
}

fn name_in(name: In<u8>) -> Result<CString> {
    name.text().and_then(|name| require(!name.is_empty()).map(|()| name))
}

pub(super) fn hipModuleLoad(hip: &mut Call, module: Out<ModuleId>, path: In<u8>) -> Status {
    module.check()?;
    let file = std::fs::File::open(OsStr::from_bytes(name_in(path)?.as_bytes())).or(Err(Error::FileNotFound))?;
    let mut start = [0; KERNEL_IMAGE.len()];
    require_or(
        std::io::Read::read_exact(&mut &file, &mut start).is_ok() && start == KERNEL_IMAGE,
        Error::InvalidImage,
    )?;
    load(hip, module)
}

pub(super) fn hipModuleLoadData(hip: &mut Call, module: Out<ModuleId>, image: In<u8>) -> Status {
    require(!module.is_null() && !image.is_null())?;
    require_or(image.starts_with(KERNEL_IMAGE), Error::InvalidImage)?;
    load(hip, module)
}

fn hipModuleLoadDataEx(
    hip: &mut Call,
    module: Out<ModuleId>,
    image: In<u8>,
    _count: u32,
    _options: Address,
    _values: Address,
) -> Status {
    hipModuleLoadData(hip, module, image)
}

pub(super) fn hipModuleUnload(hip: &mut Call, module: ModuleId) -> Status {
    require_or(!module.is_null(), Error::InvalidHandle)?;
    hip.unload_module(module)
}

fn hipModuleGetFunction(hip: &mut Call, function: Out<FunctionId>, module: ModuleId, name: In<u8>) -> Status {
    let status = find_function(hip, function, module, name);
    thread::with(|thread| thread.spares_last_error = status == Err(Error::NotFound));
    status
}

pub(super) fn find_function(hip: &mut Call, function: Out<FunctionId>, module: ModuleId, name: In<u8>) -> Status {
    let name = function.check().and_then(|()| name_in(name))?;
    require_or(!module.is_null(), Error::InvalidHandle)?;
    function.put(hip.function_named(module, &name).ok_or(Error::NotFound)?)
}

pub(super) fn hipModuleGetFunctionCount(hip: &mut Call, count: Out<u32>, module: ModuleId) -> Status {
    hip.modules.get(module)?;
    count.put(KERNELS.len() as u32)
}

fn hipModuleGetGlobal(
    hip: &mut Call,
    pointer: Out<Address>,
    bytes: Out<usize>,
    module: ModuleId,
    name: In<u8>,
) -> Status {
    require(!pointer.is_null() || !bytes.is_null())?;
    let name = name_in(name)?;
    require_or(!module.is_null(), Error::InvalidHandle)?;
    let (start, size) =
        hip.modules.get(module).ok().and_then(|module| module.variable(&name)).ok_or(Error::NotFound)?;
    pointer.offer(start);
    bytes.offer(size);
    Ok(())
}
