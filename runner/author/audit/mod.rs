//! Measures how strong specs are: it injects faults, and sees which of them no case catches.
//!
//! The cases first run as they are. Those that pass are then run under each of the spec's `trials`, a few at a time,
//! until one fails. `docs/writing/tools.md` lists the faults.

mod report;
mod side_effects;
mod trials;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

pub use report::Audit;

use self::report::{Fate, Judged, SpecAudit};
use self::trials::{Attempt, Trial};
use crate::author::derive::{Derived, PREFIX};
use crate::execute::{Fault, SideEffect};
use crate::language::plan::{CaseRef, Filter};
use crate::language::spec::Spec;
use crate::results::{Case, Cause, Outcome};
use crate::run::Job;

/// Runs jobs, and hands over each result. Fails if it could not run them all.
pub type Runner<'a, E> = dyn FnMut(Vec<Job>, &mut dyn FnMut(Job, Case)) -> Result<(), E> + 'a;

/// How many cases each fault meets in the first round. Most are caught there, and each later round is this many
/// times longer.
const FIRST_ROUND: usize = 3;

fn was_refused(case: &Case) -> bool {
    case.code.as_ref().is_some_and(|code| code != "hipSuccess")
}

/// `jobs` has one job for each chosen case. `specs` must already have been extended with all their `derived` cases.
pub fn audit<E>(specs: &[Spec], derived: &[Vec<Derived>], jobs: Vec<Job>, run: &mut Runner<'_, E>) -> Result<Audit, E> {
    let (probes, written): (Vec<_>, Vec<_>) =
        jobs.into_iter().partition(|job| job.case.among(specs).case.name.starts_with(PREFIX));
    let placed: HashMap<CaseRef, Job> = probes.iter().chain(&written).map(|job| (job.case, job.clone())).collect();
    let mut audits: Vec<_> = specs.iter().map(SpecAudit::new).collect();
    let mut passing = vec![Vec::new(); specs.len()];
    let mut refused = HashSet::new();
    run(written, &mut |job, case| {
        // A case of several calls may go on after one that is refused, so its last code does not tell whether
        // any was.
        let instance = job.case.among(specs);
        if was_refused(&case) || instance.case.expect.is_none() {
            refused.insert(job.case);
        }
        let spec = job.case.spec as usize;
        audits[spec].chosen = true;
        if case.outcome == Outcome::Passed {
            passing[spec].push(job.case);
        } else if case.outcome.is_failure() {
            audits[spec].failing.push(case.id);
        }
    })?;
    let list = |(spec, passing): (usize, &mut Vec<CaseRef>)| {
        // One combination of each written case comes first, since those differ most.
        passing.sort_by_key(|case| (case.combination, case.case));
        trials::of(specs, spec, passing, &refused, &derived[spec])
    };
    let mut open: Vec<Trial> = passing.par_iter_mut().enumerate().flat_map_iter(list).collect();

    let (mut tried, mut round) = (0, FIRST_ROUND);
    while !open.is_empty() {
        let mut jobs = Vec::new();
        for (index, trial) in open.iter().enumerate() {
            let (cases, fault) = match &trial.attempt {
                Attempt::Inject { fault, cases } => (&cases[..], Some(Arc::new(fault.clone()))),
                Attempt::Probe(case) => (std::slice::from_ref(case), None),
            };
            let next = cases.iter().skip(tried).take(round).filter_map(|case| placed.get(case));
            jobs.extend(next.map(|job| Job { fault: fault.clone(), tag: index as u32, ..job.clone() }));
        }
        // Faults at exit come last, where no other fault ends their worker early.
        let at_exit = Fault::Besides(SideEffect::AbortAtExit);
        jobs.sort_by_key(|job| (job.fault.as_deref() == Some(&at_exit), job.case.spec, job.case.case));
        let mut fates = vec![None; open.len()];
        run(jobs, &mut |job, case| {
            let fate = &mut fates[job.tag as usize];
            if job.fault.is_none() {
                *fate = (case.outcome == Outcome::Observed && was_refused(&case)).then_some(Fate::Survived);
            } else if case.outcome.is_failure() && case.cause != Some(Cause::Runner) {
                *fate = Some(Fate::Caught(case.id));
            }
        })?;
        (tried, round) = (tried + round, round * FIRST_ROUND);
        let mut fates = fates.into_iter();
        open.retain(|trial| {
            let fate = match (fates.next().flatten(), &trial.attempt) {
                (Some(fate), _) => fate,
                // The runtime does not refuse this value, so there is no check that it could lose.
                (None, Attempt::Probe(_)) => return false,
                (None, Attempt::Inject { cases, .. }) if cases.len() > tried => return true,
                (None, Attempt::Inject { .. }) => Fate::Survived,
            };
            let excuse =
                specs[trial.spec].unobservable.iter().find(|(faults, _)| Filter::new(faults).matches(&trial.name));
            let fate = match (fate, excuse) {
                (Fate::Survived, Some((_, why))) => Fate::Unobservable(why.clone()),
                (fate, _) => fate,
            };
            audits[trial.spec].faults.push(Judged { name: trial.name.clone(), advice: trial.advice.clone(), fate });
            false
        });
    }
    Ok(Audit::new(audits))
}
