//! The driver-style texture functions, which take the same descriptions as the runtime's in other structs.

use super::objects::create;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::Call;
use crate::runtime::sim::memory::{channel_format, channels_of};

exports! { hipTexObjectCreate, hipTexObjectGetResourceDesc, hipTexObjectGetTextureDesc }

fn is_linear(resource_type: u32) -> bool {
    matches!(resource_type, hipResourceTypeLinear | hipResourceTypePitch2D)
}

fn hipTexObjectCreate(
    hip: &mut Call,
    texture: Out<TextureId>,
    resource: In<HIP_RESOURCE_DESC>,
    sampler: In<HIP_TEXTURE_DESC>,
    view: In<hipResourceViewDesc>,
) -> Status {
    let (HIP_RESOURCE_DESC { resType, res: [first, format, width, height, pitch, ..], flags }, given) =
        (resource.get()?, sampler.get()?);
    require(flags == 0)?;
    // A format that names nothing has no channels, which `create` refuses with the code for that type of resource.
    let channels = channels_of(format as u32, (format >> 32) as u32).ok().filter(|_| is_linear(resType));
    let [xy, zw, f] = channels.map_or([0; 3], hipChannelFormatDesc::to_words);
    let has = |flag| given.flags & flag != 0;
    let sampler = hipTextureDesc {
        addressMode: given.addressMode,
        filterMode: given.filterMode,
        readMode: if has(HIP_TRSF_READ_AS_INTEGER) { hipReadModeElementType } else { hipReadModeNormalizedFloat },
        sRGB: has(HIP_TRSF_SRGB).into(),
        borderColor: given.borderColor,
        normalizedCoords: has(HIP_TRSF_NORMALIZED_COORDINATES).into(),
        maxAnisotropy: given.maxAnisotropy,
        mipmapFilterMode: given.mipmapFilterMode,
        mipmapLevelBias: given.mipmapLevelBias,
        minMipmapLevelClamp: given.minMipmapLevelClamp,
        maxMipmapLevelClamp: given.maxMipmapLevelClamp,
    };
    create(hip, texture, hipResourceDesc { resType, res: [first, xy, zw, f, width, height, pitch] }, sampler, view)
}

fn hipTexObjectGetResourceDesc(hip: &mut Call, resource: Out<HIP_RESOURCE_DESC>, texture: TextureId) -> Status {
    let hipResourceDesc { resType, res: [first, xy, zw, f, width, height, pitch] } =
        hip.textures.get(texture)?.resource;
    let (format, count) =
        if is_linear(resType) { channel_format(hipChannelFormatDesc::from_words([xy, zw, f]))? } else { (0, 0) };
    let mut res = [0; 16];
    res[..5].copy_from_slice(&[first, format as usize | (count as usize) << 32, width, height, pitch]);
    resource.put(HIP_RESOURCE_DESC { resType, res, flags: 0 })
}

fn hipTexObjectGetTextureDesc(hip: &mut Call, sampler: Out<HIP_TEXTURE_DESC>, texture: TextureId) -> Status {
    let kept = hip.textures.get(texture)?.sampler;
    let flag = |is_set, flag| if is_set { flag } else { 0 };
    sampler.put(HIP_TEXTURE_DESC {
        addressMode: kept.addressMode,
        filterMode: kept.filterMode,
        flags: flag(kept.readMode == hipReadModeElementType, HIP_TRSF_READ_AS_INTEGER)
            | flag(kept.sRGB != 0, HIP_TRSF_SRGB)
            | flag(kept.normalizedCoords != 0, HIP_TRSF_NORMALIZED_COORDINATES),
        maxAnisotropy: kept.maxAnisotropy,
        mipmapFilterMode: kept.mipmapFilterMode,
        mipmapLevelBias: kept.mipmapLevelBias,
        minMipmapLevelClamp: kept.minMipmapLevelClamp,
        maxMipmapLevelClamp: kept.maxMipmapLevelClamp,
        borderColor: kept.borderColor,
        reserved: [0; 12],
    })
}
