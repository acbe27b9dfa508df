//! Writes `results.jsonl` as results arrive.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};

use rustix::fs::{FlockOperation, flock};
use rustix::io::Errno;
use serde::Serialize;

use super::folder;
use super::{Case, End, Evidence, MAX_LINE_BYTES, ReadError, Reader, Run, own_files};
use crate::base::files::{self, naming};
use crate::base::input;

/// What is kept of each text of a case that would not fit on a line.
const SHORTENED_CHARS: usize = 32 * 1024;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Line<'a> {
    Run(&'a Run),
    Case(&'a Case),
    End(&'a End),
}

#[derive(Debug, thiserror::Error)]
pub enum ResumeError {
    /// There is no run there that can be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// It cannot be written, or another run is writing it.
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// The one writer of an output folder. Its errors name the file.
///
/// Each line goes to the file in one write, so a process that is killed loses no result that it had handed over.
pub struct Writer {
    file: File,
    path: PathBuf,
    /// The length in bytes of the lines that are known to be whole.
    length: u64,
    /// Whether the folder may hold more than those lines: old reports, an old end line, or part of a line.
    untidy: bool,
    line: Vec<u8>,
}

impl Writer {
    /// Starts a run in `dir`, in place of any earlier one. Fails with `ResourceBusy` while another run writes there.
    pub fn create(dir: &Path, run: &Run) -> io::Result<Writer> {
        fs::create_dir_all(dir).map_err(|error| naming(dir, error))?;
        let mut writer = Writer::lock(dir)?;
        writer.replace(run, [])?;
        Ok(writer)
    }

    /// Takes an earlier run's reports out of `dir`, and marks its results, so that it cannot pass for a new run that
    /// ends before it has any. Then fails with `InTheWay` if a user's file is in the way of a new one's.
    pub fn withdraw(dir: &Path) -> io::Result<()> {
        let has_results = own_files::subject_of(&dir.join(folder::RESULTS)).is_some();
        let _lock = has_results.then(|| Writer::lock(dir)).transpose()?;
        own_files::remove_reports(dir, None)?;
        if has_results {
            own_files::mark_stale(dir)?;
        }
        [folder::RESULTS, folder::PAGE, &folder::junit(1)]
            .iter()
            .try_for_each(|name| own_files::may_write(&dir.join(name)))
    }

    /// Takes out of a resumed run the results of cases that never ran.
    pub fn drop_not_run(&mut self) -> Result<(), ResumeError> {
        if Reader::open(&self.path)?.flatten().any(|case| case.not_run) {
            self.rewrite(&mut |case| Some(case).filter(|case| !case.not_run))?;
        }
        Ok(())
    }

    /// Changes or drops results that are saved. The file is at all times either the old one or the new, whole.
    pub fn rewrite(&mut self, change: &mut dyn FnMut(Case) -> Option<Case>) -> io::Result<()> {
        let reader = Reader::open(&self.path).map_err(io::Error::other)?;
        self.replace(&reader.run().clone(), reader.filter_map(|case| case.map(&mut *change).transpose()))
    }

    /// Puts a new file in the old one's place, at one stroke. Whatever else links to the old one keeps it.
    fn replace(&mut self, run: &Run, cases: impl IntoIterator<Item = Result<Case, ReadError>>) -> io::Result<()> {
        let (file, name) = files::draft_of(&self.path).map_err(|error| naming(&self.path, error))?.into_parts();
        let _ = flock(&file, FlockOperation::NonBlockingLockExclusive);
        let mut new = Writer { file, path: self.path.clone(), length: 0, untidy: false, line: Vec::new() };
        new.encode(&Line::Run(run))?;
        new.append()?;
        cases.into_iter().try_for_each(|case| new.case(&case.map_err(io::Error::other)?))?;
        own_files::remove_reports(files::holding(&self.path), None)?;
        name.persist(&self.path).map_err(|failure| naming(&self.path, failure.error))?;
        *self = new;
        own_files::remove(&self.path.with_file_name(folder::STALE))
    }

    /// Goes on with the run in `dir`, after its last whole result. The reader has been through it.
    ///
    /// Nothing changes until a line is written, so a caller that refuses the returned run leaves it as it was.
    pub fn resume(dir: &Path) -> Result<(Writer, Reader), ResumeError> {
        let mut reader = Reader::open(dir.join(folder::RESULTS))?;
        let mut writer = Writer::lock(dir)?;
        reader.by_ref().try_for_each(|case| case.map(drop))?;
        writer.length = reader.results_end();
        Ok((writer, reader))
    }

    /// Adds a result. One that is too long for a line loses the end of its texts, and never its outcome.
    pub fn case(&mut self, case: &Case) -> io::Result<()> {
        self.encode(&Line::Case(case)).or_else(|_| self.encode(&Line::Case(&shortened(case))))?;
        self.append()
    }

    /// Marks the run as finished. The folder stays locked, for its reports, until the writer is dropped.
    pub fn end(&mut self, end: &End) -> io::Result<()> {
        self.encode(&Line::End(end))?;
        self.append()
    }

    fn lock(dir: &Path) -> io::Result<Writer> {
        let path = dir.join(folder::RESULTS);
        own_files::may_write(&path)?;
        let file = OpenOptions::new().read(true).append(true).create(true).open(&path);
        let file = file.map_err(|error| naming(&path, error))?;
        let busy = || {
            let message = format!("another run is writing to {}; give this one its own --out", dir.display());
            io::Error::new(io::ErrorKind::ResourceBusy, message)
        };
        match flock(&file, FlockOperation::NonBlockingLockExclusive) {
            // Some cluster file systems have no locks, and a run must still work there.
            Ok(()) | Err(Errno::NOSYS | Errno::NOLCK | Errno::OPNOTSUPP) => {}
            Err(Errno::WOULDBLOCK) => return Err(busy()),
            Err(errno) => return Err(naming(&path, errno.into())),
        }
        // Between the open and the lock another run may have replaced it, leaving this a file with no name.
        if path.metadata().map(|named| named.ino()).ok() != file.metadata().map(|open| open.ino()).ok() {
            return Err(busy());
        }
        Ok(Writer { file, path, length: 0, untidy: true, line: Vec::new() })
    }

    fn encode(&mut self, line: &Line<'_>) -> io::Result<()> {
        self.line.clear();
        serde_json::to_writer(&mut self.line, line)?;
        self.line.push(b'\n');
        if self.line.len() > MAX_LINE_BYTES {
            let message = format!("a line would be longer than the limit of {} MiB", MAX_LINE_BYTES >> 20);
            return Err(naming(&self.path, io::Error::new(io::ErrorKind::InvalidInput, message)));
        }
        Ok(())
    }

    fn append(&mut self) -> io::Result<()> {
        if self.untidy {
            own_files::remove_reports(files::holding(&self.path), None)?;
            own_files::remove(&self.path.with_file_name(folder::STALE))?;
            self.cut_to_whole_lines().map_err(|error| naming(&self.path, error))?;
        }
        let written = self.file.write_all(&self.line);
        self.untidy = written.is_err();
        written.map_err(|error| naming(&self.path, error))?;
        self.length += self.line.len() as u64;
        Ok(())
    }

    /// UTF-8 cannot be added to a file that was saved again as UTF-16, and `length` does not count a byte-order mark. So
    /// a file that does not start as hipspec wrote it is replaced by its text.
    fn undo_resaving(&mut self) -> io::Result<()> {
        let mut first = [0];
        if self.file.read_at(&mut first, 0)? == 0 || first == *b"{" {
            return Ok(());
        }
        let (mut file, name) = files::draft_of(&self.path)?.into_parts();
        let _ = flock(&file, FlockOperation::NonBlockingLockExclusive);
        io::copy(&mut input::open(&self.path)?, &mut file)?;
        name.persist(&self.path).map_err(|failure| failure.error)?;
        self.file = file;
        Ok(())
    }

    fn cut_to_whole_lines(&mut self) -> io::Result<()> {
        self.undo_resaving()?;
        if self.file.metadata()?.len() > self.length {
            self.file.set_len(self.length)?;
        }
        let mut last = [b'\n'];
        if self.length > 0 {
            self.file.read_exact_at(&mut last, self.length - 1)?;
        }
        if last != [b'\n'] {
            self.line.insert(0, b'\n');
        }
        Ok(())
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        // Closing is not enough while a child that was just forked still shares the descriptor.
        let _ = flock(&self.file, FlockOperation::Unlock);
    }
}

fn shortened(case: &Case) -> Case {
    let shorten = |text: &String| match text.char_indices().nth(SHORTENED_CHARS) {
        Some((end, _)) => format!("{}\n[cut: too long to save]", &text[..end]),
        None => text.clone(),
    };
    let evidence = case.evidence.as_ref().map(|evidence| {
        Box::new(Evidence { output: shorten(&evidence.output), rerun: shorten(&evidence.rerun), ..Evidence::default() })
    });
    Case {
        message: case.message.as_ref().map(shorten),
        summary: case.summary.as_ref().map(shorten),
        evidence,
        ..case.clone()
    }
}
