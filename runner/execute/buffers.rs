//! Makes buffers, and gives each its shadow.

use super::checks::{NewBuffer, Spare};
use super::device::own;
use super::device::stored;
use super::live::{Live, address};
use super::marshal::Passed;
use super::probe::PADDING;
use super::transfer::pieces;
use crate::catalog;
use crate::execute::shadow::{BufferLayout, BufferLocation, GivenTo, Tracked};
use crate::language::plan::{ADDRESS, ARRAY_HANDLE, Allocation, Buffer, Flow, Halt, Reason, Shape, Value};
use crate::language::spec::Span;
use crate::language::spec::expr::{Ident, MemoryKind};
use crate::language::spec::limits::LARGE_BUFFER;
use crate::runtime::host::Pages;

const MEM_ATTACH_GLOBAL: i128 = 1;
const UNSIGNED_CHANNELS: i128 = 1;

pub(super) fn map<const N: usize>(entries: [(&str, Value); N]) -> Value {
    Value::Map(entries.map(|(name, value)| (Ident { name: name.into(), span: Span::default() }, value)).into())
}

pub(super) fn int(number: usize) -> Value {
    Value::Int(number as i128)
}

fn out_of_memory(bytes: usize) -> Box<Halt> {
    let message = format!("the host has no memory for {bytes} more bytes");
    if bytes < LARGE_BUFFER { Reason::Broken(message) } else { Reason::Skip(message) }.into()
}

impl Live<'_> {
    pub(super) fn make_buffer(&mut self, allocation: Allocation) -> Flow<Buffer> {
        let (kind, mut shape) = (allocation.kind, allocation.shape.clone());
        let (start, spare) = self.allocating(&allocation, |live| match &allocation.existing {
            Some(existing) => Ok((address(existing), Spare::default())),
            None if live.case.pads() => live.obtain_padded(kind, &mut shape),
            None => live.where_it_fits(kind, address(&shape.size()?) as usize, |live| live.obtain(kind, &mut shape)),
        })?;
        self.with_the_buffers(|live| live.fill_and_track(Allocation { shape, ..allocation }, start, spare))
    }

    fn fill_and_track(&mut self, allocation: Allocation, start: u64, spare: Spare) -> Flow<Buffer> {
        let Allocation { name, kind, shape, existing, common } = allocation;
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
        let mut tracked = Tracked::new(new.location, self.case.seed);
        common.iter().try_for_each(|common| self.start_view(&mut tracked, common))?;
        for piece in pieces(layout, tracked.len()).filter(|_| common.is_none()) {
            if piece.start / LARGE_BUFFER != piece.end / LARGE_BUFFER {
                self.require_host_room(kind, layout.size(), 0)?;
            }
            self.store(&tracked, piece, existing.is_some())?;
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
}
