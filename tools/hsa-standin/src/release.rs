//! Which release of AMD's driver layer to follow. Each HIP ships with its own, and they answer some calls differently.

use crate::linux;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Release {
    UpTo6_3,
    V6_4,
    V7,
}

/// Told from the HIP that is loaded, without calling it: it is in the middle of its own start-up when this is read.
pub static RELEASE: LazyLock<Release> = LazyLock::new(|| {
    // SAFETY: the names are C strings, and with this flag `dlopen` loads nothing.
    unsafe {
        let loaded = |name: &std::ffi::CStr| linux::dlopen(name.as_ptr(), linux::RTLD_LAZY | linux::RTLD_NOLOAD);
        match (loaded(c"libamdhip64.so.7"), loaded(c"libamdhip64.so.6")) {
            (0, 0) => Release::UpTo6_3,
            (0, six) if linux::dlsym(six, c"hipStreamBatchMemOp".as_ptr()) == 0 => Release::UpTo6_3,
            (0, _) => Release::V6_4,
            _ => Release::V7,
        }
    }
});
