//! Loads a runtime and makes one typed call. `docs/developing/runtimes.md` describes the three backends.
//!
//! Callers always see HIP's ABI, with the catalog's layouts and numbering, whichever vendor is underneath.
//!
//! Nothing here is marked `unsafe`, though a call hands a runtime whatever pointers a spec asks for, and [`host`]
//! reads and writes any address. That is the purpose of a test of a C API, and no type can make it sound. **The
//! containment is the worker process**: only a worker uses this module, and a crash there costs one case.

mod block;
mod bundle;
mod checkup;
pub mod descriptors;
mod detect;
mod exports;
mod ffi;
pub mod gates;
mod hip;
pub mod host;
mod host_memory;
mod host_work;
mod images;
mod kernels;
pub mod last_words;
pub mod lease;
mod library;
mod loaded;
mod model;
mod nodes;
mod nvidia;
mod over_aligned;
pub mod process;
mod program;
mod rocm_release;
mod rtc;
pub mod sim;
pub mod stand_in;
mod toolkit;
mod topology;

pub use block::Block;
pub use checkup::Chore;
pub use detect::{auto_backend, detect, sign_of_a_gpu};
pub use host_memory::available_host_memory;
pub use host_work::{HostWork, turn_of_mark};
pub use images::{BuildError, Recipe};
pub use library::{build_id, loaded_files};
pub use loaded::Runtime;
pub use model::{Arg, OpenError, Returned, Selection, Unavailable, lock};
pub use nodes::closed_nodes;
pub use program::Program;
pub use toolkit::rocm_with_headers;
pub use topology::Topology;
