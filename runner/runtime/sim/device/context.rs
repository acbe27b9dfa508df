//! Contexts. As on AMD, a device has one, and several of these functions are not supported.

use super::state::{hipDeviceGetSharedMemConfig, reset};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, thread};

exports! {
    hipCtxCreate, hipCtxDestroy, hipCtxPushCurrent, hipCtxPopCurrent, hipCtxSetCurrent, hipCtxGetCurrent,
    hipCtxGetSharedMemConfig = hipDeviceGetSharedMemConfig, hipCtxSetCacheConfig, hipCtxSynchronize,
    hipCtxGetApiVersion,
    hipCtxGetFlags = unsupported::<Out<u32>>, hipCtxGetCacheConfig = unsupported::<Out<u32>>,
    hipCtxSetSharedMemConfig = unsupported::<u32>, hipDevicePrimaryCtxRetain, hipDevicePrimaryCtxRelease,
    hipDevicePrimaryCtxReset, hipDevicePrimaryCtxGetState, hipDevicePrimaryCtxSetFlags,
}

const FIRST_CONTEXT: usize = 0x5000_0000_0000;

pub fn context_of(device: usize) -> ContextId {
    ContextId(FIRST_CONTEXT + device * 16)
}

fn device_of(hip: &Call, context: ContextId) -> Result<usize> {
    (0..hip.devices.len()).find(|&device| context_of(device) == context).ok_or(ContextId::UNKNOWN)
}

/// Takes the top context off the thread's stack, and makes the one below it current.
fn pop_if(wanted: impl FnOnce(&mut usize) -> bool) -> Option<usize> {
    thread::with(|thread| {
        let popped = thread.contexts.pop_if(wanted)?;
        thread.device = thread.contexts.last().copied().unwrap_or(thread.device);
        Some(popped)
    })
}

fn hipCtxCreate(hip: &mut Call, context: Out<ContextId>, flags: u32, device: i32) -> Status {
    let device = hip.device(device).or(Err(Error::InvalidValue))?;
    context.put(context_of(device))?;
    hip.devices[device].flags = flags;
    hipCtxPushCurrent(hip, context_of(device))
}

fn hipCtxDestroy(hip: &mut Call, context: ContextId) -> Status {
    let device = device_of(hip, context).or(Err(Error::InvalidValue))?;
    pop_if(|top| *top == device);
    Ok(())
}

fn hipCtxPushCurrent(hip: &mut Call, context: ContextId) -> Status {
    let device = device_of(hip, context)?;
    thread::with(|thread| {
        thread.device = device;
        thread.contexts.push(device);
    });
    Ok(())
}

fn hipCtxPopCurrent(_: &mut Call, context: Out<ContextId>) -> Status {
    context.offer(context_of(pop_if(|_| true).ok_or(Error::InvalidContext)?));
    Ok(())
}

fn hipCtxSetCurrent(hip: &mut Call, context: ContextId) -> Status {
    if !context.is_null() {
        device_of(hip, context)?;
    }
    thread::with(|thread| thread.contexts.pop());
    if context.is_null() { Ok(()) } else { hipCtxPushCurrent(hip, context) }
}

fn hipCtxGetCurrent(_: &mut Call, context: Out<ContextId>) -> Status {
    context.put(context_of(thread::device()))
}

fn unsupported<T>(_: &mut Call, _: T) -> Status {
    Err(Error::NotSupported)
}

fn hipCtxSetCacheConfig(_: &mut Call, config: u32) -> Status {
    require(config <= hipFuncCachePreferEqual).and(Err(Error::NotSupported))
}

fn hipCtxSynchronize(_: &mut Call) -> Status {
    Err(Error::NotSupported)
}

fn hipCtxGetApiVersion(_: &mut Call, _: ContextId, _: Out<u32>) -> Status {
    Err(Error::NotSupported)
}

fn hipDevicePrimaryCtxRetain(hip: &mut Call, context: Out<ContextId>, device: i32) -> Status {
    context.put(context_of(hip.device(device)?))
}

fn hipDevicePrimaryCtxRelease(hip: &mut Call, device: i32) -> Status {
    hip.device(device).map(drop)
}

fn hipDevicePrimaryCtxReset(hip: &mut Call, device: i32) -> Status {
    let device = hip.device(device)?;
    reset(hip, device)
}

fn hipDevicePrimaryCtxGetState(hip: &mut Call, device: i32, flags: Out<u32>, is_active: Out<i32>) -> Status {
    hip.device(device)?;
    flags.offer(0);
    is_active.offer(1);
    Ok(())
}

fn hipDevicePrimaryCtxSetFlags(hip: &mut Call, device: i32, _flags: u32) -> Status {
    hip.device(device).and(Err(Error::ContextAlreadyInUse))
}
