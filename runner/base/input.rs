//! Opens the files that a user names, and turns their bytes into text.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};
use std::path::Path;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use rustix::fs::OFlags;

/// A stream of text as UTF-8, with no byte-order mark. Bytes that are not valid UTF-8 come through as they are, so that
/// the reader of each format can say on which line they stand.
pub type Text<R = File> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

/// Reads UTF-8, or UTF-16 that starts with its byte-order mark.
pub fn text<R: Read>(bytes: R) -> Text<R> {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// A pipe is read as a file is, as in `hipspec check <(generate)`. One that nothing writes to is refused, where a plain
/// `open` would wait for ever.
pub fn open(path: &Path) -> io::Result<Text> {
    let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path)?;
    rustix::fs::fcntl_setfl(&file, OFlags::empty())?;
    let is_pipe = file.metadata()?.file_type().is_fifo();
    let mut input = text(file);
    if is_pipe && input.fill_buf()?.is_empty() {
        return Err(io::Error::other("it is a named pipe that nothing is writing to"));
    }
    Ok(input)
}
