//! Choosing a device, and what can be set on one.

use std::collections::BTreeSet;

use super::TOTAL_MEMORY;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, thread};
use crate::runtime::sim::memory::{Origin, Pool};

exports! {
    hipInit, hipRuntimeGetVersion, hipDriverGetVersion = hipRuntimeGetVersion, hipGetDeviceCount, hipGetDevice,
    hipCtxGetDevice = hipGetDevice, hipSetDevice, hipSetValidDevices, hipDeviceGet, hipDeviceSynchronize,
    hipDeviceReset, hipGetDeviceFlags, hipSetDeviceFlags, hipDeviceGetLimit, hipDeviceSetLimit, hipDeviceGetCacheConfig,
    hipDeviceSetCacheConfig, hipDeviceGetSharedMemConfig, hipDeviceSetSharedMemConfig,
}

/// 7.15.0, in HIP's encoding.
const VERSION: i32 = 7 * 10_000_000 + 15 * 100_000;
const MAX_STACK_SIZE: usize = 128 << 10;

/// A device's pools for one `hipMemAllocationType`.
#[derive(Clone, Copy)]
pub struct PoolChoice {
    pub default: PoolId,
    pub current: PoolId,
}

pub struct Device {
    pub null_stream: StreamId,
    pub pinned_pools: PoolChoice,
    pub managed_pools: PoolChoice,
    /// Counts the bytes that graph nodes allocate on this device.
    pub graph_pool: Pool,
    /// The peers whose memory this device has been given access to.
    pub peers: BTreeSet<usize>,
    pub flags: u32,
    stack_size: usize,
    heap_size: usize,
}

impl Device {
    /// `pinned` and `managed` are its default pools.
    pub fn new(index: usize, null_stream: StreamId, [pinned, managed]: [PoolId; 2]) -> Self {
        Self {
            null_stream,
            pinned_pools: PoolChoice { default: pinned, current: pinned },
            managed_pools: PoolChoice { default: managed, current: managed },
            graph_pool: Pool::exact(index),
            peers: BTreeSet::new(),
            flags: hipDeviceScheduleSpin,
            stack_size: 1 << 10,
            heap_size: 8 << 20,
        }
    }

    pub fn pools(&mut self, allocation_type: u32) -> Result<&mut PoolChoice> {
        match allocation_type {
            hipMemAllocationTypePinned => Ok(&mut self.pinned_pools),
            hipMemAllocationTypeManaged => Ok(&mut self.managed_pools),
            _ => Err(Error::InvalidValue),
        }
    }

    /// The present value of a `hipLimit_t`, and the largest value that it may be set to.
    fn limit(&mut self, limit: u32) -> Result<(&mut usize, usize)> {
        match limit {
            hipLimitStackSize => Ok((&mut self.stack_size, MAX_STACK_SIZE)),
            hipLimitMallocHeapSize => Ok((&mut self.heap_size, TOTAL_MEMORY)),
            _ if limit < hipLimitRange => Err(Error::UnsupportedLimit),
            _ => Err(Error::InvalidValue),
        }
    }
}

fn hipInit(_: &mut Call, flags: u32) -> Status {
    require(flags == 0)
}

fn hipRuntimeGetVersion(_: &mut Call, version: Out<i32>) -> Anyway {
    Anyway(version.put(VERSION))
}

fn hipGetDeviceCount(hip: &mut Call, count: Out<i32>) -> Anyway {
    Anyway(count.put(hip.devices.len() as i32).and(if hip.devices.is_empty() { Err(Error::NoDevice) } else { Ok(()) }))
}

fn hipGetDevice(_: &mut Call, device: Out<i32>) -> Status {
    device.put(thread::device() as i32)
}

fn hipSetDevice(hip: &mut Call, device: i32) -> Status {
    let device = hip.device(device)?;
    thread::with(|thread| (thread.device, thread.chose_device) = (device, true));
    Ok(())
}

/// Makes the first device of the list current, unless the thread has already called `hipSetDevice`.
fn hipSetValidDevices(hip: &mut Call, devices: In<i32>, count: i32) -> Status {
    let count = usize::try_from(count).ok().filter(|&count| count <= hip.devices.len()).ok_or(Error::InvalidValue)?;
    let devices = devices.list(count)?.into_iter().map(|id| hip.device(id)).collect::<Result<Vec<usize>>>()?;
    thread::with(|thread| {
        if !thread.chose_device {
            thread.device = devices.first().copied().unwrap_or(0);
        }
    });
    Ok(())
}

fn hipDeviceGet(hip: &mut Call, device: Out<i32>, ordinal: i32) -> Status {
    device.check()?;
    device.put(hip.device(ordinal)? as i32)
}

fn hipDeviceSynchronize(hip: &mut Call) -> Status {
    hip.forbid_in_any_capture(Error::StreamCaptureUnsupported)?;
    hip.wait_for_device(thread::device())?;
    hip.release_pool_memory();
    Ok(())
}

fn hipDeviceReset(hip: &mut Call) -> Status {
    reset(hip, thread::device())
}

/// Modules and virtual memory outlive a reset, as on AMD.
pub(super) fn reset(hip: &mut Call, device: usize) -> Status {
    let _forgiven = hip.wait_for_device(device);
    hip.fault = Ok(());
    let Device { null_stream, pinned_pools, managed_pools, .. } = hip.devices[device];
    let defaults = [pinned_pools.default, managed_pools.default];
    let streams = hip.streams.iter().filter(|&(id, stream)| stream.device == device && id != null_stream);
    for stream in streams.map(|(id, _)| id).collect::<Vec<_>>() {
        hip.destroy_stream(stream)?;
    }
    let pools = hip.pools.iter().filter(|&(id, pool)| pool.device == device && !defaults.contains(&id));
    for pool in pools.map(|(id, _)| id).collect::<Vec<_>>() {
        hip.pools.remove(pool)?;
    }
    for (id, fresh) in defaults.into_iter().zip(Pool::defaults(device)) {
        *hip.pools.get_mut(id)? = fresh;
    }
    hip.events.retain(|event| event.device != device);
    hip.arrays.retain(|array| array.device != device);
    hip.memory.remove_all(|it| it.device == device && !matches!(it.origin, Origin::Module | Origin::Mapping(..)));
    hip.devices[device] = Device::new(device, null_stream, defaults);
    Ok(())
}

fn hipGetDeviceFlags(hip: &mut Call, flags: Out<u32>) -> Status {
    flags.put(hip.current_device().flags)
}

fn hipSetDeviceFlags(hip: &mut Call, flags: u32) -> Status {
    require(flags & !(hipDeviceScheduleMask | hipDeviceMapHost | hipDeviceLmemResizeToMax) == 0)?;
    require((flags & hipDeviceScheduleMask).count_ones() <= 1)?;
    hip.current_device().flags = flags & hipDeviceScheduleMask;
    Ok(())
}

fn hipDeviceGetLimit(hip: &mut Call, value: Out<usize>, limit: u32) -> Status {
    value.check()?;
    value.put(*hip.current_device().limit(limit)?.0)
}

fn hipDeviceSetLimit(hip: &mut Call, limit: u32, value: usize) -> Status {
    let (limit, most) = hip.current_device().limit(limit)?;
    require(value < most).map(|()| *limit = value)
}

// AMD accepts a cache or bank configuration, and goes on reporting its only one.

fn hipDeviceGetCacheConfig(_: &mut Call, config: Out<u32>) -> Status {
    config.put(hipFuncCachePreferNone)
}

fn hipDeviceSetCacheConfig(hip: &mut Call, config: u32) -> Status {
    require(config <= hipFuncCachePreferEqual)?;
    hip.forbid_in_strict_capture()
}

pub(super) fn hipDeviceGetSharedMemConfig(_: &mut Call, config: Out<u32>) -> Status {
    config.put(hipSharedMemBankSizeFourByte)
}

fn hipDeviceSetSharedMemConfig(hip: &mut Call, config: u32) -> Status {
    require(config <= hipSharedMemBankSizeEightByte)?;
    hip.forbid_in_strict_capture()
}
