//! What format 1 allows and YAML 1.2 does not. Tools that are built on libyaml read these forms too.
//!
//! Each is overwritten, in a copy that only the parser sees, with as many bytes of YAML 1.2. So every place stays right.

use std::borrow::Cow;
use std::ops::Range;

use granit_parser::{ErrorKind, ScanError};

use super::{load, slips};
use crate::language::spec::{Diagnostic, Span};

/// The most that the parser reads again, since it has to start anew after each form.
/// `docs/writing/reference.md` lists it.
pub const REREAD_BYTES: usize = 16 << 20;

/// YAML 1.1 also ends a line with U+0085, U+2028 and U+2029, and files that were joined have byte-order marks inside.
pub(super) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.replace('\u{85}', " \n").replace(['\u{2028}', '\u{2029}'], "  \n").replace("\n\u{feff}", "  \n "))
}

/// The text with its allowed forms overwritten, if `error` is about one of them.
pub(super) fn mended(text: &str, error: &ScanError, file: u32) -> Result<Option<String>, Box<Diagnostic>> {
    let (mut mended, mut error, mut reread) = (None, Some(error.clone()), 0);
    while let Some(cause) = error
        && let Some((bytes, filler)) = allowed_form(mended.as_deref().unwrap_or(text), &cause)
    {
        reread += bytes.end;
        if reread > REREAD_BYTES {
            let limit = REREAD_BYTES >> 20;
            let message = format!("what is not YAML 1.2 puts the file over the limit of {limit} MiB read again");
            let error = Diagnostic::error(Span::new(file, bytes.start, bytes.end), message);
            let help = "put a space before each `#` and after each alias, quote a lone `-`, and indent with spaces";
            return Err(Box::new(error.advise(help)));
        }
        let text = mended.get_or_insert_with(|| text.to_owned());
        text.replace_range(bytes.clone(), &filler.repeat(bytes.len()));
        error = load::parser(text).find_map(Result::err);
    }
    Ok(mended)
}

/// The bytes to overwrite, and the character to put in the place of each.
#[allow(clippy::wildcard_enum_match_arm, reason = "the parser's errors are an open set")]
fn allowed_form(text: &str, error: &ScanError) -> Option<(Range<usize>, &'static str)> {
    let at = error.marker().byte_offset()?;
    let (before, rest) = text.split_at_checked(at)?;
    let line = before.rfind('\n').map_or(0, |end| end + 1)..at + rest.find('\n').unwrap_or(rest.len());
    let is_alias_key = || rest.strip_prefix('*').is_some_and(|name| name[slips::word(name).len()..].starts_with(':'));
    match error.kind() {
        // `[a]# comment`
        ErrorKind::CommentNotSeparated => Some((at..line.end, " ")),
        // `{why: -}`. The loader takes a plain value's text from the file, and so never sees the filler.
        ErrorKind::PlainScalarStartsWithDashFlowIndicator => Some((at..at + 1, "_")),
        // `*name: value`, where YAML 1.2 takes the colon for a part of the name.
        ErrorKind::UnknownAnchor if is_alias_key() => Some((at..at + 1, "_")),
        // A `|` or `>` on a line of its own, indented no further than its key. It moves up beside the key.
        ErrorKind::SimpleKeyExpected if rest.starts_with(['|', '>']) => {
            let key = before.trim_end_matches([' ', '\t', '\n']);
            (key.ends_with([':', '-']) && !key.rsplit('\n').next()?.contains(" #")).then_some((key.len()..at, " "))
        }
        ErrorKind::TabInBlockIndentation if load::open_bracket(&text[..line.start]).is_some() => {
            Some((line.start..at, " "))
        }
        _ => None,
    }
    .filter(|(bytes, _)| !bytes.is_empty())
}
