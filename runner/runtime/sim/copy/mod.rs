//! Copies and sets. Each way to describe a copy becomes a `Request`, which is checked in one place.

mod array;
mod batch;
mod linear;
mod per_thread;
mod pitched;
mod request;
mod set;
mod symbol;

pub use request::{CheckedCopy, Request};
pub use set::CheckedSet;

use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::Call;
use crate::runtime::sim::stream::Target;

pub const FILES: super::Files = &[
    array::exports,
    batch::exports,
    linear::exports,
    per_thread::exports,
    pitched::exports,
    set::exports,
    symbol::exports,
];

/// Whether the synchronous form of a copy or set was called, or the `Async` one with this stream.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Issue {
    Sync,
    Async(StreamId),
}

impl Issue {
    fn target(self, hip: &mut Call) -> Result<Target> {
        let default = hip.default_stream;
        match self {
            Issue::Sync => hip.forbid_in_any_capture(Error::StreamCaptureImplicit).and(hip.target(default)),
            Issue::Async(stream) if stream.is_legacy() => hip.target(default),
            Issue::Async(stream) => hip.target(stream),
        }
    }
}
