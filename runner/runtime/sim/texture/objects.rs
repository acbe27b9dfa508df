//! The runtime-style functions for texture and surface objects.

use crate::runtime::sim::abi::*;
use crate::runtime::sim::device::{MAX_IMAGE_SIDE, MAX_LINEAR_TEXTURE, PITCH_ALIGNMENT};
use crate::runtime::sim::engine::Call;
use crate::runtime::sim::memory::channel_format;

exports! {
    hipCreateTextureObject, hipDestroyTextureObject, hipTexObjectDestroy = hipDestroyTextureObject,
    hipGetTextureObjectResourceDesc, hipGetTextureObjectTextureDesc, hipGetTextureObjectResourceViewDesc,
    hipTexObjectGetResourceViewDesc = hipGetTextureObjectResourceViewDesc, hipCreateSurfaceObject,
    hipDestroySurfaceObject,
}

pub struct Texture {
    pub resource: hipResourceDesc,
    pub sampler: hipTextureDesc,
    view: hipResourceViewDesc,
}

impl hipChannelFormatDesc {
    /// Reads a channel format from the three words that it takes up in the union of a `hipResourceDesc`.
    pub(super) fn from_words([xy, zw, f]: [usize; 3]) -> Self {
        Self { x: xy as i32, y: (xy >> 32) as i32, z: zw as i32, w: (zw >> 32) as i32, f: f as u32 }
    }

    pub(super) fn to_words(self) -> [usize; 3] {
        let pair = |low: i32, high: i32| low.cast_unsigned() as usize | (high.cast_unsigned() as usize) << 32;
        [pair(self.x, self.y), pair(self.z, self.w), self.f as usize]
    }
}

fn check_resource(hip: &Call, resource: hipResourceDesc, sampler: hipTextureDesc) -> Status {
    let [first, xy, zw, f, width, height, pitch] = resource.res;
    let channels = hipChannelFormatDesc::from_words([xy, zw, f]);
    let element = || {
        require(first.is_multiple_of(PITCH_ALIGNMENT))?;
        channel_format(channels).map(|_| channels.element_bytes())
    };
    match resource.resType {
        hipResourceTypeArray => require(hip.arrays.has(ArrayId(first))),
        hipResourceTypeMipmappedArray => require(hip.mipmaps.has(MipmapId(first)) && sampler.normalizedCoords != 0),
        hipResourceTypeLinear => {
            let fits = first != 0 && element().is_ok_and(|element| width / element < MAX_LINEAR_TEXTURE);
            require_or(fits, Error::InvalidChannelDescriptor)?;
            hip.memory.holding(first, width).map(drop)
        }
        hipResourceTypePitch2D => {
            require(width.max(height) <= MAX_IMAGE_SIDE && pitch.is_multiple_of(PITCH_ALIGNMENT))?;
            require(width * element()? <= pitch)?;
            hip.memory.holding(first, pitch.saturating_mul(height)).map(drop)
        }
        _ => Err(Error::InvalidValue),
    }
}

pub(super) fn create(
    hip: &mut Call,
    texture: Out<TextureId>,
    resource: hipResourceDesc,
    sampler: hipTextureDesc,
    view: In<hipResourceViewDesc>,
) -> Status {
    texture.check()?;
    require(view.is_null() || matches!(resource.resType, hipResourceTypeArray | hipResourceTypeMipmappedArray))?;
    check_resource(hip, resource, sampler)?;
    require_or(sampler.maxAnisotropy == 0 && sampler.mipmapLevelBias == 0.0, Error::NotSupported)?;
    texture.put(hip.textures.add(Texture { resource, sampler, view: view.get().unwrap_or_default() }))
}

fn hipCreateTextureObject(
    hip: &mut Call,
    texture: Out<TextureId>,
    resource: In<hipResourceDesc>,
    sampler: In<hipTextureDesc>,
    view: In<hipResourceViewDesc>,
) -> Status {
    require_or(!texture.is_null() && !resource.is_null() && !sampler.is_null(), Error::InvalidChannelDescriptor)?;
    create(hip, texture, resource.get()?, sampler.get()?, view)
}

fn hipDestroyTextureObject(hip: &mut Call, texture: TextureId) -> Status {
    if texture.is_null() { Ok(()) } else { hip.textures.remove(texture).map(drop) }
}

fn hipGetTextureObjectResourceDesc(hip: &mut Call, resource: Out<hipResourceDesc>, texture: TextureId) -> Status {
    resource.put(hip.textures.get(texture)?.resource)
}

fn hipGetTextureObjectTextureDesc(hip: &mut Call, sampler: Out<hipTextureDesc>, texture: TextureId) -> Status {
    sampler.put(hip.textures.get(texture)?.sampler)
}

fn hipGetTextureObjectResourceViewDesc(hip: &mut Call, view: Out<hipResourceViewDesc>, texture: TextureId) -> Status {
    view.put(hip.textures.get(texture)?.view)
}

fn hipCreateSurfaceObject(hip: &mut Call, surface: Out<SurfaceId>, resource: In<hipResourceDesc>) -> Status {
    let resource = resource.get()?;
    require(!surface.is_null() && resource.resType == hipResourceTypeArray)?;
    let flags = hip.arrays.get(ArrayId(resource.res[0]))?.shape.Flags;
    require(flags == 0 || flags & hipArraySurfaceLoadStore != 0)?;
    surface.put(hip.surfaces.add(()))
}

fn hipDestroySurfaceObject(hip: &mut Call, surface: SurfaceId) -> Status {
    if surface.is_null() { Ok(()) } else { hip.surfaces.remove(surface) }
}
