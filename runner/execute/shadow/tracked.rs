//! One buffer and its shadow.

use std::collections::HashMap;
use std::ops::Range;

use super::contents::Contents;
use super::image::Image;
use crate::language::order::Area;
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

    /// The bytes in a row, the rows in a slice and the slices, unless the buffer is linear or empty.
    pub(super) fn grid(self) -> Option<(usize, usize, usize)> {
        match self {
            BufferLayout::Pitched { pitch, rows, slices, .. } | BufferLayout::Array { pitch, rows, slices, .. } => {
                Some((pitch, rows, slices)).filter(|_| self.size() > 0)
            }
            BufferLayout::Linear { .. } => None,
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
    /// Set if it has views, or is one.
    pub common: Option<super::CommonShadow>,
    pub(super) seed: Seed,
    /// What the buffer should hold.
    pub(super) contents: Contents,
    /// The last effect on each area.
    pub(super) written: HashMap<Area, AppliedEffect, foldhash::fast::FixedState>,
    effects: usize,
    /// What each area held before a deferred effect. `None` if that was too much to keep.
    pub(super) before_deferred: Option<Vec<(Area, Contents)>>,
    deferred_bytes: usize,
}

/// What a buffer holds when it is made.
pub(super) fn first_contents(seed: Seed, length: usize) -> Image {
    Image::repeating(seed.contents(length.min(Seed::PERIOD)), length)
}

impl Tracked {
    /// With pseudo-random contents.
    pub fn new(location: BufferLocation, seed: Seed) -> Tracked {
        Tracked {
            contents: Contents { bytes: first_contents(seed, location.layout.size()), unspecified: None },
            location,
            given: GivenTo::NoCall,
            common: None,
            seed,
            written: HashMap::default(),
            effects: 0,
            before_deferred: Some(Vec::new()),
            deferred_bytes: 0,
        }
    }

    pub(in crate::execute) fn len(&self) -> usize {
        self.contents.bytes.len()
    }

    /// Some of the bytes that the buffer should hold. They are put together in `room` if they have to be.
    pub fn bytes<'a>(&'a self, range: Range<usize>, room: &'a mut Vec<u8>) -> &'a [u8] {
        if let Some(all) = self.contents.bytes.as_slice() {
            return &all[range];
        }
        room.resize(range.len(), 0);
        self.read(range.start, room);
        room
    }

    pub(super) fn read(&self, start: usize, room: &mut [u8]) {
        self.contents.bytes.read(start, room);
    }

    /// Whether these are exactly the shadow's bytes from `start` on. If not, a [`Tally`](super::Tally) says more.
    pub fn holds(&self, start: usize, found: &[u8]) -> bool {
        self.contents.bytes.holds(start, found)
    }

    /// The areas that the runtime, or the host after the first `call`, is to write.
    pub(super) fn areas_of_effects(&self) -> impl Iterator<Item = Area> {
        self.written.iter().filter(|(_, written)| !written.is_only_contents()).map(|(&area, _)| area)
    }

    /// Notes an effect that is about to change an area.
    pub(super) fn claim(&mut self, area: Area, claim: Claim, earlier: bool) {
        self.effects += 1;
        self.written.insert(area, AppliedEffect { claim, order: self.effects, earlier });
        if claim.deferred {
            self.deferred_bytes = self.deferred_bytes.saturating_add(area.volume());
            let kept = self.before_deferred.take();
            let fits = self.deferred_bytes <= 2 * self.len() + (1 << 20);
            self.before_deferred = kept.filter(|kept| fits && kept.len() < MOST_DEFERRED).map(|mut kept| {
                kept.push((area, self.contents.extract(area)));
                kept
            });
        }
    }

    /// The work of every effect so far has been started.
    pub(super) fn catch_up(&mut self) {
        (self.before_deferred, self.deferred_bytes) = (Some(Vec::new()), 0);
    }
}
