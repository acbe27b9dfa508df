//! Where reports go: files that appear whole or not at all, and a standard output that may be closed.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::results::{ReadError, ours};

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
        let mut file = ours::draft_of(path)?;
        let mut buffered = BufWriter::with_capacity(1 << 16, file.as_file_mut());
        fill(&mut buffered)?;
        buffered.flush()?;
        drop(buffered);
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(Error::writing(path))
}

/// As `replace`, for a file of an output folder. It fails where a user's own file has that name.
pub fn replace_report(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    ours::may_write(path).map_err(Error::writing(path))?;
    replace(path, fill)
}

/// Lines that may hold users' text, none of which a CI system will take for a command.
pub fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        // GitHub obeys `::command` after any indentation, and `##[command]` anywhere. Azure and TeamCity obey `##vso[`
        // and `##teamcity[`. All take a carriage return for the end of a line.
        if line.trim_start().starts_with("::") {
            safe.push('|');
        }
        let broken = ["[", "vso[", "teamcity["].iter().fold(line.replace('\r', "\\u000d"), |line, command| {
            line.replace(&format!("##{command}"), &format!("## {command}"))
        });
        safe.extend([&broken, "\n"]);
    }
    safe
}

pub fn print(text: &str) {
    print_verbatim(&inert(text));
}

/// Prints to standard error, which may be closed: the exit code still has to be right.
pub fn diagnose(text: &str) {
    let _ = io::stderr().write_all(inert(text).as_bytes());
}

pub fn warn(message: &str) {
    diagnose(&format!("{}: {message}", console::style("warning").yellow().bold().for_stderr()));
}

/// The files are the record, so a reader that has gone away is no reason to stop.
pub(super) fn print_verbatim(text: &str) {
    let mut stdout = io::stdout().lock();
    let _ = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
}
