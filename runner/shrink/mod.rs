//! Drops the steps of a case that its failure does not need.
//!
//! `lone` makes a spec that has only that case, and `pieces` finds the steps and the `given` in it that may go. Each
//! smaller spec exists only in memory, and is tried on a `bench`. It is kept if two things hold:
//!
//! - The runtime fails it in the `same` way.
//! - The simulator passes it. Without its launch or its misuse a case fails on any runtime, and often just as the bug
//!   does. The simulator has no vendor's bugs and defers all work, so it fails such a case too.
//!
//! Where the simulator cannot judge the case, only pieces that make no call are dropped.

mod bench;
mod lone;
mod pieces;
mod same;

use std::time::{Duration, Instant};

pub use self::bench::{Bench, BenchError};
pub use self::lone::Lone;
pub use self::same::Sameness;

use self::pieces::Piece;
use crate::language::plan::Instance;
use crate::results::{Backend, Case, Cause, Outcome};
use crate::run::{Pool, PoolError, Settings};
use crate::runtime::Selection;

/// After this long, what has been dropped by then has to do.
const PATIENCE: Duration = Duration::from_secs(60);
/// A smaller case gets this long, and so many times what the whole one took.
const LEAST_TIMEOUT: Duration = Duration::from_secs(3);
const SLOWER: f64 = 5.0;
/// How often the smallest case has to fail in a fresh process, since a race may have survived each trial by luck.
const CONFIRMATIONS: usize = 2;

/// Dropping it ends the simulator's workers.
pub struct Shrinker {
    simulator: Pool,
}

pub struct Shrunk {
    pub lone: Lone,
    /// Of `lone`, in a fresh process.
    pub result: Case,
    /// How many steps and entries of `given` are gone.
    pub dropped: usize,
    /// Whether the simulator could judge the case, so that calls could be dropped.
    pub was_judged: bool,
}

impl Shrinker {
    /// For the failures of the runtime in this pool.
    pub fn beside(pool: &Pool) -> Result<Shrinker, PoolError> {
        let sim_devices = pool.devices().len().min(64) as u32;
        let selection = Selection { backend: Backend::Sim, library: None, sim_devices, as_release: None };
        let settings =
            Settings { selection, devices: None, seed: pool.header().seed, patience: PATIENCE, variables: &[] };
        Ok(Shrinker { simulator: Pool::open(settings, pool.stop())? })
    }

    /// `failure` is what the case did on the bench. Gives `None` if the case does not fail so in a spec of its own.
    pub fn shrink(
        &mut self,
        bench: &mut Bench<'_>,
        instance: Instance<'_>,
        failure: &Case,
    ) -> Result<Option<Shrunk>, BenchError> {
        let Some(whole) = Lone::of(instance) else { return Ok(None) };
        let first = bench.run(whole.specs(), whole.case, &failure.devices)?;
        let Some(sameness) = Sameness::of(&first).filter(|_| Sameness::are_alike(failure, &first)) else {
            return Ok(None);
        };
        let took = if first.cause == Some(Cause::Hang) { 0.0 } else { first.time };
        let timeout = bench.timeout.min(LEAST_TIMEOUT + Duration::from_secs_f64(took * SLOWER));
        let mut simulator = Bench { pool: &mut self.simulator, timeout, isolate: false, excuses: false };
        let mut is_valid = |lone: &Lone| -> Result<bool, BenchError> {
            Ok(simulator.run(lone.specs(), lone.case, &[])?.outcome == Outcome::Passed)
        };
        let survey = pieces::survey(&whole, bench.pool.identity().vendor(), &first);
        let was_judged = survey.suits_the_simulator && is_valid(&whole)?;
        let pieces = Vec::from_iter(survey.pieces.into_iter().filter(|piece| was_judged || piece.is_inert));

        // Trials that share a process are many times quicker. But what one leaves behind may make the next one fail.
        for isolate in [false, true] {
            let mut trials = Bench { pool: &mut *bench.pool, timeout, isolate, excuses: bench.excuses };
            let smallest = smallest(&whole, pieces.clone(), &mut |lone| {
                let mut fails = || trials.run(lone.specs(), lone.case, &first.devices).map(|it| sameness.holds(&it));
                Ok((!was_judged || is_valid(lone)?) && fails()?)
            })?;
            let Some((lone, dropped)) = smallest else { break };
            if let Some(result) = confirmed(bench, &lone, &first, &sameness)? {
                return Ok(Some(Shrunk { lone, result, dropped, was_judged }));
            }
        }
        Ok(Some(Shrunk { lone: whole, result: first, dropped: 0, was_judged }))
    }
}

fn confirmed(bench: &mut Bench<'_>, lone: &Lone, first: &Case, same: &Sameness) -> Result<Option<Case>, BenchError> {
    let mut last = None;
    for _ in 0..if first.cause == Some(Cause::Hang) { 1 } else { CONFIRMATIONS } {
        last = Some(bench.run(lone.specs(), lone.case, &first.devices)?).filter(|result| same.holds(result));
        if last.is_none() {
            break;
        }
    }
    Ok(last)
}

/// The last spec that `keeps` has taken, if it took any, with how many pieces that lacks.
///
/// It drops runs of pieces from the end, halving their length, and then single ones until none can go. Two that only go
/// together, such as the beginning and the end of a capture, are tried last.
fn smallest(
    whole: &Lone,
    mut left: Vec<Piece>,
    keeps: &mut dyn FnMut(&Lone) -> Result<bool, BenchError>,
) -> Result<Option<(Lone, usize)>, BenchError> {
    let (started, all, mut gone, mut best) = (Instant::now(), left.len(), Vec::new(), None);
    let mut attempt = |left: &mut Vec<Piece>, chosen: Vec<Piece>| {
        if started.elapsed() > PATIENCE {
            return Ok(false);
        }
        let smaller = whole.without(&[&gone[..], &chosen].concat());
        let Some(smaller) = smaller.map(|lone| keeps(&lone).map(|kept| kept.then_some(lone))).transpose()?.flatten()
        else {
            return Ok::<_, BenchError>(false);
        };
        left.retain(|piece| !chosen.iter().any(|dropped| dropped.holds(piece)));
        best = Some((smaller, all - left.len()));
        gone.extend(chosen);
        Ok(true)
    };
    let mut length = left.len().div_ceil(2).max(1);
    loop {
        let (mut end, before) = (left.len(), left.len());
        while end > 0 {
            let start = end.saturating_sub(length);
            let chosen = left[start..end].to_vec();
            attempt(&mut left, chosen)?;
            end = start.min(left.len());
        }
        if length == 1 && left.len() == before {
            let mut found = false;
            for (one, other) in pieces::pairs(&left) {
                found = found || attempt(&mut left, vec![one, other])?;
            }
            if !found {
                return Ok(best);
            }
        }
        length = length.div_ceil(2);
    }
}
