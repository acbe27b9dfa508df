//! What the specs would test, on any machine.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rayon::prelude::*;

use crate::catalog::{Code, Function, Vendor, cuda};
use crate::language::plan::{
    Action, Assumed, Call, CaseRef, Effect, Instance, Operation, Pass, Plan, Reason, Scope, Site, Survey, Task, record,
};
use crate::language::spec::{CaseKind, Expected, Spec};

/// One value for each vendor.
#[derive(Clone, Copy, Default)]
pub struct ByVendor<T> {
    pub amd: T,
    pub nvidia: T,
}

/// The negative cases that apply to a vendor, and how many of them name its codes.
#[derive(Clone, Copy, Default)]
pub struct Exactness {
    pub applying: u64,
    pub exact: u64,
}

pub struct Api {
    function: &'static Function,
    pub cases: u64,
    pub negative: u64,
    /// The indices of the arguments that a negative case changes in order to be refused.
    touched: BTreeSet<usize>,
}

pub struct Written {
    pub apis: BTreeMap<&'static str, Api>,
    pub exactness: ByVendor<Exactness>,
    /// For each id, whether the case checks an output or an effect.
    pub checks: HashMap<String, ByVendor<bool>>,
}

/// What one case contributes.
#[derive(Default)]
struct Findings {
    checks: ByVendor<bool>,
    /// `None` unless it is a negative case that applies to the vendor.
    exact: ByVendor<Option<bool>>,
    touched: Vec<usize>,
}

impl Written {
    pub fn of(specs: &[Spec], cases: &[CaseRef]) -> Written {
        let sites: Vec<_> = specs.iter().map(|spec| Site::all(spec.api)).collect();
        let all: Vec<_> = cases.par_iter().map(|case| examine(case.among(specs), &sites[case.spec as usize])).collect();
        let mut written = Written { apis: BTreeMap::new(), exactness: ByVendor::default(), checks: HashMap::new() };
        for (instance, findings) in cases.iter().map(|case| case.among(specs)).zip(all) {
            let function = instance.spec.api;
            let empty = Api { function, cases: 0, negative: 0, touched: BTreeSet::new() };
            let api = written.apis.entry(function.name).or_insert(empty);
            api.cases += 1;
            api.negative += u64::from(instance.case.kind == CaseKind::Negative);
            api.touched.extend(findings.touched);
            written.exactness.amd.add(findings.exact.amd);
            written.exactness.nvidia.add(findings.exact.nvidia);
            written.checks.insert(instance.id(), findings.checks);
        }
        written
    }
}

impl Api {
    pub fn untouched(&self) -> Vec<&'static str> {
        let params = self.function.params.iter().enumerate();
        params.filter(|(index, _)| !self.touched.contains(index)).map(|(_, param)| param.name).collect()
    }
}

impl Exactness {
    fn add(&mut self, exact: Option<bool>) {
        self.applying += u64::from(exact.is_some());
        self.exact += u64::from(exact == Some(true));
    }
}

fn examine(instance: Instance<'_>, sites: &[Site]) -> Findings {
    let [amd, nvidia] = [Vendor::Amd, Vendor::Nvidia].map(|vendor| record(instance, Pass::Case, Assumed::on(vendor)));
    if instance.case.kind != CaseKind::Negative {
        return Findings { checks: ByVendor { amd: checks(&amd), nvidia: checks(&nvidia) }, ..Findings::default() };
    }
    let survey = Survey::of(instance, sites);
    // `any` admits success, so a case that only observes touches nothing.
    let is_judged = survey.calls.iter().flat_map(expected).any(|expected| !expected.admits(Code::SUCCESS));
    let on_nvidia = is_exact(&nvidia).filter(|_| cuda::has_counterpart(instance.spec.api));
    Findings {
        checks: ByVendor::default(),
        exact: ByVendor { amd: is_exact(&amd), nvidia: on_nvidia },
        touched: survey.touches.iter().filter(|_| is_judged).map(|touch| touch.site.param).collect(),
    }
}

fn expected(call: &Call) -> impl Iterator<Item = &Expected> {
    call.expectation.alternatives.iter().map(|(_, expected)| expected)
}

fn under_test(operation: &Operation) -> Option<&Call> {
    match operation {
        Operation::Call { call, .. } if call.under_test => Some(call),
        _ => None,
    }
}

/// `None` if the case is always skipped. Where a dry run cannot tell, the answer is no.
fn is_exact(plan: &Plan) -> Option<bool> {
    match plan.halt.as_ref().map(|halt| &halt.reason) {
        Some(Reason::Skip(_) | Reason::Uncalled(_)) => None,
        Some(Reason::Observed(_)) => Some(false),
        _ => {
            let calls = plan.operations.iter().filter_map(|recorded| under_test(&recorded.operation));
            let mut all = calls.flat_map(expected).peekable();
            Some(all.peek().is_some() && all.all(|expected| matches!(expected, Expected::Codes(_))))
        }
    }
}

/// Whether, after the function under test, the case is sure to look at a value or at memory that the runtime wrote.
fn checks(plan: &Plan) -> bool {
    // For each open scope, whether a runtime might not enter it.
    let mut scopes = Vec::new();
    let mut called = false;
    plan.operations.iter().any(|recorded| {
        called |= under_test(&recorded.operation).is_some();
        let looks = match &recorded.operation {
            Operation::Act(Action::Open(scope)) => {
                scopes.push(matches!(scope, Scope::If(_) | Scope::For { .. }));
                false
            }
            Operation::Act(Action::Close) => {
                scopes.pop();
                false
            }
            Operation::Act(Action::Check { condition, .. }) => condition.is_open(),
            Operation::Act(Action::Effect(effect, _)) => {
                !matches!(effect, Effect::Unspecified { .. }) && effect.parts().2.width.number() != Some(0)
            }
            Operation::Allocate { allocation, .. } => allocation.existing.is_some(),
            Operation::Enqueue { enqueue, .. } => matches!(enqueue.task, Task::Launch { .. }),
            _ => false,
        };
        looks && called && !scopes.contains(&true)
    })
}
