//! Users' text as C++ that stays text: identifiers, string literals and comments.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::Write;
use std::sync::LazyLock;

use super::templates::guarded_names;
use crate::base::text::inline;

/// C++'s keywords, the lower-case macros of the headers that a program includes, and the types that a case names.
const RESERVED: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept \
    const consteval constexpr constinit const_cast continue co_await co_return co_yield decltype default delete do \
    double dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable \
    namespace new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast \
    requires return short signed sizeof static static_assert static_cast struct switch template this thread_local \
    throw true try typedef typeid typename typeof union unsigned using virtual void volatile while xor xor_eq \
    errno linux unix stdin stdout stderr math_errhandling sched_priority std dim3 textureReference";

/// What a case's statements use of the templates, and so must not hide, apart from the names that `guarded_names` finds.
const HELPERS: &str = "current expect held in_doubt leave_device making own stop strdup strndup";

/// How the vendors' names and the C library's macros begin.
const PREFIXES: [&str; 8] = ["hip", "cuda", "CU", "nvrtc", "si_", "sa_", "sigev_", "st_"];

/// The identifiers of one function. No two are equal, and none means anything else.
#[derive(Default)]
pub(super) struct Identifiers {
    given: HashSet<String>,
    /// For each stem, the last number that has been tried after it.
    numbered: HashMap<String, usize>,
}

impl Identifiers {
    /// Keeps these names from being given.
    pub fn reserve(&mut self, names: &str) {
        self.given.extend(names.split_whitespace().map(str::to_owned));
    }

    /// As near to the spec's name as C++ allows: `a[3]` becomes `a_3`, and `new` becomes `new_`.
    pub fn fresh(&mut self, name: &str) -> String {
        let parts = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
        let mut stem = parts.collect::<Vec<_>>().join("_");
        stem.truncate(48);
        if !stem.starts_with(|c: char| c.is_ascii_alphabetic()) {
            stem.insert(0, 'v');
        }
        let mark = if is_taken(&stem) { "_" } else { "" };
        let number = self.numbered.entry(stem.clone()).or_insert(1);
        let mut name = format!("{stem}{mark}");
        while !self.given.insert(name.clone()) {
            *number += 1;
            name = format!("{stem}_{number}{mark}");
        }
        name
    }
}

/// Whether no variable of a case can have this name.
pub(super) fn is_taken(name: &str) -> bool {
    let is_driver_call = name.strip_prefix("cu").is_some_and(|rest| rest.starts_with(char::is_uppercase));
    static LISTED: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        RESERVED.split_whitespace().chain(HELPERS.split_whitespace()).chain(guarded_names()).collect()
    });
    LISTED.contains(name)
        || name.starts_with(char::is_uppercase)
        || name.ends_with("_t")
        || is_driver_call
        || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

pub(super) fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        // Two question marks may start a trigraph.
        let is_special = matches!(byte, b'"' | b'\\') || (byte == b'?' && literal.ends_with('?'));
        let _ = match byte {
            _ if is_special => write!(literal, "\\{}", char::from(byte)),
            b' '..=b'~' => write!(literal, "{}", char::from(byte)),
            _ => write!(literal, "\\{byte:03o}"),
        };
    }
    literal + "\""
}

/// Text for after `//`, which neither ends the line nor joins the next one to it.
pub(super) fn comment(text: &str) -> String {
    let line = inline(text.trim()).replace(['\u{200e}', '\u{200f}'], "");
    let joins = line.trim_end().ends_with('\\') || line.trim_end().ends_with("??/");
    if joins { line + " ." } else { line }
}

/// The identifiers in some code, apart from its comments and strings.
pub(super) fn words(code: &str) -> BTreeSet<&str> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut words = BTreeSet::new();
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if first == '"' {
            let mut escaped = false;
            let end = rest[1..].find(|c| {
                let ends = !escaped && c == '"';
                escaped = !escaped && c == '\\';
                ends || c == '\n'
            });
            end.map_or(rest.len(), |end| end + 2)
        } else if is_word(first) {
            let length = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
            words.insert(&rest[..length]);
            length
        } else {
            first.len_utf8()
        };
        rest = &rest[length..];
    }
    words
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn names_stay_near_the_spec_s_and_apart() {
        let mut identifiers = Identifiers::default();
        let names = ["a[3]", "a.3", "a_3_2", "new", "new", "EOF", "out", "__x", "7", "size_t", "hipFree"];
        let wanted = ["a_3", "a_3_2", "a_3_2_2", "new_", "new_2_", "EOF_", "out_", "x", "v7", "size_t_", "hipFree_"];
        assert_eq!(names.map(|name| identifiers.fresh(name)), wanted);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_text_leaves_its_string_or_comment(text in r#"[a-c"\\?/ \n\r\x00é]{0,12}"#) {
            let code = format!("x({}); // {}\ny", string(&text), comment(&text));
            prop_assert_eq!(Vec::from_iter(words(&code)), ["x", "y"]);
            prop_assert!(!string(&text).contains("??") && !code.contains("\\\n") && !code.contains("??/\n"));
            prop_assert_eq!(code.split(['\n', '\r']).count(), 2);
        }
    }
}
