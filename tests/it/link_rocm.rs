//! The `link-rocm` feature. `hip-runtime-sys` holds bindings of HIP 5.4 that others made, which makes it an
//! independent witness for the catalog. What HIP has changed since is left out.

use std::fs;
use std::mem::offset_of;

use hip_runtime_sys as sys;
use hipspec::for_tests::catalog::{self, Type};

use crate::support::{Finish, Scratch, faulty_library, hipspec, prerequisite};

/// Asserts each struct's size, alignment and fields' offsets. The bindings add `_` to a name that Rust reserves.
macro_rules! same_layouts {
    ($($name:ident: $($field:ident)*;)*) => {$(
        let Some(Type::Record(record)) = catalog::type_named(stringify!($name)) else {
            panic!("the catalog has no struct {}", stringify!($name));
        };
        assert_eq!((record.size, record.align), (size_of::<sys::$name>(), align_of::<sys::$name>()), "{}", record.name);
        $(
            let name = stringify!($field).trim_end_matches('_');
            let offset = record.field(name).map(|field| field.offset);
            assert_eq!(offset, Some(offset_of!(sys::$name, $field)), "{}.{name}", record.name);
        )*
    )*};
}

macro_rules! same_values {
    ($($of:ident: $($name:ident)*;)*) => {$($(
        let value = catalog::constant(stringify!($name)).map(|constant| constant.value);
        assert_eq!(value, Some(sys::$of::$name as i128), "{}", stringify!($name));
    )*)*};
}

#[test]
fn the_bindings_agree_with_the_catalog() {
    same_layouts! {
        dim3: x y z;
        hipExtent: width height depth;
        hipPos: x y z;
        hipPitchedPtr: ptr pitch xsize ysize;
        hipChannelFormatDesc: x y z w f;
        HIP_ARRAY_DESCRIPTOR: Width Height Format NumChannels;
        HIP_ARRAY3D_DESCRIPTOR: Width Height Depth Format NumChannels Flags;
        hip_Memcpy2D: srcXInBytes srcY srcMemoryType srcHost srcDevice srcArray srcPitch
            dstXInBytes dstY dstMemoryType dstHost dstDevice dstArray dstPitch WidthInBytes Height;
        hipMemcpy3DParms: srcArray srcPos srcPtr dstArray dstPos dstPtr extent kind;
        hipPointerAttribute_t: device devicePointer hostPointer isManaged allocationFlags;
        hipMemLocation: type_ id;
        hipMemAccessDesc: location flags;
        hipMemPoolProps: allocType handleTypes location win32SecurityAttributes;
        hipMemAllocationProp: type_ requestedHandleType location win32HandleMetaData allocFlags;
        hipHostNodeParams: fn_ userData;
        hipKernelNodeParams: blockDim extra func gridDim kernelParams sharedMemBytes;
        hipMemsetParams: dst elementSize height pitch value width;
        hipAccessPolicyWindow: base_ptr hitProp hitRatio missProp num_bytes;
        hipFuncAttributes: binaryVersion cacheModeCA constSizeBytes localSizeBytes maxDynamicSharedSizeBytes
            maxThreadsPerBlock numRegs preferredShmemCarveout ptxVersion sharedSizeBytes;
        hipLaunchParams: func gridDim blockDim args sharedMem stream;
        hipResourceDesc: resType res;
        hipResourceViewDesc: format width height depth firstMipmapLevel lastMipmapLevel firstLayer lastLayer;
        hipTextureDesc: addressMode filterMode readMode sRGB borderColor normalizedCoords maxAnisotropy
            mipmapFilterMode mipmapLevelBias minMipmapLevelClamp maxMipmapLevelClamp;
        HIP_RESOURCE_DESC: resType res flags;
        HIP_TEXTURE_DESC: addressMode filterMode flags maxAnisotropy mipmapFilterMode borderColor;
        hipIpcMemHandle_t: reserved;
        hipUUID: bytes;
    }
    same_values! {
        hipError_t: hipSuccess hipErrorInvalidValue hipErrorOutOfMemory hipErrorInvalidPitchValue hipErrorInvalidDevice
            hipErrorInvalidMemcpyDirection hipErrorInvalidHandle hipErrorNotReady hipErrorNotSupported hipErrorUnknown;
        hipMemcpyKind: hipMemcpyHostToHost hipMemcpyHostToDevice hipMemcpyDeviceToHost hipMemcpyDeviceToDevice
            hipMemcpyDefault;
        hipStreamCaptureMode: hipStreamCaptureModeGlobal hipStreamCaptureModeThreadLocal hipStreamCaptureModeRelaxed;
        hipGraphNodeType: hipGraphNodeTypeKernel hipGraphNodeTypeMemcpy hipGraphNodeTypeMemset hipGraphNodeTypeHost;
        hipDeviceAttribute_t: hipDeviceAttributeWarpSize hipDeviceAttributeMaxPitch hipDeviceAttributeImageSupport;
    }
}

#[test]
#[ignore = "needs AMD's runtime and the stand-in driver"]
fn a_spec_runs_on_the_linked_runtime_with_no_search() {
    // A search would find this one first.
    let decoy = Scratch::new();
    decoy.write("lib/libamdhip64.so", fs::read(faulty_library()).unwrap());
    let mut command = hipspec(["run", "--backend", "amd", "specs/memory/hipMemcpy2DAsync.yaml"]);
    command.env("ROCM_PATH", decoy.path()).env("LD_PRELOAD", prerequisite("HIPSPEC_TEST_STANDIN"));
    let ran = command.env("LD_LIBRARY_PATH", prerequisite("HIPSPEC_TEST_ROCM").join("lib")).results();
    ran.process.exits(0);
    assert!(ran.saved.is_complete().run.runtime.stand_in);
    assert_eq!(ran.saved.run.runtime.library.as_deref(), Some("libamdhip64.so.6"));
}
