//! Recognizes the ways in which YAML reads something other than what its author meant.

use super::Scalar;
use crate::language::spec::{Diagnostic, Span};

pub(super) const BLOCK_STYLE: &str = "write it in block style, one entry to a line, or put it in double quotes";

/// Collects the slips in a file that is valid YAML.
pub(super) struct Slips<'t> {
    text: &'t str,
    file: u32,
    sought_hard_space: bool,
    pub(super) found: Vec<Diagnostic>,
}

impl<'t> Slips<'t> {
    pub(super) fn new(text: &'t str, file: u32) -> Self {
        Slips { text, file, sought_hard_space: false, found: Vec::new() }
    }

    pub(super) fn scalar(&mut self, scalar: &Scalar) {
        let (text, after) = (&scalar.text, self.text.get(scalar.span.end as usize..).unwrap_or_default());
        if text.starts_with('\u{a0}') || (scalar.is_bare() && !text.is_ascii() && text.contains(":\u{a0}")) {
            // One message is enough, and each search reads the whole file.
            if !std::mem::replace(&mut self.sought_hard_space, true) {
                self.found.extend(hard_space(self.text, self.file));
            }
        } else if scalar.is_bare()
            && after.trim_start_matches(' ').starts_with(',')
            && text.matches('(').count() > text.matches(')').count()
        {
            let message = "inside `{...}` or `[...]`, YAML splits this call at the comma";
            self.found.push(Diagnostic::error(scalar.span, message).advise(BLOCK_STYLE));
        }
    }

    /// Finds C's `&out`, `&a.b` and `&a[0]`. YAML would read the last as the list `[0]`.
    pub(super) fn anchor(&mut self, written: &str, span: Span, names_nothing: bool) {
        let is_a_name = written.chars().skip(1).all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'));
        let is_indexed = matches!(self.text.as_bytes().get(span.end as usize), Some(b'[' | b'{'));
        if names_nothing || !is_a_name || is_indexed {
            let error = Diagnostic::error(span, format!("in YAML `{written}` is an anchor, not an address"));
            self.found.push(error.advise("write `_` for an output; lists and maps are passed by address as they are"));
        }
    }
}

/// The name that `text` starts with.
pub(super) fn word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').next().unwrap_or("")
}

/// The name after the `!` or `*` at the start of `sign`, and the place of both.
fn signed_word(text: &str, sign: Span) -> (&str, Span) {
    let name = word(text.get(sign.start as usize + 1..).unwrap_or(""));
    (name, Span { end: sign.start + 1 + name.len() as u32, ..sign })
}

/// For C's `!done`.
pub(super) fn tag(text: &str, sign: Span) -> Diagnostic {
    let (name, span) = signed_word(text, sign);
    negation(span, name)
}

pub(super) fn negation(span: Span, condition: &str) -> Diagnostic {
    let condition = if condition.is_empty() { "(...)" } else { condition };
    Diagnostic::error(span, "in YAML a value that starts with `!` is a tag")
        .help(format!("to negate a condition, write `not {condition}`"))
}

/// For C's `*pointer`.
pub(super) fn alias(text: &str, sign: Span) -> Diagnostic {
    let (name, span) = signed_word(text, sign);
    Diagnostic::error(span, format!("in YAML `*{name}` is an alias, and there is no anchor `&{name}` above it"))
        .advise("there is nothing to dereference: pass `_` for an output, and its name then stands for its value")
}

/// Finds a no-break space, as pasting from a web page leaves, where YAML needs a plain one.
pub(super) fn hard_space(text: &str, file: u32) -> Option<Diagnostic> {
    let mut spaces = text.match_indices('\u{a0}').map(|(at, _)| at);
    let at = spaces.find(|&at| text[..at].ends_with([':', '-']) || text[..at].trim_end_matches(' ').ends_with('\n'))?;
    let message = "this is a no-break space (U+00A0), which YAML does not take for a space";
    Some(Diagnostic::error(Span::new(file, at, at + 2), message).advise("replace each with a plain space"))
}
