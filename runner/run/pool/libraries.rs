//! Tells whether a pool's workers have loaded libraries that have since been rebuilt.

use std::ffi::OsString;
use std::path::PathBuf;

use jiff::Timestamp;

use crate::run::stamp::Stamp;

/// All that a worker had loaded once its runtime had started, since the rebuilt one may lie behind a wrapper.
pub(super) struct Libraries {
    stamps: Vec<(PathBuf, Option<Stamp>)>,
    /// When that worker was started.
    launched: Timestamp,
}

impl Libraries {
    pub fn new(files: &[OsString], launched: Timestamp) -> Libraries {
        Libraries { stamps: files.iter().map(|file| (file.into(), Stamp::of(file.as_ref()))).collect(), launched }
    }

    pub fn have_changed(&self) -> bool {
        // A file that changed while the worker was starting may have been loaded in its old form and stamped in its new.
        let is_settled = |stamp: Stamp| stamp.is_before(self.launched);
        self.stamps.iter().any(|(file, stamp)| Stamp::of(file) != *stamp || !stamp.is_none_or(is_settled))
    }
}
