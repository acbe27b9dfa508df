//! `--resume`: finishes an interrupted run.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::{Job, Placement, RunError};
use crate::language::spec::Spec;
use crate::results::{Case, Disagreement, Place, Problem, ReadError, Reader, ResumeError, Run, Writer, folder};

/// Why the run in a folder cannot be gone on with.
#[derive(Debug, thiserror::Error)]
pub enum Unresumable {
    #[error("cannot resume: {0}")]
    Unreadable(#[from] ReadError),
    #[error("cannot resume the run in {}: the {} changed from {:?} to {:?}", .0.display(), .1.what, .1.first, .1.now)]
    Differs(PathBuf, Disagreement),
    /// It differs in something that shards need not agree on.
    #[error("cannot resume the run in {}: the {} changed", .0.display(), .1)]
    OtherPart(PathBuf, &'static str),
    #[error("cannot resume the run in {}: it holds results that this run does not plan", .0.display())]
    Unplanned(PathBuf),
}

impl From<ResumeError> for RunError {
    fn from(error: ResumeError) -> RunError {
        match error {
            ResumeError::Read(error) => Unresumable::from(error).into(),
            ResumeError::Write(error) => error.into(),
        }
    }
}

/// Takes over the run in `out` if it is this one. `None` if none has begun there, as on a requeued job's first try.
/// Also gives the problems that it had ended with.
pub(super) fn reopen(out: &Path, now: &Run) -> Result<Option<(Writer, Vec<Problem>)>, RunError> {
    if !out.join(folder::RESULTS).metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(None);
    }
    let (mut writer, saved) = Writer::resume(out)?;
    let then = saved.run();
    if let Some(disagreement) = then.disagreements(now).into_iter().next() {
        return Err(Unresumable::Differs(out.to_owned(), disagreement).into());
    }
    let of_this_part = [
        (then.shard != now.shard, "shard"),
        (then.devices != now.devices, "devices"),
        (then.planned != now.planned, "choice of cases"),
    ];
    if let Some((_, what)) = of_this_part.into_iter().find(|(changed, _)| *changed) {
        return Err(Unresumable::OtherPart(out.to_owned(), what).into());
    }
    writer.drop_not_run()?;
    Ok(Some((writer, saved.end().map(|end| end.problems.clone()).unwrap_or_default())))
}

/// A digest of a result's id and devices, which takes far less memory than they would.
fn fingerprint(id: &str, devices: &[u32]) -> [u8; 16] {
    let digest = Sha256::digest(format!("{id} {devices:?}"));
    std::array::from_fn(|at| digest[at])
}

/// Shows `seen` each saved result and drops its job. Gives the seconds that the run had taken.
pub(super) fn drop_finished(
    out: &Path,
    specs: &[Spec],
    jobs: &mut Vec<Job>,
    mut seen: impl FnMut(&Case),
) -> Result<f64, Unresumable> {
    let mut reader = Reader::open(out)?;
    let by_device = reader.run().place == Place::Every;
    let (mut finished, mut saved, mut elapsed) = (HashSet::new(), 0, 0.0f64);
    for case in reader.by_ref() {
        let case = case?;
        finished.insert(fingerprint(&case.id, if by_device { &case.devices } else { &[] }));
        (saved, elapsed) = (saved + 1, elapsed.max(case.start + case.time));
        seen(&case);
    }
    let planned = jobs.len();
    jobs.retain(|job| {
        let devices = if let Placement::On(devices) = &job.placement { &devices[..] } else { &[] };
        !finished.contains(&fingerprint(&job.case.among(specs).id(), devices))
    });
    if saved + jobs.len() != planned {
        return Err(Unresumable::Unplanned(out.to_owned()));
    }
    Ok(elapsed)
}
