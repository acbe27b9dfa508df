//! Warns of cases that are legal and probably wrong, from their dry runs.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::hash::{BuildHasher, RandomState};

use rayon::prelude::*;

use super::dry_runs::plans;
use super::{Action, Backlog, CaseRef, Instance, Operation, Plan, Reason, Value, races, record};
use crate::catalog::{Allocated, Reach, RoleKind, Vendor};
use crate::language::spec::expr::MemoryKind;
use crate::language::spec::{CaseKind, Diagnostic, Spec, limits};

/// Only this many of a spec's cases are examined, which bounds the time that `check` takes.
const COMPARED: usize = 50_000;

pub(super) fn lint(specs: &[Spec], cases: &[CaseRef]) -> Vec<Diagnostic> {
    let hasher = RandomState::new();
    let examine = |case: &CaseRef| {
        let instance = case.among(specs);
        let plans = Vendor::ALL.map(|vendor| plans(instance, vendor, record::record_as_written).pop());
        let of_plan = [too_much_managed_memory, released_unseen].map(|find| plans.iter().flatten().find_map(find));
        // Most cases have one plan for both.
        let each_once = plans.iter().flatten().enumerate().filter(|(at, plan)| *at == 0 || plan.depends_on_vendor);
        let race = each_once.filter(|_| !instance.case.waives_races()).find_map(|(_, plan)| races(instance, plan));
        let warnings: Vec<_> =
            of_plan.into_iter().flatten().chain(race).chain(never_called(instance, &plans)).collect();
        (fingerprint(instance, &plans).map(|text| hasher.hash_one(text)), warnings)
    };
    let examined: Vec<_> = cases[..cases.len().min(COMPARED)].par_iter().map(examine).collect();
    let mut first = HashMap::new();
    // For each written case, one that it repeats, as long as all its combinations repeat one.
    let mut repeats: HashMap<u32, Option<(CaseRef, CaseRef)>> = HashMap::new();
    let mut warnings = Vec::new();
    for (case, (fingerprint, own)) in cases.iter().zip(examined) {
        warnings.extend(own);
        let twin = fingerprint.map(|hash| *first.entry(hash).or_insert(*case)).filter(|twin| twin.case != case.case);
        let pair = twin.map(|twin| (*case, twin));
        repeats.entry(case.case).and_modify(|so_far| *so_far = so_far.filter(|_| pair.is_some())).or_insert(pair);
    }
    warnings.extend(repeats.into_values().flatten().map(|(case, twin)| {
        let (case, twin) = (case.among(specs), twin.among(specs));
        let warning =
            Diagnostic::warning(case.case.span, format!("`{}` is equal to the case {}", case.case.name, twin.id()));
        let warning = warning.advise("it makes the same calls and checks: change something, or remove it");
        if twin.case.kind == CaseKind::Valid { warning } else { warning.related(twin.case.span, "the other") }
    }));
    warnings
}

/// All that a case does, as text. `None` if a dry run cannot tell.
fn fingerprint(instance: Instance<'_>, plans: &[Option<Plan>]) -> Option<String> {
    let environment = instance.environment(&instance.case.environment, plans.first()?.as_ref()?.devices).ok()?;
    let mut text = format!("{:?} {:?} {environment:?}", instance.case.isolation, instance.need().ok()?);
    for plan in plans.iter().flatten() {
        match plan.halt.as_ref().map(|halt| &halt.reason) {
            Some(Reason::Skip(_)) => text.push_str("skip"),
            None | Some(Reason::Observed(_)) => {
                plan.operations.iter().try_for_each(|recorded| writeln!(text, "{:#}", recorded.operation)).ok()?;
            }
            Some(_) => return None,
        }
    }
    text.contains('\n').then_some(text)
}

fn too_much_managed_memory(plan: &Plan) -> Option<Diagnostic> {
    let mut total = 0i128;
    let over = plan.operations.iter().find(|recorded| {
        let bytes = match &recorded.operation {
            Operation::Allocate { allocation, .. } => {
                let is_new = allocation.kind == MemoryKind::Managed && allocation.existing.is_none();
                allocation.shape.size().ok().filter(|_| is_new).and_then(|size| size.number())
            }
            Operation::Call { call, .. } => {
                let is_managed = call.function.allocates == Some(Allocated::Managed);
                call.function.input(RoleKind::Size).filter(|_| is_managed).and_then(|size| call.args[size].number())
            }
            Operation::Enqueue { .. } | Operation::Provide { .. } | Operation::Act(_) => None,
        };
        total = total.saturating_add(bytes.unwrap_or(0));
        total > limits::SAFE_MANAGED_BYTES.into()
    })?;
    let message = format!("this case asks for over {} MiB of managed memory", limits::SAFE_MANAGED_BYTES >> 20);
    Some(Diagnostic::warning(over.span, message).note("a large managed allocation can hang a card"))
}

fn never_called(instance: Instance<'_>, plans: &[Option<Plan>]) -> Option<Diagnostic> {
    let reasons = || plans.iter().flatten().map(|plan| plan.halt.as_ref().map(|halt| &halt.reason));
    let uncalled = reasons().any(|reason| matches!(reason, Some(Reason::Uncalled(_))));
    let never_passes = reasons().all(|reason| matches!(reason, Some(Reason::Uncalled(_) | Reason::Skip(_))));
    // A case with no steps has a warning of its own.
    (uncalled && never_passes && !instance.case.has_no_steps()).then(|| {
        let (wanted, advice) = match instance.spec.api {
            Some(api) => (
                api.name,
                "no condition around its `call` holds; `where` removes a combination that is not meant to run",
            ),
            None => ("HIP in its steps", "what `given` and `setup` call only prepares a scenario, and does not count"),
        };
        let message = format!("`{}` never calls {wanted}, so it is skipped", instance.case.name);
        let warning = Diagnostic::warning(instance.case.span, message).note(format!("in the case {}", instance.id()));
        warning.advise(advice)
    })
}

/// The first release of a buffer at which the devices cannot be waited for, so that its bytes are never compared.
fn released_unseen(plan: &Plan) -> Option<Diagnostic> {
    let (mut backlog, mut buffers, mut past_the_look) = (Backlog::default(), HashSet::new(), None);
    for recorded in &plan.operations {
        match &recorded.operation {
            Operation::Allocate { allocation, buffer } => {
                let starts = [Some(&buffer.address), allocation.existing.as_ref()];
                buffers.extend(starts.into_iter().flatten().map(start_of));
            }
            Operation::Call { call, .. } => {
                let function = call.function;
                let succeeds = call.expectation.may_succeed();
                let takes_a_buffer = function.reach == Reach::DeviceReset && !buffers.is_empty()
                    || function.releases.iter().any(|release| buffers.contains(&start_of(&call.args[release.param])));
                if succeeds && function.releases_buffers() && takes_a_buffer {
                    if let Some(why) =
                        backlog.is_held().then_some("while a stream may be waiting for a later step").or(past_the_look)
                    {
                        let message = format!("this releases a buffer {why}, so its bytes are never compared");
                        let help = "`verify` it first, or leave its release to the clean-up";
                        return Some(Diagnostic::warning(recorded.span, message).advise(help));
                    }
                    past_the_look = backlog.is_capturing().then_some("after another was released during a capture");
                }
                backlog.follow(call, succeeds);
            }
            Operation::Act(Action::Verify(buffer)) => drop(buffers.remove(&start_of(buffer))),
            Operation::Act(Action::Effect(effect, _)) => drop(buffers.insert(start_of(&effect.parts().0.base))),
            Operation::Enqueue { .. } | Operation::Provide { .. } | Operation::Act(_) => {}
        }
    }
    None
}

/// A number that is the same for all the pointers that were computed from one allocation.
fn start_of(pointer: &Value) -> Option<i128> {
    let mut operands = if let Value::Term(term) = pointer { term.form.operands() } else { Vec::new() }.into_iter();
    pointer.identity().or_else(|| start_of(operands.next()?))
}
