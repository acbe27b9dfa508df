//! Recognizes the ways in which YAML reads something other than what its author meant.

use std::collections::HashMap;

use super::{Node, Scalar, load};
use crate::language::spec::{Diagnostic, Span, limits};

const BLOCK_STYLE: &str = "write it in block style, one entry to a line, or put it in double quotes";

pub(super) fn too_deep() -> String {
    format!("lists and maps are over the nesting limit of {}", limits::NESTING)
}

pub(super) fn too_large() -> String {
    let (nodes, bytes) = (limits::YAML_NODES, limits::EXPANDED_BYTES >> 20);
    format!("the file is over the alias expansion limit of {nodes} values and {bytes} MiB")
}

/// Refuses what the YAML parser is too slow with (deep brackets) or gets wrong (an anchor that is defined again).
pub(super) fn prescan(text: &str, file: u32) -> Result<(), Box<Diagnostic>> {
    // Brackets in prose need not balance, so this is generous; the exact limit is applied to the tree.
    const DEPTH: usize = 8 * limits::NESTING;
    let bytes = text.as_bytes();
    let mut anchors = HashMap::new();
    let (mut at, mut depth, mut previous) = (0, 0, b'\n');
    while let Some(&byte) = bytes.get(at) {
        let starts_value = b":-[{,".contains(&previous);
        let until = |end: u8| bytes[at + 1..].iter().position(|&b| b == end || b == b'\n').map(|n| at + 1 + n);
        match byte {
            b'#' if at == 0 || bytes[at - 1].is_ascii_whitespace() => at = until(b'\n').unwrap_or(bytes.len()),
            b'"' | b'\'' if starts_value => at = until(byte).unwrap_or(bytes.len()),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= usize::from(depth > 0),
            b'&' if starts_value => {
                let name = word(&text[at + 1..]);
                let span = Span::new(file, at, at + 1 + name.len());
                let has_value = !text[span.range().end..].trim_start_matches(' ').starts_with([',', ')', '}']);
                if let Some(first) = anchors.insert(name, span).filter(|_| !name.is_empty() && has_value) {
                    let error = Diagnostic::error(span, format!("the anchor `&{name}` is defined twice"));
                    let help = "give each anchor its own name; for an output, write `_`";
                    return Err(Box::new(error.related(first, "first defined here").advise(help)));
                }
            }
            _ => {}
        }
        if depth > DEPTH {
            return Err(Box::new(Diagnostic::error(Span::new(file, at, at + 1), too_deep())));
        }
        if !byte.is_ascii_whitespace() {
            previous = byte;
        }
        at += 1;
    }
    Ok(())
}

fn word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').next().unwrap_or("")
}

/// Says in the author's terms why the YAML parser gave up.
pub(super) fn explain(error: &serde_yaml::Error, text: &str, file: u32) -> Diagnostic {
    let message = error.to_string();
    // The parser also says so when anything at all follows a first line that is not a key.
    if message.contains("more than one document") && misplaced_hard_space(text).is_none() {
        let Some(at) = text.rfind("\n---").map(|at| at + 1) else {
            return Diagnostic::error(Span::new(file, 0, 1), "this is not valid YAML: it does not start with a key")
                .advise("write each key with a colon and a space after it, as in `api: hipMemcpy`");
        };
        return Diagnostic::error(Span::new(file, at, at + 3), "the file holds more than one YAML document")
            .advise("put each spec in a file of its own");
    }
    let at = error.location().map_or(0, |location| location.index());
    let at = match message.split_once(" at position ") {
        Some((_, position)) => position.parse().unwrap_or(at),
        None => at,
    };
    let (before, rest) = text.split_at_checked(at).unwrap_or(("", text));
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    let line = text[line_start..].lines().next().unwrap_or("");
    let name = word(rest.get(1..).unwrap_or(""));
    let span = Span::new(file, before.len(), before.len() + 1);
    let token = Span { end: span.end + name.len() as u32, ..span };
    let indentation = &line[..line.len() - line.trim_start().len()];

    if message.contains("nesting limit") || message.contains("recursion limit") {
        Diagnostic::error(span, too_deep())
    } else if message.contains("expansion limit") || message.contains("repetition limit") {
        Diagnostic::error(span, too_large())
    } else if let Some(tab) = indentation.find('\t').map(|tab| line_start + tab) {
        Diagnostic::error(Span::new(file, tab, tab + 1), "a tab is used for indentation").advise("indent with spaces")
    } else if line.starts_with("```") {
        let fence = Span::new(file, line_start, line_start + line.len());
        Diagnostic::error(fence, "this is a Markdown fence, not YAML").advise("remove both lines of backticks")
    } else if let Some(space) = misplaced_hard_space(text) {
        hard_space(Span::new(file, space, space + 2))
    } else if message.contains(load::TAG) || message.contains("while scanning a tag") {
        Diagnostic::error(token, "in YAML a value that starts with `!` is a tag")
            .help(format!("to negate a condition, write `not {}`", if name.is_empty() { "(...)" } else { name }))
    } else if message.contains("unknown anchor") || message.contains("while scanning an alias") {
        Diagnostic::error(token, format!("in YAML `*{name}` is an alias, and there is no anchor `&{name}` above it"))
            .advise("there is nothing to dereference: pass `_` for an output, and its name then stands for its value")
    } else {
        let cause = message.split(" at line ").next().unwrap_or(&message);
        let cause = cause.split(" at position ").next().unwrap_or(cause);
        let help = if cause.contains("expected ',' or") && rest.starts_with('[') {
            Some(format!("YAML does not allow an index inside `{{...}}` or `[...]`: {BLOCK_STYLE}"))
        } else if cause.contains("mapping values are not allowed") && before[line_start..].contains('(') {
            let item = line.trim().trim_start_matches("- ");
            let value = item.split_once(": ").filter(|(key, _)| !key.contains('(')).map_or(item, |(_, value)| value);
            let value = value.split(" #").next().unwrap_or(value).trim();
            Some(format!("a call that holds `: ` needs double quotes around all of it: \"{value}\""))
        } else if cause.contains("mapping values are not allowed") {
            Some("check the indentation; a value that holds `: ` needs double quotes".to_owned())
        } else if line.contains(['\'', '"']) || line.contains("] ") {
            Some("an expression that starts with a quote or a bracket needs double quotes around all of it".to_owned())
        } else {
            None
        };
        let context = message.split_once(", while ").map(|(_, context)| format!("while {context}"));
        let error = Diagnostic::error(span, format!("this is not valid YAML: {cause}")).help(help);
        context.into_iter().fold(error, Diagnostic::note)
    }
}

/// Finds a no-break space, as pasting from a web page leaves, where YAML needs a plain one.
fn misplaced_hard_space(text: &str) -> Option<usize> {
    let mut spaces = text.match_indices('\u{a0}').map(|(at, _)| at);
    spaces.find(|&at| text[..at].ends_with([':', '-']) || text[..at].trim_end_matches(' ').ends_with('\n'))
}

fn hard_space(span: Span) -> Diagnostic {
    Diagnostic::error(span, "this is a no-break space (U+00A0), which YAML does not take for a space")
        .advise("replace each with a plain space")
}

/// Finds valid YAML that cannot be what was meant.
pub(super) fn find(node: &Node, text: &str, slips: &mut Vec<Diagnostic>) {
    match node {
        Node::Scalar(scalar) => slips.extend(slip(scalar, text)),
        Node::List(items, _) => items.iter().for_each(|item| find(item, text, slips)),
        Node::Map(entries, _) => {
            for entry in entries {
                slips.extend(slip(&entry.key, text));
                find(&entry.value, text, slips);
            }
        }
    }
}

fn slip(scalar: &Scalar, text: &str) -> Option<Diagnostic> {
    let (before, after) = (text.get(..scalar.span.start as usize)?, text.get(scalar.span.end as usize..)?);
    let last_word = before.trim_end_matches(' ').rsplit([' ', '\n', '[', '{']).next()?;
    if scalar.is_missing() && last_word.starts_with('&') {
        let start = before.trim_end_matches(' ').len() - last_word.len();
        let span = Span::new(scalar.span.file, start, start + last_word.len());
        let error = Diagnostic::error(span, format!("in YAML `{last_word}` is an anchor, not an address"));
        return Some(error.advise("write `_` for an output; lists and maps are passed by address as they are"));
    }
    if last_word == "!" {
        // YAML drops a lone `!`, which would turn a condition into its opposite.
        let error = Diagnostic::error(scalar.span, "in YAML a value that starts with `!` is a tag");
        return Some(error.help(format!("to negate a condition, write `not {}`", scalar.text)));
    }
    if scalar.text.starts_with('\u{a0}') || (!scalar.quoted && scalar.text.contains(":\u{a0}")) {
        return misplaced_hard_space(text).map(|at| hard_space(Span::new(scalar.span.file, at, at + 2)));
    }
    let unclosed = scalar.text.matches('(').count() > scalar.text.matches(')').count();
    (unclosed && !scalar.quoted && after.trim_start_matches(' ').starts_with(',')).then(|| {
        Diagnostic::error(scalar.span, "inside `{...}` or `[...]`, YAML splits this call at the comma")
            .advise(BLOCK_STYLE)
    })
}
