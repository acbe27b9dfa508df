//! Events.

use super::Target;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Fence, Op, Runtime, thread};
use crate::runtime::sim::graph::Action;

exports! {
    hipEventCreate, hipEventCreateWithFlags, hipEventDestroy, hipEventRecord, hipEventRecordWithFlags,
    hipEventSynchronize, hipEventQuery, hipEventElapsedTime, hipStreamWaitEvent,
}

pub struct Event {
    pub device: usize,
    flags: u32,
    /// The point in a stream at which the event was last recorded outside a capture.
    fence: Option<Fence>,
    /// The capture that the event was last recorded in, and the nodes that a wait for it will depend on.
    captured: Option<(CaptureId, Vec<NodeId>)>,
}

impl Runtime {
    pub fn record_event(&mut self, event: EventId, stream: StreamId) -> Status {
        let fence = self.enqueue(stream, Op::Marker, None)?;
        let event = self.events.get_mut(event)?;
        (event.fence, event.captured) = (Some(fence), None);
        Ok(())
    }

    /// Makes the stream wait for the event's latest record, even if the event is later recorded again or destroyed.
    pub fn await_event(&mut self, event: EventId, stream: StreamId) -> Status {
        let fence = self.events.get(event)?.fence.clone();
        self.enqueue(stream, Op::Marker, fence).map(drop)
    }

    fn open_capture_of(&self, event: EventId) -> Result<Option<(CaptureId, Vec<NodeId>)>> {
        Ok(self.events.get(event)?.captured.clone().filter(|(capture, _)| self.captures.has(*capture)))
    }

    /// The record that the host may wait for or ask about.
    fn observable_record(&mut self, event: EventId) -> Result<Option<Fence>> {
        if let Some((capture, _)) = self.open_capture_of(event)? {
            return self.invalidate(capture, Error::CapturedEvent);
        }
        self.forbid_in_strict_capture()?;
        Ok(self.events.get(event)?.fence.clone())
    }
}

fn hipEventCreate(hip: &mut Call, event: Out<EventId>) -> Status {
    hipEventCreateWithFlags(hip, event, 0)
}

fn hipEventCreateWithFlags(hip: &mut Call, event: Out<EventId>, flags: u32) -> Status {
    const RELEASE: u32 = hipEventReleaseToDevice | hipEventReleaseToSystem | hipEventDisableSystemFence;
    event.check()?;
    require(flags & !(RELEASE | hipEventBlockingSync | hipEventDisableTiming | hipEventInterprocess) == 0)?;
    require((flags & RELEASE).count_ones() <= 1)?;
    require(flags & hipEventInterprocess == 0 || flags & hipEventDisableTiming != 0)?;
    event.put(hip.events.add(Event { device: thread::device(), flags, fence: None, captured: None }))
}

fn hipEventDestroy(hip: &mut Call, event: EventId) -> Status {
    require_or(!event.is_null(), Error::InvalidHandle)?;
    hip.events.remove(event).map(drop).or(Err(Error::ContextIsDestroyed))
}

pub fn hipEventRecord(hip: &mut Call, event: EventId, stream: StreamId) -> Status {
    hipEventRecordWithFlags(hip, event, stream, hipEventRecordDefault)
}

fn hipEventRecordWithFlags(hip: &mut Call, event: EventId, stream: StreamId, flags: u32) -> Status {
    let device = hip.events.get(event)?.device;
    require(matches!(flags, hipEventRecordDefault | hipEventRecordExternal))?;
    match hip.target(stream)? {
        Target::Queue(stream) => {
            require_or(hip.streams.get(stream)?.device == device, Error::InvalidHandle)?;
            hip.record_event(event, stream)
        }
        Target::Capture(capture, stream) if flags == hipEventRecordExternal => {
            hip.capture(capture, stream, Action::Record(event))
        }
        Target::Capture(capture, stream) => {
            let nodes = hip.captures.get_mut(capture)?.frontier(stream).clone();
            hip.events.get_mut(event)?.captured = Some((capture, nodes));
            Ok(())
        }
    }
}

pub(super) fn hipStreamWaitEvent(hip: &mut Call, handle: StreamId, event: EventId, flags: u32) -> Status {
    let captured = hip.open_capture_of(event)?;
    hip.stream(handle).or(Err(Error::InvalidHandle))?;
    require(matches!(flags, hipEventWaitDefault | hipEventWaitExternal))?;
    match (hip.target(handle)?, captured) {
        (Target::Capture(capture, stream), _) if flags == hipEventWaitExternal => {
            hip.capture(capture, stream, Action::Wait(event))
        }
        (Target::Capture(own, _), Some((other, _))) if own != other => hip.invalidate(own, Error::StreamCaptureMerge),
        (_, Some((capture, _))) if handle.is_legacy() => hip.invalidate(capture, Error::StreamCaptureImplicit),
        (target, Some((capture, nodes))) => hip.join_capture(capture, target.stream(), &nodes),
        (Target::Queue(_), None) if flags == hipEventWaitExternal => Err(Error::InvalidHandle),
        (Target::Capture(capture, _), None) if hip.events.get(event)?.fence.is_some() => {
            hip.invalidate(capture, Error::StreamCaptureIsolation)
        }
        (target, None) => hip.await_event(event, target.stream()),
    }
}

fn hipEventSynchronize(hip: &mut Call, event: EventId) -> Status {
    let record = hip.observable_record(event)?;
    hip.wait(record)?;
    hip.release_pool_memory();
    Ok(())
}

fn hipEventQuery(hip: &mut Call, event: EventId) -> Status {
    let record = hip.observable_record(event)?;
    hip.poll(record)
}

fn hipEventElapsedTime(hip: &mut Call, ms: Out<f32>, start: EventId, stop: EventId) -> Status {
    ms.check()?;
    let (start, stop) = (hip.events.get(start)?, hip.events.get(stop)?);
    let is_timed = (start.flags | stop.flags) & hipEventDisableTiming == 0;
    require_or(start.device == stop.device && is_timed, Error::InvalidHandle)?;
    let (start, stop) = start.fence.clone().zip(stop.fence.clone()).ok_or(Error::InvalidHandle)?;
    hip.poll([start.clone(), stop.clone()])?;
    let (start, stop) = start.time().zip(stop.time()).ok_or(Error::NotReady)?;
    let seconds = stop.duration_since(start).as_secs_f32() - start.duration_since(stop).as_secs_f32();
    ms.put(seconds * 1000.0)
}
