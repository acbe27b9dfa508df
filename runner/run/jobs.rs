//! Where each case is to run, and in which order.

use std::collections::HashMap;
use std::sync::Arc;

use crate::catalog::{Identity, Version};
use crate::execute::Fault;
use crate::language::plan::{CaseRef, Need};
use crate::language::spec::expr::Expr;
use crate::language::spec::{Known, Spec, Symptom, limits};
use crate::results::Place;

/// One result's worth of work.
#[derive(Clone, Debug)]
pub struct Job {
    pub case: CaseRef,
    pub placement: Placement,
    pub fault: Option<Arc<Fault>>,
    /// The neighbouring release to judge it by.
    pub as_release: Option<Arc<Version>>,
    /// Comes back with the result, so that the submitter can tell apart jobs of one case.
    pub tag: u32,
}

impl Job {
    pub fn new(case: CaseRef, placement: Placement) -> Job {
        Job { case, placement, fault: None, as_release: None, tag: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placement {
    /// On so many devices, whichever are free.
    Any(usize),
    /// On these devices, with the first as `dev[0]`.
    On(Arc<[u32]>),
}

#[derive(Debug, thiserror::Error)]
#[error(
    "placed on every device, these cases give {0} results, which is over the limit of {limit} in one run; \
     use --shard, --filter or fewer --devices",
    limit = limits::RESULTS
)]
pub struct TooMany(usize);

/// A case that needs more devices than there are gets one job on one device, where it is skipped.
pub fn place(specs: &[Spec], cases: &[CaseRef], devices: &[u32], place: Place) -> Result<Vec<Job>, TooMany> {
    let need = |case: &CaseRef| match case.among(specs).need() {
        // A case that is to see no device still needs a lane.
        Ok(Need::Count(count)) => count.max(1) as usize,
        Ok(Need::All) => devices.len(),
        Err(_) => usize::MAX,
    };
    let (needs, mut placements, mut total) = (Vec::from_iter(cases.iter().map(need)), HashMap::new(), 0);
    for &count in &needs {
        total += placements.entry(count).or_insert_with(|| placements_for(count, devices, place)).len();
    }
    if total > limits::RESULTS {
        return Err(TooMany(total));
    }
    let mut jobs = Vec::with_capacity(total);
    for (&case, count) in cases.iter().zip(needs) {
        jobs.extend(placements[&count].iter().map(|placement| Job::new(case, placement.clone())));
    }
    Ok(jobs)
}

/// Puts jobs that take as many devices together, since each that takes several makes the other lanes wait.
///
/// The cases that are known to end their process come last. A worker that dies cannot show a clean exit, so the cases
/// that it had run would all have to run again.
pub(super) fn order(specs: &[Spec], jobs: &mut [Job], runtime: &Identity) {
    let is_fatal = |(_, known): &(Expr, Known)| {
        matches!(known.fails, Symptom::Crash | Symptom::Hang) && known.bug.is_some_and(|bug| bug.is_in(runtime))
    };
    let fatal = Vec::from_iter(
        specs.iter().map(|spec| Vec::from_iter(spec.cases.iter().map(|it| it.known.iter().any(is_fatal)))),
    );
    let rank = |Job { case, placement, .. }: &Job| {
        // A lane's jobs with one partner go together too, and so make batches.
        let devices = match placement {
            Placement::Any(count) => (*count, None),
            Placement::On(devices) => (devices.len(), devices.get(1).copied()),
        };
        (fatal[case.spec as usize][case.case as usize], devices)
    };
    // Sorting takes room for half of them, even if none moves.
    if !jobs.is_sorted_by_key(rank) {
        jobs.sort_by_key(rank);
    }
}

fn placements_for(count: usize, devices: &[u32], place: Place) -> Vec<Placement> {
    if count > devices.len() {
        // Under `every` a result's key holds its devices, so they must be the same in each run.
        return vec![if place == Place::Any { Placement::Any(1) } else { Placement::On(devices[..1].into()) }];
    }
    let from = |start: usize| devices.iter().cycle().skip(start).copied();
    let starts = 0..devices.len();
    match (place, count) {
        (Place::Any, _) => vec![Placement::Any(count)],
        (Place::Every, 2) => starts
            .flat_map(|start| from(start + 1).take(devices.len() - 1).map(move |peer| [devices[start], peer]))
            .map(|pair| Placement::On(pair.into()))
            .collect(),
        (Place::Every, _) => starts.map(|start| Placement::On(from(start).take(count).collect())).collect(),
    }
}
