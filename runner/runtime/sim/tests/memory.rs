//! Allocation, and the counts of used and free bytes.

use super::*;
use crate::runtime::sim::device::TOTAL_MEMORY;

const HERE: hipMemLocation = hipMemLocation { type_: hipMemLocationTypeDevice, id: 0 };

fn used_bytes() -> usize {
    TOTAL_MEMORY - made!(usize, hipMemGetInfo(NULL))
}

#[test]
fn free_memory_follows_allocations_on_their_own_device() {
    fresh();
    let buffer = device_memory(1000);
    assert_eq!(used_bytes(), 1000);
    let mut more = NULL;
    refused!(OutOfMemory, hipMalloc(&raw mut more, TOTAL_MEMORY));
    refused!(OutOfMemory, hipMalloc(&raw mut more, usize::MAX));
    refused!(InvalidValue, hipFree(buffer + 1));
    ok!(hipSetDevice(1));
    assert_eq!(used_bytes(), 0);
    ok!(hipFree(buffer));
    refused!(InvalidValue, hipFree(buffer));
    ok!(hipSetDevice(0));
    assert_eq!(used_bytes(), 0);
}

#[test]
fn a_pitch_is_wider_than_its_row() {
    fresh();
    for (width, expected) in [(1usize, 256), (255, 256), (256, 512)] {
        let mut pitch = 0usize;
        made!(Address, hipMallocPitch(&raw mut pitch, width, 2usize));
        assert_eq!(pitch, expected);
    }
}

#[test]
fn a_pointer_is_described_by_the_allocation_that_it_is_in() {
    fresh();
    let host = [0u8; 16];
    let registered = address_of(host.as_ptr());
    ok!(hipHostRegister(registered, 8usize, 0));
    refused!(HostMemoryAlreadyRegistered, hipHostRegister(registered + 4, 8usize, 0));
    for (pointer, expected) in [
        (device_memory(8), hipMemoryTypeDevice),
        (pinned(8), hipMemoryTypeHost),
        (registered, hipMemoryTypeHost),
        (made!(Address, hipMallocManaged(8usize, hipMemAttachGlobal)), hipMemoryTypeManaged),
    ] {
        assert_eq!(made!(hipPointerAttribute_t, hipPointerGetAttributes(pointer + 7)).type_, expected);
        assert_eq!(made!(hipPointerAttribute_t, hipPointerGetAttributes(pointer + 8)).device, hipInvalidDeviceId);
    }
}

#[test]
fn a_pool_keeps_freed_memory_up_to_its_threshold() {
    fresh();
    const CHUNK: usize = 32 << 20;
    let (pool, threshold) = (made!(PoolId, hipDeviceGetDefaultMemPool(0)), 2 * CHUNK as u64);
    ok!(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, &threshold));
    for buffer in [(); 3].map(|()| made!(Address, hipMallocAsync(CHUNK - 1000, NULL))) {
        ok!(hipFreeAsync(buffer, NULL));
    }
    assert_eq!(used_bytes(), 3 * CHUNK);
    ok!(hipStreamSynchronize(NULL));
    assert_eq!(used_bytes(), 2 * CHUNK);
    ok!(hipMemPoolTrimTo(pool, 0usize));
    assert_eq!(used_bytes(), 0);
}

#[test]
fn advice_is_reported_only_where_every_page_has_it() {
    fresh();
    let buffer = made!(Address, hipMallocManaged(8192usize, hipMemAttachGlobal));
    ok!(hipMemAdvise(buffer, 4096usize, hipMemAdviseSetPreferredLocation, 1));
    let preferred = |bytes: usize| {
        made!(i32, hipMemRangeGetAttribute(4usize, hipMemRangeAttributePreferredLocation, buffer, bytes))
    };
    assert_eq!([preferred(4096), preferred(4097)], [1, hipInvalidDeviceId]);
}

#[test]
fn two_mappings_of_one_handle_show_the_same_bytes_until_both_are_gone() {
    fresh();
    let properties = hipMemAllocationProp { type_: hipMemAllocationTypePinned, location: HERE, ..Default::default() };
    let (page, grant) = (4096usize, hipMemAccessDesc { location: HERE, flags: hipMemAccessFlagsProtReadWrite });
    let handle = made!(PhysicalId, hipMemCreate(page, &properties, 0u64));
    let range = made!(Address, hipMemAddressReserve(2 * page, 1usize << 20, NULL, 0u64));
    assert_eq!(range % (1 << 20), 0);
    for start in [range, range + page] {
        ok!(hipMemMap(start, page, 0usize, handle, 0u64));
    }
    ok!(hipMemRelease(handle));
    refused!(Unknown, hipMemset(range + 1, 8, 1usize));
    ok!(hipMemSetAccess(range, 2 * page, &grant, 1usize));
    ok!(hipMemset(range + page - 1, 8, 2usize));
    assert_eq!((peek(range, 2), used_bytes()), (vec![8, 0], page));
    ok!(hipMemUnmap(range, 2 * page));
    ok!(hipMemAddressFree(range, 2 * page));
    assert_eq!(used_bytes(), 0);
}

#[test]
fn a_texture_made_in_the_drivers_style_is_described_in_both_styles() {
    fresh();
    let (buffer, mut res) = (device_memory(64), [0; 16]);
    res[..3].copy_from_slice(&[buffer, HIP_AD_FORMAT_FLOAT as usize | 2 << 32, 64]);
    let resource = HIP_RESOURCE_DESC { resType: hipResourceTypeLinear, res, flags: 0 };
    let texture = made!(TextureId, hipTexObjectCreate(&resource, &HIP_TEXTURE_DESC::default(), NULL));
    assert_eq!(made!(HIP_RESOURCE_DESC, hipTexObjectGetResourceDesc(texture)).res, res);
    let described = made!(hipResourceDesc, hipGetTextureObjectResourceDesc(texture)).res;
    assert_eq!(described, [buffer, 32 | 32 << 32, 0, hipChannelFormatKindFloat as usize, 64, 0, 0]);
}
