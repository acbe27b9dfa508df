//! Makes users' text safe to show, and numbers easy to read.

use std::borrow::Cow;
use std::fmt::Write;

/// The longest first line of a message, in bytes.
const HEADLINE_BYTES: usize = 1000;

/// Spells out, as `\u001b`, what a terminal would obey or XML forbids. Line feeds and tabs stay.
pub fn visible(text: &str) -> Cow<'_, str> {
    spell_out(text, |c| is_hidden(c) && c != '\n' && c != '\t')
}

/// Like [`visible`], for text that must stay on its line.
pub fn inline(text: &str) -> Cow<'_, str> {
    spell_out(text, is_hidden)
}

/// Controls, line separators, marks that reorder text, and the two code points that XML 1.0 leaves out.
fn is_hidden(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

fn spell_out(text: &str, hidden: impl Fn(char) -> bool) -> Cow<'_, str> {
    // Most text is printable ASCII, which is many times quicker to recognize by its bytes.
    let is_printable = text.bytes().fold(true, |all, byte| all & (b' '..=b'~').contains(&byte));
    if is_printable || !text.chars().any(&hidden) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if hidden(c) {
            let _ = write!(shown, "\\u{:04x}", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    Cow::Owned(shown)
}

/// At most `limit` bytes of `text`, ending in `notice` if it was longer.
pub fn cut<'a>(text: &'a str, limit: usize, notice: &str) -> Cow<'a, str> {
    if text.len() <= limit {
        return Cow::Borrowed(text);
    }
    let room = limit.saturating_sub(notice.len());
    let end = (0..=room).rev().find(|end| text.is_char_boundary(*end)).unwrap_or(0);
    Cow::Owned(format!("{}{notice}", &text[..end]))
}

/// The first line of a message, visible and of bounded length.
pub fn headline(message: Option<&str>) -> String {
    let first = message.and_then(|message| message.lines().next()).unwrap_or_default();
    cut(&inline(first), HEADLINE_BYTES, "...").into_owned()
}

/// `1,234,567`.
pub fn number(n: u64) -> String {
    indicatif::HumanCount(n).to_string()
}

/// `1 case`, `2 cases`.
pub fn count(n: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(n), if n == 1 { "" } else { "s" })
}

/// `42 ms`, `3.1 s`, `2 min 5 s`.
pub fn duration(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    match seconds {
        ..0.9995 => format!("{:.0} ms", seconds.max(0.0) * 1000.0),
        0.9995..59.95 => format!("{seconds:.1} s"),
        _ => format!("{} min {} s", whole / 60, whole % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_characters_are_spelled_out() {
        assert_eq!(visible("a\x1b[0m\0\r\n\té\u{fffe}\u{9b}"), "a\\u001b[0m\\u0000\\u000d\n\té\\ufffe\\u009b");
        assert_eq!(inline("a\nb"), "a\\u000ab");
    }

    #[test]
    fn a_cut_keeps_whole_characters_and_counts_its_notice() {
        assert_eq!(cut("ééééé", 10, "..."), "ééééé");
        assert_eq!(cut("ééééé", 8, "..."), "éé...");
    }

    #[test]
    fn numbers_read_well() {
        assert_eq!([0, 999, 1000, 1234567].map(number), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!(
            [0.042, 0.9999, 3.12, 59.99, 125.0].map(duration),
            ["42 ms", "1.0 s", "3.1 s", "1 min 0 s", "2 min 5 s"]
        );
    }
}
