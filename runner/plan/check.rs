//! Chooses a suite's cases and finds the mistakes in them that a dry run can, before anything runs.

use std::collections::HashMap;
use std::fmt::Write;
use std::hash::{BuildHasher, RandomState};

use rayon::prelude::*;

use super::{Assumed, CaseRef, Flow, Halt, Instance, Need, Operation, Plan, Reason, Selector, Vendor, expand, record};
use crate::spec::expr::MemoryKind;
use crate::spec::{CaseKind, Diagnostic, Findings, Severity, Spec, Suite, limits};

/// How much of a suite is given a dry run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Some combinations of each written case, spread evenly.
    Sample,
    /// Each chosen case.
    Every,
    /// As `Every`, and looks for what deserves a warning.
    Lint,
}

const SAMPLE: usize = 256;
/// A spec with more cases than this is not searched for equal ones.
const COMPARED: usize = 50_000;

/// Gives the chosen cases, and adds what is wrong with them to the suite's findings.
pub fn check(suite: &mut Suite, selector: &Selector, depth: Depth) -> Vec<CaseRef> {
    let specs = &suite.specs;
    let checked: Vec<_> =
        (0..specs.len()).into_par_iter().map(|spec| check_spec(specs, spec, selector, depth)).collect();
    let mut chosen = Vec::new();
    for ((cases, diagnostics), findings) in checked.into_iter().zip(&mut suite.findings) {
        chosen.extend(cases);
        diagnostics.into_iter().for_each(|diagnostic| findings.add(diagnostic));
    }
    repeated_ids(suite, &chosen);
    let all = suite.specs.iter().map(Some).chain(suite.drafts.iter().map(Option::as_ref));
    for (spec, findings) in all.zip(&mut suite.findings).filter(|(_, findings)| findings.errors() > 0) {
        spec.into_iter().for_each(|spec| further_mistakes(spec, findings));
    }
    chosen
}

/// A dry run stops at a case's first mistake, and a spec with an unknown name gets none. This finds the others, so
/// that its author sees them all at once.
fn further_mistakes(spec: &Spec, findings: &mut Findings) {
    // What is over a limit is slow to meet, and once is enough.
    if findings.iter().any(|found| found.message.contains(" limit ")) {
        return;
    }
    for case in 0..spec.cases.len().min(SAMPLE) {
        let instance = CaseRef { spec: 0, case: case as u32, combination: 0 }.within(spec);
        if !instance.is_case().unwrap_or(true) || matches!(instance.need(), Ok(Need::All)) {
            continue;
        }
        let [on_amd, on_nvidia] =
            [Vendor::Amd, Vendor::Nvidia].map(|vendor| record::mistakes(instance, Assumed::on(vendor)));
        for found in on_amd.into_iter().filter(|found| on_nvidia.contains(found)) {
            let overlaps = |other: &Diagnostic| {
                let (one, other) = (found.span, other.span);
                one.file == other.file && one.start <= other.end && other.start <= one.end
            };
            if !findings.iter().any(overlaps) {
                findings.add(found.note(format!("in the case {}", instance.id())));
            }
        }
    }
}

fn check_spec(specs: &[Spec], spec: usize, selector: &Selector, depth: Depth) -> (Vec<CaseRef>, Vec<Diagnostic>) {
    let (mut chosen, mut diagnostics) = (Vec::new(), Vec::new());
    for (index, case) in specs[spec].cases.iter().enumerate() {
        if !selector.may_choose(CaseRef { spec: spec as u32, case: index as u32, combination: 0 }.among(specs)) {
            continue;
        }
        let mut cases = match expand(specs, spec, index).collect::<Flow<Vec<_>>>() {
            Ok(cases) => cases,
            Err(halt) => {
                diagnostics.extend(mistake(&halt).map(|(diagnostic, _)| diagnostic.clone()));
                continue;
            }
        };
        if cases.is_empty() {
            let warning = Diagnostic::warning(case.span, format!("`where` leaves no case of `{}`", case.name));
            diagnostics.push(warning.advise("a named case takes the first value of each axis that it does not set"));
        }
        let mut id = String::new();
        cases.retain(|case| selector.chooses(case.among(specs), &mut id));
        let stride = if depth == Depth::Sample { (cases.len() / SAMPLE) | 1 } else { 1 };
        diagnostics.extend(cases.par_iter().step_by(stride).find_map_first(|case| dry_run(case.among(specs))));
        chosen.extend(cases);
    }
    if depth == Depth::Lint && diagnostics.iter().all(|diagnostic| diagnostic.severity == Severity::Warning) {
        diagnostics.extend(lint(specs, &chosen));
    }
    (chosen, diagnostics)
}

fn mistake(halt: &Halt) -> Option<(&Diagnostic, bool)> {
    if let Reason::Mistake { diagnostic, always } = &halt.reason { Some((diagnostic, *always)) } else { None }
}

/// The passes of a case, as far as one halts.
fn plans(instance: Instance<'_>, vendor: Vendor) -> Vec<Plan> {
    let mut plans: Vec<Plan> = Vec::new();
    for &pass in instance.passes() {
        if plans
            .last()
            .is_none_or(|plan| plan.halt.as_ref().is_none_or(|halt| matches!(halt.reason, Reason::Undecided(_))))
        {
            plans.push(record(instance, pass, Assumed::on(vendor)));
        }
    }
    plans
}

/// A mistake that only some machines would meet is a warning here, and that case's error where it is met.
fn dry_run(instance: Instance<'_>) -> Option<Diagnostic> {
    let halt = |mut plans: Vec<Plan>| plans.pop().and_then(|plan| plan.halt);
    let on_amd = plans(instance, Vendor::Amd);
    let depends_on_vendor = on_amd.iter().any(|plan| plan.depends_on_vendor);
    let mut halts = vec![("AMD", halt(on_amd))];
    if depends_on_vendor {
        halts.push(("NVIDIA", halt(plans(instance, Vendor::Nvidia))));
    }
    let (vendor, (diagnostic, always)) =
        halts.iter().find_map(|(vendor, halt)| Some((vendor, mistake(halt.as_ref()?)?)))?;
    let fails_or_skips = |halt: &Halt| matches!(halt.reason, Reason::Mistake { .. } | Reason::Skip(_));
    let everywhere = halts.iter().all(|(_, halt)| halt.as_deref().is_some_and(fails_or_skips));
    let note = format!("in the case {}", instance.id());
    if always || (everywhere && !matches!(instance.need(), Ok(Need::All))) {
        Some(diagnostic.clone().note(note))
    } else if everywhere {
        None
    } else {
        Some(Diagnostic { severity: Severity::Warning, ..diagnostic.clone() }.note(format!("{note}, on {vendor} only")))
    }
}

fn lint(specs: &[Spec], cases: &[CaseRef]) -> Vec<Diagnostic> {
    let hasher = RandomState::new();
    let examine = |case: &CaseRef| {
        let instance = case.among(specs);
        let plans = [Vendor::Amd, Vendor::Nvidia].map(|vendor| plans(instance, vendor).pop());
        let too_much = plans.iter().flatten().find_map(too_much_managed_memory);
        (fingerprint(instance, &plans).map(|text| hasher.hash_one(text)), too_much)
    };
    let examined: Vec<_> = cases[..cases.len().min(COMPARED)].par_iter().map(examine).collect();
    let mut first = HashMap::new();
    // For each written case, one that it repeats, as long as all its combinations repeat one.
    let mut repeats: HashMap<u32, Option<(CaseRef, CaseRef)>> = HashMap::new();
    let mut warnings = Vec::new();
    for (case, (fingerprint, too_much)) in cases.iter().zip(examined) {
        warnings.extend(too_much);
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
    let mut text = format!("{} {:?}", instance.case.isolate, instance.need().ok()?);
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
            Operation::Allocate { allocation, .. }
                if allocation.kind == MemoryKind::Managed && allocation.existing.is_none() =>
            {
                allocation.shape.size().ok().and_then(|size| size.number())
            }
            Operation::Call { call, .. } if call.function.name.ends_with("Managed") => {
                call.function.param("size").and_then(|size| call.args[size].number())
            }
            _ => None,
        };
        total = total.saturating_add(bytes.unwrap_or(0));
        total > limits::SAFE_MANAGED_BYTES.into()
    })?;
    let message = format!("this case asks for over {} MiB of managed memory", limits::SAFE_MANAGED_BYTES >> 20);
    Some(Diagnostic::warning(over.span, message).note("a large managed allocation can hang a card"))
}

/// Two specs of one function may share a suite only if their ids differ.
fn repeated_ids(suite: &mut Suite, chosen: &[CaseRef]) {
    let mut specs_of = HashMap::<&str, usize>::new();
    suite.specs.iter().for_each(|spec| *specs_of.entry(spec.api.name).or_default() += 1);
    if specs_of.len() == suite.specs.len() {
        return;
    }
    let mut owners = HashMap::new();
    let mut reported = None;
    for case in chosen {
        let instance = case.among(&suite.specs);
        if specs_of[instance.spec.api.name] > 1
            && let Some(owner) = owners.insert(instance.id(), instance)
            && reported.replace(case.spec) != Some(case.spec)
        {
            let place = owner.spec.sources.place(owner.case.span);
            let message = format!("the id {} is also that of a case at {}:{}", instance.id(), place.file, place.line);
            let error = Diagnostic::error(instance.case.span, message).advise("describe each function in one file");
            suite.findings[case.spec as usize].add(error);
        }
    }
}
