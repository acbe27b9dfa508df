//! Makes room in a folder for reports that are made from saved runs, without losing those of another run.

use std::io;
use std::path::{Path, PathBuf};

use super::folder;
use super::own_files::{self, Subject};
use crate::base::files;

#[derive(Debug, thiserror::Error)]
pub enum NoRoom {
    #[error("{} holds another run, whose reports would be overwritten; choose another --out", .0.display())]
    AnotherRun(PathBuf),
    #[error("{} holds a run, whose reports would be overwritten; choose another --out", .0.display())]
    ARun(PathBuf),
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// Gives the folder for the reports of `run`, which is `out` or else the run's own, and removes the older ones there.
pub fn for_reports(run: &Path, out: Option<&Path>) -> Result<PathBuf, NoRoom> {
    let results = folder::results_of(run);
    let dir = out.unwrap_or(files::holding(&results));
    let neighbour = dir.join(folder::RESULTS);
    let is_own_folder = files::same(&neighbour, &results);
    if results.exists() && !is_own_folder && own_files::subject_of(&neighbour).is_some() {
        return Err(NoRoom::AnotherRun(dir.to_owned()));
    }
    // The older reports go first: if the results then cannot be read, they would be taken for the new ones.
    // A mistyped `run` with no `out` names no folder to clear.
    let is_meant = out.is_some() || results.exists();
    // If `run` is one of those reports, it may be all that is left of that run.
    let holds_the_input = !is_own_folder && folder::overwrites(dir, run);
    if is_meant && !holds_the_input {
        own_files::remove_reports(dir, None)?;
    }
    [folder::PAGE, &folder::junit(1)].iter().try_for_each(|name| own_files::may_write(&dir.join(name)))?;
    Ok(dir.to_owned())
}

/// A comparison's reports have the names of a run's, so it may not share a folder with one.
pub fn for_comparison(out: &Path) -> Result<(), NoRoom> {
    let is_of_a_run = |name: &str| own_files::subject_of(&out.join(name)) == Some(Subject::Run);
    if [folder::RESULTS, &folder::junit(1)].into_iter().any(is_of_a_run) {
        return Err(NoRoom::ARun(out.to_owned()));
    }
    Ok(())
}
