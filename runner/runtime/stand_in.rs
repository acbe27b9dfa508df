//! What the stand-in driver tells beyond AMD's own interface.

use std::sync::LazyLock;

use libloading::os::unix::Library;

type Margin = extern "C" fn(u64, usize) -> usize;

static MARGIN: LazyLock<Option<Margin>> = LazyLock::new(|| {
    // SAFETY: the stand-in defines the name with this signature, and is preloaded, so it is never unloaded.
    unsafe { Library::this().get::<Margin>(b"hsa_standin_margin") }.ok().map(|symbol| *symbol)
});

/// How many bytes on each side of an allocation's pages belong to nothing. Zero unless the stand-in allocated just these.
pub fn margin(address: u64, size: usize) -> usize {
    MARGIN.map_or(0, |margin| margin(address, size))
}
