//! `--resume`: finishes an interrupted run.

use std::collections::HashSet;
use std::path::Path;

use sha2::{Digest, Sha256};

use super::usage;
use crate::cli::exit::Refusal;
use crate::language::spec::Spec;
use crate::results::{Case, Place, Problem, Reader, ResumeError, Run, Writer, folder};
use crate::run::{Job, Placement};

/// Takes over the run in `out` if it is this one. `None` if none has begun there, as on a requeued job's first try.
/// Also gives the problems that it had ended with.
pub(super) fn reopen(out: &Path, now: &Run) -> Result<Option<(Writer, Vec<Problem>)>, Refusal> {
    if !out.join(folder::RESULTS).metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(None);
    }
    let refusal = |error| match error {
        ResumeError::Read(error) => usage(format!("cannot resume: {error}")),
        ResumeError::Write(error) => Refusal::writing(error),
    };
    let (mut writer, saved) = Writer::resume(out).map_err(refusal)?;
    let then = saved.run();
    let mut changes: Vec<_> = then
        .differences(now)
        .iter()
        .map(|it| format!("the {} changed from {:?} to {:?}", it.what, it.first, it.now))
        .collect();
    let of_this_part = [
        (then.shard != now.shard, "the shard changed"),
        (then.devices != now.devices, "the devices changed"),
        (then.planned != now.planned, "the choice of cases changed"),
    ];
    changes.extend(of_this_part.iter().filter(|(changed, _)| *changed).map(|(_, change)| (*change).to_owned()));
    if let Some(change) = changes.first() {
        return Err(usage(format!("cannot resume the run in {}: {change}", out.display())));
    }
    writer.drop_not_run().map_err(refusal)?;
    Ok(Some((writer, saved.end().map(|end| end.problems.clone()).unwrap_or_default())))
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
) -> Result<f64, Refusal> {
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
