//! One description for every copy, and its checks.

use super::Issue;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Runtime, Transfer, Window};
use crate::runtime::sim::graph::Action;
use crate::runtime::sim::memory::{Access, Kind};

/// The source or the destination of a copy. `at.x` is in bytes.
#[derive(Clone, Copy, Default)]
pub struct Side {
    pub memory_type: u32,
    /// A pitch of 0 means packed rows, and a `ysize` of 0 packed slices.
    pub linear: hipPitchedPtr,
    pub array: ArrayId,
    pub at: hipPos,
}

/// A copy as its caller described it, not yet checked. The extent's width is in bytes.
#[derive(Clone, Copy, Default)]
pub struct Request {
    pub dst: Side,
    pub src: Side,
    pub extent: hipExtent,
    pub kind: u32,
}

/// The kind of memory that a source or destination is in, and its device. `None` for pageable memory.
pub type Place = Option<(Kind, usize)>;

#[derive(Clone, Copy, Default)]
pub struct CheckedCopy {
    pub request: Request,
    pub transfer: Transfer,
    pub dst: Place,
    pub src: Place,
}

impl Side {
    pub fn pitched(memory_type: u32, ptr: Address, pitch: usize) -> Self {
        Self { memory_type, linear: hipPitchedPtr { ptr, pitch, xsize: 0, ysize: 0 }, ..Self::default() }
    }

    pub fn array(array: ArrayId, x: usize, y: usize) -> Self {
        Self { memory_type: hipMemoryTypeArray, array, at: hipPos { x, y, z: 0 }, ..Self::default() }
    }
}

/// The memory types of the destination and of the source that a `hipMemcpyKind` claims.
pub fn memory_types(kind: u32) -> Result<(u32, u32)> {
    match kind {
        hipMemcpyHostToHost => Ok((hipMemoryTypeHost, hipMemoryTypeHost)),
        hipMemcpyHostToDevice => Ok((hipMemoryTypeDevice, hipMemoryTypeHost)),
        hipMemcpyDeviceToHost => Ok((hipMemoryTypeHost, hipMemoryTypeDevice)),
        hipMemcpyDeviceToDevice | hipMemcpyDeviceToDeviceNoCU => Ok((hipMemoryTypeDevice, hipMemoryTypeDevice)),
        hipMemcpyDefault => Ok((hipMemoryTypeUnified, hipMemoryTypeUnified)),
        _ => Err(Error::InvalidMemcpyDirection),
    }
}

impl Window {
    fn moved(self, to: hipPos) -> Self {
        let offset = self.slice_pitch.saturating_mul(to.z).saturating_add(self.pitch.saturating_mul(to.y));
        Self { start: self.start.saturating_add(offset).saturating_add(to.x), ..self }
    }
}

impl Runtime {
    pub fn check_copy(&self, request: Request) -> Result<CheckedCopy> {
        let extent = request.extent;
        if extent.is_empty() {
            return Ok(CheckedCopy { request, ..CheckedCopy::default() });
        }
        let (src_window, src) = self.locate(request.src, extent, Access::Read)?;
        let (dst_window, dst) = self.locate(request.dst, extent, Access::Write)?;
        Ok(CheckedCopy { request, transfer: Transfer { dst: dst_window, src: src_window, extent }, dst, src })
    }

    /// Checks a copy of a run of bytes. AMD takes the direction from the pointers, and refuses a `kind` only if it says
    /// that pageable memory is on the device.
    pub fn check_linear_copy(&self, dst: Address, src: Address, bytes: usize, kind: u32) -> Result<CheckedCopy> {
        require(bytes == 0 || dst != 0 && src != 0)?;
        memory_types(kind)?;
        let side = |pointer| Side::pitched(hipMemoryTypeUnified, pointer, 0);
        let copy = self.check_copy(Request { dst: side(dst), src: side(src), extent: hipExtent::row(bytes), kind })?;
        let is_possible = match kind {
            hipMemcpyHostToHost | hipMemcpyDefault => true,
            hipMemcpyHostToDevice => copy.dst.is_some(),
            hipMemcpyDeviceToHost => copy.src.is_some(),
            _ => copy.dst.is_some() || copy.src.is_some(),
        };
        require(bytes == 0 || is_possible).map(|()| copy)
    }

    /// Whether the pointer's allocation has been given `HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS`.
    pub(super) fn asks_for_wait(&self, pointer: Address) -> bool {
        self.memory.find(pointer).is_some_and(|allocation| allocation.sync_memops)
    }

    fn locate(&self, side: Side, extent: hipExtent, access: Access) -> Result<(Window, Place)> {
        if side.memory_type == hipMemoryTypeArray {
            let array = self.arrays.get(side.array)?;
            let element = array.channels.element_bytes();
            // AMD rounds down to whole elements; the simulator would then have to copy less than was asked.
            require(side.at.x.is_multiple_of(element) && extent.width.is_multiple_of(element))?;
            require(array.holds(side.at, extent))?;
            return Ok((array.window().moved(side.at), Some((Kind::Device, array.device))));
        }
        require(matches!(side.memory_type, hipMemoryTypeHost | hipMemoryTypeDevice | hipMemoryTypeUnified))?;
        let hipPitchedPtr { ptr, pitch, ysize, .. } = side.linear;
        let rows = if pitch == 0 || ysize == 0 { extent.height } else { ysize };
        let pitch = if pitch == 0 { extent.width } else { pitch };
        require(pitch >= extent.width && rows >= extent.height)?;
        let window = Window { start: ptr, pitch, slice_pitch: pitch.saturating_mul(rows) }.moved(side.at);
        let allocation = self.memory.reach(ptr, (window.start - ptr).saturating_add(window.span(extent)), access)?;
        require(allocation.is_some() || side.memory_type != hipMemoryTypeDevice)?;
        Ok((window, allocation.map(|allocation| (allocation.kind, allocation.device))))
    }
}

impl CheckedCopy {
    pub fn touches_pageable_memory(&self) -> bool {
        self.dst.is_none() || self.src.is_none()
    }

    /// A copy to or from pageable memory is never asynchronous, nor is a rectangle or box that goes from host to host.
    /// One between buffers of a device is synchronous only if both ask for that.
    fn blocks(&self, hip: &Runtime, issue: Issue) -> bool {
        let sides = [self.request.dst, self.request.src];
        let is_within_device = sides.iter().all(|side| side.array.is_null())
            && self.dst == self.src
            && matches!(self.dst, Some((Kind::Device, _)));
        let asks_for_wait = || sides.iter().all(|side| hip.asks_for_wait(side.linear.ptr));
        self.touches_pageable_memory()
            || sides.iter().all(|side| side.memory_type == hipMemoryTypeHost)
            || issue == Issue::Sync && (!is_within_device || asks_for_wait())
    }
}

/// Checks the stream, then the copy, and submits it unless it is empty.
pub(super) fn issue(hip: &mut Call, how: Issue, check: impl FnOnce(&Runtime) -> Result<CheckedCopy>) -> Status {
    let target = how.target(hip)?;
    let copy = check(hip)?;
    if copy.request.extent.is_empty() {
        return Ok(());
    }
    let blocks = copy.blocks(hip, how);
    hip.submit(target, Action::Copy(Box::new(copy)), blocks)
}
