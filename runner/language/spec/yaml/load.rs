//! Builds the tree from the parser's events, and expands aliases within the limits.

use std::collections::HashMap;
use std::ops::Range;

use granit_parser::{ErrorKind, Event, Parser, ScalarKind, ScanError, StrInput, Tag};

use super::slips::{self, Slips};
use super::{Entry, Node, Scalar, lenient, scalar};
use crate::language::spec::{Diagnostic, Span, limits};

/// Why there is no tree.
enum Abandoned {
    Syntax(ScanError),
    Mistake(Box<Diagnostic>),
}

impl From<Diagnostic> for Abandoned {
    fn from(mistake: Diagnostic) -> Self {
        Abandoned::Mistake(Box::new(mistake))
    }
}

pub(super) fn parser(text: &str) -> Parser<'_, StrInput<'_>> {
    let options = granit_parser::options! {
        emit_anchor_events: true,
        bom_inside_document_as_content: true,
        block_scalar_eof_without_line_feed: true,
        // The parser reads ahead inside brackets, so it needs a bound of its own.
        flow_nesting_limit: limits::NESTING + 1,
    };
    Parser::new_from_str_with_options(text, options)
}

/// The place of the innermost `[` or `{` that is still open at the end of `start`, the start of a file.
pub(super) fn open_bracket(start: &str) -> Option<usize> {
    let error = parser(start).find_map(Result::err)?;
    error.marker().byte_offset().filter(|_| matches!(error.kind(), ErrorKind::UnclosedFlowCollection { .. }))
}

/// The tree of a file, or what shows that it is not the YAML that its author meant.
pub(super) fn tree(text: &str, file: u32) -> Result<Node, Vec<Diagnostic>> {
    let plain = lenient::with_plain_line_ends(text);
    let mut loaded = Loader::new(text, file).load(&plain);
    if let Err(Abandoned::Syntax(error)) = &loaded
        && let Some(mended) = lenient::mended(&plain, error, file).map_err(|mistake| vec![*mistake])?
    {
        loaded = Loader::new(text, file).load(&mended);
    }
    let (fragments, slips) = loaded.map_err(|stop| match stop {
        Abandoned::Syntax(error) => vec![super::syntax::explain(&error, text, file)],
        Abandoned::Mistake(mistake) => vec![*mistake],
    })?;
    if !slips.is_empty() {
        return Err(slips);
    }
    let root =
        assemble(&mut fragments.into_iter()).filter(|root| !matches!(root, Node::Scalar(root) if root.is_null()));
    Ok(root.unwrap_or(Node::Map(Vec::new(), Span::new(file, 0, 0))))
}

/// The tree in written order. A value is a run of these, so an anchor needs no copy until an alias asks for one.
#[derive(Clone)]
enum Fragment {
    Scalar(Scalar),
    List(Span),
    Map(Span),
    End,
}

/// The next value, or `None` at the end of a list or map.
fn assemble(fragments: &mut impl Iterator<Item = Fragment>) -> Option<Node> {
    Some(match fragments.next()? {
        Fragment::Scalar(scalar) => Node::Scalar(scalar),
        Fragment::List(brackets) => {
            let items: Vec<_> = std::iter::from_fn(|| assemble(fragments)).collect();
            let span = items.first().zip(items.last()).map_or(brackets, |(first, last)| first.span().to(last.span()));
            Node::List(items, span)
        }
        Fragment::Map(brackets) => {
            let mut entries = Vec::new();
            while let Some(Fragment::Scalar(key)) = fragments.next() {
                entries.push(Entry { key, value: assemble(fragments)? });
            }
            let ends = entries.first().zip(entries.last());
            let span = ends.map_or(brackets, |(first, last)| first.key.span.to(last.value.span()));
            Node::Map(entries, span)
        }
        Fragment::End => return None,
    })
}

/// What the limits count.
#[derive(Clone, Copy, Default)]
struct Size {
    nodes: usize,
    bytes: usize,
}

/// A value that has been read to its end.
#[derive(Clone)]
struct Whole {
    fragments: Range<usize>,
    size: Size,
    /// How many levels lie below it.
    height: usize,
}

/// A list or map that has not ended yet.
struct Unclosed {
    /// The parser's number for its anchor, or 0.
    anchor: usize,
    first_fragment: usize,
    size_before: Size,
    children: usize,
    height: usize,
}

struct Loader<'t> {
    text: &'t str,
    file: u32,
    fragments: Vec<Fragment>,
    size: Size,
    unclosed: Vec<Unclosed>,
    anchored: HashMap<usize, Whole>,
    anchor_names: HashMap<&'t str, usize>,
    slips: Slips<'t>,
}

impl<'t> Loader<'t> {
    fn new(text: &'t str, file: u32) -> Self {
        Loader {
            text,
            file,
            fragments: Vec::new(),
            size: Size::default(),
            unclosed: Vec::new(),
            anchored: HashMap::new(),
            anchor_names: HashMap::new(),
            slips: Slips::new(text, file),
        }
    }

    /// `parsed` is the file's text as `lenient` left it, with everything in the same place.
    #[allow(clippy::wildcard_enum_match_arm, reason = "the parser's events are an open set")]
    fn load(mut self, parsed: &str) -> Result<(Vec<Fragment>, Vec<Diagnostic>), Abandoned> {
        for event in parser(parsed) {
            let (event, marks) = event.map_err(Abandoned::Syntax)?;
            let span = self.span(&marks);
            if let Some((tag, marks)) = event.tag().zip(marks.tag_span()) {
                self.tag(tag, self.span(&marks), event.scalar().map(|(text, _)| text))?;
            }
            match event {
                Event::DocumentStart { .. } if !self.fragments.is_empty() => {
                    let error = Diagnostic::error(span, "the file holds more than one YAML document");
                    return Err(error.advise("put each spec in a file of its own").into());
                }
                Event::Scalar { style, anchor_id, .. } if style.is_omitted() => {
                    self.scalar(Scalar::missing(self.place_of_nothing(span)), anchor_id)?;
                }
                Event::Scalar { value, style, anchor_id, .. } => {
                    let is_plain = style.kind() == ScalarKind::Plain;
                    match self.written(span).strip_prefix('*').filter(|_| is_plain) {
                        // An alias that `lenient` has hidden from the parser.
                        Some(name) => self.alias(self.anchor_names.get(name).copied(), span)?,
                        None => {
                            let scalar = scalar::placed(value, style.kind(), span, parsed, self.text);
                            self.slips.scalar(&scalar);
                            self.scalar(scalar, anchor_id)?;
                        }
                    }
                }
                Event::SequenceStart { anchor_id, .. } => self.open(Fragment::List(span), span, anchor_id)?,
                Event::MappingStart { anchor_id, .. } => self.open(Fragment::Map(span), span, anchor_id)?,
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.close(span),
                Event::Alias { anchor_id, .. } => self.alias(Some(anchor_id), span)?,
                // This comes right after the start of the value that it names.
                Event::Anchor { anchor_id, .. } => {
                    self.anchor_names.insert(self.written(span).trim_start_matches('&'), anchor_id);
                    let names_nothing =
                        matches!(self.fragments.last(), Some(Fragment::Scalar(last)) if last.is_missing());
                    self.slips.anchor(self.written(span), span, names_nothing);
                }
                _ => {}
            }
        }
        Ok((self.fragments, self.slips.found))
    }

    fn span(&self, marks: &granit_parser::Span) -> Span {
        let bytes = marks.byte_range().unwrap_or_default();
        Span::new(self.file, bytes.start, bytes.end)
    }

    fn written(&self, span: Span) -> &'t str {
        self.text.get(span.range()).unwrap_or_default()
    }

    /// Where a value that was left out belongs: just past its key's colon, or else where the parser missed it.
    fn place_of_nothing(&self, missed: Span) -> Span {
        let at = missed.start as usize + usize::from(self.text.as_bytes().get(missed.start as usize) == Some(&b':'));
        Span::new(self.file, at, at)
    }

    /// YAML's own tags, such as `!!str`, change nothing. Any other `!` was meant as "not", which YAML would drop.
    fn tag(&mut self, tag: &Tag, span: Span, value: Option<&str>) -> Result<(), Abandoned> {
        let (handle, suffix) = tag.parts();
        if self.written(span) == "!" {
            self.slips.found.push(slips::negation(span, value.unwrap_or_default()));
        } else if format!("{handle}{suffix}").starts_with('!') {
            return Err(slips::tag(self.text, span).into());
        }
        Ok(())
    }

    fn scalar(&mut self, scalar: Scalar, anchor: usize) -> Result<(), Abandoned> {
        let (size, at) = (Size { nodes: 1, bytes: scalar.text.len() }, self.fragments.len());
        self.count(size, 0, scalar.span)?;
        self.fragments.push(Fragment::Scalar(scalar));
        self.finish(anchor, Whole { fragments: at..at + 1, size, height: 0 });
        Ok(())
    }

    fn open(&mut self, fragment: Fragment, span: Span, anchor: usize) -> Result<(), Abandoned> {
        let (size_before, first_fragment) = (self.size, self.fragments.len());
        self.refuse_as_key(span)?;
        self.count(Size { nodes: 1, bytes: 0 }, 0, span)?;
        self.unclosed.push(Unclosed { anchor, first_fragment, size_before, children: 0, height: 0 });
        self.fragments.push(fragment);
        Ok(())
    }

    fn close(&mut self, end: Span) {
        let Some(Unclosed { anchor, first_fragment, size_before, height, .. }) = self.unclosed.pop() else { return };
        if let Fragment::List(brackets) | Fragment::Map(brackets) = &mut self.fragments[first_fragment] {
            *brackets = brackets.to(end);
        }
        self.fragments.push(Fragment::End);
        let size = Size { nodes: self.size.nodes - size_before.nodes, bytes: self.size.bytes - size_before.bytes };
        self.finish(anchor, Whole { fragments: first_fragment..self.fragments.len(), size, height });
    }

    fn alias(&mut self, anchor: Option<usize>, span: Span) -> Result<(), Abandoned> {
        let anchor = anchor.ok_or_else(|| slips::alias(self.text, span))?;
        let Some(value) = self.anchored.get(&anchor).cloned() else {
            return Err(Diagnostic::error(span, "this alias stands inside the value that it would repeat").into());
        };
        if value.fragments.len() > 1 {
            self.refuse_as_key(span)?;
        }
        self.count(value.size, value.height, span)?;
        self.fragments.extend_from_within(value.fragments.clone());
        self.finish(0, value);
        Ok(())
    }

    /// Fails if the list or map that starts here is where a key belongs.
    fn refuse_as_key(&self, span: Span) -> Result<(), Abandoned> {
        match self.unclosed.last() {
            Some(parent)
                if matches!(self.fragments[parent.first_fragment], Fragment::Map(_)) && parent.children % 2 == 0 =>
            {
                Err(Diagnostic::error(span, "a key must be a single value, not a list or a map").into())
            }
            _ => Ok(()),
        }
    }

    /// Holds a value to the limits, before any memory is spent on it.
    fn count(&mut self, size: Size, height: usize, span: Span) -> Result<(), Abandoned> {
        self.size = Size { nodes: self.size.nodes + size.nodes, bytes: self.size.bytes + size.bytes };
        if self.unclosed.len() + height > limits::NESTING {
            Err(too_deep(span).into())
        } else if self.size.nodes > limits::YAML_NODES || self.size.bytes > limits::EXPANDED_BYTES {
            let (nodes, mib) = (limits::YAML_NODES, limits::EXPANDED_BYTES >> 20);
            let message = format!("the file is over the alias expansion limit of {nodes} values and {mib} MiB");
            Err(Diagnostic::error(span, message).into())
        } else {
            Ok(())
        }
    }

    fn finish(&mut self, anchor: usize, value: Whole) {
        if let Some(parent) = self.unclosed.last_mut() {
            parent.children += 1;
            parent.height = parent.height.max(value.height + 1);
        }
        if anchor != 0 {
            self.anchored.insert(anchor, value);
        }
    }
}

pub(super) fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(span, format!("lists and maps are over the nesting limit of {}", limits::NESTING))
}
