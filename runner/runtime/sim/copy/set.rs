//! Setting memory to a value.

use super::Issue;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Fill, Runtime, Window};
use crate::runtime::sim::graph::Action;
use crate::runtime::sim::memory::{Access, Kind};

exports! {
    hipMemset, hipMemsetAsync, hipMemset2D, hipMemset2DAsync, hipMemset3D, hipMemset3DAsync,
    hipMemsetD8 = hipMemsetD::<u8>, hipMemsetD8Async = hipMemsetDAsync::<u8>,
    hipMemsetD16 = hipMemsetD::<u16>, hipMemsetD16Async = hipMemsetDAsync::<u16>,
    hipMemsetD32 = hipMemsetD::<u32>, hipMemsetD32Async = hipMemsetDAsync::<u32>,
    hipMemsetD2D8 = hipMemsetD2D::<u8>, hipMemsetD2D8Async = hipMemsetD2DAsync::<u8>,
    hipMemsetD2D16 = hipMemsetD2D::<u16>, hipMemsetD2D16Async = hipMemsetD2DAsync::<u16>,
    hipMemsetD2D32 = hipMemsetD2D::<u32>, hipMemsetD2D32Async = hipMemsetD2DAsync::<u32>,
}

#[derive(Clone, Copy)]
pub struct CheckedSet {
    pub params: hipMemsetParams,
    pub fill: Fill,
    pub device: usize,
    /// Whether even the synchronous functions return at once. They do if `dst` is the start of a device allocation
    /// that has not been given `HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS`.
    is_always_async: bool,
}

impl Runtime {
    /// Checks a set of `depth` slices, each `slice_rows` apart. None of its sides may be 0.
    pub fn check_set(&self, params: hipMemsetParams, depth: usize, slice_rows: usize) -> Result<CheckedSet> {
        let hipMemsetParams { dst, elementSize, height, pitch, value, width } = params;
        require(matches!(elementSize, 1 | 2 | 4))?;
        let element = elementSize as usize;
        require(dst.is_multiple_of(element))?;
        let extent = hipExtent { width: width.saturating_mul(element), height, depth };
        require(!extent.is_empty() && (depth == 1 || slice_rows >= height))?;
        require(pitch >= extent.width || height == 1 && depth == 1)?;
        let window = Window { start: dst, pitch, slice_pitch: pitch.saturating_mul(slice_rows) };
        let allocation = self.memory.reach(dst, window.span(extent), Access::Write)?.ok_or(Error::InvalidValue)?;
        Ok(CheckedSet {
            params,
            fill: Fill { dst: window, extent, value, element },
            device: allocation.device,
            is_always_async: allocation.kind == Kind::Device && allocation.base == dst && !allocation.sync_memops,
        })
    }
}

fn set_box<T: Into<u32>>(hip: &mut Call, how: Issue, dst: hipPitchedPtr, value: T, extent: hipExtent) -> Status {
    let target = how.target(hip)?;
    if extent.is_empty() {
        return Ok(());
    }
    require(dst.xsize <= dst.pitch)?;
    let (elementSize, hipExtent { width, height, depth }) = (size_of::<T>() as u32, extent);
    let params = hipMemsetParams { dst: dst.ptr, elementSize, height, pitch: dst.pitch, value: value.into(), width };
    let set = hip.check_set(params, depth, dst.ysize)?;
    hip.submit(target, Action::Set(set), how == Issue::Sync && !set.is_always_async)
}

fn set_run<T: Into<u32>>(hip: &mut Call, how: Issue, ptr: Address, value: T, count: usize) -> Status {
    set_box(hip, how, hipPitchedPtr { ptr, ..Default::default() }, value, hipExtent::row(count))
}

fn set_rectangle<T: Into<u32>>(
    hip: &mut Call,
    how: Issue,
    ptr: Address,
    pitch: usize,
    value: T,
    width: usize,
    height: usize,
) -> Status {
    require(height == 0 || pitch >= width.saturating_mul(size_of::<T>()))?;
    set_box(
        hip,
        how,
        hipPitchedPtr { ptr, pitch, xsize: width, ysize: height },
        value,
        hipExtent { width, height, depth: 1 },
    )
}

pub(super) fn hipMemset(hip: &mut Call, dst: Address, value: i32, bytes: usize) -> Status {
    set_run(hip, Issue::Sync, dst, value as u8, bytes)
}

pub(super) fn hipMemsetAsync(hip: &mut Call, dst: Address, value: i32, bytes: usize, stream: StreamId) -> Status {
    set_run(hip, Issue::Async(stream), dst, value as u8, bytes)
}

pub(super) fn hipMemset2D(
    hip: &mut Call,
    dst: Address,
    pitch: usize,
    value: i32,
    width: usize,
    height: usize,
) -> Status {
    set_rectangle(hip, Issue::Sync, dst, pitch, value as u8, width, height)
}

pub(super) fn hipMemset2DAsync(
    hip: &mut Call,
    dst: Address,
    pitch: usize,
    value: i32,
    width: usize,
    height: usize,
    stream: StreamId,
) -> Status {
    set_rectangle(hip, Issue::Async(stream), dst, pitch, value as u8, width, height)
}

pub(super) fn hipMemset3D(hip: &mut Call, dst: hipPitchedPtr, value: i32, extent: hipExtent) -> Status {
    set_box(hip, Issue::Sync, dst, value as u8, extent)
}

pub(super) fn hipMemset3DAsync(
    hip: &mut Call,
    dst: hipPitchedPtr,
    value: i32,
    extent: hipExtent,
    stream: StreamId,
) -> Status {
    set_box(hip, Issue::Async(stream), dst, value as u8, extent)
}

// The driver's functions, for elements of each size. Counts and widths are in elements.

fn hipMemsetD<T: Into<u32>>(hip: &mut Call, dst: Address, value: T, count: usize) -> Status {
    set_run(hip, Issue::Sync, dst, value, count)
}

fn hipMemsetDAsync<T: Into<u32>>(hip: &mut Call, dst: Address, value: T, count: usize, stream: StreamId) -> Status {
    set_run(hip, Issue::Async(stream), dst, value, count)
}

fn hipMemsetD2D<T: Into<u32>>(
    hip: &mut Call,
    dst: Address,
    pitch: usize,
    value: T,
    width: usize,
    height: usize,
) -> Status {
    set_rectangle(hip, Issue::Sync, dst, pitch, value, width, height)
}

fn hipMemsetD2DAsync<T: Into<u32>>(
    hip: &mut Call,
    dst: Address,
    pitch: usize,
    value: T,
    width: usize,
    height: usize,
    stream: StreamId,
) -> Status {
    set_rectangle(hip, Issue::Async(stream), dst, pitch, value, width, height)
}
