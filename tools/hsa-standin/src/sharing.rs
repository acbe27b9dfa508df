//! Memory that other processes map too. An allocation moves into a memfd when it is first shared, and a handle says
//! where in `/proc` that is. So a handle is good for as long as its owner keeps the allocation.

use crate::abi::*;
use crate::access::Rights;
use crate::agent::Agent;
use crate::memory;
use crate::pointer::{Kind, PointerInfo};
use std::collections::BTreeMap;
use std::fs::File;
use std::os::fd::{AsRawFd, FromRawFd, IntoRawFd};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::sync::Mutex;

/// The 32 bytes of `hsa_amd_ipc_memory_t`.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Handle {
    process: u32,
    descriptor: i32,
    /// Tells the file from a later one with the same descriptor.
    inode: u64,
    unused: [u64; 2],
}

struct Attachment {
    size: usize,
    inode: u64,
    count: usize,
    agent: Agent,
}

/// The files of this process's own allocations, by their addresses.
static SHARED: Mutex<BTreeMap<usize, File>> = Mutex::new(BTreeMap::new());
static ATTACHED: Mutex<BTreeMap<usize, Attachment>> = Mutex::new(BTreeMap::new());

unsafe fn map_file(address: usize, size: usize, file: &File, flags: i32) -> Option<usize> {
    let protection = libc::PROT_READ | libc::PROT_WRITE;
    let base = libc::mmap(address as *mut _, size, protection, libc::MAP_SHARED | flags, file.as_raw_fd(), 0);
    (base != libc::MAP_FAILED).then_some(base as usize)
}

/// With the file that holds an allocation. A GPU must not write there while it moves.
unsafe fn with_file<T>(base: usize, size: usize, take: impl FnOnce(&File) -> T) -> T {
    let size = size.next_multiple_of(PAGE);
    let moved = || {
        let descriptor = libc::memfd_create(c"hsa-standin".as_ptr(), libc::MFD_CLOEXEC);
        let file = (descriptor >= 0).then(|| File::from_raw_fd(descriptor))?;
        file.write_all_at(array(base as *const u8, size), 0).ok()?;
        map_file(base, size, &file, libc::MAP_FIXED).map(|_| file)
    };
    let refuse = || unsupported!("sharing {size} bytes: {}", std::io::Error::last_os_error());
    take(SHARED.lock().unwrap().entry(base).or_insert_with(|| moved().unwrap_or_else(refuse)))
}

/// After an allocation has been freed.
pub fn forget(base: usize) {
    SHARED.lock().unwrap().remove(&base);
}

pub fn describe(address: usize) -> Option<PointerInfo> {
    let attached = ATTACHED.lock().unwrap();
    let (&base, it) = attached.range(..=address).next_back().filter(|(&base, it)| address - base < it.size)?;
    Some(PointerInfo::owned(Kind::Attached, base, it.size, it.agent))
}

/// Takes only a whole allocation.
#[no_mangle]
pub unsafe extern "C" fn hsa_amd_ipc_memory_create(base: usize, size: usize, out: usize) -> Status {
    let Some(PointerInfo { kind: Kind::Allocated, device_base, size: whole, .. }) = memory::describe(base) else {
        return INVALID_ARGUMENT;
    };
    if device_base != base || whole.next_multiple_of(PAGE) != size.next_multiple_of(PAGE) {
        return INVALID_ARGUMENT;
    }
    with_file(base, size, |file| {
        let inode = file.metadata().map_or(0, |it| it.ino());
        put(out, Handle { process: std::process::id(), descriptor: file.as_raw_fd(), inode, unused: [0; 2] })
    })
}

/// Without a list of agents, every GPU gets access.
#[no_mangle]
pub unsafe extern "C" fn hsa_amd_ipc_memory_attach(
    handle: usize,
    size: usize,
    count: u32,
    agents: *const u64,
    out: usize,
) -> Status {
    let Handle { process, descriptor, inode, .. } = get(handle);
    let path = format!("/proc/{process}/fd/{descriptor}");
    let is_it = std::fs::metadata(&path).is_ok_and(|it| it.ino() == inode && it.len() >= size as u64);
    let Some(file) = is_it.then(|| File::options().read(true).write(true).open(path).ok()).flatten() else {
        return INVALID_ARGUMENT;
    };
    let mut attached = ATTACHED.lock().unwrap();
    if let Some((&base, known)) = attached.iter_mut().find(|(_, it)| it.inode == inode) {
        known.count += 1;
        return put(out, base);
    }
    let size = size.next_multiple_of(PAGE);
    let Some(base) = map_file(0, size, &file, 0) else { return OUT_OF_RESOURCES };
    let agent = if count > 0 { Agent::from_handle(*agents) } else { Agent(1) };
    attached.insert(base, Attachment { size, inode, count: 1, agent });
    memory::expose(base, size, Rights::EVERYBODY);
    put(out, base)
}

#[no_mangle]
pub unsafe extern "C" fn hsa_amd_ipc_memory_detach(base: usize) -> Status {
    let mut attached = ATTACHED.lock().unwrap();
    let Some(known) = attached.get_mut(&base) else { return INVALID_ARGUMENT };
    known.count -= 1;
    if known.count == 0 {
        memory::hide(base);
        memory::unmap_pages(base, known.size);
        attached.remove(&base);
    }
    OK
}

/// Gives a descriptor of the whole allocation that holds the range, and where in it the range starts.
#[no_mangle]
pub unsafe extern "C" fn hsa_amd_portable_export_dmabuf(address: usize, size: usize, out: usize, at: usize) -> Status {
    if address == 0 || size == 0 || out == 0 || at == 0 {
        return INVALID_ARGUMENT;
    }
    let found = memory::describe(address).filter(|it| size <= it.size - (address - it.device_base));
    let Some(PointerInfo { kind: Kind::Allocated, device_base: base, size: whole, owner, .. }) = found else {
        return INVALID_ALLOCATION;
    };
    if !Agent::from_handle(owner).is_gpu() {
        return INVALID_ARGUMENT;
    }
    let Ok(copy) = with_file(base, whole, File::try_clone) else { return OUT_OF_RESOURCES };
    put(at, (address - base) as u64);
    put(out, copy.into_raw_fd())
}

/// Maps the whole of an exported allocation, anew for each call. The descriptor stays the caller's.
#[no_mangle]
pub unsafe extern "C" fn hsa_amd_interop_map_buffer(
    count: u32,
    agents: *const u64,
    descriptor: i32,
    _flags: u32,
    size_out: usize,
    out: usize,
    metadata_size_out: usize,
    _metadata_out: usize,
) -> Status {
    let Some(&agent) = array(agents, count as usize).first() else { return INVALID_ARGUMENT };
    let copy = libc::fcntl(descriptor, libc::F_DUPFD_CLOEXEC, 0);
    let Some(file) = (copy >= 0).then(|| File::from_raw_fd(copy)) else { return GENERIC_ERROR };
    let size = file.metadata().map_or(0, |it| it.len() as usize);
    let Some(base) = map_file(0, size, &file, 0) else { return GENERIC_ERROR };
    // No file has inode 0, so opening a handle of the same memory never finds this mapping.
    let agent = Agent::from_handle(agent);
    ATTACHED.lock().unwrap().insert(base, Attachment { size, inode: 0, count: 1, agent });
    memory::expose(base, size, Rights::of(agent));
    put(metadata_size_out, 0usize);
    put(size_out, size);
    put(out, base)
}

#[no_mangle]
pub unsafe extern "C" fn hsa_amd_interop_unmap_buffer(base: usize) -> Status {
    hsa_amd_ipc_memory_detach(base)
}
