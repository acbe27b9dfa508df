//! AMD's own launches, which can record an event at the kernel's start and at its end.

use super::launch::{Attributes, hipLaunchKernel, launch};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::Call;
use crate::runtime::sim::stream::hipEventRecord;

exports! { hipExtLaunchKernel, hipExtModuleLaunchKernel, hipHccModuleLaunchKernel }

fn between(hip: &mut Call, events: [EventId; 2], stream: StreamId, work: impl FnOnce(&mut Call) -> Status) -> Status {
    require(events.iter().all(|&event| event.is_null() || hip.events.has(event)))?;
    let record =
        |hip: &mut Call, event: EventId| if event.is_null() { Ok(()) } else { hipEventRecord(hip, event, stream) };
    record(hip, events[0])?;
    work(hip)?;
    record(hip, events[1])
}

fn hipExtLaunchKernel(
    hip: &mut Call,
    func: Address,
    grid: dim3,
    block: dim3,
    arguments: In<In<u8>>,
    shared: usize,
    stream: StreamId,
    start: EventId,
    stop: EventId,
    _flags: i32,
) -> Status {
    between(hip, [start, stop], stream, |hip| hipLaunchKernel(hip, func, grid, block, arguments, shared, stream))
}

fn hipExtModuleLaunchKernel(
    hip: &mut Call,
    function: FunctionId,
    threads_x: u32,
    threads_y: u32,
    threads_z: u32,
    block_x: u32,
    block_y: u32,
    block_z: u32,
    shared: usize,
    stream: StreamId,
    kernelParams: In<In<u8>>,
    extra: In<In<u8>>,
    start: EventId,
    stop: EventId,
    _flags: u32,
) -> Status {
    hip.functions.get(function)?;
    let blocks = |threads: u32, block: u32| {
        require_or(block != 0, Error::InvalidConfiguration)?;
        require(threads.is_multiple_of(block)).map(|()| threads / block)
    };
    let gridDim =
        dim3 { x: blocks(threads_x, block_x)?, y: blocks(threads_y, block_y)?, z: blocks(threads_z, block_z)? };
    let (blockDim, sharedMemBytes) =
        (dim3 { x: block_x, y: block_y, z: block_z }, shared.try_into().or(Err(Error::InvalidValue))?);
    let params = hipKernelNodeParams { blockDim, extra, func: function.0, gridDim, kernelParams, sharedMemBytes };
    between(hip, [start, stop], stream, |hip| {
        launch(hip, stream, params, Attributes::default(), Error::InvalidConfiguration)
    })
}

fn hipHccModuleLaunchKernel(
    hip: &mut Call,
    function: FunctionId,
    x: u32,
    y: u32,
    z: u32,
    block_x: u32,
    block_y: u32,
    block_z: u32,
    shared: usize,
    stream: StreamId,
    params: In<In<u8>>,
    extra: In<In<u8>>,
    start: EventId,
    stop: EventId,
) -> Status {
    hipExtModuleLaunchKernel(
        hip, function, x, y, z, block_x, block_y, block_z, shared, stream, params, extra, start, stop, 0,
    )
}
