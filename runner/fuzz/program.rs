//! A program as the generator and the shrinker see it: a few resources, and moves that name them by number.

use serde::Deserialize;

use super::circumstance::{Circumstance, Circumstances};
use super::recipe::Recipe;

#[derive(Clone)]
pub struct RandomProgram<'a> {
    pub stock: Stock,
    pub moves: Vec<Move<'a>>,
    pub scrutiny: Scrutiny,
    /// The milliseconds for which a move is held up.
    pub pause: u32,
    /// Streams that are made first and never used. They change which hardware queues the others share.
    pub spare_streams: usize,
    /// The set of the stock's streams that are made even if no move uses them, for the same reason.
    pub kept_streams: u32,
    /// Whether the spec asks for the allocator's settings that show a use after free.
    pub perturbs_the_heap: bool,
}

impl RandomProgram<'_> {
    /// Such a scenario would be skipped.
    pub fn calls_nothing(&self) -> bool {
        self.moves.iter().all(|step| step.recipe.is_own_step())
    }
}

/// How many of the probes a program gets. Each level takes several times as long as the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scrutiny {
    Once,
    /// With padded buffers and held streams.
    Probed,
    /// Also in the rounds that show a leak.
    Repeated,
}

/// What the moves choose from. A spec has only those that they use.
#[derive(Clone, Debug)]
pub struct Stock {
    /// Of each buffer, in bytes. It is a multiple of `ARRAY_WIDTH`.
    pub size: usize,
    pub buffers: Vec<StockBuffer>,
    pub streams: Vec<StockStream>,
    pub events: Vec<StockEvent>,
}

/// An array's elements are bytes, and a row has so many.
pub const ARRAY_WIDTH: usize = 256;
/// The size of the built-in variable, and the smallest granule of virtual memory.
pub const PAGE: usize = 4096;
/// The first graphs are given, and empty. Moves make the others.
pub const GIVEN_GRAPHS: usize = 2;
pub const GRAPHS: usize = 7;
pub const EXECUTABLES: usize = 6;
/// A set of nodes is a word with a bit for each.
pub const NODES: usize = u32::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StockBuffer {
    pub storage: Storage,
    pub device: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StockStream {
    pub sort: StreamSort,
    /// Of one that is made. The others belong to whichever device is current.
    pub device: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StockEvent {
    pub sort: EventSort,
    pub device: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Storage {
    Device,
    Pinned,
    Pageable,
    Registered,
    Managed,
    Pooled,
    Mapped,
    Seamed,
    Array,
    /// The built-in code's `__constant__` variable.
    Symbol,
    /// Device memory that a move allocates. It has no shadow, since filling one would not wait for stream order. So it
    /// is only ever filled whole with one byte, and a copy from it has the effect of a fill.
    Block,
}

impl Storage {
    /// The word for it, and the circumstances of work that writes it and that reads it.
    pub fn row(self) -> (&'static str, Circumstance, Circumstance) {
        use Circumstance::*;
        match self {
            Storage::Device => ("device", ToDevice, FromDevice),
            Storage::Pinned => ("pinned", ToPinned, FromPinned),
            Storage::Pageable => ("pageable", ToPageable, FromPageable),
            Storage::Registered => ("registered", ToRegistered, FromRegistered),
            Storage::Managed => ("managed", ToManaged, FromManaged),
            Storage::Pooled => ("pooled", ToPooled, FromPooled),
            Storage::Mapped => ("mapped", ToMapped, FromMapped),
            Storage::Seamed => ("seamed", ToSeamed, FromSeamed),
            Storage::Array => ("array", ToArray, FromArray),
            Storage::Symbol => ("symbol", ToSymbol, FromSymbol),
            Storage::Block => ("block", ToBlock, FromBlock),
        }
    }

    pub fn is_the_hosts(self) -> bool {
        matches!(self, Storage::Pinned | Storage::Pageable | Storage::Registered)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreamSort {
    NonBlocking,
    Blocking,
    /// Non-blocking, with the greatest priority. On AMD it has a hardware queue of its own.
    Urgent,
    Null,
    Legacy,
    PerThread,
}

impl StreamSort {
    pub fn is_made(self) -> bool {
        matches!(self, StreamSort::NonBlocking | StreamSort::Blocking | StreamSort::Urgent)
    }

    pub fn is_null(self) -> bool {
        matches!(self, StreamSort::Null | StreamSort::Legacy)
    }

    /// Whether it and the null stream wait for each other.
    pub fn is_blocking(self) -> bool {
        matches!(self, StreamSort::Blocking | StreamSort::PerThread)
    }

    pub fn circumstance(self) -> Circumstance {
        match self {
            StreamSort::NonBlocking => Circumstance::InNonBlocking,
            StreamSort::Blocking => Circumstance::InBlocking,
            StreamSort::Urgent => Circumstance::InUrgent,
            StreamSort::Null => Circumstance::InNull,
            StreamSort::Legacy => Circumstance::InLegacy,
            StreamSort::PerThread => Circumstance::InPerThread,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventSort {
    Plain,
    Untimed,
    BlockingSync,
}

/// One use of a recipe. It heeds only the operands that its recipe takes.
#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub recipe: &'a Recipe,
    pub stream: usize,
    pub event: usize,
    pub buffer: usize,
    pub device: usize,
    pub graph: usize,
    /// The graph that is cloned, or that becomes a child.
    pub other_graph: usize,
    pub executable: usize,
    pub node: usize,
    /// The nodes that the node depends on. Those that the graph lacks do not count.
    pub after: u32,
    pub payload: Payload,
    /// Whether a delay stands ahead of it in its stream, so that work which does not wait for it runs too early.
    pub is_held_up: bool,
    /// As of the last time that the move was played.
    pub met: Circumstances,
}

impl<'a> Move<'a> {
    pub fn new(recipe: &'a Recipe) -> Move<'a> {
        Move {
            recipe,
            stream: 0,
            event: 0,
            buffer: 0,
            device: 0,
            graph: 0,
            other_graph: 0,
            executable: 0,
            node: 0,
            after: 0,
            payload: Payload::default(),
            is_held_up: false,
            met: Circumstances::default(),
        }
    }
}

/// The bytes that a piece of work writes, and where they come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Payload {
    pub dst: Spot,
    pub src: Spot,
    /// In bytes.
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    /// The bytes in one element of a fill.
    pub element: usize,
    /// A fill's value is as many of these bytes as an element has.
    pub value: u64,
    /// Whether a copy gives its direction, and not `hipMemcpyDefault`.
    pub states_its_kind: bool,
}

impl Payload {
    pub fn is_one_row(&self) -> bool {
        self.height == 1 && self.depth == 1
    }

    pub fn element_value(&self) -> u64 {
        self.value & (u64::MAX >> (64 - 8 * self.element.clamp(1, 8)))
    }

    /// From the first byte of one end to its last.
    pub fn span(&self, spot: Spot) -> std::ops::Range<usize> {
        let last_row = spot.pitch * (spot.rows * (self.depth - 1) + self.height - 1);
        spot.offset()..spot.offset() + last_row + self.width
    }
}

/// Where a box starts in a buffer that is taken for slices of `rows` rows. A run of bytes has only `x`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub buffer: usize,
    pub x: usize,
    pub y: usize,
    pub z: usize,
    pub pitch: usize,
    pub rows: usize,
}

impl Spot {
    pub fn offset(self) -> usize {
        self.x + self.pitch * (self.y + self.rows * self.z)
    }
}

/// The members of a set of nodes.
pub fn members(set: u32) -> impl Iterator<Item = usize> + Clone {
    (0..NODES).filter(move |node| set >> node & 1 == 1)
}
