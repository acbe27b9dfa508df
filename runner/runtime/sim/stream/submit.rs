//! How a call's stream argument becomes a queue or a capture.

use std::sync::Arc;

use super::Stream;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Op, Runtime, thread};
use crate::runtime::sim::graph::Action;

/// Where work that is given to a stream goes.
#[derive(Clone, Copy)]
pub enum Target {
    Queue(StreamId),
    Capture(CaptureId, StreamId),
}

impl Runtime {
    /// The stream that a handle means on this thread.
    pub fn stream(&mut self, handle: StreamId) -> Result<StreamId> {
        match handle {
            StreamId::NULL | StreamId::LEGACY => Ok(self.current_device().null_stream),
            StreamId::PER_THREAD => Ok(self.per_thread_stream()),
            _ => self.streams.get(handle).map(|_| handle),
        }
    }

    fn per_thread_stream(&mut self) -> StreamId {
        let (device, me) = thread::with(|thread| (thread.device, Arc::downgrade(&thread.identity)));
        let is_mine = |stream: &Stream| stream.device == device && stream.owner.as_ref().is_some_and(|o| o.ptr_eq(&me));
        if let Some((id, _)) = self.streams.iter().find(|(_, stream)| is_mine(stream)) {
            return id;
        }
        self.streams.retain(|stream| !stream.is_abandoned());
        self.streams.add(Stream { owner: Some(me), ..Stream::new(device, hipStreamDefault) })
    }

    pub fn target(&mut self, handle: StreamId) -> Result<Target> {
        let id = self.stream(handle)?;
        if handle.is_legacy() {
            self.forbid_joining_captures()?;
        }
        let Some(capture) = self.streams.get(id)?.capture else { return Ok(Target::Queue(id)) };
        require_or(!self.captures.get(capture)?.invalidated, Error::StreamCaptureInvalidated)?;
        Ok(Target::Capture(capture, id))
    }

    /// The queue for work that no graph node can stand for.
    pub fn uncaptured(&mut self, handle: StreamId) -> Result<StreamId> {
        match self.target(handle)? {
            Target::Queue(id) => Ok(id),
            Target::Capture(capture, _) => self.invalidate(capture, Error::StreamCaptureUnsupported),
        }
    }
}

impl Target {
    pub fn stream(self) -> StreamId {
        match self {
            Target::Queue(id) | Target::Capture(_, id) => id,
        }
    }
}

impl Call {
    /// Queues the action or captures it. With `block`, queued work is done before this returns.
    pub fn submit(&mut self, target: Target, action: Action, block: bool) -> Status {
        match target {
            Target::Capture(capture, stream) => self.capture(capture, stream, action),
            Target::Queue(stream) => {
                self.perform(stream, &action)?;
                if block { self.drain(stream) } else { Ok(()) }
            }
        }
    }

    /// Queues work that no graph node can stand for.
    pub fn submit_op(&mut self, handle: StreamId, op: Op) -> Status {
        let stream = self.uncaptured(handle)?;
        self.enqueue(stream, op, None).map(drop)
    }

    /// Waits for what is now in the stream.
    pub fn drain(&mut self, stream: StreamId) -> Status {
        let tail = self.streams.get(stream)?.queue.tail();
        self.wait(tail)
    }
}
