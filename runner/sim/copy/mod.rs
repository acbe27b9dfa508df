//! Copies and sets. Each way to describe a copy becomes a `Request`, which is checked in one place.

mod array;
mod batch;
mod linear;
mod pitched;
mod request;
mod set;

pub use request::{CheckedCopy, Request};
pub use set::CheckedSet;

use crate::sim::abi::*;
use crate::sim::engine::Call;
use crate::sim::stream::Target;

pub const FILES: super::Files = &[array::exports, batch::exports, linear::exports, pitched::exports, set::exports];

/// Which of a pair of functions was called.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Issue {
    Sync,
    Async(StreamId),
}

impl Issue {
    fn target(self, hip: &mut Call) -> Result<Target> {
        match self {
            Issue::Sync => hip.forbid_in_any_capture(Error::StreamCaptureImplicit).and(hip.target(StreamId::NULL)),
            Issue::Async(stream) => hip.target(stream),
        }
    }
}
