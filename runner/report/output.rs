//! Where reports go: files that appear whole or not at all, and never in place of a user's own.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::base::files;
use crate::results::{ReadError, own_files};

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
}

impl ReportError {
    /// For `map_err`.
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> ReportError {
        move |source| ReportError::Write { path: path.to_owned(), source }
    }
}

/// Replaces a file of an output folder whole. It fails where a user's own file has that name.
pub fn replace_report(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), ReportError> {
    own_files::may_write(path).map_err(ReportError::writing(path))?;
    files::replace(path, fill).map_err(ReportError::writing(path))
}
