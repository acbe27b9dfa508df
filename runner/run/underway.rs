//! One run, from its request to its last line.

use std::io;

use super::judge::Rerun;
use super::tally::{RunEnding, Tally};
use super::{Job, Judge, Pool, Request, RunError, place, resume, shard};
use crate::base::home;
use crate::results::baseline::Changes;
use crate::results::{Case, End, KnownFile, Problem, ProblemKind, Run, Writer};

/// A run that has its jobs, and whose first line is written.
pub struct Underway<'a> {
    /// Its cases have become `jobs`.
    request: Request<'a>,
    pool: &'a mut Pool,
    header: Run,
    jobs: Vec<Job>,
    writer: Writer,
    /// If it is resumed, the problems that it had ended with.
    resumed: Option<Vec<Problem>>,
}

/// A result that is in the results file.
pub struct Arrival<'a> {
    pub case: &'a Case,
    /// Whether it is a failure that the baseline has too, and so does not fail the run.
    pub excused: bool,
}

/// A run that has ended. Until it is dropped no other run can take its folder, so its reports can be written there.
pub struct Finished {
    pub ending: RunEnding,
    /// The last line, if the results file has it and so is complete.
    pub end: Option<End>,
    pub seconds: f64,
    /// How a complete run differs from its baseline.
    pub changes: Option<Changes>,
    _lock: Writer,
}

impl<'a> Underway<'a> {
    /// Places this shard's cases on the pool's devices, and starts the results file or takes over that of the run to
    /// resume.
    pub fn begin(mut request: Request<'a>, pool: &'a mut Pool) -> Result<Underway<'a>, RunError> {
        pool.refresh()?;
        let cases = shard::share(request.shard, std::mem::take(&mut request.cases));
        let jobs = place(&request.suite.specs, &cases, &pool.devices(), request.place)?;
        let known = request.known_file.map(|file| KnownFile {
            file: home::hide_in_path(&file.display().to_string()).into_owned(),
            digest: request.known.digest(),
        });
        let header = Run {
            place: request.place,
            isolate: request.policy.isolate,
            shard: request.shard,
            specs_digest: request.suite.digest(),
            selection: request.selection.clone(),
            known,
            planned: jobs.len() as u64,
            ..pool.header()
        };
        let reopened = if request.resume { resume::reopen(&request.out.path, &header)? } else { None };
        let (writer, resumed) = match reopened {
            Some((writer, problems)) => (writer, Some(problems)),
            None => (Writer::create(&request.out.path, &header)?, None),
        };
        Ok(Underway { request, pool, header, jobs, writer, resumed })
    }

    /// The first line of the results.
    pub fn header(&self) -> &Run {
        &self.header
    }

    /// Runs the jobs and writes their results. `observe` sees each result, first those that a resumed run already had.
    pub fn finish(self, rerun: &Rerun<'_>, mut observe: impl FnMut(Arrival<'_>)) -> Result<Finished, RunError> {
        let Underway { request, pool, header, mut jobs, mut writer, resumed } = self;
        let Request { out, suite, policy, known, baseline, .. } = request;
        let mut tally = Tally::new(&header, baseline);
        let mut count = |case: &Case| observe(Arrival { case, excused: tally.add(case) });
        let earlier_seconds = if resumed.is_some() {
            resume::drop_finished(&out.path, &suite.specs, &mut jobs, &mut count)?
        } else {
            0.0
        };
        let mut problems = resumed.unwrap_or_default();
        // What failed the run before still does, unless it is looked at again.
        problems.retain(|problem| match problem.kind {
            ProblemKind::DeviceSetAside => jobs.is_empty(),
            ProblemKind::WorseThanBaseline => baseline.is_none(),
            ProblemKind::Stale => false,
        });

        let (identity, stop) = (&pool.identity().clone(), pool.stop().clone());
        let judge = Judge { specs: &suite.specs, identity, known, rerun };
        let mut written: io::Result<()> = Ok(());
        problems.extend(pool.submit(jobs, &judge, policy, |_, mut case| {
            if written.is_ok() {
                case.start += earlier_seconds;
                written = writer.case(&case).map(|()| count(&case)).inspect_err(|_| stop.abandon());
            }
        }));

        let seconds = earlier_seconds + out.claimed.elapsed().as_secs_f64();
        let (end, changes, ending) = match tally.close(seconds, problems) {
            Some(closed) => (Some(closed.end), closed.changes, closed.ending),
            None => (None, None, RunEnding::Incomplete(stop.cause())),
        };
        let (end, ending) = match written.and_then(|()| end.iter().try_for_each(|end| writer.end(end))) {
            Ok(()) => (end, ending),
            Err(error) => (None, RunEnding::Unwritten(error)),
        };
        Ok(Finished { ending, end, seconds, changes, _lock: writer })
    }
}
