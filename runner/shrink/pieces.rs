//! The parts of a case that may be dropped, and how far the simulator's word on that can be trusted.

use std::collections::HashMap;

use super::Lone;
use super::lone::STEP_LISTS;
use crate::catalog::{Blocking, Code, Function, Queueing, Vendor};
use crate::language::plan::{Action, Assumed, Operation, Pass, Plan, Recorded, Scope, Task, record};
use crate::language::spec::expr::Name;
use crate::language::spec::yaml::Node;
use crate::language::spec::{CaseKind, Span};
use crate::results::failure::Trace;
use crate::results::{Case, Cause};

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub kind: PieceKind,
    /// Whether it only makes a value or a buffer, or looks at one, so that the calls stay as valid as they were.
    pub is_inert: bool,
    /// For a buffer, the `write` steps into it, which go only with it. Without one, a call would read whatever the buffer
    /// starts with, and that may pass by chance.
    pub writes: Vec<Span>,
    /// The function that it calls last.
    calls: Option<&'static Function>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PieceKind {
    /// Both the spec's and the case's entry of this name, since the one would take the place of the other.
    Given(Name),
    Step(Span),
}

impl Piece {
    /// Whether the other is this one, or a step inside it.
    pub fn holds(&self, other: &Piece) -> bool {
        match (&self.kind, &other.kind) {
            (PieceKind::Step(outer), PieceKind::Step(inner)) => is_within(*inner, *outer),
            (own, other) => own == other,
        }
    }
}

pub(super) struct CaseSurvey {
    /// In the order in which the case comes to them.
    pub pieces: Vec<Piece>,
    /// Whether the simulator is held to the very promise that the runtime broke.
    pub suits_the_simulator: bool,
}

struct Surveyor<'a> {
    /// A dry run as the runtime under test.
    own: &'a Plan,
    /// A dry run as AMD's runtime, whose answers the simulator gives.
    simulated: &'a Plan,
    /// Whether the failure may be a matter of timing, which a delay or a hold makes certain.
    needs_timing: bool,
    /// Whether it asks if work is done. The simulator then does that work, and so would not miss a wait.
    needs_waits: bool,
    pieces: Vec<Piece>,
    /// The steps that the runtime may take and the simulator may not.
    unseen: Vec<Span>,
}

pub(super) fn survey(lone: &Lone, vendor: Vendor, failure: &Case) -> CaseSurvey {
    let instance = lone.instance();
    let [own, simulated] = [vendor, Vendor::Amd].map(|vendor| record(instance, Pass::Case, Assumed::on(vendor)));
    let needs_timing = instance.case.kind != CaseKind::Negative && failure.cause != Some(Cause::Crash);
    let polls = |it: &Recorded| match &it.operation {
        Operation::Call { call, .. } => call.function.is_query && !call.function.params.is_empty(),
        Operation::Allocate { .. } | Operation::Enqueue { .. } | Operation::Provide { .. } | Operation::Act(_) => false,
    };
    let needs_waits = own.halt.is_some() || own.operations.iter().any(polls);
    let mut surveyor =
        Surveyor { own: &own, simulated: &simulated, needs_timing, needs_waits, pieces: vec![], unseen: vec![] };
    for binding in &instance.case.given {
        let operations = within(&own, binding.value.span);
        let is_inert = own.halt.is_none() && operations.iter().all(|it| is_inert(it));
        let kind = PieceKind::Given(binding.name.name.clone());
        surveyor.pieces.push(Piece { kind, is_inert, writes: Vec::new(), calls: last_call(&operations) });
    }
    for key in STEP_LISTS {
        lone.own().get(key).into_iter().for_each(|entry| surveyor.steps(&entry.value));
    }
    let line_of = |at: u32| instance.spec.sources.place(Span { file: 0, start: at, end: at }).line;
    let has_failure = |step: &Span| (line_of(step.start)..=line_of(step.end)).contains(&failure.spec.line);
    let suits_the_simulator = !surveyor.unseen.iter().any(has_failure) && promise_is_shared(&own, &simulated, failure);
    CaseSurvey { pieces: surveyor.pieces, suits_the_simulator }
}

impl Surveyor<'_> {
    fn steps(&mut self, list: &Node) {
        for step in list.items() {
            let (own, simulated) = (within(self.own, step.span()), within(self.simulated, step.span()));
            let is_open = |it: &&Operation| matches!(it, Operation::Act(Action::Open(Scope::If(_))));
            let may_differ = step.get("if").is_some() && (self.own.halt.is_some() || own.iter().any(is_open));
            if may_differ || (simulated.is_empty() && !own.is_empty()) {
                self.unseen.push(step.span());
                continue;
            }
            let inner = step.get("steps").or(step.get("thread")).or(step.get("callback"));
            if let [Operation::Act(Action::Write(fill)), ..] = own[..]
                && inner.is_none()
            {
                let name = fill.dst.base.origin().and_then(|(buffer, _)| buffer.name.split(['.', '[']).next());
                let buffer = name.map(|name| PieceKind::Given(name.into()));
                let buffers = self.pieces.iter_mut().filter(|piece| Some(&piece.kind) == buffer.as_ref());
                buffers.for_each(|piece| piece.writes.push(step.span()));
            } else if !own.iter().any(|operation| self.has_to_stay(operation)) {
                // A `let` may give a name a new value.
                let is_plain = inner.is_none() && step.get("let").is_none();
                let is_inert = is_plain && self.own.halt.is_none() && own.iter().all(|it| is_inert(it));
                self.pieces.push(Piece {
                    kind: PieceKind::Step(step.span()),
                    is_inert,
                    writes: Vec::new(),
                    calls: last_call(&own),
                });
            }
            inner.into_iter().for_each(|entry| self.steps(&entry.value));
        }
    }

    /// Whether its absence could go unseen in a few trials and on the simulator, whose devices reach all memory.
    fn has_to_stay(&self, operation: &Operation) -> bool {
        match operation {
            Operation::Enqueue { enqueue, .. } => self.needs_timing && !matches!(enqueue.task, Task::Launch { .. }),
            Operation::Call { call, .. } => {
                let waits = call.function.blocks == Blocking::Always || call.function.queueing == Some(Queueing::Waits);
                (waits && self.needs_waits) || call.function.creates.iter().any(|it| it.family == "peer-access")
            }
            // Without a wait or a join, the case itself could race.
            Operation::Act(action) => matches!(action, Action::Write(_) | Action::WaitAtGate(_) | Action::Join(_)),
            Operation::Allocate { .. } | Operation::Provide { .. } => false,
        }
    }
}

/// Each piece that makes something, with each later one that may release it.
pub(super) fn pairs(pieces: &[Piece]) -> Vec<(Piece, Piece)> {
    let undoes = |maker: &Function, other: &Function| {
        maker.creates.iter().any(|made| other.releases.iter().any(|released| released.family == made.family))
    };
    let mut pairs = Vec::new();
    for (at, maker) in pieces.iter().enumerate() {
        let later = pieces[at + 1..].iter().filter(|it| maker.calls.zip(it.calls).is_some_and(|(a, b)| undoes(a, b)));
        pairs.extend(later.take(2).map(|other| (maker.clone(), other.clone())));
    }
    pairs
}

fn is_within(inner: Span, outer: Span) -> bool {
    outer.start <= inner.start && inner.start < outer.end
}

fn within(plan: &Plan, span: Span) -> Vec<&Operation> {
    plan.operations.iter().filter(|it| is_within(it.span, span)).map(|it| &it.operation).collect()
}

fn last_call(operations: &[&Operation]) -> Option<&'static Function> {
    operations
        .iter()
        .rev()
        .find_map(|it| if let Operation::Call { call, .. } = it { Some(call.function) } else { None })
}

fn is_inert(operation: &Operation) -> bool {
    match operation {
        Operation::Allocate { allocation, .. } => allocation.existing.is_none(),
        Operation::Provide { .. } => true,
        Operation::Act(action) => {
            matches!(action, Action::Check { .. } | Action::Verify(_) | Action::Open(Scope::Device(_)) | Action::Close)
        }
        Operation::Call { .. } | Operation::Enqueue { .. } => false,
    }
}

/// If one vendor or release must refuse a call that another takes, a case without its misuse would pass on the
/// simulator and still fail on the runtime.
fn promise_is_shared(own: &Plan, simulated: &Plan, failure: &Case) -> bool {
    let finding = Trace::of(failure).findings.into_iter().next();
    let Some(wrong) = finding.and_then(|finding| Code::named(&finding.code?)) else {
        return failure.cause == Some(Cause::Crash) || promises(own) == promises(simulated);
    };
    let mut admits = HashMap::new();
    [own, simulated].iter().flat_map(|plan| &plan.operations).all(|Recorded { operation, span }| {
        let Operation::Call { call, .. } = operation else { return true };
        let mut answers = call.expectation.alternatives.iter().map(|(_, expected)| expected.admits(wrong));
        answers.all(|answer| *admits.entry(*span).or_insert(answer) == answer)
    })
}

/// What a plan says of bytes and outputs.
fn promises(plan: &Plan) -> Vec<String> {
    let promise = |recorded: &Recorded| match &recorded.operation {
        Operation::Act(action @ (Action::Check { .. } | Action::Effect(..))) => Some(action.to_string()),
        Operation::Act(_) | Operation::Call { .. } | Operation::Enqueue { .. } => None,
        Operation::Allocate { .. } | Operation::Provide { .. } => None,
    };
    plan.operations.iter().filter_map(promise).collect()
}
