//! Pinned and registered host memory.

use super::{Allocation, Kind, Origin};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Block, Call, thread};

exports! {
    hipHostMalloc, hipHostAlloc, hipMallocHost, hipMemAllocHost = hipMallocHost, hipHostRegister, hipHostUnregister,
    hipHostGetFlags, hipHostGetDevicePointer,
}

fn hipHostMalloc(hip: &mut Call, pointer: Out<Address>, bytes: usize, flags: u32) -> Status {
    const CACHING: u32 = hipHostMallocCoherent | hipHostMallocNonCoherent | hipHostMallocUncached;
    require(bytes == 0 || (flags & CACHING).count_ones() <= 1)?;
    hip.allocate(pointer, bytes, Kind::Pinned, flags)
}

fn hipHostAlloc(hip: &mut Call, pointer: Out<Address>, bytes: usize, flags: u32) -> Status {
    const KNOWN: u32 = hipHostAllocPortable | hipHostAllocMapped | hipHostAllocWriteCombined | hipHostAllocUncached;
    require(flags & !KNOWN == 0)?;
    hip.allocate(pointer, bytes, Kind::Pinned, flags)
}

fn hipMallocHost(hip: &mut Call, pointer: Out<Address>, bytes: usize) -> Status {
    hip.allocate(pointer, bytes, Kind::Pinned, 0)
}

fn hipHostRegister(hip: &mut Call, pointer: Address, bytes: usize, flags: u32) -> Status {
    const KNOWN: u32 = hipHostRegisterPortable
        | hipHostRegisterMapped
        | hipHostRegisterIoMemory
        | hipHostRegisterReadOnly
        | hipExtHostRegisterUncached;
    hip.forbid_in_strict_capture()?;
    require(pointer != 0 && bytes != 0 && flags & !KNOWN == 0)?;
    let end = pointer.checked_add(bytes).filter(|&end| end <= isize::MAX as usize).ok_or(Error::InvalidValue)?;
    require_or(!hip.memory.overlaps(pointer, end), Error::HostMemoryAlreadyRegistered)?;
    require(!Block::is_in_heap(pointer))?;
    let allocation = Allocation::new(pointer, bytes, Kind::Registered, thread::device(), Origin::Caller);
    hip.memory.insert(Allocation { flags, ..allocation });
    Ok(())
}

fn hipHostUnregister(hip: &mut Call, pointer: Address) -> Status {
    hip.forbid_in_strict_capture()?;
    require(pointer != 0)?;
    let registered = hip.memory.at(pointer).ok().filter(|allocation| allocation.kind == Kind::Registered);
    let device = registered.ok_or(Error::HostMemoryNotRegistered)?.device;
    hip.wait_for_device(device)?;
    hip.memory.remove(pointer).map(drop)
}

fn hipHostGetFlags(hip: &mut Call, flags: Out<u32>, pointer: Address) -> Status {
    let allocation = hip.memory.holding(pointer, 1)?;
    require(matches!(allocation.kind, Kind::Pinned | Kind::Managed))?;
    flags.put(allocation.flags)
}

fn hipHostGetDevicePointer(hip: &mut Call, device_pointer: Out<Address>, pointer: Address, flags: u32) -> Status {
    require(flags == 0)?;
    hip.memory.holding(pointer, 1)?;
    device_pointer.put(pointer)
}
