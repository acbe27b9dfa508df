//! Tells the model of order what a dry run does, for three users: the warnings of `races`, the effects that `timetable`
//! moves to each launch of a graph, and the checks of marks in `log`.
//!
//! The model is never told more than is certain. Where a call, a handle or a branch is unknown, the follower notes what
//! can no longer be concluded, and each user then keeps silent or says so.

mod calls;
mod graphs;
mod handles;
mod log;
mod memory;
mod races;
mod strands;
mod timetable;

use std::collections::{BTreeMap, VecDeque};

use foldhash::HashMap;
pub(super) use log::{LogRule, MarkRun};
pub use races::races;
pub(super) use timetable::{Cue, Timetable};

use self::handles::Handles;
use self::log::Judged;
use self::memory::Buffers;
use self::strands::Strand;
use self::timetable::Launches;
use super::{Action, Enqueue, Expectation, Operation, Plan, Provision, Recorded, Scope, Stated, Task};
use crate::language::order::{AccessMode, Area, GateId, HappensBefore, Queued, Race, Wait};
use crate::language::spec::Expected;

/// A case that takes the model more effort than this is followed no further.
const MOST_EFFORT: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// A call that blocks in practice counts as a wait, so that no race is reported across it.
    Races,
    /// Only a promised wait counts, so that a runtime is held to nothing more.
    Timetable,
}

/// What has been told to the model so far, to see what a branch has changed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Told {
    orderings: usize,
    accesses: usize,
    graph_edits: usize,
    open_captures: isize,
    openings: usize,
}

struct Follower<'p> {
    operations: &'p [Recorded],
    aim: Aim,
    model: HappensBefore,
    /// The index of the operation in hand, which is its step in the model.
    at: usize,
    /// The thread that makes it.
    strand: Strand,
    /// The other threads that have not ended.
    others: VecDeque<Strand>,
    /// For each operation, the innermost scope around it that may be skipped, be repeated or run beside others.
    contexts: Vec<Option<usize>>,
    /// The `Close` of each `Open`.
    closes: HashMap<usize, usize>,
    /// The effects that are stated with each call.
    effects: HashMap<usize, Vec<usize>>,
    handles: Handles,
    buffers: Buffers,
    launches: Launches,
    judged: Judged,
    cues: BTreeMap<usize, Cue>,
    told: Told,
    /// The races up to the step after which something unknown may order any later work.
    last_races: Option<Vec<Race>>,
    /// Whether all that the model holds to be ordered certainly is.
    is_exact: bool,
    /// Whether the model's graphs are certainly as the runtime's.
    knows_graphs: bool,
}

impl<'p> Follower<'p> {
    /// Follows a plan whose effects stand where the spec writes them.
    fn of(plan: &'p Plan, aim: Aim) -> Follower<'p> {
        let operations = &plan.operations[..];
        let (mut contexts, mut closes, mut effects) = (Vec::new(), HashMap::default(), HashMap::<_, Vec<_>>::default());
        let (mut open, mut last_call) = (Vec::<(usize, Option<usize>)>::new(), 0);
        for (at, recorded) in operations.iter().enumerate() {
            let context = open.last().and_then(|&(_, context)| context);
            contexts.push(context);
            match &recorded.operation {
                Operation::Call { .. } | Operation::Enqueue { .. } => last_call = at,
                Operation::Act(Action::Effect(_, Stated::WithCall)) => effects.entry(last_call).or_default().push(at),
                Operation::Act(Action::Open(Scope::Device(_) | Scope::Thread { handle: None, .. })) => {
                    open.push((at, context));
                }
                Operation::Act(Action::Open(_)) => open.push((at, Some(at))),
                Operation::Act(Action::Close) => closes.extend(open.pop().map(|(start, _)| (start, at))),
                Operation::Allocate { .. } | Operation::Provide { .. } | Operation::Act(_) => {}
            }
        }
        let mut follower = Follower {
            operations,
            aim,
            model: HappensBefore::default(),
            at: 0,
            strand: Strand::main(operations.len()),
            others: VecDeque::new(),
            contexts,
            closes,
            effects,
            handles: Handles::default(),
            buffers: Buffers::default(),
            launches: Launches::default(),
            judged: Judged::of(operations),
            cues: BTreeMap::new(),
            told: Told::default(),
            last_races: None,
            is_exact: true,
            knows_graphs: true,
        };
        while follower.take_next() {
            follower.follow();
            if follower.model.effort() > MOST_EFFORT {
                follower.lose_everything();
                break;
            }
        }
        // The end of a case opens every gate. One that stops early may have had further steps to do that.
        if plan.halt.is_some() {
            follower.model.forget_accesses();
        }
        follower.end_threads();
        follower
    }

    fn follow(&mut self) {
        match &self.operations[self.at].operation {
            Operation::Allocate { allocation, buffer } => self.allocate(allocation, buffer),
            Operation::Call { call, outputs, .. } => self.call(call, outputs),
            Operation::Enqueue { enqueue, .. } => self.if_it_succeeds(&enqueue.expectation, |it| it.task(enqueue)),
            Operation::Provide { provision: Provision::Gate, value } => self.handles.name_gate(value),
            Operation::Provide { .. } => {}
            Operation::Act(action) => self.act(action),
        }
    }

    fn act(&mut self, action: &Action) {
        match action {
            Action::Write(fill) => {
                let accesses = self.accesses_of(&fill.effect());
                self.touch(&accesses);
            }
            Action::Verify(buffer) => {
                let access = self.buffers.access(buffer, Area::ALL, AccessMode::Read);
                self.touch(access.as_slice());
            }
            Action::OpenGate(gate) => match self.handles.gate(gate) {
                Some(gate) => self.open_gate(gate),
                None => self.stop_finding_races(),
            },
            Action::WaitAtGate(gate) => match self.handles.gate(gate) {
                Some(gate) => self.wait(Wait::Gate(gate)),
                None => self.stop_finding_races(),
            },
            Action::Join(handle) => self.join(handle),
            Action::Open(scope) => self.open(scope),
            Action::Close => self.close(),
            Action::Enter(_) | Action::Require { .. } | Action::Known { .. } => {}
            Action::Effect(..) | Action::Check { .. } => {}
        }
    }

    fn task(&mut self, Enqueue { stream, task, .. }: &Enqueue) {
        let stream = self.stream(stream, false);
        let work = match task {
            Task::Delay { .. } => Queued::NOTHING,
            Task::Hold { gate } => self.handles.gate(gate).map(Queued::Hold).unwrap_or_else(|| {
                self.stop_finding_races();
                Queued::NOTHING
            }),
            Task::Mark { .. } => self.mark(),
            Task::Launch { .. } => {
                let mut accesses = self.stated_accesses();
                task.effect().iter().flatten().for_each(|effect| accesses.extend(self.accesses_of(effect)));
                if self.model.capture_of(stream).is_some() {
                    self.note_node(true);
                }
                Queued::Touch(accesses)
            }
        };
        self.enqueue(stream, work);
    }

    fn open_gate(&mut self, gate: GateId) {
        self.told.openings += 1;
        self.claim_turn(gate.0);
        self.model.open(gate);
    }

    /// Has the host wait, and notes what the log of marks must hold by then.
    fn wait(&mut self, wait: Wait) {
        self.told.orderings += 1;
        self.model.wait(wait);
        self.judge_marks();
    }

    /// Does nothing for a call that must be refused, and doubts what one does that may be.
    fn if_it_succeeds(&mut self, expectation: &Expectation, body: impl FnOnce(&mut Self)) {
        let (before, device) = (self.told, self.strand.device);
        // A case that expects anything says that its call is undefined, so a race in it is no news.
        if expectation.alternatives.iter().any(|(_, expected)| *expected == Expected::Any) {
            self.stop_finding_races();
        }
        if expectation.may_succeed() {
            body(self);
        }
        if expectation.alternatives.iter().any(|(_, expected)| *expected != Expected::success()) {
            self.doubt(before, device);
        }
    }

    /// What the model was told since then may not have happened.
    fn doubt(&mut self, before: Told, device: Option<u32>) {
        if self.told.graph_edits != before.graph_edits {
            self.knows_graphs = false;
            self.launches.is_unknown |= before.open_captures != 0 || self.told.open_captures != 0;
        }
        if self.told.openings != before.openings {
            self.stop_finding_races();
        }
        if self.told != before {
            self.model.forget_accesses();
            self.is_exact = false;
        }
        self.strand.device = device.filter(|_| self.strand.device == device);
    }

    /// Something unknown may have ordered, or not ordered, the work so far.
    fn blur(&mut self) {
        self.is_exact = false;
        self.model.forget_accesses();
    }

    /// Something unknown may order even work that is yet to come.
    fn stop_finding_races(&mut self) {
        if self.last_races.is_none() && self.aim == Aim::Races {
            self.model.forget_accesses();
            self.last_races = Some(self.model.races());
        }
    }

    fn lose_everything(&mut self) {
        self.stop_finding_races();
        (self.is_exact, self.knows_graphs, self.launches.is_unknown) = (false, false, true);
    }
}
