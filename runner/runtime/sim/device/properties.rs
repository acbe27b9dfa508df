//! What a simulated device says about itself. The limits are like an AMD data-centre GPU's; the names are not.

use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::Call;

exports! {
    hipGetDevicePropertiesR0600, hipDeviceGetAttribute, hipDeviceGetName, hipDeviceGetUuid, hipDeviceTotalMem,
    hipDeviceComputeCapability, hipDeviceGetPCIBusId, hipDeviceGetByPCIBusId, hipChooseDeviceR0600,
    hipDeviceGetTexture1DLinearMaxWidth,
}

const NAME: &str = "hipspec simulator (not a GPU)";
const ARCH: &str = "simulator";
const CLOCK_KHZ: i32 = 1_000_000;

pub const ARCH_MAJOR: i32 = 9;
pub const ARCH_MINOR: i32 = 0;
pub const TOTAL_MEMORY: usize = 16 << 30;
pub const SHARED_MEMORY: usize = 64 << 10;
pub const PITCH_ALIGNMENT: usize = 256;
pub const MAX_PITCH: usize = i32::MAX as usize;
pub const COMPUTE_UNITS: i32 = 8;
pub const WARP_SIZE: i32 = 64;
pub const MAX_BLOCK_THREADS: i32 = 1024;
pub const MAX_UNIT_THREADS: i32 = 2048;
pub const MAX_GRID: [i32; 3] = [i32::MAX, 65536, 65536];
pub const MAX_IMAGE_SIDE: usize = 16384;
pub const MAX_IMAGE_LAYERS: usize = 8192;
pub const MAX_LINEAR_TEXTURE: usize = 1 << 27;

fn text<const N: usize>(text: &str) -> [u8; N] {
    let (mut field, kept) = ([0; N], text.len().min(N));
    field[..kept].copy_from_slice(&text.as_bytes()[..kept]);
    field
}

pub(super) fn uuid(card: usize) -> String {
    format!("simulator{card:07}")
}

/// Each card reports faster and wider memory, and more cache, than the one before, so that a mix-up of two shows.
fn properties(card: usize) -> hipDeviceProp_tR0600 {
    let (side, layers) = (MAX_IMAGE_SIDE as i32, MAX_IMAGE_LAYERS as i32);
    let grade = card as i32;
    hipDeviceProp_tR0600 {
        name: text(NAME),
        gcnArchName: text(ARCH),
        uuid: text(&uuid(card)),
        major: ARCH_MAJOR,
        minor: ARCH_MINOR,
        pciBusID: card as i32 + 1,
        totalGlobalMem: TOTAL_MEMORY,
        totalConstMem: MAX_PITCH,
        sharedMemPerBlock: SHARED_MEMORY,
        sharedMemPerBlockOptin: SHARED_MEMORY,
        sharedMemPerMultiprocessor: SHARED_MEMORY,
        maxSharedMemoryPerMultiProcessor: SHARED_MEMORY,
        regsPerBlock: 65536,
        regsPerMultiprocessor: 65536,
        l2CacheSize: (4 << 20) + (grade << 16),
        warpSize: WARP_SIZE,
        multiProcessorCount: COMPUTE_UNITS,
        maxThreadsPerBlock: MAX_BLOCK_THREADS,
        maxThreadsDim: [MAX_BLOCK_THREADS; 3],
        maxThreadsPerMultiProcessor: MAX_UNIT_THREADS,
        maxBlocksPerMultiProcessor: MAX_UNIT_THREADS / WARP_SIZE,
        maxGridSize: MAX_GRID,
        clockRate: CLOCK_KHZ,
        clockInstructionRate: CLOCK_KHZ,
        memoryClockRate: CLOCK_KHZ + 1000 * grade,
        memoryBusWidth: 64 + 64 * grade,
        memPitch: MAX_PITCH,
        textureAlignment: PITCH_ALIGNMENT,
        texturePitchAlignment: PITCH_ALIGNMENT,
        surfaceAlignment: PITCH_ALIGNMENT,
        maxTexture1D: side,
        maxTexture1DMipmap: side,
        maxTexture1DLinear: MAX_LINEAR_TEXTURE as i32,
        maxTexture1DLayered: [side, layers],
        maxTexture2D: [side; 2],
        maxTexture2DLinear: [side, side, 16 * side],
        maxTexture2DLayered: [side, side, layers],
        maxTexture3D: [side, side, layers],
        maxSurface1D: side,
        maxSurface2D: [side; 2],
        maxSurface3D: [side, side, layers],
        asyncEngineCount: 2,
        deviceOverlap: 1,
        concurrentKernels: 1,
        cooperativeLaunch: 1,
        canMapHostMemory: 1,
        canUseHostPointerForRegisteredMem: 1,
        hostRegisterSupported: 1,
        unifiedAddressing: 1,
        managedMemory: 1,
        concurrentManagedAccess: 1,
        memoryPoolsSupported: 1,
        memoryPoolSupportedHandleTypes: hipMemHandleTypePosixFileDescriptor,
        streamPrioritiesSupported: 1,
        globalL1CacheSupported: 1,
        localL1CacheSupported: 1,
        ..Default::default()
    }
}

fn hipGetDevicePropertiesR0600(hip: &mut Call, output: Out<hipDeviceProp_tR0600>, device: i32) -> Status {
    output.check()?;
    output.put(properties(hip.cards[hip.device(device)?]))
}

fn hipDeviceGetAttribute(hip: &mut Call, value: Out<i32>, attribute: u32, device: i32) -> Status {
    value.check()?;
    let p = properties(hip.cards[hip.device(device)?]);
    let size = |bytes: usize| i32::try_from(bytes).unwrap_or(i32::MAX);
    value.put(match attribute {
        hipDeviceAttributeAsyncEngineCount => p.asyncEngineCount,
        hipDeviceAttributeCanMapHostMemory => p.canMapHostMemory,
        hipDeviceAttributeCanUseHostPointerForRegisteredMem => p.canUseHostPointerForRegisteredMem,
        hipDeviceAttributeClockRate | hipDeviceAttributeWallClockRate => p.clockRate,
        hipDeviceAttributeClockInstructionRate => p.clockInstructionRate,
        hipDeviceAttributeConcurrentKernels => p.concurrentKernels,
        hipDeviceAttributeConcurrentManagedAccess => p.concurrentManagedAccess,
        hipDeviceAttributeCooperativeLaunch => p.cooperativeLaunch,
        hipDeviceAttributeDeviceOverlap => p.deviceOverlap,
        hipDeviceAttributeGlobalL1CacheSupported => p.globalL1CacheSupported,
        hipDeviceAttributeLocalL1CacheSupported => p.localL1CacheSupported,
        hipDeviceAttributeL2CacheSize => p.l2CacheSize,
        hipDeviceAttributeComputeCapabilityMajor => p.major,
        hipDeviceAttributeComputeCapabilityMinor => p.minor,
        hipDeviceAttributeManagedMemory => p.managedMemory,
        hipDeviceAttributeMaxBlocksPerMultiProcessor => p.maxBlocksPerMultiProcessor,
        hipDeviceAttributeMaxBlockDimX | hipDeviceAttributeMaxThreadsDim => p.maxThreadsDim[0],
        hipDeviceAttributeMaxBlockDimY => p.maxThreadsDim[1],
        hipDeviceAttributeMaxBlockDimZ => p.maxThreadsDim[2],
        hipDeviceAttributeMaxGridDimX => p.maxGridSize[0],
        hipDeviceAttributeMaxGridDimY => p.maxGridSize[1],
        hipDeviceAttributeMaxGridDimZ => p.maxGridSize[2],
        hipDeviceAttributeMaxSurface1D => p.maxSurface1D,
        hipDeviceAttributeMaxSurface2D => p.maxSurface2D[0],
        hipDeviceAttributeMaxSurface3D => p.maxSurface3D[0],
        hipDeviceAttributeMaxTexture1DWidth => p.maxTexture1D,
        hipDeviceAttributeMaxTexture1DLayered => p.maxTexture1DLayered[0],
        hipDeviceAttributeMaxTexture1DLinear => p.maxTexture1DLinear,
        hipDeviceAttributeMaxTexture1DMipmap => p.maxTexture1DMipmap,
        hipDeviceAttributeMaxTexture2DWidth => p.maxTexture2D[0],
        hipDeviceAttributeMaxTexture2DHeight => p.maxTexture2D[1],
        hipDeviceAttributeMaxTexture2DLayered => p.maxTexture2DLayered[0],
        hipDeviceAttributeMaxTexture2DLinear => p.maxTexture2DLinear[0],
        hipDeviceAttributeMaxTexture3DWidth => p.maxTexture3D[0],
        hipDeviceAttributeMaxTexture3DHeight => p.maxTexture3D[1],
        hipDeviceAttributeMaxTexture3DDepth => p.maxTexture3D[2],
        hipDeviceAttributeMaxThreadsPerBlock => p.maxThreadsPerBlock,
        hipDeviceAttributeMaxThreadsPerMultiProcessor => p.maxThreadsPerMultiProcessor,
        hipDeviceAttributeMaxPitch => size(p.memPitch),
        hipDeviceAttributeMemoryBusWidth => p.memoryBusWidth,
        hipDeviceAttributeMemoryClockRate => p.memoryClockRate,
        hipDeviceAttributeMultiprocessorCount | hipDeviceAttributePhysicalMultiProcessorCount => p.multiProcessorCount,
        hipDeviceAttributePciBusId => p.pciBusID,
        hipDeviceAttributeMaxRegistersPerBlock => p.regsPerBlock,
        hipDeviceAttributeMaxRegistersPerMultiprocessor => p.regsPerMultiprocessor,
        hipDeviceAttributeMaxSharedMemoryPerBlock => size(p.sharedMemPerBlock),
        hipDeviceAttributeSharedMemPerBlockOptin => size(p.sharedMemPerBlockOptin),
        hipDeviceAttributeSharedMemPerMultiprocessor => size(p.sharedMemPerMultiprocessor),
        hipDeviceAttributeMaxSharedMemoryPerMultiprocessor => size(p.maxSharedMemoryPerMultiProcessor),
        hipDeviceAttributeStreamPrioritiesSupported => p.streamPrioritiesSupported,
        hipDeviceAttributeSurfaceAlignment => size(p.surfaceAlignment),
        hipDeviceAttributeTextureAlignment => size(p.textureAlignment),
        hipDeviceAttributeTexturePitchAlignment => size(p.texturePitchAlignment),
        hipDeviceAttributeTotalConstantMemory => size(p.totalConstMem),
        hipDeviceAttributeTotalGlobalMem => size(p.totalGlobalMem),
        hipDeviceAttributeUnifiedAddressing => p.unifiedAddressing,
        hipDeviceAttributeWarpSize => p.warpSize,
        hipDeviceAttributeMemoryPoolsSupported => p.memoryPoolsSupported,
        hipDeviceAttributeMemoryPoolSupportedHandleTypes => p.memoryPoolSupportedHandleTypes.cast_signed(),
        hipDeviceAttributeHostRegisterSupported => p.hostRegisterSupported,
        hipDeviceAttributeImageSupport
        | hipDeviceAttributeCanUseStreamWaitValue
        | hipDeviceAttributeVirtualMemoryManagementSupported
        | hipDeviceAttributeFineGrainSupport
        | hipDeviceAttributeNumberOfXccs => 1,
        // The other attributes name features that the simulator does not have.
        ..=hipDeviceAttributeHandleTypeFabricSupported
        | hipDeviceAttributeAmdSpecificBegin..=hipDeviceAttributeMaxDynDataPrefetchRegions => 0,
        _ => return Err(Error::InvalidValue),
    })
}

fn hipDeviceGetName(hip: &mut Call, name: Out<u8>, room: i32, device: i32) -> Status {
    hip.device(device)?;
    name.put_text(NAME, room.max(0) as usize)
}

fn hipDeviceGetUuid(hip: &mut Call, uuid: Out<[u8; 16]>, device: i32) -> Status {
    uuid.put(properties(hip.cards[hip.device(device)?]).uuid)
}

fn hipDeviceTotalMem(hip: &mut Call, bytes: Out<usize>, device: i32) -> Status {
    hip.device(device)?;
    bytes.put(TOTAL_MEMORY)
}

fn hipDeviceComputeCapability(hip: &mut Call, major: Out<i32>, minor: Out<i32>, device: i32) -> Status {
    hip.device(device)?;
    require(!major.is_null() && !minor.is_null())?;
    major.put(ARCH_MAJOR).and(minor.put(ARCH_MINOR))
}

fn hipDeviceGetPCIBusId(hip: &mut Call, output: Out<u8>, room: i32, device: i32) -> Status {
    let (id, room) =
        (format!("0000:{:02x}:00.0", properties(hip.cards[hip.device(device)?]).pciBusID), room.max(0) as usize);
    output.put_text(&id, room).and(require(room > id.len()))
}

fn hipDeviceGetByPCIBusId(hip: &mut Call, device: Out<i32>, id: In<u8>) -> Status {
    let id = id.text()?;
    let numbers: Vec<_> =
        id.to_string_lossy().split([':', '.']).map(|part| i32::from_str_radix(part, 16).ok()).collect();
    let is_it = |&device: &usize| numbers == [0, properties(hip.cards[device]).pciBusID, 0, 0].map(Some);
    device.put((0..hip.devices.len()).find(is_it).ok_or(Error::InvalidValue)? as i32)
}

/// Chooses the first of the devices that fall short of `wanted` in the fewest properties. Only the three properties in
/// which simulated devices differ are compared, since no other could change the choice.
fn hipChooseDeviceR0600(hip: &mut Call, device: Out<i32>, wanted: In<hipDeviceProp_tR0600>) -> Status {
    let unlike = |of: hipDeviceProp_tR0600| [of.l2CacheSize, of.memoryClockRate, of.memoryBusWidth];
    let wanted = unlike(wanted.get()?);
    let shortfalls = |&device: &usize| {
        unlike(properties(hip.cards[device])).iter().zip(wanted).filter(|(has, wish)| *has < wish).count()
    };
    device.put((0..hip.devices.len()).min_by_key(shortfalls).unwrap_or(0) as i32)
}

fn hipDeviceGetTexture1DLinearMaxWidth(
    hip: &mut Call,
    width: Out<usize>,
    channels: In<hipChannelFormatDesc>,
    device: i32,
) -> Status {
    let element = width.check().and(channels.get())?.element_bytes();
    hip.device(device)?;
    width.put(MAX_LINEAR_TEXTURE.checked_div(element).ok_or(Error::InvalidValue)?)
}
