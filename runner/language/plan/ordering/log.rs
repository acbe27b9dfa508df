//! What the log of a case's marks must hold whenever the host has waited for some of them.

use foldhash::HashMap;

use super::timetable::is_whole;
use super::{Aim, Follower};
use crate::base::text::number;
use crate::language::order::{AccessMode, Area, MemoryAccess, MemoryId, Queued, StreamId};
use crate::language::plan::{Action, Flow, Halt, Operation, Plan, Reason, Recorded, Scope, Task};
use crate::language::spec::{Span, limits};

pub(super) const UNKNOWN_ORDER: &str =
    "there is no telling what must have run by this step, so the marks cannot be judged";
const WHAT_HIDES_ORDER: &str = "ahead of it, avoid calls whose `order` is unknown, work under a condition that only a \
                                runtime decides, and streams or events that two threads use at once";

/// One time that a mark runs. A captured one runs at each launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkRun {
    pub mark: usize,
    /// Counted from 1.
    pub nth: usize,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogRule {
    HasRun(MarkRun),
    HasNotRun(MarkRun),
    /// Both have run.
    Precedes(MarkRun, MarkRun),
}

#[derive(Default)]
pub(super) struct Judged {
    has_marks: bool,
    has_threads: bool,
    /// For each run of a mark in the model, the wait after which it is judged.
    runs: Vec<Option<usize>>,
    /// The first step at which a judgement cannot be trusted.
    doubted: Option<usize>,
}

impl Judged {
    pub fn of(operations: &[Recorded]) -> Judged {
        let any = |test: fn(&Operation) -> bool| operations.iter().any(|recorded| test(&recorded.operation));
        Judged {
            has_marks: any(
                |it| matches!(it, Operation::Enqueue { enqueue, .. } if matches!(enqueue.task, Task::Mark { .. })),
            ),
            has_threads: any(|it| {
                matches!(
                    it,
                    Operation::Act(Action::Open(Scope::Thread { handle: Some(_), .. } | Scope::Callback { .. }))
                )
            }),
            ..Judged::default()
        }
    }
}

impl Follower<'_> {
    pub(super) fn mark(&mut self) -> Queued {
        self.cues.entry(self.at).or_default().mark = self.at;
        Queued::Mark
    }

    /// Adds the rules for the marks that the wait in hand has newly waited for.
    pub(super) fn judge_marks(&mut self) {
        let count = self.model.marks().len();
        let is_a_call = matches!(self.operations[self.at].operation, Operation::Call { .. });
        if !self.judged.has_marks || self.aim != Aim::Timetable || !is_a_call || count > limits::MARKS {
            return;
        }
        self.judged.runs.resize(count, None);
        let new = Vec::from_iter((0..count).filter(|&it| self.judged.runs[it].is_none() && self.model.has_awaited(it)));
        if new.is_empty() {
            return;
        }
        if !self.is_exact || !self.model.races().is_empty() || self.may_repeat(self.at) {
            self.judged.doubted.get_or_insert(self.at);
        }
        let mut of_mark = HashMap::<usize, Vec<usize>>::default();
        self.model.marks().enumerate().for_each(|(run, mark)| of_mark.entry(mark).or_default().push(run));
        let marks = Vec::from_iter(self.model.marks());
        let nth = |mark: usize, nth: usize| MarkRun { mark, nth, span: self.operations[mark].span };
        // Where clones of a graph run at once, the log does not say which of them a mark's entry is from.
        let named = |run: usize| {
            let all = &of_mark[&marks[run]];
            let is_in_turn = all.windows(2).all(|pair| self.model.precedes(pair[0], pair[1]));
            is_in_turn.then(|| nth(marks[run], all.partition_point(|&other| other <= run)))
        };
        let mut rules = Vec::new();
        let mut distinct = Vec::from_iter(new.iter().map(|&run| marks[run]));
        distinct.sort_unstable();
        distinct.dedup();
        for mark in distinct {
            let done = of_mark[&mark].iter().filter(|&&run| self.model.has_awaited(run)).count();
            rules.push(LogRule::HasRun(nth(mark, done)));
            rules.extend((done == of_mark[&mark].len()).then(|| LogRule::HasNotRun(nth(mark, done + 1))));
        }
        for (later, second) in new.iter().filter_map(|&run| Some((run, named(run)?))) {
            let firsts = self.model.just_ahead_of(later).into_iter().filter_map(named);
            rules
                .extend(firsts.filter(|first| first.mark != second.mark).map(|first| LogRule::Precedes(first, second)));
        }
        new.into_iter().for_each(|run| self.judged.runs[run] = Some(self.at));
        self.cues.entry(self.at).or_default().rules.extend(rules);
    }

    /// Fails if some mark would go unjudged, or be judged by an order that is not certain.
    pub(super) fn require_judged_marks(&self, plan: &Plan) -> Flow<()> {
        let (count, span) = (self.model.marks().len(), |at: usize| self.operations[at].span);
        let is_unjudged = |&(run, _): &(usize, usize)| self.judged.runs.get(run).is_none_or(Option::is_none);
        let unjudged = self.model.marks().enumerate().find(is_unjudged).map(|(_, mark)| mark);
        let first = self.cues.values().map(|cue| cue.mark).find(|&mark| mark > 0);
        let is_mistaken = plan.halt.as_ref().is_some_and(|it| matches!(it.reason, Reason::Mistake { .. }));
        let Some(first) = first.filter(|_| !is_mistaken) else { return Ok(()) };
        let unknown = |at| Err(Halt::out_of_range(UNKNOWN_ORDER).advise(WHAT_HIDES_ORDER).at(span(at)));
        match (self.judged.doubted, unjudged) {
            _ if count > limits::MARKS => {
                Err(Halt::over_limit(format!("this case's marks run more than {} times", number(limits::MARKS as u64)))
                    .at(span(first)))
            }
            (Some(at), _) => unknown(at),
            _ if !is_whole(plan) || self.launches.is_unknown => unknown(first),
            (None, Some(mark)) if !self.is_exact => unknown(mark),
            (None, Some(mark)) if plan.halt.is_none() => {
                let error = Halt::out_of_range("no call waits for this mark, so it is never judged");
                Err(error.advise("end the case with `hipDeviceSynchronize()`, or wait for its stream").at(span(mark)))
            }
            (None, _) => Ok(()),
        }
    }

    /// The model takes the calls of two threads in one order, and a run may take them in the other. So where marks are
    /// judged, a stream, an event or a gate counts as memory that each call on it writes, and a race on it is a doubt.
    pub(super) fn claim_turn(&mut self, id: u32) {
        self.claim(id, AccessMode::Write);
    }

    /// A stream's work may be ordered by its device's null stream, or be waited for with the device.
    pub(super) fn claim_stream(&mut self, stream: StreamId) {
        let device = self.handles.devices.get(&stream).copied().unwrap_or(0);
        self.claim(StreamId::null(device).0, AccessMode::Read);
        self.claim_turn(stream.0);
    }

    fn claim(&mut self, id: u32, mode: AccessMode) {
        if self.aim == Aim::Timetable && self.judged.has_marks && self.judged.has_threads {
            self.model.touch(&[MemoryAccess::new(MemoryId(id), Area::ALL, mode)]);
        }
    }
}
