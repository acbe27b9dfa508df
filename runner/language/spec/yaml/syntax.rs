//! Says in the author's terms why a file is not YAML.

use granit_parser::{ErrorKind, ScanError};

use super::load;
use super::slips::{self, BLOCK_STYLE};
use crate::language::spec::{Diagnostic, Span};

const KEY_AND_COLON: &str = "write each key with a colon and a space after it, as in `api: hipMemcpy`";

pub(super) fn explain(error: &ScanError, text: &str, file: u32) -> Diagnostic {
    let kind = error.kind();
    let at = error.marker().byte_offset().unwrap_or(0);
    let at = (0..=at).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let at = place(kind, text, at);
    let (before, rest) = text.split_at(at);
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next().unwrap_or("");
    let indentation = &line[..line.len() - line.trim_start().len()];
    let span = Span::new(file, at, at + 1);

    if matches!(kind, ErrorKind::RecursionLimitExceeded) {
        load::too_deep(span)
    } else if let Some(tab) = indentation.find('\t').map(|tab| line_start + tab) {
        Diagnostic::error(Span::new(file, tab, tab + 1), "a tab is used for indentation").advise("indent with spaces")
    } else if line.starts_with("```") {
        let fence = Span::new(file, line_start, line_start + line.len());
        Diagnostic::error(fence, "this is a Markdown fence, not YAML").advise("remove both lines of backticks")
    } else if let Some(hard_space) = slips::hard_space(text, file) {
        hard_space
    } else if matches!(kind, ErrorKind::ExpectedDocumentStart) {
        Diagnostic::error(Span::new(file, 0, 1), "this is not valid YAML: it does not start with a key")
            .advise(KEY_AND_COLON)
    } else if rest.starts_with('!') {
        slips::tag(text, span)
    } else if rest.starts_with('*') && matches!(kind, ErrorKind::UnknownAnchor | ErrorKind::MissingAnchorOrAliasName) {
        slips::alias(text, span)
    } else if matches!(kind, ErrorKind::SimpleKeyExpected) {
        Diagnostic::error(span, "this is not valid YAML: a key belongs here, and no `: ` follows").advise(KEY_AND_COLON)
    } else if matches!(kind, ErrorKind::CommentInterceptedScalar) {
        Diagnostic::error(span, "this is not valid YAML: the next line carries on a value that this comment has ended")
            .help(format!("check the indentation, and {KEY_AND_COLON}"))
    } else {
        let help = advice(kind, line, at - line_start);
        let error = Diagnostic::error(span, format!("this is not valid YAML: {kind}")).help(help);
        // A bracket that was never closed shows only on a later line.
        match load::open_bracket(before).filter(|&bracket| bracket < line_start) {
            Some(bracket) => error.related(Span::new(file, bracket, bracket + 1), "this bracket is still open"),
            None => error,
        }
    }
}

/// Where the mistake itself is. For some the parser gives the start of the value that holds it.
fn place(kind: &ErrorKind, text: &str, at: usize) -> usize {
    let rest = &text[at..];
    let distance = if let ErrorKind::UnexpectedCharacter { character } = kind {
        rest.find(*character)
    } else if matches!(kind, ErrorKind::TabInPlainScalar) {
        let is_tabbed = |line: &str| line.trim_start_matches(' ').starts_with('\t');
        rest.match_indices('\n').map(|(end, _)| end + 1).find(|&start| is_tabbed(&rest[start..]))
    } else {
        None
    };
    at + distance.unwrap_or(0)
}

/// `column` is the mistake's offset in `line`.
fn advice(kind: &ErrorKind, line: &str, column: usize) -> Option<String> {
    let (before, rest) = line.split_at_checked(column)?;
    let lacks_comma =
        matches!(kind, ErrorKind::ExpectedFlowMappingSeparator | ErrorKind::ExpectedFlowSequenceSeparator);
    let is_stray_colon = matches!(kind, ErrorKind::MappingValueNotAllowed);
    if lacks_comma && rest.starts_with('[') {
        Some(format!("YAML does not allow an index inside `{{...}}` or `[...]`: {BLOCK_STYLE}"))
    } else if is_stray_colon && before.contains('(') {
        let item = line.trim().trim_start_matches("- ");
        let value = item.split_once(": ").filter(|(key, _)| !key.contains('(')).map_or(item, |(_, value)| value);
        let value = value.split(" #").next().unwrap_or(value).trim();
        Some(format!("a call that holds `: ` needs double quotes around all of it: \"{value}\""))
    } else if is_stray_colon {
        Some("check the indentation; a value that holds `: ` needs double quotes".to_owned())
    } else if line.contains(['\'', '"']) || line.contains("] ") {
        Some("an expression that starts with a quote or a bracket needs double quotes around all of it".to_owned())
    } else if matches!(kind, ErrorKind::ExpectedBlockMappingKey | ErrorKind::ExpectedBlockSequenceEntry) {
        Some("check the indentation".to_owned())
    } else {
        None
    }
}
