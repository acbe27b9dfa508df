//! Runs a few cases on a pool, for their results alone.

use std::time::Duration;

use crate::language::plan::{CaseRef, Instance};
use crate::language::spec::Spec;
use crate::results::{Case, Place};
use crate::run::{self, Delivery, Exits, Job, Judge, KnownList, Placement, Policy, Pool, Stopped};

pub struct Bench<'a> {
    pub pool: &'a mut Pool,
    pub timeout: Duration,
    /// Whether each case gets a fresh process.
    pub isolate: bool,
    /// Whether the specs' bugs are known. That decides which of several findings a result is about.
    pub excuses: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum BenchError {
    #[error("stopped")]
    Stopped(Stopped),
    #[error("a case got no result: {0}")]
    NoResult(String),
}

impl Bench<'_> {
    /// On these devices if the pool has them, and otherwise on its first ones.
    pub fn run(&mut self, specs: &[Spec], case: CaseRef, devices: &[u32]) -> Result<Case, BenchError> {
        let available = self.pool.devices();
        let mut jobs = self.jobs(specs, &[case])?;
        for job in &mut jobs {
            let Placement::Any(count) = job.placement else { continue };
            let fits = devices.len() == count && devices.iter().all(|device| available.contains(device));
            job.placement = Placement::On(if fits { devices } else { &available[..count] }.into());
        }
        // Tracing exits ends every worker, which only a case that is to have its own process can afford.
        let exits = if self.isolate { Exits::Traced } else { Exits::Planted };
        Ok(self.submit(specs, jobs, exits)?.remove(0))
    }

    /// On any devices. The results are in the order of the cases.
    pub fn run_all(&mut self, specs: &[Spec], cases: &[CaseRef]) -> Result<Vec<Case>, BenchError> {
        self.run_watching(specs, cases, if self.isolate || cases.len() > 1 { Exits::Traced } else { Exits::Planted })
    }

    /// As `run_all`, with a say in whether the workers exit afterwards.
    pub fn run_watching(&mut self, specs: &[Spec], cases: &[CaseRef], exits: Exits) -> Result<Vec<Case>, BenchError> {
        let jobs = self.jobs(specs, cases)?;
        self.submit(specs, jobs, exits)
    }

    fn jobs(&self, specs: &[Spec], cases: &[CaseRef]) -> Result<Vec<Job>, BenchError> {
        let jobs = run::place(specs, cases, &self.pool.devices(), Place::Any);
        let jobs = jobs.map_err(|error| BenchError::NoResult(error.to_string()))?;
        Ok(jobs.into_iter().zip(0..).map(|(job, tag)| Job { tag, ..job }).collect())
    }

    fn submit(&mut self, specs: &[Spec], jobs: Vec<Job>, exits: Exits) -> Result<Vec<Case>, BenchError> {
        let (identity, known) = (&self.pool.identity().clone(), KnownList::default());
        let rerun = &|_: &[Instance<'_>], _: &[u32]| String::new();
        let judge =
            Judge { specs, identity, latitude: self.pool.latitude(), known: self.excuses.then_some(&known), rerun };
        let policy = Policy { timeout: self.timeout, isolate: self.isolate, confirmations: 0, exits };
        let mut results = vec![None; jobs.len()];
        let problems = self.pool.submit(jobs, &judge, policy, |delivery| match delivery {
            Delivery::Result(job, case) => results[job.tag as usize] = Some(case),
            Delivery::Revised(guilty) => {
                guilty.into_iter().for_each(|(job, case)| results[job.tag as usize] = Some(case))
            }
        });
        if let Some(stopped) = self.pool.stop().cause() {
            return Err(BenchError::Stopped(stopped));
        }
        let why = || BenchError::NoResult(problems.first().map(|problem| problem.message.clone()).unwrap_or_default());
        results.into_iter().map(|result| result.ok_or_else(why)).collect()
    }
}
