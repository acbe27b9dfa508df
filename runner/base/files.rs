//! Writes files so that no reader sees half of one.

use std::fs::Permissions;
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use tempfile::NamedTempFile;

/// Writes `path` under another name and then renames it.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = draft_of(path)?;
    let mut buffered = BufWriter::with_capacity(1 << 16, file.as_file_mut());
    fill(&mut buffered)?;
    buffered.flush()?;
    drop(buffered);
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

/// An empty file beside `path`, to be given that name once it is whole.
pub fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    // The mode is that of any new file; the umask still applies.
    let permissions = Permissions::from_mode(0o666);
    tempfile::Builder::new().prefix(".hipspec-").permissions(permissions).append(true).tempfile_in(holding(path))
}

/// The folder that holds `file`.
pub fn holding(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether two paths lead to one file or folder that exists.
pub fn same(a: &Path, b: &Path) -> bool {
    matches!((a.metadata(), b.metadata()), (Ok(a), Ok(b)) if (a.dev(), a.ino()) == (b.dev(), b.ino()))
}

/// Puts the path into an error that has none.
pub fn naming(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
