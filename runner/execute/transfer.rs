//! Fills buffers and reads them back, a piece at a time, so that the host needs no room for a whole large one.

use std::ops::Range;

use super::Executor;
use super::buffers::{int, map};
use super::device::{self, own};
use super::journal::Caller;
use super::live::Live;
use super::marshal::Passed;
use super::shadow::{BufferLayout, BufferLocation, Tracked};
use crate::language::plan::{ADDRESS, Flow, Value};
use crate::runtime::{Arg, Block, host};

/// Large enough that a call's own cost is small beside it, and small enough to stay in the processor's cache.
const PIECE: usize = 1 << 20;
/// A copy at an offset in an array asks more of a runtime than one of it all, so only a large array is cut.
const ARRAY_PIECE: usize = 8 << 20;
const RELAXED_CAPTURE: u32 = 2;
/// What the room for reading back starts as, so that a read that brings nothing cannot match by accident.
const UNREAD: u8 = 0x5c;

/// Which way a buffer is copied. Each variant has the value of its `hipMemcpyKind`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    ToDevice = 1,
    ToHost = 2,
}

/// Cuts `length` bytes of a buffer into pieces. Those of an array are whole slices, or whole rows of one slice.
pub(super) fn pieces(layout: BufferLayout, length: usize) -> impl Iterator<Item = Range<usize>> {
    let (most, boundary) = match layout {
        BufferLayout::Array { pitch, rows, .. } if length > ARRAY_PIECE => match ARRAY_PIECE / (pitch * rows) {
            0 => ((ARRAY_PIECE / pitch).max(1) * pitch, pitch * rows),
            slices => (slices * pitch * rows, length),
        },
        BufferLayout::Array { .. } => (length, length),
        BufferLayout::Linear { .. } | BufferLayout::Pitched { .. } => (PIECE, length),
    };
    let from =
        move |start: usize| (start < length).then(|| start..(start + most).min((start + 1).next_multiple_of(boundary)));
    std::iter::successors(from(0), move |last| from(last.end))
}

impl Live<'_> {
    /// Gives a piece of a buffer the bytes of its shadow. The host may be unable to reach memory that is from a step.
    pub(super) fn store(&mut self, buffer: &Tracked, piece: Range<usize>, is_from_a_step: bool) -> Flow<()> {
        let Executor { scratch, journal, .. } = &mut *self.executor;
        let bytes = buffer.bytes(piece.clone(), scratch);
        let start = buffer.location.address.wrapping_add(piece.start as u64);
        if buffer.location.kind.is_device_memory() {
            let host = bytes.as_ptr() as u64;
            return self.transfer(&buffer.location, piece, host, Direction::ToDevice);
        } else if is_from_a_step {
            journal.reaching(|| host::write(start, bytes));
        } else {
            host::write(start, bytes);
        }
        Ok(())
    }

    /// Reads a piece of a buffer into the executor's scratch room.
    pub(super) fn read_back(&mut self, buffer: &BufferLocation, piece: Range<usize>) -> Flow<()> {
        let Executor { scratch, journal, .. } = &mut *self.executor;
        scratch.clear();
        // In blocks, because `resize` is slow in a debug build.
        while scratch.len() < piece.len() {
            const BLOCK: &[u8] = &[UNREAD; 4096];
            scratch.extend_from_slice(&BLOCK[..BLOCK.len().min(piece.len() - scratch.len())]);
        }
        if buffer.kind.is_device_memory() {
            let room = scratch.as_mut_ptr() as u64;
            return self.transfer(buffer, piece, room, Direction::ToHost);
        }
        journal.name_activity("a read of host memory that the runtime gave");
        host::read(buffer.address + piece.start as u64, scratch);
        Ok(())
    }

    /// Copies a piece of a device buffer from or to the host.
    fn transfer(&mut self, buffer: &BufferLocation, piece: Range<usize>, host: u64, direction: Direction) -> Flow<()> {
        self.on_private_stream(buffer.device, |live, stream| match buffer.layout {
            BufferLayout::Array { element_bytes, pitch, rows, .. } => {
                let (first_row, row_count) = (piece.start / pitch, piece.len() / pitch);
                let (height, depth) = (row_count.min(rows), row_count.div_ceil(rows));
                let pointer = |address| Value::named_address("host".into(), ADDRESS, address);
                let linear =
                    map([("ptr", pointer(host)), ("pitch", int(pitch)), ("xsize", int(pitch)), ("ysize", int(height))]);
                let [array, position, other] = match direction {
                    Direction::ToDevice => ["dstArray", "dstPos", "srcPtr"],
                    Direction::ToHost => ["srcArray", "srcPos", "dstPtr"],
                };
                let extent = [("width", int(pitch / element_bytes)), ("height", int(height)), ("depth", int(depth))];
                let copy = map([
                    (array, pointer(buffer.address)),
                    (position, map([("y", int(first_row % rows)), ("z", int(first_row / rows))])),
                    (other, linear),
                    ("extent", map(extent)),
                    ("kind", Value::Int(direction as i128)),
                ]);
                let copy = live.typed(copy, "hipMemcpy3DParms*")?;
                live.demand(own!(hipMemcpy3DAsync), &[copy, stream])
            }
            BufferLayout::Linear { .. } | BufferLayout::Pitched { .. } => {
                let start = buffer.address.wrapping_add(piece.start as u64);
                live.copy_by_mappings(start, host, piece.len() as u64, direction, &stream)
            }
        })
    }

    /// Each mapping is copied by itself, so that a runtime's fault at a seam shows in the call under test.
    pub(super) fn copy_by_mappings(
        &mut self,
        device: u64,
        host: u64,
        size: u64,
        direction: Direction,
        stream: &Passed,
    ) -> Flow<()> {
        let mut done = 0;
        while done < size {
            let (device, host) = (device.wrapping_add(done), host + done);
            let bytes = self.case.ledger.first_seam(device, size - done).map_or(size - done, |seam| seam - device);
            let [dst, src] = if direction == Direction::ToDevice { [device, host] } else { [host, device] };
            let [dst, src] = [dst, src].map(Passed::Address);
            let [count, kind] = [bytes.into(), direction as i128].map(Passed::Int);
            self.demand(own!(hipMemcpyAsync), &[dst, src, count, kind, stream.clone()])?;
            done += bytes;
        }
        Ok(())
    }

    /// Puts work in a device's private stream, and waits for it.
    pub(super) fn on_private_stream<T>(
        &mut self,
        device: u32,
        work: impl FnOnce(&mut Self, Passed) -> Flow<T>,
    ) -> Flow<T> {
        self.with_device(device, |live| {
            live.beside_captures(|live| {
                // An earlier case may have made the stream, but this one depends on that call too.
                live.executor.journal.name_call("hipStreamCreateWithFlags", Caller::Hipspec);
                let stream = Passed::Address(live.executor.private_stream(device)?);
                let result = work(live, stream.clone())?;
                live.demand(own!(hipStreamSynchronize), &[stream]).map(|()| result)
            })
        })
    }

    /// Waiting for a stream, even a private one, breaks an open capture unless this thread's mode is relaxed.
    pub(super) fn beside_captures<T>(&mut self, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        // Another thread may begin one at any moment, unless the runtime has no captures.
        let may_begin =
            self.crew.is_some() && self.executor.runtime.supports(own!(hipThreadExchangeStreamCaptureMode)).is_ok();
        if !self.case.ledger.is_capturing() && !may_begin {
            return body(self);
        }
        let mode = Block::new(&RELAXED_CAPTURE.to_le_bytes());
        let exchange = |live: &Self| {
            device::demand(&live.executor.runtime, "hipThreadExchangeStreamCaptureMode", &[Arg::Block(&mode)])
        };
        exchange(self)?;
        let result = body(self);
        let restored = exchange(self);
        result.and_then(|result| restored.map(|()| result))
    }
}
