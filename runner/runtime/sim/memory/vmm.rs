//! Virtual memory: address ranges, physical handles, and mappings of one to the other.

use std::collections::BTreeMap;

use super::{Allocation, Kind, Origin};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Block, Call, PAGE, Shared, Table};

exports! {
    hipMemAddressReserve, hipMemAddressFree, hipMemCreate, hipMemRelease, hipMemMap, hipMemUnmap, hipMemSetAccess,
    hipMemGetAccess, hipMemGetAllocationGranularity, hipMemGetAllocationPropertiesFromHandle,
    hipMemRetainAllocationHandle,
}

const GRANULARITY: usize = PAGE;

#[derive(Default)]
pub struct VirtualMemory {
    /// By the first address of the reserved range, which alignment may put above the start of its block.
    reservations: BTreeMap<Address, Reservation>,
    physical: Table<PhysicalId, Physical>,
}

struct Reservation {
    size: usize,
    block: Block,
}

struct Physical {
    pages: Shared,
    size: usize,
    device: usize,
    properties: hipMemAllocationProp,
    /// The caller's references. The memory lives until there are none, and no mappings either.
    references: usize,
    mappings: usize,
}

impl VirtualMemory {
    pub fn used(&self, device: usize) -> usize {
        self.physical.values().filter(|physical| physical.device == device).map(|physical| physical.size).sum()
    }

    fn block_holding(&self, start: Address, size: usize) -> Result<&Block> {
        let (base, reservation) = self.reservations.range(..=start).next_back().ok_or(Error::InvalidValue)?;
        require((start - base).saturating_add(size) <= reservation.size).map(|()| &reservation.block)
    }

    fn forget_unused(&mut self) {
        self.physical.retain(|physical| physical.references + physical.mappings > 0);
    }
}

fn device_for(hip: &Call, properties: hipMemAllocationProp) -> Result<usize> {
    require(matches!(properties.type_, hipMemAllocationTypePinned | hipMemAllocationTypeUncached))?;
    hip.device_at(properties.location)
}

/// The starts of the whole mappings that make up a range.
fn mappings(hip: &Call, start: Address, size: usize) -> Result<Vec<Address>> {
    let end = start.checked_add(size).ok_or(Error::InvalidValue)?;
    let (mut starts, mut next) = (Vec::new(), start);
    while next < end {
        let mapping = hip.memory.at(next)?;
        require(matches!(mapping.origin, Origin::Mapping(..)))?;
        starts.push(next);
        next = mapping.end();
    }
    require(size != 0 && next == end).map(|()| starts)
}

fn hipMemAddressReserve(
    hip: &mut Call,
    pointer: Out<Address>,
    size: usize,
    alignment: usize,
    wanted: Address,
    flags: u64,
) -> Status {
    pointer.check()?;
    require(flags == 0 && size != 0 && size.is_multiple_of(GRANULARITY))?;
    require(alignment == 0 || alignment.is_power_of_two())?;
    let block = Block::preferring(size.saturating_add(alignment), wanted)?;
    let start = block.start().next_multiple_of(alignment.max(GRANULARITY));
    hip.virtual_memory.reservations.insert(start, Reservation { size, block });
    pointer.put(start)
}

fn hipMemAddressFree(hip: &mut Call, pointer: Address, size: usize) -> Status {
    require(hip.virtual_memory.reservations.get(&pointer).is_some_and(|reservation| reservation.size == size))?;
    require(!hip.memory.overlaps(pointer, pointer + size))?;
    hip.virtual_memory.reservations.remove(&pointer);
    Ok(())
}

fn hipMemCreate(
    hip: &mut Call,
    handle: Out<PhysicalId>,
    size: usize,
    properties: In<hipMemAllocationProp>,
    flags: u64,
) -> Status {
    require(!handle.is_null() && size != 0 && flags == 0)?;
    let properties = properties.get()?;
    if properties.location.type_ == hipMemLocationTypeDevice {
        hip.device(properties.location.id)?;
    }
    let device = device_for(hip, properties)?;
    require_or(properties.requestedHandleType <= hipMemHandleTypePosixFileDescriptor, Error::NotSupported)?;
    require_or(size <= hip.free_bytes(device), Error::OutOfMemory)?;
    require(size.is_multiple_of(GRANULARITY))?;
    let physical = Physical { pages: Shared::new(size)?, size, device, properties, references: 1, mappings: 0 };
    handle.put(hip.virtual_memory.physical.add(physical))
}

fn hipMemRelease(hip: &mut Call, handle: PhysicalId) -> Status {
    let physical = hip.virtual_memory.physical.get_mut(handle)?;
    physical.references = physical.references.checked_sub(1).ok_or(Error::InvalidValue)?;
    hip.virtual_memory.forget_unused();
    Ok(())
}

fn hipMemMap(hip: &mut Call, pointer: Address, size: usize, offset: usize, handle: PhysicalId, flags: u64) -> Status {
    require(size != 0 && offset == 0 && flags == 0 && (pointer | size).is_multiple_of(GRANULARITY))?;
    let (block, physical) =
        (hip.virtual_memory.block_holding(pointer, size)?, hip.virtual_memory.physical.get(handle)?);
    require(size <= physical.size && !hip.memory.overlaps(pointer, pointer + size))?;
    block.map(pointer, size, &physical.pages)?;
    let origin = Origin::Mapping(handle, vec![hipMemAccessFlagsProtNone; hip.devices.len()]);
    let mapping = Allocation::new(pointer, size, Kind::Device, physical.device, origin);
    hip.memory.insert(mapping);
    hip.virtual_memory.physical.get_mut(handle)?.mappings += 1;
    Ok(())
}

fn hipMemUnmap(hip: &mut Call, pointer: Address, size: usize) -> Status {
    for start in mappings(hip, pointer, size)? {
        let device = hip.memory.at(start)?.device;
        hip.wait_for_device(device)?;
        let mapping = hip.memory.remove(start)?;
        hip.virtual_memory.block_holding(start, mapping.size)?.unmap(start, mapping.size)?;
        if let Origin::Mapping(handle, _) = mapping.origin {
            hip.virtual_memory.physical.get_mut(handle)?.mappings -= 1;
        }
    }
    hip.virtual_memory.forget_unused();
    Ok(())
}

fn hipMemSetAccess(
    hip: &mut Call,
    pointer: Address,
    size: usize,
    grants: In<hipMemAccessDesc>,
    count: usize,
) -> Status {
    let starts = mappings(hip, pointer, size)?;
    require(count != 0)?;
    for index in 0..count {
        let hipMemAccessDesc { location, flags } = grants.at(index)?;
        let device = hip.device_at(location)?;
        require(matches!(
            flags,
            hipMemAccessFlagsProtNone | hipMemAccessFlagsProtRead | hipMemAccessFlagsProtReadWrite
        ))?;
        for &start in &starts {
            if let Origin::Mapping(_, access) = &mut hip.memory.find_mut(start)?.origin {
                access[device] = flags;
            }
        }
    }
    Ok(())
}

fn hipMemGetAccess(hip: &mut Call, flags: Out<u64>, location: In<hipMemLocation>, pointer: Address) -> Status {
    let Origin::Mapping(_, access) = &hip.memory.holding(pointer, 1)?.origin else { return Err(Error::InvalidValue) };
    flags.put(access[hip.device_at(location.get()?)?].into())
}

fn hipMemGetAllocationGranularity(
    hip: &mut Call,
    granularity: Out<usize>,
    properties: In<hipMemAllocationProp>,
    option: u32,
) -> Status {
    device_for(hip, properties.get()?)?;
    require(option <= hipMemAllocationGranularityRecommended)?;
    granularity.put(GRANULARITY)
}

fn hipMemGetAllocationPropertiesFromHandle(
    hip: &mut Call,
    properties: Out<hipMemAllocationProp>,
    handle: PhysicalId,
) -> Status {
    properties.put(hip.virtual_memory.physical.get(handle)?.properties)
}

fn hipMemRetainAllocationHandle(hip: &mut Call, handle: Out<PhysicalId>, pointer: Address) -> Status {
    let Origin::Mapping(id, _) = hip.memory.holding(pointer, 1)?.origin else { return Err(Error::InvalidValue) };
    handle.put(id)?;
    hip.virtual_memory.physical.get_mut(id)?.references += 1;
    Ok(())
}
