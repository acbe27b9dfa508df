//! The files of an output folder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub const RESULTS: &str = "results.jsonl";
pub const PAGE: &str = "index.html";

/// `junit.xml`, then `junit-2.xml` and so on for a report that is too large for one file.
pub fn junit(part: usize) -> String {
    if part == 1 { "junit.xml".to_owned() } else { format!("junit-{part}.xml") }
}

/// The results file that a RUN argument means: the path itself, or `results.jsonl` in it.
pub fn results_of(run: &Path) -> PathBuf {
    if run.is_dir() { run.join(RESULTS) } else { run.to_owned() }
}

/// The folder that holds `file`.
pub fn holding(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether two paths lead to one file or folder that exists.
pub fn same(a: &Path, b: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    matches!((a.metadata(), b.metadata()), (Ok(a), Ok(b)) if (a.dev(), a.ino()) == (b.dev(), b.ino()))
}

/// Whether a run that writes to `out` would overwrite what a RUN argument leads to.
pub fn overwrites(out: &Path, run: &Path) -> bool {
    let leads_to = |name: &str| same(run, &out.join(name)) || same(&run.join(name), &out.join(name));
    leads_to(RESULTS) || leads_to(&junit(1))
}

/// Removes everything that was made from the results.
pub(super) fn remove_reports(dir: &Path) -> io::Result<()> {
    remove(&dir.join(PAGE))?;
    remove(&dir.join(junit(1)))?;
    remove_junit_after(dir, 1)
}

/// Removes the JUnit files that an earlier, larger report left after part `last`.
pub fn remove_junit_after(dir: &Path, last: usize) -> io::Result<()> {
    let mut part = last + 1;
    while remove(&dir.join(junit(part)))? {
        part += 1;
    }
    Ok(())
}

/// Returns whether there was such a file.
fn remove(file: &Path) -> io::Result<bool> {
    match fs::remove_file(file) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(naming(file, error)),
    }
}

/// Puts the path into an error that has none.
pub(super) fn naming(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
