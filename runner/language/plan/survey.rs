//! What a case passes to the function under test, as far as a dry run can tell.

use std::collections::BTreeSet;

use super::{Assumed, Call, Instance, Operation, Pass, Plan, Site, Value, record};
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
    pub touches: BTreeSet<Touch>,
}

fn calls(plan: &Plan) -> impl Iterator<Item = &Call> {
    plan.operations.iter().filter_map(|recorded| {
        let Operation::Call { call, .. } = &recorded.operation else { return None };
        call.under_test.then_some(call)
    })
}

fn writes(plan: &Plan) -> bool {
    let is_call = |operation: &Operation| matches!(operation, Operation::Call { call, .. } if call.under_test);
    let is_effect = |operation: &Operation| matches!(operation, Operation::Act(super::Action::Effect(..)));
    plan.operations.windows(2).any(|pair| is_call(&pair[0].operation) && is_effect(&pair[1].operation))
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
        let mut survey = Survey { calls: Vec::new(), writes: false, touches: BTreeSet::new() };
        for vendor in Vendor::ALL {
            let plan = record(instance, Pass::Case, Assumed::on(vendor));
            survey.writes |= writes(&plan);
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
