//! The text of spec files, and places in it.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::limits;
use crate::base::input;
use crate::results::{SourceLine, SpecPlace};

/// A file's text, in UTF-8 with `\n` line ends however it was saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// The path that messages show.
    pub name: String,
    pub text: String,
}

/// Why there is no text to read as a spec. Each holds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error("cannot read {0}: {1}")]
    Unreadable(String, std::io::Error),
    /// Looked for among files that are held in memory, such as the built-in ones.
    #[error("there is no {0}")]
    Missing(String),
    #[error("{0} is over the file size limit of {mib} MiB", mib = limits::FILE_BYTES >> 20)]
    TooLarge(String),
    #[error("{name}:{line}: this line is not valid UTF-8; save the file as UTF-8")]
    NotText { name: String, line: usize },
}

impl SourceFile {
    pub fn open(path: &Path) -> Result<Self, SourceError> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        input::open(path)
            .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| SourceError::Unreadable(name.clone(), error))?;
        Self::decode(name, &bytes)
    }

    pub fn decode(name: String, bytes: &[u8]) -> Result<Self, SourceError> {
        if bytes.len() > limits::FILE_BYTES {
            return Err(SourceError::TooLarge(name));
        }
        // YAML starts with an ASCII character, so its zero byte tells UTF-16 that has no byte-order mark.
        let assumed = match bytes {
            [0, 1..=255, ..] => encoding_rs::UTF_16BE,
            [1..=255, 0, ..] => encoding_rs::UTF_16LE,
            _ => encoding_rs::UTF_8,
        };
        let (text, _, malformed) = assumed.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if malformed {
            let line = text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count() + 1;
            return Err(SourceError::NotText { name, line });
        }
        Ok(SourceFile { name, text })
    }
}

/// A range of bytes in one of a spec's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Span {
    /// An index into the spec's `Sources`.
    pub file: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: u32, start: usize, end: usize) -> Self {
        Span { file, start: start as u32, end: end as u32 }
    }

    /// From the start of this span to the end of a later one.
    pub fn to(self, last: Span) -> Span {
        if last.file == self.file && last.end >= self.start { Span { end: last.end, ..self } } else { self }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A spec's own file, then each file that it extends.
#[derive(Clone, Debug)]
pub struct Sources {
    files: Vec<Arc<Indexed>>,
}

#[derive(Debug)]
struct Indexed {
    file: SourceFile,
    line_starts: Vec<u32>,
}

impl Sources {
    pub fn new(file: SourceFile) -> Self {
        let mut sources = Sources { files: Vec::new() };
        sources.add(file);
        sources
    }

    pub(super) fn add(&mut self, file: SourceFile) -> u32 {
        let breaks = file.text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        self.files.push(Arc::new(Indexed { file, line_starts }));
        self.files.len() as u32 - 1
    }

    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.iter().map(|indexed| &indexed.file)
    }

    fn indexed(&self, index: u32) -> &Indexed {
        self.files.get(index as usize).unwrap_or(&self.files[0])
    }

    pub fn file(&self, index: u32) -> &SourceFile {
        &self.indexed(index).file
    }

    /// What is written at a span, on one line.
    pub fn quote(&self, span: Span) -> String {
        let text = self.file(span.file).text.get(span.range()).unwrap_or_default();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Advice for a scalar that stands in quotes, and so was perhaps meant as text.
    pub(super) fn lost_quotes(&self, span: Span) -> Option<String> {
        let text = &self.file(span.file).text;
        let quote = text.get(..span.start as usize)?.chars().next_back().filter(|c| matches!(c, '\'' | '"'))?;
        let scalar = text.get(span.range()).filter(|scalar| !scalar.contains(['\'', '(']))?;
        let advice = format!("YAML drops these quotes: for text, write \"'{scalar}'\"");
        text.get(span.end as usize..)?.starts_with(quote).then_some(advice)
    }

    pub fn place(&self, span: Span) -> SpecPlace {
        let indexed = self.indexed(span.file);
        let line = indexed.line_starts.partition_point(|&start| start <= span.start);
        SpecPlace { file: indexed.file.name.clone(), line: line as u32 }
    }

    /// The line of a span, with a few on each side.
    pub fn excerpt(&self, span: Span) -> Vec<SourceLine> {
        const BEFORE: u32 = 4;
        const AFTER: u32 = 2;
        const WIDTH: usize = 400;
        let line = self.place(span).line;
        let (indexed, first) = (self.indexed(span.file), line.saturating_sub(BEFORE).max(1));
        (first..=line + AFTER)
            .zip(indexed.file.text[indexed.line_starts[first as usize - 1] as usize..].lines())
            .map(|(line, text)| SourceLine { line, text: text.chars().take(WIDTH).collect() })
            .collect()
    }
}
