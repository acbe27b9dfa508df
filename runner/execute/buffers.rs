//! Makes buffers, fills them, and reads them back.

use super::checks::{NewBuffer, Spare};
use super::device::own;
use super::device::{self, stored};
use super::live::{Live, address};
use super::marshal::Passed;
use super::probe::PADDING;
use crate::catalog;
use crate::execute::shadow::{BufferId, BufferLayout, BufferLocation, GivenTo, Tracked};
use crate::language::plan::{ADDRESS, ARRAY_HANDLE, Allocation, Buffer, Flow, Halt, Reason, Shape, Value};
use crate::language::spec::Span;
use crate::language::spec::expr::{Ident, MemoryKind};
use crate::runtime::host::{self, Pages};

const MEM_ATTACH_GLOBAL: i128 = 1;
const UNSIGNED_CHANNELS: i128 = 1;
const RELAXED_CAPTURE: u32 = 2;
/// What the room for reading back starts as, so that a read that brings nothing cannot match by accident.
const UNREAD: u8 = 0x5c;

/// Which way a buffer is copied. Each variant has the value of its `hipMemcpyKind`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    ToDevice = 1,
    ToHost = 2,
}

pub(super) fn map<const N: usize>(entries: [(&str, Value); N]) -> Value {
    Value::Map(entries.map(|(name, value)| (Ident { name: name.into(), span: Span::default() }, value)).into())
}

fn int(number: usize) -> Value {
    Value::Int(number as i128)
}

fn out_of_memory(bytes: usize) -> Box<Halt> {
    Reason::Broken(format!("the host has no memory for {bytes} more bytes")).into()
}

impl Live<'_> {
    pub(super) fn make_buffer(&mut self, allocation: Allocation) -> Flow<Buffer> {
        let Allocation { name, kind, mut shape, existing } = allocation;
        let (start, spare) = match &existing {
            Some(existing) => (address(existing), Spare::default()),
            None if self.case.pads() => self.obtain_padded(kind, &mut shape)?,
            None => self.obtain(kind, &mut shape)?,
        };
        let [pitch, rows, slices] = shape.layout()?.map(|size| address(&size) as usize);
        let layout = match &shape {
            Shape::Linear { .. } => BufferLayout::Linear { size: pitch },
            Shape::Pitched { width, .. } => {
                BufferLayout::Pitched { pitch, width: address(width) as usize, rows, slices }
            }
            &Shape::Array { element_bytes, .. } => BufferLayout::Array { element_bytes, pitch, rows, slices },
        };
        let location = BufferLocation { name: name.clone(), kind, device: self.thread.device, address: start, layout };
        let new = NewBuffer { location, is_from_a_step: existing.is_some(), spare };
        self.run_checks(|check, live| check.on_new_buffer(live, &new))?;
        self.case.buffer_bytes += layout.size() as u64;
        self.case.seed = self.case.seed.with(1);
        let mut tracked = Tracked::new(new.location, self.case.seed).ok_or_else(|| out_of_memory(layout.size()))?;
        if kind.is_device_memory() {
            self.transfer(&tracked.location, tracked.expected().as_ptr() as u64, Direction::ToDevice)?;
        } else if existing.is_some() {
            self.executor.journal.reaching(|| host::write(start, tracked.expected()));
        } else {
            host::write(start, tracked.expected());
        }
        // The runtime may reach memory that it gave by another name, such as a symbol's or a second mapping.
        if existing.is_some() {
            tracked.given = GivenTo::TheCall;
        }
        self.case.shadow.track(tracked);
        let ty = if matches!(layout, BufferLayout::Array { .. }) { ARRAY_HANDLE } else { ADDRESS };
        Ok(Buffer { address: Value::named_address(name.clone(), ty, start), name, kind, shape })
    }

    /// As `obtain`, in the middle of a larger allocation.
    fn obtain_padded(&mut self, kind: MemoryKind, shape: &mut Shape) -> Flow<(u64, Spare)> {
        if matches!(shape, Shape::Array { .. }) || address(&shape.size()?) == 0 {
            return self.obtain(kind, shape);
        }
        if let (Shape::Pitched { pitch, width, .. }, MemoryKind::Device) = (&mut *shape, kind) {
            *pitch = int((address(width) as usize).next_multiple_of(PADDING));
        }
        let size = int(address(&shape.size()?) as usize + 2 * PADDING);
        let (start, _) = self.obtain(kind, &mut Shape::Linear { size })?;
        Ok((start + PADDING as u64, Spare { before: PADDING, after: PADDING }))
    }

    /// Allocates a buffer's memory. Gives its address, and the bytes around it that belong to nothing else. If the
    /// runtime chooses the pitch, that is stored in `shape`.
    fn obtain(&mut self, kind: MemoryKind, shape: &mut Shape) -> Flow<(u64, Spare)> {
        let size = address(&shape.size()?) as usize;
        let bytes = Passed::Int(size as i128);
        let (function, rest) = match (kind, &*shape) {
            (MemoryKind::Pageable | MemoryKind::Registered, _) => return self.pages(kind, size),
            (MemoryKind::Pooled, _) => return Ok((self.allocate_from_pool(size)?, Spare::default())),
            (MemoryKind::Mapped | MemoryKind::Seamed, _) => {
                return self.allocate_mappings(kind, size);
            }
            (MemoryKind::Pinned, _) => (own!(hipHostMalloc), vec![bytes, Passed::Int(0)]),
            // For no bytes the other allocators give null, and `hipMallocManaged` gives an error.
            (MemoryKind::Managed, _) if size == 0 => return Ok((0, Spare::default())),
            (MemoryKind::Managed, _) => (own!(hipMallocManaged), vec![bytes, Passed::Int(MEM_ATTACH_GLOBAL)]),
            (MemoryKind::Device, Shape::Linear { .. }) => (own!(hipMalloc), vec![bytes]),
            (MemoryKind::Device, Shape::Pitched { width, height, depth, .. }) => {
                let rows = i128::from(address(height).saturating_mul(address(depth)));
                let pitch = Passed::Block(self.case.arena.keep(&[0; 8]));
                (own!(hipMallocPitch), vec![pitch, Passed::Int(address(width).into()), Passed::Int(rows)])
            }
            (MemoryKind::Device, Shape::Array { element_bytes, width, height, depth }) => {
                let bits = |channel: usize| int(8 * element_bytes.saturating_sub(4 * channel).min(4));
                let format = map([
                    ("x", bits(0)),
                    ("y", bits(1)),
                    ("z", bits(2)),
                    ("w", bits(3)),
                    ("f", Value::Int(UNSIGNED_CHANNELS)),
                ]);
                let extent = map([("width", width.clone()), ("height", height.clone()), ("depth", depth.clone())]);
                let typed = [self.typed(format, "hipChannelFormatDesc*")?, self.typed(extent, "hipExtent")?];
                (own!(hipMalloc3DArray), typed.into_iter().chain([Passed::Int(0)]).collect())
            }
        };
        let output = self.case.arena.keep(&[0; 8]);
        self.demand(function, &[&[Passed::Block(output)], &rest[..]].concat())?;
        if let (Shape::Pitched { pitch, .. }, Passed::Block(block)) = (shape, &rest[0]) {
            *pitch = Value::Int(stored(&self.case.arena.block(*block).read()).into());
        }
        Ok((stored(&self.case.arena.block(output).read()), Spare::default()))
    }

    fn pages(&mut self, kind: MemoryKind, size: usize) -> Flow<(u64, Spare)> {
        let pages = Pages::new(size).map_err(|_| out_of_memory(size))?;
        let (start, spare) = (pages.address(), Spare { before: 0, after: pages.capacity() - size });
        self.case.pages.push(pages);
        if kind == MemoryKind::Registered && size > 0 {
            self.demand(own!(hipHostRegister), &[Passed::Address(start), Passed::Int(size as i128), Passed::Int(0)])?;
        }
        Ok((start, spare))
    }

    pub(super) fn typed(&mut self, value: Value, name: &str) -> Flow<Passed> {
        let ty = catalog::type_named(name).ok_or(Reason::Broken(format!("the catalog has no {name}")))?;
        Ok(self.case.arena.pass(&value.convert(ty)?, ty))
    }

    /// Copies a whole device buffer from or to the host, on the device's private stream, and waits for that.
    fn transfer(&mut self, buffer: &BufferLocation, host: u64, direction: Direction) -> Flow<()> {
        if buffer.layout.size() == 0 {
            return Ok(());
        }
        self.on_private_stream(buffer.device, |live, stream| {
            let kind = direction as i128;
            if let BufferLayout::Array { element_bytes, pitch, rows, slices } = buffer.layout {
                let pointer = |address| Value::named_address("host".into(), ADDRESS, address);
                let linear =
                    map([("ptr", pointer(host)), ("pitch", int(pitch)), ("xsize", int(pitch)), ("ysize", int(rows))]);
                let extent =
                    map([("width", int(pitch / element_bytes)), ("height", int(rows)), ("depth", int(slices))]);
                let [array, other] =
                    if direction == Direction::ToDevice { ["dstArray", "srcPtr"] } else { ["srcArray", "dstPtr"] };
                let copy = map([
                    (array, pointer(buffer.address)),
                    (other, linear),
                    ("extent", extent),
                    ("kind", Value::Int(kind)),
                ]);
                let copy = live.typed(copy, "hipMemcpy3DParms*")?;
                return live.demand(own!(hipMemcpy3DAsync), &[copy, stream]);
            }
            // Each mapping is copied by itself, so that a runtime's fault at a seam shows in the call under test.
            let (mut done, size) = (0, buffer.layout.size() as u64);
            while done < size {
                let (start, host) = (buffer.address + done, host + done);
                let seam = live.case.ledger.first_seam(start, size - done);
                let bytes = seam.map_or(size - done, |seam| seam - start);
                let [dst, src] = if direction == Direction::ToDevice { [start, host] } else { [host, start] };
                let [dst, src] = [dst, src].map(Passed::Address);
                live.demand(
                    own!(hipMemcpyAsync),
                    &[dst, src, Passed::Int(bytes.into()), Passed::Int(kind), stream.clone()],
                )?;
                done += bytes;
            }
            Ok(())
        })
    }

    /// Puts work in a device's private stream, and waits for it.
    pub(super) fn on_private_stream<T>(
        &mut self,
        device: u32,
        work: impl FnOnce(&mut Self, Passed) -> Flow<T>,
    ) -> Flow<T> {
        self.with_device(device, |live| {
            live.beside_captures(|live| {
                let stream = Passed::Address(live.executor.devices.prepare(&live.executor.runtime, device)?);
                let result = work(live, stream.clone())?;
                live.demand(own!(hipStreamSynchronize), &[stream]).map(|()| result)
            })
        })
    }

    /// Waiting for a stream, even a private one, breaks an open capture unless this thread's mode is relaxed.
    pub(super) fn beside_captures<T>(&mut self, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        if !self.case.ledger.is_capturing() {
            return body(self);
        }
        let mode = crate::runtime::Block::new(&RELAXED_CAPTURE.to_le_bytes());
        let exchange = |live: &Self| {
            device::demand(
                &live.executor.runtime,
                "hipThreadExchangeStreamCaptureMode",
                &[crate::runtime::Arg::Block(&mode)],
            )
        };
        exchange(self)?;
        let result = body(self);
        let restored = exchange(self);
        result.and_then(|result| restored.map(|()| result))
    }

    /// Reads a buffer into the executor's scratch room.
    pub(super) fn read_back(&mut self, id: BufferId) -> Flow<()> {
        let (location, length) = (self.case.shadow[id].location.clone(), self.case.shadow[id].expected().len());
        let scratch = &mut self.executor.scratch;
        scratch.clear();
        scratch.try_reserve(length).map_err(|_| out_of_memory(length))?;
        let block = [UNREAD; 4096];
        (0..length)
            .step_by(block.len())
            .for_each(|at| scratch.extend_from_slice(&block[..block.len().min(length - at)]));
        if location.kind.is_device_memory() {
            let room = scratch.as_mut_ptr() as u64;
            return self.transfer(&location, room, Direction::ToHost);
        }
        self.executor.journal.name_own_call("a read of host memory that the runtime gave");
        host::read(location.address, scratch);
        Ok(())
    }
}
