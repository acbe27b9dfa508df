//! Which release of AMD's driver layer to follow. Each HIP ships with its own, and they answer some calls differently.

use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Release {
    UpTo6_3,
    V6_4,
    V7,
}

/// Worked out from the loaded HIP library's name and exports. Asking HIP for its version would re-enter it, because
/// this is first read in the middle of HIP's start-up.
pub static RELEASE: LazyLock<Release> = LazyLock::new(|| {
    // SAFETY: the names are C strings, and with this flag `dlopen` loads nothing.
    unsafe {
        let loaded = |name: &std::ffi::CStr| libc::dlopen(name.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let (hip_7, hip_6) = (loaded(c"libamdhip64.so.7"), loaded(c"libamdhip64.so.6"));
        if !hip_7.is_null() {
            Release::V7
        } else if !hip_6.is_null() && !libc::dlsym(hip_6, c"hipStreamBatchMemOp".as_ptr()).is_null() {
            Release::V6_4
        } else {
            Release::UpTo6_3
        }
    }
});
