//! Device memory, and freeing.

use std::sync::Arc;

use super::{Allocation, Kind, Origin};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::device::{PITCH_ALIGNMENT, TOTAL_MEMORY};
use crate::runtime::sim::engine::{Block, Call, Runtime, thread};

exports! {
    hipMalloc, hipExtMallocWithFlags, hipMallocPitch, hipMemAllocPitch, hipMalloc3D, hipMemGetInfo,
    hipFree, hipHostFree, hipFreeHost = hipHostFree,
}

impl Runtime {
    pub fn free_bytes(&self, device: usize) -> usize {
        let arrays = self.arrays.values().filter(|array| array.device == device).map(|array| array.bytes());
        let pools = self.pools.values().chain([&self.devices[device].graph_pool]);
        let pools = pools.filter(|pool| pool.device == device).map(|pool| pool.reserved());
        let others: usize = arrays.chain(pools).sum();
        TOTAL_MEMORY.saturating_sub(self.memory.used(device) + self.virtual_memory.used(device) + others)
    }

    /// A new block, or `hipErrorOutOfMemory` if the device has no room for it.
    pub fn device_block(&self, device: usize, bytes: usize) -> Result<Block> {
        require_or(bytes <= self.free_bytes(device), Error::OutOfMemory)?;
        Block::new(bytes)
    }

    /// Allocates on the current device. Asking for zero bytes gives a null pointer.
    pub fn allocate(&mut self, pointer: Out<Address>, bytes: usize, kind: Kind, flags: u32) -> Status {
        self.forbid_in_strict_capture()?;
        self.allocate_despite_capture(pointer, bytes, kind, flags)
    }

    fn allocate_despite_capture(&mut self, pointer: Out<Address>, bytes: usize, kind: Kind, flags: u32) -> Status {
        pointer.check()?;
        if bytes == 0 {
            return pointer.put(0);
        }
        let device = thread::device();
        require_or(bytes <= TOTAL_MEMORY, Error::OutOfMemory)?;
        let block = if kind == Kind::Device { self.device_block(device, bytes)? } else { Block::new(bytes)? };
        let allocation = Allocation::new(block.start(), bytes, kind, device, Origin::Heap(Arc::new(block)));
        pointer.put(self.memory.insert(Allocation { flags, ..allocation }))
    }

    /// Ends an allocation. Its pages can be reused once the returned block is dropped.
    pub fn release(&mut self, base: Address) -> Result<Arc<Block>> {
        let allocation = self.memory.at(base)?;
        let (size, block) = match &allocation.origin {
            Origin::Graph { .. } => return self.free_graph_memory(base),
            Origin::Heap(block) | Origin::Pool(block, _) => (allocation.size, Arc::clone(block)),
            Origin::Module | Origin::Caller | Origin::Mapping(..) => return Err(Error::InvalidValue),
        };
        if let Origin::Pool(_, pool) = self.memory.remove(base)?.origin
            && let Ok(pool) = self.pools.get_mut(pool)
        {
            pool.give_back(size);
        }
        Ok(block)
    }
}

fn hipMalloc(hip: &mut Call, pointer: Out<Address>, bytes: usize) -> Status {
    hip.allocate(pointer, bytes, Kind::Device, 0)
}

fn hipExtMallocWithFlags(hip: &mut Call, pointer: Out<Address>, bytes: usize, flags: u32) -> Status {
    let is_signal = flags == hipMallocSignalMemory;
    require(flags <= hipDeviceMallocContiguous && (!is_signal || bytes == 8))?;
    hip.allocate_despite_capture(pointer, bytes, if is_signal { Kind::Pinned } else { Kind::Device }, flags)?;
    if is_signal {
        hip.memory.find_mut(pointer.get()?)?.is_signal = true;
    }
    Ok(())
}

/// Gives the pitch, which is always wider than a row, so that a call that confuses the two shows.
fn allocate_pitched(hip: &mut Call, pointer: Out<Address>, extent: hipExtent) -> Result<usize> {
    if extent.is_empty() {
        return hip.allocate(pointer, 0, Kind::Device, 0).map(|()| 0);
    }
    let pitch = extent.width.checked_add(1).and_then(|width| width.checked_next_multiple_of(PITCH_ALIGNMENT));
    let pitch = pitch.ok_or(Error::InvalidValue)?;
    hip.allocate(pointer, pitch.saturating_mul(extent.height).saturating_mul(extent.depth), Kind::Device, 0)?;
    Ok(pitch)
}

fn hipMallocPitch(hip: &mut Call, pointer: Out<Address>, pitch: Out<usize>, width: usize, height: usize) -> Status {
    pitch.check()?;
    pitch.put(allocate_pitched(hip, pointer, hipExtent { width, height, depth: 1 })?)
}

fn hipMemAllocPitch(
    hip: &mut Call,
    pointer: Out<Address>,
    pitch: Out<usize>,
    width: usize,
    height: usize,
    element: u32,
) -> Status {
    require(width != 0 && height != 0 && matches!(element, 4 | 8 | 16))?;
    hipMallocPitch(hip, pointer, pitch, width, height)
}

fn hipMalloc3D(hip: &mut Call, pitched: Out<hipPitchedPtr>, extent: hipExtent) -> Status {
    let pointer = pitched.cast();
    let pitch = allocate_pitched(hip, pointer, extent)?;
    pitched.put(hipPitchedPtr { ptr: pointer.get()?, pitch, xsize: extent.width, ysize: extent.height })
}

fn hipMemGetInfo(hip: &mut Call, free: Out<usize>, total: Out<usize>) -> Status {
    free.offer(hip.free_bytes(thread::device()));
    total.offer(TOTAL_MEMORY);
    Ok(())
}

/// Refuses pinned memory, except a signal: that is host memory, but comes from `hipExtMallocWithFlags` and is freed
/// here.
fn hipFree(hip: &mut Call, pointer: Address) -> Status {
    free(hip, pointer, |allocation| allocation.kind != Kind::Pinned || allocation.is_signal)
}

fn hipHostFree(hip: &mut Call, pointer: Address) -> Status {
    free(hip, pointer, |allocation| allocation.kind == Kind::Pinned)
}

fn free(hip: &mut Call, pointer: Address, is_right_kind: fn(&Allocation) -> bool) -> Status {
    hip.forbid_in_strict_capture()?;
    if pointer == 0 {
        return Ok(());
    }
    let allocation = hip.memory.at(pointer)?;
    require(is_right_kind(allocation))?;
    if !matches!(allocation.origin, Origin::Pool(..)) {
        let device = allocation.device;
        hip.wait_for_device(device)?;
    }
    hip.release(pointer)?;
    hip.forget_unused_graph_memory();
    Ok(())
}
