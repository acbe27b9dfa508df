//! What the specs would test, on any machine.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rayon::prelude::*;

use crate::catalog::{Code, Function, Vendor, cuda};
use crate::language::plan::{
    Action, Assumed, Call, CaseRef, Effect, Instance, Operation, Pass, Plan, Reason, Scope, Site, Survey, Task, record,
};
use crate::language::spec::{Bug, CaseKind, Expected, Spec};

/// One value for each vendor.
#[derive(Clone, Copy, Default)]
pub struct ByVendor<T> {
    pub amd: T,
    pub nvidia: T,
}

/// What a pass of a case shows of the function under test.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    /// That it refuses. No call of it succeeds, not even in a control.
    Refusal,
    Success,
    /// That it succeeds, with the right output or effect.
    Checked,
}

/// The negative cases that apply to a vendor, and how many of them name its codes.
#[derive(Clone, Copy, Default)]
pub struct Exactness {
    pub applying: u64,
    pub exact: u64,
}

pub struct FunctionCoverage {
    pub function: &'static Function,
    pub cases: u64,
    pub negative: u64,
    /// Whether some case has it succeed, on either vendor.
    pub(super) succeeds: bool,
    /// Whether some case has it only refused.
    pub(super) is_refused: bool,
    /// The indices of the arguments that a negative case changes in order to be refused.
    touched: BTreeSet<usize>,
}

#[derive(Default)]
pub struct WrittenCoverage {
    pub apis: BTreeMap<&'static str, FunctionCoverage>,
    /// How many cases each scenario has. They count for no function.
    pub scenarios: BTreeMap<String, u64>,
    pub exactness: ByVendor<Exactness>,
    /// For each id, what a pass of the case shows. `None` if that vendor always skips it.
    pub proofs: HashMap<String, ByVendor<Option<Proof>>>,
    /// The built-in bugs that the cases could meet on some runtime, by id.
    pub bugs: BTreeMap<&'static str, &'static Bug>,
}

/// What one case adds to the figures.
#[derive(Default)]
struct Contribution {
    proofs: ByVendor<Option<Proof>>,
    /// `None` unless it is a negative case that applies to the vendor.
    exact: ByVendor<Option<bool>>,
    touched: Vec<usize>,
    bugs: Vec<&'static Bug>,
}

impl WrittenCoverage {
    pub fn of(specs: &[Spec], cases: &[CaseRef]) -> WrittenCoverage {
        let sites: Vec<_> = specs.iter().map(|spec| spec.api.map(Site::all).unwrap_or_default()).collect();
        let all: Vec<_> = cases.par_iter().map(|case| examine(case.among(specs), &sites[case.spec as usize])).collect();
        let mut written = WrittenCoverage::default();
        for (instance, contribution) in cases.iter().map(|case| case.among(specs)).zip(all) {
            written.bugs.extend(contribution.bugs.into_iter().map(|bug| (bug.id.as_str(), bug)));
            written.proofs.insert(instance.id(), contribution.proofs);
            let Some(function) = instance.spec.api else {
                *written.scenarios.entry(instance.spec.title.clone()).or_default() += 1;
                continue;
            };
            let empty = FunctionCoverage {
                function,
                cases: 0,
                negative: 0,
                succeeds: false,
                is_refused: false,
                touched: BTreeSet::new(),
            };
            let api = written.apis.entry(function.name).or_insert(empty);
            api.cases += 1;
            api.negative += u64::from(instance.case.kind == CaseKind::Negative);
            for proof in [contribution.proofs.amd, contribution.proofs.nvidia].into_iter().flatten() {
                api.succeeds |= proof != Proof::Refusal;
                api.is_refused |= proof == Proof::Refusal;
            }
            api.touched.extend(contribution.touched);
            written.exactness.amd.add(contribution.exact.amd);
            written.exactness.nvidia.add(contribution.exact.nvidia);
        }
        written
    }
}

impl FunctionCoverage {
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

fn examine(instance: Instance<'_>, sites: &[Site]) -> Contribution {
    let [amd, nvidia] = Vendor::ALL.map(|vendor| record(instance, Pass::Case, Assumed::on(vendor)));
    let bugs = amd.operations.iter().chain(&nvidia.operations).filter_map(|it| listed_bug(&it.operation)).collect();
    let is_on_nvidia = instance.spec.api.is_none_or(cuda::has_counterpart);
    let [of_amd, of_nvidia] = [&amd, &nvidia].map(|plan| proof(instance.case.kind, plan));
    let proofs = ByVendor { amd: of_amd, nvidia: of_nvidia.filter(|_| is_on_nvidia) };
    if instance.case.kind != CaseKind::Negative {
        return Contribution { proofs, bugs, ..Contribution::default() };
    }
    let survey = Survey::of(instance, sites);
    // `any` admits success, so a case that only observes touches nothing.
    let is_judged = survey.calls.iter().flat_map(expected).any(|expected| !expected.admits(Code::SUCCESS));
    let on_nvidia = is_exact(&nvidia).filter(|_| is_on_nvidia);
    Contribution {
        proofs,
        exact: ByVendor { amd: is_exact(&amd), nvidia: on_nvidia },
        touched: survey.touches.iter().filter(|_| is_judged).map(|touch| touch.site.param).collect(),
        bugs,
    }
}

fn expected(call: &Call) -> impl Iterator<Item = &Expected> {
    call.expectation.alternatives.iter().map(|(_, expected)| expected)
}

fn under_test(operation: &Operation) -> Option<&Call> {
    if let Operation::Call { call, .. } = operation { call.under_test.then_some(call) } else { None }
}

fn listed_bug(operation: &Operation) -> Option<&'static Bug> {
    if let Operation::Act(Action::Known { known, .. }) = operation { known.bug } else { None }
}

fn is_skipped(plan: &Plan) -> bool {
    matches!(plan.halt.as_ref().map(|halt| &halt.reason), Some(Reason::Skip(_) | Reason::Uncalled(_)))
}

fn proof(kind: CaseKind, plan: &Plan) -> Option<Proof> {
    let calls = plan.operations.iter().filter_map(|recorded| under_test(&recorded.operation));
    let mut all = calls.flat_map(expected).peekable();
    // An `any` call shows no success, since its case never passes.
    let is_refusal = |expected: &Expected| *expected == Expected::Any || !expected.admits(Code::SUCCESS);
    if is_skipped(plan) {
        None
    } else if kind == CaseKind::Negative {
        Some(Proof::Success)
    } else if all.peek().is_some() && all.all(is_refusal) {
        Some(Proof::Refusal)
    } else {
        Some(if checks(plan) { Proof::Checked } else { Proof::Success })
    }
}

/// Whether every call under test expects named codes, or `None` if the case is always skipped. A dry run that stops
/// before any such call counts as not exact, so that the figure never looks better than it is.
fn is_exact(plan: &Plan) -> Option<bool> {
    match plan.halt.as_ref().map(|halt| &halt.reason) {
        Some(Reason::Skip(_) | Reason::Uncalled(_)) => None,
        Some(Reason::Observed(_)) => Some(false),
        None
        | Some(
            Reason::Failed { .. } | Reason::Broken(_) | Reason::Mistake { .. } | Reason::Undecided(_) | Reason::TooLong,
        ) => {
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
            Operation::Act(
                Action::Enter(_)
                | Action::Require { .. }
                | Action::Known { .. }
                | Action::Write(_)
                | Action::Verify(_)
                | Action::OpenGate(_)
                | Action::WaitAtGate(_)
                | Action::Join(_),
            )
            | Operation::Call { .. }
            | Operation::Provide { .. } => false,
        };
        looks && called && !scopes.contains(&true)
    })
}
