//! Follows a HIP call by its function's `Bearing`. The calls that work on graphs are in `graphs`.

use super::handles::{Operands, Thing};
use super::strands::device_of;
use super::{Aim, Follower};
use crate::catalog::bearing::{Bearing, EVENT, EXECUTABLE, GRAPH, NODE, STREAM};
use crate::catalog::{Blocking, DeviceChange, Queueing, RoleKind};
use crate::language::order::{EventId, GraphId, Queued, StreamId, Wait};
use crate::language::plan::{Call, Value};

const LEGACY_STREAM: i128 = 1;
const PER_THREAD_STREAM: i128 = 2;
/// `hipStreamNonBlocking`, and also `hipEventRecordExternal` and `hipEventWaitExternal`.
const FIRST_FLAG: i128 = 1;

impl Follower<'_> {
    pub(super) fn call(&mut self, call: &Call, outputs: &[Option<Value>]) {
        let (operands, bearing) = (Operands::of(call, outputs), call.function.bearing());
        // Ending a capture that was invalidated returns an error, and still ends it.
        if bearing == Bearing::EndsCapture {
            return self.end_capture(&operands);
        }
        // Later steps can go by the answer of the step `call` alone, so any other query that may say "not ready" is idle.
        if bearing == Bearing::Waits && call.function.is_query && call.may_be_refused() && !call.under_test {
            return;
        }
        self.if_it_succeeds(&call.expectation, |follower| {
            follower.bear(bearing, &operands);
            follower.follow_lives(bearing, &operands);
        });
    }

    fn bear(&mut self, bearing: Bearing, operands: &Operands<'_>) {
        let function = operands.call.function;
        if function.queueing == Some(Queueing::Holds) {
            self.stop_finding_races();
        }
        match function.current_device {
            DeviceChange::Sets => self.strand.device = operands.argument(RoleKind::Device).and_then(device_of),
            DeviceChange::MayChange => self.strand.device = None,
            DeviceChange::Keeps => {}
        }
        match bearing {
            Bearing::None => {}
            Bearing::Unknown => {
                let takes = |ty| operands.first(ty).is_some();
                self.knows_graphs &= ![GRAPH, NODE, EXECUTABLE].into_iter().any(takes);
                // A call that has an effect, and is given a stream that is being captured, has had its work captured.
                let has_work = self.told.open_captures > 0 && takes(STREAM) && self.effects.contains_key(&self.at);
                match has_work {
                    true => self.queue(bearing, operands),
                    false => {
                        self.launches.is_unknown |= self.told.open_captures > 0 && takes(STREAM) || takes(EXECUTABLE)
                    }
                }
                self.blur();
            }
            Bearing::Queues | Bearing::QueuesOutsideCapture => self.queue(bearing, operands),
            Bearing::Records => self.use_event(operands, Queued::Record),
            Bearing::Awaits => self.use_event(operands, Queued::Await),
            Bearing::Waits => self.synchronize(operands),
            Bearing::LaunchesGraph => self.launch(operands),
            Bearing::GivesCapture | Bearing::ListsNodes | Bearing::FindsNode | Bearing::GivesChild => {
                self.ask_about_graph(bearing, operands);
            }
            Bearing::BeginsCapture | Bearing::EndsCapture | Bearing::SteersCapture => self.edit(bearing, operands),
            Bearing::AddsNode | Bearing::AddsRecordNode | Bearing::AddsWaitNode => self.edit(bearing, operands),
            Bearing::SetsNode | Bearing::EnablesNode | Bearing::RemovesNode => self.edit(bearing, operands),
            Bearing::AddsEdges | Bearing::RemovesEdges => self.edit(bearing, operands),
            Bearing::CopiesGraph | Bearing::UpdatesGraph => self.edit(bearing, operands),
        }
    }

    /// Names what a call has made, and ends the life of memory that it releases at once.
    fn follow_lives(&mut self, bearing: Bearing, operands: &Operands<'_>) {
        if bearing != Bearing::None {
            return;
        }
        let (function, id) = (operands.call.function, self.handles.fresh());
        let flags = operands.argument(RoleKind::Flags).map_or(Some(0), Value::number);
        if let Some(stream) = operands.output(STREAM).filter(|_| function.creates_a("stream")) {
            if let Some((device, flags)) = self.strand.device.zip(flags) {
                self.add_stream(StreamId(id), device, flags & FIRST_FLAG == 0);
                self.handles.name(stream, Thing::Stream(StreamId(id)));
            }
        } else if let Some(event) = operands.output(EVENT).filter(|_| function.creates_a("event")) {
            self.handles.name(event, Thing::Event(EventId(id)));
        } else if let Some(graph) = operands.output(GRAPH).filter(|_| function.creates_a("graph")) {
            self.handles.name(graph, Thing::Graph(GraphId(id)));
        }
        let frees = self.frees(operands);
        self.touch(&frees);
    }

    fn add_stream(&mut self, stream: StreamId, device: u32, is_blocking: bool) {
        self.model.add_stream(stream, device, is_blocking);
        self.handles.devices.insert(stream, device);
    }

    /// One that cannot be told is taken for a stream of its own, of which nothing is concluded.
    pub(super) fn stream(&mut self, handle: &Value, defaults_to_own: bool) -> StreamId {
        let handle = self.handles.settled(handle);
        match (handle.number(), self.strand.device, self.handles.get(handle)) {
            (_, _, Some(&Thing::Stream(stream))) => stream,
            // To an `_spt` function the legacy stream is the thread's own on AMD, and the null stream on NVIDIA.
            (Some(0 | LEGACY_STREAM), Some(device), _) if !defaults_to_own => {
                self.handles.devices.insert(StreamId::null(device), device);
                StreamId::null(device)
            }
            (Some(0 | PER_THREAD_STREAM), Some(device), _) => {
                let (owner, new) = ((self.strand.thread, device), StreamId(self.handles.fresh()));
                let stream = *self.handles.own_streams.entry(owner).or_insert(new);
                if stream == new {
                    self.add_stream(stream, device, true);
                }
                stream
            }
            _ => {
                self.stop_finding_races();
                self.is_exact = false;
                self.launches.is_unknown |= self.told.open_captures > 0;
                let stream = StreamId(self.handles.fresh());
                self.model.add_stream(stream, 0, false);
                stream
            }
        }
    }

    pub(super) fn stream_of(&mut self, operands: &Operands<'_>) -> StreamId {
        let defaults_to_own = operands.call.function.defaults_to_the_threads_stream();
        self.stream(operands.first(STREAM).unwrap_or(&Value::Null), defaults_to_own)
    }

    pub(super) fn enqueue(&mut self, stream: StreamId, work: Queued) {
        self.claim_stream(stream);
        self.model.enqueue(stream, work);
        self.told.orderings += 1;
        self.told.graph_edits += usize::from(self.model.capture_of(stream).is_some());
    }

    fn queue(&mut self, bearing: Bearing, operands: &Operands<'_>) {
        let (function, stream) = (operands.call.function, self.stream_of(operands));
        let is_captured = self.model.capture_of(stream).is_some();
        let is_synchronous = operands.first(STREAM).is_none() && function.blocks != Blocking::Never;
        if is_captured && (bearing == Bearing::QueuesOutsideCapture || is_synchronous) {
            return self.lose_everything();
        }
        let callback = operands.argument(RoleKind::UserData).filter(|data| self.is_a_callback(data));
        let mut accesses = self.stated_accesses();
        accesses.extend(self.frees(operands).into_iter().chain(self.allocation(operands)));
        let is_a_copy =
            operands.inputs.iter().any(|it| matches!(it.role.kind, RoleKind::Source | RoleKind::SourceSymbol));
        let blocks = function.blocks == Blocking::Always;
        if is_a_copy && !is_synchronous && !blocks {
            accesses.iter_mut().for_each(|access| access.is_early = self.buffers.is_pageable(access.memory));
        }
        if is_captured {
            self.note_node(operands.may_write() && callback.is_none());
        }
        let (is_promised, is_likely) = self.blocks_the_host(is_a_copy, stream);
        self.enqueue(stream, Queued::Touch(accesses));
        match callback {
            Some(_) if is_captured => self.stop_finding_races(),
            Some(data) => self.run_callback(stream, data),
            None => {}
        }
        // A launch that is given events records the last of them behind its work.
        if let Some(event) = operands.all(EVENT).last().and_then(|event| self.handles.event(event)) {
            self.enqueue(stream, Queued::Record(event));
        }
        if !is_captured && (blocks || is_synchronous && (is_promised || is_likely && self.aim == Aim::Races)) {
            self.wait(Wait::Stream(stream));
        }
    }

    fn use_event(&mut self, operands: &Operands<'_>, work: fn(EventId) -> Queued) {
        let stream = self.stream_of(operands);
        let flags = operands.argument(RoleKind::Flags).map_or(Some(0), Value::number);
        let Some((event, flags)) = operands.first(EVENT).and_then(|it| self.handles.event(it)).zip(flags) else {
            self.launches.is_unknown |= self.told.open_captures > 0;
            return self.blur();
        };
        self.claim_turn(event.0);
        if flags & FIRST_FLAG != 0 && self.model.capture_of(stream).is_some() {
            self.told.graph_edits += 1;
            self.launches.has_event_nodes = true;
            self.model.capture_as_node(stream, work(event));
        } else {
            self.enqueue(stream, work(event));
        }
    }

    fn synchronize(&mut self, operands: &Operands<'_>) {
        if operands.first(STREAM).is_some() {
            let stream = self.stream_of(operands);
            self.claim_stream(stream);
            self.wait(Wait::Stream(stream));
        } else if operands.first(EVENT).is_some() {
            for event in operands.all(EVENT) {
                let Some(event) = self.handles.event(event) else { return self.blur() };
                self.claim_turn(event.0);
                self.wait(Wait::Event(event));
            }
        } else if let Some(device) = self.strand.device.filter(|_| operands.inputs.is_empty()) {
            self.claim_turn(StreamId::null(device).0);
            self.wait(Wait::Device(device));
        } else {
            self.blur();
        }
    }
}
