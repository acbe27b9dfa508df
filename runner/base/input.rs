//! Opens the files that a user names.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};
use std::path::Path;

use rustix::fs::OFlags;

/// A pipe is read as a file is, as in `hipspec check <(generate)`. One that nothing writes to is refused, where a plain
/// `open` would wait for ever.
pub fn open(path: &Path) -> io::Result<BufReader<File>> {
    let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path)?;
    rustix::fs::fcntl_setfl(&file, OFlags::empty())?;
    let is_pipe = file.metadata()?.file_type().is_fifo();
    let mut input = BufReader::new(file);
    if is_pipe && input.fill_buf()?.is_empty() {
        return Err(io::Error::other("it is a named pipe that nothing is writing to"));
    }
    Ok(input)
}
