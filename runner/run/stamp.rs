//! Tells that a file has changed, without reading it.

use std::os::unix::fs::MetadataExt;
use std::path::Path;

use jiff::Timestamp;

/// What changes when a file is written or replaced, or a folder gains an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    inode: u64,
    length: u64,
    /// The inode's time, which unlike that of modification no tool can set back: seconds and nanoseconds.
    changed: (i64, i64),
}

impl Stamp {
    /// Links are followed. `None` if the path leads nowhere.
    pub fn of(path: &Path) -> Option<Stamp> {
        let found = path.metadata().ok()?;
        Some(Stamp { inode: found.ino(), length: found.len(), changed: (found.ctime(), found.ctime_nsec()) })
    }

    pub fn is_before(self, time: Timestamp) -> bool {
        self.changed < (time.as_second(), time.subsec_nanosecond().into())
    }
}
