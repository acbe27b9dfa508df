//! What the evaluator has to know ahead of a case: which effects wait for a graph's launch, and what the log of marks
//! must hold after each wait.
//!
//! It is worked out from a dry run, so a run and emitted C++ cannot differ in it. An operation is found again by its
//! place in the spec, and by how often the walk has been there.

use foldhash::{HashMap, HashSet};

use super::{Aim, Follower, LogRule};
use crate::catalog::bearing::Bearing;
use crate::language::order::{Area, MemoryId};
use crate::language::plan::record::record_as_written;
use crate::language::plan::{Action, Assumed, Flow, Halt, Instance, Operation, Pass, Plan, Reason, Scope};
use crate::language::spec::Span;

/// What goes with one operation. Effects and marks are numbered by their operations in the dry run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cue {
    /// The effect is not applied now, but kept under this number.
    pub keeps: Option<usize>,
    /// Whether that is the effect of the step `call`.
    pub is_under_test: bool,
    /// The kept effects that this call's success brings about.
    pub launches: Vec<usize>,
    /// The number of this mark.
    pub mark: usize,
    /// What must hold once this call has succeeded.
    pub rules: Vec<LogRule>,
}

#[derive(Debug, Default)]
pub struct Timetable {
    /// The cue for each visit of a place, or one for them all.
    cues: HashMap<Span, Vec<Cue>>,
}

/// The work that graphs have been given, and have done.
#[derive(Default)]
pub(super) struct Launches {
    /// The effects of each step that has given a node its work.
    effects: HashMap<usize, Vec<usize>>,
    /// Those steps whose work may write memory, and has no effect stated.
    blanks: HashSet<usize>,
    /// Each launch, with the effects of its nodes, and whether one of them is blank.
    all: Vec<(usize, Vec<usize>, bool)>,
    pub has_event_nodes: bool,
    /// Whether there is no telling what some launch does, or whether some work is captured.
    pub is_unknown: bool,
}

impl Timetable {
    /// `None` if every step can be taken as it is written.
    pub fn of(instance: Instance<'_>, pass: Pass, assumed: Assumed) -> Flow<Option<Timetable>> {
        let plan = record_as_written(instance, pass, assumed);
        let mut follower = Follower::of(&plan, Aim::Timetable);
        follower.require_judged_marks(&plan)?;
        let of_marks = follower.cues.clone();
        if is_whole(&plan)
            && follower.move_effects()
            && let Ok(both) = follower.by_place()
        {
            return Ok(Some(both));
        }
        follower.cues = of_marks;
        let marks = follower.by_place().map_err(|span| Halt::out_of_range(super::log::UNKNOWN_ORDER).at(span))?;
        Ok((!marks.cues.is_empty()).then_some(marks))
    }

    /// The cues of a place. Where there are several, each visit has its own.
    pub fn at(&self, place: Span) -> Option<&[Cue]> {
        self.cues.get(&place).map(Vec::as_slice)
    }
}

/// Whether a run gets no further than the plan does.
pub(super) fn is_whole(plan: &Plan) -> bool {
    plan.halt
        .as_ref()
        .is_none_or(|halt| matches!(halt.reason, Reason::Skip(_) | Reason::Uncalled(_) | Reason::Observed(_)))
}

impl Follower<'_> {
    /// The step in hand gives a node its work.
    pub(super) fn note_node(&mut self, may_write: bool) {
        let mut effects = self.effects.get(&self.at).cloned().unwrap_or_default();
        self.knows_graphs &= effects.iter().all(|&at| self.contexts[at] == self.contexts[self.at]);
        if let Operation::Enqueue { enqueue, .. } = &self.operations[self.at].operation {
            effects.splice(..0, enqueue.task.destination().map(|_| self.at));
        }
        self.launches.blanks.extend((may_write && effects.is_empty()).then_some(self.at));
        self.launches.effects.insert(self.at, effects);
    }

    pub(super) fn note_launch(&mut self, steps: &[usize]) {
        let Launches { effects, blanks, all, .. } = &mut self.launches;
        let done = steps.iter().filter_map(|step| effects.get(step)).flatten().copied().collect();
        all.push((self.at, done, steps.iter().any(|step| blanks.contains(step))));
    }

    /// Gives the cues by which the effects of nodes apply at each launch. Gives false if all stay where they are written.
    fn move_effects(&mut self) -> bool {
        let kept = HashSet::from_iter(self.launches.effects.values().flatten().copied());
        if kept.is_empty()
            || self.launches.is_unknown
            || self.states_launches_by_hand(&kept)
            || !self.would_differ(&kept)
        {
            return false;
        }
        for (&step, effects) in &self.launches.effects {
            let is_under_test =
                matches!(&self.operations[step].operation, Operation::Call { call, .. } if call.under_test);
            for &at in effects {
                self.cues.insert(at, Cue { keeps: Some(at), is_under_test, ..Cue::default() });
            }
        }
        for (at, effects, _) in std::mem::take(&mut self.launches.all) {
            self.cues.entry(at).or_default().launches = effects;
        }
        true
    }

    /// Whether the spec itself says what its launches do. It then counts on each effect to apply where it stands.
    fn states_launches_by_hand(&self, kept: &HashSet<usize>) -> bool {
        let (launches, effects_of) = (&self.launches.all, |call: &usize| self.effects.get(call).into_iter().flatten());
        let launched = HashSet::from_iter(launches.iter().flat_map(|(_, effects, _)| effects).copied());
        let on_launches = HashSet::from_iter(launches.iter().flat_map(|(at, ..)| effects_of(at)));
        // An effect is true of its own call only if that call queues work, or describes a node.
        let of_work = self.effects.keys().filter(|&&call| self.queues_work(call)).flat_map(effects_of);
        let placed = HashSet::from_iter(of_work.chain(kept));
        let is_loose = |at: &usize| self.effect_at(*at).is_some() && !placed.contains(at);
        let loose = Vec::from_iter((0..self.operations.len()).filter(is_loose));
        let some_never_run = launched.len() < kept.len();
        let is_told_by_hand = |(at, of_nodes, has_blank): &(usize, Vec<usize>, bool)| match effects_of(at).next() {
            Some(_) => !of_nodes.is_empty() || some_never_run,
            None => *has_blank && (!loose.is_empty() || some_never_run),
        };
        let targets = HashSet::from_iter(launched.iter().filter_map(|&at| self.target(at)));
        let restates =
            |at: &usize| !on_launches.contains(at) && self.target(*at).is_some_and(|it| targets.contains(&it));
        launches.iter().any(is_told_by_hand) || loose.iter().any(restates)
    }

    /// The bytes that an effect or a `launch` writes.
    fn target(&self, at: usize) -> Option<(MemoryId, Area)> {
        let effect = match &self.operations[at].operation {
            Operation::Enqueue { enqueue, .. } => enqueue.task.effect().ok()?,
            Operation::Act(_) => self.effect_at(at).cloned(),
            Operation::Allocate { .. } | Operation::Call { .. } | Operation::Provide { .. } => None,
        }?;
        self.buffers.area(effect.parts().0, effect.parts().2)
    }

    fn queues_work(&self, at: usize) -> bool {
        match &self.operations[at].operation {
            Operation::Call { call, .. } => {
                matches!(call.function.bearing(), Bearing::Queues | Bearing::QueuesOutsideCapture)
            }
            Operation::Enqueue { .. } => true,
            Operation::Allocate { .. } | Operation::Provide { .. } | Operation::Act(_) => false,
        }
    }

    /// Whether the shadow would be changed and read in another order. It is not for a graph that is launched once,
    /// straight after it is made.
    fn would_differ(&self, kept: &HashSet<usize>) -> bool {
        let uses_the_shadow = |at: &usize| match &self.operations[*at].operation {
            Operation::Enqueue { enqueue, .. } => enqueue.task.destination().is_some(),
            Operation::Act(action) => matches!(action, Action::Effect(..) | Action::Write(_) | Action::Verify(_)),
            Operation::Allocate { .. } | Operation::Call { .. } | Operation::Provide { .. } => false,
        };
        let launches = HashMap::from_iter(self.launches.all.iter().map(|(at, effects, _)| (*at, effects)));
        let moved = (0..self.operations.len()).flat_map(|at| match launches.get(&at) {
            Some(effects) => effects.to_vec(),
            None => Vec::from_iter(Some(at).filter(|at| uses_the_shadow(at) && !kept.contains(at))),
        });
        // A launch in a branch may not be made, and one in a loop may be made again.
        let is_elsewhere =
            |(at, effects): (&usize, &&Vec<usize>)| effects.iter().any(|it| self.contexts[*it] != self.contexts[*at]);
        !moved.eq((0..self.operations.len()).filter(uses_the_shadow)) || launches.iter().any(is_elsewhere)
    }

    /// Fails at a place whose visits have different cues, and cannot be counted alike in a run.
    fn by_place(&self) -> Result<Timetable, Span> {
        let mut visits = HashMap::<Span, Vec<usize>>::default();
        visits.extend(self.cues.keys().map(|&at| (self.operations[at].span, Vec::new())));
        for (at, recorded) in self.operations.iter().enumerate() {
            let is_cued = matches!(
                recorded.operation,
                Operation::Call { .. } | Operation::Enqueue { .. } | Operation::Act(Action::Effect(..))
            );
            visits.get_mut(&recorded.span).filter(|_| is_cued).into_iter().for_each(|all| all.push(at));
        }
        let mut cues = HashMap::default();
        for (place, visits) in visits {
            let mut all = Vec::from_iter(visits.iter().map(|at| self.cues.get(at).cloned().unwrap_or_default()));
            let shares_a_context = visits.iter().all(|&at| self.contexts[at] == self.contexts[visits[0]]);
            if all.iter().all(|cue| *cue == all[0]) {
                all.truncate(1);
            } else if !shares_a_context || self.may_repeat(visits[0]) {
                return Err(place);
            }
            cues.insert(place, all);
        }
        Ok(Timetable { cues })
    }

    /// Whether a run may make an operation more often than the plan has it.
    pub(super) fn may_repeat(&self, at: usize) -> bool {
        std::iter::successors(self.contexts[at], |&open| self.contexts[open]).any(|open| {
            let operation = &self.operations[open].operation;
            matches!(operation, Operation::Act(Action::Open(Scope::For { .. } | Scope::Callback { .. })))
        })
    }
}
