//! Kernel launches. Each kernel loops over its whole count, so its grid shows only in the shape that it notes.

use std::mem::offset_of;
use std::sync::{Arc, OnceLock};

use super::Function;
use super::occupancy::blocks_per_unit;
use crate::catalog::{Computation, Kernel, Symbol};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::device::{COMPUTE_UNITS, MAX_BLOCK_THREADS, MAX_GRID, SHARED_MEMORY};
use crate::runtime::sim::engine::{Call, Fill, Op, Runtime, Window};
use crate::runtime::sim::graph::Action;
use crate::runtime::sim::memory::Memory;

exports! {
    hipModuleLaunchKernel, hipModuleLaunchCooperativeKernel, hipLaunchKernel, hipLaunchCooperativeKernel,
    hipLaunchKernelExC,
}

/// The markers in an `extra` list, which come as: buffer, its address, size, its address, end.
const EXTRA_MARKERS: [(usize, usize); 3] = [(0, 1), (2, 2), (4, 3)];

#[derive(Clone)]
pub struct Launch {
    pub attributes: Attributes,
    /// Without the caller's pointers.
    shape: hipKernelNodeParams,
    kernel: &'static Kernel,
    arguments: Arc<Arguments>,
    shape_variable: Address,
}

#[derive(Clone, Copy, Default)]
pub struct Attributes {
    pub window: hipAccessPolicyWindow,
    pub cooperative: i32,
    pub priority: i32,
}

/// Each kernel's three arguments, and the list of their addresses that is lent to whoever asks a node for them.
struct Arguments {
    values: [usize; 3],
    addresses: OnceLock<[Address; 3]>,
}

impl dim3 {
    fn volume(self) -> u64 {
        u64::from(self.x).saturating_mul(self.y.into()).saturating_mul(self.z.into())
    }
}

fn read_arguments(kernel: &'static Kernel, params: hipKernelNodeParams) -> Result<[usize; 3]> {
    require(params.kernelParams.is_null() != params.extra.is_null())?;
    let mut values = [0; 3];
    if params.extra.is_null() {
        for (index, value) in values.iter_mut().enumerate() {
            let argument = params.kernelParams.at(index)?;
            let is_narrow = index == 1 && matches!(kernel.computes, Computation::Fill { .. });
            *value = if is_narrow { argument.cast::<u32>().get()? as usize } else { argument.cast().get()? };
        }
    } else {
        EXTRA_MARKERS.iter().try_for_each(|&(at, marker)| require(params.extra.cast().at(at) == Ok(marker)))?;
        require(params.extra.at(3)?.cast::<usize>().get()? >= size_of_val(&values))?;
        values = params.extra.at(1)?.cast().get()?;
    }
    Ok(values)
}

impl Launch {
    /// `bad_shape` is the error for a grid or block that the device cannot run.
    pub fn new(hip: &Runtime, params: hipKernelNodeParams, bad_shape: Error) -> Result<Self> {
        let &Function { kernel, module, .. } = hip.functions.get(hip.function_at(params.func)?)?;
        let (shape_variable, _) =
            hip.modules.get(module)?.variable(Symbol::SHAPE.c_name).ok_or(Error::InvalidSymbol)?;
        let (grid, block) = (params.gridDim, params.blockDim);
        require_or((1..=MAX_BLOCK_THREADS as u64).contains(&block.volume()) && grid.volume() != 0, bad_shape)?;
        let fits = [grid.x, grid.y, grid.z].into_iter().zip(MAX_GRID).all(|(side, most)| side <= most.cast_unsigned());
        require_or(fits && grid.x.checked_mul(block.x).is_some(), bad_shape)?;
        require(params.sharedMemBytes as usize <= SHARED_MEMORY)?;
        let arguments = Arc::new(Arguments { values: read_arguments(kernel, params)?, addresses: OnceLock::new() });
        let shape = hipKernelNodeParams { kernelParams: In::default(), extra: In::default(), ..params };
        Ok(Self { attributes: Attributes::default(), shape, kernel, arguments, shape_variable })
    }

    pub fn describe(&self, params: Out<hipKernelNodeParams>) -> Status {
        let Arguments { values, addresses } = &*self.arguments;
        let addresses = addresses.get_or_init(|| values.each_ref().map(|value| address_of(value)));
        params.put(self.shape)?;
        params.field(offset_of!(hipKernelNodeParams, kernelParams)).put(address_of(addresses))
    }

    pub fn note_shape(&self) -> Op {
        let hipKernelNodeParams { gridDim: grid, blockDim: block, .. } = self.shape;
        Op::NoteShape { variable: self.shape_variable, sizes: [grid.x, grid.y, grid.z, block.x, block.y, block.z] }
    }

    pub fn op(&self, memory: &Memory) -> Op {
        let [dst, second, count] = self.arguments.values;
        let holds = |address, bytes| memory.holding(address, bytes).is_ok();
        match self.kernel.computes {
            _ if count == 0 => Op::Marker,
            Computation::Fill { element_bytes: element } if holds(dst, count.saturating_mul(element)) => {
                let extent = hipExtent::row(count * element);
                Op::Fill(Fill { dst: Window::at(dst), extent, value: second as u32, element })
            }
            Computation::Map(map) if holds(dst, count) && holds(second, count) => {
                Op::Map { dst, src: second, bytes: count, apply: map.apply }
            }
            Computation::Fill { .. } | Computation::Map(_) => Op::Fault,
        }
    }
}

impl Attributes {
    fn cooperative() -> Self {
        Self { cooperative: 1, ..Self::default() }
    }
}

pub(super) fn launch(
    hip: &mut Call,
    stream: StreamId,
    params: hipKernelNodeParams,
    attributes: Attributes,
    bad_shape: Error,
) -> Status {
    let target = hip.target(stream)?;
    let launch = Launch { attributes, ..Launch::new(hip, params, bad_shape)? };
    if attributes.cooperative != 0 {
        let resident = blocks_per_unit(params.blockDim.volume() as i32, params.sharedMemBytes as usize) * COMPUTE_UNITS;
        require_or(params.gridDim.volume() <= resident as u64, Error::CooperativeLaunchTooLarge)?;
    }
    // A host function stands for the kernel on every device.
    if let Ok(function) = hip.functions.get(FunctionId(params.func)) {
        let device = hip.modules.get(function.module)?.device;
        require_or(device == hip.streams.get(target.stream())?.device, Error::InvalidDevice)?;
    }
    hip.submit(target, Action::Kernel(launch), false)
}

fn hipModuleLaunchKernel(
    hip: &mut Call,
    function: FunctionId,
    grid_x: u32,
    grid_y: u32,
    grid_z: u32,
    block_x: u32,
    block_y: u32,
    block_z: u32,
    sharedMemBytes: u32,
    stream: StreamId,
    kernelParams: In<In<u8>>,
    extra: In<In<u8>>,
) -> Status {
    let (gridDim, blockDim) = (dim3 { x: grid_x, y: grid_y, z: grid_z }, dim3 { x: block_x, y: block_y, z: block_z });
    let params = hipKernelNodeParams { blockDim, extra, func: function.0, gridDim, kernelParams, sharedMemBytes };
    hip.functions.get(function)?;
    launch(hip, stream, params, Attributes::default(), Error::InvalidValue)
}

fn hipModuleLaunchCooperativeKernel(
    hip: &mut Call,
    function: FunctionId,
    grid_x: u32,
    grid_y: u32,
    grid_z: u32,
    block_x: u32,
    block_y: u32,
    block_z: u32,
    sharedMemBytes: u32,
    stream: StreamId,
    kernelParams: In<In<u8>>,
) -> Status {
    let (gridDim, blockDim) = (dim3 { x: grid_x, y: grid_y, z: grid_z }, dim3 { x: block_x, y: block_y, z: block_z });
    let (func, extra) = (function.0, In::default());
    let params = hipKernelNodeParams { blockDim, extra, func, gridDim, kernelParams, sharedMemBytes };
    hip.functions.get(function)?;
    launch(hip, stream, params, Attributes::cooperative(), Error::InvalidValue)
}

fn launch_host_function(
    hip: &mut Call,
    config: hipLaunchConfig_t,
    attributes: Attributes,
    func: Address,
    kernelParams: In<In<u8>>,
) -> Status {
    let hipLaunchConfig_t { gridDim, blockDim, dynamicSmemBytes: shared, stream, .. } = config;
    if attributes.cooperative != 0 {
        hip.function_of_symbol(func)?;
        require_or(shared <= SHARED_MEMORY, Error::CooperativeLaunchTooLarge)?;
    }
    let (sharedMemBytes, extra) = (shared.try_into().or(Err(Error::InvalidValue))?, In::default());
    let params = hipKernelNodeParams { blockDim, extra, func, gridDim, kernelParams, sharedMemBytes };
    launch(hip, stream, params, attributes, Error::InvalidConfiguration)
}

pub fn hipLaunchKernel(
    hip: &mut Call,
    func: Address,
    gridDim: dim3,
    blockDim: dim3,
    arguments: In<In<u8>>,
    dynamicSmemBytes: usize,
    stream: StreamId,
) -> Status {
    let config = hipLaunchConfig_t { gridDim, blockDim, dynamicSmemBytes, stream, ..Default::default() };
    launch_host_function(hip, config, Attributes::default(), func, arguments)
}

pub fn hipLaunchCooperativeKernel(
    hip: &mut Call,
    func: Address,
    gridDim: dim3,
    blockDim: dim3,
    arguments: In<In<u8>>,
    shared: u32,
    stream: StreamId,
) -> Status {
    let config =
        hipLaunchConfig_t { gridDim, blockDim, dynamicSmemBytes: shared as usize, stream, ..Default::default() };
    launch_host_function(hip, config, Attributes::cooperative(), func, arguments)
}

fn hipLaunchKernelExC(hip: &mut Call, config: In<hipLaunchConfig_t>, func: Address, arguments: In<In<u8>>) -> Status {
    let config = config.get().or(Err(Error::InvalidConfiguration))?;
    let mut attributes = Attributes::default();
    for attribute in config.attrs.list(config.numAttrs as usize)? {
        let number = attribute.val[0] as i32;
        match attribute.id {
            hipLaunchAttributeCooperative => attributes.cooperative = number,
            hipLaunchAttributePriority => attributes.priority = number,
            _ => return Err(Error::InvalidConfiguration),
        }
    }
    launch_host_function(hip, config, attributes, func, arguments)
}
