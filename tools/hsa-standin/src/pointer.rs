//! The query that says what an address belongs to.

use crate::abi::*;
use crate::agent::Agent;
use crate::release::{Release, RELEASE};
use crate::{memory, sharing, vmem};

#[derive(Default)]
#[repr(u32)]
pub enum Kind {
    #[default]
    Unknown = 0,
    Allocated = 1,
    Pinned = 2,
    Attached = 4,
    Reserved = 5,
    Mapped = 6,
}

#[derive(Default)]
#[repr(C)]
pub struct PointerInfo {
    pub struct_size: u32,
    pub kind: Kind,
    pub device_base: usize,
    pub host_base: usize,
    pub size: usize,
    pub user_data: usize,
    pub owner: u64,
    pub pool_flags: u32,
    /// Whether the kernel driver knows the range.
    pub is_registered: bool,
}

impl PointerInfo {
    pub fn owned(kind: Kind, base: usize, size: usize, owner: Agent) -> PointerInfo {
        let owner = owner.handle();
        PointerInfo { kind, device_base: base, host_base: base, size, owner, is_registered: true, ..Default::default() }
    }
}

#[no_mangle]
pub unsafe extern "C" fn hsa_amd_pointer_info(address: usize, out: usize, list_allocator: usize) -> Status {
    if list_allocator != 0 {
        unsupported!("hsa_amd_pointer_info with a list of agents");
    }
    if address == 0 || out == 0 || get::<u32>(out) == 0 {
        return INVALID_ARGUMENT;
    }
    // Earlier releases call reserved and mapped addresses unknown.
    let virtual_memory = || if *RELEASE >= Release::V7 { vmem::describe(address) } else { None };
    let mut info =
        memory::describe(address).or_else(|| sharing::describe(address)).or_else(virtual_memory).unwrap_or_default();
    info.struct_size = get::<u32>(out).min(size_of::<PointerInfo>() as u32);
    std::ptr::copy(&raw const info as *const u8, out as *mut u8, info.struct_size as usize);
    OK
}
