//! What a worker process needs from the system and safe Rust does not offer.

use std::fs::File;
use std::io;

use memmap2::MmapMut;

/// Maps a file, so that what is stored there outlives a crash of this process.
pub fn map_shared(file: &File) -> io::Result<MmapMut> {
    // SAFETY: the file is an anonymous one that only this worker and its parent have. The parent never resizes or
    // writes it, and reads it only after the worker has ended.
    unsafe { MmapMut::map_mut(file) }
}

/// Writes out what a runtime has printed with C's buffered streams.
pub fn flush_c_streams() {
    // SAFETY: a null stream means every open one, and `fflush` takes their locks.
    unsafe { libc::fflush(std::ptr::null_mut()) };
}
