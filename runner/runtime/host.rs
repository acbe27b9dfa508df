//! The host's own memory, by address.

use std::{io, ptr};

/// Pageable memory that starts on its own page and lies between two guard pages.
#[derive(Debug)]
pub struct Pages {
    /// The address of the first guard page.
    mapping: usize,
    capacity: usize,
}

impl Pages {
    /// Maps at least `bytes`, and at least one page, filled with zeros.
    pub fn new(bytes: usize) -> io::Result<Self> {
        let page = page_size();
        let capacity = bytes.max(1).checked_next_multiple_of(page).ok_or(io::ErrorKind::OutOfMemory)?;
        let total = capacity.checked_add(2 * page).ok_or(io::ErrorKind::OutOfMemory)?;
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: a new anonymous mapping, wherever the kernel likes, touches no existing memory.
        let mapping = unsafe { libc::mmap(ptr::null_mut(), total, libc::PROT_NONE, flags, -1, 0) };
        if mapping == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        let pages = Self { mapping: mapping.expose_provenance(), capacity };
        // SAFETY: the range lies inside the mapping that was just made.
        if unsafe { libc::mprotect(mapping.byte_add(page), capacity, libc::PROT_READ | libc::PROT_WRITE) } != 0 {
            return Err(io::Error::last_os_error());
        }
        prefer_huge_pages(pages.address(), capacity);
        Ok(pages)
    }

    pub fn address(&self) -> u64 {
        (self.mapping + page_size()) as u64
    }

    /// The bytes up to the second guard page.
    pub fn capacity(&self) -> usize {
        self.capacity
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: this is the whole mapping that `new` made, and no reference points into it.
        unsafe { libc::munmap(ptr::with_exposed_provenance_mut(self.mapping), self.capacity + 2 * page_size()) };
    }
}

/// Lets a large anonymous mapping take one fault for each huge page, where the system offers them.
pub(super) fn prefer_huge_pages(start: u64, bytes: usize) {
    if bytes > 8 << 20 {
        // SAFETY: this advice changes no contents, and may be refused.
        unsafe { libc::madvise(ptr::with_exposed_provenance_mut(start as usize), bytes, libc::MADV_HUGEPAGE) };
    }
}

pub(super) fn page_size() -> usize {
    // SAFETY: `sysconf` has no precondition.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// Copies out of memory that the host can reach. A bad address ends the process.
pub fn read(address: u64, into: &mut [u8]) {
    if !into.is_empty() {
        // SAFETY: `into` is writable for its length.
        // A bad source ends only this worker, as the `runtime` module explains.
        unsafe { libc::memmove(into.as_mut_ptr().cast(), ptr::with_exposed_provenance(address as usize), into.len()) };
    }
}

/// Copies into memory that the host can reach. A bad address ends the process.
pub fn write(address: u64, bytes: &[u8]) {
    if !bytes.is_empty() {
        // SAFETY: `bytes` is readable for its length.
        // A bad target ends only this worker, as the `runtime` module explains.
        unsafe {
            libc::memmove(ptr::with_exposed_provenance_mut(address as usize), bytes.as_ptr().cast(), bytes.len())
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn permissions(address: u64) -> String {
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
        let holds = |line: &&str| {
            let (start, end) = line.split(' ').next().unwrap().split_once('-').unwrap();
            (u64::from_str_radix(start, 16).unwrap()..u64::from_str_radix(end, 16).unwrap()).contains(&address)
        };
        maps.lines().find(holds).unwrap().split(' ').nth(1).unwrap().to_owned()
    }

    #[test]
    fn pages_lie_between_guards() {
        let pages = Pages::new(page_size() + 1).unwrap();
        assert_eq!(pages.capacity(), 2 * page_size());
        let (start, end) = (pages.address(), pages.address() + pages.capacity() as u64);
        assert_eq!([start - 1, start, end - 1, end].map(permissions), ["---p", "rw-p", "rw-p", "---p"]);
    }

    #[test]
    fn an_impossible_size_is_an_error() {
        for bytes in [usize::MAX, usize::MAX - page_size(), 1 << 62] {
            assert!(Pages::new(bytes).is_err());
        }
    }
}
