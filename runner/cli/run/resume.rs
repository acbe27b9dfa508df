//! `--resume`: finishes an interrupted run.

use std::collections::HashSet;
use std::path::Path;

use sha2::{Digest, Sha256};

use super::{unwritable, usage};
use crate::cli::exit::Failure;
use crate::results::{Case, Place, Reader, ResumeError, Run, Writer, folder};
use crate::schedule::{Job, Placement};
use crate::spec::Spec;

/// Takes over the run in `out` if it is this one. `None` if none has begun there, as on a requeued job's first try.
pub(super) fn reopen(out: &Path, now: &Run) -> Result<Option<Writer>, Failure> {
    if !out.join(folder::RESULTS).metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(None);
    }
    let (writer, then) = Writer::resume(out).map_err(|error| match error {
        ResumeError::Read(error) => usage(format!("cannot resume: {error}")),
        ResumeError::Write(error) => unwritable(error),
    })?;
    let runtime = |run: &Run| (run.backend, run.runtime.clone(), run.devices.clone());
    let changes = [
        (then.specs_digest != now.specs_digest, "the specs changed".to_owned()),
        (then.seed != now.seed, format!("the seed changed from {} to {}", then.seed, now.seed)),
        (runtime(&then) != runtime(now), format!("the runtime changed from {} to {}", then.describe(), now.describe())),
        (then.hipspec != now.hipspec, format!("hipspec changed from {} to {}", then.hipspec, now.hipspec)),
        (then.shard != now.shard, "the shard changed".to_owned()),
        ((then.place, then.isolate) != (now.place, now.isolate), "--place or --isolate changed".to_owned()),
        ((&then.selection, then.planned) != (&now.selection, now.planned), "the choice of cases changed".to_owned()),
    ];
    match changes.into_iter().find(|(changed, _)| *changed) {
        Some((_, change)) => Err(usage(format!("cannot resume the run in {}: {change}", out.display()))),
        None => Ok(Some(writer)),
    }
}

/// Stands for a result's key in far less memory.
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
) -> Result<f64, Failure> {
    let mut reader = Reader::open(out).map_err(usage)?;
    let by_device = reader.run().place == Place::Every;
    let (mut finished, mut saved, mut elapsed) = (HashSet::new(), 0, 0.0f64);
    for case in reader.by_ref() {
        let case = case.map_err(usage)?;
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
        return Err(usage(format!(
            "cannot resume the run in {}: it holds results that this run does not plan",
            out.display()
        )));
    }
    Ok(elapsed)
}
