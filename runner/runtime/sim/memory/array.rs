//! Arrays and mipmapped arrays. Their elements lie packed, row after row.

use crate::runtime::sim::abi::*;
use crate::runtime::sim::device::{MAX_IMAGE_LAYERS, MAX_IMAGE_SIDE};
use crate::runtime::sim::engine::{Block, Call, Window, thread};

exports! {
    hipMallocArray, hipMalloc3DArray, hipArrayCreate, hipArray3DCreate, hipFreeArray, hipArrayDestroy = hipFreeArray,
    hipArrayGetInfo, hipArrayGetDescriptor, hipArray3DGetDescriptor, hipGetChannelDesc, hipCreateChannelDesc,
    hipMallocMipmappedArray, hipMipmappedArrayCreate, hipFreeMipmappedArray,
    hipMipmappedArrayDestroy = hipFreeMipmappedArray, hipGetMipmappedArrayLevel,
    hipMipmappedArrayGetLevel = hipGetMipmappedArrayLevel,
}

/// Each `hipArray_Format`, with its kind of channel and the bits in one.
const FORMATS: [(u32, u32, i32); 8] = [
    (HIP_AD_FORMAT_UNSIGNED_INT8, hipChannelFormatKindUnsigned, 8),
    (HIP_AD_FORMAT_UNSIGNED_INT16, hipChannelFormatKindUnsigned, 16),
    (HIP_AD_FORMAT_UNSIGNED_INT32, hipChannelFormatKindUnsigned, 32),
    (HIP_AD_FORMAT_SIGNED_INT8, hipChannelFormatKindSigned, 8),
    (HIP_AD_FORMAT_SIGNED_INT16, hipChannelFormatKindSigned, 16),
    (HIP_AD_FORMAT_SIGNED_INT32, hipChannelFormatKindSigned, 32),
    (HIP_AD_FORMAT_HALF, hipChannelFormatKindFloat, 16),
    (HIP_AD_FORMAT_FLOAT, hipChannelFormatKindFloat, 32),
];

pub struct Array {
    pub device: usize,
    pub shape: HIP_ARRAY3D_DESCRIPTOR,
    pub channels: hipChannelFormatDesc,
    block: Block,
    is_mipmap_level: bool,
}

pub struct Mipmap {
    levels: Vec<ArrayId>,
}

impl hipChannelFormatDesc {
    pub fn element_bytes(self) -> usize {
        [self.x, self.y, self.z, self.w].iter().map(|bits| bits.unsigned_abs() as usize).sum::<usize>() / 8
    }
}

impl Array {
    /// The array's size, with the width in bytes, and 1 for a dimension that it does not have.
    pub fn extent(&self) -> hipExtent {
        extent_of(self.shape, self.channels)
    }

    /// Whether a box, whose `x` and width are in bytes, lies within it.
    pub fn holds(&self, at: hipPos, extent: hipExtent) -> bool {
        let whole = self.extent();
        at.x.saturating_add(extent.width) <= whole.width
            && at.y.saturating_add(extent.height) <= whole.height
            && at.z.saturating_add(extent.depth) <= whole.depth
    }

    pub fn window(&self) -> Window {
        let extent = self.extent();
        Window { start: self.block.start(), pitch: extent.width, slice_pitch: extent.width * extent.height }
    }

    pub fn bytes(&self) -> usize {
        self.window().span(self.extent())
    }
}

fn extent_of(shape: HIP_ARRAY3D_DESCRIPTOR, channels: hipChannelFormatDesc) -> hipExtent {
    hipExtent { width: shape.Width * channels.element_bytes(), height: shape.Height.max(1), depth: shape.Depth.max(1) }
}

/// The runtime's description of the driver's format and count of channels.
pub fn channels_of(format: u32, count: u32) -> Result<hipChannelFormatDesc> {
    let &(_, f, bits) = FORMATS.iter().find(|known| known.0 == format).ok_or(Error::InvalidValue)?;
    require(matches!(count, 1 | 2 | 4))?;
    let channel = |index| if index < count { bits } else { 0 };
    Ok(hipChannelFormatDesc { x: bits, y: channel(1), z: channel(2), w: channel(3), f })
}

/// The reverse of `channels_of`.
pub fn channel_format(channels: hipChannelFormatDesc) -> Result<(u32, u32)> {
    let known = FORMATS.iter().find(|&&(_, kind, bits)| (kind, bits) == (channels.f, channels.x));
    let count = match [channels.y, channels.z, channels.w] {
        [0, 0, 0] => 1,
        rest if rest == [channels.x, 0, 0] => 2,
        rest if rest == [channels.x; 3] => 4,
        _ => return Err(Error::InvalidValue),
    };
    Ok((known.ok_or(Error::InvalidValue)?.0, count))
}

fn shape_of(channels: In<hipChannelFormatDesc>, extent: hipExtent, Flags: u32) -> Result<HIP_ARRAY3D_DESCRIPTOR> {
    let (Format, NumChannels) = channel_format(channels.get()?)?;
    let hipExtent { width: Width, height: Height, depth: Depth } = extent;
    Ok(HIP_ARRAY3D_DESCRIPTOR { Width, Height, Depth, Format, NumChannels, Flags })
}

fn make(hip: &mut Call, shape: HIP_ARRAY3D_DESCRIPTOR, is_mipmap_level: bool) -> Result<Array> {
    hip.forbid_in_strict_capture()?;
    let channels = channels_of(shape.Format, shape.NumChannels)?;
    let HIP_ARRAY3D_DESCRIPTOR { Width, Height, Depth, Flags, .. } = shape;
    require(Flags & !(hipArrayLayered | hipArraySurfaceLoadStore | hipArrayTextureGather) == 0)?;
    require(Flags & hipArrayTextureGather == 0 || Height != 0 && Depth == 0)?;
    require(if Flags & hipArrayLayered != 0 { Depth != 0 } else { Depth == 0 || Height != 0 })?;
    require((1..=MAX_IMAGE_SIDE).contains(&Width) && Height <= MAX_IMAGE_SIDE && Depth <= MAX_IMAGE_LAYERS)?;
    let (device, extent) = (thread::device(), extent_of(shape, channels));
    let block = hip.device_block(device, extent.width * extent.height * extent.depth)?;
    Ok(Array { device, shape, channels, block, is_mipmap_level })
}

fn create(hip: &mut Call, array: Out<ArrayId>, shape: HIP_ARRAY3D_DESCRIPTOR) -> Status {
    array.check()?;
    let made = make(hip, shape, false)?;
    array.put(hip.arrays.add(made))
}

fn hipMallocArray(
    hip: &mut Call,
    array: Out<ArrayId>,
    channels: In<hipChannelFormatDesc>,
    width: usize,
    height: usize,
    flags: u32,
) -> Status {
    hipMalloc3DArray(hip, array, channels, hipExtent { width, height, depth: 0 }, flags)
}

fn hipMalloc3DArray(
    hip: &mut Call,
    array: Out<ArrayId>,
    channels: In<hipChannelFormatDesc>,
    extent: hipExtent,
    flags: u32,
) -> Status {
    create(hip, array, shape_of(channels, extent, flags)?)
}

fn hipArrayCreate(hip: &mut Call, array: Out<ArrayId>, shape: In<HIP_ARRAY_DESCRIPTOR>) -> Status {
    let HIP_ARRAY_DESCRIPTOR { Width, Height, Format, NumChannels } = shape.get()?;
    create(hip, array, HIP_ARRAY3D_DESCRIPTOR { Width, Height, Depth: 0, Format, NumChannels, Flags: 0 })
}

fn hipArray3DCreate(hip: &mut Call, array: Out<ArrayId>, shape: In<HIP_ARRAY3D_DESCRIPTOR>) -> Status {
    create(hip, array, shape.get()?)
}

fn hipFreeArray(hip: &mut Call, array: ArrayId) -> Status {
    hip.forbid_in_strict_capture()?;
    require(!array.is_null())?;
    let &Array { device, is_mipmap_level, .. } = hip.arrays.get(array).or(Err(Error::ContextIsDestroyed))?;
    require(!is_mipmap_level)?;
    hip.wait_for_device(device)?;
    hip.arrays.remove(array).map(drop)
}

fn described(hip: &mut Call, array: ArrayId) -> Result<&Array> {
    hip.forbid_in_strict_capture()?;
    hip.arrays.get(array).or(Err(Error::InvalidHandle))
}

fn hipArrayGetInfo(
    hip: &mut Call,
    channels: Out<hipChannelFormatDesc>,
    extent: Out<hipExtent>,
    flags: Out<u32>,
    array: ArrayId,
) -> Status {
    let array = described(hip, array)?;
    channels.offer(array.channels);
    extent.offer(hipExtent { width: array.shape.Width, height: array.shape.Height, depth: array.shape.Depth });
    flags.offer(array.shape.Flags);
    Ok(())
}

fn hipArrayGetDescriptor(hip: &mut Call, shape: Out<HIP_ARRAY_DESCRIPTOR>, array: ArrayId) -> Status {
    let HIP_ARRAY3D_DESCRIPTOR { Width, Height, Format, NumChannels, .. } = described(hip, array)?.shape;
    shape.put(HIP_ARRAY_DESCRIPTOR { Width, Height, Format, NumChannels })
}

fn hipArray3DGetDescriptor(hip: &mut Call, shape: Out<HIP_ARRAY3D_DESCRIPTOR>, array: ArrayId) -> Status {
    shape.put(described(hip, array)?.shape)
}

fn hipGetChannelDesc(hip: &mut Call, channels: Out<hipChannelFormatDesc>, array: ArrayId) -> Status {
    channels.check()?;
    channels.put(hip.arrays.get(array).or(Err(Error::InvalidHandle))?.channels)
}

fn hipCreateChannelDesc(_: &mut Call, x: i32, y: i32, z: i32, w: i32, f: u32) -> Plain<hipChannelFormatDesc> {
    Plain(hipChannelFormatDesc { x, y, z, w, f })
}

fn create_mipmap(hip: &mut Call, mipmap: Out<MipmapId>, shape: HIP_ARRAY3D_DESCRIPTOR, levels: u32) -> Status {
    mipmap.check()?;
    let longest = shape.Width.max(shape.Height).max(shape.Depth);
    require(longest.checked_ilog2().is_some_and(|halvings| levels <= halvings + 1))?;
    let level = |level: u32| {
        let halved = |side: usize| (side >> level).max(side.min(1));
        let Depth = if shape.Flags & hipArrayLayered != 0 { shape.Depth } else { halved(shape.Depth) };
        let shape = HIP_ARRAY3D_DESCRIPTOR { Width: halved(shape.Width), Height: halved(shape.Height), Depth, ..shape };
        make(hip, shape, true)
    };
    let arrays = (0..levels.max(1)).map(level).collect::<Result<Vec<Array>>>()?;
    let levels = arrays.into_iter().map(|array| hip.arrays.add(array)).collect();
    mipmap.put(hip.mipmaps.add(Mipmap { levels }))
}

fn hipMallocMipmappedArray(
    hip: &mut Call,
    mipmap: Out<MipmapId>,
    channels: In<hipChannelFormatDesc>,
    extent: hipExtent,
    levels: u32,
    flags: u32,
) -> Status {
    create_mipmap(hip, mipmap, shape_of(channels, extent, flags)?, levels)
}

fn hipMipmappedArrayCreate(
    hip: &mut Call,
    mipmap: Out<MipmapId>,
    shape: In<HIP_ARRAY3D_DESCRIPTOR>,
    levels: u32,
) -> Status {
    create_mipmap(hip, mipmap, shape.get()?, levels)
}

fn hipFreeMipmappedArray(hip: &mut Call, mipmap: MipmapId) -> Status {
    hip.forbid_in_strict_capture()?;
    for level in hip.mipmaps.remove(mipmap)?.levels {
        let device = hip.arrays.get(level)?.device;
        hip.wait_for_device(device)?;
        hip.arrays.remove(level)?;
    }
    Ok(())
}

fn hipGetMipmappedArrayLevel(hip: &mut Call, array: Out<ArrayId>, mipmap: MipmapId, level: u32) -> Status {
    array.check()?;
    let levels = &hip.mipmaps.get(mipmap).or(Err(Error::InvalidHandle))?.levels;
    array.put(*levels.get(level as usize).ok_or(Error::InvalidValue)?)
}
