//! What a case passes to the function under test, as far as a dry run can tell.

use std::collections::BTreeSet;

use super::{Action, Assumed, Call, Effect, Instance, Operation, Pass, Plan, Recorded, Shape, Site, Value, record};
use crate::catalog::Vendor;
use crate::language::spec::{Expected, StepKind};

/// A site that a case changes in order to have the call refused, or to see what happens.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Touch {
    pub site: Site,
    pub is_null: bool,
}

#[derive(Debug)]
pub struct Survey {
    /// Each `call` that the case makes, on each vendor if they differ.
    pub calls: Vec<Call>,
    /// Whether an effect comes straight after one of those calls, so that a wrong write by the call could show.
    pub writes: bool,
    /// Whether such an effect writes a buffer that hipspec has allocated and that is no array. Only those have margins.
    pub writes_own_memory: bool,
    pub touches: BTreeSet<Touch>,
}

fn calls(plan: &Plan) -> impl Iterator<Item = &Call> {
    plan.operations.iter().filter_map(|recorded| {
        let Operation::Call { call, .. } = &recorded.operation else { return None };
        call.under_test.then_some(call)
    })
}

/// The effects that come straight after a `call`.
fn writes(plan: &Plan) -> impl Iterator<Item = &Effect> {
    plan.operations.windows(2).filter_map(|pair| match (&pair[0].operation, &pair[1].operation) {
        (Operation::Call { call, .. }, Operation::Act(Action::Effect(effect, _))) if call.under_test => Some(effect),
        _ => None,
    })
}

fn writes_own_memory(plan: &Plan, effect: &Effect) -> bool {
    let Some((target, _)) = effect.parts().0.base.origin() else { return false };
    let makes_it = |recorded: &Recorded| match &recorded.operation {
        Operation::Allocate { allocation, .. } => allocation.name == target.name && allocation.existing.is_none(),
        Operation::Call { .. } | Operation::Enqueue { .. } | Operation::Provide { .. } | Operation::Act(_) => false,
    };
    !matches!(target.shape, Shape::Array { .. }) && plan.operations.iter().any(makes_it)
}

impl Call {
    /// Whether a runtime that skipped the call would be wrong: the call should succeed, or it is a query, whose code
    /// is its answer.
    pub fn has_work_to_do(&self) -> bool {
        !self.may_be_refused() || self.function.is_query
    }

    /// Whether the case accepts a code other than success from the call, on any runtime.
    pub fn may_be_refused(&self) -> bool {
        self.expectation.alternatives.iter().any(|(_, expected)| *expected != Expected::success())
    }
}

impl Survey {
    pub fn of(instance: Instance<'_>, sites: &[Site]) -> Survey {
        let mut survey =
            Survey { calls: Vec::new(), writes: false, writes_own_memory: false, touches: BTreeSet::new() };
        for vendor in Vendor::ALL {
            let plan = record::record_as_written(instance, Pass::Case, Assumed::on(vendor));
            survey.writes |= writes(&plan).next().is_some();
            survey.writes_own_memory |= writes(&plan).next().is_some_and(|effect| writes_own_memory(&plan, effect));
            survey.calls.extend(calls(&plan).cloned());
            if calls(&plan).any(Call::may_be_refused) {
                let control = record(instance, Pass::Control, Assumed::on(vendor));
                let valid = calls(&control).find(|call| !call.may_be_refused());
                for call in calls(&plan).filter(|call| call.may_be_refused()) {
                    survey.touches.extend(sites.iter().filter_map(|site| touch(instance, site, call, valid)));
                }
            }
            if !plan.depends_on_vendor {
                break;
            }
        }
        survey
    }
}

/// Whether the case names the site's argument, and gives the site another value than the control's `valid` call does.
fn touch(instance: Instance<'_>, site: &Site, call: &Call, valid: Option<&Call>) -> Option<Touch> {
    let case = instance.case;
    let mut named = case.changes.iter().any(|change| change.param == site.param);
    for step in [&case.before, &case.steps, &case.then, &case.after].into_iter().flat_map(|steps| steps.iter()) {
        step.walk(&mut |step| {
            if let StepKind::Call { changes, .. } = &step.kind {
                named |= changes.iter().any(|change| change.param == site.param);
            }
        });
    }
    let before = valid.map(|valid| site.values(call.function, &valid.args)).unwrap_or_default();
    let is_new = |(path, value): &(String, Value)| match before.iter().find(|(other, _)| other == path) {
        // A struct or list that is still there was changed in its parts, which are sites of their own.
        Some((_, Value::Struct(_) | Value::List(_))) if matches!(value, Value::Struct(_) | Value::List(_)) => false,
        Some((_, old)) => format!("{old:#}") != format!("{value:#}"),
        None => valid.is_none() || value.number() != Some(0),
    };
    let (_, value) = site.values(call.function, &call.args).into_iter().filter(|_| named).find(is_new)?;
    Some(Touch { site: site.clone(), is_null: matches!(value, Value::Null) })
}
