//! Tells hipspec's own files in an output folder from a user's, which no command may remove or replace.
//!
//! A file is known by how it starts, so those of earlier releases are known too, and nothing has to be kept beside them.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::folder::{self, COMPARISON, PAGE, RESULTS, STALE, SUMMARY};
use crate::base::files::{self, naming};
use crate::base::input;

/// What is read of a file to know it. A part of a JUnit report says which it is after the run's whole first line.
const HEAD_BYTES: u64 = super::MAX_LINE_BYTES as u64 + (64 << 10);
const STALE_TEXT: &str = "hipspec was to write a new run here, and did not get as far as its first case.\n\
    results.jsonl is of an earlier run, so `compare`, `merge` and `coverage` refuse it, and `report` marks it.\n\
    Delete this file to take it back into use.\n";

/// What one of hipspec's files belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Run,
    Comparison,
}

/// `None` if there is no such file, or if hipspec did not write it.
pub fn subject_of(path: &Path) -> Option<Subject> {
    let name = path.file_name()?.to_str()?;
    // Not even a link to one of hipspec's files is one: replacing it would lose the link.
    path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
    let mut head = Vec::new();
    input::open(path).ok()?.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    let head = &*String::from_utf8_lossy(&head);
    let line = |index| head.lines().nth(index).unwrap_or_default();
    let (of_run, of_comparison) = match name {
        // A run that was killed, or that filled the disk, may have left only the start of its first line.
        RESULTS => (is_first_line(line(0)) || (!head.contains('\n') && is_cut_first_line(head)), false),
        STALE => (STALE_TEXT.starts_with(head), false),
        PAGE => {
            let has_brand = |subject| {
                head.starts_with("<!doctype html>")
                    && head.contains(&format!("<p class=\"brand\"><b>hipspec</b> {subject}</p>"))
            };
            (has_brand("run"), has_brand("comparison"))
        }
        SUMMARY => (false, head.starts_with("## hipspec comparison: ")),
        COMPARISON => (
            false,
            line(0).starts_with("{\"format\":")
                && line(1).starts_with("\"runs\":[")
                && line(1).contains("\"hipspec\":"),
        ),
        _ => {
            // A copy that a user has named `junit-2.xml` says that it is part 1.
            let is_part =
                head.contains(&format!("<property name=\"hipspec.part\" value=\"{}/", folder::junit_part(name)?));
            let is_named = |start| is_part && line(1).starts_with(&format!("<testsuites name=\"hipspec {start} "));
            (is_named("on"), is_named("comparison of"))
        }
    };
    of_run.then_some(Subject::Run).or(of_comparison.then_some(Subject::Comparison))
}

fn is_first_line(line: &str) -> bool {
    serde_json::from_str::<serde_json::Value>(line)
        .is_ok_and(|line| line["type"] == "run" && line["hipspec"].is_string())
}

fn is_cut_first_line(text: &str) -> bool {
    const START: &str = r#"{"type":"run","format":"#;
    START.starts_with(text) || (text.starts_with(START) && serde_json::from_str::<serde_json::Value>(text).is_err())
}

#[derive(Debug, thiserror::Error)]
#[error("{} was not written by hipspec, and is in the way; move it, or choose another --out", .0.display())]
pub struct InTheWay(PathBuf);

impl InTheWay {
    pub fn is(error: &io::Error) -> bool {
        error.get_ref().is_some_and(|cause| cause.is::<InTheWay>())
    }
}

/// Fails with `InTheWay` if writing this file would destroy one that is not hipspec's.
pub fn may_write(path: &Path) -> io::Result<()> {
    if path.symlink_metadata().is_err() || subject_of(path).is_some() {
        return Ok(());
    }
    Err(io::Error::other(InTheWay(path.to_owned())))
}

/// Removes a file if it is one of hipspec's.
pub fn remove(path: &Path) -> io::Result<()> {
    match subject_of(path).map_or(Ok(()), |_| fs::remove_file(path)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(naming(path, error)),
        _ => Ok(()),
    }
}

/// Removes the page and the JUnit files: those of one subject, or of any.
pub fn remove_reports(dir: &Path, only: Option<Subject>) -> io::Result<()> {
    let mut reports = folder::junit_after(dir, 0).into_iter().chain([dir.join(PAGE)]);
    reports.try_for_each(|path| if only.is_none() || only == subject_of(&path) { remove(&path) } else { Ok(()) })
}

/// Says in a folder that its results are not those of the last command that was to write there.
pub fn mark_stale(dir: &Path) -> io::Result<()> {
    let path = dir.join(STALE);
    may_write(&path)?;
    fs::write(&path, STALE_TEXT).map_err(|error| naming(&path, error))
}

/// Why a results file must not be taken for the last run in its folder, if it must not.
pub fn staleness(results: &Path) -> Option<String> {
    let dir = files::holding(results);
    let is_stale = results.ends_with(RESULTS) && subject_of(&dir.join(STALE)).is_some();
    is_stale.then(|| {
        format!(
            "the last run in {} did not start, and the results there are of an earlier one; \
             if those are meant, delete {STALE} there",
            dir.display()
        )
    })
}
