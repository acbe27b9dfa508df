//! HIP's structs, under HIP's names. A test holds each size and offset against the catalog.
//!
//! A union stands here as an array of words. A name that Rust reserves has a trailing underscore.

use super::{Address, ArrayId, ContextId, HostFunction, In, NodeId, StreamId};

/// A struct's name and size, and the name, offset and size of each field.
#[cfg(test)]
pub type Layout = (&'static str, usize, &'static [(&'static str, usize, usize)]);

macro_rules! records {
    ($($name:ident { $($field:ident: $type:ty),* $(,)? })*) => {
        $(
            #[derive(Clone, Copy, Debug)]
            #[repr(C)]
            pub struct $name {
                $(pub $field: $type,)*
            }

            impl Default for $name {
                fn default() -> Self {
                    // SAFETY: every field is made of numbers and nullable pointers, for which zero is a value.
                    unsafe { std::mem::zeroed() }
                }
            }
        )*

        #[cfg(test)]
        pub const LAYOUTS: &[Layout] = &[$((
            stringify!($name),
            size_of::<$name>(),
            &[$((stringify!($field), std::mem::offset_of!($name, $field), size_of::<$type>())),*],
        )),*];
    };
}

records! {
    dim3 { x: u32, y: u32, z: u32 }
    hipPos { x: usize, y: usize, z: usize }
    hipExtent { width: usize, height: usize, depth: usize }
    hipPitchedPtr { ptr: Address, pitch: usize, xsize: usize, ysize: usize }
    hipMemLocation { type_: u32, id: i32 }

    hipChannelFormatDesc { x: i32, y: i32, z: i32, w: i32, f: u32 }
    HIP_ARRAY_DESCRIPTOR { Width: usize, Height: usize, Format: u32, NumChannels: u32 }
    HIP_ARRAY3D_DESCRIPTOR { Width: usize, Height: usize, Depth: usize, Format: u32, NumChannels: u32, Flags: u32 }

    hip_Memcpy2D {
        srcXInBytes: usize, srcY: usize, srcMemoryType: u32, srcHost: Address, srcDevice: Address, srcArray: ArrayId,
        srcPitch: usize,
        dstXInBytes: usize, dstY: usize, dstMemoryType: u32, dstHost: Address, dstDevice: Address, dstArray: ArrayId,
        dstPitch: usize,
        WidthInBytes: usize, Height: usize,
    }
    HIP_MEMCPY3D {
        srcXInBytes: usize, srcY: usize, srcZ: usize, srcLOD: usize, srcMemoryType: u32, srcHost: Address,
        srcDevice: Address, srcArray: ArrayId, srcPitch: usize, srcHeight: usize,
        dstXInBytes: usize, dstY: usize, dstZ: usize, dstLOD: usize, dstMemoryType: u32, dstHost: Address,
        dstDevice: Address, dstArray: ArrayId, dstPitch: usize, dstHeight: usize,
        WidthInBytes: usize, Height: usize, Depth: usize,
    }
    hipMemcpy3DParms {
        srcArray: ArrayId, srcPos: hipPos, srcPtr: hipPitchedPtr,
        dstArray: ArrayId, dstPos: hipPos, dstPtr: hipPitchedPtr,
        extent: hipExtent, kind: u32,
    }
    hipMemcpy3DPeerParms {
        srcArray: ArrayId, srcPos: hipPos, srcPtr: hipPitchedPtr, srcDevice: i32,
        dstArray: ArrayId, dstPos: hipPos, dstPtr: hipPitchedPtr, dstDevice: i32,
        extent: hipExtent,
    }
    hipMemcpyAttributes { srcAccessOrder: u32, srcLocHint: hipMemLocation, dstLocHint: hipMemLocation, flags: u32 }
    hipMemcpy3DOperand { type_: u32, op: [usize; 4] }
    hipMemcpy3DBatchOp {
        src: hipMemcpy3DOperand, dst: hipMemcpy3DOperand, extent: hipExtent, srcAccessOrder: u32, flags: u32,
    }

    hipPointerAttribute_t {
        type_: u32, device: i32, devicePointer: Address, hostPointer: Address, isManaged: i32, allocationFlags: u32,
    }
    hipMemAccessDesc { location: hipMemLocation, flags: u32 }
    hipMemPoolProps {
        allocType: u32, handleTypes: u32, location: hipMemLocation, win32SecurityAttributes: Address, maxSize: usize,
        reserved: [u8; 56],
    }
    hipMemAllocationProp {
        type_: u32, requestedHandleType: u32, location: hipMemLocation, win32HandleMetaData: Address, allocFlags: u32,
    }

    hipHostNodeParams { fn_: Option<HostFunction>, userData: Address }
    hipFuncAttributes {
        binaryVersion: i32, cacheModeCA: i32, constSizeBytes: usize, localSizeBytes: usize,
        maxDynamicSharedSizeBytes: i32, maxThreadsPerBlock: i32, numRegs: i32, preferredShmemCarveout: i32,
        ptxVersion: i32, sharedSizeBytes: usize,
    }
    hipLaunchAttribute { id: u32, pad: [u8; 4], val: [u64; 8] }
    hipLaunchConfig_t {
        gridDim: dim3, blockDim: dim3, dynamicSmemBytes: usize, stream: StreamId, attrs: In<hipLaunchAttribute>,
        numAttrs: u32,
    }
    hipKernelNodeParams {
        blockDim: dim3, extra: In<In<u8>>, func: Address, gridDim: dim3, kernelParams: In<In<u8>>, sharedMemBytes: u32,
    }
    hipMemsetParams { dst: Address, elementSize: u32, height: usize, pitch: usize, value: u32, width: usize }
    hipMemAllocNodeParams {
        poolProps: hipMemPoolProps, accessDescs: In<hipMemAccessDesc>, accessDescCount: usize, bytesize: usize,
        dptr: Address,
    }
    hipBatchMemOpNodeParams { ctx: ContextId, count: u32, paramArray: In<[u64; 6]>, flags: u32 }
    hipMemcpyNodeParams { flags: i32, reserved: [i32; 3], copyParams: hipMemcpy3DParms }
    hipGraphNodeParams { type_: u32, reserved0: [i32; 3], reserved1: [u64; 29], reserved2: i64 }
    hipGraphInstantiateParams { errNode_out: NodeId, flags: u64, result_out: u32, uploadStream: StreamId }
    hipAccessPolicyWindow { base_ptr: Address, hitProp: u32, hitRatio: f32, missProp: u32, num_bytes: usize }

    hipResourceDesc { resType: u32, res: [usize; 7] }
    hipTextureDesc {
        addressMode: [u32; 3], filterMode: u32, readMode: u32, sRGB: i32, borderColor: [f32; 4],
        normalizedCoords: i32, maxAnisotropy: u32, mipmapFilterMode: u32, mipmapLevelBias: f32,
        minMipmapLevelClamp: f32, maxMipmapLevelClamp: f32,
    }
    hipResourceViewDesc {
        format: u32, width: usize, height: usize, depth: usize, firstMipmapLevel: u32, lastMipmapLevel: u32,
        firstLayer: u32, lastLayer: u32,
    }
    HIP_RESOURCE_DESC { resType: u32, res: [usize; 16], flags: u32 }
    HIP_TEXTURE_DESC {
        addressMode: [u32; 3], filterMode: u32, flags: u32, maxAnisotropy: u32, mipmapFilterMode: u32,
        mipmapLevelBias: f32, minMipmapLevelClamp: f32, maxMipmapLevelClamp: f32, borderColor: [f32; 4],
        reserved: [i32; 12],
    }

    hipDeviceProp_tR0600 {
        name: [u8; 256], uuid: [u8; 16], luid: [u8; 8], luidDeviceNodeMask: u32, totalGlobalMem: usize,
        sharedMemPerBlock: usize, regsPerBlock: i32, warpSize: i32, memPitch: usize, maxThreadsPerBlock: i32,
        maxThreadsDim: [i32; 3], maxGridSize: [i32; 3], clockRate: i32, totalConstMem: usize, major: i32, minor: i32,
        textureAlignment: usize, texturePitchAlignment: usize, deviceOverlap: i32, multiProcessorCount: i32,
        kernelExecTimeoutEnabled: i32, integrated: i32, canMapHostMemory: i32, computeMode: i32, maxTexture1D: i32,
        maxTexture1DMipmap: i32, maxTexture1DLinear: i32, maxTexture2D: [i32; 2], maxTexture2DMipmap: [i32; 2],
        maxTexture2DLinear: [i32; 3], maxTexture2DGather: [i32; 2], maxTexture3D: [i32; 3], maxTexture3DAlt: [i32; 3],
        maxTextureCubemap: i32, maxTexture1DLayered: [i32; 2], maxTexture2DLayered: [i32; 3],
        maxTextureCubemapLayered: [i32; 2], maxSurface1D: i32, maxSurface2D: [i32; 2], maxSurface3D: [i32; 3],
        maxSurface1DLayered: [i32; 2], maxSurface2DLayered: [i32; 3], maxSurfaceCubemap: i32,
        maxSurfaceCubemapLayered: [i32; 2], surfaceAlignment: usize, concurrentKernels: i32, ECCEnabled: i32,
        pciBusID: i32, pciDeviceID: i32, pciDomainID: i32, tccDriver: i32, asyncEngineCount: i32,
        unifiedAddressing: i32, memoryClockRate: i32, memoryBusWidth: i32, l2CacheSize: i32,
        persistingL2CacheMaxSize: i32, maxThreadsPerMultiProcessor: i32, streamPrioritiesSupported: i32,
        globalL1CacheSupported: i32, localL1CacheSupported: i32, sharedMemPerMultiprocessor: usize,
        regsPerMultiprocessor: i32, managedMemory: i32, isMultiGpuBoard: i32, multiGpuBoardGroupID: i32,
        hostNativeAtomicSupported: i32, singleToDoublePrecisionPerfRatio: i32, pageableMemoryAccess: i32,
        concurrentManagedAccess: i32, computePreemptionSupported: i32, canUseHostPointerForRegisteredMem: i32,
        cooperativeLaunch: i32, cooperativeMultiDeviceLaunch: i32, sharedMemPerBlockOptin: usize,
        pageableMemoryAccessUsesHostPageTables: i32, directManagedMemAccessFromHost: i32,
        maxBlocksPerMultiProcessor: i32, accessPolicyMaxWindowSize: i32, reservedSharedMemPerBlock: usize,
        hostRegisterSupported: i32, sparseHipArraySupported: i32, hostRegisterReadOnlySupported: i32,
        timelineSemaphoreInteropSupported: i32, memoryPoolsSupported: i32, gpuDirectRDMASupported: i32,
        gpuDirectRDMAFlushWritesOptions: u32, gpuDirectRDMAWritesOrdering: i32, memoryPoolSupportedHandleTypes: u32,
        deferredMappingHipArraySupported: i32, ipcEventSupported: i32, clusterLaunch: i32, unifiedFunctionPointers: i32,
        reserved: [i32; 63], hipReserved: [i32; 32], gcnArchName: [u8; 256], maxSharedMemoryPerMultiProcessor: usize,
        clockInstructionRate: i32, arch: u32, hdpMemFlushCntl: Address, hdpRegFlushCntl: Address,
        cooperativeMultiDeviceUnmatchedFunc: i32, cooperativeMultiDeviceUnmatchedGridDim: i32,
        cooperativeMultiDeviceUnmatchedBlockDim: i32, cooperativeMultiDeviceUnmatchedSharedMem: i32, isLargeBar: i32,
        asicRevision: i32,
    }
}
