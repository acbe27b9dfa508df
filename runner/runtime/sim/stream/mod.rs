//! Streams, events, and the capture of stream work into graphs.

mod capture;
mod event;
mod per_thread;
mod semaphores;
mod streams;
mod submit;
mod values;

pub use capture::Capture;
pub use event::{Event, hipEventRecord};
pub use streams::Stream;
pub use submit::Target;
pub use values::ValueOps;

pub const FILES: super::Files =
    &[capture::exports, event::exports, per_thread::exports, semaphores::exports, streams::exports, values::exports];
