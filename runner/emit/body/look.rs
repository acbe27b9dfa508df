//! The statements that let a program take a second look, as a run does, at bytes that its first run cannot compare.
//!
//! Which buffers may rightly differ from their shadows in mid-case is worked out here, from the plan, a whole buffer at
//! a time.

use std::collections::{BTreeSet, HashMap};

use crate::emit::cpp::string;
use crate::language::plan::{self, Action, Backlog, Belated, Operation, Plan, Provision, Reason, Scope, Value};
use crate::language::spec::Expected;

/// Whether a pass can release a buffer, or end early, once it has made one.
pub(super) fn is_needed(plan: &Plan) -> bool {
    let operations = plan.operations.iter().map(|recorded| &recorded.operation);
    let mut later = operations.skip_while(|operation| !matches!(operation, Operation::Allocate { .. })).peekable();
    let halts = plan.halt.as_ref().is_some_and(|halt| matches!(halt.reason, Reason::Skip(_)));
    let may_end =
        |it: &plan::Expectation| !it.skip_on.is_empty() || it.alternatives.iter().any(|(_, it)| *it == Expected::Any);
    later.peek().is_some()
        && (halts
            || later.any(|operation| match operation {
                Operation::Call { call, .. } => {
                    may_end(&call.expectation) || (call.function.releases_buffers() && call.expectation.may_succeed())
                }
                Operation::Enqueue { enqueue, .. } => may_end(&enqueue.expectation),
                Operation::Act(action) => action.may_skip(),
                Operation::Allocate { .. } | Operation::Provide { .. } => false,
            }))
}

/// The name by which the templates know a buffer. The empty name stands for every buffer.
fn name_of(buffer: Option<&Value>) -> &str {
    if let Some(Value::Buffer(buffer)) = buffer { &buffer.name } else { "" }
}

/// For each buffer whose effect is stated late, the first operation after which its work may have been started.
///
/// That is ahead of the last call that is given the buffer before that effect, or of an earlier one that is given it
/// and states no effect. It is never inside a scope, which a run might not enter.
fn first_doubts<'p>(plan: &'p Plan, belated: &[Belated<'p>]) -> BTreeSet<(usize, &'p str)> {
    let mut effects = belated.iter().peekable();
    let (mut last_given, mut starts) = (HashMap::new(), HashMap::new());
    let (mut unexplained, mut outside, mut depth) = (Vec::new(), 0, 0usize);
    for (at, recorded) in plan.operations.iter().enumerate() {
        let operation = &recorded.operation;
        let mut given = Vec::new();
        if let Operation::Call { call, .. } = operation {
            call.args.iter().for_each(|arg| arg.pointers(&mut |it| given.push(name_of(it.buffer()).to_owned())));
            for (name, start) in unexplained.drain(..) {
                starts.entry(name).or_insert(start);
            }
        } else if let Operation::Provide { provision: Provision::Callback { dst, .. }, .. } = operation {
            starts.entry(name_of(dst.buffer()).to_owned()).or_insert(outside);
        } else if let Operation::Act(Action::Effect(..)) = operation {
            unexplained.clear();
        }
        for name in given.into_iter().filter(|name| !name.is_empty()) {
            last_given.insert(name.clone(), outside);
            unexplained.push((name, outside));
        }
        while let Some(effect) = effects.next_if(|effect| effect.at == at) {
            let name = name_of(effect.buffer);
            let start = last_given.get(name).copied().unwrap_or(0);
            starts.entry(name.to_owned()).and_modify(|it| *it = start.min(*it)).or_insert(start);
        }
        depth += usize::from(matches!(operation, Operation::Act(Action::Open(_))));
        depth -= usize::from(matches!(operation, Operation::Act(Action::Close)));
        if depth == 0 {
            outside = at;
        }
    }
    belated.iter().map(|it| name_of(it.buffer)).map(|name| (starts.get(name).copied().unwrap_or(0), name)).collect()
}

/// For each operation, the statements that follow it.
pub(super) fn notes(plan: &Plan) -> Vec<Vec<String>> {
    // For each buffer, the last operation that may state an effect late. In a loop, a later round does that again.
    let belated = plan::belated(&plan.operations);
    let last_belated: HashMap<_, _> = belated.iter().map(|it| (name_of(it.buffer), it.at)).collect();
    let (mut upcoming, mut ahead_of_effect) = (first_doubts(plan, &belated), BTreeSet::new());
    let mut awaited: BTreeSet<_> = last_belated.iter().map(|(&name, &at)| (at, name)).collect();
    let (mut backlog, mut lagging, mut doubted, mut scopes) =
        (Backlog::default(), BTreeSet::new(), BTreeSet::new(), Vec::new());
    let mut changed = Vec::new();
    let mut notes = Vec::with_capacity(plan.operations.len());
    for (at, recorded) in plan.operations.iter().enumerate() {
        let was_held = backlog.is_held();
        match &recorded.operation {
            Operation::Call { call, .. } => {
                backlog.follow(call, call.expectation.may_succeed());
                if call.expectation.may_succeed() && backlog.has_caught_up() {
                    changed.extend(std::mem::take(&mut lagging));
                }
            }
            Operation::Enqueue { enqueue, .. } => {
                backlog.follow_task();
                // A task that is captured does its work only when the graph is launched.
                if let (true, Some(dst)) = (backlog.is_capturing(), enqueue.task.destination()) {
                    changed.extend(Some(name_of(dst.buffer())).filter(|&it| lagging.insert(it)));
                }
            }
            Operation::Act(Action::Open(scope)) => scopes.push(matches!(scope, Scope::For { .. })),
            Operation::Act(Action::Close) => drop(scopes.pop()),
            Operation::Act(action) => {
                if let Some((effect, _)) = action.stated_effect().filter(|&(_, stated)| backlog.defers(stated)) {
                    let written = effect.written().map(|region| name_of(region.base.buffer()));
                    changed.extend(written.filter(|&it| lagging.insert(it)));
                }
            }
            Operation::Allocate { .. } | Operation::Provide { .. } => {}
        }
        while let Some(&(_, name)) = upcoming.first().filter(|(start, _)| *start <= at) {
            upcoming.pop_first();
            ahead_of_effect.insert(name);
            changed.push(name);
        }
        while let Some(&(_, name)) = awaited.first().filter(|(last, _)| *last <= at && !scopes.contains(&true)) {
            awaited.pop_first();
            ahead_of_effect.remove(name);
            changed.push(name);
        }
        let mut lines = Vec::from_iter((backlog.is_held() != was_held).then(|| format!("held = {};", !was_held)));
        for name in changed.drain(..) {
            let in_doubt = lagging.contains(name) || ahead_of_effect.contains(name);
            let is_news = if in_doubt { doubted.insert(name) } else { doubted.remove(name) };
            if is_news {
                lines.push(format!("in_doubt[{}] = {in_doubt};", string(name)));
            }
        }
        notes.push(lines);
    }
    notes
}
