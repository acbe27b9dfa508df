//! Makes one YAML tree of a spec, the groups that it includes and the file that it extends.
//!
//! The spec's own keys lie on top of its groups, and both on top of what it extends. `group` reads a group and `fill`
//! puts arguments into it. `merge` lays one tree on another, and `omit` drops what a spec does not want.

mod code_files;
mod fill;
mod group;
mod merge;
mod omit;

use self::merge::Lists;
use super::yaml::{self, Entry, Node};
use super::{Diagnostic, DiagnosticKind, Diagnostics, Opener, Reference, limits};

/// There is no tree if a file is missing or is not YAML, or if the first is a group rather than a spec.
pub(super) fn composed(diagnostics: &mut Diagnostics, open: &mut Opener<'_>) -> Option<Node> {
    Composer { diagnostics, open, budget: fill::Budget::default() }.spec(0, 0)
}

struct Composer<'a, 'o> {
    diagnostics: &'a mut Diagnostics,
    open: &'a mut Opener<'o>,
    budget: fill::Budget,
}

impl Composer<'_, '_> {
    fn refuse<T>(&mut self, error: Diagnostic) -> Option<T> {
        self.diagnostics.add(error);
        None
    }

    /// `depth` is how many files extend this one.
    fn spec(&mut self, file: u32, depth: usize) -> Option<Node> {
        let mut tree = yaml::parse(file, self.diagnostics)?;
        if !matches!(tree, Node::Map(..)) {
            let error =
                Diagnostic::error(tree.span(), format!("a spec is a map of keys, and this is {}", tree.describe()));
            return self.refuse(error.advise("start with `api:` and the name of a HIP function"));
        }
        if let (Some(group), None) = (tree.get(group::KEY), tree.get("api")) {
            let error = Diagnostic::error(group.key.span, "this is a group, and not a spec");
            let kind = if depth == 0 { DiagnosticKind::Group } else { DiagnosticKind::General };
            return self.refuse(error.of_kind(kind).advise("a spec uses it by its name, under `include`"));
        }
        let (extends, omitted) = (take(&mut tree, "extends"), take(&mut tree, "omit"));
        let mut parent = match extends {
            Some(extends) => Some(self.parent(file, depth, &extends)?),
            None => None,
        };
        let mut groups = self.groups(file, &mut tree)?;
        for kind in ["cases", "negative"] {
            for case in entries_mut(&mut tree, kind) {
                let groups = self.groups(file, &mut case.value)?;
                self.lay_on(groups, &mut case.value);
            }
        }
        self.named_axes(file, &mut tree)?;
        if let Some(omitted) = omitted {
            omit::apply(&omitted, &mut Vec::from_iter(parent.iter_mut().chain(&mut groups)), self.diagnostics);
        }
        self.lay_on(groups, &mut tree);
        self.code_files(&mut tree)?;
        let Some(mut parent) = parent else { return Some(tree) };
        merge::lay(&mut parent, tree, Lists::Replaced);
        Some(parent)
    }

    fn parent(&mut self, file: u32, depth: usize, extends: &Entry) -> Option<Node> {
        let error = |message: String| Diagnostic::error(extends.value.span(), message);
        let Some(path) = extends.value.text().filter(|path| !path.is_empty()) else {
            return self.refuse(error(format!("`extends` takes a path, and this is {}", extends.value.describe())));
        };
        let sources = &self.diagnostics.sources;
        let parent = match (self.open)(sources.file(file), Reference::Extended(path)) {
            Ok(parent) => parent,
            Err(cause) => return self.refuse(error(cause.to_string())),
        };
        if sources.files().any(|seen| *seen == parent) {
            let chain: Vec<_> = sources.files().chain([&parent]).map(|file| file.name.as_str()).collect();
            return self.refuse(error(format!("`extends` makes a cycle: {}", chain.join(" -> "))));
        }
        if depth >= limits::EXTENDS_DEPTH {
            return self.refuse(error(format!("`extends` is over the depth limit of {} files", limits::EXTENDS_DEPTH)));
        }
        let parent = self.diagnostics.sources.add(parent, None);
        self.spec(parent, depth + 1)
    }

    /// Makes `own`, a spec or a case, hold its groups too.
    fn lay_on(&mut self, groups: Vec<Node>, own: &mut Node) {
        if groups.is_empty() {
            return;
        }
        merge::report_clashes(&Vec::from_iter(&groups), Some(own), self.diagnostics);
        let top = std::mem::replace(own, Node::Map(Vec::new(), own.span()));
        groups.into_iter().chain([top]).for_each(|layer| merge::lay(own, layer, Lists::Joined));
    }
}

/// Removes a key from a map.
fn take(map: &mut Node, key: &str) -> Option<Entry> {
    let Node::Map(entries, _) = map else { return None };
    entries.iter().position(|entry| entry.key.text == key).map(|index| entries.remove(index))
}

/// The entries of the map under a key. If it is no map, there are none, and the reader will say so.
fn entries_mut<'n>(map: &'n mut Node, key: &str) -> &'n mut [Entry] {
    let Node::Map(entries, _) = map else { return &mut [] };
    let under_key = entries.iter_mut().find(|entry| entry.key.text == key).map(|entry| &mut entry.value);
    if let Some(Node::Map(entries, _)) = under_key { entries } else { &mut [] }
}
