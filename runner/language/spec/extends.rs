//! Merges a spec with the files that it extends: maps by key, and everything else by replacing it.

use std::collections::HashMap;

use super::yaml::{self, Entry, Node};
use super::{Diagnostic, Diagnostics, Parents, limits};

/// The maps in which `omit` looks for a bare name.
const OMITTABLE: [&str; 3] = ["cases", "negative", "args"];

pub(super) fn merged(diagnostics: &mut Diagnostics, parents: &mut Parents<'_>) -> Option<Node> {
    merged_from(0, diagnostics, parents)
}

fn merged_from(file: u32, diagnostics: &mut Diagnostics, parents: &mut Parents<'_>) -> Option<Node> {
    let mut tree = yaml::parse(file, diagnostics)?;
    let Node::Map(entries, _) = &mut tree else {
        let error = Diagnostic::error(tree.span(), format!("a spec is a map of keys, and this is {}", tree.describe()));
        diagnostics.add(error.advise("start with `api:` and the name of a HIP function"));
        return None;
    };
    let (extends, omit) = (take(entries, "extends"), take(entries, "omit"));
    let Some(extends) = extends else {
        if let Some(omit) = omit {
            diagnostics
                .add(Diagnostic::error(omit.key.span, "`omit` drops what is inherited, and there is no `extends`"));
        }
        return Some(tree);
    };
    let parent = open_parent(file, &extends, diagnostics, parents)
        .map_err(|cause| diagnostics.add(Diagnostic::error(extends.value.span(), cause)))
        .ok()?;
    let mut base = merged_from(parent, diagnostics, parents)?;
    for name in omit.iter().flat_map(|omit| omit.value.items()) {
        drop_inherited(&mut base, name, diagnostics);
    }
    merge(&mut base, tree);
    Some(base)
}

fn take(entries: &mut Vec<Entry>, key: &str) -> Option<Entry> {
    entries.iter().position(|entry| entry.key.text == key).map(|index| entries.remove(index))
}

fn open_parent(
    file: u32,
    extends: &Entry,
    diagnostics: &mut Diagnostics,
    parents: &mut Parents<'_>,
) -> Result<u32, String> {
    let path = match &extends.value {
        Node::Scalar(path) if !path.text.is_empty() => &path.text,
        other => return Err(format!("`extends` takes a path, and this is {}", other.describe())),
    };
    let parent = parents(diagnostics.sources.file(file), path).map_err(|error| error.to_string())?;
    if diagnostics.sources.files().any(|seen| *seen == parent) {
        let chain: Vec<_> = diagnostics.sources.files().chain([&parent]).map(|file| file.name.as_str()).collect();
        return Err(format!("`extends` makes a cycle: {}", chain.join(" -> ")));
    }
    if file as usize >= limits::EXTENDS_DEPTH {
        return Err(format!("`extends` is over the depth limit of {} files", limits::EXTENDS_DEPTH));
    }
    Ok(diagnostics.sources.add(parent))
}

/// Drops an inherited case or argument, or the entry at a path such as `given.s`.
fn drop_inherited(base: &mut Node, name: &Node, diagnostics: &mut Diagnostics) {
    let Node::Scalar(name) = name else {
        return diagnostics.add(Diagnostic::error(name.span(), "`omit` takes a list of names"));
    };
    let dropped = OMITTABLE.iter().filter(|map| drop_path(base, &format!("{map}.{}", name.text))).count();
    if dropped == 0 && !(name.text.contains('.') && drop_path(base, &name.text)) {
        let inherited = OMITTABLE.iter().filter_map(|map| base.get(map)).flat_map(|entry| match &entry.value {
            Node::Map(entries, _) => entries.as_slice(),
            _ => &[],
        });
        let error = Diagnostic::error(name.span, format!("no case or argument `{}` is inherited", name.text));
        diagnostics.add(error.suggest(&name.text, inherited.map(|entry| entry.key.text.as_str())));
    }
}

fn drop_path(node: &mut Node, path: &str) -> bool {
    let Node::Map(entries, _) = node else { return false };
    take(entries, path).is_some()
        || path.split_once('.').is_some_and(|(key, rest)| {
            entries.iter_mut().any(|entry| entry.key.text == key && drop_path(&mut entry.value, rest))
        })
}

fn merge(base: &mut Node, child: Node) {
    match (base, child) {
        (Node::Map(inherited, span), Node::Map(entries, child_span)) => {
            *span = child_span;
            let places: HashMap<_, _> =
                inherited.iter().enumerate().map(|(at, it)| (it.key.text.clone(), at)).collect();
            for entry in entries {
                match places.get(&entry.key.text).map(|&at| &mut inherited[at]) {
                    Some(other) => {
                        other.key = entry.key;
                        merge(&mut other.value, entry.value);
                    }
                    None => inherited.push(entry),
                }
            }
        }
        (base, child) => *base = child,
    }
}
