//! One case as the templates see it: its passes, each written for every release and number of devices.

use std::collections::{BTreeSet, HashSet};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use serde::Serialize;

use super::body::{self, Needs, Route};
use super::cpp::{comment, string};
use super::guards::{self, Variant};
use super::headers::{Headers, OLDEST_HIP};
use super::{Emitted, Options, Target};
use crate::catalog::cuda::Cuda;
use crate::catalog::{self, Vendor, Version};
use crate::language::plan::{Assumed, Instance, Need, Otherwise, Pass, Plan, Reason, Seed, record_on};
use crate::language::spec::{Isolation, Span, StepKind};
use crate::results::api_of;

/// Each major release of CUDA that the catalog describes, and its last minor one.
const CUDA_RELEASES: [(u32, u32); 2] = [(12, 9), (13, 1)];

/// After so many loops have had to be written out one by one, all are, since each takes another dry run.
const MOST_RETRIES: usize = 8;

/// How many conditions in a row may each split the rest of a case in two. Each one doubles the program.
const MOST_SPLITS: usize = 6;

/// Text whose name ends in `_literal` is a C++ string. The rest is safe after `//`.
#[derive(Serialize)]
pub(super) struct CppCase {
    #[serde(skip)]
    pub id: String,
    /// The function under test, or the scenario's name.
    pub api: String,
    title: String,
    title_literal: String,
    /// Chooses this case, and no other, on a Catch2 command line.
    filter_literal: String,
    tags_literal: String,
    summary: String,
    /// The statements of a negative case's control.
    pub control: Option<String>,
    pub body: String,
    /// For a `devices: all` case, the most that it takes.
    most_devices: Option<u32>,
    /// Whether it needs a process of its own.
    pub isolated: bool,
    /// Whether it is run a second time, to compare bytes that the first run cannot.
    pub second_look: bool,
    #[serde(skip)]
    pub needs: Needs,
}

type WriteRoutes<'a> = dyn FnMut(&[Route], &Headers<'_>) -> Emitted<Vec<String>> + 'a;

pub(super) struct CaseWriter {
    options: Options,
    /// The releases of CUDA, oldest first. Empty if the target is not CUDA.
    cuda: Vec<Cuda>,
}

impl CaseWriter {
    pub fn new(options: Options) -> CaseWriter {
        let releases = CUDA_RELEASES.iter().filter(|_| options.target == Target::Cuda);
        let releases = releases.flat_map(|&(major, last)| (0..=last).map(move |minor| Version::new(major, minor)));
        CaseWriter { options, cuda: releases.collect::<Vec<_>>().into_par_iter().map(Cuda::new).collect() }
    }

    pub fn case(&self, instance: Instance<'_>) -> Emitted<CppCase> {
        let (id, case) = (instance.id(), instance.case);
        let mut needs = Needs::default();
        let mut pass = |pass| self.pass(instance, pass, &mut needs).map(|lines| lines.join("\n"));
        let control = instance.passes().contains(&Pass::Control).then(|| pass(Pass::Control)).transpose()?;
        let body = pass(Pass::Case)?;
        let title = comment(&id);
        let escaped = title.chars().flat_map(|c| "\\,[]*\"~".contains(c).then_some('\\').into_iter().chain([c]));
        let own_tags = case.tags.iter().map(|tag| tag.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_"));
        let own_tags = own_tags.filter(|tag| tag.starts_with(|c: char| c.is_ascii_alphanumeric()));
        let known = needs.lists_a_bug.then(|| "known".to_owned());
        let tags: BTreeSet<_> =
            own_tags.chain(known).chain(instance.spec.title.split('/').map(str::to_owned)).collect();
        Ok(CppCase {
            api: api_of(&id).to_owned(),
            title_literal: string(&title),
            filter_literal: string(&escaped.collect::<String>()),
            tags_literal: string(&tags.iter().map(|tag| format!("[{tag}]")).collect::<String>()),
            summary: comment(case.summary.as_deref().unwrap_or_default()),
            most_devices: matches!(instance.need(), Ok(Need::All)).then_some(self.options.all_devices),
            isolated: case.isolation != Isolation::Shared
                || instance.runs_apart()
                || needs.isolation
                || needs.expects_fault,
            second_look: needs.second_look,
            id,
            title,
            control,
            body,
            needs,
        })
    }

    /// A function's body, indented.
    fn pass(&self, instance: Instance<'_>, pass: Pass, needs: &mut Needs) -> Emitted<Vec<String>> {
        let indented = |line: String| if line.starts_with('#') { line } else { format!("  {line}") };
        let most = if matches!(instance.need(), Ok(Need::All)) { self.options.all_devices } else { 1 };
        let mut lines = Vec::new();
        let count = if instance.runs_apart() || instance.case.sharing.has_processes {
            "survey().count"
        } else {
            "device_count()"
        };
        for devices in (2..=most).rev() {
            lines.push(format!("if ({count} >= {devices}) {{"));
            lines.extend(self.releases(instance, pass, devices, needs)?.into_iter().map(indented));
            lines.extend(["  return;", "}"].map(str::to_owned));
        }
        lines.extend(self.releases(instance, pass, 1, needs)?);
        Ok(lines.into_iter().map(indented).collect())
    }

    fn releases(
        &self,
        instance: Instance<'_>,
        pass: Pass,
        all_devices: u32,
        needs: &mut Needs,
    ) -> Emitted<Vec<String>> {
        let seed = Seed::new(self.options.seed).with_text(&instance.id()).with(pass as u64).word();
        let variants = self.variants(instance, pass, all_devices, &mut |routes, headers| {
            body::statements(instance, pass, routes, seed, headers, needs)
        });
        Ok(guards::join(&variants.into_iter().collect::<Emitted<Vec<_>>>()?))
    }

    pub fn vendor(&self) -> Vendor {
        if self.cuda.is_empty() { Vendor::Amd } else { Vendor::Nvidia }
    }

    /// What `write` makes of a pass with each release of the headers that matters to it, oldest first.
    pub fn variants(
        &self,
        instance: Instance<'_>,
        pass: Pass,
        all_devices: u32,
        write: &mut WriteRoutes<'_>,
    ) -> Vec<Emitted<Variant>> {
        let vendor = self.vendor();
        let mut unrolled = HashSet::new();
        let mut variant = |headers: Headers<'_>| -> Emitted<Variant> {
            let lines = loop {
                let assumed = Assumed { vendor, all_devices };
                let record = |branches: &[_]| record_on(&headers, instance, pass, assumed, &unrolled, branches);
                let (routes, stuck_in) = routes(&record, &[]);
                match write(&routes, &headers) {
                    Ok(lines) => break lines,
                    // A loop that indexes a list, or names what its next round reads, can only be written out.
                    Err(why) => {
                        let before = unrolled.len();
                        match stuck_in.filter(|_| before < MOST_RETRIES) {
                            Some(count) => drop(unrolled.insert(count)),
                            None => unrolled.extend(loops_of(instance)),
                        }
                        if unrolled.len() == before {
                            return Err(why);
                        }
                    }
                }
            };
            Ok(Variant { guard: headers.guard(), lines })
        };
        if vendor == Vendor::Nvidia {
            self.cuda.iter().map(|cuda| variant(Headers::Cuda(cuda))).collect()
        } else {
            // What the newest headers are asked for tells which older ones differ.
            let met = Mutex::new(BTreeSet::from([OLDEST_HIP]));
            if let Err(why) = variant(Headers::Hip { version: catalog::newest(), met: &met }) {
                return vec![Err(why)];
            }
            let versions = met.lock().unwrap_or_else(PoisonError::into_inner).clone();
            versions.into_iter().map(|version| variant(Headers::Hip { version, met: &met })).collect()
        }
    }
}

/// The plans of a pass that takes these branches, and a rolled loop in which one of them halted.
///
/// There is one plan, unless the runtime decides between values that no C++ expression can merge, such as two buffers.
/// Then the rest of the pass is recorded for each branch, the true one first.
fn routes(
    record: &impl Fn(&[(Span, bool)]) -> (Plan, Option<Span>),
    branches: &[(Span, bool)],
) -> (Vec<Route>, Option<Span>) {
    let (plan, stuck_in) = record(branches);
    let taken = plan.premises.iter().filter(|it| matches!(it.otherwise, Otherwise::OtherBranch)).count();
    let undecided = plan.halt.as_ref().filter(|halt| matches!(halt.reason, Reason::Undecided(_)));
    if let Some(condition) = undecided.and_then(|halt| halt.span)
        && stuck_in.is_none()
        && taken == branches.len()
        && taken < MOST_SPLITS
    {
        let branch = |truth| routes(record, &[branches, &[(condition, truth)]].concat());
        let (mut all, stuck_in) = branch(true);
        // A halt that is not at a condition is met again, and the branch is not taken.
        if all[0].branches.len() > taken {
            let (others, also_stuck_in) = branch(false);
            all.extend(others);
            return (all, stuck_in.or(also_stuck_in));
        }
    }
    (vec![Route { plan, branches: branches[..taken].iter().map(|&(_, truth)| truth).collect() }], stuck_in)
}

/// Where the count of each of a case's loops is written.
fn loops_of(Instance { case, .. }: Instance<'_>) -> Vec<Span> {
    let mut counts = Vec::new();
    for step in
        [&case.setup, &case.before, &case.steps, &case.then, &case.after].into_iter().flat_map(|steps| steps.iter())
    {
        step.walk(&mut |step| {
            counts.extend(if let StepKind::For { count, .. } = &step.kind { Some(count.span) } else { None })
        });
    }
    counts
}
