//! Reads `results.jsonl` one line at a time.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Case, Counts, End, FORMAT, Outcome, Problem, Run, folder};
use crate::base::input;

/// The longest line that is read or written.
pub const MAX_LINE_BYTES: usize = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("cannot read {}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error("{}:{line}: {problem}", path.display())]
    Line { path: PathBuf, line: u64, problem: String },
}

/// Why a run cannot be taken as whole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Incomplete {
    #[error("it did not finish, and has {found} of its {planned} results")]
    Unfinished { found: u64, planned: u64 },
    #[error("it planned {planned} results and has {found}")]
    NotAsPlanned { found: u64, planned: u64 },
    #[error("its end line counts {stated} {}, but the file holds {found}", outcome.name())]
    Miscounted { outcome: Outcome, stated: u64, found: u64 },
    #[error("it has two results for {key}")]
    Repeated { key: String },
}

#[derive(Debug, thiserror::Error)]
#[error("these results are in format {0}, and this hipspec reads format {FORMAT}: use a newer hipspec")]
pub struct NewerFormat(u64);

/// Refuses a format that is newer than this build.
pub fn check_format(format: Option<u64>) -> Result<(), NewerFormat> {
    format.filter(|format| *format > u64::from(FORMAT)).map_or(Ok(()), |format| Err(NewerFormat(format)))
}

/// A hash of a result's key, since a million whole keys would take ten times the memory. Two keys with one hash make a
/// run be refused, and never make one pass.
pub(super) fn fingerprint(key: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
}

/// What every line has, whatever its format.
#[derive(Deserialize)]
struct Header {
    r#type: String,
    format: Option<u64>,
}

/// A saved run, as an iterator of its cases. It ends after the first error.
///
/// A last line that was cut short is no error: it is left out, and the run is incomplete.
pub struct Reader {
    lines: Lines,
    run: Run,
    counts: Counts,
    end: Option<End>,
    /// Problems to add to those of the end line, when that is read.
    problems: Vec<Problem>,
    /// The fingerprints of the keys so far.
    keys: HashSet<u64>,
    repeated: Option<String>,
    results_end: u64,
    stopped: bool,
}

impl Reader {
    /// Opens an output folder, or a results file.
    pub fn open(path: impl AsRef<Path>) -> Result<Reader, ReadError> {
        let mut lines = Lines::open(folder::results_of(path.as_ref()))?;
        if !lines.advance()? {
            return Err(lines.error("the file is empty"));
        }
        match serde_json::from_slice::<Header>(lines.text()) {
            Ok(header) if header.r#type == "run" => {
                check_format(header.format).map_err(|why| lines.error(why.to_string()))?
            }
            _ => return Err(lines.error(r#"not hipspec's results, which start with a whole {"type":"run"} line"#)),
        }
        let run = serde_json::from_slice(lines.text()).map_err(|error| lines.json_error(&error))?;
        Ok(Reader {
            results_end: lines.offset,
            lines,
            run,
            counts: Counts::default(),
            end: None,
            problems: Vec::new(),
            keys: HashSet::new(),
            repeated: None,
            stopped: false,
        })
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Adds to what the last line will say, before it is read.
    pub fn add_problem(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// The outcomes of the cases read so far.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The last line, once it has been read.
    pub fn end(&self) -> Option<&End> {
        self.end.as_ref()
    }

    /// Whether every case has been read, and the run is whole.
    pub fn is_complete(&self) -> bool {
        self.incomplete().is_none()
    }

    /// What keeps the lines read so far from being a whole run.
    pub fn incomplete(&self) -> Option<Incomplete> {
        let (found, planned) = (self.counts.total(), self.run.planned);
        let Some(end) = &self.end else { return Some(Incomplete::Unfinished { found, planned }) };
        if let Some(key) = &self.repeated {
            return Some(Incomplete::Repeated { key: key.clone() });
        }
        if found != planned {
            return Some(Incomplete::NotAsPlanned { found, planned });
        }
        Outcome::ALL.into_iter().find_map(|outcome| {
            let (stated, found) = (end.counts.get(&outcome).copied().unwrap_or(0), self.counts.of(outcome));
            (stated != found).then_some(Incomplete::Miscounted { outcome, stated, found })
        })
    }

    /// The offset just past the last case that was read, or past the run line, in the file's text as UTF-8.
    pub(super) fn results_end(&self) -> u64 {
        self.results_end
    }

    fn next_case(&mut self) -> Result<Option<Case>, ReadError> {
        while self.lines.advance()? {
            if self.end.take().is_some() {
                return Err(self.lines.error("there is more after the end line; `hipspec merge` joins shards"));
            }
            let text = self.lines.text();
            // Our own case lines are told by their first bytes, which saves parsing each one twice.
            let kind = if text.starts_with(br#"{"type":"case","#) {
                Ok(None)
            } else {
                serde_json::from_slice::<Header>(text).map(|header| Some(header.r#type))
            };
            let case = match kind.as_ref().map(Option::as_deref) {
                Ok(None | Some("case")) => serde_json::from_slice::<Case>(text).map(Some),
                Ok(Some("end")) => serde_json::from_slice(text).map(|end| {
                    self.end.insert(end).problems.append(&mut self.problems);
                    None
                }),
                Ok(Some("run")) => return Err(self.lines.error("a second run line; `hipspec merge` joins shards")),
                Ok(Some(other)) => return Err(self.lines.error(format!("unknown type of line {other:?}"))),
                Err(_) => kind.map(|_| None),
            };
            match case {
                Ok(Some(case)) => {
                    self.record(&case);
                    return Ok(Some(case));
                }
                Ok(None) => {}
                Err(error) if !error.is_data() && !self.lines.is_terminated() => break,
                Err(error) => return Err(self.lines.json_error(&error)),
            }
        }
        Ok(None)
    }

    fn record(&mut self, case: &Case) {
        self.counts.add(case.outcome);
        self.results_end = self.lines.offset;
        let key = case.key(self.run.place);
        if !self.keys.insert(fingerprint(&key)) {
            self.repeated.get_or_insert(key);
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Case, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.stopped {
            return None;
        }
        let item = self.next_case().transpose();
        self.stopped = !matches!(item, Some(Ok(_)));
        item
    }
}

/// The lines of a file that are not blank, each within the limit.
struct Lines {
    path: PathBuf,
    input: input::Text,
    line: Vec<u8>,
    number: u64,
    /// Just past the current line.
    offset: u64,
}

impl Lines {
    fn open(path: PathBuf) -> Result<Lines, ReadError> {
        match input::open(&path) {
            Ok(input) => Ok(Lines { path, input, line: Vec::new(), number: 0, offset: 0 }),
            Err(source) => Err(ReadError::Io { path, source }),
        }
    }

    /// Returns whether there was another line.
    fn advance(&mut self) -> Result<bool, ReadError> {
        loop {
            self.line.clear();
            self.number += 1;
            let read = (&mut self.input).take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut self.line);
            let length = read.map_err(|source| ReadError::Io { path: self.path.clone(), source })?;
            self.offset += length as u64;
            if length > MAX_LINE_BYTES {
                return Err(self.error(format!("the line is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20)));
            }
            if length == 0 || !self.text().is_empty() {
                return Ok(length > 0);
            }
        }
    }

    fn text(&self) -> &[u8] {
        self.line.trim_ascii()
    }

    fn is_terminated(&self) -> bool {
        self.line.ends_with(b"\n")
    }

    fn error(&self, problem: impl Into<String>) -> ReadError {
        ReadError::Line { path: self.path.clone(), line: self.number, problem: problem.into() }
    }

    /// The parser saw one line only, so its own line number would mislead.
    fn json_error(&self, error: &serde_json::Error) -> ReadError {
        self.error(error.to_string().replace(" at line 1 column ", " at column "))
    }
}
