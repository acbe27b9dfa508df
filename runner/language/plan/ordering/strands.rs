//! Takes the steps of a case's threads and callbacks in an order in which they could run. A plan has each where it is written.

use super::handles::Thing;
use super::{Follower, Told};
use crate::language::order::{EventId, GateId, Queued, StreamId, ThreadId, Wait};
use crate::language::plan::{Action, Operation, Scope, Value};

/// A thread, or one run of a callback.
pub(super) struct Strand {
    pub thread: ThreadId,
    /// Its current device, if that is known.
    pub device: Option<u32>,
    next: usize,
    end: usize,
    scopes: Vec<Entered>,
    /// The threads that must end before it goes on.
    joins: Vec<ThreadId>,
    /// For a callback, the gate that stands for its end. Its stream is held there.
    ending: Option<GateId>,
}

enum Entered {
    Device { outer: Option<u32> },
    Perhaps { before: Told, device: Option<u32>, may_repeat: bool },
}

impl Strand {
    pub fn main(end: usize) -> Strand {
        Strand::new(ThreadId::MAIN, Some(0), 0, end)
    }

    fn new(thread: ThreadId, device: Option<u32>, next: usize, end: usize) -> Strand {
        Strand { thread, device, next, end, scopes: Vec::new(), joins: Vec::new(), ending: None }
    }
}

pub(super) fn device_of(value: &Value) -> Option<u32> {
    value.number().and_then(|device| u32::try_from(device).ok())
}

impl Follower<'_> {
    /// Goes on to the next operation of a thread that is not waiting. Gives false when all have ended.
    pub(super) fn take_next(&mut self) -> bool {
        let mut passed_over = 0;
        loop {
            self.model.at(self.strand.next, self.strand.thread);
            let is_stuck = passed_over > self.others.len();
            if is_stuck {
                // Each waits for another, so the gates will give way.
                self.stop_finding_races();
                self.is_exact = false;
            }
            if is_stuck || !self.is_waiting() {
                std::mem::take(&mut self.strand.joins).into_iter().for_each(|other| self.wait(Wait::Thread(other)));
                if self.strand.next < self.strand.end {
                    self.at = self.strand.next;
                    self.strand.next += 1;
                    return true;
                }
                self.strand.ending.take().into_iter().for_each(|gate| self.model.open(gate));
                let Some(next) = self.others.pop_front() else { return false };
                (self.strand, passed_over) = (next, 0);
            } else {
                passed_over += 1;
                if let Some(next) = self.others.pop_front() {
                    self.others.push_back(std::mem::replace(&mut self.strand, next));
                }
            }
        }
    }

    fn is_waiting(&self) -> bool {
        self.strand.joins.iter().any(|&thread| self.others.iter().any(|other| other.thread == thread))
            || self.model.is_held(Wait::Thread(self.strand.thread))
    }

    /// The end of a case joins its threads, and then opens every gate.
    pub(super) fn end_threads(&mut self) {
        self.model.at(self.operations.len(), ThreadId::MAIN);
        self.handles.threads.iter().for_each(|&thread| self.model.wait(Wait::Thread(thread)));
        self.model.closed_gates().into_iter().for_each(|gate| self.model.open(gate));
    }

    pub(super) fn open(&mut self, scope: &Scope) {
        let (before, device) = (self.told, self.strand.device);
        match scope {
            Scope::Device(inner) => {
                self.strand.scopes.push(Entered::Device { outer: device });
                self.strand.device = device_of(inner);
            }
            Scope::If(_) => self.strand.scopes.push(Entered::Perhaps { before, device, may_repeat: false }),
            Scope::For { .. } => self.strand.scopes.push(Entered::Perhaps { before, device, may_repeat: true }),
            Scope::Thread { device: first, handle } => {
                // A thread that sets no device has the runtime's first, which need not be one of the case's.
                let first = first.as_ref().map_or(device, |it| device_of(it).filter(|_| !matches!(it, Value::Null)));
                let strand = self.start(self.at, first);
                self.handles.threads.push(strand.thread);
                match handle {
                    Some(handle) => {
                        self.handles.name(handle, Thing::Aside { open: self.at, threads: vec![strand.thread] })
                    }
                    None => self.strand.joins.push(strand.thread),
                }
                // The end of a branch is where its doubts are raised, and a thread may outlast that.
                if handle.is_some() && self.is_in_a_branch() {
                    self.lose_everything();
                }
                self.others.push_back(strand);
                self.strand.next = self.closes[&self.at] + 1;
            }
            // The model has one process's streams, and another may order any of their work by a gate or an event.
            Scope::Process { .. } => {
                self.lose_everything();
                self.strand.next = self.closes[&self.at] + 1;
            }
            Scope::Callback { data, .. } => {
                self.handles.name(data, Thing::Aside { open: self.at, threads: Vec::new() });
                self.strand.next = self.closes[&self.at] + 1;
            }
        }
    }

    pub(super) fn close(&mut self) {
        match self.strand.scopes.pop() {
            Some(Entered::Device { outer }) => self.strand.device = outer,
            Some(Entered::Perhaps { before, device, may_repeat }) => {
                self.launches.is_unknown |= may_repeat && self.told.graph_edits != before.graph_edits;
                self.doubt(before, device);
            }
            None => {}
        }
    }

    fn is_in_a_branch(&self) -> bool {
        self.strand.scopes.iter().any(|scope| matches!(scope, Entered::Perhaps { .. }))
    }

    /// A new thread for the steps of the scope that opens here.
    fn start(&mut self, open: usize, device: Option<u32>) -> Strand {
        let thread = ThreadId(self.handles.fresh());
        self.model.spawn(thread);
        Strand::new(thread, device, open + 1, self.closes[&open])
    }

    pub(super) fn join(&mut self, handle: &Value) {
        match self.handles.get(handle) {
            Some(Thing::Aside { threads, .. }) if !threads.is_empty() => self.strand.joins = threads.clone(),
            // A callback that something else runs, such as a graph or a user object.
            Some(_) | None => self.blur(),
        }
    }

    /// Whether this is the `data` of a callback that has steps.
    pub(super) fn is_a_callback(&self, data: &Value) -> bool {
        let opens_one = |open: usize| {
            matches!(self.operations[open].operation, Operation::Act(Action::Open(Scope::Callback { .. })))
        };
        matches!(self.handles.get(data), Some(&Thing::Aside { open, .. }) if opens_one(open))
    }

    /// Has a callback's steps run when the stream gets here, and holds the stream until they have.
    pub(super) fn run_callback(&mut self, stream: StreamId, data: &Value) {
        let Some(Thing::Aside { open, mut threads }) = self.handles.get(data).cloned() else { return };
        if self.is_in_a_branch() {
            self.lose_everything();
        }
        let (turn, ending) = (EventId(self.handles.fresh()), GateId(self.handles.fresh()));
        self.enqueue(stream, Queued::Record(turn));
        self.enqueue(stream, Queued::Hold(ending));
        let strand = Strand { ending: Some(ending), ..self.start(open, None) };
        self.model.at(self.at, strand.thread);
        self.model.wait(Wait::Event(turn));
        self.model.at(self.at, self.strand.thread);
        threads.push(strand.thread);
        self.handles.name(data, Thing::Aside { open, threads });
        self.others.push_back(strand);
    }
}
