//! The files of an output folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::base::files::same;

pub const RESULTS: &str = "results.jsonl";
pub const PAGE: &str = "index.html";
/// Stands beside results that a later command was to replace, and did not.
pub const STALE: &str = "results.stale";
pub const SUMMARY: &str = "summary.md";
pub const COMPARISON: &str = "comparison.json";

/// `junit.xml`, then `junit-2.xml` and so on for a report that is too large for one file.
pub fn junit(part: usize) -> String {
    if part == 1 { "junit.xml".to_owned() } else { format!("junit-{part}.xml") }
}

/// Which part of a JUnit report would have this name.
pub(super) fn junit_part(name: &str) -> Option<usize> {
    let part = name.strip_prefix("junit-").and_then(|rest| rest.strip_suffix(".xml")?.parse().ok()).unwrap_or(1);
    (junit(part) == name).then_some(part)
}

/// The files in a folder that are named as parts of a JUnit report after part `last`.
pub fn junit_after(dir: &Path, last: usize) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let is_later =
        |entry: &fs::DirEntry| entry.file_name().to_str().and_then(junit_part).is_some_and(|part| part > last);
    entries.filter(is_later).map(|entry| entry.path()).collect()
}

/// The results file that a RUN argument means: the path itself, or `results.jsonl` in it.
pub fn results_of(run: &Path) -> PathBuf {
    if run.is_dir() { run.join(RESULTS) } else { run.to_owned() }
}

/// Whether a run that writes to `out` would overwrite what a RUN argument leads to.
pub fn overwrites(out: &Path, run: &Path) -> bool {
    let leads_to = |name: &str| same(run, &out.join(name)) || same(&run.join(name), &out.join(name));
    leads_to(RESULTS) || leads_to(&junit(1))
}
