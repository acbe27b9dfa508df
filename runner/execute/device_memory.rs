//! Obtains the device memory that does not come from `hipMalloc`: that of pools, and of mappings.

use super::Executor;
use super::buffers::map;
use super::checks::Spare;
use super::device::{own, stored};
use super::live::Live;
use super::marshal::Passed;
use crate::catalog::{Function, Vendor, Version};
use crate::language::plan::{Flow, Reason, Value};
use crate::language::spec::expr::MemoryKind;

const PINNED_ALLOCATION: i128 = 1;
const ON_A_DEVICE: i128 = 1;
const READ_WRITE: i128 = 3;
const MINIMUM_GRANULARITY: i128 = 0;
/// The first release of AMD's that can map a part of a reserved range.
const MAPS_PARTS: Version = Version::new(6, 2);

/// Where to ask for reserved ranges, so that none lies where an earlier one did.
///
/// HIP 6.3 lets go of a freed range on another thread, and then loses any new range at the same address.
#[derive(Debug)]
pub(super) struct FreshAddresses(u64);

impl Default for FreshAddresses {
    /// Far from where Linux puts a process's own mappings.
    fn default() -> Self {
        FreshAddresses(1 << 45)
    }
}

impl FreshAddresses {
    fn take(&mut self, bytes: usize) -> u64 {
        let start = self.0;
        self.0 += (bytes as u64 + 1).next_multiple_of(4 << 20);
        start
    }
}

/// How many bytes of a `seamed` buffer lie before its seam: about half, and as round a number as the size allows, up to
/// the 256 to which `hipMalloc` aligns. That is then the alignment of the buffer's start.
fn bytes_before_seam(size: usize) -> usize {
    if size < 2 {
        return 0;
    }
    let alignment = (1usize << (size / 2).ilog2()).clamp(8, 256).min(1 << (size - 1).ilog2());
    ((size + alignment) / 2 / alignment * alignment).max(alignment)
}

fn location(device: u32) -> Value {
    map([("type", Value::Int(ON_A_DEVICE)), ("id", Value::Int(device.into()))])
}

impl Live<'_> {
    /// Gives the address of a `pooled` buffer, which any stream may use at once.
    pub(super) fn allocate_from_pool(&mut self, size: usize) -> Flow<u64> {
        if size == 0 {
            return Ok(0);
        }
        let (device, size) = (self.thread.device, Passed::Int(size as i128));
        self.on_private_stream(device, |live, stream| {
            if !live.case.ledger.is_capturing() {
                return live.created(own!(hipMallocAsync), &[size, stream]);
            }
            // HIP 7.2 refuses `hipMallocAsync` beside a capture, even to a thread whose mode is relaxed.
            let pool = live.created(own!(hipDeviceGetMemPool), &[Passed::Int(device.into())])?;
            live.created(own!(hipMallocFromPoolAsync), &[size, Passed::Address(pool), stream])
        })
    }

    /// Gives the address of a `mapped` or `seamed` buffer.
    pub(super) fn allocate_mappings(&mut self, kind: MemoryKind, size: usize) -> Flow<(u64, Spare)> {
        let (identity, is_seamed) = (self.executor.runtime.identity(), kind == MemoryKind::Seamed);
        let is_amd = identity.vendor() == Vendor::Amd;
        if is_seamed && is_amd && identity.release < MAPS_PARTS {
            return Err(Reason::Skip(format!("seamed memory needs HIP {MAPS_PARTS}")).into());
        }
        if size == 0 {
            return Ok((0, Spare::default()));
        }
        let properties = map([("type", Value::Int(PINNED_ALLOCATION)), ("location", location(self.thread.device))]);
        let properties = self.typed(properties, "hipMemAllocationProp*")?;
        let grants = self.grants()?;
        self.beside_captures(|live| {
            let zero = || Passed::Int(0);
            let minimum = [properties.clone(), Passed::Int(MINIMUM_GRANULARITY)];
            let granule = live.created(own!(hipMemGetAllocationGranularity), &minimum)? as usize;
            let before_seam = if is_seamed { bytes_before_seam(size) } else { 0 };
            // Two mappings have one length, since HIP 7.2 refuses access to a range of unlike ones.
            let each = before_seam.max(size - before_seam).checked_next_multiple_of(granule);
            let each =
                each.ok_or_else(|| Reason::Broken(format!("the runtime maps in granules of {granule} bytes")))?;
            let total = if is_seamed { each.saturating_mul(2) } else { each };
            let wanted = Passed::Address(if is_amd { live.executor.fresh_addresses.take(total) } else { 0 });
            let (each_bytes, total_bytes) = (Passed::Int(each as i128), Passed::Int(total as i128));
            let range = live.created(own!(hipMemAddressReserve), &[total_bytes.clone(), zero(), wanted, zero()])?;
            for offset in (0..total).step_by(each) {
                let handle = live.created(own!(hipMemCreate), &[each_bytes.clone(), properties.clone(), zero()])?;
                let at = Passed::Address(range.wrapping_add(offset as u64));
                live.demand(own!(hipMemMap), &[at, each_bytes.clone(), zero(), Passed::Address(handle), zero()])?;
            }
            let count = Passed::Int(grants.len() as i128);
            let grants = live.typed(Value::List(grants.into()), "hipMemAccessDesc*")?;
            live.demand(own!(hipMemSetAccess), &[Passed::Address(range), total_bytes, grants, count])?;
            let before = if is_seamed { each - before_seam } else { 0 };
            Ok((range.wrapping_add(before as u64), Spare { before, after: total - before - size }))
        })
    }

    /// Access to a mapping for the current device, and for each other of the case's that can reach that one.
    fn grants(&mut self) -> Flow<Vec<Value>> {
        let (owner, mut devices) = (self.thread.device, vec![self.thread.device]);
        let visible = self.visible_devices();
        let Executor { facts, runtime, .. } = &mut *self.executor;
        for other in visible {
            if other != owner && facts.can_reach(runtime, other, owner)? {
                devices.push(other);
            }
        }
        let grant = |device| map([("location", location(device)), ("flags", Value::Int(READ_WRITE))]);
        Ok(devices.into_iter().map(grant).collect())
    }

    /// Calls a function whose first parameter is an output of one word, and gives that word.
    fn created(&mut self, function: &'static Function, rest: &[Passed]) -> Flow<u64> {
        let output = self.case.arena.keep(&[0; 8]);
        self.demand(function, &[&[Passed::Block(output)], rest].concat())?;
        Ok(stored(&self.case.arena.block(output).read()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seam_is_inside_near_the_middle_and_aligned() {
        for size in (2..5000).chain([(128 << 20) + 1, (4 << 30) + 13]) {
            let before = bytes_before_seam(size);
            assert!((1..size).contains(&before) && before.abs_diff(size / 2) <= (size / 4).clamp(4, 128), "{size}");
            let alignment = [(512, 256), (9, 8), (5, 4), (3, 2), (2, 1)].iter().find(|(least, _)| size >= *least);
            assert_eq!(before % alignment.unwrap().1, 0, "{size}");
        }
    }
}
