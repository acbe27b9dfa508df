//! The pages behind every allocation.
//!
//! Pages are mapped in slots whose sizes are powers of two, and a slot is reused but never unmapped. So stream work
//! that outlives its memory cannot corrupt the process, and a freed or overshot pointer is told from a host pointer.

use std::collections::{BTreeMap, VecDeque};
use std::fs::File;
use std::os::fd::{AsRawFd, RawFd};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::runtime::host::prefer_huge_pages;
use crate::runtime::sim::abi::{Address, Error, Result, Status, require_or};

pub const PAGE: usize = 4096;

/// A free slot up to this size keeps its pages.
const LARGEST_KEPT: usize = 8 << 20;
/// One up to this size keeps them until the system needs them, which spares its next user the faults.
const LARGEST_LENT: usize = 512 << 20;

const PRIVATE: i32 = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
const READ_WRITE: i32 = libc::PROT_READ | libc::PROT_WRITE;

struct Heap {
    /// The size of every slot, by its start.
    slots: BTreeMap<Address, usize>,
    /// The starts of the free slots, by size. The oldest is reused first.
    free: BTreeMap<usize, VecDeque<Address>>,
}

fn heap() -> MutexGuard<'static, Heap> {
    static HEAP: Mutex<Heap> = Mutex::new(Heap { slots: BTreeMap::new(), free: BTreeMap::new() });
    HEAP.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One slot, which is free again when this is dropped.
#[derive(Debug)]
pub struct Block {
    start: Address,
    size: usize,
}

impl Block {
    /// Room for `bytes`, starting on a page, with at least a page after them that belongs to nothing.
    pub fn new(bytes: usize) -> Result<Self> {
        Self::preferring(bytes, 0)
    }

    /// As `new`, and at the address `wanted` if a free slot of the right size starts there.
    pub fn preferring(bytes: usize, wanted: Address) -> Result<Self> {
        let size = bytes.checked_add(PAGE).and_then(usize::checked_next_power_of_two).ok_or(Error::OutOfMemory)?;
        let mut heap = heap();
        let take = |free: &mut VecDeque<Address>| free.remove(free.iter().position(|&it| it == wanted).unwrap_or(0));
        if let Some(start) = heap.free.get_mut(&size).and_then(take) {
            return Ok(Self { start, size });
        }
        // SAFETY: a new anonymous mapping, at an address that the system picks, touches no existing memory.
        let pages = unsafe { libc::mmap(std::ptr::null_mut(), size, READ_WRITE, PRIVATE, -1, 0) };
        require_or(pages != libc::MAP_FAILED, Error::OutOfMemory)?;
        let start = pages.expose_provenance();
        prefer_huge_pages(start as u64, size);
        heap.slots.insert(start, size);
        Ok(Self { start, size })
    }

    pub fn start(&self) -> Address {
        self.start
    }

    /// Whether the address is in any slot, free or not.
    pub fn is_in_heap(address: Address) -> bool {
        heap().slots.range(..=address).next_back().is_some_and(|(start, size)| address - start < *size)
    }

    /// Makes a part of this block show the first bytes of `shared`.
    pub fn map(&self, at: Address, bytes: usize, shared: &Shared) -> Status {
        self.replace(at, bytes, libc::MAP_SHARED, shared.0.as_raw_fd())
    }

    /// Gives a part of this block fresh pages of its own.
    pub fn unmap(&self, at: Address, bytes: usize) -> Status {
        self.replace(at, bytes, PRIVATE, -1).map(|()| prefer_huge_pages(at as u64, bytes))
    }

    /// Lets the system take the pages. Gives false if it refuses, as it does where some are shared.
    fn lend(&self) -> bool {
        // SAFETY: the range is this block, whose contents no longer matter, and it stays readable and writable.
        unsafe { libc::madvise(std::ptr::with_exposed_provenance_mut(self.start), self.size, libc::MADV_FREE) == 0 }
    }

    fn replace(&self, at: Address, bytes: usize, flags: i32, file: RawFd) -> Status {
        assert!(at >= self.start && bytes <= self.size && at - self.start <= self.size - bytes);
        let at = std::ptr::with_exposed_provenance_mut(at);
        // SAFETY: the range is within this block, to which no reference points, and stays readable and writable.
        let pages = unsafe { libc::mmap(at, bytes, READ_WRITE, flags | libc::MAP_FIXED, file, 0) };
        require_or(pages != libc::MAP_FAILED, Error::InvalidValue)
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        let is_kept = self.size <= LARGEST_KEPT || (self.size <= LARGEST_LENT && self.lend());
        if is_kept || self.unmap(self.start, self.size).is_ok() {
            heap().free.entry(self.size).or_default().push_back(self.start);
        }
    }
}

/// Pages that can show at several addresses.
pub struct Shared(File);

impl Shared {
    pub fn new(bytes: usize) -> Result<Self> {
        let file = rustix::fs::memfd_create("hipspec-simulator", rustix::fs::MemfdFlags::CLOEXEC);
        let file = File::from(file.map_err(|_| Error::OutOfMemory)?);
        file.set_len(bytes as u64).map_err(|_| Error::OutOfMemory)?;
        Ok(Self(file))
    }
}
