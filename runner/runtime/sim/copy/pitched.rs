//! Copies of rectangles and boxes, in the runtime's style and the driver's.

use super::request::{Side, issue, memory_types};
use super::{CheckedCopy, Issue, Request};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::device::MAX_PITCH;
use crate::runtime::sim::engine::{Call, Runtime};

exports! {
    hipMemcpy2D, hipMemcpy2DAsync, hipMemcpyParam2D, hipDrvMemcpy2DUnaligned = hipMemcpyParam2D, hipMemcpyParam2DAsync,
    hipMemcpy3D, hipMemcpy3DAsync, hipDrvMemcpy3D, hipDrvMemcpy3DAsync, hipMemcpy3DPeer, hipMemcpy3DPeerAsync,
}

impl Side {
    /// A source or destination from the fields of a driver-style struct, such as `HIP_MEMCPY3D`.
    fn driver(memory_type: u32, [host, device]: [Address; 2], array: ArrayId, pitch: usize, at: hipPos) -> Self {
        let pointer = if memory_type == hipMemoryTypeHost { host } else { device };
        let array = if memory_type == hipMemoryTypeArray { array } else { ArrayId::default() };
        let pointer = if memory_type == hipMemoryTypeArray { 0 } else { pointer };
        Self { array, at, ..Self::pitched(memory_type, pointer, pitch) }
    }

    /// The host pointer and the device pointer of a driver-style struct. One of the two is null.
    fn pointers(self) -> (Address, Address) {
        if self.memory_type == hipMemoryTypeHost { (self.linear.ptr, 0) } else { (0, self.linear.ptr) }
    }
}

impl Request {
    fn between(dst: Side, src: Side, extent: hipExtent) -> Self {
        let kind = match (dst.memory_type, src.memory_type) {
            (hipMemoryTypeUnified, _) | (_, hipMemoryTypeUnified) => hipMemcpyDefault,
            (hipMemoryTypeHost, hipMemoryTypeHost) => hipMemcpyHostToHost,
            (hipMemoryTypeHost, _) => hipMemcpyDeviceToHost,
            (_, hipMemoryTypeHost) => hipMemcpyHostToDevice,
            _ => hipMemcpyDeviceToDevice,
        };
        Self { dst, src, extent, kind }
    }
}

impl From<hip_Memcpy2D> for Request {
    fn from(p: hip_Memcpy2D) -> Self {
        let (to, from) = (hipPos { x: p.dstXInBytes, y: p.dstY, z: 0 }, hipPos { x: p.srcXInBytes, y: p.srcY, z: 0 });
        Self::between(
            Side::driver(p.dstMemoryType, [p.dstHost, p.dstDevice], p.dstArray, p.dstPitch, to),
            Side::driver(p.srcMemoryType, [p.srcHost, p.srcDevice], p.srcArray, p.srcPitch, from),
            hipExtent { width: p.WidthInBytes, height: p.Height, depth: 1 },
        )
    }
}

impl From<HIP_MEMCPY3D> for Request {
    fn from(p: HIP_MEMCPY3D) -> Self {
        let to = hipPos { x: p.dstXInBytes, y: p.dstY, z: p.dstZ };
        let from = hipPos { x: p.srcXInBytes, y: p.srcY, z: p.srcZ };
        let mut dst = Side::driver(p.dstMemoryType, [p.dstHost, p.dstDevice], p.dstArray, p.dstPitch, to);
        let mut src = Side::driver(p.srcMemoryType, [p.srcHost, p.srcDevice], p.srcArray, p.srcPitch, from);
        (dst.linear.ysize, src.linear.ysize) = (p.dstHeight, p.srcHeight);
        Self::between(dst, src, hipExtent { width: p.WidthInBytes, height: p.Height, depth: p.Depth })
    }
}

impl From<Request> for HIP_MEMCPY3D {
    fn from(Request { dst, src, extent, .. }: Request) -> Self {
        let ((dstHost, dstDevice), (srcHost, srcDevice)) = (dst.pointers(), src.pointers());
        Self {
            srcXInBytes: src.at.x,
            srcY: src.at.y,
            srcZ: src.at.z,
            srcLOD: 0,
            srcMemoryType: src.memory_type,
            srcHost,
            srcDevice,
            srcArray: src.array,
            srcPitch: src.linear.pitch,
            srcHeight: src.linear.ysize,
            dstXInBytes: dst.at.x,
            dstY: dst.at.y,
            dstZ: dst.at.z,
            dstLOD: 0,
            dstMemoryType: dst.memory_type,
            dstHost,
            dstDevice,
            dstArray: dst.array,
            dstPitch: dst.linear.pitch,
            dstHeight: dst.linear.ysize,
            WidthInBytes: extent.width,
            Height: extent.height,
            Depth: extent.depth,
        }
    }
}

impl Runtime {
    /// The size in bytes of one unit of x: an array's element, or 1 if the copy has no array.
    pub(super) fn unit(&self, array: ArrayId) -> Result<usize> {
        if array.is_null() { Ok(1) } else { self.arrays.get(array).map(|array| array.channels.element_bytes()) }
    }

    pub fn check_3d_copy(&self, p: hipMemcpy3DParms) -> Result<CheckedCopy> {
        require(p.srcArray.is_null() != (p.srcPtr.ptr == 0) && p.dstArray.is_null() != (p.dstPtr.ptr == 0))?;
        let (dst_unit, src_unit) = (self.unit(p.dstArray)?, self.unit(p.srcArray)?);
        require(p.dstArray.is_null() || p.srcArray.is_null() || dst_unit == src_unit)?;
        require_or(p.srcPtr.pitch >= p.srcPtr.xsize && p.dstPtr.pitch >= p.dstPtr.xsize, Error::InvalidPitchValue)?;
        require(p.srcPtr.pitch.max(p.dstPtr.pitch) < MAX_PITCH)?;
        if p.dstArray.is_null() && p.srcArray.is_null() {
            let fits = |at: hipPos, linear: hipPitchedPtr| at.x.saturating_add(p.extent.width) <= linear.pitch;
            require(fits(p.dstPos, p.dstPtr) && fits(p.srcPos, p.srcPtr))?;
        }
        let (dst_type, src_type) = memory_types(p.kind)?;
        let side = |memory_type, array: ArrayId, linear, at: hipPos, unit| Side {
            memory_type: if array.is_null() { memory_type } else { hipMemoryTypeArray },
            linear,
            array,
            at: hipPos { x: at.x.saturating_mul(unit), ..at },
        };
        self.check_copy(Request {
            dst: side(dst_type, p.dstArray, p.dstPtr, p.dstPos, dst_unit),
            src: side(src_type, p.srcArray, p.srcPtr, p.srcPos, src_unit),
            extent: hipExtent { width: p.extent.width.saturating_mul(dst_unit.max(src_unit)), ..p.extent },
            kind: p.kind,
        })
    }

    /// The reverse of `check_3d_copy`.
    pub fn describe_3d_copy(&self, Request { dst, src, extent, kind }: Request) -> Result<hipMemcpy3DParms> {
        let (dst_unit, src_unit) = (self.unit(dst.array)?, self.unit(src.array)?);
        Ok(hipMemcpy3DParms {
            srcArray: src.array,
            srcPos: hipPos { x: src.at.x / src_unit, ..src.at },
            srcPtr: src.linear,
            dstArray: dst.array,
            dstPos: hipPos { x: dst.at.x / dst_unit, ..dst.at },
            dstPtr: dst.linear,
            extent: hipExtent { width: extent.width / dst_unit.max(src_unit), ..extent },
            kind,
        })
    }

    fn check_2d_copy(
        &self,
        dst: (Address, usize),
        src: (Address, usize),
        size: [usize; 2],
        kind: u32,
    ) -> Result<CheckedCopy> {
        let (dst_type, src_type) = memory_types(kind)?;
        let extent = hipExtent { width: size[0], height: size[1], depth: 1 };
        require_or(extent.is_empty() || extent.width <= dst.1.min(src.1), Error::InvalidPitchValue)?;
        let (dst, src) = (Side::pitched(dst_type, dst.0, dst.1), Side::pitched(src_type, src.0, src.1));
        self.check_copy(Request { dst, src, extent, kind })
    }

    fn check_peer_copy(&self, p: hipMemcpy3DPeerParms) -> Result<CheckedCopy> {
        self.device(p.srcDevice).and(self.device(p.dstDevice))?;
        let hipMemcpy3DPeerParms { srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, extent, .. } = p;
        let kind = hipMemcpyDeviceToDevice;
        self.check_3d_copy(hipMemcpy3DParms { srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, extent, kind })
    }
}

pub(super) fn hipMemcpy2D(
    hip: &mut Call,
    dst: Address,
    dpitch: usize,
    src: Address,
    spitch: usize,
    width: usize,
    height: usize,
    kind: u32,
) -> Status {
    issue(hip, Issue::Sync, |hip| hip.check_2d_copy((dst, dpitch), (src, spitch), [width, height], kind))
}

pub(super) fn hipMemcpy2DAsync(
    hip: &mut Call,
    dst: Address,
    dpitch: usize,
    src: Address,
    spitch: usize,
    width: usize,
    height: usize,
    kind: u32,
    stream: StreamId,
) -> Status {
    issue(hip, Issue::Async(stream), |hip| hip.check_2d_copy((dst, dpitch), (src, spitch), [width, height], kind))
}

fn hipMemcpyParam2D(hip: &mut Call, copy: In<hip_Memcpy2D>) -> Status {
    issue(hip, Issue::Sync, |hip| hip.check_copy(copy.get()?.into()))
}

fn hipMemcpyParam2DAsync(hip: &mut Call, copy: In<hip_Memcpy2D>, stream: StreamId) -> Status {
    issue(hip, Issue::Async(stream), |hip| hip.check_copy(copy.get()?.into()))
}

pub(super) fn hipMemcpy3D(hip: &mut Call, copy: In<hipMemcpy3DParms>) -> Status {
    issue(hip, Issue::Sync, |hip| hip.check_3d_copy(copy.get()?))
}

pub(super) fn hipMemcpy3DAsync(hip: &mut Call, copy: In<hipMemcpy3DParms>, stream: StreamId) -> Status {
    issue(hip, Issue::Async(stream), |hip| hip.check_3d_copy(copy.get()?))
}

fn hipDrvMemcpy3D(hip: &mut Call, copy: In<HIP_MEMCPY3D>) -> Status {
    issue(hip, Issue::Sync, |hip| hip.check_copy(copy.get()?.into()))
}

fn hipDrvMemcpy3DAsync(hip: &mut Call, copy: In<HIP_MEMCPY3D>, stream: StreamId) -> Status {
    issue(hip, Issue::Async(stream), |hip| hip.check_copy(copy.get()?.into()))
}

fn hipMemcpy3DPeer(hip: &mut Call, copy: In<hipMemcpy3DPeerParms>) -> Status {
    issue(hip, Issue::Sync, |hip| hip.check_peer_copy(copy.get()?))
}

fn hipMemcpy3DPeerAsync(hip: &mut Call, copy: In<hipMemcpy3DPeerParms>, stream: StreamId) -> Status {
    hip.uncaptured(stream)?;
    issue(hip, Issue::Async(stream), |hip| hip.check_peer_copy(copy.get()?))
}
