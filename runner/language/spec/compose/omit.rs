//! `omit`: drops cases, arguments and other entries that a spec would get from elsewhere.

use super::take;
use crate::language::spec::yaml::{Entry, Node};
use crate::language::spec::{Diagnostic, Diagnostics};

/// The maps in which `omit` looks for a bare name.
const OMITTABLE: [&str; 3] = ["cases", "negative", "args"];

/// `inherited` holds the tree of each group and of the extended file.
pub(super) fn apply(omit: &Entry, inherited: &mut [&mut Node], diagnostics: &mut Diagnostics) {
    if inherited.is_empty() {
        let message = "`omit` drops what is inherited, and there is no `extends` or `include`";
        return diagnostics.add(Diagnostic::error(omit.key.span, message));
    }
    for item in omit.value.items() {
        let Some(name) = item.text() else {
            diagnostics.add(Diagnostic::error(item.span(), "`omit` takes a list of names"));
            continue;
        };
        if inherited.iter_mut().map(|tree| drop_named(tree, name)).filter(|&dropped| dropped).count() == 0 {
            let maps = inherited.iter().flat_map(|tree| OMITTABLE.iter().filter_map(|map| tree.get(map)));
            let names = maps.flat_map(|map| map.value.entries()).map(|entry| entry.key.text.as_str());
            let error = Diagnostic::error(item.span(), format!("no case or argument `{name}` is inherited"));
            diagnostics.add(error.suggest(name, names));
        }
    }
}

/// Drops a case or an argument, or else the entry at a path such as `given.s`.
fn drop_named(tree: &mut Node, name: &str) -> bool {
    let dropped = OMITTABLE.iter().filter(|map| drop_path(tree, &format!("{map}.{name}"))).count();
    dropped > 0 || (name.contains('.') && drop_path(tree, name))
}

fn drop_path(node: &mut Node, path: &str) -> bool {
    if take(node, path).is_some() {
        return true;
    }
    let (Node::Map(entries, _), Some((key, rest))) = (node, path.split_once('.')) else { return false };
    entries.iter_mut().any(|entry| entry.key.text == key && drop_path(&mut entry.value, rest))
}
