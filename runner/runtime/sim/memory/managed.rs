//! Managed memory. Nothing migrates: advice and prefetches are remembered for each page, and reported back.

use super::{Allocation, Kind};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, PAGE};

exports! {
    hipMallocManaged, hipMemAdvise, hipMemAdvise_v2, hipMemPrefetchAsync, hipMemPrefetchAsync_v2,
    hipMemPrefetchBatchAsync, hipMemRangeGetAttribute, hipMemRangeGetAttributes, hipStreamAttachMemAsync,
}

#[derive(Clone, Default)]
pub struct PageAdvice {
    read_mostly: bool,
    coarse_grained: bool,
    preferred: Option<i32>,
    last_prefetch: Option<i32>,
    accessed_by: Vec<i32>,
}

/// The pages of a range of managed memory.
fn pages(hip: &mut Call, pointer: Address, bytes: usize) -> Result<&mut [PageAdvice]> {
    require(bytes != 0 && hip.memory.holding(pointer, bytes)?.kind == Kind::Managed)?;
    let allocation = hip.memory.find_mut(pointer)?;
    allocation.advice.resize(allocation.size.div_ceil(PAGE), PageAdvice::default());
    let offset = pointer - allocation.base;
    Ok(&mut allocation.advice[offset / PAGE..(offset + bytes).div_ceil(PAGE)])
}

fn check_processor(hip: &Call, id: i32) -> Status {
    if id == hipCpuDeviceId { Ok(()) } else { hip.device(id).map(drop) }
}

fn processor_at(location: hipMemLocation) -> Result<i32> {
    match location.type_ {
        hipMemLocationTypeDevice => require_or(location.id >= 0, Error::InvalidDevice).map(|()| location.id),
        hipMemLocationTypeHost | hipMemLocationTypeHostNuma | hipMemLocationTypeHostNumaCurrent => Ok(hipCpuDeviceId),
        _ => Err(Error::InvalidValue),
    }
}

fn hipMallocManaged(hip: &mut Call, pointer: Out<Address>, bytes: usize, flags: u32) -> Status {
    require(bytes != 0 && matches!(flags, hipMemAttachGlobal | hipMemAttachHost))?;
    hip.allocate(pointer, bytes, Kind::Managed, 0)
}

fn ignores_processor(advice: u32) -> bool {
    matches!(advice, hipMemAdviseSetReadMostly | hipMemAdviseUnsetReadMostly)
}

fn hipMemAdvise(hip: &mut Call, pointer: Address, bytes: usize, advice: u32, device: i32) -> Status {
    hip.forbid_in_strict_capture()?;
    if !ignores_processor(advice) {
        check_processor(hip, device)?;
    }
    for page in pages(hip, pointer, bytes)? {
        match advice {
            hipMemAdviseSetReadMostly => page.read_mostly = true,
            hipMemAdviseUnsetReadMostly => page.read_mostly = false,
            hipMemAdviseSetPreferredLocation => page.preferred = Some(device),
            hipMemAdviseUnsetPreferredLocation => page.preferred = None,
            hipMemAdviseSetAccessedBy if page.accessed_by.contains(&device) => {}
            hipMemAdviseSetAccessedBy => page.accessed_by.push(device),
            hipMemAdviseUnsetAccessedBy => page.accessed_by.retain(|&other| other != device),
            hipMemAdviseSetCoarseGrain => page.coarse_grained = true,
            hipMemAdviseUnsetCoarseGrain => page.coarse_grained = false,
            _ => return Err(Error::InvalidValue),
        }
    }
    Ok(())
}

fn hipMemAdvise_v2(hip: &mut Call, pointer: Address, bytes: usize, advice: u32, location: hipMemLocation) -> Status {
    let device = if ignores_processor(advice) { 0 } else { processor_at(location)? };
    hipMemAdvise(hip, pointer, bytes, advice, device)
}

fn hipMemPrefetchAsync(hip: &mut Call, pointer: Address, bytes: usize, device: i32, stream: StreamId) -> Status {
    hip.forbid_in_strict_capture()?;
    require(pointer != 0 && bytes != 0)?;
    let kind = hip.memory.find(pointer).map(|allocation| allocation.kind);
    if kind.is_some() {
        hip.memory.holding(pointer, bytes)?;
    }
    check_processor(hip, device)?;
    require_or(kind.is_some() || device == hipCpuDeviceId, Error::NotSupported)?;
    hip.target(stream)?;
    if kind == Some(Kind::Managed) {
        pages(hip, pointer, bytes)?.iter_mut().for_each(|page| page.last_prefetch = Some(device));
    }
    Ok(())
}

fn hipMemPrefetchAsync_v2(
    hip: &mut Call,
    pointer: Address,
    bytes: usize,
    location: hipMemLocation,
    flags: u32,
    stream: StreamId,
) -> Status {
    require(flags == 0)?;
    hipMemPrefetchAsync(hip, pointer, bytes, processor_at(location)?, stream)
}

/// Each location takes the ranges from its index in `firsts` up to the next location's.
fn hipMemPrefetchBatchAsync(
    hip: &mut Call,
    pointers: In<Address>,
    sizes: In<usize>,
    count: usize,
    locations: In<hipMemLocation>,
    firsts: In<usize>,
    location_count: usize,
    flags: u64,
    stream: StreamId,
) -> Status {
    hip.forbid_in_strict_capture()?;
    require((1..=count).contains(&location_count) && flags == 0 && !stream.is_null())?;
    let firsts = firsts.list(location_count)?;
    require(firsts[0] == 0 && firsts.is_sorted_by(|a, b| a < b) && firsts[location_count - 1] < count)?;
    let mut moves = Vec::new();
    for index in 0..count {
        let location = locations.at(firsts.partition_point(|&first| first <= index) - 1)?;
        let processor = processor_at(location).and_then(|id| check_processor(hip, id).map(|()| id));
        let (pointer, bytes) = (pointers.at(index)?, sizes.at(index)?);
        pages(hip, pointer, bytes)?;
        moves.push((pointer, bytes, processor.or(Err(Error::InvalidValue))?));
    }
    moves.into_iter().try_for_each(|(pointer, bytes, to)| hipMemPrefetchAsync(hip, pointer, bytes, to, stream))
}

/// The answer to `ask`, if every page gives the same one.
fn unanimous<T: PartialEq>(pages: &[PageAdvice], ask: impl Fn(&PageAdvice) -> T) -> Option<T> {
    pages.first().map(&ask).filter(|first| pages.iter().all(|page| ask(page) == *first))
}

/// The coherency of memory that takes no advice, which the flags of its allocation decide.
fn coherency_of(allocation: &Allocation) -> u32 {
    let is_fine = match allocation.kind {
        Kind::Device => matches!(allocation.flags, hipDeviceMallocFinegrained | hipDeviceMallocUncached),
        Kind::Pinned => allocation.flags & hipHostMallocNonCoherent == 0,
        Kind::Registered | Kind::Managed => true,
    };
    if is_fine { hipMemRangeCoherencyModeFineGrain } else { hipMemRangeCoherencyModeCoarseGrain }
}

fn hipMemRangeGetAttribute(
    hip: &mut Call,
    data: Out<i32>,
    room: usize,
    attribute: u32,
    pointer: Address,
    bytes: usize,
) -> Status {
    let allocation = hip.memory.holding(pointer, bytes)?;
    if attribute == hipMemRangeAttributeCoherencyMode && allocation.kind != Kind::Managed {
        require(bytes != 0 && room == size_of::<i32>())?;
        return data.put(coherency_of(allocation).cast_signed());
    }
    let pages = &*pages(hip, pointer, bytes)?;
    let place = |ask: fn(&PageAdvice) -> Option<i32>| unanimous(pages, ask).flatten().unwrap_or(hipInvalidDeviceId);
    if attribute == hipMemRangeAttributeAccessedBy {
        require(room != 0 && room.is_multiple_of(size_of::<i32>()))?;
        let mut ids = pages[0].accessed_by.clone();
        ids.retain(|id| pages.iter().all(|page| page.accessed_by.contains(id)));
        ids.sort_by_key(|id| id.cast_unsigned());
        let id = |index| ids.get(index).copied().unwrap_or(hipInvalidDeviceId);
        return (0..room / size_of::<i32>()).try_for_each(|index| data.put_at(index, id(index)));
    }
    require(room == size_of::<i32>())?;
    data.put(match attribute {
        hipMemRangeAttributeReadMostly => pages.iter().all(|page| page.read_mostly).into(),
        hipMemRangeAttributePreferredLocation => place(|page| page.preferred),
        hipMemRangeAttributeLastPrefetchLocation => place(|page| page.last_prefetch),
        hipMemRangeAttributeCoherencyMode => match unanimous(pages, |page| page.coarse_grained) {
            Some(false) => hipMemRangeCoherencyModeFineGrain,
            Some(true) => hipMemRangeCoherencyModeCoarseGrain,
            None => hipMemRangeCoherencyModeIndeterminate,
        }
        .cast_signed(),
        _ => return Err(Error::InvalidValue),
    })
}

fn hipMemRangeGetAttributes(
    hip: &mut Call,
    data: In<Out<i32>>,
    rooms: In<usize>,
    attributes: In<u32>,
    count: usize,
    pointer: Address,
    bytes: usize,
) -> Status {
    require(count != 0)?;
    (0..count).try_for_each(|index| {
        hipMemRangeGetAttribute(hip, data.at(index)?, rooms.at(index)?, attributes.at(index)?, pointer, bytes)
    })
}

fn hipStreamAttachMemAsync(hip: &mut Call, stream: StreamId, pointer: Address, bytes: usize, flags: u32) -> Status {
    hip.stream(stream)?;
    require(
        matches!(flags, hipMemAttachGlobal | hipMemAttachHost) || flags == hipMemAttachSingle && !stream.is_null(),
    )?;
    let allocation = hip.memory.holding(pointer, 1)?;
    require(matches!(allocation.kind, Kind::Device | Kind::Registered) || bytes == 0 || bytes == allocation.size)
}
