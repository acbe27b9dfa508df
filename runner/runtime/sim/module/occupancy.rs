//! How many blocks fit on a compute unit. The kernels use so few registers that threads and shared memory decide.

use crate::runtime::sim::abi::*;
use crate::runtime::sim::device::{COMPUTE_UNITS, MAX_BLOCK_THREADS, MAX_UNIT_THREADS, SHARED_MEMORY, WARP_SIZE};
use crate::runtime::sim::engine::Call;

exports! {
    hipModuleOccupancyMaxActiveBlocksPerMultiprocessor, hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
    hipModuleOccupancyMaxPotentialBlockSize, hipModuleOccupancyMaxPotentialBlockSizeWithFlags,
    hipOccupancyMaxActiveBlocksPerMultiprocessor = |hip: &mut Call, blocks, host, threads, shared| {
        let function = hip.function_at(host)?;
        hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(hip, blocks, function, threads, shared)
    },
    hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = |hip: &mut Call, blocks, host, threads, shared, flags| {
        let function = hip.function_at(host)?;
        hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(hip, blocks, function, threads, shared, flags)
    },
    hipOccupancyMaxPotentialBlockSize = |hip: &mut Call, grid, block, host, shared, limit| {
        let function = hip.function_at(host)?;
        hipModuleOccupancyMaxPotentialBlockSize(hip, grid, block, function, shared, limit)
    },
}

/// `threads` is positive.
pub fn blocks_per_unit(threads: i32, shared: usize) -> i32 {
    if threads > MAX_BLOCK_THREADS {
        return 0;
    }
    let by_threads = MAX_UNIT_THREADS / WARP_SIZE / ((threads - 1) / WARP_SIZE + 1);
    SHARED_MEMORY.checked_div(shared).map_or(by_threads, |by_memory| by_threads.min(by_memory as i32))
}

fn hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
    hip: &mut Call,
    blocks: Out<i32>,
    function: FunctionId,
    threads: i32,
    shared: usize,
) -> Status {
    require(hip.functions.has(function) && threads > 0)?;
    blocks.put(blocks_per_unit(threads, shared))
}

fn hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    hip: &mut Call,
    blocks: Out<i32>,
    function: FunctionId,
    threads: i32,
    shared: usize,
    flags: u32,
) -> Status {
    require(flags <= hipOccupancyDisableCachingOverride)?;
    hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(hip, blocks, function, threads, shared)
}

fn hipModuleOccupancyMaxPotentialBlockSize(
    hip: &mut Call,
    grid: Out<i32>,
    block: Out<i32>,
    function: FunctionId,
    shared: usize,
    limit: i32,
) -> Status {
    require(hip.functions.has(function) && !grid.is_null() && !block.is_null())?;
    let threads = if (1..=MAX_BLOCK_THREADS).contains(&limit) { limit } else { MAX_BLOCK_THREADS };
    grid.put(blocks_per_unit(threads, shared) * COMPUTE_UNITS).and(block.put(threads))
}

fn hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
    hip: &mut Call,
    grid: Out<i32>,
    block: Out<i32>,
    function: FunctionId,
    shared: usize,
    limit: i32,
    flags: u32,
) -> Status {
    require(flags <= hipOccupancyDisableCachingOverride)?;
    hipModuleOccupancyMaxPotentialBlockSize(hip, grid, block, function, shared, limit)
}
