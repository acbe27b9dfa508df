//! The state of a program after some moves, and whether one more is valid.
//!
//! The generator, the shrinker and the writer of specs all play moves here. Whether two accesses race is for
//! [`HappensBefore`] to say. This keeps what that does not know: which resources live, and what HIP lets a call name.
//! `assess` says what is true of a move before it is played, and `graphs` has the rules for graphs.

mod assess;
mod graphs;

pub use self::graphs::{ExecutableState, GraphState};

use super::circumstance::{Circumstance, Circumstances};
use super::program::{EXECUTABLES, GIVEN_GRAPHS, GRAPHS, Move, Scrutiny, Spot, Stock, Storage, StreamSort};
use super::recipe::{Labour, Lot, Verb};
use crate::language::order::{
    AccessMode, Actor, Area, EventId, GraphId, HappensBefore, MemoryAccess, MemoryId, Queued, RaceKind, StreamId,
    ThreadId, Wait,
};

/// A set of steps is a word with a bit for each.
pub const MOST_MOVES: usize = u128::BITS as usize;
/// Stands for the pools' free lists. Each free reads it, so that the model can tell if one may still be pending.
const FREE_LISTS: MemoryId = MemoryId(u32::MAX);
const OF_THE_THREAD: [StreamId; 2] = [StreamId(10_000), StreamId(10_001)];

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// No wait would make it valid.
    Invalid,
    /// It races with the work that this step queued. If it `needs_the_host`, a stream's wait is not enough.
    Races { step: usize, needs_the_host: bool },
    /// It races with the node of this step, in the same graph.
    RacesInItsGraph { step: usize },
    /// A stream of the capture has not been joined.
    Unjoined,
}

pub type Fit<T> = Result<T, Unfit>;

pub fn ensure(holds: bool) -> Fit<()> {
    if holds { Ok(()) } else { Err(Unfit::Invalid) }
}

/// The stream that a move means, given the current device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Berth {
    pub id: StreamId,
    pub sort: StreamSort,
    pub device: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct StreamLife {
    is_destroyed: bool,
    /// How many streams have had its name before.
    generation: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct EventLife {
    is_destroyed: bool,
    generation: u32,
    recorded_in: Option<Berth>,
    /// Whether the host has yet to wait for it, or for its stream.
    is_pending: bool,
    /// The graph in whose capture it was last recorded.
    captured_in: Option<usize>,
    was_captured: bool,
    is_of_a_graph: bool,
    /// Whether any node names it, so that it must stay.
    is_in_a_node: bool,
    /// Whether a destroyed executable graph may yet use it, so that it is not recorded again.
    is_out_of_bounds: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct BufferLife {
    /// Of a block that has been allocated.
    lot: Option<Lot>,
    is_freed: bool,
    /// The byte that fills a block.
    contents: Option<u8>,
    /// The graph whose capture allocated it.
    owner: Option<usize>,
    is_in_a_node: bool,
}

#[derive(Clone, Debug)]
pub struct Capture {
    pub graph: usize,
    /// The move that began it.
    pub start: usize,
    is_relaxed: bool,
    /// The stream that began it comes first.
    members: Vec<Berth>,
}

/// A piece of work whose effect the spec has to state.
#[derive(Clone, Copy, Debug)]
pub struct Deed {
    /// The move that described it.
    pub step: usize,
    /// If its source is a block, the byte that fills that.
    pub source_byte: Option<u8>,
}

#[derive(Clone)]
pub struct World<'a, 's> {
    pub stock: &'s Stock,
    scrutiny: Scrutiny,
    order: HappensBefore,
    pub played: Vec<Move<'a>>,
    pub device: usize,
    streams: Vec<StreamLife>,
    events: Vec<EventLife>,
    buffers: Vec<BufferLife>,
    /// The streams that have been given something since the host last waited for them.
    busy: Vec<Berth>,
    pub capture: Option<Capture>,
    pub graphs: [Option<GraphState<'a>>; GRAPHS],
    pub executables: [Option<ExecutableState<'a>>; EXECUTABLES],
    /// The ids that have been given out. None is given twice.
    taken_graphs: u32,
    taken_executables: u32,
    pub taken_nodes: u32,
}

impl<'a, 's> World<'a, 's> {
    pub fn new(stock: &'s Stock, scrutiny: Scrutiny) -> Self {
        let mut world = World {
            stock,
            scrutiny,
            order: HappensBefore::default(),
            played: Vec::new(),
            device: 0,
            streams: vec![StreamLife::default(); stock.streams.len()],
            events: vec![EventLife::default(); stock.events.len()],
            buffers: vec![BufferLife::default(); stock.buffers.len()],
            busy: Vec::new(),
            capture: None,
            graphs: std::array::from_fn(|graph| (graph < GIVEN_GRAPHS).then(GraphState::default)),
            executables: Default::default(),
            taken_graphs: (1 << GIVEN_GRAPHS) - 1,
            taken_executables: 0,
            taken_nodes: 0,
        };
        OF_THE_THREAD.into_iter().zip(0..).for_each(|(id, device)| world.order.add_stream(id, device, true));
        (0..stock.streams.len()).for_each(|stream| world.add_stream(stream));
        world
    }

    fn add_stream(&mut self, stream: usize) {
        let Berth { id, sort, device } = self.berth_of(stream);
        if sort.is_made() {
            self.order.add_stream(id, device as u32, sort.is_blocking());
        }
    }

    pub fn berth_of(&self, stream: usize) -> Berth {
        let own = self.stock.streams[stream];
        let id = StreamId(stream as u32 + 16 * self.streams[stream].generation);
        if own.sort.is_made() { Berth { id, sort: own.sort, device: own.device } } else { self.built_in(own.sort) }
    }

    fn built_in(&self, sort: StreamSort) -> Berth {
        let id = if sort.is_null() { StreamId::null(self.device as u32) } else { OF_THE_THREAD[self.device] };
        Berth { id, sort, device: self.device }
    }

    /// `None` for a move that has to do with no stream.
    pub fn berth(&self, step: &Move<'_>) -> Option<Berth> {
        let berth = match (step.recipe.takes.stream, step.recipe.verb) {
            (true, _) => self.berth_of(step.stream),
            (false, Verb::Work) => self.built_in(StreamSort::Null),
            (false, _) => return None,
        };
        let is_own = berth.sort == StreamSort::Null && step.recipe.is_per_thread();
        Some(if is_own { self.built_in(StreamSort::PerThread) } else { berth })
    }

    pub fn is_captured(&self, berth: Berth) -> bool {
        self.order.capture_of(berth.id).is_some()
    }

    fn event_id(&self, event: usize) -> EventId {
        EventId(event as u32 + 16 * self.events[event].generation)
    }

    pub fn is_live(&self, buffer: usize) -> bool {
        let life = self.buffers[buffer];
        !life.is_freed && (life.lot.is_some() || self.stock.buffers[buffer].storage != Storage::Block)
    }

    /// The blocks that the open capture has allocated and not freed.
    pub fn captured_blocks(&self) -> impl Iterator<Item = usize> {
        (0..self.buffers.len()).filter(|&buffer| self.buffers[buffer].owner.is_some() && self.is_live(buffer))
    }

    /// Plays each move that is valid where it stands, and that `admits` lets pass.
    pub fn play_all(&mut self, moves: impl Iterator<Item = Move<'a>>, admits: &dyn Fn(&Move<'_>) -> bool) {
        for step in moves {
            if let Some(step) = self.assess(step).ok().filter(admits) {
                let _ = self.play(step);
            }
        }
    }

    /// Takes a move from `assess`, and gives the work that it starts. Changes nothing if the move is unfit.
    pub fn play(&mut self, step: Move<'a>) -> Fit<Vec<Deed>> {
        let mut order = self.order.clone();
        order.at(self.played.len(), ThreadId::MAIN);
        self.tell(&mut order, &step)?;
        if let Some(race) = order.races().first() {
            ensure(race.kind != RaceKind::AfterFree)?;
            let needs_the_host = race.kind == RaceKind::Early || matches!(race.later.actor, Actor::Host(_));
            return Err(Unfit::Races { step: race.earlier.launch.unwrap_or(race.earlier.step), needs_the_host });
        }
        self.check_graph(&order, &step)?;
        let deeds = self.follow_blocks(&order, &step)?;
        self.order = order;
        self.follow(&step);
        self.follow_graphs(&step);
        self.played.push(step);
        Ok(deeds)
    }

    fn accesses(&self, step: &Move<'_>) -> Vec<MemoryAccess> {
        let (payload, Some(labour)) = (step.payload, step.recipe.entry.work) else { return Vec::new() };
        let access = |spot: Spot, mode| {
            let (pitch, slice, width) = (spot.pitch, spot.pitch * spot.rows, payload.width);
            let area = Area { start: spot.offset(), pitch, slice, width, height: payload.height, depth: payload.depth };
            let is_early = labour == Labour::Copy && self.stock.buffers[spot.buffer].storage == Storage::Pageable;
            MemoryAccess { memory: MemoryId(spot.buffer as u32), area, mode, is_early }
        };
        let source = labour.reads().then(|| access(payload.src, AccessMode::Read));
        source.into_iter().chain([access(payload.dst, AccessMode::Write)]).collect()
    }

    /// What a graph's copies read of pageable memory. Both vendors may read that as soon as the graph is launched.
    fn early_reads(&self, order: &HappensBefore, graph: GraphId, step: &Move<'_>) -> Vec<MemoryAccess> {
        let accesses =
            order.steps_of(graph).into_iter().flat_map(|at| self.accesses(self.played.get(at).unwrap_or(step)));
        accesses.filter(|access| access.is_early && access.mode == AccessMode::Read).collect()
    }

    /// Whether the host is promised that the work is done when the call returns. CUDA's page on the synchronization
    /// of its API says so of a synchronous copy, unless that is within device memory or from pageable memory to it.
    fn is_done_on_return(&self, step: &Move<'_>) -> bool {
        let is_synchronous = !step.recipe.takes.stream || step.recipe.entry.is_synchronous;
        let [to, from] = [step.payload.dst, step.payload.src].map(|spot| self.stock.buffers[spot.buffer].storage);
        let has_a_host_end = to.is_the_hosts() || matches!(from, Storage::Pinned | Storage::Registered);
        is_synchronous
            && step.recipe.entry.work == Some(Labour::Copy)
            && has_a_host_end
            && ![to, from].contains(&Storage::Managed)
    }

    /// Tells the model of a move.
    fn tell(&self, order: &mut HappensBefore, step: &Move<'_>) -> Fit<()> {
        let (berth, event) = (self.berth(step), || self.event_id(step.event));
        let stream = || berth.map(|berth| berth.id).ok_or(Unfit::Invalid);
        let whole = |mode| MemoryAccess::new(MemoryId(step.buffer as u32), Area::ALL, mode);
        match step.recipe.verb {
            Verb::Work => {
                order.enqueue(stream()?, Queued::Touch(self.accesses(step)));
                if self.is_done_on_return(step) {
                    order.wait(Wait::Stream(stream()?));
                }
            }
            Verb::Write => order.touch(&self.accesses(step)),
            Verb::Verify => order.touch(&[whole(AccessMode::Read)]),
            Verb::Renew | Verb::Keep => order.touch(&[whole(AccessMode::Write)]),
            Verb::Allocate if berth.is_some() => {
                order.enqueue(stream()?, Queued::Touch(vec![whole(AccessMode::Allocate)]))
            }
            Verb::Allocate => order.touch(&[whole(AccessMode::Allocate)]),
            Verb::Free if berth.is_some() => {
                let lists = MemoryAccess::new(FREE_LISTS, Area::ALL, AccessMode::Read);
                order.enqueue(stream()?, Queued::Touch(vec![whole(AccessMode::Free), lists]));
            }
            Verb::Free => order.touch(&[whole(AccessMode::Free)]),
            Verb::Record => order.enqueue(stream()?, Queued::Record(event())),
            Verb::Wait => order.enqueue(stream()?, Queued::Await(event())),
            Verb::SynchronizeStream => order.wait(Wait::Stream(stream()?)),
            Verb::SynchronizeEvent => order.wait(Wait::Event(event())),
            Verb::SynchronizeDevice => order.wait(Wait::Device(self.device as u32)),
            Verb::BeginCapture | Verb::BeginRelaxedCapture => {
                order.begin_capture(stream()?, GraphId(step.graph as u32))
            }
            Verb::EndCapture => return order.end_capture(stream()?).then_some(()).ok_or(Unfit::Unjoined),
            Verb::Launch => {
                let graph = graphs::executable_id(step.executable);
                order.touch(&self.early_reads(order, graph, step));
                order.enqueue(stream()?, Queued::Graph(graph));
            }
            Verb::AddNode
            | Verb::AddEmptyNode
            | Verb::AddChild
            | Verb::AddRecordNode
            | Verb::AddWaitNode
            | Verb::AddEdge
            | Verb::RemoveEdge
            | Verb::DestroyNode
            | Verb::SetNode
            | Verb::Clone
            | Verb::Instantiate
            | Verb::Update
            | Verb::SetInExecutable
            | Verb::Disable
            | Verb::Enable => return self.tell_of_graphs(order, step),
            Verb::DestroyStream
            | Verb::CreateStream
            | Verb::DestroyEvent
            | Verb::CreateEvent
            | Verb::SetDevice
            | Verb::TendPool
            | Verb::DestroyGraph
            | Verb::DestroyExecutable
            | Verb::Ask
            | Verb::Refuse => {}
        }
        Ok(())
    }

    /// Gives the work that a move starts. It is unfit if some of that reads a block whose bytes are not known.
    fn follow_blocks(&mut self, order: &HappensBefore, step: &Move<'a>) -> Fit<Vec<Deed>> {
        let is_done_now = matches!(step.recipe.verb, Verb::Work | Verb::Renew) && !step.met.has(Circumstance::Captured);
        let steps = match step.recipe.verb == Verb::Launch {
            true => order.steps_of(graphs::executable_id(step.executable)),
            false => Vec::from_iter(is_done_now.then_some(self.played.len())),
        };
        let (mut buffers, mut deeds) = (self.buffers.clone(), Vec::new());
        for at in steps {
            let Move { recipe, payload, buffer, .. } = self.played.get(at).unwrap_or(step);
            let is_block = |spot: Spot| self.stock.buffers[spot.buffer].storage == Storage::Block;
            match recipe.entry.work {
                None if matches!(recipe.verb, Verb::Allocate | Verb::Renew) => buffers[*buffer].contents = None,
                None => {}
                Some(_) if is_block(payload.dst) => buffers[payload.dst.buffer].contents = Some(payload.value as u8),
                Some(labour) if labour.reads() && is_block(payload.src) => {
                    let byte = buffers[payload.src.buffer].contents.ok_or(Unfit::Invalid)?;
                    deeds.push(Deed { step: at, source_byte: Some(byte) });
                }
                Some(_) => deeds.push(Deed { step: at, source_byte: None }),
            }
        }
        self.buffers = buffers;
        Ok(deeds)
    }

    /// Follows a move's part in the lives of streams, events and buffers.
    fn follow(&mut self, step: &Move<'a>) {
        let (verb, berth, is_captured) = (step.recipe.verb, self.berth(step), step.met.has(Circumstance::Captured));
        let capture = self.capture.as_ref().map(|capture| capture.graph).filter(|_| is_captured);
        if let Some(berth) = berth.filter(|berth| !is_captured && !self.busy.contains(berth)) {
            self.busy.extend((verb != Verb::CreateStream).then_some(berth));
        }
        if let Some((capture, berth)) = self.capture.as_mut().zip(berth).filter(|_| is_captured) {
            capture.members.extend((!capture.members.contains(&berth)).then_some(berth));
        }
        if let Some(labour) =
            step.recipe.entry.work.filter(|_| is_captured || !matches!(verb, Verb::Work | Verb::Write))
        {
            self.buffers[step.payload.dst.buffer].is_in_a_node = true;
            self.buffers[step.payload.src.buffer].is_in_a_node |= labour.reads();
        }
        let device = self.device;
        if verb.begins_a_capture() {
            let (is_relaxed, members) = (verb == Verb::BeginRelaxedCapture, Vec::from_iter(berth));
            self.capture = Some(Capture { graph: step.graph, start: self.played.len(), is_relaxed, members });
        } else if verb == Verb::EndCapture {
            self.capture = None;
        } else if verb == Verb::Record {
            let event = &mut self.events[step.event];
            (event.recorded_in, event.is_pending, event.is_of_a_graph) = (berth, true, false);
            (event.captured_in, event.was_captured) = (capture, event.was_captured || is_captured);
        } else if verb == Verb::SynchronizeStream {
            self.settle(&|other| Some(other.id) == berth.map(|own| own.id));
        } else if verb == Verb::SynchronizeDevice {
            self.settle(&|other| other.device == device);
        } else if verb == Verb::SynchronizeEvent {
            self.events[step.event].is_pending = false;
        } else if verb == Verb::DestroyStream {
            self.streams[step.stream].is_destroyed = true;
        } else if verb == Verb::CreateStream {
            self.streams[step.stream] = StreamLife { is_destroyed: false, generation: self.played.len() as u32 };
            self.add_stream(step.stream);
        } else if verb == Verb::DestroyEvent {
            self.events[step.event].is_destroyed = true;
        } else if verb == Verb::CreateEvent {
            self.events[step.event] = EventLife { generation: self.played.len() as u32, ..EventLife::default() };
        } else if verb == Verb::SetDevice {
            self.device = step.device;
        } else if verb == Verb::Allocate {
            self.buffers[step.buffer] =
                BufferLife { lot: step.recipe.entry.lot, owner: capture, ..BufferLife::default() };
        } else if verb == Verb::Free {
            self.buffers[step.buffer].is_freed = true;
        }
    }

    /// The host has waited for these streams.
    fn settle(&mut self, is_done: &dyn Fn(Berth) -> bool) {
        self.busy.retain(|berth| !is_done(*berth));
        self.events.iter_mut().for_each(|event| event.is_pending &= !event.recorded_in.is_some_and(is_done));
        self.executables.iter_mut().flatten().for_each(|it| it.running_in.retain(|berth| !is_done(*berth)));
    }

    /// What every move of a program with such probes meets.
    fn of_the_program(&self) -> Circumstances {
        let mut met = Circumstances::default();
        met.note(Circumstance::Probed, self.scrutiny >= Scrutiny::Probed);
        met.note(Circumstance::Repeated, self.scrutiny == Scrutiny::Repeated);
        met
    }
}
