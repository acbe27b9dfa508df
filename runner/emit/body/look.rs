//! The statements that let a program take a second look, as `exec` does, at bytes that its first run cannot compare.
//!
//! Which buffers may rightly differ from their shadows in mid-case is worked out here, from the plan, a whole buffer at
//! a time.

use std::collections::{BTreeMap, BTreeSet};

use crate::emit::cpp::string;
use crate::language::plan::{self, Action, Backlog, Operation, Plan, Reason, Scope, Value};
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
                Operation::Act(action) => matches!(action, Action::Require { .. }),
                Operation::Allocate { .. } | Operation::Provide { .. } => false,
            }))
}

/// As the templates know a buffer. The empty name stands for every buffer.
fn name_of(buffer: Option<&Value>) -> &str {
    if let Some(Value::Buffer(buffer)) = buffer { &buffer.name } else { "" }
}

/// For each operation, the statements that follow it.
pub(super) fn notes(plan: &Plan) -> Vec<Vec<String>> {
    // For each buffer, the last operation that may state an effect late. In a loop, a later round does that again.
    let mut last_belated: BTreeMap<_, _> =
        plan::belated(&plan.operations).iter().map(|it| (name_of(it.buffer), it.at)).collect();
    let mut awaited: BTreeSet<_> = last_belated.iter().map(|(&name, &at)| (at, name)).collect();
    let (mut backlog, mut lagging, mut doubted, mut scopes) =
        (Backlog::default(), BTreeSet::new(), BTreeSet::new(), Vec::new());
    let mut changed: Vec<_> = last_belated.keys().copied().collect();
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
            Operation::Act(Action::Effect(effect, stated)) if backlog.defers(*stated) => {
                changed.extend(
                    effect.written().map(|region| name_of(region.base.buffer())).filter(|&it| lagging.insert(it)),
                );
            }
            Operation::Enqueue { enqueue, .. } => {
                backlog.follow_task();
                if let (true, plan::Task::Launch { dst, .. }) = (backlog.is_capturing(), &enqueue.task) {
                    changed.extend(Some(name_of(dst.buffer())).filter(|&it| lagging.insert(it)));
                }
            }
            Operation::Act(Action::Open(scope)) => scopes.push(matches!(scope, Scope::For { .. })),
            Operation::Act(Action::Close) => drop(scopes.pop()),
            Operation::Allocate { .. } | Operation::Provide { .. } | Operation::Act(_) => {}
        }
        while let Some(&(_, name)) = awaited.first().filter(|(last, _)| *last <= at && !scopes.contains(&true)) {
            awaited.pop_first();
            last_belated.remove(name);
            changed.push(name);
        }
        let mut lines = Vec::from_iter((backlog.is_held() != was_held).then(|| format!("held = {};", !was_held)));
        for name in changed.drain(..) {
            let in_doubt = lagging.contains(name) || last_belated.contains_key(name);
            let is_news = if in_doubt { doubted.insert(name) } else { doubted.remove(name) };
            if is_news {
                lines.push(format!("in_doubt[{}] = {in_doubt};", string(name)));
            }
        }
        notes.push(lines);
    }
    notes
}
