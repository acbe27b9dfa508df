//! What must happen before what, among streams, events, graphs and the host's threads.
//!
//! This is the model alone, on plain ids that its user chooses. It is told of one step at a time, in an order in which
//! the host could take them, and knows nothing of specs or of HIP's functions. Its rules:
//!
//! - Work follows the call that queued it, and all earlier work in its stream.
//! - A device's null stream and its blocking streams wait for each other.
//! - A wait for an event is for the record that preceded the wait.
//! - A graph's nodes follow only their dependencies, and the launches of one executable graph follow each other.
//! - What waits at a gate follows its opening, though that is a later step.

mod accesses;
mod area;
mod clock;
mod graphs;
mod marks;
#[cfg(test)]
mod tests;

pub use accesses::{AccessMode, Actor, MemoryAccess, Race, RaceKind, Racer};
pub use area::Area;

use self::accesses::{Accesses, Timed};
use self::clock::{Clock, Lanes, Tick};
use self::graphs::{Frontier, Nodes};
use self::marks::Marked;

type IdMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);
    )*};
}

ids!(StreamId, EventId, GateId, ThreadId, GraphId, NodeId, MemoryId);

impl StreamId {
    /// A device's null stream, which is there without being added.
    pub fn null(device: u32) -> StreamId {
        StreamId(u32::MAX - device)
    }
}

impl ThreadId {
    pub const MAIN: ThreadId = ThreadId(0);
}

/// What a stream or a graph's node is given to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Queued {
    /// A copy, a fill, a kernel or a host function, or an allocation or a release in stream order.
    Touch(Vec<MemoryAccess>),
    Record(EventId),
    Await(EventId),
    Hold(GateId),
    /// Work that touches no memory, and whose place in the order can be asked for afterwards.
    Mark,
    /// A launch, or a child graph.
    Graph(GraphId),
}

impl Queued {
    pub const NOTHING: Queued = Queued::Touch(Vec::new());
}

/// What a thread of the host waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Stream(StreamId),
    Event(EventId),
    Device(u32),
    Gate(GateId),
    Thread(ThreadId),
}

#[derive(Clone, Debug)]
struct StreamState {
    device: u32,
    is_blocking: bool,
    /// Whether a gate has ever been put in it.
    was_held: bool,
    end: Clock,
}

#[derive(Clone, Debug)]
enum EventState {
    Recorded(Clock),
    Captured(Frontier),
}

/// The ends of the work that a device's streams have been given.
#[derive(Clone, Debug, Default)]
struct DeviceEnds {
    null_stream: Clock,
    /// The null stream too.
    blocking_streams: Clock,
    all_streams: Clock,
}

/// The call that queued some work.
struct Submitted {
    actor: Actor,
    called: Clock,
    /// As in `Timed`.
    call: Option<Tick>,
    launch: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct HappensBefore {
    step: usize,
    thread: ThreadId,
    lanes: Lanes,
    threads: IdMap<ThreadId, Clock>,
    streams: IdMap<StreamId, StreamState>,
    devices: IdMap<u32, DeviceEnds>,
    events: IdMap<EventId, EventState>,
    /// What had happened when each open gate was opened.
    opened: IdMap<GateId, Clock>,
    /// The waits at gates that are still closed.
    held: Vec<(GateId, Tick)>,
    graphs: IdMap<GraphId, Nodes>,
    /// The end of each executable graph's last launch.
    launched: IdMap<GraphId, Clock>,
    captures: IdMap<StreamId, Frontier>,
    own_ids: u32,
    accesses: Accesses,
    marks: Vec<Marked>,
    effort: usize,
}

impl HappensBefore {
    /// Says which step is next, and who takes it. Races name steps by these numbers.
    pub fn at(&mut self, step: usize, thread: ThreadId) {
        (self.step, self.thread) = (step, thread);
    }

    /// A thread's own default stream is a blocking one.
    pub fn add_stream(&mut self, stream: StreamId, device: u32, is_blocking: bool) {
        self.streams.insert(stream, StreamState { device, is_blocking, was_held: false, end: Clock::default() });
    }

    /// Starts a thread, which follows all that this one has done.
    pub fn spawn(&mut self, thread: ThreadId) {
        self.threads.insert(thread, self.now());
    }

    /// Puts work in a stream, or in the graph that the stream is being captured into.
    pub fn enqueue(&mut self, stream: StreamId, work: Queued) {
        let Some(work) = self.capture(stream, work) else { return };
        let call = self.tick_host();
        let mut state = self.stream(stream);
        // A runtime may drop a wait that has nothing to wait for, so a wait does not follow other streams by the null
        // stream's rule.
        let mut clock = if matches!(work, Queued::Await(_)) { state.end.clone() } else { self.next_turn(stream) };
        clock.join(&self.now());
        state.was_held |= matches!(work, Queued::Hold(_));
        let (actor, call) = (Actor::Stream(stream), Some(call).filter(|_| !state.was_held));
        self.perform(&work, self.step, &Submitted { actor, called: self.now(), call, launch: None }, &mut clock);
        let ends = self.devices.entry(state.device).or_default();
        ends.all_streams.join(&clock);
        if state.is_blocking {
            ends.blocking_streams.join(&clock);
        }
        if stream == StreamId::null(state.device) {
            ends.null_stream.join(&clock);
        }
        self.streams.insert(stream, StreamState { end: clock, ..state });
    }

    /// The host touches memory, now.
    pub fn touch(&mut self, accesses: &[MemoryAccess]) {
        let mut clock = self.now();
        let by = Submitted { actor: Actor::Host(self.thread), called: clock.clone(), call: None, launch: None };
        self.access(accesses, self.step, &by, &mut clock);
        self.threads.insert(self.thread, clock);
    }

    pub fn wait(&mut self, wait: Wait) {
        let mut clock = self.end_of(wait);
        if let Wait::Gate(gate) = wait {
            self.pass(gate, &mut clock);
        }
        self.threads.insert(self.thread, clock);
    }

    pub fn open(&mut self, gate: GateId) {
        if self.opened.contains_key(&gate) {
            return;
        }
        let now = self.now();
        let waits = Vec::from_iter(self.held.extract_if(.., |(at, _)| *at == gate).map(|(_, tick)| tick));
        let mut visited = 0;
        for clock in self.clocks().take_while(|_| !waits.is_empty()) {
            visited += waits.len();
            if waits.iter().any(|&wait| clock.covers(wait)) {
                clock.join(&now);
            }
        }
        self.effort += visited;
        self.opened.insert(gate, now);
        self.accesses.keep_races(|_| true);
    }

    /// The gates at which something waits.
    pub fn closed_gates(&self) -> Vec<GateId> {
        self.held.iter().map(|&(gate, _)| gate).collect()
    }

    /// Whether this wait would last until some gate is opened.
    pub fn is_held(&self, wait: Wait) -> bool {
        let end = self.end_of(wait);
        matches!(wait, Wait::Gate(gate) if !self.opened.contains_key(&gate))
            || self.held.iter().any(|&(_, tick)| end.covers(tick))
    }

    /// The races that these accesses would make if they were queued in a stream now, or with `None` made by the host.
    /// It takes each closed gate to be opened too late to give an order.
    pub fn obstacles(&self, stream: Option<StreamId>, accesses: &[MemoryAccess]) -> Vec<Race> {
        let actor = stream.map_or(Actor::Host(self.thread), Actor::Stream);
        let turn = stream.map_or_else(|| self.now(), |stream| self.next_turn(stream));
        let mut races = Vec::new();
        for &access in accesses {
            let racer = Racer { step: self.step, launch: None, thread: self.thread, actor, access };
            let asked = Timed { racer, turn: turn.clone(), called: self.now(), call: None, end: None };
            races.extend(self.accesses.obstacles(&asked));
        }
        races
    }

    /// The races so far. Opening a gate may yet order some.
    pub fn races(&self) -> Vec<Race> {
        self.accesses.races().collect()
    }

    /// Something has happened that the model does not know, and which may have ordered any access so far.
    pub fn forget_accesses(&mut self) {
        self.accesses.forget();
        self.accesses.keep_races(|turn| !self.held.iter().any(|&(_, tick)| turn.covers(tick)));
    }

    /// About how much work the model has done, so that its user can give up on a program that is too large.
    pub fn effort(&self) -> usize {
        self.effort
    }

    fn now(&self) -> Clock {
        self.threads.get(&self.thread).cloned().unwrap_or_default()
    }

    fn tick_host(&mut self) -> Tick {
        self.lanes.tick(self.threads.entry(self.thread).or_default())
    }

    /// A stream that was not added is a null stream.
    fn stream(&self, stream: StreamId) -> StreamState {
        let null = || StreamState { device: !stream.0, is_blocking: true, was_held: false, end: Clock::default() };
        self.streams.get(&stream).cloned().unwrap_or_else(null)
    }

    /// What is done before the next work in the stream starts.
    fn next_turn(&self, stream: StreamId) -> Clock {
        let StreamState { device, is_blocking, end: mut clock, .. } = self.stream(stream);
        clock.join(&self.now());
        if let Some(ends) = self.devices.get(&device).filter(|_| is_blocking) {
            clock.join(if stream == StreamId::null(device) { &ends.blocking_streams } else { &ends.null_stream });
        }
        clock
    }

    /// What is done when a wait returns.
    fn end_of(&self, wait: Wait) -> Clock {
        let end = match wait {
            Wait::Stream(stream) => match self.stream(stream) {
                state if stream == StreamId::null(state.device) => Some(self.next_turn(stream)),
                state => Some(state.end),
            },
            Wait::Event(event) => self.record_of(event).cloned(),
            Wait::Device(device) => self.devices.get(&device).map(|ends| ends.all_streams.clone()),
            Wait::Gate(gate) => self.opened.get(&gate).cloned(),
            Wait::Thread(thread) => self.threads.get(&thread).cloned(),
        };
        let mut clock = self.now();
        end.iter().for_each(|end| clock.join(end));
        clock
    }

    fn record_of(&self, event: EventId) -> Option<&Clock> {
        if let EventState::Recorded(clock) = self.events.get(&event)? { Some(clock) } else { None }
    }

    /// Moves a clock from the start of some work to its end.
    fn perform(&mut self, work: &Queued, step: usize, by: &Submitted, clock: &mut Clock) {
        self.effort += 1 + self.lanes.count() / 8;
        match *work {
            Queued::Touch(ref accesses) => self.access(accesses, step, by, clock),
            Queued::Record(event) => drop(self.events.insert(event, EventState::Recorded(clock.clone()))),
            Queued::Await(event) => self.record_of(event).into_iter().for_each(|record| clock.join(record)),
            Queued::Hold(gate) => self.pass(gate, clock),
            Queued::Mark => self.marks.push(Marked { step, end: self.lanes.tick(clock), clock: clock.clone() }),
            Queued::Graph(graph) => self.launch(graph, by, clock),
        }
    }

    fn launch(&mut self, graph: GraphId, by: &Submitted, clock: &mut Clock) {
        let by = Submitted { launch: Some(self.step), called: by.called.clone(), ..*by };
        let nodes = self.graphs.get_mut(&graph).map(std::mem::take).unwrap_or_default();
        self.launched.get(&graph).into_iter().for_each(|last| clock.join(last));
        let mut ends = vec![clock.clone(); nodes.len()];
        for at in graphs::in_order(&nodes) {
            let (node, mut own) = (&nodes[at], std::mem::take(&mut ends[at]));
            graphs::dependencies(&nodes, node).for_each(|dependency| own.join(&ends[dependency]));
            if node.is_enabled {
                self.perform(&node.work, node.step, &by, &mut own);
            }
            clock.join(&own);
            ends[at] = own;
        }
        self.graphs.insert(graph, nodes);
        self.launched.insert(graph, clock.clone());
    }

    fn access(&mut self, accesses: &[MemoryAccess], step: usize, by: &Submitted, clock: &mut Clock) {
        let (turn, end) = (clock.clone(), Some(self.lanes.tick(clock)));
        self.effort += accesses.len() * (1 + self.lanes.count() / 8);
        for &access in accesses {
            // A node's work waits its turn, whatever its memory.
            let access = MemoryAccess { is_early: access.is_early && by.launch.is_none(), ..access };
            let racer = Racer { step, launch: by.launch, thread: self.thread, actor: by.actor, access };
            self.accesses.add(Timed { racer, turn: turn.clone(), called: by.called.clone(), call: by.call, end });
        }
    }

    fn pass(&mut self, gate: GateId, clock: &mut Clock) {
        self.effort += self.held.len();
        match self.opened.get(&gate) {
            Some(opening) => clock.join(opening),
            None => self.held.push((gate, self.lanes.tick(clock))),
        }
    }

    /// Every clock that is kept.
    fn clocks(&mut self) -> impl Iterator<Item = &mut Clock> {
        let of_devices = self.devices.values_mut();
        let of_devices = of_devices.flat_map(|it| [&mut it.null_stream, &mut it.blocking_streams, &mut it.all_streams]);
        let of_events =
            self.events.values_mut().filter_map(|it| if let EventState::Recorded(at) = it { Some(at) } else { None });
        (self.threads.values_mut().chain(self.opened.values_mut()).chain(self.launched.values_mut()))
            .chain(self.streams.values_mut().map(|stream| &mut stream.end))
            .chain(self.marks.iter_mut().map(|mark| &mut mark.clock))
            .chain(of_devices.chain(of_events).chain(self.accesses.clocks()))
    }
}
