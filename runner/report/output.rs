//! Where reports go: files that appear whole or not at all, and a standard output that may be closed.

use std::fs::Permissions;
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::results::{ReadError, folder};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
}

impl Error {
    /// For `map_err`.
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Error {
        move |source| Error::Write { path: path.to_owned(), source }
    }
}

/// Writes `path` under another name and then renames it, so that no reader sees half of it.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    let write = || {
        // The mode is that of any new file; the umask still applies.
        let mut file = tempfile::Builder::new()
            .prefix(".hipspec-")
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(folder::holding(path))?;
        let mut buffered = BufWriter::with_capacity(1 << 16, file.as_file_mut());
        fill(&mut buffered)?;
        buffered.flush()?;
        drop(buffered);
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(Error::writing(path))
}

/// Prints lines that may hold users' text, none of which a CI system will take for a command.
pub fn print(text: &str) {
    let mut safe = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        // GitHub obeys `::command` after any indentation, and `##[command]` anywhere; Azure obeys `##vso[`.
        if line.trim_start().starts_with("::") {
            safe.push('|');
        }
        safe.push_str(&line.replace("##[", "## [").replace("##vso[", "## vso["));
        safe.push('\n');
    }
    print_verbatim(&safe);
}

/// The files are the record, so a reader that has gone away is no reason to stop.
pub(super) fn print_verbatim(text: &str) {
    let mut stdout = io::stdout().lock();
    let _ = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
}
