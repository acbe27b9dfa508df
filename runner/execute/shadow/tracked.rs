//! One buffer and its shadow.

use std::collections::HashMap;

use crate::language::plan::Seed;
use crate::language::spec::Span;
use crate::language::spec::expr::{MemoryKind, Name};

/// A buffer's earlier contents are kept for at most this many effects whose work may not have started. With more, a
/// comparison in mid-case leaves out every byte that an effect writes.
const MOST_DEFERRED: usize = 4096;

/// How a buffer's bytes are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BufferLayout {
    Linear {
        size: usize,
    },
    /// `width` is the bytes of a row that are not padding.
    Pitched {
        pitch: usize,
        width: usize,
        rows: usize,
        slices: usize,
    },
    /// A `hipArray_t`. Its shadow has no padding, and its handle stands for its address.
    Array {
        element_bytes: usize,
        pitch: usize,
        rows: usize,
        slices: usize,
    },
}

impl BufferLayout {
    /// It saturates, since a faulty runtime may have chosen the pitch.
    pub fn size(self) -> usize {
        match self {
            BufferLayout::Linear { size } => size,
            BufferLayout::Pitched { pitch, rows, slices, .. } | BufferLayout::Array { pitch, rows, slices, .. } => {
                pitch.saturating_mul(rows).saturating_mul(slices)
            }
        }
    }

    /// The bytes from one row to the next. A linear buffer is one row.
    pub fn pitch(self) -> usize {
        match self {
            BufferLayout::Linear { size: pitch }
            | BufferLayout::Pitched { pitch, .. }
            | BufferLayout::Array { pitch, .. } => pitch,
        }
    }

    /// How many addresses lead into the buffer. An array has only its handle.
    pub fn addresses(self) -> u64 {
        match self {
            BufferLayout::Linear { .. } | BufferLayout::Pitched { .. } => self.size() as u64,
            BufferLayout::Array { .. } => 1,
        }
    }
}

/// Where a buffer is.
#[derive(Clone, Debug)]
pub struct BufferLocation {
    pub name: Name,
    pub kind: MemoryKind,
    pub device: u32,
    /// A pointer, or an array's handle.
    pub address: u64,
    pub layout: BufferLayout,
}

/// The step that an effect belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenBy {
    /// The step `call`, of the function with this name.
    Call(&'static str),
    /// Any other call, a `launch`, or the call before an effect that stands alone.
    Step(&'static str),
    /// The step `write`, which hipspec does itself.
    Host,
}

/// One effect, as far as a message about a wrong byte needs it.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub writer: WrittenBy,
    pub span: Span,
    /// Whether its work may not have been started yet, as that of a graph which has not been launched.
    pub deferred: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct AppliedEffect {
    pub claim: Claim,
    /// Its place among the effects on its buffer, counted from 1.
    pub order: usize,
    /// Whether it came before the first `call`.
    pub earlier: bool,
}

impl AppliedEffect {
    /// Whether hipspec stored it before the first `call`, so that whatever changed it since wrote out of bounds.
    pub fn is_only_contents(&self) -> bool {
        self.earlier && self.claim.writer == WrittenBy::Host
    }
}

/// Which calls have been given a pointer into a buffer. The later variants include the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GivenTo {
    NoCall,
    AStep,
    TheCall,
}

#[derive(Debug)]
pub struct Tracked {
    pub location: BufferLocation,
    pub given: GivenTo,
    pub(super) seed: Seed,
    /// The bytes that the buffer should hold.
    pub(super) expected: Vec<u8>,
    /// Non-zero for each byte that may hold anything. Empty while there is none.
    pub(super) unspecified: Vec<u8>,
    /// The last effect on each area.
    pub(super) written: HashMap<Area, AppliedEffect, foldhash::fast::FixedState>,
    effects: usize,
    /// What each area held before a deferred effect. `None` if that was too much to keep.
    pub(super) before_deferred: Option<Vec<(Area, Packed)>>,
    deferred_bytes: usize,
}

/// A box of bytes inside one buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Area {
    pub start: usize,
    pub pitch: usize,
    pub slice: usize,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
}

impl Area {
    pub fn rows(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let starts = (0..self.depth).flat_map(move |z| (0..self.height).map(move |y| z * self.slice + y * self.pitch));
        starts.map(move |start| self.start + start..self.start + start + self.width)
    }

    pub fn gather(self, from: &[u8]) -> Vec<u8> {
        let mut packed = Vec::with_capacity(self.width * self.height * self.depth);
        self.rows().for_each(|row| packed.extend_from_slice(&from[row]));
        packed
    }

    pub fn scatter(self, packed: &[u8], into: &mut [u8]) {
        self.rows().zip(packed.chunks(self.width)).for_each(|(row, bytes)| into[row].copy_from_slice(bytes));
    }
}

/// The contents of an area, row after row.
#[derive(Debug)]
pub(super) struct Packed {
    pub bytes: Vec<u8>,
    pub unspecified: Option<Vec<u8>>,
}

impl Tracked {
    /// With pseudo-random contents. `None` if memory is short.
    pub fn new(location: BufferLocation, seed: Seed) -> Option<Tracked> {
        Some(Tracked {
            expected: seed.contents(location.layout.size())?,
            location,
            given: GivenTo::NoCall,
            seed,
            unspecified: Vec::new(),
            written: HashMap::default(),
            effects: 0,
            before_deferred: Some(Vec::new()),
            deferred_bytes: 0,
        })
    }

    pub fn expected(&self) -> &[u8] {
        &self.expected
    }

    pub(super) fn load(&self, area: Area) -> Packed {
        let unspecified = (!self.unspecified.is_empty()).then(|| area.gather(&self.unspecified));
        Packed { bytes: area.gather(&self.expected), unspecified }
    }

    pub(super) fn store(&mut self, area: Area, packed: &Packed) {
        area.scatter(&packed.bytes, &mut self.expected);
        self.specify(area, packed.unspecified.as_deref());
    }

    /// Notes which of an area's bytes are now unspecified.
    pub(super) fn specify(&mut self, area: Area, unspecified: Option<&[u8]>) {
        match unspecified {
            Some(packed) => {
                self.unspecified.resize(self.expected.len(), 0);
                area.scatter(packed, &mut self.unspecified);
            }
            None if self.unspecified.is_empty() => {}
            None => area.rows().for_each(|row| self.unspecified[row].fill(0)),
        }
    }

    /// Notes an effect that is about to change an area.
    pub(super) fn claim(&mut self, area: Area, claim: Claim, earlier: bool) {
        self.effects += 1;
        self.written.insert(area, AppliedEffect { claim, order: self.effects, earlier });
        if claim.deferred {
            self.deferred_bytes = self.deferred_bytes.saturating_add(area.width * area.height * area.depth);
            let kept = self.before_deferred.take();
            let fits = self.deferred_bytes <= 2 * self.expected.len() + (1 << 20);
            self.before_deferred = kept.filter(|kept| fits && kept.len() < MOST_DEFERRED).map(|mut kept| {
                kept.push((area, self.load(area)));
                kept
            });
        }
    }

    /// The work of every effect so far has been started.
    pub(super) fn catch_up(&mut self) {
        (self.before_deferred, self.deferred_bytes) = (Some(Vec::new()), 0);
    }
}
