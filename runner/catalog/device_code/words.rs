//! Splits C++ into as much as it takes to find declarations. Nothing is preprocessed.

/// A name, a number, one sign, a literal in quotes, or a whole line for the preprocessor.
#[derive(Clone, Copy)]
pub(super) struct SourceWord<'a> {
    pub text: &'a str,
    pub start: usize,
}

pub(super) fn is_in_a_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The bytes up to and with the first `end` that no backslash stands before, or to the end of the line.
fn length_to(end: char, text: &str) -> usize {
    let mut is_escaped = false;
    let is_last = |character| {
        let is_last = !is_escaped && (character == end || character == '\n');
        is_escaped = !is_escaped && character == '\\';
        is_last
    };
    text.find(is_last).map_or(text.len(), |at| at + 1)
}

/// Without comments and white space.
pub(super) fn of(source: &str) -> Vec<SourceWord<'_>> {
    let (mut words, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '/' if rest.starts_with("/*") => rest[2..].find("*/").map_or(rest.len(), |at| at + 4),
            '/' if rest.starts_with("//") => length_to('\n', rest),
            '#' => length_to('\n', rest),
            '"' | '\'' => 1 + length_to(first, &rest[1..]),
            // An apostrophe may part the digits of a number.
            '0'..='9' => rest.find(|c| !is_in_a_name(c) && c != '\'').unwrap_or(rest.len()),
            _ => rest.find(|c| !is_in_a_name(c)).unwrap_or(rest.len()).max(first.len_utf8()),
        };
        if first != '/' || length == 1 {
            words.push(SourceWord { text: &rest[..length], start: source.len() - rest.len() });
        }
        rest = rest[length..].trim_start();
    }
    words
}
