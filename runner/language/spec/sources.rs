//! All the files of one spec, and what stands at a place in them.

use std::sync::Arc;

use super::{SourceFile, Span};
use crate::results::{SourceLine, SpecPlace};

/// A spec's own file, then each file that it extends, then each use of a group or of a file of device code.
#[derive(Clone, Debug)]
pub struct Sources {
    files: Vec<Arc<Indexed>>,
}

#[derive(Clone, Debug)]
struct Indexed {
    file: SourceFile,
    line_starts: Vec<u32>,
    inclusion: Option<Inclusion>,
}

/// One use of a group.
#[derive(Clone, Debug)]
pub struct Inclusion {
    /// Where the spec names the group.
    at: Span,
    /// In the order of the file.
    placeholders: Vec<Placeholder>,
}

/// A `$name` inside an expression or a key of a group.
#[derive(Clone, Debug)]
pub(super) struct Placeholder {
    pub span: Span,
    /// What it became.
    pub text: String,
    /// The file in which that is written.
    pub file: u32,
}

impl Inclusion {
    pub(super) fn at(at: Span) -> Inclusion {
        Inclusion { at, placeholders: Vec::new() }
    }
}

impl Sources {
    pub fn new(file: SourceFile) -> Self {
        let mut sources = Sources { files: Vec::new() };
        sources.add(file, None);
        sources
    }

    pub(super) fn add(&mut self, file: SourceFile, inclusion: Option<Inclusion>) -> u32 {
        let breaks = file.text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        self.files.push(Arc::new(Indexed { file, line_starts, inclusion }));
        self.files.len() as u32 - 1
    }

    pub(super) fn count(&self) -> usize {
        self.files.len()
    }

    pub(super) fn set_placeholders(&mut self, group: u32, mut placeholders: Vec<Placeholder>) {
        placeholders.sort_by_key(|it| it.span);
        placeholders.dedup_by_key(|it| it.span);
        if let Some(inclusion) = &mut Arc::make_mut(&mut self.files[group as usize]).inclusion {
            inclusion.placeholders = placeholders;
        }
    }

    /// For a place in a group, where the spec includes that group.
    pub fn included_at(&self, span: Span) -> Option<SpecPlace> {
        self.indexed(span.file).inclusion.as_ref().map(|inclusion| self.place(inclusion.at))
    }

    /// The text of a file from `start` to `end`, with a group's arguments in place.
    fn filled(&self, Span { file, start, end }: Span) -> String {
        let indexed = self.indexed(file);
        let part = |from: u32, to: u32| indexed.file.text.get(from as usize..to as usize).unwrap_or_default();
        let (mut text, mut from) = (String::new(), start);
        for Placeholder { span, text: argument, .. } in
            self.placeholders_from(file, start).take_while(|it| it.span.start < end)
        {
            text.extend([part(from, span.start), argument]);
            from = span.end;
        }
        text + part(from, end)
    }

    /// Those that end after this place.
    fn placeholders_from(&self, file: u32, start: u32) -> impl Iterator<Item = &Placeholder> {
        let all = self.indexed(file).inclusion.as_ref().map_or(&[][..], |inclusion| &inclusion.placeholders);
        all[all.partition_point(|it| it.span.end <= start)..].iter()
    }

    /// The file in which something is written. For a group's argument, that is not the file in which it stands.
    pub(super) fn origin(&self, span: Span) -> &SourceFile {
        let placeholder = self.placeholders_from(span.file, span.start).next().filter(|it| it.span.start <= span.start);
        self.file(placeholder.map_or(span.file, |it| it.file))
    }

    /// The files that the spec extends, the nearest first.
    pub(super) fn extended(&self) -> impl Iterator<Item = &SourceFile> {
        self.files[1..].iter().filter(|indexed| indexed.inclusion.is_none()).map(|indexed| &indexed.file)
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
        self.filled(span).split_whitespace().collect::<Vec<_>>().join(" ")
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

    /// A whole line of a file, counted from 1.
    pub fn line(&self, file: u32, line: usize) -> Option<Span> {
        let indexed = self.indexed(file);
        let start = *indexed.line_starts.get(line.checked_sub(1)?)? as usize;
        Some(Span::new(file, start, start + indexed.file.text[start..].lines().next()?.len()))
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
