//! Who has touched which bytes, and which two of them have no order.

use super::clock::{Clock, Tick};
use super::{Area, IdMap, MemoryId, StreamId, ThreadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryAccess {
    pub memory: MemoryId,
    pub area: Area,
    pub mode: AccessMode,
    /// Whether it may start as soon as the call is made, as for a pageable operand of an asynchronous copy.
    pub is_early: bool,
}

impl MemoryAccess {
    pub fn new(memory: MemoryId, area: Area, mode: AccessMode) -> MemoryAccess {
        MemoryAccess { memory, area, mode, is_early: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessMode {
    Read,
    Write,
    /// The memory's life starts here, in stream order.
    Allocate,
    Free,
}

/// Where an access is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Host(ThreadId),
    /// Also for a node of a graph that was launched in this stream.
    Stream(StreamId),
}

/// One of the two accesses of a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Racer {
    /// The step that described the work.
    pub step: usize,
    /// The step that launched it, if it is a node of a graph.
    pub launch: Option<usize>,
    /// The thread that made the call.
    pub thread: ThreadId,
    pub actor: Actor,
    pub access: MemoryAccess,
}

/// Two accesses of the same bytes, not both reads, in the order of their steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub earlier: Racer,
    pub later: Racer,
    pub kind: RaceKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceKind {
    /// Either may come first, or both at once.
    Unordered,
    /// The later one is queued behind the earlier, but may start early.
    Early,
    /// One stream has both, from threads that may queue them in either order.
    QueuedAtOnce,
    /// The earlier one frees the memory, and the later one does not come before that.
    AfterFree,
}

/// An access with its place in time.
#[derive(Clone, Debug)]
pub(super) struct Timed {
    pub racer: Racer,
    /// What is done when its turn comes.
    pub turn: Clock,
    /// What was done when its call was made.
    pub called: Clock,
    /// The call, if only the order of calls puts it behind other work of its stream.
    pub call: Option<Tick>,
    /// `None` for an access that is only asked about.
    pub end: Option<Tick>,
}

impl Timed {
    fn is_done_by(&self, clock: &Clock) -> bool {
        self.end.is_some_and(|end| clock.covers(end))
    }

    fn start(&self) -> &Clock {
        if self.racer.access.is_early { &self.called } else { &self.turn }
    }

    fn race_with(&self, later: &Timed) -> Option<Race> {
        let (one, other) = (self.racer.access, later.racer.access);
        let is_queued_at_once = self.racer.actor == later.racer.actor
            && later.call.and(self.call).is_some_and(|call| !later.called.covers(call));
        let kind = match (one.mode, other.mode) {
            (AccessMode::Read, AccessMode::Read) => return None,
            // A gate can put the earlier step's work behind the later's.
            _ if later.is_done_by(self.start()) => return None,
            (AccessMode::Free, AccessMode::Read | AccessMode::Write | AccessMode::Free) => RaceKind::AfterFree,
            _ if !self.is_done_by(&later.turn) => RaceKind::Unordered,
            _ if !self.is_done_by(later.start()) => RaceKind::Early,
            _ if is_queued_at_once => RaceKind::QueuedAtOnce,
            _ => return None,
        };
        one.area.overlaps(other.area).then_some(Race { earlier: self.racer, later: later.racer, kind })
    }

    /// Whether whatever races with the earlier access also races with this one.
    fn stands_for(&self, earlier: &Timed) -> bool {
        let (own, other) = (self.racer.access, earlier.racer.access);
        let is_stronger = own.mode == other.mode || (own.mode, other.mode) == (AccessMode::Write, AccessMode::Read);
        own.mode == AccessMode::Allocate
            || is_stronger
                && own.area == other.area
                && self.racer.thread == earlier.racer.thread
                && earlier.is_done_by(&self.turn)
    }
}

/// Of one allocation's accesses only the newest so many are kept, and only so many races in all. A step then takes a
/// bounded time.
const KEPT: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Accesses {
    of_memory: IdMap<MemoryId, Vec<Timed>>,
    /// The pairs that had no order when the second was made. The opening of a gate may still give them one.
    suspects: Vec<(Timed, Timed)>,
}

impl Accesses {
    pub fn obstacles(&self, new: &Timed) -> impl Iterator<Item = Race> {
        self.of_memory.get(&new.racer.access.memory).into_iter().flatten().filter_map(|old| old.race_with(new))
    }

    pub fn add(&mut self, new: Timed) {
        let earlier = self.of_memory.entry(new.racer.access.memory).or_default();
        // The two operands of one copy are not a race with each other.
        let racing = earlier.iter().rev().filter(|old| old.end != new.end && old.race_with(&new).is_some());
        self.suspects.extend(racing.take(KEPT - self.suspects.len()).map(|old| (old.clone(), new.clone())));
        earlier.retain(|old| !new.stands_for(old));
        if earlier.len() == KEPT {
            earlier.drain(..KEPT / 2);
        }
        earlier.push(new);
    }

    pub fn races(&self) -> impl Iterator<Item = Race> {
        self.suspects.iter().filter_map(|(earlier, later)| earlier.race_with(later))
    }

    /// Lets go of the accesses that a wait of unknown reach may have ordered.
    pub fn forget(&mut self) {
        self.of_memory.clear();
    }

    /// Drops the races that the opening of a gate has ordered, and those of which an access fails the test.
    pub fn keep_races(&mut self, stands: impl Fn(&Clock) -> bool) {
        self.suspects.retain(|(one, other)| stands(&one.turn) && stands(&other.turn) && one.race_with(other).is_some());
    }

    pub fn clocks(&mut self) -> impl Iterator<Item = &mut Clock> {
        let suspects = self.suspects.iter_mut().flat_map(|(earlier, later)| [earlier, later]);
        self.of_memory.values_mut().flatten().chain(suspects).flat_map(|it| [&mut it.turn, &mut it.called])
    }
}
