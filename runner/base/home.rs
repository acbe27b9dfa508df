//! Keeps the user's home folder out of results, which are uploaded and attached to bug reports.

use std::borrow::Cow;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The home folder as `HOME` names it and with its links followed, each with a `/` at its end.
static HOMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let named = env::var_os("HOME").map(PathBuf::from).filter(|home| home.is_absolute());
    let both = named.iter().flat_map(|home| [Some(home.clone()), home.canonicalize().ok()]).flatten();
    both.filter_map(|home| Some(format!("{}/", home.to_str()?.trim_end_matches('/'))))
        .filter(|home| home != "/")
        .collect()
});

/// Writes `~/` for the home folder, wherever a path in the text starts with it.
pub fn hide(text: &str) -> Cow<'_, str> {
    HOMES.iter().fold(Cow::Borrowed(text), |text, home| {
        if !text.contains(home) {
            return text;
        }
        let mut parts = text.split(home);
        let first = parts.next().unwrap_or_default().to_owned();
        Cow::Owned(parts.fold(first, |before, part| {
            let is_inside_a_path = before.ends_with(|c: char| c.is_alphanumeric() || "._-".contains(c));
            before + if is_inside_a_path { home } else { "~/" } + part
        }))
    })
}

/// A path that has no home folder in it, and that a program can open if it lies in the current folder.
pub fn hide_in_path(path: &str) -> Cow<'_, str> {
    let hidden = hide(path);
    let nearby = || Path::new(path).strip_prefix(env::current_dir().ok()?).ok()?.to_str();
    if hidden == path {
        hidden
    } else {
        nearby().filter(|it| hide(&format!("/{it}")) == format!("/{it}")).map_or(hidden, Cow::Borrowed)
    }
}

/// The path that `hide` made this one from.
pub fn reveal(path: &str) -> String {
    path.strip_prefix("~/").zip(HOMES.first()).map_or(path.to_owned(), |(rest, home)| format!("{home}{rest}"))
}
