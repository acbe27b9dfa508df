//! Copies of a run of bytes.

use super::Issue;
use super::request::issue;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Op};

exports! {
    hipMemcpy, hipMemcpyAsync, hipMemcpyWithStream, hipMemcpyHtoD, hipMemcpyDtoH, hipMemcpyDtoD, hipMemcpyHtoDAsync,
    hipMemcpyDtoHAsync, hipMemcpyDtoDAsync, hipMemcpyPeer, hipMemcpyPeerAsync,
}

pub(super) fn hipMemcpy(hip: &mut Call, dst: Address, src: Address, bytes: usize, kind: u32) -> Status {
    // With no bytes to copy, this and `hipMemcpyWithStream` accept any kind. The other copies still check theirs.
    let kind = if bytes == 0 { hipMemcpyDefault } else { kind };
    issue(hip, Issue::Sync, |hip| hip.check_linear_copy(dst, src, bytes, kind))
}

pub(super) fn hipMemcpyAsync(
    hip: &mut Call,
    dst: Address,
    src: Address,
    bytes: usize,
    kind: u32,
    stream: StreamId,
) -> Status {
    issue(hip, Issue::Async(stream), |hip| hip.check_linear_copy(dst, src, bytes, kind))
}

fn hipMemcpyWithStream(
    hip: &mut Call,
    dst: Address,
    src: Address,
    bytes: usize,
    kind: u32,
    stream: StreamId,
) -> Status {
    let queue = hip.uncaptured(stream)?;
    let kind = if bytes == 0 { hipMemcpyDefault } else { kind };
    hipMemcpyAsync(hip, dst, src, bytes, kind, stream)?;
    hip.drain(queue)
}

fn hipMemcpyHtoD(hip: &mut Call, dst: Address, src: Address, bytes: usize) -> Status {
    hipMemcpy(hip, dst, src, bytes, hipMemcpyHostToDevice)
}

fn hipMemcpyDtoH(hip: &mut Call, dst: Address, src: Address, bytes: usize) -> Status {
    hipMemcpy(hip, dst, src, bytes, hipMemcpyDeviceToHost)
}

fn hipMemcpyDtoD(hip: &mut Call, dst: Address, src: Address, bytes: usize) -> Status {
    hipMemcpy(hip, dst, src, bytes, hipMemcpyDeviceToDevice)
}

fn hipMemcpyHtoDAsync(hip: &mut Call, dst: Address, src: Address, bytes: usize, stream: StreamId) -> Status {
    hipMemcpyAsync(hip, dst, src, bytes, hipMemcpyHostToDevice, stream)
}

fn hipMemcpyDtoHAsync(hip: &mut Call, dst: Address, src: Address, bytes: usize, stream: StreamId) -> Status {
    hipMemcpyAsync(hip, dst, src, bytes, hipMemcpyDeviceToHost, stream)
}

fn hipMemcpyDtoDAsync(hip: &mut Call, dst: Address, src: Address, bytes: usize, stream: StreamId) -> Status {
    hipMemcpyAsync(hip, dst, src, bytes, hipMemcpyDeviceToDevice, stream)
}

/// The host does not wait for the copy, unless the memory asks for that. Later work in the null stream of the
/// destination's device does.
fn hipMemcpyPeer(hip: &mut Call, dst: Address, dst_device: i32, src: Address, src_device: i32, bytes: usize) -> Status {
    hipMemcpyPeerAsync(hip, dst, dst_device, src, src_device, bytes, StreamId::NULL)?;
    if hip.asks_for_wait(dst) && hip.asks_for_wait(src) {
        let own = hip.stream(StreamId::NULL)?;
        return hip.drain(own);
    }
    let Some(device) = hip.memory.find(dst).map(|allocation| allocation.device) else { return Ok(()) };
    let (own, theirs) = (hip.stream(StreamId::NULL)?, hip.devices[device].null_stream);
    let copied = hip.streams.get(own)?.queue.tail();
    hip.enqueue(theirs, Op::Marker, copied).map(drop)
}

fn hipMemcpyPeerAsync(
    hip: &mut Call,
    dst: Address,
    dst_device: i32,
    src: Address,
    src_device: i32,
    bytes: usize,
    stream: StreamId,
) -> Status {
    hip.device(dst_device).and(hip.device(src_device))?;
    hip.uncaptured(stream)?;
    hipMemcpyDtoDAsync(hip, dst, src, bytes, stream)
}
