//! Copies that name an array among their arguments. Offsets and widths are in bytes.

use super::request::{Side, issue, memory_types};
use super::{CheckedCopy, Issue, Request};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Runtime};

exports! {
    hipMemcpy2DToArray, hipMemcpy2DToArrayAsync, hipMemcpy2DFromArray, hipMemcpy2DFromArrayAsync,
    hipMemcpy2DArrayToArray, hipMemcpyToArray, hipMemcpyFromArray, hipMemcpyHtoA, hipMemcpyHtoAAsync, hipMemcpyAtoH,
    hipMemcpyAtoHAsync, hipMemcpyDtoA, hipMemcpyAtoD, hipMemcpyAtoA,
}

/// The source or destination of a rectangle copy, before its `hipMemcpyKind` has said what memory a pointer is in.
#[derive(Clone, Copy)]
enum End {
    Array(ArrayId, usize, usize),
    Pitched(Address, usize),
}

fn check_rectangle(hip: &Runtime, dst: End, src: End, width: usize, height: usize, kind: u32) -> Result<CheckedCopy> {
    let extent = hipExtent { width, height, depth: 1 };
    let side = |end, memory_type| match end {
        End::Array(array, x, y) => {
            let side = Side::array(array, x, y);
            require(hip.arrays.get(array).or(Err(Error::InvalidHandle))?.holds(side.at, extent)).map(|()| side)
        }
        End::Pitched(pointer, pitch) => {
            require(pointer != 0)?;
            require_or(pitch != 0 && pitch >= width, Error::InvalidPitchValue)?;
            Ok(Side::pitched(memory_type, pointer, pitch))
        }
    };
    let (dst_type, src_type) = memory_types(kind)?;
    let src = side(src, src_type)?;
    hip.check_copy(Request { dst: side(dst, dst_type)?, src, extent, kind })
}

fn rectangle(hip: &mut Call, how: Issue, dst: End, src: End, width: usize, height: usize, kind: u32) -> Status {
    issue(hip, how, |hip| check_rectangle(hip, dst, src, width, height, kind))
}

pub(super) fn hipMemcpy2DToArray(
    hip: &mut Call,
    dst: ArrayId,
    x: usize,
    y: usize,
    src: Address,
    pitch: usize,
    width: usize,
    height: usize,
    kind: u32,
) -> Status {
    rectangle(hip, Issue::Sync, End::Array(dst, x, y), End::Pitched(src, pitch), width, height, kind)
}

pub(super) fn hipMemcpy2DToArrayAsync(
    hip: &mut Call,
    dst: ArrayId,
    x: usize,
    y: usize,
    src: Address,
    pitch: usize,
    width: usize,
    height: usize,
    kind: u32,
    stream: StreamId,
) -> Status {
    rectangle(hip, Issue::Async(stream), End::Array(dst, x, y), End::Pitched(src, pitch), width, height, kind)
}

pub(super) fn hipMemcpy2DFromArray(
    hip: &mut Call,
    dst: Address,
    pitch: usize,
    src: ArrayId,
    x: usize,
    y: usize,
    width: usize,
    height: usize,
    kind: u32,
) -> Status {
    rectangle(hip, Issue::Sync, End::Pitched(dst, pitch), End::Array(src, x, y), width, height, kind)
}

pub(super) fn hipMemcpy2DFromArrayAsync(
    hip: &mut Call,
    dst: Address,
    pitch: usize,
    src: ArrayId,
    x: usize,
    y: usize,
    width: usize,
    height: usize,
    kind: u32,
    stream: StreamId,
) -> Status {
    rectangle(hip, Issue::Async(stream), End::Pitched(dst, pitch), End::Array(src, x, y), width, height, kind)
}

fn hipMemcpy2DArrayToArray(
    hip: &mut Call,
    dst: ArrayId,
    dst_x: usize,
    dst_y: usize,
    src: ArrayId,
    src_x: usize,
    src_y: usize,
    width: usize,
    height: usize,
    kind: u32,
) -> Status {
    rectangle(hip, Issue::Sync, End::Array(dst, dst_x, dst_y), End::Array(src, src_x, src_y), width, height, kind)
}

/// Copies a run of bytes that may go on from one of the array's rows into the next ones. `ends` orders the array's
/// end and the pointer's as destination and source.
fn run_of_rows(
    hip: &mut Call,
    (array, mut x, mut y): (ArrayId, usize, usize),
    pointer: Address,
    bytes: usize,
    kind: u32,
    ends: fn(End, End) -> (End, End),
) -> Status {
    let row = hip.arrays.get(array)?.extent().width;
    require(x < row)?;
    let (mut parts, mut done) = (Vec::new(), 0);
    while done < bytes {
        let width = (row - x).min(bytes - done);
        let height = if width == row { (bytes - done) / row } else { 1 };
        let (dst, src) = ends(End::Array(array, x, y), End::Pitched(pointer.wrapping_add(done), width));
        parts.push(check_rectangle(hip, dst, src, width, height, kind)?);
        (x, y, done) = (0, y + height, done + width * height);
    }
    parts.into_iter().try_for_each(|part| issue(hip, Issue::Sync, |_| Ok(part)))
}

fn hipMemcpyToArray(hip: &mut Call, dst: ArrayId, x: usize, y: usize, src: Address, bytes: usize, kind: u32) -> Status {
    run_of_rows(hip, (dst, x, y), src, bytes, kind, |array, pointer| (array, pointer))
}

pub(super) fn hipMemcpyFromArray(
    hip: &mut Call,
    dst: Address,
    src: ArrayId,
    x: usize,
    y: usize,
    bytes: usize,
    kind: u32,
) -> Status {
    run_of_rows(hip, (src, x, y), dst, bytes, kind, |array, pointer| (pointer, array))
}

/// The driver's copies to and from an array's first row.
fn first_row(hip: &mut Call, how: Issue, dst: Side, src: Side, bytes: usize, kind: u32) -> Status {
    issue(hip, how, |hip| {
        require(bytes == 0 || [dst, src].iter().all(|side| side.linear.ptr != 0 || hip.arrays.has(side.array)))?;
        hip.check_copy(Request { dst, src, extent: hipExtent::row(bytes), kind })
    })
}

fn host(pointer: Address) -> Side {
    Side::pitched(hipMemoryTypeHost, pointer, 0)
}

fn device(pointer: Address) -> Side {
    Side::pitched(hipMemoryTypeDevice, pointer, 0)
}

fn hipMemcpyHtoA(hip: &mut Call, dst: ArrayId, offset: usize, src: Address, bytes: usize) -> Status {
    first_row(hip, Issue::Sync, Side::array(dst, offset, 0), host(src), bytes, hipMemcpyHostToDevice)
}

fn hipMemcpyHtoAAsync(
    hip: &mut Call,
    dst: ArrayId,
    offset: usize,
    src: Address,
    bytes: usize,
    stream: StreamId,
) -> Status {
    first_row(hip, Issue::Async(stream), Side::array(dst, offset, 0), host(src), bytes, hipMemcpyHostToDevice)
}

fn hipMemcpyAtoH(hip: &mut Call, dst: Address, src: ArrayId, offset: usize, bytes: usize) -> Status {
    first_row(hip, Issue::Sync, host(dst), Side::array(src, offset, 0), bytes, hipMemcpyDeviceToHost)
}

fn hipMemcpyAtoHAsync(
    hip: &mut Call,
    dst: Address,
    src: ArrayId,
    offset: usize,
    bytes: usize,
    stream: StreamId,
) -> Status {
    first_row(hip, Issue::Async(stream), host(dst), Side::array(src, offset, 0), bytes, hipMemcpyDeviceToHost)
}

fn hipMemcpyDtoA(hip: &mut Call, dst: ArrayId, offset: usize, src: Address, bytes: usize) -> Status {
    first_row(hip, Issue::Sync, Side::array(dst, offset, 0), device(src), bytes, hipMemcpyDeviceToDevice)
}

fn hipMemcpyAtoD(hip: &mut Call, dst: Address, src: ArrayId, offset: usize, bytes: usize) -> Status {
    first_row(hip, Issue::Sync, device(dst), Side::array(src, offset, 0), bytes, hipMemcpyDeviceToDevice)
}

fn hipMemcpyAtoA(hip: &mut Call, dst: ArrayId, dst_x: usize, src: ArrayId, src_x: usize, bytes: usize) -> Status {
    first_row(hip, Issue::Sync, Side::array(dst, dst_x, 0), Side::array(src, src_x, 0), bytes, hipMemcpyDeviceToDevice)
}
